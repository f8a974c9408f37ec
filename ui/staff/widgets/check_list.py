"""A tick for each of several things."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from ui.staff.widgets.layouts import clear_layout, set_layout


class CheckList(QWidget):
    ticked = Signal(list)  # the values, with any that it was given and has no tick for

    def __init__(self, across: int) -> None:
        super().__init__()
        self.setProperty("role", "clear")
        self._across, self._grid = across, QGridLayout()
        self._boxes: dict[str, QCheckBox] = {}
        self._values: list[str] = []
        self._grid.setHorizontalSpacing(18)
        self._grid.setColumnStretch(across, 1)
        set_layout(self, self._grid, (0, 8, 0, 4))

    def show_values(self, options: Mapping[str, str], values: Sequence[str]) -> None:
        if list(options) != list(self._boxes):
            clear_layout(self._grid)
            self._boxes = {value: QCheckBox() for value in options}
            for place, box in enumerate(self._boxes.values()):
                self._grid.addWidget(box, *divmod(place, self._across))
                box.setMinimumWidth(60)  # a long text is cut, and does not widen the form
                box.clicked.connect(self._tell)
        self._values = list(values)
        for value, box in self._boxes.items():
            box.setText(options[value].replace("&", "&&"))
            box.setAccessibleName(options[value])
            box.setChecked(value in values)

    def _tell(self) -> None:
        every = dict.fromkeys([*self._values, *self._boxes])
        self.ticked.emit([value for value in every if value not in self._boxes or self._boxes[value].isChecked()])

"""Fields that are bound to keys of the draft. Each edit is in the draft at once, and each undo in the fields."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSignalBlocker
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QLabel, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from engine.study.drafting.values import Values, with_value
from engine.study.places import Location
from ui.disclosure import Disclosure
from ui.i18n.text import tr
from ui.staff.draft import Draft
from ui.staff.editor.play_button import PlayButton
from ui.staff.widgets.assumptions import as_number
from ui.staff.widgets.check_list import CheckList
from ui.staff.widgets.controls import ComboBox, line_edit, text_edit
from ui.staff.widgets.file_dialogs import get_file
from ui.staff.widgets.layouts import FormLayout, LayoutItem, container, row, set_layout
from ui.widgets import button, column, label


@dataclass(frozen=True)
class Binding:
    """How a field reads the draft, and what the draft becomes when the field changes."""

    get: Callable[[], Any]
    put: Callable[[Any], Values]

    def optional(self) -> "Binding":
        """For a key that is absent unless it is set."""
        return Binding(self.get, lambda value: self.put(value or None))


Options = Mapping[str, str]  # texts by value
Key = str | Binding  # a text is a dotted key of `study.toml`


def bind_to(draft: Draft, places: Callable[[], list[Location]]) -> Binding:
    """Shows the first of several places, and writes to all."""

    def put(value: object) -> Values:
        values = draft.values
        for place in places():
            values = with_value(values, place, value)
        return values

    return Binding(lambda: next((draft.at(place) for place in places()), None), put)


def bind_key(draft: Draft, key: str) -> Binding:
    return bind_to(draft, lambda: [tuple(key.split("."))])


def _as_text(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    return "" if value is None else str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def as_list(text: str) -> object:
    return [part.strip() for part in text.split(",") if part.strip()]


class Form(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self.fields = draft, FormLayout()
        self._refreshers: list[Callable[[], object]] = []
        self._editing: QWidget | None = None
        self._parts = column(self.fields, spacing=8)
        set_layout(self, self._parts)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        draft.changed.connect(self.refresh)

    def refresh(self) -> None:
        for refresher in self._refreshers:
            refresher()

    def on_refresh(self, refresher: Callable[[], object]) -> None:
        self._refreshers.append(refresher)
        refresher()

    def show_if(self, part: LayoutItem, wanted: Callable[[], object]) -> None:
        fields = self.fields
        self.on_refresh(lambda: fields.setRowVisible(part, bool(wanted())))

    def fold(self, text: str, add_rows: Callable[[], object]) -> None:
        """Rows that few studies need, below all others. They are added when first asked for."""

        def build() -> QWidget:
            self.fields = FormLayout()
            rows = container(self.fields)
            add_rows()
            return rows

        self._parts.addWidget(Disclosure(text, build))

    def heading(self, text: str) -> None:
        heading = label(text, "heading")
        heading.setContentsMargins(0, 14 if self.fields.rowCount() else 0, 0, 0)
        self.fields.addRow(heading)

    def add(self, name: str, *parts: QWidget, hint: str = "") -> QWidget:
        """Several parts share the row."""
        for part in parts:
            part.setAccessibleName(part.accessibleName() or name)
        line = row(*parts, spacing=10, wide=parts[0] if isinstance(parts[0], QLabel) else None)
        if hint:
            line.addWidget(label(hint, "small"), 1)
        elif parts[-1].minimumWidth() == parts[-1].maximumWidth():
            line.addStretch()
        self.fields.add(name, whole := container(line))
        whole.setAccessibleName("")
        return whole

    def _bind(self, key: Key, widget: QWidget, show: Callable[[Any], object]) -> Callable[[object], None]:
        binding = key if isinstance(key, Binding) else bind_key(self._draft, key)

        def refresh() -> None:
            if self._editing is not widget:  # what is being typed is left as it is
                with QSignalBlocker(widget):
                    show(binding.get())

        def write(value: object) -> None:
            typed = isinstance(widget, QLineEdit | QPlainTextEdit)
            self._editing = widget if typed else None
            try:
                self._draft.apply(binding.put(value), typing=id(widget) if typed else None)
            finally:
                self._editing = None

        widget.installEventFilter(self)
        self.on_refresh(refresh)
        return write

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Undo is the draft's, not the field's own."""
        undoing = (QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo)
        overriding = event.type() == QEvent.Type.ShortcutOverride
        return overriding and isinstance(event, QKeyEvent) and any(map(event.matches, undoing))

    def line_edit(self, key: Key, read: Callable[[str], object] = str, *, empty: str = "", name: str = "") -> QLineEdit:
        field = line_edit(name, empty)

        def show(value: object) -> None:
            if read(field.text()) != value and field.text() != _as_text(value):
                field.setText(_as_text(value))
                field.setCursorPosition(0)

        write = self._bind(key, field, show)
        field.textEdited.connect(lambda text: write(read(text)))
        return field

    def number_edit(self, key: Key, *, empty: str = "") -> QLineEdit:
        field = self.line_edit(key, as_number, empty=empty)
        field.setFixedWidth(96)
        return field

    def add_number(self, name: str, key: Key, hint: str = "", *, empty: str = "") -> QWidget:
        return self.add(name, self.number_edit(key, empty=empty), hint=hint)

    def text_edit(self, key: Key, height: int, *, empty: str = "") -> QPlainTextEdit:
        field = text_edit(height, empty)
        field.setUndoRedoEnabled(False)

        def typed() -> str:
            return field.document().toRawText().replace("\u2029", "\n")  # keeps no-break spaces

        def show(value: str | None) -> None:
            if typed() != (value or ""):
                field.setPlainText(value or "")

        write = self._bind(key, field, show)
        field.textChanged.connect(lambda: write(typed()))
        return field

    def read_only_text(self, name: str, text: Callable[[], str]) -> QPlainTextEdit:
        """A row to read from, for a text that its table cuts short."""
        field = text_edit(56)
        field.setReadOnly(True)
        self.add(name, field)

        def refresh() -> None:
            if field.toPlainText() != text():  # it keeps its place while the translation is typed
                field.setPlainText(text())

        self.on_refresh(refresh)
        return field

    def check_box(self, key: Key, text: str) -> QCheckBox:
        field = QCheckBox(text)
        field.setAccessibleName(text)
        write = self._bind(key, field, lambda value: field.setChecked(bool(value)))
        field.clicked.connect(lambda: write(field.isChecked()))
        return field

    def check_list(self, key: Key, options: Callable[[], Options], across: int = 3) -> CheckList:
        field = CheckList(across)
        field.ticked.connect(self._bind(key, field, lambda values: field.show_values(options(), values or ())))
        return field

    def combo_box(self, key: Key, options: Options | Callable[[], Options], name: str = "") -> ComboBox:
        field = ComboBox({}, name)

        def show(value: object) -> None:
            field.set_options(options() if callable(options) else options)
            field.set_value(_as_text(value))

        write = self._bind(key, field, show)
        field.activated.connect(lambda _: write(field.value))
        return field

    def add_file_row(self, name: str, key: Key, filters: str, nothing: str | None = "") -> QWidget:
        """`nothing` is the value for no file."""
        shown = QLineEdit(readOnly=True, placeholderText=tr("None"))
        pick = button(tr("Choose…"), lambda: choose())
        put = self._bind(key, pick, lambda value: shown.setText(value or ""))

        def choose() -> None:
            if path := get_file(self, name, filters):
                put(self._draft.add_file(path))

        drop = button(tr("Clear"), partial(put, nothing))
        pick.setAccessibleName(tr("Choose: {what}", what=name))
        self.on_refresh(lambda: drop.setEnabled(bool(shown.text())))
        play = PlayButton(self._draft.media)
        whole = self.add(name, shown, play, pick, drop)
        play.setAccessibleName("")
        self.on_refresh(lambda: play.set_file(shown.text()))
        return whole

"""Asking the user something in a dialog. Whatever text these are given stays text."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QWidget

from ui.i18n.text import tr
from ui.staff.widgets.controls import line_edit, set_optional_text
from ui.staff.widgets.layouts import LayoutItem, row, set_layout
from ui.widgets import button, column, label


class Dialog(QDialog):
    def __init__(
        self, parent: QWidget | None, title: str, text: str, verb: str, *parts: LayoutItem, danger: bool = False
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Binquire")
        self.setMinimumWidth(560)
        self.validate: Callable[[], str] = str  # says why it cannot be accepted yet, or nothing
        self.error_label = label("", "bad")
        self.error_label.hide()
        self.ok_button = button(verb, self._accept_if_valid, "danger" if danger else "primary")
        self.cancel = button(tr("Cancel"), self.reject)
        words = column(label(title, "heading"), *([label(text, "muted")] if text else []), spacing=4)
        self.buttons = row(None, self.cancel, self.ok_button)
        set_layout(self, column(words, *parts, self.error_label, self.buttons, spacing=14), (24, 20, 24, 20))
        (self.cancel if danger else self.ok_button).setDefault(True)

    def _accept_if_valid(self) -> None:
        set_optional_text(self.error_label, error := self.validate())
        if not error:
            self.accept()

    def confirmed(self) -> bool:
        self.resize(self.width(), max(self.minimumHeight(), self.heightForWidth(self.width())))
        try:
            return self.exec() == QDialog.DialogCode.Accepted
        finally:
            self.deleteLater()


def tell(parent: QWidget | None, title: str, text: str) -> None:
    dialog = Dialog(parent, title, text, tr("Close"))
    dialog.cancel.hide()
    dialog.confirmed()


def get_text(
    parent: QWidget,
    title: str,
    text: str,
    verb: str,
    *,
    secret: bool = False,
    start: str = "",
    validate: Callable[[str], str] = lambda _: "",
) -> str | None:
    field = line_edit(title, text=start, secret=secret)
    dialog = Dialog(parent, title, text, verb, field)
    dialog.validate = lambda: validate(field.text()) if field.text().strip() else tr("Type something first.")
    field.setFocus()
    return field.text() if dialog.confirmed() else None

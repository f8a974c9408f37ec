from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from ui.disclosure import Disclosure
from ui.widgets import column, page


def test_the_keyboard_opens_it_and_tabs_through_what_is_built_once(qtbot):
    fields = []

    def build():
        fields.extend([QLineEdit(), QLineEdit()])
        return column(*fields)

    more, after = Disclosure("More", build), QLineEdit()
    qtbot.addWidget(window := page(column(more, after)))
    window.show()
    more.toggle.setFocus()
    assert not fields
    qtbot.keyClick(more.toggle, Qt.Key.Key_Return)
    for following in (*fields, after):
        qtbot.keyClick(window.focusWidget(), Qt.Key.Key_Tab)
        assert window.focusWidget() is following
    qtbot.keyClick(more.toggle, Qt.Key.Key_Space)
    assert not fields[0].isVisible()
    more.set_open()
    assert [field.isVisible() for field in fields] == [True, True]

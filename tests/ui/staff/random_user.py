"""Someone who presses, chooses and types at random in the real window, and in whatever dialog that opens."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
    QTableView,
)

from tests.stress.generated import ODD_NAMES
from tests.ui.kiosk.harness import until
from tests.ui.staff.harness import CTRL, LEFT
from ui.kiosk.window import KioskWindow
from ui.staff.widgets.dialog import Dialog

Key = Qt.Key
TEXTS = [
    *ODD_NAMES, "", " ", " padded ", "a;b=c", "a & b", "[*]", "two\nlines", "\u00a0", "\u202eabc", "e\u0301",
    "?", "arm", "group", "age", "gain", "price", "5\n10\n20", "5\n5.0", "low\nhigh", "1\nmany",
    "Cost: $5, $10\nWho: a, b",
]  # fmt: skip
NUMBERS = ["", "0", "1", "2", "3", "5", "7", "-1", "0,5", "0.9", "1e-9", "1e308", "1e999", "nan", "9" * 30, "٣", "x"]
KEYS = [Key.Key_Backspace, Key.Key_Delete, Key.Key_Home, Key.Key_End, Key.Key_Up, Key.Key_Down, Key.Key_Tab]
# They need a device, or take many seconds, and have tests of their own.
LEFT_ALONE = ("Record", "Play", "Simulate", "Write the report", "Check this laptop", "Print")


class RandomUser:
    def __init__(self, user, random, files):
        """`files` are those that it may choose. The first one's folder is where it saves."""
        self.user, self.random, self.files, self.done = user, random, files, []
        user.otherwise = self._in_dialog
        user.controller.notified.connect(lambda said: self.done.extend(said.sentences))

    def act(self, within, but=()):
        """One event, on a control inside this widget. `but` has the beginnings of buttons' names to leave alone."""
        acts = {
            QAbstractButton: self._press, QLineEdit: self._type, QPlainTextEdit: self._type, QComboBox: self._choose,
            QTableView: self._pick, QTabBar: self._tab,
        }  # fmt: skip
        found = [(w, act) for kind, act in acts.items() for w in within.findChildren(kind) if self._usable(w, but)]
        if found:
            widget, act = self.random.choice(found)
            self.done.append(f"{type(widget).__name__} {widget.accessibleName()}")
            act(widget)

    def _usable(self, widget, but=()):
        name = widget.accessibleName() or widget.text() if isinstance(widget, QAbstractButton) else ""
        return widget.isVisible() and widget.isEnabled() and not name.startswith((*LEFT_ALONE, *but))

    def _press(self, button):
        QTest.mouseClick(button, LEFT, pos=button.rect().adjusted(0, 0, 24 - button.width(), 0).center())

    def _type(self, field):
        """As an input method gives it, since QTest types only ASCII."""
        field.setFocus()
        if self.random.random() < 0.7:
            field.selectAll()
        if self.random.random() < 0.15:
            QTest.keyClick(field, self.random.choice(KEYS))
            return
        self.done.append(text := self.random.choice(NUMBERS if field.maximumWidth() < 140 else TEXTS))
        typed = QInputMethodEvent()
        typed.setCommitString(text.replace("\n", " ") if isinstance(field, QLineEdit) else text)
        QApplication.sendEvent(field, typed) if text else QTest.keyClick(field, Key.Key_Delete)

    def _choose(self, box):
        key = self.random.choice([Key.Key_Up, Key.Key_Down, Key.Key_Down, Key.Key_Home, Key.Key_End])
        QTest.keyClick(box, key)

    def _pick(self, table):
        count = table.model().rowCount()
        for number in range(self.random.choice([1, 1, 1, 2]) if count else 0):
            table.scrollTo(index := table.model().index(self.random.randrange(count), 0))
            held = CTRL if number else Qt.KeyboardModifier.NoModifier
            QTest.mouseClick(table.viewport(), LEFT, held, table.visualRect(index).center())

    def _tab(self, bar):
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(self.random.randrange(bar.count())).center())

    def _in_dialog(self, top):
        if isinstance(top, QFileDialog):
            self._choose_file(top)
        elif isinstance(top, KioskWindow):
            until(lambda: not top.refitting)
            top._leave()  # the kiosk has random events of its own
        else:
            self._fill_in(top)
        top.close()

    def _choose_file(self, dialog):
        saving, folder = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave, self.files[0].parent
        file = folder / f"saved {len(self.done)}" if saving else self.random.choice(self.files)
        wants_folder = dialog.fileMode() == QFileDialog.FileMode.Directory
        self.done.append(f"file {file.name}")
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(folder if wants_folder else file))
        dialog.accept()

    def _fill_in(self, dialog):
        for field in filter(self._usable, dialog.findChildren(QLineEdit)):
            self._type(field)
        for _ in range(self.random.randrange(3)):
            self.act(dialog)
        for _ in range(3 if isinstance(dialog, Dialog) else 0):
            if self._usable(dialog.ok_button):
                self._press(dialog.ok_button)
            self.act(dialog)

"""The real window, worked through Qt's input events, with its real dialogs."""

import time

from PIL import Image
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QTabBar,
)

from tests.ui.kiosk.harness import until
from ui.disclosure import Disclosure
from ui.kiosk.window import KioskWindow
from ui.self_test.runner import check_installation
from ui.staff.window import StaffWindow

LEFT = Qt.MouseButton.LeftButton
CTRL = Qt.KeyboardModifier.ControlModifier


def pictures(folder, shades=(("dark", 40), ("middle", 128), ("light", 220))):
    folder.mkdir(parents=True)
    for name, shade in shades:
        Image.new("L", (40, 30), shade).save(folder / f"{name}.png")
    return folder


def shown_kiosk():
    return next((w for w in QApplication.topLevelWidgets() if isinstance(w, KioskWindow) and w.isVisible()), None)


def dispose(window):
    """The program ends with its window, but a test's would go on working, on the next test's laptop."""
    window.controller.jobs.cancel()
    until(lambda: not window.controller.jobs.running)
    window.close()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class User:
    def __init__(self, size=(1366, 700)):
        self.window, self._expected, self._faults = StaffWindow(check_installation), [], []
        self.controller, self.otherwise = self.window.controller, None  # the act for a dialog that is not expected
        if size:
            self.window.resize(*size)
        self.window.show()
        self.window.activateWindow()
        QTest.qWaitForWindowActive(self.window)
        self._watch = QTimer(self.window, interval=5)
        self._watch.timeout.connect(self._meet)
        self._watch.start()
        self._meeting = set()

    def leave(self):
        if self.window:
            dispose(self.window)
            self.window = None

    # Dialogs and the kiosk run an event loop of their own, so what to do in them is said beforehand.

    def expect(self, *acts):
        """Each act gets the next dialog or kiosk. A path is chosen in a file dialog."""
        self._expected += acts

    def _meet(self):
        top = QApplication.activeModalWidget() or shown_kiosk()
        if top and id(top) not in self._meeting:
            self._meeting.add(met := id(top))
            top.destroyed.connect(lambda: self._meeting.discard(met))
            QTimer.singleShot(0, lambda: self._act(top))

    def _act(self, top):
        try:
            assert self._expected or self.otherwise, f"Nobody expected {self.texts(top)}"
            act = self._expected.pop(0) if self._expected else self.otherwise
            if isinstance(top, QFileDialog) and not callable(act):
                top.findChild(QLineEdit, "fileNameEdit").setText(str(act))
                top.accept()
            else:
                act(top)
        except BaseException as fault:
            self._faults.append(fault)
            top.close()

    def wait(self, also=lambda: True):
        """Until all work is done and every expected dialog has been met."""

        def idle():
            if self._faults:
                raise self._faults.pop()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            return not self.controller.jobs.running and not self._expected and also()

        QApplication.processEvents()
        until(idle, 120)
        QApplication.processEvents()

    @property
    def top(self):
        return QApplication.activeModalWidget() or self.window

    @property
    def page(self):
        return self.window.view.page

    @property
    def said(self):
        return self.window.message.text.text() if self.window.message.isVisible() else ""

    def texts(self, top=None):
        return "\n".join(label.text() for label in (top or self.top).findChildren(QLabel) if label.isVisible())

    def find(self, name, *kinds):
        QApplication.processEvents()
        found = [w for kind in kinds for w in self.top.findChildren(kind) if w.isVisible()]
        named = [w for w in found if name in (w.accessibleName(), isinstance(w, QAbstractButton) and w.text())]
        assert named, f"No {name} among {[w.accessibleName() for w in found]}"
        return named[0]

    def press(self, name):
        widget = self.find(name, QAbstractButton)
        assert widget.isEnabled(), name
        QTest.mouseClick(widget, LEFT, pos=widget.rect().adjusted(0, 0, 24 - widget.width(), 0).center())

    def click(self, name, *expected):
        self.expect(*expected)
        self.press(name)
        self.wait()

    def menu(self, text, *expected):
        self.expect(*expected)
        (action,) = [a for a in self.window.menuBar().findChildren(QAction) if a.text() == text and not a.menu()]
        assert action.isEnabled(), text
        action.trigger()
        self.wait()

    def field(self, name):
        return self.find(name, QLineEdit, QPlainTextEdit)

    def type(self, name, text):
        """In place of what the field holds."""
        field = self.field(name)
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text) if text else QTest.keyClick(field, Qt.Key.Key_Delete)

    def answering(self, verb, **fields):
        def act(_):
            for name, text in fields.items():
                self.type(name, text)
            self.press(verb)

        return act

    def typing(self, text, verb):
        """For a dialog with one field."""
        return lambda dialog: (QTest.keyClicks(dialog.findChild(QLineEdit), text), self.press(verb))

    def choose(self, name, text):
        box = self.find(name, QComboBox)
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Return)
        assert box.currentText() == text

    @property
    def steps(self):
        bar = self.window.findChild(QTabBar)
        return [bar.tabText(n).split(maxsplit=1)[1] for n in range(bar.count())]

    @property
    def links(self):
        """Those at the foot of the editor's step."""
        found = self.page.findChildren(QAbstractButton)
        return [each.text() for each in found if each.isVisible() and each.isCheckable() and each.parent() is self.page]

    def tab(self, step, link=None):
        bar = self.window.findChild(QTabBar)
        QTest.mouseClick(bar, LEFT, pos=bar.tabRect(self.steps.index(step)).center())
        QApplication.processEvents()
        if link:
            self.click(link)

    def more(self):
        """Opens whatever is folded away on this screen."""
        for fold in self.top.findChildren(Disclosure):
            if fold.isVisible() and fold.isEnabled() and not fold.toggle.isChecked():
                QTest.mouseClick(fold.toggle, LEFT)
        QApplication.processEvents()

    def sections(self):
        """Goes through the whole editor, and unfolds it."""
        for step in self.steps:
            self.tab(step)
            for link in (None, *self.links):
                self.tab(step, link)
                self.more()
                yield link or step

    def pick(self, table, *rows):
        for n, row in enumerate(rows):
            at = table.visualRect(table.model().index(row, 0)).center()
            QTest.mouseClick(table.viewport(), LEFT, CTRL if n else Qt.KeyboardModifier.NoModifier, at)

    def keys(self, key, modifier=CTRL):
        self.window.activateWindow()
        until(lambda: QApplication.activeWindow() is self.window, 5)  # offscreen, a closed drop-down stays active
        QTest.keyClick(self.window.focusWidget() or self.window, key, modifier)
        self.wait()

    def drop(self, *paths, then=()):
        self.expect(*then)
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path) for path in paths])
        for kind in (QDragEnterEvent, QDropEvent):
            event = kind(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(self.window, event)
        self.wait()


class Clock:
    """The kiosk's. It runs as any clock does, and skips the pauses between a respondent's presses."""

    skipped = 0.0

    @classmethod
    def now(cls):
        return time.perf_counter() + cls.skipped


def pause(seconds=0.45):
    QTest.qWait(15)  # for the paint, from which a press is timed
    Clock.skipped += seconds


def press(kiosk, key):
    """Until it counts."""
    before = kiosk.controller.screen

    def counted():
        pause(0.45 + before.min_seconds)
        if kiosk.isVisible() and kiosk.controller.screen is before:
            QTest.keyClick(kiosk.windowHandle(), key)
            QTest.qWait(5)
        return not kiosk.isVisible() or kiosk.controller.screen is not before

    until(counted)


def sit(kiosk, choose=lambda shown: Qt.Key.Key_Left, people=1):
    """Whole sittings at the real kiosk, at a pace that it accepts. Then staff leave it."""
    until(lambda: kiosk.progress is not None)
    for _ in range(people):
        while kiosk.controller.screen.name != "thanks":
            press(kiosk, choose(kiosk.controller.screen) if kiosk.controller.screen.asks else Qt.Key.Key_Return)
        press(kiosk, Qt.Key.Key_Return)
    until(lambda: not kiosk.refitting)
    kiosk.close()

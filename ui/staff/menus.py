"""The menu bar, which holds everything that the window can do."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from PySide6.QtCore import Signal, SignalInstance
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from ui.i18n.language import current_language
from ui.i18n.text import LANGUAGES, tr
from ui.operations.about import product_version
from ui.staff import preferences
from ui.staff.actions import decisions, editing, opening, raters, restoring, sharing
from ui.staff.controller import Controller
from ui.staff.data_commands import Command, daily, occasional
from ui.staff.study_view import pages
from ui.staff.widgets.dialog import tell

Key = QKeySequence.StandardKey


class MenuBar(QMenuBar):
    new_study_requested = Signal()
    self_test_requested = Signal()
    appearance_changed = Signal()
    language_changed = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller = controller
        self._study_actions: list[QAction] = []
        self._commands: dict[QMenu, list[tuple[QAction, Command]]] = {}
        self._file(self.addMenu(tr("&File")))
        self._edit(self.addMenu(tr("&Edit")))
        self._study(self.addMenu(tr("&Study")))
        self._data(self.addMenu(tr("&Data")))
        self._view(self.addMenu(tr("&View")))
        about = self.addMenu(tr("&Help"))
        self._add(about, tr("Check this installation"), lambda _: self.self_test_requested.emit(), always=True)
        self._add(about, tr("About Binquire"), _about, always=True).setMenuRole(QAction.MenuRole.AboutRole)
        controller.opened.connect(self._refresh)
        controller.changed.connect(self._offer_what_applies)
        self._refresh()

    def _add(
        self, menu: QMenu, text: str, act: Callable[[Controller], object], keys: str | Key = "", *, always: bool = False
    ) -> QAction:
        """Unless it is `always` there, the action is enabled only while a study is open."""
        action = menu.addAction(text)
        action.setShortcuts([QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys))
        action.triggered.connect(lambda: act(self._controller))
        if not always:
            self._study_actions.append(action)
        return action

    def _file(self, menu: QMenu) -> None:
        self._add(menu, tr("New study"), lambda _: self.new_study_requested.emit(), Key.New, always=True)
        self._add(menu, tr("Open…"), opening.choose_and_open, Key.Open, always=True)
        self._recent = menu.addMenu(tr("Recent studies"))
        self._add(menu, tr("Close the study"), Controller.close, "Ctrl+W")
        menu.addSeparator()
        self._add(menu, tr("Save a template workbook…"), opening.save_template, always=True)
        self._add(menu, tr("Back up…"), partial(sharing.sync, choose=True))
        self._add(menu, tr("Restore a lost or damaged study…"), restoring.choose_and_restore, always=True)
        menu.addSeparator()
        leave = self._add(menu, tr("Quit"), lambda controller: controller.window.close(), "Ctrl+Q", always=True)
        leave.setMenuRole(QAction.MenuRole.QuitRole)

    def _edit(self, menu: QMenu) -> None:
        self._add(menu, tr("Undo"), editing.undo, Key.Undo)
        self._add(menu, tr("Redo"), editing.redo, Key.Redo)
        menu.addSeparator()
        self._add(menu, tr("Save"), editing.save, Key.Save)
        self._add(menu, tr("Save with a note…"), editing.save_with_note)
        self._add(menu, tr("Discard unsaved edits"), editing.discard)

    def _study(self, menu: QMenu) -> None:
        self._add(menu, tr("Start"), editing.start, "F5")
        self._add(menu, tr("Test sitting"), editing.test_sitting, "Shift+F5")
        self._add(menu, tr("Plan"), partial(_go_to, "editor/plan"))
        self._add(menu, tr("Plan the raters…"), raters.plan, always=True)
        self._add(menu, tr("Readiness"), partial(_go_to, "editor/readiness"))
        menu.addSeparator()
        self._add(menu, tr("Withdraw by code…"), decisions.withdraw_by_code)

    def _data(self, menu: QMenu) -> None:
        self._add_commands(menu, daily())
        menu.addSeparator()
        for title, commands in occasional().items():
            self._add_commands(menu.addMenu(title), commands)

    def _add_commands(self, menu: QMenu, commands: Iterable[Command]) -> None:
        self._commands[menu] = [(self._add(menu, each.name, each.act, each.keys), each) for each in commands]

    def _view(self, menu: QMenu) -> None:
        for number, (key, page) in enumerate(pages().items(), 1):
            self._add(menu, page.title, partial(_go_to, key), f"Ctrl+{number}")
        menu.addSeparator()
        appearance = preferences.value("appearance")
        themes = {"": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        _options(menu.addMenu(tr("Appearance")), "appearance", themes, appearance, self.appearance_changed)
        credit = tr("model-translated")
        names = LANGUAGES | {"zh-Hant": f"{LANGUAGES['zh-Hant']} ({credit})"}
        _options(menu.addMenu(tr("Language")), "language", names, current_language(), self.language_changed)

    def _offer_what_applies(self) -> None:
        for menu, commands in self._commands.items():
            for action, command in commands:
                action.setVisible(not self._controller.is_open or bool(command.applies(self._controller.study)))
            menu.menuAction().setVisible(not menu.isEmpty())

    def _refresh(self) -> None:
        self._offer_what_applies()
        for action in self._study_actions:
            action.setEnabled(self._controller.is_open)
        self._recent.clear()
        for path in preferences.recent():
            self._recent.addAction(path.name.replace("&", "&&"), partial(opening.open_recent, self._controller, path))
        self._recent.setEnabled(not self._recent.isEmpty())


def _options(menu: QMenu, key: str, names: Mapping[str, str], chosen: str, changed: SignalInstance) -> None:
    def choose(value: str) -> None:
        preferences.set_value(key, value)
        changed.emit()

    group = QActionGroup(menu)
    for value, name in names.items():
        action = group.addAction(menu.addAction(name, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)


def _go_to(key: str, controller: Controller) -> None:
    controller.page_requested.emit(key)


def _about(controller: Controller) -> None:
    text = tr("Free software under the MIT licence, built on Qt (LGPL). Its translations are model-translated.")
    tell(controller.window, f"Binquire {product_version()}", text)

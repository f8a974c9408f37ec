"""The editor: a section at a time, beside the kiosk's preview and whatever needs the author's attention."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QWidget

from engine.study.protocol_drafting import part_of, uses_protocol
from ui.i18n.text import tr
from ui.staff.actions import editing
from ui.staff.controller import Controller
from ui.staff.editor.attributes import Attributes
from ui.staff.editor.combinations import Combinations, OptionExamples
from ui.staff.editor.examples import Examples, Groups
from ui.staff.editor.goal import Goal
from ui.staff.editor.languages import Recordings, Translations
from ui.staff.editor.preview import Preview
from ui.staff.editor.questions import Questions
from ui.staff.editor.readiness import Readiness
from ui.staff.editor.section import Section
from ui.staff.editor.settings import Consent, Kiosk
from ui.staff.editor.stimuli import Stimuli
from ui.staff.editor.visit.tab import Visit
from ui.staff.formatting import worded
from ui.staff.kinds import KindOptions
from ui.staff.widgets.advice import AdviceList, underline
from ui.staff.widgets.controls import caption, separator, set_optional_text, timer
from ui.staff.widgets.layouts import container, row, set_layout, top_aligned
from ui.widgets import button, column, label, scrolling

_MIN_PREVIEW, _MAX_PREVIEW, _MOST_PROBLEMS = 200, 640, 4
_SECTION_WIDTH = 680


def _planner(controller: Controller) -> Section:
    from ui.staff.editor.planner import Planner  # pyqtgraph is slow to load

    return Planner(controller)


def _sections(options: KindOptions) -> dict[str, tuple[str, Callable[[Controller], Section]]]:
    examples = OptionExamples if options.offers("attribute") else Examples
    sections: dict[str, tuple[str, Callable[[Controller], Section]]] = {
        "questions": (tr("Questions"), Questions),
        "stimuli": (tr("Stimuli"), Stimuli),
        "attributes": (tr("Attributes"), Attributes),
        "combinations": (tr("Combinations"), Combinations),
        "visit": (tr("Visit"), Visit),
        "consent": (tr("Consent"), Consent),
        "goal": (tr("Goal"), Goal),
        "languages": (tr("Languages"), Translations),
        "recordings": (tr("Recordings"), Recordings),
        "practice": (tr("Practice"), partial(examples, key="practice")),
        "sentinels": (tr("Sentinels"), partial(examples, key="sentinel")),
        "groups": (tr("Groups"), Groups),
        "kiosk": (tr("Kiosk"), Kiosk),
        "plan": (tr("Plan"), _planner),
        "readiness": (tr("Readiness"), Readiness),
    }
    if not options.offers("attribute"):
        del sections["attributes"], sections["combinations"]
    return sections


class Editor(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._draft = controller, controller.draft
        self._sections, self._made = _sections(self._draft.options), dict[str, Section]()
        self._tabs, self._stack = QTabBar(drawBase=False, expanding=False), QStackedWidget()
        self._tabs.setAccessibleName(tr("Sections"))
        self._keys: list[str] = []  # of the tabs
        self._offer_tabs()
        self.status, self.problems = caption("", "muted"), label("", "bad")
        self._undo = button(tr("Undo"), partial(editing.undo, controller), "link")
        self._redo = button(tr("Redo"), partial(editing.redo, controller), "link")
        self._test = button(tr("Test sitting"), partial(editing.test_sitting, controller))
        self._save = button(tr("Save"), partial(editing.save, controller), "primary")
        self._save.setMinimumWidth(96)
        self.preview, self.advice = Preview(self._draft.media), AdviceList(self._apply_suggestion)
        self._shown = container(column(self.preview, label(tr("What respondents will see"), "small"), spacing=4))
        self._drawn: tuple[object, object] = (None, None)
        self._beside = container(top_aligned(self._shown, self.problems, self.advice, spacing=12))
        self._side = scrolling(self._beside)
        self._side.setMinimumWidth(_MIN_PREVIEW)
        self._side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = row(caption(tr("Editor"), "title"), self.status, None, self._undo, self._redo, self._test, self._save)
        top.insertSpacing(1, 6)
        top.setContentsMargins(0, 0, 14, 0)
        body = row(self._stack, self._side, spacing=22, wide=self._stack)
        body.setStretchFactor(self._side, 1000)  # up to its maximum width
        tabs = column(self._tabs, separator(), spacing=0)
        tabs.setContentsMargins(0, 0, 14, 6)
        set_layout(self, column(top, tabs, body, spacing=8), (24, 14, 10, 16))
        self._redraw = timer(self, 30, self._draw, single_shot=True)
        self._tabs.currentChanged.connect(self._show_section)
        self._draft.changed.connect(self._refresh)
        self._draft.checked.connect(self._checked)
        controller.changed.connect(self._refresh)
        self.setFocusProxy(self._tabs)
        self._show_section(0)
        self._checked()

    @property
    def section(self) -> Section:
        return self._made[self._keys[self._tabs.currentIndex()]]

    def go_to(self, section: str) -> None:
        self._offer_tabs(section)
        if section in self._keys:
            self._tabs.setCurrentIndex(self._keys.index(section))

    def _offer_tabs(self, asked_for: str = "") -> None:
        """Some come only once the draft needs them."""
        draft = self._draft
        needed = {"stimuli": draft.takes_stimuli, "visit": uses_protocol(draft.values) or asked_for == "visit"}
        for place, key in enumerate(key for key in self._sections if needed.get(key, True) or key in self._keys):
            if key not in self._keys:
                self._keys.insert(place, key)
                self._tabs.insertTab(place, self._sections[key][0])

    def add_media(self, paths: list[Path]) -> None:
        self.section.add_media(paths)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = self.width() - 70
        side = min(max(spare - _SECTION_WIDTH, _MIN_PREVIEW), spare * 2 // 5, _MAX_PREVIEW)
        self._side.setMaximumWidth(side + 14)  # with room for its scroll bar
        self._beside.setFixedWidth(side)
        self.preview.fit(side)

    def _show_section(self, place: int) -> None:
        key = self._draft.section = self._keys[place]
        if key not in self._made:
            self._made[key] = self._sections[key][1](self._controller)
            self._made[key].current_changed.connect(self._on_current_changed)
            self._stack.addWidget(self._made[key])
        self._tabs.setFocus()
        self._stack.setCurrentWidget(self.section)
        for section in self._made.values():  # or a wide one would crowd the preview out of all the others
            policy = QSizePolicy.Policy.Preferred if section is self.section else QSizePolicy.Policy.Ignored
            section.setSizePolicy(policy, policy)
        self._side.setVisible(not self.section.wide)
        self._shown.setVisible(self.section.previewed)
        self._refresh()
        self._on_current_changed()

    def _refresh(self) -> None:
        draft, to_settle = self._draft, len(self._controller.study.edition.heads) > 1
        self.status.setText(tr("Unsaved edits, kept on this laptop") if draft.unsaved else tr("Saved"))
        self._undo.setEnabled(draft.can_undo)
        self._redo.setEnabled(draft.can_redo)
        self._save.setEnabled(draft.unsaved or to_settle)
        self._test.setText(tr("Save and test") if draft.unsaved else tr("Test sitting"))
        self._offer_tabs()
        self._advise()

    def _on_current_changed(self) -> None:
        self._advise()
        self._redraw.start()

    def _advise(self) -> None:
        if wording := self.section.wording():
            field, kind, language = wording
            options = self._draft.options_of(part_of(self._draft.values, self.section.preview_item().question))
            self.advice.advise([field.toPlainText()], kind, language, options)
            underline(field, self.advice.found)
        else:
            self.advice.advise([], "", "", self._draft.options)

    def _apply_suggestion(self, _: str, suggestion: str) -> None:
        if wording := self.section.wording():
            wording[0].setPlainText(suggestion)
            wording[0].moveCursor(QTextCursor.MoveOperation.End)

    def _checked(self) -> None:
        problems = worded(self._draft.problems, _MOST_PROBLEMS)
        set_optional_text(self.problems, "\n".join([tr("To mend before saving:"), *problems]) if problems else "")
        self._redraw.start()

    def _draw(self) -> None:
        drawn = (self._draft.definition, self.section.preview_item())
        if self.section.previewed and (drawn[0] is not self._drawn[0] or drawn[1] != self._drawn[1]):
            self._drawn = drawn
            self.preview.draw(*drawn)

"""The editor: a step at a time, beside the kiosk's preview and whatever needs the author's attention."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent, QTextCursor
from PySide6.QtWidgets import QSizePolicy, QStackedWidget, QTabBar, QWidget

from engine.study.drafting.protocol import part_of
from ui.i18n.text import tr
from ui.staff.actions import editing
from ui.staff.controller import Controller
from ui.staff.editor.preview import Preview
from ui.staff.editor.section import Section
from ui.staff.editor.steps import sections, steps
from ui.staff.formatting import worded
from ui.staff.widgets.advice import AdviceList, underline
from ui.staff.widgets.controls import caption, separator, set_optional_text, timer
from ui.staff.widgets.layouts import clear_layout, container, row, set_layout, top_aligned
from ui.widgets import button, column, label, scrolling

_MIN_PREVIEW, _MAX_PREVIEW, _MOST_PROBLEMS = 200, 640, 4
_SECTION_WIDTH = 680


class Editor(QWidget):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._draft = controller, controller.draft
        self._sections, self._made = sections(self._draft), dict[str, Section]()
        self._steps: dict[str, list[str]] = {}
        self._tabs, self._stack = QTabBar(drawBase=False, expanding=False), QStackedWidget()
        self._tabs.setAccessibleName(tr("Steps"))
        self._heading, self._about, self._links = caption("", "heading"), label("", "muted"), row(spacing=2)
        self._back = button(tr("Back"), lambda: self._show_step(self._tabs.currentIndex()), "link")
        self.status, self.problems = caption("", "muted"), label("", "bad")
        self._undo = button(tr("Undo"), partial(editing.undo, controller), "link")
        self._redo = button(tr("Redo"), partial(editing.redo, controller), "link")
        self._test = button(tr("Test sitting"), partial(editing.test_sitting, controller))
        self._save = button(tr("Save"), partial(editing.save, controller), "primary")
        self._save.setMinimumWidth(96)
        self.preview, self.advice = Preview(self._draft.media), AdviceList(self._apply_suggestion)
        seen = label(tr("What respondents, the people who answer, will see"), "small")
        self._drawn: tuple[object, object] = (None, None)
        self._beside = container(
            top_aligned(column(self.preview, seen, spacing=4), self.problems, self.advice, spacing=12)
        )
        self._side = scrolling(self._beside)
        self._side.setMinimumWidth(_MIN_PREVIEW)
        self._side.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        top = row(caption(tr("Editor"), "title"), self.status, None, self._undo, self._redo, self._test, self._save)
        top.insertSpacing(1, 6)
        top.setContentsMargins(0, 0, 14, 0)
        above = column(row(self._heading, None, self._back), self._about, spacing=0)
        step = column(above, self._stack, column(separator(), self._links, spacing=6))
        step.setStretchFactor(self._stack, 1)
        body = row(step, self._side, spacing=22, wide=step)
        body.setStretchFactor(self._side, 1000)  # up to its maximum width
        tabs = column(self._tabs, separator(), spacing=0)
        tabs.setContentsMargins(0, 0, 14, 6)
        set_layout(self, column(top, tabs, body, spacing=8), (28, 14, 10, 10))
        self._redraw = timer(self, 30, self._draw, single_shot=True)
        self._tabs.currentChanged.connect(self._show_step)
        self._tabs.tabBarClicked.connect(self._show_step)
        self._draft.changed.connect(self._refresh)
        self._draft.checked.connect(self._checked)
        controller.changed.connect(self._refresh)
        self.setFocusProxy(self._tabs)
        self.go_to("questions")
        self._checked()

    @property
    def section(self) -> Section:
        return self._made[self._key]

    def go_to(self, section: str) -> None:
        self._offer_steps()
        for place, (first, *others) in enumerate(self._steps.values()):
            if section in (first, *others):
                with QSignalBlocker(self._tabs):
                    self._tabs.setCurrentIndex(place)
                self._tabs.setFocus()
                self._heading.setVisible(section != first)
                self._back.setVisible(section != first)
                self._show_section(section)
                self._link_to(others)

    def _offer_steps(self) -> None:
        """A study about oneself has nothing to show until it gets a part that does."""
        if len(offered := steps(self._draft)) >= len(self._steps):
            for place, title in enumerate(offered):
                if title not in self._steps:
                    with QSignalBlocker(self._tabs):
                        self._tabs.insertTab(place, "")
                self._tabs.setTabText(place, f"{place + 1}  {title}")
            self._steps = offered

    def _show_step(self, place: int) -> None:
        if place >= 0:  # a click may fall beside the tabs
            self.go_to(list(self._steps.values())[place][0])

    def _link_to(self, keys: list[str]) -> None:
        clear_layout(self._links)
        self._links.addWidget(caption(tr("If you need it:"), "muted"))
        for key in keys:
            link = button(self._sections[key].title, partial(self.go_to, key), "link")
            link.setToolTip(self._sections[key].about)
            link.setCheckable(True)
            link.setChecked(key == self._key)
            self._links.addWidget(link)
        self._links.addStretch()

    def add_media(self, paths: list[Path]) -> None:
        self.section.add_media(paths)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = self.width() - 70
        side = min(max(spare - _SECTION_WIDTH, _MIN_PREVIEW), spare * 2 // 5, _MAX_PREVIEW)
        self._side.setMaximumWidth(side + 14)  # with room for its scroll bar
        self._beside.setFixedWidth(side)
        self.preview.fit(side)

    def _show_section(self, key: str) -> None:
        if key not in self._made:
            self._made[key] = self._sections[key].make(self._controller)
            self._made[key].current_changed.connect(self._on_current_changed)
            self._stack.addWidget(self._made[key])
        self._key = self._draft.section = key
        self._heading.setText(self._sections[key].title)
        self._about.setText(self._sections[key].about)
        self._stack.setCurrentWidget(self.section)
        for section in self._made.values():  # or a wide one would crowd the preview out of all the others
            policy = QSizePolicy.Policy.Preferred if section is self.section else QSizePolicy.Policy.Ignored
            section.setSizePolicy(policy, policy)
        self._refresh()
        self._on_current_changed()

    def _refresh(self) -> None:
        draft, to_settle = self._draft, len(self._controller.study.edition.heads) > 1
        self.status.setText(tr("Unsaved edits, kept on this laptop") if draft.unsaved else tr("Saved"))
        self._undo.setEnabled(draft.can_undo)
        self._redo.setEnabled(draft.can_redo)
        self._save.setEnabled(draft.unsaved or to_settle)
        self._test.setText(tr("Save and test") if draft.unsaved else tr("Test sitting"))
        self._offer_steps()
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
        if drawn[0] is not self._drawn[0] or drawn[1] != self._drawn[1]:
            self._drawn = drawn
            self.preview.draw(*drawn)

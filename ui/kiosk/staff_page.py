"""What staff see inside the kiosk: notices, progress, the groups, and the next respondent. It shows no scores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from engine.analysis.progress import Progress
from engine.study.definition import Definition
from engine.study.parts import parts_with_an_end
from engine.study.pin import is_pin
from ui.i18n.wording import counted
from ui.kiosk.enrolment_form import EnrolmentForm
from ui.kiosk.pin_page import pin_field
from ui.widgets import bar, button, card, column, label, page, scrolling


@dataclass(frozen=True)
class StaffPageData:
    definition: Definition
    progress: Progress | None  # none until the first fit
    counts: Mapping[tuple[str, str], int]
    notices: Sequence[str]
    form: EnrolmentForm | None  # none while someone is answering
    waits: bool  # nobody can start until staff have filled the form in
    awake: bool
    back: str  # the main button's words
    last_result: QWidget | None = None  # the card that leads to it


def _endless(definition: Definition) -> bool:
    return not parts_with_an_end(definition) if definition.parts else definition.endless


def progress_text(definition: Definition, progress: Progress | None) -> str:
    if _endless(definition):
        return "This study has no set number of respondents, so it is never done."
    if progress is None:
        return "Working it out…"
    if progress.done:
        return "The study has reached its goal. You may stop here, or go on collecting."
    reached, needed = f"{int(100 * progress.share)}% of the way to the goal.", progress.respondents_needed
    if needed is None:
        return f"{reached} It is too early to say how many more respondents it needs."
    return f"{reached} About {counted(needed, 'more respondent')} needed."


class StaffPage(QWidget):
    handed_back = Signal()
    closed = Signal()  # with nobody entered
    left = Signal()

    def __init__(self, data: StaffPageData, set_pin: Callable[[str], str]) -> None:
        super().__init__()
        self._data, self._set_pin, self.form = data, set_pin, data.form
        self.refusal = label("", "notice")
        self.refusal.hide()
        self.progress_text, self._bar = label(), bar(0, "Progress to the goal")
        self.main = button(data.back, self._hand_back, "primary")
        cards = QHBoxLayout()
        cards.addLayout(
            column(*filter(None, [data.last_result, self._progress_card(), self._pin_card()]), spacing=16), 1
        )
        if self.form:
            self.code, self.recognised = self.form.code, self.form.recognised
            self.code.textChanged.connect(self.refusal.hide)
            cards.addWidget(self.form, 1)
        else:
            busy = label("Someone is part of the way through. Enter the next person from the welcome page.", "muted")
            cards.addWidget(card(label("Next respondent", "heading"), busy), 1)
        notices = [label(text, "notice") for text in data.notices]
        content = column(label("For staff", "muted"), label(data.definition.title, "title"), *notices)
        content.addSpacing(8)
        content.addLayout(cards)
        if not data.awake:
            sleep = "This system would not keep the screen awake. Turn off sleep in its settings."
            content.addWidget(label(sleep, "muted"))
        content.setContentsMargins(28, 16, 28, 0)
        content.addStretch()
        cards.setSpacing(16)
        actions = QHBoxLayout()
        actions.setContentsMargins(28, 8, 28, 20)
        actions.addWidget(button("Leave the kiosk", self.left.emit))
        if data.waits:
            actions.addWidget(button("Nobody yet", self.closed.emit))
        actions.addStretch()
        actions.addWidget(self.refusal, 100)
        actions.addWidget(self.main)
        self.main.setMinimumSize(300, 60)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(scrolling(page(content)))
        whole.addLayout(actions)
        self.show_progress(data.progress)

    def _hand_back(self) -> None:
        refusal = self.form.refusal() if self.form else ""
        self.refusal.setText(refusal)
        self.refusal.setVisible(bool(refusal))
        if refusal:
            self.code.setFocus()
        else:
            self.handed_back.emit()

    def show_progress(self, progress: Progress | None) -> None:
        done, definition = bool(progress and progress.done), self._data.definition
        self.progress_text.setText(progress_text(definition, progress))
        self.progress_text.setProperty("role", "good" if done else "")
        self.progress_text.style().polish(self.progress_text)
        self._bar.setHidden(_endless(definition))
        self._bar.setValue(100 if done else int(100 * progress.share) if progress else 0)

    def _targets(self) -> dict[tuple[str, str], int | None]:
        definition = self._data.definition
        listed = {(g.kind, g.label): g.target for g in definition.groups if not definition.conceals(g.kind)}
        return listed | {group: None for group in sorted(self._data.counts) if group not in listed}

    def _progress_card(self) -> QWidget:
        table = QGridLayout()
        table.setHorizontalSpacing(14)
        for row, ((kind, name), target) in enumerate(self._targets().items()):
            count, title = (
                self._data.counts.get((kind, name), 0),
                name if kind == "group" else f"{kind.capitalize()}: {name}",
            )
            table.addWidget(label(title), row, 0)
            if target:
                table.addWidget(bar(count / target, title), row, 1)
            figure = label(f"{count} of {target}" if target else str(count))
            figure.setWordWrap(False)
            table.addWidget(figure, row, 2, Qt.AlignmentFlag.AlignRight)
        table.setColumnStretch(0, 1)
        table.setColumnStretch(1, 1)
        return card(label("Progress", "heading"), self._bar, self.progress_text, table)

    def _pin_card(self) -> QWidget:
        locked = bool(self._data.definition.kiosk.pin)
        state = label("Leaving takes the PIN." if locked else "No PIN is set, so anyone can open this page.", "muted")
        self.pin, self.pin_again = pin_field("New PIN"), pin_field("New PIN again")
        self.pin.setPlaceholderText("New PIN")
        self.pin_again.setPlaceholderText("Again")

        def save() -> None:
            if not is_pin(self.pin.text()) or self.pin.text() != self.pin_again.text():
                state.setText("Type the same 4 to 12 digits in both boxes.")
            else:
                state.setText(self._set_pin(self.pin.text()))
                self.pin.clear()
                self.pin_again.clear()

        row = QHBoxLayout()
        for widget in (self.pin, self.pin_again, button("Set PIN", save)):
            row.addWidget(widget)
        return card(label("PIN", "heading"), state, row)

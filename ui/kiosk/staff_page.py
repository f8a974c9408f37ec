"""What staff see inside the kiosk: notices, progress, the groups, and the next respondent. It shows no scores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from engine.analysis.progress import Progress
from engine.study.definition import Definition
from engine.study.pin import is_pin
from ui.i18n.wording import counted
from ui.kiosk.flow import Enrolment
from ui.kiosk.pin_page import pin_field
from ui.operations.returning import Returning
from ui.widgets import DropDown, bar, button, card, column, label, page, scrolling


@dataclass(frozen=True)
class StaffPageData:
    definition: Definition
    progress: Progress | None  # none until the first fit
    counts: Mapping[tuple[str, str], int]
    notices: Sequence[str]
    enrolment: Enrolment | None  # none while someone is answering
    last_codes: tuple[str, str] | None  # the last respondent's own, and the one on their thanks
    awake: bool
    back: str  # the main button's words
    last_result: QWidget | None = None  # the card that leads to it


def progress_text(definition: Definition, progress: Progress | None) -> str:
    if definition.endless:
        return "This study has no set number of respondents, so it is never done."
    if progress is None:
        return "Working it out…"
    if progress.done:
        return "The study has reached its goal. You may stop here, or go on collecting."
    reached, needed = f"{int(100 * progress.share)}% of the way to the goal.", progress.respondents_needed
    if needed is None:
        return f"{reached} It is too early to say how many more respondents it needs."
    return f"{reached} About {counted(needed, 'more respondent')} needed."


def code_status(code: str, known: Returning | None) -> str:
    if known is None:
        return "This code is new, so this is a first visit." if code.strip() else ""
    if known.namesake:
        return (
            f"{known.code} is also a code from another laptop or a table. If it is the same person, "
            "join the two afterwards with Respondents > Same person."
        )
    groups = f" Their groups stay: {', '.join(known.groups.values())}." if known.groups else ""
    return f"{known.code} has come before. This is visit {known.visit}.{groups}"


class StaffPage(QWidget):
    handed_back = Signal()
    left = Signal()

    def __init__(
        self, data: StaffPageData, set_pin: Callable[[str], str], returning: Callable[[str], Returning | None]
    ) -> None:
        super().__init__()
        self._data, self._set_pin, self._returning = data, set_pin, returning
        self.recognised = label("", "muted")
        self.code, self.context = QLineEdit(maxLength=60), QLineEdit(maxLength=200)
        self.groups: dict[str, QComboBox] = {}
        self.keep_groups = QCheckBox("Keep the groups for the people who follow")
        self.progress_text, self._bar = label(), bar(0, "Progress to the goal")
        self.main = button(data.back, self.handed_back.emit, "primary")
        cards = QHBoxLayout()
        cards.addLayout(
            column(*filter(None, [data.last_result, self._progress_card(), self._pin_card()]), spacing=16), 1
        )
        if data.enrolment:
            cards.addWidget(self._enrolment_card(data.enrolment), 1)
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
        actions.addStretch()
        actions.addWidget(self.main)
        self.main.setMinimumSize(300, 60)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.addWidget(scrolling(page(content)))
        whole.addLayout(actions)
        self.show_progress(data.progress)

    def enrolment(self) -> Enrolment:
        groups = {kind: box.currentText().strip() for kind, box in self.groups.items() if box.currentText().strip()}
        keep = self.keep_groups.isChecked()
        known = self._returning(code := self.code.text().strip())
        return Enrolment(known.start_as if known else code, groups, self.context.text().strip(), keep, handed_over=True)

    def _recognise(self, code: str) -> None:
        self.recognised.setText(code_status(code, self._returning(code)))
        self.recognised.setVisible(bool(code.strip()))

    def show_progress(self, progress: Progress | None) -> None:
        done, definition = bool(progress and progress.done), self._data.definition
        self.progress_text.setText(progress_text(definition, progress))
        self.progress_text.setProperty("role", "good" if done else "")
        self.progress_text.style().polish(self.progress_text)
        self._bar.setHidden(definition.endless)
        self._bar.setValue(100 if done else int(100 * progress.share) if progress else 0)

    def _targets(self) -> dict[tuple[str, str], int | None]:
        listed = {(group.kind, group.label): group.target for group in self._data.definition.groups}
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

    def _enrolment_card(self, enrolment: Enrolment) -> QWidget:
        self.code.textChanged.connect(self._recognise)
        self.code.setPlaceholderText("Leave empty to have one made")
        self.context.setText(enrolment.context)
        self.context.setPlaceholderText("Where or when, such as “Morning clinic”")
        for kind in dict.fromkeys(kind for kind, _ in self._targets()) or ["group"]:
            box = self.groups[kind] = DropDown()
            box.setEditable(all(group.kind != kind for group in self._data.definition.groups))
            box.addItems(["", *(name for other, name in self._targets() if other == kind)])
            box.setCurrentText(enrolment.groups.get(kind, ""))
        self.keep_groups.setChecked(enrolment.keep_groups)
        self.keep_groups.setAccessibleName(self.keep_groups.text())
        form = QGridLayout()
        form.setColumnStretch(1, 1)
        groups = [(kind.capitalize(), box) for kind, box in self.groups.items()]
        fields: list[tuple[str, QWidget]] = [("Code", self.code), ("Context", self.context), *groups]
        for row, (name, field) in enumerate(fields):
            field.setAccessibleName(name)
            form.addWidget(label(name), row + (row > 0), 0)
            form.addWidget(field, row + (row > 0), 1)
        form.addWidget(self.recognised, 1, 1)
        advice = "Use a code, never a name. Someone who comes back gives that code, or the one they were shown."
        if last := self._data.last_codes:
            advice += f"\nThe last respondent was {last[0]}. Their code for withdrawing is {last[1]}."
        whole = card(label("Next respondent", "heading"), label(advice, "muted"), form, self.keep_groups)
        self.recognised.hide()
        self.code.setText(enrolment.code)
        return whole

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

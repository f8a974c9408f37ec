"""What staff see inside the kiosk: the next respondent, and one click away the rest. It shows no scores."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLayout, QWidget

from engine.analysis.progress import Progress
from engine.study.definition import Definition
from engine.study.parts import parts_with_an_end
from engine.study.pin import is_pin
from ui.disclosure import Disclosure
from ui.i18n.progress import progress_text
from ui.i18n.text import tr
from ui.kiosk.staff.enrolment_form import EnrolmentForm
from ui.kiosk.staff.key_hints import key_hints
from ui.kiosk.staff.pin_page import pin_field
from ui.widgets import bar, button, card, column, label, page, scrolling

_WIDTH = 720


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
    last_codes: tuple[str, str] | None  # the last respondent's own, and the one on their thanks
    last_result: QWidget | None  # the way to it


def _endless(definition: Definition) -> bool:
    return not parts_with_an_end(definition) if definition.parts else definition.endless


def _centred(content: QLayout, top: int, bottom: int) -> QWidget:
    content.setContentsMargins(0, top, 0, bottom)
    inner, around = page(content), QHBoxLayout()
    inner.setMaximumWidth(_WIDTH)
    around.addStretch(1)
    around.addWidget(inner, 1000)
    around.addStretch(1)
    return page(around)


def _last_respondent(code: str, on_thanks: str) -> str:
    withdraws = " " + tr("Their code for withdrawing is {code}.", code=on_thanks)
    return tr("The last respondent was {code}.", code=code) + withdraws * (on_thanks != code)


class StaffPage(QWidget):
    handed_back = Signal()
    closed = Signal()  # with nobody entered
    left = Signal()

    def __init__(self, data: StaffPageData, set_pin: Callable[[str], str]) -> None:
        super().__init__()
        self._data, self._set_pin, self.form = data, set_pin, data.form
        self.refusal, self.progress_text = label("", "notice"), label()
        self.refusal.hide()
        self.main = button(data.back, self._hand_back, "primary")
        if self.form:
            self.code, self.recognised = self.form.code, self.form.recognised
            self.form.changed.connect(self.refusal.hide)
            self.code.returnPressed.connect(self._hand_back)
        body = scrolling(_centred(self._body(), 12, 0))
        whole = column(body, _centred(column(self.refusal, self._buttons()), 0, 16), spacing=0)
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(whole)
        self.show_progress(data.progress)

    def _body(self) -> QLayout:
        data = self._data
        title = label(tr("Next respondent") if self.form else tr("The kiosk is paused"), "title")
        about = label(tr("For staff: {title}", title=data.definition.title), "muted")
        busy = tr("Someone is part of the way through. Their answers so far are saved, also if you leave.")
        parts = [
            column(about, title, spacing=0),
            *(label(text, "notice") for text in data.notices),
            card(self.form, fill=True) if self.form else label(busy),
            label(_last_respondent(*data.last_codes)) if data.last_codes else None,
            data.last_result,
            self.progress_text,
            None if data.awake else label(tr("The screen may go to sleep. Turn that off in the system's settings.")),
            Disclosure(tr("Groups so far"), self._groups) if self._targets() else None,
            Disclosure(tr("Answering by keyboard"), self._keys),
            Disclosure(tr("Change the PIN") if data.definition.kiosk.pin else tr("Set a PIN"), self._pin),
        ]
        body = column(*(part for part in parts if part is not None), spacing=8)
        body.addStretch(1)
        return body

    def _buttons(self) -> QLayout:
        buttons = QHBoxLayout()
        buttons.addWidget(button(tr("Leave the kiosk"), self.left.emit))
        if self._data.waits:
            buttons.addWidget(button(tr("Nobody yet"), self.closed.emit))
        buttons.addStretch()
        buttons.addWidget(self.main)
        self.main.setMinimumSize(300, 60)
        return buttons

    def _hand_back(self) -> None:
        refusal = self.form.refusal() if self.form else ""
        self.refusal.setText(refusal)
        self.refusal.setVisible(bool(refusal))
        if self.form and refusal:
            (self.form.owed() or self.code).setFocus()
        else:
            self.handed_back.emit()

    def show_progress(self, progress: Progress | None) -> None:
        self.progress_text.setHidden(_endless(self._data.definition))
        self.progress_text.setText(progress_text(progress))
        self.progress_text.setProperty("role", "good" if progress and progress.done else "")
        self.progress_text.style().polish(self.progress_text)

    def _targets(self) -> dict[tuple[str, str], int | None]:
        definition = self._data.definition
        listed = {(g.kind, g.label): g.target for g in definition.groups if not definition.conceals(g.kind)}
        return listed | {group: None for group in sorted(self._data.counts) if group not in listed}

    def _groups(self) -> QWidget:
        table = QGridLayout()
        table.setHorizontalSpacing(14)
        for row, ((kind, name), target) in enumerate(self._targets().items()):
            count = self._data.counts.get((kind, name), 0)
            title = name if kind == "group" else f"{kind.capitalize()}: {name}"
            table.addWidget(label(title), row, 0)
            if target:
                table.addWidget(bar(count / target, title), row, 1)
            figure = label(tr("{have} of {want}", have=count, want=target) if target else str(count))
            figure.setWordWrap(False)
            table.addWidget(figure, row, 2, Qt.AlignmentFlag.AlignRight)
        table.setColumnStretch(0, 1)
        table.setColumnStretch(1, 1)
        return card(table)

    def _keys(self) -> QWidget:
        table = QGridLayout()
        for place, (does, keys) in enumerate(key_hints(self._data.definition).items()):
            row, side = divmod(place, 2)
            table.addWidget(label(does, "muted"), row, 2 * side)
            table.addWidget(label(", ".join(keys)), row, 2 * side + 1)
        for place in range(4):
            table.setColumnStretch(place, 2 if place % 2 else 3)
        return card(table)

    def _pin(self) -> QWidget:
        locked = bool(self._data.definition.kiosk.pin)
        state = label(
            tr("Leaving takes the PIN.") if locked else tr("Without one, anyone can open this page."), "muted"
        )
        pin, again = pin_field(tr("New PIN")), pin_field(tr("The same again"))

        def save() -> None:
            if not is_pin(pin.text()) or pin.text() != again.text():
                state.setText(tr("Type the same 4 to 12 digits in both boxes."))
            else:
                state.setText(self._set_pin(pin.text()))
                pin.clear()
                again.clear()

        row = QHBoxLayout()
        for field in (pin, again):
            field.setPlaceholderText(field.accessibleName())
            row.addWidget(field)
        row.addWidget(button(tr("Set PIN"), save))
        return card(state, row)

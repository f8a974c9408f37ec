"""The staff's form for the next respondent: their code, their groups, and the questions that staff answer."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLabel, QLineEdit, QWidget

from engine.adaptive.course import may_decline
from engine.messages import Message
from engine.study.groups import group_labels, is_drawn
from engine.study.parts import has_own_results
from storage.errors import StorageError
from storage.tables.roster import LONGEST_CODE
from ui.disclosure import Disclosure
from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.kiosk.flows.enrolment import Enrolment, staff_questions
from ui.kiosk.staff.roster_list import RosterList
from ui.operations.asking import Asking
from ui.operations.asking.returning import Returning
from ui.operations.roster import Attendee, attendees
from ui.widgets import DropDown, column, label

_Fields = list[tuple[str, QWidget]]  # each with its title, if any
_NO, _YES = 1, 2
_LONGEST_BESIDE = 14  # characters; a longer title stands above its field


def code_status(code: str, known: Returning | None) -> str:
    if known is None:
        return tr("This code is new, so this is a first visit.") if code.strip() else ""
    if known.namesake:
        return tr(
            "{code} is also a code from another laptop or a table. If it is the same person, "
            "join the two afterwards with Respondents > Same person.",
            code=known.code,
        )
    groups = " " + tr("Their groups stay: {groups}.", groups=", ".join(known.groups.values())) if known.groups else ""
    return tr("{code} has come before. This is visit {n}.", code=known.code, n=known.visit) + groups


def roster_status(person: Attendee) -> str:
    who = f"{person.code} ({', '.join(person.groups.values())})" if person.groups else person.code
    last = " " + tr("Last visit: {date}.", date=person.last) if person.last else ""
    if person.due:
        return tr("{who}: visit {n} of {planned}.", who=who, n=person.had + 1, planned=person.planned) + last
    return tr("{who} is not due: {status}.", who=who, status=word(person.status).lower()) + last


class EnrolmentForm(QWidget):
    changed = Signal()

    def __init__(self, asking: Asking, start: Enrolment, used: Iterable[tuple[str, str]]) -> None:
        """`used` are the groups that people have had so far."""
        super().__init__()
        self._asking, self._definition = asking, asking.definition
        self._roster = {each.code: each for each in attendees(asking.file.ledger)} if asking.finder.has_roster else {}
        self.code, self.context = QLineEdit(start.code, maxLength=LONGEST_CODE), QLineEdit(start.context, maxLength=200)
        self.code.setPlaceholderText(self._prompt())
        self.context.setPlaceholderText(tr("Where or when, such as “Morning clinic”"))
        self.recognised, self.roster = label("", "muted"), RosterList(list(self._roster.values()))
        self.groups, self.answers = self._group_boxes(start, list(used)), self._question_boxes(start)
        self.came_before = DropDown()
        self.came_before.addItems(["", tr("No"), tr("Yes")])
        self.came_before.setCurrentIndex(_NO * start.handed_over)
        self.keep_groups = QCheckBox(tr("Keep the groups for the people who follow"))
        self.keep_groups.setChecked(start.keep_groups)
        self.keep_groups.setAccessibleName(self.keep_groups.text())
        self._titles: dict[QWidget, QLabel] = {}
        self._lay_out(start)
        self.roster.picked.connect(self.code.setText)
        self.code.textEdited.connect(self._narrow)
        self.code.textChanged.connect(self._recognise)
        self.code.textChanged.connect(lambda _: self.came_before.setCurrentIndex(0))
        for box in (self.came_before, *self.groups.values(), *self.answers.values()):
            box.currentTextChanged.connect(self.changed)
        self.code.textChanged.connect(self.changed)
        self.roster.setVisible(bool(self._roster))
        self._recognise(start.code)

    def enrolment(self) -> Enrolment:
        groups = {kind: box.currentText().strip() for kind, box in self._open(self.groups).items()}
        answers = {name: box.currentData() for name, box in self._open(self.answers).items()}
        code, keep = self.code.text().strip(), self.keep_groups.isChecked()
        known = None if self._roster else self._asking.finder.returning(code)
        code = known.start_as if known else self._asking.finder.spelt(code)
        return Enrolment(code, _filled(groups), self.context.text().strip(), keep, True, _filled(answers))

    def refusal(self) -> str:
        """Why the laptop cannot be handed over yet, or nothing."""
        who = self.enrolment()
        with suppress(StorageError):  # the start of the sitting reports it
            if problem := self._asking.refusal(who.code, who.labels):
                return word(problem)
        if self.came_before.currentIndex() == _YES and self._asking.finder.may_have_arm_elsewhere(who.code):
            return word(Message("roster.sync_first", name=who.code))
        return tr("Answer “{question}” first.", question=owed.accessibleName()) if (owed := self.owed()) else ""

    def owed(self) -> QComboBox | None:
        """The first question that staff have yet to answer."""
        boxes = (self.came_before, *self.answers.values())
        return next((box for box in boxes if not (box.isHidden() or box.currentIndex())), None)

    def _narrow(self, typed: str) -> None:
        """An empty list would look like a second field."""
        self.roster.narrow(typed)
        self.roster.setVisible(bool(self.roster.topLevelItemCount()))

    def _prompt(self) -> str:
        if not self._roster and has_own_results(self._definition):
            return tr("Their number in your records, to find their result. Never a name")
        if not self._roster:
            return tr("Only if they have one. Never a name")
        due = sum(person.due for person in self._roster.values())
        return tr("Search the roster: {due:,} of {n:,} are due", due=due, n=len(self._roster))

    def _group_boxes(self, start: Enrolment, used: list[tuple[str, str]]) -> dict[str, QComboBox]:
        """The arm is drawn, and a background question gives its own group."""
        definition, listed, boxes = self._definition, group_labels(self._definition), dict[str, QComboBox]()
        kinds = dict.fromkeys([*listed, *(kind for kind, _ in used)]) or ([] if self._roster else ["group"])
        for kind in (k for k in kinds if k not in definition.background_by_id and not is_drawn(definition, k)):
            box = boxes[kind] = DropDown()
            box.setEditable(not listed.get(kind))
            box.addItems(list(dict.fromkeys(["", *listed.get(kind, ()), *(x for other, x in used if other == kind)])))
            box.setCurrentText(start.groups.get(kind, ""))
        return boxes

    def _question_boxes(self, start: Enrolment) -> dict[str, QComboBox]:
        boxes: dict[str, QComboBox] = {}
        for question in staff_questions(self._definition):
            box = boxes[question.id] = DropDown()
            for option in ("", *question.options):
                box.addItem(option, option)
            if may_decline(self._definition, question):
                box.addItem(tr("Would rather not say"), "skip")
            box.setCurrentIndex(max(0, box.findData(start.answers.get(question.id, ""))))
        return boxes

    def _lay_out(self, start: Enrolment) -> None:
        """The context, and a group in a study that has none, are one click away."""
        named = {*group_labels(self._definition), *self._definition.required_groups}
        unlisted = [*self.groups] == ["group"] and "group" not in named and self.groups["group"].count() == 1
        groups = [(tr("Group") if kind == "group" else kind.capitalize(), box) for kind, box in self.groups.items()]
        asked: _Fields = [(tr("Have they taken part before, on another laptop?"), self.came_before)]
        asked += [(self._definition.background_by_id[name].text, box) for name, box in self.answers.items()]
        grouping: _Fields = [*groups, ("", self.keep_groups)]
        first: _Fields = [(tr("Code"), self.code), ("", self.roster), ("", self.recognised)]
        optional = self._fields([(tr("Context"), self.context), *(grouping if unlisted else ())])
        more = Disclosure(tr("Note where, when or a group") if unlisted else tr("Note where or when"), lambda: optional)
        whole = column(self._fields([*first, *(() if unlisted else grouping), *asked]), more, spacing=6)
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(whole)
        self._optional = optional  # it has no parent until it is opened
        more.set_open(bool(start.context or (unlisted and start.groups)))

    def _fields(self, fields: _Fields) -> QWidget:
        holder = QWidget()
        form = QGridLayout(holder)
        form.setContentsMargins(0, 0, 0, 0)
        form.setColumnMinimumWidth(0, 90)
        form.setColumnStretch(1, 1)
        required = [self.groups.get(kind) for kind in self._definition.required_groups]
        for name, field in fields:
            row = form.rowCount()
            if name:
                field.setAccessibleName(name)
                title = self._titles[field] = label(tr("{name} (required)", name=name) if field in required else name)
                above = len(name) > _LONGEST_BESIDE
                form.addWidget(title, row, 0, 1, 1 + above)
                row += above
            form.addWidget(field, row, 1)
        return holder

    def _recognise(self, code: str) -> None:
        """What is known of them already is not asked."""
        finder = self._asking.finder
        if self._roster:
            person = self._roster.get(finder.spelt(code))
            self.recognised.setText(roster_status(person) if person else tr("Not on the roster."))
            if not person and self.roster.topLevelItemCount():
                self.recognised.setText(tr("Pick one from the list, or type the whole code."))
        else:
            self.recognised.setText(code_status(code, finder.returning(code)))
        self.recognised.setVisible(bool(code.strip()))
        known = finder.known_groups(code)
        for kind, box in (*self.groups.items(), *self.answers.items()):
            wanted = kind not in known and (not self._roster or finder.spelt(code) in self._roster)
            box.setVisible(wanted)
            self._titles[box].setVisible(wanted)
        for widget in (self.came_before, self._titles[self.came_before]):
            widget.setVisible(finder.may_have_arm_elsewhere(code))
        self.keep_groups.setVisible(bool(self._open(self.groups)))

    def _open(self, boxes: Mapping[str, QComboBox]) -> dict[str, QComboBox]:
        return {name: box for name, box in boxes.items() if not box.isHidden()}


def _filled(values: Mapping[str, str]) -> dict[str, str]:
    return {name: value for name, value in values.items() if value}

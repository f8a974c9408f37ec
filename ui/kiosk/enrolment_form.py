"""The staff's form for the next respondent: their code, their groups, and the questions that staff answer."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLabel, QLineEdit, QWidget

from engine.adaptive.course import may_decline
from engine.messages import Message
from engine.study.groups import group_labels, is_drawn
from storage.errors import StorageError
from storage.tables.roster import LONGEST_CODE
from ui.i18n.wording import english
from ui.kiosk.enrolment import Enrolment, staff_questions
from ui.kiosk.roster_list import RosterList
from ui.operations.asking import Asking
from ui.operations.returning import Returning
from ui.operations.roster import Attendee, attendees
from ui.widgets import DropDown, card, column, label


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


def roster_status(person: Attendee) -> str:
    who = f"{person.code} ({', '.join(person.groups.values())})" if person.groups else person.code
    last = f" Last visit: {person.last}." if person.last else ""
    if person.due:
        return f"{who}: visit {person.had + 1} of {person.planned}.{last}"
    return f"{who} is not due: {english(person.status).lower()}.{last}"


def last_codes_text(code: str, on_thanks: str) -> str:
    return f"The last respondent was {code}." + f" Their code for withdrawing is {on_thanks}." * (on_thanks != code)


class EnrolmentForm(QWidget):
    def __init__(self, asking: Asking, start: Enrolment, used: Iterable[tuple[str, str]], last: str) -> None:
        """`used` are the groups that people have had so far, and `last` tells of the last respondent."""
        super().__init__()
        self._asking, self._definition = asking, asking.definition
        self._roster = {each.code: each for each in attendees(asking.file.ledger)} if asking.finder.has_roster else {}
        self.code, self.context = QLineEdit(start.code, maxLength=LONGEST_CODE), QLineEdit(start.context, maxLength=200)
        self.code.setPlaceholderText("Type to search the roster" if self._roster else "Leave empty to have one made")
        self.context.setPlaceholderText("Where or when, such as “Morning clinic”")
        self.recognised, self.roster = label("", "muted"), RosterList(list(self._roster.values()))
        self.groups, self.answers = self._group_boxes(start, list(used)), self._question_boxes(start)
        self.came_before = DropDown()
        self.came_before.addItems(["", "No", "Yes"])
        self.came_before.setCurrentText("No" * start.handed_over)
        self.keep_groups = QCheckBox("Keep the groups for the people who follow")
        self.keep_groups.setChecked(start.keep_groups)
        self.keep_groups.setAccessibleName(self.keep_groups.text())
        self._titles: dict[QWidget, QLabel] = {}
        advice = label("\n".join(filter(None, [self._advice(), last])), "muted")
        whole = column(card(label("Next respondent", "heading"), advice, self._fields(), self.keep_groups))
        whole.setContentsMargins(0, 0, 0, 0)
        self.setLayout(whole)
        self.roster.setVisible(bool(self._roster))
        self.roster.picked.connect(self.code.setText)
        self.code.textEdited.connect(self.roster.narrow)
        self.code.textChanged.connect(self._recognise)
        self.code.textChanged.connect(lambda _: self.came_before.setCurrentIndex(0))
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
                return english(problem)
        if self.came_before.currentText() == "Yes" and self._asking.finder.may_have_arm_elsewhere(who.code):
            return english(Message("roster.sync_first", name=who.code))
        boxes = (self.came_before, *self.answers.values())
        owed = [box.accessibleName() for box in boxes if not (box.isHidden() or box.currentIndex())]
        return f"Answer “{owed[0]}” first." if owed else ""

    def _advice(self) -> str:
        if not self._roster:
            return "Use a code, never a name. Someone who comes back gives that code, or the one they were shown."
        return f"Due: {sum(person.due for person in self._roster.values()):,} of {len(self._roster):,} on the roster."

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
                box.addItem("Would rather not say", "skip")
            box.setCurrentIndex(max(0, box.findData(start.answers.get(question.id, ""))))
        return boxes

    def _fields(self) -> QGridLayout:
        form, required = QGridLayout(), self._definition.required_groups
        form.setColumnStretch(1, 1)
        fields: list[tuple[str, QWidget]] = [("Code", self.code), ("", self.roster), ("", self.recognised)]
        fields += [("Context", self.context), *((kind, box) for kind, box in self.groups.items())]
        for row, (name, field) in enumerate(fields):
            form.addWidget(field, row, 1)
            if name:
                field.setAccessibleName(name.capitalize())
                self._titles[field] = label(name.capitalize() + " (required)" * (name in required))
                form.addWidget(self._titles[field], row, 0)
        asked = {box: self._definition.background_by_id[name].text for name, box in self.answers.items()}
        for box, text in ({self.came_before: "Have they taken part before, on another laptop?"} | asked).items():
            box.setAccessibleName(text)
            self._titles[box] = label(text)
            form.addWidget(self._titles[box], form.rowCount(), 0, 1, 2)
            form.addWidget(box, form.rowCount(), 1)
        return form

    def _recognise(self, code: str) -> None:
        """What is known of them already is not asked."""
        finder = self._asking.finder
        if self._roster:
            person = self._roster.get(finder.spelt(code))
            self.recognised.setText(roster_status(person) if person else "Not on the roster.")
            if not person and self.roster.topLevelItemCount():
                self.recognised.setText("Pick one from the list, or type the whole code.")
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

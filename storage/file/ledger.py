"""The log read into memory, and from it the study that the engine sees. An update reads only what is new."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from sys import intern

from engine.study.definition import Definition
from engine.study.parts import WHOLE
from engine.study.protocol import ARM
from engine.study.records import Answer, Presentation, Respondent, Sitting, Study
from engine.study.versions.edition import Edition, Version, edition_of
from engine.study.versions.retiring import answered_definition
from storage.file.connection import Row, StudyFile
from storage.file.courses import CLOCK, COURSE, read_course
from storage.file.doubles import DISTINCT
from storage.file.erasure import TWIN, known_by_code, people_by_link
from storage.file.families import Families
from storage.file.roster import Roster, RosterRow, corrected_background, count_records, settled_groups
from storage.file.stored import StoredAnswer, StoredSitting
from storage.file.versions import read_versions
from storage.file.visit_order import FOLLOWS, in_visit_order

PRESENTED = "kind, question, stimulus, left_side, right_side, purpose"
_NOTES = ("machine", "confidence", "reason", TWIN, DISTINCT, COURSE, CLOCK, FOLLOWS)


@dataclass(frozen=True)
class Person:
    """One respondent, with every id that staff have said to be theirs."""

    respondent: Respondent
    sittings: list[StoredSitting]
    exclusion: str | None  # the reason, while excluded
    copies: list[StoredSitting]  # those that hold only doubles
    rows: list[RosterRow]  # of the roster
    settled: dict[str, str]  # the groups that the roster or a correction gives; an empty label takes one away

    @property
    def test(self) -> bool:
        return bool(self.sittings[0].test)

    @property
    def machine(self) -> bool:
        return any(sitting.machine is not None for sitting in self.sittings)

    @property
    def ineligible(self) -> bool:
        """Whether they were turned away, and have never taken part."""
        others = [sitting for sitting in self.sittings if not sitting.ineligible]
        return len(others) < len(self.sittings) and not any(s.course.parts or s.held for s in others)

    def visits(self) -> Iterator[tuple[StoredSitting, str]]:
        """An imported sitting names its visit. An asked one is the next, if it has answers."""
        taken = {sitting.named for sitting in self.sittings if sitting.imported}
        number = len(taken) + 1
        for sitting in self.sittings:
            while str(number) in taken:
                number += 1
            yield sitting, sitting.named or str(number)
            number += not sitting.imported and any(not answer.undone for answer in sitting.held)


class Ledger:
    def __init__(self, file: StudyFile) -> None:
        self._file = file
        self._start_again()
        self.update()

    def _start_again(self) -> None:
        self.versions: list[Version] = []
        self.sittings: dict[str, StoredSitting] = {}
        self.answers: dict[str, StoredAnswer] = {}  # by origin, or by id where there is none
        self._background: dict[str, StoredAnswer] = {}
        self._read: Counter[str] = Counter()
        self._presentations: dict[Row, Presentation] = {}
        self._unfit: set[Presentation] = set()
        self._erasures: list[Row] = []
        self._roster_records = -1
        self.families = Families(self.sittings, self.answers)

    def update(self) -> None:
        file = self._file
        with file.reading():
            erasures = file.rows("SELECT count(*) FROM withdrawal UNION ALL SELECT count(*) FROM link")
            if erasures != self._erasures:
                self._start_again()
                self._erasures = erasures
            if not self.versions or file.value("SELECT count(*) FROM version") != len(self.versions):
                self._adopt(read_versions(file))
            self._read_sittings()
            self._read_answers()
            self._read_notes()
            self.families.settle(people_by_link(file))
            if (records := count_records(file)) != self._roster_records:
                self.roster, self._roster_records = Roster(file), records
            self._same = people_by_link(file, [*self.families.joined, *self.roster.joined(self.sittings.values())])
            self._corrections = self.roster.corrections_by_person(self._same)
            order = "SELECT respondent, excluded, reason FROM exclusion ORDER BY step, excluded, id"
            self._exclusions = {
                self._same.get(who, who): reason if excluded else None for who, excluded, reason in file.rows(order)
            }

    def _adopt(self, versions: list[Version]) -> None:
        self.versions = versions
        self.edition: Edition = edition_of(versions)
        self._unfit = {shown for shown in self._presentations.values() if not fits(self.edition.definition, shown)}
        for sitting in self.sittings.values():
            sitting.counted = None

    def _new(self, table: str, columns: str, join: str = "") -> Iterator[Row]:
        query = f"SELECT {table}.n, {columns} FROM {table} {join} WHERE {table}.n > ? ORDER BY {table}.n"
        for chunk in self._file.chunks(query, self._read[table]):
            yield from (row[1:] for row in chunk)
            self._read[table] = chunk[-1][0]

    def _read_sittings(self) -> None:
        for row in self._new("sitting", ", ".join(self._file.columns("sitting"))):
            new = self.sittings[row[0]] = StoredSitting(*row)
            new.named, new.by_code = new.visit, bool(new.imported) and known_by_code(new.respondent, new.code)
            self.families.add(new)
        # An undo after the ending presents a question again, which reopens the sitting.
        for table, reason in (("presentation", "NULL"), ("ending", "reason")):
            for name, position, ending in self._new(table, f"sitting, position, {reason}"):
                sitting = self.sittings.get(name)
                if sitting and (position, ending or "") > (sitting.position, sitting.ending or ""):
                    sitting.position, sitting.ending = position, ending

    def _read_answers(self) -> None:
        columns = f"answer.id, origin, p.sitting, position, version, value, seconds, context, answer.batch, {PRESENTED}"
        for row in self._new("answer", columns, "JOIN presentation p ON p.id = answer.presentation"):
            name, origin, owner, position, version, value, seconds, context, batch = row[:9]
            if (sitting := self.sittings.get(owner)) is None:
                continue
            if row[9] == "background":
                said = Answer(Presentation(*row[9:]), value, seconds, context)
                sitting.background.append(StoredAnswer(name, origin, position, version, said, sitting, batch))
                self._background[name] = sitting.background[-1]
                continue
            answer = Answer(self._presentation(row[9:]), intern(value), seconds, intern(context))
            stored = StoredAnswer(name, origin, position, intern(version), answer, sitting, batch)
            self.families.changed.add(sitting)
            sitting.held.append(stored)
            sitting.counted = None
            if (rival := self.answers.setdefault(origin or name, stored)) is not stored:
                self.answers[origin or name], loser = sorted((rival, stored), key=lambda a: (a.origin, a.id))
                loser.doubled, loser.sitting.counted = True, None
        for (name,) in self._new("undo", "answer"):
            if undone := self.answers.get(name) or self._background.get(name):
                undone.undone, undone.sitting.counted = True, None
                self.families.changed.add(undone.sitting)

    def _read_notes(self) -> None:
        """The events that say something about a sitting or one of its answers."""
        for name, kind, position, text in self._new("event", "sitting, kind, position, detail"):
            if kind not in _NOTES or (sitting := self.sittings.get(name)) is None:
                continue
            if kind == CLOCK:
                sitting.time = str(_detail(text).get("time", ""))
                continue
            if kind == FOLLOWS:
                sitting.follows = str(_detail(text).get("sittings", ""))
                continue
            if kind == COURSE:
                if position >= sitting.course_position:
                    sitting.course, sitting.course_position = read_course(_detail(text)), position
                continue
            detail, sitting.counted = _detail(text), None
            self.families.changed.add(sitting)
            if kind in (TWIN, DISTINCT):
                sitting.twin |= kind == TWIN
                for origin in str(detail.get("answers", "")).split():
                    self.families.distinct[origin].add(text)
                continue
            if kind == "machine":
                sitting.machine = max(sitting.machine or "", str(detail.get("version", "")))
                continue
            # The kiosk's reason follows its answer at once, when the next presentation is already stored.
            before = () if "answer" in detail else (a for a in sitting.held if a.position < position)
            stored = self.answers.get(str(detail.get("answer"))) or max(before, key=lambda a: a.position, default=None)
            if stored and kind == "reason":
                stored.answer = replace(stored.answer, reason=str(detail.get("text", "")))
            elif stored and isinstance(value := detail.get("value"), int | float) and 0 <= value <= 1:
                stored.answer = replace(stored.answer, confidence=value)

    def _presentation(self, row: Row) -> Presentation:
        if (shown := self._presentations.get(row)) is None:
            shown = self._presentations[row] = Presentation(*row)
            if not fits(self.edition.definition, shown):
                self._unfit.add(shown)
        return shown

    def people(self) -> list[Person]:
        """Everyone, in an order that is the same on every laptop. A code that two people share gets a suffix."""
        by_person: dict[str, list[StoredSitting]] = {}
        copies: dict[str, list[StoredSitting]] = {}
        for sitting in sorted(self.sittings.values(), key=lambda s: (s.step, s.code, s.visit, s.id)):
            among = copies if sitting.imported and all(answer.doubled for answer in sitting.held) else by_person
            among.setdefault(self._same.get(sitting.respondent, sitting.respondent), []).append(sitting)
        uses = Counter((sittings[0].code, sittings[0].test) for sittings in by_person.values())
        people = []
        for name, by_step in by_person.items():
            first, rows = by_step[0], self.roster.rows_of(by_step)
            code = first.code if uses[first.code, first.test] == 1 else f"{first.code}#{name[:6]}"
            sittings = in_visit_order(by_step) if rows else by_step
            settled = settled_groups(rows, self._corrections.get(name, ()), sittings)
            who = Respondent(name, code, _groups(sittings, settled))
            people.append(Person(who, sittings, self._exclusions.get(name), copies.get(name, []), rows, settled))
        return people

    def person_id(self, respondent: str) -> str:
        return self._same.get(respondent, respondent)

    def groups_of(self, row: RosterRow) -> dict[str, str]:
        """As they stand before any sitting."""
        return _groups([], settled_groups([row], self._corrections.get(self.person_id(row.respondent), ()), []))

    def left_out(self, person: Person, stored: StoredAnswer) -> str:
        """Why an answer stays out of the scores, if it does."""
        if stored.undone:
            return "undone"
        if stored.answer.presentation in self._unfit:
            return "not in the definition"
        if self._in_another_arm(person, stored.sitting) and not self._for_their_arm(person, stored.answer):
            return "another arm"
        return "test" if person.test else "" if person.exclusion is None else "excluded"

    def _in_another_arm(self, person: Person, sitting: StoredSitting) -> bool:
        """Whether a laptop that had not synced, or a table, gave this sitting an arm that is not the person's."""
        return bool(self.edition.definition.arms) and sitting.arm not in ("", person.respondent.groups.get(ARM))

    def _for_their_arm(self, person: Person, answer: Answer) -> bool:
        part = self.edition.definition.part_of.get(answer.presentation.questions[0])
        return part is None or part.is_for(person.respondent.groups.get(ARM, ""))

    def sittings_of(self, person: Person) -> Iterator[Sitting]:
        machine, corrections = person.machine, self._corrections.get(person.respondent.id, ())
        for s, visit in person.visits():
            if s.counted is None:
                s.counted = tuple(a.answer for a in s.standing if a.answer.presentation not in self._unfit)
            answers, course = s.counted, s.course
            if self._in_another_arm(person, s):
                own = {p.id for p in self.edition.definition.parts if p.is_for(person.respondent.groups.get(ARM, ""))}
                answers = tuple(answer for answer in answers if self._for_their_arm(person, answer))
                course = replace(course, arm=s.arm, parts=tuple(p for p in course.parts if p in own or p == WHOLE))
            yield Sitting(
                s.id, person.respondent, answers, visit, s.ending, bool(s.imported), bool(s.sides_real),
                bool(s.order_real), s.device, s.language, s.date, (s.machine or "") if machine else None, s.time,
                corrected_background(s, corrections) if s.background else (), course,
            )  # fmt: skip

    def study(self) -> Study:
        people = [person for person in self.people() if not person.test]
        human, machines, ineligible, excluded = (list[Sitting]() for _ in range(4))
        for person in people:
            among = ineligible if person.ineligible else machines if person.machine else human
            if person.exclusion is not None and among is not ineligible:
                among = [] if person.machine else excluded
            for sitting in self.sittings_of(person):
                (ineligible if sitting.course.barred else among).append(sitting)
        definition = answered_definition(self.edition.definition, (*human, *machines))
        reworded = self._reworded([person for person in people if person.exclusion is None])
        return Study(definition, tuple(human), tuple(machines), reworded, tuple(ineligible), tuple(excluded))

    def _reworded(self, people: list[Person]) -> frozenset[str]:
        if not any(version.corrections for version in self.versions):
            return frozenset()
        asked = {(a.version, a.answer.presentation.question) for p in people for s in p.sittings for a in s.standing}
        questions = {version.id: version.definition.question_by_id for version in self.versions}
        wordings = {
            (name, question.text)
            for version, name in asked
            if (question := questions.get(version.rpartition("+")[2], {}).get(name))
        }
        return frozenset(name for name, count in Counter(name for name, _ in wordings).items() if count > 1)


def _groups(sittings: list[StoredSitting], settled: dict[str, str]) -> dict[str, str]:
    """The latest label of each kind, where a visit that took place outweighs one refused; but the first arm drawn."""
    labels = (sitting.labels for sitting in sorted(sittings, key=lambda sitting: not sitting.ineligible))
    arms = [sitting.course.arm for sitting in sittings if sitting.course.arm]
    groups = {kind: label for each in (*labels, settled) for kind, label in each.items()}
    return {kind: label for kind, label in groups.items() if label} | ({ARM: arms[0]} if arms else {})


def _detail(text: str) -> dict[str, object]:
    try:
        return dict(json.loads(text))
    except (ValueError, TypeError, RecursionError):  # only in a file that was tampered with
        return {}


def fits(definition: Definition, shown: Presentation) -> bool:
    """False only where two laptops gave one new id to questions of different kinds, or a file was tampered with."""
    kind = "statement" if shown.kind == "statements" else shown.kind
    questions = [definition.question_by_id.get(name) for name in shown.questions]
    return all(q and q.kind == kind for q in questions) and all(map(definition.can_show, shown.stimuli))

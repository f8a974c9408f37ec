"""What a study already knows of a table's people and rows, though a spreadsheet has saved the table again."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field

from engine.messages import Message
from engine.study.problems import InputError
from storage.file.connection import StudyFile
from storage.file.doubles import ImportedAnswer, candidate_groups, clusters, confusable, copied, family, match_key
from storage.file.erasure import Marks, code_id, code_ids, family_id, known_by_code
from storage.file.ledger import Ledger
from storage.file.stored import StoredSitting
from storage.spellings import damage, decimals
from storage.tables.answer_table import TableAnswer, TableSitting

Rows = Mapping[TableSitting, list[tuple[str, TableAnswer]]]  # with their origins
_THIS = "this table"
_TELLING_TIMES = 3  # different times, to a hundredth or finer, that no two people share by chance


class Ambiguous(InputError):
    """Why it cannot be told whose the rows are, and the remedy."""

    def __init__(self, problem: Message) -> None:
        super().__init__([problem])


@dataclass
class Compared:
    withdrawn: set[TableSitting] = field(default_factory=set)
    known: dict[str, str] = field(default_factory=dict)  # by a row's origin, the one that it is held under
    twins: set[str] = field(default_factory=set)  # people whose codes are spelt alike
    distinct: list[list[str]] = field(default_factory=list)  # origins that could be taken for doubles
    notes: list[Message] = field(default_factory=list)


def compare(file: StudyFile, marks: Marks, rows: Rows, held: set[str]) -> Compared:
    comparison = _Comparison(Ledger(file), marks, rows, held)
    for name, sittings in comparison.families.items():
        comparison.take(name, sittings)
    comparison.refuse_renamed()
    if comparison.respelt:
        pairs = [Message("reimport.respelling", new=new, old=old) for new, old in comparison.respelt.items()]
        comparison.found.notes.append(Message("reimport.respelt", pairs=pairs))
    return comparison.found


def _who(sitting: TableSitting) -> str:
    return sitting.respondent_id or code_id(sitting.code)


class _Comparison:
    def __init__(self, ledger: Ledger, marks: Marks, rows: Rows, held: set[str]) -> None:
        self.ledger, self.marks, self.rows, self.held, self.found = ledger, marks, rows, held, Compared()
        self.families: dict[str, list[TableSitting]] = defaultdict(list)
        self.respelt: dict[str, str] = {}
        for sitting in rows:
            if sitting.respondent_id in marks.respondents or sitting.sitting_id in marks.sittings:
                self.found.withdrawn.add(sitting)
            if not sitting.respondent_id or known_by_code(sitting.respondent_id, sitting.code):
                self.families[family(sitting.code)].append(sitting)
        self.keeps_zeros = any(s.code.isdigit() and s.code != family(s.code) for s in rows)

    def take(self, name: str, sittings: list[TableSitting]) -> None:
        """Compare the rows of all codes that are spelt alike."""
        marks, earlier, code = self.marks, self.ledger.families.by_code.get(name, []), sittings[0].code
        if (what := damage(code)) and not any(s.code == code for s in earlier) and not sittings[0].respondent_id:
            raise Ambiguous(Message("reimport.damaged_code", code=code, what=what))
        here = set(map(_who, sittings))
        twins_here = bool(name) and len(here) > 1
        gone = bool(marks.respondents and earlier and name) and not code_ids(code).isdisjoint(marks.respondents)
        twins = twins_here or gone or any(sitting.twin for sitting in earlier)
        self.found.withdrawn.update(s for s in sittings if self._withdrew(s, exactly=twins or not name))
        sittings = [sitting for sitting in sittings if sitting not in self.found.withdrawn]
        fresh = self._match(name, sittings, earlier, twins)
        if twins and fresh and not (twins_here or self.keeps_zeros or sittings[0].respondent_id):
            raise Ambiguous(Message("reimport.two_people", code=code))
        if twins_here or (twins and fresh):
            self.found.twins |= here
        elif name and sittings and earlier and not twins and all(sitting.code != code for sitting in earlier):
            self.respelt[code] = earlier[0].code

    def _withdrew(self, sitting: TableSitting, *, exactly: bool) -> bool:
        marks = self.marks
        if not (marks.respondents or marks.codes):
            return False
        if sitting.machine is None and marks.cover_listed(sitting.code, twin=exactly):
            return True
        ids = {_who(sitting)} if exactly else {*code_ids(sitting.code), family_id(sitting.code)}
        if sitting.respondent_id:  # so a kiosk's respondent of that code is somebody else
            return bool(ids & marks.respondents or ids & marks.codes & {family_id(sitting.code)})
        return bool(ids & marks.respondents or ids & marks.codes)

    def _given(self, sitting: TableSitting, twin: bool) -> list[ImportedAnswer]:
        code, visit, machine = sitting.code, sitting.visit, sitting.machine or ""
        return [
            ImportedAnswer(origin, row.answer, code, visit, machine, {_THIS}, twin)
            for origin, row in self.rows[sitting]
        ]

    def _match(self, name: str, sittings: list[TableSitting], earlier: list[StoredSitting], twins: bool) -> bool:
        """Whether any row is new."""
        known, new = self.found.known, []
        if all(origin in self.held for sitting in sittings for origin, _ in self.rows[sitting]):
            return False
        sure = twins and (any(sitting.twin for sitting in earlier) or len({s.code for s in earlier}) > 1)
        old = {given.origin: given for sitting in earlier for given in self.ledger.families.given(sitting, sure)}
        originals = [[stored.answer for stored in sitting.standing] for sitting in self.ledger.families.originals(name)]
        for sitting in sittings:
            rows = self._given(sitting, twins)
            copies = next(filter(None, (copied(rows, answers) for answers in originals)), [])
            known.update((given.origin, given.origin) for given in copies)
            for given in rows:
                if given.origin in old:
                    old[given.origin].tables.add(_THIS)
                elif given.origin not in self.held and given.origin not in known:
                    new.append(given)
        for group in candidate_groups([*old.values(), *new]):
            found = clusters(group) if old else [[given] for given in group]
            kept = [next((given for given in cluster if given.origin in old), cluster[0]) for cluster in found]
            for cluster, one in zip(found, kept, strict=True):
                known.update((given.origin, one.origin) for given in cluster if one.origin in old)
            if any(given.origin not in old for given in kept) and confusable(kept):
                self.found.distinct.append(sorted(given.origin for given in kept))
        return any(given.origin not in known for given in new)

    def refuse_renamed(self) -> None:
        """Whatever happened to a code, the very same answers in the very same times give its bearer away."""
        absent = defaultdict(list)
        for other in self.ledger.sittings.values():
            if family(other.code) not in self.families and other.machine is None:
                absent[len(other.held)].append(other)
        by_answers: dict[int, dict[object, list[StoredSitting]]] = {}
        for name, sittings in self.families.items():
            for sitting in sittings if name not in self.ledger.families.by_code else ():
                rows = self.rows[sitting]
                if len(rows) not in absent or sitting in self.found.withdrawn or rows[0][0] in self.found.known:
                    continue
                if len({r.answer.seconds for _, r in rows if decimals(r.answer.seconds) > 1}) < _TELLING_TIMES:
                    continue
                if len(rows) not in by_answers:
                    by_answers[len(rows)] = defaultdict(list)
                    for other in absent[len(rows)]:
                        answers = frozenset(Counter(match_key(stored.answer) for stored in other.held).items())
                        by_answers[len(rows)][answers].append(other)
                answers = frozenset(Counter(match_key(row.answer) for _, row in rows).items())
                for other in by_answers[len(rows)].get(answers, ()):
                    timed = [stored.answer for stored in other.held if decimals(stored.answer.seconds) > 1]
                    if len(timed) >= _TELLING_TIMES and copied(self._given(sitting, False), timed):
                        raise Ambiguous(Message("reimport.renamed", code=sitting.code, other=other.code))

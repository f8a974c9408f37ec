"""The sittings whose codes are spelt alike: which of their answers are doubles, and which of them are one person's."""

from collections import defaultdict
from collections.abc import Hashable, Mapping

from storage.file.doubles import ImportedAnswer, candidate_groups, clusters, copied, family
from storage.file.stored import StoredAnswer, StoredSitting
from storage.spellings import alike, label_key


class Families:
    def __init__(self, sittings: Mapping[str, StoredSitting], answers: Mapping[str, StoredAnswer]) -> None:
        """Both are the ledger's own, and grow."""
        self.sittings, self.answers = sittings, answers
        self.by_code: dict[str, list[StoredSitting]] = defaultdict(list)
        self.distinct: dict[str, set[Hashable]] = defaultdict(set)  # by origin, the events that name it
        self.changed: set[StoredSitting] = set()
        self._others: dict[str, list[StoredSitting]] = defaultdict(list)
        self._joined: dict[str, set[tuple[str, str]]] = {}
        self._linked: Mapping[str, str] = {}

    def add(self, sitting: StoredSitting) -> None:
        if not sitting.test:
            (self.by_code if sitting.by_code else self._others)[family(sitting.code)].append(sitting)

    @property
    def joined(self) -> list[tuple[str, str]]:
        """Pairs of ids that are one person's."""
        return [pair for pairs in self._joined.values() for pair in pairs]

    def given(self, sitting: StoredSitting, twin: bool = False) -> list[ImportedAnswer]:
        """Its answers, each origin once."""
        code, visit, machine = sitting.code, sitting.visit, sitting.machine or ""
        return [
            ImportedAnswer(a.origin, a.answer, code, visit, machine, {a.batch, *self.distinct.get(a.origin, ())}, twin)
            for a in sitting.held
            if self.answers.get(a.origin) is a
        ]

    def originals(self, name: str) -> list[StoredSitting]:
        """The sittings that an export may have listed under a code of this family, not being known by it."""
        own = self._others.get(name, [])
        people = {self._linked[s.respondent] for s in own if s.respondent in self._linked}
        linked = [s for s in self.sittings.values() if self._linked.get(s.respondent) in people] if people else []
        return sorted({*own, *(s for s in linked if not s.by_code)}, key=lambda sitting: sitting.id) if name else []

    def settle(self, linked: Mapping[str, str]) -> None:
        """Find the doubles of tables saved again, among those who have new records."""
        self._linked = linked
        names = {family(sitting.code) for sitting in self.changed}
        if any(sitting.respondent in self._linked for sitting in self.changed):
            names |= {family(s.code) for s in self.sittings.values() if s.respondent in self._linked}
        self.changed = set()
        for name in names & self.by_code.keys():
            sittings, originals = sorted(self.by_code[name], key=lambda s: (s.code, s.id)), self.originals(name)
            imports = defaultdict(set)
            for sitting in sittings:
                for batch in {answer.batch for answer in sitting.held}:
                    imports[batch].add(sitting.respondent)
            twins = {who for names in imports.values() if name and len(names) > 1 for who in names}
            for sitting in sittings:
                sitting.twin |= sitting.respondent in twins
            self._joined.pop(name, None)
            if len(imports) > 1 or originals:
                self._settle_family(name, sittings, originals, {b for b, who in imports.items() if len(who) > 1})

    def _settle_family(
        self, name: str, sittings: list[StoredSitting], originals: list[StoredSitting], with_twins: set[int]
    ) -> None:
        rows, joined = {sitting: self.given(sitting) for sitting in sittings}, set()
        if name and not any(sitting.twin for sitting in sittings):
            joined = {(sittings[0].respondent, sitting.respondent) for sitting in sittings}
        every = [given for answers in rows.values() for given in answers]
        for given in every:
            given.twin = bool(name) and not with_twins.isdisjoint(given.tables)
        doubles = {g.origin for group in candidate_groups(every) for cluster in clusters(group) for g in cluster[1:]}
        for sitting, answers in rows.items():
            answers = [given for given in answers if given.origin not in doubles]
            for original in originals:
                if copies := copied(answers, [stored.answer for stored in original.standing]):
                    doubles.update(given.origin for given in copies)
                    joined.add((original.respondent, sitting.respondent))
                    break
            sitting.counted = None
        for given in every:
            self.answers[given.origin].doubled = given.origin in doubles
        _name_visits(sittings)
        if joined := {(one, other) for one, other in joined if one != other}:
            self._joined[name] = joined


def _name_visits(sittings: list[StoredSitting]) -> None:
    """Visits spelt alike are one, unless one table had both."""
    imports: dict[object, dict[str, set[int]]] = defaultdict(dict)
    for sitting in sorted(sittings, key=lambda s: (len(s.visit), s.visit)):
        imports[label_key(sitting.visit)].setdefault(sitting.visit, set()).update(a.batch for a in sitting.held)
    for sitting in sittings:
        own, visits = sitting.visit, imports[label_key(sitting.visit)]
        sitting.named = next(v for v in visits if v == own or (alike(v, own) and not visits[v] & visits[own]))

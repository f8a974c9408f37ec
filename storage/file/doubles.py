"""Finding the imported answers that are one answer, read from a table and from that table saved again.

Rows of one table are never doubles. The result follows from the records alone, so it holds after any merge.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from engine.study.records import NAMELESS, Answer
from storage.spellings import alike, bare, bare_code, decimals, label_key, same_time

DISTINCT = "distinct"  # an event: these answers look like doubles, and are not
# Agreeing answers that show a table's rows to be a copy of a sitting, or of a part. An agreeing time counts threefold.
_ENOUGH, _ENOUGH_FOR_PART, _TIMED = 3, 8, 3


@dataclass(slots=True, eq=False)
class ImportedAnswer:
    origin: str
    answer: Answer
    code: str
    visit: str
    machine: str
    tables: set[Hashable]  # answers that share one are distinct
    twin: bool = False  # its table tells its code from one spelt alike

    @property
    def spelling(self) -> tuple[str, ...]:
        answer, shown = self.answer, self.answer.presentation
        code = self.code if family(self.code) else ""
        cells = shown.question, shown.stimulus, shown.left, shown.right, answer.value, answer.context
        return code, self.visit, self.machine, *cells, repr(answer.seconds)


def family(code: str) -> str:
    """Equal for codes that may be one person's, and empty for rows that name nobody."""
    return "" if NAMELESS.fullmatch(code) else bare_code(code)


def match_key(answer: Answer) -> tuple[object, ...]:
    shown = answer.presentation
    names = shown.question, shown.stimulus, shown.left, shown.right, answer.value
    return *map(bare, names), label_key(answer.context)


def candidate_groups(answers: Iterable[ImportedAnswer]) -> Iterator[list[ImportedAnswer]]:
    """Of one family's answers, each group of several that differ only in spelling and time."""
    groups = defaultdict(list)
    for given in answers:
        version = given.machine and bare(given.machine)  # 4.0 is 4, but 1.10 comes after 1.1
        groups[label_key(given.visit), given.machine if "." in version else version, match_key(given.answer)].append(
            given
        )
    return (group for group in groups.values() if len(group) > 1)


def _time(given: ImportedAnswer) -> float:
    return given.answer.seconds or 0.0


def _may_be_one(a: ImportedAnswer, b: ImportedAnswer) -> bool:
    return (
        a.tables.isdisjoint(b.tables)
        and not (a.twin and b.twin and a.code != b.code)
        and same_time(a.answer.seconds, b.answer.seconds)
        and alike(a.visit, b.visit)
        and alike(a.answer.context, b.answer.context)
    )


def _near(ordered: list[list[ImportedAnswer]], seconds: float | None) -> Iterator[list[ImportedAnswer]]:
    reach = float("inf") if seconds is None else 2 * 10.0 ** -decimals(seconds)
    start, end = (bisect_left(ordered, (seconds or 0) + by, key=lambda c: _time(c[0])) for by in (-reach, reach))
    return (ordered[place] for place in range(start, end))


def clusters(group: Sequence[ImportedAnswer]) -> list[list[ImportedAnswer]]:
    """The real answers among lookalikes, each as its copies, the most exact first.

    Exact times choose first, and each takes the earliest that fits, which leaves the most for the others.
    Equal rows are repeats, since their origins number them.
    """
    found: list[list[ImportedAnswer]] = []
    ranked = sorted(group, key=lambda g: (-decimals(g.answer.seconds), _time(g), g.spelling, g.origin))
    for _, equals in groupby(ranked, key=lambda given: given.spelling):
        rows = list(equals)
        free, new = list(_near(found, rows[0].answer.seconds)), []
        for given in rows:
            fitting = (p for p, cluster in enumerate(free) if all(_may_be_one(given, other) for other in cluster))
            if (place := next(fitting, None)) is None:
                new.append([given])
            else:
                free.pop(place).append(given)
        at = bisect_left(found, _time(rows[0]), key=lambda cluster: _time(cluster[0]))
        found[at:at] = new
    return found


def confusable(group: Sequence[ImportedAnswer]) -> bool:
    """Whether some would be taken for doubles, were it not known which tables they came from."""
    strangers = [ImportedAnswer(g.origin, g.answer, g.code, g.visit, g.machine, set()) for g in group]
    return len(clusters(strangers)) < len(group)


def copied(rows: Sequence[ImportedAnswer], originals: Sequence[Answer]) -> list[ImportedAnswer]:
    """The rows that repeat a sitting, as its export does once the ids are gone. A namesake's few alike do not."""
    groups = defaultdict(list)
    for given in rows:
        groups[match_key(given.answer)].append(ImportedAnswer(given.origin, given.answer, "", "", "", {"row"}))
    for place, answer in enumerate(originals):
        groups[match_key(answer)].append(ImportedAnswer(str(place), answer, "original", "", "", {"original"}))
    origins, evidence = set(), 0
    for one, other in (c for group in groups.values() if len(group) > 1 for c in clusters(group) if len(c) == 2):
        origins.add(other.origin if one.code else one.origin)
        if one.answer.presentation.purpose == other.answer.presentation.purpose != "imported":
            evidence += _ENOUGH_FOR_PART
        evidence += _TIMED if min(decimals(one.answer.seconds), decimals(other.answer.seconds)) > 0 else 1
    enough = _ENOUGH if len(rows) == len(originals) else _ENOUGH_FOR_PART
    whole = len(origins) == min(len(rows), len(originals))
    return [given for given in rows if given.origin in origins] if whole and evidence >= enough else []

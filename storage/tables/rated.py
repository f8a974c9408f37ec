"""Finding who rated what, in a table whose headings are its author's own: Essay, Patient, Judge 2."""

import re
from collections.abc import Iterable, Mapping, Sequence

from engine.study.problems import InputError
from storage.tables.sheets import Line
from storage.tables.words import ANSWERS, RATERS, folded, word

_A_RATER = re.compile(rf"({'|'.join(RATERS)})(\d+|[a-z])")
_THE_RATER = re.compile(rf"({'|'.join(RATERS)})(id|name|code)?")
_A_THING = re.compile(
    r"(essay|script|image|picture|photo|video|clip|audio|sound|recording|file|document|text|sentence|sample|product)"
    r"(id|name|number|no)?"
)
_UNTOLD = (
    "raters have several rows each, but no column tells those rows apart. "
    "Name what was rated on every row, and point that column out with --column stimulus=NAME."
)
_OCCASION = ("question", "visit", "context")
# Shares of the rows. Below NEARLY_ALL something is repeated on purpose; some raters do judge a stimulus again.
NEARLY_ALL, MOST = 0.9, 0.7


def rater_columns(header: Sequence[str]) -> dict[int, str]:
    """Those headed like Rater 1 and Rater 2, if there are two or more."""
    found = {place: name for place, name in enumerate(header) if _A_RATER.fullmatch(folded(name))}
    return found if len(found) > 1 else {}


class _Rows:
    def __init__(self, lines: Sequence[Line], columns: Mapping[str, int]) -> None:
        self._rows = [cells for _, cells in lines]
        self._occasion = [columns[role] for role in _OCCASION if role in columns]

    def cells(self, place: int) -> list[str]:
        return [row[place] if place < len(row) else "" for row in self._rows]

    def told_apart(self, *places: int) -> float:
        """The share of the rows that differ in these columns, or in their question, visit or context."""
        return len(set(zip(*map(self.cells, [*places, *self._occasion]), strict=True))) / len(self._rows)

    def could_name(self, place: int) -> bool:
        cells = self.cells(place)
        return cells.count("") < (1 - MOST) * len(cells) and not all(word(c) in ANSWERS for c in set(cells) - {""})


def stimulus_roles(
    header: Sequence[str], lines: Sequence[Line], columns: Mapping[str, int], free: Iterable[int], *, fixed: bool
) -> dict[str, int]:
    """Where people have several rows each, the column that tells those rows apart. `fixed` keeps the respondent."""
    if not lines:
        return {}
    rows, names, person = _Rows(lines, columns), [folded(name) for name in header], columns["respondent"]
    free = list(free)

    def best(who: int, places: Iterable[int], least: float) -> int | None:
        """A row number tells rows apart too, so what several people met comes first."""
        if rows.told_apart(who) >= MOST:
            return None
        shares = {place: rows.told_apart(who, place) for place in places if rows.could_name(place)}
        return max(
            (place for place, share in shares.items() if share >= least),
            key=lambda p: (bool(_A_THING.fullmatch(names[p])), shares[p] >= NEARLY_ALL, shared(p), shares[p], -p),
            default=None,
        )

    def shared(place: int) -> bool:
        return rows.told_apart(place) < NEARLY_ALL

    if _THE_RATER.fullmatch(names[person]):
        if (found := best(person, free, MOST)) is None and free and rows.told_apart(person) < MOST:
            raise InputError([_UNTOLD])
        return {} if found is None else {"stimulus": found}
    # In "Subject, Rater, Score" the subject is what was rated.
    for rater in [] if fixed else [place for place in free if _THE_RATER.fullmatch(names[place])]:
        found = best(rater, [place for place in (person, *free) if place != rater], NEARLY_ALL)
        if found is not None and shared(found):
            return {"respondent": rater, "stimulus": found}
    if (found := best(person, free, NEARLY_ALL)) is not None and _A_THING.fullmatch(names[found]):
        return {"stimulus": found}
    if found is not None and shared(found):
        name = header[found]
        raise InputError([
            f'respondents have several rows each, which differ in "{name}". Say what that column holds, with '
            f'--column "visit={name}", or with question, stimulus or ignore in place of visit.'
        ])  # fmt: skip
    return {}

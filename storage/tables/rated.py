"""Finding who rated what, in a table whose headings are its author's own: Essay, Patient, Judge 2.

A table that reads as one of the plain layouts is left as that, unless its headings and rows both say otherwise.
"""

import re
from collections.abc import Iterable, Mapping, Sequence

from engine.study.definition import Definition
from engine.study.problems import InputError, listed
from storage.tables.asides import ASIDES, COUNTERS, answer_columns
from storage.tables.sheets import Line
from storage.tables.words import ANSWERS, RATERS, folded, number, word

# A letter stands apart, as in "Judge B" and "judgeB", or "judged" would be one.
_A_RATER = re.compile(rf"\W*(?i:{'|'.join(RATERS)})([\W_]*\d+|[\W_]+[a-zA-Z]|(?<![A-Z])[A-Z]|[A-C])\W*")
_THE_RATER = re.compile(rf"({'|'.join(RATERS)})(id|name|code)?")
_A_THING = re.compile(
    r"(essay|script|image|picture|photo|video|clip|audio|sound|recording|file|document|text|sentence|sample|product)"
    r"(id|name|number|no)?"
)
_A_TIME = re.compile(r".*(date|time|timestamp)|(day|week|session|block|round|trial)(id|number|no)?")
_UNTOLD = (
    "raters have several rows each, but no column tells those rows apart. "
    "Name what was rated on every row, and point that column out with --column stimulus=NAME."
)
_OCCASION = ("question", "visit", "context")
# Shares of the rows. Below NEARLY_ALL something is repeated on purpose; some raters do judge a stimulus again.
NEARLY_ALL, MOST = 0.9, 0.7


def unassigned(header: Sequence[str], columns: Mapping[str, int]) -> dict[int, str]:
    return {place: name for place, name in enumerate(header) if name and place not in columns.values()}


def rater_columns(header: Sequence[str]) -> dict[int, str]:
    """Those headed like Rater 1 and Rater 2, if there are two or more."""
    found = {place: name for place, name in enumerate(header) if _A_RATER.fullmatch(name)}
    return found if len(found) > 1 else {}


def as_ratings(
    header: list[str],
    lines: Sequence[Line],
    columns: dict[str, int],
    chosen: Mapping[str, str],
    definition: Definition | None,
) -> tuple[dict[str, int], dict[int, str], str]:
    """The columns by role, those that are each one rater's, and what was assumed."""
    stimuli = {name.casefold() for name in definition.stimulus_by_id} if definition else set()
    questions = {name.casefold() for name in definition.question_by_id} if definition else set()
    rest, wide = unassigned(header, columns), "answer" not in columns
    if wide and "respondent" in columns and any(name.casefold() in stimuli for name in rest.values()):
        return columns, {}, ""
    free = {place: name for place, name in rest.items() if name.casefold() not in stimuli | questions}
    raters = {place: name for place, name in rater_columns(header).items() if place in free}
    if not raters and "stimulus" in chosen and "respondent" not in columns and free == rest:
        # Only SD could be a rater's initials.
        raters = answer_columns({p: name for p, name in free.items() if folded(name) not in ASIDES - {"sd"}}, lines)
    if raters and wide and not _says_who_answered(header, columns, chosen):
        # A row's subject is then what was rated, and its group is no rater's.
        columns = {role: p for role, p in columns.items() if role in chosen or role not in ("respondent", "group")}
        if "stimulus" not in columns:
            others = [place for place in unassigned(header, columns) if place not in raters]
            columns["stimulus"] = _Rows(header, lines, columns, others).row_name()
        said = f'Each row is taken for a stimulus, named under "{header[columns["stimulus"]]}", and each of '
        return columns, raters, f"{said}{listed(raters.values())} for a rater."
    unclear = "item" in map(folded, rest.values())  # which has its own message
    if "stimulus" in columns or "respondent" not in columns or (wide and len(rest) < 2) or unclear or not lines:
        return columns, {}, ""
    rows = _Rows(header, lines, columns, [place for place, name in free.items() if folded(name) not in ASIDES])
    if found := rows.rater_and_stimulus(fixed="respondent" in chosen):
        said = f'"{header[found[1]]}" is taken for the stimulus, and "{header[found[0]]}" for its rater.'
        return columns | {"respondent": found[0], "stimulus": found[1]}, {}, said
    if (place := rows.unexplained()) is None:
        return columns, {}, ""
    differ = f'have several rows each, which differ in "{header[place]}"'
    remedy = f'--column "visit={header[place]}", or with question, stimulus or ignore in place of visit.'
    if wide or "question" not in columns:
        raise InputError([f"respondents {differ}. Say what that column holds, with {remedy}"])
    return columns, {}, f"Respondents {differ}, and count as repeats. If they are not, make a new study with {remedy}"


def _says_who_answered(header: Sequence[str], columns: Mapping[str, int], chosen: Mapping[str, str]) -> bool:
    """A subject or a participant may be what the raters rated, and an id may number the rows."""
    name = folded(header[columns["respondent"]]) if "respondent" in columns else "id"
    beside_a_stimulus = "stimulus" in columns and name not in ("id", "code")
    return "respondent" in chosen or name == "respondent" or beside_a_stimulus or bool(_THE_RATER.fullmatch(name))


class _Rows:
    """Where people have several rows each, which of the `free` columns tells those rows apart."""

    def __init__(self, header: list[str], lines: Sequence[Line], columns: Mapping[str, int], free: list[int]) -> None:
        self._names, self._rows, self._free = [folded(name) for name in header], [cells for _, cells in lines], free
        self._occasion = [columns[role] for role in _OCCASION if role in columns]
        self._person, self._wide = columns.get("respondent", 0), "answer" not in columns

    def rater_and_stimulus(self, *, fixed: bool) -> tuple[int, int] | None:
        """`fixed` keeps the respondent."""
        person, names = self._person, self._names
        free = [place for place in self._free if not _A_TIME.fullmatch(names[place])]
        if _THE_RATER.fullmatch(names[person]):
            if (found := self._best(person, free, MOST)) is not None:
                return person, found
            # Crowd workers often answer about themselves, and so may anyone who is named as the respondent.
            judging = self._wide and not (fixed or names[person].startswith("worker")) and self.unexplained() is None
            if self._told_apart(person) < MOST and free and (judging or any(map(self._patchy, free))):
                raise InputError([_UNTOLD])
            return None
        # In "Subject, Rater, Score" the subject is what was rated.
        for rater in [] if fixed else [place for place in free if _THE_RATER.fullmatch(names[place])]:
            found = self._best(rater, [place for place in (person, *free) if place != rater], NEARLY_ALL)
            if found is not None and self._shared(rater, found):
                return rater, found
        found = self._best(person, [place for place in free if _A_THING.fullmatch(names[place])], NEARLY_ALL)
        alone = self._different(person) == 1
        return (person, found) if found is not None and (alone or self._shared(person, found)) else None

    def row_name(self) -> int:
        """Where each rater has a column."""

        def rank(place: int) -> tuple[bool, bool, bool, bool, int]:
            name, apart = self._names[place], not self._rows or self._told_apart(place) >= NEARLY_ALL
            return apart, bool(_A_THING.fullmatch(name)), not _A_TIME.fullmatch(name), name not in COUNTERS, -place

        if not (named := [p for p in self._free if self._names[p] not in ASIDES or self._names[p] in COUNTERS]):
            raise InputError(['each rater has a column, but none names what they rated. Add one headed "stimulus".'])
        return max(named, key=rank)

    def unexplained(self) -> int | None:
        found = self._best(self._person, [place for place in self._free if not self._grades(place)], NEARLY_ALL)
        return found if found is not None and self._shared(self._person, found) else None

    def _best(self, who: int, places: Iterable[int], least: float) -> int | None:
        """A row number tells rows apart too, so what several people met comes first."""
        if self._told_apart(who) >= MOST:
            return None
        shares = {place: self._told_apart(who, place) for place in places if self._could_name(place)}

        def rank(place: int) -> tuple[bool, bool, bool, float, int]:
            thing = bool(_A_THING.fullmatch(self._names[place]))
            return thing, shares[place] >= NEARLY_ALL, self._shared(who, place), shares[place], -place

        return max((place for place, share in shares.items() if share >= least), key=rank, default=None)

    def _cells(self, place: int) -> list[str]:
        return [row[place] if place < len(row) else "" for row in self._rows]

    def _different(self, *places: int) -> int:
        return len(set(zip(*map(self._cells, places), strict=True)))

    def _told_apart(self, *places: int) -> float:
        """The share of the rows that differ in these columns, or in their question, visit or context."""
        return self._different(*places, *self._occasion) / len(self._rows)

    def _shared(self, who: int, place: int) -> bool:
        return self._different(place) < NEARLY_ALL * self._different(who, place)

    def _patchy(self, place: int) -> bool:
        return (1 - MOST) * len(self._rows) <= self._cells(place).count("") < len(self._rows)

    def _could_name(self, place: int) -> bool:
        return not self._patchy(place) and not all(word(cell) in ANSWERS for cell in set(self._cells(place)) - {""})

    def _grades(self, place: int) -> bool:
        """They differ between a person's rows by chance, whereas most people have every numbered visit."""
        if not self._wide or _A_TIME.fullmatch(self._names[place]):
            return False
        numbers = all(number(cell) is not None for cell in set(self._cells(place)) - {""})
        everyones = self._different(self._person) * self._different(place)
        return numbers and self._different(self._person, place) < MOST * everyones

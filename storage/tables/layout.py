"""How a table is read, as far as that is settled: each column's role, the rows that count, what cells mean."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from engine.messages import Message
from engine.study.attributes import Attribute
from engine.study.definition import Definition
from storage.tables.doubts import Choice
from storage.tables.grid import Grid
from storage.tables.known_layouts import KnownLayout, matches, says
from storage.tables.mapping import COUNTS, TableMapping
from storage.tables.words import ANSWERS, BLANKS, word

# Columns that only the product's own `answers.csv` has.
EXPORTED = (
    "kind", "purpose", "sides_real", "order_real", "ending", "version", "language", "device", "date", "answer_id",
    "sitting_id", "respondent_id",
)  # fmt: skip


@dataclass(frozen=True)
class Offer:
    """Marked rows that were dealt with unasked: what was done, and what else could be."""

    marked: Message
    taken: Choice
    other: Choice


@dataclass
class Layout:
    grid: Grid  # the rows that count
    mapping: TableMapping
    definition: Definition | None
    nameless: bool = False  # its answers are nobody's, as gold answers are
    answers_optional: bool = False  # only its presentations are wanted
    known: KnownLayout = field(default_factory=KnownLayout)
    columns: dict[str, int] = field(default_factory=dict)  # by role, or "group:KIND"
    wide: dict[int, str] = field(default_factory=dict)  # the id that heads each column of answers
    wide_role: str = "question"  # what those ids are; or "stimulus", or "respondent"
    ignored: set[int] = field(default_factory=set)  # by the user or by the known layout
    chosen: set[int] = field(default_factory=set)  # columns whose role the user gave
    codes: dict[int, dict[str, str]] = field(default_factory=dict)  # where labels are read as the numbers behind them
    unasked: set[int] = field(default_factory=set)  # columns that the program marks as no question's
    matrix: bool = False  # the grid is then not the sheet's, but has a row for each count
    notes: list[Message] = field(default_factory=list)
    offers: list[Offer] = field(default_factory=list)
    described: dict[int, str] = field(default_factory=dict)  # the roles of the columns that options are made from
    first_rows: dict[int, int] = field(default_factory=dict)  # where a task has two rows, the first by the second
    option_rows: dict[int, tuple[int, int]] = field(default_factory=dict)  # and by the first, those of its pair
    faults: dict[Message, list[int]] = field(default_factory=lambda: defaultdict(list))  # of rows that the grid lost
    earlier_codes: frozenset[str] = frozenset()  # of the respondents that the study has from tables
    withdrew: Callable[[str], bool] = lambda _: False  # by code
    respelt: dict[str, str] = field(default_factory=dict)  # codes, and the spelling that each is read as
    attributes: tuple[Attribute, ...] = ()  # of the options: the study's, or else those that the table implies

    def __post_init__(self) -> None:
        if (study := self.definition) and any(study.kind_for(name).composes_options for name in study.question_by_id):
            self.attributes = study.attributes

    @property
    def exported(self) -> bool:
        return "sides_real" in self.columns

    @property
    def paired(self) -> bool:
        return bool({"left", "right", "winner", "loser"} & self.columns.keys())

    @property
    def counted(self) -> bool:
        return not self.columns.keys().isdisjoint(COUNTS)

    @property
    def answered(self) -> bool:
        return bool(self.wide or {"answer", "winner", "left-wins"} & self.columns.keys())

    @property
    def ids(self) -> set[str]:
        """The study's, in lower case."""
        study = self.definition
        return {name.casefold() for name in (*study.question_by_id, *study.stimulus_by_id)} if study else set()

    @property
    def free(self) -> dict[int, str]:
        """The headings that have no role yet."""
        taken = {*self.columns.values(), *self.wide, *self.ignored, *self.described}
        return {place: name for place, name in enumerate(self.grid.header) if name and place not in taken}

    @property
    def shown(self) -> dict[int, str]:
        """Those that may name stimuli, as their author wrote them."""
        if self.known.shown is None:
            return {place: name for place, name in self.free.items() if not matches(self.known.answers, name)}
        found = {place: matches(self.known.shown, name) for place, name in self.free.items()}
        return {place: match[match.lastindex or 0] for place, match in found.items() if match}

    def heading(self, role: str) -> str:
        return self.grid.names[self.columns[role]]

    def headings(self, places: Iterable[int]) -> list[str]:
        return [self.grid.names[place] for place in places]

    def is_aside(self, place: int) -> bool:
        """Whether a column holds times, a status or someone's background, and so no answers."""
        name, grid = self.grid.header[place], self.grid
        if says("status", name) or says("background", name) or grid.holds_moments(place):
            return True
        # "Tired all the time" is a question.
        worded = len(name.split()) > 3 or all(word(cell) in ANSWERS for cell in self.answers(place))
        return says("time", name) and not worded

    def only_goes_on(self, place: int) -> bool:
        """Whether a column of an experiment's log holds just the key that leaves a screen of instructions."""
        return self.known.trials and all(says("onward", cell) for cell in self.answers(place))

    def values_of(self, place: int) -> dict[str, str]:
        """What the user said of this column's cells alone, by their `word`."""
        start, values = f"{self.grid.names[place].casefold()}:", self.mapping.values.items()
        return {word(cell[len(start) :]): meaning for cell, meaning in values if cell.casefold().startswith(start)}

    def meanings(self, place: int, *, own_only: bool = False) -> dict[str, str]:
        """What a column's cells mean, where the user or the known layout says. A missing one is empty.

        With `own_only`, what was said of all answers does not hold.
        """
        general = () if own_only else (*self.known.values.items(), *self.mapping.values.items())
        given = {word(cell): meaning for cell, meaning in general} | self.values_of(place)
        codes = {} if own_only else self.codes.get(place, {})
        cells = set(self.grid.cells(place)) if given or codes else ()
        found = {cell: given.get(word(cell), codes.get(cell)) for cell in cells}
        return {cell: "" if meaning == "missing" else meaning for cell, meaning in found.items() if meaning is not None}

    def answers(self, place: int) -> Counter[str]:
        """How often each answer stands in a column."""
        found, meanings = Counter[str](), self.meanings(place)
        for cell, count in self.grid.filled(place).items():
            if (meant := meanings.get(cell, cell)).casefold() not in BLANKS:
                found[meant] += count
        return found

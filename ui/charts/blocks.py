"""What a section of the results is made of. Every text in a block is plain text, never markup."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from ui.charts.drawing.canvas import Canvas
from ui.charts.words import NOTHING
from ui.i18n.text import tr
from ui.operations.results import Results


@dataclass(frozen=True)
class Text:
    text: str
    role: Literal["body", "lead", "heading", "notice", "muted"] = "body"


@dataclass(frozen=True)
class Table:
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    numeric: Sequence[int] = ()  # columns that are set to the right
    caption: str = ""
    # For the window alone:
    pictures: Mapping[str, bytes] = field(default_factory=dict)  # by a row's first cell
    whole: Callable[[], "Table"] | None = None  # with every row, where it is offered for saving
    of_people: bool = False  # each row starts with the code of someone who has a page of their own

    @classmethod
    def of(cls, title: str, records: Sequence[Mapping[str, str]], numeric: Sequence[int], caption: str = "") -> "Table":
        """Each record has its cells under the columns' titles."""
        return cls(title, list(records[0] if records else ()), [list(r.values()) for r in records], numeric, caption)

    def filled(self) -> "Table":
        """Without the columns in which no row has anything."""
        kept = [
            c for c in range(len(self.header)) if not self.rows or any(r[c] not in ("", NOTHING) for r in self.rows)
        ]
        return replace(
            self,
            header=[self.header[c] for c in kept],
            rows=[[row[c] for c in kept] for row in self.rows],
            numeric=[place for place, c in enumerate(kept) if c in self.numeric],
        )


@dataclass(frozen=True, eq=False)
class Figure:
    title: str
    caption: str
    draw: Callable[[Canvas], None]  # called only when the figure is shown
    detail: bool = False  # one of a long run, which a report may cut short
    table: Table | None = None  # its numbers for a terminal, where no other block has them


Block = Text | Figure | Table


@dataclass(frozen=True)
class Note:
    meanings: Mapping[str, str]  # of technical words


@dataclass(frozen=True)
class Summary:
    """The first screen of the results, and the first page of the report."""

    answer: str
    chart: Figure | None = None  # short enough to need no scrolling
    sure: Sequence[str] = ()  # paragraphs, like the three below
    also: Sequence[str] = ()
    next: Sequence[str] = ()
    warnings: Sequence[str] = ()
    question: str = ""  # what was asked
    see: str = ""  # the key of the section that goes on from here, or another page's, as in "editor/goal"
    parts: Sequence[str] = ()  # those that the answer is about, in a study that has parts

    def blocks(self) -> list[Block]:
        found: list[Block] = [*[Text(self.question, "muted")] * bool(self.question), Text(self.answer, "lead")]
        found += [*(Text(warning, "notice") for warning in self.warnings), *filter(None, [self.chart])]
        return [*found, *self.beside(), *self.below()]

    def beside(self) -> list[Text]:
        return [*_headed(tr("How sure"), self.sure), *_headed(tr("What to do next"), self.next)]

    def below(self) -> list[Text]:
        return _headed(tr("Also found"), self.also)


def _headed(heading: str, paragraphs: Sequence[str]) -> list[Text]:
    said = [Text(paragraph) for paragraph in paragraphs if paragraph]
    return said and [Text(heading, "heading"), *said]


@dataclass(frozen=True)
class Section:
    key: str
    title: str  # in English; translated where it is shown
    blocks: Callable[[Results], Sequence[Block]]  # none where the study has nothing of the kind
    printed_details: int = 4
    in_report: bool = True
    printed: Callable[[Results], list[Block]] | None = None  # where the report's blocks differ from the window's
    about: str = ""  # what it shows, and what its technical words mean; in English


@dataclass(frozen=True)
class Topic:
    key: str
    title: str  # in English
    sections: tuple[Section, ...]

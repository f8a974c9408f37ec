"""A document as chapters of blocks."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.study.definition import Definition
from ui.charts.blocks import Block, Figure, Note
from ui.i18n.text import tr


@dataclass(frozen=True)
class Chapter:
    title: str  # none for a first page, which stands alone
    blocks: Sequence[Block | Note]
    nested: bool = False  # within the chapter before it


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    footer: str
    chapters: list[Chapter]

    @property
    def figures(self) -> list[Figure]:
        return [block for chapter in self.chapters for block in chapter.blocks if isinstance(block, Figure)]

    def numbered(self, figure: Figure) -> str:
        return tr("Figure {n}. {title}", n=self.figures.index(figure) + 1, title=figure.title)


def stated_boundary(definition: Definition) -> dict[str, str]:
    own = definition.boundary
    return {
        tr("Who was asked"): own.population,
        tr("Where"): own.context,
        tr("For what task"): own.task,
        tr("How it was shown"): own.presentation,
    }

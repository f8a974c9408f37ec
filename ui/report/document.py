"""A document as chapters of blocks, and the report's chapters."""

from dataclasses import dataclass, replace

from engine.study.definition import Definition
from ui.charts.blocks import Block, Figure, Section, Table, Text
from ui.charts.contents import sections_of
from ui.charts.protocol import participants, parts
from ui.charts.summary import summary
from ui.charts.words import count, quoted
from ui.operations.results import Results
from ui.report.flow import exclusions, flow
from ui.report.methods import methods

LONGEST_TABLE = 60


@dataclass(frozen=True)
class Chapter:
    title: str
    blocks: list[Block]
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
        return f"Figure {self.figures.index(figure) + 1}. {figure.title}"


def report(results: Results) -> Document:
    posterior = results.posterior
    chapters = [
        *(_of_parts(results) if results.parts else _of_one(results)),
        Chapter("Methods", [Text(paragraph) for paragraph in methods(results)]),
        Chapter("Where the findings hold", _boundary(results)),
        Chapter("Record", _record(results)),
    ]
    provenance = posterior.provenance
    footer = f"Binquire {provenance.product_version} · SHA-256 {provenance.answers_hash[:12]}"
    subtitle = f"Study report · grade {posterior.grade.level}" if results.scored else "Study report"
    return Document(provenance.title, subtitle, footer, [chapter for chapter in chapters if chapter.blocks])


def _lead(results: Results) -> list[Block]:
    return summary(results).blocks()


def _sections(results: Results) -> dict[str, Chapter]:
    sections = sorted(sections_of(results), key=lambda s: s.key != "labels")  # where there are any, they are the goal
    return {s.key: Chapter(s.title, _printed(s, results), bool(results.part)) for s in sections if s.in_report}


def _of_one(results: Results) -> list[Chapter]:
    people = [*participants.blocks(results), *flow(results)]
    return [Chapter("Findings", _lead(results)), *_sections(results).values(), Chapter("Flow of participants", people)]


def _of_parts(results: Results) -> list[Chapter]:
    """What the parts have in common is told once."""
    common = _sections(results)
    burden = common.pop("burden")
    chapters = [Chapter("Findings", [*_lead(results), *parts.overview(results)])]
    chapters += [Chapter("Participants", [*participants.blocks(results), *exclusions(results)]), *common.values()]
    for name, part in results.parts.items():
        chapters.append(Chapter(f"Part {quoted(name)}", _lead(part)))
        chapters += [chapter for key, chapter in _sections(part).items() if key != "burden"]
    return [*chapters, burden]


def _printed(section: Section, results: Results) -> list[Block]:
    """Long runs are cut short, and say so."""
    blocks, details = list[Block](), 0
    for block in (section.printed or section.blocks)(results):
        if isinstance(block, Table) and len(block.rows) > LONGEST_TABLE:
            caption = f"{block.caption} The first {LONGEST_TABLE} of {len(block.rows):,} rows; the workbook has all."
            block = replace(block, rows=block.rows[:LONGEST_TABLE], caption=caption.strip())
        if isinstance(block, Table) and block.title == section.title:
            block = replace(block, title="")
        detail = isinstance(block, Figure) and block.detail
        details += detail
        if not detail or details <= section.printed_details:
            blocks.append(block)
    if (cut := details - section.printed_details) > 0:
        note = f"Charts like these that are not printed: {cut:,}. Binquire's window shows them all."
        blocks.append(Text(note, "muted"))
    return blocks


def stated_boundary(definition: Definition) -> dict[str, str]:
    return {
        key.capitalize(): getattr(definition.boundary, key) for key in ("population", "context", "task", "presentation")
    }


def _boundary(results: Results) -> list[Block]:
    stated, seen = stated_boundary(results.definition), results.posterior.boundary.observed
    observed = {
        "Contexts met": seen.contexts,
        **{"Groups met" if kind == "group" else f"Groups met ({kind})": labels for kind, labels in seen.groups.items()},
        "Languages used": seen.languages,
    }
    rows = [[name, text] for name, text in stated.items() if text]
    rows += [[name, ", ".join(labels[:40]) + " …" * (len(labels) > 40)] for name, labels in observed.items() if labels]
    blocks: list[Block] = [Table("", ["Boundary", "As defined and as observed"], rows)] * bool(rows)
    if missing := [name.lower() for name, text in stated.items() if not text]:
        blocks.append(Text(f"Not stated by the study: {', '.join(missing)}.", "muted"))
    return blocks


def _record(results: Results) -> list[Block]:
    provenance = results.posterior.provenance
    rows = [
        ["Software", f"Binquire {provenance.product_version}"],
        ["Versions of the definition", ", ".join(version[:8] for version in provenance.definition_versions)],
        [f"SHA-256 of the {count(results.posterior.burden.presented, 'answer')} and skips", provenance.answers_hash],
    ]
    beside = (
        "The workbook and the tables beside this report come from the same answers and the same fit. "
        "codebook.csv describes every file and column."
    )
    return [Table("", ["Item", "Value"], rows, (), beside)]

"""The report: a page that gives the answer, then the findings, the method and the checks, for a reviewer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ui.charts.blocks import Block, Figure, Section, Table, Text, Topic
from ui.charts.contents import topics_of
from ui.charts.protocol import participants
from ui.charts.summary import summary
from ui.charts.targets import part_names
from ui.charts.words import DASH, factor_name, series, titled
from ui.i18n.text import tr
from ui.operations.results import Results
from ui.report.document import Chapter, Document, stated_boundary
from ui.report.flow import exclusions, flow
from ui.report.glossary import Glossary
from ui.report.methods import methods

LONGEST_TABLE, MOST_LABELS = 60, 40
# Of these sections only such blocks are printed. The window has the rest.
_ONLY: dict[str, tuple[type, ...]] = {
    "goal": (),
    "comparisons": (),
    "questions": (Table,),
    "respondents": (Text,),
    "burden": (Table,),
}


def _about_raters(results: Results) -> bool:
    """On pairs, the scores' own intervals and the camps tell how far people agree."""
    questions = results.definition.question_by_id
    return any(questions[found.question].kind != "pair" for found in results.posterior.raters.questions)


_WHERE: dict[str, Callable[[Results], bool]] = {
    "questions": lambda results: len(results.definition.questions) > 1,
    "agreement": _about_raters,
    "generalizability": _about_raters,
}


def report(results: Results) -> Document:
    provenance, glossary, answer = results.posterior.provenance, Glossary(), summary(results).blocks()
    chapters = [Chapter("", [*answer, *glossary.new_in(*answer)])]
    for chapter in _for_a_reviewer(results):
        blocks = [each for block in chapter.blocks for each in (block, *glossary.new_in(block))]
        chapters.append(replace(chapter, blocks=blocks))
    dates = sorted({sitting.date for sitting in results.study.sittings if not sitting.imported} - {""})
    subtitle = titled(tr("Study report"), f" {DASH} ".join(dict.fromkeys([*dates[:1], *dates[-1:]])))
    footer = f"Binquire {provenance.product_version} · SHA-256 {provenance.answers_hash[:12]}"
    return Document(provenance.title, subtitle, footer, chapters)


def _for_a_reviewer(results: Results) -> Iterator[Chapter]:
    topics = {topic.key: topic for topic in topics_of(results)}
    yield from _topic(topics["detail"], results)
    yield from _topic(topics["people"], results)
    for name, part in results.parts.items():
        yield Chapter(titled(tr("Part"), part_names(results)[name]), _part_in_brief(part))
        yield from (each for own in topics_of(part) if own.key != "fieldwork" for each in _sections(own, part))
    yield Chapter(tr("Method"), [Text(paragraph) for paragraph in methods(results)])
    yield from _topic(topics["checks"], results)
    people = [*participants.blocks(results), *(exclusions if results.parts else flow)(results)]
    yield from _topic(topics["fieldwork"], results, people)
    yield Chapter(tr("Where the findings hold"), _boundary(results))
    yield Chapter(tr("Source of the figures"), _source(results))


def _part_in_brief(part: Results) -> list[Block]:
    """Its charts follow."""
    return replace(summary(part), chart=None).blocks()


def _topic(topic: Topic, results: Results, opening: Sequence[Block] = ()) -> list[Chapter]:
    sections = _sections(topic, results)
    return [Chapter(tr(topic.title), list(opening)), *sections] if opening or sections else []


def _sections(topic: Topic, results: Results) -> list[Chapter]:
    applying = (s for s in topic.sections if s.in_report and (s.key not in _WHERE or _WHERE[s.key](results)))
    found = ((section, _printed(section, results)) for section in applying)
    return [
        Chapter(tr(section.title), [*[Text(tr(section.about), "muted")] * bool(section.about), *blocks], nested=True)
        for section, blocks in found
        if blocks
    ]


def _printed(section: Section, results: Results) -> list[Block]:
    """Long runs are cut short, and say so."""
    blocks, details, kinds = list[Block](), 0, _ONLY.get(section.key, (object,))
    for block in (block for block in (section.printed or section.blocks)(results) if isinstance(block, kinds)):
        detail = isinstance(block, Figure) and block.detail
        details += detail
        if not detail or details <= section.printed_details:
            blocks.append(_shortened(block, section) if isinstance(block, Table) else block)
    if (cut := details - section.printed_details) > 0:
        note = tr("Charts like these that are not printed: {n:,}. Binquire's window shows them all.", n=cut)
        blocks.append(Text(note, "muted"))
    return blocks


def _shortened(table: Table, section: Section) -> Table:
    if len(table.rows) > LONGEST_TABLE:
        cut = tr("The first {n} of {all:,} rows; the workbook has all.", n=LONGEST_TABLE, all=len(table.rows))
        table = replace(table, rows=table.rows[:LONGEST_TABLE], caption=f"{table.caption} {cut}".strip())
    return replace(table, title="") if table.title == tr(section.title) else table


def _boundary(results: Results) -> list[Block]:
    stated, seen = stated_boundary(results.definition), results.posterior.boundary.observed
    observed = {
        tr("Contexts met"): seen.contexts,
        **{titled(tr("Groups met"), factor_name(k) * (k != "group")): labels for k, labels in seen.groups.items()},
        tr("Languages used"): seen.languages,
    }
    rows = [[name, text] for name, text in stated.items() if text]
    rows += [[name, series(labels, MOST_LABELS)] for name, labels in observed.items() if labels]
    blocks: list[Block] = [Table("", [tr("Subject"), tr("In this study")], rows)] * bool(rows)
    if missing := [name.lower() for name, text in stated.items() if not text]:
        blocks.append(Text(tr("Not stated by the study: {what}.", what=series(missing)), "muted"))
    return blocks


def _source(results: Results) -> list[Block]:
    provenance = results.posterior.provenance
    said = tr(
        "Binquire {version} wrote this from the definition's version {definitions}. The workbook and the "
        "folder “tables” come from the same fit, and codebook.csv there describes every column. Binquire's "
        "window has further charts.",
        version=provenance.product_version,
        definitions=series([version[:8] for version in provenance.definition_versions], MOST_LABELS),
    )
    return [Text(said), Text(tr("SHA-256 of the answers: {hash}", hash=provenance.answers_hash), "muted")]

"""The report: a page that gives the answer, then the findings, the method and the checks, for a reviewer."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from ui.charts.blocks import Block, Figure, Section, Table, Text, Topic
from ui.charts.contents import topics_of
from ui.charts.glossary import Glossary
from ui.charts.protocol import consort
from ui.charts.sections import grade
from ui.charts.summary import summary
from ui.charts.targets import answered_dimensions, part_names, unit_meaning
from ui.charts.words import DASH, factor_name, sentences, series, titled
from ui.i18n.language import name_of_language
from ui.i18n.text import tr
from ui.operations.results import Results
from ui.report.document import Chapter, Document, stated_boundary
from ui.report.flow import flow
from ui.report.methods import methods
from ui.report.methods.raters import about_raters

LONGEST_TABLE, MOST_LABELS = 60, 40
CUT_TO = 4  # charts, of a run that cannot be printed whole
# Of these sections only such blocks are printed. The window has the rest.
_ONLY: dict[str, tuple[type, ...]] = {
    "goal": (),
    "comparisons": (),
    "questions": (Table,),
    "respondents": (Text,),
    "burden": (Table,),
}


def _scores_matter(results: Results) -> bool:
    return len(results.definition.label_questions) < len(results.definition.questions) or not results.posterior.labels


# These sections are printed only where this holds.
_WHERE: dict[str, Callable[[Results], bool]] = {
    "scores": _scores_matter,
    "verdicts": _scores_matter,
    "grade": lambda results: _scores_matter(results) and not results.part,  # a part opens with its grade
    "questions": lambda results: len(results.definition.questions) > 1,
    "raters": lambda results: not results.rated,
    "agreement": about_raters,
    "generalizability": about_raters,
}


def report(results: Results) -> Document:
    provenance, glossary, found = results.posterior.provenance, Glossary(), summary(results)
    graded = [grade.meaning(results)] if results.scored and _scores_matter(results) else []
    answer = replace(found, sure=[*found.sure, *graded]).blocks()
    chapters = [Chapter("", [*answer, *glossary.new_in(*answer)])]
    for chapter in _for_a_reviewer(results):
        new = [block for block in chapter.blocks if not any(_same_figure(block, shown) for shown in answer)]
        chapters.append(replace(chapter, blocks=glossary.among(new)))
    dates = sorted({sitting.date for sitting in results.study.sittings if not sitting.imported} - {""})
    subtitle = titled(tr("Study report"), f" {DASH} ".join(dict.fromkeys([*dates[:1], *dates[-1:]])))
    footer = f"Binquire {provenance.product_version} · SHA-256 {provenance.answers_hash[:12]}"
    return Document(provenance.title, subtitle, footer, chapters)


def _same_figure(a: object, b: object) -> bool:
    """One that is cut short says so in its caption."""
    return isinstance(a, Figure) and isinstance(b, Figure) and (a.title, a.caption) == (b.title, b.caption)


def _for_a_reviewer(results: Results) -> Iterator[Chapter]:
    topics = {topic.key: topic for topic in topics_of(results)}
    yield from _topic(topics["detail"], results)
    yield from _topic(topics["people"], results)
    for name, part in results.parts.items():
        yield Chapter(titled(tr("Part"), part_names(results)[name]), _part_in_brief(part))
        yield from (each for own in topics_of(part) if own.key != "fieldwork" for each in _sections(own, part))
    yield Chapter(tr("Method"), [Text(paragraph) for paragraph in methods(results)])
    yield Chapter(tr("Where the findings hold"), [*_boundary(results), _source(results)])
    yield from _topic(topics["checks"], results)
    people = [*consort.blocks(results), *([] if results.parts else flow(results))]
    yield from _topic(topics["fieldwork"], results, people)


def _part_in_brief(part: Results) -> list[Block]:
    """Its charts follow."""
    graded = [Text(grade.headline(part))] if part.scored and _scores_matter(part) else []
    return [*replace(summary(part), chart=None, question="").blocks(), *graded]


def _topic(topic: Topic, results: Results, opening: Sequence[Block] = ()) -> list[Chapter]:
    sections = _sections(topic, results)
    return [Chapter(tr(topic.title), list(opening)), *sections] if opening or sections else []


def _sections(topic: Topic, results: Results) -> list[Chapter]:
    applying = (s for s in topic.sections if s.in_report and (s.key not in _WHERE or _WHERE[s.key](results)))
    found = ((section, _printed(section, results)) for section in applying)
    return [Chapter(tr(s.title), [*_about(s, results), *blocks], nested=True) for s, blocks in found if blocks]


def _about(section: Section, results: Results) -> list[Block]:
    """The scores' unit is explained once, with the scores."""
    scored = answered_dimensions(results) if section.key == "scores" and not results.parts else []
    said = sentences(tr(section.about), *dict.fromkeys(unit_meaning(results, name) for name in scored))
    return [Text(said, "muted")] if said else []


def _printed(section: Section, results: Results) -> list[Block]:
    """Long runs are cut short, and say so."""
    kinds = _ONLY.get(section.key, (object,))
    own = [block for block in (section.printed or section.blocks)(results) if isinstance(block, kinds)]
    details = [block for block in own if isinstance(block, Figure) and block.detail]
    cut = details[min(section.printed_details, CUT_TO) :] if len(details) > section.printed_details else []
    blocks = [_shortened(block, section) if isinstance(block, Table) else block for block in own if block not in cut]
    if cut:
        note = tr("Charts like these that are not printed: {n:,}. Binquire's window shows them all.", n=len(cut))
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
        tr("Languages used"): list(map(name_of_language, seen.languages)),
    }
    rows = [[name, text] for name, text in stated.items() if text]
    rows += [[name, series(labels, MOST_LABELS)] for name, labels in observed.items() if labels]
    blocks: list[Block] = [Table("", [tr("Topic"), tr("In this study")], rows)] * bool(rows)
    if missing := [name.lower() for name, text in stated.items() if not text]:
        blocks.append(Text(tr("Not stated by the study: {what}.", what=series(missing)), "muted"))
    return blocks


def _source(results: Results) -> Text:
    provenance = results.posterior.provenance
    said = tr(
        "Binquire {version} wrote this from the definition's version {definitions}. The workbook and the "
        "folder “tables” come from the same fit, and Binquire's window has further charts. The answers' "
        "SHA-256, a fingerprint that changes if any of them does:",
        version=provenance.product_version,
        definitions=series([version[:8] for version in provenance.definition_versions], MOST_LABELS),
    )
    return Text(f"{said}\n{provenance.answers_hash}", "muted")

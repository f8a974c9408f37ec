"""The parts of a study beside each other, and a part of ratings."""

from collections.abc import Iterator
from functools import partial

from engine.analysis.summaries.protocol import ratings_given
from ui.charts.blocks import Block, Figure, Summary, Table
from ui.charts.drawing.bars import Bar, draw_bars
from ui.charts.sections import burden
from ui.charts.sections.goal import standing
from ui.charts.targets import part_names
from ui.charts.words import NOTHING, number, percent, titled
from ui.i18n.text import tr
from ui.operations.results import Results


def overview(results: Results) -> list[Block]:
    arms = {part.id: tr(", ").join(part.arms) for part in results.definition.parts}
    rows = [
        {
            tr("Part"): part_names(results)[name],
            tr("Arms"): arms[name] or tr("all") * bool(results.definition.arms),
            tr("Respondents"): f"{part.posterior.observations.respondents:,}",
            tr("Answers"): f"{part.posterior.observations.answered:,}",
            tr("Of its goal"): NOTHING if _has_no_goal(part) else percent(part.posterior.progress.share),
            tr("Grade"): part.posterior.grade.level if part.scored else NOTHING,
        }
        for name, part in results.parts.items()
    ]
    aimed = not any(_has_no_goal(part) for part in results.parts.values() if not part.rated)
    return [Table.of(tr("The parts"), rows, [2, 3, 4], standing(results) * aimed).filled()]


def _has_no_goal(part: Results) -> bool:
    return part.rated or part.definition.endless


def burden_by_part(results: Results) -> list[Block]:
    rows = [
        {
            tr("Part"): part_names(results)[name],
            tr("Questions put"): f"{own.presented:,}",
            tr("Median seconds"): number(own.seconds.median if own.seconds else None, 1),
            tr("Skipped"): percent(own.skips.value if own.skips else None),
            tr("Left early"): percent(own.dropout.value if own.dropout else None),
        }
        for name, part in results.parts.items()
        if (own := part.posterior.burden).presented
    ]
    overall = burden.blocks(results)
    return overall and [*overall, Table.of(tr("Burden by part"), rows, range(1, 5)).filled()]


def ratings_summaries(results: Results) -> Iterator[Summary]:
    for rated, chart in zip(ratings_given(results.study), ratings(results), strict=True):
        question = results.whole_definition.question_by_id[rated.question]
        values = {"mean": number(rated.mean, 1), "low": question.scale[0], "high": question.scale[-1]}
        yield Summary(
            tr("The mean rating is {mean}, on a scale from {low} to {high}.", **values), chart, question=question.text
        )


def ratings(results: Results) -> list[Figure]:
    if not results.rated:
        return []
    found = []
    for rated in ratings_given(results.study):
        question, total = results.whole_definition.question_by_id[rated.question], rated.steps.total()
        ends = dict(zip((question.scale[0], question.scale[-1]), question.ends, strict=True))
        bars = [
            Bar(titled(step, ends.get(step, "")), n, f"{n:,} ({percent(n / total)})", total)
            for step in question.scale
            for n in [rated.steps[step]]
        ]
        caption = tr("How often each step was given. The mean is {mean}.", mean=number(rated.mean, 1))
        found.append(Figure(titled(tr("Ratings"), question.text), caption, partial(draw_bars, bars=bars), detail=True))
    return found

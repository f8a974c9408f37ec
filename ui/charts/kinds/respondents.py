"""The results of a study that scores its respondents."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import ceil, floor

from engine.analysis.factors import visit_order
from engine.analysis.progress import respondents_so_far
from engine.analysis.summaries.headlines import middle_half
from engine.analysis.summaries.signs import signs
from engine.models.binary.result import Target
from ui.charts import cutoff
from ui.charts.bars import Bar, towards
from ui.charts.blocks import Figure, Summary
from ui.charts.confidence import few_people
from ui.charts.intervals import FIRST_ROWS, Row, draw_caterpillar, draw_forest, first_of
from ui.charts.targets import score_axis, scores_on, titled_on, unit_meaning
from ui.charts.words import number, percent, sentences, titled
from ui.i18n.text import mark, tr
from ui.operations.results import Results

_SAY = {True: mark("{share} say yes"), False: mark("{share} say no")}


def scores(results: Results, dimension: str) -> Iterator[Figure]:
    rows = [Row(titled(s.target, s.visit or ""), [s]) for s in scores_on(results, dimension) if s.answers]
    along = tr("Respondents' visits, from the highest score down")
    line = results.definition.cutoff
    drawn = None if line is None else (tr("The line: {score}", score=f"{line:g}"), line)
    yield Figure(
        titled_on(results, tr("Scores"), dimension),
        tr("Each dot is one respondent's visit, with its 95% interval. Where lines overlap, the order is unsure."),
        partial(draw_caterpillar, parts=[rows], axis=score_axis(results, dimension), along=along, mark=drawn),
    )


def headline(results: Results, dimension: str) -> Summary:
    if placed := cutoff.summary(results, dimension):
        return placed  # sittings stop at a side, so how well scores tell people apart is beside the point
    if few := few_people(results):
        return Summary(few)
    means = [score.mean for score in scores_on(results, dimension) if score.answers]
    low, high = map(number, middle_half(means))
    spread = tr("The middle half of the scores lie between {low} and {high}.", low=low, high=high)
    sure, unit = list(_reliability(results, dimension)), unit_meaning(results, dimension)
    if found := _signs(results, dimension):
        return replace(
            found, sure=[*found.sure, *sure], also=[sentences(spread, unit)] * ("calibrated" in results.fit.units)
        )
    return Summary(spread, next(scores(results, dimension)), [*sure, unit])


def _signs(results: Results, dimension: str) -> Summary | None:
    own = {
        q.id: q.text for q in results.definition.scored_questions if (q.kind, q.dimensions) == ("yesno", (dimension,))
    }
    questions = [q.id for q in results.posterior.questions if q.answered and q.id in own]
    if len(questions) < 2:
        return None
    seen = {Target(score.target, score.visit) for score in scores_on(results, dimension) if score.answers}
    targets = [place for place, target in enumerate(results.fit.targets) if target in seen]
    found = signs(results.fit, dimension, questions, targets, FIRST_ROWS)
    _, typical, high = (round(each.mean) for each in found.quartiles)
    said = tr(
        "A typical respondent shows about {typical} of the {n} signs asked about.", typical=typical, n=len(questions)
    )
    spread = tr("One in four shows about {high} or more.", high=high) * (len(targets) >= 4 and typical < high)
    ends = {"lower": floor(found.quartiles[1].lower), "upper": ceil(found.quartiles[1].upper)}
    sure = tr("The typical number lies between {lower} and {upper}, with 95% probability.", **ends)
    rows = [
        Row(own[each.question], [each.share], [tr(_SAY[each.yes], share=percent(each.share.mean))])
        for each in found.commonest
    ]
    caption = tr(
        "A sign is the answer that raises the score. Each dot is the share of respondents who would give it, had all "
        "been asked. Its line shows what is still possible, with 95% probability."
    )
    draw = partial(draw_forest, rows=rows, axis=tr("Respondents with the sign"), header=[""], chances=True)
    title = titled_on(results, tr("The commonest signs"), dimension)
    chart = Figure(title, sentences(caption, first_of(len(rows), len(questions))), draw)
    step = tr("No number of signs is high in itself. To count people above a line, set one in the Editor.")
    each = [tr("Each person's own result is on the page Respondents.")] * results.definition.has_own_results
    return Summary(sentences(said, spread), chart, [sure], next=[*each, step])


def _reliability(results: Results, dimension: str) -> Iterator[str]:
    if (reliability := results.posterior.uncertainty.reliability.get(dimension)) is not None:
        reliability = round(reliability, 2)  # as it is printed
        said = mark("The answers hardly tell people apart (reliability {value}, where 1 is without error).")
        if reliability >= 0.8:
            said = mark("The answers tell people apart well (reliability {value}, where 1 is without error).")
        elif reliability >= 0.5:
            said = mark("The answers tell people apart only roughly (reliability {value}, where 1 is without error).")
        yield tr(said, value=number(reliability))


def own_scores(results: Results) -> dict[str, list[str]]:
    """For each person and dimension, the scores from visit to visit."""
    own: dict[str, dict[str, list[str]]] = {}
    for score in sorted(results.posterior.theta, key=lambda score: visit_order(score.visit or "")):
        if score.answers:
            own.setdefault(score.target, {}).setdefault(score.dimension, []).append(number(score.mean))
    then = tr(", then ")
    return {code: [f"{name} {then.join(means)}" for name, means in found.items()] for code, found in own.items()}


def goal_bars(results: Results) -> Iterator[Bar]:
    if wanted := results.definition.goal.respondents:
        yield towards(tr("Respondents"), respondents_so_far(results.study), wanted)

"""The results of a study that scores its respondents."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engine.adaptive.posteriors.grid import PEOPLE_FOR_A_UNIT
from engine.analysis.factors import visit_order
from engine.analysis.progress import respondents_so_far
from engine.analysis.summaries.headlines import middle_half
from ui.charts.blocks import Figure, Summary
from ui.charts.confidence import few_people
from ui.charts.drawing.bars import Bar, towards
from ui.charts.drawing.intervals import Row, draw_caterpillar
from ui.charts.kinds import cutoff, signs
from ui.charts.targets import score_axis, scores_on, titled_on, unit_meaning
from ui.charts.words import number, percent, sentences, titled
from ui.i18n.text import mark, tr
from ui.operations.results import Results


def scores(results: Results, dimension: str) -> Iterator[Figure]:
    yield from signs.each_sign(results, dimension)
    yield _all_scores(results, dimension)


def _all_scores(results: Results, dimension: str) -> Figure:
    rows = [Row(titled(s.target, s.visit or ""), [s]) for s in scores_on(results, dimension) if s.answers]
    along = tr("Respondents' visits, from the highest score down")
    line = results.definition.cutoff
    drawn = None if line is None else (tr("The line: {score}", score=f"{line:g}"), line)
    return Figure(
        titled_on(results, tr("Scores"), dimension),
        tr("Each dot is one respondent's visit, with its 95% interval. Where lines overlap, the order is unsure."),
        partial(draw_caterpillar, runs=[rows], axis=score_axis(results, dimension), along=along, mark=drawn),
    )


def headline(results: Results, dimension: str) -> Summary:
    if placed := cutoff.summary(results, dimension):
        return placed  # sittings stop at a side, so how well scores tell people apart is beside the point
    found, unit = signs.headline(results, dimension), unit_meaning(results, dimension)
    if few := few_people(results):
        return _with_a_line(results, found or Summary(few))
    means = [score.mean for score in scores_on(results, dimension) if score.answers]
    low, high = map(number, middle_half(means))
    spread = tr("The middle half of the scores lie between {low} and {high}.", low=low, high=high)
    sure = list(_reliability(results, dimension))
    if not found:
        return _with_a_line(results, Summary(spread, _all_scores(results, dimension), [*sure, unit]))
    also = [sentences(spread, unit)] * ("calibrated" in results.fit.units)
    return _with_a_line(results, replace(found, sure=[*found.sure, *sure], also=also))


def _with_a_line(results: Results, found: Summary) -> Summary:
    """The step towards placing people."""
    if results.definition.cutoff is not None:
        step = tr(
            "People are placed against the line once {n} have answered, since it is set by the others.",
            n=PEOPLE_FOR_A_UNIT,
        )
        return replace(found, next=[step])
    step = tr(
        "This is no diagnosis. To screen by a limit of your own, set a line: the score from which a person is high."
    )
    return found if results.part else replace(found, next=[step], see="editor/goal")


def _reliability(results: Results, dimension: str) -> Iterator[str]:
    if (reliability := results.posterior.uncertainty.reliability.get(dimension)) is not None:
        reliability = round(reliability, 2)  # as it is printed
        said = mark("The answers hardly tell people apart.")
        if reliability >= 0.8:
            said = mark("The answers tell people apart well.")
        elif reliability >= 0.5:
            said = mark("The answers tell people apart only roughly.")
        share = tr("They capture about {share} of how people differ (their reliability).", share=percent(reliability))
        yield sentences(tr(said), share)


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

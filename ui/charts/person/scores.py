"""One person's scores about themselves: against the line, if there is one, and since their last visit."""

from collections.abc import Iterator
from functools import partial

from engine.adaptive.person.scores import OwnScores, VisitScore, scores_by_visit
from engine.adaptive.posteriors.grid import PEOPLE_FOR_A_UNIT, ItemBank
from engine.analysis.scores.cutoff import side_of
from engine.analysis.summaries.signs import sign_questions, signs_given
from engine.study.goal import Goal
from ui.charts.blocks import Figure, Text
from ui.charts.drawing.canvas import padded
from ui.charts.drawing.intervals import Row, draw_forest
from ui.charts.targets import UNNAMED, signs_of
from ui.charts.words import SCREENS, chance, interval, number, titled, unit_name, visit_name
from ui.i18n.text import mark, tr
from ui.operations.one_person import OwnPart

MOST_VISITS = 8  # drawn, over all the dimensions
_STANDARD = mark("Score (0 is the average; about two people in three lie within 1 of it)")
_SIDES = {
    "above": mark("Above the line. The chance of that is {above}."),
    "below": mark("Below the line. The chance of that is {below}."),
    "cannot_tell": mark("Cannot tell which side of the line. The chance of being above it is {above}."),
}
_CHANGES = {
    "higher": mark("Clearly higher than at the last visit: the change is probably between {low} and {high}."),
    "lower": mark("Clearly lower than at the last visit: the change is probably between {low} and {high}."),
    "equivalent": mark("No change that matters since the last visit: it is probably between {low} and {high}."),
    "uncertain": mark("Cannot tell whether it has changed since the last visit: anything from {low} to {high} fits."),
}


def blocks(person: OwnPart) -> Iterator[Text | Figure]:
    definition, found = person.definition, scores_by_visit(person.live, person.visits)
    shown = dict(_signs(person))
    if not found:
        yield from (Text(said, "lead") for said in shown.values())
        said = tr(
            "There is no score yet. These questions are not calibrated, so a score only compares one person with the "
            "others, and that takes {n} people.",
            n=PEOPLE_FOR_A_UNIT,
        )
        yield Text(said, "body" if shown else "lead")
        return
    for own in found:
        name, now = "" if definition.dimensions == (UNNAMED,) else own.dimension, own.visits[-1]
        lead, *rest = _sentences(own, definition.goal)
        if now.visit != person.visits[-1].name:
            name = titled(name, visit_name(now.visit))
        elif own.dimension in shown and definition.cutoff is None:  # a sitting that stops at a side asks too few
            name, lead, rest = "", shown[own.dimension], [lead if own.calibrated else _against_the_others(now), *rest]
        yield Text(tr("{name}: {finding}", name=name, finding=lead) if name else lead, "lead")
        yield from map(Text, rest)
        yield _figure(own, definition.cutoff, max(MOST_VISITS // len(found), 2))
    yield Text(tr("A dot is the estimate, and its bar the 95% interval: where it probably lies."), "muted")
    if definition.cutoff is not None:
        yield Text(tr(SCREENS), "notice")


def _against_the_others(now: VisitScore) -> str:
    if now.lower < 0 < now.upper:
        return tr("By all their answers, they are not clearly above or below the average person in this study.")
    if now.mean > 0:
        return tr("By all their answers, they are clearly above the average person in this study.")
    return tr("By all their answers, they are clearly below the average person in this study.")


def _signs(person: OwnPart) -> Iterator[tuple[str, str]]:
    """By dimension."""
    definition, bank = person.definition, person.live.posterior
    assert isinstance(bank, ItemBank)
    for d, dimension in enumerate(definition.dimensions):
        ways = {q.id: bool(slope > 0) for q, slope in zip(definition.scored_questions, bank.slopes[:, d], strict=True)}
        given = signs_given(person.visits[-1].answers, {q: ways[q] for q in sign_questions(definition, dimension)})
        if len(given) > 1:
            said = mark("They show {k} of the {signs} that they answered about.")
            yield dimension, tr(said, k=sum(given.values()), signs=signs_of(len(given), dimension))


def _sentences(own: OwnScores, goal: Goal) -> Iterator[str]:
    now = own.visits[-1]
    if now.above is not None:
        side = side_of(now.above, goal.confidence)
        yield tr(_SIDES[side], above=chance(now.above), below=chance(1 - now.above))
    ends = {"low": number(now.lower), "high": number(now.upper)}
    yield tr("The score is about {score}, and probably between {low} and {high}.", score=number(now.mean), **ends)
    if own.change:
        yield tr(_CHANGES[own.verdict], low=_signed(own.change.lower), high=_signed(own.change.upper))


def _signed(change: float) -> str:
    return "+" * (round(change, 2) > 0) + number(change)


def _figure(own: OwnScores, line: float | None, most: int) -> Figure:
    def row(score: VisitScore) -> Row:
        return Row(titled(visit_name(score.visit), score.date), [score], [interval(score)])

    shown, against = own.visits[-most:], None if own.calibrated else (tr("Average"), 0.0)
    if line is not None:
        against = (tr("The line: {score}", score=f"{line:g}"), line)
    reference = against[1] if against else shown[-1].mean
    reach = 2 * max(score.sd for score in shown)  # so that both sides of the line can be seen
    limits = padded(
        min(reference - reach, *(s.lower for s in shown)), max(reference + reach, *(s.upper for s in shown))
    )
    draw = partial(
        draw_forest,
        rows=[row(score) for score in shown],
        axis=tr("Score ({unit})", unit=unit_name("calibrated")) if own.calibrated else tr(_STANDARD),
        header=[tr("Score [95% interval]")],
        limits=limits,
        mark=against,
    )
    return Figure("", " ".join(f"{titled(each.name, *each.columns)}." for each in map(row, shown)), draw)

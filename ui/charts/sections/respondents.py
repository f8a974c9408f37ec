"""The respondents as a whole. Codes appear only on hovering, so a saved chart or a report names nobody."""

from functools import partial

from engine.analysis.answering.respondents import RespondentFindings
from engine.analysis.estimates import Estimate
from ui.charts.blocks import Block, Figure, Text
from ui.charts.drawing.canvas import Canvas
from ui.charts.words import count, in_words, percent
from ui.i18n.text import tr
from ui.operations.results import Results

MOSTLY = 0.5


def blocks(results: Results) -> list[Block]:
    people = [person for person in results.posterior.respondents if person.inattention is not None]
    if not people:
        return []
    caption = tr(
        "Each dot is a respondent. Inattention is the share of their answers that probably ignored the question; "
        "the model already gives those answers less weight. A consistent view of one's own is not inattention."
    )
    careless = sum((person.inattention or 0) > MOSTLY for person in people)
    said = tr(
        "Probably ignored most of the questions: {n} of {people}.", people=count(len(people), "respondent"), n=careless
    )
    if side := results.posterior.disagreement.side:
        said += " " + _pull(side)
    return [Text(said), Figure(tr("Attention"), caption, partial(_draw, people))]


def _pull(side: Estimate) -> str:
    if side.lower > 0:
        return tr("People lean to the left, by {pull} log-odds.", pull=in_words(side.mean, side.lower, side.upper))
    if side.upper < 0:
        return tr("People lean to the right, by {pull} log-odds.", pull=in_words(-side.mean, -side.upper, -side.lower))
    return tr("No lean to either side is clear.")


def _draw(people: list[RespondentFindings], canvas: Canvas) -> None:
    timed, colours = all(person.median_seconds is not None for person in people), canvas.colours
    places = {p.id: place for place, p in enumerate(sorted(people, key=lambda p: p.inattention or 0), 1)}

    def x_of(person: RespondentFindings) -> float:
        return (person.median_seconds or 0) if timed else places[person.id]

    series = [
        (tr("No view of their own was found"), colours.main, "o", [p for p in people if (p.own_view or 0) <= MOSTLY]),
        (tr("Has a view of their own"), colours.second, "s", [p for p in people if (p.own_view or 0) > MOSTLY]),
    ]
    if series[1][3]:
        canvas.legend([entry[:3] for entry in series], 8)
    view = canvas.plot_below(190, (0, 1.06 * max(map(x_of, people)) or 1), (-0.05, 1.05))
    canvas.axis(view, "left", tr("Inattention"), ticks=[0, 0.25, 0.5, 0.75, 1], label=percent)
    title = tr("Median seconds") if timed else tr("Respondents, from the most attentive")
    canvas.axis(view, "bottom", title, whole=not timed, grid=False)
    for _, colour, symbol, some in series:
        x, y = [x_of(person) for person in some], [person.inattention or 0 for person in some]
        canvas.scatter(view, x, y, colour, symbol=symbol, size=8 if len(people) < 60 else 5, names=[p.id for p in some])

"""How far the study is from its goal, and which scores hold it back."""

from functools import partial

from engine.analysis.checks.withholding import best_is_withheld
from engine.analysis.progress import quotas, serves_labels, unjudged
from ui.charts.blocks import Block, Figure, Text
from ui.charts.confidence import confidence_of
from ui.charts.drawing.bars import Bar, draw_bars, towards
from ui.charts.drawing.canvas import Canvas, padded
from ui.charts.kinds.display import display_of
from ui.charts.targets import answered_dimensions, score_axis, scores_on, titled_on
from ui.charts.words import count, number, sentences
from ui.i18n.goals import BROAD
from ui.i18n.progress import progress_text
from ui.i18n.text import mark, tr
from ui.operations.results import Results


def _failed(results: Results) -> bool:
    return any(
        own.withheld.no_scale or best_is_withheld(own.definition, own.posterior.best or {}) for own in results.fitted
    )


def standing(results: Results) -> str:
    progress = results.posterior.progress
    if _failed(results):
        return tr("More answers alone will not mend a failed check. The warning says what to change.")
    if results.definition.endless and not results.parts:
        return tr("Ask as many people as you like: no number was set as a goal.")
    if progress.done:
        return tr("This part has reached its goal.") if results.part else progress_text(progress)
    needed, aim = progress.respondents_needed, _aim(results)
    if needed is None:
        return sentences(tr("Collect more answers, {aim}.", aim=aim), progress_text(progress))
    said = mark("Collect answers from about {n:,} more respondents, {aim}.")
    return tr(said if needed > 1 else mark("Collect answers from one more respondent, {aim}."), n=needed, aim=aim)


def _aim(results: Results) -> str:
    definition, goal = results.definition, results.definition.goal
    sure = confidence_of(results)
    if results.parts or definition.kind.stops_each_sitting:
        return tr("to reach the goal")
    if serves_labels(definition):
        return tr("to make every label {sure} sure", sure=sure)
    if goal.kind == "best":
        return tr("to be {sure} sure of the best", sure=sure)
    if definition.kind.composes_options:
        return tr("to pin down how much each feature matters")
    return tr("to measure each one precisely") if goal.precision < BROAD else tr("to learn the broad order")


def blocks(results: Results) -> list[Block]:
    if not results.scored:
        return []
    found: list[Block] = [Text(standing(results))]
    if bars := _bars(results):
        caption = tr("Each bar is full when that part of the goal is met.")
        found.append(Figure(tr("Progress to the goal"), caption, partial(draw_bars, bars=bars)))
    caption = tr("Each dot is one score. The lower it lies, the better that score is known.")
    by_scores = not (results.definition.asks_for_labels or results.definition.kind.composes_options)
    for dimension in answered_dimensions(results) if by_scores else ():
        title = titled_on(results, tr("Precision"), dimension)
        found.append(Figure(title, caption, partial(_draw_precision, results, dimension)))
    savings = results.posterior.savings
    if savings and savings.asked and not results.definition.kind.scores_tastes:  # they are for the mean scores
        rival = (
            mark("For the same accuracy a majority vote would need an estimated {fixed}; this study took {asked}.")
            if results.posterior.labels
            else mark("For the same precision a fixed design would need an estimated {fixed}; this study took {asked}.")
        )
        words = tr(rival, fixed=count(savings.fixed_design, "answer"), asked=f"{savings.asked:,}")
        found.append(Text(words, "muted"))
    return found


def _bars(results: Results) -> list[Bar]:
    bars = list(display_of(results.definition).goal_bars(results))
    if lacking := unjudged(results.study):
        in_use = sum(stimulus.showable for stimulus in results.definition.scored_stimuli)
        name = tr("Levels compared") if results.definition.kind.composes_options else tr("Stimuli judged")
        bars.append(towards(name, in_use - len(lacking), in_use))
    return bars + [towards(group.label, have, wanted) for group, have, wanted in quotas(results.study)[:20]]


def _draw_precision(results: Results, dimension: str, canvas: Canvas) -> None:
    scores, goal, colours = scores_on(results, dimension), results.definition.goal, canvas.colours
    aimed = results.definition.kind.stops_each_sitting or goal.kind != "best"
    aimed &= dimension not in results.definition.retired_dimensions and results.definition.cutoff is None
    aimed &= not results.definition.kind.scores_tastes  # its precision is each person's
    widest = max(max(s.sd for s in scores), goal.precision * aimed)
    view = canvas.plot_below(190, padded(scores[-1].mean, scores[0].mean), (0, 1.15 * widest), canvas.width() - 100)
    canvas.axis(view, "left", tr("Posterior SD"))
    canvas.axis(view, "bottom", score_axis(results, dimension), grid=False)
    if aimed:
        end = canvas.reference_line(view, goal.precision, colours.second, vertical=False, dashed=True)
        canvas.note(tr("Goal"), end.x() + 6, end.y(), colour=colours.second, bold=True)
    name = partial(display_of(results.definition).target_name, results)
    names = [f"{name(score.target)}\nSD {number(score.sd)}\n{count(score.answers or 0, 'answer')}" for score in scores]
    x, y = [score.mean for score in scores], [score.sd for score in scores]
    canvas.scatter(view, x, y, colours.main, names=names)

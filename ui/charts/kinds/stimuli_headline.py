"""What a study that scores stimuli found on one dimension: in a sentence, and how sure that is."""

from collections.abc import Iterator

from engine.analysis.comparisons.best import Best
from engine.analysis.progress import enough_people
from engine.analysis.scores.theta import Score
from engine.analysis.summaries.pairs import ABOVE, DIVIDED, EQUIVALENT, WITHHELD, VerdictMatrix
from ui.charts.blocks import Summary
from ui.charts.confidence import clearly, few_people, how_sure_of_best
from ui.charts.kinds.ranking import answers_so_far, fair_scores, ranking
from ui.charts.targets import components_on, listed, verdicts_on
from ui.charts.win_rates import Plotted, is_reversed
from ui.charts.words import count, number, percent, sentences
from ui.i18n.text import mark, tr
from ui.operations.results import Results

UNLINKED = mark("It is too early for one order: some have not been compared with the rest.")


def headline(results: Results, dimension: str) -> Summary:
    components, stimuli = components_on(results, dimension), results.definition.stimulus_by_id
    compared = [[score for score in each.scores if stimuli[score.target].passes] for each in components]
    if max(map(len, compared), default=0) < 2:
        return Summary(tr("No two stimuli can be compared yet."))
    matrices = [verdicts_on(results, dimension, each) for each in components] if results.above else []
    best = (results.posterior.best or {}).get(dimension)
    seen = {score.target for scores in compared for score in scores}
    left_out = [s.id for s in results.definition.scored_stimuli if s.id not in seen and not s.retired]
    unlinked = len({stimuli[each.scores[0].target].set for each in components}) < len(components)
    unasked = [name for name in left_out if stimuli[name].passes]
    unseparated = results.scored and matrices and not any(matrix.count(ABOVE) for matrix in matrices)
    if unseparated and (unasked or unlinked or few_people(results)):
        answer = tr(UNLINKED) if unasked or unlinked else tr("It is too early for an order: none is clearly ahead yet.")
        sure = [tr("Not asked about yet: {names}.", names=listed(results, unasked, 8))] * bool(unasked)
        return Summary(answer, answers_so_far(results, dimension), sure)
    steps = list[str]()
    if best and best.probability is not None and not best.divided:
        answer, sure = _best(results, compared, best), [how_sure_of_best(results, dimension, best)]
    elif unlinked:
        answer, sure = tr(UNLINKED), []
    else:
        answer = _order(results, compared[0], matrices) if len(components) == 1 else _sets(len(components), matrices)
        sure = list(_separation(results, matrices))
        if _mostly_clear(matrices) and not left_out and _only_precision_lacks(results):
            steps.append(tr("Or stop now, if the order is already clear enough for you."))
    sure += _cautions(results, matrices)
    if left_out:
        sure.append(tr("Not compared: {names}.", names=listed(results, left_out)))
    return Summary(answer, ranking(results, dimension), [sentences(*sure)], next=steps)


def _best(results: Results, compared: list[list[Score]], best: Best) -> str:
    said = mark("The best so far: {names}.")
    if best.reached:
        said = mark("The best: {names}.")
    elif (best.probability or 0) < 0.5:
        said = mark("It is too early to name the best. Ahead for now: {names}.")
    if len(compared) > 1 or best.targets != [compared[0][0].target]:
        return tr(said, names=listed(results, best.targets, 5))
    name, but = _leader(results, compared[0])
    return sentences(tr(said, names=name), but)


def _sets(sets: int, matrices: list[VerdictMatrix]) -> str:
    if not matrices:
        return tr("The stimuli fall into {n} sets, each on a scale of its own.", n=sets)
    clear = sum(len(matrix.names) > 1 and not _rivals(matrix) for matrix in matrices)
    return tr("Sets with a clear winner: {clear} of {n}. Each set is on a scale of its own.", clear=clear, n=sets)


def _rivals(matrix: VerdictMatrix) -> list[str]:
    """Those that the highest score is not clearly above."""
    return [name for name, cell in zip(matrix.names[1:], matrix.cells[0, 1:], strict=True) if cell != ABOVE]


def _order(results: Results, scores: list[Score], matrices: list[VerdictMatrix]) -> str:
    matrix = next(iter(matrices), None)
    if matrix is None:
        said = mark("{name} has the highest estimate, and its possible ranks are in the chart.")
    elif ABOVE not in matrix.cells:
        if DIVIDED in matrix.cells:
            return tr("People are divided, and none is clearly ahead for all of them.")
        alike = matrix.count(EQUIVALENT) == matrix.pairs
        return tr("They are all about equal.") if alike else tr("The answers so far put none clearly ahead of another.")
    elif DIVIDED in matrix.cells[0]:
        said = mark("{name} is highest on average, but people are divided about it.")
    elif _rivals(matrix):
        said = mark("{name} leads, but is not clearly ahead of {names}.")
    else:
        said = mark("{name} comes first, clearly ahead of the rest.")
    name, but = _leader(results, scores)
    return sentences(tr(said, name=name, names=listed(results, _rivals(matrix) if matrix else ())), but)


def _leader(results: Results, scores: list[Score]) -> tuple[str, str]:
    """The highest score's name with its grade or win rate, and a sentence if another has a higher win rate."""
    first, plotted = scores[0], Plotted.on(results, scores[0].dimension)
    name = listed(results, [first.target])
    if fair := fair_scores(results, first.dimension):
        return tr("{name} (adjusted grade {grade})", name=name, grade=number(fair[first.target].mean, 1)), ""
    if not plotted.chances:
        return name, ""
    top, passed_over = max(scores, key=lambda score: plotted.value(score).mean), is_reversed(results, first.dimension)
    said = mark("passed over {rate} of the time") if passed_over else mark("chosen {rate} of the time")
    chosen = tr(said, rate=percent(plotted.value(top).mean))
    if top is first:
        return tr("{name} ({share})", name=name, share=chosen), ""
    return name, tr("{name} wins most often: it is {chosen}.", name=listed(results, [top.target]), chosen=chosen)


def _mostly_clear(matrices: list[VerdictMatrix]) -> bool:
    return 2 * sum(matrix.count(ABOVE) for matrix in matrices) > sum(matrix.pairs for matrix in matrices)


def _only_precision_lacks(results: Results) -> bool:
    posterior, alone = results.posterior, not results.part and len(results.fit.dimensions) == 1
    going = results.definition.goal.kind == "scores" and not (posterior.progress.done or posterior.warnings)
    return alone and going and enough_people(results.study)


def _separation(results: Results, matrices: list[VerdictMatrix]) -> Iterator[str]:
    if matrices:
        pairs, better = sum(m.pairs for m in matrices), sum(m.count(ABOVE) for m in matrices)
        said = mark("Much of the order is unsure: the answers clearly separate {n:,} of {pairs}.")
        if better == pairs:
            said = mark("The order is clear: the answers clearly separate {n:,} of {pairs}.")
        elif _mostly_clear(matrices):
            said = mark("Most of the order is clear: the answers clearly separate {n:,} of {pairs}.")
        yield from (tr(said, n=better, pairs=count(pairs, "pair")), clearly(results))


def _cautions(results: Results, matrices: list[VerdictMatrix]) -> Iterator[str]:
    if outvoted := [pair for matrix in matrices for pair in matrix.outvoted]:
        a, b = (listed(results, [name]) for name in outvoted[0])
        yield tr(
            "{a} scores above {b} only because its backers feel more strongly: most people put {b} first.", a=a, b=b
        )
    if len(outvoted) > 1:
        yield tr("Such a majority against the score is found in {pairs}.", pairs=count(len(outvoted), "pair"))
    for verdict, said in (
        (EQUIVALENT, mark("Too close to matter: {pairs}.")),
        (WITHHELD, mark("Withheld by a model check: {pairs}.")),
        (DIVIDED, mark("People take opposite sides on {pairs}.")),
    ):
        if n := sum(matrix.count(verdict) for matrix in matrices):
            yield tr(said, pairs=count(n, "pair"))

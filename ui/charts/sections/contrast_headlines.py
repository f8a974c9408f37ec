"""The clearest difference by each condition, group or context, in a sentence."""

from collections.abc import Iterator

from engine.analysis.comparisons.contrasts import OVERALL, Difference
from engine.analysis.summaries.headlines import clearest
from ui.charts.blocks import Summary
from ui.charts.confidence import clearly
from ui.charts.drawing.intervals import FIRST_ROWS
from ui.charts.kinds.display import display_of
from ui.charts.sections.contrasts import means_charts
from ui.charts.targets import answered_dimensions, dimension_name, unit_meaning
from ui.charts.words import about, factor_name, in_words, percent, quoted, sentences
from ui.i18n.text import mark, tr
from ui.operations.results import Results


def headlines(results: Results) -> dict[str, str]:
    """By factor, the clearest first."""
    differences = [d for d in clearest(results.posterior.contrasts.differences) if d.probability is not None]
    if results.posterior.changes:  # told already, and a group's mean over the visits would hide how it changed
        told = {"visit", *results.fit.means_by_visit}
        differences = [d for d in differences if d.factor not in told]
    factors = dict.fromkeys(difference.factor for difference in differences)
    return {factor: _told(results, [d for d in differences if d.factor == factor]) for factor in factors}


def of_conditions(results: Results, dimension: str) -> Summary | None:
    """Where stimuli are in many sets, the study is about what made them."""
    contrasts, sets = results.posterior.contrasts, {stimulus.set for stimulus in results.definition.stimuli}
    own = [d for d in clearest(contrasts.differences) if (d.factor, d.dimension) == ("condition", dimension)]
    means = [mean for mean in contrasts.means if (mean.factor, mean.dimension) == ("condition", dimension)]
    if len(sets) < 2 or results.posterior.best or not own or len(means) > FIRST_ROWS:
        return None
    sure = [clearly(results), unit_meaning(results, dimension)]
    return Summary(_told(results, own), next(means_charts(results, means)), sure, see="contrasts")


def _told(results: Results, differences: list[Difference]) -> str:
    """Of one factor's, from the clearest."""
    factor = differences[0].factor
    if not (first := next((d for d in differences if d.verdict == "higher"), None)):
        divided = any(d.verdict == "divided" for d in differences)
        said = mark("By {factor}, people are divided.") if divided else mark("No difference by {factor} is clear.")
        leader = factor == "condition" and not divided and _leading_condition(results, differences[0].dimension)
        return leader or tr(said, factor=factor_name(factor))
    name = quoted(display_of(results.definition).target_name(results, first.target)) if first.target else ""
    values = {"factor": factor_name(factor), "a": quoted(first.a), "b": quoted(first.b), "name": name}
    if first.target is None:
        values["dimension"] = quoted(dimension_name(results, first.dimension))
        said = tr("By {factor}, the clearest difference is that {a} is higher than {b} on {dimension}.", **values)
        return sentences(said, tr("The gap is {gap}.", gap=in_words(first.mean, first.lower, first.upper)))
    if first.b == OVERALL:
        return tr("By {factor}, the clearest difference is that {name} does better than usual in {a}.", **values)
    if first.a == OVERALL:
        return tr("By {factor}, the clearest difference is that {name} does worse than usual in {b}.", **values)
    said = tr("By {factor}, the clearest difference is that {name} scores higher in {a} than in {b}.", **values)
    return sentences(said, *_win_rates(results, first))


def _leading_condition(results: Results, dimension: str) -> str:
    """One may be plainly ahead on the stimuli that were shown, though they are too few to speak for new ones."""
    means = (m for m in results.posterior.contrasts.means if (m.factor, m.dimension) == ("condition", dimension))
    rates = {mean.label: mean.win_rate for mean in means if mean.win_rate}
    best = max(rates, key=lambda label: rates[label].mean, default="")
    if len(rates) < 2 or any(rate.upper >= rates[best].lower for label, rate in rates.items() if label != best):
        return ""
    said = tr(
        "By condition, {name} has the highest win rate on these stimuli: {rate}. "
        "It takes more stimuli to tell whether that holds for new ones.",
        name=quoted(best),
        rate=percent(rates[best].mean),
    )
    return about(dimension_name(results, dimension) * (len(answered_dimensions(results)) > 1), said)


def _win_rates(results: Results, found: Difference) -> Iterator[str]:
    key = (found.factor, found.dimension, found.target)
    means = (mean for mean in results.posterior.contrasts.means if (mean.factor, mean.dimension, mean.target) == key)
    rates = {mean.label: percent(mean.win_rate.mean) for mean in means if mean.win_rate}
    if {found.a, found.b} <= rates.keys() and not results.definition.kind.composes_options:
        yield tr("Its win rates there are {a} and {b}.", a=rates[found.a], b=rates[found.b])

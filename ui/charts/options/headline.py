"""What a study of options found on one dimension, in a few sentences."""

from collections.abc import Iterator

from engine.analysis.best import Best
from engine.study.attributes import Attribute, currency_in
from ui.charts.options.names import attribute_name, level_name, target_name
from ui.charts.options.trade_offs import amounts, trade_offs_on
from ui.charts.options.worths import importances, verdicts_on
from ui.charts.targets import dimension_name
from ui.charts.words import percent, quoted, rounded_down, series
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MOST_NAMED = 3


def headline(results: Results, dimension: str) -> Iterator[str]:
    definition, name = results.definition, quoted(dimension_name(results, dimension))
    verdicts = verdicts_on(results, dimension).values()
    better = {(each.a, each.b) for each in verdicts if each.verdict == "better"}
    divided = {definition.stimulus_by_id[each.a].set for each in verdicts if each.verdict == "divided"}
    if not (better or divided):
        yield tr("On {dimension}, the answers put no level clearly above another.", dimension=name)
    elif len(definition.attributes) > 1:
        yield _importance(results, dimension, name)
    ordered = [definition.attribute_by_id[each.attribute] for each in importances(results, dimension)]
    if (best := (results.posterior.best or {}).get(dimension)) and best.probability is not None and not best.divided:
        yield _best(results, best, best.probability)
    else:
        yield from _preferred(results, ordered, better)
    if split := [quoted(attribute_name(each)) for each in ordered if each.id in divided]:
        yield tr("People take opposite sides on {pairs}.", pairs=series(split))
    yield from _trade_off(results, dimension, better)


def _importance(results: Results, dimension: str, name: str) -> str:
    found, attributes = importances(results, dimension), results.definition.attribute_by_id
    named = [
        tr("{name} ({share})", name=quoted(attribute_name(attributes[each.attribute])), share=percent(each.mean))
        for each in found[:MOST_NAMED]
    ]
    if all(found[0].lower > other.upper for other in found[1:]):
        said = tr(
            "{first} matters most to people's choices, followed by {others}.", first=named[0], others=series(named[1:])
        )
    else:
        said = tr("People's choices turn most on {names}, in an order that is not yet sure.", names=series(named))
    return tr("{name}: {finding}", name=name, finding=said) if len(results.fit.dimensions) > 1 else said


def _preferred(results: Results, ordered: list[Attribute], better: set[tuple[str, str]]) -> Iterator[str]:
    """Of a number only the direction, since its ends are merely where the study stopped."""
    tops = [(each, top) for each in ordered for top in _above_the_rest(each, better)]
    if levels := [quoted(target_name(results, top)) for each, top in tops if not each.numeric]:
        yield tr("Clearly the best levels: {levels}.", levels=series(levels, most=MOST_NAMED + 1))
    for end, said in enumerate((mark("Worth falls with a rise in {names}."), mark("Worth rises with {names}."))):
        if found := [a for a, top in tops if a.numeric and top == a.level_id(a.scored_levels[end])]:
            yield tr(said, names=series([quoted(attribute_name(each)) for each in found]))


def _above_the_rest(attribute: Attribute, better: set[tuple[str, str]]) -> list[str]:
    levels = [attribute.level_id(level) for level in attribute.scored_levels]
    return [level for level in levels if all((level, other) in better for other in levels if other != level)]


def _best(results: Results, best: Best, chance: float) -> str:
    goal, levels = results.definition.goal, series([quoted(target_name(results, t)) for t in best.targets], most=12)
    said = mark("The best levels are {levels}: with probability {chance}, no other is better by over {margin}.")
    if not best.reached:
        chance = rounded_down(chance)
        said = mark(
            "The best levels so far: {levels}. That no other is better by over {margin} has probability {chance}, "
            "short of the {goal} wanted."
        )
    return tr(
        said, levels=levels, chance=percent(chance), margin=f"{goal.margin:g}", goal=f"{100 * goal.confidence:g}%"
    )


def _trade_off(results: Results, dimension: str, better: set[tuple[str, str]]) -> Iterator[str]:
    """The largest between a level and its base that clearly differ, in money if there is any."""
    attributes = results.definition.attribute_by_id
    for per in sorted(attributes.values(), key=lambda each: not currency_in(each.unit)[0]):
        for each in sorted(trade_offs_on(results, dimension, per), key=lambda each: -abs(each.median or 0)):
            own, sign = attributes[each.attribute], 1 if (each.median or 0) > 0 else -1
            high, low = (each.level or "", own.scored_levels[0])[::sign]
            if (each.lower or 0) * (each.upper or 0) > 0 and (own.level_id(high), own.level_id(low)) in better:
                median, *ends = amounts(per, each, sign)
                lower, upper = ends[::sign]
                yield tr(
                    "{level} in place of {base} makes up for a rise of {amount} in {name}.",
                    level=quoted(target_name(results, own.level_id(high))),
                    base=quoted(level_name(own, low)),
                    amount=tr("{mean} (95% interval {lower} to {upper})", mean=median, lower=lower, upper=upper),
                    name=quoted(attribute_name(per)),
                )
                return

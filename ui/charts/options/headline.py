"""What a study of options found on one dimension, in a few sentences."""

from collections.abc import Iterator

from engine.study.attributes import Attribute, currency_in
from ui.charts.blocks import Summary
from ui.charts.confidence import clearly, how_sure_of_best
from ui.charts.options.names import attribute_name, level_name, target_name
from ui.charts.options.trade_offs import amounts, trade_offs_on
from ui.charts.options.worths import are_compared, has_importance, importances, level_verdicts, scores
from ui.charts.targets import scores_on, unit_meaning
from ui.charts.words import quoted, sentences, series
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MOST_NAMED = 3


def headline(results: Results, dimension: str) -> Summary:
    definition, verdicts = results.definition, level_verdicts(results, dimension).values()
    better = {(each.a, each.b) for each in verdicts if each.verdict == "better"}
    divided = {definition.stimulus_by_id[each.a].set for each in verdicts if each.verdict == "divided"}
    ordered = [definition.attribute_by_id[each.attribute] for each in importances(results, dimension)]
    found, sure = list[str](), list[str]()
    if (best := (results.posterior.best or {}).get(dimension)) and best.probability is not None and not best.divided:
        said = (
            mark("The best of each feature: {levels}.")
            if best.reached
            else mark("The best of each feature so far: {levels}.")
        )
        found.append(tr(said, levels=series([quoted(target_name(results, t)) for t in best.targets], most=12)))
        sure.append(how_sure_of_best(results, dimension, best))
    if (better or divided) and has_importance(results, dimension):
        answer, lead = _importance(results, dimension)
        found, sure = [*found, answer], [*sure, lead]
    if not (better or divided):
        found.append(tr("The answers so far show no clear preference on any feature."))
    levels = (
        []
        if best and best.probability is not None and not best.divided
        else [*_preferred(results, ordered, better), *_ahead(results, dimension, ordered, better, divided)]
    )
    if split := [quoted(attribute_name(each)) for each in ordered if each.id in divided]:
        levels.append(tr("People take opposite sides on {pairs}.", pairs=series(split)))
    found += [sentences(*levels)] * bool(levels)
    answer, *also = found or [tr("People have some clear preferences, but no clear favourite.")]
    sure += [unit_meaning(results, dimension)] * (not has_importance(results, dimension))  # its chart is of worths
    also += _trade_off(results, dimension, better)
    return Summary(
        answer, next(scores(results, dimension)), [sentences(*sure) or clearly(results)], also, see="simulator"
    )


def _importance(results: Results, dimension: str) -> tuple[str, str]:
    """What matters most, and how sure that is."""
    found, attributes = importances(results, dimension), results.definition.attribute_by_id
    named = [quoted(attribute_name(attributes[each.attribute])) for each in found[:MOST_NAMED]]
    if all(found[0].lower > other.upper for other in found[1:]):
        said = mark("{first} matters most to people's choices, followed by {others}.")
        sure = tr("The first is well ahead: its line in the chart overlaps no other.")
        return tr(said, first=named[0], others=series(named[1:])), sure
    sure = tr("Which matters most is not yet sure: the first one's line in the chart overlaps another.")
    return tr("People's choices turn most on {names}.", names=series(named)), sure


def _preferred(results: Results, ordered: list[Attribute], better: set[tuple[str, str]]) -> Iterator[str]:
    """Of a number only the direction, since its ends are merely where the study stopped."""
    tops = [(each, top) for each in ordered for top in _above_the_rest(each, better)]
    if levels := [quoted(target_name(results, top)) for each, top in tops if not each.numeric]:
        yield tr("People clearly prefer {levels}.", levels=series(levels, most=MOST_NAMED + 1))
    for end, said in enumerate((mark("Less is better for {names}."), mark("More is better for {names}."))):
        if found := [a for a, top in tops if a.numeric and top == a.level_id(a.scored_levels[end])]:
            yield tr(said, names=series([quoted(attribute_name(each)) for each in found]))


def _ahead(
    results: Results, dimension: str, ordered: list[Attribute], better: set[tuple[str, str]], divided: set[str]
) -> Iterator[str]:
    """The highest level of each attribute that matters most, where it is not clearly the best."""
    unclear = [a.id for a in ordered[:MOST_NAMED] if not (a.numeric or a.id in divided or _above_the_rest(a, better))]
    tops = {results.definition.stimulus_by_id[s.target].set: s.target for s in scores_on(results, dimension)[::-1]}
    rivals = {a.id: set(map(a.level_id, a.scored_levels)) for a in ordered}
    unclear = [a for a in unclear if are_compared(results, dimension, rivals[a])]
    if better and unclear:
        yield tr(
            "People may prefer {levels}, but that is not yet clear.",
            levels=series([quoted(target_name(results, tops[a])) for a in unclear]),
        )


def _above_the_rest(attribute: Attribute, better: set[tuple[str, str]]) -> list[str]:
    levels = [attribute.level_id(level) for level in attribute.scored_levels]
    return [level for level in levels if all((level, other) in better for other in levels if other != level)]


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
                    "To get {level} in place of {base}, people would typically let {name} rise by {amount}.",
                    level=quoted(target_name(results, own.level_id(high))),
                    base=quoted(level_name(own, low)),
                    amount=tr("{mean} (95% interval {lower} to {upper})", mean=median, lower=lower, upper=upper),
                    name=quoted(attribute_name(per)),
                )
                return

"""What each change of an option is worth in a number, such as its price."""

from engine.analysis.checks.withholding import WITHHELD
from engine.analysis.scores.worths import UNCOMPARED, TradeOff
from engine.study.attributes import Attribute
from ui.charts.blocks import Block, Table, Text
from ui.charts.options.names import amount, attribute_name, level_name, one_more, places_for
from ui.charts.targets import answered_dimensions, dimension_name, notice, titled_on
from ui.charts.words import quoted
from ui.i18n.text import mark, tr
from ui.operations.results import Results

_UNTOLD = WITHHELD.reason, UNCOMPARED["median"].reason


def trade_offs_on(results: Results, dimension: str, per: Attribute) -> list[TradeOff]:
    """Without those that are withheld, or rest on levels that no answers compare."""
    found = results.posterior.options.trade_offs if results.posterior.options else []
    own = (each for each in found if (each.dimension, each.per) == (dimension, per.id))
    return [each for each in own if (each.reasons or {}).get("median") not in _UNTOLD]


def amounts(per: Attribute, found: TradeOff, sign: int = 1) -> list[str]:
    """The median and the ends of its interval, each times `sign`; none where that has no bounds."""
    ends = [end for end in (found.median, found.lower, found.upper) if end is not None]
    return [amount(per, sign * end, places_for(ends[0] or 1, (ends[2] - ends[1]) / 2)) for end in ends]


def blocks(results: Results) -> list[Block]:
    found = [
        _of_number(results, dimension, per, trade_offs)
        for dimension in answered_dimensions(results)
        if dimension not in results.withheld.no_scale
        for per in results.definition.attributes
        if (trade_offs := trade_offs_on(results, dimension, per))
    ]
    meaning = tr(
        "How far a number could rise before it cancels a change, by people's average worths. For a price, that is the "
        "willingness to pay. Below zero, the number would have to fall."
    )
    failed = [c.advice for c in results.posterior.checks.model if c.check == "additivity" and c.advice]
    numeric = any(attribute.numeric for attribute in results.definition.attributes)
    found = [*(Text(notice(results, advice), "notice") for advice in failed if numeric), *found]
    return [Text(meaning), *found] if found else []


def _of_number(results: Results, dimension: str, per: Attribute, found: list[TradeOff]) -> Block:
    name = quoted(attribute_name(per))
    title = titled_on(results, tr("Trade-offs against {name}", name=name), dimension)
    if all(each.median is None for each in found):
        said = mark("On {dimension}, it is not yet clear that {name} matters, so there are no trade-offs against it.")
        return Text(tr(said, dimension=quoted(dimension_name(results, dimension)), name=name), "notice")
    rows = []
    for each in found:
        attribute = results.definition.attribute_by_id[each.attribute]
        base, figures = quoted(level_name(attribute, attribute.scored_levels[0])), amounts(per, each)
        level = each.level and quoted(level_name(attribute, each.level))
        change = tr("{level} in place of {base}", level=level, base=base) if level else one_more(attribute)
        span = tr("{lower} to {upper}", lower=figures[1], upper=figures[2]) if figures else tr("no bounds")
        rows.append([attribute_name(attribute), change, *(figures[:1] or [""]), span])
    return Table(title, [tr("Attribute"), tr("Change", "of an option"), tr("Median"), tr("95% interval")], rows, [2, 3])

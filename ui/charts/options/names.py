"""Attributes, levels and amounts as their author worded them."""

from math import floor, log10

from engine.study.attributes import Attribute, Level, currency_in, with_unit
from ui.charts.words import MINUS, number
from ui.i18n.text import tr
from ui.operations.results import Results


def attribute_name(attribute: Attribute) -> str:
    return " ".join(attribute.text.split()) or attribute.id


def level_name(attribute: Attribute, level: Level) -> str:
    return " ".join(attribute.label(level).split())


def target_name(results: Results, target: str) -> str:
    """Of a scored level, with its attribute."""
    attribute = results.definition.attribute_by_id[results.definition.stimulus_by_id[target].set]
    level = next(level for level in attribute.scored_levels if attribute.level_id(level) == target)
    return tr("{attribute}: {level}", attribute=attribute_name(attribute), level=level_name(attribute, level))


def places_for(*values: float) -> int:
    """Decimals that give the largest three digits, since a unit may be a cent or a million."""
    return max(2 - floor(log10(max(map(abs, values)) or 1)), 0)


def amount(attribute: Attribute, value: float, places: int = 0) -> str:
    """Such as "£7.50" or "12 minutes". Money goes beyond cents only where they would leave a single digit."""
    symbol, rest = currency_in(attribute.unit)
    figure = number(value, max(places - 1, 2) if symbol and places else places)
    return (
        MINUS * (MINUS in figure) + symbol + figure.lstrip(MINUS) + rest
        if symbol
        else with_unit(figure, attribute.unit)
    )


def one_more(attribute: Attribute) -> str:
    unit = attribute.unit.replace("{n}", "").strip()
    return tr("one unit more ({unit})", unit=unit) if unit else tr("one unit more")

"""What the simulator says. Its widget is `window.simulator`."""

from collections.abc import Iterator

from engine.study.attributes import Option
from ui.charts.blocks import Block, Text
from ui.charts.options.names import attribute_name, level_name
from ui.charts.options.worths import are_compared
from ui.charts.targets import answered_dimensions, notice
from ui.charts.win_rates import is_reversed
from ui.charts.words import quoted
from ui.i18n.text import tr
from ui.operations.results import Results

LETTERS = "ABCDE"


def dimensions(results: Results) -> list[str]:
    composed = results.definition.kind.composes_options
    return [name for name in answered_dimensions(results) if composed and name not in results.withheld.no_scale]


def blocks(results: Results) -> list[Block]:
    said = tr("Compose options, and see the share of people who would choose each if they had to take one of them.")
    return [Text(said)] if dimensions(results) else []


def cautions(results: Results, dimension: str, options: list[Option]) -> Iterator[str]:
    definition = results.definition
    if is_reversed(results, dimension):
        yield tr("The question is reversed, so these are the shares who would be least likely to choose each.")
    for attribute, levels in zip(definition.attributes, zip(*options, strict=True), strict=True):
        low, *_, high = attribute.scored_levels
        if attribute.numeric and not all(low <= level <= high for level in levels):
            yield tr(
                "The study covers {name} from {lower} to {upper}. Beyond that, the shares are an extrapolation.",
                name=quoted(attribute_name(attribute)),
                lower=level_name(attribute, low),
                upper=level_name(attribute, high),
            )
        differing = set(map(attribute.level_id, (low, high) if attribute.numeric else levels))
        if len(set(levels)) > 1 and not are_compared(results, dimension, differing):
            yield tr(
                "No answers compare these levels of {name} yet, so the shares are partly a guess.",
                name=quoted(attribute_name(attribute)),
            )
    for letter, option in zip(LETTERS, options, strict=False):
        levels_of = dict(zip(definition.attribute_by_id, option, strict=True))
        if any(rule.items() <= levels_of.items() for rule in definition.options.forbid):
            yield tr("Option {letter} has a combination that the study forbids.", letter=letter)
    failed = (check for check in results.posterior.checks.model if check.dimension == dimension and not check.passes)
    yield from (notice(results, check.advice) for check in failed if check.advice)

"""What the methods say of options."""

from collections.abc import Iterator

from engine.study.attributes import Attribute
from ui.charts.options.names import attribute_name, level_name
from ui.charts.words import count, series
from ui.i18n.text import tr
from ui.operations.results import Results

_REFERENCES = {
    "Fieller, 1954": "Fieller, E. C. (1954). Some problems in interval estimation. Journal of the Royal Statistical "
    "Society, Series B, 16, 175\u2013185.",
    "Kessels, Jones and Goos, 2011": "Kessels, R., Jones, B. and Goos, P. (2011). Bayesian optimal designs for "
    "discrete choice experiments with partial profiles. Journal of Choice Modelling, 4(3), 52\u201374.",
    "Meyer and Nachtsheim, 1995": "Meyer, R. K. and Nachtsheim, C. J. (1995). The coordinate-exchange algorithm for "
    "constructing exact optimal experimental designs. Technometrics, 37, 60\u201369.",
    "Train, 2009": "Train, K. (2009). Discrete Choice Methods with Simulation, 2nd edition. "
    "Cambridge University Press.",
}


def references(text: str) -> list[str]:
    """Those that the text cites."""
    return [reference for cited, reference in _REFERENCES.items() if cited in text]


def _described(attribute: Attribute) -> str:
    first, *_, last = (level_name(attribute, level) for level in attribute.scored_levels)
    if attribute.numeric:
        return tr("“{name}” ({first} to {last})", name=attribute_name(attribute), first=first, last=last)
    return tr("“{name}” ({n} levels)", name=attribute_name(attribute), n=len(attribute.scored_levels))


def design(results: Results) -> Iterator[str]:
    attributes, rules = results.definition.attributes, results.definition.options
    purposes = {a.presentation.purpose for s in results.study.sittings if not s.imported for a in s.answers}
    yield tr(
        "Each option had one level of {attributes}.",
        attributes=series(list(map(_described, attributes)), len(attributes)),
    )
    if purposes and rules.max_differences < len(attributes):
        yield tr(
            "In the pairs that Binquire composed, the options differed in at most {attributes} (partial profiles; "
            "Kessels, Jones and Goos, 2011).",
            attributes=count(rules.max_differences, "attribute"),
        )
    if purposes and rules.forbid:
        yield tr("It left out the forbidden combinations of levels ({n}).", n=len(rules.forbid))
    if purposes and any(attribute.better for attribute in attributes):
        yield tr("A pair in which one option was plainly better served only as an attention check.")
    if "adaptive" in purposes:
        yield tr(
            "Adaptive pairs came from a Bayesian optimal design on the running posterior, found by coordinate "
            "exchange (Meyer and Nachtsheim, 1995)."
        )


def measures(results: Results) -> Iterator[str]:
    attributes, found = results.definition.attributes, results.posterior.options
    yield tr("An option's worth was the sum of its levels' worths; levels are reported against the first.")
    if any(attribute.numeric for attribute in attributes):
        yield tr("A number had one slope.")
    if len(attributes) > 1:
        yield tr(
            "An attribute's importance is the range of a person's own worths of it, as a share of the sum of such "
            "ranges, averaged over people simulated from the fitted population."
        )
    if found and found.trade_offs:
        yield tr(
            "A trade-off is the negative ratio of a mean worth to a number's mean slope. Its interval inverts the "
            "test of that ratio on the posterior draws (Fieller, 1954), and is unbounded where the slope may be "
            "zero."
        )

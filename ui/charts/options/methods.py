"""What the report's methods say of options, in English."""

from collections.abc import Iterator

from engine.study.attributes import Attribute
from ui.charts.options.names import attribute_name, level_name
from ui.charts.words import count, series
from ui.operations.results import Results


def goal(results: Results) -> str:
    goal = results.definition.goal
    aim = f"a posterior SD of at most {goal.precision:g} for every difference between two levels of an attribute"
    if results.posterior.best:
        aim = (
            f"to find the best {goal.keep} of each attribute's levels, such that with probability {goal.confidence:g} "
            f"no other was better by over {goal.margin:g}"
        )
    return f"{aim}, with at least {count(goal.min_respondents, 'respondent')}"


def _described(attribute: Attribute) -> str:
    first, *_, last = (level_name(attribute, level) for level in attribute.scored_levels)
    levels = f"{first} to {last}" if attribute.numeric else count(len(attribute.scored_levels), "level")
    return f"“{attribute_name(attribute)}” ({levels})"


def _purposes(results: Results) -> set[str]:
    """Of what Binquire itself asked."""
    return {a.presentation.purpose for s in results.study.sittings if not s.imported for a in s.answers}


def design(results: Results) -> Iterator[str]:
    attributes, rules, purposes = results.definition.attributes, results.definition.options, _purposes(results)
    yield f"Each option had one level of {series(list(map(_described, attributes)), most=len(attributes))}."
    if purposes and rules.max_differences < len(attributes):
        yield (
            f"In the pairs that Binquire composed, the options differed in at most "
            f"{count(rules.max_differences, 'attribute')} (partial profiles; Kessels, Jones and Goos, 2011)."
        )
    if purposes and rules.forbid:
        yield f"It left out {count(len(rules.forbid), 'forbidden combination')} of levels."
    if purposes and any(attribute.better for attribute in attributes):
        yield "A pair in which one option was plainly better served only as an attention check."
    if "adaptive" in purposes:
        yield (
            "Adaptive pairs came from a Bayesian optimal design on the running posterior, found by coordinate exchange "
            "(Meyer and Nachtsheim, 1995)."
        )


def measures(results: Results) -> Iterator[str]:
    attributes, found = results.definition.attributes, results.posterior.options
    linear = ", and a number had one slope" * any(attribute.numeric for attribute in attributes)
    yield f"An option's worth was the sum of its levels' worths{linear}; levels are reported against the first."
    if len(attributes) > 1:
        yield (
            "An attribute's importance is the range of a person's own worths of it, as a share of the sum of such "
            "ranges, averaged over people simulated from the fitted population."
        )
    if found and found.trade_offs:
        yield (
            "A trade-off is the negative ratio of a mean worth to a number's mean slope. Its interval inverts the test "
            "of that ratio on the posterior draws (Fieller, 1954), and is unbounded where the slope may be zero."
        )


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

"""The change between visits, in sentences."""

from collections import Counter
from collections.abc import Iterator

from engine.analysis.comparisons.changes import Change
from engine.analysis.comparisons.contrasts import OVERALL
from engine.analysis.summaries.headlines import CLEAR_CHANGES, clearest_change, main_change, other_way
from ui.charts.targets import dimension_name, unit_of
from ui.charts.words import (
    count,
    in_words,
    label_name,
    quoted,
    visit_name,
)
from ui.i18n.text import mark, tr
from ui.operations.results import Results


def changes_on(results: Results, dimension: str, *kinds: str) -> list[Change]:
    found = results.posterior.changes.changes if results.posterior.changes else []
    return [change for change in found if change.dimension == dimension and change.whose in kinds]


def headline(results: Results, dimension: str) -> Iterator[str]:
    if not (results.posterior.changes and (last := main_change(results.posterior.changes, dimension))):
        return
    if last.probability is None:
        yield tr(
            "On {dimension}, a model check failed, so no change is reported.",
            dimension=quoted(dimension_name(results, dimension)),
        )
        return
    said = tr(
        "From {since} to {visit}, the mean of {dimension} changed by {change}, in {unit}.",
        since=visit_name(last.since),
        visit=visit_name(last.visit),
        dimension=quoted(dimension_name(results, dimension)),
        change=in_words(last.mean, last.lower, last.upper),
        unit=unit_of(results, dimension),
    )
    meaning = {
        "higher": tr("That is a clear rise."),
        "lower": tr("That is a clear fall."),
        "equivalent": tr("On average, that is too small to matter."),
        "uncertain": tr("That is not a clear change."),
    }
    if last.verdict == "uncertain" and last.lower * last.upper > 0:
        meaning["uncertain"] = tr("With several visits compared, that is not a clear change.")
    yield " ".join([said, meaning[last.verdict], *_other_visits(results, last)])
    yield from _groups(results, last)
    yield from _exceptions(results, dimension)


def _other_visits(results: Results, last: Change) -> Iterator[str]:
    for change in other_way(changes_on(results, last.dimension, "everyone"), last)[:1]:
        said = mark("At {visit} it was clearly higher than at {since}, by {size}.")
        if change.verdict == "lower":
            said = mark("At {visit} it was clearly lower than at {since}, by {size}.")
        yield tr(said, visit=visit_name(change.visit), since=visit_name(change.since), size=in_words(abs(change.mean)))


def _groups(results: Results, last: Change) -> Iterator[str]:
    """A clear gap leads, at whichever visit it is."""
    if not (gaps := changes_on(results, last.dimension, "difference")):
        return
    telling = [gap for gap in gaps if gap.verdict in CLEAR_CHANGES] or gaps
    gap = clearest_change([gap for gap in telling if gap.visit == last.visit] or telling)
    then = [c for c in changes_on(results, last.dimension, "everyone", "group") if c.visit == gap.visit]
    moved = {c.label or OVERALL: c for c in then if c.factor in (None, gap.factor)}
    opening = tr("It is not clear that the groups changed differently.")
    if gap.verdict in CLEAR_CHANGES:
        opening = tr("The groups changed differently.")
    elif all(other.verdict == "equivalent" for other in gaps):
        opening = tr("The groups changed alike.")
    said = mark("{a} changed by {by_a} and {b} by {by_b}, a difference of {gap}.")
    if gap.visit != last.visit:
        said = mark("Up to {visit}, {a} changed by {by_a} and {b} by {by_b}, a difference of {gap}.")
    yield f"{opening} " + tr(
        said,
        visit=visit_name(gap.visit),
        a=quoted(gap.label or ""),
        b=quoted(label_name(gap.other or "")),
        by_a=in_words(moved[gap.label or ""].mean),
        by_b=in_words(moved[gap.other or ""].mean),
        gap=in_words(gap.mean, gap.lower, gap.upper),
    )


def _exceptions(results: Results, dimension: str) -> Iterator[str]:
    """Those who clearly changed at a visit where the mean did not, or went the other way. Reports show no codes."""
    judged = changes_on(results, dimension, "respondent")
    means = {change.visit: change.verdict for change in changes_on(results, dimension, "everyone")}
    found = [c for c in judged if c.verdict in CLEAR_CHANGES and c.verdict != means.get(c.visit)]
    if not found:
        return
    verdicts = Counter({change.target: change.verdict for change in found}.values())
    said = tr(
        "Judged one by one, {people} clearly changed in a way that the mean did not: {up} up and {down} down. "
        "changes.csv names them.",
        people=count(verdicts.total(), "respondent"),
        up=verdicts["higher"],
        down=verdicts["lower"],
    )
    by_chance = len(found) < len(judged) * (1 - results.definition.goal.confidence) / 2
    yield f"{said} " + tr("Among so many, chance alone can give a few.") if by_chance else said

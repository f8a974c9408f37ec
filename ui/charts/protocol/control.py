"""Binary answers against a control arm's ratings."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.analysis.arms.findings import Bounded, ControlComparison, Measure
from ui.charts.blocks import Block, Figure, Table, Text
from ui.charts.intervals import Row, draw_forest
from ui.charts.words import NOTHING, bracketed, in_words, interval, number, percent_interval, quoted, series, titled
from ui.i18n.text import mark, tr
from ui.i18n.wording import word
from ui.operations.results import Results

LEAST_AGREEMENT = 0.7  # a correlation; below it the two share less than half of their variance


def _seconds(found: Bounded) -> str:
    return bracketed(*(number(value, 0 if found.mean >= 20 else 1) for value in (found.mean, found.lower, found.upper)))


_MEASURES: dict[str, tuple[str, Callable[[Bounded], str]]] = {
    "reliability": (mark("Reliability for a minute"), interval),
    "seconds_a_person": (mark("Seconds a person"), _seconds),
    "seconds_an_answer": (mark("Seconds an answer"), _seconds),
    "skips": (mark("Skipped"), percent_interval),
    "dropout": (mark("Left early"), percent_interval),
}
_SIDES = {"binary": mark("Binary answers"), "ratings": mark("Ratings"), "uncertain": mark("Cannot tell")}
_VERDICTS = {
    "binary": mark("On {dimension}, binary answers beat ratings: they gave more reliability for the time spent."),
    "ratings": mark("On {dimension}, ratings beat binary answers: they gave more reliability for the time spent."),
    "uncertain": mark("On {dimension}, the answers cannot tell whether binary answers or ratings use time better."),
}


def _name(results: Results, found: ControlComparison) -> str:
    """With the parts, where the dimension has several comparisons."""
    several = sum(each.dimension == found.dimension for each in results.posterior.control or ()) > 1
    return f"{found.dimension} ({found.binary_part} / {found.ratings_part})" if several else found.dimension


def _why_not(measure: Measure) -> list[str]:
    reasons = measure.reasons or {}
    return list(dict.fromkeys(word(reasons[side]) for side in ("binary", "ratings") if side in reasons))


def _verdict(results: Results, found: ControlComparison) -> str:
    said = [tr(_VERDICTS[found.verdict], dimension=quoted(_name(results, found)))]
    if ratio := found.time_ratio:
        times = in_words(ratio.mean, ratio.lower, ratio.upper)
        said.append(tr("For the same reliability, ratings take {times} times as long.", times=times))
    if found.correlation and found.corrected_correlation is not None and found.correlation.upper < LEAST_AGREEMENT:
        said += [tr("But their scores disagree, so they may not measure the same thing.")] * (
            found.corrected_correlation < LEAST_AGREEMENT
        )
    return " ".join([*said, *_why_not(found.measures["reliability"])])


def headline(results: Results) -> Iterator[str]:
    return (_verdict(results, found) for found in results.posterior.control or () if found.ratings_respondents)


def blocks(results: Results) -> list[Block]:
    compared = [found for found in results.posterior.control or () if found.ratings_respondents]
    found: list[Block] = [*(Text(said) for said in headline(results)), *_chart(results, compared)]
    for each in compared:
        found += [*_table(results, each), *_agreement(each)]
    return found


def _chart(results: Results, compared: list[ControlComparison]) -> Iterator[Figure]:
    measures = {_name(results, each): each.measures["reliability"] for each in compared}
    rows = [Row(name, [own.binary, own.ratings]) for name, own in measures.items() if own.binary or own.ratings]
    caption = tr(
        "The reliability that scores would have after one minute of answering for each stimulus or, about oneself, "
        "for each person. It does not depend on the size of an arm. Lines are 95% intervals."
    )
    if rows:
        names, title = [tr(_SIDES["binary"]), tr(_SIDES["ratings"])], tr("Reliability for a minute")
        yield Figure(title, caption, partial(draw_forest, rows=rows, axis=title, series=names, limits=(-0.02, 1.02)))


def _table(results: Results, found: ControlComparison) -> Iterator[Table]:
    rows = [[tr("Respondents"), f"{found.binary_respondents:,}", f"{found.ratings_respondents:,}", ""]]
    for name, measure in found.measures.items():
        title, written = _MEASURES[name]
        cells = (written(own) if own else NOTHING for own in (measure.binary, measure.ratings))
        rows.append([tr(title), *cells, tr(_SIDES[measure.favours]) if measure.difference else NOTHING])
    header = [tr("Measure"), tr(_SIDES["binary"]), tr(_SIDES["ratings"]), tr("Which does better")]
    caption = tr(
        "The parts {parts}, with 95% intervals. The time for a person follows from each part's length.",
        parts=series([quoted(found.binary_part), quoted(found.ratings_part)]),
    )
    yield Table(titled(tr("Binary answers and ratings"), _name(results, found)), header, rows, [1, 2], caption)


def _agreement(found: ControlComparison) -> Iterator[Text]:
    if r := found.correlation:
        said = tr("The two parts' scores correlate {r}.", r=in_words(r.mean, r.lower, r.upper))
        if found.corrected_correlation is not None:
            said += " " + tr("Without their errors, that would be about {r}.", r=number(found.corrected_correlation))
        yield Text(said)

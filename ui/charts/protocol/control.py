"""Binary answers against a control arm's ratings."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.analysis.arms.findings import Bounded, ControlComparison, Measure
from ui.charts.blocks import Block, Figure, Summary, Table, Text
from ui.charts.drawing.intervals import FIRST_ROWS, Row, draw_forest
from ui.charts.targets import part_names
from ui.charts.words import (
    NOTHING,
    about,
    bracketed,
    in_words,
    interval,
    number,
    percent_interval,
    quoted,
    sentences,
    series,
    titled,
)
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
    "binary": mark("Binary answers beat ratings: they gave more reliability for the time spent."),
    "ratings": mark("Ratings beat binary answers: they gave more reliability for the time spent."),
    "uncertain": mark("The answers cannot tell whether binary answers or ratings use time better."),
}
MEANING = mark(
    "Binary answers are yes or no, this or that. Reliability is how well scores tell things apart, from 0 to 1."
)


def _name(results: Results, found: ControlComparison) -> str:
    """With the ratings' wording too, where the binary part has several comparisons."""
    several = sum(each.binary_part == found.binary_part for each in results.posterior.control or ()) > 1
    part, names = results.parts[found.binary_part], part_names(results)
    name = names[found.binary_part]
    return titled(name, found.dimension * (len(part.fit.dimensions) > 1), names[found.ratings_part] * several)


def _why_not(measure: Measure) -> list[str]:
    reasons = measure.reasons or {}
    return list(dict.fromkeys(word(reasons[side]) for side in ("binary", "ratings") if side in reasons))


def _verdict(found: ControlComparison) -> str:
    r, corrected = found.correlation, found.corrected_correlation
    unlike = r is not None and corrected is not None and max(r.upper, corrected) < LEAST_AGREEMENT
    caution = tr("But their scores disagree, so they may not measure the same thing.")
    return sentences(tr(_VERDICTS[found.verdict]), caution * unlike)


def _how_sure(found: ControlComparison) -> str:
    said = _why_not(found.measures["reliability"])
    if ratio := found.time_ratio:
        times = in_words(ratio.mean, ratio.lower, ratio.upper)
        said.insert(0, tr("For the same reliability, ratings take {times} times as long.", times=times))
    return sentences(*said)


def _compared(results: Results) -> list[ControlComparison]:
    return [found for found in results.posterior.control or () if found.ratings_respondents]


def summaries(results: Results) -> Iterator[Summary]:
    chart = next(_chart(results, _compared(results)[:FIRST_ROWS]), None)
    for found in _compared(results):
        sure, name = [_how_sure(found), tr(MEANING)], _name(results, found)
        parts = (found.binary_part, found.ratings_part)
        yield Summary(_verdict(found), chart, sure, question=name, see="control", parts=parts)


def blocks(results: Results) -> list[Block]:
    compared = _compared(results)
    said = (about(each.question, sentences(each.answer, each.sure[0])) for each in summaries(results))
    found: list[Block] = [*map(Text, said), *_chart(results, compared)]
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
        parts=series([quoted(part_names(results)[name]) for name in (found.binary_part, found.ratings_part)]),
    )
    yield Table(titled(tr("Binary answers and ratings"), _name(results, found)), header, rows, [1, 2], caption)


def _agreement(found: ControlComparison) -> Iterator[Text]:
    if r := found.correlation:
        said = tr("The two parts' scores correlate {r}.", r=in_words(r.mean, r.lower, r.upper))
        if found.corrected_correlation is not None:
            said += " " + tr("Without their errors, that would be about {r}.", r=number(found.corrected_correlation))
        yield Text(said)

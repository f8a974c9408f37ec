"""One person's order of the stimuli or of the attributes. Only what the answers separate is ranked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby
from statistics import fmean

from engine.adaptive.one_person_order import OwnOrder, Placed, own_orders
from storage.media import PICTURES, suffix
from ui.charts.blocks import Figure, Text
from ui.charts.intervals import Row, draw_forest
from ui.charts.words import quoted, series, span, titled
from ui.i18n.text import mark, tr
from ui.operations.one_person import OwnPart

MOST_ORDERS, MOST_NAMED = 3, 4
MOST_ROWS, MOST_PICTURED, FEWEST_ROWS = 24, 15, 6  # on the sheet; of one order
_ENDS = ("mean", "lower", "upper")
_SIDES = ("above", "cannot_tell", "below")


@dataclass(frozen=True)
class Wording:
    """What differs between an order of stimuli and one of attributes."""

    name: Callable[[OwnPart, str], str]
    label: Callable[[OwnPart, Placed], str]  # of a row
    scale: float
    first: str
    one_of: str
    axis: str
    groups: tuple[str, str, str]  # the headings of `_SIDES`
    moved: tuple[str, str]  # up and down


def _stimulus_name(person: OwnPart, name: str) -> str:
    return " ".join(person.definition.stimulus_by_id[name].text.split()) or name


def _picture(person: OwnPart, name: str) -> bytes | None:
    stimulus = person.definition.stimulus_by_id.get(name)
    return person.media(stimulus.file) if stimulus and suffix(stimulus.file) in PICTURES else None


def _attribute_name(person: OwnPart, name: str) -> str:
    return next(attribute.text for attribute in person.definition.attributes if attribute.id == name) or name


def _attribute_label(person: OwnPart, placed: Placed) -> str:
    name = _attribute_name(person, placed.name)
    if not placed.preferred:
        return name
    return titled(name, tr("prefers {level}", level=_stimulus_name(person, placed.preferred).removeprefix(f"{name}: ")))


STIMULI = Wording(
    _stimulus_name,
    lambda person, placed: _stimulus_name(person, placed.name),
    scale=1,
    first=mark("{name} comes first."),
    one_of=mark("One of {names} probably comes first; the answers do not say which."),
    axis=mark("Their own score (0 is their average)"),
    groups=(
        mark("Clearly above their own average"),
        mark("Not clearly above or below their own average"),
        mark("Clearly below their own average"),
    ),
    moved=(
        mark("Clearly higher than at the last visit: {names}."),
        mark("Clearly lower than at the last visit: {names}."),
    ),
)
ATTRIBUTES = Wording(
    _attribute_name,
    _attribute_label,
    scale=100,
    first=mark("{name} matters most."),
    one_of=mark("One of {names} probably matters most; the answers do not say which."),
    axis=mark("Share in their choices (%)"),
    groups=(
        mark("Clearly matters more than average"),
        mark("Not clearly more or less than average"),
        mark("Clearly matters less than average"),
    ),
    moved=(
        mark("Clearly worth more to them than at the last visit: {names}."),
        mark("Clearly worth less to them than at the last visit: {names}."),
    ),
)


def blocks(wording: Wording, person: OwnPart) -> Iterator[Text | Figure]:
    orders = list(map(_as_drawn, own_orders(person.live, person.visits)))
    pictured = any(suffix(stimulus.file) in PICTURES for stimulus in person.definition.scored_stimuli)
    most = max((MOST_PICTURED if pictured else MOST_ROWS) // max(len(orders), 1), FEWEST_ROWS)
    for order in orders[:MOST_ORDERS]:
        yield Text(_lead(wording, person, order), "lead")
        question = next(q for q in person.definition.scored_questions if q.dimension == order.dimension)
        asked = tr("Asked in reverse: {question}") if question.sign < 0 else tr("Asked: {question}")
        yield Text(titled(asked.format(question=question.text), order.set))
        if order.before:
            yield Text(" ".join(_change(wording, person, order)))
        rows = list(_rows(wording, person, order, most))
        visits = [tr("This visit"), tr("The last visit")] if order.before else []
        average = (tr("Average"), wording.scale * fmean(row.mean for row in order.rows))
        draw = partial(draw_forest, rows=rows, axis=tr(wording.axis), header=[tr("Place")], series=visits, mark=average)
        yield Figure("", " ".join(f"{titled(row.name, *row.columns)}." for row in rows), draw)
    if left := len(orders[MOST_ORDERS:]):
        yield Text(tr("Further orders that do not fit on this sheet: {n}. The export has them all.", n=left), "muted")
    reading = tr(
        "A dot is the estimate, and its bar the 95% interval. “Place” gives the places that each could well have; "
        "where two overlap, do not read an order into them. The estimates also draw on any other people's answers."
    )
    yield Text(reading, "muted")


def _as_drawn(order: OwnOrder) -> OwnOrder:
    """Nothing is called clear whose bar crosses the average."""
    average, unclear = fmean(row.mean for row in order.rows), {"side": "cannot_tell"}
    return replace(order, rows=[r.model_copy(update=unclear) if r.lower < average < r.upper else r for r in order.rows])


def _lead(wording: Wording, person: OwnPart, order: OwnOrder) -> str:
    names = [quoted(wording.name(person, name)) for name in order.leaders]
    if len(names) == 1:
        return tr(wording.first, name=names[0])
    if len(names) <= min(MOST_NAMED, len(order.rows) - 1):
        return tr(wording.one_of, names=series(names))
    if high := [quoted(wording.name(person, row.name)) for row in order.rows if row.side == "above"]:
        return tr("None is clearly first. High for this person: {names}.", names=series(high, MOST_NAMED))
    return tr("The answers do not show what comes first.")


def _change(wording: Wording, person: OwnPart, order: OwnOrder) -> Iterator[str]:
    for said, moved in zip(wording.moved, (order.rose, order.fell), strict=True):
        if moved:
            yield tr(said, names=series([quoted(_stimulus_name(person, name)) for name in moved], MOST_NAMED))
    if not (order.rose or order.fell):
        yield tr("No change since the last visit is clear, though a small one would not show.")


def _rows(wording: Wording, person: OwnPart, order: OwnOrder, most: int) -> Iterator[Row]:
    """In three groups. A long order keeps its top and its bottom."""

    def both(now: Placed) -> Row:
        visits = [now, order.before[now.name]] if order.before else [now]
        values = [each.model_copy(update={end: wording.scale * getattr(each, end) for end in _ENDS}) for each in visits]
        return Row(
            wording.label(person, now), values, [span(now.best_place, now.worst_place)], _picture(person, now.name)
        )

    placed = sorted(order.rows, key=lambda row: _SIDES.index(row.side))
    top = most - most // 4
    gone = {row.name for row in placed[top : top - most]} if len(placed) > most else set()
    for side, group in groupby(placed, lambda row: row.side):
        rows = list(group)
        kept = [both(row) for row in rows if row.name not in gone]
        heading = tr(wording.groups[_SIDES.index(side)])
        yield Row(titled(heading, tr("{n} not shown", n=len(rows) - len(kept)) * (len(kept) < len(rows))))
        yield from kept

"""One person's order of the stimuli or of the attributes. Only what the answers separate is ranked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from statistics import fmean

from engine.adaptive.person.order import OwnOrder, Placed, own_orders
from engine.analysis.scores.cutoff import Side
from engine.study.definition import Definition
from engine.study.kinds import Targets
from storage.media import PICTURES, suffix
from ui.charts.blocks import Figure, Text
from ui.charts.drawing.intervals import Row, draw_forest
from ui.charts.words import quoted, sentences, series, span, titled
from ui.i18n.text import mark, tr
from ui.operations.one_person import OwnPart

MOST_ORDERS, MOST_NAMED = 3, 4
FEWEST_BEATEN = 3  # short of all the others, before it is worth telling
MOST_ROWS, MOST_PICTURED, FEWEST_ROWS = 24, 15, 6  # on the sheet; of one order
Picture = Callable[[str], bytes | None]  # by stimulus
_ENDS = ("mean", "lower", "upper")
_SIDES = ("above", "cannot_tell", "below")


@dataclass(frozen=True)
class Wording:
    """What differs between an order of stimuli and one of attributes."""

    name: Callable[[Definition, str], str]
    label: Callable[[Definition, Placed], str]  # of a row
    scale: float
    first: str
    one_of: str
    axis: str
    groups: tuple[str, str, str]  # the headings of `_SIDES`
    moved: tuple[str, str]  # up and down


def _stimulus_name(definition: Definition, name: str) -> str:
    return " ".join(definition.stimulus_by_id[name].text.split()) or name


def _picture(person: OwnPart, name: str) -> bytes | None:
    stimulus = person.definition.stimulus_by_id.get(name)
    return person.media(stimulus.file) if stimulus and suffix(stimulus.file) in PICTURES else None


def _attribute_name(definition: Definition, name: str) -> str:
    return definition.attribute_by_id[name].text or name


def _attribute_label(definition: Definition, placed: Placed) -> str:
    name = _attribute_name(definition, placed.name)
    if not placed.preferred:
        return name
    level = _stimulus_name(definition, placed.preferred).removeprefix(f"{name}: ")
    return titled(name, tr("prefers {level}", level=level))


STIMULI = Wording(
    _stimulus_name,
    lambda definition, placed: _stimulus_name(definition, placed.name),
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
WORDINGS: dict[Targets, Wording] = {"stimuli": STIMULI, "levels": ATTRIBUTES}
READING = mark(
    "A dot is the estimate, and its bar the 95% interval. “Place” gives the places that each could well have, "
    "so neighbours may be the other way round."
)


def blocks(person: OwnPart) -> Iterator[Text | Figure]:
    definition, orders = person.definition, own_orders(person.live, person.visits)
    pictured = any(suffix(stimulus.file) in PICTURES for stimulus in definition.scored_stimuli)
    most = max((MOST_PICTURED if pictured else MOST_ROWS) // max(len(orders), 1), FEWEST_ROWS)
    for order in orders[:MOST_ORDERS]:
        said, *caution = lead(definition, order)
        yield from (Text(said, "lead"), *map(Text, caution))
        question = next(q for q in definition.scored_questions if q.dimension == order.dimension)
        asked = tr("Asked in reverse: {question}") if question.sign < 0 else tr("Asked: {question}")
        yield Text(titled(asked.format(question=question.text), order.set))
        if order.before:
            yield Text(" ".join(_change(definition, order)))
        yield figure(definition, order, most, partial(_picture, person))
    if left := len(orders[MOST_ORDERS:]):
        yield Text(tr("Further orders that do not fit on this sheet: {n}. The export has them all.", n=left), "muted")
    others = tr("The estimates also draw on other people's answers.") * bool(person.live.answers)
    yield Text(sentences(tr(READING), others), "muted")


def figure(definition: Definition, order: OwnOrder, most: int, picture: Picture) -> Figure:
    wording, rows = WORDINGS[definition.kind.targets], list(_rows(definition, order, most, picture))
    visits = [tr("This visit"), tr("The last visit")] if order.before else []
    average = (tr("Average"), wording.scale * fmean(row.mean for row in order.rows))
    draw = partial(draw_forest, rows=rows, axis=tr(wording.axis), header=[tr("Place")], series=visits, mark=average)
    return Figure("", " ".join(f"{titled(row.name, *row.columns)}." for row in rows), draw)


def named(definition: Definition, order: OwnOrder, side: Side) -> list[str]:
    """From the furthest from their average."""
    rows = order.rows[::-1] if side == "below" else order.rows
    return [WORDINGS[definition.kind.targets].name(definition, row.name) for row in rows if row.side == side]


def leaders(definition: Definition, order: OwnOrder) -> list[str]:
    """None where too many could be first."""
    few = len(order.leaders) <= max(min(MOST_NAMED, len(order.rows) - 1), 1)
    return [WORDINGS[definition.kind.targets].name(definition, name) for name in order.leaders if few]


def lead(definition: Definition, order: OwnOrder) -> Iterator[str]:
    """A sentence and, where that is only what they did, how sure it makes the first place."""
    wording, names = WORDINGS[definition.kind.targets], list(map(quoted, leaders(definition, order)))
    top, others = order.rows[0].name, len(order.rows) - 1
    if len(names) == 1:
        yield tr(wording.first, name=names[0])
    elif order.beaten and order.beaten >= min(others, FEWEST_BEATEN):
        said = mark("They chose {name} every time, against {n} of the other {others}.")
        said = said if order.beaten < others else mark("They chose {name} over every other.")
        yield tr(said, name=quoted(wording.name(definition, top)), n=order.beaten, others=others)
        rivals = series([quoted(wording.name(definition, name)) for name in order.leaders if name != top], MOST_NAMED)
        yield tr("A single choice can go either way, so first place is not sure: {names} could have it.", names=rivals)
    elif names:
        yield tr(wording.one_of, names=series(names))
    elif high := list(map(quoted, named(definition, order, "above"))):
        yield tr("None is clearly first. High for this person: {names}.", names=series(high, MOST_NAMED))
    else:
        yield tr("The answers do not show what comes first.")


def _change(definition: Definition, order: OwnOrder) -> Iterator[str]:
    for said, moved in zip(WORDINGS[definition.kind.targets].moved, (order.rose, order.fell), strict=True):
        if moved:
            yield tr(said, names=series([quoted(_stimulus_name(definition, name)) for name in moved], MOST_NAMED))
    if not (order.rose or order.fell):
        yield tr("No change since the last visit is clear, though a small one would not show.")


def _rows(definition: Definition, order: OwnOrder, most: int, picture: Picture) -> Iterator[Row]:
    """In three groups. A long order keeps its top and its bottom."""
    wording = WORDINGS[definition.kind.targets]

    def both(now: Placed) -> Row:
        visits = [now, order.before[now.name]] if order.before else [now]
        values = [each.model_copy(update={end: wording.scale * getattr(each, end) for end in _ENDS}) for each in visits]
        return Row(wording.label(definition, now), values, [span(now.best_place, now.worst_place)], picture(now.name))

    placed = sorted(order.rows, key=lambda row: _SIDES.index(row.side))
    top = most - most // 4
    gone = {row.name for row in placed[top : top - most]} if len(placed) > most else set()
    for side, group in groupby(placed, lambda row: row.side):
        rows = list(group)
        kept = [both(row) for row in rows if row.name not in gone]
        heading = tr(wording.groups[_SIDES.index(side)])
        yield Row(titled(heading, tr("{n} not shown", n=len(rows) - len(kept)) * (len(kept) < len(rows))))
        yield from kept

"""The columns that say which of a pair won, or how often each did."""

from engine.messages import Message
from storage.tables.codes import two_codes
from storage.tables.doubts import Choice, Doubt, column_choice, which_column
from storage.tables.known_layouts import matches, says
from storage.tables.layout import Layout
from storage.tables.mapping import SIDES, TableMapping
from storage.tables.settling.pair_columns import could_be_outcome, names_one_of
from storage.tables.words import ANSWERS, number, truth, word


def find_outcome(layout: Layout) -> None:
    """The column, or columns, that say which of the pair won."""
    grid, columns = layout.grid, layout.columns
    if not layout.answered or "left-wins" in columns:
        counts = {role: _headed(layout, role) for role in ("left-wins", "right-wins", "ties") if role not in columns}
        if all(role in columns or len(counts[role]) == 1 for role in ("left-wins", "right-wins")):
            columns.update({role: places[0] for role, places in counts.items() if len(places) == 1})
    for one, other in (("left-wins", "right-wins"), ("right-wins", "left-wins")):
        if one in columns and other not in columns:
            choices = (column_choice(other, name) for place, name in layout.free.items() if grid.holds_numbers(place))
            raise which_column(other, grid.header, choices)
    if not layout.answered:
        _find_answer(layout)
    if not layout.counted and not layout.exported:
        _find_count(layout)


def _headed(layout: Layout, what: str) -> list[int]:
    """A stray word among the counts is a fault of its row."""
    filled = layout.grid.filled
    return [p for p, name in layout.free.items() if says(what, name) and any(number(c) is not None for c in filled(p))]


def _find_answer(layout: Layout) -> None:
    grid, pair = layout.grid, (layout.columns["left"], layout.columns["right"])
    free = {place: name for place, name in layout.free.items() if grid.filled(place)}
    asked = {place: name for place, name in free.items() if name.casefold() in layout.ids}
    sided = {p: name for p, name in free.items() if grid.mostly(p, lambda c: ANSWERS.get(word(c)) in (*SIDES, "tie"))}
    named = [place for place, name in free.items() if matches(layout.known.answers, name)]
    named = named or [place for place, name in free.items() if says("outcome", name)]
    few = [p for p in free if could_be_outcome(grid, p, pair)]
    named = [place for place in named if place in few and not layout.only_goes_on(place)]
    if "question" not in layout.columns and (asked or (sided and sided.keys() >= {*named} and len(named) != 1)):
        layout.wide = asked or sided
    elif len(named) == 1:
        layout.columns["answer"] = named[0]
    else:
        # What gives a side or names one comes first, then what has two values.
        few.sort(key=lambda p: (p not in named, not names_one_of(grid, p, pair), not grid.holds_words(p)))
        choices = [choice for p in few if grid.varies(p) or len(grid) < 3 for choice in _answer_choices(layout, p)]
        numbers = [free[place] for place in free if grid.holds_numbers(place)]
        if len(numbers) == 2 and "respondent" not in layout.columns:
            label, roles = Message("choice.wins", first=numbers[0], second=numbers[1]), ("left-wins", "right-wins")
            wins = Choice(label, TableMapping(columns=dict(zip(roles, zip(numbers), strict=True))))
            choices.insert(sum(names_one_of(grid, place, pair) for place in few), wins)
        raise which_column("answer", grid.header, choices)


def _answer_choices(layout: Layout, place: int) -> list[Choice]:
    """With what its codes mean, so that one answer settles both."""
    grid, sides = layout.grid, dict(zip(SIDES, map(layout.heading, SIDES), strict=True))
    cells, plain = sorted(grid.filled(place)), column_choice("answer", grid.names[place])
    named = names_one_of(grid, place, (layout.columns["left"], layout.columns["right"]))
    if len(cells) != 2 or named or not all(number(cell) is not None or truth(cell) is not None for cell in cells):
        return [plain]
    return [
        Choice(Message("choice.under", column=grid.names[place], meanings=way.label), plain.mapping | way.mapping)
        for way in two_codes(cells, SIDES, sides).choices
    ]


def _find_count(layout: Layout) -> None:
    grid, sure = layout.grid, _headed(layout, "count")
    places = [
        place for place in (*sure, *_headed(layout, "maybe_count")) if set(map(word, grid.filled(place))) != {"1"}
    ]
    if len(places) == 1 and places == sure and "respondent" not in layout.columns:
        layout.columns["count"] = places[0]
    elif places:
        name = grid.names[places[0]]
        raise Doubt(Message("doubt.count", column=name), (column_choice(role, name) for role in ("count", "ignore")))

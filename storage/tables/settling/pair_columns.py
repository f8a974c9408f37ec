"""The columns of a table of pairs: the two stimuli, and the question."""

from itertools import combinations
from typing import Literal

from engine.messages import Message
from engine.study.problems import InputError
from storage.tables.doubts import Choice, Doubt, column_choice, pair_choice, which_column
from storage.tables.grid import NEARLY_ALL, Grid
from storage.tables.known_layouts import names_a_stimulus, paired_headings, says
from storage.tables.layout import Layout
from storage.tables.mapping import ANSWERS_TO, OUTCOMES, SIDES
from storage.tables.words import BLANKS, COLUMNS, folded, word

_MOST_SEARCHED = 30  # columns, for two that look like a pair
_MOST_CRITERIA = 12  # more are likelier prompts
_MOST_OUTCOMES = 7  # different cells, with ties and skips


def find_pair(layout: Layout) -> None:
    columns = layout.columns
    if not (columns.keys() >= {*SIDES} or columns.keys() >= {*OUTCOMES}):
        _by_headings(layout, "outcomes", OUTCOMES)
    if not (columns.keys() & {*SIDES} or columns.keys() >= {*OUTCOMES}):
        _by_headings(layout, "sides", SIDES)
    loser = columns.get("loser")
    if loser is not None and loser not in layout.chosen and layout.grid.holds_words(loser) and "winner" not in columns:
        del columns["loser"]  # "rejected" is then a mark on the row
    if layout.known.trials and layout.paired and columns.get("stimulus") not in layout.chosen:
        columns.pop("stimulus", None)  # the screen's own text
    if not layout.paired:
        return
    for one, other in (SIDES, SIDES[::-1], *(() if columns.keys() & {*SIDES} else (OUTCOMES, OUTCOMES[::-1]))):
        if one in columns and other not in columns:
            raise _half_a_pair(layout, one, other)
    _check_statements(layout, SIDES if "left" in columns else OUTCOMES)


def _check_statements(layout: Layout, roles: tuple[str, str]) -> None:
    """Stimuli must not pass for statements, in a study that an earlier misreading of this table made."""
    study, place = layout.definition, layout.columns[roles[0]]
    if study is None or study.kind.shows_stimuli or place in layout.chosen:
        return
    ours = all(folded(layout.heading(role)) in COLUMNS[role] for role in roles)
    if not ours and not any(question.kind == "statement" for question in study.questions):
        raise InputError([Message("columns.pairs_of_stimuli", names=list(map(layout.heading, roles)))])


def _by_headings(layout: Layout, kind: Literal["outcomes", "sides"], roles: tuple[str, str]) -> None:
    grid, columns = layout.grid, layout.columns
    if any(columns.get(role) in layout.chosen for role in (*roles, "stimulus")):
        return
    if kind == "sides" and "stimulus" in columns and not (layout.known.trials or "winner" in columns):
        return
    headings = {place: name for place, name in layout.shown.items() if name.casefold() not in layout.ids}
    headings |= {columns[role]: grid.header[columns[role]] for role in roles if role in columns}
    paired = paired_headings(kind, headings)
    found = [(a, b, stem) for a, b, stem in paired if names_a_stimulus(stem)]
    likely = not layout.answered if kind == "outcomes" else _counts_wins(layout)
    if likely and not found:  # under any other word, the cells must bear it out
        found = [(a, b, stem) for a, b, stem in paired if grid.looks_like_pair(a, b) and not grid.holds_numbers(a)]
    found = [
        (a, b, stem) for a, b, stem in found if grid.could_be_pair(a, b) and folded(grid.header[a]) not in ("x", "i")
    ]
    if kind == "sides" and not _has_outcome(layout):  # or Item 1 and Item 2 are two questions
        found = [(a, b, stem) for a, b, stem in found if grid.looks_like_pair(a, b) and _has_third(layout, (a, b))]
    found = [pair for pair in found if not pair[2]] or found
    if found and not grid.equivalent(*(first for first, _, _ in found)):
        raise Doubt(Message("doubt.several_pairs"), (pair_choice(roles, *layout.headings(p[:2])) for p in found))
    if found:
        columns.update(zip(roles, found[0][:2], strict=True))
        layout.notes.append(
            Message(f"columns.taken.{kind}", first=grid.names[found[0][0]], second=grid.names[found[0][1]])
        )


def _has_outcome(layout: Layout) -> bool:
    named = any(says("outcome", name) or says("left-wins", name) for name in layout.free.values())
    return layout.answered or named or bool(layout.known.answers)


def _counts_wins(layout: Layout) -> bool:
    sides = ("left-wins", "right-wins")
    return all(side in layout.columns or any(says(side, name) for name in layout.free.values()) for side in sides)


def _has_third(layout: Layout, pair: tuple[int, int]) -> bool:
    grid = layout.grid
    return any(grid.varies(p) and could_be_outcome(grid, p, pair) for p in layout.free.keys() - {*pair})


def lookalike_pairs(layout: Layout) -> list[tuple[int, int]]:
    """Each two columns without a role whose cells could be a row's two stimuli, the likeliest first."""
    grid = layout.grid
    places = [p for p, name in layout.shown.items() if name.casefold() not in layout.ids and grid.could_name(p)]
    pairs = [pair for pair in combinations(places[:_MOST_SEARCHED], 2) if grid.looks_like_pair(*pair)]
    return sorted(pairs, key=lambda pair: -grid.overlap(*pair))


def pair_choices(layout: Layout) -> list[Choice]:
    grid, choices = layout.grid, []
    for pair in lookalike_pairs(layout)[:2]:
        first, second = layout.headings(pair)
        own = any(name in grid.filled(place) for place, name in enumerate(grid.header))
        if own or {first, second} & (grid.filled(pair[0]) | grid.filled(pair[1])).keys():
            raise InputError([Message("table.no_header")])
        third = [place for place in layout.free.keys() - {*pair} if could_be_outcome(grid, place, pair)]
        answered = layout.answered or _counts_wins(layout)
        counts = sum(map(grid.holds_numbers, layout.free.keys() - {*pair})) > 1
        sides = [pair_choice(SIDES, first, second)] if third or counts or answered else []
        won = [pair_choice(OUTCOMES, first, second), pair_choice(OUTCOMES, second, first)]
        won = [] if answered or layout.known.answers else won
        likely = any(grid.holds_numbers(place) or names_one_of(grid, place, pair) for place in third)
        choices += sides + won if likely else won + sides
    return choices


def check_for_pairs(layout: Layout) -> None:
    """Under headings that say nothing, a pair's ids must not be taken for answers."""
    settled = layout.wide or "stimulus" in layout.columns or layout.columns.keys() >= {"question", "answer"}
    if not settled and (choices := pair_choices(layout)):
        names = layout.headings(lookalike_pairs(layout)[0])
        others = [column_choice("stimulus", names[0]), column_choice("ignore", *names)]
        others = others if layout.answered else [column_choice(ANSWERS_TO, *names)]
        raise Doubt(Message("doubt.maybe_pairs", names=names), choices + others)


def could_be_outcome(grid: Grid, place: int, pair: tuple[int, int]) -> bool:
    return 0 < len(grid.filled(place)) <= _MOST_OUTCOMES or names_one_of(grid, place, pair)


def _half_a_pair(layout: Layout, one: str, other: str) -> InputError:
    grid, own = layout.grid, layout.columns[one]
    shared = {p: len(grid.filled(p).keys() & grid.filled(own).keys()) for p in layout.free if grid.could_name(p)}
    sides = [pair for pair in lookalike_pairs(layout) if one == "winner" and names_one_of(grid, own, pair)]
    choices = [pair_choice(SIDES, *layout.headings(pair)) for pair in sides] or [
        column_choice(other, grid.names[place])
        for place in sorted(shared, key=lambda place: -shared[place])
        if grid.could_be_pair(own, place)
    ]
    if not sides and one == "winner" and grid.holds_words(own):
        choices = [*pair_choices(layout), column_choice("answer", grid.names[own])]
    return which_column(other, grid.header, choices)


def names_one_of(grid: Grid, place: int, pair: tuple[int, int]) -> bool:
    rows = [row for row in zip(*map(grid.cells, (place, *pair)), strict=True) if row[0].casefold() not in BLANKS]
    return sum(cell in sides or word(cell) == "tie" for cell, *sides in rows) >= NEARLY_ALL * len(rows) > 0


def check_question(layout: Layout) -> None:
    """Comparisons on several criteria must not be pooled, nor each prompt of an arena become a question."""
    grid, own = layout.grid, layout.columns.get("question")
    if layout.exported or layout.wide or own in layout.chosen:
        return
    if own is None:
        places = [p for p, name in layout.free.items() if says("maybe_question", name) and grid.varies(p)]
    elif folded(grid.header[own]) != "question" and not layout.definition:
        places = [own] * (len(grid.filled(own)) > _MOST_CRITERIA)
    else:
        places = []
    for name in layout.headings(places):
        raise Doubt(Message("doubt.holds", column=name), (column_choice(role, name) for role in ("question", "ignore")))

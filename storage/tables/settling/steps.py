"""From a sheet and what the user said to its layout, step by step. A step that finds two readings raises a `Doubt`."""

from collections import Counter
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import replace

from engine.messages import Message
from engine.study.problems import InputError
from storage.tables import headings
from storage.tables.choices.unfolding import unfold
from storage.tables.codes import check_labels
from storage.tables.faults import refusal_of
from storage.tables.grid import Grid
from storage.tables.known_layouts import statuses
from storage.tables.layout import Layout
from storage.tables.settling import matrix, outcome_columns, pair_columns, rated, respondents, row_filters, wide_columns
from storage.tables.settling.codes_alike import settle_codes_alike
from storage.tables.sheets import Sheet, cell_text
from storage.tables.summaries import names_a_statistic, summary_rows
from storage.tables.words import ANSWERS, folded, word


def settle(layout: Layout, sheet: Sheet, file_name: str) -> None:
    if matrix.unfold_matrix(layout):
        return
    headings.take_chosen_roles(layout)
    headings.take_known_layout(layout)
    row_filters.drop_label_rows(layout)
    headings.take_headed_roles(layout)
    if not layout.grid:
        raise InputError([Message("table.no_answers")])
    row_filters.apply_filters(layout)
    respondents.take_record(layout)
    if not unfold(layout):
        pair_columns.find_pair(layout)
        headings.take_patterns(layout)
    elif not layout.grid:
        raise refusal_of(layout.faults, replace(sheet, name=""), layout, None)
    if not layout.exported:
        _settle_rows(layout)
        _settle_labels(layout, sheet, ask=False)
    if layout.paired:
        _drop_total_of_pairs(layout)
        with _unless_optional(layout):
            outcome_columns.find_outcome(layout)
        respondents.find_respondent(layout, file_name)
        respondents.check_unnamed_rows(layout)
        pair_columns.check_question(layout)
    else:
        _settle_single_answers(layout, file_name)
        _settle_labels(layout, sheet, ask=True)
    settle_codes_alike(layout)
    _take_times(layout)
    if layout.wide and "answer" in layout.columns:
        raise InputError([Message("columns.to_and_by")])
    copies = Counter(name.casefold() for name in layout.grid.names)
    used = layout.headings((*layout.columns.values(), *layout.wide))
    if twice := [name for name in dict.fromkeys(used) if copies[name.casefold()] > 1]:
        raise InputError([Message("columns.twice", names=twice)])


def _settle_rows(layout: Layout) -> None:
    row_filters.apply_statuses(layout, layout.known.status)
    if layout.known.trials and not layout.paired:
        rated.find_logged_stimulus(layout)
    if layout.known.trials:
        row_filters.drop_other_screens(layout)
    row_filters.apply_statuses(layout, statuses("status"))
    if "loser" in layout.columns:
        row_filters.apply_statuses(layout, statuses("no_win"))
    row_filters.check_rows_left(layout)


def _settle_single_answers(layout: Layout, file_name: str) -> None:
    if layout.known.trials:
        wide_columns.find_logged_answer(layout)
        row_filters.drop_other_screens(layout)
        row_filters.check_rows_left(layout)
        row_filters.settle_kind_of_screen(layout)
    wide_columns.check_unpacked(layout)
    with _unless_optional(layout):
        wide_columns.check_other_answers(layout)
    if not layout.nameless and (layout.definition is None or layout.definition.kind.shows_stimuli):
        rated.find_raters(layout)
    respondents.find_respondent(layout, file_name)
    rated.find_stimulus(layout)
    if layout.known.trials:
        row_filters.drop_other_screens(layout)
        row_filters.check_rows_left(layout)
    if "answer" not in layout.columns:
        _drop_summary_rows(layout)
    with _unless_optional(layout):
        wide_columns.find_answers(layout)


def _unless_optional(layout: Layout) -> AbstractContextManager[None]:
    """Answers that nobody will read may be missing or in doubt."""
    return suppress(InputError) if layout.answers_optional else nullcontext()


def _drop_total_of_pairs(layout: Layout) -> None:
    """A last row called Total is one, unless it names stimuli that the others do."""
    grid, (row, last) = layout.grid, layout.grid.lines[-1]
    places = [layout.columns[role] for role in ("left", "right", "winner", "loser") if role in layout.columns]
    if len(grid) > 1 and names_a_statistic(next(filter(None, last))):
        above = Grid(grid.header, grid.lines[:-1])
        if not any(grid.cells(place)[-1] in above.filled(other) for place in places for other in places):
            layout.grid = above
            layout.notes.append(Message("table.summary_row", row=row))


def _drop_summary_rows(layout: Layout) -> None:
    grid = layout.grid
    named_in = [layout.columns[role] for role in ("respondent", "stimulus") if role in layout.columns]
    places = layout.wide or [place for place in layout.free if not layout.is_aside(place)]
    if count := summary_rows(grid.lines, named_in, places):
        layout.notes += [Message("table.summary_row", row=row) for row, _ in reversed(grid.lines[-count:])]
        layout.grid = Grid(grid.header, grid.lines[:-count])


def _settle_labels(layout: Layout, sheet: Sheet, *, ask: bool) -> None:
    """Labelled answers other than yes and no are read as their numbers where they are grades."""
    unclear: dict[str, list[str]] = {}
    for place, labels in sheet.labels.items():
        codes = {cell_text(label): cell_text(code) for label, code in labels.codes.items()}
        if layout.paired or {"yes", "no"} <= {ANSWERS.get(word(label)) for label in codes}:
            continue
        question = layout.wide.get(place, "") if layout.definition else ""
        kind = next((q.kind for q in layout.definition.questions if q.id == question), "") if layout.definition else ""
        said = layout.mapping.labels or {"grade": "grades", "category": "categories"}.get(kind)
        if said == "grades" or (said is None and labels.ordered):
            layout.codes[place] = codes
        elif said is None and (place in layout.wide or place == layout.columns.get("answer")):
            unsaid = codes.keys() & layout.grid.filled(place).keys() - layout.meanings(place).keys()
            unclear |= {layout.grid.names[place]: list(codes)} if unsaid else {}
    if ask:
        check_labels(list(unclear), next(iter(unclear.values()), []))


def _take_times(layout: Layout) -> None:
    if layout.known.times and "answer" in layout.columns and not {"seconds", "milliseconds"} & layout.columns.keys():
        name = folded(layout.heading("answer").rpartition(".")[0] + layout.known.times)
        for place, heading in enumerate(layout.grid.header):
            if folded(heading) == name and place not in layout.chosen:
                layout.columns["seconds"] = place

"""A definition as a workbook that is pleasant to fill in, and that reads back as the same definition."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import xlsxwriter

from engine.study.attributes import written
from engine.study.definition import Definition
from engine.study.drafting import protocol as protocol_drafting
from engine.study.drafting.values import values_of
from engine.study.parsing import parse, types_at
from engine.study.places import Location
from storage.workbook.cells import key_cell, value_cell
from storage.workbook.reading import LISTS, Workbook

Steps = tuple[str, ...]
# The settings that every workbook lists, set or not.
_HELP = {
    "title": "Respondents see it on the welcome page.",
    "measures": "stimuli, or respondents where people answer about themselves.",
    "language": "The tag of the language that the texts are in, such as en or zh-Hant.",
    "boundary.population": "For whom the result holds.",
    "boundary.context": "Where it holds.",
    "boundary.task": "What people were doing.",
    "boundary.presentation": "The screen or loudspeakers.",
    "declared.blind": "yes: no stimulus gives away who or what made it. Grade C needs it.",
    "goal.kind": "scores: score everything. best: find the best few. personal: each person's own order. "
    "cutoff: each person's side of the line in goal.cutoff.",
    "goal.precision": "For scores: every posterior SD is at most this.",
    "goal.keep": "For best: how many.",
    "goal.confidence": "How sure a verdict must be.",
    "goal.margin": "A smaller difference does not matter.",
    "goal.respondents": "Self-report is done at this many; never, if empty.",
    "sitting.max_questions": "The most that one person is asked.",
    "sitting.max_minutes": "The longest that one person answers for.",
    "kiosk.welcome": "Empty for the kiosk's own words.",
    "kiosk.consent": "Empty for no consent page.",
    "kiosk.speak": "yes: every screen is read aloud.",
}
_PROTOCOL_HELP = {
    "allocation.within": "Background questions or kinds of group within which the arms are balanced, parted by ;",
    "allocation.show_staff": "yes: staff see each person's arm.",
    "required_groups": "Kinds of group without which no visit starts, parted by ;",
}
_COLUMNS = {
    "question": ("id", "kind", "text", "dimension", "reverse"),
    "stimulus": ("id", "file", "text", "set", "condition"),
    "attribute": ("id", "text", "levels", "unit", "better"),
    "background": ("id", "text", "options", "ineligible", "answered_by", "may_decline", "lasting"),
    "arm": ("id", "control", "ratio"),
    "part": (
        "id",
        "questions",
        "arms",
        "intro",
        "measures",
        "counterbalance",
        "until_goal",
        "goal.precision",
        "goal.respondents",
        "sitting.max_questions",
    ),
    "sentinel": ("question", "stimulus", "left", "right", "answer"),
    "practice": ("question", "stimulus", "left", "right"),
    "group": ("label", "kind", "target"),
    "anchor": ("question", "stimulus", "left", "right", "answer"),
    "gold": ("question", "stimulus", "left", "right", "answer"),
}
_WIDTHS = {
    "text": 64,
    "file": 32,
    "levels": 48,
    "options": 48,
    "intro": 48,
    "questions": 32,
    "sitting.max_questions": 22,
}
_SPARE_ROWS = 500  # get the drop-down lists too


def write_workbook(definition: Definition, path: Path) -> bool:
    """Whether it reads back as the same definition."""
    values = definition.model_dump(mode="json", exclude_defaults=True)
    with path.open("wb") as output, xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        rules = values.get("options", {}).pop("forbid", []) if definition.attributes else []
        _settings(book, definition, values)
        for name in ("question", *(list(filter(values.get, ("stimulus", "attribute"))) or ["stimulus"])):
            _list(book, name, values.get(name, []))
        if definition.attributes:
            _rules(book, list(definition.attribute_by_id), rules)
        for name in protocol_drafting.LISTS if definition.has_protocol else ():
            _list(book, name, values.get(name, []))
        _languages(book, definition, values.get("languages", {}))
        for name in ("sentinel", "practice", "group", *filter(values.get, ("anchor", "gold"))):
            _list(book, name, values.get(name, []))
    back = parse(Workbook(path).raw)[0]
    return back is not None and back.model_dump() == definition.model_dump()


def _leaves(values: dict[str, Any], above: Steps = ()) -> Iterator[tuple[Steps, object]]:
    for key, value in values.items():
        if isinstance(value, dict) and value:
            yield from _leaves(value, (*above, key))
        else:
            yield (*above, key), value


def _settings(book: Any, definition: Definition, values: dict[str, Any]) -> None:
    everything = dict(_leaves(definition.model_dump(mode="json", exclude={"languages", "questions", "stimuli"})))
    given = dict(_leaves({key: value for key, value in values.items() if key not in (*LISTS, "languages")}))
    if definition.attributes:
        given.pop(("options",), None)
        given["options", "max_differences"] = definition.options.max_differences
    helps = _HELP | (_PROTOCOL_HELP if definition.has_protocol else {})
    keys = list(dict.fromkeys([*(tuple(key.split(".")) for key in helps), *given]))
    rows = [
        [key_cell(key), "" if value in ("", None) else value_cell(value, key), helps.get(".".join(key), "")]
        for key in keys
        for value in [given.get(key, everything.get(key))]
    ]
    sheet = _sheet(book, "study", ["key", "value", "help"], rows, {"key": 28, "value": 60, "help": 66})
    for row, key in enumerate(keys, 1):
        _add_drop_down(sheet, key, row, row, 1)


def _list(book: Any, name: str, tables: list[dict[str, Any]]) -> None:
    flat = [dict(_leaves(table)) for table in tables]
    keys = list(
        dict.fromkeys([*(tuple(key.split(".")) for key in _COLUMNS[name]), *(key for row in flat for key in row)])
    )
    rows = [[value_cell(row[key], (name, 0, *key)) if key in row else "" for key in keys] for row in flat]
    sheet = _sheet(book, LISTS[name], [key_cell(key) for key in keys], rows, _WIDTHS)
    for column, key in enumerate(keys):
        _add_drop_down(sheet, (name, 0, *key), 1, len(rows) + _SPARE_ROWS, column)


def _rules(book: Any, attributes: list[str], rules: list[dict[str, Any]]) -> None:
    rows = [[value_cell(r[a], ("options", "forbid", 0, a)) if a in r else "" for a in attributes] for r in rules]
    _sheet(book, "forbid", attributes, rows, {})


def _languages(book: Any, definition: Definition, languages: dict[str, Any]) -> None:
    """A column a language, beside the original, so that the sheet can go to a translator as it is."""
    kiosk = definition.kiosk
    originals: dict[Steps, str] = {("name",): "", ("title",): definition.title, ("welcome",): kiosk.welcome}
    originals |= {("consent",): kiosk.consent, ("thanks",): kiosk.thanks}
    originals |= {("questions", q.id): q.text for q in definition.questions if not q.retired}
    originals |= {("stimuli", s.id): s.text for s in definition.stimuli if s.text and not s.retired}
    for attribute in definition.attributes:
        originals["attributes", attribute.id] = attribute.text or attribute.id
        originals |= {("units", attribute.id): attribute.unit} if attribute.unit else {}
        worded = (level for level in attribute.levels if not attribute.amounts or written(level) in attribute.texts)
        originals |= {("levels", attribute.level_id(level)): attribute.label(level) for level in worded}
    originals |= {(table, key): text for table, key, text, _ in protocol_drafting.visit_texts(values_of(definition))}
    columns = {tag: dict(_leaves(language)) or {("name",): ""} for tag, language in languages.items()}
    rows = [
        [key_cell(key), originals.get(key, "")]
        + [value_cell(texts[key], ("languages", tag, *key)) if key in texts else "" for tag, texts in columns.items()]
        for key in dict.fromkeys([*originals, *(key for texts in columns.values() for key in texts)])
    ]
    widths = {"key": 28} | dict.fromkeys(["original", *columns], 50)
    _sheet(book, "languages", ["key", "original", *columns], rows, widths)


def _sheet(book: Any, name: str, header: list[str], rows: list[list[str]], widths: dict[str, int]) -> Any:
    sheet = book.add_worksheet(name)
    # Cells are formatted as text, so that 007 keeps its zeros and =1+1 stays as typed.
    text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    heading = book.add_format({"num_format": "@", "bold": True, "bg_color": "#E0ECF6", "bottom": 1})
    sheet.set_column(len(header), len(header) + 10, 30, text)
    sheet.ignore_errors({"number_stored_as_text": "A1:XFD1048576"})
    sheet.freeze_panes(1, 0)
    for column, title in enumerate(header):
        sheet.set_column(column, column, widths.get(title, 18), text)
        sheet.write_string(0, column, title, heading)
    for row, cells in enumerate(rows, 1):
        for column, cell in enumerate(cells):
            if cell:
                sheet.write_string(row, column, cell, text)
    return sheet


def _add_drop_down(sheet: Any, location: Location, first: int, last: int, column: int) -> None:
    types = types_at(location)
    if choices := ["yes", "no"] if bool in types else [kind for kind in types if isinstance(kind, str)]:
        sheet.data_validation(first, column, last, column, {"validate": "list", "source": choices})

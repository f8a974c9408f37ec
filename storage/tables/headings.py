"""Which row is the header, and the roles that the user, a known layout or the headings alone give the columns."""

import re
from collections.abc import Collection, Mapping, Sequence
from fnmatch import fnmatchcase
from hashlib import sha256

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.problems import InputError
from storage.tables.known_layouts import layouts_headed, matches, names_a_stimulus, paired_headings, says
from storage.tables.layout import EXPORTED, Layout
from storage.tables.mapping import (
    ANSWERS_BY,
    ANSWERS_TO,
    ANY,
    ATTRIBUTE,
    LEVELS,
    NUMBER,
    OF_SEVERAL,
    ROLES,
    TableMapping,
)
from storage.tables.sheets import HeaderScore
from storage.tables.words import COLUMNS, RARE_RATERS, RATERS, SPELLINGS, folded, word

# A letter stands apart, as in "Judge B" and "judgeB", or "judged" would be one.
_NUMBERED_RATER = re.compile(rf"\W*(?i:{'|'.join(RATERS)})([\W_]*\d+|[\W_]+[a-zA-Z]|(?<![A-Z])[A-Z]|[A-C])\W*")
_JUDGE_ROLES = ("machine", "confidence", "reason")
_SURELY = 1000  # the score of a header that is recognised whole


def header_key(header: Sequence[str]) -> str:
    """Equal for tables with the same headings, in any order."""
    return sha256("\n".join(sorted(filter(None, map(folded, header)))).encode()).hexdigest()[:24]


def rater_columns(headings: Mapping[int, str]) -> dict[int, str]:
    """Those headed like Rater 1 and Rater 2, if there are two or more."""
    found = {place: name for place, name in headings.items() if _NUMBERED_RATER.fullmatch(name)}
    return found if len(found) > 1 else {}


def header_scorer(
    mapping: TableMapping, definition: Definition | None, remembered: Collection[str] = ()
) -> HeaderScore:
    """`remembered` has the keys of headers that the study has met."""
    ids = [*definition.question_by_id, *definition.stimulus_by_id] if definition else []
    chosen = {folded(name) for names in mapping.columns.values() for name in names} - {""}
    roles, known = SPELLINGS | chosen, set(map(folded, ids))

    def count(cells: Sequence[str]) -> int:
        if len(cells) > 1 and (layouts_headed(cells) or (remembered and header_key(cells) in remembered)):
            return _SURELY
        names, headings = set(map(folded, cells)), dict(enumerate(cells))
        found = names & roles | {name for name in names if says("respondent", name) or says("chooser", name)}
        for first, second, stem in paired_headings("outcomes", headings) + paired_headings("sides", headings):
            if stem and names_a_stimulus(stem) and any(says("outcome", n) or says("left-wins", n) for n in names):
                found |= {folded(cells[first]), folded(cells[second])}
        for first, second, _ in paired_headings("outcomes", headings):
            found |= {folded(cells[first]), folded(cells[second])}
        # A row of answers may hold ids too, and "left" or "right", but never the respondent's or winner's heading.
        heads = found - {"left", "right", "左", "右"} if found not in ({"optiona"}, {"optionb"}) else set()
        named = 10 * len(found) - len(names & RARE_RATERS) + bool(names & known) if heads else 0
        return max(named, 10 * (0 < len(rater_columns(headings)) < sum(map(bool, cells))))

    return count


def take_chosen_roles(layout: Layout) -> None:
    attributes = [f"{ATTRIBUTE}:{attribute.id}" for attribute in layout.attributes]
    for role, names in layout.mapping.columns.items():
        if role not in (*ROLES, *attributes) and not role.startswith("group:"):
            raise InputError([Message("columns.no_such_role", role=role, roles=(*ROLES, *attributes))])
        if role not in OF_SEVERAL and not 1 <= len(names) <= 1 + (role in attributes):
            raise InputError([Message("columns.one_a_role", role=role)])
        for name in names:
            if role not in OF_SEVERAL or not _is_pattern(name, layout):
                place = layout.grid.place(name)
                copies = [p for p, other in enumerate(layout.grid.names) if other == layout.grid.names[place]]
                _give(layout, role, copies if role == "ignore" else [place])


def _is_pattern(name: str, layout: Layout) -> bool:
    return ANY in name and name not in layout.grid.header


def _give(layout: Layout, role: str, places: Sequence[int]) -> None:
    layout.chosen.update(places)
    if role == "ignore":
        layout.ignored.update(places)
    elif role.partition(":")[0] in (ATTRIBUTE, NUMBER, LEVELS):
        layout.described |= dict.fromkeys(places, role)
    elif role in OF_SEVERAL:
        over = "respondent" if role == ANSWERS_BY else "question"
        if layout.wide and over != layout.wide_role:
            raise InputError([Message("columns.to_and_by")])
        layout.wide |= {place: layout.grid.names[place] for place in places}
        layout.wide_role = over
    else:
        layout.columns[role] = places[0]


def take_patterns(layout: Layout) -> None:
    """A name with * stands for the columns that fit it and have no other role. Those to leave out come last."""
    for role in reversed(OF_SEVERAL):
        for name in (name for name in layout.mapping.columns.get(role, ()) if _is_pattern(name, layout)):
            if role in (ANSWERS_TO, ANSWERS_BY) and layout.columns.get("answer") not in layout.chosen:
                layout.columns.pop("answer", None)
            fitting = [place for place, heading in layout.free.items() if fnmatchcase(heading.lower(), name.lower())]
            if not fitting and role != "ignore":
                raise InputError([Message("columns.no_such_heading", name=name, remedy=Message("remedy.check_name"))])
            _give(layout, role, fitting)


def take_known_layout(layout: Layout) -> None:
    grid, names = layout.grid, list(map(folded, layout.grid.header))
    if "sidesreal" in names and {"answerid", "purpose", "orderreal"} & set(names):
        layout.columns |= {role: names.index(folded(role)) for role in EXPORTED if folded(role) in names}
        layout.ignored |= {place for place, name in enumerate(names) if name in ("part", "laptoptime")}
        return
    for known in layouts_headed(grid.header):
        held = {name: {*map(word, grid.filled(grid.place(name)))} for name in {*known.holds, *known.only}}
        some = all(held[name] & {*cells} for name, cells in known.holds.items())
        if some and all(held[name] <= {*cells} for name, cells in known.only.items()):
            layout.known = known
            layout.notes.append(Message("table.layout", name=known.name))
            break
    for role, pattern in layout.known.columns.items():
        places = [place for place, name in layout.free.items() if matches(pattern, name)]
        if len(places) == 1 and not _is_settled(role, layout):
            layout.columns[role] = places[0]
    layout.ignored |= {place for place, name in layout.free.items() if matches(layout.known.ignore, name)}


def _is_settled(role: str, layout: Layout) -> bool:
    units = {"seconds", "milliseconds"}
    if role == "respondent" and (layout.mapping.respondent is not None or layout.wide_role == "respondent"):
        return True
    if role in ("answer", "winner", "loser") and (layout.wide or "left-wins" in layout.columns):
        return True
    return role in layout.columns or (role in units and not units.isdisjoint(layout.columns))


def take_headed_roles(layout: Layout) -> None:
    columns, definition = layout.columns, layout.definition
    # In a wide table, a question called "choice" is no answer column.
    ids = set(map(folded, layout.ids))
    for role, spellings in COLUMNS.items():
        free = {folded(name): place for place, name in reversed(layout.free.items())}
        places = [free[s] for s in spellings if s in free and (s == role or s not in ids)]
        if role == "respondent":
            places += sorted(place for name, place in free.items() if says(role, name) and name not in ids)
        if places and not _is_settled(role, layout):
            columns[role] = places[0]
    if not (layout.answered and not layout.wide) and not layout.known.answers and not _has_outcomes(layout):
        for role in _JUDGE_ROLES:  # in a wide table these head answers
            if columns.get(role) not in layout.chosen:
                columns.pop(role, None)
    lacking = {"question", "stimulus"} - set(columns) - ({"stimulus"} if layout.paired else set())
    if definition and len(lacking) == 2:
        lacking = {"stimulus"} if definition.kind.shows_stimuli else {"question"}
    for place, name in layout.free.items():
        role, colon, kind = name.partition(":")
        if folded(name) == "item" and len(lacking) == 1:
            columns[lacking.pop()] = place
        elif colon and folded(role) == "group" and kind.strip():
            columns.setdefault(f"group:{kind.strip()}", place)


def _has_outcomes(layout: Layout) -> bool:
    return bool(paired_headings("outcomes", layout.free))

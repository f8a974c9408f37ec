"""Which column names what was rated, in a table of single answers. Its heading or the study's ids must say so."""

from engine.messages import Message
from engine.study.problems import InputError
from storage.spellings import bare
from storage.tables.doubts import Choice, Doubt, column_choice, which_column
from storage.tables.grid import NEARLY_ALL
from storage.tables.headings import rater_columns
from storage.tables.known_layouts import says
from storage.tables.layout import Layout
from storage.tables.settling.pair_columns import check_for_pairs, pair_choices
from storage.tables.settling.respondents import heads_a_rater, rivals
from storage.tables.summaries import NOT_ANSWERS, ROW_NUMBERS, answer_columns
from storage.tables.words import folded

# Where fewer of a person's rows differ in what is known of them, something else tells them apart.
MOST = 0.7
_OCCASION = ("question", "visit", "context")


def find_raters(layout: Layout) -> None:
    """Where each rater has a column: those, and the one that names the stimuli."""
    grid, columns = layout.grid, layout.columns
    free = {place: name for place, name in layout.free.items() if name.casefold() not in layout.ids}
    if not layout.answered and not layout.known.name and not _says_who_answered(layout):
        raters = rater_columns(free)
        pointed_out = columns.get("stimulus") in layout.chosen and "respondent" not in columns
        if not raters and pointed_out and free == layout.free and layout.mapping.respondent is None:
            # Only SD could be a rater's initials.
            named = {p: name for p, name in free.items() if folded(name) not in NOT_ANSWERS - {"sd"}}
            raters = answer_columns({p: name for p, name in named.items() if not layout.is_aside(p)}, grid.lines)
        if raters:
            layout.wide, layout.wide_role = raters, "respondent"
    if layout.wide_role != "respondent":
        return
    for role in ("respondent", "group"):  # a row's subject is then what was rated, and its group is no rater's
        if columns.get(role) not in layout.chosen:
            columns.pop(role, None)
    if "stimulus" not in columns:
        columns["stimulus"] = _names_the_rows(layout)
    raters_named = list(layout.wide.values())
    layout.notes.append(Message("columns.a_column_a_rater", stimulus=layout.heading("stimulus"), raters=raters_named))


def _says_who_answered(layout: Layout) -> bool:
    """A subject or a participant may be what the raters rated, and an id may number the rows."""
    if "respondent" not in layout.columns:
        return False
    name, study = folded(layout.heading("respondent")), layout.definition
    stimuli = {stimulus.casefold() for stimulus in study.stimulus_by_id} if study else set()
    beside_stimuli = any(heading.casefold() in stimuli for heading in layout.free.values())
    beside_stimuli |= "stimulus" in layout.columns and name not in ("id", "code")
    return (
        layout.columns["respondent"] in layout.chosen or name == "respondent" or beside_stimuli or heads_a_rater(name)
    )


def _names_the_rows(layout: Layout) -> int:
    grid = layout.grid
    free = {p: name for p, name in layout.free.items() if folded(name) not in NOT_ANSWERS - {*ROW_NUMBERS}}
    free |= {place: "" for place, name in enumerate(grid.header) if not name and grid.unique(place)}
    if not free:
        raise InputError([Message("columns.nothing_rated")])
    apart = {p: name for p, name in free.items() if _share(layout, p) >= NEARLY_ALL and not layout.is_aside(p)}
    headed = [p for p, name in free.items() if _heads_the_rated(name)]
    named = [place for place, name in apart.items() if name and folded(name) not in ROW_NUMBERS]
    for found in ([p for p in headed if p in apart], named if len(named) > 1 or not headed else [], headed, [*apart]):
        if len(found) == 1 and free[found[0]]:
            return found[0]
        if found:
            break
    places = sorted(free, key=lambda place: place not in apart)
    raise which_column("stimulus", grid.header, (column_choice("stimulus", grid.names[place]) for place in places))


def _heads_the_rated(heading: str) -> bool:
    return says("stimulus", heading) or says("rated", heading) or says("respondent", heading)


def _share(layout: Layout, *places: int) -> float:
    """The share of the rows that differ in these columns, or in their question, visit or context."""
    occasion = [layout.columns[role] for role in _OCCASION if role in layout.columns]
    return layout.grid.distinct(*places, *occasion) / len(layout.grid) if places or occasion else 1 / len(layout.grid)


def find_logged_stimulus(layout: Layout) -> None:
    """In an experiment's log it tells the trials from the instructions, so it is looked for first."""
    things = [place for place, name in layout.shown.items() if says("stimulus", name)]
    if len(things) == 1 and "stimulus" not in layout.columns:
        layout.columns["stimulus"] = things[0]


def find_stimulus(layout: Layout) -> None:
    """Where people have several rows each, something must tell those rows apart."""
    grid, columns, study = layout.grid, layout.columns, layout.definition
    if "stimulus" in columns or layout.exported or (study and not study.kind.shows_stimuli):
        return
    if (
        not layout.answered
        and study
        and {*map(str.casefold, layout.free.values())} & {*map(str.casefold, study.stimulus_by_id)}
    ):
        return
    free = {p: name for p, name in layout.shown.items() if folded(name) not in NOT_ANSWERS - {*ROW_NUMBERS}}
    free = {place: name for place, name in free.items() if name.casefold() not in layout.ids and grid.filled(place)}
    if item := [place for place, name in free.items() if folded(name) == "item" and "answer" in columns]:
        raise Doubt(Message("doubt.item"), (column_choice(role, free[item[0]]) for role in ("stimulus", "question")))
    if found := _headed(layout, free) or _holding_ids(layout, free):
        columns.update(found)
        if "respondent" in columns:
            names = {"stimulus": layout.heading("stimulus"), "rater": layout.heading("respondent")}
            layout.notes.append(Message("columns.stimulus_and_rater", **names))
    elif study or layout.known.shown or layout.known.trials:
        able = sorted(free, key=lambda p: (not says("stimulus", free[p]), not grid.could_name(p)))
        if layout.known.shown:  # first what tells the tasks apart
            able.sort(key=lambda place: -grid.distinct(place))
        choices, first = [column_choice("stimulus", grid.names[place]) for place in able], 2 * bool(layout.known.shown)
        choices[first:first] = pair_choices(layout)
        if choices and (study or "question" not in columns):
            raise which_column("stimulus", grid.header, choices)
    elif "respondent" not in columns:
        _ask_what_differs(layout, free, [])
    elif _share(layout, columns["respondent"]) < MOST:
        _ask_what_differs(layout, free, [columns["respondent"]])
    elif sum(not layout.is_aside(place) for place in free) == 2:  # a row's number may have passed for a person's
        check_for_pairs(layout)


def _headed(layout: Layout, free: dict[int, str]) -> dict[str, int]:
    """The stimulus's column and, where that changes it, the respondent's."""
    grid, own = layout.grid, layout.columns.get("respondent")
    things = [place for place, name in free.items() if says("stimulus", name) and not grid.holds_words(place)]
    if layout.known.shown or layout.known.trials or own is None:
        inputs = [place for place, name in free.items() if layout.known.shown and folded(name) != "hitid"]
        # A sentence is not what was rated if tasks ask about several of its words.
        things = [place for place in things if not inputs or grid.distinct(place) == grid.distinct(place, *inputs)]
        found = inputs if len(inputs) == 1 else things
        return {"stimulus": found[0]} if len(found) == 1 and (layout.answered or layout.known.name) else {}
    of_the_study = layout.ids & {*map(str.casefold, layout.free.values())}  # these headings have the answers
    if not (layout.answered or of_the_study) and len(free) < 2:
        return {}
    fixed = own in layout.chosen or heads_a_rater(grid.header[own])
    raters = [own] if fixed else [place for place, name in free.items() if heads_a_rater(name)]
    for who in (*raters, own):
        judging = heads_a_rater(grid.header[who])
        rated = [place for place, name in free.items() if says("rated", name)] + [own] * (who != own)
        for places in (things, rated if judging else []):
            least = MOST if judging and who == own else NEARLY_ALL
            fitting = [p for p in places if _share(layout, who) < MOST and _share(layout, who, p) >= least]
            if who != own or not judging:  # a file that each person has alone is no stimulus
                fitting = [p for p in fitting if grid.distinct(who) == 1 or _met_by_several(layout, [who], p)]
            if fitting and grid.equivalent(*fitting):
                return {"respondent": who, "stimulus": fitting[0]}
    return {}


def _holding_ids(layout: Layout, free: dict[int, str]) -> dict[str, int]:
    ids = {bare(name).casefold() for name in layout.definition.stimulus_by_id} if layout.definition else set()
    found = [p for p in free if ids and all(bare(cell).casefold() in ids for cell in layout.grid.filled(p))]
    # Numbers may be grades or trials as well.
    sure = len(found) == 1 and not layout.grid.holds_numbers(found[0]) and not layout.nameless
    return {"stimulus": found[0]} if sure else {}


def _met_by_several(layout: Layout, who: list[int], place: int) -> bool:
    return layout.grid.distinct(place) < NEARLY_ALL * layout.grid.distinct(*who, place)


def _ask_what_differs(layout: Layout, free: dict[int, str], who: list[int]) -> None:
    grid, long = layout.grid, "answer" in layout.columns
    check_for_pairs(layout)
    if not who and not long and not layout.mapping.respondent:  # a row is a person
        return
    judging = any(heads_a_rater(grid.header[p]) and p not in layout.chosen for p in who)

    def tells_apart(place: int) -> bool:
        if grid.holds_words(place) or (not long and _holds_grades(layout, who, place)):
            return False
        if long and ("question" not in layout.columns or judging) and not layout.is_aside(place):
            return _share(layout, *who, place) > _share(layout, *who)
        shared = not who or grid.distinct(*who) == 1 or _met_by_several(layout, who, place)
        return shared and _share(layout, *who, place) >= (MOST if says("stimulus", free[place]) else NEARLY_ALL)

    places = sorted(filter(tells_apart, free), key=lambda place: (layout.is_aside(place), -_share(layout, *who, place)))
    if long and places and "question" in layout.columns and layout.is_aside(places[0]):
        layout.notes.append(Message("columns.repeats", column=free[places[0]]))
        return
    choices: list[Choice] = []
    for place in places[:2]:
        roles = ["visit", "stimulus"] if layout.is_aside(place) else ["stimulus", "visit"]
        choices += [column_choice(role, free[place]) for role in roles + ["question"] * (long and len(places) == 1)]
    choices += [
        column_choice("respondent", grid.names[p])
        for p in rivals(layout)
        if grid.unique(p) and p in free and not layout.chosen & {*who} and who
    ]
    if places:
        choices.append(column_choice("ignore", *layout.headings(places)))
        raise Doubt(Message("doubt.rows_differ", names=layout.headings(places)), choices)
    if judging and not long:
        oneself = Choice(Message("choice.about_oneself"), column_choice("respondent", grid.names[who[0]]).mapping)
        raise Doubt(Message("doubt.rows_alike"), [*choices, oneself])
    if choices and not long:  # the heading that was taken for the respondent's is shared, and another is not
        raise Doubt(Message("doubt.several_respondents"), [*choices, column_choice("respondent", grid.names[who[0]])])


def _holds_grades(layout: Layout, who: list[int], place: int) -> bool:
    """Grades differ between a person's rows by chance, whereas most people have every numbered visit."""
    grid = layout.grid
    if says("time", grid.header[place]) or not grid.holds_numbers(place):
        return False
    return not who or grid.distinct(*who, place) < MOST * grid.distinct(*who) * grid.distinct(place)

"""The roster, and corrections of groups."""

from ui.i18n.text import mark

MESSAGES: dict[str, str | tuple[str, str]] = {
    # Its table
    "roster.no_codes": mark('there is no column "code" among {headings:list12}. Put that heading over the codes.'),
    "roster.several_codes": mark('the codes may be in {headings:list}. Head the right column "code", and no other.'),
    "roster.arm_column": mark('the arm is drawn at random, so no roster can give it. Remove the column "{column}".'),
    "roster.asked_each_visit": mark('"{column}" is asked at every visit, so no roster can give it. Remove the column.'),
    "roster.kinds": mark("The study has {kinds:list}. Rename the column, or add the group to the study."),
    "roster.unknown_label": mark('"{label}" is no group of the kind "{kind}". {remedy}'),
    "roster.labels": mark("The study has {labels:list}."),
    "roster.no_code": mark("the code is empty. Fill it in, or remove the row."),
    "roster.code_twice": mark('the code "{name}" is also in row {row}. Give each person one row.'),
    "roster.codes_alike": mark(
        '"{name}" is too like "{other}" in row {row}: case, spaces, dashes and zeros in front tell no codes apart. '
        "Change one, or remove it."
    ),
    "roster.damaged_code": mark('"{name}" is {damage}. Format the column as text, and enter the codes again.'),
    "roster.long_code": mark("a code is one line of at most {most} characters. Shorten it."),
    "roster.no_visits": mark('"{cell}" is no number of visits. Give a whole number from 1 to {most}.'),
    "roster.empty": mark("it has no codes. Put one in each row, under the heading."),
    "roster.more": mark("rows with further faults: {n:,}."),
    # What came of an import
    "roster.imported": mark("Codes on the roster: {total:,}. New: {added:,}. Changed: {changed:,}."),
    "roster.taken_off": mark("Taken off the roster: {codes:list}. Their answers stay."),
    "roster.absent": (
        "Not in this table, and still on the roster: {codes:list}. Add --replace to take them off.",
        mark("Not in this table, and still on the roster: {codes:list}."),
    ),
    "roster.withdrawn": mark("Left out, since they withdrew: {codes:list}. Delete their rows from your table too."),
    "roster.respelt": mark("{codes:list} are on the roster in another spelling, which stays."),
    "roster.corrected": mark("A corrected group stands against the table for {codes:list}."),
    "roster.barred": mark(
        "{codes:list} have answered, and this table makes them ineligible. Correct it, or exclude them."
    ),
    "roster.columns_left_out": mark(
        'Columns left out: {names:list}. To keep one as a group, head it as in "group:site".'
    ),
    "roster.empty_cells": mark('The table gives no "{kind}" for {codes:list}.'),
    "roster.removed": mark("The study has no roster now, so any code can start a sitting."),
    # Starting a sitting
    "roster.code_needed": mark("This study has a roster. Give a code that is on it."),
    "roster.not_on_it": mark('"{name}" is not on the roster. Check the code; to add it, import the roster again.'),
    "roster.other_group": mark('The "{kind}" of "{name}" is "{label}". Leave it out, or correct it first.'),
    "roster.sync_first": mark(
        '"{name}" came to another laptop, which holds their arm. Sync first, so that they keep it.'
    ),
    # How far someone has got
    "attendance.due": mark("Due"),
    "attendance.due_again": mark("Due for visit {n}"),
    "attendance.done": mark("Done"),
    "attendance.stopped": mark("Stopped early"),
    "attendance.declined": mark("Declined"),
    "attendance.ineligible": mark("Not eligible"),
    "attendance.excluded": mark("Excluded"),
    # Corrections
    "correction.no_reason": mark("A correction needs a reason, for the export's record. Give one."),
    "correction.arm": mark("An arm is drawn at random, and can never be changed."),
    "correction.unknown_kind": mark('There is no kind of group "{kind}". {remedy}'),
    "correction.kinds": mark("The study has {kinds:list}."),
    "correction.required": mark('Everyone needs a "{kind}". Give one.'),
    "correction.ineligible": mark('"{label}" makes someone ineligible. Exclude them instead, with that reason.'),
    "correction.made": mark('The "{kind}" of {name} is now "{label}". The export records the correction.'),
    "correction.removed": mark('{name} now has no "{kind}". The export records the correction.'),
    "correction.unchanged": mark("That is what the study has, so nothing was changed."),
}

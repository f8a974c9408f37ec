"""Faults in a table, and notes on how it was read."""

from ui.i18n.text import mark

MESSAGES: dict[str, str | tuple[str, str]] = {
    "place.sheet": mark('sheet "{sheet}"'),
    "place.row": mark("row {row}"),
    "place.sheet_row": mark('sheet "{sheet}", row {row}'),
    "place.rows": mark("{first} (and {more:#more row})"),
    # The table as a whole
    "table.empty": mark("it is empty. Choose a table with a header row."),
    "table.no_answers": mark("it has a header but no answers. Choose a table with one answer a row."),
    "table.answers_empty": (
        "its column of answers is empty. Fill it in, or choose another with --column answer=NAME.",
        mark("its column of answers is empty. Fill it in, or choose another above its column."),
    ),
    "table.damaged_workbook": mark(
        "this workbook is damaged, has a password, or is no workbook. Save it again as xlsx or CSV."
    ),
    "table.open_quote": mark('near row {row}: a quote (") is never closed, or a cell is enormous. Mend that row.'),
    "table.too_many_rows": mark("it has more than the limit of {most:,} rows. Split it into several."),
    "table.too_many_answers": mark("it has more than the limit of {most:,} answers. Split it into several."),
    "table.too_many_cells": mark(
        "a sheet spans more than the limit of {most:,} cells. Delete stray cells, or split it."
    ),
    "table.unpacks_too_large": mark("it unpacks to over {megabytes:,} MB. Save the table as CSV."),
    "table.no_such_sheet": mark('there is no sheet "{name}". Choose among {sheets:list}.'),
    "table.several_sheets": "the sheets {sheets:list} all look like the table. Choose one with --sheet.",
    "table.stopped": mark("reading stopped at {row}. Mend these and try again."),
    "table.summary_row": mark("Left out as a summary of the others: row {row}."),
    "table.columns_left_out": mark("Columns left out: {names:list}."),
    "table.machines": mark("Taken as machines, and kept out of people's results: {names:list}."),
    "table.encoding": (
        "The text was read as {encoding}, which gives {names:list}. If that is wrong, name another with --encoding.",
        mark("The text was read as {encoding}, which gives {names:list}. If that is wrong, choose another encoding."),
    ),
    "input.wrong_encoding": (
        'it cannot be read as "{encoding}". Name another with --encoding, such as utf-8, cp1252 or big5.',
        mark('it cannot be read as "{encoding}". Choose another encoding.'),
    ),
    "table.damaged_labelled": mark("this SPSS or Stata file cannot be read ({cause}). Save it again, or as CSV."),
    "table.no_header": mark("its first row is no header. Add one above it, such as winner, loser."),
    "table.layout": mark("Read as an export of {name}, without that program's own columns."),
    "table.recalled": (
        "Read like the last table with these headings: {options}. To read it afresh, add --forget-mapping.",
        mark("Read like the last table with these headings."),
    ),
    "table.nobody": mark("Where nobody is named, each row or win counts as a different person's."),
    "warning.nameless": mark(
        "For {n:#answer} it is not known who gave them, so each counts as a different person's. If some people gave "
        "many, the intervals are too narrow. Their number, their disagreement and their attention cannot be known."
    ),
    "matrix.not_square": (
        "it is no matrix, whose rows and columns have the same names. "
        "Spell them alike and remove totals and other columns, or leave --winners out."
    ),
    "mapping.unreadable": mark("it is no saved mapping ({cause}). Save one again."),
    "mapping.bad_key": mark(
        '"{key}" does not belong in a mapping as it stands. Correct it; the keys are {keys:join, }.'
    ),
    "mapping.in_the_way": mark("this file exists, and is no mapping. Choose another name."),
    # Which rows count
    "rows.marked": mark('{n:#row} marked {cells:list} under "{column}"'),
    "rows.dropped": mark('Left out: {n:#row} with {cells:list} under "{column}".'),
    "rows.status.drop": ("Left out: {marked}. To count them, add {options}.", mark("Left out: {marked}.")),
    "rows.status.tell": ("Counted: {marked}. To leave them out, add {options}.", mark("Counted: {marked}.")),
    "rows.other_screens": mark("Left out: {n:#row} without a stimulus or an answer, such as instructions."),
    "rows.faulty": mark("Left out as faulty: {n:#row} ({rows:list})."),
    "rows.no_count": mark("Left out, since their counts are 0 or empty: {n:#row} ({rows:list})."),
    "rows.none_kept": mark("no row is left. Keep more of them."),
    # Where there is more than one reading
    "doubt": ("{question} Add one of these:{choices:join}", "{question}"),
    "doubt.choice": "\n  {options}\n      {label}",
    "doubt.column.other": mark('There is no column "{role}". Which one holds that?'),
    "doubt.column.respondent": mark('There is no column "respondent". Who answered?'),
    "doubt.a_column_a_rater": mark("It looks as if each rater has a column. Choose that, or say who answered."),
    "doubt.column.stimulus": mark('There is no column "stimulus". Which one names what was rated?'),
    "doubt.several_answers": mark("{names:list} are each headed like an answer. Which one holds the answers?"),
    "doubt.column.answer": mark('There is no column "answer". Which one holds the answers?'),
    "doubt.several_respondents": mark("Several columns could say who answered. Which one does?"),
    "doubt.several_pairs": mark("Several columns could name the pair. Which two do?"),
    "doubt.maybe_pairs": mark("{names:list} hold the same names, as a pair's columns do. What are they?"),
    "doubt.item": mark('"item" may be a question or a stimulus. Which is it?'),
    "doubt.rows_differ": mark("Respondents have several rows each, which differ in {names:list}. What is that?"),
    "doubt.rows_alike": mark(
        "Raters have several rows each, but no column tells those rows apart. What did they rate?"
    ),
    "doubt.unnamed": mark('Under "{column}", the respondent is empty in {n:#row}, first in row {row}. Do they count?'),
    "doubt.codes_alike": mark(
        'The codes "{code}" and "{other}" are spelt almost alike ({n:#such case}). Whose are they?'
    ),
    "doubt.ids_alike": mark('"{name}" and "{other}" are spelt almost alike ({n:#such case}). Are they the same?'),
    "doubt.changed": mark(
        "Changed since an earlier import: {n:#row} ({rows:list}). Answers in the study are never replaced, so if "
        "these are corrections, make a new study from the corrected table. Otherwise, what should count?"
    ),
    "doubt.earlier_codes": mark(
        'These answers are in the study already, under the codes in "{column}". '
        "If that column does not say who answered, make a new study. Does it?"
    ),
    "doubt.earlier_encoding": mark(
        'An earlier import read "{name}" as "{earlier}", so its rows would count twice. '
        "If that was wrong, make a new study. Was it right?"
    ),
    "reimport.other_mapping": (
        "an earlier import read {n:#answer} of this table in another way, so old and new would both count. "
        "If that reading was wrong, make a new study. To read it as before, give only: {options}",
        mark(
            "an earlier import read {n:#answer} of this table in another way, so old and new would both count. "
            "If that reading was wrong, make a new study. Otherwise choose as you did then."
        ),
    ),
    "reimport.still_count": mark(
        "Left out now, but in the study from an earlier import: {n:#answer}. To be without them, make a new study."
    ),
    "reimport.grown": (
        "Taken for the earlier table without respondents, with more answers. "
        "If all are other people's, make a new study, and import this table with {options}.",
        mark("Taken for the earlier table without respondents, with more answers."),
    ),
    "doubt.batch": mark(
        "This table names nobody, and is like an earlier one in {n:#row or win|rows or wins}. Whose answers are they?"
    ),
    "choice.new_batch": mark("Other people's: count them all"),
    "choice.same_batch": mark('Those of batch "{name}" again: add only what is new'),
    "doubt.not_yes_or_no": mark(
        "Unlike the other answers, those under {names:list} are not yes and no. Do they count?"
    ),
    "doubt.matrix": mark("This is a matrix. Does a cell count the wins of its row, or of its column?"),
    "doubt.count": mark('Does "{column}" say how often the answer in its row was given?'),
    "doubt.rows": mark("The table has {marked}. Do they count?"),
    "doubt.screens": mark('Answers come from several kinds of screen, under "{column}". Which count?'),
    "doubt.faulty": mark("Some rows are faulty. Mend them, or leave them out?"),
    "doubt.holds": mark('What does "{column}" hold?'),
    "doubt.constant": mark("Everyone has the same under {names:list}. Is that a question?"),
    "doubt.texts": mark("There are words under {names:list}. Are they answers?"),
    "doubt.scale": mark("The numbers under {names:list} are far above the others. Are they answers?"),
    "doubt.labels": mark("The answers under {names:list} have labels such as {labels:list4}. Are they in order?"),
    "doubt.stray": mark("{cells:list} stands apart from the other answers, in {n:#cell}. What does it mean?"),
    "doubt.two_codes": mark('The answers are "{first}" and "{second}". What do they mean?'),
    "doubt.in_column": mark('The answers under "{column}" are "{first}" and "{second}". What do they mean?'),
    "doubt.cell": mark('What does "{cell}" under "{column}" mean?'),
    "choice.respondent": mark("{names:list} says who answered"),
    "choice.stimulus": mark("{names:list} names what was rated"),
    "choice.a_column_a_rater": mark('Each rater has a column, and "{name}" names what was rated'),
    "choice.question": mark("{names:list} names the question"),
    "choice.visit": mark("{names:list} names the visit"),
    "choice.context": mark("{names:list} names the setting of each answer"),
    "choice.machine": mark("{names:list} gives a machine judge's version"),
    "choice.answer": mark("{names:list} holds the answers"),
    "choice.answers-to": mark("Take {names:list} for questions"),
    "choice.left": mark("{names:list} stood on the left"),
    "choice.right": mark("{names:list} stood on the right"),
    "choice.winner": mark("{names:list} was chosen"),
    "choice.loser": mark("{names:list} was not chosen"),
    "choice.left-wins": mark("{names:list} counts the wins of the left one"),
    "choice.right-wins": mark("{names:list} counts the wins of the right one"),
    "choice.count": mark("{names:list} says how often"),
    "choice.ignore": mark("Leave out {names:list}"),
    "choice.sides": mark('"{first}" and "{second}" were shown together'),
    "choice.won": mark('"{first}" was chosen over "{second}"'),
    "choice.wins": mark('"{first}" and "{second}" count the wins of each'),
    "choice.winners.rows": mark("How often the row beat the column"),
    "choice.winners.columns": mark("How often the column beat the row"),
    "choice.nobody": mark("The table does not say"),
    "choice.one_person": mark('One person gave every answer: "{code}"'),
    "choice.about_oneself": mark("Nothing: they answered about themselves"),
    "choice.count_unnamed": mark("Count them, without a respondent"),
    "choice.a_code": mark('Count them: "{cell}" is somebody\'s code'),
    "choice.codes_same": mark("One respondent's: count them together"),
    "choice.codes_different": mark("Different respondents'"),
    "choice.ids_same": mark("The same: count them together"),
    "choice.ids_different": mark("Different: keep them apart"),
    "choice.changed_skip": mark("Only the earlier answers"),
    "choice.changed_add": mark("Both: they answered again"),
    "choice.as_before": mark("Read it as before"),
    "choice.drop": mark("Leave them out"),
    "choice.keep": mark("Count them all"),
    "choice.only": mark('Only "{cell}" ({n:#row})'),
    "choice.labels.grades": mark("Yes: take their numbers as grades"),
    "choice.labels.categories": mark("No: take the labels as categories"),
    "choice.under": mark('Under "{column}", {meanings}'),
    "choice.values": mark("{parts:join, }"),
    "meaning.side": mark('{cell} means "{heading}"'),
    "meaning.yes": mark("{cell} means yes"),
    "meaning.no": mark("{cell} means no"),
    "meaning.tie": mark("{cell} means a tie"),
    "meaning.missing": mark("{cell} means no answer"),
    "meaning.itself": mark("{cell} stays as it is"),
    # Which column holds what
    "columns.twice": mark("the column {names:list} is there twice. Rename or remove one."),
    "columns.missing": (
        'there is no column "{role}" among {headings:list12}. Rename one, or use --column {role}=NAME.',
        mark('there is no column "{role}" among {headings:list12}. Choose it above its column.'),
    ),
    "columns.pairs_of_stimuli": mark(
        "{names:list} name pairs of stimuli, but in this study people answer about themselves. Make a new study."
    ),
    "columns.packed": mark('the cells under "{name}" pack several answers or stimuli together. Give each a column.'),
    "columns.one_a_role": 'only one column can be the "{role}". Name one.',
    "columns.to_and_by": mark(
        "the answers are in one column, in one for each question, or in one for each rater. Choose one way."
    ),
    "columns.no_such_role": '"{role}" is nothing that a column can hold. Choose among {roles:join, }.',
    "columns.no_such_heading": mark('there is no column "{name}". {remedy}'),
    "columns.nothing_rated": mark(
        'each rater has a column, but none names what they rated. Add one headed "stimulus".'
    ),
    "columns.repeats": (
        'Respondents have several rows each, which differ in "{column}", and count as repeats. '
        'If they are not, make a new study with --column "visit={column}", or with question, '
        "stimulus or ignore in place of visit.",
        mark(
            'Respondents have several rows each, which differ in "{column}", and count as repeats. '
            "If they are not, say above that column what it holds."
        ),
    ),
    "columns.a_column_a_rater": mark(
        '"{stimulus}" is taken to name what was rated, and each of {raters:list} for a rater.'
    ),
    "columns.stimulus_and_rater": mark('"{stimulus}" is taken to name what was rated, and "{rater}" its rater.'),
    "columns.taken.outcomes": mark('"{first}" is taken for the winner, and "{second}" for the loser.'),
    "columns.taken.sides": mark('"{first}" and "{second}" are taken for the pair.'),
    "columns.a_row_a_person": mark('"{column}" differs in every row, so each row counts as a different person\'s.'),
    "remedy.check_name": mark("Check its name."),
    # One row
    "row.too_long": mark("it has more cells than the header. Put quotes round text with a separator in it."),
    "row.too_short": mark("it stops before its answer. Complete the row, or delete it if it is a note."),
    "row.mismatched": mark("its cells do not match the header. Put quotes round text with a separator in it."),
    "row.empty_respondent": mark("the respondent is empty. Fill it in on every row."),
    "row.empty_question": mark("the question is empty. Fill it in."),
    "row.empty_stimulus": mark("the stimulus is empty. Fill it in."),
    "row.unnamed_question": mark('the question is not named. Give its id in a column "question".'),
    "row.half_a_pair": mark("only one of the pair is named. Fill in both."),
    "row.stimulus_and_pair": mark("it has both a stimulus and a pair. Keep one."),
    "row.paired_with_itself": mark('"{name}" is paired with itself. Correct the row or delete it.'),
    "row.no_statements": mark("people answer about themselves here, so a pair must be two statements. Correct it."),
    "row.needless_stimulus": mark("people answer about themselves here. Empty the stimulus."),
    "row.needs_sides": mark('"{question}" is a {kind} question, which takes left and right. Correct the row.'),
    "row.needs_no_sides": mark('"{question}" is a {kind} question, which takes no left or right. Correct the row.'),
    "row.vague_machine": mark("the column \"machine\" may hold a machine judge's version or a computer's name."),
    "row.two_groups": mark(
        '"{respondent}" is in group "{group}" here and "{earlier}" above. '
        'Give each person one group; what changes between answers goes under "context".'
    ),
    "row.stimulus_twice": mark('"{name}" has a row above too. Keep one.'),
    # One cell
    "cell.no_yes_or_no": mark('the answer "{cell}" does not fit a yes/no question. Write yes, no or skip.'),
    "cell.no_side": mark('the answer "{cell}" does not fit a pair. Write left, right, tie, skip or the chosen id.'),
    "cell.no_grade": mark('the answer "{cell}" is no grade. Write a number, or skip.'),
    "cell.no_confidence": mark('the confidence "{cell}" is not from 0 to 1. Write one such as 0.9 or 90%, or none.'),
    "cell.no_time": mark('"{cell}" is no number of {unit}. Write one such as 2.5, or leave it empty.'),
    "cell.no_order": mark('the order "{cell}" is no whole number. Number the answers, or rename that column.'),
    "cell.no_count": mark('"{cell}" is no count. Write a whole number, such as 0 or 12.'),
    "cell.no_check": mark('"{cell}" is no result of the check "{name}". Write pass or fail, or leave it empty.'),
    "cell.no_number": mark('"{cell}" under "{name}" is no number. Write one such as 2.5, or leave it empty.'),
    "cell.ambiguous_comma": mark('the comma in "{cell}" may mark thousands or decimals. Remove it, or write a point.'),
    # Options
    "option.unreadable": mark('"{name}" is no option of this study. Name each attribute once, as in "{example}".'),
    "option.no_level": mark('an option has no level of "{attribute}". Fill it in.'),
    "option.no_number": mark('"{attribute}" is a number, and "{cell}" is none. Write one such as 2.5.'),
    "option.no_such_level": mark('"{attribute}" has no level "{cell}", only {levels:list}. {remedy}'),
    "rows.equal_options": mark("Left out, since both options are the same: {n:#row} ({rows:list})."),
    "task.one_option": mark("its task has no other option. Add that row, or delete this one."),
    "task.both_chosen": mark("both options of its task are marked as chosen. Mark one."),
    "task.many_options": mark(
        "its task has {n} options, and only choices between two can be analysed. "
        "Keep two rows of each task, or check which column names the task."
    ),
    "columns.third_option": mark(
        "{names:list} describe a third option, and only choices between two can be analysed. "
        "Remove those columns, and the rows where it was chosen."
    ),
    "columns.no_attribute": mark('no column holds the attribute "{attribute}". Add one, or one for each side.'),
    "columns.no_attributes": mark("no column tells the two options of a task apart. Add one for each attribute."),
    "columns.never_differs": mark(
        "the options of a task never differ in {names:list}, so it has no worth. Leave it out, or make it a group."
    ),
    "columns.no_numbers": mark('"{name}" does not hold two different numbers. Take it for levels.'),
    "columns.one_level": mark(
        '"{name}" has one level only. Fill in its empty cells, such as with "no", or leave it out.'
    ),
    "columns.dummies": mark(
        "{names:list} look like dummy codes, and each counts as an attribute of its own. "
        "For the importance of whole attributes, give each one column of levels."
    ),
    "doubt.attribute": mark('Which column holds the attribute "{attribute}"?'),
    "doubt.level_codes": mark('Under "{column}" stand {cells:list}. Which levels of "{attribute}" are they?'),
    "doubt.maybe_attribute": mark("Is what stands under {names:list} an attribute of the options?"),
    "doubt.number_or_levels": mark("Do the numbers under {names:list} stand for levels, or are they amounts?"),
    "doubt.none_option": mark(
        '"{cell}" under "{column}" is the choice of neither option, and only choices between two can be analysed. '
        "Go on without it?"
    ),
    "choice.drop_none": mark("Leave it out: where it was chosen, the task counts as skipped"),
    "choice.attribute": mark('{names:list} holds "{attribute}"'),
    "choice.levels": mark("Levels, each with a worth of its own: {names:list}"),
    "choice.number": mark("Amounts, where every unit is worth the same: {names:list}"),
    "choice.task": mark("{names:list} names the task"),
    "choice.option": mark("{names:list} gives the option's place on the screen"),
    "implied.study.levels": mark("In the study: {n:#question} about options made of {attributes:join, }."),
    "implied.number": mark('"{name}" (a number)'),
    "implied.levels": mark('"{name}" ({n:#level})'),
    # Ids
    "not_in_study.question": mark('the study has no question "{name}". {remedy}'),
    "not_in_study.stimulus": mark('the study has no stimulus "{name}". {remedy}'),
    "remedy.add_by_edit": ("Correct it, or add it with `binquire edit`.", mark("Correct it, or add it in the Editor.")),
    "damaged_id.question": mark('the question "{name}" looks like {damage}. Import the table as it was first saved.'),
    "damaged_id.stimulus": mark('the stimulus "{name}" looks like {damage}. Import the table as it was first saved.'),
    "damage.shortened": mark("a long number whose last digits a spreadsheet dropped"),
    "damage.letters_lost": mark("a name whose letters a spreadsheet could not save"),
    "damage.date": mark("something that a spreadsheet turned into a date"),
    "table.codes_joined": mark('The code "{code}" is read as "{other}" ({n:#such case}).'),
    "table.ids_joined": mark('"{name}" is read as "{other}" ({n:#such case}).'),
    "spelt_alike.stimuli": mark("{names:list} are spelt almost alike, and count as different stimuli."),
    "spelt_alike.levels": mark("{names:list} are spelt almost alike, and count as different levels."),
    "spelt_alike.questions": mark("{names:list} are spelt almost alike, and count as different questions."),
    "spelt_alike.respondents": mark("{names:list} are spelt almost alike, and count as different respondents."),
    # What came of an import
    "import.added": mark("Added {n:#answer}."),
    "import.known": mark("Already in the study: {n:,}."),
    "import.changed": mark("Left out as changed since an earlier import: {n:#row} ({rows:list})."),
    "import.withdrawn": mark("Left out because their respondents withdrew: {n:,}."),
    "import.sides_not_real": mark("Left and right in this table are not taken for real screen sides."),
    "import.new_machine_run": mark(
        'If this is a new run of a machine, give it a number of its own in a column "visit".'
    ),
    "import.known_added.gold": mark("Added {n:#gold answer}."),
    "import.known_added.anchor": mark("Added {n:#anchor}."),
    "import.replaced": mark("Replaced by another answer: {n:,}."),
    "import.unanswered": mark("Rows left out for having no answer: {n:,}."),
    "import.no_known_answers": mark("no row gives the answer to a question about stimuli. Fill some in."),
    "import.version_note": "Taken from a table of answers",
    "import.known_note": "Known answers taken from a table",
    "implied.study.stimuli": mark(
        'In the study: {n:#question} about {stimuli:#thing}, such as "{first}". Each answer is {kinds:join; }.'
    ),
    "implied.study.respondents": mark(
        "In the study: {n:#question} about the respondents themselves. Each answer is {kinds:join; }."
    ),
    "implied.kind.pair": mark("a choice between two"),
    "implied.kind.statement": mark("a choice between two"),
    "implied.kind.yesno": mark("a yes or no"),
    "implied.kind.rating": mark("a step on a scale"),
    "implied.kind.grade": mark("a step on a scale"),
    "implied.kind.category": mark("one of several categories, in no order"),
    "implied.unscored": mark(
        "Grades and categories about oneself are not scored. "
        "If these are ratings of something else, import them into a new study, and say which column is the stimulus."
    ),
    "implied.dimensions.stimuli": (
        "Each measures a dimension of its own. Change that with `binquire edit`.",
        mark("Each measures a dimension of its own. Change that in the Editor."),
    ),
    "implied.dimensions.respondents": (
        "They measure one dimension. Change that with `binquire edit`.",
        mark("They measure one dimension. Change that in the Editor."),
    ),
    "implied.reversed": (
        "They measure one dimension, and {names:list} run against the rest and count as reversed. "
        "Change that with `binquire edit`.",
        mark(
            "They measure one dimension, and {names:list} run against the rest and count as reversed. "
            "Change that in the Editor."
        ),
    ),
    # Hard checks and structured results
    "stimulus_results.no_ids": mark('there is no column "stimulus" among {headings:list}. Name the column of ids so.'),
    "stimulus_results.none": mark(
        'it holds no results. Add columns such as "formal.legal" or "structured.speed", and a row a stimulus.'
    ),
    "stimulus_results.maybe_check": mark(
        'the column "{heading}" may or may not be a hard check. '
        'Head it "formal.{heading}" if it is, "structured.{heading}" if it is a number, or remove it.'
    ),
    "stimulus_results.new_version": mark("Made a new version."),
    "stimulus_results.unchanged": mark("The study had these results, so no version was made."),
    "stimulus_results.read.formal": mark("Hard checks of {n:#stimulus|stimuli}: {names:list}."),
    "stimulus_results.read.structured": mark("Structured results of {n:#stimulus|stimuli}: {names:list}."),
    "stimulus_results.failing": mark("Failing a hard check, and so not shown to respondents: {names:list}."),
    "stimulus_results.version_note": "Results from {name}",
}

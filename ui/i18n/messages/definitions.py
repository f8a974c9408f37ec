"""Faults in a definition and its media, and advice on wording."""

from ui.i18n.text import mark

MESSAGES: dict[str, str | tuple[str, str]] = {
    # Places. Each has a `key`; see engine/study/places.py.
    "place.key": ("{key:join.}", "{key:tab}"),
    "place.written_key": "{key:join.}",
    "place.id": ('{key[0]} "{key[1]}"', '{key[0]:noun} "{key[1]}"'),
    "place.entry": ("{of} {number}", "{of:noun} {number}"),
    "place.named_entry": ('{of} {number} ("{name}")', '{of:noun} {number} ("{name}")'),
    "place.entries": ("{key[0]} {numbers:join and }", mark("{key[0]:noun} {numbers:join and }")),
    "place.within": ("{entry}, {steps:join.}", "{entry}, {steps:noun}"),
    "place.definition": mark("the definition"),
    # One value
    "value.refused": mark('"{value}" will not do; {remedy}'),
    "value.text": mark("write text in quotes."),
    "value.empty_text": mark("it is empty; write some text."),
    "value.empty_list": mark("it is empty; add at least one."),
    "value.boolean": mark("write true or false."),
    "value.integer": mark("write a whole number."),
    "value.number": mark("write a number, such as 0.5."),
    "value.finite": mark("write a finite number."),
    "value.table": mark("write it as a table, with keys of its own."),
    "value.at_least": mark("it must be greater than or equal to {ge:.15g}."),
    "value.above": mark("it must be greater than {gt:.15g}."),
    "value.at_most": mark("it must be less than or equal to {le:.15g}."),
    "value.below": mark("it must be less than {lt:.15g}."),
    "value.choice": mark('it must be {others:list} or "{last}".'),
    "value.pin": mark('write 4 to 12 digits in quotes, such as "2580".'),
    "value.other": "{cause}.",
    # Names
    "unknown.question": mark('there is no question "{name}". {remedy}'),
    "unknown.question_to_ask": mark('there is no question "{name}" to ask. {remedy}'),
    "unknown.askable_question": mark('there is no pair or yes/no question "{name}". {remedy}'),
    "unknown.statement": mark('there is no statement "{name}". {remedy}'),
    "unknown.stimulus": mark('there is no stimulus "{name}". {remedy}'),
    "unknown.set": mark('there is no set "{name}". {remedy}'),
    "unknown.word": mark('there is no word "{name}". {remedy}'),
    "duplicate.question": mark('duplicate id "{name}". Give each question an id of its own.'),
    "duplicate.stimulus": mark('duplicate id "{name}". Give each stimulus an id of its own.'),
    "remedy.add": mark("Add it."),
    "remedy.correct_or_remove": mark("Correct it or remove it."),
    "remedy.choose_among": mark("Choose among {names:list}."),
    "remedy.remove_key": mark("Remove it; the keys here are {keys:join, }."),
    "remedy.add_question": mark("Add a question with this dimension and no also."),
    "remedy.name_revised": mark("Name one, or remove revises."),
    # Limits
    "too_many.stimuli": mark("there are {n:,} stimuli, and a study takes {most:,}. Split it into several studies."),
    "too_many.questions": mark("there are {n:,} questions, and a study takes {most:,}. Split it into several studies."),
    "too_many.dimensions": mark(
        "there are {n:,} dimensions, and a study takes {most:,}. Split it into several studies."
    ),
    "too_many.scores": mark(
        "there are {n:,} scores (stimuli times dimensions), and a study takes {most:,}. Split it into several studies."
    ),
    "too_many.labels": mark(
        "there are {n:,} labels (stimuli times questions), and a study takes {most:,}. Split it into several studies."
    ),
    "too_many.questions_by_sets": mark(
        "there are {n:,} questions times sets, and a study takes {most:,}. Split it into several studies."
    ),
    # The definition as a whole
    "definition.unknown_key": mark("unknown key. {remedy}"),
    "definition.missing_key": mark("this key is missing. Add it."),
    "definition.no_list": mark("this must be a list. Write each table under [[{key}]], or plain values in [ ]."),
    "definition.no_question": (
        "there is none. Add a [[question]] with id, kind and text.",
        mark("there is none. Add one."),
    ),
    "definition.no_stimulus": (
        'there is none. Add [[stimulus]] tables, or set measures = "respondents".',
        mark("there is none. Add some."),
    ),
    "definition.nothing_to_show": mark("there is nothing to show. Give it a text or a file."),
    "definition.no_pair": mark("a pair question needs two stimuli in one set. Add one, or give two the same set."),
    "definition.lone_statement": mark('statements are shown two at a time. Add another, or use kind "yesno".'),
    "definition.repeated_dimension": mark("also repeats a dimension. Name each once."),
    "definition.no_own_question": mark("no question loads on it alone. {remedy}"),
    "definition.no_slope": mark("threshold has no slope. Give both, or neither to have them learnt."),
    "definition.no_threshold": mark("slope has no threshold. Give both, or neither to have them learnt."),
    "definition.slope_count": mark("slope needs one number for each of {dimensions:list}, in that order."),
    "definition.flat_slope": mark("a slope of {slope:g} measures nothing. Correct it, or remove it to have it learnt."),
    "definition.steep_slope": mark(
        "a slope is within ±{slope} and a threshold within ±{threshold}, in log-odds. Correct them."
    ),
    "definition.reversed_slope": mark(
        "reverse is true but slope is positive. Make the slope negative, or remove reverse."
    ),
    "definition.revises": mark("revises must name another {kind} question. {remedy}"),
    "definition.min_questions": mark("{least} is above max_questions. Lower it to {most}."),
    "definition.min_raters": mark("{least} is above max_raters. Raise max_raters to {least}."),
    "definition.no_cutoff": mark(
        "The goal is to place each person above or below a line, but there is none. Give the line's score, such as 1."
    ),
    "definition.keeps_all": mark("keeping {keep} of {n} stimuli leaves nothing to find out. Keep fewer."),
    "definition.policy_unknown": mark('"{name}" is neither a dimension nor a structured result. {remedy}'),
    "definition.policy_ambiguous": mark('"{name}" is both a dimension and a structured result. Rename one.'),
    "definition.no_such_key": mark('"{key}" is no key. Write one character, F1 to F24, or one of {names:join, }.'),
    "definition.key_taken": mark('"{key}" is already the key for {action}. Give each action its own keys.'),
    "definition.group_twice": mark('"{label}" is listed twice under the kind "{kind}". Remove one.'),
    "definition.language_tag": mark(
        'name a language by its tag, such as "sw" or "zh-Hant", and give its own name as name.'
    ),
    "definition.untranslated": mark("add the wording of {questions:list} in this language."),
    "definition.untranslated_consent": mark("add the consent text in this language."),
    "definition.measures_changed": mark("this study measures {old}. Make a new study to measure {new}."),
    "definition.kind_changed": mark('its kind cannot change from "{kind}". Give it a new id.'),
    "wrong_kind.pair": mark('a pair compares stimuli, but measures is "respondents". Use kind "yesno" or "statement".'),
    "wrong_kind.statement": mark(
        'a statement is about oneself. Set measures = "respondents", or use kind "pair" or "yesno".'
    ),
    # Sentinels, practice, anchors and gold answers
    "example.pair_sides": mark("a pair question takes two different stimuli as left and right, and no stimulus."),
    "example.practice_sides": mark("a pair question takes left and right, and no stimulus."),
    "example.yesno_sides": mark("a yes/no question takes a stimulus (none when about oneself), and no left or right."),
    "example.single_sides": mark("a {kind} question takes a stimulus, and no left or right."),
    "example.pair_answer": mark('a pair is answered "left" or "right". Correct the answer.'),
    "example.sentinel_pair_answer": mark('a pair question is answered "left" or "right". Correct the answer.'),
    "example.yesno_answer": mark('a yes/no question is answered "yes" or "no". Correct the answer.'),
    "example.grade_answer": mark("a grade is a number. Correct the answer."),
    "example.sentinel_kind": mark('"{question}" is of kind "{kind}". Name a pair or yes/no question.'),
    "example.practice_unnamed": mark("name its question, or two statements as left and right."),
    "example.no_right_answer": mark("people answer about themselves here, so no answer is the right one. Remove it."),
    "example.stimulus_contradicted": mark('"{stimulus}" has another answer to "{question}" above. Keep one.'),
    "example.pair_contradicted": mark('"{left}" and "{right}" has another answer to "{question}" above. Keep one.'),
    # Questions that no sitting can ask
    "unaskable.lone_statement": mark(
        'The question "{question}" can never be asked: '
        "statements are shown two at a time, and no other is in use. Add one, or retire the question."
    ),
    "unaskable.no_stimulus": mark(
        'The question "{question}" can never be asked: '
        "every stimulus is retired, unscored or fails a hard check. Add one, or retire the question."
    ),
    "unaskable.no_pair": mark(
        'The question "{question}" can never be asked: '
        "no set has two stimuli that are scored, not retired and pass their hard checks. "
        "Add one, or retire the question."
    ),
    "unaskable.pair_for_labels": mark(
        'The question "{question}" can never be asked: '
        'adaptive sittings for the goal "labels" ask only yes/no questions. '
        "Change the goal or the choice, or retire the question."
    ),
    "unaskable.left_out": mark(
        'The question "{question}" can never be asked: every stimulus has an ask that leaves it out. '
        "Name it in one, or retire the question."
    ),
    # Any file that a user names
    "input.folder": mark("this is a folder. Name a file in it."),
    "input.study": mark("this is a study. Open it, or merge it into a copy of itself."),
    "input.missing": mark("there is no such file. Check the name."),
    "input.unreadable": mark("it cannot be read ({cause}). Close it elsewhere, or copy it."),
    "input.too_large": mark("it is larger than the limit of {megabytes} MB. Split it or make it smaller."),
    "input.not_text": mark("this is not text in any known encoding. Save it again as UTF-8."),
    # A definition's file or folder
    "source.has_questions": mark("it has its own questions. Leave out the question, or name a folder of media."),
    "source.needs_question": 'a folder of media needs a question. Give one, as --question "Which is nicer?"',
    "source.no_media": mark("it holds no pictures, sounds or videos, and no study.toml. Choose another."),
    "source.no_stimuli": mark("it holds no pictures, sounds, videos or .txt files. Choose another."),
    "source.no_systems": mark(
        "To compare systems, give each a subfolder, and give their outputs for one input the same file name."
    ),
    "source.exists": mark("this file already exists, and is never overwritten. Choose another."),
    "source.xlsx_only": mark("workbooks are written as xlsx only. End the name in .xlsx or .toml."),
    "source.too_deep": mark("its brackets are nested too deeply. A definition needs three levels."),
    "source.not_toml": mark("this is not valid TOML: {cause}. {remedy}"),
    "toml.curly_quotes": mark("That line has curly quotes or special spaces. Retype it in a plain text editor."),
    "toml.backslash": mark("Write / instead of \\ in a file's name."),
    "toml.decimal_comma": mark("Write a decimal point, not a comma."),
    "toml.syntax": mark('Write one key = "value" a line, with text in straight quotes, and each key once.'),
    "workbook.no_sheets": mark('it has no sheet "study" or "questions". Name its sheets so.'),
    "workbook.misnamed": mark(
        'it looks like the sheet "{name}", but is not read under this name. '
        'Call it "{name}", or "notes" to leave it out.'
    ),
    "workbook.settings_header": mark('it needs the columns "key" and "value". Add that header row.'),
    "workbook.language_header": mark('it needs the columns "key" and one for each language. Add that header row.'),
    "workbook.list_as_setting": mark('"{name}" is a setting too. Remove that setting.'),
    "workbook.given_twice": mark('"{key}" is given twice. Remove one.'),
    "workbook.inexact": mark(
        "a workbook cannot hold this definition exactly, as with a text of over 32,767 characters. "
        "Save it as study.toml."
    ),
    # A media file's faults follow its name.
    "media.named": '"{name}" {fault}',
    "media.missing": mark("is missing. Put it there, or correct the name, which starts from the definition's folder."),
    "media.unreadable": mark("will not do: {problem}"),
    "media.unsupported": mark("is of a type that the kiosk cannot show. Save it as PNG, JPEG, WAV, MP3 or MP4."),
    "media.no_container": mark("is no sound or video. Save it again as WAV, MP3 or MP4."),
    "media.no_sound": mark("must be a sound. Name a WAV, MP3 or OGG file."),
    "media.undecodable": mark("cannot be decoded as a picture. Save it again as {format} or {other}."),
    "media.too_many_pixels": mark("has over {millions} million pixels. Make it smaller."),
    # Advice on wording, by rule
    "wording.local": mark(
        "This asks for a sweeping judgement. Ask about what the respondent can see or feel, here and now."
    ),
    "wording.one_thing": mark(
        "This may ask two things, and one answer cannot tell them apart. Make a question of each."
    ),
    "wording.concrete": mark(
        "This word means something different to each person. Name what they would see, hear or do."
    ),
    "wording.time": mark("This leaves the period open. Name a short one that has just passed."),
    "wording.number": mark(
        "This asks for an amount. Ask for a yes or a no, or for a choice of two: Binquire builds the scale."
    ),
    "wording.negative": mark(
        "A yes to a negative is unclear. Ask it the plain way round, and mark the question as reversed."
    ),
    "wording.leading": mark("This suggests the answer. Ask it so that either answer is easy to give."),
    "wording.yes_or_no": mark("Yes or no does not answer this. Ask something that they do answer."),
    "wording.choice": mark("Choosing one of two does not answer this. Ask which one."),
    "wording.long": mark("A tired person will lose the thread by here. Keep the question to one short sentence."),
}

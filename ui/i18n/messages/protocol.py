"""Background questions, arms, parts and ratings."""

from ui.i18n.text import mark

MESSAGES: dict[str, str | tuple[str, str]] = {
    "unknown.background": mark('there is no background question "{name}". {remedy}'),
    "unknown.background_option": mark('"{name}" is none of its options. {remedy}'),
    "unknown.label": mark('no background option or end of a rating is "{name}". {remedy}'),
    "unknown.arm": mark('there is no arm "{name}". {remedy}'),
    "unknown.part": mark('there is no part "{name}". {remedy}'),
    "unknown.kind_of_group": mark('there is no kind of group "{name}". {remedy}'),
    "remedy.name_kind_of_group": mark("Name a background question, or a kind of group that is listed or required."),
    "duplicate.background": mark('duplicate id "{name}". Give each background question an id of its own.'),
    "duplicate.arm": mark('duplicate id "{name}". Give each arm an id of its own.'),
    "duplicate.part": mark('duplicate id "{name}". Give each part an id of its own.'),
    "protocol.background_called_arm": mark('"arm" is the group that randomisation gives. Choose another id.'),
    "protocol.option_count": mark("give it from 2 to {most} options."),
    "protocol.option_twice": mark('the option "{name}" is given twice. Remove one.'),
    "protocol.option_reserved": mark('"{name}" stands for no answer. Give the option another text.'),
    "protocol.nobody_eligible": mark("every option makes people ineligible. Let at least one through."),
    "protocol.arm_without_part": mark("no part is for this arm. Give it one."),
    "protocol.arm_required": mark("the arm is drawn at random, and nobody enters it. Remove it here."),
    "protocol.several_parts": mark("it is in the parts {parts:list}. Keep it in one, and give the others a copy."),
    "protocol.part_without_questions": mark("it has no question. Give it at least one."),
    "protocol.no_part": mark("it is in no part. Add it to a part's questions."),
    "protocol.ratings_mixed": mark("it mixes ratings with other questions. Give the ratings a part of their own."),
    "protocol.ratings_of_options": mark("options made of attributes cannot be rated. Give this part sets of stimuli."),
    "protocol.steps_without_rating": mark("only a rating has steps and ends. Remove them."),
    "protocol.rating_incomplete": mark("a rating needs its steps, from 3 to 11, and the labels of its two ends."),
    "protocol.rating_outside_control": mark(
        "a rating may be asked only in a control arm. Put it in a part that only control arms have."
    ),
    "protocol.options_lost": mark(
        "people may have answered {names:list}. Keep every option, or ask a new question under a new id."
    ),
    "protocol.steps_changed": mark("its steps cannot change from {steps}. Give it a new id."),
    "protocol.measures_changed": mark("it measured {old}, and its part now measures {new}. Give it a new id."),
    "protocol.group_required": mark("This study needs each respondent's {kinds:list}. Give it first."),
    "protocol.arm_given": mark("The arm is drawn at random, and cannot be given. Start without it."),
    "conflict.arms": mark(
        "{codes:list} got different arms on laptops that had not synced. Someone on the roster, or linked as one "
        "person, keeps the first, and their answers to the other arm's own parts are left out."
    ),
    "warning.two_arms": mark(
        "People who were given two arms: {n:,}. Each counts in the first, without their answers to the other arm's own "
        "parts. Exclude them if those parts spoil the rest."
    ),
    "protocol.only_ratings": mark("every part has ratings, so they are a control for nothing. Add a part without."),
    "protocol.export_instead": mark(
        "This works on a study of one part, and this study has several. Its export has each part's findings."
    ),
    "of_part": mark('Part "{part}": {said}'),
    "unknown.by_part": mark("Each part has its own."),
    "unknown.in_no_part": mark("It cannot be estimated in any part."),
    "unknown.few_in_arm": mark("It takes the answers of at least {n} people in each part."),
    "unknown.one_arm_only": mark("It needs a figure from both parts."),
    "unknown.arm_unvaried": mark("The answers do not vary, so their error cannot be seen."),
    "unknown.arm_withheld": mark("The binary answers fail a check of the model, so their reliability is withheld."),
    "unknown.one_rating": mark("One rating of oneself cannot show its own error. Ask two or more on the dimension."),
    "unknown.no_shared_stimuli": mark("It takes two stimuli of a set that three people judged in each part."),
    "unknown.no_clear_signal": mark("One part does not yet clearly tell anything apart."),
    "unknown.few_to_correlate": mark("Too few stimuli were judged in both parts."),
    "unknown.other_people": mark("Too few people answered both ways."),
    "cell.no_step": mark('"{cell}" is no step of this rating, which runs from {first} to {last}. Correct it.'),
    "row.ineligible": mark('the group "{group}" makes this person ineligible. Correct it, or remove their rows.'),
    "table.ineligible": mark("the study has {codes:list} as ineligible. Correct their group, or remove their rows."),
    "table.other_arm": mark("{codes:list} have answers to a part that their arm lacks. Correct or remove those rows."),
    "row.unknown_arm": mark('there is no arm "{group}". Correct it.'),
    "status.arms": "The parts that differ by arm: {outlook}",
}

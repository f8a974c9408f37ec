"""What came of an operation, or why it was refused."""

from ui.i18n.text import mark

MESSAGES: dict[str, str | tuple[str, str]] = {
    "calibrate.exists": mark("{path}: this file exists. Choose another name for the next study."),
    "calibrate.froze": mark("Froze {questions:#question}."),
    "calibrate.too_uncertain": mark('"{name}" is too uncertain to freeze: {why}.'),
    "conflict.codes": (
        (
            "More than one respondent has the code {codes:list}. They count as different people; if they are one, say"
            " so with `binquire respondents STUDY --same CODE`."
        ),
        mark(
            "More than one respondent has the code {codes:list}. They count as different people; if they are one, say"
            " so under Respondents."
        ),
    ),
    "conflict.edits": mark("The definition was edited in {places} places. Every version is kept."),
    "conflict.contradiction": mark("The edits contradict each other, so version {version} is in use."),
    "conflict.hidden": mark("(hidden)"),
    "conflict.key": mark("{key:join.} is now {used}; another edit made it {others:join or }."),
    "conflict.confirm": (
        "Look at the result with `binquire edit STUDY --to study.toml`, and confirm it with --from.",
        mark("Look at the result in the Editor, and save to confirm it."),
    ),
    "count.answer": "{n:#answer}",
    "count.sitting": "{n:#sitting}",
    "count.version": "{n:#version}",
    "count.withdrawal": "{n:#withdrawal mark}",
    "count.exclusion": "{n:#change of exclusion|changes of exclusion}",
    "count.link": "{n:#link between respondents|links between respondents}",
    "count.record": "{n:#record}",
    "audit.all_checked": mark("The sample's {n:,} labels all have a gold answer. Ask for a larger sample."),
    "audit.exists": mark("{path}: this file exists. Choose another name for the sample."),
    "audit.known": mark("Left out, since they have a gold answer: {n:,}."),
    "audit.no_labels": mark("{path}: nobody has labelled a stimulus, so there is nothing to check."),
    "audit.not_csv": mark("{path}: the sample is a CSV file. End its name with .csv."),
    "audit.written": (
        "Wrote {path}, with {n:#label} to check. Fill in its column `answer`, then import it with --gold.",
        mark('Wrote {path}, with {n:#label} to check. Fill in its column "answer", then import it as gold answers.'),
    ),
    "deferral.exists": mark("{path}: this file exists. Choose another name for the new study."),
    "deferral.made": mark(
        'It asks people {deferred:,} of the {cases:,} cases: those that "{judge}" answered {rule}. They are about'
        " {stimuli:#stimulus|stimuli}."
    ),
    "deferral.any": mark("at any confidence"),
    "deferral.under": mark("with a confidence under {limit:g}, or none"),
    "deferral.own_pairs": mark("Binquire chooses its own pairs among those stimuli."),
    "deferral.only_ids": (
        "Its stimuli have only their ids to show. Give them texts or files with `binquire edit`.",
        mark("Its stimuli have only their ids to show. Give them texts or files in the Editor."),
    ),
    "edit.reworded": (
        '"{name}" has changed, and the study has answers. If it means what it did, say --correction "{name}" and '
        "its answers are pooled. If it is a new question or stimulus, give it a new id and they are kept apart."
    ),
    "edit.pin_note": "Staff PIN set",
    "edit.no_change": "Nothing differs from the study, so no version was made.",
    "edit.new_version": "Made a new version, with {keys:#key} changed.",
    "edit.added": "Added: {names:list}.",
    "edit.retired": "Retired: {names:list}.",
    "edit.corrected": "Corrected, with answers pooled: {names:list}.",
    "edit.settled": "It settles the edits that were made on different laptops.",
    "edit.nothing_to_correct": 'there is no "{name}" to correct. {remedy}',
    "edit.name_by_id": "Name a question or stimulus by its id.",
    "edit.file_missing": mark('the file "{name}" is not in the study.'),
    "edit.file_unfit": '"{name}" {fault}',
    "field.out_of_range": mark("“{name}” is no number, or is out of range. {hint}."),
    "merge.added": "Added {counts:join, }.",
    "merge.nothing_new": "There was nothing new.",
    "merge.erased": "Erased {answers:#answer} of people who withdrew.",
    "plan.amount": "{n:,.0f} {unit}",
    "plan.number": "{n:,.0f}",
    "plan.range": "{likely} ({low:,.0f} to {high:,.0f})",
    "plan.goal_out_of_reach": "The goal is out of reach. {why}",
    "plan.respondents": "respondents",
    "plan.minutes": "minutes of answering",
    "plan.expect": "Expect {people} and {time}.",
    "plan.expect_cost": "Expect {people}, {time} and a cost of {cost}.",
    "plan.approach": "Approach {people}.",
    "plan.people": "people",
    "plan.no_number": "no set number of people",
    "plan.arm": 'Arm "{name}": {people}, at about {minutes:.1f} minutes a visit.',
    "plan.part": 'Part "{name}" needs {people}, at about {minutes:.1f} minutes each.',
    "plan.curve_of": 'The curve is that of part "{name}".',
    "plan.sitting": (
        "A sitting takes about {questions:.0f} questions and {minutes:.1f} minutes, by {runs} simulated studies."
    ),
    "raters.no_such_question": '{path}: there is no question "{name}". Name two questions by their ids.',
    "raters.too_few_stimuli": (
        "It takes two stimuli or more. Give their number with --stimuli.",
        mark("It takes two stimuli or more. Type their number."),
    ),
    "raters.poor_pilot": (
        "The pilot's raters do not overlap, or agree no more than chance. Give --accuracy instead.",
        mark("The pilot's raters do not overlap, or agree no more than chance. Type an accuracy instead."),
    ),
    "raters.assumed": "For {stimuli:,} stimuli, {classes} classes and an accuracy of {accuracy:.0%}",
    "raters.never_enough": (
        "{about}, even {raters} raters each leave alpha's interval {width:.2f} wide. Use more stimuli."
    ),
    "raters.enough": ("{about}, {raters} raters each bring alpha's 95% interval under a width of {width:g}."),
    "respondent.no_reason": mark("An exclusion needs a reason, for the export's record. Give one."),
    "respondent.one_already": mark("{path}: {codes:list} is one respondent already. Name another to join with."),
    "respondent.unknown": mark('{path}: nobody has the code or withdrawal code "{code}". {remedy}'),
    "respondent.alike": mark("Did you mean {codes:list}?"),
    "respondent.elsewhere": mark("If they answered on another laptop, sync or merge first."),
    "respondent.ambiguous": (
        '{path}: "{code}" may be {codes:list}. Tell them apart with `binquire respondents`; name one.',
        mark('{path}: "{code}" may be {codes:list}. Tell them apart under Respondents; name one.'),
    ),
    "restore.offer": '{name}, backed up on {date}: binquire restore "{path}" "{backup}"',
    "restore.which": (
        "{path}: there is no such file, and no backup under that name. Under another name, it may be one of these:"
    ),
    "restore.no_backup": (
        "{path}: there is no such file, and no backup under that name. Check the name, or copy it from a stick."
    ),
    "restore.passed_over": mark("The backup {path} is damaged or at odds with the study, and was passed over."),
    "self_test.failed": mark("This installation could not {task}. {why} {remedy}"),
    "status.so_far": "{respondents:#respondent} so far. {outlook}",
    "status.endless": "No number of respondents was set as a goal.",
    "status.no_goal": ("Grades and categories have no goal to reach; `binquire raters` says how far the raters agree."),
    "status.done": "The study has reached its goal; you may go on.",
    "status.unknown": "How many more are needed cannot be estimated yet.",
    "status.under_way": "{share:.0%} of the way to the goal; it needs roughly {more:#more respondent}.",
    "stick.written": "Wrote {path} and read it back. The stick can be ejected.",
    # Predicting
    "predict.wrote": mark("Wrote {path}, with chances in {n:#row}."),
    "predict.left_empty": mark(
        "No chance is given in {n:#row} ({rows:list}), which an import leaves out or the model does not score."
    ),
    "predict.new_people": mark("Taken for new people, since the study has no answers from them: {names:list}."),
    "predict.unknown_groups": mark("Ignored, since nobody in the study is in such a group: {names:list}."),
    "predict.nothing_known": mark(
        "it has no yes/no or pair answers to predict these rows from. Collect or import some."
    ),
    "predict.no_rows": mark("it has a header but no rows. List one presentation a row."),
    "predict.has_chance": mark('it has a column "chance" already. Rename or remove it.'),
    "predict.matrix": mark("a matrix has no row for each pair. List the pairs under left and right."),
    "predict.whose": mark(
        'There is no column "respondent", but others hold respondents\' codes. Head the right one so.'
    ),
    "predict.not_csv": mark("the chances are written as CSV. Give a name that ends in .csv."),
    "predict.no_folder": mark("its folder does not exist. Make it, or choose another."),
    "predict.would_overwrite": mark("this exists, and is no earlier prediction. Choose another name."),
}

"""About asking, planning and calibrating."""

from ui.i18n.text import mark

MESSAGES: dict[str, str | tuple[str, str]] = {
    "adaptive.too_many_stimuli": mark(
        "This study has {stimuli:,} stimuli, and Binquire can ask about {most:,}. Split the study."
    ),
    "planner.nothing_to_ask": mark("There is nothing to ask. Add a question, or stimuli that can be compared."),
    "planner.empty_pilot": mark("The pilot has no yes/no or pair answers. Collect some, or plan from assumptions."),
    "planner.empty_label_pilot": mark("The pilot has no yes/no answers. Collect some, or plan from assumptions."),
    "planner.other_kind": mark(
        "The study and its pilot do not both score stimuli, options or respondents. Choose a pilot of the same kind."
    ),
    "planner.no_part_in_pilot": mark("The pilot has no answers of a kind that this study asks for. Choose another."),
    "planner.of_part": mark('Part "{part}": {note}'),
    "planner.assumed_eligible": mark("Assumed: {share:.0%} of those approached are eligible."),
    "planner.from_pilot": mark("The simulated people are like the pilot's (respondents: {respondents:,})."),
    "planner.assumed_stimuli": mark(
        "Assumed: scores spread by {spread:.1f} and personal tastes by {taste:.1f} (SDs, in log-odds), "
        "{careless:.0%} of people are careless, and {skips:.0%} of questions are skipped."
    ),
    "planner.assumed_self_report": mark(
        "Assumed: people's scores spread by {spread:.1f} (SD, in log-odds, unless the questions are calibrated), "
        "{careless:.0%} of people are careless, and {skips:.0%} of questions are skipped."
    ),
    "planner.assumed_labels": mark(
        "Assumed: a usual rater is right {accuracy:.0%} of the time, {careless:.0%} of people are careless, and "
        "{skips:.0%} of questions are skipped."
    ),
    "planner.run_a_pilot": mark("Real tastes spread by 0.9 to 2.8. A pilot shows what your people are like."),
    "planner.too_few_for_scores": mark(
        "It would take about {needed:,.0f} respondents, and {available:,} are available. "
        "They would bring the largest SD to about {reached:.2f}, for a goal of {goal:g}. "
        "Ask for a coarser precision, allow longer sittings, or use fewer stimuli or levels."
    ),
    "planner.too_few_for_best": mark(
        "It would take about {needed:,.0f} respondents, and {available:,} are available. "
        "They would bring the probability to about {reached:.2f}, for a goal of {goal:g}. "
        "Ask for a wider margin or a lower confidence, allow longer sittings, or use fewer stimuli or levels."
    ),
    "planner.too_few_for_labels": mark(
        "It would take about {needed:,.0f} respondents, and {available:,} are available. "
        "Ask for a lower confidence, or allow longer sittings."
    ),
    "planner.may_be_too_few": mark("The {available:,} respondents available may not be enough."),
    "planner.extrapolated": mark(
        "The simulations stopped short of the goal to save time, and their curves were carried on."
    ),
    "planner.no_margin": mark('A verdict of "equivalent" is out of reach, because the margin is 0.'),
    "planner.no_equivalence": mark(
        'A verdict of "equivalent" is out of reach: '
        "within a margin of {margin:g} it needs SDs near {sd:.2f}, which takes about {needed:,.0f} respondents."
    ),
    "planner.no_equivalence_yet": mark(
        'A verdict of "equivalent" is out of reach at this precision: '
        "within a margin of {margin:g} it needs SDs near {sd:.2f}, which takes about {needed:,.0f} respondents."
    ),
    "planner.labels": mark("It takes about {answers:,.0f} answers, and {right:.0%} of the labels should be right."),
    "planner.share_precise": mark("About {share:.0%} of respondents would reach the precision."),
    "planner.share_placed": mark("About {share:.0%} of respondents would be placed above or below the line."),
    "planner.too_few_questions": mark(
        "A usual SD would be {sd:.2f}, for a goal of {goal:g}, because sittings end at {max_questions} questions. "
        "Allow more."
    ),
    "planner.too_few_minutes": mark(
        "A usual SD would be {sd:.2f}, for a goal of {goal:g}, because sittings end at {max_minutes:g} minutes. "
        "Allow longer."
    ),
    "planner.questions_run_out": mark(
        "A usual SD would be {sd:.2f}, for a goal of {goal:g}, because the questions run out. Add more or sharper ones."
    ),
    "planner.accuracy_of_guessing": mark(
        "An accuracy of {accuracy:g} is no better than guessing among {classes}. Raise it."
    ),
    "calibration.empty_pilot": mark("The pilot has no yes/no or pair answers to calibrate from. Collect some first."),
    "calibration.not_converged": mark(
        "The pilot's fit has not converged, so nothing is safe to freeze. Collect more answers."
    ),
    "calibration.note": "Too uncertain to freeze: {why}.",
    "calibration.few_answers": mark("it has {answers} of the {needed} answers needed"),
    "calibration.uncertain_slope": mark("its slope is {mean:.2f}, give or take {sd:.2f}"),
    "calibration.uncertain_threshold": mark("its threshold is {mean:.2f}, give or take {sd:.2f}"),
    "pairs.none": mark(
        "these rules leave no two options that may be shown together. To mend that, {remedies:join, or }."
    ),
    "pairs.unknowable": mark(
        "no pairs that these rules allow can reveal the worth of {levels:list}. To mend that, {remedies:join, or }."
    ),
    "remedy.forbid_less": mark("forbid fewer combinations"),
    "remedy.more_differences": mark("let more attributes differ at once"),
    "remedy.drop_better": mark("leave open which end of an attribute is better"),
}

"""The posterior's warnings, reasons and evidence. Exports hold these very sentences."""

from ui.i18n.text import mark

MESSAGES: dict[str, str | tuple[str, str]] = {
    # Warnings
    "warning.grades_unscored": mark("Grades and categories are counted, but they are not scored."),
    "warning.unanswered": mark(
        "There are no yes/no or pair answers, so any scores are the prior's and say nothing about the targets."
    ),
    "warning.unconverged": mark(
        "The fit has not converged, so its scores and intervals may be wrong. More answers usually mend this."
    ),
    "warning.unlinked": mark(
        'Answers do not link everything on "{dimension}". Do not compare scores across unlinked parts.'
    ),
    "warning.uncompared": mark(
        "Some levels have not been compared yet, so their worths are not known. More answers usually mend this."
    ),
    "warning.miskeyed": mark(
        "Answers to {names:list40} run against the other questions, so they were scored the other way round. Check the "
        'wording, change "reverse" and save that as a correction. If it is the others that are marked wrongly, the '
        "scores are upside down until you correct those."
    ),
    "warning.skips.higher": mark(
        'People with higher scores on "{dimension}" skipped more. '
        "Had they answered, a mean could be up to {up:.2f} higher or {down:.2f} lower."
    ),
    "warning.skips.lower": mark(
        'People with lower scores on "{dimension}" skipped more. '
        "Had they answered, a mean could be up to {down:.2f} lower or {up:.2f} higher."
    ),
    "warning.skips.label": mark(
        'Skipping on "{dimension}" differs by {factors:join, }. '
        "Had everyone answered, a mean could be up to {down:.2f} lower or {up:.2f} higher."
    ),
    "warning.camps": mark("Respondents form {n} camps. Scores are their average; see each camp's own."),
    "warning.not_invariant": mark("These questions work differently by {factor}: {questions:join, }."),
    "warning.grades_unconverged": mark(
        'The fit of the grades on "{dimension}" has not converged, so its figures may be wrong.'
    ),
    "warning.raters_unlinked": mark(
        'No shared stimuli link all raters on "{dimension}", so severity and quality are mixed up.'
    ),
    "warning.grades_constant": mark('The grades for "{question}" are all the same, so they are not scored.'),
    "warning.no_labels": mark('"{question}" has no labels, because that takes from 2 to {n} different answers.'),
    "warning.labels_unconverged": mark(
        'The fit of the labels for "{question}" has not converged, so their probabilities may be wrong.'
    ),
    "warning.labels_only": mark("With over {n:,} yes/no answers from a table, labels are given but no scores."),
    # Failed checks of the model
    "check.set": "{names:list}",
    "check.more_sets": mark("and more in model-checks.csv"),
    "check.transitivity": mark(
        'On "{dimension}", choices go round in a circle among {sets:join; }, so verdicts among them are withheld. '
        "Read each pair's own answers in comparisons.csv, and ask about one quality at a time."
    ),
    "check.no_order": mark(
        'On "{dimension}", choices follow no single order, so verdicts, ranks and reliability are withheld. '
        "Read each pair's own answers in comparisons.csv, and ask about one quality at a time."
    ),
    "check.dimensionality": mark(
        'The questions on "{dimension}" measure more than one thing, so verdicts, ranks and reliability are withheld. '
        "Give {sets:join; } a dimension apart from the rest, and save that as a correction."
    ),
    "check.local_dependence": mark(
        'On "{dimension}", some questions are answered as if they were one: {sets:join; }. Intervals are widened '
        "{wider:.2f} times and may still be too narrow; reliability and verdicts on one person are withheld. "
        "Ask only one question of each set."
    ),
    "check.visits": mark(
        'On "{dimension}", some questions work differently from visit to visit: {sets:join; }. Verdicts on change are '
        "withheld. Move those questions to a dimension of their own, and save that as a correction."
    ),
    "check.additivity": mark(
        'On "{dimension}", worths do not simply add up for {sets:join; }: a number counts unevenly, or two attributes '
        "depend on each other. Their worths are averages, shares may be off, and their trade-offs are withheld. "
        "In a new study, or one imported afresh, give each level of that number a worth of its own, or join the two "
        "attributes into one."
    ),
    "check_name.additivity": mark("additivity"),
    "check_name.transitivity": mark("transitivity"),
    "check_name.dimensionality": mark("dimensionality"),
    "check_name.local_dependence": mark("local independence"),
    "check_name.visits": mark("invariance across visits"),
    # The needs of the grades
    "need.binary": mark("Yes/no or pair answers"),
    "need.blind": mark("Blind stimuli"),
    "need.randomised": mark("Randomised order"),
    "need.balanced": mark("Balanced sides"),
    "need.converged": mark("A converged fit of question and respondent effects"),
    "need.linked": mark("Linked data"),
    "need.checks": mark("The model passes its checks"),
    "need.adaptive": mark("Adaptive asking"),
    "need.goal": mark("The goal is reached"),
    "need.replicates": mark("Halves of the respondents agree"),
    "need.predicts": mark("Held-out answers are as predicted"),
    "need.reversals": mark("Reversals agree"),
    "need.planned": mark("Two planned contexts or groups"),
    "need.invariant": mark("Questions work alike in them"),
    "need.reported": mark("Real differences between them are reported"),
    # Their evidence
    "evidence.of_need": "{need}: {evidence}.",
    "evidence.several": "{parts:join; }",
    "evidence.binary": mark("answers of that kind: {n:,}"),
    "evidence.imported": mark("{n} of {all} answers were asked by Binquire; a table cannot show this"),
    "evidence.asked_here": mark("{n} of {all} answers were asked by Binquire"),
    "evidence.no_stimuli": mark("there are no stimuli"),
    "evidence.composed": mark("the options are composed, and show only their levels"),
    "evidence.names_condition": mark('the text of "{name}" names its condition'),
    "evidence.declared_blind": mark("the researcher declares it; no data can show it"),
    "evidence.undeclared_blind": mark("no data can show it, and the study does not declare it"),
    "evidence.no_checks": mark("these questions and answers allow none"),
    "evidence.checks_passed": mark("passed: {names:join, }"),
    "evidence.checks_failed": mark("failed: {names:join, }"),
    "evidence.no_goal": mark("no number of respondents is set as a goal"),
    "evidence.goal_reached": mark("it is reached"),
    "evidence.goal_short": mark("the study is {share:.0%} of the way"),
    "evidence.planned": "{factor}: {labels:list}",
    "evidence.unplanned": mark("it takes two named beforehand, of {n} people each"),
    "evidence.one_thing": mark("there is only one thing to ask"),
    "evidence.orders_differ": mark("sittings differ in their order"),
    "evidence.one_order": mark("no two sittings differ in their order"),
    "evidence.no_sides": mark("no question has sides"),
    "evidence.few_real_sides": mark("there are too few answers with real sides"),
    "evidence.sides_even": mark("each was on the left about half the time"),
    "evidence.sides_uneven": mark("some stood mostly on one side"),
    "evidence.few_respondents": mark("respondent effects take {least} respondents, and there are {n}"),
    "evidence.diagnostics": mark("R-hat is at most {rhat:.2f}, with {n:.0f} effective draws"),
    "evidence.unlinked": mark("answers do not link everything on {dimensions:join, }"),
    "evidence.nothing_linked": mark("answers do not link everything on any dimension"),
    "evidence.linked": mark("answers link all that is compared"),
    "evidence.adaptive": mark("{n} of {all} were chosen adaptively"),
    "evidence.nothing_scored": mark("nothing is scored"),
    "evidence.no_halves": mark("{dimension}: too few answers or respondents"),
    "evidence.halves": "{dimension}: RMS z = {z:.2f}",
    "evidence.halves_correlated": "{dimension}: r = {r:.2f}, RMS z = {z:.2f}",
    "evidence.few_held_out": mark("too few respondents have held-out answers"),
    "evidence.log_loss": mark("log loss {loss:.3f} where the model expects {expected:.3f}"),
    "evidence.no_reversals": mark("it takes {n} pairs answered with their sides reversed"),
    "evidence.reversals": mark("{n} of {all} agree; the model expects {expected:.0%}"),
    "evidence.no_factors": mark("there are none to compare"),
    "evidence.invariant": mark("every question works alike by {factors:join, }"),
    "evidence.not_invariant": mark("{questions:join, } works differently by {factor}"),
    "evidence.invariance_unsure": mark("too few answers to tell for {questions:join, } by {factor}"),
    "evidence.contrasts": mark("see the contrasts by {factors:join, }"),
    "evidence.no_contrasts": mark("there are none to report"),
    # Statements
    "policy.statement": mark("Hard checks first, then {first}{tie_breakers:join}."),
    "policy.tie_breaker": mark(", then {name} as a tie-breaker"),
    "goal_status.labels": "{settled:,} of {wanted:,} labels are settled with probability {goal:g}.",
    "goal_status.best": "The best {keep} are known with probability {chance:.3f}, for a goal of {goal:g}.",
    "goal_status.precision": "The largest SD is {sd:.3f}, for a goal of {goal:g}.",
    "goal_status.unscored": "Nothing has been scored yet.",
    "goal_status.unconverged": "The fit has not converged.",
    "goal_status.least_respondents": "Respondents: {n}, of at least {least}.",
    "goal_status.respondents": "Respondents: {n} of {goal}.",
    "goal_status.quota": 'The quota of "{name}" has {n} of {goal}.',
    "goal_status.unjudged": "Nobody has yet judged {names:list}.",
    "goal_status.withheld": "A model check failed, so the best are not known.",
    "goal_status.no_target": "Respondents: {n}, with no target set.",
    "savings.by_information": (
        "An estimate from Fisher information: the answers that a design asking every question equally often, at "
        "random, would need for the same mean posterior variance. Skips and checks of attention count against "
        "adaptive asking."
    ),
    "savings.by_simulation": (
        "An estimate by simulation from the fitted raters: the answers that a majority vote of equally many raters on "
        "each stimulus, drawn at random, would need to agree with a large crowd as often as these labels do."
    ),
    "score.unanswered": "No answers of its own: this is what the model expects of such a target.",
    "score.unordered": "A model check failed: this score is not to be compared with the others that have this note.",
    "score.widened": "A model check failed: the interval is widened for questions that repeat each other.",
    "worth.uncompared": "No chain of answers compares these levels: this is what the model expects of such a worth.",
    "importance.uncompared": "No answer compares the levels of {names:list}, so these shares are partly the prior's.",
    "verdict.outvoted": "Most people choose the other one. This one scores higher as its backers feel more strongly.",
    "unit.calibrated": "The scale of the calibrated questions.",
    "unit.log-odds": (
        "The mean of people's own log-odds in the first pair question. How often a stimulus is chosen is its win rate."
    ),
    "unit.standard": "The targets have mean 0 and standard deviation 1.",
    "unit.grades": "Log-odds of each grade over the one below, from the average rater.",
    # Why a figure cannot be estimated
    "unknown.withheld": "Withheld, because a model check failed. See the warnings.",
    "unknown.no_answers": "No answer bears on this yet.",
    "unknown.nothing_to_score": "There is nothing to score.",
    "unknown.one_target": "It takes two targets.",
    "unknown.rivals_unlinked": "No chain of answers links all the stimuli that compete.",
    "unknown.pair_unlinked": "No chain of answers links the two.",
    "unknown.none_eligible": "Every stimulus is retired or fails a hard check.",
    "unknown.fails_check": "It fails a hard check.",
    "unknown.nothing_asked": "Nothing has been asked.",
    "unknown.no_reversals": "No pair was answered with its sides reversed.",
    "unknown.no_repeats": "Nothing was answered twice in a sitting.",
    "unknown.no_endings": "No sitting has a stored ending.",
    "unknown.no_dates": "No sitting has a date.",
    "unknown.unbounded": "The number may have no effect on choices, so no amount of it is sure to make up for this.",
    "unknown.uncompared": "No chain of answers compares the levels that it rests on.",
    "unknown.no_dissent": "It takes a majority, and dissent from raters who differ in ability.",
    "unknown.untimed": "No answer was timed.",
    "unknown.few_ordered_sittings": "It takes {n} sittings of known order in which its place varies.",
    "unknown.goal_out_of_sight": "The goal is not set, or too far off to estimate.",
    "unknown.goal_unreached": "The goal has not been reached.",
    "unknown.constant_scores": "There are no varying scores to compute it from.",
    "unknown.few_to_split": "It takes {n} respondents with yes/no or pair answers.",
    "unknown.few_held_out": "It takes {n} respondents with answers that the model did not choose.",
    "unknown.half_empty": "One half has no answers on it.",
    "unknown.halves_disjoint": "The halves have too little in common to compare.",
    "unknown.halves_of_people": "The halves share no targets: they are different people.",
    "unknown.halves_small": "It takes two respondents in each half.",
    "unknown.no_peer_question": "It takes a yes/no question or statement, and another on the same dimension.",
    "unknown.question_unfitted": "Grades, categories and sentinels do not enter the fit.",
    "unknown.question_unanswered": "Nobody has answered it.",
    "unknown.question_unrepeated": "Nobody answered it twice.",
    "unknown.pair_threshold": "A pair question has no threshold.",
    "unknown.no_discrimination": "It takes answers, and two targets.",
    "unknown.one_context": "It takes fitted answers in two contexts.",
    "unknown.one_group": "It takes fitted answers of two groups.",
    "unknown.person_unfitted": "None of their answers entered the fit.",
    "unknown.person_untimed": "No answer of theirs was timed.",
    "unknown.person_unrepeated": "They answered nothing twice in a sitting.",
    "unknown.no_drift": "It takes {n} such answers in a known order.",
    "unknown.no_leniency": "No yes/no answer of theirs identifies it.",
    "unknown.no_side_habit": "They answered no pair with real sides.",
    "unknown.no_camp": "Their answers place them in no camp.",
    "unknown.not_adaptive": "No answer was chosen adaptively.",
    "unknown.too_many_stimuli": "It is computed for up to {n} stimuli.",
    "unknown.no_fixed_design": "No fixed design of the questions and stimuli now in use gives these scores.",
    "unknown.no_majority": "No majority of up to {n} of these raters would be as accurate.",
    "unknown.no_price": "It takes a [price] in the study.",
    "unknown.no_timed_price": "It takes timed answers, and a [price] in the study.",
    "unknown.hourly_untimed": "People are paid by the hour, and no answer was timed.",
    "unknown.no_judged_gold": "It takes gold answers for stimuli that were judged.",
    "unknown.no_gold": "It takes gold answers.",
    "unknown.few_graded": "It takes grades of {n} stimuli.",
    "unknown.few_ordered_grades": "It takes enough grades in a known order.",
    "unknown.one_question": "It takes their grades of {n} stimuli on several questions each.",
    "unknown.few_compared": "It takes {n} raters, with enough stimuli in common.",
    "unknown.few_anchors": "It takes grades of two anchor stimuli.",
    "unknown.no_variety": "All the answers compared are the same, so chance alone would agree as well.",
    "unknown.no_overlap": "It takes two stimuli that two raters both judged.",
    "unknown.not_crossed": "Too few stimuli were judged by the same raters. Use ICC1, alpha or the G study.",
    "unknown.not_two_raters": "It is for exactly two raters. See the pairs of raters.",
    "unknown.equal_means": "The stimuli's means do not differ.",
    "unknown.versions_disjoint": "It takes varied answers of two raters to both versions, on the same stimuli.",
    "unknown.facets_confounded": (
        "It takes varied answers, and stimuli that two raters judged on every facet that varies."
    ),
    "unknown.few_stimuli": "It takes more stimuli.",
    "unknown.no_confidence": mark("The machine gave no confidence."),
    "unknown.few_gold_cases": mark("It takes {n} gold answers that both the machine and people were given."),
    "unknown.people_better": "People are better at every confidence.",
    "unknown.no_rerun": "It takes the same presentations in a second visit.",
    "unknown.no_two_reruns": "It takes a rerun of each of the two.",
    "unknown.not_a_pair": "Only a pair has sides.",
    "unknown.few_pairs": "It takes {n} answers to a pair question.",
    "unknown.no_higher": "Only grades and yes/no answers can be higher or lower.",
    "unknown.few_shared": "It takes {n} stimuli that both the machine and people judged.",
    "unknown.no_person": "No person judged the same stimuli.",
    "unknown.no_peoples_answers": "It takes people's answers to the same stimuli.",
    "unknown.no_two_people": "It takes two people's answers to the same stimuli.",
    # Why a figure of agreement cannot be trusted, and when each ICC is the right one
    "caution.no_overlap": (
        "No two raters have answers that count on the same thing, so agreement cannot be measured. "
        "Give them some in common."
    ),
    "caution.few_stimuli": "The figures rest on only {n:#stimulus|stimuli}, so they and their intervals are rough.",
    "caution.few_pairs": "The figures rest on only {n:#pair}, so they and their intervals are rough.",
    "caution.lopsided": (
        "One answer makes up most of those compared, so kappa and alpha can be low where raters agree; see AC1."
    ),
    "caution.alike": "The stimuli differ less than the raters do, so alpha is low though the grades lie close.",
    "caution.mixed_versions": "The answers come from more than one version, so they may not measure one thing.",
    "caution.adaptive": (
        "Only randomly assigned answers count here, because adaptive asking seeks out disputed stimuli."
    ),
    "icc.ICC1": "One rater's grade is used, and each stimulus may have other raters.",
    "icc.ICC2": "One rater's grade is held against a fixed standard, such as a pass mark, so severity counts as error.",
    "icc.ICC3": "One rater's grades are used only to order stimuli, so severity does not matter.",
    "icc.ICC1k": "The raters' mean is used, and each stimulus may have other raters.",
    "icc.ICC2k": "The raters' mean is held against a fixed standard.",
    "icc.ICC3k": "The raters' mean is used only to order stimuli.",
    # Deferring a machine's cases to people
    "defer.no_machine": (
        "No machine has judged this study's stimuli. Import its answers with --machine.",
        mark("No machine has judged this study's stimuli. Import them as a machine's."),
    ),
    "defer.which_machine": "Say which machine with --machine: {names:list}.",
    "defer.no_threshold": (
        "No threshold can be learnt. {reason} Give one with --below.",
        mark("No threshold can be learnt. {reason} Type a confidence instead."),
    ),
    "defer.nothing_left": (
        '"{judge}" is that sure of every answer, so nothing is left for people. Raise --below.',
        mark('"{judge}" is that sure of every answer, so nothing is left for people. Type a higher confidence.'),
    ),
    "defer.title": "{title} (deferred)",
    "defer.is_category": "{question}\n{level}?",
    "defer.is_at_least": "{question}\n{level} or more?",
    # Exporting
    "export.not_a_folder": mark("this is a file. Name a folder for the export."),
    "export.would_overwrite": mark(
        "this would overwrite your {names:list}, which you wrote or changed. Move that away, or choose another folder."
    ),
    "export.no_covariance": mark("There is no covariance.csv, as the scores number over {n:,}. Use draws.csv."),
    "export.no_wins": mark("There is no wins.csv, as the stimuli number over {n:,}. Use comparisons.csv."),
    "export.sheet_cut": mark("The workbook has only the first {n:,} rows of {name}.csv."),
    "export.warning": mark("Warning: {warning}"),
    "export.contents": "{found:join and } from {n:#answer}",
    "export.graded_contents": "{found:join and } from {n:#answer}, grade {grade}",
    "export.scores": "{n:#score}",
    "export.labels": "{n:#label}",
    "export.agreement": "the raters' agreement",
    "export.no_scores": "no scores",
}

"""What every file and column of the paper pack means."""

import csv
from pathlib import Path

from storage.export import rater_tables
from storage.export.sheet import plain, write_csv

FILES = {
    "report.html": "The report, as one file that needs no network.",
    "report.pdf": "The report on A4 pages.",
    "methods.txt": "The report's methods, to paste into a paper.",
    "ethics.html": "Every question and stored field, for an ethics board.",
    "ethics.pdf": "The same list on A4 pages.",
    "results.xlsx": "The findings, the answers and the codebook as one workbook.",
    "posterior.json": "All findings, with the reason for each figure that is missing.",
    "codebook.csv": "What each file and column means.",
    "scores.csv": "A row for each target and dimension.",
    "verdicts.csv": "A row for each pair of linked stimuli; with many stimuli, for neighbours only.",
    "comparisons.csv": "A row for each pair that was asked.",
    "camps.csv": "A row for each camp, target and dimension.",
    "means.csv": "A row for each condition, group, context or visit.",
    "contrasts.csv": "A row for each difference between two of those.",
    "visits.csv": "In self-report, a row for each visit: the mean of everyone, and of each group.",
    "changes.csv": "In self-report, a row for each change since the first visit.",
    "respondents.csv": "A row for each respondent who counts.",
    "questions.csv": "A row for each question.",
    "burden.csv": "A row for the study, each kind of question and each question.",
    "grade.csv": "A row for each need of a grade.",
    "quality.csv": "A row for each formal, structured or human result.",
    "ordering.csv": "A row for each stimulus under the study's policy.",
    **rater_tables.FILES,
    "answers.csv": "Every answer and skip that counts, one to a row.",
    "left-out.csv": "Answers that were undone, given in a test or excluded.",
    "events.csv": "What else happened: consent, practice, plays, faults and typed reasons.",
    "versions.csv": "Each setting of the first definition, and each later change.",
    "draws.csv": "The posterior draws: a row for each draw and a column for each score.",
    "covariance.csv": "The covariance of all scores. It is singular where scores are centred or outnumber the draws.",
    "wins.csv": "For each pair question, how often the row's stimulus was chosen over the column's.",
}
_SCORE = (
    "One column for each score, in the order of scores.csv: target, then |dimension and |visit if there are several."
)
WIDE = {"draws.csv": _SCORE, "covariance.csv": _SCORE, "wins.csv": "One column for each stimulus."}
# A key is a column, or file.column where one name has several meanings.
COLUMNS = {
    "target": "The stimulus's id or, in self-report, the respondent's code.",
    "dimension": "The quality or state that is scored.",
    "visit": "Which of the respondent's visits.",
    "mean": "Posterior mean.",
    "sd": "Posterior standard deviation.",
    "lower": "Lower end of the central 95% interval.",
    "upper": "Upper end of the central 95% interval.",
    "answers": "Fitted answers behind the row.",
    "rank_lower": "The best rank that the answers leave open, from 1.",
    "rank_upper": "The worst rank that they leave open.",
    "rank_among": "How many linked stimuli it is ranked among.",
    "unit": "calibrated, log-odds or standard.",
    "scores.note": "Says so if the target has no answers of its own.",
    "a": "The one with the higher estimate.",
    "b": "The other.",
    "comparisons.a": "One stimulus of the pair.",
    "a_chosen": "Answers in which a was chosen.",
    "verdict": "better (for contrasts, higher), equivalent, divided or uncertain, allowing for how many were compared.",
    "probability": "Of what the verdict says; for uncertain, that a is above b.",
    "alone": "The verdict if this were the only pair compared.",
    "difference": "Posterior mean of a less b.",
    "contrasts.mean": "Posterior mean of a less b; empty if nothing links them.",
    "camp": "The camp, from 0 for the largest. The report's Camp 1 is 0 here.",
    "share": "The camp's share of the population, 0 to 1.",
    "factor": "condition, context, visit or group:KIND.",
    "label": "The condition, context, visit or group.",
    "visits.factor": "group:KIND; empty for everyone.",
    "visits.label": "The group; empty for everyone.",
    "visits.respondents": "How many answered on that visit.",
    "whose": "Whose change it is: everyone, group, difference (of two groups' changes) or respondent.",
    "changes.factor": "group:KIND, for a group or a difference.",
    "changes.label": "The group.",
    "changes.other": "For a difference, the group whose change is taken away.",
    "changes.target": "The respondent's code.",
    "since": "The first visit.",
    "changes.mean": "Posterior mean of the score on visit less that on since.",
    "changes.verdict": "higher, lower, equivalent or uncertain. Only a respondent's is for that row alone.",
    "changes.probability": "Of what the verdict says; for uncertain, that the mean's sign is right.",
    "respondents.id": "The respondent's code.",
    "questions.id": "The question's id.",
    "answered": "Answers given, without skips and ties.",
    "skipped": "Skips and ties.",
    "median_seconds": "Median response time.",
    "inattention": "Expected share of their answers that ignored the question, 0 to 1.",
    "own_view": "Chance that they hold a consistent view that no camp shares.",
    "leniency": "Log-odds of yes, or of the next grade up, beyond the average respondent's.",
    "leniency_sd": "Posterior SD of leniency.",
    "side_habit": "Log-odds of left beyond the average respondent's.",
    "side_habit_sd": "Posterior SD of side_habit.",
    "consistency": "Share of their repeats and reversals answered alike.",
    "infit": "Information-weighted mean square of their residuals; about 1 is as expected.",
    "outfit": "Plain mean square of their standardised residuals.",
    "drift_leniency": "Change in log-odds of yes from the start of a sitting to its end.",
    "drift_side": "The same change in log-odds of left.",
    "drift_inattention": "The same change in inattention.",
    "kind": "The kind of question or presentation.",
    "calibrated": "Whether its parameters were given and not fitted.",
    "slope": "Change in log-odds for one unit of score; negative for reversed wording.",
    "slope_sd": "Posterior SD of slope.",
    "threshold": "The log-odds of yes is slope times score, less this.",
    "threshold_sd": "Posterior SD of threshold.",
    "discrimination": "SD of the question's log-odds over the targets.",
    "stability": "Share of its repeats and reversals answered alike.",
    "context_sensitivity_verdict": "Whether it works alike in each context: alike, differs or uncertain.",
    "bias": "The same verdict for each kind of group.",
    "by": "overall, kind or question.",
    "burden.name": "The kind or the question.",
    "presented": "Presentations answered or skipped.",
    "seconds_median": "Median response time.",
    "seconds_p90": "90th percentile of the response times.",
    "skips": "Share skipped or tied.",
    "ties": "Number of imported ties.",
    "inconsistency": "Share of reversed pairs in which the choice changed.",
    "repeat_inconsistency": "Share of repeats in which the answer changed.",
    "dropout": "Overall, the share of sittings left early; else the share of answers after which someone left.",
    "fatigue_log_seconds": "Change in log seconds over ten questions.",
    "fatigue_skip_rate": "Change in the skip rate over ten questions.",
    "level": "The grade that has this need.",
    "need": "What the grade needs.",
    "status": "met, unmet or waived.",
    "evidence": "What the answers show about the need.",
    "type": "formal, structured or human.",
    "quality.name": "The check, the result or the dimension.",
    "quality.value": "Whether it passed, the number, or the posterior mean.",
    "set": "The stimuli that it may be compared with.",
    "passes": "Whether it passes every hard check.",
    "place_lower": "The best place in its set that the policy leaves open.",
    "place_upper": "The worst such place.",
    "policy": "The rule of the ordering, in words.",
    "respondent": "The respondent's code.",
    "question": "The question's id; empty for a pair of statements.",
    "stimulus": "The stimulus of a question about one.",
    "left": "The stimulus or statement on the left.",
    "right": "The stimulus or statement on the right.",
    "answer": "yes, no, left, right, skip or tie; or an imported grade or category.",
    "given": "The answer that was given.",
    "why": "Why it is left out.",
    "seconds": "Response time.",
    "group": "The respondent's group.",
    "context": "The setting of the answer.",
    "order": "Its place in the sitting; empty if that is not known.",
    "purpose": "Why it was asked: adaptive, random, repeat, reversal, sentinel, anchor or imported.",
    "sides_real": "Whether left and right are true screen sides.",
    "order_real": "Whether the order is that of asking.",
    "ending": "Why the sitting ended; empty while open or if imported.",
    "version": "The version of the definition.",
    "language": "The language of the sitting.",
    "device": "The laptop's random id.",
    "date": "The date by the laptop's own clock.",
    "answer_id": "The answer's id, by which an import knows it again.",
    "sitting_id": "The sitting's id.",
    "respondent_id": "The respondent's id; two people may share a code, but never an id.",
    "machine": "The machine judge's version, or yes; empty for a person.",
    "confidence": "The confidence that the judge gave with the answer.",
    "reason": "The reason given for the answer.",
    "events.kind": "What happened.",
    "detail": "Its particulars, as JSON.",
    "parents": "The versions that it was made from.",
    "versions.note": "Its author's note.",
    "corrections": "Changes that were declared corrections, and so kept their answers.",
    "key": "The setting.",
    "versions.value": "Its new value; empty if it was removed.",
    "file": "The file that the row describes.",
    "column": "The column; empty for the file as a whole, and * for all further columns.",
    "meaning": "What it holds. An empty cell is a figure that does not apply or cannot be estimated.",
    **rater_tables.COLUMNS,
    ".chain": "The Markov chain, from 1.",
    ".iteration": "The draw's place in its chain.",
    ".draw": "The draw's place among all.",
    ".score": "The row's score, named like the columns.",
    ".question": "The pair question.",
    ".chosen": "The stimulus that was chosen, whatever the question's wording means for its score.",
}
HEADER = ("file", "column", "meaning")
_LEADING = {"draws.csv": 3, "covariance.csv": 1, "wins.csv": 2}


def _meaning(file: str, column: str) -> str:
    if column.startswith("group:"):
        return "The respondent's label for this kind of group."
    return COLUMNS.get(f"{Path(file).stem}.{column}") or COLUMNS.get(column, "")


def _header(path: Path) -> list[str]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [plain(name) for name in next(csv.reader(file))]


def write_codebook(folder: Path) -> None:
    """Describes the columns that the tables in the folder really have."""
    headers = {path.name: _header(path) for path in folder.glob("*.csv")} | {"codebook.csv": list(HEADER)}
    rows = []
    for name in {**FILES, **dict.fromkeys(sorted(headers))}:
        rows.append([name, "", FILES.get(name, "")])
        rows += [[name, column, _meaning(name, column)] for column in headers.get(name, [])[: _LEADING.get(name)]]
        rows += [[name, "*", WIDE[name]]] if name in WIDE else []
    write_csv(folder / "codebook.csv", HEADER, rows)

"""How far raters agree: questions from least to most agreed, every coefficient, and the stimuli in dispute."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from engine.analysis.raters.agreement.disputes import QuestionAgreement
from engine.analysis.raters.agreement.figures import Coefficient
from ui.charts.blocks import Block, Figure, Summary, Table, Text
from ui.charts.drawing.intervals import FIRST_ROWS, Row, draw_forest
from ui.charts.raters.findings import RaterView, estimate, interval_of
from ui.charts.words import count, in_words, number, percent, quoted, sentences, series, titled
from ui.i18n.text import mark, tr

MOST_CHARTED, MOST_PAIRED = 40, 7
RELIABLE, TENTATIVE = 0.8, 0.667  # Krippendorff's bounds on alpha
ALPHA = mark("Alpha is 0 for chance and 1 for full agreement.")
_FROM_THE_LEAST = mark("Krippendorff's alpha, from the least agreed: 0 is chance and 1 is full agreement.")
NAMES = {
    "percent_agreement": mark("Share of agreement"),
    "cohen_kappa": mark("Cohen's kappa"),
    "cohen_kappa_linear": mark("Cohen's kappa, linear weights"),
    "cohen_kappa_quadratic": mark("Cohen's kappa, quadratic weights"),
    "fleiss_kappa": mark("Fleiss' kappa"),
    "gwet_ac1": mark("Gwet's AC1"),
    "krippendorff_alpha_nominal": mark("Alpha, nominal"),
    "krippendorff_alpha_with_ties": mark("Alpha, with a tie as an answer"),
    "krippendorff_alpha_ordinal": mark("Alpha, ordinal"),
    "krippendorff_alpha_interval": mark("Alpha, interval"),
}
# Without an order among the answers, these repeat the plain figures.
_FOR_GRADES = (
    "cohen_kappa_linear",
    "cohen_kappa_quadratic",
    "krippendorff_alpha_ordinal",
    "krippendorff_alpha_interval",
)
USES = {
    "ICC1": mark("one rater, who differs between stimuli"),
    "ICC2": mark("one rater, against a fixed standard"),
    "ICC3": mark("one rater, for the order only"),
    "ICC1k": mark("the mean of raters who differ between stimuli"),
    "ICC2k": mark("the raters' mean, against a fixed standard"),
    "ICC3k": mark("the raters' mean, for the order only"),
}
CAUTIONS = {
    "no_overlap": mark(
        "No two raters have answers that count on the same thing, so agreement cannot be measured. "
        "Give them some in common."
    ),
    "few_stimuli": mark("The figures rest on only {stimuli}, so they and their intervals are rough."),
    "lopsided": mark(
        "One answer makes up most of those compared, so kappa and alpha can be low where raters agree; see AC1."
    ),
    "alike": mark("The stimuli differ less than the raters do, so alpha is low though the grades lie close."),
    "mixed_versions": mark("The answers come from more than one version, so they may not measure one thing."),
    "adaptive": mark("Only randomly assigned answers count here, because adaptive asking seeks out disputed stimuli."),
}


def _measured(findings: RaterView, pairs: bool) -> list[QuestionAgreement]:
    found = [q for q in findings.raters.questions if q.agreement.value is not None]
    found = [q for q in found if pairs or findings.kind_of(q.question) != "pair"]
    # Under the goals of scores, a yes/no question about a stimulus need not have one right answer.
    return [q for q in found if pairs or findings.kind_of(q.question) != "yesno" or findings.labels]


def in_brief(findings: RaterView) -> str:
    """Beside a ranking: the verdict alone, where there is one."""
    found = _measured(findings, pairs=False)
    if len(found) == len(findings.definition.questions) == 1 and (verdict := _verdict(found[0])):
        return verdict
    return sentences(*headline(findings, pairs=False), tr(ALPHA)) * bool(found)


def headline(findings: RaterView, pairs: bool = True) -> list[str]:
    if not (found := _measured(findings, pairs)):
        return []
    least, most = found[0], found[-1]
    if least is most:
        said = mark("On {question}, the raters' agreement by Krippendorff's alpha is {alpha}.")
        if len(findings.definition.questions) == 1:
            said = mark("The raters' agreement by Krippendorff's alpha is {alpha}.")
        alpha = in_words(least.agreement.value, least.agreement.lower, least.agreement.upper)
        return [sentences(_verdict(least), tr(said, question=quoted(findings.wording(least.question)), alpha=alpha))]
    said = mark("Raters agree least on {least} (alpha {low}) and most on {most} ({high}).")
    if (least.agreement.upper or 0) >= (most.agreement.lower or 0):
        said = mark("Alpha runs from {low} on {least} to {high} on {most}, with intervals that overlap.")
    low, high = number(least.agreement.value), number(most.agreement.value)
    return [
        tr(
            said,
            least=quoted(findings.wording(least.question)),
            low=low,
            most=quoted(findings.wording(most.question)),
            high=high,
        )
    ]


def _verdict(found: QuestionAgreement) -> str:
    """By the whole interval, and not where alpha is low though raters agree."""
    if not (alpha := interval_of(found.agreement)) or {"lopsided", "alike"} & found.cautions.keys():
        return ""
    if alpha.lower >= RELIABLE:
        return tr("The raters agree well.")
    if alpha.lower >= TENTATIVE:
        return tr("The raters agree fairly well.")
    return (
        tr("The raters agree poorly.")
        if alpha.upper < TENTATIVE
        else tr("It is not yet sure whether the raters agree well or poorly.")
    )


def summary(findings: RaterView) -> Summary | None:
    """For categories, where agreement is all that is found."""
    if not (said := headline(findings, pairs=False)):
        return None
    questions = [question for question in findings.raters.questions if interval_of(question.agreement)]
    chart = _chart(findings, tr("Agreement by question"), questions[:FIRST_ROWS]) if questions else None
    first = findings.raters.questions[0].question
    same = findings.agreement[first].get("percent_agreement")
    if len(findings.raters.questions) == 1 and same and same.value is not None:
        said.insert(0, tr("Two raters give the same answer {share} of the time.", share=percent(same.value)))
    step = tr("For each stimulus's likeliest label, set the study's goal to labels.")
    sure = [sentences(*said[1:], tr(ALPHA))]
    return Summary(
        said[0], chart, sure, next=[step], question=findings.wording(first) * (len(said) > 1), see="agreement"
    )


def _chart(findings: RaterView, title: str, questions: Sequence[QuestionAgreement]) -> Figure:
    rows = [Row(findings.wording(q.question), [interval_of(q.agreement)], [estimate(q.agreement)]) for q in questions]
    low = min(-0.05, *(value.lower - 0.05 for row in rows for value in row.values if value))
    draw = partial(draw_forest, rows=rows, axis=tr("Alpha"), header=[tr("Alpha [95% interval]")], limits=(low, 1.02))
    return Figure(title, tr(_FROM_THE_LEAST), draw)


def blocks(findings: RaterView) -> list[Block]:
    questions = findings.raters.questions
    if not questions:
        return []
    advice = tr("There is no pass mark: what is enough depends on the decision, and raters who agree may all be wrong.")
    found: list[Block] = [Text(" ".join([*headline(findings), advice])), *cautions(findings, questions)]
    found += overview(findings, tr("Agreement by question"), questions)
    kinds = {findings.kind_of(question.question) for question in questions}
    if (
        "category" in kinds and findings.codes and not findings.labels
    ):  # advice for the researcher, not a report's reader
        further = tr(
            "For each stimulus's likeliest label and each rater's accuracy, set the study's goal to labels, "
            "or run `binquire raters --labels`."
        )
        found.append(Text(further, "muted"))
    found += _versions(findings)
    for question in questions[: findings.detailed]:
        found += _detail(findings, question, findings.agreement[question.question])
    if len(questions) > findings.detailed:
        found.append(Text(tr("agreement.csv and disputes.csv have these details for every question."), "muted"))
    return found


def cautions(findings: RaterView, questions: Sequence[QuestionAgreement]) -> Iterator[Block]:
    for kind, words in CAUTIONS.items():
        told: dict[str, list[str]] = {}
        for q in (q for q in questions if kind in q.cautions):
            stimuli = count(q.agreement.stimuli, "pair" if findings.kind_of(q.question) == "pair" else "stimulus")
            told.setdefault(tr(words, stimuli=stimuli), []).append(quoted(findings.wording(q.question)))
        for sentence, names in told.items():
            said = sentence if len(names) == len(questions) else f"{series(names)}: {sentence}"
            yield Text(said, "muted" if kind == "adaptive" else "notice")


def _units(findings: RaterView, questions: Sequence[QuestionAgreement]) -> str:
    paired = {findings.kind_of(question.question) == "pair" for question in questions}
    return tr("Stimuli or pairs") if len(paired) > 1 else tr("Pairs") if True in paired else tr("Stimuli")


def overview(findings: RaterView, title: str, questions: Sequence[QuestionAgreement]) -> Iterator[Block]:
    caption, rows = tr(_FROM_THE_LEAST), [q for q in questions if interval_of(q.agreement)]
    unit = _units(findings, questions)
    records = [
        {
            tr("Question"): findings.wording(q.question),
            tr("Alpha [95% interval]"): estimate(q.agreement),
            unit: f"{q.agreement.stimuli:,}",
            tr("Dropped"): f"{q.agreement.dropped:,}",
            tr("Answers (how often)"): findings.tally(q.question, q.distribution),
        }
        for q in questions
    ]
    if len(rows) > 1:
        yield _chart(findings, title, rows[:MOST_CHARTED])
    dropped = tr("Dropped answers are skips, ties, repeats, adaptive ones and those that no other rater matched.")
    yield Table.of(title if len(rows) < 2 else tr("Answers by question"), records, [1, 2, 3], f"{caption} {dropped}")


def _versions(findings: RaterView) -> Iterator[Block]:
    records = [
        {
            tr("Old"): findings.wording(version.old),
            tr("New"): findings.wording(version.new),
            tr("Stimuli"): f"{version.stimuli:,}",
            tr("Old alpha"): number(version.old_agreement.value),
            tr("New alpha"): number(version.new_agreement.value),
            tr("Gain [95% interval]"): estimate(version.gain),
        }
        for version in findings.raters.versions
    ]
    if records:
        caption = tr("On the stimuli that have both. A gain whose interval holds 0 may be chance.")
        yield Table.of(tr("Versions of a question"), records, range(2, 6), caption)


def _notes(question: QuestionAgreement, figures: Mapping[str, Coefficient], graded: bool) -> Iterator[str]:
    if question.agreement.missing:
        yield tr("Cells of stimuli by raters that were never filled: {n}.", n=f"{question.agreement.missing:,}")
    if graded and (mean := figures.get("ICC1k")) and mean.value is not None:
        yield tr("Choose the ICC by how the grades will be used.")
        yield tr("Those ending in k hold for the mean of {k} raters.", k=f"{mean.answers / mean.stimuli:.3g}")


def _detail(findings: RaterView, question: QuestionAgreement, figures: Mapping[str, Coefficient]) -> Iterator[Block]:
    name, graded = question.question, findings.kind_of(question.question) == "grade"
    rows = [
        [tr(NAMES[key]) if key in NAMES else f"{key}: {tr(USES[key])}", estimate(c), f"{c.stimuli:,}", f"{c.dropped:,}"]
        for key in (*NAMES, *(USES if graded else ()))
        if (c := figures.get(key)) and c.value is not None and (graded or key not in _FOR_GRADES)
    ]
    if rows:
        header = [tr("Coefficient"), tr("Value [95% interval]"), _units(findings, [question]), tr("Dropped")]
        caption = " ".join(_notes(question, figures, graded))
        yield Table(titled(tr("Coefficients"), findings.wording(name)), header, rows, [1, 2, 3], caption)
    if question.disputed:
        rows = [
            [
                findings.name(dispute.stimulus),
                findings.tally(name, dispute.answers),
                "\n".join(f"{findings.answer(name, r.answer)}: {r.text}" for r in dispute.reasons_given)
                * findings.codes,
            ]
            for dispute in question.disputed
        ]
        header = [tr("Stimulus"), tr("Answers (how often)"), tr("Reasons")]
        yield Table(titled(tr("Most disputed"), findings.wording(name)), header, rows).filled()
    if 2 < question.raters <= MOST_PAIRED and question.pairs and question is findings.raters.questions[0]:
        keys = ["cohen_kappa", *["cohen_kappa_quadratic"] * ("cohen_kappa_quadratic" in question.pairs[0].figures)]
        rows = [
            [
                *map(findings.rater, (p.a, p.b)),
                f"{p.figures[keys[0]].stimuli:,}",
                *(estimate(p.figures[k]) for k in keys),
            ]
            for p in question.pairs
        ]
        header = [tr("Rater"), tr("Rater"), _units(findings, [question]), *(tr(NAMES[key]) for key in keys)]
        yield Table(titled(tr("Raters two by two"), findings.wording(name)), header, rows, [2, 3, 4])

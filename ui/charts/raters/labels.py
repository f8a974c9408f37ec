"""The labels: how sure they are, which need a second look, and what each rater is like."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from engine.analysis.raters.labels import Label, Labelling
from ui.charts.blocks import Block, Figure, Summary, Table, Text
from ui.charts.drawing.bars import Bar, draw_bars, draw_tiles
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.intervals import FIRST_ROWS, first_of
from ui.charts.raters.findings import RaterView, estimate, share_in_words
from ui.charts.words import bracketed, number, percent, quoted, rounded_down, sentences, series, titled
from ui.i18n.text import mark, tr

MOST_HEADLINES = 3
MOST_LISTED, MOST_TILES = 1000, 21
_AUDIT = mark("Raters can agree and be wrong. To have an expert check some labels, choose Data > Draw an audit sample.")


def summaries(findings: RaterView) -> Iterator[Summary]:
    for found in (found for found in findings.raters.labelling[:MOST_HEADLINES] if found.answers):
        labels = [label for label in findings.labels if label.question == found.question]
        counts = Counter(findings.answer(found.question, label.label) for label in labels if label.settled)
        each = series([tr("{n:,} as {label}", n=n, label=quoted(name)) for name, n in counts.most_common()], 4)
        said = (
            mark("{settled:,} of {all:,} labels are settled: {each}.") if counts else mark("No label is settled yet.")
        )
        chart = _by_label(findings, found, labels, tr("How many have each label"))
        if len(labels) <= FIRST_ROWS or findings.thumbnails:
            chart = _one_by_one(findings, found, labels)
        unasked = sum(not _judged(label) for label in labels)
        yield Summary(
            sentences(
                tr(said, settled=found.settled, all=found.stimuli, each=each),
                tr("No answer yet for {n:,} of the {all:,}.", n=unasked, all=found.stimuli) * bool(unasked),
            ),
            chart,
            [sentences(*_sentences(findings, found))],
            next=[tr(_AUDIT)] * bool(counts and not found.gold_accuracy),
            question=findings.wording(found.question),
            see="labels",
        )


def _judged(label: Label) -> bool:
    return label.settled or any(label.votes.values())


def _one_by_one(findings: RaterView, found: Labelling, labels: Sequence[Label]) -> Figure:
    def bar(each: Label) -> Bar:
        answer, chance = findings.answer(each.question, each.label), percent(rounded_down(each.probability))
        judged, chance = _judged(each), tr("{chance} sure", chance=chance)
        return Bar(
            findings.name(each.stimulus),
            each.probability * judged,
            titled(answer, chance, tr("In doubt") * (not each.settled)) if judged else tr("not asked yet"),
            picture=findings.thumbnails.get(each.stimulus),
            series=list(found.prevalence)[::-1].index(each.label) if each.settled else None,
        )

    few = len(labels) <= FIRST_ROWS
    shown = sorted(labels, key=lambda each: not _judged(each))[:MOST_TILES]
    bars = sorted(map(bar, shown), key=lambda bar: (bar.series is None, bar.series, -bar.value))
    caption = sentences(tr("Each one's likeliest label, and how likely that is."), first_of(len(bars), len(labels)))
    return Figure(tr("Labels"), caption, partial(draw_bars if few else draw_tiles, bars=bars))


def _sentences(findings: RaterView, found: Labelling) -> Iterator[str]:
    goal = findings.definition.goal
    yield tr("“Settled” means at least {confidence} likely to be right.", confidence=percent(goal.confidence))
    if any(each.probability >= goal.confidence and not each.settled for each in findings.labels):
        yield tr("Some that seem sure still wait for another rater.")
    if found.given_up:
        yield tr("Left in doubt, since more raters are not allowed or would not help: {n}.", n=f"{found.given_up:,}")
    if len(found.raters) > 1 or found.gold_accuracy:
        yield from _accuracy(found)
    if suspect := [label for label in findings.labels if label.suspect and label.question == found.question]:
        yield tr(
            "Check the instructions for {names}: there the ablest raters oppose the majority.",
            names=series([quoted(findings.name(label.stimulus)) for label in suspect], most=3),
        )


def _accuracy(found: Labelling) -> Iterator[str]:
    gold, majority, expected = found.gold_accuracy, found.majority_gold_accuracy, found.expected_accuracy
    if not (gold and majority and expected):
        yield tr("That goes by how the raters agree. Against true answers, the labels' accuracy is unchecked.")
        return
    audit = found.audit if found.audit and gold.total < found.stimuli else None
    if audit:
        yield tr(
            "In a random audit of {n} labels, {right} are right.",
            n=f"{audit.size:,}",
            right=share_in_words(audit.accuracy),
        )
        if unchecked := audit.size - audit.accuracy.total:
            yield tr("Left unchecked, which widens that interval: {n}.", n=f"{unchecked:,}")
    if not audit or audit.accuracy.total < gold.total:
        yield tr(
            "Of the {n} with a gold answer, {right} are right, and {majority} by majority vote.",
            n=f"{gold.total:,}",
            right=share_in_words(gold),
            majority=percent(majority.value),
        )
    if not audit and gold.total < found.stimuli:
        yield tr(
            "Calibrated on these, {mean} of all labels should be right ({lower} to {upper}).",
            **{name: percent(getattr(expected, name)) for name in ("mean", "lower", "upper")},
        )


def blocks(findings: RaterView) -> list[Block]:
    return [block for found in findings.raters.labelling if found.answers for block in _question(findings, found)]


def _question(findings: RaterView, found: Labelling) -> Iterator[Block]:
    name, several = found.question, len(findings.raters.labelling) > 1
    labels = sorted(
        (label for label in findings.labels if label.question == name),
        key=lambda label: (label.settled, label.probability),
    )

    def title(text: str) -> str:
        return titled(text, findings.wording(name) if several else "")

    said = tr(
        "For {question}, {settled} of {all} labels are settled.",
        question=quoted(findings.wording(name)),
        settled=f"{found.settled:,}",
        all=f"{found.stimuli:,}",
    )
    why = tr("From the least sure. Difficulty is the chance that a usual rater gets it wrong.")
    whole = partial(_table, findings, title(tr("Every label")))
    listed = whole(labels[:MOST_LISTED], sentences(why, first_of(MOST_LISTED, len(labels))))
    yield replace(listed, whole=partial(whole, labels, why))
    yield Text(sentences(said, *_sentences(findings, found)))
    if found.gold_picked and not found.audit:
        picked = tr(
            "The stimuli with a gold answer are unlike the rest, so they say little of them. A random audit sample "
            "would say more."
        )
        yield Text(picked, "notice")
    elif not found.gold_accuracy:
        yield Text(tr(_AUDIT), "muted")
    yield _by_label(findings, found, labels, title(tr("How many have each label")))
    if len(found.prevalence) == 2:
        caption = tr(
            "Each dot is a rater. Towards the upper left is better, and the dashed line is guessing. "
            "Raters at the upper right lean to {second}, and those at the lower left to {first}.",
            **dict(zip(("first", "second"), (quoted(findings.answer(name, v)) for v in found.prevalence), strict=True)),
        )
        yield Figure(title(tr("Hits and false alarms")), caption, partial(_draw_raters, findings, found))
    if suspect := [label for label in labels if label.suspect]:
        why = tr("The ablest raters oppose the majority. The instructions may be wrong or unclear for such cases.")
        yield _table(findings, title(tr("Likely faults in the instructions")), suspect, why)
    if refuted := [label for label in labels if label.gold not in (None, label.label)]:
        why = tr("A gold answer changes no label. To fix a label, import its answer as an anchor.")
        yield _table(findings, title(tr("Contradicted by a gold answer")), refuted[::-1][:MOST_LISTED], why)
    yield _raters(findings, found, title(tr("The raters")))


def _by_label(findings: RaterView, found: Labelling, labels: Sequence[Label], title: str) -> Figure:
    bars = []
    for value in found.prevalence:
        settled = [label.settled for label in labels if label.label == value]
        said = tr("{n} of {all} settled", n=f"{sum(settled):,}", all=f"{len(settled):,}")
        bars.append(Bar(findings.answer(found.question, value), sum(settled), said, len(settled)))
    caption = tr("Each is counted under its likeliest label.")
    table = Table(title, [tr("Label"), ""], [[bar.name, bar.label] for bar in bars])
    return Figure(title, caption, partial(draw_bars, bars=bars, legend=[tr("Settled"), tr("In doubt")]), table=table)


def _raters(findings: RaterView, found: Labelling, title: str) -> Table:
    records = [
        {
            tr("Rater"): findings.rater(r.rater),
            tr("Answers"): f"{r.answers:,}",
            tr("Ability [95% interval]"): estimate(r.ability),
            tr("Agreement"): percent(r.agreement.mean),
            tr("Lean"): f"{findings.answer(found.question, r.leans_to)} +{percent(r.lean.mean)}" * (r.lean.lower > 0),
        }
        for r in sorted(found.raters, key=lambda rater: -rater.ability.mean)
    ]
    caption = tr(
        "Agreement is with the labels of a large crowd. An ability of 0 tells nothing, and one below 0 mostly opposes "
        "the crowd. A lean is shown where it is clear. Judge nobody by a wide interval."
    )
    return Table.of(title, records, [1, 2, 3], caption).filled()


def _table(findings: RaterView, title: str, labels: Sequence[Label], caption: str) -> Table:
    records = [
        {
            tr("Stimulus"): findings.name(label.stimulus),
            tr("Label"): findings.answer(label.question, label.label),
            tr("Status"): tr("Settled") if label.settled else tr("In doubt"),
            tr("Probability [95% interval]"): bracketed(
                number(rounded_down(label.probability)), number(rounded_down(label.lower)), number(label.upper)
            ),
            tr("Difficulty"): percent(label.difficulty),
            tr("Answers (how often)"): findings.tally(label.question, label.votes),
        }
        for label in labels
    ]
    pictures = {findings.name(name): picture for name, picture in findings.thumbnails.items()}
    return replace(Table.of(title, records, [3, 4], caption), pictures=pictures)


def _draw_raters(findings: RaterView, found: Labelling, canvas: Canvas) -> None:
    (first, second), ticks = found.prevalence, [0, 0.25, 0.5, 0.75, 1]
    view = canvas.plot_below(280, (-0.03, 1.03), (-0.04, 1.04), min(canvas.width() - 80, 420), centred=True)
    said = quoted(findings.answer(found.question, second))
    canvas.axis(view, "left", tr("Says {label} when the crowd does", label=said), ticks=ticks, label=percent)
    canvas.axis(view, "bottom", tr("Says {label} when the crowd does not", label=said), ticks=ticks, label=percent)
    canvas.diagonal(view, 0, 1)
    x, y = [1 - r.hit_rates[first] for r in found.raters], [r.hit_rates[second] for r in found.raters]
    names = [f"{rater.rater}\n{estimate(rater.ability)}" for rater in found.raters]
    canvas.scatter(view, x, y, canvas.colours.main, names=names)

"""Machine judges: against people, their habits, their own noise, and the cascade."""

from collections.abc import Callable, Iterator
from functools import partial

from engine.analysis.raters.machines.cascade import PEOPLE, Cascade, Rival
from engine.analysis.raters.machines.findings import Machines
from engine.analysis.raters.machines.judges import Judging
from engine.analysis.summaries.headlines import notable_offset, notable_side_bias, pooled_agreement
from ui.charts.blocks import Block, Figure, Table, Text
from ui.charts.drawing.intervals import Row, draw_forest
from ui.charts.raters.agreement import cautions, overview
from ui.charts.raters.bias import bias_by_kind
from ui.charts.raters.findings import RaterView, estimate, share, share_in_words
from ui.charts.words import NOTHING, number, percent, quoted, series, titled
from ui.i18n.text import mark, tr

MOST_HEADLINES, MOST_ROWS = 4, 40
Wording = Callable[[str], str]  # of a question; empty where the machines answered only one


def headline(findings: RaterView) -> list[str]:
    found = findings.raters.machines
    if found is None:
        return []
    said = []
    for judge in found.judges[:MOST_HEADLINES]:
        own = [judging for judging in found.by_question if judging.judge == judge.judge]
        name, same = quoted(judge.judge), pooled_agreement(own)
        if same is None and any(judging.people_levels_used for judging in own):
            said.append(tr("People have no commonest answer on anything that the machine {name} judged.", name=name))
        elif same is None:
            said.append(tr("The machine {name} answered nothing that people did.", name=name))
        else:
            words = mark("The machine {name} agrees with people's commonest answer {share} of the time.")
            said.append(tr(words, name=name, share=percent(same)))
        if pull := notable_side_bias(own):
            left = mark("It leans to the left, by {pull} log-odds.")
            words = left if pull > 0 else mark("It leans to the right, by {pull} log-odds.")
            said.append(tr(words, pull=number(abs(pull))))
        said += _departures(findings, own)
    return [" ".join(said)] * bool(said)


def _departures(findings: RaterView, own: list[Judging]) -> Iterator[str]:
    if (judging := notable_offset(own)) and (offset := judging.offset):
        higher = offset.mean > 0
        if findings.kind_of(judging.question) == "grade":
            gap, up = number(abs(offset.mean)), mark("On {question}, it grades {gap} higher than these people.")
            words = up if higher else mark("On {question}, it grades {gap} lower than these people.")
        else:
            gap = number(100 * abs(offset.mean), 0)
            up = mark("On {question}, it says yes {gap} percentage points more often than these people.")
            down = mark("On {question}, it says yes {gap} percentage points less often than these people.")
            words = up if higher else down
        yield tr(words, question=quoted(findings.wording(judging.question)), gap=gap)
    if kinds := [quoted(bias.label) for judging in own for bias in judging.bias_by_kind if bias.clear]:
        yield tr("It treats {kinds} differently from how people do.", kinds=series(list(dict.fromkeys(kinds))))


def blocks(findings: RaterView) -> list[Block]:
    found = findings.raters.machines
    if found is None:
        return []
    several = len({judging.question for judging in found.by_question}) > 1

    def wording(question: str) -> str:
        return findings.wording(question) * several

    named = [(titled(j.judge, wording(j.question)), j) for j in found.by_question]
    apart = tr("Machines never enter people's scores or the grade.")
    every: list[Block] = [Text(" ".join([*headline(findings), apart]))]
    every += [*_sides(named, wording), *_with_people(named), *_offsets(named)]
    every += bias_by_kind("", tr("Machine"), [(name, bias) for name, j in named for bias in j.bias_by_kind])
    every.append(_habits(findings, named))
    if found.questions:
        every += overview(findings, tr("Agreement among the machines"), found.questions)
        every += cautions(findings, found.questions)
    every += _comparisons(found, wording)
    every += [block for cascade in found.cascades.values() if cascade for block in _cascade(findings, cascade)]
    if not any(judging.accuracy for judging in found.by_question):
        every.append(Text(tr("Accuracy and the cascade take gold answers for what a machine judged."), "muted"))
    elif lacking := [quoted(name) for name, cascade in found.cascades.items() if not cascade]:
        needs = tr(
            "No cascade for {names}: it takes the machine's confidence, and enough gold answers "
            "that people judged too.",
            names=series(lacking),
        )
        every.append(Text(needs, "muted"))
    return every


def _sides(named: list[tuple[str, Judging]], wording: Wording) -> Iterator[Block]:
    sides = [(name, judging.side_bias) for name, judging in named if judging.side_bias][:MOST_ROWS]
    people = {titled(tr("People"), wording(j.question)): j.people_side_bias for _, j in named if j.side_bias}
    rows = [Row(name, [side], [estimate(side)]) for name, side in sides]
    rows += [Row(name, [side], [estimate(side)], hollow=True) for name, side in people.items() if side]
    if rows:
        caption = tr("Above 0 the left is favoured, and below 0 the right, net of which stimuli stood there.")
        if one_way := [quoted(name) for name, j in named if j.side_bias and not j.both_ways_round]:
            words = mark("No pair came both ways round for {names}, so there it holds only if the sides are real.")
            caption += " " + tr(words, names=series(one_way))
        draw = partial(
            draw_forest, rows=rows, axis=tr("Pull to the left (log-odds)"), header=[tr("Pull [95% interval]")]
        )
        cells = [[row.name, *row.columns] for row in rows]
        table = Table(tr("Side bias"), [tr("Machine"), tr("Pull [95% interval]")], cells, [1], caption)
        yield Figure(tr("Side bias"), caption, draw, table=table)


def _with_people(named: list[tuple[str, Judging]]) -> Iterator[Block]:
    records = [
        {
            tr("Machine"): titled(name, found.group),
            tr("Cases"): f"{found.same.total:,}",
            tr("Same"): share(found.same),
            tr("Kappa [95% interval]"): estimate(found.kappa),
            tr("With one"): percent(found.with_one_person),
            tr("Two people"): percent(found.between_people),
        }
        for name, judging in named
        for found in judging.with_people
        if found.same
    ]
    caption = tr(
        "Same and kappa are against the people's commonest answer; a tie counts as an answer. The last two "
        "columns are how often it agrees with one person, and how often two people agree with each other."
    )
    if records:
        yield Table.of(tr("Agreement with people"), records, range(1, 6), caption)


def _offsets(named: list[tuple[str, Judging]]) -> Iterator[Block]:
    rows = [[name, estimate(j.offset), estimate(j.population_offset)] for name, j in named if j.offset]
    if rows:
        header = [tr("Machine"), tr("From these people [95% interval]"), tr("From people like them")]
        caption = tr("Its answers less people's on the same stimuli: in grades, or as a share of yes.")
        yield Table(tr("Offset from people"), header, rows, [1, 2], caption).filled()


def _habits(findings: RaterView, named: list[tuple[str, Judging]]) -> Table:
    gold = any(judging.accuracy for _, judging in named)
    records = [
        {
            tr("Machine"): name,
            tr("Levels used"): f"{number(judging.levels_used, 1)} / {judging.levels}",
            tr("By people"): number(judging.people_levels_used, 1),
            tr("Rerun noise"): share(judging.rerun_noise),
            **({tr("Accuracy [95% interval]"): share(judging.accuracy, ends=True)} if gold else {}),
            tr("Answers (how often)"): findings.tally(judging.question, judging.distribution),
        }
        for name, judging in named
    ]
    caption = tr(
        "Levels used is the exponential of the entropy of the answers. Rerun noise is the share of answers that "
        "changed in a second run."
    )
    return Table.of(tr("Use of the scale, and noise"), records, range(1, 4 + gold), caption)


def _p(value: float | None) -> str:
    return NOTHING if value is None else "<0.001" if value < 0.001 else f"{value:.3f}"


def _comparisons(found: Machines, wording: Wording) -> Iterator[Block]:
    gold = any(comparison.p is not None for comparison in found.comparisons)
    rows = [
        [titled(f"{c.a} / {c.b}", wording(c.question)), share(c.differ), percent(c.floor), estimate(c.excess)]
        + ([f"{c.a_alone_right} : {c.b_alone_right}" if c.p is not None else NOTHING, _p(c.p_holm)] if gold else [])
        for c in found.comparisons
    ]
    if rows:
        header = [tr("Machines"), tr("Differ"), tr("Floor"), tr("Excess"), *[tr("Alone right"), tr("p (Holm)")] * gold]
        caption = tr("The floor is their own rerun noise. Without a rerun of each, it is not known.")
        yield Table(tr("Machine against machine"), header, rows, range(1, len(header)), caption)


def _advice(found: Cascade) -> str:
    if found.threshold is None:
        return tr("Over all the cases, people are better at every confidence.")
    if found.fallback.gain < 0:
        words = mark("Its best threshold is a confidence of {threshold}, but people alone got more right.")
    else:
        words = mark("Keep its answers from a confidence of {threshold} up.")
    return tr(words, threshold=f"{found.threshold:g}")


def _cascade(findings: RaterView, found: Cascade) -> Iterator[Block]:
    cost = found.cost
    said = [
        tr(
            "In a cascade, {name} keeps {kept} of {cases} cases, and accuracy is {accuracy}.",
            name=quoted(found.judge),
            kept=percent(found.kept.value),
            cases=f"{found.cases:,}",
            accuracy=share_in_words(found.accuracy),
        ),
        _advice(found),
        tr(
            "People still do {answers} of their work on those cases if paid by the answer, and {stimuli} if paid by "
            "the stimulus.",
            answers=percent(cost.answers),
            stimuli=percent(cost.stimuli),
        ),
    ]
    if cost.money is not None:
        ours, theirs = (f"{number(money)} {cost.currency}".strip() for money in (cost.money, cost.fallback_money))
        said.append(tr("That costs {ours}, against {theirs} for people alone.", ours=ours, theirs=theirs))
    yield Text(" ".join(said))
    machines = findings.raters.machines.cascades if findings.raters.machines else {}

    def record(role: str, rival: Rival) -> dict[str, str]:
        who = rival.judge if rival.judge in machines or findings.codes else tr("A rater")
        who = tr("the people's vote") if rival.judge == PEOPLE else who
        return {
            tr("Rival"): f"{role}: {who}",
            tr("Accuracy"): share(rival.accuracy),
            tr("Gain, points"): number(100 * rival.gain, 1),
            tr("Alone right"): f"{rival.cascade_alone_right} : {rival.rival_alone_right}",
            "p": _p(rival.p),
            tr("p (Holm)"): _p(rival.p_holm),
        }

    records = [record(tr("Fallback alone"), found.fallback), record(tr("Best single judge"), found.best_single)]
    caption = tr(
        "The threshold and the best judge were chosen on other stimuli than they are scored on. Alone right "
        "counts the cases that only the cascade, and only the rival, got right; p is their exact sign test."
    )
    yield Table.of(titled(tr("The cascade against its rivals"), found.judge), records, range(1, 6), caption)

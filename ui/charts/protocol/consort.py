"""The flow of respondents, as CONSORT 2010 draws it, and their background in each arm."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QRectF

from engine.analysis.answering.participants import ArmFlow, Attendance, ParticipantFlow
from engine.analysis.factors import natural_order
from engine.analysis.summaries.protocol import labels_by_arm
from engine.study.definition import Definition
from ui.charts.blocks import Block, Figure, Table
from ui.charts.drawing.canvas import SMALL, Canvas
from ui.charts.targets import part_names
from ui.charts.words import factor_name, percent, sentences, titled, visit_name
from ui.i18n.text import tr
from ui.operations.results import Results

LINE, GAP, ARMS_ABREAST, MOST_VISITS = 19, 20, 4, 6


def blocks(results: Results) -> list[Block]:
    return [*flow(results), *background(results)]


def outside(results: Results, withdrawals: int, undos: int = 0) -> str:
    """What a flow leaves out; empty if there is nothing."""
    counts = {
        tr("refusals at the consent page, test runs included"): results.declined,
        tr("withdrawals of a person or of one sitting, which were erased"): withdrawals,
        tr("test sittings"): results.posterior.provenance.test_sittings,
        tr("answers undone by the respondent"): undos,
    }
    listed = tr("; ").join(f"{what}: {n:,}" for what, n in counts.items() if n)
    return listed and tr("Outside these counts are {listed}.", listed=listed)


def flow(results: Results) -> list[Block]:
    found = results.posterior.flow
    if not (found and (found.started or found.withdrawals or results.declined)):
        return []
    notes = [tr("The figures count people."), outside(results, found.withdrawals)]
    if found.turned_away_later:
        notes.append(tr("Allocated, and found ineligible at another sitting: {n:,}.", n=found.turned_away_later))
    names = part_names(results)
    rows = [
        {tr("Arm"): arm.arm or "", tr("Visit"): visit.visit, tr("Part"): names.get(part.part, part.part)}
        | {tr("Started"): f"{part.started:,}", tr("Finished"): f"{part.finished:,}", tr("Left early"): f"{part.left:,}"}
        | {tr("Not asked: goal met"): f"{part.left_out:,}" * bool(part.left_out)}
        for arm in found.arms
        for visit in arm.visits
        for part in visit.parts
    ]
    lost = list(_turned_away(found, results.whole_definition))
    by_part = Table.of(tr("Through the parts"), rows, range(3, 7)).filled()
    return [Figure(tr("Flow of respondents"), sentences(*notes), partial(_draw, found, lost)), *[by_part] * bool(rows)]


def _turned_away(found: ParticipantFlow, definition: Definition) -> Iterator[str]:
    yield tr("Ineligible: {n:,}", n=found.ineligible)
    for barred in found.barred_by:
        said = tr("declined to say") if barred.answer == "skip" else barred.answer
        yield f"{titled(definition.background_by_id[barred.question].text, said)}: {barred.respondents:,}"
    if found.unscreened:
        yield tr("Stopped before eligibility was known: {n:,}", n=found.unscreened)


def _attendance(visit: Attendance) -> Iterator[str]:
    yield tr("Finished: {n:,}", n=visit.finished)
    if visit.left:
        yield tr("Left early: {n:,}", n=visit.left)
    if rest := visit.started - visit.finished - visit.left:
        yield tr("Still open: {n:,}", n=rest)


def _stages(arm: ArmFlow) -> list[list[str]]:
    excluded = [tr("Excluded by staff: {n:,}", n=arm.excluded)] * bool(arm.excluded)
    silent = arm.allocated - arm.excluded - arm.analysed
    visits = arm.visits if len(arm.visits) <= MOST_VISITS else [*arm.visits[: MOST_VISITS - 1], arm.visits[-1]]
    return [
        [f"{arm.arm or tr('No arm')}: {arm.allocated:,}", *excluded],
        *([tr("{n:,} came to {visit}", visit=visit_name(v.visit), n=v.started), *_attendance(v)] for v in visits),
        [tr("Analysed: {n:,}", n=arm.analysed), *[tr("Gave no answer: {n:,}", n=silent)] * bool(silent)],
    ]


def _box(canvas: Canvas, lines: list[str], rect: QRectF, lit: bool = True) -> None:
    palette = canvas.colours.palette
    canvas.box(rect, palette.accent.tint if lit else None, palette.accent.strong if lit else palette.muted)
    for place, line in enumerate(lines):
        y, size = rect.center().y() + LINE * (place - (len(lines) - 1) / 2), SMALL if place else 14
        canvas.text(line, rect.center().x(), y, align="centre", room=rect.width() - 10, size=size, bold=not place)


def _arrow(canvas: Canvas, x: float, top: float, bottom: float) -> None:
    canvas.line(x, top, x, bottom - 4, canvas.colours.palette.muted)
    canvas.scatter(None, [x], [bottom - 4], canvas.colours.palette.muted, symbol="t", size=9)


def _draw(found: ParticipantFlow, lost: list[str], canvas: Canvas) -> None:
    middle, muted = canvas.width() / 2, canvas.colours.palette.muted
    _box(canvas, [tr("Started: {n:,}", n=found.started)], first := QRectF(middle - 130, canvas.bottom + 1, 260, 34))
    _box(canvas, lost, side := QRectF(middle + 30, first.bottom() + 10, middle - 32, LINE * len(lost) + 14), lit=False)
    canvas.line(middle, side.center().y(), side.left(), side.center().y(), muted)
    _arrow(canvas, middle, first.bottom(), side.bottom() + 12)
    armed = any(arm.arm for arm in found.arms)
    title = tr("Allocated to an arm: {n:,}", n=found.allocated) if armed else tr("Eligible: {n:,}", n=found.allocated)
    _box(canvas, [title], second := QRectF(middle - 130, side.bottom() + 12, 260, 34))
    canvas.bottom = second.bottom() + 2
    canvas.line(middle, second.bottom(), middle, second.bottom() + 12 * bool(found.arms), muted)
    for start in range(0, len(found.arms), ARMS_ABREAST):
        columns = [_stages(arm) for arm in found.arms[start : start + ARMS_ABREAST]]
        _abreast(canvas, columns if armed else [own[1:] for own in columns])


def _abreast(canvas: Canvas, columns: list[list[list[str]]]) -> None:
    """Each column is one arm's boxes. Those of one stage stand level, and the last stage of all."""
    step, bar = min(canvas.width() / len(columns), 290), canvas.bottom + 10
    xs = [canvas.width() / 2 + step * (place - (len(columns) - 1) / 2) for place in range(len(columns))]
    canvas.line(xs[0], bar, xs[-1], bar, canvas.colours.palette.muted)
    depth, ends, top = max(map(len, columns)), [bar] * len(columns), bar + GAP
    for stage in zip(*([*own[:-1], *[[]] * (depth - len(own)), own[-1]] for own in columns), strict=True):
        tall = LINE * max(map(len, stage)) + 14
        for place, lines in enumerate(stage):
            if lines:
                _arrow(canvas, xs[place], ends[place], top)
                _box(canvas, lines, QRectF(xs[place] - step / 2 + 6, top, step - 12, tall))
                ends[place] = top + tall
        top += tall + GAP
    canvas.bottom = max(ends) + 2


def background(results: Results) -> list[Block]:
    if not (results.posterior.flow and results.whole and (kinds := labels_by_arm(results.whole))):
        return []
    questions, rows = results.whole_definition.background_by_id, []
    for kind, by_arm in kinds.items():
        everyone = sum(by_arm.values(), Counter[str]())
        offered = questions[kind].options if kind in questions else ()
        labels = dict.fromkeys([*offered, *sorted(everyone.keys() - {""}, key=natural_order), ""])
        columns = [*by_arm.values(), *[everyone] * (len(by_arm) > 1)]
        name = questions[kind].text if kind in questions else factor_name(kind)
        for place, label in enumerate(label for label in labels if everyone[label]):
            cells = (f"{own[label]:,} ({percent(own[label] / own.total())})" for own in columns)
            rows.append([name * (place == 0), label or tr("not given"), *cells])
    arms = next(iter(kinds.values()))
    nameless = tr("No arm") if len(arms) > 1 else tr("Everyone")
    names = [*(arm or nameless for arm in arms), *[tr("Everyone")] * (len(arms) > 1)]
    caption = tr("People, without those who were ineligible or excluded.")
    return [Table(tr("Background"), [tr("Question"), tr("Answer"), *names], rows, range(2, 2 + len(names)), caption)]

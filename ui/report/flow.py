"""The flow of respondents: from everyone on file to the answers that were fitted."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from ui.charts.blocks import Block, Figure, Table
from ui.charts.drawing.canvas import Canvas
from ui.charts.protocol.consort import outside
from ui.charts.words import count
from ui.i18n.text import mark, tr
from ui.operations.results import Results

LINE = 20
ENDINGS = {
    "max_questions": mark("Reached the limit of questions"),
    "max_minutes": mark("Reached the limit of time"),
    "nothing_left": mark("Nothing was left to ask"),
    "precision": mark("Reached the precision wanted"),
    "cutoff": mark("Clearly above or below the line"),
    "little_to_gain": mark("More questions would add little"),
    "inattention": mark("Ended for inattention"),
    "left": mark("The respondent chose to stop"),
    "abandoned": mark("The respondent walked away"),
    "open": mark("Still open"),
    "imported": mark("Imported from a table"),
}


@dataclass(frozen=True)
class Stage:
    title: str
    detail: str
    lost: list[str]  # on the way to the next stage


def stages(results: Results) -> list[Stage]:
    seen, counts = results.posterior.observations, results.flow
    lost = [
        tr("Excluded by staff: {n:,}", n=len(results.excluded)),  # their reasons may tell who it was
        tr("Gave no answer that can be scored: {n:,}", n=counts.respondents - counts.analysed),
    ]
    unused = [tr("Skipped: {n:,}", n=counts.skips), *[tr("Tied: {n:,}", n=counts.ties)] * bool(counts.ties)]
    if unscored := counts.presented - counts.ties - counts.skips - counts.used:
        unused.append(tr("Attention checks, or not scored: {n:,}", n=unscored))
    on_file = count(counts.respondents + len(results.excluded), "respondent")
    asked = tr(
        "Sittings: {sittings:,} · questions put: {questions:,}", sittings=counts.sittings, questions=counts.presented
    )
    worth = tr("Worth about {n:,.0f} independent, attentive ones", n=seen.effective) * (counts.used == seen.fitted)
    return [
        Stage(tr("{people} on file", people=on_file), "", lost),
        Stage(tr("{people} analysed", people=count(counts.analysed, "respondent")), asked, unused),
        Stage(tr("{answers} fitted", answers=count(counts.used, "answer")), worth, []),
    ]


def flow(results: Results) -> list[Block]:
    provenance, endings = results.posterior.provenance, results.posterior.burden.endings
    uncounted = outside(results, provenance.withdrawals, provenance.undos)
    if not (results.study.sittings or results.excluded or uncounted):
        return []
    caption = uncounted or tr("No refusal, withdrawal or test sitting is on record.")
    blocks: list[Block] = [Figure(tr("From respondents to fitted answers"), caption, partial(_draw, stages(results)))]
    if endings.keys() - {"imported"}:
        rows = [[tr(ENDINGS.get(reason, reason)), f"{n:,}"] for reason, n in Counter(endings).most_common()]
        header, caption = [tr("How the sittings ended"), tr("Sittings")], tr("Without those excluded.")
        blocks.append(Table("", header, rows, [1], caption * bool(results.excluded)))
    return blocks


def _draw(found: list[Stage], canvas: Canvas) -> None:
    palette, wide = canvas.colours.palette, 0.47 * canvas.width()
    middle, side = 1 + wide / 2, 0.53 * canvas.width()
    for stage in found:
        top, tall = canvas.bottom + 1, 56 if stage.detail else 38
        canvas.box(QRectF(1, top, wide, tall), palette.accent.tint, palette.accent.strong)
        canvas.text(stage.title, middle, top + 19, align="centre", size=14, bold=True)
        canvas.note(stage.detail, middle, top + 39, align="centre", room=wide - 10)
        canvas.bottom = top + tall
        if not stage.lost:
            continue
        box = QRectF(side, canvas.bottom + 4, canvas.width() - side - 2, LINE * len(stage.lost) + 16)
        canvas.box(box, None, palette.muted)
        for place, line in enumerate(stage.lost):
            canvas.text(line, side + 12, box.top() + 18 + LINE * place, room=box.width() - 24)
        canvas.line(middle, box.center().y(), side, box.center().y(), palette.muted)
        canvas.line(middle, canvas.bottom, middle, box.bottom(), palette.muted)
        canvas.scatter(None, [middle], [box.bottom()], palette.muted, symbol="t", size=9)
        canvas.bottom = box.bottom() + 4

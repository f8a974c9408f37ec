"""The flow of participants: from everyone on file to the answers that were fitted."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from ui.charts.blocks import Block, Figure, Table
from ui.charts.canvas import Canvas
from ui.charts.words import count
from ui.operations.results import Results

MOST_REASONS = 5
LINE = 20
ENDINGS = {
    "max_questions": "Reached the limit of questions",
    "max_minutes": "Reached the limit of time",
    "nothing_left": "Nothing was left to ask",
    "precision": "Reached the precision wanted",
    "cutoff": "Clearly above or below the line",
    "little_to_gain": "More questions would add little",
    "inattention": "Ended for inattention",
    "left": "The respondent chose to stop",
    "abandoned": "The respondent walked away",
    "open": "Still open",
    "imported": "Imported from a table",
}


@dataclass(frozen=True)
class Stage:
    title: str
    detail: str
    lost: list[str]  # on the way to the next stage


def stages(results: Results) -> list[Stage]:
    seen, counts = results.posterior.observations, results.flow
    reasons = Counter(person.reason for person in results.excluded).most_common()
    lost = [
        f"Excluded by staff: {len(results.excluded):,}",
        *(f"    {why}: {n:,}" for why, n in reasons[:MOST_REASONS]),
    ]
    if other := sum(n for _, n in reasons[MOST_REASONS:]):
        lost.append(f"    other reasons: {other:,}")
    lost.append(f"Gave no answer that can be scored: {counts.respondents - counts.analysed:,}")
    unused = [f"Skipped: {counts.skips:,}", *[f"Tied: {counts.ties:,}"] * bool(counts.ties)]
    if unscored := counts.presented - counts.ties - counts.skips - counts.used:
        unused.append(f"Attention checks, or not scored: {unscored:,}")
    asked = f"Sittings: {counts.sittings:,} · questions put: {counts.presented:,}"
    worth = f"Worth about {seen.effective:,.0f} independent, attentive ones" if counts.used == seen.fitted else ""
    return [
        Stage(f"{count(counts.respondents + len(results.excluded), 'respondent')} on file", "", lost),
        Stage(f"{count(counts.analysed, 'respondent')} analysed", asked, unused),
        Stage(f"{count(counts.used, 'answer')} fitted", worth, []),
    ]


def flow(results: Results) -> list[Block]:
    provenance, endings = results.posterior.provenance, results.posterior.burden.endings
    outside = {
        "refusals at the consent page, test runs included": results.declined,
        "withdrawals, which were erased": provenance.withdrawals,
        "test sittings": provenance.test_sittings,
        "answers undone by the respondent": provenance.undos,
    }
    if not (results.study.sittings or results.excluded or any(outside.values())):
        return []
    listed = "; ".join(f"{what}: {n:,}" for what, n in outside.items() if n)
    caption = (
        f"Outside these counts are {listed}." if listed else "No refusal, withdrawal or test sitting is on record."
    )
    blocks: list[Block] = [Figure("From respondents to fitted answers", caption, partial(_draw, stages(results)))]
    if endings.keys() - {"imported"}:
        rows = [[ENDINGS.get(reason, reason), f"{n:,}"] for reason, n in Counter(endings).most_common()]
        blocks.append(Table("How the sittings ended", ["Ending", "Sittings"], rows, [1], "Without those excluded."))
    return blocks


def exclusions(results: Results) -> list[Block]:
    rows = [[why, f"{n:,}"] for why, n in Counter(person.reason for person in results.excluded).most_common()]
    return [Table("Excluded by staff", ["Reason", "People"], rows, [1])] if rows else []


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

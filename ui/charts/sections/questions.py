"""How each question's answers follow the score."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from engine.analysis.answering.questions import QuestionFindings
from engine.analysis.estimates import Estimate
from engine.analysis.summaries.curves import response_curve
from ui.charts.blocks import Block, Figure, Table
from ui.charts.drawing.canvas import AXIS, Canvas
from ui.charts.drawing.intervals import chunks
from ui.charts.words import NOTHING, VERDICTS, factor_name, number, percent, span, titled
from ui.i18n.text import tr
from ui.operations.results import Results

IN_A_FIGURE = 16


def blocks(results: Results) -> list[Block]:
    asked = [question for question in results.posterior.questions if question.answered]
    if not asked:
        return []
    curved = [q for q in asked if q.slope is not None and q.id in results.fit.questions]
    caption = tr(
        "The chance of yes, or of a choice, from someone who attends and whose own score or lead this is, with its "
        "95% band. A steeper curve tells more. A question that fixes the scale, or is calibrated, has no band."
    )
    figures = [
        Figure(
            titled(tr("Question curves"), span(start + 1, start + len(run)) if len(run) < len(curved) else ""),
            caption,
            partial(_draw_curves, results, run),
            detail=start > 0,
        )
        for start, run in chunks(curved, IN_A_FIGURE)
    ]
    header = [tr("Question"), tr("Answers"), tr("Slope ± SD"), tr("Threshold ± SD"), tr("Difficulty ± SD")]
    header += [tr("Skipped"), tr("Works alike?")]
    hard = {q.question: q.difficulty for found in results.posterior.raters.facets for q in found.questions}
    notes = [tr("Difficulty is in log-odds: the higher it is, the lower the grades given.")] * bool(hard)
    if any(question.context_sensitivity or question.bias for question in asked):
        notes.append(tr("The last column says whether the question works alike in each context and group."))
    rows = [_row(results, question, hard.get(question.id)) for question in asked]
    return [*figures, Table(tr("The questions"), header, rows, range(1, 6), " ".join(notes)).filled()]


def _row(results: Results, question: QuestionFindings, difficulty: Estimate | None) -> list[str]:
    def with_sd(value: float | None, sd: float | None) -> str:
        return f"{number(value)} ± {number(sd)}" if value is not None and sd and sd > 1e-9 else number(value)

    text, skips = results.definition.question_by_id[question.id].text, question.burden.skips
    checks = [check for check in (question.context_sensitivity, *(question.bias or ())) if check]
    return [
        text if text == question.id else titled(question.id, text),
        f"{question.answered:,}",
        with_sd(question.slope, question.slope_sd),
        with_sd(question.threshold, question.threshold_sd),
        with_sd(difficulty.mean, difficulty.sd) if difficulty else NOTHING,
        percent(skips.value if skips else None),
        "; ".join(f"{factor_name(check.factor)}: {tr(VERDICTS[check.verdict])}" for check in checks) or NOTHING,
    ]


def _wording(text: str, plot: QRectF, point: QPointF) -> str | None:
    return text if plot.contains(point) else None


def _draw_curves(results: Results, questions: Sequence[QuestionFindings], canvas: Canvas) -> None:
    columns = min(max(len(questions), 2), 3 if len(questions) in (5, 6, 9) else 4)
    width, height, start = canvas.width() / columns, 190 if columns == 2 else 100, canvas.bottom
    for place, question in enumerate(questions):
        curve = response_curve(results.fit, question)
        text = results.definition.question_by_id[question.id].text
        left, top = place % columns * width + 46, start + place // columns * (height + AXIS + 34)
        canvas.text(text, left, top + 12, bold=True, room=width - 54)
        view = canvas.plot(QRectF(left, top + 28, width - 60, height), (curve.x[0], curve.x[-1]), (-0.02, 1.02))
        canvas.axis(view, "left", ticks=[0, 0.5, 1], label=percent)
        canvas.axis(view, "bottom", tr("Lead in score") if question.kind == "pair" else tr("Score"))
        canvas.add_tooltip(partial(_wording, text, view.geometry()))
        canvas.curve(view, curve)
    canvas.bottom += 6

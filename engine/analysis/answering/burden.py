"""What answering cost the respondents. It is reported beside the scores and never enters one."""

from collections import Counter
from dataclasses import dataclass

import numpy as np
from pydantic import Field

from engine.analysis.answering.repeats import Repeats
from engine.analysis.columns import Columns, question_ids
from engine.analysis.estimates import Estimate, Finding, Rate, Reasons, Unknown, optional, rate, with_error
from engine.analysis.grouping import centred
from engine.arrays import Bools, Floats
from engine.messages import Message
from engine.models.binary.result import Fit
from engine.study.records import Study

FATIGUE_STEP = 10  # questions
LEAST_SITTINGS = 3
SHORTEST = 0.01  # seconds; keeps the logarithm of an instant answer finite


class Seconds(Finding):
    median: float
    mean: float
    p90: float
    total: float
    timed: int


class Fatigue(Finding):
    """Changes over ten questions within a sitting, allowing for which questions were asked."""

    log_seconds: Estimate | None
    skip_rate: Estimate | None
    reasons: Reasons = optional()


class Load(Finding):
    presented: int
    seconds: Seconds | None
    skips: Rate | None = Field(description="Ties are among them.")
    ties: int
    inconsistency: Rate | None = Field(description="Reversed pairs in which the choice changed.")
    repeat_inconsistency: Rate | None = Field(description="Repeats in which the answer changed.")
    dropout: Rate | None = Field(
        description="Overall, sittings that the respondent left; else answers after which the respondent left."
    )
    fatigue: Fatigue
    reasons: Reasons = optional()


class Burden(Load):
    by_question: dict[str, Load]
    by_kind: dict[str, Load]
    endings: dict[str, int] = Field(description="Sittings by why they ended; also `open` and `imported`.")


@dataclass(frozen=True)
class _Answers:
    rows: Columns
    repeats: Repeats
    ended: Bools  # (answer,): its sitting has a stored ending
    then_left: Bools  # (answer,): the last before the respondent left

    def load(self, chosen: Bools) -> dict[str, object]:
        rows, again = self.rows[chosen], self.repeats
        changed = ~again.agrees[chosen]

        timed = rows[~np.isnan(rows.seconds)]
        return {
            "presented": len(rows),
            "seconds": seconds_of(timed.seconds),
            "skips": rate(rows.missing, Message("unknown.nothing_asked")),
            "ties": int((rows.value == "tie").sum()),
            "inconsistency": rate(changed[again.reversed[chosen]], Message("unknown.no_reversals")),
            "repeat_inconsistency": rate(changed[again.repeated[chosen]], Message("unknown.no_repeats")),
            "dropout": rate(self.then_left[chosen & self.ended], Message("unknown.no_endings")),
            "fatigue": Fatigue.of(
                log_seconds=_trend(timed, np.log(np.maximum(timed.seconds, SHORTEST))),
                skip_rate=_trend(rows, rows.missing.astype(float)),
            ),
        }


def seconds_of(seconds: Floats) -> Seconds | Unknown:
    if not len(seconds):
        return Unknown(Message("unknown.untimed"))
    median, p90 = np.quantile(seconds, [0.5, 0.9])
    return Seconds(median=median, mean=seconds.mean(), p90=p90, total=seconds.sum(), timed=len(seconds))


def _trend(rows: Columns, values: Floats) -> Estimate | Unknown:
    """The slope on position, less each sitting's and each question's own level, with errors clustered by sitting."""
    sitting, question = rows.sitting[rows.order_real], rows.question[rows.order_real]
    x, y = rows.position[rows.order_real] / FATIGUE_STEP, values[rows.order_real]
    for _ in range(10):  # alternating projections remove both levels
        x, y = (centred(centred(v, question), sitting) for v in (x, y))
    sittings = int((np.bincount(sitting, x**2) > 1e-6).sum())
    if sittings < LEAST_SITTINGS:
        return Unknown(Message("unknown.few_ordered_sittings", n=LEAST_SITTINGS))
    spread = float(x @ x)
    slope = float(x @ y) / spread
    scores = np.bincount(sitting, x * (y - slope * x))
    return with_error(slope, float(np.sqrt(scores @ scores * sittings / (sittings - 1))) / spread, sittings - 1)


def of_sittings(study: Study) -> dict[str, object]:
    """The keys of a `Burden` that count whole sittings."""
    left = np.array([sitting.dropped_out for sitting in study.sittings if sitting.ending], dtype=bool)
    endings = Counter(s.ending or ("imported" if s.imported else "open") for s in study.sittings)
    return {"dropout": rate(left, Message("unknown.no_endings")), "endings": dict(sorted(endings.items()))}


def burden(study: Study, fit: Fit, rows: Columns, again: Repeats) -> Burden:
    lengths = np.array([len(sitting.answers) for sitting in study.sittings], dtype=np.intp)
    ended = np.array([sitting.ending is not None for sitting in study.sittings], dtype=bool)
    left = np.array([sitting.dropped_out for sitting in study.sittings], dtype=bool)
    last = rows.position == np.repeat(lengths - 1, lengths)
    answers = _Answers(rows, again, np.repeat(ended, lengths), np.repeat(left, lengths) & last)
    overall = answers.load(np.ones(len(rows), dtype=bool))
    return Burden.of(
        **overall | of_sittings(study),
        by_question={
            name: Load.of(**answers.load(rows.about_question(index)))
            for index, name in enumerate(question_ids(study.definition, fit))
        },
        by_kind={kind: Load.of(**answers.load(rows.kind == kind)) for kind in sorted(set(rows.kind))},
    )

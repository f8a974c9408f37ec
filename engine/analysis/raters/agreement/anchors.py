"""How each rater did on the anchors: before their work, as training, and during it."""

from collections.abc import Iterable, Iterator
from typing import Literal

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Estimate, Finding, Rate, Reasons, Unknown, optional, wilson, with_error
from engine.messages import Message
from engine.models.ratings import Given, in_order
from engine.study.examples import Known
from engine.study.records import Answer, Study

Phase = Literal["training", "monitoring"]


class Miss(Finding):
    question: str
    stimulus: str
    given: str
    agreed: str


class AnchorRecord(Finding):
    rater: str
    phase: Phase
    exact: Rate
    offset: Estimate | None = Field(description="Their grades less the agreed ones, on average.")
    misses: list[Miss] = Field(description="What to go through with the rater.")
    reasons: Reasons = optional()


class AnswerKey:
    """Looks up anchors or gold answers. One for the answer's own context comes before one for any."""

    def __init__(self, known: Iterable[Known]) -> None:
        self._known = {(entry.content, entry.context): entry for entry in known}

    def of(self, answer: Answer) -> Known | None:
        content = answer.presentation.content
        return self._known.get((content, answer.context)) or self._known.get((content, ""))


def same(known: Known, answer: Answer) -> bool:
    if answer.presentation.kind == "grade":
        return float(known.answer) == float(answer.value)
    return known.choice == answer.choice


def anchor_records(study: Study) -> list[AnchorRecord]:
    if not study.definition.anchors:
        return []
    key = AnswerKey(study.definition.anchors)
    return [record for rater, work in in_order(study.sittings).items() for record in _records(rater, work, key)]


def _records(rater: str, work: list[Given], key: AnswerKey) -> Iterator[AnchorRecord]:
    began = min((given.time for given in work if not key.of(given.answer)), default=np.inf)
    phases: dict[Phase, list[tuple[Known, Answer]]] = {"training": [], "monitoring": []}
    for _, answer, time in work:
        repeated = answer.presentation.purpose in ("repeat", "reversal")
        if (known := key.of(answer)) and not answer.missing and not repeated:
            early = time < began or began == np.inf or answer.context.casefold() == "training"
            phases["training" if early else "monitoring"].append((known, answer))
    for phase, met in phases.items():
        if met:
            misses = [
                Miss(
                    question=known.question,
                    stimulus=" | ".join(answer.presentation.stimuli),
                    given=answer.choice,
                    agreed=known.choice,
                )
                for known, answer in met
                if not same(known, answer)
            ]
            exact = wilson(len(met) - len(misses), len(met))
            yield AnchorRecord.of(rater=rater, phase=phase, exact=exact, offset=_offset(met), misses=misses)


def _offset(met: list[tuple[Known, Answer]]) -> Estimate | Unknown:
    """Grades of one stimulus err together, so each stimulus counts once."""
    gaps: dict[str, list[float]] = {}
    for known, answer in met:
        if answer.presentation.kind == "grade":
            gaps.setdefault(known.stimulus, []).append(float(answer.value) - float(known.answer))
    means = np.array([np.mean(own) for own in gaps.values()])
    if len(means) < 2:
        return Unknown(Message("unknown.few_anchors"))
    return with_error(means.mean(), means.std(ddof=1) / np.sqrt(len(means)), len(means) - 1)

"""A machine's sitting: one whole run over what people and the gold answers can be compared with.

It has no limits and no checks of attention, and nothing in it depends on an answer, so a second sitting is a rerun.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from engine.adaptive.pool import Content, Pool, askable, presentation_of, swapped
from engine.adaptive.sitting import require_fitting
from engine.study.records import NO_COURSE, Answer, Ending, Presentation, Sitting, Study

MOST_PAIRS = 2000  # when no person has been asked any


def run_for(study: Study, earlier: Sequence[Sitting], context: str) -> list[Presentation]:
    """What this version of the machine has answered least comes first."""
    definition, rng = study.definition, np.random.default_rng(0)
    pairs: dict[Content, Presentation] = {}
    asked = (a.presentation for s in study.sittings for a in s.answers if context in ("", a.context))
    for shown in (*asked, *(presentation_of(known, "random") for known in definition.gold)):
        if shown.kind == "pair" and shown.purpose != "sentinel" and askable(definition, shown):
            pairs.setdefault(shown.content, shown)
    if not pairs and any(question.kind == "pair" for question in definition.questions):
        for shown in Pool(definition).sample(rng, MOST_PAIRS, MOST_PAIRS):
            if shown.kind == "pair":
                pairs.setdefault(shown.content, swapped(shown) if rng.random() < 0.5 else shown)
    singles = [
        Presentation("yesno", question.id, stimulus.id)
        for stimulus in definition.scored_stimuli
        for question in definition.questions
        if question.kind == "yesno" and not question.retired and stimulus.showable
        if not stimulus.ask or question.id in stimulus.ask
    ]
    met = Counter(a.presentation.content for s in earlier for a in s.answers if a.context == context)
    every = [replace(shown, purpose="random") for shown in (*singles, *pairs.values())]
    return sorted(every, key=lambda shown: met[shown.content])


class MachineSitting:
    """It has the interface of `Visit`."""

    reminder_due = False
    lesson = None
    course = NO_COURSE
    part = None
    starts_part = False

    def __init__(
        self, run: Sequence[Presentation], answers: Sequence[Answer] = (), pending: Presentation | None = None
    ) -> None:
        self.answers = list(answers)
        done = {answer.presentation.content for answer in answers} | ({pending.content} if pending else set())
        self._left = [shown for shown in reversed(run) if shown.content not in done] + ([pending] if pending else [])

    @property
    def pending(self) -> Presentation | None:
        return self._left[-1] if self._left else None

    @property
    def ending(self) -> Ending | None:
        return None if self._left else "nothing_left"

    @property
    def choices(self) -> tuple[str, ...]:
        return (*self.pending.options, "skip") if self.pending else ()

    @property
    def at_most(self) -> int:
        return len(self._left)

    def answer(self, answer: Answer) -> None:
        require_fitting(answer, self.pending)
        self.answers.append(answer)
        self._left.pop()

"""One sitting as a state machine. The kiosk, `drive` and the planner all run this.

It always has either a `pending` presentation or an `ending`, and `answer` moves it on. Each turn goes to the first
of these that has something to ask: an anchor, a check of attention, the chooser, a random draw.
"""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.random import Generator

from engine.adaptive.anchors import Anchors
from engine.adaptive.checks import Checks
from engine.adaptive.choosers.chooser import RANDOM_ONE_IN
from engine.adaptive.exposure import Exposure
from engine.adaptive.live import LiveStudy
from engine.study.records import Answer, Ending, Presentation, Sitting

COMMON, COMMON_EACH = 6, 2  # presentations drawn once for a large study, and how many of them each respondent gets
LISTABLE, SAMPLED = 5000, 200  # the least asked presentation is sought in a whole pool of this size, or in a sample


def require_fitting(answer: Answer, pending: Presentation | None) -> None:
    if answer.presentation != pending or answer.value not in (*answer.presentation.options, "skip"):
        raise ValueError(f"{answer} does not answer {pending}")


class OpenSitting:
    """`answers` and `pending` rebuild a sitting: after a kill, for an undo, or when a write has failed."""

    def __init__(
        self,
        live: LiveStudy,
        rng: Generator,
        *,
        earlier: Sequence[Sitting] = (),
        answers: Sequence[Answer] = (),
        pending: Presentation | None = None,
        context: str = "",
    ) -> None:
        self._live, self._rng, definition = live, rng, live.definition
        self._rules, self._chooser = definition.sitting, live.chooser(rng, earlier)
        excluded = self._chooser.excluded() | {sentinel.content for sentinel in definition.sentinels}
        if not definition.kind.asks_again_each_visit:  # in another context, the same presentation is a new question
            excluded |= {a.presentation.content for sitting in earlier for a in sitting.answers if a.context == context}
        self._exposure = Exposure(self._rules, live.pool, excluded)
        self._checks = Checks(definition, live.pool, self._chooser.allows_repeats, live.reversals)
        self._anchors = Anchors(definition, returning=any(sitting.answers for sitting in earlier))
        self._limit = live.most_questions
        self.answers: tuple[Answer, ...] = ()
        self.pending = pending
        self.ending: Ending | None = None
        for answer in answers:
            self._update(answer)
        if pending is None:
            self._move_on()

    @property
    def at_most(self) -> int:
        """Questions still to come, the pending one included. It never grows."""
        return 0 if self.pending is None else max(self._limit - len(self.answers), 1)

    @property
    def reminder_due(self) -> bool:
        return self._checks.reminder_due and self.pending is not None

    @property
    def lesson(self) -> str | None:
        """The agreed answer to the training anchor that was just answered."""
        return self._anchors.lesson(self.answers)

    def answer(self, answer: Answer) -> None:
        require_fitting(answer, self.pending)
        self._update(answer)
        self._move_on()

    def _update(self, answer: Answer) -> None:
        self.answers += (answer,)
        self._exposure.update(answer.presentation)
        self._checks.update(answer, self._live.costs.too_quick(answer.presentation, answer.seconds))
        self._chooser.update(answer)

    def _move_on(self) -> None:
        ending = self._reason_to_end()
        self.pending = None if ending else self._next()
        self.ending = None if self.pending else ending or "nothing_left"

    def _reason_to_end(self) -> Ending | None:
        rules, count = self._rules, len(self.answers)
        if self._checks.inattentive:
            return "inattention"
        may_end = count >= rules.min_questions or not self._chooser.honours_min_questions
        if rules.choice == "adaptive" and may_end and (ending := self._chooser.ending(self._exposure)):
            return ending
        if count >= self._limit:
            return "max_questions" if count >= rules.max_questions else "nothing_left"
        return "max_minutes" if sum(a.seconds or 0 for a in self.answers) >= 60 * rules.max_minutes else None

    def _next(self) -> Presentation | None:
        rng, exposure = self._rng, self._exposure
        shown = self._anchors.next(rng, len(self.answers), exposure.excluded)
        shown = shown or self._checks.next(rng, self._chooser.predict, exposure.overexposed())
        if shown and shown.purpose in ("repeat", "reversal"):  # its sides are the point of it
            return shown
        if not shown and self._rules.choice == "adaptive" and not self._random_turn():
            shown = self._chooser.next(exposure)
        if not shown and self._live.pool.size:
            shown = exposure.draw(rng, self._preferred_draws())
        return exposure.counterbalanced(rng, shown) if shown and shown.two_sided else shown

    def _random_turn(self) -> bool:
        """One turn in every five, at a place that owes nothing to the answers."""
        into = len(self.answers) % RANDOM_ONE_IN
        had = any(answer.presentation.purpose == "random" for answer in self.answers[len(self.answers) - into :])
        return self._chooser.wants_random_turns() and not had and self._rng.random() * (RANDOM_ONE_IN - into) < 1

    def _preferred_draws(self) -> Iterable[Presentation]:
        """What a random turn tries first."""
        pool, asked, rng = self._live.pool, self._live.asked, self._rng
        if self._rules.choice == "every":
            return sorted(pool.sample(rng, LISTABLE, SAMPLED), key=lambda shown: asked[shown.content] + rng.random())
        drawn = sum(answer.presentation.purpose == "random" for answer in self.answers)
        if drawn < COMMON_EACH and pool.stimuli > 2 * self._rules.max_questions:
            # With this many stimuli two respondents might share none, and could not be compared.
            common = pool.sample(np.random.default_rng(0), 0, COMMON)
            return [common[place] for place in rng.permutation(COMMON)]
        eliminated = self._chooser.eliminated() if self._rules.choice == "adaptive" else None
        return pool.draws(rng, eliminated) if eliminated else ()

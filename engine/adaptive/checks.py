"""Direct evidence of inattention during a sitting, and the repeats, reversals and sentinels that seek it.

Each kind of evidence is a CUSUM of log likelihood ratios against attending, s = max(s + ratio, 0). Nothing here looks
at whether the respondent agrees with other people.
"""

import math
from collections.abc import Callable
from dataclasses import replace

from numpy.random import Generator

from engine.adaptive.pool import Pool, askable, presentation_of, swapped
from engine.models.binary.priors import STYLES
from engine.study.definition import Definition
from engine.study.option_pairs import has_plain_pairs, plain_choice
from engine.study.records import Answer, Presentation

USUAL_SPACING, SPACING_IN_DOUBT = 16, 5
ENOUGH_REVERSALS = 20
SHORT = 2 * USUAL_SPACING  # a sitting of fewer presentations has room for one routine check
REPEAT_LAG = 4  # presentations between one and its repeat
REMINDER, END = 5.5, 9.0  # thresholds of the evidence; the ratios follow
HASTY, UNHURRIED = 1.6, -1.6
SAME_SIDE, OTHER_SIDE = math.log(STYLES["left"].habit / 0.5), math.log(STYLES["right"].habit / 0.5)
FAILED_SENTINEL, CONTRADICTION, PASSED = 3.2, 1.4, -0.6
DOUBT = {"speed": 2.5, "left": 4.0, "right": 4.0, "slips": CONTRADICTION}  # five on one side are common by chance
CHECKS = ("repeat", "reversal", "sentinel")


class Checks:
    def __init__(self, definition: Definition, pool: Pool, repeats: bool, reversals: int = 0) -> None:
        """`reversals` are those that the study already holds."""
        self._definition, self._pool = definition, pool
        presentations = min(pool.size, definition.sitting.max_questions)  # that the sitting could hold without checks
        self._may_end, self._repeats = definition.kind.polices_attention, repeats
        sentinels = (Answer(presentation_of(known, "sentinel"), known.answer) for known in definition.sentinels)
        self._sentinels = [sentinel for sentinel in sentinels if askable(definition, sentinel.presentation)]
        # A yes/no question with no stimulus is repeated from memory, which is seldom worth a short sitting's time.
        sparing = not definition.kind.shows_stimuli and all(q.kind == "yesno" for q in definition.scored_questions)
        self.budget = len(self._sentinels) + presentations // (USUAL_SPACING if sparing else REPEAT_LAG + 1)
        fitting = presentations // (2 + len(self._sentinels)) + 1
        # A short sitting's one reversal is too little evidence about its respondent, and serves only the study.
        served = presentations < SHORT and reversals >= ENOUGH_REVERSALS and not has_plain_pairs(definition)
        usual = SHORT if served else USUAL_SPACING
        self._spacing = usual if (sparing or served) and not self._sentinels else min(USUAL_SPACING, fitting)
        self._answers: list[Answer] = []
        self._evidence = {"speed": 0.0, "left": 0.0, "right": 0.0, "slips": 0.0}
        self._reminded_at: int | None = None

    @property
    def _strongest(self) -> float:
        return max(self._evidence.values())

    @property
    def reminder_due(self) -> bool:
        return self._reminded_at == len(self._answers)

    @property
    def inattentive(self) -> bool:
        """Only after the reminder has had its chance, and never when people answer about themselves."""
        warned = self._reminded_at is not None and len(self._answers) >= self._reminded_at + 3
        return warned and self._strongest >= END and self._may_end

    def update(self, answer: Answer, too_quick: bool) -> None:
        if not answer.missing:
            self._add("speed", HASTY if too_quick else UNHURRIED)
            if answer.presentation.two_sided:
                for side in ("left", "right"):
                    self._add(side, SAME_SIDE if answer.value == side else OTHER_SIDE)
            if expected := self._expected(answer.presentation):
                slip = FAILED_SENTINEL if answer.presentation.purpose == "sentinel" else CONTRADICTION
                self._add("slips", PASSED if answer.choice == expected else slip)
        self._answers.append(answer)
        if self._reminded_at is None and self._strongest >= REMINDER:
            self._reminded_at = len(self._answers)

    def _add(self, kind: str, evidence: float) -> None:
        self._evidence[kind] = min(max(self._evidence[kind] + evidence, 0.0), END)

    def _expected(self, shown: Presentation) -> str | None:
        if shown.purpose not in CHECKS:
            return None
        sources = self._sentinels if shown.purpose == "sentinel" else self._answers
        given = (a.choice for a in sources if a.presentation.content == shown.content and not a.missing)
        return next(given, None) or plain_choice(self._definition, shown)

    def next(self, rng: Generator, chance: Callable[[Presentation], float], avoided: set[str]) -> Presentation | None:
        """The check that is due, if any. `chance` is `Chooser.predict`; no repeat shows an `avoided` stimulus."""
        done = [(place, a.presentation) for place, a in enumerate(self._answers) if a.presentation.purpose in CHECKS]
        in_doubt = any(evidence >= DOUBT[kind] for kind, evidence in self._evidence.items())
        spacing = max(min(self._spacing, SPACING_IN_DOUBT) if in_doubt else self._spacing, 2)
        if len(done) >= self.budget or len(self._answers) - (done[-1][0] + 1 if done else 0) < spacing:
            return None
        used = {shown.content for _, shown in done}
        sentinels = [s.presentation for s in self._sentinels if s.presentation.content not in used]
        # A composed sentinel takes the place of a repeat, so half of the sittings with one check keep their reversal.
        composed = next((shown for shown in self._pool.sentinels(rng) if shown.content not in used), None)
        if composed and not sentinels and (done or in_doubt or rng.random() < 0.5):
            sentinels = [composed]
        earlier = [a.presentation for a in self._answers[:-REPEAT_LAG] if self._repeats and not a.missing]
        earlier = [shown for shown in earlier if shown.content not in used and avoided.isdisjoint(shown.stimuli)]
        if sentinels and (not earlier or not done or done[-1][1].purpose != "sentinel" or in_doubt):
            return sentinels[rng.integers(len(sentinels))]
        if not earlier:
            return None
        needs_reversal = not any(shown.purpose == "reversal" for _, shown in done)
        if needs_reversal:
            earlier = [shown for shown in earlier if shown.two_sided] or earlier
        # A near tie would be contradicted half the time by anyone; a sure answer would tell nothing new.
        shown = min(earlier, key=lambda shown: abs(abs(chance(shown) - 0.5) - 0.35))
        if shown.two_sided and (needs_reversal or rng.random() < 0.5):
            return replace(swapped(shown), purpose="reversal")
        return replace(shown, purpose="repeat")

"""A part of ratings, for a control arm. Nothing in it adapts, as in an ordinary questionnaire."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from numpy.random import Generator

from engine.adaptive.pool import Content
from engine.analysis.progress import Progress, headcount
from engine.study.definition import Definition
from engine.study.records import Answer, Ending, Presentation, Sitting, Study


@dataclass(frozen=True)
class LiveRatings:
    definition: Definition
    presentations: tuple[Presentation, ...]
    asked: Counter[Content]
    progress: Progress

    @classmethod
    def of(cls, study: Study) -> "LiveRatings":
        definition = study.definition
        shown = [s.id for s in definition.scored_stimuli if s.showable] if definition.kind.shows_stimuli else [""]
        questions = [question.id for question in definition.questions if not question.retired]
        every = tuple(Presentation("rating", q, stimulus, purpose="random") for q in questions for stimulus in shown)
        asked = Counter(answer.presentation.content for sitting in study.sittings for answer in sitting.answers)
        return cls(definition, every, asked, headcount(study))

    @property
    def most_questions(self) -> int:
        return min(len(self.presentations), self.definition.sitting.max_questions)


class RatingSitting:
    """It has the interface of `OpenSitting`.

    Questions about oneself come in the author's order. Of stimuli the least rated are taken, a question at a time.
    """

    reminder_due = False
    lesson: str | None = None

    def __init__(
        self,
        live: LiveRatings,
        rng: Generator,
        *,
        earlier: Sequence[Sitting] = (),
        answers: Sequence[Answer] = (),
        pending: Presentation | None = None,
        context: str = "",
    ) -> None:
        self._live, self.answers, definition = live, tuple(answers), live.definition
        done = {shown.content for shown in (*(answer.presentation for answer in answers), pending) if shown}
        room = max(live.most_questions - len(answers) - bool(pending), 0)
        if not definition.kind.asks_again_each_visit:
            done |= {a.presentation.content for sitting in earlier for a in sitting.answers if a.context == context}
        left = [shown for shown in live.presentations if shown.content not in done]
        if definition.kind.shows_stimuli:
            left = sorted(left, key=lambda shown: live.asked[shown.content] + rng.random())[:room]
            questions = list(definition.question_by_id)
            left.sort(key=lambda shown: (questions.index(shown.question), rng.random()))
        self._left = ([pending] if pending else []) + left[:room]

    @property
    def ending(self) -> Ending | None:
        rules = self._live.definition.sitting
        if not self._left:
            return "max_questions" if len(self.answers) >= rules.max_questions else "nothing_left"
        return "max_minutes" if sum(a.seconds or 0 for a in self.answers) >= 60 * rules.max_minutes else None

    @property
    def pending(self) -> Presentation | None:
        return None if self.ending else self._left[0]

    @property
    def at_most(self) -> int:
        return 0 if self.ending else len(self._left)

    def answer(self, answer: Answer) -> None:
        self.answers += (answer,)
        self._left.pop(0)

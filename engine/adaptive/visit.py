"""A whole sitting as a state machine: background questions, eligibility, the arm, and then each part in turn.

It has the interface of `OpenSitting`, which it runs for each part. A study with no protocol is one part.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from numpy.random import Generator

from engine.adaptive.course import Arrival, draw_course, lasting_answers, may_decline, parts_for
from engine.adaptive.live_parts import LiveParts
from engine.adaptive.rating_sitting import LiveRatings, RatingSitting
from engine.adaptive.sitting import OpenSitting
from engine.study.definition import Definition
from engine.study.parts import WHOLE
from engine.study.projection import within_part
from engine.study.protocol import Background, Part
from engine.study.records import NO_COURSE, Answer, Course, Ending, Presentation


class Visit:
    """`answers`, `pending` and `course` rebuild it. A course keeps its arm and its parts, whatever is undone."""

    def __init__(
        self,
        live: LiveParts,
        rng: Generator,
        arrival: Arrival,
        answers: Sequence[Answer] = (),
        pending: Presentation | None = None,
        course: Course = NO_COURSE,
    ) -> None:
        self._live, self._rng, self._arrival, self._whole = live, rng, arrival, live.definition
        self._open: OpenSitting | RatingSitting | None = None
        self.answers, self.course = tuple(answers), replace(course, barred=None)
        self.pending: Presentation | None = None
        self.ending: Ending | None = None
        if pending:  # after an undo, its part is open again
            reopened = self._part_of(pending)
            before = takewhile(lambda part: reopened not in (None, part), course.parts)
            self.course = replace(self.course, endings={p: course.endings[p] for p in before if p in course.endings})
        self._move_on(pending)
        self.lesson: str | None = self._open.lesson if self._open else None

    @property
    def part(self) -> Part | None:
        """That of the pending question. None for a background question, and in a study that names no parts."""
        name = self._part_of(self.pending) if self.pending else None
        return next((part for part in self._whole.parts if part.id == name), None)

    @property
    def definition(self) -> Definition:
        """The plain one of `part`, or else the study's."""
        return self._live.parts[part.id].definition if (part := self.part) else self._whole

    @property
    def starts_part(self) -> bool:
        """Whether the pending question is the first of its part."""
        return bool(self.pending and self._open and not self._open.answers)

    @property
    def choices(self) -> tuple[str, ...]:
        """The answers that the pending question takes. A skip of a background question declines it."""
        if (shown := self.pending) is None:
            return ()
        if shown.kind == "background":
            question = self._whole.background_by_id[shown.question]
            return question.options + ("skip",) * may_decline(self._whole, question)
        return (
            *(self._whole.question_by_id[shown.question].scale if shown.kind == "rating" else shown.options),
            "skip",
        )

    @property
    def at_most(self) -> int:
        """Questions still to come in all parts, the pending one included. It never grows."""
        if self.pending is None:
            return 0
        if self._open:
            return self._open.at_most + self._most_in(self.course.parts[len(self.course.reached) :])
        arms = [arm.id for arm in self._whole.arms] or [""]
        courses = [[part.id for part in parts_for(self._live, arm)] or [WHOLE] for arm in arms]
        return len(self._owed()) + max(map(self._most_in, courses))

    @property
    def reminder_due(self) -> bool:
        return bool(self._open and self._open.reminder_due)

    def answer(self, answer: Answer) -> None:
        if answer.presentation != self.pending or answer.value not in self.choices:
            raise ValueError(f"{answer} does not answer {self.pending}")
        self.answers += (answer,)
        if self._open:
            self._open.answer(answer)
        self.lesson = self._open.lesson if self._open else None
        self._move_on(None)

    def _move_on(self, pending: Presentation | None) -> None:
        if self._open is None and self._screening():
            return
        if not (self.course.parts or self.course.arm):
            self.course = draw_course(self._live, self._arrival, self._labels(), self._rng)
        while (part := self.course.current) is not None:
            if self._open is None and part in self._live.parts:
                self._open = self._opened(part, pending if pending and self._part_of(pending) == part else None)
            if self._open and self._open.pending:
                self.pending = self._open.pending
                return
            ending = (self._open and self._open.ending) or "nothing_left"
            self.course, self._open = replace(self.course, endings={**self.course.endings, part: ending}), None
        self.pending = None
        self.ending = self.course.endings[self.course.parts[-1]] if self.course.parts else "nothing_left"

    def _screening(self) -> bool:
        """Ask the next background question or turn the respondent away, and say whether it did either.

        That waits for the last screening question, so that nobody who watches learns which answer bars.
        """
        if any(answer.presentation.kind != "background" for answer in self.answers):
            return False  # an edit in mid-sitting does not send anyone back
        barred, owed = self._whole.barring(self._known()), self._owed()
        self.course = replace(self.course, barred=barred)
        if barred and not (self.answers and any(question.ineligible for question in owed)):
            self.pending, self.ending = None, "ineligible"
        elif owed:
            self.pending = Presentation("background", owed[0].id, purpose="random")
        else:
            return False
        return True

    def _known(self) -> dict[str, str]:
        said = {a.presentation.question: a.value for a in self.answers if a.presentation.kind == "background"}
        return lasting_answers(self._whole, self._arrival) | said

    def _labels(self) -> dict[str, str]:
        return {name: label for name, label in self._known().items() if label != "skip"}

    def _owed(self) -> list[Background]:
        known = self._known()
        return [question for question in self._whole.background if not question.retired and question.id not in known]

    def _part_of(self, shown: Presentation) -> str | None:
        if shown.kind == "background":
            return None
        return part.id if (part := self._whole.part_of.get(shown.questions[0])) else WHOLE

    def _opened(self, part: str, pending: Presentation | None) -> OpenSitting | RatingSitting:
        live, context = self._live.parts[part], self._arrival.context
        answers = [answer for answer in self.answers if self._part_of(answer.presentation) == part]
        earlier = self._arrival.earlier
        if self._whole.parts:
            earlier = list(within_part(earlier, part, set(live.definition.question_by_id)))
        if isinstance(live, LiveRatings):
            return RatingSitting(live, self._rng, earlier=earlier, answers=answers, pending=pending, context=context)
        return OpenSitting(live, self._rng, earlier=earlier, answers=answers, pending=pending, context=context)

    def _most_in(self, parts: Sequence[str]) -> int:
        return sum(self._live.parts[part].most_questions for part in parts if part in self._live.parts)

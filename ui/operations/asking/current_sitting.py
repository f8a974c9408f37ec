"""The sitting that is being held. Each step is stored, with the question that follows it, before its method returns.

Where it cannot be, the method raises `StorageError`, and both the file and the sitting are as they were.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from engine.adaptive.machine_sitting import MachineSitting
from engine.adaptive.visit import Visit
from engine.messages import Message
from engine.study.problems import InputError
from engine.study.records import NO_COURSE, Answer, Course, Ending, Presentation
from engine.study.versions.edition import Edition
from storage.file import sittings
from storage.file.connection import StudyFile
from ui.operations.asking.file import AskingFile

State = Visit | MachineSitting
Replay = Callable[[Sequence[Answer], Presentation | None, Course], State]  # to after these answers, with this on screen


@dataclass
class CurrentSitting:
    file: AskingFile
    edition: Edition
    id: str
    code: str
    withdrawal_code: str
    context: str
    by_machine: bool
    replay: Replay
    state: State  # the engine's state machine, which chooses the questions
    answer_ids: list[str]
    presentation_id: str = ""  # of the stored presentation that awaits its answer
    ended_early: Ending | None = None

    @property
    def ending(self) -> Ending | None:
        return self.ended_early or self.state.ending

    @property
    def pending(self) -> Presentation | None:
        return None if self.ending else self.state.pending

    @property
    def answers(self) -> Sequence[Answer]:
        return tuple(self.state.answers)

    def answer(self, value: str, seconds: float | None = None, confidence: float | None = None) -> None:
        shown, before, course = self.pending, self.answers, self.state.course
        if shown is None:
            raise InputError([Message("sitting.no_question")])
        if value not in self.state.choices:
            *others, last = self.state.choices
            raise InputError([Message("sitting.wrong_answer", others=others, last=last)])
        if seconds is not None and not (math.isfinite(seconds) and seconds >= 0):
            raise InputError([Message("sitting.wrong_seconds")])
        if confidence is not None and not self.by_machine:
            raise InputError([Message("sitting.confidence_of_person")])
        answer = Answer(shown, value, seconds, self.context, confidence)
        try:
            self.state.answer(answer)
            with self.file.transaction() as file:
                answer_id = sittings.add_answer(file, self.id, self.presentation_id, answer)
                if confidence is not None:
                    sittings.add_event(file, self.id, "confidence", {"answer": answer_id, "value": confidence})
                presentation_id = self.store_next(file, self.state, course)
        except BaseException:
            self.state = self.replay(before, shown, course)
            raise
        self.presentation_id = presentation_id
        self.answer_ids.append(answer_id)

    def undo(self) -> None:
        """Take back the last answer and ask its question again, even after the sitting's end."""
        if not self.answer_ids:
            raise InputError([Message("sitting.nothing_to_undo")])
        *kept, last = self.answers
        state = self.replay(kept, last.presentation, self.state.course)
        with self.file.transaction() as file:
            sittings.add_undo(file, self.id, self.answer_ids[-1])
            presentation_id = self.store_next(file, state, self.state.course)
        self.state, self.presentation_id, self.ended_early = state, presentation_id, None
        self.answer_ids.pop()

    def end(self, reason: Ending) -> None:
        if not self.ending:
            with self.file.transaction() as file:
                sittings.add_ending(file, self.id, reason)
            self.ended_early = reason

    def store_next(self, file: StudyFile, state: State, stored: Course = NO_COURSE) -> str:
        """Within a transaction, store the presentation that `state` asks next and give its id; or else the ending.

        Its course goes with it, if that is no longer the `stored` one.
        """
        if state.course != stored and self.edition.definition.has_protocol:
            sittings.add_course(file, self.id, state.course)
        if state.pending:
            return sittings.add_presentation(file, self.id, self.edition.name, state.pending)
        sittings.add_ending(file, self.id, state.ending or "nothing_left")
        return ""

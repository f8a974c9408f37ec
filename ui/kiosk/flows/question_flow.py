"""The screens of one open sitting: each part's introduction and practice, the questions, and the pauses."""

from functools import partial

from engine.study.definition import Definition
from engine.study.kiosk import Practice
from engine.study.protocol import Part
from engine.study.records import Presentation
from ui.kiosk.flows.pages import Pages
from ui.kiosk.flows.parts import answered_in, intro_screen, practice_of
from ui.kiosk.flows.questions import lesson_screen, practice_presentation, question_screen
from ui.kiosk.screen import Act, Choice, Screen
from ui.operations.asking import Asking, is_for_staff
from ui.operations.asking.current_sitting import CurrentSitting

_LEAST_AFTER_REST = 4  # questions still to come


def _way_to_answer(shown: Presentation) -> str:
    return "sides" if shown.two_sided else shown.kind


class QuestionFlow:
    def __init__(
        self, asking: Asking, sitting: CurrentSitting, definition: Definition, pages: Pages, thanks: Act
    ) -> None:
        self._asking, self.sitting, self._pages, self._thanks = asking, sitting, pages, thanks
        self._definition, self._settings, self._words = definition, definition.kiosk, pages.words
        self._introduced: str | None = None  # the part whose introduction and practice are over
        # Progress as it was last shown, since it must never go back
        self._fewest, self._furthest, self._share = sitting.state.at_most, len(sitting.answers), 0.0

    def resume(self) -> None:
        """Only a part that had not begun is introduced again."""
        if not (self._definition.has_protocol and self.sitting.state.starts_part):
            self._introduced = self._part_id()

    # The start of a part

    def _part_id(self) -> str | None:
        """That of the pending question; none for a background question."""
        shown, part = self.sitting.pending, self.sitting.state.part
        return None if shown is None or shown.kind == "background" else part.id if part else ""

    def _introduce(self, part: Part | None) -> Screen:
        first = not answered_in(self._definition, None, self.sitting.answers)
        if part is None or (first and not part.intro):
            return self._offer_practice()
        screen = self._pages.stoppable(intro_screen(self._words, part, self._offer_practice, first=first))
        screen.idle_seconds *= 3
        return self.undoable(screen)

    def _practice(self) -> list[tuple[int, Practice]]:
        return practice_of(self._definition, self.sitting.state.part)

    def _offer_practice(self) -> Screen:
        self._introduced = self._part_id()
        if not self._practice():
            return self.next_question()
        screen = self._pages.page("practice_offer", "flag", (self._words("practice"),), "practice_title")
        start = Choice(self._words("practising"), "flag", "primary", partial(self._practise, 0))
        return self._pages.two_choices(
            screen, start, Choice(self._words("skip_practice"), "forward", "quiet", self.next_question)
        )

    def _practise(self, number: int) -> Screen:
        if number == len(self._practice()):
            screen = self._pages.one_choice(self._pages.page("begin", "flag"), "start", self.next_question)
        else:
            presentation = practice_presentation(self._practice()[number][1])
            screen = question_screen(self._definition, self._words, presentation, partial(self._practised, number))
            screen.name, screen.status = "practice", self._words("practising").text
            screen.fault = partial(self._pages.fault, partial(self._practise, number + 1))
        screen.undo = partial(self._practise, number - 1) if number else None
        return self._pages.stoppable(screen)

    def _practised(self, number: int, screen: Screen, value: str) -> Screen:
        place = self._practice()[number][0]
        self._asking.log("practice", {"number": place, "answer": value, "seconds": round(screen.seconds, 3)})
        return self._practise(number + 1)

    # The questions

    def next_question(self) -> Screen:
        """The question that is due, or the thanks."""
        sitting = self.sitting
        self._asking.answer_for_staff()
        if sitting.pending is None:
            return self._thanks()
        if sitting.state.starts_part and self._part_id() != self._introduced:
            return self._introduce(sitting.state.part)
        screen = question_screen(self._definition, self._words, sitting.pending, self._answer)
        done = len(sitting.answers)
        if done < self._furthest:
            screen.status = self._words("again").text  # a larger number would be progress going back
        else:
            self._furthest, self._fewest = done, min(self._fewest, sitting.state.at_most)
            self._share = max(self._share, done / (done + self._fewest))
            screen.status = self._words("remaining", self._fewest).text
        if any(_way_to_answer(answer.presentation) == _way_to_answer(sitting.pending) for answer in sitting.answers):
            screen.hint = None
        screen.share, screen.fault = self._share, self._unplayable
        return self.undoable(self._pages.stoppable(screen))

    def _answer(self, screen: Screen, value: str) -> Screen:
        background = self._part_id() is None
        self.sitting.answer(value, round(screen.seconds, 3))
        if background:
            return self.next_question()
        after = partial(self._pause_or_go_on, self.sitting.state.reminder_due)
        if agreed := self.sitting.state.lesson:
            after = partial(self._lesson, screen, value, agreed, after)
        if not self._settings.reasons or value == "skip":
            return after()
        reason = self._pages.page("reason", "pen")
        return self.undoable(self._pages.one_choice(reason, "next", partial(self._give_reason, reason, after)))

    def _lesson(self, asked: Screen, given: str, agreed: str, after: Act) -> Screen:
        screen = self._pages.stoppable(lesson_screen(self._words, asked, given, agreed, after))
        screen.fault = partial(self._pages.fault, after)
        return screen

    def _give_reason(self, screen: Screen, after: Act) -> Screen:
        if text := screen.typed.strip():
            answer = self.sitting.answers[-1]
            about = {"question": answer.presentation.question, "stimuli": answer.presentation.stimuli}
            self._asking.log(
                "reason", {"number": len(self.sitting.answers), **about, "choice": answer.choice, "text": text}
            )
        return after()

    def _pause_or_go_on(self, remind: bool) -> Screen:
        sitting, every = self.sitting, self._settings.rest_every
        done = len(sitting.answers)
        in_part = answered_in(self._definition, sitting.state.part, sitting.answers)
        rest = every and in_part % every == 0 and done > self._furthest and sitting.state.at_most >= _LEAST_AFTER_REST
        if sitting.pending is None or sitting.state.starts_part or not (remind or rest):
            return self.next_question()
        screen = self._pages.page("reminder", "clock") if remind else self._pages.page("rest", "cup")
        screen.min_seconds, screen.idle_seconds = 1, 3 * self._settings.idle_seconds
        return self.undoable(self._pages.one_choice(screen, "go_on", self.next_question))

    def _undo(self) -> Screen:
        self._furthest = max(self._furthest, len(self.sitting.answers))
        self.sitting.undo()
        while (shown := self.sitting.pending) and is_for_staff(self._definition, shown):
            self.sitting.undo()
        self._introduced = self._part_id()
        return self.next_question()

    def _unplayable(self, file: str, why: str) -> Screen:
        return self.undoable(self._pages.fault(self._skip_unplayable, file, why))

    def _skip_unplayable(self) -> Screen:
        self.sitting.answer("skip", None)
        return self.next_question()

    def undoable(self, screen: Screen) -> Screen:
        # A training answer stands, or it could be changed to the agreed one after seeing that.
        own = any(not is_for_staff(self._definition, answer.presentation) for answer in self.sitting.answers)
        latest = len(self.sitting.answers) >= self._furthest  # or a run of presses would undo the whole sitting
        screen.undo = self._undo if own and latest and not self.sitting.state.lesson else None
        return screen

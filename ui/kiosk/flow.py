"""The order of the kiosk's screens, from the welcome through each part to the thanks. Each step gives the next."""

from collections.abc import Callable
from functools import partial

from engine.study.definition import Part
from engine.study.kiosk import Practice
from engine.study.records import Ending, Presentation
from ui.kiosk.duration import minutes
from ui.kiosk.enrolment import Enrolment, staff_questions
from ui.kiosk.parts import answered_in, intro_screen, practice_of
from ui.kiosk.questions import lesson_screen, medium, practice_presentation, question_screen, yes_and_no
from ui.kiosk.screen import Act, Choice, Phrase, Screen, ShownStimulus
from ui.kiosk.words import Words, offered
from ui.operations.asking import Asking, is_for_staff
from ui.operations.current_sitting import CurrentSitting

_LEAST_AFTER_REST = 4  # questions still to come
_CONSENT_PAUSE = 2  # seconds without a press; longer than a slow double tap, and shorter than any reading


def _way_to_answer(shown: Presentation) -> str:
    return "sides" if shown.two_sided else shown.kind


class SittingFlow:
    def __init__(self, asking: Asking, sitting_over: Callable[[], None]) -> None:
        """`sitting_over` starts the backup and the refit."""
        self._asking, self._sitting_over = asking, sitting_over
        self._definition, self._settings = asking.definition, asking.definition.kiosk
        self.languages = {tag: Words(self._definition, tag) for tag in offered(self._definition)}
        self.words = self.languages[self._definition.language]
        self.enrolment = Enrolment()
        self._current: CurrentSitting | None = None
        self.last_codes: tuple[str, str] | None = None
        self.anyone_finished = False
        self.fitted = False  # no sitting can start before the first fit
        self._consent = ""
        self._introduced: str | None = None  # the part whose introduction and practice are over
        # Progress as it was last shown, since it must never go back
        self._fewest = self._furthest = 0
        self._share = 0.0

    @property
    def under_way(self) -> bool:
        """Whether a sitting is open, or its respondent has not yet left the thanks."""
        return self._current is not None

    @property
    def _sitting(self) -> CurrentSitting:
        assert self._current, "This screen belongs to a sitting."
        return self._current

    # Before the questions

    def opening(self) -> Screen:
        sitting = self._asking.finder.unfinished()
        if sitting is None:
            return self.welcome()
        self.words = self.languages.get(sitting.language, self.words)
        return self._ask_if_same()

    def _ask_if_same(self) -> Screen:
        words, screen = self.words, self._page("resume", "person")
        yes = Choice(words("same_person"), "yes", "yes", partial(self._resume, self._next_question))
        abandon = partial(self._resume, self._abandon)
        self._two_choices(screen, yes, Choice(words("new_person"), "no", "no", abandon))
        screen.idle = partial(self._still_there, screen, abandon)
        screen.staff = True
        return screen

    def welcome(self, *, silent: bool = False) -> Screen:
        """Ready for a new person, with nothing left of the one before."""
        self._asking.dismiss()
        self._current, self._consent = None, ""
        if not self.enrolment.handed_over and (self._settings.enrol == "staff" or self.needs_staff()):
            self.words = self.languages[self._definition.language]
            screen = self._page("wait", "person")
            screen.idle, screen.staff = None, True
        else:
            screen = self._welcome_in(self._definition.language)
        screen.fresh, screen.silent = True, silent
        return screen

    def needs_staff(self) -> bool:
        """Whether nobody can start without a code, a group or an answer from staff."""
        if self._asking.finder.has_roster or staff_questions(self._definition):
            return True
        asked = {question.id for question in self._definition.background if not question.retired}
        return not set(self._definition.required_groups) <= {*asked, *self.enrolment.used().groups}

    def _welcome_in(self, language: str) -> Screen:
        words = self.words = self.languages[language]
        body = (words.written("welcome"), words("duration", minutes(self._definition)))
        screen = Screen("welcome", words.written("title"), body, "talk", status=self.enrolment.code, staff=True)
        if len(self.languages) > 1:
            screen.languages = {tag: partial(self._welcome_in, tag) for tag in self.languages}
        screen.idle, screen.idle_seconds = partial(self.welcome, silent=True), 3 * self._settings.idle_seconds
        return self._one_choice(screen, "start", self._ask_consent)

    def _ask_consent(self) -> Screen:
        if not self._settings.consent:
            return self._check_volume()
        words, text = self.words, self.words.written("consent")
        screen = self._page("consent", "form", (text,))
        screen.needs_pause, screen.min_seconds = True, max(_CONSENT_PAUSE, 2 * self._settings.double_tap_seconds)
        yes = Choice(words("agree"), "yes", "yes", partial(self._agree, text.text))
        return self._two_choices(screen, yes, Choice(words("decline"), "no", "no", self._decline))

    def _agree(self, text: str) -> Screen:
        self._consent = text
        return self._check_volume()

    def _decline(self) -> Screen:
        self._asking.log("declined", {"language": self.words.tag})
        self.enrolment = self.enrolment.used()
        return self._last_page("declined", (self.words("declined"),))

    def _check_volume(self) -> Screen:
        file = self._settings.lab.volume_check
        if not file:
            return self._start()
        screen = self._page("volume", "")
        screen.stimuli = {"left": ShownStimulus(medium(file), Phrase(""), file)}
        screen.fault = partial(self._fault, self._start)
        screen.stop = self.welcome
        yes = Choice(self.words("yes"), "yes", "yes", self._start)
        return self._two_choices(screen, yes, Choice(self.words("no"), "no", "no", self._unheard))

    def _unheard(self) -> Screen:
        """Under a PIN the volume keys may work only for staff."""
        screen = self._page("unheard", "silent", (self.words("wait"),), "wait_title")
        screen.staff = True
        return self._one_choice(screen, "go_on", self._check_volume)

    def _wait_for_fit(self, then: Act) -> Screen:
        return Screen("moment", self.words("moment"), icon="clock", when_fitted=then, staff=True)

    def _start(self) -> Screen:
        if not self.fitted:
            return self._wait_for_fit(self._start)
        if not self.under_way:  # it is, when staff try again after the consent could not be stored
            who = self.enrolment
            if self._asking.refusal(who.code, who.labels) and self.needs_staff():  # a sync or an edit came in between
                self.enrolment = who.used()
                return self.welcome()
            self._begin(self._asking.start(who.code, who.labels, who.context, self.words.tag))
            self.enrolment = who.used()
        if self._consent:
            self._asking.log("consent", {"language": self.words.tag, "text": self._consent})
        return self._next_question()

    def _begin(self, sitting: CurrentSitting) -> None:
        self._current, self.last_codes = sitting, (sitting.code, sitting.withdrawal_code or sitting.code)
        self._introduced = None
        self._fewest, self._furthest, self._share = sitting.state.at_most, len(sitting.answers), 0

    def _resume(self, then: Act) -> Screen:
        if not self.fitted:
            return self._wait_for_fit(partial(self._resume, then))
        if not self.under_way:
            self._begin(self._asking.resume())
            if not (self._definition.has_protocol and self._sitting.state.starts_part):
                self._introduced = self._part_id()
        return then()

    # The start of a part

    def _part_id(self) -> str | None:
        """That of the pending question; none for a background question."""
        shown, part = self._sitting.pending, self._sitting.state.part
        return None if shown is None or shown.kind == "background" else part.id if part else ""

    def _introduce(self, part: Part | None) -> Screen:
        first = not answered_in(self._definition, None, self._sitting.answers)
        if part is None or (first and not part.intro):
            return self._offer_practice()
        screen = self._stoppable(intro_screen(self.words, part, self._offer_practice, first=first))
        screen.idle_seconds *= 3
        return self._undoable(screen)

    def _practice(self) -> list[tuple[int, Practice]]:
        return practice_of(self._definition, self._sitting.state.part)

    def _offer_practice(self) -> Screen:
        self._introduced = self._part_id()
        if not self._practice():
            return self._next_question()
        screen = self._page("practice_offer", "flag", (self.words("practice"),), "practice_title")
        start = Choice(self.words("practising"), "flag", "primary", partial(self._practise, 0))
        return self._two_choices(
            screen, start, Choice(self.words("skip_practice"), "forward", "quiet", self._next_question)
        )

    def _practise(self, number: int) -> Screen:
        if number == len(self._practice()):
            screen = self._one_choice(self._page("begin", "flag"), "start", self._next_question)
        else:
            presentation = practice_presentation(self._practice()[number][1])
            screen = question_screen(self._definition, self.words, presentation, partial(self._practised, number))
            screen.name, screen.status = "practice", self.words("practising").text
            screen.fault = partial(self._fault, partial(self._practise, number + 1))
        screen.undo = partial(self._practise, number - 1) if number else None
        return self._stoppable(screen)

    def _practised(self, number: int, screen: Screen, value: str) -> Screen:
        place = self._practice()[number][0]
        self._asking.log("practice", {"number": place, "answer": value, "seconds": round(screen.seconds, 3)})
        return self._practise(number + 1)

    # The questions

    def _next_question(self) -> Screen:
        """The question that is due, or the thanks."""
        sitting = self._sitting
        self._asking.answer_for_staff()
        if sitting.pending is None:
            return self._thanks()
        if sitting.state.starts_part and self._part_id() != self._introduced:
            return self._introduce(sitting.state.part)
        screen = question_screen(self._definition, self.words, sitting.pending, self._answer)
        done = len(sitting.answers)
        if done < self._furthest:
            screen.status = self.words("again").text  # a larger number would be progress going back
        else:
            self._furthest, self._fewest = done, min(self._fewest, sitting.state.at_most)
            self._share = max(self._share, done / (done + self._fewest))
            screen.status = self.words("remaining", self._fewest).text
        if any(_way_to_answer(answer.presentation) == _way_to_answer(sitting.pending) for answer in sitting.answers):
            screen.hint = None
        screen.share, screen.fault = self._share, partial(self._fault, self._skip_unplayable)
        return self._undoable(self._stoppable(screen))

    def _answer(self, screen: Screen, value: str) -> Screen:
        background = self._part_id() is None
        self._sitting.answer(value, round(screen.seconds, 3))
        if background:
            return self._next_question()
        after = partial(self._pause_or_go_on, self._sitting.state.reminder_due)
        if agreed := self._sitting.state.lesson:
            after = partial(self._lesson, screen, value, agreed, after)
        if not self._settings.reasons or value == "skip":
            return after()
        reason = self._page("reason", "pen")
        return self._undoable(self._one_choice(reason, "next", partial(self._give_reason, reason, after)))

    def _lesson(self, asked: Screen, given: str, agreed: str, after: Act) -> Screen:
        screen = self._stoppable(lesson_screen(self.words, asked, given, agreed, after))
        screen.fault = partial(self._fault, after)
        return screen

    def _give_reason(self, screen: Screen, after: Act) -> Screen:
        if text := screen.typed.strip():
            answer = self._sitting.answers[-1]
            about = {"question": answer.presentation.question, "stimuli": answer.presentation.stimuli}
            self._asking.log(
                "reason", {"number": len(self._sitting.answers), **about, "choice": answer.choice, "text": text}
            )
        return after()

    def _pause_or_go_on(self, remind: bool) -> Screen:
        sitting, every = self._sitting, self._settings.rest_every
        done = len(sitting.answers)
        in_part = answered_in(self._definition, sitting.state.part, sitting.answers)
        rest = every and in_part % every == 0 and done > self._furthest and sitting.state.at_most >= _LEAST_AFTER_REST
        if sitting.pending is None or sitting.state.starts_part or not (remind or rest):
            return self._next_question()
        screen = self._page("reminder", "clock") if remind else self._page("rest", "cup")
        screen.min_seconds, screen.idle_seconds = 1, 3 * self._settings.idle_seconds
        return self._undoable(self._one_choice(screen, "go_on", self._next_question))

    def _undo(self) -> Screen:
        self._furthest = max(self._furthest, len(self._sitting.answers))
        self._sitting.undo()
        while (shown := self._sitting.pending) and is_for_staff(self._definition, shown):
            self._sitting.undo()
        self._introduced = self._part_id()
        return self._next_question()

    def _fault(self, after: Act, file: str, why: str) -> Screen:
        self._asking.log("media_fault", {"file": file, "why": why})
        screen = self._one_choice(self._page("fault", "silent"), "next", after)
        return self._undoable(screen) if after == self._skip_unplayable else screen

    def _skip_unplayable(self) -> Screen:
        self._sitting.answer("skip", None)
        return self._next_question()

    # Leaving

    def _ask_to_stop(self, back: Screen) -> Screen:
        screen = self._page("stop", "stop", ())
        stay = Choice(self.words("go_on"), "forward", "primary", lambda: back)
        screen.stop, screen.undo = None, None
        return self._two_choices(screen, stay, Choice(self.words("stop"), "stop", "no", self._stop))

    def _stop(self) -> Screen:
        self._end("left")
        if not self._sitting.answers:
            return self._last_page("declined", (self.words("declined"),))
        screen = self._page("keep", "form", ())
        screen.stop, screen.idle, screen.min_seconds = None, self.welcome, 1  # erasing lies where Stop just was
        keep = Choice(self.words("keep"), "yes", "yes", partial(self._thanks, stopped=True))
        return self._two_choices(screen, keep, Choice(self.words("take_back"), "bin", "no", self._take_back))

    def _take_back(self) -> Screen:
        self._asking.take_back()
        self._current = self.last_codes = None
        self.fitted = False  # the next sitting waits until the erasing is over, since that holds the file
        self._sitting_over()
        return self._last_page("taken_back", (self.words("taken_back"),))

    def _thanks(self, *, stopped: bool = False) -> Screen:
        # Whoever is turned away is told no reason and gets no undo, which would let them try another answer.
        name = "ineligible" if self._sitting.ending == "ineligible" else "thanks"
        said = self.words.written(name) if name == "thanks" else self.words(name)
        screen = self._last_page(name, (said, self.words("code")))
        screen.code = self.words.spelt(self._sitting.withdrawal_code or self._sitting.code)
        if stopped:
            return screen
        self._sitting_over()
        return self._undoable(screen) if name == "thanks" else screen

    def _last_page(self, name: str, body: tuple[Phrase, ...]) -> Screen:
        self.anyone_finished = True
        screen = self._page(name, "smile", body, "thanks_title")
        screen.stop, screen.min_seconds = None, 2
        screen.idle, screen.idle_seconds = self.welcome, 2 * self._settings.idle_seconds
        return self._one_choice(screen, "finish", self.welcome, "yes")

    def _still_there(self, back: Screen, gone: Act) -> Screen:
        screen = self._page("idle", "clock", ())
        screen.stop, screen.idle, screen.idle_seconds = None, gone, self._settings.still_there_seconds
        return self._one_choice(screen, "here", lambda: back, "person")

    def _abandon(self) -> Screen:
        if self.under_way:
            self._end("abandoned")
        return self.welcome()

    def _end(self, reason: Ending) -> None:
        self._sitting.end(reason)
        self._sitting_over()

    def halted(self, *, unheard: bool) -> Screen:
        """Offers no way on: only staff can leave it."""
        body = () if unheard else (self.words("halt"),)
        screen = Screen("halt", self.words("wait_title"), body, "silent" if unheard else "warning")
        screen.staff = True
        return screen

    def recovered(self, failed: Screen) -> Screen:
        """Where to try again. A question is asked anew, in case its answer was stored after all."""
        return self._next_question() if failed.name in ("question", "fault") and self.under_way else failed

    # The parts of a page

    def _page(self, name: str, icon: str, body: tuple[Phrase, ...] | None = None, title: str = "") -> Screen:
        body = (self.words(name),) if body is None else body
        return self._stoppable(Screen(name, self.words(title or f"{name}_title"), body, icon))

    def _stoppable(self, screen: Screen) -> Screen:
        """Adds the Stop button and the idle timeout."""
        screen.idle = partial(self._still_there, screen, self._abandon)
        screen.idle_seconds = self._settings.idle_seconds
        screen.stop = partial(self._ask_to_stop, screen) if self.under_way else None
        return screen

    def _undoable(self, screen: Screen) -> Screen:
        # A training answer stands, or it could be changed to the agreed one after seeing that.
        own = any(not is_for_staff(self._definition, answer.presentation) for answer in self._sitting.answers)
        screen.undo = self._undo if own and not self._sitting.state.lesson else None
        return screen

    def _one_choice(self, screen: Screen, word: str, act: Act, icon: str = "forward") -> Screen:
        screen.choices, screen.default = {"middle": Choice(self.words(word), icon, "primary", act)}, "middle"
        return screen

    def _two_choices(self, screen: Screen, yes: Choice, no: Choice) -> Screen:
        screen.choices, screen.default = yes_and_no(self.words, yes, no), "right" if self.words.rtl else "left"
        return screen

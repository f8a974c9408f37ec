"""The kiosk's screens around a sitting's questions, from the welcome to the thanks. Each step gives the next."""

from collections.abc import Callable
from functools import partial

from engine.study.records import Ending
from ui.kiosk.flows.duration import minutes
from ui.kiosk.flows.enrolment import Enrolment, staff_questions
from ui.kiosk.flows.pages import Pages
from ui.kiosk.flows.question_flow import QuestionFlow
from ui.kiosk.screen import Act, Choice, Phrase, Screen, ShownStimulus, medium
from ui.kiosk.words import Words, offered
from ui.operations.asking import Asking
from ui.operations.asking.current_sitting import CurrentSitting

_PAUSE = 2  # seconds without a press; longer than a slow double tap, and shorter than any reading


class SittingFlow:
    def __init__(self, asking: Asking, sitting_over: Callable[[], None], *, once: bool = False) -> None:
        """`sitting_over` starts the backup and the refit. `once` is for one person; Stop then just ends a test."""
        self._asking, self._sitting_over, self._once = asking, sitting_over, once
        self._definition, self._settings = asking.definition, asking.definition.kiosk
        self.languages = {tag: Words(self._definition, tag) for tag in offered(self._definition)}
        self.words = self.languages[self._definition.language]
        self.enrolment = Enrolment()
        self._current: QuestionFlow | None = None
        self.last_codes: tuple[str, str] | None = None
        self.anyone_finished = False
        self.fitted = False  # no sitting can start before the first fit
        self._consent = ""

    @property
    def under_way(self) -> bool:
        """Whether a sitting is open, or its respondent has not yet left the thanks."""
        return self._current is not None

    @property
    def pages(self) -> Pages:
        return self._pages_with(self._ask_to_stop if self.under_way else None)

    def _pages_with(self, ask_to_stop: Callable[[Screen], Screen] | None) -> Pages:
        return Pages(self.words, self._settings, self._asking.log, self._abandon, ask_to_stop)

    @property
    def _questions(self) -> QuestionFlow:
        assert self._current, "This screen belongs to a sitting."
        return self._current

    @property
    def _sitting(self) -> CurrentSitting:
        return self._questions.sitting

    def _next_question(self) -> Screen:
        return self._questions.next_question()

    # Before the questions

    def opening(self) -> Screen:
        sitting = self._asking.finder.unfinished()
        if sitting is None:
            return self.welcome()
        self.words = self.languages.get(sitting.language, self.words)
        return self._ask_if_same()

    def _ask_if_same(self) -> Screen:
        words, screen = self.words, self.pages.page("resume", "person")
        yes = Choice(words("same_person"), "yes", "yes", partial(self._resume, self._next_question))
        abandon = partial(self._resume, self._abandon)
        self.pages.two_choices(screen, yes, Choice(words("new_person"), "no", "no", abandon))
        screen.idle = partial(self.pages.still_there, screen, abandon)
        screen.staff = True
        return screen

    def welcome(self, *, silent: bool = False) -> Screen:
        """Ready for a new person, with nothing left of the one before."""
        self._asking.dismiss()
        self._current, self._consent = None, ""
        if not self.enrolment.handed_over and (self._settings.enrol == "staff" or self.needs_staff()):
            self.words = self.languages[self._definition.language]
            done = self.pages.page("wait", "person", (self.words("wait_title"),), "thanks_title")
            screen = done if self.anyone_finished else self.pages.page("wait", "person")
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
        return self.pages.one_choice(screen, "start", self._ask_consent)

    def _ask_consent(self) -> Screen:
        if not self._settings.consent:
            return self._check_volume()
        words, text = self.words, self.words.written("consent")
        screen = self._after_a_pause(self.pages.page("consent", "form", (text,)))
        yes = Choice(words("agree"), "yes", "yes", partial(self._agree, text.text))
        return self.pages.two_choices(screen, yes, Choice(words("decline"), "no", "no", self._decline))

    def _after_a_pause(self, screen: Screen) -> Screen:
        screen.needs_pause, screen.min_seconds = True, max(_PAUSE, 2 * self._settings.double_tap_seconds)
        return screen

    def _agree(self, text: str) -> Screen:
        self._consent = text
        return self._check_volume()

    def _decline(self) -> Screen:
        self._asking.decline(self.enrolment.code, self.words.tag)
        self.enrolment = self.enrolment.used()
        return self._last_page("declined")

    def _check_volume(self) -> Screen:
        file = self._settings.lab.volume_check
        if not file:
            return self._start()
        screen = self.pages.page("volume", "")
        screen.stimuli = {"left": ShownStimulus(medium(file), Phrase(""), file)}
        screen.fault = partial(self.pages.fault, self._start)
        screen.stop = self.welcome
        yes = Choice(self.words("yes"), "yes", "yes", self._start)
        return self.pages.two_choices(screen, yes, Choice(self.words("no"), "no", "no", self._unheard))

    def _unheard(self) -> Screen:
        """Under a PIN the volume keys may work only for staff."""
        screen = self.pages.page("unheard", "silent", (self.words("wait"),), "wait_title")
        screen.staff = True
        return self.pages.one_choice(screen, "go_on", self._check_volume)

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
        pages = self._pages_with(self._ask_to_stop)
        self._current = QuestionFlow(self._asking, sitting, self._definition, pages, self._thanks)
        self.last_codes = sitting.code, sitting.withdrawal_code or sitting.code

    def _resume(self, then: Act) -> Screen:
        if not self.fitted:
            return self._wait_for_fit(partial(self._resume, then))
        if not self.under_way:
            self._begin(self._asking.resume())
            self._questions.resume()
        return then()

    # Leaving

    def _ask_to_stop(self, back: Screen) -> Screen:
        if self._once and self._asking.file.test:
            self._end("left")
            self.anyone_finished = True
            return self.welcome(silent=True)
        screen = self.pages.page("stop", "stop", ())
        screen.stop, screen.staff = None, True
        stop = Choice(self.words("stop"), "stop", "accent", self._stop)
        return self._second_by_default(screen, stop, Choice(self.words("go_on"), "talk", "primary", lambda: back))

    def _second_by_default(self, screen: Screen, first: Choice, second: Choice) -> Screen:
        self.pages.two_choices(screen, first, second).default = self.words.sides[1]
        return screen

    def _stop(self) -> Screen:
        self._end("left")
        return self._offer_to_erase() if self._sitting.answers else self._last_page("declined")

    def _offer_to_erase(self) -> Screen:
        """The thanks. Its offer lies where the next page keeps the answers, so no one key or place erases them."""
        screen = self._after_a_pause(self._thanked())
        erase = Choice(self.words("erase"), "bin", "quiet", self._ask_to_keep)
        return self._second_by_default(screen, erase, screen.choices["middle"])

    def _ask_to_keep(self) -> Screen:
        screen = self._after_a_pause(self.pages.page("keep", "form", ()))
        # The buttons that lead back from the staff's pages lie over the one that erases.
        screen.if_interrupted = self._offer_to_erase()
        screen.stop, screen.idle = None, self.welcome
        keep = Choice(self.words("keep"), "yes", "yes", self._thanked)
        return self.pages.two_choices(screen, keep, Choice(self.words("take_back"), "bin", "no", self._take_back))

    def _take_back(self) -> Screen:
        self._asking.take_back()
        self._current = self.last_codes = None
        self.fitted = False  # the next sitting waits until the erasing is over, since that holds the file
        self._sitting_over()
        return self._last_page("taken_back")

    def _thanks(self) -> Screen:
        self._sitting_over()
        if self._sitting.ending == "ineligible":  # no reason and no undo, which would let them try another answer
            return self._with_code("ineligible", self.words("ineligible"))
        return self._questions.undoable(self._thanked())

    def _thanked(self) -> Screen:
        return self._with_code("thanks", self.words.written("thanks"))

    def _with_code(self, name: str, said: Phrase) -> Screen:
        screen = self._last_page(name, (said, self.words("code")))
        screen.code = self.words.spelt(self._sitting.withdrawal_code or self._sitting.code)
        return screen

    def _last_page(self, name: str, body: tuple[Phrase, ...] | None = None) -> Screen:
        self.anyone_finished = True
        screen = self.pages.page(name, "smile", body, "thanks_title")
        screen.stop, screen.staff, screen.min_seconds = None, True, 2
        screen.idle, screen.idle_seconds = self.welcome, 2 * self._settings.idle_seconds
        return self.pages.one_choice(screen, "finish", self.welcome, "yes")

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

"""The parts of the kiosk's pages: their buttons, the way to stop, and what follows when nobody presses."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from engine.study.kiosk import KioskSettings
from ui.kiosk.flows.questions import yes_and_no
from ui.kiosk.screen import Act, Choice, Phrase, Screen
from ui.kiosk.words import Words


@dataclass(frozen=True)
class Pages:
    words: Words
    settings: KioskSettings
    log: Callable[[str, Mapping[str, object]], None]
    abandon: Act
    ask_to_stop: Callable[[Screen], Screen] | None  # none outside a sitting

    def page(self, name: str, icon: str, body: tuple[Phrase, ...] | None = None, title: str = "") -> Screen:
        body = (self.words(name),) if body is None else body
        return self.stoppable(Screen(name, self.words(title or f"{name}_title"), body, icon))

    def stoppable(self, screen: Screen) -> Screen:
        """Adds the Stop button and the idle timeout."""
        screen.idle, screen.idle_seconds = partial(self.still_there, screen, self.abandon), self.settings.idle_seconds
        screen.stop = partial(self.ask_to_stop, screen) if self.ask_to_stop else None
        return screen

    def still_there(self, back: Screen, gone: Act) -> Screen:
        screen = self.page("idle", "clock", ())
        screen.stop, screen.idle, screen.idle_seconds = None, gone, self.settings.still_there_seconds
        return self.one_choice(screen, "here", lambda: back, "person")

    def fault(self, after: Act, file: str, why: str) -> Screen:
        self.log("media_fault", {"file": file, "why": why})
        return self.one_choice(self.page("fault", "silent"), "next", after)

    def one_choice(self, screen: Screen, word: str, act: Act, icon: str = "forward") -> Screen:
        screen.choices, screen.default = {"middle": Choice(self.words(word), icon, "primary", act)}, "middle"
        return screen

    def two_choices(self, screen: Screen, yes: Choice, no: Choice) -> Screen:
        screen.choices, screen.default = yes_and_no(self.words, yes, no), self.words.sides[0]
        return screen

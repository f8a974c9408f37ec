"""What one screen holds, and where its choices lead. `SittingFlow` makes screens, and `ScreenView` shows them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from engine.study.kiosk import Lab
from engine.study.media.timed import SOUNDS, VIDEOS

Act = Callable[[], "Screen"]  # does what was chosen, and gives the next screen
Place = Literal["left", "middle", "right"]  # true places on the screen, whatever the language
Slot = Literal["left", "right", "reference"]  # a lone stimulus takes the left one
Side = Literal["left", "right"]
Medium = Literal["text", "picture", "sound", "video"]
ToneName = Literal["primary", "accent", "yes", "no", "notice", "quiet", "bare"]
SLOTS: tuple[Slot, ...] = ("reference", "left", "right")
SIDES: tuple[Side, ...] = ("left", "right")


@dataclass(frozen=True)
class Phrase:
    """A text, and the study's recording of it if there is one."""

    text: str
    recording: str = ""


@dataclass(frozen=True)
class Choice:
    phrase: Phrase
    icon: str
    tone: ToneName
    act: Act
    name: str = ""  # for a screen reader, where the label alone would not tell two choices apart
    file: str = ""  # the picture of a background option


@dataclass(frozen=True)
class ShownLevel:
    """One row of an option."""

    heading: Phrase
    phrase: Phrase
    file: str
    differs: bool  # from the other option's


@dataclass(frozen=True)
class ShownStimulus:
    """A stimulus as it is shown. It carries no id, so none can reach the screen."""

    medium: Medium
    phrase: Phrase  # the text itself, or a caption
    file: str = ""
    label: str = ""
    levels: tuple[ShownLevel, ...] = ()  # of an option, whose phrase is only spoken: which side it is on

    @property
    def pictures(self) -> list[str]:
        return [self.file] if self.medium == "picture" else [level.file for level in self.levels if level.file]

    @property
    def plays(self) -> bool:
        return self.medium in ("sound", "video")


@dataclass(eq=False)
class Screen:
    name: str
    heading: Phrase
    body: tuple[Phrase, ...] = ()
    icon: str = ""
    choices: dict[Place, Choice] = field(default_factory=dict)
    grid: tuple[Choice, ...] = ()  # in place of left and right: background options, or the steps of a rating
    ends: tuple[Phrase, ...] = ()  # of a rating
    default: Place | None = None  # the choice that Enter makes
    agreed: Place | None = None  # in a lesson: the answer that is lit, and bears the icon
    stimuli: dict[Slot, ShownStimulus] = field(default_factory=dict)
    hint: Phrase | None = None  # spoken only: how to answer
    same: Phrase | None = None  # spoken only: it leads to what two options share
    code: tuple[Phrase, ...] = ()  # one character each
    languages: Mapping[str, Act] = field(default_factory=dict)
    status: str = ""
    share: float | None = None  # of the progress bar
    undo: Act | None = None
    stop: Act | None = None
    fault: Callable[[str, str], "Screen"] | None = None  # takes the file that failed, and why
    if_interrupted: "Screen | None" = None  # where to come back to, if not here
    when_fitted: Act | None = None
    idle: Act | None = None
    idle_seconds: float = 0
    min_seconds: float = 0  # seconds in which a hand still tapping out answers cannot dismiss it
    needs_pause: bool = False  # no press counts until hands have rested for `min_seconds`
    staff: bool = False  # shows the way to the staff's page
    fresh: bool = False  # a new person's first screen
    silent: bool = False  # does not speak until asked
    # What the respondent has done here, which outlasts an interruption.
    seconds: float = 0
    typed: str = ""
    played: set[Slot] = field(default_factory=set)

    @classmethod
    def blank(cls) -> "Screen":
        return cls("", Phrase(""))

    def choice(self, place: str) -> Choice | None:
        grid = ((grid_place(index), choice) for index, choice in enumerate(self.grid))
        return next((choice for at, choice in (*self.choices.items(), *grid) if at == place), None)

    @property
    def asks(self) -> bool:
        return self.name in ("question", "practice")


def medium(file: str) -> Medium:
    if file.lower().endswith(SOUNDS):
        return "sound"
    if file.lower().endswith(VIDEOS):
        return "video"
    return "picture" if file else "text"


def plays(file: str) -> bool:
    return medium(file) in ("sound", "video")


def grid_place(index: int) -> str:
    return f"grid:{index}"


def shares_a_place(stimuli: Mapping[Slot, ShownStimulus], lab: Lab) -> bool:
    """Whether the two are shown in turn, in one viewer."""
    return lab.switch and all(side in stimuli and stimuli[side].medium in ("picture", "video") for side in SIDES)


def reading_order(stimuli: Mapping[Slot, ShownStimulus], rtl: bool) -> list[Slot]:
    order: tuple[Slot, ...] = ("reference", "right", "left") if rtl else SLOTS
    return [slot for slot in order if slot in stimuli]

"""The parts of a definition that only the kiosk reads."""

from typing import Any, Literal

from pydantic import Field, field_validator, model_validator
from pydantic_core import PydanticCustomError

from engine.study.fields import Name, Table, is_empty
from engine.study.pin import hash_pin, is_hash, is_pin


class Keys(Table):
    """The keys for each action, by Qt's names. A key that a study names is taken from its default action."""

    left: tuple[Name, ...] = ("Left",)
    right: tuple[Name, ...] = ("Right",)
    yes: tuple[Name, ...] = ()  # for labelled buttons, since yes changes side in a right-to-left language
    no: tuple[Name, ...] = ()
    skip: tuple[Name, ...] = ("Down",)
    undo: tuple[Name, ...] = ("Backspace",)
    next: tuple[Name, ...] = ("Return", "Enter")
    stop: tuple[Name, ...] = ("Esc",)
    listen: tuple[Name, ...] = ("Up",)
    play_left: tuple[Name, ...] = ("1",)
    play_right: tuple[Name, ...] = ("2",)
    play_reference: tuple[Name, ...] = ("0",)
    more: tuple[Name, ...] = ("PgDown",)
    back: tuple[Name, ...] = ("PgUp",)

    @field_validator("*", mode="before")
    @classmethod
    def _one_or_many(cls, value: object) -> object:
        return (value,) if isinstance(value, str) else value

    def chosen(self) -> dict[str, tuple[str, ...]]:
        """The actions whose keys are not the default ones."""
        return {action: keys for action, keys in self if keys != Keys.model_fields[action].default}


class Lab(Table):
    autoplay: bool = True
    must_play: bool = False
    enough_seconds: float = Field(default=3, gt=0)  # a clip counts as played at its end, or after this long
    switch: bool = False  # A and B share one place on the screen and one position in time
    exact_pixels: bool = False
    # Stored only when set, so that release 1.0 still reads the studies that do without.
    equal_loudness: bool = Field(default=False, exclude_if=is_empty)
    volume_check: str = ""  # a sound file
    reference: dict[Name, Name] = Field(default={})  # set -> the stimulus shown above its pairs


class KioskSettings(Table):
    welcome: str = ""
    consent: str = ""
    thanks: str = ""
    speak: bool = False
    reasons: bool = False
    theme: Literal["light", "dark"] = "light"
    text_size: int = Field(default=100, ge=100, le=200)
    rest_every: int = Field(default=20, ge=0)
    double_tap_seconds: float = Field(default=0.4, ge=0.2, le=5)
    idle_seconds: float = Field(default=60, ge=5, le=86_400)
    still_there_seconds: float = Field(default=30, ge=20, le=86_400)
    enrol: Literal["anyone", "staff"] = "anyone"
    pin: str = ""
    keys: Keys = Keys()
    lab: Lab = Lab()

    @field_validator("pin", mode="before")
    @classmethod
    def _is_hashed(cls, pin: object) -> object:
        if pin != "" and not (isinstance(pin, str) and is_hash(pin)):
            raise PydanticCustomError("pin", "no PIN")
        return pin


class Recordings(Table):
    """Sound files, by what they say."""

    words: dict[Name, Name] = Field(default={})
    questions: dict[Name, Name] = Field(default={})
    stimuli: dict[Name, Name] = Field(default={})
    characters: dict[Name, Name] = Field(default={})  # to spell the withdrawal code
    background: dict[Name, Name] = Field(default={}, exclude_if=is_empty)
    labels: dict[Name, Name] = Field(default={}, exclude_if=is_empty)
    intros: dict[Name, Name] = Field(default={}, exclude_if=is_empty)
    attributes: dict[Name, Name] = Field(default={}, exclude_if=is_empty)
    levels: dict[Name, Name] = Field(default={}, exclude_if=is_empty)

    def files(self) -> tuple[str, ...]:
        return tuple(file for _, table in self for file in table.values())


class Language(Table):
    """The study in one language. What is left out falls back on the study's own texts and files."""

    name: str = ""
    right_to_left: bool | None = None
    title: str = ""
    welcome: str = ""
    consent: str = ""
    thanks: str = ""
    questions: dict[Name, Name] = Field(default={})
    stimuli: dict[Name, Name] = Field(default={})
    files: dict[Name, Name] = Field(default={})  # stimulus or level -> its picture, sound or video in this language
    attributes: dict[Name, Name] = Field(default={}, exclude_if=is_empty)
    units: dict[Name, Name] = Field(default={}, exclude_if=is_empty)  # by attribute
    levels: dict[Name, Name] = Field(default={}, exclude_if=is_empty)  # by id, such as provider=nurse
    words: dict[Name, Name] = Field(default={})
    background: dict[Name, Name] = Field(default={}, exclude_if=is_empty)
    labels: dict[Name, Name] = Field(default={}, exclude_if=is_empty)  # by a background option, or a rating's end
    intros: dict[Name, Name] = Field(default={}, exclude_if=is_empty)  # by part
    recordings: Recordings = Recordings()


class Practice(Table):
    """A presentation to try first. Two statements are named by `left` and `right`, with no question."""

    question: str = ""
    stimulus: str = ""
    left: str = ""
    right: str = ""


class GroupTarget(Table):
    label: Name
    kind: Name = "group"
    target: int | None = Field(default=None, ge=1)


class KioskDefinition(Table):
    """The top-level keys that say how a study is shown. `Definition` inherits them."""

    kiosk: KioskSettings = KioskSettings()
    languages: dict[Name, Language] = Field(default={})
    practice: tuple[Practice, ...] = ()
    groups: tuple[GroupTarget, ...] = Field(default=(), alias="group")

    @model_validator(mode="before")
    @classmethod
    def _hash_pin(cls, data: Any) -> Any:
        """Hash the PIN on the way in, so that no definition can hold it in the clear."""
        kiosk = data.get("kiosk") if isinstance(data, dict) else None
        if isinstance(kiosk, dict) and is_pin(pin := str(kiosk.get("pin", ""))):
            return {**data, "kiosk": {**kiosk, "pin": hash_pin(pin, str(data.get("title", "")))}}
        return data

    def sound_files(self) -> tuple[str, ...]:
        """The recordings and the volume check."""
        recorded = [file for language in self.languages.values() for file in language.recordings.files()]
        return tuple(filter(None, [self.kiosk.lab.volume_check, *recorded]))

    def kiosk_files(self) -> tuple[str, ...]:
        """Media that these keys name."""
        translated = [file for language in self.languages.values() for file in language.files.values()]
        return (*self.sound_files(), *translated)

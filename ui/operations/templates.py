"""The usual kinds of study, each made from a few lines of text and a folder."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.parsing import parse
from engine.study.places import refusal
from engine.study.problems import InputError
from resources import RESOURCES
from storage import media
from storage.definitions import Source, stimuli_in, write_definition_file
from storage.text import decode, read_bytes
from storage.workbook.typed_levels import attribute_of

# A sitting takes about three minutes. Where each person gets a result, a slow one is not cut short by the clock.
_SHORT = {"max_minutes": 3}
SETTINGS: dict[str, dict[str, Any]] = {
    # An order needs less precision than a score does, but enough people to show whether tastes differ.
    "compare": {"goal": {"precision": 0.5, "min_respondents": 20}, "sitting": _SHORT},
    "best": {"goal": {"kind": "best"}, "sitting": _SHORT},
    "personal": {"goal": {"kind": "personal"}, "sitting": {"max_questions": 24}},
    "options": {"sitting": _SHORT | {"max_questions": 20}},
    "self_report": {"measures": "respondents", "goal": {"precision": 0.5}},
    "labels": {"goal": {"kind": "labels"}, "sitting": _SHORT},
}
_LISTENING: dict[str, Any] = {"lab": {"must_play": True, "volume_check": "volume-check.wav"}}
VISIT: dict[str, Any] = {  # what makes the template a protocol
    "background": [
        {"id": "age", "text": "How old are you?", "options": ["Under 18", "18 or over"], "ineligible": ["Under 18"]}
    ],
    "arm": [{"id": "read"}, {"id": "follow"}],
    "part": [
        {"id": "reading", "questions": ["read"], "arms": ["read"]},
        {"id": "following", "questions": ["follow"], "arms": ["follow"]},
        {
            "id": "fatigue", "questions": ["nap", "yawn"], "intro": "Now some questions about you.",
            "measures": "respondents", "goal": {"precision": 0.5},
        },
    ],
    "question": [
        {"id": "read", "kind": "pair", "dimension": "clarity", "text": "Which one is easier to read?"},
        {"id": "follow", "kind": "pair", "dimension": "clarity", "text": "Which one is easier to follow?"},
        {"id": "nap", "kind": "yesno", "dimension": "fatigue", "text": "Did you nap today?"},
        {"id": "yawn", "kind": "yesno", "dimension": "fatigue", "text": "Did you yawn in the last hour?"},
    ],
}  # fmt: skip
CHOICES: dict[str, Any] = {  # what makes it a choice experiment
    "sitting": {"max_questions": 12},
    "question": [{"id": "choose", "kind": "pair", "text": "Which one would you choose?"}],
    "stimulus": [],
    "attribute": [
        {"id": "price", "text": "Price", "levels": [5, 10, 20], "unit": "$", "better": "first"},
        {"id": "provider", "text": "Who sees you", "levels": ["a nurse", "a doctor"]},
        {"id": "place", "text": "Where", "levels": ["at the clinic", "at home"]},
    ],
}
_VOLUME_CHECK = RESOURCES / "demos" / "sounds" / "volume.wav"
_TEXT = ".txt"
_LONGEST_ID = 100  # results name a stimulus by its id, so a sentence is its own


@dataclass(frozen=True)
class Outline:
    template: str
    title: str
    questions: Sequence[str]
    folder: Path | None = None
    texts: Sequence[str] = ()  # the stimuli, where there is no folder
    language: str = "en"
    kind: str = "pair"  # of questions about stimuli
    attributes: Sequence[str] = ()  # in place of stimuli, each as "Price: $5, $10"
    goal: Mapping[str, Any] = field(default_factory=dict)  # over the template's
    by_system: bool = False  # a subfolder is a system, and files of one name are its outputs for the same input
    pin: str = ""


def folder_stimuli(folder: Path) -> list[dict[str, str]]:
    """Its media as stimuli, or its text files where it has no media. Each subfolder is a set."""
    if not (rows := stimuli_in(folder) or stimuli_in(folder, (_TEXT,))):
        raise refusal(folder, Message("source.no_stimuli"))
    return rows


def with_texts(folder: Path, rows: list[dict[str, str]]) -> list[dict[str, str]]:
    """A text file's content takes the place of its name."""

    def read(name: str) -> str:
        return "\n".join(decode(folder / name, read_bytes(folder / name, 1))[0].lstrip("\ufeff").strip().splitlines())

    return [
        row | {"file": "", "text": read(row["file"])} if media.suffix(row["file"]) == _TEXT else row for row in rows
    ]


def outlined(outline: Outline) -> Source:
    """Not yet cross-checked: making the study does that."""
    folder = outline.folder
    rows = _stimuli(outline, with_texts(folder, folder_stimuli(folder)) if folder else [])
    definition, problems = parse(_values(outline, rows))
    if problems or definition is None:
        raise InputError(problems)
    files = {row["file"]: folder / row["file"] for row in rows if folder and row.get("file")}
    return Source(definition, {name: files.get(name, _VOLUME_CHECK) for name in definition.files()})


def sketched(outline: Outline, found: list[dict[str, str]]) -> Definition | None:
    """Enough of an unfinished outline to draw its first question. `found` is what its folder holds."""
    try:
        rows = _stimuli(outline, found)
        return parse(_values(outline, [row for row in rows if row["set"] == rows[0]["set"]][:2]))[0]
    except InputError:  # making the study says why
        return None


def goal_of(outline: Outline) -> dict[str, Any]:
    return {**SETTINGS[outline.template].get("goal", {}), **outline.goal}


def _values(outline: Outline, rows: list[dict[str, str]]) -> dict[str, Any]:
    settings = SETTINGS[outline.template]
    about_oneself = settings.get("measures") == "respondents"
    questions = [
        # Questions about oneself are one scale. Of stimuli, nothing says that two questions measure the same.
        {"id": f"q{number}", "kind": "yesno" if about_oneself else outline.kind, "text": text}
        | ({} if about_oneself or len(outline.questions) == 1 else {"dimension": f"q{number}"})
        for number, text in enumerate(outline.questions, 1)
    ]
    heard = rows and all(media.suffix(row.get("file", "")) in media.SOUNDS for row in rows)
    goal = goal_of(outline)
    own_results = about_oneself or goal.get("kind") == "personal"  # staff must know whose each is
    return {
        **settings,
        "kiosk": {"pin": outline.pin, "enrol": "staff" if own_results else "anyone"} | (_LISTENING if heard else {}),
        "title": outline.title,
        "language": outline.language,
        "goal": goal,
        "question": questions,
        "stimulus": rows,
        "attribute": [attribute_of(line) for line in outline.attributes],
    }


def _stimuli(outline: Outline, found: list[dict[str, str]]) -> list[dict[str, str]]:
    if not outline.folder:
        return _typed(outline.texts)
    return _by_system(found) if outline.by_system else found


def _typed(texts: Sequence[str]) -> list[dict[str, str]]:
    texts = list(dict.fromkeys(texts))
    return [
        {"id": text if len(text) <= _LONGEST_ID else f"{n} {text[:24]}", "text": text, "set": "all"}
        for n, text in enumerate(texts, 1)
    ]


def _by_system(rows: list[dict[str, str]]) -> list[dict[str, str]]:
    rows = [row | {"condition": row["set"], "set": Path(row["id"]).name} for row in rows if "/" in row["id"]]
    if len({row["set"] for row in rows}) == len(rows):
        raise InputError([Message("source.no_systems")])
    return rows


def write_template(path: Path, more: Mapping[str, Any] | None = None) -> None:
    """A small working definition to start from, as a workbook or as TOML."""
    texts = {"a": "Way out", "b": "Exit", "c": "This way to the street"}
    values = {
        "title": "My study",
        "question": [{"id": "clearer", "kind": "pair", "dimension": "clarity", "text": "Which one is easier to read?"}],
        "stimulus": [{"id": name, "text": text} for name, text in texts.items()],
    }
    write_definition_file(Definition.model_validate({**values, **(more or {})}), path)

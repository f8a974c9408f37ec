"""Cross-checks of the kiosk's keys against the rest of a definition."""

import re
from collections import Counter
from collections.abc import Iterator

from engine.messages import Message, at
from engine.study.definition import Definition
from engine.study.kiosk import Language, Practice
from engine.study.kiosk_words import STUDY_TEXTS, WORDS
from engine.study.places import all_at, entry, setting, unknown
from engine.study.validation.attributes import unknown_options

_NAMED_KEYS = (
    "Left", "Right", "Up", "Down", "Return", "Enter", "Space", "Backspace", "Esc", "Home", "End", "PgUp", "PgDown",
    "Ins", "Del", "Shift", "Control",
)  # fmt: skip


def kiosk_problems(definition: Definition) -> list[Message]:
    problems = [*_keys(definition), *all_at(setting("kiosk", "lab", "reference"), _references(definition))]
    for (kind, label), count in Counter((group.kind, group.label) for group in definition.groups).items():
        if count > 1:
            problems.append(at(setting("group"), Message("definition.group_twice", label=label, kind=kind)))
    for index, practice in enumerate(definition.practice):
        problems += all_at(entry("practice", index), _practice(definition, practice))
    for tag, language in definition.languages.items():
        problems += _language(definition, tag, language)
    return problems


def _keys(definition: Definition) -> Iterator[Message]:
    named = {name.casefold() for name in _NAMED_KEYS} | {f"f{number}" for number in range(1, 25)}
    taken: dict[str, str] = {}
    for action, keys in definition.kiosk.keys.chosen().items():
        place = setting("kiosk", "keys", action)
        for key in keys:
            if len(key) > 1 and key.casefold() not in named:
                yield at(place, Message("definition.no_such_key", key=key, names=_NAMED_KEYS))
            elif (other := taken.setdefault(key.casefold(), action)) != action:
                yield at(place, Message("definition.key_taken", key=key, action=other))


def _references(definition: Definition) -> Iterator[Message]:
    references = definition.kiosk.lab.reference
    yield from unknown("set", references, {stimulus.set for stimulus in definition.stimuli})
    yield from unknown("stimulus", references.values(), definition.stimulus_by_id)


def _practice(definition: Definition, practice: Practice) -> Iterator[Message]:
    sides = (practice.left, practice.right)
    if not practice.question:
        statements = {q.id for q in definition.questions if q.kind == "statement"}
        if not statements or not all(sides):
            yield Message("example.practice_unnamed")
        else:
            yield from unknown("statement", sides, statements)
        return
    askable = {q.id: q.kind for q in definition.questions if q.kind in ("pair", "yesno")}
    yield from unknown("askable_question", [practice.question], askable)
    if definition.kind_for(practice.question).composes_options:
        yield from unknown_options(definition, sides)
    else:
        yield from unknown("stimulus", (practice.stimulus, *sides), definition.stimulus_by_id)
    kind = askable.get(practice.question)
    if kind == "pair" and (not all(sides) or practice.stimulus):
        yield Message("example.practice_sides")
    if kind == "yesno" and (
        any(sides) or (definition.kind_for(practice.question).shows_stimuli and not practice.stimulus)
    ):
        yield Message("example.yesno_sides")


def _language(definition: Definition, tag: str, language: Language) -> Iterator[Message]:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*", tag) and tag != definition.language:
        yield at(setting("languages", tag), Message("definition.language_tag"))
    questions, recordings = definition.question_by_id, language.recordings
    stimuli = {stimulus.id: stimulus for stimulus in definition.stimuli}
    attributes, levels = definition.attribute_by_id.keys(), definition.level_by_id.keys()
    for steps, what, names, known in (
        (["attributes"], "attribute", language.attributes, attributes),
        (["units"], "attribute", language.units, attributes),
        (["levels"], "level", language.levels, levels),
        (["recordings", "attributes"], "attribute", recordings.attributes, attributes),
        (["recordings", "levels"], "level", recordings.levels, levels),
        (["questions"], "question", language.questions, questions.keys()),
        (["stimuli"], "stimulus", language.stimuli, stimuli.keys()),
        (["files"], "stimulus", language.files, {*stimuli, *levels}),
        (["words"], "word", language.words, WORDS.keys()),
        (["recordings", "questions"], "question", recordings.questions, questions.keys()),
        (["recordings", "stimuli"], "stimulus", recordings.stimuli, stimuli.keys()),
        (["recordings", "words"], "word", recordings.words, {*WORDS, *STUDY_TEXTS}),
    ):
        yield from all_at(setting("languages", tag, *steps), unknown(what, names, known))
    if tag == definition.language:
        return
    # Nobody may be asked, or asked to consent, in a language that they did not choose.
    if missing := [q.id for q in definition.questions if q.askable and q.id not in language.questions]:
        yield at(setting("languages", tag, "questions"), Message("definition.untranslated", questions=missing))
    if definition.kiosk.consent and not language.consent:
        yield at(setting("languages", tag, "consent"), Message("definition.untranslated_consent"))

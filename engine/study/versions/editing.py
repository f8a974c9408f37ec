"""Which edits keep earlier answers meaningful, and which need the author's word."""

from collections.abc import Iterator, Mapping

from engine.messages import Message, at
from engine.study.attributes import written
from engine.study.definition import Definition
from engine.study.places import by_id, setting
from engine.study.records import Presentation
from engine.study.versions.keys import Key, changed_keys, flatten

_MEANING = {
    "question": ("text", "dimension", "also", "reverse", "ends"),
    "stimulus": ("text", "file"),
    "background": ("text", "options"),
}
_TRANSLATED = ("questions", "stimuli", "files", "attributes", "units", "levels", "background")


def forbidden_edits(old: Definition, new: Definition) -> Iterator[Message]:
    """Refused even with no answers here, since a copy on another laptop may have some."""
    if old.measures != new.measures and not (old.parts or new.parts):
        yield at(setting("measures"), Message("definition.measures_changed", old=old.measures, new=new.measures))
    elif old.kind.targets != new.kind.targets and not (old.parts or new.parts):
        yield at(setting("attribute"), Message("attribute.in_place_of_stimuli"))
    for question in new.questions:
        before = old.question_by_id.get(question.id)
        if before and before.kind != question.kind:
            yield at(by_id("question", question.id), Message("definition.kind_changed", kind=before.kind))
        elif before and before.steps != question.steps:
            yield at(by_id("question", question.id), Message("protocol.steps_changed", steps=before.steps))
        elif before and (old.parts or new.parts):
            was, now = (definition.kind_for(question.id).targets for definition in (old, new))
            if was != now:
                yield at(by_id("question", question.id), Message("protocol.measures_changed", old=was, new=now))


def orphaned(definition: Definition, answers: Mapping[Presentation, int]) -> dict[Presentation, int]:
    """Of the counts of answers by pair, those about options that the attributes cannot make."""
    about_options = {q.id for q in definition.questions if definition.kind_for(q.id).composes_options}
    return {
        pair: count
        for pair, count in answers.items()
        if pair.question in about_options and not all(map(definition.option_ids.read, pair.stimuli))
    }


def lost_options(old: Definition, new: Definition) -> Iterator[Message]:
    """An option's text is the stored answer, so under another text its people would fall into two groups."""
    for before in old.background:
        if gone := [option for option in before.options if option not in new.background_by_id[before.id].options]:
            yield at(by_id("background", before.id), Message("protocol.options_lost", names=gone))


def named(definition: Definition) -> set[str]:
    """The ids of all that can be reworded."""
    return {
        *definition.question_by_id,
        *definition.stimulus_by_id,
        *definition.background_by_id,
        *definition.attribute_by_id,
        *definition.level_by_id,
    }


def reworded(old: Definition, old_media: Mapping[str, str], new: Definition, new_media: Mapping[str, str]) -> list[str]:
    """Ids of the questions, stimuli, attributes and levels that respondents would meet in another form than before."""
    before, after = _as_shown(old, old_media), _as_shown(new, new_media)
    known = named(old)
    changed = [key for key in changed_keys(before, after) if key in before and key in after]
    return [name for name in dict.fromkeys(key[-1] for key in changed) if name in known]


def _as_shown(definition: Definition, media: Mapping[str, str]) -> dict[Key, object]:
    """What is shown or decides what an answer means, under keys that end in the id. A file counts by its content."""
    shown: dict[Key, object] = {}
    for key, value in flatten(definition, {}).items():
        if len(key) == 3 and key[2] in _MEANING.get(key[0], ()):
            shown[key[0], key[2], key[1]] = media.get(value, "") if key[2] == "file" else value
        elif len(key) == 4 and key[0] == "languages" and key[2] in _TRANSLATED:
            shown[key] = media.get(value, "") if key[2] == "files" else value
    for attribute in definition.attributes:
        shown["attribute", attribute.id] = attribute.text or attribute.id, attribute.unit
        for name in map(written, attribute.levels):
            picture = media.get(attribute.files.get(name, ""))
            shown["level", attribute.level_id(name)] = attribute.texts.get(name, name), picture
    return shown

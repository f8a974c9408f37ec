"""Cross-checks of background questions, arms, parts and ratings."""

from collections import Counter
from collections.abc import Iterator

from engine.messages import Message, at
from engine.study.definition import Definition, Question
from engine.study.groups import is_drawn
from engine.study.kiosk import Language
from engine.study.places import all_at, by_id, setting, unknown
from engine.study.protocol import ARM, Background, Part
from engine.study.records import MISSING

MOST_OPTIONS = 12  # more would not be large on one screen


def protocol_problems(definition: Definition) -> Iterator[Message]:
    for question in definition.background:
        yield from all_at(by_id("background", question.id), _background(definition, question))
    for part in definition.parts:
        yield from all_at(by_id("part", part.id), _part(definition, part))
    for asked in definition.questions:
        yield from all_at(by_id("question", asked.id), _question(definition, asked))
    for arm in definition.arms if definition.parts else ():
        if not arm.retired and not any(part.is_for(arm.id) and not part.retired for part in definition.parts):
            yield at(by_id("arm", arm.id), Message("protocol.arm_without_part"))
    if definition.parts and len(definition.rating_parts) == len(definition.parts):
        yield at(setting("part"), Message("protocol.only_ratings"))
    yield from _kinds_of_group(definition)
    for tag, language in definition.languages.items():
        yield from _language(definition, tag, language)


def _background(definition: Definition, question: Background) -> Iterator[Message]:
    if question.id == ARM or is_drawn(definition, question.id):
        yield Message("protocol.background_called_arm")
    if not 2 <= len(question.options) <= MOST_OPTIONS:
        yield Message("protocol.option_count", most=MOST_OPTIONS)
    for option, count in Counter(question.options).items():
        if count > 1:
            yield Message("protocol.option_twice", name=option)
        if option in MISSING:
            yield Message("protocol.option_reserved", name=option)
    yield from unknown("background_option", (*question.ineligible, *question.files), question.options)
    if question.options and set(question.options) <= set(question.ineligible):
        yield Message("protocol.nobody_eligible")


def _part(definition: Definition, part: Part) -> Iterator[Message]:
    yield from unknown("question", part.questions, definition.question_by_id)
    yield from unknown("arm", part.arms, [arm.id for arm in definition.arms])
    yield from unknown("set", part.sets, {stimulus.set for stimulus in definition.stimuli})
    ratings = {question.kind == "rating" for question in definition.questions_of(part)}
    if len(ratings) > 1:
        yield Message("protocol.ratings_mixed")
    if True in ratings and definition.kind_of(part).composes_options:
        yield Message("protocol.ratings_of_options")


def _question(definition: Definition, question: Question) -> Iterator[Message]:
    parts = [part for part in definition.parts if question.id in part.questions]
    if len(parts) > 1:
        yield Message("protocol.several_parts", parts=[part.id for part in parts])
    if definition.parts and question.id not in definition.part_of:
        yield Message("protocol.no_part")
    if question.kind != "rating":
        if question.steps or question.ends:
            yield Message("protocol.steps_without_rating")
        return
    if not question.steps or len(question.ends) != 2:
        yield Message("protocol.rating_incomplete")
    controls = {arm.id for arm in definition.arms if arm.control}
    if not (parts and all(part.arms and controls.issuperset(part.arms) for part in parts)):
        yield Message("protocol.rating_outside_control")


def _kinds_of_group(definition: Definition) -> Iterator[Message]:
    known = {group.kind for group in definition.named_groups} | {*definition.required_groups, "group"}
    within = unknown("kind_of_group", definition.allocation.within, known - {ARM}, Message("remedy.name_kind_of_group"))
    yield from all_at(setting("allocation", "within"), within)
    if definition.arms and ARM in definition.required_groups:
        yield at(setting("required_groups"), Message("protocol.arm_required"))
    labels = {question.id: question.options for question in definition.background}
    for group in definition.groups:
        if group.kind in labels:
            yield from all_at(setting("group"), unknown("background_option", [group.label], labels[group.kind]))
        elif group.kind == ARM and definition.arms:
            yield from all_at(setting("group"), unknown("arm", [group.label], [arm.id for arm in definition.arms]))


def _language(definition: Definition, tag: str, language: Language) -> Iterator[Message]:
    background, parts = definition.background, definition.parts
    labels = [
        label for each in (*(q.options for q in background), *(q.ends for q in definition.questions)) for label in each
    ]
    asked = [question for question in background if not question.retired and question.answered_by == "respondent"]
    read = [*(q.options for q in asked), *(q.ends for q in definition.questions if not q.retired)]
    for key, what, known, needed in (
        ("background", "background", [q.id for q in background], [q.id for q in asked]),
        ("labels", "label", labels, [label for each in read for label in each if any(map(str.isalpha, label))]),
        ("intros", "part", [part.id for part in parts], [part.id for part in parts if part.intro and not part.retired]),
    ):
        written, recorded = getattr(language, key), getattr(language.recordings, key)
        yield from all_at(setting("languages", tag, key), unknown(what, written, known))
        yield from all_at(setting("languages", tag, "recordings", key), unknown(what, recorded, known))
        missing = [name for name in dict.fromkeys(needed) if name not in written]
        if missing and tag != definition.language:
            yield at(setting("languages", tag, key), Message("definition.untranslated", questions=missing))

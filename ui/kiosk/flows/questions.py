"""A presentation as a screen."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from engine.adaptive.course import may_decline
from engine.study.definition import Definition
from engine.study.kiosk import Lab, Practice
from engine.study.protocol import Background
from engine.study.records import Presentation, PresentationKind
from ui.kiosk.screen import (
    SIDES,
    Act,
    Choice,
    Phrase,
    Place,
    Screen,
    ShownLevel,
    ShownStimulus,
    Slot,
    medium,
    shares_a_place,
)
from ui.kiosk.words import Words


def yes_and_no(words: Words, yes: Choice, no: Choice) -> dict[Place, Choice]:
    return dict(zip(words.sides, (yes, no), strict=True))


def question_screen(
    definition: Definition, words: Words, presentation: Presentation, answer: Callable[[Screen, str], Screen]
) -> Screen:
    if presentation.kind == "background":
        return _background_screen(definition, words, definition.background_by_id[presentation.question], answer)
    heading = words("statements") if presentation.kind == "statements" else words.question(presentation.question)
    screen = Screen("question", heading, stimuli=_shown_stimuli(definition, words, presentation))
    screen.hint = words("how_pair" if presentation.two_sided else "how_yesno")
    screen.same = words("same")
    give = partial(partial, answer, screen)
    if presentation.two_sided:
        for side in SIDES:
            letter = words("first" if side == words.sides[0] else "second")
            phrase, name = letter if screen.stimuli[side].label else words("this_one"), words(f"{side}_one").text
            screen.choices[side] = Choice(phrase, "hand", "accent", give(side), name)
    elif presentation.kind == "rating":
        question = definition.question_by_id[presentation.question]
        screen.hint, screen.ends = words("how_rating"), tuple(map(words.label, question.ends))
        ends = dict(zip((question.scale[0], question.scale[-1]), screen.ends, strict=True))
        names = {step: f"{step}: {end.text}" for step, end in ends.items()}
        screen.grid = tuple(Choice(Phrase(s), "", "accent", give(s), names.get(s, "")) for s in question.scale)
    else:
        yes, no = Choice(words("yes"), "yes", "yes", give("yes")), Choice(words("no"), "no", "no", give("no"))
        screen.choices = yes_and_no(words, yes, no)
    screen.choices["middle"] = Choice(words("skip"), "skip", "quiet", give("skip"))
    if must_play(definition.kiosk.lab, screen):
        both = words("play_first" if screen.stimuli["left"].plays else "look_first")
        screen.body = (both if presentation.two_sided else words("play_it"),)
    return screen


def _background_screen(
    definition: Definition, words: Words, question: Background, answer: Callable[[Screen, str], Screen]
) -> Screen:
    screen = Screen("question", words.background(question.id), hint=words("how_options"))
    give = partial(partial, answer, screen)
    screen.grid = tuple(
        Choice(words.label(option), "", "accent", give(option), file=question.files.get(option, ""))
        for option in question.options
    )
    if may_decline(definition, question):
        screen.choices["middle"] = Choice(words("rather_not"), "skip", "quiet", give("skip"))
    return screen


def lesson_screen(words: Words, asked: Screen, given: str, agreed: str, then: Act) -> Screen:
    """The question once more, with only its agreed answer, lit. Nothing marks a miss, and nothing needs reading."""
    place = next(place for place, choice in asked.choices.items() if agreed in (place, choice.tone))
    screen = Screen("lesson", asked.heading, icon="smile" if given == agreed else "people", stimuli=asked.stimuli)
    screen.choices = {
        place: replace(asked.choices[place], act=then),
        "middle": Choice(words("next"), "forward", "accent", then),
    }
    screen.agreed, screen.default, screen.min_seconds = place, "middle", 1
    screen.status, screen.share, screen.played = asked.status, asked.share, asked.played
    return screen


def must_play(lab: Lab, screen: Screen) -> set[Slot]:
    """What has to be played, or switched to, before a vote."""
    stimuli = screen.stimuli
    hidden = shares_a_place(stimuli, lab)
    return {side for side in SIDES if side in stimuli and (hidden or (lab.must_play and stimuli[side].plays))}


def _shown_stimuli(definition: Definition, words: Words, presentation: Presentation) -> dict[Slot, ShownStimulus]:
    if presentation.kind == "statements":
        statements = zip(SIDES, presentation.questions, strict=True)
        return {side: ShownStimulus("text", words.question(name)) for side, name in statements}
    if presentation.two_sided and definition.kind_for(presentation.question).composes_options:
        return _shown_options(definition, words, presentation)
    lab = definition.kiosk.lab
    shown: dict[Slot, str] = dict(zip(SIDES, presentation.stimuli, strict=False))
    if shown and (reference := lab.reference.get(definition.stimulus_by_id[shown["left"]].set)):
        shown["reference"] = reference
    media = {slot: medium(words.file(name)) for slot, name in shown.items()}
    labels: dict[Slot, str] = {"reference": words("reference").text}
    kinds = {media[side] for side in SIDES if side in media}
    if presentation.two_sided and (kinds & {"sound", "video"} or (lab.switch and kinds == {"picture"})):
        labels.update(zip(words.sides, (words("first").text, words("second").text), strict=True))
    return {
        slot: ShownStimulus(media[slot], words.stimulus(name), words.file(name), labels.get(slot, ""))
        for slot, name in shown.items()
    }


def _shown_options(definition: Definition, words: Words, presentation: Presentation) -> dict[Slot, ShownStimulus]:
    options = [definition.option_ids.read(name) or () for name in presentation.stimuli]
    shown: dict[Slot, ShownStimulus] = {}
    for side, option, other in zip(SIDES, options, reversed(options), strict=True):
        levels = tuple(
            ShownLevel(
                words.attribute(a),
                words.level(a, level),
                _picture(definition, words, a.level_id(level)),
                level != facing,
            )
            for a, level, facing in zip(definition.attributes, option, other, strict=True)
        )
        shown[side] = ShownStimulus("text", words(f"{side}_one"), levels=levels)
    return shown


def _picture(definition: Definition, words: Words, level: str) -> str:
    """A sentinel may have a number that is not listed."""
    return words.file(level) if level in definition.level_by_id else ""


def practice_presentation(practice: Practice) -> Presentation:
    if not practice.question:
        return Presentation("statements", left=practice.left, right=practice.right, purpose="practice")
    kind: PresentationKind = "pair" if practice.left else "yesno"
    return Presentation(kind, practice.question, practice.stimulus, practice.left, practice.right, "practice")

"""The minutes that the welcome promises."""

import math
from collections import Counter

from engine.adaptive.cost import guessed_seconds
from engine.study.definition import Definition
from engine.study.parts import WHOLE, part_definitions

_BACKGROUND, _RATING, _PAUSE = 8, 6, 10  # seconds for each
_READING = 12  # characters a second


def minutes(definition: Definition) -> int:
    """A visit that runs to its last question. It is that of the longest arm, so it tells of none."""
    parts = part_definitions(definition)
    asked = sum(question.answered_by == "respondent" and not question.retired for question in definition.background)
    live = [part for part in definition.parts if part.id in parts and not part.retired]
    seconds = {part.id: _seconds(parts[part.id]) + _PAUSE + len(part.intro) / _READING for part in live}
    arms = [arm.id for arm in definition.arms] or [""]
    longest = max(sum(seconds[part.id] for part in live if part.is_for(arm)) for arm in arms)
    return max(1, math.ceil((asked * _BACKGROUND + (_seconds(parts[WHOLE]) if WHOLE in parts else longest)) / 60))


def _seconds(definition: Definition) -> float:
    """Of one part, with two seconds more for each question than a brisk person takes."""
    rated = [question for question in definition.questions if question.kind == "grade"]
    asked = [question for question in definition.scored_questions or rated if not question.retired]
    stimuli = [stimulus for stimulus in definition.scored_stimuli if stimulus.showable]
    pairs = sum(math.comb(size, 2) for size in Counter(stimulus.set for stimulus in stimuli).values())
    count = sum(pairs if question.kind == "pair" else len(stimuli) or 1 for question in asked)
    asking, looking = (float(seconds.mean()) if len(seconds) else 0 for seconds in guessed_seconds(definition))
    each = (2 + asking if asking else _RATING) + (2 if any(q.kind == "pair" for q in asked) else 1) * looking
    if definition.kind.composes_options:  # any number of pairs, and their seconds are those of the whole screen
        count, each = definition.sitting.max_questions, 2 + asking + looking
    return min(min(count, definition.sitting.max_questions) * each, 60 * definition.sitting.max_minutes)

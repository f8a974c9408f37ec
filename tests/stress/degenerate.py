"""Seeded answers that leave a study of any kind with next to nothing to go on."""

from itertools import permutations

import numpy as np

from engine.study.option_pairs import OptionSpace
from engine.study.parts import part_definitions
from engine.study.records import Answer, Course, Presentation, Respondent, Sitting, Study
from engine.study.versions.retiring import answered_definition

WAYS = ("nobody", "one answer", "one person", "alike", "agreed", "skips", "unreached", "one arm", "never shown")


def study(random, definition, way):
    parts = part_definitions(definition)
    shown = {name: _presentations(random, definition, part, way) for name, part in parts.items()}
    arms = [arm.id for arm in definition.arms][: 1 if way == "one arm" else None] or [""]
    people = {"nobody": 0, "one answer": 1, "one person": 1}.get(way, random.choice([2, 5, 10, 9 * len(arms)]))
    visits, contexts = random.choice(["1", "1", "12"]), random.choice([[""], [""], ["ward", "home"]])
    sittings, seconds = [], random.choice([None, 0, 2, 2])
    for number in range(people):
        arm = arms[number % len(arms)]
        groups = {q.id: random.choice(q.options[-2:]) for q in definition.background} | ({"arm": arm} if arm else {})
        own = [part.id for part in definition.parts if part.is_for(arm) and part.id in parts] or [""]
        reached = own[: len(own) - (way == "unreached")]
        course = Course(tuple(own), dict.fromkeys(reached, "max_questions"), arm=arm)
        for visit in visits:
            asked = [p for each in (shown.get(part, []) for part in reached) for p in _some(random, each, way)]
            context = contexts[number % len(contexts)]
            answers = tuple(Answer(p, _value(random, definition, p, way), seconds, context) for p in asked)
            ending = "left" if way == "unreached" else "max_questions"
            person = Respondent(f"id{number}", f"r{number}", groups)
            sittings.append(Sitting(f"{number}/{visit}", person, answers, visit, ending, course=course))
    return Study(answered_definition(definition, sittings), tuple(sittings))


def _some(random, shown, way):
    count = 1 if way == "one answer" else 8
    return shown[:count] if way == "alike" else random.sample(shown, min(count, len(shown)))


def _presentations(random, whole, part, way):
    """`never shown` leaves out the last stimulus, or the last level of the first attribute."""
    purpose, found = random.choice(["random", "adaptive"]), []
    stimuli = [s for s in part.scored_stimuli if s.showable][: -1 if way == "never shown" else None]
    pairs = [(a.id, b.id) for a, b in permutations(stimuli, 2) if a.set == b.set]
    if part.kind.composes_options:
        space = OptionSpace(part)
        drawn = space.draw(np.random.default_rng(0), 40)
        kept = drawn[(drawn[..., 0] < space.counts[0] - (way == "never shown")).all(1)]
        pairs = [tuple(map(space.name, pair)) for pair in kept]
    questions = [whole.question_by_id[q.id] for q in part.questions if not q.retired]
    for q in questions:
        if q.kind == "pair":
            found += [Presentation("pair", q.id, left=a, right=b, purpose=purpose) for a, b in pairs]
        elif q.kind != "statement":
            about = [s.id for s in stimuli] if part.kind.shows_stimuli else [""]
            found += [Presentation(q.kind, q.id, name, purpose=purpose) for name in about]
    statements = permutations([q.id for q in questions if q.kind == "statement"], 2)
    return found + [Presentation("statements", left=a, right=b, purpose=purpose) for a, b in statements]


def _value(random, definition, shown, way):
    scale = definition.question_by_id[shown.questions[0]].scale
    values = {"grade": ("1", "2", "5"), "category": ("left", "centre"), "rating": scale}.get(shown.kind, shown.options)
    if way == "agreed":
        return values[shown.left > shown.right if shown.two_sided else shown.stimulus > "s1"]
    return {"skips": "skip", "alike": values[0]}.get(way) or random.choice(values)

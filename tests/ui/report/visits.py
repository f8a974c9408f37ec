"""A clinic's study in parts, with a control arm, answered by simulated people."""

import numpy as np

from engine.simulation.respondents import SimulatedRespondent
from tests.protocols import AGES, RATING, make, with_control
from ui.operations.asking import Asking
from ui.operations.respondents import set_excluded


def raw(posters=5):
    found = with_control(stimulus=[{"id": f"s{n}", "text": f"Poster {n}"} for n in range(posters)])
    for part in found["part"][:2]:
        part["sitting"] = {"max_questions": 8}
    weary = RATING | {"id": "weary", "dimension": "tired", "text": "How tired are you?", "ends": ["Fresh", "Spent"]}
    found["question"].append(weary)
    found["part"].append({"id": "rated self", "arms": ["control"], "measures": "respondents", "questions": ["weary"]})
    return found


def answered(folder, people=27, returning=0):
    """The wording "loss" reverses the order. One is too young, one leaves at once, and P00 is excluded."""
    study, rng = make(folder, raw()), np.random.default_rng(0)
    with Asking(study, seed=1) as asking:
        for n in [*range(people + 2), *range(1, returning + 1)]:
            state, taste = rng.normal(0, 2), rng.normal(0, 0.7, 5)

            def perceive(question, stimulus, state=state, taste=taste):
                return (
                    (taste[k := int(stimulus[1:])] + 1.2 * (k - 2)) * (-1) ** (question == "loss")
                    if stimulus
                    else state
                )

            person = SimulatedRespondent(
                rng,
                perceive,
                seconds=lambda shown: rng.lognormal(2.8 if shown.kind == "rating" else 0.7, 0.3),
                background={"age": AGES[0 if n == people else 1 + n % 2]},
                scales={"rate": "12345", "weary": "12345"},
            )
            sitting = asking.start(f"P{n:02}", None)
            while sitting.pending and not (n > people and sitting.answers):
                answer = person(sitting.pending)
                sitting.answer(answer.value, answer.seconds)
            if sitting.pending:
                sitting.end("left")
            asking.dismiss()
    set_excluded(study, "P00", "a member of staff")
    return study

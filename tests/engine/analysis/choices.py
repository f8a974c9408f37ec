"""Choice experiments with known worths, on a random design."""

import numpy as np
from scipy.special import expit

from engine.study.records import Answer, Presentation
from tests.engine.analysis.simulate import define, sitting

CLINIC = [
    {"id": "price", "levels": [5, 10, 20]},
    {"id": "provider", "levels": ["nurse", "doctor", "machine"]},
    {"id": "private", "levels": ["no", "yes"]},
    {"id": "wait", "levels": [15, 30, 60]},
]
# For each unit of price, the doctor and the machine against the nurse, privacy, and each minute.
WORTHS = np.array([-0.15, 1.0, -0.8, 0.6, -0.02])
TASTES = np.array([0.06, 0.8, 0.8, 0.5, 0.008])


def clinic(**more):
    return define(attribute=CLINIC, **more)


def coded(option):
    price, provider, private, wait = option
    return np.array([price, provider == "doctor", provider == "machine", private == "yes", wait], dtype=float)


def drawn_pair(rng, attributes=CLINIC, differences=3):
    places = [rng.integers(len(a["levels"])) for a in attributes]
    other = list(places)
    for k in rng.choice(len(attributes), differences, replace=False):
        other[k] = (places[k] + rng.integers(1, count := len(attributes[k]["levels"]))) % count
    return [tuple(a["levels"][i] for a, i in zip(attributes, each, strict=True)) for each in (places, other)]


def chooser(rng, definition, worth, count=12, attributes=CLINIC):
    """Answers from someone to whom an option is worth `worth(option)`."""
    answers = []
    for left, right in (drawn_pair(rng, attributes) for _ in range(count)):
        ids = {"left": definition.option_ids.of(left), "right": definition.option_ids.of(right)}
        value = "left" if rng.random() < expit(worth(left) - worth(right)) else "right"
        answers.append(Answer(Presentation("pair", "q", purpose="random", **ids), value, 5.0))
    return answers


def chosen(own, seed=0, count=12, group=lambda _: None, extra=lambda _: 0.0):
    """A sitting for each row of (person, 5) worths. `extra` is what an option is worth beyond their sum."""
    rng, definition = np.random.default_rng(seed), clinic()
    return [
        sitting(person, chooser(rng, definition, lambda o, w=w: coded(o) @ w + extra(o), count), group(person))
        for person, w in enumerate(own)
    ]


def population(people, seed=0, worths=WORTHS, tastes=TASTES):
    return worths + tastes * np.random.default_rng([seed, 1]).standard_normal((people, len(worths)))

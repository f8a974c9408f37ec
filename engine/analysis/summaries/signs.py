"""Self-report in the questions' own terms. A sign is a yes, or a no to a question that runs the other way.

    P(sign | score) = logistic(s (slope x score - threshold)),  s the sign of the question's mean slope

Sittings choose each person's questions, so shares of the answers given would be biased; these are for everyone, had
they been asked everything and attended. A person's count keeps the answers that they gave, and draws the others.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator
from scipy.special import expit

from engine.analysis.estimates import Estimate, estimate
from engine.arrays import Floats, Ints
from engine.models.binary.result import Fit, Target
from engine.study.definition import Definition
from engine.study.records import Answer

DRAWS, FEWEST_DRAWS, MOST_CELLS = 400, 50, 10_000_000


@dataclass(frozen=True)
class Sign:
    question: str
    yes: bool
    share: Estimate  # of the visits scored


@dataclass(frozen=True)
class OwnSigns:
    shown: Ints  # (person,) among the questions that they answered
    asked: Ints  # (person,)
    counts: Ints  # (draw, person) among all the questions


def sign_questions(definition: Definition, dimension: str) -> list[str]:
    """The yes/no questions that load on this dimension alone."""
    return [q.id for q in definition.scored_questions if (q.kind, q.dimensions) == ("yesno", (dimension,))]


def signs_given(answers: Iterable[Answer], yes_is_sign: Mapping[str, bool]) -> dict[str, bool]:
    """By question, whether the last answer to it was a sign."""
    own = ((a.presentation.question, a.value == "yes") for a in answers if a.presentation.kind == "yesno")
    return {question: yes == yes_is_sign[question] for question, yes in own if question in yes_is_sign}


class _Curves:
    def __init__(self, fit: Fit, dimension: str, questions: Sequence[str], targets: Sequence[int]) -> None:
        d, q = fit.dimensions.index(dimension), [fit.questions.index(name) for name in questions]
        draws = min(max(MOST_CELLS // (len(targets) * len(q)), FEWEST_DRAWS), DRAWS)
        thinned, way = slice(None, None, max(len(fit.scores) // draws, 1)), np.sign(fit.slopes[:, q, d].mean(0))
        self.yes_is_sign = dict(zip(questions, (way > 0).tolist(), strict=True))
        self.scores = fit.scores[thinned, d][:, targets]
        self._slopes, self._thresholds = way * fit.slopes[thinned, q, d], way * fit.thresholds[thinned, q]

    def chances(self, k: int) -> Floats:
        """(draw, target) of the sign in question k."""
        return np.asarray(expit(self._slopes[:, [k]] * self.scores - self._thresholds[:, [k]]))


def commonest(fit: Fit, dimension: str, questions: Sequence[str], targets: Sequence[int]) -> list[Sign]:
    curves = _Curves(fit, dimension, questions, targets)
    found = [Sign(*each, estimate(curves.chances(k).mean(1))) for k, each in enumerate(curves.yes_is_sign.items())]
    return sorted(found, key=lambda sign: -sign.share.mean)


def own_signs(fit: Fit, dimension: str, questions: Sequence[str], targets: Sequence[int], rng: Generator) -> OwnSigns:
    curves, answers = _Curves(fit, dimension, questions, targets), dict[Target, list[Answer]]()
    for sitting, answer in zip(fit.answers.sittings, fit.answers.answers, strict=True):
        answers.setdefault(Target(sitting.respondent.code, sitting.visit), []).append(answer)
    given = [signs_given(answers[fit.targets[place]], curves.yes_is_sign) for place in targets]
    shown = np.array([sum(own.values()) for own in given])
    counts = np.tile(shown, (len(curves.scores), 1))
    for k, question in enumerate(questions):
        counts += (rng.random(counts.shape) < curves.chances(k)) & np.array([question not in own for own in given])
    return OwnSigns(shown, np.array([len(own) for own in given]), counts)


def share_with(least: int, own: OwnSigns, rng: Generator) -> Estimate:
    """Of people like these, those with at least so many signs, under Jeffreys's prior."""
    many = np.repeat((own.counts >= least).sum(1), 10)
    return estimate(rng.beta(many + 0.5, own.counts.shape[1] - many + 0.5))

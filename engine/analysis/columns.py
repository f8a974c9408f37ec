"""Answers as columns of numbers, so that the findings need no loop over them."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Bools, Floats, Ints, numbered
from engine.models.binary.layout.differences import differences
from engine.models.binary.result import Fit
from engine.models.gaussian import attenuation
from engine.study.definition import Definition
from engine.study.kinds import Targets
from engine.study.records import Answer, Presentation, Sitting, Study

Strings = NDArray[np.object_]
NONE = -1  # an index that does not apply
FEW_DRAWS = 64
# The name and visit of what an answer scores.
TARGET_OF: dict[Targets, Callable[[Sitting, Presentation], tuple[str, str | None]]] = {
    "stimuli": lambda _, shown: (shown.stimulus or shown.left, None),
    "levels": lambda _, shown: (shown.left, None),  # a lone attribute's; only `Columns.targets` can hold more
    "respondents": lambda sitting, _: (sitting.respondent.code, sitting.visit),
}


@dataclass(frozen=True)
class Columns:
    """Every array is (answer,) unless stated. Indexes follow the fit's respondents and targets, and `question_ids`."""

    sitting: Ints
    respondent: Ints
    position: Floats  # in its sitting, from 0
    question: Ints  # in a pair of statements, the left one
    other_question: Ints  # the right statement
    target: Ints  # in a pair, the left stimulus
    other_target: Ints  # the right stimulus
    targets: Ints  # (answer, slot): those two or, for options, two levels of each attribute that differs
    weights: Floats  # (answer, slot): their coefficients in the log-odds; 0 for an unused slot
    left: Ints  # numbers what was shown alone or on the left: a stimulus, an option or a question
    right: Ints
    kind: Strings
    purpose: Strings
    value: Strings
    context: Strings
    seconds: Floats  # NaN where not timed
    missing: Bools  # a skip or a tie
    imported: Bools
    sides_real: Bools
    order_real: Bools

    def __len__(self) -> int:
        return len(self.sitting)

    def __getitem__(self, rows: Bools | Ints) -> Self:
        return type(self)(**{field.name: getattr(self, field.name)[rows] for field in fields(self)})

    @property
    def two_sided(self) -> Bools:
        return np.asarray((self.kind == "pair") | (self.kind == "statements"))

    def about_question(self, index: int) -> Bools:
        return np.asarray((self.question == index) | (self.other_question == index))

    def count_by_target(self, targets: int) -> Ints:
        """(target,): the answers about each, on either side."""
        return np.bincount(self.targets[self.weights != 0], minlength=targets)

    def perceived(self, values: Floats) -> Floats:
        """(..., answer): what (..., target) values add to each answer, before its slope."""
        slots = zip(self.targets.T, self.weights.T, strict=True)
        return sum((values[..., targets] * weights for targets, weights in slots), np.zeros(1))

    def slot_pairs(self) -> tuple[Ints, Ints, Ints]:
        """(comparison,) answers, and the two targets that each sets against each other."""
        answer, pair = np.nonzero(self.weights[:, 1::2])
        return answer, self.targets[answer, 2 * pair], self.targets[answer, 2 * pair + 1]


def question_ids(definition: Definition, fit: Fit) -> list[str]:
    """The fit's questions in its order, then those that it does not model."""
    return list(dict.fromkeys([*fit.questions, *definition.question_by_id]))


def _columns(
    definition: Definition, fit: Fit, sittings: Sequence[Sitting], answers: Sequence[Answer], position: Floats
) -> Columns:
    def index(names: Iterable[Hashable], keys: Iterable[Hashable]) -> Ints:
        places = {name: place for place, name in enumerate(names)}
        return np.array([places.get(key, NONE) for key in keys], dtype=np.intp)

    shown, questions = [answer.presentation for answer in answers], question_ids(definition, fit)
    targets = [(target.name, target.visit) for target in fit.targets]
    target = index(targets, map(TARGET_OF[definition.kind.targets], sittings, shown))
    question = index(questions, (p.left if p.kind == "statements" else p.question for p in shown))
    other_question = index(questions, (p.right if p.kind == "statements" else None for p in shown))
    other_target = index(targets, ((p.right, None) if p.kind == "pair" else None for p in shown))
    left, right = (target, other_target) if definition.kind.shows_stimuli else (question, other_question)
    slots = np.array([target, np.where(other_target == NONE, target, other_target)])
    weights = (np.array([target, other_target]) != NONE) * np.array([[1.0], [-1.0]])
    if definition.kind.composes_options:
        slots, weights = differences(definition, [p.left for p in shown], [p.right for p in shown])
        left, right = numbered(name for p in shown for name in (p.left, p.right)).reshape(-1, 2).T
    return Columns(
        sitting=numbered(sitting.id for sitting in sittings),
        respondent=index((person.id for person in fit.respondents), (sitting.respondent.id for sitting in sittings)),
        position=position,
        question=question,
        other_question=other_question,
        target=target,
        other_target=other_target,
        targets=slots.T,
        weights=weights.T,
        left=left,
        right=right,
        kind=np.array([p.kind for p in shown], dtype=object),
        purpose=np.array([p.purpose for p in shown], dtype=object),
        value=np.array([answer.value for answer in answers], dtype=object),
        context=np.array([answer.context for answer in answers], dtype=object),
        seconds=np.array([answer.seconds for answer in answers], dtype=float),
        missing=np.array([answer.missing for answer in answers], dtype=bool),
        imported=np.array([sitting.imported for sitting in sittings], dtype=bool),
        sides_real=np.array([sitting.sides_real for sitting in sittings], dtype=bool),
        order_real=np.array([sitting.order_real for sitting in sittings], dtype=bool),
    )


def all_columns(study: Study, fit: Fit) -> Columns:
    """Every answer, skips and sentinels too, in the order of `study.sittings`."""
    sittings = [sitting for sitting in study.sittings for _ in sitting.answers]
    answers = [answer for sitting in study.sittings for answer in sitting.answers]
    position = np.array([place for sitting in study.sittings for place in range(len(sitting.answers))], dtype=float)
    return _columns(study.definition, fit, sittings, answers, position)


def fitted_columns(definition: Definition, fit: Fit) -> Columns:
    """Lined up with `fit.answers`."""
    return _columns(definition, fit, fit.answers.sittings, fit.answers.answers, fit.answers.position)


def few_draws(fit: Fit) -> slice:
    """Enough draws for an average over answers, at a fraction of the memory."""
    return slice(None, None, max(len(fit.scores) // FEW_DRAWS, 1))


def difference_at(values: Floats, first: Ints, second: Ints) -> Floats:
    """(..., answer): `values` (..., level) at `first` (answer,) less those at `second`. `NONE` counts as 0."""
    padded = np.concatenate([values, np.zeros((*values.shape[:-1], 1))], axis=-1)
    return padded[..., first] - padded[..., second]


def loadings(rows: Columns, fit: Fit) -> Floats:
    """(dimension, answer): the mean slope by which each answer depends on its target."""
    return difference_at(fit.slopes.mean(0).T, rows.question, rows.other_question)


def log_odds(rows: Columns, fit: Fit, scores: Floats) -> Floats:
    """(few draws, answer) of yes or left, for `scores` (draw, dimension, target), without respondent effects."""
    few = few_draws(fit)
    total = -difference_at(fit.thresholds[few], rows.question, rows.other_question)
    for d in range(len(fit.dimensions)):
        slope = difference_at(fit.slopes[few, :, d], rows.question, rows.other_question)
        total += slope * rows.perceived(scores[few, d])
    return total


def taste_variance(fit: Fit) -> Floats:
    """(dimension,); people who answer about themselves have no taste."""
    none = np.zeros((1, len(fit.dimensions)))
    return np.asarray(sum(np.mean(fit.spreads.get(term, none) ** 2, axis=0) for term in ("taste", "taste_factors")))


def taste_attenuation(rows: Columns, fit: Fit, leniency_variance: float = 0.0) -> Floats:
    """(answer,): the factor by which log-odds shrink when the respondent's taste, and perhaps leniency, is unknown."""
    few = fit.taste_loadings[few_draws(fit)]
    variances = np.einsum("ijk,ijk->jk", fit.taste_spreads, fit.taste_spreads) / len(fit.taste_spreads)
    rest = np.sum(variances[:, rows.targets] * rows.weights**2, axis=2)
    shared = sum(np.square(rows.perceived(draw)).sum(1) for draw in few) / len(few)
    return attenuation(
        np.sum((shared + rest) * loadings(rows, fit) ** 2, 0) + (rows.kind != "pair") * leniency_variance
    )

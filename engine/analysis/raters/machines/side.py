"""A judge's side bias, net of which stimuli stood there: Bradley and Terry's (1952) model with an order effect.

logit P(left) = side + score[left] - score[right],    each ~ Normal(0, PRIOR_SD^2)
"""

import numpy as np

from engine.analysis.estimates import Estimate, Unknown, with_error
from engine.arrays import numbered
from engine.messages import Message
from engine.models.gaussian import design_matrix, laplace, solve
from engine.models.ratings import SKIP, Ratings
from engine.study.records import Answer

PRIOR_SD = 3.0
FEWEST = 10
_LEFT = {"left": 1.0, "tie": 0.5, "right": 0.0}  # a tie favours neither side


def side_bias(table: Ratings) -> Estimate | Unknown:
    answers = [given.answer for given, level in zip(table.given, table.level, strict=True) if level != SKIP]
    if table.question.kind != "pair" or len(answers) < FEWEST:
        return Unknown(Message("unknown.few_pairs", n=FEWEST))
    # Reruns would count one opinion twice.
    shown, count = numbered(zip(table.rater[table.level != SKIP], map(_seen, answers), strict=True)), len(answers)
    weight, left = 1 / np.bincount(shown)[shown], np.array([_LEFT[answer.value] for answer in answers])
    stimuli = numbered(name for answer in answers for name in answer.presentation.stimuli).reshape(count, 2) + 1
    columns = np.vstack([np.zeros(count, dtype=np.intp), stimuli.T])
    design = design_matrix(columns, np.array([[1.0], [1.0], [-1.0]]), stimuli.max() + 1)
    found = laplace(design, left, PRIOR_SD, count=weight)
    return with_error(found.mode[0], np.sqrt(solve(found.precision, np.eye(1, len(found.mode))[0])[0]))


def _seen(answer: Answer) -> tuple[tuple[str, ...], str]:
    return answer.presentation.stimuli, answer.context


def both_ways_round(table: Ratings) -> bool:
    ways = {given.answer.presentation.stimuli for given in table.given}
    return any(way[::-1] in ways for way in ways)

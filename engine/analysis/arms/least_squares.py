"""One analysis of stimuli for both arms, which takes neither arm's model on trust.

    pair:              answer = score(left) - score(right) + error
    yes/no or rating:  answer = score(stimulus) + level(person, question) + error

Answers are numbers, divided by their question's SD. Errors may go together in any way within a person, as tastes and
styles of answering make them (the bias-reduced sandwich of Bell and McCaffrey, 2002).
"""

from collections import Counter

import numpy as np
from scipy import sparse

from engine.analysis.arms.asked import Asked
from engine.analysis.grouping import centred
from engine.arrays import Floats, numbered
from engine.study.records import Answer

LEAST_JUDGES = 3  # of a stimulus; with fewer its error cannot be seen
_VALUES = {"left": 1.0, "right": -1.0, "yes": 1.0, "no": -1.0}


def _counts(asked: Asked, answer: Answer) -> bool:
    stimuli, shown = asked.study.definition.stimulus_by_id, answer.presentation
    scored = all(name in stimuli and stimuli[name].scored for name in shown.stimuli)
    return scored and not answer.missing and shown.kind != "category" and shown.purpose != "sentinel"


def judged(asked: Asked) -> set[str]:
    """The stimuli that enough people judged."""
    seen = {(name, s.respondent.id) for s, a in asked.rows if _counts(asked, a) for name in a.presentation.stimuli}
    return {name for name, people in Counter(name for name, _ in seen).items() if people >= LEAST_JUDGES}


def stimulus_scores(asked: Asked) -> tuple[list[str], Floats, Floats]:
    """The stimuli, their scores, and (person, stimulus) each person's pull. Its squares sum to the error variance."""
    names, person, design, values = _equations(asked)
    inverse = np.linalg.pinv((design.T @ design).toarray(), 1e-10, hermitian=True)
    scores = inverse @ (design.T @ values)
    residuals, pulls = values - design @ scores, np.zeros((asked.people, len(names)))
    for each in np.unique(person):
        own = design[rows := np.flatnonzero(person == each)]
        weights = own @ inverse
        leverage, axes = np.linalg.eigh(own @ weights.T)
        pulls[each] = axes @ (axes.T @ residuals[rows] / np.sqrt(np.maximum(1 - leverage, 1e-6))) @ weights
    return names, scores, pulls


def _equations(asked: Asked) -> tuple[list[str], Floats, sparse.csr_array, Floats]:
    """The stimuli, and for each answer its person, its row of the design and its value, less the person's level."""
    kept = np.array([_counts(asked, answer) for _, answer in asked.rows], dtype=bool)
    answers, person = [answer for (_, answer), on in zip(asked.rows, kept, strict=True) if on], asked.person[kept]
    shown = [answer.presentation for answer in answers]
    names = sorted({name for each in shown for name in each.stimuli})
    place = {name: index for index, name in enumerate(names)}
    cells = [(row, place[name], 1 - 2 * side) for row, p in enumerate(shown) for side, name in enumerate(p.stimuli)]
    rows, columns, signs = np.array(cells).T
    design = sparse.csr_array((signs.astype(float), (rows, columns)))
    values = np.array([(_VALUES.get(a.value) or float(a.value)) * asked.sign(a.presentation.question) for a in answers])

    question, alone = numbered(p.question for p in shown), np.array([not p.two_sided for p in shown], dtype=float)
    level = numbered(zip(person, question, strict=True))
    values = np.where(alone, centred(values, level), values)
    values /= np.sqrt(np.maximum(np.bincount(question, values**2) / np.bincount(question), 1e-12))[question]
    member = sparse.csr_array((alone / np.sqrt(np.bincount(level))[level], (np.arange(len(shown)), level)))
    return names, person, sparse.csr_array(design - member @ (member.T @ design)), values

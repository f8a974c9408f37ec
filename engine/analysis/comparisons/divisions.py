"""The bodies of people who may take opposite sides: camps, and the groups of each kind."""

from collections import Counter
from collections.abc import Callable

import numpy as np

from engine.analysis.comparisons.claims import z_values
from engine.analysis.factors import GROUP
from engine.arrays import Floats
from engine.models.binary.camps import FEWEST_MEMBERS
from engine.models.binary.result import Fit


def divisions(fit: Fit, d: int) -> list[list[Floats]]:
    """For each way of dividing the people, the (draw, target) scores of its two or more bodies.

    A group needs as many members as a camp does, or one person's taste would pass for a division.
    """
    found, people = [[camp.scores[:, d] for camp in fit.camps]], {each.respondent for each in fit.answers.sittings}
    for factor, by_label in fit.scores_by.items():
        if factor.startswith(GROUP):
            members = Counter(person.groups.get(factor.removeprefix(GROUP)) for person in people)
            found.append([scores[:, d] for label, scores in by_label.items() if members[label] >= FEWEST_MEMBERS])
    return [bodies for bodies in found if len(bodies) > 1]


def opposed(fit: Fit, d: int, differences: Callable[[Floats], Floats]) -> list[Floats]:
    """Each difference as the two bodies most at odds on it see it: for, then against. None if people are one body.

    `differences` takes (draw, target) scores to (draw, difference). The two always come from one division.
    """
    sides: list[Floats] = []
    strongest: Floats | float = -np.inf
    for first, *others in divisions(fit, d):
        pro = con = differences(first)
        highest = lowest = z_values(pro)
        for view in map(differences, others):
            z = z_values(view)
            pro, con = np.where(z > highest, view, pro), np.where(z <= lowest, view, con)
            highest, lowest = np.maximum(highest, z), np.minimum(lowest, z)
        strength = np.minimum(highest, -lowest)
        sides = list(np.where(strength > strongest, [pro, con], sides or 0.0))
        strongest = np.maximum(strongest, strength)
    return sides

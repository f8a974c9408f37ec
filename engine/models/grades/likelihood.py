"""The likelihood of the grades at one state of a chain, held so that changing the log-odds alone is quick."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.random import Generator

from engine.arrays import Floats, totals
from engine.mcmc.steps import accepted
from engine.models.grades.grades import Grades, summed

FURTHEST = 30.0  # log-odds
FURTHEST_SUM = 8 * FURTHEST  # of steps; with more, the odds of 15 levels could overflow


@dataclass(frozen=True)
class State:
    steps: Floats  # (question, level above the lowest)
    consistency: Floats  # (rater,)
    slope: Floats  # (grade,): its rater's consistency
    odds: Floats  # (level, grade): against the lowest level, at log-odds of 0
    log_odds: Floats  # (grade,): the sum of the effects
    norm: Floats  # (grade,): the log of the sum of the levels' odds

    def at(self, log_odds: Floats) -> "State":
        """The norm rises steeply past `FURTHEST`, which keeps the chain inside."""
        scaled = self.slope * log_odds
        inside = np.clip(scaled, -FURTHEST, FURTHEST)
        base, total = np.exp(inside), self.odds[-1].copy()
        for level in self.odds[-2::-1]:
            total *= base
            total += level
        norm = np.log(total) + 2 * len(self.odds) * np.abs(scaled - inside)
        return replace(self, log_odds=log_odds, norm=norm)

    def expected(self) -> Floats:
        """(grade,): the mean level. Past `FURTHEST` it is too low, which only a proposal can afford."""
        base = np.exp(np.minimum(self.slope * self.log_odds, FURTHEST))
        total = np.zeros(len(base))
        for level in range(len(self.odds) - 1, 0, -1):
            total += level * self.odds[level]
            total *= base
        return total * np.exp(-self.norm)


class Likelihood:
    """A task is one rater with one question, so its grades share their levels' odds."""

    def __init__(self, grades: Grades) -> None:
        self.grades = g = grades
        tasks, self.task = np.unique(g.question * len(g.raters) + g.rater, return_inverse=True)
        self.task_question, self.task_rater = np.divmod(tasks, len(g.raters))
        self.starts = np.searchsorted(self.task_question, np.arange(len(g.questions)))
        self.given = g.question * g.used.shape[1] + g.level
        self.counts = np.bincount(self.given, minlength=g.used.size).reshape(g.used.shape)

    def state(self, steps: Floats, consistency: Floats, log_odds: Floats) -> State:
        logs = -summed(steps).T[:, self.task_question] * consistency[self.task_rater]
        odds = (np.exp(logs) * self.grades.used.T[:, self.task_question]).take(self.task, 1)
        return State(steps, consistency, consistency[self.grades.rater], odds, log_odds, log_odds).at(log_odds)

    def logs(self, state: State) -> Floats:
        """(grade,): the log of each one's chance."""
        below = summed(state.steps).take(self.given)
        return np.asarray(state.slope * (self.grades.level * state.log_odds - below) - state.norm)

    def redrawn_steps(self, rng: Generator, state: State) -> Floats:
        """A move that is reversible under a flat prior.

        Given an exponential variable for each grade, the levels' odds are independent, and gamma where raters are
        equally consistent. That gamma is the proposal of a Metropolis step on each level.
        """
        base = np.exp(np.clip(state.slope * state.log_odds, -FURTHEST, FURTHEST))
        power, rows = rng.standard_exponential(len(base)) * np.exp(-state.norm), []
        for odds in state.odds:
            rows.append(totals(self.task, power * odds, 0))
            power *= base
        expected, used, count = np.transpose(rows), self.grades.used, np.maximum(self.counts, 1)
        usual = totals(self.given, state.slope, used.size).reshape(used.shape) / count + ~used
        relative = state.consistency[self.task_rater, None] / usual[self.task_question]

        def total(of_tasks: Floats) -> Floats:
            return np.asarray(np.maximum(np.add.reduceat(of_tasks, self.starts), 1e-100))

        rate = total(relative * expected)
        log = np.log(rng.standard_gamma(count) / rate) * used
        after = expected * np.exp(np.minimum(relative * log[self.task_question], 300))
        back = total(relative * after)
        gain = total(expected) - total(after) + count * (np.log(back / rate) - log)
        gain += rate * np.exp(log) - back * np.exp(-log)
        return np.asarray((state.steps - np.diff(log / usual * accepted(rng, gain))) * used[:, 1:])

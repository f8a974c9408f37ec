"""Verdicts and answers for every pair of stimuli, as square matrices."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from engine.analysis.checks.withholding import Withholding
from engine.analysis.comparisons.verdicts import EACH_PAIR_WEIGHED, order
from engine.analysis.links import Graph
from engine.analysis.posterior import Posterior
from engine.arrays import Bools, Ints
from engine.models.binary.result import Fit
from engine.study.definition import Definition

UNCERTAIN, ABOVE, BELOW, EQUIVALENT, DIVIDED, WITHHELD = range(6)
DIAGONAL = -1
_BOTH_WAYS = {
    "uncertain": (UNCERTAIN, UNCERTAIN),
    "better": (ABOVE, BELOW),
    "equivalent": (EQUIVALENT, EQUIVALENT),
    "divided": (DIVIDED, DIVIDED),
}


def surely_above(definition: Definition, fit: Fit, posterior: Posterior) -> dict[str, Bools]:
    """By dimension, (target, target): whether the row is surely above the column, as the ranks claim.

    Empty where targets are not ranked, or are too many for a matrix.
    """
    if not definition.kind.ranks_targets or len(fit.targets) > EACH_PAIR_WEIGHED:
        return {}
    every, above = np.arange(len(fit.targets)), {}
    for graph in posterior.graph:
        part_of = {name: place for place, part in enumerate(graph.parts) for name in part}
        parts = np.array([part_of[target.name] for target in fit.targets], np.intp)
        found = Withholding(posterior.checks.model, fit).order(order(definition, fit, graph.dimension, parts))
        above[graph.dimension] = found.above(every[:, None], every)
    return above


@dataclass(frozen=True)
class VerdictMatrix:
    names: Sequence[str]
    cells: Ints  # (name, name): the row's verdict against the column, as one of the constants above
    chosen: Mapping[tuple[int, int], float]  # by row and column, for the pairs listed: the chance that the row wins
    outvoted: Sequence[tuple[str, str]]  # the first is better by its score, yet most people put the second above it

    @property
    def pairs(self) -> int:
        return len(self.names) * (len(self.names) - 1) // 2

    def count(self, verdict: int) -> int:
        """The pairs with that verdict, each counted once."""
        return int(np.sum(self.cells == verdict)) // (1 if verdict in (ABOVE, BELOW) else 2)


def verdict_matrix(fit: Fit, posterior: Posterior, above: Bools, dimension: str, names: Sequence[str]) -> VerdictMatrix:
    """Where the posterior lists only neighbours, `above` (target, target) fills in the other pairs."""
    place = {name: index for index, name in enumerate(names)}
    target = {target.name: index for index, target in enumerate(fit.targets)}
    targets = [target[name] for name in names]
    above, chosen, outvoted = above[np.ix_(targets, targets)], {}, []
    cells = (ABOVE * above + BELOW * above.T).astype(np.intp)
    for verdict in posterior.verdicts:
        if verdict.dimension == dimension and verdict.a in place and verdict.b in place:
            a, b = place[verdict.a], place[verdict.b]
            cells[a, b], cells[b, a] = (WITHHELD,) * 2 if verdict.probability is None else _BOTH_WAYS[verdict.verdict]
            if verdict.chosen is not None and verdict.probability is not None:
                chosen[a, b], chosen[b, a] = verdict.chosen, 1 - verdict.chosen
                outvoted += [(verdict.a, verdict.b)] * (verdict.verdict == "better" and verdict.chosen < 0.5)
    np.fill_diagonal(cells, DIAGONAL)
    return VerdictMatrix(names, cells, chosen, outvoted)


def answers_by_pair(graph: Graph, names: Sequence[str]) -> tuple[Ints, Ints]:
    """The count of answers (name, name), and the least count in each tercile of the pairs asked, without repeats."""
    place = {name: index for index, name in enumerate(names)}
    counts = np.zeros((len(names), len(names)), dtype=np.intp)
    for edge in graph.edges:
        counts[place[edge.a], place[edge.b]] = counts[place[edge.b], place[edge.a]] = edge.answers
    terciles = np.quantile([edge.answers for edge in graph.edges], [0, 0.33, 0.67], method="lower")
    return counts, np.unique(terciles).astype(np.intp)

"""From a `TermVector` to the log-odds and back, in sparse products. Slopes, camps and reversals are held.

A site is a combination of levels that some answer shows on one side, or a level of an addend to the log-odds. What
many answers share is then summed, and multiplied by its respondent's consistency, only once.
"""

from collections.abc import Callable

import numpy as np
from scipy.sparse import csr_array

from engine.arrays import Floats, Ints, totals
from engine.models.binary.moves.joint.term_vector import TermVector
from engine.models.binary.terms.model import Model

Block = tuple[Ints, Ints, Floats | float]  # rows, columns and entries of a matrix; they broadcast


class TermMap:
    def __init__(self, model: Model, vector: TermVector) -> None:
        self._model, self._vector, (self._cells, self._pairs) = model, vector, vector.products()
        self._firsts, self._sites, everything = list[Ints](), list[Ints](), np.arange(model.layout.size)
        blocks, count = list[Block](), 0
        for dimension in model.dimensions:
            site = np.zeros(dimension.target.size, np.intp)
            for levels in dimension.levels.values():
                _, first, site = np.unique(site * vector.edges[-1] + levels.ravel(), True, True)
            blocks.append((everything[dimension.rows], count + site.reshape(dimension.target.shape), 1.0))
            self._firsts.append(first)
            self._sites.append(count + np.arange(len(first)))
            count += len(first)
        self._fixed = list[Block]()
        for effect in model.direct.values():
            blocks.append((everything[effect.predictor.rows], count + effect.design.levels, effect.design.signs))
            self._fixed.append((count + np.arange(effect.design.size), vector.places(effect), 1.0))
            count += effect.design.size
        for dimension, first, sites in zip(model.dimensions, self._firsts, self._sites, strict=True):
            if model.consistency:
                respondent = np.broadcast_to(dimension.respondent, dimension.target.shape).ravel()[first]
                self._fixed.append((count + sites, vector.places(model.consistency.effect)[respondent], 1.0))
        self._blocks, self._count, self._held = blocks, count, list[Floats]()

    def refresh(self, sign: Floats) -> None:
        """Follow what other updates have changed. Each answer's log-odds are to be multiplied by its (row,) sign."""
        loadings, mixture = [dimension.plain_loading() for dimension in self._model.dimensions], self._model.mixture
        held = [*loadings, *([mixture.camp().astype(float)] if mixture else [])]
        if not (self._held and all(map(np.array_equal, held, self._held))):
            self._held = held
            self._build(loadings)
        self._rows.data = self._unsigned[0] * sign.repeat(np.diff(self._rows.indptr))
        self._rows_back.data = self._unsigned[1] * sign.take(self._rows_back.indices)

    def _build(self, loadings: list[Floats]) -> None:
        sums, blocks, places = self._fixed.copy(), self._blocks.copy(), self._vector.places
        for place, dimension in enumerate(self._model.dimensions):
            first, sites = self._firsts[place], self._sites[place]
            sums += [(sites, places(e)[dimension.levels[n].ravel()[first]], 1.0) for n, e in dimension.effects.items()]
            blocks[place] = *blocks[place][:2], dimension.target_sign * loadings[place]
        self._sums, self._sums_back = _matrices(sums, (2 * self._count, self._vector.edges[-1]))
        self._rows, self._rows_back = _matrices(blocks, (self._model.layout.size, self._count))
        self._unsigned = self._rows.data, self._rows_back.data

    def _at_sites(self, values: Floats) -> tuple[Floats, Floats]:
        """The (2, site) sums and consistencies, and the (2, factor, cell) loadings and leanings."""
        both = values.take(self._pairs)
        if len(self._cells):
            values = values.copy()
            values[self._cells] += np.add.reduce(both[0] * both[1])
        at_sites = (self._sums @ values).reshape(2, -1)
        at_sites[1] += 1
        return at_sites, both

    def log_odds(self, values: Floats) -> tuple[Floats, Callable[[Floats], Floats]]:
        """(row,) what the terms add, and the function from a gradient in that to one in the values."""
        at_sites, both = self._at_sites(values)
        return self._rows @ (at_sites[0] * at_sites[1]), lambda by_row: self._back(
            self._rows_back @ by_row, at_sites[::-1], both[::-1]
        )

    def curvature(self, values: Floats, weight: Floats) -> Floats:
        """Of the log-likelihood in each value alone, from that in the (row,) log-odds."""
        at_sites, both = (each**2 for each in self._at_sites(values))
        if len(self._cells):  # factors swap places, so each leaning is allowed for as if it had all the loadings
            both[0], both[1] = both[0].sum(0), both[1].mean(0)
        return self._back(self._rows_back.power(2) @ weight, at_sites[::-1], both[::-1])

    def _back(self, by_site: Floats, of_sites: Floats, of_cells: Floats) -> Floats:
        by_value: Floats = self._sums_back @ (of_sites * by_site).ravel()
        if len(self._cells):
            by_value += totals(self._pairs, of_cells * by_value.take(self._cells), len(by_value))
        return by_value


def _matrices(blocks: list[Block], shape: tuple[int, int]) -> tuple[csr_array, csr_array]:
    """A matrix and its transpose."""
    spread = (np.broadcast_arrays(*block) for block in blocks)
    rows, columns, entries = (np.concatenate([each.ravel() for each in kind]) for kind in zip(*spread, strict=True))
    matrix = csr_array((entries, (rows.astype(np.int32), columns.astype(np.int32))), shape)
    matrix.eliminate_zeros()
    return matrix, matrix.T.tocsr()

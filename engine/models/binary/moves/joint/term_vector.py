"""All terms of a model with tastes as one vector: the effects, then each factor's loadings and its leanings."""

from itertools import accumulate, pairwise

import numpy as np

from engine.arrays import Floats, Ints
from engine.models.binary.moves.joint.coordinates import Term
from engine.models.binary.priors import SpreadPrior
from engine.models.binary.terms.effect import Effect
from engine.models.binary.terms.heavy_tails import HeavyTailedEffect
from engine.models.binary.terms.model import Model

TASTE_CENTRING = 0.4  # answers fix little but the order of strong tastes, so those widen with their spread
STANDARD = SpreadPrior(1.0, learnt=False)


class TermVector:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._tastes = {dimension.effects["taste"]: dimension for dimension in model.dimensions}
        self._factors = [dimension.factors for dimension in model.dimensions if dimension.factors]
        self._effects = [effect for dimension in model.dimensions for effect in dimension.effects.values()]
        self._effects += [*model.direct.values(), *([model.consistency.effect] if model.consistency else [])]
        self.edges = list(accumulate((len(term.values) for term in self.terms()), initial=0))
        self._starts = dict(zip(self._effects, self.edges, strict=False))

    def places(self, effect: Effect) -> Ints:
        """(level,)"""
        return self._starts[effect] + np.arange(len(effect.values))

    def products(self) -> tuple[Ints, Ints]:
        """The (cell,) places of the tastes that have factors, and the (2, factor, cell) ones of what adds to them."""
        starts, cells, pairs = iter(self.edges[len(self._effects) :]), [np.zeros(0, np.intp)], []
        for taste, dimension in self._tastes.items():
            if dimension.factors:
                respondent, target = dimension.of_level["taste"]
                pairs.append([[next(starts) + target, next(starts) + respondent] for _ in dimension.factors.spreads])
                cells.append(self.places(taste))
        return np.concatenate(cells), np.concatenate(pairs, 2).swapaxes(0, 1).copy() if pairs else cells[0]

    def terms(self) -> list[Term]:
        terms = list(map(self._term, self._effects))
        for factors in self._factors:
            usual = factors.leanings - factors.own()
            for k, spread in enumerate(factors.spreads.tolist()):
                terms.append(Term(factors.loadings[:, k], spread, factors.prior))
                terms.append(Term(factors.leanings[:, k], 1.0, STANDARD, usual[:, k]))
        return terms

    def _term(self, effect: Effect) -> Term:
        plain, dimension = (effect.values, effect.spread, effect.spread_prior), self._tastes.get(effect)
        if isinstance(effect, HeavyTailedEffect):
            return Term(*plain, classes=effect.exceptional.astype(np.intp), widths=(1, 1), added=(0, effect.width**2))
        if dimension and len(dimension.respondent) and self._model.layout.definition.kind.composes_options:
            attribute = self._model.layout.sets[dimension.of_level["taste"][1]]
            return Term(*plain, classes=attribute, widths=dimension.widths.tolist(), centring=TASTE_CENTRING)
        if effect.name == "consistency":  # tastes take up most of what the answers seem to say of it
            return Term(*plain, centring=0.2, log_odds=False)
        return Term(*plain, centring=TASTE_CENTRING if dimension else 1.0)

    def store(self, values: Floats, spreads: Floats, widths: list[Floats]) -> None:
        """Set the terms, with their (term,) spreads and (class,) widths, and keep the log-odds in step."""
        state, consistency = self._model.state, self._model.consistency
        pieces, first = [values[start:stop] for start, stop in pairwise(self.edges)], len(self._effects)
        for effect, piece, spread, own in zip(self._effects, pieces, spreads.tolist(), widths, strict=False):
            effect.spread = spread if effect.spread_prior.learnt else effect.spread
            (consistency if consistency and effect is consistency.effect else effect).move_to(state, piece)
            if effect in self._tastes and len(own) > 1:
                self._tastes[effect].set_widths(own)
        for factors in self._factors:
            last = first + 2 * len(factors.spreads)
            factors.move_to(state, np.array(pieces[first + 1 : last : 2]).T, np.array(pieces[first:last:2]).T)
            factors.spreads, first = spreads[first:last:2].copy(), last

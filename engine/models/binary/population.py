"""From one state of a chain to the scores of the population, and of its groups, contexts and camps."""

import numpy as np

from engine.arrays import Floats, Ints, totals
from engine.models.binary.exceptions import Exceptions
from engine.models.binary.layout.rows import Factor
from engine.models.binary.terms.mixture import Mixture, net_shares
from engine.models.binary.terms.model import Model


class Population:
    def __init__(self, model: Model) -> None:
        self._model, self._layout = model, model.layout
        self.people = {name: self._count_people(name, factor) for name, factor in model.answer_factors.items()}

    def _count_people(self, name: str, factor: Factor) -> Floats:
        """(label, target). A context in which a stimulus's set was never shown has no say in its score."""
        layout, labels = self._layout, len(factor.labels)
        people = np.bincount(np.unique(layout.respondent * labels + factor.index) % labels, minlength=labels)
        shown = np.ones((labels, layout.sets.max() + 1))
        if name == "context":
            shown *= 1e-9
            shown[factor.index, layout.sets[layout.target]] = 1
        counts: Floats = shown[:, layout.sets] * people[:, None].astype(float)
        return counts

    @property
    def size(self) -> int:
        """About how many numbers one draw holds."""
        model, layout = self._model, self._layout
        versions = 1 + (model.mixture.camps if model.mixture else 0) + sum(map(len, self.people.values()))
        factors = sum(each.size for each in self._factors().values())
        return versions * len(model.dimensions) * len(layout.targets) + 3 * len(layout.respondents) + factors

    def draw(self) -> dict[str, Floats]:
        """One draw, in the sampler's own unit. The mixture's arrays are there only if the model has one.

        scores               (dimension, target)
        camps                (camp, dimension, target)
        shares, component    (component,) and (respondent,)
        departure FACTOR     (label, dimension, target), for `Layout.answer_factors`
        net shares FACTOR    (label, camp), likewise
        means FACTOR         (label, dimension), for `Layout.target_factors`
        visits FACTOR        (label x visit, dimension), for `Layout.changes`
        exceptional          (dimension, target), if there are occasions
        loadings, leanings   (dimension, factor, target) and (dimension, respondent, factor), if taste has factors
        """
        model, layout = self._model, self._layout
        scores = np.array([each.shared_scores() + each.along_factors("scores") for each in model.dimensions])
        departures = {}
        for name, people in self.people.items():
            # Who falls in which group is a sample too; which contexts were studied is by design.
            weights = people if name == "context" else model.state.rng.standard_gamma(people[:, :1])
            values = self._values(name).reshape(len(scores), len(people), -1)
            average = (values * weights).sum(1) / weights.sum(0)
            scores, departures[name] = scores + average, (values - average[:, None]).swapaxes(0, 1)
        draw = self._over_mixture(model.mixture, scores) if model.mixture else {"scores": scores}
        for name, departure in departures.items() if model.mixture else ():
            draw[f"departure {name}"], draw[f"net shares {name}"] = departure, self._net_shares(name, draw)
        exceptions = Exceptions(model)
        draw |= exceptions.kept
        for name, factor in layout.target_factors.items():
            draw[f"means {name}"] = self._means(name, factor, draw["scores"], exceptions.by_label(name))
        for name, cells in layout.changes.items():
            by_visit = self._values("visit") + sum(self._by_visit(other) for other in layout.changes if other != name)
            table = self._values(name)[:, :, None] + by_visit[:, None] + self._change(name)
            table += exceptions.by_cell(name)
            draw[f"visits {name}"] = _centred_on_scores(table.reshape(len(table), -1), cells, draw["scores"])
        return draw | self._factors()

    def _factors(self) -> dict[str, Floats]:
        """A dimension that nobody has answered on has loadings of zero."""
        start = self._model.structure.leanings
        if start is None:
            return {}
        none, each = np.zeros((len(self._layout.targets), start.shape[2])), [d.factors for d in self._model.dimensions]
        return {
            "loadings": np.array([(factors.loadings if factors else none).T for factors in each]),
            "leanings": np.array([factors.own() if factors else 0 * start[0] for factors in each]),
        }

    def _values(self, name: str) -> Floats:
        return np.array([each.effects[name].values + each.along_factors(name) for each in self._model.dimensions])

    def _over_mixture(self, mixture: Mixture, shared: Floats) -> dict[str, Floats]:
        """Components are weighted by a Bayesian bootstrap (Rubin, 1981) of their members, who are a sample."""
        rng = self._model.state.rng
        camps = shared[None]
        if mixture.camps > 1:
            camps = camps + self._values("camp").reshape(len(shared), mixture.camps, -1).swapaxes(0, 1)
        weights = rng.standard_exponential(len(mixture.component)) if len(mixture.component) else np.ones(1)
        weights /= weights.sum()
        shares = totals(mixture.component, weights, 2 * mixture.camps + 1) if len(mixture.component) else np.eye(3)[0]
        scores = np.tensordot(net_shares(shares), camps, 1)
        usual = np.array([[dimension.slopes.prior.usual] for dimension in self._model.dimensions])
        for respondent in np.flatnonzero(mixture.has_own_view):
            scores += weights[respondent] * mixture.own.draw(rng, int(respondent)) / usual
        return {"scores": scores, "camps": camps, "shares": shares, "component": mixture.component.astype(float)}

    def _net_shares(self, name: str, draw: dict[str, Floats]) -> Floats:
        """(label, camp). A group's scores follow the camps that its own people are in."""
        component, labels, count = draw["component"].astype(np.intp), len(self.people[name]), len(draw["shares"])
        if name == "context":
            return np.tile(net_shares(draw["shares"]), (labels, 1))
        weights = self._model.state.rng.standard_exponential(len(component))
        mix = totals(self._layout.groups[name].index * count + component, weights, labels * count).reshape(labels, -1)
        return net_shares(mix / mix.sum(1, keepdims=True))

    def _means(self, name: str, factor: Factor, scores: Floats, exceptions: Floats) -> Floats:
        """(label, dimension): the mean to be expected of further targets with each label, all else being equal."""
        effect = self._values(name) + exceptions
        if name == "condition":
            # What camps, groups and contexts add to a condition's stimuli is part of how it fares.
            added = scores - np.array([dimension.shared_scores() for dimension in self._model.dimensions])
            counts = np.bincount(factor.index)
            effect = effect + np.array([np.bincount(factor.index, row) / counts for row in added])
        elif name == "visit":
            effect = effect + sum(self._by_visit(group) for group in self._layout.changes)
        elif name in self._layout.changes:
            effect = effect + self._change(name)[:, :, self._layout.target_factors["visit"].index].mean(2)
        return _centred_on_scores(effect, factor.index, scores)

    def _change(self, group: str) -> Floats:
        """(dimension, label, visit)"""
        values = self._values(f"change:{group}")
        return values.reshape(len(values), len(self._layout.target_factors[group].labels), -1)

    def _by_visit(self, group: str) -> Floats:
        """(dimension, visit): what the groups' own changes add to each visit, for the same mix of groups."""
        added: Floats = self._change(group)[:, self._layout.target_factors[group].index].mean(1)
        return added


def _centred_on_scores(effect: Floats, of_target: Ints, scores: Floats) -> Floats:
    """(level, dimension): an effect, moved so that its mean over the targets is that of their scores."""
    means: Floats = effect - effect[:, of_target].mean(1, keepdims=True) + scores.mean(1, keepdims=True)
    return means.T

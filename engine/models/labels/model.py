"""A latent class model of labels, between Dawid and Skene's (1979) and GLAD (Whitehill and others, 2009).

Each stimulus j has an easiness and an apparent label c, which ever more raters would confirm. Among K labels,

    logit P(rater r says c) = ability(r) easiness(j) + lean(r, c) - log(K - 1)

Other answers follow the rater's own `confusions`. The priors are

    ability ~ Normal(mean, spread^2)         lean ~ Normal(shared lean, spread^2), summing to 0 over the labels
    spread^2 ~ scaled inverse chi-squared    apparent label ~ Categorical(prevalence), with a Dirichlet prevalence
    easiness ~ one of seven learnt levels (`easiness`)

The apparent label is the true one unless the stimulus misleads (`misleading`). Confusions are drawn by Gibbs steps, and
all else at once from its `density`, once that is `whitened`.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit

from engine.arrays import Floats, Ints
from engine.mcmc.diagnostics import Diagnostics
from engine.mcmc.hamiltonian import climbed
from engine.mcmc.runner import Draw, RunningMeans, Schedule, Trace, run
from engine.mcmc.steps import draw_categories
from engine.models.labels.confusions import Confusions
from engine.models.labels.density import Density, log_odds
from engine.models.labels.misleading import discounted, truths
from engine.models.labels.votes import Votes
from engine.models.labels.whitened import ShortPaths, Whitened

WARM_UP, DRAWS, DOUBLINGS = 40, 600, 2
MOST_COUPLED = 400  # raters' effects; the curvature takes two gradients for each
MANY_VOTES = 100_000  # from that many, one doubling fewer
MOST_KEPT = 30_000_000  # chances of labels, over all draws
MONITORED = 300  # stimuli, and raters, for convergence


@dataclass(frozen=True)
class LabelFit:
    """By the votes alone: neither a gold answer nor its own anchor fixes a stimulus's label here."""

    labels: Floats  # (stimulus, label), summing to 1 for each stimulus
    likeliest: Floats  # (draw, stimulus): the chance of the label that is likeliest in the end
    chances: Floats  # (stimulus, apparent, easiness), summing to 1 for each stimulus
    truths: Floats  # (apparent, easiness, label): what a stimulus that seems so really is
    ability: Floats  # (draw, rater); the last rater is one who has yet to come
    lean: Floats  # (draw, rater, label)
    easiness: Floats  # (draw, easiness)
    confusions: Floats  # (rater, apparent, answer), given an answer other than that
    prevalence: Floats  # (draw, label)
    diagnostics: Diagnostics  # of labels, abilities, leans and prevalence; unchecked in a rough fit

    def hits(self, rater: int) -> Floats:
        """(draw, apparent, easiness): the chance of naming the apparent label."""
        return np.asarray(expit(log_odds(self.ability[:, rater], self.lean[:, rater], self.easiness)))


class _Sampler:
    def __init__(self, votes: Votes, schedule: Schedule, effort: float) -> None:
        self.votes, self.rng, self.means = votes, np.random.default_rng(0), RunningMeans()
        self.density = density = Density(votes)
        self.confusions, self.likelihood = Confusions(votes), density.likelihood
        self.likelihood.confuse(self.confusions.own)
        self._begin(climbed(density.start, density, density.mass), np.zeros(0, dtype=np.intp))
        # The mode's spreads may be far from their posterior, so the curvature is taken amid a pilot run's draws.
        pilot = [self._move(sweep, schedule.warm_up) for sweep in range(schedule.warm_up)]
        density.recentre(self.whitened.plain(np.mean(pilot[len(pilot) // 3 :], axis=0)))
        self._begin(density.start, density.best_known(int(MOST_COUPLED * effort**3)))
        judged = np.flatnonzero(self.likelihood.counts)
        self.monitored = judged[:: len(judged) // MONITORED + 1]
        # Only every so many draws hold the chances of all labels.
        self._stride, self._draws = -(-schedule.draws * votes.shape[0] * votes.shape[2] // MOST_KEPT) or 1, 0

    def _begin(self, centre: Floats, coupled: Ints) -> None:
        self.whitened, size = Whitened(self.density, centre, self.density.mass, coupled), len(centre)
        self.vector, self.mover = np.zeros(size), ShortPaths(size)

    def _move(self, sweep: int, warm_up: int) -> Floats:
        self.step(sweep, warm_up)
        return self.vector

    def step(self, sweep: int, warm_up: int) -> None:
        self.vector = self.mover.draw(self.rng, self.vector, self.whitened, sweep, warm_up)
        if self.votes.shape[2] > 2:
            patterns = self.likelihood.row[self.confusions.judged]
            self.confusions.update(self.density.point.chances.sum(1)[:, patterns], self.rng)
            self.likelihood.confuse(self.confusions.own)
            self.whitened.forget()

    def draw(self) -> Draw:
        """With one more rater, drawn from the prior."""
        density, point = self.density, self.density.point
        effects = np.vstack([point.effects, self.rng.normal(point.means, point.spreads)])
        chances = point.chances.astype(float)
        if len(anchors := self.likelihood.anchors):
            unanchored = chances[..., anchors] * (point.prevalence[:, None] / self.likelihood.anchor_priors)[:, None]
            chances[..., anchors] = unanchored / unanchored.sum((0, 1))
        shared, coincidence = self.confusions.shared, self.confusions.coincidence
        really = truths(point.easiness, point.prevalence, shared, coincidence)
        seeming = discounted(chances, self.likelihood.counts, coincidence) if coincidence else chances
        labels = really.reshape(-1, len(really)).T @ seeming.reshape(-1, seeming.shape[2])  # (label, pattern)
        confusions = np.concatenate([self.confusions.own, shared[None]])
        self.means.add(chances=chances, labels=labels, truths=really, confusions=confusions)
        draw = {
            "ability": effects[:, 0],
            "lean": effects[:, 1:] @ density.contrasts,
            "easiness": point.easiness,
            "prevalence": point.prevalence,
            "drawn": draw_categories(self.rng, labels[:, self.monitored]).astype(float),
        }
        if self._draws % self._stride == 0:
            draw["labels"] = labels.astype(np.float32)
        self._draws += 1
        return draw

    def reported(self, trace: Trace) -> Floats:
        """(draw, quantity): whether each drawn label is the likeliest, the prevalence, abilities and largest leans."""
        likeliest = RunningMeans.pooled(self.means)["labels"][:, self.monitored].argmax(0)
        raters = np.argsort(-np.bincount(self.votes.rater), kind="stable")[:MONITORED]
        lean = trace["lean"]
        leans = lean[:, raters, lean.mean(0).argmax(1)[raters]]
        return np.hstack([trace["drawn"] == likeliest, trace["prevalence"], trace["ability"][:, raters], leans])


def fit_labels(votes: Votes, effort: float = 1.0) -> LabelFit:
    """The same votes give the same fit. Its one chain starts from the majority's labels.

    An `effort` below 1 gives a rough fit, which is neither checked nor run on.
    """
    full = effort >= 1
    doublings = full * (DOUBLINGS - (len(votes.label) >= MANY_VOTES))
    schedule = Schedule(int(WARM_UP * min(effort, 1)), max(int(DRAWS * effort**2), 20), doublings=doublings)
    sampler = _Sampler(votes, schedule, effort)
    trace, diagnostics = run([sampler], schedule, sampler.reported if full else None)
    means, row = RunningMeans.pooled(sampler.means), sampler.likelihood.row
    total = means["labels"].sum(0)  # 1, but for single precision
    labels, best = (means["labels"] / total).T[row], means["labels"].argmax(0)
    likeliest = np.array([draw["labels"][best, np.arange(len(best))] for draw in trace.chains[0] if "labels" in draw])
    return LabelFit(
        labels=labels,
        likeliest=likeliest[:, row],
        chances=np.moveaxis(means["chances"] / total, -1, 0)[row],
        truths=means["truths"],
        ability=trace["ability"],
        lean=trace["lean"],
        easiness=trace["easiness"],
        confusions=means["confusions"],
        prevalence=trace["prevalence"],
        diagnostics=diagnostics,
    )

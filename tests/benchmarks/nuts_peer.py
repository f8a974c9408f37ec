"""The full fit beside PyMC with nutpie, on the same model of pairs and for the same effective draws.

    pip install --group benchmark && python -m tests.benchmarks.nuts_peer [weak] [strong]

The model is that of `docs/method.md` with its priors, and with the styles of answering summed out. The answers have no
times or order, so neither fitter has quick styles or onsets. PyMC's lacks own views and reversed ones, and is told how
many factors Binquire's search found. Times are of the processor, in one process, and leave out imports.
"""

import sys
import time
from collections import Counter

import numpy as np
import nutpie
import pymc as pm
import pytensor.tensor as pt
from pymc.distributions.transforms import ZeroSumTransform

from engine.mcmc.diagnostics import LARGEST_RHAT, Monitored, diagnose
from engine.models.binary import priors
from engine.models.binary.fit import fit
from engine.models.binary.layout.targets import lay_out
from engine.simulation.respondents import Tastes
from engine.study.records import Study
from tests.benchmarks.populations import true_scores
from tests.engine.analysis.simulate import choices, define, sitting

CASES = {"weak": (40, 0.3, 0.0), "strong": (16, 1.5, 0.7)}  # stimuli, the SD of taste, and its share in two factors
PEOPLE, ANSWERS, CHAINS, DRAWS, TRIES = 50, 24, 2, 700, 4
centred = ZeroSumTransform([-1]).backward  # pairs say nothing of a mean, so NUTS is spared that direction


def simulated(stimuli, taste, shared):
    """One person in ten guesses."""
    rng = np.random.default_rng(0)
    truth, tastes = true_scores(rng, stimuli), Tastes.assumed(rng, stimuli, taste, shared)
    views = [(truth + tastes.draw(rng)) * (person % 10 > 0) for person in range(PEOPLE)]
    answers = [choices(rng, view, ANSWERS, lean=rng.normal(0.1, 0.2)) for view in views]
    return Study(define(stimuli), tuple(sitting(p, own, order_real=False) for p, own in enumerate(answers)))


def spread(name, prior=None, shape=()):
    prior = prior or priors.SPREADS[name]
    return pm.HalfStudentT(f"{name}_spread", prior.freedom, prior.scale, shape=shape) if prior.learnt else prior.scale


def effect(name, shape):
    return spread(name) * pm.Normal(name, shape=shape)


def perceived(layout, factors):
    """(respondent, answer): the left stimulus less the right."""
    stimuli = len(layout.targets)
    cells, cell = np.unique(layout.respondent * stimuli + layout.target, return_inverse=True)
    views, along = effect("taste", len(cells)), 0
    if factors:
        loadings = spread("taste_factors", shape=(factors, 1)) * pm.Normal("loadings", shape=(factors, stimuli - 1))
        along = spread("mean", priors.MEAN_LEANINGS["scores"]) * pm.Normal("mean", shape=factors) @ loadings
        views += (pm.Normal("leanings", shape=(PEOPLE, factors)) @ centred(loadings)).ravel()[cells]
    scores = pm.Deterministic("scores", centred(pm.Normal("free", along, spread("scores"), shape=stimuli - 1)))
    views += scores[cells % stimuli]
    left, right = cell.reshape(2, -1)
    return (views[left] - views[right]).reshape((PEOPLE, ANSWERS))


def pairs_model(layout, factors):
    first, styles = layout.first.reshape(PEOPLE, ANSWERS), Counter()
    for style in priors.STYLES.values():  # without times, those that differ only in speed are one
        styles[style.ignoring, style.habit] += style.weight
    with pm.Model() as model:
        log_odds = (1 + effect("consistency", (PEOPLE, 1))) * perceived(layout, factors)
        log_odds += effect("side", ()) + effect("side_habit", (PEOPLE, 1))
        chance = pt.sigmoid(np.where(first, 1.0, -1.0) * log_odds)
        root = pm.Uniform("lapse_root", 0, priors.MOST_LAPSE**0.5)
        pm.Potential("lapse", pm.logp(pm.HalfStudentT.dist(priors.LAPSE_ROOT.freedom, priors.LAPSE_ROOT.scale), root))

        def under(ignoring, habit):
            if ignoring == 1:
                return np.log(np.where(first, habit, 1 - habit)).sum(1)
            rate = root**2 if ignoring == priors.LAPSE else ignoring
            return pt.log(rate / 2 + (1 - rate) * chance).sum(1)

        shares = pm.Dirichlet("shares", np.array(list(styles.values())))
        logs = pt.stack([under(*style) for style in styles], 1) + pt.log(shares)
        pm.Potential("answers", pt.logsumexp(logs, 1))
    return model


def timed(work, *arguments, **named):
    began = time.process_time()
    return work(*arguments, **named), time.process_time() - began


def described(seconds, found):
    return f"{seconds:.1f} s, {found.low_effective_draws:.0f} effective draws, R-hat {found.largest_rhat:.3f}"


def compare(name):
    study = simulated(*CASES[name])
    fit(study, effort=0.01)  # loads ArviZ
    fitted, seconds = timed(fit, study)
    ours, factors = fitted.diagnostics, fitted.taste_loadings.shape[2]
    print(f"{name} tastes, {factors} factors, {len(fitted.camps)} camp")
    print(f"  Binquire: {described(seconds, ours)}")

    compiled, compiling = timed(nutpie.compile_pymc_model, pairs_model(lay_out(study), factors))
    for seed in range(TRIES):  # a run with a stuck chain is not counted against nutpie
        trace, sampling = timed(
            nutpie.sample, compiled, draws=DRAWS, chains=CHAINS, cores=1, seed=seed, progress_bar=False
        )
        scores = trace.posterior["scores"].values.reshape(CHAINS * DRAWS, -1)
        theirs, diverged = diagnose(Monitored(scores), CHAINS), int(trace.sample_stats["diverging"].sum())
        print(f"  nutpie: {described(sampling, theirs)}, {diverged} divergences")
        if theirs.largest_rhat <= LARGEST_RHAT:
            break
    else:
        return
    tuning, drawing = (float(stats["n_steps"].sum()) for stats in (trace.warmup_sample_stats, trace.sample_stats))
    print(f"  {compiling:.0f} s to compile, {tuning:,.0f} gradients to tune and {drawing:,.0f} to draw")
    # Tuning costs the same however many draws follow it.
    same = sampling * (tuning + drawing * ours.low_effective_draws / theirs.low_effective_draws) / (tuning + drawing)
    print(f"  for Binquire's effective draws: {same:.1f} s, x{same / seconds:.1f}")

    own = fitted.scores[:, 0]
    gaps, widths = np.abs(scores.mean(0) - own.mean(0)) / own.std(0), scores.std(0) / own.std(0)
    print(f"  scores' means differ by {gaps.mean():.2f} SD, at most {gaps.max():.2f}; SDs x{widths.mean():.2f}")
    for term in ("scores", "taste", "consistency", "side_habit"):
        both = fitted.spreads[term], trace.posterior[f"{term}_spread"].values
        print(
            f"  spread of {term}:", " and ".join(f"{each.mean():.2f} ({each.std():.2f})" for each in both), flush=True
        )


if __name__ == "__main__":
    for name in sys.argv[1:] or CASES:
        compare(name)

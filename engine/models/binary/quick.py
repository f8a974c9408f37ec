"""The short fit between sittings: one warm-started chain, with disagreement left to personal taste."""

import numpy as np
from numpy.random import Generator

from engine.mcmc.runner import Schedule, run
from engine.models.binary.chain import Chain, WarmStart
from engine.models.binary.layout import Layout
from engine.models.binary.result import Fit
from engine.models.binary.search import most_factors
from engine.models.binary.summary import nothing_to_score, summarise
from engine.models.binary.targets import lay_out
from engine.models.binary.terms import Structure
from engine.study.records import Study


def quick_fit(study: Study, start: WarmStart | None, rng: Generator) -> tuple[Fit, WarmStart | None]:
    """A fit whose convergence is not checked, and where the next one should start."""
    layout = lay_out(study)
    if not (layout.targets and layout.questions):
        return nothing_to_score(study), None
    chain = Chain(layout, rng, _structure(layout, rng))
    if start:
        chain.start_from(start)
    draws = int(np.interp(layout.size, [0, 500, 5000, 50000], [36, 50, 40, 12]))
    settling = 4 if start else 100 if layout.definition.kind.scores_tastes else 24  # factors are slow to form
    schedule = Schedule(draws // 5 + settling, draws)
    return summarise(study, [chain], *run([chain], schedule)), chain.warm_start()


def _structure(layout: Layout, rng: Generator) -> Structure:
    """Where each person's scores are the goal, factors carry whatever people share: families, camps and groups."""
    if not layout.definition.kind.scores_tastes:
        return Structure()
    shape = len(layout.definition.dimensions), len(layout.respondents), most_factors(layout)
    return Structure(leanings=rng.standard_normal(shape), factors_only=True)

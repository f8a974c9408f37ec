"""The short fit between sittings: one warm-started chain, with disagreement left to personal taste and its factors."""

import numpy as np
from numpy.random import Generator

from engine.mcmc.runner import Schedule, run
from engine.models.binary.chain import Chain, WarmStart
from engine.models.binary.layout.rows import Layout
from engine.models.binary.layout.targets import lay_out
from engine.models.binary.result import Fit
from engine.models.binary.search import most_factors
from engine.models.binary.summary import nothing_to_score, summarise
from engine.models.binary.terms.model import Structure
from engine.study.records import Study

LARGE_TASTE, FEWEST_PEOPLE = 0.7, 8  # an SD in log-odds; with less of either, factors only add noise
FEW_ANSWERS = 2000


def quick_fit(study: Study, start: WarmStart | None, rng: Generator) -> tuple[Fit, WarmStart | None]:
    """A fit whose convergence is not checked, and where the next one should start."""
    layout = lay_out(study)
    if not (layout.targets and layout.questions):
        return nothing_to_score(study), None
    shape = len(layout.definition.dimensions), len(layout.respondents), most_factors(layout)
    factors = _needs_factors(layout, start)
    structure = Structure(leanings=rng.standard_normal(shape), factors_only=True) if factors else Structure()
    chain = Chain(layout, rng, structure, rough=True)
    if start:
        chain.start_from(start)
    draws = int(np.interp(layout.size, [0, 500, 5000, 50000], [36, 50, 40, 12]))
    settling = 100 if factors and not (start and start.tastes) else 4 if start else 24  # factors are slow to form
    if start and layout.definition.kind.scores_tastes and layout.size <= FEW_ANSWERS:
        draws *= 3  # each person's scores go with the scale, which strong tastes leave loose and slow to mix
    schedule = Schedule(draws // 5 + settling, draws)
    return summarise(study, chain, [chain.tally], *run([chain], schedule)), chain.warm_start()


def _needs_factors(layout: Layout, start: WarmStart | None) -> bool:
    """They carry whatever people share (families, camps and groups), so that the asking can follow each person."""
    definition = layout.definition
    if not (start and definition.kind.targets == "stimuli" and definition.goal.kind == "scores"):
        return definition.kind.scores_tastes
    taste = max(start.spreads.get((name, "taste"), 0.0) for name in definition.dimensions)
    return bool(start.tastes) or (taste >= LARGE_TASTE and len(layout.respondents) >= FEWEST_PEOPLE)

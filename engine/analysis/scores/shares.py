"""What people drawn from the population would make of any options: their shares, and what matters to them.

    share(option) = mean over people of softmax over the options of consistency x slope x their worth of it

Each draw of the posterior has the same `PEOPLE` standard normal tastes, so that an interval shows doubt about the
population and not the luck of the sample. As for win rates, people attend, apart from the lapses that everybody makes.
"""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import softmax

from engine.analysis.estimates import Estimate, summarise
from engine.arrays import Floats
from engine.models.binary.layout.differences import option_weights
from engine.models.binary.result import Fit
from engine.study.definition import Definition

PEOPLE, MOST_DRAWS = 600, 300


def _normals(count: int) -> Floats:
    """(person, count), with means of exactly 0 and, given enough people, no chance correlations."""
    half = np.random.default_rng(0).standard_normal((PEOPLE // 2, count))
    if count < len(half):
        half = np.linalg.qr(half)[0] * np.sqrt(len(half))
    return np.vstack([half, -half])


def people(fit: Fit, d: int) -> Iterator[tuple[Floats, Floats]]:
    """For some of the draws, (view, person, level) worths and the (view,) shares of people who hold each view.

    A view is a camp's or its reverse. People with their own count half for each, as they add nothing on average.
    """
    factors, levels = fit.taste_loadings.shape[2:]
    normals, rng, views = _normals(1 + factors + levels), np.random.default_rng(0), fit.views
    labelled = [list(by_label.values()) for by_label in views.by.values()]
    ends = [np.cumsum([label.weight.mean() for label in labels])[:-1] for labels in labelled]
    held = [np.searchsorted(each, (rng.permutation(PEOPLE) + 0.5) / PEOPLE) for each in ends]
    for draw in np.unique(np.linspace(0, len(fit.scores) - 1, MOST_DRAWS).astype(np.intp)):
        own = (
            normals[:, 1 : 1 + factors] @ fit.taste_loadings[draw, d]
            + normals[:, -levels:] * fit.taste_spreads[draw, d]
        )
        for labels, label in zip(labelled, held, strict=True):
            own += np.array([each.departure[draw, d] for each in labels])[label]
        consistency = 1 + normals[:, :1] * fit.spreads.get("consistency", 0 * fit.lapse)[draw]
        worths, net = consistency * (fit.scores[draw, d] + views.camps[draw, :, d, None] + own), views.net_shares[draw]
        rest = np.full(len(net), (1 - net.sum()) / (2 * len(net)))
        yield np.concatenate([worths, -worths]), np.concatenate([net + rest, rest])


def shares(definition: Definition, fit: Fit, dimension: str, options: Sequence[str]) -> list[Estimate]:
    """For each option, by its id: the chance that a person drawn at random takes it for the highest of these."""
    d, weights = fit.dimensions.index(dimension), option_weights(definition, options)
    first = next(q for q, name in enumerate(fit.questions) if definition.question_by_id[name].dimension == dimension)
    slope, lapse = np.abs(fit.slopes[:, first, d]).mean(), fit.lapse.mean()
    draws = np.array([held @ softmax(slope * worths @ weights.T, axis=2).mean(1) for worths, held in people(fit, d)])
    return [Estimate(**figures) for figures in summarise((1 - lapse) * draws + lapse / len(options))]

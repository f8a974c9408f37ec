"""Each respondent's own scores, as running moments of the full fit's draws, which would be too many to keep."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from engine.analysis.factors import GROUP
from engine.mcmc.runner import Draw
from engine.models.binary.chain import Watch
from engine.models.binary.fit import fit
from engine.models.binary.layout.centring import block_means, centring
from engine.models.binary.layout.rows import Layout
from engine.models.binary.people import People, Person
from engine.models.binary.result import Fit, PersonalScores
from engine.models.binary.summary import everyone
from engine.models.binary.terms.model import Model
from engine.models.binary.unit import Standardiser
from engine.study.records import Study


def _watcher(study: Study, layout: Layout, seed: int) -> Watch | None:
    if not layout.size:
        return None
    who = [
        Person(each.code, tuple((GROUP + kind, label) for kind, label in each.groups.items()))
        for each in everyone(study, layout.respondents)
    ]
    people = People(layout, who, seed)
    blocks = [centring(layout.definition, name).comparable(layout.sets) for name in layout.definition.dimensions]

    def watch(model: Model, draw: Draw) -> Draw:
        people.redraw()
        own = people.perceived(model) / Standardiser(layout, draw["scores"][None]).scale[0, :, None, None]
        for by_person, each in zip(own, blocks, strict=True):
            by_person -= block_means(by_person, each)
        squares = own * own
        return {"first": own, "second": squares, "third": squares * own}

    return watch


def fit_with_personal(study: Study, on_progress: Callable[[float], None] | None = None) -> Fit:
    """The full fit. It has `personal` under that goal and for options, once anything has been answered."""
    kind = study.definition.kind
    wanted = kind.scores_tastes or kind.composes_options
    found = fit(study, on_progress=on_progress, watcher=partial(_watcher, study) if wanted else None)
    if not found.watched:
        return found
    mean, second, third = (each.swapaxes(0, 1) for each in found.watched.values())
    sd = np.sqrt(np.maximum(second - mean**2, 0))
    skewness = (third - 3 * mean * sd**2 - mean**3) / np.maximum(sd**3, 1e-12)
    return replace(found, personal=PersonalScores(mean, sd, skewness), watched={})

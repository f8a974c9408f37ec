"""Two fits, each of half the respondents, which replication and the held-out check share."""

import hashlib
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from engine.analysis.estimates import Unknown
from engine.arrays import Bools
from engine.mcmc.workers import elsewhere
from engine.messages import Message
from engine.models.binary.fit import fit as fit_study
from engine.models.binary.layout.keying import rekeyed
from engine.models.binary.result import Fit
from engine.models.binary.terms.model import Structure
from engine.study.records import Respondent, Study

EFFORT = 0.2
LEAST_RESPONDENTS = 4
Halves = tuple[Fit, Fit]


def halves(study: Study, fit: Fit, on_progress: Callable[[float], None]) -> Halves | Unknown:
    """Respondents are dealt out in turn, so that camps, groups and contexts are shared evenly."""
    answered = zip(fit.answers.sittings, fit.answers.answers, strict=True)
    context = {sitting.respondent.id: answer.context for sitting, answer in answered}
    if len(context) < LEAST_RESPONDENTS:
        return Unknown(Message("unknown.few_to_split", n=LEAST_RESPONDENTS))
    camp = {person.id: index for index, found in enumerate(fit.camps) for person in found.members}

    def place(person: Respondent) -> tuple[object, ...]:
        shuffled = hashlib.sha256(person.code.encode()).digest()
        return camp.get(person.id, -1), sorted(person.groups.items()), context[person.id], shuffled

    people = [person.id for person in sorted((p for p in fit.respondents if p.id in context), key=place)]

    def half(side: int) -> partial[Fit]:
        chosen = set(people[side::2])
        sittings = tuple(sitting for sitting in study.sittings if sitting.respondent.id in chosen)
        return partial(
            fit_study,
            replace(study, definition=rekeyed(study.definition, fit.miskeyed), sittings=sittings),
            effort=EFFORT,
            structure=_structure(fit, [camp.get(person.id, 0) for person in fit.respondents if person.id in chosen]),
            checked=False,
        )

    second = elsewhere(half(1))
    return half(0)(on_progress=on_progress), second()


def _structure(fit: Fit, camps: list[int]) -> Structure:
    """As many camps and factors as the full fit, which half of the people might be too few to show."""
    _, dimensions, factors, _ = fit.taste_loadings.shape
    leanings = np.random.default_rng(0).standard_normal((dimensions, len(camps), factors))
    return Structure(np.array(camps, dtype=np.intp), leanings if factors else None)


def in_half(fit: Fit, half: Fit) -> Bools:
    """(respondent,) of the full fit: whether they are in this half."""
    ids = {person.id for person in half.respondents}
    return np.array([person.id in ids for person in fit.respondents], dtype=bool)

"""Running sittings on simulated respondents."""

from functools import cache

import numpy as np

from engine.adaptive.live import refresh
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.adaptive.sitting import OpenSitting
from engine.simulation.respondents import SimulatedRespondent
from engine.simulation.studies import finish, simulate
from engine.study.records import Study
from tests.engine.analysis.simulate import number

SPARING = RefitSchedule(growth=1.6, always_up_to=0, confirms=False)


def judge(rng, truth, seconds=lambda _: 2.5, slope=1.0):
    """`slope` is that of yes/no questions."""
    of_pairs = SimulatedRespondent(rng, lambda _, name: truth[number(name)], seconds)
    of_one = SimulatedRespondent(rng, lambda _, name: slope * truth[number(name)], seconds)
    return lambda shown: (of_pairs if shown.two_sided else of_one)(shown)


def sit(definition, reply, seed=0, sittings=(), **more):
    rng = np.random.default_rng(seed)
    return finish(OpenSitting(refresh(Study(definition, tuple(sittings)), None, rng), rng, **more), reply)


def run(definition, person, people, seed=0, pace=SPARING):
    """Until the study is done or everybody has sat. `person` makes a reply from a random generator."""

    def recruit(rng):
        drawn = cache(lambda: person(rng))  # at their first answer
        return lambda shown: drawn()(shown)

    for study, live in simulate(definition, recruit, np.random.default_rng(seed), pace):
        if len(study.sittings) == people or live.progress.done:
            return study, live


def shown_in(*sittings):
    return [answer.presentation for each in sittings for answer in each.answers]

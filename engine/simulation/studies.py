"""A simulated study: one respondent after another, through the real sitting."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from numpy.random import Generator

from engine.adaptive.live import LiveStudy, refresh
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.adaptive.sitting import OpenSitting
from engine.mcmc.workers import every_core, workers
from engine.study.definition import Definition
from engine.study.records import Answer, Presentation, Respondent, Sitting, Study

T = TypeVar("T")
Tell = Callable[[int], None]  # hears of each further sitting, by its number of answers; it may raise, to cancel
Reply = Callable[[Presentation], Answer]  # such as a `SimulatedRespondent`
FEW_REFITS = RefitSchedule(growth=1.5, always_up_to=0, confirms=False)


def finish(sitting: OpenSitting, reply: Reply) -> OpenSitting:
    while sitting.pending:
        sitting.answer(reply(sitting.pending))
    return sitting


def simulate(
    definition: Definition, recruit: Callable[[Generator], Reply], rng: Generator, schedule: RefitSchedule = FEW_REFITS
) -> Iterator[tuple[Study, LiveStudy]]:
    """The study after each further respondent, without end."""
    study = Study(definition)
    live = refresh(study, None, rng, schedule)
    while True:
        reply, code = recruit(rng), f"{len(study.sittings):06}"
        ended = finish(OpenSitting(live, rng), reply)
        sitting = Sitting(code, Respondent(code, code), ended.answers, ending=ended.ending)
        study = Study(definition, (*study.sittings, sitting))
        live = refresh(study, live, rng, schedule)
        yield study, live


def side_by_side(runs: Sequence[Callable[[Tell], T]], tell: Tell) -> Iterator[T]:
    """Each run's result, in order, on as many cores as there are. Only the runs of this process `tell`."""
    waiting = iter(runs)
    for own in waiting:
        shared = zip(workers(len(runs) - 1), waiting, strict=False)
        theirs = [worker.submit(partial(run, _unheard)) for worker, run in shared]
        with every_core(0):  # its fits must not wait for the workers
            found = own(tell)
        yield found
        yield from (run.result() for run in theirs)


def _unheard(_: int) -> None:
    pass

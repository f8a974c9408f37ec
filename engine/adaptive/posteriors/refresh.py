"""What every live posterior holds, and what it is renewed from between sittings."""

from collections.abc import Sequence
from dataclasses import dataclass

from numpy.random import Generator

from engine.adaptive.cost import Costs
from engine.analysis.keeping import Keep, afresh
from engine.analysis.progress import Progress
from engine.study.records import Sitting, Study


@dataclass(frozen=True)
class RefitSchedule:
    """When the short fit is run. In between, sittings are folded into the live posterior."""

    growth: float = 1.15  # of the answers, from one fit to the next
    always_up_to: int = 6000  # answers, under the goal `best`, which any one sitting may settle
    confirms: bool = True  # whether the full fit is run to confirm the goal
    keep: Keep = afresh  # of full fits, which the results need too


@dataclass(frozen=True)
class Refresh:
    """What a live posterior is brought up to date from."""

    study: Study
    answers: int
    added: Sequence[Sitting] | None  # since the last refresh; none if anything was withdrawn, undone or continued
    costs: Costs
    schedule: RefitSchedule
    rng: Generator


@dataclass(frozen=True)
class LivePosterior:
    """What is known between sittings. Each model adds its own estimates."""

    progress: Progress
    fitted: int  # the answers at the last fit

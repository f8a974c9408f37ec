"""Where chains live: in this process, or shared with workers. Each has its own seed, so the draws are the same."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, Self, TypeVar

from engine.mcmc.workers import Worker, workers

ChainT = TypeVar("ChainT")
T = TypeVar("T")
Tick = Callable[[], None]  # is called after each sweep, and may raise to cancel

_held: dict[str, Any] = {}  # in a worker, from one task to the next


class Chains(Generic[ChainT]):
    """`own` are this process's, and come first. A worker has as many, of one `Chains` at a time."""

    def __init__(self, own: Sequence[ChainT] = ()) -> None:
        self.own, self._count, self._workers = own, len(own), list[Worker]()

    def __len__(self) -> int:
        return self._count

    @classmethod
    def starting(cls, count: int, prepare: Callable[[], Any]) -> Self:
        """Workers `prepare` for them while this process does other work."""
        chains, free = cls(), workers(count - 1)
        chains._count, chains._workers = count, free[: max(n for n in range(len(free) + 1) if count % (n + 1) == 0)]
        for worker in chains._workers:
            worker.submit(partial(_prepare, prepare))
        return chains

    def make(self, prepared: T, make: Callable[[T, int], ChainT]) -> None:
        """Each chain, from what `prepare` gives and its number."""
        each = self._count // (len(self._workers) + 1)
        for place, worker in enumerate(self._workers, 1):
            worker.submit(partial(_make, make, range(place * each, (place + 1) * each)))
        self.own = [make(prepared, number) for number in range(each)]

    def map(self, work: Callable[[ChainT, Tick], T], tick: Tick = lambda: None) -> list[T]:
        """The workers are taken to keep pace with this process, so it ticks for them too."""

        def tick_for_all() -> None:
            for _ in range(len(self._workers) + 1):
                tick()

        theirs = [worker.submit(partial(_work, work)) for worker in self._workers]
        return [work(chain, tick_for_all) for chain in self.own] + [each for done in theirs for each in done.result()]


def _prepare(prepare: Callable[[], Any]) -> None:
    _held.clear()
    _held["prepared"] = prepare()


def _make(make: Callable[[Any, int], Any], numbers: range) -> None:
    _held["chains"] = [make(_held["prepared"], number) for number in numbers]


def _work(work: Callable[[Any, Tick], T]) -> list[T]:
    return [work(chain, lambda: None) for chain in _held["chains"]]

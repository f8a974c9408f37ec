"""Where chains live: in this process, or shared out among several. Each has its own seed, so the draws are the same."""

import multiprocessing
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, Generic, Self, TypeVar

ChainT = TypeVar("ChainT")
T = TypeVar("T")
Tick = Callable[[], None]  # is called after each sweep, and may raise to cancel

_cores = ContextVar("cores", default=1)


@contextmanager
def every_core() -> Iterator[None]:
    """For fits that someone is waiting for. Others, such as a kiosk's, keep to their own process."""
    token = _cores.set(multiprocessing.cpu_count())
    try:
        yield
    finally:
        _cores.reset(token)


class Chains(Generic[ChainT]):
    """`own` are this process's, and come first. Whatever is given for the others, or comes back, is pickled."""

    def __init__(self, own: Sequence[ChainT] = ()) -> None:
        self.own, self._shares = own, [range(len(own))]
        self._others: list[tuple[BaseProcess, Connection]] = []

    def __len__(self) -> int:
        return self._shares[-1].stop

    @classmethod
    def starting(cls, count: int, shared: bool, prepare: Callable[[], Any]) -> Self:
        """If they may be `shared`, other processes start and `prepare` while this one does other work."""
        chains, context = cls(), multiprocessing.get_context("spawn")  # a fork would copy Qt's threads and locks
        processes = max(n for n in range(1, min(_cores.get(), count) + 1) if count % n == 0) if shared else 1
        chains._shares = [range(first, first + count // processes) for first in range(0, count, count // processes)]
        for _ in range(processes - 1):
            ours, theirs = context.Pipe()
            chains._others.append((process := context.Process(target=_serve, args=(theirs,), daemon=True), ours))
            process.start()
            theirs.close()
        with _unless_ended():
            for _, pipe in chains._others:
                pipe.send(prepare)
        return chains

    def make(self, prepared: T, make: Callable[[T, int], ChainT]) -> None:
        """Each chain, from what `prepare` gives and its number."""
        with _unless_ended():
            for (_, pipe), share in zip(self._others, self._shares[1:], strict=True):
                pipe.send((make, share))
        self.own = [make(prepared, number) for number in self._shares[0]]

    def map(self, work: Callable[[ChainT, Tick], T], tick: Tick = lambda: None) -> list[T]:
        """The other processes are taken to keep pace with this one, so it ticks for them too."""

        def tick_for_all() -> None:
            for _ in self._shares:
                tick()

        with _unless_ended():
            for _, pipe in self._others:
                pipe.send(work)
        results = [work(chain, tick_for_all) for chain in self.own]
        with _unless_ended():
            for _, pipe in self._others:
                results += pipe.recv()
        return results

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process, pipe in self._others:
            process.kill()
            process.join()
            pipe.close()


@contextmanager
def _unless_ended() -> Iterator[None]:
    try:
        yield
    except (EOFError, ConnectionError):
        raise RuntimeError("A process of the fit ended before it was done.") from None


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C too, and ends this process

    def tick() -> None:
        if pipe.poll():  # nothing is sent during work, so the parent has gone
            raise EOFError

    with suppress(EOFError, ConnectionError):
        prepared = pipe.recv()()
        make, share = pipe.recv()
        chains = [make(prepared, number) for number in share]
        while True:
            work = pipe.recv()
            pipe.send([work(chain, tick) for chain in chains])

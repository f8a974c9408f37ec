"""Other processes that share a fit's work. Tasks and their results are pickled."""

import gc
import multiprocessing
import pickle
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

T = TypeVar("T")
SHARED_FROM = 500  # answers, which repay starting a process


class Worker:
    """It does its tasks in turn, and giving it one never waits."""

    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would copy Qt's threads and locks
        self._pipe, theirs = context.Pipe()
        self._process, self._calls = context.Process(target=_serve, args=(theirs,), daemon=True), ThreadPoolExecutor(1)
        self._process.start()
        theirs.close()

    def submit(self, task: Callable[[], T]) -> Future[T]:
        return self._calls.submit(self._call, pickle.dumps(task))  # now, before the caller can change it

    def _call(self, task: bytes) -> Any:
        try:
            self._pipe.send_bytes(task)
            return self._pipe.recv()
        except (EOFError, ConnectionError):
            raise RuntimeError("A process of the fit ended before it was done.") from None

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self._calls.shutdown(cancel_futures=True)
        self._pipe.close()


_workers: ContextVar[list[Worker] | None] = ContextVar("workers", default=None)


@contextmanager
def every_core(answers: int) -> Iterator[None]:
    """For fits that someone is waiting for. Others, such as a kiosk's, keep to their own process."""
    started: list[Worker] = []
    token = _workers.set(started if answers >= SHARED_FROM else None)
    try:
        for worker in workers(1):  # it loads what it will need while this process does
            worker.submit(partial(_load, "engine.models.binary.fit", "arviz_stats.base.array"))
        yield
    finally:
        _workers.reset(token)
        for worker in started:
            worker.stop()


def workers(most: int) -> list[Worker]:
    """As many as there are further cores for, and none outside `every_core`."""
    if (started := _workers.get()) is None:
        return []
    while len(started) < min(most, multiprocessing.cpu_count() - 1):
        started.append(Worker())
    return started[:most]


def elsewhere(task: Callable[[], T]) -> Callable[[], T]:
    """What gives the task's result. The first worker starts on it now; without one, it is done when asked for."""
    return next((worker.submit(task).result for worker in workers(1)), task)


def _load(*modules: str) -> None:
    for name in modules:
        __import__(name)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C too, and ends this process
    gc.set_threshold(50_000)  # it loads many objects and keeps them, so frequent searches for cycles only cost time
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            pipe.send(pipe.recv()())


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        signal.raise_signal(signal.SIGTERM)

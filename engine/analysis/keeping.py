"""How a slow fit is asked for, so that a layer with files can keep it for whoever needs it next."""

from collections.abc import Callable
from typing import Protocol, TypeVar

from engine.study.records import Study

T = TypeVar("T")
OnProgress = Callable[[float], None]


class Keep(Protocol):
    def __call__(self, fit: Callable[[Study, OnProgress], T], study: Study, on_progress: OnProgress = ..., /) -> T:
        """What `fit` gives, which must depend on the study alone and not on the order of its sittings."""


def afresh(fit: Callable[[Study, OnProgress], T], study: Study, on_progress: OnProgress = lambda _: None) -> T:
    return fit(study, on_progress)


def portion(on_progress: OnProgress, start: float, size: float) -> OnProgress:
    """For one step of the work, which takes the progress from `start` to `start + size`."""
    return lambda share: on_progress(start + size * share)

"""The slow fits that asking shares with the results, kept by the answers that went into them."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from engine.study.records import Study
from storage.kept.cache import Cache
from ui.operations.progress import OnProgress

T = TypeVar("T")


@dataclass(frozen=True)
class KeptFits:
    """An `engine.analysis.keeping.Keep`. The cache must be no younger than the study, or it could miss a withdrawal."""

    cache: Cache

    def __call__(self, fit: Callable[[Study, OnProgress], T], study: Study, on_progress: OnProgress | None = None) -> T:
        study = study.in_order()
        part = _digest(*(question.id for question in study.definition.questions))[:8]
        whole = _digest(study.definition.model_dump_json(), sorted(study.reworded), *study.sittings, *study.machines)
        return self.cache.whatever_the_log().get(f"{fit.__name__}-{part}", partial(fit, study), on_progress, of=whole)


def _digest(*things: object) -> str:
    digest = hashlib.sha256()
    for thing in things:
        digest.update(repr(thing).encode())
    return digest.hexdigest()

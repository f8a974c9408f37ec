"""One fit of a study, with all that the charts and the report show beside it."""

from __future__ import annotations

import io
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from engine.analysis.checks.withholding import Withholding
from engine.analysis.estimates import Estimate
from engine.analysis.posterior import Posterior
from engine.analysis.protocol.fitting import FittedPart
from engine.analysis.scores.shares import shares
from engine.analysis.summaries.fieldwork import Flow, flow
from engine.analysis.summaries.pairs import surely_above
from engine.arrays import Bools
from engine.models.binary.result import Fit
from engine.models.binary.summary import nothing_to_score
from engine.study.attributes import Option
from engine.study.definition import Definition
from engine.study.parts import WHOLE, own_result_parts, part_definitions
from engine.study.records import Study
from storage.file.connection import StudyFile
from storage.file.ledger import Ledger
from storage.file.tallies import count_events
from storage.file.versions import read_media
from storage.laptop import home
from storage.media import PICTURES, suffix
from storage.opening import open_study
from storage.pictures import Picture
from ui.operations.progress import OnProgress
from ui.operations.snapshot import Snapshot

if TYPE_CHECKING:  # few studies need the live posterior's code
    from engine.adaptive.person.order import OwnOrder
    from engine.adaptive.person.scores import OwnScores

T = TypeVar("T")
THUMBNAIL = (160, 120)
MOST_THUMBNAILS = 1000


@dataclass(frozen=True)
class Excluded:
    code: str
    reason: str
    answers: int


@dataclass(frozen=True)
class Results:
    """Of a study or of one part. A study in parts has no fit of its own: its scores are in `parts`."""

    study: Study
    posterior: Posterior
    fit: Fit
    above: Mapping[str, Bools]  # by dimension, (target, target): whether the row is surely above the column
    thumbnails: Mapping[str, bytes]  # by stimulus
    excluded: tuple[Excluded, ...]
    consents: int
    declined: int
    this_device: str
    on_roster: int = 0
    whole: Study | None = None  # the study with its protocol, if it has one
    part: str = WHOLE
    parts: Mapping[str, Results] = field(default_factory=dict)
    # By code, what each person's own page says, so that nothing here contradicts it. Else the full fit stands in.
    orders: Mapping[str, Sequence[OwnOrder]] | None = None
    placings: Mapping[str, Sequence[OwnScores]] | None = None

    @property
    def definition(self) -> Definition:
        return self.study.definition

    @property
    def whole_definition(self) -> Definition:
        """With its protocol, and every part's questions."""
        return (self.whole or self.study).definition

    @property
    def rated(self) -> bool:
        """Whether it is a part of ratings."""
        return self.part in self.whole_definition.rating_parts

    @property
    def has_pages(self) -> bool:
        """Whether staff may open each person's own result."""
        return self.part in own_result_parts(self.whole_definition)

    @property
    def fitted(self) -> list[Results]:
        """Those whose scores are the study's, in the order of its `theta`."""
        return [part for part in self.parts.values() if not part.rated] or [self]

    @cached_property
    def flow(self) -> Flow:
        return flow(self.study, self.fit, self.posterior)

    @cached_property
    def withheld(self) -> Withholding:
        return Withholding(self.posterior.checks.model, self.fit)

    def shares(self, dimension: str, options: Sequence[Option]) -> list[Estimate]:
        """Of people who would choose each of these options."""
        return shares(self.definition, self.fit, dimension, list(map(self.definition.option_ids.of, options)))

    @property
    def scored(self) -> bool:
        """Without a fitted answer every score is only the prior's, and is not shown."""
        return self.posterior.observations.fitted > 0


@dataclass(frozen=True)
class ResultInputs:
    """What is taken from the file, so that it is free again during the fit."""

    snapshot: Snapshot
    events: Mapping[str, int]

    @classmethod
    def of(cls, file: StudyFile) -> ResultInputs:
        return cls(Snapshot.of(file), count_events(file))

    @property
    def ledger(self) -> Ledger:
        return self.snapshot.ledger

    @cached_property
    def thumbnails(self) -> Mapping[str, bytes]:
        edition, cache = self.ledger.edition, self.snapshot.cache
        parts = part_definitions(edition.definition).values()
        pictures = [s for part in parts for s in part.scored_stimuli if suffix(s.file) in PICTURES]
        media = {s.id: (s.file, edition.media[s.file]) for s in pictures[:MOST_THUMBNAILS]}

        def make(_: OnProgress) -> dict[str, bytes]:
            with StudyFile.open(cache.path) as file:
                return {key: _thumbnail(name, read_media(file, digest)) for key, (name, digest) in media.items()}

        return cache.whatever_the_log().get("thumbnails", make, None, of=media) if media else {}

    def fitted(self, on_progress: OnProgress | None) -> Results:
        found = self._of_study(*self.snapshot.fitted(on_progress))
        if not found.parts:
            return self._with_pages(found, on_progress)
        return replace(found, parts={name: self._with_pages(own, on_progress) for name, own in found.parts.items()})

    def _with_pages(self, results: Results, on_progress: OnProgress | None) -> Results:
        ordered, cache = results.definition.kind.scores_tastes, self.snapshot.cache
        if not (results.scored and results.has_pages and (ordered or results.definition.cutoff is not None)):
            return results
        from engine.adaptive.person.order import own_orders
        from engine.adaptive.person.scores import scores_by_visit
        from ui.operations.one_person import Find, people_of

        def read(find: Find[T]) -> dict[str, list[T]]:
            def make(tell: OnProgress) -> dict[str, list[T]]:
                return people_of(self.snapshot).findings(results.part, find, lambda: tell(1.0))

            place = own_result_parts(self.snapshot.study.definition).index(results.part)
            return cache.get(f"pages-{place}", make, on_progress)

        return (
            replace(results, orders=read(own_orders)) if ordered else replace(results, placings=read(scores_by_visit))
        )

    def earlier(self) -> Results | None:
        """From the last fit, if it was of other answers and may still be shown."""
        found = self.snapshot.fitted_earlier()
        return self._of_study(*found) if found else None

    def _of_study(self, study: Study, posterior: Posterior, parts: Mapping[str, FittedPart]) -> Results:
        whole = study if study.definition.has_protocol else None
        each = {name: replace(self._results(part), whole=whole, part=name) for name, part in parts.items()}
        if not study.definition.parts:
            return each[WHOLE]
        first = next(iter(each.values()))
        unfitted = nothing_to_score(Study(first.definition))
        return replace(first, study=study, posterior=posterior, fit=unfitted, above={}, part=WHOLE, parts=each)

    def _results(self, part: FittedPart) -> Results:
        study, posterior, fit = part.study, part.posterior, part.fit
        above = surely_above(study.definition, fit, posterior)
        excluded = tuple(
            Excluded(person.respondent.code, person.exclusion, sum(len(s.standing) for s in person.sittings))
            for person in self.ledger.people()
            if person.exclusion is not None and not (person.test or person.ineligible)
        )
        consents, declined = self.events.get("consent", 0), self.events.get("declined", 0)
        counts = consents, declined, home.device(), len(self.ledger.roster.listed)
        return Results(study, posterior, fit, above, self.thumbnails, excluded, *counts)


def read_results(
    path: Path, on_progress: OnProgress | None = None, meanwhile: Callable[[Results], None] | None = None
) -> Results:
    """Slow unless these answers were fitted before, and safe on a worker thread. `on_progress` may raise, to cancel.

    Before a new fit, `meanwhile` gets the last results, unless anyone has been withdrawn or excluded since.
    """
    with open_study(path) as file, file.reading():
        inputs = ResultInputs.of(file)
    if meanwhile and (earlier := inputs.earlier()):
        meanwhile(earlier)
    return inputs.fitted(on_progress)


def _thumbnail(name: str, content: bytes) -> bytes:
    """A small PNG without the original's metadata, or a drawing as it is."""
    if suffix(name) == ".svg":
        return content
    Picture(content, THUMBNAIL).still().save(png := io.BytesIO(), "PNG")
    return png.getvalue()

"""What the sections about raters are drawn from, and the ways of writing that they share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from engine.analysis.estimates import Estimate, Rate
from engine.analysis.factors import natural_order
from engine.analysis.raters.agreement.figures import Coefficient
from engine.analysis.raters.findings import Raters
from engine.analysis.raters.labels import Label
from engine.study.definition import Definition
from ui.charts.words import NOTHING, Interval, bracketed, number, percent
from ui.i18n.text import mark, tr
from ui.operations.results import Results

_ANSWERS = {"yes": mark("yes"), "no": mark("no"), "left": mark("left"), "right": mark("right")}
_UNANSWERED = {"tie": mark("tie"), "skip": mark("skip")}


@dataclass(frozen=True)
class RaterView:
    definition: Definition
    raters: Raters
    agreement: Mapping[str, Mapping[str, Coefficient]]
    labels: Sequence[Label]
    codes: bool = True  # a report names nobody, and quotes nothing that they typed
    detailed: int = 10  # questions, from the least agreed
    thumbnails: Mapping[str, bytes] = field(default_factory=dict)

    @classmethod
    def of(cls, results: Results, codes: bool = True) -> "RaterView":
        found = results.posterior
        about = results.definition, found.raters, found.agreement, found.labels or []
        return cls(*about, codes, 10 if codes else 3, results.thumbnails)

    def wording(self, question: str) -> str:
        return self.definition.question_by_id[question].text

    def name(self, stimulus: str) -> str:
        """Agreement on a pair question is about pairs, which have no wording."""
        return self.definition.stimulus_names.get(stimulus, stimulus)

    def kind_of(self, question: str) -> str:
        return self.definition.question_by_id[question].kind

    @cached_property
    def _numbers(self) -> dict[str, int]:
        found = self.raters
        codes = {rater.rater for own in found.labelling for rater in own.raters}
        codes |= {rater.rater for own in found.facets for rater in own.raters}
        codes |= {record.rater for record in found.anchors}
        codes |= {code for question in found.questions for pair in question.pairs for code in (pair.a, pair.b)}
        return {code: number for number, code in enumerate(sorted(codes, key=natural_order), 1)}

    def numbered(self, code: str) -> str:
        return tr("Rater {n}", n=self._numbers[code]) if code in self._numbers else tr("A rater")

    def rater(self, code: str) -> str:
        if not self.codes or code == self.numbered(code):
            return self.numbered(code)
        return tr("{name} ({share})", name=code, share=self.numbered(code))

    def answer(self, question: str, value: str) -> str:
        own = self.kind_of(question) in ("pair", "yesno")
        words = _ANSWERS | _UNANSWERED if own else _UNANSWERED
        return tr(words[value]) if value in words else value

    def tally(self, question: str, counts: Mapping[str, int], most: int = 8) -> str:
        parts = [f"{self.answer(question, value)}\u00a0({n:,})" for value, n in counts.items()]
        return " · ".join(parts[:most]) + " …" * (len(parts) > most)


class _Interval(NamedTuple):
    mean: float
    lower: float
    upper: float


def interval_of(found: Coefficient) -> Interval | None:
    if found.value is None or found.lower is None or found.upper is None:
        return None
    return _Interval(found.value, found.lower, found.upper)


def estimate(found: Coefficient | Estimate | None) -> str:
    mean = found.value if isinstance(found, Coefficient) else found.mean if found else None
    return NOTHING if found is None or mean is None else bracketed(*map(number, (mean, found.lower, found.upper)))


def share(found: Rate | None, *, ends: bool = False) -> str:
    if found is None:
        return NOTHING
    return f"{found.value:.1%}" + (f"  [{percent(found.lower)}, {percent(found.upper)}]" if ends else "")


def share_in_words(found: Rate) -> str:
    ends = {"lower": percent(found.lower), "upper": percent(found.upper)}
    return tr("{mean} (95% interval {lower} to {upper})", mean=percent(found.value), **ends)

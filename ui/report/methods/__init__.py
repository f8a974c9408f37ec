"""The methods, written from the stored answers and the fit. What did not happen is not said."""

from collections.abc import Iterator
from itertools import chain

from ui.charts.targets import part_names
from ui.charts.words import quoted, sentences
from ui.i18n.text import tr
from ui.operations.results import Results
from ui.report.methods import protocol
from ui.report.methods.collection import collection, fieldwork, record
from ui.report.methods.inference import inference, quality
from ui.report.methods.model import model
from ui.report.methods.options import references
from ui.report.methods.raters import rater_methods


def methods(results: Results) -> list[str]:
    told = _over_parts(results) if results.parts else _paragraphs(results)
    if not any(sitting.answers for sitting in results.study.sittings):
        told = iter([[tr("No answers count yet, so there are no methods to report.")]])
    every = [protocol.design(results), *told, protocol.comparisons(results)]
    paragraphs = [said for own in every if (said := sentences(*own))]
    return paragraphs + references(" ".join(paragraphs))


def _paragraphs(results: Results) -> Iterator[list[str]]:
    scoring = (model, inference, quality) if results.scored else ()
    parts = (rater_methods, *scoring) if results.posterior.labels else (*scoring, rater_methods)
    return (list(part(results)) for part in (collection, *parts))


def _over_parts(results: Results) -> Iterator[list[str]]:
    """The whole visit, then what holds for every part with binary answers, then what is each part's own."""
    yield [*fieldwork(results), *record(results)]
    answered = {name: part for name, part in results.parts.items() if part.posterior.observations.answered}
    told = {name: list(_paragraphs(part)) for name, part in answered.items()}
    scored = [list(chain(*told[name])) for name, part in answered.items() if part.scored]
    shared = [said for said in scored[0] if all(said in own for own in scored)] if len(scored) > 1 else []
    if shared:
        yield [tr("This holds for every part with binary answers."), *shared]
    for name, (first, *further) in told.items():
        for own in ([tr("Part {name}.", name=quoted(part_names(results)[name])), *first], *further):
            yield [said for said in own if said not in shared or not answered[name].scored]

"""Results from outside the study, beside the human scores and never added to them."""

from collections import defaultdict
from collections.abc import Iterator

from ui.charts.blocks import Block, Table
from ui.charts.targets import stimulus_name
from ui.charts.words import NOTHING, quoted, series, span
from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.operations.results import Results


def headline(results: Results) -> Iterator[str]:
    """The checks and the policy can overrule the scores, so they are told beside them."""
    quality = results.posterior.quality
    if quality is None:
        return
    firsts = defaultdict(list)
    for place in quality.ordering.places if quality.ordering else ():
        if place.lower == 1:
            firsts[place.set].append(quoted(stimulus_name(results, place.target)))
    said = []
    if sure := [names[0] for names in firsts.values() if len(names) == 1]:
        said.append(tr("The study's policy gives first place to {names}.", names=series(sure)))
    if rivals := [name for names in firsts.values() if len(names) > 1 for name in names]:
        said.append(tr("Under the policy, these are tied or still rivals for first: {names}.", names=series(rivals)))
    if failed := [quoted(stimulus_name(results, result.target)) for result in quality.stimuli if not result.passes]:
        said.append(tr("Out of the running for failing a hard check: {names}.", names=series(failed)))
    if said:
        yield " ".join(said)


def blocks(results: Results) -> list[Block]:
    quality = results.posterior.quality
    if quality is None:
        return []
    ordering, by_target = quality.ordering, {result.target: result for result in quality.stimuli}
    placed = ordering.places if ordering else []
    places = {p.target: span(p.lower, p.upper) for p in placed if p.lower and p.upper}
    stimuli = results.definition.stimulus_by_id
    several = len({stimuli[target].set for target in by_target}) > 1
    rows = [
        [
            stimulus_name(results, result.target),
            stimuli[result.target].set * several,
            ", ".join(name for name, passed in result.formal.items() if not passed) or NOTHING,
            "; ".join(f"{name} {value:g}" for name, value in result.structured.items()) or NOTHING,
            places.get(result.target, NOTHING),
        ]
        for result in [by_target[place.target] for place in placed] or quality.stimuli
    ]
    header = [tr("Stimulus"), tr("Set"), tr("Failed checks"), tr("Structured results"), tr("Place")]
    caption = word(ordering.statement) if ordering else tr("The study has no policy, so these make no single ordering.")
    return [Table(tr("Checks and ordering"), header, rows, [4], caption).filled()]

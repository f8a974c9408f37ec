"""The scored targets as charts need them: named, sorted and split into what may be compared."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from engine.analysis.scores.theta import Score
from engine.analysis.summaries.pairs import VerdictMatrix, verdict_matrix
from engine.messages import Message
from engine.study.definition import Question
from ui.charts.words import about, quoted, sentence, series, titled, unit_name
from ui.i18n.text import mark, tr
from ui.operations.results import Results

UNNAMED = Question.model_fields["dimension"].default
_UNITS = {
    "unit.log-odds": mark("Scores are in log-odds: with a lead of 1, a typical person chooses it 73 times in 100."),
    "unit.standard": mark("Scores are in standard deviations: 0 is the average, and about two in three lie within 1."),
    "unit.calibrated": mark(
        "Scores are on the calibrated scale, which was fixed with the questions before this study."
    ),
    "unit.grades": mark("Scores are in log-odds: 1 more makes each grade 2.7 times as likely against the one below."),
}


@dataclass(frozen=True)
class Component:
    """Of the comparison graph: stimuli that answers link, from the highest score down."""

    name: str  # empty where there is only one
    scores: list[Score]


def scores_on(results: Results, dimension: str) -> list[Score]:
    return sorted((s for s in results.posterior.theta if s.dimension == dimension), key=lambda score: -score.mean)


def answered_dimensions(results: Results) -> list[str]:
    return list(dict.fromkeys(score.dimension for score in results.posterior.theta if score.answers))


def components_on(results: Results, dimension: str) -> list[Component]:
    """Leaves out stimuli without an answer, whose scores are only the model's expectation."""
    graph = next(graph for graph in results.posterior.graph if graph.dimension == dimension)
    home = {name: place for place, component in enumerate(graph.parts) for name in component}
    found: dict[int, list[Score]] = {}
    for score in scores_on(results, dimension):
        if score.answers:
            found.setdefault(home[score.target], []).append(score)
    components = [found[place] for place in sorted(found)]
    if len(components) == 1:
        return [Component("", components[0])]
    sets = [results.definition.stimulus_by_id[each[0].target].set for each in components]
    by_set = len(set(sets)) == len(sets)

    def named(n: int, own: str) -> str:
        if not by_set:
            return tr("Compared only with each other ({n})", n=n)
        return tr("Set {n}", n=n) if own.casefold() == f"set {n}" else tr("Set {n}: {name}", n=n, name=own)

    return [
        Component(named(n, own), component) for n, (own, component) in enumerate(zip(sets, components, strict=True), 1)
    ]


def verdicts_on(results: Results, dimension: str, component: Component) -> VerdictMatrix:
    """A stimulus that fails a hard check has none."""
    names = [score.target for score in component.scores if results.definition.stimulus_by_id[score.target].passes]
    return verdict_matrix(results.fit, results.posterior, results.above[dimension], dimension, names)


def stimulus_name(results: Results, name: str) -> str:
    return results.definition.stimulus_names[name]


def listed(results: Results, names: Iterable[str], most: int = 3) -> str:
    return series([quoted(stimulus_name(results, name)) for name in names], most)


def unit_of(results: Results, dimension: str) -> str:
    return unit_name(results.posterior.uncertainty.units[dimension].unit)


def score_axis(results: Results, dimension: str) -> str:
    return tr("Score ({unit})", unit=unit_of(results, dimension))


def unit_meaning(results: Results, dimension: str) -> str:
    return tr(_UNITS[results.posterior.uncertainty.units[dimension].meaning.code])


def _questions_on(results: Results, dimension: str) -> list[Question]:
    return [q for q in results.definition.questions if dimension in q.dimensions and q.kind != "category"]


def dimension_name(results: Results, dimension: str) -> str:
    """One that has a single question, and no name of its own, goes by that question's wording."""
    questions, name = _questions_on(results, dimension), dimension.removesuffix(f" ({results.part})")
    return questions[0].text if len(questions) == 1 and name in (UNNAMED, questions[0].id) else name


def asked(results: Results, dimension: str) -> str:
    """The wording of its only question, or else its name. A bare table of answers gives neither."""
    questions, name = _questions_on(results, dimension), dimension_name(results, dimension)
    if len(questions) != 1:
        return "" if name == UNNAMED else name
    return questions[0].text * (questions[0].text != questions[0].id or len(results.definition.questions) > 1)


def signs_of(n: int, dimension: str) -> str:
    return tr("{n} signs", n=n) if dimension == UNNAMED else tr("{n} signs of {name}", n=n, name=quoted(dimension))


def part_names(study: Results) -> dict[str, str]:
    """By id: what each part asks, with its id only where that does not tell it from the others."""

    def asks(part: Results) -> str:
        dimensions = part.fit.dimensions or dict.fromkeys(q.dimension for q in part.definition.questions)
        return series([name for dimension in dimensions if (name := asked(part, dimension))], 3)

    texts = {name: asks(part) for name, part in study.parts.items()}
    uses = Counter(texts.values())
    return {name: text if text and uses[text] == 1 else titled(text, name) for name, text in texts.items()}


def notice(results: Results, warning: Message) -> str:
    """With wordings in place of ids."""
    if warning.code == "of_part":
        values: Mapping[str, Any] = warning.values
        return about(part_names(results)[values["part"]], notice(results.parts[values["part"]], values["said"]))
    definition = results.definition
    questions = {question.id: question.text for question in definition.questions}
    dimensions = {name: dimension_name(results, name) for name in results.fit.dimensions}
    others = definition.stimulus_names | {each.id: each.text or each.id for each in definition.attributes}
    names = {"dimension": dimensions, "question": questions, "questions": questions, "names": others | questions}
    return sentence(warning, names)


def titled_on(results: Results, title: str, dimension: str, *details: str) -> str:
    return titled(title, "" if results.fit.dimensions == (UNNAMED,) else dimension_name(results, dimension), *details)

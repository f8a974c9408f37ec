"""The few plain sentences that lead: what was found, the grade, and what would raise it."""

from collections.abc import Iterator
from dataclasses import dataclass

from engine.analysis.contrasts import OVERALL, Difference
from engine.analysis.summaries.headlines import clearest
from ui.charts.kinds.display import display_of
from ui.charts.protocol import arms, control, parts
from ui.charts.raters.findings import RaterView
from ui.charts.raters.topics import headlines
from ui.charts.sections import changes, grade, personal, quality
from ui.charts.sections.goal import standing
from ui.charts.targets import answered_dimensions, dimension_name
from ui.charts.words import count, factor_name, in_words, percent, quoted, sentence, series
from ui.i18n.text import mark, tr
from ui.operations.results import Results

MOST_DIMENSIONS, MOST_FACTORS = 3, 2


@dataclass(frozen=True)
class Summary:
    found: list[str]
    basis: str  # how many answered, and how near the goal that is
    level: str
    grade: str
    warnings: list[str]


def summary(results: Results) -> Summary:
    if results.parts:
        return _over_parts(results)
    return _of_ratings(results) if results.rated else _of_one(results)


def _rests_on(answers: int, people: int) -> str:
    return tr(
        "This rests on {answers} from {people}.", answers=count(answers, "answer"), people=count(people, "respondent")
    )


def _over_parts(results: Results) -> Summary:
    """The arms lead, as what such a study is for. Then comes the first finding of each part."""
    posterior, seen = results.posterior, results.posterior.observations
    firsts = {name: _of_one(part).found[:1] for name, part in results.parts.items() if part.scored}
    found = [*control.headline(results), *arms.headline(results)]
    found += [_with_part(name, said) for name, own in firsts.items() for said in own]
    graded = tr("The study's grade is the lowest of its parts', on a scale from E to A+. Each part says what it lacks.")
    warnings = [sentence(warning) for warning in posterior.warnings] if seen.answered else []
    found = found or [tr("No answer so far can be scored.") if seen.answered else tr("There are no answers yet.")]
    return Summary(found, _rests_on(seen.answered, seen.respondents), posterior.grade.level, graded, warnings)


def _with_part(name: str, said: str) -> str:
    """A dimension that parts share has the part in its name already."""
    return said if f"({name})" in said else tr("Part {part}: {said}", part=quoted(name), said=said)


def _of_ratings(results: Results) -> Summary:
    """Ratings of oneself get no score, which in a control arm calls for no warning."""
    if results.definition.kind.shows_stimuli or not (seen := results.posterior.observations).answered:
        return _of_one(results)
    found = list(parts.ratings_headline(results))[:MOST_DIMENSIONS]
    return Summary(found, _rests_on(seen.answered, seen.respondents), results.posterior.grade.level, "", [])


def _of_one(results: Results) -> Summary:
    posterior, seen = results.posterior, results.posterior.observations
    warnings = [sentence(warning) for warning in posterior.warnings]
    before, after = headlines(RaterView.of(results))
    if not (results.scored or answered_dimensions(results) or before or after):
        some = seen.answered or seen.skipped
        said = tr("No answer so far can be scored.") if some else tr("There are no answers yet.")
        basis = tr("Findings appear once someone has answered a yes/no or pair question.")
        return Summary([said], basis, posterior.grade.level, grade.headline(results), warnings if some else [])
    labelled = {
        q.dimension for q in results.definition.label_questions if before
    }  # their labels lead, not their scores
    dimensions = [dimension for dimension in answered_dimensions(results) if dimension not in labelled]
    headline = display_of(results.definition).headline
    found = list(before)
    for dimension in dimensions[:MOST_DIMENSIONS]:
        if dimension in results.withheld.no_scale:
            name = quoted(dimension_name(results, dimension))
            found.append(tr("On {dimension}, the answers contradict the model: no finding is given.", dimension=name))
            continue
        changed, stands = list(changes.headline(results, dimension)), " ".join(headline(results, dimension))
        found += [*changed, stands] if results.definition.cutoff is None else [stands, *changed]
        found += personal.headline(results, dimension)
    if rest := dimensions[MOST_DIMENSIONS:]:
        found.append(tr("Also scored: {names}.", names=series([quoted(dimension_name(results, d)) for d in rest])))
    basis = _rests_on(results.flow.used, results.flow.analysed)
    found += [*quality.headline(results), *_contrasts(results), *after]
    if results.scored or before:  # no goal is about imported grades or categories alone
        basis += f" {standing(results)}"
    return Summary(found, basis, posterior.grade.level, grade.headline(results), warnings)


def _contrasts(results: Results) -> Iterator[str]:
    differences = [d for d in clearest(results.posterior.contrasts.differences) if d.probability is not None]
    if results.posterior.changes:  # told already, and a group's mean over the visits would hide how it changed
        told = {"visit", *results.fit.means_by_visit}
        differences = [d for d in differences if d.factor not in told]
    for factor in list(dict.fromkeys(difference.factor for difference in differences))[:MOST_FACTORS]:
        clear = [d for d in differences if d.factor == factor and d.verdict == "higher"]
        if not clear:
            divided = any(d.factor == factor and d.verdict == "divided" for d in differences)
            said = mark("By {factor}, people are divided.") if divided else mark("No difference by {factor} is clear.")
            yield tr(said, factor=factor_name(factor))
            continue
        first, dimension = clear[0], quoted(dimension_name(results, clear[0].dimension))
        a, b = quoted(first.a), quoted(first.b)
        name = quoted(display_of(results.definition).target_name(results, first.target)) if first.target else ""
        values = {"factor": factor_name(factor), "a": a, "b": b, "name": name, "dimension": dimension}
        if first.target is None:
            said = tr("By {factor}, the clearest difference is that {a} is higher than {b} on {dimension}.", **values)
            yield f"{said} " + tr("The gap is {gap}.", gap=in_words(first.mean, first.lower, first.upper))
        elif first.b == OVERALL:
            yield tr("By {factor}, the clearest difference is that {name} does better than usual in {a}.", **values)
        elif first.a == OVERALL:
            yield tr("By {factor}, the clearest difference is that {name} does worse than usual in {b}.", **values)
        else:
            said = tr("By {factor}, the clearest difference is that {name} scores higher in {a} than in {b}.", **values)
            yield " ".join([said, *_win_rates(results, first)])


def _win_rates(results: Results, found: Difference) -> Iterator[str]:
    about = (found.factor, found.dimension, found.target)
    means = (mean for mean in results.posterior.contrasts.means if (mean.factor, mean.dimension, mean.target) == about)
    rates = {mean.label: percent(mean.win_rate.mean) for mean in means if mean.win_rate}
    if {found.a, found.b} <= rates.keys() and not results.definition.kind.composes_options:
        yield tr("Its win rates there are {a} and {b}.", a=rates[found.a], b=rates[found.b])

"""The answer to the study's own question: what was found, how sure that is, and what to do next."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.analysis.factors import GROUP
from engine.study.protocol import ARM
from ui.charts.blocks import Summary
from ui.charts.confidence import few_people
from ui.charts.kinds.display import display_of
from ui.charts.kinds.ranking import pairs_as_answered
from ui.charts.kinds.stimuli_headline import UNLINKED
from ui.charts.protocol import arms, control, parts
from ui.charts.raters import agreement, graders, labels, machines
from ui.charts.raters.findings import RaterView
from ui.charts.sections import camps, changes, contrast_headlines, grade, personal, quality
from ui.charts.sections.goal import standing
from ui.charts.targets import answered_dimensions, asked, notice, part_names
from ui.charts.words import about, between_statements, count, quoted, sentences, series
from ui.i18n.text import tr
from ui.operations.results import Results

MOST_DIMENSIONS, MOST_FACTORS = 3, 2
_LEADS = (personal.headline, changes.summary, camps.headline, contrast_headlines.of_conditions)


def summary(results: Results, codes: bool = False) -> Summary:
    """Raters go by their `codes` in the window, and by numbers in the report."""
    found = _over_parts(results) if results.parts else _of_one(results, codes)
    if found is None:
        return _nothing_yet(results)
    posterior, steps = results.posterior, list(found.next)
    if results.scored or posterior.labels:  # no goal is about imported grades alone
        steps.insert(0, standing(results))
    basis = _rests_on(results, found.parts)
    if results.scored and not posterior.labels:  # the grade is about the scores
        basis = sentences(basis, *grade.doubts(results))
    labels_alone = found.see == "labels" and len(results.definition.label_questions) == len(
        results.definition.questions
    )
    told = {"warning.camps": found.see == "camps", "warning.unlinked": labels_alone or found.answer == tr(UNLINKED)}
    warnings = [warning for warning in posterior.warnings if not told.get(warning.code)]
    said = [] if _only_rated(results) else [*_too_few(results), *(notice(results, warning) for warning in warnings)]
    return replace(found, sure=[*found.sure, basis], next=steps, warnings=said)


def _rests_on(results: Results, names: Sequence[str]) -> str:
    own = [results.parts[name] for name in names] or [results]
    answers = sum(each.posterior.observations.answered for each in own)
    people = len({person.id for each in own for person in each.posterior.respondents})
    unused, twice = 0, False
    between = between_statements([answer for each in own for answer in each.fit.answers.answers])
    if not (results.parts or _only_rated(results)):
        answers, people = results.flow.used, results.flow.analysed
        unused = sum(len(sitting.answers) for sitting in results.study.sittings) - answers
        asked_once = sum(len({a.presentation.content for a in each.answers}) for each in results.study.sittings)
        twice = not results.definition.kind.shows_stimuli and answers > asked_once
    said = tr(
        "This rests on {answers} from {people}.", answers=count(answers, "answer"), people=count(people, "respondent")
    )
    left_out = tr("Skips, ties and tests of attention or consistency ({n:,}) are not counted.", n=unused)
    return sentences(
        said,
        between and tr("Among them are {choices}.", choices=between),
        tr("Some were asked a question twice.") * twice,
        left_out * (unused > 0),
    )


def _too_few(results: Results) -> Iterator[str]:
    """Where the scores are to speak for people who were not asked."""
    for_all = results.scored and not (results.definition.kind.stops_each_sitting or results.posterior.labels)
    if for_all and (few := few_people(results)):
        yield few


def _only_rated(results: Results) -> bool:
    """Ratings of oneself get no score, which in a control arm calls for no warning."""
    return results.rated and not results.definition.kind.shows_stimuli


def _nothing_yet(results: Results) -> Summary:
    seen, questions = results.posterior.observations, results.definition.questions
    question = questions[0].text if len(questions) == 1 else ""
    if seen.answered or seen.skipped:
        step = tr("Findings appear once someone has answered a yes/no or pair question.")
        warnings = [notice(results, warning) for warning in results.posterior.warnings]
        return Summary(tr("No answer so far can be scored."), next=[step], warnings=warnings, question=question)
    step = tr("Start asking from the page Today, or import answers on the page Data.")
    return Summary(tr("There are no answers yet."), next=[step], question=question)


def _first_of(found: Sequence[Summary], also: Sequence[str] = ()) -> Summary | None:
    """The first leads, and each other gives its findings in one paragraph."""
    if not found:
        return None
    first, *others = found
    briefly = [about(each.question, sentences(each.answer, *each.also)) for each in others]
    return replace(first, also=[*first.also, *briefly, *also])


def _over_parts(results: Results) -> Summary | None:
    """The arms lead, as what such a study is for. Then comes the answer of each part."""
    found, names, by_arm = [*control.summaries(results), *arms.summaries(results)], part_names(results), []
    for name, part in results.parts.items():
        if part.scored and (own := _of_one(part)):
            found.append(replace(own, question=own.question or names[name], also=(), next=(), parts=(name,)))
            if said := contrast_headlines.headlines(part).get(GROUP + ARM):
                by_arm.append(about(names[name], said))
    return _first_of(found, by_arm)


def _of_one(results: Results, codes: bool = False) -> Summary | None:
    if _only_rated(results):
        return _first_of(list(parts.ratings_summaries(results))[:MOST_DIMENSIONS])
    raters = RaterView.of(results, codes)
    found = list(labels.summaries(raters))
    labelled = {question.dimension for question in results.definition.label_questions if found}
    dimensions = [dimension for dimension in answered_dimensions(results) if dimension not in labelled]
    found += [_on(results, dimension) for dimension in dimensions[:MOST_DIMENSIONS]]
    if not found:
        alone = (Summary(said, see="machines") for said in machines.headline(raters))
        return _first_of([*filter(None, [agreement.summary(raters)]), *alone])
    also = [said for said in contrast_headlines.headlines(results).values() if said != found[0].answer]
    also = [*quality.headline(results), *also[:MOST_FACTORS], *graders.headline(raters), *machines.headline(raters)]
    if rest := dimensions[MOST_DIMENSIONS:]:
        also.append(tr("Also scored: {names}.", names=series([quoted(asked(results, d) or d) for d in rest])))
    if results.posterior.raters.facets and not (results.scored or results.posterior.labels):
        step = tr("For a surer order, have more raters grade each one.")
        found[0] = replace(found[0], next=[step], see="raters")
    # Agreement on a pair is a side matter: there the scores' own intervals and camps tell of it.
    if not results.posterior.labels and (agreed := agreement.in_brief(raters)):
        found[0] = replace(found[0], sure=[*found[0].sure, agreed])
    return _first_of(found, also)


def _on(results: Results, dimension: str) -> Summary:
    """What the study is for leads, and the scores themselves follow."""
    question = asked(results, dimension)
    if dimension in results.withheld.no_scale:
        answer = tr("No finding can be given: the answers do not fit one scale.")
        sure = tr("Scores assume that everything lies on one scale, from low to high. A check of that failed.")
        return Summary(answer, pairs_as_answered(results, dimension), [sure], question=question)
    scores = display_of(results.definition).headline(results, dimension)
    found = [each for lead in _LEADS if (each := lead(results, dimension))]
    rivalled = any(each.see in ("personal", "camps") for each in found)  # the mean order would name another leader
    if results.definition.cutoff is not None:
        found.insert(0, scores)
    elif not rivalled or results.definition.kind.composes_options:
        found.append(replace(scores, question=tr("All together")))
    return replace(_first_of(found) or scores, question=question)

"""What the methods say of a protocol."""

from collections.abc import Iterator, Mapping

from engine.study.definition import Definition, Question
from ui.charts.targets import part_names
from ui.charts.words import MOST_NAMED, count, named, quoted, series
from ui.i18n.text import tr
from ui.operations.results import Results


def steps_of(question: Question) -> str:
    first, last = map(quoted, question.ends)
    return tr(
        "from {low} ({first}) to {high} ({last})",
        low=question.scale[0],
        high=question.scale[-1],
        first=first,
        last=last,
    )


def allocation(definition: Definition) -> Iterator[str]:
    """In the present tense, which serves the ethics sheet too."""
    arms, rules = definition.arms, definition.allocation
    names = [tr("{arm} (control)", arm=quoted(arm.id)) if arm.control else quoted(arm.id) for arm in arms]
    smallest = sum(arm.ratio for arm in arms if not arm.retired)
    yield tr(
        "The arms are {arms}, in the ratio {ratio}.",
        arms=series(names, MOST_NAMED),
        ratio=":".join(str(arm.ratio) for arm in arms),
    )
    yield tr(
        "Each laptop allocates eligible people in its own permuted blocks, of {small} or {large} at random.",
        small=smallest,
        large=2 * smallest,
    )
    if rules.within:
        yield tr("It does so within each combination of {names}.", names=named(rules.within))
    yield tr("A place is drawn only when someone takes it, and a person who returns keeps their arm.")
    yield tr("Staff can see a person's arm.") if rules.show_staff else tr("Staff's screens do not name a person's arm.")


def design(results: Results) -> Iterator[str]:
    if not (results.whole and (flow := results.posterior.flow) and flow.started):
        return
    definition = results.whole_definition
    if asked := [question.text for question in definition.background]:
        yield tr("A sitting began with background questions ({names}).", names=named(asked))
    for question in (question for question in definition.background if question.ineligible):
        barring = tr(" or ").join(map(quoted, question.ineligible))
        yield tr(
            "Whoever answered {answers} to {question}, or declined to, was ineligible.",
            answers=barring,
            question=quoted(question.text),
        )
    yield tr(
        "Of {people} who started, {barred:,} proved ineligible and {allocated:,} went on.",
        people=count(flow.started, "respondent"),
        barred=flow.ineligible,
        allocated=flow.allocated,
    )
    if definition.arms and any(not sitting.imported for sitting in results.whole.sittings):
        yield from allocation(definition)
    if definition.arms and any(sitting.imported for sitting in results.whole.sittings):
        yield tr("An imported table gave its respondents' arms, and cannot show how they were allocated.")
    yield from _parts(definition, part_names(results))


def _parts(definition: Definition, names: Mapping[str, str]) -> Iterator[str]:
    if not (parts := definition.parts):
        return
    listed = [
        tr("{part} (in {arms})", part=quoted(names.get(p.id, p.id)), arms=named(p.arms))
        if p.arms
        else quoted(names.get(p.id, p.id))
        for p in parts
    ]
    yield tr("The parts were {parts}. Each was analysed alone.", parts=series(listed, MOST_NAMED))
    if len(moving := [names.get(part.id, part.id) for part in parts if part.counterbalance]) > 1:
        yield tr(
            "The order of {parts} was counterbalanced by a Williams design; the rest kept their places.",
            parts=named(moving),
        )
    if early := [names.get(part.id, part.id) for part in parts if part.until_goal]:
        yield tr("New people were spared {parts} once its goal was met.", parts=named(early))
    if rated := [f"{quoted(q.text)} {steps_of(q)}" for q in definition.questions if q.kind == "rating"]:
        yield tr(
            "Ratings were asked without adapting, and moved no binary score: {ratings}.", ratings=tr("; ").join(rated)
        )


def comparisons(results: Results) -> Iterator[str]:
    compared = [found for found in results.posterior.control or () if found.measures["reliability"].difference]
    shown = {results.parts[found.binary_part].definition.kind.shows_stimuli for found in compared}
    if compared:
        yield tr(
            "Binary answers and ratings were compared by signal to noise (the variance of true scores over their "
            "error variance) for each minute of answering on a target, skips and checks included. One was called "
            "better where the 95% interval of the difference left out zero, with no allowance for several "
            "dimensions."
        )
    if True in shown:
        yield tr(
            "For stimuli, both arms were scored by the same least squares, with a level for each person's ratings, "
            "errors clustered by person, and jackknife intervals over people."
        )
    if False in shown:
        yield tr(
            "About oneself, the ratings' error came from their internal consistency, with jackknife intervals, and "
            "that of binary answers from their Fisher information in each posterior draw."
        )
    if any(found.differences for found in results.posterior.wordings or ()):
        yield tr("Wordings in different arms were compared as independent estimates, with Bonferroni's correction.")

"""What the methods and the ethics list say of a protocol."""

from collections.abc import Iterator

from engine.study.definition import Definition, Part, Question
from engine.study.parts import part_definitions
from engine.study.protocol import Background
from ui.charts.blocks import Block, Table
from ui.charts.kinds.display import display_of
from ui.charts.words import count, quoted, series
from ui.operations.results import Results

MOST_NAMED = 40


def _named(names: tuple[str, ...] | list[str]) -> str:
    return series([quoted(name) for name in names], MOST_NAMED)


def steps_of(question: Question) -> str:
    low, high = question.scale[0], question.scale[-1]
    return f"from {low} ({quoted(question.ends[0])}) to {high} ({quoted(question.ends[1])})"


def allocation(definition: Definition) -> Iterator[str]:
    """In the present tense, which serves both documents."""
    arms, rules = definition.arms, definition.allocation
    names = series([quoted(arm.id) + " (control)" * arm.control for arm in arms], MOST_NAMED)
    smallest = sum(arm.ratio for arm in arms if not arm.retired)
    yield f"The arms are {names}, in the ratio {':'.join(str(arm.ratio) for arm in arms)}."
    within = f", within each combination of {_named(rules.within)}" * bool(rules.within)
    yield (
        f"Each computer allocates eligible people in its own permuted blocks, of {smallest} or {2 * smallest} at "
        f"random{within}. A place is drawn only when someone takes it, and a person who returns keeps their arm."
    )
    yield "Staff can see a person's arm." if rules.show_staff else "Staff's screens do not name a person's arm."


def design(results: Results) -> Iterator[str]:
    if not (results.whole and (flow := results.posterior.flow) and flow.started):
        return
    definition = results.whole.definition
    if asked := [question.id for question in definition.background]:
        yield f"A visit began with background questions ({_named(asked)})."
    for question in (question for question in definition.background if question.ineligible):
        barring = " or ".join(map(quoted, question.ineligible))
        yield f"Whoever answered {barring} to {quoted(question.text)}, or declined to, was ineligible."
    yield (
        f"Of {count(flow.started, 'respondent')} who started, {flow.ineligible:,} proved ineligible and "
        f"{flow.allocated:,} went on."
    )
    if definition.arms and any(not sitting.imported for sitting in results.whole.sittings):
        yield from allocation(definition)
    if definition.arms and any(sitting.imported for sitting in results.whole.sittings):
        yield "An imported table gave its respondents' arms, and cannot show how they were allocated."
    yield from _parts(definition)


def _parts(definition: Definition) -> Iterator[str]:
    if not (parts := definition.parts):
        return
    listed = [quoted(part.id) + f" (in {_named(part.arms)})" * bool(part.arms) for part in parts]
    yield f"The parts were {series(listed, MOST_NAMED)}. Each was analysed alone."
    if len(moving := [part.id for part in parts if part.counterbalance]) > 1:
        yield f"The order of {_named(moving)} was counterbalanced by a Williams design; the rest kept their places."
    if early := [part.id for part in parts if part.until_goal]:
        yield f"New people were spared {_named(early)} once its goal was met."
    if rated := [f"{quoted(q.text)} {steps_of(q)}" for q in definition.questions if q.kind == "rating"]:
        yield f"Ratings were asked without adapting, and moved no binary score: {'; '.join(rated)}."


def comparisons(results: Results) -> Iterator[str]:
    compared = [found for found in results.posterior.control or () if found.measures["reliability"].difference]
    shown = {results.parts[found.binary_part].definition.kind.shows_stimuli for found in compared}
    if compared:
        yield (
            "Binary answers and ratings were compared by signal to noise (the variance of true scores over their "
            "error variance) for each minute of answering on a target, skips and checks included. One was called "
            "better where the 95% interval of the difference left out zero, with no allowance for several dimensions."
        )
    if True in shown:
        yield (
            "For stimuli, both arms were scored by the same least squares, with a level for each person's ratings, "
            "errors clustered by person, and jackknife intervals over people."
        )
    if False in shown:
        yield (
            "About oneself, the ratings' error came from their internal consistency, with jackknife intervals, and "
            "that of binary answers from their Fisher information in each posterior draw."
        )
    if any(found.differences for found in results.posterior.wordings or ()):
        yield "Wordings in different arms were compared as independent estimates, with Bonferroni's correction."


def translations(definition: Definition, text: str, table: str, name: str) -> str:
    own = ((tag, getattr(language, table).get(name)) for tag, language in definition.languages.items())
    return "\n".join([text, *(f"[{tag}] {translated}" for tag, translated in own if translated)])


def background_list(definition: Definition) -> list[Block]:
    def row(question: Background) -> list[str]:
        options = [
            translations(definition, option + " (ends the visit)" * (option in question.ineligible), "labels", option)
            for option in question.options
        ]
        declinable = question.may_decline and question.id not in definition.required_groups
        notes = [f"Answered by {'staff' if question.answered_by == 'staff' else 'the respondent'}"]
        notes += ["May be declined" + ", which ends the visit" * bool(question.ineligible)] * declinable
        notes += ["Cannot be declined"] * (not declinable) + ["Asked at every visit"] * (not question.lasting)
        notes += ["No longer asked"] * question.retired
        wording = translations(definition, question.text, "background", question.id)
        return [question.id, wording, "\n".join(options), "\n".join(notes)]

    caption = "The answers are stored with the person's code, also for those who prove ineligible."
    rows = [row(question) for question in definition.background]
    return [Table("", ["Id", "Wording", "Options", "Notes"], rows, (), caption)] if rows else []


def part_list(definition: Definition) -> list[Block]:
    plain = part_definitions(definition)

    def row(part: Part) -> list[str]:
        rules, notes = plain[part.id].sitting, [display_of(plain[part.id]).subject]
        notes += [f"At most {rules.max_questions} questions or {rules.max_minutes:g} minutes"]
        notes += ["Its place varies"] * part.counterbalance + ["No longer asked"] * part.retired
        intro = translations(definition, part.intro, "intros", part.id)
        return [part.id, ", ".join(part.arms), "\n".join(notes), ", ".join(part.questions), intro]

    rows = [row(part) for part in definition.parts if part.id in plain]
    header = ["Part", "Only in arms", "About, and length", "Questions", "Introduction"]
    return [Table("", header, rows).filled()] if rows else []

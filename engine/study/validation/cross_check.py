"""All the cross-checks, with those of limits, ids, stimuli, questions and the goal."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator

from engine.messages import Message, at
from engine.study.definition import BINARY_KINDS, Definition, Question
from engine.study.goal import SittingRules
from engine.study.parts import WHOLE, part_definitions
from engine.study.places import all_at, by_id, key_of, setting
from engine.study.problems import did_you_mean
from engine.study.validation.attributes import attribute_problems
from engine.study.validation.kiosk import kiosk_problems
from engine.study.validation.pairs import pair_problems
from engine.study.validation.protocol import protocol_problems
from engine.study.validation.raters import rater_problems, sentinel_problems

MOST_STIMULI = 50_000  # the fit's draws of this many take 3 GB
MOST_QUESTIONS = 1_000
MOST_DIMENSIONS = 30
MOST_SCORES = 20_000  # on several dimensions
MOST_LABELLED = 250_000
MOST_FAMILIES = 250_000  # of presentations, one for each question and set; a sitting draws from a list of them
# Far beyond any real question; further out, the fit's arithmetic overflows.
FLATTEST, STEEPEST, FURTHEST_THRESHOLD = 0.001, 100, 1000


def cross_check(definition: Definition) -> list[Message]:
    if excess := _exceeded_limit(definition):
        return [excess]
    parts = part_definitions(definition)
    own = _in_each_part(parts, _stimuli, _dimensions, _rules, _questions)
    checks = (protocol_problems, attribute_problems, sentinel_problems, _policy, rater_problems, kiosk_problems)
    problems = [*_duplicates(definition), *own, *(problem for check in checks for problem in check(definition))]
    return problems or _in_each_part(parts, pair_problems)


def _in_each_part(parts: dict[str, Definition], *checks: Callable[[Definition], Iterable[Message]]) -> list[Message]:
    """The checks that depend on the kind of study. A problem that no question or stimulus owns names its part."""
    found: list[Message] = []
    for part, definition in parts.items():
        own = [problem for check in checks for problem in check(definition) if problem not in found]
        for problem in own:
            shared = key_of(problem)[:1] in (("goal",), ("sitting",)) or key_of(problem) == ("stimulus",)
            found.append(at(by_id("part", part), problem) if shared and part != WHOLE else problem)
    return found


def _exceeded_limit(definition: Definition) -> Message | None:
    stimuli = definition.scored_stimuli
    dimensions = len({*definition.dimensions, *(q.dimension for q in definition.questions if q.kind == "grade")})
    sets = len({stimulus.set for stimulus in stimuli})
    for what, count, most in (
        ("stimuli", len(definition.stimuli), MOST_STIMULI),
        ("questions", len(definition.questions), MOST_QUESTIONS),
        ("dimensions", dimensions, MOST_DIMENSIONS),
        ("scores", len(stimuli) * dimensions * (dimensions > 1), MOST_SCORES),
        ("labels", len(stimuli) * len(definition.label_questions), MOST_LABELLED),
        ("questions_by_sets", len(definition.scored_questions) * sets, MOST_FAMILIES),
    ):
        if count > most:
            return Message(f"too_many.{what}", n=count, most=most)
    return None


def _duplicates(definition: Definition) -> Iterator[Message]:
    ids = {"question": [q.id for q in definition.questions], "stimulus": [s.id for s in definition.stimuli]}
    ids |= {"background": [q.id for q in definition.background], "arm": [arm.id for arm in definition.arms]}
    ids["part"] = [part.id for part in definition.parts]
    ids["attribute"] = [attribute.id for attribute in definition.attributes]
    for table, names in ids.items():
        numbers = defaultdict(list)
        for number, name in enumerate(names, 1):
            numbers[name].append(number)
        for name, found in numbers.items():
            if len(found) > 1:
                place = Message("place.entries", key=(table, found[0] - 1), numbers=found)
                yield at(place, Message(f"duplicate.{table}", name=name))


def _stimuli(definition: Definition) -> Iterator[Message]:
    for stimulus in definition.stimuli:
        if not (stimulus.text.strip() or stimulus.file):
            yield at(by_id("stimulus", stimulus.id), Message("definition.nothing_to_show"))
    if not definition.kind.shows_stimuli:
        return
    sets = Counter(stimulus.set for stimulus in definition.scored_stimuli)
    if not sets:
        yield at(setting("stimulus"), Message("definition.no_stimulus"))
    elif max(sets.values()) < 2 and any(question.kind == "pair" for question in definition.questions):
        yield at(setting("stimulus"), Message("definition.no_pair"))


def _questions(definition: Definition) -> Iterator[Message]:
    for question in definition.questions:
        yield from all_at(by_id("question", question.id), _question(definition, question))


def _question(definition: Definition, question: Question) -> Iterator[Message]:
    if question.kind not in {*definition.kind.question_kinds, "rating"}:
        yield Message("attribute.pairs_only" if definition.kind.composes_options else f"wrong_kind.{question.kind}")
    if len(set(question.dimensions)) < len(question.dimensions):
        yield Message("definition.repeated_dimension")
    if question.kind not in BINARY_KINDS:
        return
    if question.kind != "pair" and question.slope is None and question.threshold is not None:
        yield Message("definition.no_slope")
    if question.slope is None:
        return
    if len(question.slopes) != len(question.dimensions):
        yield Message("definition.slope_count", dimensions=question.dimensions)
    elif abs(question.slopes[0]) < FLATTEST:
        yield Message("definition.flat_slope", slope=question.slopes[0])
    elif max(map(abs, question.slopes)) > STEEPEST or abs(question.threshold or 0) > FURTHEST_THRESHOLD:
        yield Message("definition.steep_slope", slope=STEEPEST, threshold=FURTHEST_THRESHOLD)
    elif question.reverse and question.slopes[0] > 0:
        yield Message("definition.reversed_slope")
    if question.kind != "pair" and question.threshold is None:
        yield Message("definition.no_threshold")


def _dimensions(definition: Definition) -> Iterator[Message]:
    alone = {question.dimension for question in definition.scored_questions if not question.also}
    for dimension in definition.dimensions:
        if dimension not in alone:
            remedy = did_you_mean(dimension, alone, Message("remedy.add_question"))
            yield at(by_id("dimension", dimension), Message("definition.no_own_question", remedy=remedy))
    statements = [question.id for question in definition.questions if question.kind == "statement"]
    if len(statements) == 1 and "statement" in definition.kind.question_kinds:
        yield at(by_id("question", statements[0]), Message("definition.lone_statement"))


def _rules(definition: Definition) -> Iterator[Message]:
    rules, goal = definition.sitting, definition.goal
    usual = SittingRules.model_fields["min_questions"].default  # a short sitting need not restate it
    if usual != rules.min_questions > rules.max_questions:
        problem = Message("definition.min_questions", least=rules.min_questions, most=rules.max_questions)
        yield at(setting("sitting", "min_questions"), problem)
    if goal.min_raters > goal.max_raters:
        yield at(setting("goal", "min_raters"), Message("definition.min_raters", least=goal.min_raters))
    count = len(definition.scored_stimuli)
    if goal.kind == "best" and 1 < count <= goal.keep:
        yield at(setting("goal", "keep"), Message("definition.keeps_all", keep=goal.keep, n=count))
    if goal.kind == "cutoff" and goal.cutoff is None and definition.dimensions and not definition.kind.shows_stimuli:
        yield at(setting("goal", "cutoff"), Message("definition.no_cutoff"))


def _policy(definition: Definition) -> Iterator[Message]:
    structured = {name for stimulus in definition.stimuli for name in stimulus.structured}
    known = {*structured, *definition.dimensions}
    for name in definition.policy.order if definition.policy else ():
        if name not in known:
            remedy = did_you_mean(name, known, Message("remedy.choose_among", names=sorted(known)))
            yield at(setting("policy", "order"), Message("definition.policy_unknown", name=name, remedy=remedy))
        elif name in structured and name in definition.dimensions:
            yield at(setting("policy", "order"), Message("definition.policy_ambiguous", name=name))

"""Questions that no sitting can ask. Such a study is still valid, since it may hold answers from before."""

from collections import Counter
from collections.abc import Iterator

from engine.messages import Message
from engine.study.definition import Definition, Question
from engine.study.parts import part_definitions


def never_asked(definition: Definition) -> Iterator[Message]:
    return (problem for part in part_definitions(definition).values() for problem in _never_asked(part))


def _never_asked(definition: Definition) -> Iterator[Message]:
    live = [question for question in definition.scored_questions if not question.retired]
    # Checks and examples are asked as they stand, whatever else can be.
    fixed = {check.question for check in definition.sentinels} | {example.question for example in definition.practice}
    for question in live:
        if (why := _obstacle(definition, question, live)) and not (question.id in fixed and len(live) > 1):
            yield Message(f"unaskable.{why}", question=question.id)


def _obstacle(definition: Definition, question: Question, live: list[Question]) -> str | None:
    if question.kind == "statement":
        return "lone_statement" if sum(other.kind == "statement" for other in live) < 2 else None
    if not definition.kind.shows_stimuli or definition.kind.composes_options:
        return None
    shown = [stimulus for stimulus in definition.stimuli if stimulus.showable]
    if not shown:
        return "no_stimulus"
    if question.kind == "pair":
        if max(Counter(stimulus.set for stimulus in shown).values()) < 2:
            return "no_pair"
        if definition.asks_for_labels and definition.sitting.choice == "adaptive":
            return "pair_for_labels"
    elif definition.asks_for_labels and all(s.ask and question.id not in s.ask for s in shown):
        return "left_out"
    return None

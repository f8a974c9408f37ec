"""The kinds of group that a study names, and the labels that staff or a roster may give."""

from engine.messages import Message
from engine.study.definition import Definition
from engine.study.problems import did_you_mean
from engine.study.protocol import ARM


def group_labels(definition: Definition) -> dict[str, list[str]]:
    """By kind, the arm aside. A kind with no labels takes any."""
    labels: dict[str, list[str]] = {}
    for group in definition.groups:
        labels.setdefault(group.kind, []).append(group.label)
    labels |= {question.id: list(question.options) for question in definition.background}
    labels |= {kind: [] for kind in definition.required_groups if kind not in labels}
    return {kind: own for kind, own in labels.items() if not is_drawn(definition, kind)}


def is_drawn(definition: Definition, kind: str) -> bool:
    return kind.casefold() == ARM and bool(definition.arms)


def unknown_label(kind: str, label: str, labels: list[str]) -> Message:
    remedy = did_you_mean(label, labels, Message("roster.labels", labels=labels))
    return Message("roster.unknown_label", kind=kind, label=label, remedy=remedy)

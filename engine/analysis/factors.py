"""The labels by which answers may be split: contexts and each kind of group, and the order of labels."""

import re

import numpy as np

from engine.analysis.columns import Columns, Strings
from engine.models.binary.result import Fit
from engine.study.definition import Definition

GROUP = "group:"
_FIRST = re.compile(r"pre|base|before|start|first|initial|intake|前測|前测", re.IGNORECASE)
_LAST = re.compile(r"follow|final|end|追蹤|随访", re.IGNORECASE)


def natural_order(label: str) -> tuple[list[str], str]:
    """Week 2 before week 10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", label.casefold())], label


def visit_order(visit: str) -> tuple[bool, bool, list[str], str]:
    """Baseline first, and follow-up last."""
    return not _FIRST.match(visit), bool(_LAST.match(visit)), *natural_order(visit)


def named_labels(definition: Definition) -> set[tuple[str, str]]:
    """The factor and label of each context and group that the definition names."""
    groups = {(GROUP + group.kind, group.label) for group in definition.named_groups}
    return groups | {("context", label) for label in definition.declared.contexts}


def factors(fit: Fit, rows: Columns) -> dict[str, Strings]:
    """(answer,) labels, "" for none, for every factor on which these answers have two labels or more."""
    found = {"context": rows.context}
    for kind in sorted({kind for person in fit.respondents for kind in person.groups}):
        labels = np.array([person.groups.get(kind, "") for person in fit.respondents], dtype=object)
        found[GROUP + kind] = labels[rows.respondent]
    return {factor: labels for factor, labels in found.items() if len(set(labels) - {""}) > 1}

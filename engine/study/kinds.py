"""What differs between kinds of study. Other code asks a kind for a rule, and never which kind it is."""

from dataclasses import dataclass, replace
from typing import Literal

Targets = Literal["stimuli", "levels", "respondents"]


@dataclass(frozen=True)
class Kind:
    targets: Targets  # who is scored; it selects each layer's way of laying out, choosing and showing them
    question_kinds: frozenset[str]  # what may be asked or imported
    shows_stimuli: bool  # questions are about stimuli, so machines can answer them and labels can be sought
    composes_options: bool  # what is shown is made of levels, one of each attribute, and it is they that are scored
    has_taste: bool  # respondents perceive the same targets, each in their own way, and may form camps
    ranks_targets: bool  # targets get verdicts against each other
    polices_attention: bool  # runs, slowness and skips count as inattention, which may end a sitting
    asks_again_each_visit: bool  # what was answered on an earlier visit may have changed
    stops_each_sitting: bool  # the goal's precision ends a sitting, and only a count of respondents ends the study
    scores_tastes: bool = False  # each respondent's own scores of the targets are the goal


STIMULI = Kind(
    targets="stimuli",
    question_kinds=frozenset({"pair", "yesno", "grade", "category"}),
    shows_stimuli=True,
    composes_options=False,
    has_taste=True,
    ranks_targets=True,
    polices_attention=True,
    asks_again_each_visit=False,
    stops_each_sitting=False,
)
OPTIONS = replace(STIMULI, targets="levels", question_kinds=frozenset({"pair"}), composes_options=True)
SELF_REPORT = Kind(
    targets="respondents",
    question_kinds=frozenset({"statement", "yesno", "grade", "category"}),
    shows_stimuli=False,
    composes_options=False,
    has_taste=False,
    ranks_targets=False,
    polices_attention=False,
    asks_again_each_visit=True,
    stops_each_sitting=True,
)
KINDS = {kind.targets: kind for kind in (STIMULI, OPTIONS, SELF_REPORT)}
PERSONAL = {  # under that goal
    kind.targets: replace(kind, asks_again_each_visit=True, stops_each_sitting=True, scores_tastes=True)
    for kind in KINDS.values()
    if kind.has_taste
}

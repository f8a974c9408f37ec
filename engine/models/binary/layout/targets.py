"""Who gets a score in each kind of study, and which labels then have effects of their own."""

from collections import Counter
from dataclasses import replace
from functools import cached_property

import numpy as np

from engine.arrays import Ints, numbered
from engine.models.binary.layout.differences import differences
from engine.models.binary.layout.keying import keying, rekeyed
from engine.models.binary.layout.rows import Factor, Layout, slots, varying
from engine.models.binary.priors import MEANS_OF_PEOPLE, REPEAT_FIRMNESS, SPREADS
from engine.models.binary.result import Target
from engine.study.records import Study

FEWEST_EACH_WAY = 2  # what sets a lone reversed question apart may be its own slope as well as yes-saying


class StimulusLayout(Layout):
    """Each scored stimulus is a target."""

    spread_priors = SPREADS

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self.targets = tuple(Target(name) for name in self._stimulus_place)
        self.target = slots((answer.presentation.stimuli for answer in self.answers), self._stimulus_place)
        self.target_sign, self.question_sign = self._signs()
        self.sets = numbered(stimulus.set for stimulus in self.definition.scored_stimuli)

    @cached_property
    def target_factors(self) -> dict[str, Factor]:
        return varying({"condition": Factor.of_all([s.condition for s in self.definition.scored_stimuli])})

    @cached_property
    def answer_factors(self) -> dict[str, Factor]:
        factors = {name: group.at(self.respondent) for name, group in self.groups.items()}
        contexts = Factor.of([answer.context for answer in self.answers])
        met = np.unique((self.target * len(contexts.labels) + contexts.index)[:, self.scored])
        if len(met) > len(np.unique(self.target[:, self.scored])):  # else a context is only a name for a set
            factors["context"] = contexts
        return factors


class OptionLayout(StimulusLayout):
    """Each scored level is a target, and its attribute is its set."""

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        shown = [answer.presentation for answer in self.answers]
        self.target, signs = differences(self.definition, [p.left for p in shown], [p.right for p in shown])
        self.target_sign = signs * self.scored

    def _is_scored(self, name: str) -> bool:
        return self.definition.option_ids.read(name) is not None


class RespondentLayout(Layout):
    """Each visit of each respondent is a target."""

    spread_priors = SPREADS | MEANS_OF_PEOPLE

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self._key_the_repeats()
        visits = [Target(sitting.respondent.code, sitting.visit) for sitting in self.sittings]
        self.targets, self.target = tuple(dict.fromkeys(visits)), np.tile(numbered(visits)[self.sitting], (2, 1))
        self.question_sign, self.target_sign = self._signs()
        self.sets = np.zeros(len(self.targets), dtype=np.intp)

    @property
    def identifies_leniency(self) -> bool:
        """Saying yes to everything is told from having much of everything only by a dimension worded both ways."""
        worded = Counter(
            (q.dimension, q.sign) for q in self.questions if q.kind == "yesno" and q.id not in self.doubtful
        )
        return any(min(worded[d, 1], worded[d, -1]) >= FEWEST_EACH_WAY for d, _ in worded)

    def _key_the_repeats(self) -> None:
        """People remember what they said about themselves, so a repeat tests attention and adds nothing else."""
        said: dict[tuple[int, tuple[str, ...]], str] = {}
        for row, (sitting, answer) in enumerate(zip(self.sitting.tolist(), self.answers, strict=True)):
            shown = answer.presentation
            earlier = said.get((sitting, shown.content))
            if earlier and shown.purpose in ("repeat", "reversal"):
                self.keyed[row] = REPEAT_FIRMNESS * (1 if earlier == shown.first else -1)
            said.setdefault((sitting, shown.content), answer.choice)

    @cached_property
    def target_factors(self) -> dict[str, Factor]:
        first_row = np.unique(self.target[0], return_index=True)[1]
        factors = {name: group.at(self.respondent[first_row]) for name, group in self.groups.items()}
        factors["context"] = context = Factor.of([self.answers[row].context for row in first_row])
        factors["visit"] = Factor.of([target.visit or "" for target in self.targets])
        # A context such as "Follow-up" only names a visit or a group, and the two would split the difference.
        if sum(_same_partition(context, factor) for factor in factors.values()) > 1:
            del factors["context"]
        return varying(factors)

    @cached_property
    def changes(self) -> dict[str, Ints]:
        if "visit" not in self.target_factors:
            return {}
        visit, found = self.target_factors["visit"], {}
        for name in self.groups:
            cells = self.target_factors[name].index * len(visit.labels) + visit.index
            if np.sum(np.bincount(np.unique(cells) // len(visit.labels)) > 1) > 1:  # two groups came again
                found[name] = cells
        return found


def _same_partition(one: Factor, other: Factor) -> bool:
    return len(np.unique(one.index * len(other.labels) + other.index)) == len(one.labels) == len(other.labels)


LAYOUTS: dict[str, type[Layout]] = {"stimuli": StimulusLayout, "levels": OptionLayout, "respondents": RespondentLayout}


def lay_out(study: Study) -> Layout:
    """With any miskeyed question keyed as its answers run."""
    kind = LAYOUTS[study.definition.kind.targets]
    layout = kind(study)
    found = keying(layout)
    if found.miskeyed:
        layout = kind(replace(study, definition=rekeyed(study.definition, found.miskeyed)))
    layout.miskeyed, layout.doubtful = found.miskeyed, found.doubtful
    return layout

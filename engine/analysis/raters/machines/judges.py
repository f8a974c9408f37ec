"""Each machine on each question: against people, against gold, against its own reruns, and against other machines."""

from collections.abc import Iterator, Mapping
from itertools import combinations

import numpy as np
from pydantic import Field
from scipy.special import entr

from engine.analysis.estimates import Estimate, Finding, Rate, Reasons, Unknown, optional, rate, share_of, with_error
from engine.analysis.raters.agreement import coefficients as of
from engine.analysis.raters.agreement.figures import Coefficient, coefficient
from engine.analysis.raters.kind_bias import KindBias
from engine.analysis.raters.machines.offsets import offsets
from engine.analysis.raters.machines.panel import Panel
from engine.analysis.raters.machines.side import both_ways_round, side_bias
from engine.analysis.raters.machines.sign_test import SignTest, sign_test
from engine.arrays import Bools, Floats, Ints, numbered, totals
from engine.messages import Message
from engine.models.ratings import SKIP, Ratings, firsts, renumbered

MOST_GROUPS = 30
NO_GOLD = Message("unknown.no_gold")
NO_RERUN = Message("unknown.no_rerun")


class WithPeople(Finding):
    """Against the people's commonest answer, where one stands alone. In a pair, a tie is an answer of its own."""

    group: str = Field(description="KIND: LABEL; empty for everyone.")
    same: Rate | None
    same_when_decided: Rate | None = Field(description="Where neither the machine nor the people said tie.")
    kappa: Coefficient = Field(description="Cohen's; with quadratic weights for grades.")
    with_one_person: float | None = Field(
        description="How often it agrees with one person, where two or more answered."
    )
    between_people: float | None = Field(description="How often two people agree there: the figure to compare with.")
    reasons: Reasons = optional()


class Judging(Finding):
    judge: str = Field(description="Its code, with its version in brackets.")
    question: str
    answers: int
    distribution: dict[str, int]
    with_people: list[WithPeople]
    offset: Estimate | None = Field(
        description="Its answers less those of the people who judged the same stimuli: in grades, or the share of yes."
    )
    population_offset: Estimate | None = Field(description="The same, with those people taken as a sample of people.")
    bias_by_kind: list[KindBias] = Field(description="In grades, or as a share of yes or of choices.")
    accuracy: Rate | None
    side_bias: Estimate | None = Field(description="Log-odds for the left, with a tie as half.")
    people_side_bias: Estimate | None
    both_ways_round: bool | None = Field(description="If not, the side bias rests on the stimuli's fitted scores.")
    levels_used: float = Field(description="The exponential of the entropy of its answers.")
    people_levels_used: float | None = Field(description="On the same stimuli.")
    levels: int
    rerun_noise: Rate | None = Field(description="The share of its answers that changed in a later visit.")
    reasons: Reasons = optional()


class JudgeComparison(Finding):
    question: str
    a: str
    b: str
    differ: Rate
    floor: float | None = Field(description="The mean of their rerun noise: two copies of one judge differ this much.")
    excess: Estimate | None = Field(description="How much more than the floor they differ.")
    a_alone_right: int | None
    b_alone_right: int | None
    p: float | None = Field(description="Of the exact sign test.")
    p_holm: float | None
    reasons: Reasons = optional()


def levels_used(level: Ints, weight: Floats | None = None) -> float:
    """The perplexity of the (answer,) levels."""
    counts = np.bincount(level, weight)
    return float(np.exp(entr(counts / counts.sum()).sum())) if len(level) else 0.0


def judgings(panel: Panel, biases: Mapping[tuple[str, str], list[KindBias]]) -> Iterator[Judging]:
    """`biases` are by question and judge."""
    table, people = panel.table, panel.people
    groups: dict[str, Bools] = {"": np.ones(len(people), dtype=bool)}
    labels = [given.sitting.respondent.groups for given in people.given]
    for kind, label in sorted({entry for own in labels for entry in own.items()})[:MOST_GROUPS]:
        groups[label if kind == "group" else f"{kind}: {label}"] = np.array([own.get(kind) == label for own in labels])
    theirs, pair = side_bias(table.where(panel.of_people(table))), table.question.kind == "pair"
    for name, rater in panel.judges.items():
        said, own = panel.said(rater), table.where(table.rater == rater)
        answered, names = said != SKIP, (*table.levels, "tie")
        same = people.where(answered[people.unit])
        tested = np.isin(np.arange(len(said)), own.unit) & (panel.truth != SKIP)
        shown = [given.answer.value for given in own.given]
        offset, population_offset = offsets(panel, rater)
        yield Judging.of(
            judge=name,
            question=table.question.id,
            answers=len(own),
            distribution={level: n for level in (*names, "skip") if (n := shown.count(level)) or level in table.levels},
            with_people=[_with_people(panel, said, own, group, among) for group, among in groups.items()],
            offset=offset,
            population_offset=population_offset,
            bias_by_kind=biases.get((table.question.id, name), []),
            accuracy=rate((said == panel.truth)[tested], NO_GOLD),
            side_bias=side_bias(own),
            people_side_bias=theirs,
            both_ways_round=both_ways_round(own) if pair else Unknown(Message("unknown.not_a_pair")),
            levels_used=levels_used(said[answered]),
            people_levels_used=levels_used(same.level, 1 / same.per_unit()[same.unit])
            if len(same)
            else Unknown(Message("unknown.no_person")),
            levels=len(table.levels) + bool((panel.firsts.level == panel.tie).any()),
            rerun_noise=rerun_noise(own),
        )


def _with_people(panel: Panel, said: Ints, own: Ratings, group: str, among: Bools) -> WithPeople:
    (vote, alone), table, nobody = panel.vote(among), panel.table, Message("unknown.no_peoples_answers")
    both = alone & (said != SKIP)
    decided = both & (said != panel.tie) & (vote != panel.tie)
    kappa: of.Disagreement | Unknown = of.TOO_FEW
    if table.question.kind == "grade" and table.values is not None and decided.any():
        kappa = of.cohen_kappa(table.values[said[decided]], table.values[vote[decided]], 2)
    elif both.any():
        kappa = of.cohen_kappa(1.0 * said[both], 1.0 * vote[both])
        if table.unsided:
            kappa = of.unsided(kappa, *(float(np.mean(each[both] == panel.tie)) for each in (said, vote)))
    people = panel.people.where(among & (said != SKIP)[panel.people.unit]).overlapping()
    with_one: float | Unknown = Unknown(Message("unknown.no_two_people"))
    between = with_one
    if len(people):
        unit = renumbered(people.unit)
        with_one = float(np.mean(totals(unit, 1.0 * (people.level == said[people.unit]), 0) / np.bincount(unit)))
        between = float(1 - of.unlike_pairs(unit, people.level).mean())
    return WithPeople.of(
        group=group,
        same=rate((said == vote)[both], nobody),
        same_when_decided=rate((said == vote)[decided], nobody),
        kappa=coefficient(kappa, np.flatnonzero(both), own),
        with_one_person=with_one,
        between_people=between,
    )


def rerun_noise(own: Ratings) -> Rate | Unknown:
    """Each presentation's answer in the first visit that had it, against that in the second."""
    shown = numbered((given.answer.presentation.stimuli, given.answer.context) for given in own.given)
    once = np.flatnonzero(firsts(shown, numbered(given.sitting.visit for given in own.given), own.level != SKIP))
    once = once[np.argsort(shown[once], kind="stable")]
    opens = np.diff(shown[once], prepend=-1) > 0
    again = np.flatnonzero(opens[:-1] & ~opens[1:])
    return rate(own.level[once[again]] != own.level[once[again + 1]], NO_RERUN)


def gold_tests(panel: Panel) -> dict[tuple[str, str], SignTest]:
    """For each two machines that both answered a unit with a gold answer."""
    tests, said = {}, {name: panel.said(rater) for name, rater in panel.judges.items()}
    for a, b in combinations(said, 2):
        if (tested := (said[a] != SKIP) & (said[b] != SKIP) & (panel.truth != SKIP)).any():
            tests[a, b] = sign_test((said[a] == panel.truth)[tested], (said[b] == panel.truth)[tested])
    return tests


def comparisons(panel: Panel, adjusted: Mapping[float, float]) -> Iterator[JudgeComparison]:
    """`adjusted` gives each p value after Holm's correction."""
    tests, said = gold_tests(panel), {name: panel.said(rater) for name, rater in panel.judges.items()}
    noise = {name: rerun_noise(panel.table.where(panel.table.rater == rater)) for name, rater in panel.judges.items()}
    for a, b in combinations(said, 2):
        both = (said[a] != SKIP) & (said[b] != SKIP)
        if not both.any():
            continue
        differ = share_of((said[a] != said[b])[both])
        noises = [found for found in (noise[a], noise[b]) if isinstance(found, Rate)]
        floor: float | Unknown = Unknown(Message("unknown.no_two_reruns"))
        excess: Estimate | float | Unknown = floor
        if len(noises) == 2:
            floor = sum(found.value for found in noises) / 2
            excess = with_error(differ.value - floor, np.sqrt(_variance(differ) + sum(map(_variance, noises)) / 4))
        values = (*test, test.p, adjusted[test.p]) if (test := tests.get((a, b))) else (Unknown(NO_GOLD),) * 4
        tested = dict(zip(("a_alone_right", "b_alone_right", "p", "p_holm"), values, strict=True))
        yield JudgeComparison.of(
            question=panel.table.question.id, a=a, b=b, differ=differ, floor=floor, excess=excess, **tested
        )


def _variance(found: Rate) -> float:
    """Agresti and Coull's, which is never 0."""
    share = (found.count + 2) / (found.total + 4)
    return share * (1 - share) / found.total

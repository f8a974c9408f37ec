"""A cascade: the machine keeps the answers that it is sure of, and the rest go to people.

The threshold and the best single judge are each chosen on four fifths of the stimuli and scored on the other fifth.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from pydantic import Field

from engine.analysis.estimates import Finding, Rate, Reasons, Unknown, optional, share_of, wilson
from engine.analysis.raters.machines.panel import Panel
from engine.analysis.raters.machines.sign_test import SignTest, sign_test
from engine.arrays import Bools, Floats, Ints, numbered, totals
from engine.messages import Message
from engine.models.ratings import SKIP
from engine.study.definition import Price

FOLDS = 5
FEWEST = 20
PEOPLE = "the people's vote"
NEVER = 2.0  # a threshold above every confidence


class Rival(Finding):
    judge: str
    accuracy: Rate
    gain: float = Field(description="The cascade's accuracy less this one's.")
    cascade_alone_right: int
    rival_alone_right: int
    p: float = Field(description="Of the exact sign test.")
    p_holm: float = Field(description="Allowing for every sign test among the machines' findings.")


class Cost(Finding):
    """What people still do, as a share of doing it all, in each unit that might be paid for."""

    answers: float
    stimuli: float = Field(description="A stimulus counts whole if any question about it is deferred.")
    seconds: float | None
    money: float | None = Field(description="By the study's prices, the machine's answers included.")
    fallback_money: float | None
    currency: str
    reasons: Reasons = optional()


class Cascade(Finding):
    judge: str
    cases: int = Field(description="Those with a gold answer that both the machine and people were given.")
    threshold: float | None = Field(description="To use from now on: keep answers of at least this confidence.")
    kept: Rate
    accuracy: Rate = Field(description="Cross-fitted.")
    hindsight_accuracy: float = Field(description="With the threshold chosen on these same cases, which flatters it.")
    machine_accuracy: Rate
    fallback: Rival
    best_single: Rival
    cost: Cost
    reasons: Reasons = optional()


@dataclass(frozen=True)
class _Cases:
    confidence: Floats  # (case,); -1 where the machine gave none, or no answer
    right: dict[str, Bools]  # (case,), for each judge who was given every case
    stimulus: Ints  # (case,)
    case: Ints  # (answer,) of the people's answers, like the next two
    view: Ints  # one number for one person's answers about one stimulus
    seconds: Floats


def _cases(panels: Sequence[Panel], judge: str) -> _Cases | None:
    confidence, things, case, views, seconds = [], list[tuple[frozenset[str], str]](), [], [], []
    right: dict[str, list[Bools]] = {}
    for panel in (panel for panel in panels if judge in panel.judges):
        table, vote = panel.table, panel.vote()[0]
        used = (panel.truth != SKIP) & (vote != SKIP)
        used &= np.isin(np.arange(len(used)), table.unit[table.rater == panel.judges[judge]])
        if not used.any():
            continue
        said, people = panel.said(panel.judges[judge]), panel.people.where(used[panel.people.unit])
        sure = np.nan_to_num(panel.confidence(panel.judges[judge]), nan=-1)
        confidence.append(np.where(said == panel.tie, -1, sure)[used])
        given = np.unique(np.column_stack([table.rater, table.unit])[used[table.unit]], axis=0)[:, 0]
        everywhere = np.flatnonzero(np.bincount(given) == used.sum()).tolist()
        for name, levels in {PEOPLE: vote, **{table.raters[rater]: panel.said(rater) for rater in everywhere}}.items():
            right.setdefault(name, []).append((levels == panel.truth)[used])
        case.append(len(things) + (used.cumsum() - 1)[people.unit])
        named = [(frozenset(unit.stimuli), unit.context) for unit in table.units]
        things += [named[unit] for unit in np.flatnonzero(used)]
        views += [(table.raters[rater], named[unit]) for rater, unit in zip(people.rater, people.unit, strict=True)]
        seconds += [given.answer.seconds for given in people.given]
    whole = {name: np.concatenate(own) for name, own in right.items() if len(own) == len(confidence)}
    if not confidence:
        return None
    timings = np.array(seconds, dtype=float)
    return _Cases(np.concatenate(confidence), whole, numbered(things), np.concatenate(case), numbered(views), timings)


def best_threshold(confidence: Floats, gain: Floats) -> float:
    """`gain` (case,) is what keeping an answer adds to the number right. Of equals, the one that keeps most."""
    values, index = np.unique(-confidence[confidence >= 0], return_inverse=True)
    gains = np.append(0, totals(index, gain[confidence >= 0], len(values)).cumsum())
    return float(np.append(NEVER, -values)[len(values) - int(gains[::-1].argmax())])


@dataclass(frozen=True)
class CrossFit:
    """A cascade, tried on the cases that its threshold was not chosen on."""

    judge: str
    cases: _Cases
    threshold: float  # chosen on all the cases
    kept: Bools  # (case,)
    right: Bools  # (case,)
    rivals: tuple[tuple[str, SignTest], ...]  # the people's vote, and the best single judge


def cross_fit(panels: Sequence[Panel], judge: str) -> CrossFit | Unknown:
    if all(np.isnan(panel.confidence(panel.judges[judge])).all() for panel in panels if judge in panel.judges):
        return Unknown(Message("unknown.no_confidence"))
    cases = _cases(panels, judge)
    if cases is None or len(cases.confidence) < FEWEST or cases.stimulus.max() + 1 < FOLDS:
        return Unknown(Message("unknown.few_gold_cases", n=FEWEST))
    machine, people = cases.right[judge], cases.right[PEOPLE]
    gain, fold = 1.0 * machine - people, np.random.default_rng(0).permutation(cases.stimulus.max() + 1) % FOLDS
    kept, single, chosen = np.zeros(len(gain), dtype=bool), np.zeros(len(gain), dtype=bool), []
    for held in (fold[cases.stimulus] == number for number in range(FOLDS)):
        kept[held] = cases.confidence[held] >= best_threshold(cases.confidence[~held], gain[~held])
        chosen.append(max(cases.right, key=lambda name: int(cases.right[name][~held].sum())))
        single[held] = cases.right[chosen[-1]][held]
    right, best = np.where(kept, machine, people), max(sorted(chosen), key=chosen.count)
    rivals = (PEOPLE, sign_test(right, people)), (best, sign_test(right, single))
    return CrossFit(judge, cases, best_threshold(cases.confidence, gain), kept, right, rivals)


def cascade(tried: CrossFit, price: Price | None, adjusted: Mapping[float, float]) -> Cascade:
    """`adjusted` gives each p value after Holm's correction."""
    cases, count = tried.cases, len(tried.right)
    machine, people = cases.right[tried.judge], cases.right[PEOPLE]
    fallback, best_single = (
        Rival(
            judge=name,
            accuracy=wilson(int(tried.right.sum()) - test.wins + test.losses, count),
            gain=(test.wins - test.losses) / count,
            cascade_alone_right=test.wins,
            rival_alone_right=test.losses,
            p=test.p,
            p_holm=adjusted[test.p],
        )
        for name, test in tried.rivals
    )
    return Cascade.of(
        judge=tried.judge,
        cases=count,
        threshold=Unknown(Message("unknown.people_better")) if tried.threshold == NEVER else tried.threshold,
        kept=share_of(tried.kept),
        accuracy=share_of(tried.right),
        hindsight_accuracy=np.where(cases.confidence >= tried.threshold, machine, people).mean(),
        machine_accuracy=share_of(machine),
        fallback=fallback,
        best_single=best_single,
        cost=_cost(cases, ~tried.kept, price),
    )


def _cost(cases: _Cases, deferred: Bools, price: Price | None) -> Cost:
    timed = not np.isnan(cases.seconds).all()
    seconds = np.nan_to_num(cases.seconds, nan=float(np.nanmean(cases.seconds)) if timed else 0)
    part, whole = (
        np.array([rows.sum(), len(np.unique(cases.view[rows])), seconds[rows].sum()])
        for rows in (deferred[cases.case], np.ones(len(cases.case), dtype=bool))
    )
    money: dict[str, object] = dict.fromkeys(("money", "fallback_money"), Unknown(Message("unknown.no_price")))
    if price and price.per_hour and not timed:
        money = dict.fromkeys(money, Unknown(Message("unknown.hourly_untimed")))
    elif price:
        rates = np.array([price.per_answer, price.per_stimulus, price.per_hour / 3600])
        money = {"money": rates @ part + price.per_machine_answer * len(deferred), "fallback_money": rates @ whole}
    return Cost.of(
        answers=part[0] / whole[0],
        stimuli=part[1] / whole[1],
        seconds=part[2] / whole[2] if whole[2] else Unknown(Message("unknown.untimed")),
        currency=price.currency if price else "",
        **money,
    )

"""Results with a known truth, for the tests of the charts and the report. Each is fitted once, roughly."""

from dataclasses import replace
from functools import cache

import numpy as np

from engine.analysis.estimates import Unknown
from engine.analysis.facts import RecordFacts
from engine.analysis.findings import findings, fitted_posterior
from engine.analysis.summaries.pairs import surely_above
from engine.models.binary.fit import fit
from engine.study.records import Answer, Presentation, Study
from tests import rated as raters
from tests.engine.analysis import choices as experiments
from tests.engine.analysis.simulate import about_oneself, choices, define, probes, sitting
from ui.operations.results import Excluded, Results

HOSTILE = ["=1+1", "<b>bold</b>", "清晰 & <img src=x>", "007", "{n} %1", "<r>x</r>"]


def results_of(definition, sittings, facts=RecordFacts("test"), **more):  # noqa: B008
    study = Study(definition, tuple(sittings))
    fitted = fit(study, effort=0.2)
    posterior = findings(study, facts, fitted, Unknown("Not fitted."))
    found = Results(study, posterior, fitted, surely_above(definition, fitted, posterior), {}, (), 0, 0, "aaaaaaaa")
    return replace(found, **more)


def timed(answers):
    return [replace(answer, seconds=2.0 + place) for place, answer in enumerate(answers)]


@cache
def clear_winner():
    """s0 is far ahead. Twelve people on two laptops, one more who only skipped, and one excluded."""
    rng, truth = np.random.default_rng(1), np.array([4.0, 0.0, 0.0, -0.3])
    sittings = [
        sitting(
            p, timed(choices(rng, truth, 6)), "ab"[p % 2], device="aaaaaaaa" if p < 8 else "bbbbbbbb",
            date="2030-01-02" if p < 3 else "2030-01-01", ending="left" if p == 0 else "nothing_left",
        )
        for p in range(12)
    ]  # fmt: skip
    skip = Answer(Presentation("pair", "q", left="s0", right="s1", purpose="random"), "skip", 1.0)
    sittings.append(sitting(12, [skip], device="bbbbbbbb", date="2030-01-01", ending="abandoned"))
    facts = RecordFacts("test", ("v1",), exclusions=1, withdrawals=2)
    return results_of(define(4), sittings, facts, excluded=(Excluded("gone", "was <i>ill</i>", 4),))


@cache
def two_camps():
    rng, truth = np.random.default_rng(2), np.linspace(4, -4, 6)
    return results_of(define(6), [sitting(p, choices(rng, truth * (1 if p % 2 else -1), 15)) for p in range(16)])


@cache
def many_in_two_sets():
    """Imported, with more stimuli than the export lists every pair for. The last has no answer."""
    rng, truth = np.random.default_rng(3), np.tile(np.linspace(5, -5, 70), 2)
    definition = define(141, each=lambda i: {"set": "low" if i < 70 else "high"})
    sittings = [
        sitting(p, choices(rng, truth, 250, range(70 * (p % 2), 70 * (p % 2) + 70), "imported"), imported=True,
                sides_real=False, order_real=False)
        for p in range(4)
    ]  # fmt: skip
    return results_of(definition, sittings)


@cache
def self_report():
    rng = np.random.default_rng(4)
    sittings = [
        sitting(p, about_oneself(rng, rng.normal() + 3 * (p % 2), np.linspace(0, 5, 6)), ("well", "ill")[p % 2])
        for p in range(24)
    ]
    return results_of(define(0, probes(6), measures="respondents"), sittings)


@cache
def two_visits():
    """Those treated fall by 1.5 and the others stay, on a calibrated scale. Four people do not come back."""
    rng, thresholds = np.random.default_rng(6), np.linspace(-3, 3, 12)
    bank = [q | {"slope": 1.8, "threshold": b} for q, b in zip(probes(12), thresholds, strict=True)]
    sittings = [
        sitting(p, about_oneself(rng, state + fall * (p % 2), thresholds), ("control", "treated")[p % 2], visit)
        for p, state in enumerate(rng.normal(0.3, 0.8, 40))
        for visit, fall in [("pre", 0), ("post", -1.5)][: 1 + (p >= 4)]
    ]
    return results_of(define(0, bank, measures="respondents"), sittings)


@cache
def hostile():
    def each(i):
        return {"id": HOSTILE[i], "text": HOSTILE[i], "condition": HOSTILE[i % 2], "formal": {"<u>ok": i != 5}}

    rng = np.random.default_rng(5)
    question = {"id": "q", "kind": "pair", "dimension": "<i>d</i>", "text": "<script>alert(1)</script>"}

    def renamed(answer):
        shown = answer.presentation
        left, right = (HOSTILE[int(name[1:])] for name in (shown.left, shown.right))
        return replace(answer, presentation=replace(shown, left=left, right=right))

    sittings = [sitting(p, map(renamed, choices(rng, np.linspace(3, -3, 6), 15)), HOSTILE[p % 2]) for p in range(6)]
    return results_of(define(6, [question], each, title="<h1>標題</h1>"), sittings)


@cache
def options():
    """The price matters most and the wait not at all. Privacy is worth more to women."""
    own, attributes = experiments.population(60), [dict(each) for each in experiments.CLINIC]
    own[::2, 3] += 3
    own[:, 0], own[:, 4] = 2 * own[:, 0], 0
    attributes[0] |= {"unit": "£", "text": "You pay"}
    attributes[1] |= {"text": "<b>Who", "texts": {"doctor": "A doctor"}}
    attributes[3] |= {"unit": "minutes"}
    definition = define(attribute=attributes, options={"forbid": [{"price": 5, "provider": "machine"}]})
    return results_of(definition, experiments.chosen(own, group=lambda person: ("women", "men")[person % 2]))


@cache
def empty():
    return results_of(define(3), [])


@cache
def one_answer():
    shown = Presentation("yesno", "q0", "s0", purpose="random")
    return results_of(define(2, probes(1)), [sitting(0, [Answer(shown, "yes", 0.0)])])


def rated(study):
    posterior, fitted = fitted_posterior(study, RecordFacts("test"))
    return Results(study, posterior, fitted, surely_above(study.definition, fitted, posterior), {}, (), 0, 0, "")


@cache
def graded_essays():
    rng = np.random.default_rng(8)
    grades = raters.graded(rng, rng.normal(0, 1.3, (14, 1, 1)) + np.array([-2.5, 0.5, 0.8])[:, None] + np.zeros(2))
    anchors = [{"question": "style", "stimulus": f"s00{place}", "answer": 2} for place in (0, 5, 9)]
    return rated(raters.study_of("grade", {"style": grades[..., 0], "<i>plot": grades[..., 1]}, True, anchor=anchors))


@cache
def labels_and_machines():
    rng, names = np.random.default_rng(9), np.array(["cat", "<b>dog"])
    truth = rng.integers(2, size=30)
    gold = [{"question": "q", "stimulus": f"s{s:03}", "answer": str(names[truth[s]])} for s in range(30)]
    votes = names[raters.voted(rng, truth, np.full(5, 0.75))].tolist()
    study = raters.study_of("category", votes, goal={"kind": "labels"}, gold=gold, price={"per_answer": 0.1})
    for code, visit in (("big", "1"), ("big", "2"), ("small", "1"), ("small", "2")):
        said = names[raters.voted(rng, truth, np.array([0.8]))[:, 0]]
        answers = [raters.said("category", s, said[s], confidence=rng.random()) for s in range(30)]
        study = raters.with_machine(study, code, answers, visit=visit)
    return rated(study)


@cache
def graded_systems():
    """Three systems answer 16 prompts. One rater and the machine favour the second, and the machine grades low."""
    rng, system = np.random.default_rng(10), np.arange(48) % 3
    seen = (1.2 * (system - 1) + rng.normal(0, 0.8, 48))[:, None] + np.array([0, 0.3, -0.3, 0, -2])
    seen[system == 1] += [3.5, 0, 0, 0, 3.5]
    grades = raters.graded(rng, 2 * seen, (-6, -2, 2, 6))
    kinds = {"condition": np.array(["old", "<b>house", "new"])[system], "set": np.arange(48) // 3}
    study = raters.study_of("grade", grades[:, :4], kinds=kinds)
    return rated(raters.with_machine(study, "judge", [raters.said("grade", s, g) for s, g in enumerate(grades[:, 4])]))


EVERY = [clear_winner, two_camps, many_in_two_sets, self_report, hostile, empty, one_answer]
EVERY += [two_visits, graded_essays, labels_and_machines, graded_systems, options]

"""Small studies with known truth, built without the sitting so that each test controls its design."""

import numpy as np
from scipy.special import expit

from engine.analysis.estimates import Unknown
from engine.analysis.facts import RecordFacts
from engine.analysis.findings import findings
from engine.analysis.grade.halves import halves
from engine.models.binary.fit import fit
from engine.simulation.respondents import SimulatedRespondent
from engine.study.definition import Definition
from engine.study.records import Answer, Presentation, Respondent, Sitting, Study

FACTS = RecordFacts("test")
PAIR = {"id": "q", "kind": "pair", "dimension": "d", "text": "Which is clearer?"}


def define(count=0, questions=(PAIR,), each=lambda _: {}, **more):
    stimuli = [{"id": f"s{i}", "text": f"Sample {i}", **each(i)} for i in range(count)]
    return Definition.model_validate({"title": "Test", "question": questions, "stimulus": stimuli, **more})


def probes(count, kind="yesno", **more):
    return [{"id": f"q{i}", "kind": kind, "dimension": "d", "text": "Is it so?", **more} for i in range(count)]


def sitting(person, answers, group=None, visit="1", **more):
    respondent = Respondent(f"id{person:03}", f"r{person}", {"group": group} if group else {})
    return Sitting(f"{person:03}/{visit}", respondent, tuple(answers), visit, **more)


def number(name):
    return int(name[1:])


def shown_pair(left, right, purpose="random"):
    return Presentation("pair", "q", left=f"s{left}", right=f"s{right}", purpose=purpose)


def pair(left, right, value, purpose="random", seconds=None, context=""):
    return Answer(shown_pair(left, right, purpose), value, seconds, context)


def choices(rng, truth, count, among=None, purpose="random", context="", lean=0.0):
    """Answers to different pairs, drawn at random."""
    among = range(len(truth)) if among is None else among
    pairs = rng.permutation([(a, b) for a in among for b in among if a < b])[:count]
    reply = SimulatedRespondent(rng, lambda _, name: truth[number(name)], side=lean, context=context)
    return [reply(shown_pair(left, right, purpose)) for left, right in rng.permuted(pairs, axis=1)]


def judged(truth, people=12, count=15, seed=0, tastes=None, **more):
    """Everyone perceives the truth, unless given `tastes`, such as `Tastes.assumed(rng, len(truth))`."""
    rng = np.random.default_rng(seed)
    views = (truth + tastes.draw(rng) if tastes else truth for _ in range(people))
    return [sitting(person, choices(rng, view, count, **more)) for person, view in enumerate(views)]


def true_chances(truth, tastes):
    """(a, b): the chance that a person drawn at random chooses a over b."""
    apart = np.square(tastes.loadings[:, :, None] - tastes.loadings[:, None]).sum(0) + 2 * tastes.rest**2
    nodes, weights = np.polynomial.hermite_e.hermegauss(61)
    gaps = np.subtract.outer(truth, truth)[..., None] + np.sqrt(apart)[..., None] * nodes
    return expit(gaps) @ weights / weights.sum()


def true_win_rates(truth, tastes):
    return (true_chances(truth, tastes).sum(1) - 0.5) / (len(truth) - 1)


def yes_no(rng, question, log_odds, stimulus="", purpose="random", context=""):
    reply = SimulatedRespondent(rng, lambda *_: log_odds, context=context)
    return reply(Presentation("yesno", f"q{question}", stimulus, purpose=purpose))


def about_oneself(rng, state, thresholds, slope=1.8, context=""):
    return [yes_no(rng, q, slope * state - b, purpose="adaptive", context=context) for q, b in enumerate(thresholds)]


def report(definition, sittings, effort=0.2, split=False):
    """The findings from a short fit; the halves are fitted only for the tests that look at them."""
    study = Study(definition, tuple(sittings))
    fitted = fit(study, effort=effort)
    return findings(study, FACTS, fitted, halves(study, fitted, lambda _: None) if split else Unknown("Not fitted."))


def verdicts_of(posterior):
    return {(int(v.a[1:]), int(v.b[1:])): v.verdict for v in posterior.verdicts}


def means_of(posterior):
    return np.array([row.mean for row in posterior.theta])

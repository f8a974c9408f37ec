"""Sittings about options made of attributes."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from engine.adaptive.choosers.option_exchange import Criterion, best_pairs
from engine.adaptive.cost import learn_costs
from engine.adaptive.live import refresh
from engine.adaptive.machine_sitting import run_for
from engine.adaptive.pool import Pool
from engine.adaptive.sitting import OpenSitting
from engine.analysis.progress import unjudged
from engine.analysis.scores.precision import largest_sd
from engine.models.binary.fit import fit
from engine.models.binary.layout.targets import lay_out
from engine.simulation.plan import plan
from engine.simulation.population import Assumptions, assumed_population
from engine.simulation.studies import finish
from engine.study.option_pairs import OptionSpace
from engine.study.records import Answer, Presentation, Study
from tests.engine.adaptive.people import SPARING, run, shown_in, sit
from tests.engine.analysis.simulate import sitting
from tests.engine.study.test_option_pairs import defined, lettered

ATTRIBUTES = [
    {"id": "price", "levels": [5, 10, 20], "better": "first"},
    {"id": "hours", "levels": ["short", "usual", "long"], "better": "last"},
    {"id": "who", "levels": ["nurse", "doctor"]},
    {"id": "where", "levels": ["home", "town", "city"]},
]
FORBIDDEN = {"price": 5, "who": "doctor"}
LONG = {"max_questions": 60}  # leaves room for three sentinels after a first reversal


def changed(definition, **tables):
    return type(definition).model_validate(definition.model_dump() | tables)


def clinics(**tables):
    return changed(defined(ATTRIBUTES, max_differences=2, forbid=[FORBIDDEN]), **tables)


def people(definition, seed=0):
    whole = len(definition.attributes) ** 0.5
    assumed = Assumptions(spread=0.9 * whole, taste=0.6 * whole, careless=0, skips=0)
    return assumed_population(definition, assumed, np.random.default_rng(seed))


def levels(name):
    return dict(piece.split("=") for piece in name.split(";"))


def differing(shown):
    return {name for name, level in levels(shown.left).items() if levels(shown.right)[name] != level}


def gains(shown):
    """The signs of what the left gains in each attribute that differs; 0 where tastes may differ."""
    left, right = (levels(name) for name in shown.stimuli)
    hours = [["short", "usual", "long"].index(each["hours"]) for each in (left, right)]
    signs = {"price": np.sign(int(right["price"]) - int(left["price"])), "hours": np.sign(hours[0] - hours[1])}
    return {signs.get(name, 0) for name in differing(shown)}


@pytest.mark.parametrize(
    ("goal", "choice"),
    [("scores", "adaptive"), ("best", "adaptive"), ("personal", "adaptive"), ("scores", "random"), ("scores", "every")],
)
def test_no_screen_breaks_a_rule(goal, choice):
    definition = clinics(goal={"kind": goal}, sitting={"choice": choice})
    study, _ = run(definition, people(definition).draw, 3)
    for shown in shown_in(*study.sittings):
        assert 1 <= len(differing(shown)) <= 2
        assert not any(name.startswith("price=5;") and "doctor" in name for name in shown.stimuli)
        assert (gains(shown) in ({1}, {-1})) == (shown.purpose == "sentinel")
    for each in study.sittings:
        fresh = [shown.content for shown in shown_in(each) if shown.purpose not in ("repeat", "reversal")]
        assert len(set(fresh)) == len(fresh) > 35
    assert {"sentinel", "reversal", "random"} <= {shown.purpose for shown in shown_in(*study.sittings)}


@pytest.mark.parametrize("goal", ["scores", "best", "personal"])
def test_in_the_first_pair_each_option_is_better_in_something(goal):
    rng = np.random.default_rng(0)
    live = refresh(Study(clinics(goal={"kind": goal}, options={"max_differences": 3})), None, rng)
    assert all(gains(OpenSitting(live, rng).pending) >= {1, -1} for _ in range(20))


def test_among_millions_of_options_sides_are_balanced_and_shared_levels_vary():
    definition = defined(lettered(10, 6))
    shown = shown_in(sit(definition, people(definition).draw(np.random.default_rng(0))))
    lefts = Counter(level for each in shown for level in levels(each.left).items())
    lefts.subtract(level for each in shown for level in levels(each.right).items())
    assert max(map(abs, lefts.values())) <= 4
    chosen = [each for each in shown if each.purpose == "adaptive"]
    assert len({level for s in chosen for level in levels(s.left).items() & levels(s.right).items()}) >= 55


def test_a_tiny_study_runs_out_of_pairs():
    definition = defined(lettered(2, 2))
    ended = sit(definition, people(definition).draw(np.random.default_rng(0)))
    assert (len({shown.content for shown in shown_in(ended)}), ended.ending) == (6, "nothing_left")


@pytest.mark.parametrize("reverse", [False, True])
def test_composed_sentinels_catch_someone_who_takes_the_worse_and_are_keyed_in_the_fit(reverse):
    definition = clinics(question=[{"id": "q", "kind": "pair", "text": "Which one?", "reverse": reverse}], sitting=LONG)
    attending = people(definition).draw(np.random.default_rng(0))

    def reply(passes):
        def answer(shown):
            if shown.purpose != "sentinel":
                return attending(shown)
            return Answer(shown, "left" if ((gains(shown) == {1}) != reverse) == passes else "right", 6.0)

        return answer

    passed, failed = sit(definition, reply(True)), sit(definition, reply(False))
    assert (passed.ending, failed.ending) == ("max_questions", "inattention")
    layout = lay_out(Study(definition, (sitting(0, failed.answers),)))
    checks = [answer.presentation.purpose == "sentinel" for answer in layout.answers]
    assert list(~layout.scored) == checks
    assert ((layout.keyed > 0) != layout.first)[checks].all()
    imported = [replace(a, presentation=replace(a.presentation, purpose="imported")) for a in failed.answers]
    assert lay_out(Study(definition, (sitting(0, imported),))).scored.all()


def test_a_rebuilt_sitting_remembers_the_sentinels_that_were_failed():
    definition, rng = clinics(sitting=LONG), np.random.default_rng(0)
    worse = lambda shown: Answer(shown, "right" if 1 in gains(shown) else "left", 6.0)  # noqa: E731
    whole = sit(definition, worse)
    rebuilt = OpenSitting(refresh(Study(definition), None, rng), rng, answers=whole.answers)
    assert rebuilt.ending == whole.ending == "inattention"


def test_the_exchange_comes_close_to_the_best_of_all_pairs():
    rng, space = np.random.default_rng(0), OptionSpace(defined(lettered(5, 3), forbid=[{"a0": "u", "a1": "v"}]))
    shares = []
    for _ in range(10):
        roots = rng.normal(0, 0.15, (2, 15, 15))
        criterion = Criterion(rng.normal(size=15), roots @ roots.swapaxes(1, 2), np.ones(5))
        shares.append(best_pairs(space, criterion, rng)[1].max() / criterion.of(space, space.known_pairs).max())
    assert np.mean(shares) > 0.98


def test_more_differences_are_taken_to_be_slower_and_how_much_is_learnt():
    definition, rng = defined(lettered(4, 3)), np.random.default_rng(0)
    shown = rng.choice(list(Pool(definition)), 400)
    guessed = learn_costs(Study(definition)).seconds(0, np.arange(3))
    assert guessed[0] < guessed[1] < guessed[2]
    answers = [Answer(each, "left", 3.0 ** len(differing(each)) * rng.lognormal(-0.08, 0.4)) for each in shown]
    learnt = learn_costs(Study(definition, tuple(sitting(i, answers[i::10]) for i in range(10))))
    assert learnt.seconds(0, np.arange(3)) == pytest.approx([3, 9, 27], rel=0.25)


def test_a_machine_gets_allowed_pairs_and_then_those_that_people_had():
    definition = clinics()
    assert all(gains(shown) not in ({1}, {-1}) for shown in run_for(Study(definition), (), ""))
    answers = sit(definition, people(definition).draw(np.random.default_rng(0))).answers
    asked = {answer.presentation.content for answer in answers if answer.presentation.purpose != "sentinel"}
    assert {shown.content for shown in run_for(Study(definition, (sitting(0, answers),)), (), "")} == asked


def test_a_level_is_judged_only_once_it_has_differed():
    shown = Presentation("pair", "q", left="a0=u;a1=u", right="a0=v;a1=u")
    assert unjudged(Study(defined(lettered(2, 2)), (sitting(0, [Answer(shown, "left")]),))) == ["a1=u", "a1=v"]


def test_a_retired_level_is_never_shown_and_no_goal_waits_for_it():
    retiring = [*ATTRIBUTES[:3], {"id": "where", "levels": ["home", "town"], "retired": ["city"]}]
    old = [f"price={price};hours=long;who=nurse;where=city" for price in (5, 20)]
    sentinel = {"question": "q", "left": old[0], "right": old[1], "answer": "left"}
    definition = clinics(attribute=retiring, sentinel=[sentinel])
    study, live = run(definition, people(definition).draw, 3)
    assert not any("city" in name for shown in shown_in(*study.sittings) for name in shown.stimuli)
    assert not live.chooser(np.random.default_rng(0)).loss(0).diagonal[-1]
    assert unjudged(study) == []


@pytest.mark.slow
def test_the_live_posterior_agrees_with_the_full_fit_but_for_the_scale_and_precision_is_of_differences():
    """The Gaussian takes the spread of taste as known, and with it the common scale of the worths."""
    definition, rng = clinics(options={"max_differences": 3}, sitting={"max_questions": 12}), np.random.default_rng(0)
    study, _ = run(definition, people(definition).draw, 40)
    live, full = refresh(study, None, rng, SPARING).posterior.dimensions[0], fit(study, effort=0.3)
    drawn, worths = live.centred(rng.multivariate_normal(live.mean, live.covariance, 2000)[:, :10]), full.scores[:, 0]
    shapes = [each / np.linalg.norm(each, axis=1, keepdims=True) for each in (drawn, worths)]
    assert (shapes[0].std(0) / shapes[1].std(0)).mean() == pytest.approx(1, abs=0.2)
    assert np.abs((shapes[0].mean(0) - shapes[1].mean(0)) / shapes[1].std(0)).mean() < 0.6
    within = [(0, 1), (2, 3), (2, 4), (3, 4), (5, 6), (7, 8), (7, 9), (8, 9)]
    assert largest_sd(full, definition) == pytest.approx(
        max((worths[:, a] - worths[:, b]).std(ddof=1) for a, b in within)
    )


def test_simulated_people_prefer_the_better_end():
    scores = np.array([people(clinics(), seed).scores[0] for seed in range(5)])
    assert (scores[:, 0] > scores[:, 1]).all()
    assert (np.diff(scores[:, 2:5]) > 0).all()


@pytest.mark.slow
def test_a_pilot_of_options_gives_a_plan_in_its_own_seconds(monkeypatch):
    monkeypatch.setattr("engine.simulation.plan_stimuli.ANSWERS_A_RUN", 100)
    definition, rng = clinics(goal={"precision": 0.8}, sitting={"max_questions": 12}), np.random.default_rng(0)
    pilot, _ = run(definition, replace(people(definition), seconds=20).draw, 10)
    found = plan(Study(definition), Assumptions(), rng, pilot=pilot, most_runs=1)
    assert found.minutes_a_sitting == pytest.approx(4, rel=0.3)
    assert 5 < found.respondents.likely < 300


def test_a_personal_sitting_ends_at_its_precision():
    definition, rng = clinics(goal={"kind": "personal", "precision": 0.8}), np.random.default_rng(0)
    live = refresh(Study(definition), None, rng)
    ended = finish(OpenSitting(live, rng), people(definition).draw(rng))
    assert ended.ending == "precision"
    assert np.sqrt(live.own_scores(ended.answers)[1][0].diagonal().max()) == pytest.approx(0.77, abs=0.04)


@pytest.mark.parametrize(
    ("questions", "plain", "checked"), [(12, False, False), (31, False, False), (32, False, True), (12, True, True)]
)
def test_a_short_sitting_is_spared_its_reversal_once_the_study_has_enough(questions, plain, checked):
    attributes = ATTRIBUTES if plain else lettered(4, 3)
    definition, rng = changed(defined(attributes), sitting={"max_questions": questions}), np.random.default_rng(0)
    live = refresh(Study(definition), None, rng)
    for reversals, expected in (19, True), (20, checked):
        ended = finish(OpenSitting(replace(live, reversals=reversals), rng), people(definition).draw(rng))
        assert any(shown.purpose in ("reversal", "sentinel") for shown in shown_in(ended)) == expected


@pytest.mark.parametrize("goal", ["scores", "best", "personal"])
def test_the_next_person_is_asked_after_a_first_who_only_skipped(goal):
    definition, rng = clinics(goal={"kind": goal}, sitting={"max_questions": 4}), np.random.default_rng(0)
    live = refresh(Study(definition), None, rng)
    skipped = finish(OpenSitting(live, rng), lambda shown: Answer(shown, "skip", 3.0))
    live = refresh(Study(definition, (sitting(0, skipped.answers),)), live, rng)
    assert len(finish(OpenSitting(live, rng), people(definition).draw(rng)).answers) == 4

from dataclasses import replace

import numpy as np
import pytest

from engine.analysis.comparisons.best import best
from engine.analysis.comparisons.claims import CHUNK, clear_of_zero, jointly
from engine.analysis.estimates import Unknown
from engine.analysis.findings import findings
from engine.analysis.progress import progress
from engine.analysis.scores.precision import largest_sd, reliability
from engine.models.binary.fit import fit
from engine.models.binary.result import Camp
from engine.study.records import Study
from tests.engine.analysis.simulate import FACTS, PAIR, define, pair, sitting, verdicts_of
from ui.i18n.wording import english


def known(definition, means, sd=0.02, chain=None, draws=2000):
    """A study whose stimuli are chained by answers, and a fit whose posterior is exactly the normal given."""
    chain = [(i, i + 1) for i in range(len(means) - 1)] if chain is None else chain
    study = Study(definition, (sitting(0, [pair(a, b, "left") for a, b in chain]),))
    fitted = fit(study, effort=0.01)

    def stretched(array):
        return np.repeat(array[:1], draws, axis=0)

    scores = np.random.default_rng(0).normal(means, sd, (draws, 1, len(means)))
    same = {
        name: stretched(getattr(fitted, name))
        for name in ("slopes", "thresholds", "lapse", "side", "taste_loadings", "taste_spreads")
    }
    views = replace(fitted.views, net_shares=np.ones((draws, 1)), camps=0 * scores[:, None])
    spreads = {name: stretched(spread) for name, spread in fitted.spreads.items()}
    return study, replace(fitted, scores=scores, camps=(), views=views, spreads=spreads, **same)


def posterior_of(study, fitted):
    return findings(study, FACTS, fitted, Unknown("Not fitted."))


def test_each_verdict_is_given_where_it_is_true():
    found = posterior_of(*known(define(4), [3, 1, 0.95, 0], sd=[0.02, 0.02, 0.02, 5]))
    verdicts = verdicts_of(found)
    assert (verdicts[0, 1], verdicts[1, 2], verdicts[1, 3]) == ("better", "equivalent", "uncertain")
    assert len(verdicts) == 6


def test_many_pairs_that_would_each_pass_alone_do_not_all_pass_together():
    definition = define(100, each=lambda i: {"set": str(i // 2)})
    chain = [(i, i + 1) for i in range(0, 100, 2)]
    verdicts = posterior_of(*known(definition, [2.0, 0.0] * 50, np.sqrt(0.5), chain, draws=4000)).verdicts
    assert [verdict.alone for verdict in verdicts] == ["better"] * 50
    assert sum(verdict.verdict == "better" for verdict in verdicts) == 2  # 0.977 squared is 0.954, and cubed 0.933


def test_simultaneous_intervals_widen_as_sidak_says():
    noise = np.random.default_rng(1).normal(size=(20000, 10))
    assert list(clear_of_zero(noise + ([2.7, 2.9] + [0] * 8), 0.95)[:3]) == [False, True, False]  # 2.80 for ten
    assert clear_of_zero(noise[:, :1] + 2.05, 0.95)


def test_claims_are_counted_across_chunks():
    wrong = np.zeros((100, 2 * CHUNK), dtype=bool)
    wrong[:3, 7] = wrong[2:5, CHUNK + 1] = wrong[50, CHUNK + 9] = True
    taken = jointly(-np.arange(2.0 * CHUNK), lambda claims: wrong[:, claims], 0.945)
    assert np.array_equal(np.flatnonzero(taken), np.arange(CHUNK + 9))


@pytest.mark.parametrize(("weighed", "widest"), [(20, 8), (19, 12)], ids=["by pairs", "by intervals"])
def test_rank_intervals_hold_all_at_once(monkeypatch, weighed, widest):
    monkeypatch.setattr("engine.analysis.comparisons.verdicts.EACH_PAIR_WEIGHED", weighed)
    means = np.linspace(3, -3, 20)
    found = posterior_of(*known(define(20), means, sd=0.3))
    bounds = np.array([(rank.lower, rank.upper) for rank in sorted(found.ranks, key=lambda r: int(r.target[1:]))])
    truths = np.random.default_rng(5).normal(means, 0.3, (2000, 20))
    ranks = 1 + np.argsort(np.argsort(-truths, axis=1), axis=1)
    assert ((bounds[:, 0] <= ranks) & (ranks <= bounds[:, 1])).all(1).mean() >= 0.94
    assert np.ptp(bounds, axis=1).max() <= widest


def test_past_a_hundred_stimuli_only_neighbours_get_verdicts():
    found = posterior_of(*known(define(101), -np.arange(101.0), draws=50))
    assert verdicts_of(found) == {(i, i + 1): "better" for i in range(100)}
    assert [(rank.lower, rank.upper) for rank in found.ranks] == [(i, i) for i in range(1, 102)]


@pytest.mark.parametrize(("count", "blocks"), [(500, 1), (501, 501)])
def test_covariance_is_one_block_up_to_500_scores_and_matches_the_sds(count, blocks):
    found = posterior_of(*known(define(count), np.arange(float(count)), draws=30))
    assert len(found.covariance) == blocks
    variances = {i: block.matrix[k][k] for block in found.covariance for k, i in enumerate(block.index)}
    assert [variances[i] for i in range(count)] == pytest.approx([row.sd**2 for row in found.theta])


def test_precision_and_reliability_follow_their_formulas():
    definition = define(3, each=lambda i: {"retired": i == 2})
    _, fitted = known(definition, [-1, 0, 1], sd=[0.5, 0.5, 1])
    assert largest_sd(fitted, definition) == pytest.approx(0.5, abs=0.02)
    assert reliability(fitted, "d") == pytest.approx((2 / 3) / (2 / 3 + 0.5), abs=0.02)


def test_best_is_the_chance_that_nothing_left_out_wins_by_more_than_the_margin():
    definition = define(3, goal={"kind": "best", "margin": 0.3})
    found = best(known(definition, [0.2, 0, -9], sd=0.5 / np.sqrt(2))[1], definition)["d"]
    assert found.targets == ["s0"]
    assert found.probability == pytest.approx(0.8413, abs=0.02)  # one SD
    assert not found.reached
    assert not found.divided


def test_best_keeps_from_each_set():
    definition = define(4, each=lambda i: {"set": "ab"[i // 2]}, goal={"kind": "best"})
    found = best(known(definition, [1, -1, -2, 2], chain=[(0, 1), (2, 3)])[1], definition)["d"]
    assert (found.targets, found.probability, found.reached) == (["s0", "s3"], 1, True)


def test_best_is_unknown_while_rivals_are_unlinked():
    definition = define(3, goal={"kind": "best"})
    found = best(known(definition, [1, 0, 5], chain=[(0, 1)])[1], definition)["d"]
    assert (found.targets, found.probability, found.reached) == (["s0"], None, False)
    assert "links" in english(found.reasons["probability"])


def test_best_says_when_camps_want_different_things():
    definition = define(2, goal={"kind": "best"})
    _, fitted = known(definition, [0.5, -0.5])
    camps = tuple(Camp((), np.full(2000, share), fitted.scores * way) for share, way in ((0.75, 2), (0.25, -2)))
    assert best(replace(fitted, camps=camps), definition)["d"].divided


def typed(order, correct, means, sd=0.02):
    def each(i):
        return {"structured": {"correct": correct[i]}, "formal": {"runs": i != 0}}

    ordering = posterior_of(*known(define(len(means), each=each, policy={"order": order}), means, sd)).quality.ordering
    return ordering, [(place.target, place.lower, place.upper) for place in ordering.places]


def test_a_policy_gates_then_orders_then_breaks_ties():
    ordering, places = typed(["correct", "d"], [1, 0.5, 1, 1], [9, 5, 0, 2])
    assert places == [("s3", 1, 1), ("s2", 2, 2), ("s1", 3, 3), ("s0", None, None)]
    assert english(ordering.statement) == "Hard checks first, then correct, then d as a tie-breaker."


def test_only_equivalence_is_a_tie_that_a_later_result_may_break():
    assert typed(["d", "correct"], [1, 0, 1], [0, 0.05, 0])[1][:2] == [("s2", 1, 1), ("s1", 2, 2)]
    assert {place[1:] for place in typed(["d", "correct"], [1, 0, 1], [0, 0.05, 0], sd=1)[1][:2]} == {(1, 2)}


def test_without_a_policy_the_three_kinds_of_result_stay_apart():
    definition = define(2, each=lambda i: {"structured": {"correct": i}, "formal": {"runs": True}})
    quality = posterior_of(*known(definition, [1, -1])).quality
    first = quality.stimuli[0]
    assert (first.formal, first.structured, round(first.human["d"].mean)) == ({"runs": True}, {"correct": 0}, 1)
    assert "ordering" not in quality.model_dump()


@pytest.mark.parametrize(("sd", "done"), [(0.2, True), (0.6, False)])
def test_progress_gives_the_reason_or_what_is_lacking(sd, done):
    study, fitted = known(define(3, goal={"precision": 0.3, "min_respondents": 1}), [1, 0, -1], sd)
    fitted = replace(fitted, diagnostics=replace(fitted.diagnostics, converged=True))
    progress = posterior_of(study, fitted).progress
    assert (progress.done, progress.reason) == (done, "precision" if done else None)
    assert progress.share == pytest.approx(1 if done else 0.25, abs=0.03)
    assert f"largest SD is {largest_sd(fitted, study.definition):.3f}" in english(progress.statement)


@pytest.mark.parametrize("kind", ["scores", "best"])
@pytest.mark.parametrize("retired", [True, False])
def test_no_goal_waits_for_a_dimension_that_is_no_longer_asked_about(kind, retired):
    other = PAIR | {"id": "old", "dimension": "old", "retired": retired}
    study, fitted = known(define(3, [PAIR, other], goal={"kind": kind, "min_respondents": 1}), [2, 0, -2])
    vague = np.random.default_rng(0).normal(0, 2, fitted.scores.shape)
    diagnostics = replace(fitted.diagnostics, converged=True)
    fitted = replace(fitted, scores=np.concatenate([fitted.scores, vague], axis=1), diagnostics=diagnostics)
    assert (fitted.dimensions, progress(study, fitted).done) == (("d", "old"), retired)

"""Skips move no score, so where they are not random the export says how far they could move a mean."""

from dataclasses import replace

import numpy as np
import pytest

from tests.engine.analysis.simulate import about_oneself, define, probes, report, sitting
from ui.i18n.wording import english

THRESHOLDS = np.linspace(-2.5, 2.5, 10)
BANK = define(
    0, [q | {"slope": 1.8, "threshold": b} for q, b in zip(probes(10), THRESHOLDS, strict=True)], measures="respondents"
)


def sittings(chance, instead="skip"):
    """Group b is higher by 0.8. `chance` of a skip, from the state, the group and what the answer would have been."""
    rng, found = np.random.default_rng(0), []
    for person, own in enumerate(rng.normal(size=160)):
        state, group = own + 0.8 * (person % 2), "ab"[person % 2]
        answers = about_oneself(rng, state, THRESHOLDS)
        answers = [replace(a, value=instead) if rng.random() < chance(state, group, a.value) else a for a in answers]
        found.append(sitting(person, answers, group))
    return found


def rather_than_yes(state, _, value):
    return 0.6 * (value == "yes" and state > 0.7)


def means(posterior):
    return {mean.label: mean.mean for mean in posterior.contrasts.means}


def test_where_the_worst_off_skip_rather_than_say_yes_the_upper_bound_is_what_they_withheld():
    posterior = report(BANK, sittings(rather_than_yes))
    (found,) = posterior.skipping
    assert found.goes_with_score
    assert found.warning in posterior.warnings
    assert "higher scores" in english(found.warning)
    answered = means(report(BANK, sittings(rather_than_yes, "yes")))
    assert answered["b"] > means(posterior)["b"] + 0.3
    assert {each.label: each.mean for each in found.means[1:]} == pytest.approx(means(posterior))
    assert {each.label: each.highest for each in found.means[1:]} == pytest.approx(answered, abs=0.06)


@pytest.mark.slow
def test_those_who_skip_everything_count_in_their_group():
    def silent(state, group, _):
        return group == "b" and state > 1.3

    (found,) = report(BANK, sittings(silent)).skipping
    assert (found.goes_with_score, found.differs_by) == (False, ["group:group"])
    assert "differs by group" in english(found.warning)
    _, a, b = found.means
    assert a.highest - a.mean < 0.1 < 0.6 < b.highest - b.mean
    assert b.lowest == pytest.approx(means(report(BANK, sittings(silent, "no")))["b"], abs=0.08)


@pytest.mark.parametrize(
    "chance",
    [lambda *_: 0, lambda *_: 0.25, lambda state, *_: 0.04 * (state > 0.5)],
    ids=["none", "at random", "too few"],
)
def test_it_is_silent_where_skips_do_not_matter(chance):
    posterior = report(BANK, sittings(chance), effort=0.1)
    assert posterior.skipping is None
    assert not [warning for warning in posterior.warnings if warning.code.startswith("warning.skips")]

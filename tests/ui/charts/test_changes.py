"""The headline on change agrees with every row of its table."""

from dataclasses import replace
from functools import cache

import numpy as np

from tests import example_results as studies
from tests.engine.analysis.simulate import about_oneself, define, probes, sitting
from ui.charts.sections import contrasts
from ui.charts.sections.change_headlines import headline


@cache
def relapse():
    """Those treated are 2 lower at the second visit, and back at the third. One control then rises by 4."""
    rng, thresholds = np.random.default_rng(0), np.linspace(-5, 5, 16)
    bank = [q | {"slope": 1.8, "threshold": b} for q, b in zip(probes(16), thresholds, strict=True)]
    states = rng.normal(0.5, 0.8, (40, 1)) + np.outer(np.arange(40) % 2, [0, -2, 0])
    states[0] = -1.5, -1.5, 2.5
    sittings = [
        sitting(p, about_oneself(rng, state, thresholds), ("control", "treated")[p % 2], str(visit + 1))
        for (p, visit), state in np.ndenumerate(states)
    ]
    return studies.results_of(define(0, bank, measures="respondents"), sittings)


def test_what_is_clear_at_an_earlier_visit_or_for_one_person_is_told():
    everyone, groups, people = headline(relapse(), "d")
    assert "to visit 3" in everyone and "At visit 2 it was clearly lower than at visit 1" in everyone
    assert groups.startswith("The groups changed differently. Up to visit 2, “control” changed by")
    own = [row for row in relapse().posterior.changes.changes if row.whose == "respondent"]
    with_the_mean, unlike_it = (sum(row.verdict == "lower" and row.visit == visit for row in own) for visit in "23")
    assert with_the_mean > 10 and f"in a way that the mean did not: 1 up and {unlike_it} down" in people
    assert "r0" not in people


def test_an_uncertain_change_whose_interval_leaves_out_zero_says_why():
    results = relapse()
    found, update = results.posterior.changes, {"verdict": "uncertain", "mean": 0.2, "lower": 0.01, "upper": 0.4}
    found = found.model_copy(update={"changes": [change.model_copy(update=update) for change in found.changes]})
    edited = replace(results, posterior=results.posterior.model_copy(update={"changes": found}))
    everyone, groups = headline(edited, "d")
    assert everyone.endswith("With several visits compared, that is not a clear change.")
    assert groups.startswith("It is not clear")


def test_no_pair_of_visits_gets_a_second_verdict_among_the_contrasts():
    (figure,) = [block for block in contrasts.blocks(relapse()) if "visit" in block.title]
    assert [row.name for row in figure.draw.keywords["rows"]] == ["visit 3 \u2212 visit 2"]

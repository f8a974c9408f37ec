"""For tests that need a fit to have run, and look at none of its figures."""

import pytest

from engine.mcmc.runner import Schedule, run

SCHEDULES = {
    "binary.fit": Schedule(3, 8),
    "binary.quick": Schedule(3, 8),
    "binary.search": Schedule(3, 8),
    "labels.model": Schedule(2, 20),
    "grades.fit": Schedule(2, 50),
}


def shorten_fits(patch):
    """Every line of the fit still runs, on fewer sweeps."""
    for module, schedule in SCHEDULES.items():
        patch.setattr(
            f"engine.models.{module}.run",
            lambda chains, _, *more, short=schedule, **named: run(chains, short, *more, **named),
        )


@pytest.fixture(autouse=True)
def short_fits(monkeypatch):
    """Import it to have it for every test of a module."""
    shorten_fits(monkeypatch)

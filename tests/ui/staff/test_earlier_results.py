"""What the Results page shows while a new fit is made."""

import threading

import pytest

from tests.ui.kiosk.harness import until
from ui.operations.importing import import_table
from ui.operations.respondents import withdraw
from ui.operations.results import ResultInputs, read_results


@pytest.mark.slow
def test_the_old_result_shows_marked_but_never_with_someone_withdrawn(user, answered, monkeypatch):
    old, may_end, fitted = read_results(answered), threading.Event(), ResultInputs.fitted
    answered.with_name("more.csv").write_text("respondent,winner,loser\ndi,s0,s1")
    import_table(answered, answered.with_name("more.csv"))
    user.drop(answered)
    monkeypatch.setattr(ResultInputs, "fitted", lambda *given: may_end.wait(60) and fitted(*given))
    try:
        user.controller.page_requested.emit("results")
        until(lambda: user.page.results is not None, 60)
        assert user.page.results.posterior == old.posterior and user.page.view.isVisible()
        assert "earlier answers" in user.page.status.text()
        withdraw(answered, "bo")
        user.controller.refresh()
        until(lambda: user.page.results is None, 60)
        assert not user.page.view.isVisible() and "earlier answers" not in user.page.status.text()
    finally:
        may_end.set()
    user.wait(lambda: user.page.results is not None)
    assert [person.id for person in user.page.results.posterior.respondents] == ["ann", "cy", "di"]
    assert user.page.view.isVisible() and "earlier answers" not in user.page.status.text()

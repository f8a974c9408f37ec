"""A study in parts whose answers all came from a table."""

from tests.fieldwork import write
from tests.protocols import clinic, make
from tests.short_fits import short_fits  # noqa: F401
from ui.operations.importing import import_table
from ui.operations.results import read_results
from ui.report.methods import methods


def test_its_methods_tell_of_no_laptop(tmp_path):
    study = make(tmp_path, clinic(background=[]))
    import_table(study, write(tmp_path / "t.csv", "respondent,question,winner,loser,group:arm\nann,gain,s0,s1,gain"))
    told = " ".join(methods(read_results(study)))
    assert "imported from a table" in told and "put the questions" not in told

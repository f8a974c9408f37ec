import pytest

from main import main
from tests.fieldwork import make_study, records, seat, write
from tests.worded import refused
from ui.operations.importing.stimulus_results import import_stimulus_results
from ui.operations.making import current_definition


def test_results_become_one_new_version(tmp_path, capsys):
    seat(study := make_study(tmp_path), "r1")
    table = write(tmp_path / "t.csv", "Checks\n\nID;legal;Formal: safe;speed;remark\np;pass;Y;2,5;ok\nQ;FAIL;;-1;")
    for _ in range(2):
        assert main(["import", str(study), str(table), "--results"]) == 0
    said = capsys.readouterr().err
    assert 'not shown to respondents: "q"' in said and 'Columns left out: "remark"' in said
    assert len(records(study)["version"]) == 2
    import_stimulus_results(study, write(table, "stimulus,legal\nq,1"))
    assert [(s.formal, s.structured) for s in current_definition(study).stimuli[:3]] == [
        ({"legal": True, "safe": True}, {"speed": 2.5}), ({"legal": True}, {"speed": -1}), ({}, {})
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name,speed\np,1.5", 'no column "stimulus"'),
        ("stimulus,baseline\np,yes\nq,no", "may or may not be a hard check"),
        ("stimulus,speed\np,1.5\nz,2", 'row 3: the study has no stimulus "z"'),
        ("stimulus,speed\np,1.5\np,2", "row 3: .* a row above"),
        ("stimulus,speed\np,1.5\nq,fast", "row 3: .* no number"),
        ('stimulus,cost\np,"1,250"', "thousands or decimals"),
        ("stimulus,legal\np,pass\nq,perhaps", "row 3: .* Write pass or fail"),
        ("stimulus,remark\np,fine", "holds no results"),
    ],
)
def test_a_faulty_table_changes_nothing(tmp_path, text, message):
    study = make_study(tmp_path)
    with refused(message):
        import_stimulus_results(study, write(tmp_path / "t.csv", text))
    assert len(records(study)["version"]) == 1

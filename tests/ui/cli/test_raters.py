import csv
import json

import numpy as np
import pytest

from main import main
from tests.fieldwork import copy_of, make_study, read_study, seat, write
from tests.rated import voted
from tests.short_fits import shorten_fits
from ui.cli.drive import drive
from ui.operations.asking import Asking

BIRDS = 'title = "Birds"\ngoal = {kind = "labels"}\nquestion = [{id = "bird", kind = "yesno", text = "A bird?"}]\n'
BIRDS += "".join(f'[[stimulus]]\nid = "s{place}"\ntext = "Photo {place}"\n' for place in range(30))
TRUTH = np.arange(30) % 2
WORDS = ("no", "yes")


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main(list(map(str, arguments))) == status
        return "".join(capsys.readouterr())

    return run


def table(path, header, rows):
    return write(path, "\n".join([header, *(",".join(map(str, row)) for row in rows)]))


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def converse(study, *messages):
    replies = []
    with Asking(study, seed=0) as asking:
        drive(asking, (json.dumps(m).encode() for m in messages), lambda line: replies.append(json.loads(line)))
    return replies


@pytest.fixture
def birds(tmp_path, run):
    study, votes = make_study(tmp_path, BIRDS), voted(np.random.default_rng(0), TRUTH, np.full(3, 0.85))
    rows = [(f"p{r}", f"s{s}", WORDS[votes[s, r]], f"[red]saw {s}") for s in range(30) for r in range(3)]
    run("import", study, table(tmp_path / "people.csv", "rater,stimulus,answer,reason", rows))
    return study


def machine_table(folder):
    rows = [("m", f"s{s}", WORDS[TRUTH[s] if s < 20 else 1 - TRUTH[s]], "90%" if s < 20 else 0.4) for s in range(30)]
    return table(folder / "machine.csv", "respondent,stimulus,answer,confidence", rows)


def test_a_machine_changes_nothing_that_is_said_of_people(tmp_path, run, birds, monkeypatch):
    shorten_fits(monkeypatch)
    run("export", birds, tmp_path / "before")
    assert "Taken as machines" in run("import", birds, machine_table(tmp_path), "--machine-version", "v2")
    run("export", birds, tmp_path / "after")
    before, after = (json.loads((tmp_path / name / "posterior.json").read_text()) for name in ("before", "after"))
    assert after["raters"].pop("machines")["judges"] == [{"judge": "m (v2)", "code": "m", "version": "v2", "visits": 1}]
    assert after == before
    assert len(after["labels"]) == len(rows_of(tmp_path / "after" / "labels.csv")) == 30


def test_machines_confidences_and_reasons_survive_an_export_and_a_merge(tmp_path, run, birds, monkeypatch):
    shorten_fits(monkeypatch)
    other, fresh = copy_of(birds, "other"), make_study(tmp_path, BIRDS, "fresh")
    run("import", birds, machine_table(tmp_path), "--machine-version", "v2")
    run("export", birds, tmp_path / "out")
    assert "Added 0 answers" in run("import", birds, tmp_path / "out" / "answers.csv")
    run("import", fresh, tmp_path / "out" / "answers.csv")
    run("merge", other, birds)
    for study in map(read_study, (birds, other, fresh)):
        (machine,) = study.machines
        assert (machine.machine, sorted({answer.confidence for answer in machine.answers})) == ("v2", [0.4, 0.9])
        assert {a.reason == f"[red]saw {a.presentation.stimulus[1:]}" for s in study.sittings for a in s.answers} == {
            True
        }


def test_a_table_first_taken_for_people_is_put_right(tmp_path, run, birds):
    assert 'Columns left out: "confidence"' in run("import", birds, machine_table(tmp_path))
    run("import", birds, machine_table(tmp_path), "--machine")
    study = read_study(birds)
    assert (len(study.sittings), [len(sitting.answers) for sitting in study.machines]) == (3, [30])
    assert {answer.confidence for answer in study.machines[0].answers} == {0.4, 0.9}


def test_from_gold_answers_to_a_kiosk_study_of_the_deferred_part(tmp_path, run, birds):
    run("import", birds, machine_table(tmp_path), "--machine")
    assert "Accuracy and the cascade take gold answers" in run("raters", birds)
    gold = table(tmp_path / "gold.csv", "stimulus,answer", [(f"s{s}", WORDS[TRUTH[s]]) for s in range(30)])
    assert "Added 30 gold answers" in run("import", birds, gold, "--gold")
    run("edit", birds, "--from", tmp_path / "study.toml")
    said = " ".join(run("raters", birds).split())
    assert "keeps 67% of 30 cases" in said
    assert "[red]saw" in said
    assert "10 of the 30 cases" in run("defer", birds, tmp_path / "rest.binquire")
    replies = converse(tmp_path / "rest.binquire", {"start": {"respondent": "a"}}, *[{"answer": "yes"}] * 10)
    assert {reply["ask"]["stimulus"] for reply in replies[:-1]} == {f"s{s}" for s in range(20, 30)}
    assert replies[-1]["end"]["reason"] == "nothing_left"
    run("edit", birds, "--to", tmp_path / "birds.xlsx")
    run("new", tmp_path / "again.binquire", "--from", tmp_path / "birds.xlsx")
    assert read_study(tmp_path / "again.binquire").definition.gold == read_study(birds).definition.gold


def test_a_machine_with_one_version_is_named_by_its_code_alone(tmp_path, birds, run):
    run("import", birds, table(tmp_path / "m.csv", "respondent,stimulus,answer,confidence", [("m", "s1", "yes", 0.6)]),
        "--machine-version", "v1")  # fmt: skip
    assert '"m (v1)"' in run("defer", birds, tmp_path / "rest.binquire", "--machine", "m", "--below", "0.9")
    assert [line.split()[0] for line in run("respondents", birds).splitlines() if "machine" in line] == ["m"]


def test_a_machines_side_bias_is_printed(tmp_path, run):
    pairs = [(a, b) for a in "abcdef" for b in "abcdef" if a != b]
    rows = [("m", a, b, "right" if a == "f" else "left") for a, b in pairs]
    path, study = table(tmp_path / "m.csv", "respondent,left,right,answer", rows), tmp_path / "s.binquire"
    run("import", study, path, "--machine")
    assert "Pull [95% interval]" in run("raters", study)


@pytest.mark.parametrize(
    ("option", "text", "problem"),
    [
        ("--gold", "stimulus,answer\ns1,yes\ns1,no", "has another answer"),
        ("--gold", "stimulus,answer\nnone,yes", 'no stimulus "none"'),
        ("--anchors", "stimulus,answer\ns1,maybe", "does not fit a yes/no question"),
        ("--no-passphrase", "respondent,stimulus,answer,machine\nann,s1,yes,PC3", "a computer's name"),
        ("--machine", "respondent,stimulus,answer,confidence\nm,s1,yes,85", "not from 0 to 1"),
    ],
)
def test_a_faulty_table_is_refused_and_changes_nothing(tmp_path, run, birds, option, text, problem):
    before = read_study(birds)
    assert problem in run("import", birds, write(tmp_path / "bad.csv", text), option, status=2)
    assert read_study(birds) == before


def test_a_machine_is_driven_over_what_people_were_asked_and_can_run_again(tmp_path):
    study, start = make_study(tmp_path), {"start": {"respondent": "m", "machine": "v1"}}
    seat(study, "anna", 4)
    quick = {"answer": "left", "seconds": 0.01, "confidence": 0.7}
    first = converse(study, start, quick)
    with Asking(study) as kiosk:
        assert kiosk.finder.unfinished() is None
    rest = converse(study, start, quick, quick, quick, start, *[{"answer": "right"}] * 4)
    assert rest[0] == first[1]
    assert rest[3]["end"]["reason"] == rest[8]["end"]["reason"] == "nothing_left"
    found = read_study(study)
    shown = [[answer.presentation for answer in sitting.answers] for sitting in (*found.sittings, *found.machines)]
    assert shown[0] == shown[1] == shown[2]
    assert [(s.machine, s.visit, s.answers[0].confidence) for s in found.machines] == [
        ("v1", "1", 0.7),
        ("v1", "2", None),
    ]
    refused = converse(study, {"start": {"respondent": "m"}}, {"start": {"respondent": "bo"}}, quick)
    assert "is a machine's" in refused[0]["error"]
    assert "Only a machine" in refused[2]["error"]


def test_a_reason_typed_in_the_kiosk_stays_with_its_answer(tmp_path):
    study = make_study(tmp_path)
    with Asking(study, seed=0) as asking:
        asking.start("a")
        for text in ("undone", "kept", ""):
            asking.sitting.answer("left", 2)
            if text:
                asking.log("reason", {"text": text})
            if text == "undone":
                asking.sitting.undo()
    assert [answer.reason for answer in read_study(study).sittings[0].answers] == ["kept", ""]


def test_a_corrected_wording_counts_as_a_mixed_version(tmp_path, run, monkeypatch):
    shorten_fits(monkeypatch)
    study = make_study(tmp_path)
    converse(study, {"start": {"respondent": "a"}}, {"answer": "left"})
    write(source := tmp_path / "study.toml", source.read_text().replace("cleerer", "clearer"))
    run("edit", study, "--from", source, "--correction", "clearer")
    assert not read_study(study).reworded
    converse(study, {"start": {"respondent": "b"}}, {"answer": "left"})
    assert "more than one version" in run("raters", study)


def test_the_plan_for_raters_needs_no_study_or_takes_a_pilot(run, birds):
    plan = json.loads(run("plan", "--stimuli", 500, "--classes", 3, "--accuracy", 0.75, "--width", 0.1, "--json"))
    assert plan["recommended"] == 3
    piloted = json.loads(run("plan", birds, "--pilot", "--width", 0.5, "--json"))["assumed"]
    assert (piloted["stimuli"], piloted["accuracy"]) == (30, pytest.approx(0.85, abs=0.08))
    assert "--stimuli" in run("plan", "--raters", status=2)


def test_raters_numbered_in_the_table_keep_their_numbers(tmp_path, run, monkeypatch):
    shorten_fits(monkeypatch)
    grades = np.random.default_rng(0).integers(1, 3, (8, 11)) + np.arange(8)[:, None] // 3
    header = ",".join(["Essay", *(f"Judge {n}" for n in range(1, 12))])
    run("import", study := tmp_path / "s.binquire", table(tmp_path / "t.csv", header, np.c_[:8, grades]))
    said = run("raters", study)
    assert "Judge 2 (Rater 2) " in said and "Judge 10 (Rater 10) " in said and "Drift" not in said


def test_a_table_of_categories_is_given_neither_a_grade_nor_a_goal(tmp_path, run):
    rows = [(f"p{p}", rater, "abc"[(p + (rater == "z" and p < 3)) % 3], 1, 2) for p in range(9) for rater in "xyz"]
    path, study = table(tmp_path / "t.csv", "Patient,Rater,Diagnosis,Ward,Bed", rows), tmp_path / "s.binquire"
    assert "Added 27 answers." in run("import", study, path, "--column", "ignore=Ward", "--column", "ignore=Bed")
    assert "the raters' agreement from 27 answers." in run("export", study, tmp_path / "out")
    assert "no goal to reach" in run("status", study)
    assert "raters --labels" in " ".join(run("raters", study).split())
    assert rows_of(tmp_path / "out" / "questions.csv")[0]["calibrated"] == "False"  # scripts compare with this


def test_an_audit_sample_is_written_blind_comes_back_as_gold_and_can_be_enlarged(birds, run, tmp_path, monkeypatch):
    shorten_fits(monkeypatch)
    assert "accuracy is unchecked" in " ".join(run("raters", birds).split())
    sample, more = tmp_path / "sample.csv", tmp_path / "more.csv"
    assert "20 labels to check" in run("audit", birds, sample, "--size", 20)
    assert "exists" in run("audit", birds, sample, status=2)
    assert ".csv" in run("audit", birds, tmp_path / "sample.xlsx", status=2)
    rows = rows_of(sample)
    assert all(row["answer"] == "" and row["to look at"] == f"Photo {row['stimulus'][1:]}" for row in rows)
    with sample.open("w", newline="") as file:
        filled = [(row | {"answer": WORDS[TRUTH[int(row["stimulus"][1:])]]}).values() for row in rows]
        csv.writer(file).writerows([rows[0], *filled])
    assert "Added 20 gold answers" in run("import", birds, sample, "--gold")
    assert "In a random audit of 20 labels" in " ".join(run("raters", birds).split())
    assert "larger sample" in run("audit", birds, more, "--size", 20, status=2)
    run("audit", birds, more)
    assert sorted(row["stimulus"] for row in rows + rows_of(more)) == sorted(f"s{s}" for s in range(30))


def test_there_is_nothing_to_audit_before_anyone_has_answered(run, tmp_path):
    assert "nothing to check" in run("audit", make_study(tmp_path, BIRDS), tmp_path / "sample.csv", status=2)

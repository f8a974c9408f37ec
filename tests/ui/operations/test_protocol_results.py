"""The export of a study with a protocol, and tables brought into one."""

import json
import shutil
from dataclasses import replace

import pytest

from engine.analysis.answering.participants import participant_flow
from engine.study.projection import project
from storage.export.codebook import write_codebook
from storage.export.ownership import CHECKSUMS
from tests.fieldwork import files_holding, read_study, rows_of, write
from tests.protocols import AGES, TIRED, clinic, make, sit, with_control
from tests.short_fits import shorten_fits
from tests.storage.test_export import VALIDATOR, unexplained_nulls
from tests.worded import refused
from ui.charts.summary import summary
from ui.operations.asking import Asking
from ui.operations.exporting import export_study
from ui.operations.importing import import_table
from ui.operations.making import current_definition
from ui.operations.planning import calibrate_study
from ui.operations.raters import defer_study
from ui.operations.respondents import set_excluded, withdraw
from ui.operations.results import read_results

HEADER = "respondent,question,stimulus,left,right,answer,group:age,group:arm\n"


@pytest.fixture(scope="module")
def done(tmp_path_factory):
    """Twelve allocated, of whom one is excluded, one leaves and one comes again; and four who get no arm."""
    folder = tmp_path_factory.mktemp("clinic")
    study = make(folder, with_control())
    with Asking(study, seed=1) as asking:
        for code in ("withdrawn", "turned-away"):
            sit(asking, code, AGES[0])
        sit(asking, "declined", "skip")
        asking.start("unscreened").end("left")
        for n in range(11):
            sit(asking, f"p{n}", AGES[1 + n % 2])
        sit(asking, "p0")
        sit(asking, "leaver", stop_after=2)
        asking.resume("leaver").end("left")
    withdraw(study, "withdrawn")
    set_excluded(study, "p10", "staff")
    with pytest.MonkeyPatch.context() as patch:
        shorten_fits(patch)
        export_study(study, folder / "out")
    return study, folder / "out", json.loads((folder / "out" / "posterior.json").read_text(encoding="utf-8"))


def test_the_top_level_holds_every_part_and_no_score_of_ratings(done):
    _, folder, found = done
    parts = {part["id"]: part["posterior"] for part in found["parts"]}
    VALIDATOR.validate(found)
    assert unexplained_nulls(found) == []
    assert found["theta"] == [row for name in ("gain", "loss", "self") for row in parts[name]["theta"]]
    assert list(found["uncertainty"]["reliability"]) == ["clarity (gain)", "clarity (loss)", "tired"]
    for block in found["covariance"]:
        variances = [row[place] for place, row in enumerate(block["matrix"])]
        assert variances == pytest.approx([found["theta"][place]["sd"] ** 2 for place in block["index"]], rel=1e-3)
    answers = rows_of(folder / "answers.csv")
    assert (
        found["observations"]["answered"] == len(answers) == sum(person["answered"] for person in found["respondents"])
    )
    assert found["burden"]["seconds"]["total"] == 3 * len(answers)
    assert set(found["burden"]["by_kind"]) == {"pair", "rating", "yesno"}
    assert [set(person["groups"]) for person in found["respondents"]] == [{"age", "arm"}] * 11
    assert {"group:age", "group:arm"} <= {row["factor"] for row in found["contrasts"]["differences"]}


def test_the_flow_accounts_for_everyone(done):
    flow = done[2]["flow"]
    assert [flow[key] for key in ("started", "ineligible", "unscreened", "allocated", "withdrawals")] == [
        15,
        2,
        1,
        12,
        1,
    ]
    assert [(each["answer"], each["respondents"]) for each in flow["barred_by"]] == [("skip", 1), ("under 18", 1)]
    assert [sum(arm[key] for arm in flow["arms"]) for key in ("allocated", "excluded", "analysed")] == [12, 1, 11]
    firsts = [arm["visits"][0]["parts"] for arm in flow["arms"]]
    assert [sum(parts[0][key] for parts in firsts) for key in ("started", "finished", "left")] == [11, 10, 1]
    assert [sum(parts[1][key] for parts in firsts) for key in ("started", "finished", "left")] == [10, 10, 0]


def test_the_ineligible_are_in_no_table_but_the_flow(done):
    _, folder, _ = done
    assert files_holding("turned-away", folder) == []
    assert {path.name for path in files_holding("under 18", folder)} == {
        "participant-flow.csv", "posterior.json", "versions.csv"
    }  # fmt: skip


def test_one_table_has_a_row_for_each_person_and_visit(done, tmp_path):
    _, folder, found = done
    rows = rows_of(folder / "person-visits.csv")
    scores = {(row["target"], row["visit"]): row["mean"] for row in found["theta"] if row["dimension"] == "tired"}
    assert len(rows) == 12
    assert {
        (row["respondent"], row["visit"]): float(row["score:tired"]) for row in rows if row["score:tired"]
    } == scores
    assert (rows[0]["respondent"], rows[0]["ending"], rows[0]["place:self"], rows[0]["ending:self"]) == (
        "leaver",
        "left",
        "2",
        "",
    )
    answers = rows_of(folder / "answers.csv")
    assert {(row["part"], len(row["laptop_time"])) for row in answers} == {
        (p, 5) for p in ("gain", "loss", "rated", "self")
    }
    write_codebook(copy := shutil.copytree(folder, tmp_path / "out", ignore=shutil.ignore_patterns(CHECKSUMS)))
    assert [row for row in rows_of(copy / "codebook.csv") if not row["meaning"]] == []


def test_ratings_reach_no_fit_of_binary_answers(done):
    study = read_study(done[0])
    flipped = [
        replace(s, answers=tuple(replace(a, value="5") if a.presentation.kind == "rating" else a for a in s.answers))
        for s in study.sittings
    ]
    assert tuple(flipped) != study.sittings
    before, after = project(study), project(replace(study, sittings=tuple(flipped)))
    assert [name for name in before if before[name] != after[name]] == ["rated"]


def test_its_own_export_adds_nothing_and_fills_an_empty_study_alike(done, tmp_path):
    study, folder, _ = done
    assert import_table(shutil.copy(study, tmp_path / "copy.binquire"), folder / "answers.csv").added.answers == 0
    import_table(empty := make(tmp_path, with_control()), folder / "answers.csv")
    here, there = (
        {
            name: {
                (s.respondent.code, s.visit, *sorted(s.respondent.groups.items()), s.answers)
                for s in part.sittings
                if s.answers
            }
            for name, part in project(read_study(path)).items()
        }
        for path in (study, empty)
    )
    assert here == there


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("a,rate,s0,,,6,,", "runs from 1 to 5"),
        ("a,t0,s0,,,yes,,", "stimulus"),
        ("a,t0,,,,yes,Under 18,", "ineligible"),
        ("a,loss,,s0,s1,left,,gain", '"a" have answers to a part that their arm lacks'),
        ("a,t0,,,,yes,,placebo", 'no arm "placebo"'),
    ],
)
def test_a_table_that_contradicts_the_protocol_is_refused(tmp_path, row, said):
    table = write(tmp_path / "paper.csv", f"{HEADER}b,gain,,s0,s1,left,,gain\nb,t1,,,,no,,gain\n{row}\n")
    with refused(said):
        import_table(make(tmp_path, with_control()), table)


def test_a_table_of_one_part_is_imported_and_its_people_keep_their_arm(tmp_path):
    study = make(tmp_path, with_control())
    import_table(study, write(tmp_path / "a.csv", "respondent,t0,t1,group:ARM\na,yes,no,Loss\nb,no,no,loss\n"))
    import_table(study, write(tmp_path / "b.csv", "respondent,question,stimulus,answer\nc,rate,s0,4.0\nc,rate,s1,\n"))
    parts = project(read_study(study))
    assert {a.presentation.stimulus: a.value for a in parts["rated"].sittings[0].answers} == {"s0": "4", "s1": "skip"}
    assert [len(s.answers) for s in parts["self"].sittings] == [len(TIRED[:2])] * 2
    with Asking(study) as asking:
        assert [sit(asking, code, stop_after=1)[0].state.course.arm for code in "ab"] == ["loss"] * 2


@pytest.mark.slow
def test_calibrating_keeps_the_protocol_and_deferring_is_refused(tmp_path):
    rows = "".join(f"r{n},t{q},{'yes' if n % 5 > q else 'no'}\n" for n in range(10) for q in range(4))
    import_table(
        study := make(tmp_path, with_control()), write(tmp_path / "a.csv", f"respondent,question,answer\n{rows}")
    )
    calibration = calibrate_study(study, target := tmp_path / "next.binquire")
    assert current_definition(target).parts == current_definition(study).parts
    assert [q.id for q in current_definition(target).questions if q.note] == list(calibration.uncertain) != []
    with refused("this study has several"):
        defer_study(study, tmp_path / "deferred.binquire")


def test_a_part_of_stimuli_takes_no_level_of_the_options_beside_it(tmp_path):
    parts = [{"id": "options", "questions": ["gain"]}, {"id": "posters", "questions": ["loss"], "sets": ["all"]}]
    raw = {key: clinic()[key] for key in ("title", "stimulus")} | {"question": clinic()["question"][:2], "part": parts}
    study = make(tmp_path, raw | {"attribute": [{"id": name, "levels": ["x", "y"]} for name in "ab"]})
    table = f"{HEADER}p,gain,,a=x;b=y,a=y;b=x,left,,\np,loss,,"
    with refused('no stimulus "a=x"'):
        import_table(study, write(tmp_path / "a.csv", f"{table}a=x,a=y,left,,\n"))
    import_table(study, write(tmp_path / "a.csv", f"{table}s0,s1,left,,\n"))
    assert [len(part.sittings[0].answers) for part in project(read_study(study)).values()] == [1, 1]


def test_a_part_with_nothing_to_ask_at_a_second_visit_was_not_started(tmp_path):
    study = make(tmp_path, clinic(stimulus=clinic()["stimulus"][:2]))
    with Asking(study, seed=1) as asking:
        sit(asking, "p0")
        assert sorted(sit(asking, "p0")[1]) == [question["id"] for question in TIRED]
    (visits,) = (arm.visits for arm in participant_flow(read_study(study), 0).arms if arm.allocated)
    assert [[(part.started, part.finished) for part in visit.parts] for visit in visits] == [
        [(1, 1), (1, 1)],
        [(0, 0), (1, 1)],
    ]


def test_a_finding_rests_on_the_answers_to_its_own_parts(tmp_path, monkeypatch):
    study = make(tmp_path, clinic())
    with Asking(study, seed=1) as asking:
        for n in range(8):
            sit(asking, f"p{n}")
    shorten_fits(monkeypatch)
    told = summary(read_results(study))
    assert told.see == "arms"
    assert told.sure[-1].startswith("This rests on 24 answers from 8 respondents.")

import csv
import json
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from engine.analysis.findings import fitted_posterior
from engine.study.records import Answer, Presentation, Study
from resources import RESOURCES
from storage.export import write_export
from storage.export.schema import schema_text
from storage.export.sheet import write_csv
from storage.formulas import guarded, plain
from tests.engine.analysis.simulate import FACTS, PAIR, define, judged, pair, probes, report, sitting
from ui.i18n.wording import english

SCHEMA = (RESOURCES / "posterior.schema.json").read_text(encoding="utf-8")
VALIDATOR = Draft202012Validator(json.loads(SCHEMA))
RESULT_OBJECT = ["theta", "covariance", "observations", "disagreement", "burden", "boundary", "uncertainty", "grade"]


def unexplained_nulls(node, path=""):
    if isinstance(node, list):
        return [found for item in node for found in ([path] if item is None else unexplained_nulls(item, path))]
    if not isinstance(node, dict):
        return []
    reasons, found = node.get("reasons", {}), []
    for key, value in node.items():
        if isinstance(value, dict):
            value = {name: inner for name, inner in value.items() if f"{key}.{name}" not in reasons}
        found += (
            [f"{path}/{key}"] if value is None and not reasons.get(key) else unexplained_nulls(value, f"{path}/{key}")
        )
    return found


def exported(folder, found):
    write_export(folder, found, english)
    written = json.loads((folder / "posterior.json").read_text(encoding="utf-8"), parse_constant=pytest.fail)
    VALIDATOR.validate(written)
    assert unexplained_nulls(written) == []
    assert list(written)[:9] == ["format_version", *RESULT_OBJECT]
    return written


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_shipped_schema_is_current():
    assert schema_text() == SCHEMA, "run `make schema`"


def test_the_schema_refuses_a_damaged_result(tmp_path):
    written = exported(tmp_path, report(define(2), [], effort=0.01))
    del written["theta"][0]["sd"]
    assert not VALIDATOR.is_valid(written)


def test_a_whole_export_reports_progress_and_its_tables_agree_with_the_json(tmp_path):
    sittings, shares = judged(np.linspace(-2, 2, 5), 6), []
    written = exported(tmp_path, fitted_posterior(Study(define(5), tuple(sittings)), FACTS, shares.append)[0])
    assert shares[-1] == 1
    assert all(0 <= share <= 1 for share in shares)
    assert not {"labels", "best", "quality"} & set(written)
    scores = rows_of(tmp_path / "scores.csv")
    assert [(r["target"], float(r["mean"])) for r in scores] == [(r["target"], r["mean"]) for r in written["theta"]]
    assert list(scores[0])[3:7] == ["win_rate", "win_rate_lower", "win_rate_upper", "mean"]
    assert [float(row["win_rate"]) for row in scores] == [row["win_rate"]["mean"] for row in written["theta"]]
    verdicts = [(row["verdict"], float(row["chosen"])) for row in rows_of(tmp_path / "verdicts.csv")]
    assert verdicts == [(v["verdict"], v["chosen"]) for v in written["verdicts"]]
    assert len(rows_of(tmp_path / "respondents.csv")) == 6


def test_the_hash_follows_the_answers_and_not_their_storing():
    sittings = judged(np.zeros(3), 3)

    def digest(sittings):
        return report(define(3), sittings, effort=0.01).provenance.answers_hash

    assert digest(sittings) == digest(sittings[::-1]) != digest(sittings[1:])


def test_no_answers(tmp_path):
    written = exported(tmp_path, report(define(3, goal={"kind": "best"}), [], split=True))
    assert (written["verdicts"], written["ranks"], written["grade"]["level"]) == ([], [], "E")
    assert written["uncertainty"]["reliability"] == {"d": None}
    assert (written["best"]["d"]["targets"], written["best"]["d"]["probability"]) == ([], None)
    assert all(row["answers"] == 0 and row["note"] and row["sd"] > 0.3 for row in written["theta"])


def test_one_answer(tmp_path):
    written = exported(tmp_path, report(define(3), [sitting(0, [pair(0, 1, "left")])], split=True))
    assert [(v["a"], v["b"], v["verdict"]) for v in written["verdicts"]] == [("s0", "s1", "uncertain")]
    assert written["graph"][0]["parts"] == [["s0", "s1"], ["s2"]]


def test_only_skips(tmp_path):
    written = exported(tmp_path, report(define(2), [sitting(0, [pair(0, 1, "skip")] * 3)], split=True))
    assert [written["observations"][key] for key in ("answered", "skipped", "effective")] == [0, 3, 0]
    assert [(person["id"], person["inattention"]) for person in written["respondents"]] == [("r0", None)]


def test_only_grades(tmp_path):
    sittings = [sitting(p, [Answer(Presentation("grade", "q0", "s0"), "3")], imported=True) for p in range(5)]
    written = exported(tmp_path, report(define(2, probes(1, "grade")), sittings, split=True))
    assert (written["theta"], written["observations"]["answered"], len(written["respondents"])) == ([], 5, 5)
    assert "not scored" in written["warnings"][0]


def test_pairs_on_one_dimension_and_grades_on_another(tmp_path):
    def with_grades(one):
        grades = [Answer(Presentation("grade", "q0", f"s{i}"), str(3 - i)) for i in range(3)]
        return replace(one, answers=(*one.answers, *grades))

    sittings = map(with_grades, judged(np.linspace(-2, 2, 4), 3))
    written = exported(tmp_path, report(define(4, [PAIR, *probes(1, "grade", dimension="g")]), sittings))
    assert [row["answers"] for row in written["theta"]] == [9, 9, 9, 9, 3, 3, 3, 0]
    assert [(graph["dimension"], graph["linked"]) for graph in written["graph"]] == [("d", True), ("g", False)]
    assert {spread.get("dimension") for spread in written["disagreement"]["spreads"]} - {None} == {"d"}


def test_an_unbeaten_stimulus_gets_a_finite_score(tmp_path):
    sittings = [sitting(p, [pair(0, 1, "left"), pair(2, 0, "right"), pair(1, 2, "left")]) for p in range(8)]
    theta = exported(tmp_path, report(define(3), sittings, split=True))["theta"]
    assert theta[1]["mean"] < theta[0]["mean"] < theta[0]["upper"] < 50


@st.composite
def odd_studies(draw):
    def some(*options):
        return draw(st.sampled_from(options))

    if draw(st.booleans()):
        questions = [*probes(3, "statement"), PAIR | {"kind": "yesno", "dimension": some("d", "e")}]
        definition = define(0, questions, measures="respondents")
        shown = [Presentation("yesno", "q"), *(Presentation("statements", left=f"q{i}", right="q2") for i in (0, 1))]
    else:
        definition = define(
            4,
            [PAIR, *probes(1, dimension=some("d", "e"))],
            lambda i: {"set": "ab"[i // 2], "condition": some("", "X", "Y"), "formal": {"runs": some(True, False)}},
            goal={"kind": some("scores", "best"), "keep": some(1, 5)},
            policy=some(None, {"order": ["d"]}),
        )
        shown = [pair(a, b, "").presentation for a, b in ((0, 1), (1, 0), (2, 3))]
        shown += [Presentation("yesno", "q0", f"s{i}") for i in (0, 2)]

    def answer():
        one = replace(some(*shown), purpose=some("adaptive", "random"))
        return Answer(one, some(*one.options, "skip"), some(None, 0.0, 2.5), some("", "ward", "hall"))

    return definition, [
        sitting(p, [answer() for _ in range(some(0, 1, 4))], [None, "A", "B"][p % 3], visit, ending=some(None, "left"))
        for p in range(some(1, 3, 7))
        for visit in some("1", "12")
    ]


@pytest.mark.slow
@settings(max_examples=6, deadline=None, derandomize=True, phases=[Phase.generate])
@given(odd_studies())
def test_any_small_study_exports_validly(tmp_path_factory, study):
    written = exported(tmp_path_factory.mktemp("out"), report(*study, effort=0.01, split=True))
    counted = written["observations"]
    assert counted["answered"] + counted["skipped"] == sum(len(each.answers) for each in study[1])


def test_text_stays_text_in_a_spreadsheet(tmp_path):
    names = ["=1+1", "+cmd|x", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1", "'=1"]
    write_csv(tmp_path / "t.csv", ["name", "score"], [[name, -1.5] for name in [*names, '清晰度,"甲"', "-3"]])
    assert (tmp_path / "t.csv").read_bytes().startswith(b"\xef\xbb\xbfname")
    rows = rows_of(tmp_path / "t.csv")
    assert [row["name"] for row in rows] == [*(f"'{name}" for name in names), '清晰度,"甲"', "-3"]
    assert {row["score"] for row in rows} == {"-1.5"}


@given(st.text("'=-+@ \t1.a"))
def test_the_guard_can_always_be_undone(text):
    assert plain(guarded(text)) == text


def test_a_failed_write_leaves_the_old_table_whole(tmp_path):
    write_csv(tmp_path / "t.csv", ["a"], [[1]])
    with pytest.raises(ZeroDivisionError):
        write_csv(tmp_path / "t.csv", ["a"], ([1 / n] for n in (1, 0)))
    assert (rows_of(tmp_path / "t.csv"), len(list(tmp_path.iterdir()))) == ([{"a": "1"}], 1)

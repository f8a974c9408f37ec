import json
from collections import Counter
from datetime import date
from types import SimpleNamespace

import pytest
from xlsxwriter import Workbook

from engine.study.projection import project
from main import main
from tests.fieldwork import (
    DEFINITION,
    copy_of,
    files_holding,
    make_study,
    posterior_of,
    read_study,
    rows_of,
    sql,
    write,
)
from tests.protocols import AGE, AGES, TIRED, clinic, make, sit
from tests.short_fits import short_fits  # noqa: F401
from tests.ui.cli.test_drive import converse
from tests.worded import refused
from ui.i18n.wording import english
from ui.operations.asking import Asking
from ui.operations.correcting import correct_group
from ui.operations.exporting import export_study
from ui.operations.importing import import_table
from ui.operations.merging import merge_studies, sync
from ui.operations.overview import overview
from ui.operations.respondents import list_respondents, withdraw
from ui.operations.roster import import_roster, list_roster, remove_roster

SITES = '\n[[group]]\nkind = "site"\nlabel = "North"\n[[group]]\nkind = "site"\nlabel = "South"\n'
TABLE = "Name,Code,Site\nZebedee,P-10,north\nYolanda,P-2,South\nXerxes,007,\n"


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path, DEFINITION + SITES)


def take_in(study, text=TABLE, **options):
    return "\n".join(map(english, import_roster(study, write(study.with_name("roster.csv"), text), **options)))


def visit(study, code, answers=5, **options):
    with Asking(study, seed=0) as asking:
        sitting = asking.start(code, **options)
        while sitting.pending and len(sitting.answers) < answers:
            sitting.answer("left", 2)
        sitting.end("left")
        return sitting


def statuses(study):
    return {person.code: english(person.status) for person in list_roster(study)}


def groups(study):
    return {person.code: person.groups for person in list_respondents(study)}


def test_codes_and_groups_come_in_and_names_stay_out(study):
    said = take_in(study)
    assert [(p.code, p.groups) for p in list_roster(study)] == [
        ("007", {}), ("P-2", {"site": "South"}), ("P-10", {"site": "North"}),
    ]  # fmt: skip
    assert "New: 3" in said
    assert 'left out: "Name"' in said
    assert 'no "site" for "007"' in said
    assert b"Zebedee" not in study.read_bytes()


def test_a_workbook_and_a_lone_column_under_a_title_are_read(study, tmp_path):
    with Workbook(book := tmp_path / "roster.xlsx") as workbook:
        workbook.add_worksheet("Notes").write_row(0, 0, ["Read", "me"])
        sheet = workbook.add_worksheet("People")
        for row, cells in enumerate([["Participant ID", "group:site", "visits"], [12, "North", 2]]):
            sheet.write_row(row, 0, cells)
    import_roster(study, book)
    take_in(study, "Ward 4\n\ncode\nA\nTotal\n")
    assert [(p.code, p.groups, p.planned) for p in list_roster(study)] == [("12", {"site": "North"}, 2), ("A", {}, 1)]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("code\nP1\nP2\nP1\n", 'row 4.*"P1" is also in row 2'),
        ("code\nP-1\np1\n", '"p1" is too like "P-1"'),
        ("code\n007\n7\n", '"7" is too like "007"'),
        ("code,site\nP1,North\n,South\n", "row 3.*code is empty"),
        ("code,site\nP1,Nrth\n", 'Did you mean "North"'),
        ("code,group:ward\nP1,4\n", 'no kind of group "ward".*"site"'),
        ("code,site,group:site\nP1,North,North\n", "twice"),
        ("code,visits\nP1,two\n", "no number of visits"),
        ("code\n1.23457E+15\n", "last digits"),
        ("P1\nP2\n", 'no column "code"'),
        ("id,participant\n1,P1\n", "the codes may be in"),
        ("code\n", "no codes"),
    ],
)
def test_a_faulty_table_is_refused_whole(study, text, why):
    with refused(why):
        take_in(study, text)
    assert list_roster(study) == []


def test_importing_again_updates_and_keeps_the_rest(study):
    take_in(study)
    visit(study, "P-2")
    before = sql(study, "SELECT count(*) FROM event")
    assert "New: 0. Changed: 0" in take_in(study)
    assert sql(study, "SELECT count(*) FROM event") == before
    said = take_in(study, again := "code,site\np2,North\n7,South\nP-11,\n")
    assert "roster: 4. New: 1. Changed: 2" in said
    assert 'still on the roster: "P-10"' in said
    assert groups(study) == {"P-2": {"site": "North"}}
    take_in(study, again, only=True)
    assert list(statuses(study)) == ["007", "P-2", "P-11"]
    remove_roster(study)
    assert (visit(study, "anyone").code, groups(study)["P-2"]) == ("anyone", {"site": "North"})


def test_who_is_due_with_two_visits(study):
    take_in(study, "code\nA\nB\nC\nD\n", visits=2)
    for code, answers in (("A", 1), ("A", 5), ("B", 5), ("C", 1), ("C", 1), ("D", 0)):
        visit(study, code, answers)
    assert statuses(study) == {"A": "Done", "B": "Due for visit 2", "C": "Stopped early", "D": "Due"}


def test_drive_stops_on_a_code_that_is_not_on_it_and_resumes_under_any_spelling(study):
    take_in(study)
    starts = [{"respondent": "P1"}, {"respondent": "P-2", "group": {"site": "North"}}, {"respondent": "p2"}]
    stranger, other, asked = converse(study, *({"start": start} for start in starts))
    assert "not on the roster" in stranger["error"]
    assert '"South"' in other["error"]
    assert converse(study, {"start": {"respondent": "P 2"}}) == [asked]
    assert [(p.code, p.sittings, p.groups) for p in list_respondents(study)] == [("P-2", 1, {"site": "South"})]


def test_machines_and_tests_need_no_code_from_it(study):
    take_in(study)
    assert visit(study, "judge", machine="v1").answers
    with refused("a person's"):
        visit(study, "007", machine="v1")
    with Asking(study, test=True) as asking:
        assert asking.start().pending


def test_one_code_is_one_person_on_two_laptops_and_in_a_table(study, laptop, tmp_path):
    other, before = copy_of(study, "other"), copy_of(study, "before")
    take_in(study)
    visit(study, "007", 1)
    laptop("second")
    take_in(other, "code\n7\n")
    visit(other, "7", 1)
    laptop("third")
    visit(before, "007", 1)
    assert merge_studies(study, [other, before]).conflicts == []
    import_table(study, write(tmp_path / "paper.csv", "respondent,question,left,right,answer\n007,clearer,p,q,left\n"))
    assert [(person.sittings, person.answers) for person in list_respondents(study)] == [(4, 4)]
    assert [person.had for person in list_roster(study) if person.had] == [4]
    assert withdraw(study, "007") == 4
    assert list(statuses(study)) == ["P-2", "P-10"]


@pytest.mark.parametrize("came", [True, False])
def test_a_withdrawal_leaves_no_trace_of_the_row_and_nothing_brings_it_back(study, laptop, came, tmp_path):
    table = "code,site\nLEAVER-91,North\nP1,South\n"
    take_in(study, table)
    correct_group(study, "LEAVER-91", "site", "South", "MOVED-HOUSE")
    other = copy_of(study, "other")
    if came:
        visit(study, "LEAVER-91")
    home = laptop("second")
    visit(other, "LEAVER-91")
    first = laptop("first")
    withdraw(study, "LEAVER-91")
    merge_studies(study, [other])
    assert 'they withdrew: "leaver 91"' in take_in(study, table.replace("LEAVER-91", "leaver 91"))
    laptop("second")
    merge_studies(other, [study])
    assert [(list(statuses(each)), groups(each)) for each in (study, other)] == [(["P1"], {})] * 2
    assert [files_holding(text, tmp_path, home, first) for text in ("LEAVER-91", "MOVED-HOUSE")] == [[], []]


def test_a_withdrawal_on_a_laptop_that_lacks_the_roster_erases_the_row(study, laptop):
    other = copy_of(study, "other")
    take_in(study)
    laptop("second")
    visit(other, "P-10")
    withdraw(other, "P-10")
    laptop("first")
    merge_studies(study, [other])
    assert b"P-10" not in study.read_bytes()


def test_a_code_from_the_roster_or_made_here_is_the_only_one(study):
    made, typed = visit(study, ""), visit(study, "P-2")
    assert (made.withdrawal_code, typed.withdrawal_code in ("", "P-2")) == (made.code, False)
    take_in(study)
    again = visit(study, typed.withdrawal_code, 1)
    assert (again.code, again.withdrawal_code) == ("P-2", "")
    assert withdraw(study, typed.withdrawal_code) == len(typed.answers) + len(again.answers)


def test_a_correction_merges_outlasts_the_table_and_is_exported(study, laptop, tmp_path):
    take_in(study)
    visit(study, "P-10", 1)
    other = copy_of(study, "other")
    assert main(["correct", str(study), "P-10", "site=South", "--reason", "misread"]) == 0
    laptop("second")
    visit(other, "P-10", 1)
    merge_studies(other, [study])
    assert 'stands against the table for "P-10"' in take_in(other)
    export_study(other, tmp_path / "out", None)
    assert {row["group:site"] for row in rows_of(tmp_path / "out" / "answers.csv")} == {"South"}
    events = [row for row in rows_of(tmp_path / "out" / "events.csv") if row["kind"] in ("roster", "correction")]
    assert [(row["respondent"], row["kind"]) for row in events] == [("P-10", "roster"), ("P-10", "correction")]
    assert json.loads(events[1]["detail"]).items() >= {"was": "North", "label": "South", "reason": "misread"}.items()


def test_what_cannot_be_corrected_or_imported(tmp_path):
    pain = {"id": "pain", "text": "In pain?", "options": ["y", "n"], "lasting": False, "answered_by": "staff"}
    study = make(tmp_path, clinic(required_groups=["site"], background=[AGE, pain]))
    take_in(study, "code,site\nP1,North\n")
    for kind, label, reason, why in (
        ("arm", "gain", "x", "never be changed"),
        ("site", "", "x", "Everyone needs"),
        ("sit", "South", "x", 'Did you mean "site"'),
        ("age", AGES[0], "x", "Exclude them"),
        ("age", "old", "x", "no group of the kind"),
        ("site", "South", " ", "needs a reason"),
    ):
        with refused(why):
            correct_group(study, "P1", kind, label, reason)
    for column, why in (("Arm", "drawn at random"), ("pain", "every visit")):
        with refused(why):
            take_in(study, f"code,{column}\nP1,y\n")


def test_someone_turned_away_by_a_slip_is_due_once_it_is_corrected(tmp_path):
    study = make(tmp_path, clinic())
    with refused('Did you mean "age"'):
        take_in(study, "code,group:ages\nP1,\n")
    take_in(study, f"code,age,group:site\nP1,,North\nP2,{AGES[0]},North\n")
    with Asking(study, seed=0) as asking:
        assert asking.start("P2").ending == "ineligible"
        sit(asking, "P1", AGES[0])
    assert statuses(study) == {"P1": "Not eligible", "P2": "Not eligible"}
    correct_group(study, "P1", "age", AGES[2], "pressed the wrong one")
    assert statuses(study)["P1"] == "Due"
    with Asking(study, seed=0) as asking:
        assert asking.start("P1").pending.kind == "pair"
    assert {s.respondent.groups["age"] for s in read_study(study).sittings} == {AGES[2]}
    assert "arm" not in list_roster(study)[0].groups


def test_correcting_an_answer_of_each_visit_changes_that_visit_alone(tmp_path):
    study = make(
        tmp_path, clinic(background=[{"id": "pain", "text": "In pain?", "options": [*"abc"], "lasting": False}])
    )
    for said, meant in ("ab", "cc"):
        with Asking(study, seed=0) as asking:
            sit(asking, "P1", pain=said)
        correct_group(study, "P1", "pain", meant, "slip")
    assert [s.background[0].value for s in read_study(study).sittings] == ["b", "c"]
    assert groups(study)["P1"] == {"pain": "c"}


def test_the_command_imports_lists_and_removes(study, capsys):
    table = str(write(study.with_name("r.csv"), TABLE))
    assert [main(["roster", str(study), *more]) for more in ([table, "--visits", "2"], [], ["--replace"])] == [0, 0, 2]
    assert capsys.readouterr().out.splitlines()[2].split() == ["P-2", "South", "0", "of", "2", "Due"]
    assert (main(["roster", str(study), "--remove"]), list_roster(study)) == (0, [])


def on_day(monkeypatch, day):
    monkeypatch.setattr("storage.file.versions.date", SimpleNamespace(today=lambda: date(2030, 1, day)))


def apart(tmp_path, raw):
    take_in(here := make(tmp_path, raw), "code\nP1\nP2\nP3\n", visits=2)
    return here, copy_of(here, "there")


@pytest.mark.parametrize(("synced", "second_day"), [(False, 9), (True, 1)])
def test_visits_keep_their_order_on_an_unsynced_laptop_and_under_a_wrong_clock(
    tmp_path, laptop, monkeypatch, synced, second_day
):
    here, there = apart(tmp_path, clinic(arm=[], part=clinic()["part"][2:], question=TIRED))
    on_day(monkeypatch, 2)
    with Asking(here) as asking:
        first = [sit(asking, code)[0].id for code in ("P2", "P3", "P1")][-1]
    laptop("b")
    on_day(monkeypatch, second_day)
    if synced:
        merge_studies(there, [here])
    with Asking(there) as asking:
        second = sit(asking, "P1")[0].id
    merge_studies(there, [here])
    assert {s.visit: s.id for s in read_study(there).sittings if s.respondent.code == "P1"} == {"1": first, "2": second}


def test_a_correction_is_not_undone_by_an_earlier_visit_that_is_merged_later(tmp_path, laptop, monkeypatch):
    here, there = apart(tmp_path, clinic())
    for day, path in enumerate((there, here), 1):
        laptop(path.stem)
        on_day(monkeypatch, day)
        with Asking(path) as asking:
            sit(asking, "P1", AGES[1], stop_after=2)
    correct_group(here, "P1", "age", AGES[2], "slip")
    merge_studies(here, [there])
    assert groups(here)["P1"] == {"age": AGES[2]}


def test_drive_stops_someone_returning_until_their_arm_has_been_synced(tmp_path, laptop):
    here, there = apart(tmp_path, clinic())
    with Asking(here) as asking:
        arm = sit(asking, "P1")[0].state.course.arm
    laptop("b")
    start = {"start": {"respondent": "P1", "returning": True}}
    assert "Sync first" in converse(there, start)[0]["error"]
    merge_studies(there, [here])
    assert converse(there, start)[0]["part"] == arm


def test_someone_given_two_arms_counts_in_the_first_alone_and_the_results_say_so(tmp_path, laptop, monkeypatch):
    here, there = apart(tmp_path, clinic())
    for day, (path, arm) in enumerate(((here, "gain"), (there, "loss")), 1):
        laptop(arm)
        on_day(monkeypatch, day)
        monkeypatch.setattr("engine.adaptive.course.draw_arm", lambda *_, arm=arm: (arm, None))
        with Asking(path) as asking:
            sit(asking, "P1")
    (stick := tmp_path / "stick").mkdir()
    told = [[each.code for each in sync(path, stick).conflicts] for path in (here, there, there)]
    assert (told, overview(there).conflicts) == ([[], ["conflict.arms"], []], [])
    export_study(there, out := tmp_path / "out")
    found = posterior_of(there)
    assert "given two arms: 1" in english(found.warnings[0])
    kept = Counter((row["visit"], row["part"], row["group:arm"]) for row in rows_of(out / "answers.csv"))
    assert kept == {("1", "gain", "gain"): 3, ("1", "self", "gain"): 4, ("2", "self", "gain"): 4}
    assert [(row["why"], row["part"]) for row in rows_of(out / "left-out.csv")] == [("another arm", "loss")] * 3
    assert project(read_study(there))["loss"].sittings == ()


def test_someone_barred_twice_is_due_only_once_both_are_corrected(tmp_path):
    study, _ = apart(tmp_path, clinic(background=[AGE, AGE | {"id": "carer"}]))
    with Asking(study) as asking:
        sit(asking, "P1", AGES[0], carer="skip")
    seen = []
    for kind in ("age", "carer"):
        correct_group(study, "P1", kind, AGES[1], "slip")
        seen.append(statuses(study)["P1"])
    assert seen == ["Not eligible", "Due"]


def test_no_table_quietly_brings_someone_ineligible_into_the_results(tmp_path):
    study, _ = apart(tmp_path, clinic())
    with Asking(study) as asking:
        sit(asking, "P1", AGES[0])
        sit(asking, "P2", stop_after=2)
    with refused('has "P1" as ineligible'):
        import_table(study, write(tmp_path / "paper.csv", "respondent,t0,t1\nP1,yes,no\nP2,no,no\n"))
    said = take_in(study, f"code,age\nP1,{AGES[0]}\nP2,{AGES[0]}\nP3,{AGES[0]}\n")
    assert '\n"P2" have answered, and this table makes them ineligible' in said

"""Tables that a spreadsheet, R or pandas has saved again."""

import csv
import random

import pytest

from storage.file import erasure
from storage.opening import open_study
from storage.spellings import alike, same_time
from storage.tables.mapping import TableMapping
from tests.fieldwork import PAIRS, answers_by_code, copy_of, make_study, read_study, records, rows_of, seat, sql, write
from tests.short_fits import short_fits  # noqa: F401
from tests.worded import refused
from ui.operations.exporting import export_study
from ui.operations.importing import import_table
from ui.operations.merging import merge_studies
from ui.operations.respondents import set_excluded, withdraw


def row(code, seconds, pair=0, **more):
    left, right = PAIRS[pair]
    return {"respondent": code, "left": left, "right": right, "answer": "left", "seconds": seconds, **more}


def load(study, rows):
    with (path := study.with_suffix(".csv")).open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)
    return import_table(study, path).added


def counts(study):
    return sorted(answers_by_code(study).values())


def exchange(one, other):
    merge_studies(one, [other])
    merge_studies(other, [one])
    assert read_study(one) == read_study(other)


def changed(rows, **how):
    return [{key: str(how.get(key, str)(cell)) for key, cell in r.items() if how.get(key, str)} for r in rows]


TIMES = ("1.2134567891234", "1.2461", "1.2", "2.95", "3.5551")
FIRST = [
    row(code, time, place // 3, visit="2026-03-01", context="TRUE")
    for code in ("001", "007", "012")
    for place, time in enumerate(TIMES)
]
SAVED = {
    "zeros dropped, times cut": changed(FIRST, respondent=int, seconds=lambda time: time[:3]),
    "floats, times rounded": changed(FIRST, respondent=float, seconds=lambda time: round(float(time), 1)),
    "whole seconds, sorted": changed(FIRST[::-1], seconds=lambda time: round(float(time))),
    "no times": changed(FIRST, respondent=int, seconds=None),
    "dates and truths": changed(FIRST, visit=lambda _: "3/1/26", context=str.title),
}
each_way = pytest.mark.parametrize(
    ("first", "second"),
    [pair for rows in SAVED.values() for pair in ((FIRST, rows), (rows, FIRST))],
    ids=[f"{name} {when}" for name in SAVED for when in ("later", "first")],
)


@each_way
def test_it_adds_only_its_new_rows_and_revives_nobody(tmp_path, first, second):
    load(study := make_study(tmp_path), first)
    withdraw(study, first[7]["respondent"])
    before = records(study)
    added = load(study, second)
    assert (added.answers, added.known, added.withdrawn, records(study)) == (0, 10, 5, before)
    grown = [*second, second[0], second[0] | {"respondent": "new"}]
    assert [load(study, grown).answers for _ in range(2)] == [2, 0]
    assert counts(study) == [1, 5, 6]
    assert len({(s.respondent, s.visit) for s in read_study(study).sittings}) == 3


@each_way
@pytest.mark.parametrize("merged_first", [False, True])
def test_two_laptops_with_one_version_each_agree(tmp_path, first, second, merged_first):
    other = copy_of(one := make_study(tmp_path), "other")
    load(one, first)
    load(other, second)
    if merged_first:
        exchange(one, other)
        assert counts(one) == [5, 5, 5]
    withdraw(one, first[7]["respondent"])
    exchange(other, one)
    assert counts(one) == [5, 5]
    assert not [code for (code,) in sql(other, "SELECT code FROM sitting") if "7" in code]


def withdraw_as_1_0_did(study, code):
    with open_study(study, to_write=True) as file, file.writing():
        for scope in ("respondent", "code"):
            erasure.mark(file, scope, erasure.code_id(code))
        erasure.erase(file)


def test_a_withdrawal_that_release_1_0_marked_holds(tmp_path):
    other = copy_of(one := make_study(tmp_path), "other")
    load(one, FIRST)
    withdraw_as_1_0_did(one, "007")
    assert load(one, SAVED["no times"]).withdrawn == 5
    load(other, SAVED["floats, times rounded"])
    exchange(other, one)
    assert counts(other) == [5, 5]


def test_an_exclusion_holds_under_either_spelling(tmp_path):
    other = copy_of(one := make_study(tmp_path), "other")
    load(one, FIRST)
    load(other, SAVED["no times"])
    set_excluded(other, "7", "asleep")
    exchange(one, other)
    assert answers_by_code(one) == {"001": 5, "012": 5}


@pytest.mark.parametrize(("gone", "stays"), [("007", "7"), ("7", "007")])
@pytest.mark.parametrize("grown", [False, True])
def test_codes_spelt_alike_in_one_table_are_two_people(tmp_path, gone, stays, grown):
    other = copy_of(study := make_study(tmp_path), "other")
    rows = [row(code, 2, pair) for code in ("007", "7") for pair in range(3)]
    if grown:
        load(study, rows[:3])
    load(study, rows)
    assert answers_by_code(study) == {"007": 3, "7": 3}
    with refused("may be two people"):
        load(study, changed(rows, respondent=int))
    withdraw(study, gone)
    assert load(study, rows).answers == 0
    exchange(other, study)
    assert answers_by_code(other) == {stays: 3}


def test_the_twin_of_someone_who_withdrew_under_release_1_0_stays(tmp_path):
    other = copy_of(study := make_study(tmp_path), "other")
    load(study, [row("007", 2), row("7", 2)])
    sql(study, "DELETE FROM event")  # 1.0 noted no twins
    withdraw_as_1_0_did(study, "007")
    exchange(other, study)
    assert answers_by_code(other) == answers_by_code(study) == {"7": 1}


def test_later_tables_of_other_times_visits_or_versions_count(tmp_path):
    load(study := make_study(tmp_path), [row("a", 1.25, visit="01/03/2026")])
    for more in (row("a", 1.26, visit="01/03/2026"), row("a", 1.25, visit="03/01/2026"), row("A", 1.25)):
        assert load(study, [more]).answers == 1
    assert answers_by_code(study) == {"a": 3, "A": 1}


@pytest.mark.parametrize("code", ["1.23457E+11", "1,23E+18", "??1", "02-Jan", "Mar-01", "01/02/2003", "2027-01-02"])
def test_a_code_damaged_for_good_is_refused(tmp_path, code):
    with refused(r"a spreadsheet.*as it was first saved"):
        load(make_study(tmp_path), [row(code, 2)])


def test_a_code_changed_in_any_other_way_is_known_by_its_times(tmp_path):
    load(study := make_study(tmp_path), changed(FIRST[:5], respondent=lambda _: "林"))
    with refused('very answers and times of "林"'):
        load(study, changed(FIRST[:5], respondent=lambda _: "æž—"))


IDS = dict.fromkeys(["answer_id", "sitting_id", "respondent_id"])
EXTRAS = dict.fromkeys(["kind", "purpose", "sides_real", "order_real", "machine", "seconds"])


@pytest.mark.parametrize("dropped", [{}, {"answer_id": None}, IDS, IDS | EXTRAS], ids=["none", "one", "ids", "most"])
def test_an_export_saved_again_adds_nothing(tmp_path, dropped):
    other = copy_of(study := make_study(tmp_path), "other")
    seat(study, "05", 7)
    seat(study, "06", 4)
    load(study, FIRST)
    export_study(study, tmp_path / "out")
    how = {"respondent": int, "seconds": lambda time: time[:3], "sides_real": str.upper, **dropped}
    saved = changed(rows_of(tmp_path / "out" / "answers.csv"), **how)
    assert load(study, saved).answers == 0
    assert load(other, saved).answers == 26
    if "purpose" in dropped:
        exchange(study, other)
    withdraw(study, "06")
    assert load(study, saved).answers == 0
    exchange(study, other)
    assert counts(study) == [5, 5, 5, 7]
    assert not sql(other, "SELECT 1 FROM sitting WHERE code IN ('6', '06')")


def test_a_row_added_to_an_export_goes_to_its_respondent(tmp_path):
    load(study := make_study(tmp_path), FIRST)
    export_study(study, tmp_path / "out")
    saved = changed(rows_of(tmp_path / "out" / "answers.csv"), respondent=int)
    assert load(study, [*saved, row("7", 9)]).answers == 1
    assert answers_by_code(study) == {"001": 5, "007": 6, "012": 5}


def test_a_namesake_of_a_kiosks_respondent_stays_somebody_else(tmp_path):
    seat(study := make_study(tmp_path), "P1")
    load(study, [row("P1", 2.5)])
    assert counts(study) == [1, 3]


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=[pytest.mark.slow] * (seed > 1)) for seed in range(12)])
def test_repeats_survive_any_rounding_order_and_merge(tmp_path, seed):
    rng = random.Random(seed)
    other = copy_of(one := make_study(tmp_path), "other")
    rows = [row(rng.choice(["01", "02"]), round(rng.uniform(1, 3), 2), rng.randrange(2)) for _ in range(40)]
    cut = rng.choice([lambda t: round(t, 1), lambda t: str(t)[:3], round, int, None])
    saved = changed(rng.sample(rows, 40), respondent=rng.choice([str, int]), seconds=cut)
    load(one, rows[:25])
    assert load(one, rows).answers == 15
    load(other, saved)
    assert load(copy_of(one, "third"), saved).answers == load(copy_of(other, "fourth"), rows).answers == 0
    exchange(one, other)
    assert sum(counts(one)) == 40


def test_what_counts_as_the_same_time_or_label():
    assert all(same_time(1.256, time) for time in (1.26, 1.25, 1.3, 1, None, 1.2560000000001))
    assert not any(same_time(1.256, time) for time in (1.257, 1.27, 1.1, 2))
    assert all(alike("1-2", label) for label in ("02-Jan", "1-Feb", "2027-01-02", "1月2日"))
    assert alike("2026-03-01 14:05:09", "3/1/2026 2:05 PM") and alike("09:30", "09:30:00") and alike("01", "1.0")
    assert not any(alike("2026-03-01", label) for label in ("2026-01-03", "1/3/2025", "2026-03-01 10:00"))


def wide(path, *codes):
    rows = "".join(f"{code},{visit},1,{visit % 2}\n" for visit, code in enumerate(codes, 1))
    return write(path, f"respondent,visit,tired,slow\nbo,1,0,1\n{rows}")


@pytest.mark.parametrize("slip", ["ann.", "\uff41\uff4e\uff4e"])
def test_a_respelt_code_is_asked_about_in_one_table_and_in_a_later_one(tmp_path, slip):
    table = wide(tmp_path / "t.csv", slip, "ann")
    with refused("--alike same"):
        import_table(tmp_path / "none.binquire", table)
    for said, people in (("same", {"ann": 4}), ("different", {"ann": 2, slip: 2})):
        import_table(study := tmp_path / f"{said}.binquire", table, mapping=TableMapping(alike=said))
        assert answers_by_code(study) == {"bo": 2, **people}
    import_table(study := tmp_path / "later.binquire", wide(table, "ann"))
    with refused("spelt almost alike"):
        import_table(study, wide(table, slip))
    assert import_table(study, table, mapping=TableMapping(alike="same")).added.answers == 0


def test_spellings_that_are_one_respondents_stay_withdrawn_under_either(tmp_path):
    import_table(study := tmp_path / "s.binquire", wide(tmp_path / "t.csv", "ann."))
    withdraw(study, "ann.")
    import_table(study, wide(tmp_path / "t.csv", "ann.", "ann"), mapping=TableMapping(alike="same"))
    assert answers_by_code(study) == {"bo": 2}


def test_codes_that_differ_in_case_are_asked_about_within_one_table(tmp_path):
    table = wide(tmp_path / "t.csv", "ann", "ANN", "ann")
    with refused("spelt almost alike"):
        import_table(tmp_path / "s.binquire", table)
    import_table(tmp_path / "s.binquire", table, mapping=TableMapping(alike="same"))
    assert answers_by_code(tmp_path / "s.binquire") == {"bo": 2, "ann": 6}

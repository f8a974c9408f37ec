import csv
import io
import json
import multiprocessing
import os
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import openpyxl
import pytest
from PIL import Image

from engine.study.problems import InputError
from storage.errors import StorageError
from storage.export import matrices, workbook
from storage.export.folder import UNFINISHED, UNUSED, whole_folder
from storage.export.ownership import CHECKSUMS, DOCUMENTS
from storage.formulas import plain
from storage.opening import open_study
from tests import example_results as studies
from tests.fieldwork import DEFINITION, files_holding, make_study, read_study, rows_of, seat, write
from tests.short_fits import short_fits  # noqa: F401
from tests.worded import refused
from ui.i18n.wording import english
from ui.operations.exporting import export_study, write_findings
from ui.operations.importing import import_table
from ui.operations.respondents import set_excluded, withdraw
from ui.operations.results import read_results
from ui.report import pack as reporting
from ui.report.pack import TABLES_WRITTEN, write_report

MAIN = Path(__file__).parents[3] / "main.py"


def table(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [[plain(cell) for cell in row] for row in csv.reader(file)]


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    """Written by the real command, with no display, in Chinese."""
    folder = tmp_path_factory.mktemp("pack")
    study = make_study(folder)
    for code in ("=1+1", "007", "林"):
        seat(study, code, 5, groups={"site": "north"})
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    done = subprocess.run(
        [sys.executable, MAIN, "report", study, folder / "out", "--language", "zh-Hant"], env=bare, capture_output=True
    )
    assert (done.returncode, done.stdout) == (0, b""), done.stderr
    return folder / "out"


def test_the_top_has_the_documents_and_one_folder_in_which_no_table_is_empty(pack):
    assert {path.name for path in pack.iterdir()} == {*DOCUMENTS, "tables", CHECKSUMS} and len(DOCUMENTS) < 8
    assert [path.name for path in pack.glob("tables/*.csv") if len(table(path)) < 2] == []


def test_the_language_is_that_of_the_documents_and_not_of_the_tables(pack):
    assert "3 位受訪者" in (pack / "methods.txt").read_text(encoding="utf-8")
    assert (pack / "tables/grade.csv").read_text(encoding="utf-8-sig").isascii()


def test_the_codebook_describes_every_file_and_column(pack):
    meanings = {(file, column): meaning for file, column, meaning in table(pack / "tables/codebook.csv")[1:]}
    assert {file for file, _ in meanings} == {path.name for path in pack.glob("tables/*")}
    assert [key for key, meaning in meanings.items() if not meaning] == []
    for path in pack.glob("tables/*.csv"):
        assert all((path.name, c) in meanings or (path.name, "*") in meanings for c in table(path)[0]), path.name


def test_the_answers_have_their_wordings_and_join_the_people(pack):
    answers, people = (rows_of(pack / "tables" / name) for name in ("answers.csv", "people.csv"))
    assert {plain(row["respondent"]): (row["group:site"], row["answered"]) for row in people} == dict.fromkeys(
        ("=1+1", "007", "林"), ("north", "5")
    )
    assert Counter(row["respondent_id"] for row in answers) == {row["respondent_id"]: 5 for row in people}
    for row in answers:
        assert (row["left_text"], row["chosen_text"]) == (f"Poster {row['left']}", f"Poster {row[row['answer']]}")


def test_importing_the_reports_answers_adds_nothing(pack, tmp_path):
    study = shutil.copy(next(pack.parent.glob("*.binquire")), tmp_path / "copy.binquire")
    before = read_study(study)
    import_table(study, pack / "tables/answers.csv")
    assert read_study(study) == before


def test_the_answers_to_share_are_whole_but_tell_nobodys_code_day_or_laptop(pack, tmp_path):
    answers, shared = (rows_of(pack / "tables" / name) for name in ("answers.csv", "answers-to-share.csv"))
    telling = ("respondent", "respondent_id", "sitting_id", "answer_id", "device", "date")
    assert not {row[name] for row in answers for name in telling} & {cell for row in shared for cell in row.values()}
    assert Counter(row["person"] for row in shared) == {"1": 5, "2": 5, "3": 5}
    assert sorted((row["left"], row["right"], row["given"], row["group:site"]) for row in shared) == sorted(
        (row["left"], row["right"], row["answer"], "north") for row in answers
    )
    study = shutil.copy(next(pack.parent.glob("*.binquire")), tmp_path / "copy.binquire")
    with pytest.raises(InputError):
        import_table(study, pack / "tables/answers-to-share.csv")


def test_the_draws_the_covariance_and_the_report_come_from_the_exported_fit(pack):
    posterior = json.loads((pack / "tables/posterior.json").read_text(encoding="utf-8"))
    header, *rows = table(pack / "tables/draws.csv")
    assert header[3:] == [score["target"] for score in posterior["theta"]]
    assert {row[0] for row in rows} == {"1", "2"}
    means = np.array(rows, dtype=float)[:, 3:].mean(0)
    assert means == pytest.approx([score["mean"] for score in posterior["theta"]], abs=1e-5)
    square = np.array([row[1:] for row in table(pack / "tables/covariance.csv")[1:]], dtype=float)
    assert square == pytest.approx(np.array(posterior["covariance"][0]["matrix"]), abs=1e-7)
    assert posterior["provenance"]["answers_hash"] in (pack / "report.html").read_text(encoding="utf-8")


def test_the_win_matrix_counts_choices_whichever_side_they_stood_on(pack):
    assert [row[1:] for row in table(pack / "tables/wins.csv")] == [
        [".chosen", "p", "q", "r", "s"],
        ["p", "0", "6", "3", "0"],
        ["q", "0", "0", "0", "3"],
        ["r", "0", "0", "0", "3"],
        ["s", "0", "0", "0", "0"],
    ]


def test_the_workbook_keeps_codes_as_text_and_figures_as_numbers(pack):
    book = openpyxl.load_workbook(pack / "results.xlsx")
    for sheet in ("people", "answers"):
        assert {(cell.value, cell.data_type) for cell in book[sheet]["A"][1:]} == {
            ("=1+1", "s"),
            ("007", "s"),
            ("林", "s"),
        }
    assert book["scores"]["D2"].value == pytest.approx(float(table(pack / "tables/scores.csv")[1][3]))
    assert {column[0].value: column[1].value for column in book["answers"].columns}["seconds"] == 2.5


def test_the_workbook_keeps_markup_as_text_and_says_when_it_is_cut(tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 20)
    sheets = {"answers": [["respondent"], *[["a"]] * 21], "scores": [[text] for text in studies.HOSTILE]}
    left_out = workbook.write_workbook(tmp_path / "book.xlsx", sheets)
    assert [english(note) for note in left_out] == ["The workbook has only the first 20 rows of answers.csv."]
    assert [cell.value for cell in openpyxl.load_workbook(tmp_path / "book.xlsx")["scores"]["A"]] == studies.HOSTILE


def test_squares_past_the_limit_are_left_out_and_said_to_be(tmp_path, monkeypatch):
    monkeypatch.setattr(matrices, "WIDEST_SQUARE", 3)
    assert len(matrices.write_matrices(tmp_path, studies.clear_winner().fit)) == 2
    assert table(tmp_path / "covariance.csv") == [[".score"]]
    assert len(table(tmp_path / "draws.csv")[0]) == 3 + 4


def test_no_draws_are_given_of_a_study_without_answers(tmp_path):
    matrices.write_matrices(tmp_path, studies.empty().fit)
    assert table(tmp_path / "draws.csv") == [[".chain", ".iteration", ".draw"]]


def test_cancelling_while_it_draws_leaves_the_old_pack_and_no_process(tmp_path):
    class Cancelled(Exception):
        pass

    def cancel(share):
        if share >= TABLES_WRITTEN:
            raise Cancelled

    study, old = make_study(tmp_path), write(tmp_path / "out" / "posterior.json", "old")
    before = sorted(tmp_path.rglob("*"))
    with pytest.raises(Cancelled):
        write_report(study, old.parent, cancel)
    assert (sorted(tmp_path.rglob("*")), old.read_text()) == (before, "old")
    assert not multiprocessing.active_children()


def test_a_file_that_the_other_process_cannot_write_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(
        reporting,
        "write_findings",
        lambda export, *more: (write_findings(export, *more), export.with_name("report.pdf").mkdir()),
    )
    with refused("out", StorageError):
        write_report(make_study(tmp_path), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_someones_own_report_is_spared_even_beside_an_export(tmp_path):
    write(tmp_path / "out" / "posterior.json", "{}")
    write(tmp_path / "out" / "report.pdf", "mine")
    with refused(r"report\.pdf"):
        write_report(make_study(tmp_path), tmp_path / "out")


def test_an_export_leaves_nothing_of_an_earlier_report(pack, tmp_path):
    study, out = make_study(tmp_path), shutil.copytree(pack, tmp_path / "out")
    write(out / "notes.txt", "mine")
    export_study(study, out)
    export_study(study, tmp_path / "fresh")
    assert {path.name for path in out.iterdir()} == {"notes.txt", *(p.name for p in (tmp_path / "fresh").iterdir())}


def test_an_export_spares_the_users_files_whatever_their_names(pack, tmp_path):
    study, out = make_study(tmp_path), shutil.copytree(pack, tmp_path / "out")
    own = [write(out / name, "mine") for name in ("report.pdf", "report.html", "methods.txt", "codebook.csv")]
    openpyxl.Workbook().save(out / "results.xlsx")
    export_study(study, out)
    assert (out / "results.xlsx").exists() and not (out / "ethics.pdf").exists()
    own.append(write(out / "scores.csv", "mine"))
    with refused(r"your \W?scores\.csv"):
        export_study(study, out)
    assert {path.read_text() for path in own} == {"mine"}


@pytest.mark.parametrize("name", ["methods.txt", "report.html", "tables/people.csv", "tables/posterior.json"])
def test_a_file_that_was_edited_since_is_neither_replaced_nor_removed(pack, tmp_path, name):
    out, edited = shutil.copytree(pack, tmp_path / "out"), (pack / name).read_bytes().replace(b"\n", b"\n\n", 1)
    (out / name).write_bytes(edited)
    with refused(f"your \\W?{name}"):
        put_in_place(pack, out)
    assert files_in(out) == files_in(pack)
    export_study(next(pack.parent.glob("*.binquire")), out)
    with refused(f"your \\W?{name}"):
        put_in_place(pack, out)
    assert (out / name).read_bytes() == edited and not (out / "report.pdf").exists()


def put_in_place(pack, out):
    """As a second report does, without drawing it again."""
    with whole_folder(out, "0" * 32) as draft:
        shutil.copytree(pack, draft, dirs_exist_ok=True, ignore=shutil.ignore_patterns(CHECKSUMS))
        export_study(next(pack.parent.glob("*.binquire")), draft / UNUSED)


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_a_report_over_the_old_layout_takes_its_tables_away_and_none_of_the_users(pack, tmp_path):
    export_study(next(pack.parent.glob("*.binquire")), out := tmp_path / "out")
    (out / CHECKSUMS).unlink()
    for path in (*pack.glob("*.pdf"), pack / "tables/draws.csv", pack / "tables/codebook.csv"):
        shutil.copy(path, out)
    write(out / "methods.txt", "In 3 sittings, 3 respondents responded to 1 question")
    own = {
        "people.csv": "respondent,respondent_id,sittings",
        "anchors.csv": "question,stimulus,answer",
        "labels.csv": "stimulus,question,label",
        "scores.csv": "姓名,分數",
        "answers.dta": "mine",
        "tables/table 1.csv": "mine",
        "tables/labels.csv": "stimulus,question,label",
    }
    for name, text in own.items():
        write(out / name, text)
    put_in_place(pack, out)
    assert files_in(out) == files_in(pack) | own.keys()
    put_in_place(pack, out)
    assert {name: (out / name).read_text(encoding="utf-8") for name in own} == own


@pytest.mark.parametrize("name", ["tables", "tables/people.csv", "tables/answers.sav"])
def test_a_report_is_refused_where_the_user_has_a_name_that_it_needs(pack, tmp_path, name):
    write(tmp_path / "out" / name, "mine")
    with refused(f"your \\W?{name}"):
        put_in_place(pack, tmp_path / "out")
    assert files_in(tmp_path / "out") == {name}


def test_what_killed_exports_left_is_swept(tmp_path):
    study, out = make_study(tmp_path / "studies"), tmp_path / "a" / "out"
    for place in (study.parent, out, out.parent):
        write(place / ".export-k3_x9abc" / "export" / "answers.csv", "Mx-secret")
    write(out / UNFINISHED / "old" / "answers.csv", "Mx-secret")
    write(out / "events.csv", "respondent,visit\nMx-secret,1")
    mine = write(out / ".export-settings" / "mine.txt", "mine")
    export_study(study, out)
    assert files_holding("Mx-secret", tmp_path) == [] and mine.exists()


def test_a_running_exports_draft_survives_an_opening_but_no_withdrawal(tmp_path):
    seat(study := make_study(tmp_path), "r1")
    with open_study(study) as file, pytest.raises(StorageError), whole_folder(tmp_path / "out", file.id) as draft:
        table = write(draft / "answers.csv", "r1")
        read_study(study)
        assert table.exists()
        withdraw(study, "r1")
    assert not (tmp_path / "out").exists()


KILLED = """
import multiprocessing, os, signal, sys
from pathlib import Path
from ui.report import pack as reporting

def kill(share):
    children = multiprocessing.active_children()
    if children and share > reporting.TABLES_WRITTEN:
        print(children[0].pid, flush=True)
        for pid in {"parent": [os.getpid()], "both": [children[0].pid, os.getpid()]}[sys.argv[3]]:
            os.kill(pid, signal.SIGKILL)

reporting.write_report(Path(sys.argv[1]), Path(sys.argv[2]), kill)
"""


@pytest.mark.skipif(os.name != "posix", reason="SIGKILL")
@pytest.mark.slow
@pytest.mark.parametrize("who", ["parent", "both"])
def test_a_killed_report_leaves_no_plain_text(tmp_path, laptop, who):
    seat(study := make_study(tmp_path), "Mx-secret", 5)

    def plain_text():
        return [path for path in files_holding("Mx-secret", tmp_path, laptop("first")) if path.suffix != ".binquire"]

    # The child shares the pipe, so this returns only once it has ended too.
    command = [sys.executable, "-c", KILLED, study, tmp_path / "out", who]
    done = subprocess.run(command, cwd=MAIN.parent, capture_output=True)
    assert done.returncode == -9 and done.stdout, done.stderr
    if who == "both":
        assert plain_text()
        read_study(study)
    assert plain_text() == []


def test_results_hold_upright_thumbnails_without_metadata_and_those_excluded(tmp_path):
    exif = Image.Exif()
    exif[0x0112], exif[0x013B] = 6, "A photographer"
    Image.new("RGB", (800, 400), "red").save(tmp_path / "p.jpg", exif=exif)
    Image.fromarray(np.full((8, 8), 0x4000, dtype=np.uint16)).save(tmp_path / "q.png")
    pictured = DEFINITION.replace('text = "Poster p"', 'file = "p.jpg"').replace('text = "Poster q"', 'file = "q.png"')
    study = make_study(tmp_path, pictured)
    seat(study, "ann")
    seat(study, "trial", test=True)
    set_excluded(study, "ann", "asleep")
    results = read_results(study)
    assert Image.open(io.BytesIO(results.thumbnails["p"])).size == (60, 120)
    assert Image.open(io.BytesIO(results.thumbnails["q"])).getpixel((0, 0)) == (64, 64, 64)
    assert b"photographer" not in results.thumbnails["p"]
    assert [(person.code, person.reason, person.answers) for person in results.excluded] == [("ann", "asleep", 3)]

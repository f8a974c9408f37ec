"""Whatever comes in is either refused in words or works to the end. STRESS_SEEDS=FROM:TO tries other seeds."""

import json
from contextlib import suppress
from random import Random

import pytest
import tomlkit

from engine.study.problems import InputError
from storage.definitions import read_source
from tests.fieldwork import make_study, read_study, rows_of, sql
from tests.short_fits import short_fits  # noqa: F401
from tests.stress import generated
from tests.stress.generated import seeds
from ui.cli.drive import drive
from ui.i18n.wording import english
from ui.operations.asking import Asking
from ui.operations.exporting import export_study
from ui.operations.importing import import_table

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")  # numpy's would reach the user's terminal


def valid_study(folder, random):
    while True:
        with suppress(InputError):
            return make_study(folder, tomlkit.dumps(generated.definition(random)))


def exported_answers(study, folder):
    export_study(study, folder)
    json.loads((folder / "posterior.json").read_text(encoding="utf-8"), parse_constant=pytest.fail)
    return rows_of(folder / "answers.csv")


def send(asking, line):
    replies = []
    drive(asking, [line if isinstance(line, bytes) else json.dumps(line).encode()], replies.append)
    (reply,) = replies
    return json.loads(reply)


def next_message(random, asking):
    if asking.sitting is None:
        return {"start": {"respondent": f"r{random.randrange(9)}"} | generated.sometimes(
            random, 0.15, group=["a", "b", {"site": "x"}], context=["ward", "home"], machine=[True, "v2"],
        )}  # fmt: skip
    if random.random() < 0.08:
        return {"leave": True}
    answer = random.choice([*asking.sitting.pending.options * 4, "skip"])
    return {"answer": answer} | generated.sometimes(random, 0.9, seconds=[0, 0.1, *[2, 3.5] * 20, 1e9])


@seeds(3)
def test_a_spoilt_definition_is_read_or_refused_in_words(tmp_path, seed):
    random, path, refused = Random(seed), tmp_path / "study.toml", 0
    for _ in range(40):
        raw = generated.definition(random)
        for _ in range(random.randrange(4)):
            generated.spoil_values(random, raw)
        content = tomlkit.dumps(raw).encode()
        path.write_bytes(generated.spoil_bytes(random, content) if random.random() < 0.2 else content)
        try:
            assert read_source(path).definition.questions
        except InputError as error:
            refused += 1
            assert error.problems
            assert all(english(problem).startswith(str(path)) for problem in error.problems)
    assert refused


@seeds(8)
def test_an_odd_study_keeps_and_exports_every_answer_that_drive_acknowledged(tmp_path, seed):
    random, acknowledged = Random(seed), []
    study = valid_study(tmp_path, random)
    if not any(not question.retired for question in read_study(study).definition.scored_questions):
        assert exported_answers(study, tmp_path / "out") == []
        return
    for lines in random.choice([[0], [3], [12, 18], [12, 18]]):
        with Asking(study, seed=seed) as asking:
            for _ in range(lines):
                message = next_message(random, asking)
                if "answer" in message:
                    acknowledged.append(message["answer"])
                assert "error" not in send(asking, message) or "start" in message
    rows = exported_answers(study, tmp_path / "out")
    assert sorted(row["answer"] for row in rows) == sorted(acknowledged)
    assert not rows or import_table(study, tmp_path / "out" / "answers.csv").added.answers == 0


@seeds(2)
def test_drive_gives_any_line_one_reply_and_stores_nothing_for_an_error(tmp_path, seed):
    random, study, acknowledged = Random(seed), make_study(tmp_path), 0
    with Asking(study, seed=seed) as asking:
        for _ in range(300):
            message, before = next_message(random, asking), asking.sitting and asking.sitting.pending
            if random.random() < 0.7:
                generated.spoil_values(random, message)
            line = json.dumps(message).encode()
            line = generated.spoil_bytes(random, line) if random.random() < 0.2 else line
            reply = send(asking, line)
            assert len(reply.keys() & {"ask", "end", "error"}) == 1
            assert "error" not in reply or (asking.sitting and asking.sitting.pending) == before
            acknowledged += "error" not in reply and "answer" in json.loads(line)
    assert sql(study, "SELECT count(*) FROM answer") == [(acknowledged,)]
    assert acknowledged


@seeds(8)
def test_a_spoilt_table_is_imported_whole_or_not_at_all(tmp_path, seed):
    random, study, path, added = Random(seed), tmp_path / "study.binquire", tmp_path / "table.csv", 0
    for spoilt in (3, 2, 1, 1, 0):
        rows = generated.table(random)
        for _ in range(spoilt):
            generated.spoil_cells(random, rows)
        content = generated.as_csv(random, rows)
        path.write_bytes(generated.spoil_bytes(random, content) if spoilt and random.random() < 0.2 else content)
        try:
            added += import_table(study, path).added.answers
        except InputError as error:
            assert all(english(problem).startswith(str(path)) for problem in error.problems)
        else:
            assert import_table(study, path).added.answers == 0
    assert len(exported_answers(study, tmp_path / "out")) == added if added else not study.exists()

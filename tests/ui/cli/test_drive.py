import json

import pytest

from storage.errors import StorageError
from storage.file import sittings
from tests.fieldwork import answers_by_code, copy_of, make_study, read_study, records
from ui.cli.drive import drive
from ui.operations.asking import Asking

START, LEFT, LEAVE = {"start": {"respondent": "r1"}}, {"answer": "left", "seconds": 2.1}, {"leave": True}
SELF_REPORT = """
title = "Tiredness"
measures = "respondents"
sitting = {max_minutes = 1}
question = [{id = "rested", kind = "%s", text = "Rested?"}, {id = "alert", kind = "%s", text = "Alert?"}]
"""


def converse(study, *messages, seed=0):
    replies = []
    with Asking(study, seed=seed) as asking:
        lines = (m if isinstance(m, bytes) else json.dumps(m).encode() for m in messages)
        drive(asking, lines, lambda line: replies.append(json.loads(line)))
    assert len(replies) == len(messages)
    return replies


def test_a_sitting_from_start_to_leaving(tmp_path):
    study = make_study(tmp_path)
    first, _, end = converse(study, {"start": {"respondent": 7, "group": "old", "context": "ward"}}, LEFT, LEAVE)
    assert set(first["ask"]) == {"kind", "question", "left", "right"}
    assert end == {"end": {"reason": "left", "study_done": False}}
    (sitting,) = read_study(study).sittings
    (answer,) = sitting.answers
    assert (sitting.respondent.code, sitting.respondent.groups) == ("7", {"group": "old"})
    assert (answer.choice, answer.seconds, answer.context) == (first["ask"]["left"], 2.1, "ward")


@pytest.mark.parametrize(
    ("kind", "keys", "answer"),
    [("yesno", {"kind", "question"}, "yes"), ("statement", {"kind", "left", "right"}, "left")],
)
def test_questions_about_oneself_and_the_limit_of_minutes(tmp_path, kind, keys, answer):
    ask, end = converse(make_study(tmp_path, SELF_REPORT % (kind, kind)), START, {"answer": answer, "seconds": 61})
    assert set(ask["ask"]) == keys
    assert end["end"]["reason"] in ("max_minutes", "nothing_left" if kind == "statement" else "")


def test_a_bad_line_gets_an_error_and_changes_nothing(tmp_path):
    study = make_study(tmp_path)
    assert all("error" in reply for reply in converse(study, LEFT, LEAVE, {"start": {}}, {"start": "r1"}))
    (asked,) = converse(study, START)
    before = records(study)
    bad = [
        b"\n", b"{", b"\xff\xfe", b"[1]", b"[" * 100_000, b'{"answer": "left", "seconds": NaN}', {}, {"leave": False},
        {"answer": "yes"}, {"answer": ["left"]}, {"answer": "left", "seconds": -1}, {"answer": "left", "seconds": "2"},
        {"answer": "left", "extra": 1}, {"start": {"respondent": "r2"}}, {"start": {"respondent": "\ud800"}},
        {"start": {"respondent": "r1", "machine": True}}, {"start": {"respondent": "r1", "returning": "no"}},
        {"start": {"respondent": "r1", "context": "\0"}},
    ]  # fmt: skip
    resumed, *errors, again = converse(study, START, *bad, START)
    assert resumed == again == asked
    assert [set(reply) for reply in errors] == [{"error"}] * len(bad)
    assert records(study) == before


def test_an_open_sitting_resumes_though_others_came_between(tmp_path):
    study = make_study(tmp_path)
    pending = converse(study, START, LEFT)[-1]
    assert converse(study, {"start": {"respondent": "r2"}}, LEFT, LEAVE, START, seed=1)[-1] == pending
    assert answers_by_code(study) == {"r1": 1, "r2": 1}


def test_a_seed_repeats_over_several_sittings(tmp_path):
    study = make_study(tmp_path)
    lines = [line for n in range(3) for line in ({"start": {"respondent": f"r{n}"}}, LEFT, LEFT, LEFT, LEAVE)]
    assert converse(copy_of(study, "a"), *lines) == converse(copy_of(study, "b"), *lines)


def test_an_answer_that_cannot_be_stored_is_an_error_and_the_end(tmp_path, monkeypatch):
    def fail(*_):
        raise StorageError("the disk is full")

    monkeypatch.setattr(sittings, "add_answer", fail)
    replies = []
    with Asking(make_study(tmp_path)) as asking, pytest.raises(StorageError):
        drive(asking, [json.dumps(line).encode() for line in (START, LEFT, LEFT)], replies.append)
    assert replies[1:] == ['{"error": "the disk is full"}']

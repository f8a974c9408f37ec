import os

import pytest
from PIL import Image

from tests.fieldwork import DEFINITION, answers_by_code, copy_of, make_study, read_study, records, seat, write
from tests.worded import refused, said
from ui.operations.asking import Asking
from ui.operations.drafts import read_draft, valid
from ui.operations.making import Reworded, current_definition, edit_study, new_study, write_definition
from ui.operations.merging import merge_studies
from ui.operations.overview import overview

FIXED = DEFINITION.replace("cleerer", "clearer")
NEWCOMER = '[[stimulus]]\nid = "t"\ntext = "Poster t"\n'


def edit(study, text, **options):
    return edit_study(study, write(study.with_name("edit.toml"), text), **options)


def test_new_never_overwrites_and_only_its_owner_can_read_it(tmp_path):
    study = make_study(tmp_path)
    before = study.read_bytes()
    with refused("never overwritten"):
        make_study(tmp_path)
    assert study.read_bytes() == before
    assert os.name != "posix" or study.stat().st_mode & 0o777 == 0o600


def test_media_are_kept_byte_for_byte_and_a_changed_picture_needs_the_authors_word(tmp_path):
    study, pictures = tmp_path / "s.binquire", tmp_path / "pictures"
    pictures.mkdir()
    for name in "pqrs":
        Image.effect_noise((9, 9), 50).save(pictures / f"{name}.png")
    new_study(study, pictures, question="Which?")
    with Asking(study) as asking:
        assert asking.media("p.png") == (pictures / "p.png").read_bytes()
        asking.start()
        asking.sitting.answer("left", 2)
    write_definition(study, tmp_path / "away.toml")
    assert not edit_study(study, tmp_path / "away.toml").changes
    Image.new("L", (9, 9)).save(pictures / "p.png")
    write_definition(study, pictures / "study.toml")
    with pytest.raises(Reworded) as caught:
        edit_study(study, pictures)
    assert caught.value.ids == ["p"]
    assert len(records(study)["media"]) == 4


def test_a_correction_pools_answers_and_must_be_declared(tmp_path):
    seat(study := make_study(tmp_path), "before")
    with refused('--correction "clearer"'):
        edit(study, FIXED)
    assert edit(study, FIXED, corrections=["clearer"]).corrected == ["clearer"]
    seat(study, "after")
    (question,) = read_study(study).definition.questions
    assert question.text == "Which one is clearer?"
    assert answers_by_code(study) == {"before": 3, "after": 3}
    assert len(records(study)["version"]) == 2


def test_a_new_question_is_asked_instead_and_the_old_one_still_anchors_the_unit(tmp_path):
    seat(study := make_study(tmp_path), "before")
    edited = edit(study, FIXED.replace('id = "clearer"', 'id = "bolder"').replace('id = "p"', 'id = "t"'))
    assert (edited.added, edited.retired) == (["bolder", "t"], ["clearer", "p"])
    with Asking(study, seed=0) as asking:
        asking.start()
        while asking.sitting.pending:
            asking.sitting.answer("left", 2)
    result = read_study(study)
    assert [(q.id, q.retired) for q in result.definition.questions] == [("clearer", True), ("bolder", False)]
    old, new = ([answer.presentation for answer in sitting.answers] for sitting in result.sittings)
    assert ({p.question for p in old}, {p.question for p in new}) == ({"clearer"}, {"bolder"})
    assert {name for p in new for name in p.stimuli} == set("qrst")


def test_what_was_retired_unanswered_gets_no_score_until_a_merge_brings_answers(tmp_path):
    study = make_study(tmp_path)
    seat(field := copy_of(study, "field"), "r1")
    edit(study, DEFINITION.replace('id = "p"', 'id = "t"'))
    assert [s.id for s in read_study(study).definition.stimuli] == list("qrst")
    merge_studies(study, [field])
    assert [s.id for s in read_study(study).definition.stimuli] == list("pqrst")


def test_a_kind_cannot_change(tmp_path):
    with refused("Give it a new id"):
        edit(make_study(tmp_path), DEFINITION.replace('"pair"', '"yesno"'))


def test_an_edit_keeps_the_pin_that_staff_set(tmp_path):
    edit(study := make_study(tmp_path, DEFINITION + '[kiosk]\npin = "2580"'), FIXED)
    assert current_definition(study).kiosk.pin.startswith("scrypt")
    assert b'"2580"' not in study.read_bytes()


def test_a_file_loaded_in_the_editor_keeps_the_pin_and_the_gold_answers_that_it_does_not_mention(tmp_path):
    gold = '[[gold]]\nquestion = "clearer"\nleft = "p"\nright = "q"\nanswer = "left"\n'
    before = current_definition(study := make_study(tmp_path, f'{DEFINITION}{gold}[kiosk]\npin = "2580"'))
    loaded = valid(read_draft(overview(study), write(tmp_path / "edit.toml", FIXED), ())[0])
    assert (loaded.gold, loaded.kiosk.pin) == (before.gold, before.kiosk.pin) and loaded.gold


def test_edits_on_two_laptops_are_reported_and_both_kept(tmp_path):
    one = make_study(tmp_path)
    other = copy_of(one, "other")
    edit(one, FIXED.replace("Posters", "Ward posters"))
    edit(other, DEFINITION.replace("Posters", "Clinic posters") + NEWCOMER)
    report = " ".join(said(merge_studies(one, [other])))
    assert all(words in report for words in ("edited in 2 places", "title is now", "Ward posters", "Clinic posters"))
    merge_studies(other, [one])
    combined = current_definition(one)
    assert combined == current_definition(other)
    assert (combined.questions[0].text, combined.stimuli[-1].id) == ("Which one is clearer?", "t")

    assert edit_study(one, combined).settled
    assert said(merge_studies(other, [one])) == ["Added 1 version."]


def test_edits_that_contradict_each_other_leave_a_valid_definition(tmp_path):
    one = make_study(tmp_path)
    other = copy_of(one, "other")
    edit(one, DEFINITION.replace("max_questions = 5", "max_questions = 2") + NEWCOMER)
    edit(other, DEFINITION.replace("max_questions = 5", "max_questions = 5\nmin_questions = 3"))
    assert "contradict" in " ".join(said(merge_studies(one, [other])))
    definition = current_definition(one)
    assert (definition.sitting.min_questions, definition.sitting.max_questions) in {(4, 2), (3, 5)}
    assert "t" in definition.stimulus_by_id

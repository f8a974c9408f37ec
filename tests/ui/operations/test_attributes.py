"""Making, editing and merging studies whose options are made of attributes."""

import numpy as np
import pytest
from PIL import Image

from engine.simulation.population import Assumptions, assumed_population
from resources import RESOURCES
from storage.definitions import read_source
from tests.fieldwork import DEFINITION, answers_by_code, copy_of, make_study, posterior_of, read_study, rows_of, write
from tests.options import CLINICS, DOCTOR, MIDWIFE, NURSE, choose
from tests.short_fits import short_fits  # noqa: F401
from tests.worded import refused, said
from ui.operations.asking import Asking
from ui.operations.exporting import export_study
from ui.operations.making import Reworded, current_definition, edit_study, write_definition
from ui.operations.merging import merge_studies
from ui.operations.overview import overview
from ui.report.ethics import ethics

TEXTS = '["nurse", "doctor", "midwife"]'
WAIT = '[[attribute]]\nid = "wait"\nlevels = [1, 2]\n'
SENTINEL = '[[sentinel]]\nquestion = "q"\nanswer = "left"\nleft = "{}"\nright = "price=20;provider=nurse"\n'


def edit(study, text, **options):
    return edit_study(study, write(study.with_name("edit.toml"), text), **options)


def levels(text):
    return CLINICS.replace(TEXTS, text)


@pytest.fixture
def answered(tmp_path):
    choose(study := make_study(tmp_path, CLINICS), "ann", (NURSE, DOCTOR), (MIDWIFE, NURSE))
    return study


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CLINICS + WAIT + WAIT, 'attribute 3 and 4: duplicate id "wait"'),
        (levels('["nurse", "nurse ", "doctor"]'), 'the level "nurse" is listed twice'),
        (levels("[1, 1.0, 2]"), 'the level "1" is listed twice'),
        (levels('["free", 5]'), r'attribute 2 \("provider"\), levels: numbers and texts are mixed'),
        (levels("[true, false]"), "true and false are no levels"),
        (levels('["nurse"]'), "needs two levels or more"),
        (levels("[]"), "needs two levels or more"),
        (levels('["nurse", " "]'), "a text that is not empty"),
        (levels("[1, nan]"), "a finite number"),
        (levels("[1, 1e13]"), "Use a larger unit"),
        (levels('"nurse, doctor"'), "this must be a list"),
        (levels(str(list(range(101)))), "101 levels, and an attribute takes 100"),
        (CLINICS + "".join(WAIT.replace("wait", f"w{n}") for n in range(19)), "21 attributes, and a study takes 20"),
        (levels('["a", "b;price=5"]'), "two options could have one id"),
        (CLINICS.replace('"provider"', '"a=b"'), 'its id holds "=" or ";"'),
        (CLINICS.replace("5, 10, 20", "10, 5, 20"), "out of order"),
        (CLINICS + "[options]\nforbid = [{ prise = 5 }]", 'forbid 1: there is no attribute "prise". Did you mean'),
        (CLINICS + "[options]\nforbid = [{ price = 7 }]", '"price" has no level "7". Choose among "5", "10", "20"'),
        (CLINICS + "[options]\nforbid = [{}]", "it names no level"),
        (CLINICS + 'files.nurs = "a.png"', 'files: "provider" has no level "nurs". Did you mean "nurse"'),
        (CLINICS + 'files.nurse = "a.png"', 'attribute "provider", files: "a.png" is missing'),
        (CLINICS + 'files.nurse = "a.wav"', "must be a picture"),
        (CLINICS + 'texts.nurse = ""', "has nothing to show"),
        (CLINICS + '[[stimulus]]\nid = "s"\ntext = "s"', "either options made of attributes or stimuli"),
        (CLINICS.replace('"pair"', '"yesno"'), 'Make its kind "pair"'),
        (CLINICS + SENTINEL.format("price=5"), f'"price=5" is no option.*"{NURSE}"'),
        (CLINICS + SENTINEL.format(NURSE) + '[options]\nforbid = [{price = 5, provider = "nurse"}]', "forbidden"),
        (CLINICS + '[[practice]]\nquestion = "q"\nleft = "a"\nright = "b"', 'practice 1: "a" is no option'),
        (CLINICS + '[languages.en]\nlevels.nurse = "A nurse"', 'there is no level "nurse"'),
    ],
    ids=lambda text: text[-30:],
)
def test_a_fault_is_told_with_its_remedy(tmp_path, text, message):
    with refused(message):
        make_study(tmp_path, text)


def test_numbers_in_quotes_stay_texts_and_a_rule_finds_them_either_way(tmp_path):
    text = levels('["1", "2", "3"]') + '[options]\nforbid = [{ price = "5", provider = 2 }]'
    made = current_definition(make_study(tmp_path, text))
    assert made.attributes[1].levels == ("1", "2", "3")
    assert made.options.forbid == ({"price": 5, "provider": "2"},)


def test_pictures_are_stored_and_the_definition_comes_back_whole(tmp_path):
    Image.new("L", (9, 9)).save(tmp_path / "nurse.png")
    rest = '[options]\nforbid = [{ price = 5, provider = "doctor" }]\n[languages.en]\nlevels."price=10" = "A tenner"'
    study = make_study(tmp_path, f'{CLINICS}files.nurse = "nurse.png"\n{SENTINEL.format(NURSE)}{rest}')
    assert overview(study).media("nurse.png") == (tmp_path / "nurse.png").read_bytes()
    write_definition(study, tmp_path / "out.toml")
    assert not edit_study(study, tmp_path / "out.toml").changes


def test_the_ethics_board_is_shown_every_level_in_every_language():
    chapters = ethics(read_source(RESOURCES / "demos" / "clinics").definition, "1").chapters
    (table,) = next(chapter.blocks for chapter in chapters if chapter.title == "Every attribute")
    assert len(table.rows) == 18
    assert [row[1] for row in table.rows[:2]] == ["Nothing\n[zh-Hant] 免費\n[ar] مجانًا", "$5"]
    assert "Never shown: provider: A pharmacist with medicine: Fetched from a shop." in table.caption


def test_a_level_that_is_left_out_retires_and_keeps_its_answers(answered):
    edit(answered, levels('["nurse", "doctor", "midwife", "never shown"]'))
    told = said(edit(answered, levels('["nurse", "doctor", "pharmacist"]').replace("5, 10, 20", "5, 15")))
    assert 'Retired: "provider=midwife", "provider=never shown".' in told
    assert answers_by_code(answered) == {"ann": 2}
    scored = {level.id: level.retired for level in read_study(answered).definition.scored_stimuli[2:]}
    assert list(scored) == [f"provider={name}" for name in ("nurse", "doctor", "pharmacist", "midwife")]
    assert [name for name in scored if scored[name]] == ["provider=midwife"]
    edit(answered, CLINICS)
    assert "midwife" not in current_definition(answered).attributes[1].retired


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (CLINICS + 'texts.nurse = "A nurse"', "provider=nurse"),
        (CLINICS.replace("£", "pence"), "price"),
        (CLINICS.replace("Who sees you", "Who phones you"), "provider"),
    ],
    ids=["level", "unit", "heading"],
)
def test_rewording_needs_the_authors_word(answered, text, name):
    with pytest.raises(Reworded) as caught:
        edit(answered, text)
    assert caught.value.ids == [name]
    assert edit(answered, text, corrections=[name]).corrected == [name]
    assert answers_by_code(answered) == {"ann": 2}


HEAD, PRICE, PROVIDER = CLINICS.split("[[attribute]]")
RESHAPED = {
    "added": CLINICS + WAIT,
    "removed": f"{HEAD}[[attribute]]{PROVIDER}",
    "renamed": CLINICS.replace('"provider"', '"who"'),
    "reordered": f"{HEAD}[[attribute]]{PROVIDER}[[attribute]]{PRICE}",
    "numbers": levels("[1, 2]"),
}


@pytest.mark.parametrize("change", RESHAPED)
def test_attributes_change_freely_until_they_are_answered(tmp_path, answered, change):
    choose(fresh := make_study(tmp_path, CLINICS, "fresh"), "test", (NURSE, DOCTOR), test=True)
    assert edit(fresh, RESHAPED[change]).changes
    with refused(r'\(2\) would be lost: they need the attributes "price", "provider"'):
        edit(answered, RESHAPED[change])


def test_a_study_keeps_to_stimuli_or_to_attributes(tmp_path, answered):
    for study, text in ((answered, DEFINITION), (make_study(tmp_path, name="posters"), CLINICS)):
        with refused("cannot change between stimuli and attributes"):
            edit(study, text)


def test_edits_on_two_laptops_combine(answered):
    other = copy_of(answered, "other")
    edit(answered, levels('["nurse", "doctor", "pharmacist"]').replace("10, 20", "10, 15, 20"))
    edit(other, levels('["nurse", "doctor", "midwife", "dentist"]').replace("10, 20", "10, 20, 30"))
    choose(answered, "bo", (NURSE, "price=15;provider=pharmacist"))
    choose(other, "cy", (MIDWIFE, "price=30;provider=dentist"))
    merge_studies(answered, [other])
    merge_studies(other, [answered])
    price, provider = current_definition(answered).attributes
    assert (price, provider) == current_definition(other).attributes
    assert price.levels == (5, 10, 15, 20, 30)
    assert (provider.levels, provider.retired) == (("nurse", "doctor", "pharmacist", "dentist"), ("midwife",))
    assert answers_by_code(answered) == {"ann": 2, "bo": 1, "cy": 1}


def test_answers_to_attributes_that_changed_elsewhere_are_told_of_and_can_be_counted_again(tmp_path):
    other = copy_of(study := make_study(tmp_path, CLINICS), "other")
    choose(other, "ann", (NURSE, DOCTOR))
    edit(study, CLINICS + WAIT)
    assert any("(1) are kept but left out" in line for line in said(merge_studies(study, [other])))
    edit(study, CLINICS)
    assert answers_by_code(study) == {"ann": 1}
    assert not overview(study).conflicts


def test_a_study_with_a_retired_level_can_be_planned_and_asked_under_each_goal(answered):
    for goal in ("best", "personal"):
        edit(answered, levels('["nurse", "doctor"]') + f'better = "last"\n[goal]\nkind = "{goal}"')
        with Asking(answered, seed=1) as asking:
            sitting = asking.start()
            sitting.answer("left", 4)
            assert "midwife" not in "".join(sitting.pending.stimuli)
    people = assumed_population(read_study(answered).definition, Assumptions(), np.random.default_rng(0))
    nurse, doctor, _ = people.scores[0, 2:]
    assert nurse < doctor


def test_asking_and_export_go_on_after_the_level_on_the_screen_has_retired(answered):
    with Asking(answered, seed=1) as asking:
        asking.start("bo")
        while not (asking.sitting.answers and "midwife" in "".join(asking.sitting.pending.stimuli)):
            asking.sitting.answer("left", 4)
    edit(answered, levels('["nurse", "doctor", "pharmacist"]'))
    with Asking(answered, seed=1) as asking:
        sitting = asking.resume()
        for _ in range(6):
            assert "midwife" not in "".join(sitting.pending.stimuli)
            sitting.answer("left", 4)
    export_study(answered, folder := answered.with_name("export"))
    result = posterior_of(answered)
    assert [row.level for row in result.attributes] == [None, "nurse", "doctor", "pharmacist", "midwife"]
    assert len(rows_of(folder / "answers.csv")) == result.observations.answered == 2 + len(sitting.answers)

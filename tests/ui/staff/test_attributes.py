"""A choice experiment, made and changed in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from tests.fieldwork import DEFINITION, answers_by_code, make_study, write
from tests.options import CLINICS, DOCTOR, NURSE, choose
from tests.ui.kiosk.harness import picture, until
from tests.ui.staff.test_editor import editing
from ui.operations.making import current_definition

NAMING = f"""
[options]
forbid = [{{ price = 20, provider = "nurse" }}]
[[practice]]
question = "q"
left = "{NURSE}"
right = "{DOCTOR}"
[languages.en]
attributes.price = "Cost"
levels."provider=nurse" = "A nurse"
"""


def type_lines(user, name, *lines):
    user.type(name, lines[0])
    for line in lines[1:]:
        QTest.keyClick(user.field(name), Qt.Key.Key_Return)
        QTest.keyClicks(user.field(name), line)


def add_to_line(user, line, text):
    field = user.field("Levels")
    QTest.keyClick(field, Qt.Key.Key_Home, Qt.KeyboardModifier.ControlModifier)
    for key in [Qt.Key.Key_Down] * line + [Qt.Key.Key_End]:
        QTest.keyClick(field, key)
    QTest.keyClicks(field, text)


def at_provider(user, path):
    editing(user, path).tab("What to show")
    user.pick(user.page.section.table, 1)


def test_the_goal_of_a_choice_experiment_is_worths_and_no_ranking(user, tmp_path):
    editing(user, make_study(tmp_path, CLINICS)).tab("When to stop")
    assert user.find("Stop when we can", QComboBox).currentText() == "Tell what each feature is worth"


def test_a_choice_experiment_is_made_from_the_window_alone(user, tmp_path):
    user.click("Which features drive a choice")
    type_lines(user, "Features", "Price: $5, $10, $20", "Who: a nurse, a doctor")
    user.type("Title", "Clinics")
    user.click("Make the study")
    user.click("Editor")
    user.tab("What to show")
    assert user.links == ["Combinations", "Sound and pictures"]
    user.choose("Better", "The first level")
    user.click("Add an attribute…", user.typing("Wait", "Add"))
    type_lines(user, "Levels", "15", "30.5")
    user.type("Unit", "minutes")
    user.pick(user.page.section.table, 1)
    user.more()
    user.choose("For the level", "a doctor")
    (file := tmp_path / "doctor.png").write_bytes(picture("red"))
    user.click("Choose: Its picture", file)
    preview = user.page.preview
    until(lambda: preview.shown and preview.shown.stimuli["left"].pictures == ["doctor.png"], 5)
    user.tab("What to show", "Combinations")
    user.type("Most differences", "2")
    user.click("Forbid a combination")
    user.choose("Together with", "Who: a doctor")
    user.tab("What to ask", "Attention checks")
    user.click("Add a sentinel")
    for attribute, left, right in (
        ("Price", "$5", "$20"),
        ("Who", "a nurse", "a nurse"),
        ("Wait", "30.5 minutes", "15 minutes"),
    ):
        for field, text in {"Attribute": attribute, "Left": left, "Right": right}.items():
            user.choose(field, text)
    user.click("Save")
    made = current_definition(user.controller.study.path)
    assert [(a.id, a.levels, a.unit, a.better, a.files) for a in made.attributes] == [
        ("Price", (5, 10, 20), "$", "first", {}),
        ("Who", ("a nurse", "a doctor"), "", None, {"a doctor": "doctor.png"}),
        ("Wait", (15, 30.5), "minutes", None, {}),
    ]
    assert (made.options.max_differences, made.options.forbid) == (2, ({"Price": 5, "Who": "a doctor"},))
    assert made.sentinels[0].right == "Price=20;Who=a nurse;Wait=15"
    assert not user.controller.draft.unsaved


def test_other_studies_show_nothing_of_it(user, path):
    editing(user, path).tab("What to show")
    assert (user.links, user.page.section.key) == (["Sound and pictures"], "stimulus")


def test_whatever_names_a_level_or_an_attribute_follows_it(user, tmp_path):
    at_provider(user, path := make_study(tmp_path, CLINICS + NAMING))
    add_to_line(user, 0, " in charge")
    user.click("Move up")
    user.click("Save")
    saved = current_definition(path)
    assert saved.options.forbid == ({"price": 20, "provider": "nurse in charge"},)
    assert saved.practice[0].left == "provider=nurse in charge;price=5"
    assert saved.languages["en"].levels == {"provider=nurse in charge": "A nurse"}
    assert "Combinations" in list(user.sections())
    user.tab("What to show")
    assert not user.controller.draft.can_undo
    user.pick(user.page.section.table, 1)
    user.click("Remove")
    until(lambda: 'there is no attribute "price"' in user.page.problems.text(), 5)
    assert len(user.controller.draft.problems) == 1
    user.click("Remove")
    assert user.said == "Options need an attribute. Add another first."
    user.menu("Load the definition from a file…", write(tmp_path / "posters.toml", DEFINITION))
    assert "cannot change between stimuli and attributes" in user.said


@pytest.mark.parametrize(
    ("choice", "first", "texts", "retired"),
    [
        ("A correction: old and new answers are pooled", "nurse", {"nurse": "nurse in charge"}, ()),
        ("A new level: the old one retires and keeps its answers", "nurse in charge", {}, ("nurse",)),
    ],
)
def test_the_author_says_what_a_change_to_an_answered_level_is(user, tmp_path, choice, first, texts, retired):
    choose(path := make_study(tmp_path, CLINICS), "ann", (NURSE, DOCTOR))
    at_provider(user, path)
    add_to_line(user, 0, " in charge")
    user.click("Save", lambda _: (user.press(choice), user.press("Save")))
    provider = current_definition(path).attributes[1]
    assert (provider.levels[0], provider.texts, provider.retired) == (first, texts, retired)
    assert answers_by_code(path) == {"ann": 1}
    assert user.field("Levels").toPlainText() == "nurse in charge\ndoctor\nmidwife"

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox

from engine.study.drafting.values import as_new, values_of, with_value, without
from resources import RESOURCES
from storage.definitions import Source
from tests.protocols import AGE, AGES, clinic, defined, make, sit, with_control
from tests.ui.kiosk.harness import until
from tests.ui.staff.harness import pictures
from tests.ui.staff.test_editor import editing, previewed
from ui.i18n.language import set_language
from ui.i18n.wording import word
from ui.operations.asking import Asking
from ui.operations.drafts import examine, valid
from ui.operations.making import current_definition, new_study
from ui.operations.roster import list_roster
from ui.staff.demos import demos
from ui.staff.editor.preview import PreviewItem

SPANISH = {
    "questions": dict.fromkeys(("gain", "loss", "t0", "t1", "t2", "t3"), "¿Cuál?"),
    "background": {"age": "¿Edad?"},
    "labels": dict(zip(AGES, ("menos de 18", "de 18 a 39", "40 o más"), strict=True)),
    "intros": {"self": "Sobre usted."},
}


def saved(user, path, *expected):
    user.click("Save", *expected)
    assert user.page.status.text() == "Saved", user.said
    return current_definition(path)


def opened(user, tmp_path, raw):
    new_study(path := tmp_path / "clinic.binquire", Source(defined(raw), {}))
    editing(user, path).tab("Welcome and consent", "Screening, arms and parts")
    return path


def test_a_newcomer_screens_randomises_and_adds_a_part_about_oneself(user, path, tmp_path):
    editing(user, path)
    user.tab("Welcome and consent", "Screening, arms and parts")
    user.click("Add a background question…", user.typing("age", "Add"))
    user.type("Wording", "How old are you?")
    for number, option in enumerate(AGES, 1):
        user.type(f"Option {number}", option)
    user.click("Option 1: Ineligible")
    user.click("Option 2: Picture…", pictures(tmp_path / "faces") / "dark.png")
    user.click("Arms")
    for arm in ("gain", "loss"):
        user.click("Add an arm…", user.typing(arm, "Add"))
    user.click("age")
    user.click("Parts")
    user.click("Add a part…", user.typing("first", "Add"))
    user.click("gain")
    user.click("Add a part…", user.typing("second", "Add"))
    user.click("loss")
    user.more()
    user.type("Most questions", "8")
    user.click("Write a new question")
    assert user.window.focusWidget() is user.field("Wording")
    user.type("Wording", "Which is harder to miss?")
    user.tab("Welcome and consent", "Screening, arms and parts")
    user.click("Add a part…", user.typing("fatigue", "Add"))
    user.choose("About", "The respondent")
    user.type("Introduction", "Now about you.")
    user.click("Write a new question")
    user.type("Wording", "Did you nap today?")
    user.click("Add a question")
    user.type("Wording", "Did you yawn today?")
    until(lambda: (shown := user.page.preview.shown) and shown.heading.text == "Did you yawn today?", 5)
    assert not user.page.preview.shown.stimuli
    made = saved(user, path)
    (age,) = made.background
    assert (age.options, age.ineligible, age.files) == (tuple(AGES), ("under 18",), {"18 to 39": "dark.png"})
    assert made.allocation.within == ("age",)
    asked = [(p.arms, made.kind_of(p).targets, [(q.kind, q.text) for q in made.questions_of(p)]) for p in made.parts]
    assert asked == [
        (("gain",), "stimuli", [("pair", "Which is nicer?")]),
        (("loss",), "stimuli", [("pair", "Which is harder to miss?")]),
        ((), "respondents", [("yesno", "Did you nap today?"), ("yesno", "Did you yawn today?")]),
    ]
    assert [part.sitting.given() for part in made.parts] == [{}, {"max_questions": 8}, {}]
    assert {question.dimension for question in made.questions_of(made.parts[2])} == {"fatigue"}
    assert made.questions[0].dimension == made.questions[1].dimension  # or the wordings would never be compared


def test_a_study_about_oneself_gets_a_step_to_show_things_with_a_part_that_does(user, tmp_path):
    new_study(path := tmp_path / "tired.binquire", RESOURCES / "demos" / "tiredness" / "study.toml")
    editing(user, path).tab("Welcome and consent", "Screening, arms and parts")
    user.click("Parts")
    for name in ("self", "posters"):
        user.click("Add a part…", user.typing(name, "Add"))
    user.choose("About", "The stimuli")
    user.tab("What to show")
    user.click("Add a text")
    assert len(user.controller.draft.values["stimulus"]) == 1


def test_a_wording_that_cannot_be_compared_is_pointed_out(user, tmp_path):
    raw = clinic()
    raw["question"][1]["dimension"] = "other"
    opened(user, tmp_path, raw)
    user.click("Parts")
    advised = []
    for row in range(3):
        user.pick(user.page.section.stage.table, row)
        advised.append([name for name in ("clarity", "other") if f"the dimension “{name}”" in user.texts()])
    assert advised == [["other"], ["clarity"], []]


def test_a_new_question_is_previewed_blank_and_its_problem_is_in_the_windows_language(user):
    values = values_of(defined(clinic()))
    values["background"][0]["text"], values["part"][0]["arms"] = "", ["gone"]
    definition, problems = examine(values)
    assert definition.background[0].text == "…"
    assert [word(p).split(":")[0] for p in problems] == ['background question 1 ("age"), text', 'part "gain"']
    set_language("zh-Hant")
    assert [word(p).split(":")[0] for p in problems] == ['背景問題 1 ("age"), 文字', '部分 "gain"']


def test_looking_at_a_protocol_changes_nothing(user, tmp_path):
    opened(user, tmp_path, with_control(group=[{"kind": "site", "label": "North"}], required_groups=["site"]))
    for stage in user.page.section.stages:
        user.click(stage.table.accessibleName())
        for row in range(len(stage.table.rows)):
            user.pick(stage.table, row)
        user.more()
    assert "Readiness" in list(user.sections())
    assert not user.controller.draft.unsaved


def test_enter_goes_on_to_the_next_option(user, tmp_path):
    path = opened(user, tmp_path, clinic())
    user.type("Option 4", "60 or more")
    window = user.field("Option 4").window()
    for text in ("", "80 or more"):  # a second Enter, in the empty row, goes nowhere
        QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
        QTest.keyClicks(window.focusWidget(), text)
    assert saved(user, path).background[0].options == (*AGES, "60 or more", "80 or more")


def test_an_option_keeps_all_that_it_has_while_it_is_retyped(user, tmp_path):
    quota = [{"kind": "age", "label": "40 or more", "target": 9}]
    path = opened(user, tmp_path, clinic(languages={"es": SPANISH}, group=quota))
    user.type("Option 1", "")
    user.type("Option 1", "18 to 39 months")  # on the way, it is the same as the next
    user.type("Option 3", "older")
    made = saved(user, path)
    assert made.background[0].options == ("18 to 39 months", "18 to 39", "older")
    assert (made.background[0].ineligible, made.groups[0].label) == (("18 to 39 months",), "older")
    assert made.languages["es"].labels == {
        "18 to 39 months": "menos de 18",
        "18 to 39": "de 18 a 39",
        "older": "40 o más",
    }


def test_only_a_control_arm_offers_ratings_and_other_steps_make_another_question(user, tmp_path):
    path = opened(user, tmp_path, clinic())
    user.click("Arms")
    user.click("Add an arm…", user.typing("usual", "Add"))
    user.click("Control arm: its own parts may ask for ratings")
    user.click("Parts")
    user.click("Add a part…", user.typing("rated", "Add"))
    user.click("Write a new question")
    assert user.find("Kind", QComboBox).findText("Rating") < 0
    user.type("Wording", "How clear is it?")
    user.tab("Welcome and consent", "Screening, arms and parts")
    user.click("usual")
    user.click("Move up")
    user.tab("What to ask")
    user.choose("Kind", "Rating")
    user.type("The lowest means", "Not at all")
    user.type("The highest means", "Very")
    made = saved(user, path)
    assert [part.id for part in made.parts] == ["gain", "loss", "rated", "self"]
    assert (made.questions[-1].steps, made.questions[-1].ends) == (5, ("Not at all", "Very"))
    assert made.questions[-1].dimension == "clarity"
    user.type("Steps and ends", "7")
    made = saved(user, path)
    assert [(q.steps, q.retired) for q in made.questions_of(made.parts[2])] == [(5, True), (7, False)]


def test_the_texts_of_a_visit_are_translated_in_the_editor(user, tmp_path):
    path = opened(user, tmp_path, clinic(languages={"es": SPANISH}))
    user.tab("What to ask", "Languages")
    table = user.page.section.table
    for original, text in {AGE["text"]: "Su edad?", "under 18": "menor", "About you.": "Usted."}.items():
        table.selectRow([row.original for row in table.rows].index(original))
        user.type("Translation", text)
    spanish = saved(user, path).languages["es"]
    assert (spanish.background["age"], spanish.labels["under 18"], spanish.intros["self"]) == (
        "Su edad?",
        "menor",
        "Usted.",
    )


def test_what_was_saved_retires_and_what_was_not_goes_without_trace(user, tmp_path):
    path = opened(user, tmp_path, clinic())
    user.click("Add a background question…", user.typing("town", "Add"))
    user.click("Remove")
    assert not user.controller.draft.unsaved
    user.click("Arms")
    user.click("Remove")
    assert [arm.retired for arm in saved(user, path).arms] == [True, False]
    user.click("Add an arm…", user.typing("third", "Add"))
    user.keys(Qt.Key.Key_Z)
    assert not user.controller.draft.unsaved


@pytest.mark.parametrize("item", [("question", "gain"), ("question", "t0"), ("background", "age")])
def test_a_new_wording_takes_the_place_of_the_old_in_the_protocol(item):
    base = values_of(defined(clinic(languages={"es": SPANISH}, allocation={"within": ["age"]})))
    made, (kind, old) = valid(as_new(base, base, item)), item
    if kind == "question":
        assert made.part_of[old] is made.part_of[f"{old}-2"]
    else:
        assert (made.allocation.within, [q.retired for q in made.background]) == (("age-2",), [False, True])


def test_an_unsaved_protocol_can_be_taken_out_again():
    values = values_of(defined(clinic(languages={"es": SPANISH}, allocation={"within": ["age"]})))
    base = values | {"background": [], "part": []}
    made = valid(without(values, base, "background", ["age"]))
    assert (made.background, made.allocation.within, made.languages["es"].labels) == ((), (), {})


def test_the_preview_shows_a_background_question_an_introduction_and_a_rating(user, tmp_path):
    opened(user, tmp_path, with_control())
    assert [choice.phrase.text for choice in previewed(user, AGE["text"]).grid] == AGES
    user.click("Parts")
    user.pick(user.page.section.stage.table, 2)
    assert len(previewed(user, "How clear?").grid) == 5
    user.keys(Qt.Key.Key_Shift)  # makes the window the active one, or no field gets the focus
    user.type("Introduction", "Now a scale.")
    until(lambda: [phrase.text for phrase in user.page.preview.shown.body] == ["Now a scale."], 5)


def test_a_practice_about_oneself_takes_no_stimulus(user, tmp_path):
    path = opened(user, tmp_path, clinic())
    user.tab("What to ask", "Practice")
    user.click("Add a practice")
    user.choose("Question", "Did you nap?")
    assert [(row.question, row.stimulus) for row in saved(user, path).practice] == [("t0", "")]


def test_a_reworded_background_question_can_go_on_as_a_new_one(user, tmp_path):
    with Asking(path := make(tmp_path, clinic())) as asking:
        sit(asking, "ann", stop_after=2)
    editing(user, path).tab("Welcome and consent", "Screening, arms and parts")
    assert user.field("Option 2").isReadOnly()
    user.type("Wording", "How old is your child?")
    new = "A new question: the old one retires and keeps its answers"
    made = saved(user, path, lambda _: (user.press(new), user.press("Save")))
    assert [(q.id, q.text, q.retired) for q in made.background] == [
        ("age-2", "How old is your child?", False),
        ("age", AGE["text"], True),
    ]


def test_the_demo_has_its_roster_and_takes_a_second_visit():
    path = next(demo for demo in demos() if demo.name == "visit").study()
    with Asking(path) as asking:
        first, second = (sit(asking, "N101")[1] for _ in range(2))
    assert (first[0], "age" in second, len({"gain", "loss"} & {*first, *second})) == ("age", False, 1)
    assert sum(person.due for person in list_roster(path)) == 29


def test_a_half_written_protocol_breaks_no_preview_and_no_tab(user, tmp_path):
    opened(user, tmp_path, with_control())
    user.tab("What to ask", "Reading aloud")
    draft = user.controller.draft
    items = [PreviewItem("background", "age"), PreviewItem("intro", "self"), PreviewItem("welcome")]
    for place, value in {
        ("question", 6, "steps"): None,
        ("question", 6, "ends"): ["", "Very"],
        ("background", 0, "options"): [],
        ("part", 3, "questions"): [],
        ("part", 0, "arms"): ["gone"],
        ("part",): [draft.base["part"][0] | {"questions": []}],
        ("arm",): [arm | {"retired": True} for arm in draft.base["arm"]],
    }.items():
        draft.apply(with_value(draft.base, place, value))
        draft.definition = examine(draft.values)[0]
        draft.checked.emit()
        for item in (*items, PreviewItem(question="rate")):
            user.page.preview.draw(draft.definition, item)
    user.page.preview.draw(defined(with_control()), items[0])
    assert user.page.preview.shown.heading.text == AGE["text"]

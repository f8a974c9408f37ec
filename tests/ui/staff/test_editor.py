import openpyxl
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLineEdit

from engine.simulation.plan import Plan
from engine.study.definition import revised
from engine.study.drafting.values import values_of
from engine.study.kinds import KINDS
from engine.study.pin import verify_pin
from resources import RESOURCES
from storage.errors import StorageError
from storage.workbook.writing import write_workbook
from tests.fieldwork import posterior_of
from tests.ui.kiosk.harness import make_study, study, tone, until
from tests.ui.staff.harness import pause, pictures, sit
from tests.ui.staff.test_home import leaving
from ui.operations.asking import Asking
from ui.operations.drafts import valid
from ui.operations.importing import import_table
from ui.operations.making import current_definition, edit_study, new_study
from ui.operations.overview import overview
from ui.staff.editor.play_button import PlayButton
from ui.staff.kinds import OPTIONS
from ui.staff.language_names import every_language

Key = Qt.Key


def editing(user, path):
    user.drop(path)
    user.click("Editor")
    return user


@pytest.fixture
def author(user, path):
    return editing(user, path)


def previewed(author, text):
    until(lambda: author.page.preview.shown and author.page.preview.shown.heading.text == text, 5)
    return author.page.preview.shown


def test_typing_is_previewed_advised_on_and_saved_whatever_the_advice(author, path):
    author.type("Wording", "Overall, which is <b>nicer</b> and kinder?")
    previewed(author, "Overall, which is <b>nicer</b> and kinder?")
    assert [mark.cursor.selectedText() for mark in author.field("Wording").extraSelections()] == ["Overall", "and"]
    author.click("Use this wording")
    author.keys(Key.Key_S)
    assert current_definition(path).questions[0].text == "Which is <b>nicer</b> and kinder?"
    assert author.page.status.text() == "Saved"


def test_undo_goes_back_to_where_each_edit_was_made(author):
    author.type("Wording", "Which is softer?")
    author.tab("When to stop")
    author.more()
    author.type("Precision", "0,45")
    assert author.controller.draft.values["goal"]["precision"] == 0.45
    author.keys(Key.Key_Z)
    assert author.field("Precision").text() == "0.3"
    author.keys(Key.Key_Z)
    assert (author.field("Wording").toPlainText(), author.controller.draft.unsaved) == ("Which is nicer?", False)
    author.click("Redo")
    assert author.field("Wording").toPlainText() == "Which is softer?"


def test_undo_finds_its_section_after_the_window_was_built_anew(author):
    author.tab("When to stop", "Prices")
    author.type("Price of an hour", "12")
    author.menu("繁體中文 (model-translated)")
    author.keys(Key.Key_Z)
    assert (author.field("每小時費用").text(), author.controller.draft.unsaved) == ("", False)


def test_looking_at_every_section_changes_nothing(author):
    assert len(list(author.sections())) == 16
    assert not author.controller.draft.can_undo


def test_edits_outlive_a_crash_and_the_study_is_untouched_until_saved(author, users, path, laptop):
    author.click("Add a question")
    author.type("Wording", "Which is warmer?")
    until(lambda: any(b"Which is warmer?" in file.read_bytes() for file in laptop("first").glob("drafts/*")), 5)
    later = editing(users(), path)  # the first window was never closed
    assert [question["text"] for question in later.controller.draft.values["question"]][1:] == ["Which is warmer?"]
    assert len(current_definition(path).questions) == 1


def test_edits_that_cannot_be_kept_stop_the_window_from_closing(author, monkeypatch):
    def full(*_):
        raise StorageError("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr("ui.staff.draft.keep_draft", full)
        author.type("Wording", "Which is softer?")
        author.menu("Quit", author.answering("Cancel"))
    assert (author.window.isVisible(), author.said) == (True, "The disk is full.")


def test_a_faulty_draft_says_why_and_is_not_saved(author, path):
    author.tab("When to stop")
    author.more()
    author.type("Precision", "fine")
    until(author.page.problems.isVisible, 5)
    author.click("Save")
    assert "When to stop > precision: " in author.page.problems.text()
    assert "write a number" in author.page.problems.text() and "write a number" in author.said
    assert current_definition(path).goal.precision == 0.3


def test_a_version_that_came_meanwhile_is_not_undone_by_saving(author, path):
    author.type("Wording", "Which is softer?")
    edit_study(path, revised(current_definition(path), title="From elsewhere"))
    author.click("Save")
    saved = current_definition(path)
    assert (saved.title, saved.questions[0].text, author.controller.draft.unsaved) == (
        "From elsewhere",
        "Which is softer?",
        False,
    )


@pytest.mark.parametrize(
    ("choice", "questions"),
    [
        ("A correction: old and new answers are pooled", [("nicer", "Which is softer?", False, "score")]),
        (
            "A new question: the old one retires and keeps its answers",
            [("nicer", "Which is nicer?", True, "score"), ("nicer-2", "Which is softer?", False, "nicer-2")],
        ),
    ],
)
def test_rewording_an_answered_question_takes_the_authors_word(user, answered, choice, questions):
    def decide(prompt):
        user.press("Save")
        assert "Choose one for each change." in user.texts(prompt)
        user.press(choice)
        user.press("Save")

    editing(user, answered).type("Wording", "Which is softer?")
    user.click("Save", decide)
    assert [(q.id, q.text, q.retired, q.dimension) for q in current_definition(answered).questions] == questions
    assert (overview(answered).total.answers, user.controller.draft.unsaved) == (9, False)


def test_a_new_question_takes_over_neither_the_old_ones_translation_nor_its_right_answers(user, answered):
    def as_new(_):
        user.press("A new question: the old one retires and keeps its answers")
        user.press("Save")

    def refused(prompt):
        as_new(prompt)
        assert "In Español, people would still see the old one" in user.texts(prompt)
        user.press("Cancel")

    known = [{"question": "nicer", "left": "s0", "right": "s1", "answer": "left"}]
    more = {"gold": known, "anchor": known, "sentinel": known, "languages": {"es": {"questions": {"nicer": "¿Mejor?"}}}}
    edit_study(answered, valid(values_of(current_definition(answered)) | more))
    editing(user, answered).type("Wording", "Which is worse?")
    user.click("Save", refused)
    user.controller.draft.put(("languages", "es", "questions", "nicer"), "¿Peor?")
    user.click("Save", as_new)
    saved = current_definition(answered)
    assert saved.languages["es"].questions == {"nicer": "¿Mejor?", "nicer-2": "¿Peor?"}
    assert [row.question for row in (*saved.gold, *saved.anchors, *saved.sentinels)] == ["nicer"] * 3
    with Asking(answered) as asking:
        assert asking.start("di", None).pending.questions == ("nicer-2",)


@pytest.mark.slow
def test_gold_answers_do_not_keep_a_question_from_becoming_another_kind(user, path):
    gold = [{"question": "nicer", "left": "s0", "right": "s1", "answer": "left"}]
    edit_study(path, valid(values_of(current_definition(path)) | {"gold": gold}))
    editing(user, path).choose("Kind", "Yes or no")
    user.click("Save")
    path.with_name("given.csv").write_text("respondent,question,stimulus,answer\nann,nicer-2,s0,yes\nann,nicer-2,s1,no")
    import_table(path, path.with_name("given.csv"))
    assert [q.kind for q in current_definition(path).questions] == ["pair", "yesno"]
    assert posterior_of(path).progress.share > 0


def test_another_kind_is_another_question(author, path):
    author.choose("Kind", "Yes or no")
    author.click("Save")
    assert [(q.kind, q.retired) for q in current_definition(path).questions] == [("pair", True), ("yesno", False)]


def test_a_test_sitting_asks_the_draft_and_counts_for_nothing(author, path):
    asked = set()
    author.type("Wording", "Which is softer?")
    author.click(
        "Save and test", lambda kiosk: sit(kiosk, lambda screen: asked.add(screen.heading.text) or Key.Key_Left)
    )
    assert asked == {"Which is softer?"}
    assert ([person.test for person in overview(path).people], overview(path).total.answers) == ([True], 0)
    author.type("Wording", "Which is warmer?")
    author.click("Save")  # with no question about pooling
    assert current_definition(path).questions[0].text == "Which is warmer?"


def test_stimuli_are_dropped_in_grouped_and_retired(author, path, tmp_path):
    author.drop(pictures(tmp_path / "Greys"))
    table = author.page.section.table
    author.pick(table, 3, 4)
    author.more()
    author.type("Set", "greys")
    author.pick(table, 0, 5)
    author.click("Remove")
    author.click("Save")
    assert [(s.id, s.set, s.retired) for s in current_definition(path).stimuli] == [
        ("s0", "all", True), ("s1", "all", False), ("s2", "all", False), ("dark", "greys", False),
        ("light", "greys", False),
    ]  # fmt: skip
    assert overview(path).media("dark.png") == (tmp_path / "Greys" / "dark.png").read_bytes()


def test_a_language_is_added_translated_recorded_and_previewed(author, path, tmp_path):
    (tmp_path / "q.wav").write_bytes(tone())
    author.tab("What to ask", "Languages")
    author.click("Add a language…", lambda _: (author.choose("New language", "French · Français"), author.press("Add")))
    until(lambda: "Languages > French: add the wording" in author.page.problems.text(), 5)
    author.type("Translation", "Lequel est plus joli ?")
    assert previewed(author, "Lequel est plus joli ?").choices["middle"].phrase.text != "Can't tell"
    author.tab("What to ask", "Reading aloud")
    author.click("Choose: Recording", tmp_path / "q.wav")
    author.click("Save")
    languages = current_definition(path).languages
    assert languages["fr"].questions == {"nicer": "Lequel est plus joli ?"}
    assert (languages["en"].recordings.questions, overview(path).media("q.wav")) == ({"nicer": "q.wav"}, tone())


def test_consent_goal_examples_groups_and_pin_reach_the_study(author, path):
    author.tab("Welcome and consent")
    author.type("Consent", "May we ask?")
    assert previewed(author, "Will you take part?").body[0].text == "May we ask?"
    author.tab("When to stop")
    author.choose("Stop when we can", "Find the best")
    author.click("Where it holds")
    author.type("Population", "Adults")
    author.click("Prices")
    author.type("Price of an hour", "12")
    author.tab("What to ask", "Attention checks")
    author.click("Add a sentinel")
    author.choose("Right", "Stimulus 2")
    author.tab("Welcome and consent", "Groups")
    author.click("Add a group")
    author.type("Label", "Over 60")
    author.type("Target", "20")
    author.tab("Welcome and consent", "Kiosk and PIN")
    author.click("Ask for an optional reason after each answer")
    author.click("Set a PIN…", author.typing("2580", "Set it"))
    author.click("Save")
    saved = current_definition(path)
    assert (saved.kiosk.consent, saved.goal.kind, saved.boundary.population) == ("May we ask?", "best", "Adults")
    assert (saved.price.per_hour, saved.sentinels[0].right, saved.groups[0].target) == (12, "s2", 20)
    assert verify_pin("2580", saved.kiosk.pin) and saved.kiosk.reasons and not author.controller.draft.unsaved


def test_a_workbook_goes_out_and_comes_back_as_an_edit(author, path, tmp_path):
    author.menu("Write the definition to a file…", tmp_path / "out.xlsx")
    author.menu("Load the definition from a file…", tmp_path / "out.xlsx")
    assert not author.controller.draft.unsaved
    book = openpyxl.load_workbook(tmp_path / "out.xlsx")
    book["questions"]["C2"] = "哪一個比較柔和？"
    book.save(tmp_path / "out.xlsx")
    author.menu("Load the definition from a file…", tmp_path / "out.xlsx")
    assert author.field("Wording").toPlainText() == "哪一個比較柔和？"
    author.menu("Discard unsaved edits")
    assert not author.controller.draft.unsaved


def test_the_planner_takes_a_pilots_file_in_place_of_the_typed_assumptions(author, tmp_path, monkeypatch):
    asked, pilot = [], tmp_path / "pilot.binquire"
    pilot.touch()
    monkeypatch.setattr("ui.staff.editor.planner.plan_study", lambda *_, **k: asked.append(k["pilot"]) or Plan(None))
    author.tab("When to stop", "Plan how many people")
    author.more()
    author.expect(pilot)
    QTest.keyClick(source := author.find("Assumptions", QComboBox), Qt.Key.Key_Down)
    author.click("Simulate the study")
    assert (source.currentText(), author.field("Personal taste").isEnabled()) == ("From pilot.binquire", False)
    author.choose("Assumptions", "As typed below")
    author.click("Simulate the study")
    assert asked == [pilot, None]


@pytest.mark.slow
def test_the_planner_draws_the_drafts_curve_and_can_be_cancelled(author):
    author.tab("When to stop")
    author.more()
    author.type("Precision", "1.2")
    author.tab("When to stop", "Plan how many people")
    author.press("Simulate the study")
    author.controller.jobs.cancel()
    author.wait()
    planner = author.page.section
    assert (planner.plan, author.said) == (None, "Cancelled. Nothing was left half done.")
    author.click("Simulate the study")
    (line,) = planner.chart.getPlotItem().listDataItems()
    assert (planner.plan.curve.goal, list(line.getData()[1])) == (1.2, [y.likely for _, y in planner.plan.curve.points])
    assert f"{planner.plan.respondents.likely:,.0f}" in author.texts().splitlines()
    author.window.resize(1280, 700)
    author.wait()
    assert author.page.preview.visibleRegion().boundingRect().width() == author.page.preview.width()


def test_readiness_names_a_missing_glyph(author):
    author.field("Wording").setPlainText("Which \U0003ff00?")
    author.click("Save")
    author.menu("Readiness")
    author.click("Check this laptop")
    QTest.qWait(20)
    assert "Not ready" in author.page.section.verdict.text() and "U+3FF00" in author.texts()


def test_a_recording_replaced_on_disk_comes_in_with_its_definition(user, tmp_path):
    path = make_study(tmp_path, study(more='[languages.en.recordings.questions]\nnicer = "q.wav"\n'), {"q.wav": tone()})
    (tmp_path / "q.wav").write_bytes(tone(pitch=880))
    editing(user, path).menu("Load the definition from a file…", tmp_path / "study.toml")
    user.click("Save")
    saved = overview(path)
    assert saved.media(saved.definition.languages["en"].recordings.questions["nicer"]) == tone(pitch=880)


def test_a_test_sitting_gives_the_window_back_so_that_nobody_real_is_taken_for_a_test(author):
    def one_visit(kiosk):
        until(lambda: kiosk.progress is not None)
        seen = []
        while "thanks" not in seen or (kiosk.isVisible() and kiosk.controller.screen.name == "thanks"):
            seen.append(kiosk.controller.screen.name)
            QTest.keyClick(kiosk.windowHandle(), Key.Key_Left if kiosk.controller.screen.asks else Key.Key_Return)
            pause()
        assert not kiosk.isVisible()

    author.click("Test sitting", one_visit)
    assert "That was a test" in author.said


def test_languages_are_listed_by_their_english_names():
    names = every_language()
    assert (names["sw"], names["ar"].split()[0], names["nso"]) == ("Swahili · Kiswahili", "Arabic", "Northern Sotho")


def test_recordings_show_what_to_say_in_that_language_and_can_be_heard(user, tmp_path):
    swahili = '[languages.sw]\nquestions.nicer = "Ipi ni nzuri?"\n'
    author = editing(user, make_study(tmp_path, study(more=swahili)))
    (tmp_path / "q.wav").write_bytes(tone(5))
    author.tab("What to ask", "Reading aloud")
    author.choose("Language", "Kiswahili")
    author.click("The kiosk's own words too")
    rows = {row.name: row.original for row in author.page.section.table.rows}
    assert (author.field("To say").toPlainText(), rows["start"]) == ("Ipi ni nzuri?", "Anza")
    assert "{n}" not in rows["duration"] and not {"remaining", "theme", "volume"} & set(rows)
    author.click("Choose: Recording", tmp_path / "q.wav")
    author.click("Play")
    player = author.page.section.findChild(PlayButton).player
    until(player.isPlaying, 10)
    author.tab("What to ask")
    assert not player.isPlaying()


def test_readiness_names_all_that_a_respondent_who_cannot_read_would_miss(user, tmp_path, monkeypatch):
    monkeypatch.setattr("ui.kiosk.readiness.system_voice", lambda: None)
    source = study('speak = true\nconsent = "Agree?"', more='[languages.en]\nrecordings.questions.nicer = "q.wav"\n')
    author = editing(user, make_study(tmp_path, source, {"q.wav": tone()}))
    author.tab("When to stop", "Readiness")
    author.click("Check this laptop")
    until(lambda: "cannot be spoken" in author.texts(), 20)
    assert "spoken: the consent page, the stimuli's texts (6), the kiosk's own words (" in author.texts()


def test_recordings_come_in_together_by_their_names(author, path, tmp_path):
    (voice := tmp_path / "voice").mkdir()
    for name in ("Nicer.wav", "start.wav", "character-A.wav", "take 2.wav"):
        (voice / name).write_bytes(tone())
    author.tab("What to ask", "Reading aloud")
    assert author.page.section.table.model().index(0, 2).data() == "(name its file “nicer”)"
    author.drop(voice)
    assert "Recordings added: 3." in author.said and author.said.endswith("taken: take 2.wav")
    author.click("Add files…", (voice / "take 2.wav").rename(voice / "s1.wav"))
    author.click("Save")
    saved = current_definition(path)
    recordings = saved.languages["en"].recordings
    assert (recordings.questions, recordings.words) == ({"nicer": "Nicer.wav"}, {"start": "start.wav"})
    assert (recordings.characters, recordings.stimuli) == ({"A": "character-A.wav"}, {"s1": "s1.wav"})
    assert len(saved.stimuli) == 3


def test_today_stops_asking_about_edits_that_are_discarded(author):
    author.type("Wording", "Which is softer?")
    author.click("Today")
    author.click("Start", lambda _: (author.find("Save and start", QAbstractButton), author.press("Cancel")))
    author.menu("Discard unsaved edits")
    author.click("Start", author.answering("Start without a PIN"), leaving([]))


def test_what_is_said_of_the_edits_goes_with_the_next_one(author):
    author.type("Wording", "")
    author.wait(lambda: author.controller.draft.problems)
    author.click("Save")
    assert author.said.startswith("Not saved.")
    author.type("Wording", "Which is softer?")
    assert author.said == ""
    author.click("Save")
    assert author.said.startswith("Saved.")
    author.type("Wording", "Which is warmer?")
    assert author.said == ""


def test_a_definition_that_comes_back_unchanged_is_not_called_an_edit(author, tmp_path):
    author.menu("Write the definition to a file…", tmp_path / "same.xlsx")
    author.menu("Load the definition from a file…", tmp_path / "same.xlsx")
    assert "changes nothing" in author.said


def test_rewording_recalls_the_right_answers_that_rest_on_the_question(user, answered):
    asked = []
    editing(user, answered).type("Wording", "Which is softer?")
    for _ in range(2):
        user.click("Save", lambda prompt: (asked.append("sentinels" in user.texts(prompt)), prompt.reject()))
        user.tab("What to ask", "Attention checks")
        user.click("Add a sentinel")
    assert asked == [False, True]


@pytest.mark.parametrize(
    ("demo", "kinds", "goal_fields"),
    [
        ("pictures", ["Which of two", "Yes or no"], {"Stop when we can", "Fewest respondents", "Price of an answer"}),
        ("tiredness", ["Yes or no", "Statement"], {"Respondents"}),
    ],
)
def test_each_kind_of_study_is_offered_its_own_tabs_questions_and_goal(user, tmp_path, demo, kinds, goal_fields):
    new_study(path := tmp_path / "study.binquire", RESOURCES / "demos" / demo / "study.toml")
    box = editing(user, path).find("Kind", QComboBox)
    assert [box.itemText(n) for n in range(box.count())] == kinds
    assert ("What to show" in user.steps) == (demo == "pictures")
    shown = {line for _ in user.sections() for line in user.texts(user.page.section).splitlines()}
    assert {"Stop when we can", "Fewest respondents", "Price of an answer", "Respondents"} & shown == goal_fields
    assert {"Volume check", "Staff PIN", "Precision"} <= shown


def test_four_steps_keep_the_preview_in_sight_and_the_rest_one_click_away(author):
    assert author.steps == ["What to ask", "What to show", "Welcome and consent", "When to stop"]
    assert not {"Dimension", "Note"} & set(author.texts().splitlines())
    for name in author.sections():
        assert author.page.preview.visibleRegion().boundingRect() == author.page.preview.rect(), name
    author.click("Back")
    assert author.field("Most minutes")


def test_the_steps_and_their_links_are_reached_by_keyboard(author):
    author.keys(Key.Key_Right, Qt.KeyboardModifier.NoModifier)
    link = author.find("Sound and pictures", QAbstractButton)
    for _ in range(30):
        if not link.hasFocus():
            QTest.keyClick(author.window.focusWidget(), Key.Key_Tab)
    author.keys(Key.Key_Return, Qt.KeyboardModifier.NoModifier)
    assert "Volume check" in author.texts()


def test_every_kind_of_study_has_its_options():
    assert OPTIONS.keys() == KINDS.keys()
    assert all(set(OPTIONS[targets].question_kinds) <= kind.question_kinds for targets, kind in KINDS.items())


def test_declarations_are_saved_and_stored_only_while_there_are_any(author, path, tmp_path):
    author.tab("When to stop", "Where it holds")
    author.click("I declare that no stimulus gives away its origin")
    author.type("Contexts to compare", "Ward, Hall")
    author.keys(Key.Key_S)
    definition = current_definition(path)
    assert (definition.declared.blind, definition.declared.contexts) == (True, ("Ward", "Hall"))
    assert write_workbook(definition, tmp_path / "back.xlsx")
    author.click("I declare that no stimulus gives away its origin")
    author.type("Contexts to compare", "")
    author.keys(Key.Key_S)
    assert "declared" not in current_definition(path).model_dump()


@pytest.mark.parametrize(("choice", "title"), [("Save and start", "Softer"), ("Start without them", "Test")])
def test_start_does_not_pass_over_unsaved_edits_unasked(author, choice, title):
    seen = []
    author.tab("Welcome and consent")
    author.type("Title", "Softer")
    author.expect(author.answering(choice), author.answering("Start without a PIN"), leaving(seen))
    author.menu("Start")
    assert seen == [(title, True)]


def test_a_pin_shows_as_it_is_typed_and_is_not_asked_for_again_once_saved(author):
    def typed(dialog):
        assert dialog.findChild(QLineEdit).echoMode() == QLineEdit.EchoMode.Normal
        author.typing("2580", "Set it")(dialog)

    def leave(kiosk):
        assert not kiosk.close()
        QTest.keyClicks(kiosk.pin.field, "2580\r")
        kiosk.close()

    author.tab("Welcome and consent", "Kiosk and PIN")
    author.click("Set a PIN…", typed)
    author.menu("Start", author.answering("Save and start"), leave)

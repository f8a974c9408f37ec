"""Gold answers, anchors, machines, prices and plans for raters, as the window offers them."""

import openpyxl
import pytest
from PySide6.QtWidgets import QLineEdit

from engine.simulation.plan import Plan
from storage.file.versions import read_versions
from storage.opening import open_study
from tests.ui.kiosk.harness import YESNO, make_study, study, texts, until
from ui.operations.importing import import_table
from ui.operations.making import current_definition
from ui.operations.raters import raters_needed
from ui.operations.reading import stored_study

WORDS = ("no", "yes")


def table(path, header, rows):
    path.write_text("\n".join([header, *(",".join(map(str, row)) for row in rows)]))
    return path


def rated_birds(folder):
    """24 stimuli whose labels alternate. One of three raters errs on every fourth."""
    second = YESNO.replace('"nice"', '"kind"').replace("nice?", "kind?")
    path = make_study(folder, study(question=YESNO + second, stimuli=texts(24), top='goal = {kind = "labels"}'))
    rows = [(f"p{r}", "nice", f"s{s}", WORDS[(s + (r == s % 4 == 0)) % 2]) for s in range(24) for r in range(3)]
    import_table(path, table(folder / "people.csv", "respondent,question,stimulus,answer", rows))
    return path


@pytest.fixture
def birds(fitted_once, user):
    user.drop(path := fitted_once(rated_birds))
    return path


@pytest.fixture
def judged(tmp_path):
    """A machine that is right and sure of 16, and wrong and unsure of 8."""
    rows = [("m", "nice", f"s{s}", WORDS[(s + (s >= 16)) % 2], 0.9 if s < 16 else 0.4) for s in range(24)]
    return table(tmp_path / "machine.csv", "respondent,question,stimulus,answer,confidence", rows)


def importing(user, first=lambda _: None):
    def act(preview):
        until(lambda: "Reading" not in preview.verdict.text(), 10)
        first(preview)
        until(lambda: "Reading" not in preview.verdict.text(), 10)
        user.press("Import")

    return act


@pytest.mark.parametrize(("item", "key"), [("Import gold answers…", "gold"), ("Import anchors…", "anchors")])
def test_known_answers_come_through_the_preview_with_a_choice_of_columns(user, birds, tmp_path, item, key):
    def choose(preview):
        assert not preview.ok_button.isEnabled()
        user.choose("Plate", "What was rated")

    source = table(tmp_path / "k.csv", "question,Plate,answer", [("nice", "s0", "no"), ("nice", "s1", "yes")])
    user.menu(item, source, importing(user, choose))
    saved = current_definition(birds)
    assert [(known.stimulus, known.answer) for known in getattr(saved, key)] == [("s0", "no"), ("s1", "yes")]
    assert (len(saved.gold + saved.anchors), "added: 2." in user.said, user.controller.draft.unsaved) == (
        2,
        True,
        False,
    )


def test_a_study_made_of_tables_still_takes_new_stimuli_after_gold_answers(user, tmp_path):
    path, header = tmp_path / "made.binquire", "respondent,stimulus,answer"
    import_table(path, table(tmp_path / "a.csv", header, [("ann", "a", "yes"), ("ann", "b", "no")]))
    user.drop(path)
    user.menu("Import gold answers…", table(tmp_path / "g.csv", "stimulus,answer", [("a", "yes")]), importing(user))
    user.menu("Import answers…", table(tmp_path / "b.csv", header, [("bo", "c", "yes")]), importing(user))
    assert "c" in current_definition(path).stimulus_by_id


def test_from_a_machines_table_to_the_study_of_what_it_defers(user, birds, judged, tmp_path):
    user.menu("Defer to people…")
    assert "No machine" in user.said
    user.click(
        "Import a machine's answers…", judged, importing(user, lambda _: user.type("The machine's version", "2"))
    )
    found = stored_study(birds)
    assert (len(found.sittings), [(s.machine, len(s.answers)) for s in found.machines]) == (3, [("2", 24)])
    gold = [("nice", f"s{s}", WORDS[s % 2]) for s in range(24)]
    user.menu("Import gold answers…", table(tmp_path / "g.csv", "question,stimulus,answer", gold), importing(user))
    user.click("Data")
    user.click("Checking raters and machines")
    user.click("Defer to people…", user.answering("Make the study"))
    assert '8 of the 24 cases: those that "m (2)"' in user.said
    assert {s.id for s in user.controller.study.definition.stimuli if s.showable} == {f"s{s}" for s in range(16, 24)}


def test_deferring_takes_a_choice_of_machine_and_needs_a_confidence_without_gold(user, birds, judged):
    import_table(birds, judged, machine="1")
    judged.write_text(judged.read_text().replace("\nm,", "\nn,").replace("s0,no,0.9", "s0,no,0.1"))
    user.menu("Import answers…", judged, importing(user, lambda _: user.press("These are a machine's answers")))

    def fill_in(prompt):
        for wrong in ("", "80"):
            user.answering("Make the study", **{"Confidence under": wrong})(prompt)
            assert "from 0 to 1" in prompt.error_label.text()
        user.choose("Machine", "n")
        user.answering("Make the study", **{"Confidence under": "0,3"})(prompt)

    user.menu("Defer to people…", user.answering("Make the study", **{"Confidence under": "0.05"}))
    assert "Type a higher confidence" in user.said and user.controller.study.path == birds
    user.menu("Defer to people…", fill_in)
    assert [s.id for s in user.controller.study.definition.stimuli if s.showable] == ["s0"]


def simulated(user, planner, **fields):
    user.answering("Simulate", **fields)(planner)
    until(lambda: not user.controller.jobs.running)
    return planner.verdict.text()


def test_raters_are_planned_without_a_study_as_the_command_plans_them(user):
    def plan(planner):
        assert simulated(user, planner) == "It takes two stimuli or more. Type their number."
        assert "“Classes” is no number" in simulated(user, planner, Stimuli="60", Classes="few")
        given = {"A rater's accuracy": "0.75", "Widest interval": "0.3", "Price of an answer": "0.08", "Seed": "4"}
        said = simulated(user, planner, Classes="3", **given)
        wanted = raters_needed(
            None, {"stimuli": 60, "classes": 3, "accuracy": 0.75, "width": 0.3, "cost": 0.08}, seed=4
        )
        assert said.startswith("3 raters for each stimulus are enough.")
        assert (planner.table.rows, planner.table.selected) == (wanted.designs, [wanted.designs[1]])
        user.press("Close")

    user.menu("Plan the raters…", plan)


def test_a_plan_for_raters_takes_the_stimuli_and_the_accuracy_from_the_study(user, birds):
    def plan(planner):
        user.press("Accuracy from the answers so far")
        assert "24 stimuli, 2 classes and an accuracy of 91%" in simulated(user, planner, **{"Widest interval": "0.6"})
        user.press("Close")

    user.menu("Plan")
    user.click("Plan the raters…", plan)


def test_a_labels_study_is_planned_with_the_accuracy_and_seed_typed(user, birds, monkeypatch):
    asked = []
    nothing = Plan(
        **dict.fromkeys(Plan.__dataclass_fields__) | {"notes": (), "questions_a_sitting": 0, "minutes_a_sitting": 0}
    )
    monkeypatch.setattr(
        "ui.staff.editor.planner.plan_study",
        lambda _, a, __, **more: asked.append((a.accuracy, more["seed"])) or nothing,
    )
    user.menu("Plan")
    user.more()
    user.type("A rater's accuracy", "0.7")
    user.type("Seed", "3")
    user.click("Simulate the study")
    assert asked == [(0.7, 3)]


def test_raters_prices_and_a_new_version_of_a_question_are_saved_with_a_note(user, birds):
    user.click("Editor")
    user.pick(user.page.section.table, 1)
    user.more()
    user.choose("New version of", "nice: Is it nice?")
    user.tab("When to stop")
    user.more()
    user.type("Fewest raters for a label", "9")
    user.type("Most raters for a label", "7")
    user.wait(lambda: "is above max_raters" in user.page.problems.text())
    prices = {"Price of an answer": "0.08", "Price of a stimulus": "0,5", "Price of a machine's answer": "0.001"}
    user.type("Fewest raters for a label", "3")
    user.click("Prices")
    for name, text in {**prices, "Currency": "EUR"}.items():
        user.type(name, text)
    user.menu("Save with a note…", user.typing("Paid by the piece", "Save"))
    saved = current_definition(birds)
    assert (saved.goal.min_raters, saved.goal.max_raters, saved.questions[1].revises) == (3, 7, "nice")
    assert tuple(saved.price.model_dump().values()) == (0, 0.08, 0.5, 0.001, "EUR")
    with open_study(birds) as file:
        assert "Paid by the piece" in [version.note for version in read_versions(file)]
    user.click("Back")
    user.choose("Stop when we can", "Rank them all")
    shown = [field.accessibleName() for field in user.window.findChildren(QLineEdit) if field.isVisible()]
    assert "Most raters for a label" not in shown


def test_stimulis_results_come_from_the_sheet_chosen(user, birds, tmp_path):
    book = openpyxl.Workbook()
    for sheet, cost in ((book.active, 1), (book.create_sheet("Later"), 2)):
        sheet.append(["id", "structured.cost"])
        sheet.append(["s0", cost])
    book.save(source := tmp_path / "costs.xlsx")
    user.menu("Import stimuli's results…", source, lambda _: (user.choose("Sheet", "Later"), user.press("Import")))
    assert current_definition(birds).stimuli[0].structured == {"cost": 2}


def test_an_audit_sample_goes_out_and_comes_back_through_the_menu(user, birds, tmp_path):
    sample = tmp_path / "sample.csv"
    user.menu("Draw an audit sample…", lambda _: user.press("Save the sample…"), sample)
    sample.write_text(sample.read_text("utf-8-sig").replace(",nice,,", ",nice,yes,"), "utf-8-sig")
    user.menu("Import gold answers…", sample, importing(user))
    assert len(current_definition(birds).gold) == 24

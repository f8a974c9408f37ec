"""The window under random clicks, choices and awkward texts. STRESS_SEEDS=FROM:TO tries other seeds."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from engine.study.drafting.values import values_of
from tests.fieldwork import answers_by_code, make_study
from tests.options import CLINICS, DOCTOR, NURSE, choose
from tests.protocols import clinic, make, sit, with_control
from tests.stress.generated import seeds
from tests.ui.kiosk.harness import picture, tone
from tests.ui.staff.random_user import RandomUser
from tests.ui.staff.test_attributes import NAMING
from tests.ui.staff.test_visit_editor import SPANISH
from ui.operations.asking import Asking
from ui.operations.drafts import examine, valid
from ui.operations.making import current_definition
from ui.operations.overview import overview

VISIT = ["visit"] * 6 + ["questions"] * 2 + ["groups", "stimuli", "languages", "practice", "goal"]
OPTIONS = ["attributes"] * 4 + ["combinations"] * 2 + ["sentinels", "practice", "languages", "recordings", "visit"]
ANY = [
    "questions",
    "stimuli",
    "sentinels",
    "recordings",
    "consent",
    "kiosk",
    "lab",
    "goal",
    "prices",
    "boundary",
    "plan",
]


def answered_clinic(folder):
    with Asking(path := make(folder, clinic(languages={"es": SPANISH}))) as asking:
        sit(asking, "ann", stop_after=2)
    return path


def answered_options(folder):
    choose(path := make_study(folder, CLINICS + NAMING), "ann", (NURSE, DOCTOR))
    return path


STUDIES = [
    (lambda folder: make(folder, with_control()), VISIT),
    (lambda folder: make_study(folder, CLINICS + NAMING), OPTIONS),
    (make_study, ANY + VISIT),
    (answered_clinic, VISIT),
    (answered_options, OPTIONS),
]


@pytest.fixture
def files(tmp_path):
    (folder := tmp_path / "files").mkdir()
    contents = {
        "red.png": picture("red"), "a & b.png": picture("blue"), "tone.wav": tone(0.02), "broken.png": b"no picture",
        "empty.txt": b"", "answers.csv": b"respondent,winner,loser\nzed,s0,s1\n",
        "roster.csv": b"code,group:site\nP1,N\n",
    }  # fmt: skip
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    return [folder / name for name in contents]


@pytest.fixture
def wanderer(user, files, seed):
    yield (made := RandomUser(user, Random(seed), files))
    print(*made.done, sep="\n")
    assert not [said for said in made.done if "fault of its own" in said]


def in_use(definition):
    """Saving also keeps, as retired, what was stored and has gone."""
    values = values_of(definition)
    return values | {
        key: [row | {"retired": False} for row in values.get(key, ()) if row["retired"] is not True]
        for key in ("question", "stimulus", "background", "arm", "part", "attribute")
    }


def drawn(user):
    """Waits until the draft is checked, and previewed as it is."""
    draft = user.controller.draft
    wanted = examine(draft.values)
    user.wait(lambda: (draft.definition, draft.problems) == wanted)
    user.page._draw()
    user.window.grab()


@seeds(len(STUDIES))
@pytest.mark.slow
def test_whatever_is_done_in_the_editor_can_be_undone_and_what_is_saved_reads_back(user, wanderer, tmp_path, seed):
    (build, sections), random = STUDIES[seed % len(STUDIES)], wanderer.random
    user.drop(path := build(tmp_path))
    draft, answers, sent = user.controller.draft, answers_by_code(path), []
    saved, draft.saved = draft.saved, lambda values, study: (sent.append(values), saved(values, study))
    for _ in range(5):
        user.controller.page_requested.emit(f"editor/{random.choice(sections)}")
        for _ in range(random.choice([5, 10, 20])):
            wanderer.act(user.page.section)
            user.wait()
            if random.random() < 0.1:
                user.keys(random.choice([Qt.Key.Key_Z, Qt.Key.Key_Z, Qt.Key.Key_Y]))
        drawn(user)
        while examine(draft.values)[1]:
            assert draft.can_undo
            draft.undo()
        before, count = current_definition(path), len(sent)
        user.keys(Qt.Key.Key_S)
        if len(sent) > count:
            assert in_use(current_definition(path)) == in_use(valid(sent[-1]))
            assert draft.values == values_of(current_definition(path))
        else:  # refused with its reason, or the question on rewording was left open
            assert current_definition(path) == before
            user.menu("Discard unsaved edits")
    assert sent and answers_by_code(path) == answers


@seeds(2)
def test_whatever_is_typed_for_a_new_study_makes_it_or_is_refused_with_a_reason(user, wanderer, seed):
    for _ in range(3):
        user.window.new_study()
        page = user.window.view
        for _ in range(25):
            wanderer.act(page, but=("Make it", "Make the", "Cancel"))
            user.wait()
            if user.window.view is not page:  # a table was chosen, and made a study
                break
        else:
            page._draw()
            outline = page._outline()
            user.click("Make the study")
            if user.controller.is_open:
                made = user.controller.study.definition
                assert [question.text for question in made.questions] == list(outline.questions)
            else:
                assert page._error.isVisible() or user.said


@seeds(2)
@pytest.mark.slow
def test_nothing_that_is_done_on_the_pages_stops_the_window_or_spoils_the_study(user, wanderer, answered, seed):
    user.drop(answered)
    for _ in range(30):
        if not user.controller.shows(answered):
            user.drop(answered)
        if wanderer.random.random() < 0.3:
            user.click(wanderer.random.choice(["Today", "Results", "Respondents", "Respondents", "Data", "Data"]))
        wanderer.act(user.page, but=("Export", "Calibrate", "Predict", "Set the passphrase"))  # each takes seconds
        user.wait()
    assert overview(answered).definition.title == "Test"

from tests.ui.kiosk.harness import tone
from tests.worded import refused
from ui.operations.making import new_study
from ui.operations.templates import Outline, outlined


def made(tmp_path, template, files=None, questions=("Which?",), texts=(), **more):
    for name, content in (files or {}).items():
        (tmp_path / "in" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "in" / name).write_bytes(content)
    outline = Outline(template, "T", questions, tmp_path / "in" if files else None, texts, **more)
    return new_study(tmp_path / "t.binquire", outlined(outline))


def test_systems_are_compared_on_the_same_input_and_never_named_to_respondents(tmp_path):
    files = {f"{system}/{n}.txt": f"\ufeff回答 {n}\r\nend\r\n".encode() for system in ("old", "new") for n in (1, 2)}
    assert [
        (s.id, s.set, s.condition, s.text, s.file) for s in made(tmp_path, "compare", files, by_system=True).stimuli
    ] == [(f"{system}/{n}", str(n), system, f"回答 {n}\nend", "") for system in ("new", "old") for n in (1, 2)]


def test_systems_with_no_input_in_common_get_the_remedy(tmp_path):
    with refused("same file name"):
        made(tmp_path, "compare", {"a/1.txt": b"one", "b/2.txt": b"two"}, by_system=True)


def test_a_listening_test_checks_the_volume_and_has_both_played(tmp_path):
    definition = made(tmp_path, "best", {"a.wav": tone(), "b.wav": tone(pitch=600), "notes.txt": b"mine"})
    assert (definition.kiosk.lab.must_play, definition.files()) == (True, ("a.wav", "b.wav", "volume-check.wav"))


def test_questions_about_oneself_are_one_scale_and_those_about_things_are_not(tmp_path):
    assert made(tmp_path, "self_report", questions=("Tired?", "Sleepy?")).dimensions == ("score",)
    (tmp_path / "t.binquire").unlink()
    best = made(tmp_path, "best", questions=("Clearer?", "Kinder?"), texts=("Exit", "Way out", "Exit"))
    assert (best.dimensions, best.goal.kind, list(best.stimulus_by_id)) == (("q1", "q2"), "best", ["Exit", "Way out"])


def test_a_typed_sentence_names_itself_in_the_results(tmp_path):
    texts = ("Sleep", "Being able to walk to the shops on my own")
    assert tuple(made(tmp_path, "personal", texts=texts).stimulus_by_id) == texts


def test_a_bad_picture_is_named_and_no_study_is_made(tmp_path):
    with refused(r'"a\.png" cannot be decoded'):
        made(tmp_path, "compare", {"a.png": b"junk", "b.wav": tone()})
    assert not (tmp_path / "t.binquire").exists()

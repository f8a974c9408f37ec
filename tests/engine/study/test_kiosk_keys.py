import tomllib
from pathlib import Path

import pytest
from pydantic import ValidationError

from engine.study.definition import Definition
from engine.study.kiosk import Keys, KioskSettings, Lab, Language, Recordings
from engine.study.pin import verify_pin
from engine.study.validation.kiosk import kiosk_problems
from ui.i18n.wording import english


def definition(**keys):
    question = {"id": "nicer", "kind": "pair", "text": "Which is nicer?"}
    stimuli = [{"id": name, "text": name} for name in "ab"]
    return Definition.model_validate({"title": "T", "question": [question], "stimulus": stimuli, **keys})


@pytest.mark.parametrize(
    ("keys", "problem"),
    [
        ({"kiosk": {"keys": {"left": "Leftish"}}}, 'kiosk.keys.left: "Leftish" is no key'),
        ({"kiosk": {"keys": {"left": "a", "right": "A"}}}, "already the key for left"),
        ({"kiosk": {"lab": {"reference": {"all": "c"}}}}, 'there is no stimulus "c"'),
        ({"group": [{"label": "x"}, {"label": "x"}]}, '"x" is listed twice'),
        ({"practice": [{"question": "nicer", "left": "a"}]}, "practice 1: a pair question takes left and right"),
        ({"practice": [{"left": "a", "right": "b"}]}, "practice 1: name its question"),
        ({"languages": {"en": {"words": {"skipp": "?"}}}}, 'Did you mean "skip"?'),
        ({"languages": {"Spanish": {"questions": {"nicer": "?"}}}}, "name a language by its tag"),
        ({"languages": {"es": {}}}, 'languages.es.questions: add the wording of "nicer"'),
        ({"kiosk": {"consent": "OK?"}, "languages": {"es": {"questions": {"nicer": "?"}}}}, "languages.es.consent"),
    ],
)
def test_each_problem_names_its_key(keys, problem):
    (found,) = kiosk_problems(definition(**keys))
    assert problem in english(found)


def test_a_key_may_be_taken_from_its_default_action_also_after_storing():
    stored = Definition.model_validate_json(definition(kiosk={"keys": {"left": "1", "right": "2"}}).model_dump_json())
    assert kiosk_problems(stored) == []


def test_a_pin_is_hashed_once_and_opens_only_to_itself():
    hashed = definition(kiosk={"pin": "0258"})
    assert (verify_pin("0258", hashed.kiosk.pin), verify_pin("258", hashed.kiosk.pin)) == (True, False)
    assert Definition.model_validate_json(hashed.model_dump_json()) == hashed == definition(kiosk={"pin": "0258"})


@pytest.mark.parametrize("kiosk", [{"pin": "12"}, {"pin": "open sesame"}, {"still_there_seconds": 19}])
def test_a_weak_setting_is_refused(kiosk):
    with pytest.raises(ValidationError):
        definition(kiosk=kiosk)


def test_every_recording_is_among_the_studys_files():
    language = {"files": {"a": "a.png"}, "recordings": {"words": {"yes": "yes.mp3"}, "characters": {"A": "a.mp3"}}}
    files = definition(kiosk={"lab": {"volume_check": "v.wav"}}, languages={"en": language}).files()
    assert set(files) == {"a.png", "yes.mp3", "a.mp3", "v.wav"}


def test_the_manual_names_every_key_and_its_example_is_sound():
    manual = (Path(__file__).parents[3] / "docs" / "kiosk.md").read_text(encoding="utf-8")
    keys = [key for table in (KioskSettings, Keys, Lab, Language, Recordings) for key in table.model_fields]
    assert [key for key in keys if f"`{key}`" not in manual] == []
    example = tomllib.loads(manual.split("```toml")[1].split("```")[0])
    assert kiosk_problems(Definition.model_validate(example)) == []

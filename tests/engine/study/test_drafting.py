from copy import deepcopy

from engine.study.definition import Definition
from engine.study.drafting.values import as_new, rebased, renamed, values_of, with_value, without
from engine.study.validation.cross_check import cross_check

BASE = values_of(
    Definition.model_validate(
        {
            "title": "T",
            "question": [{"id": "q", "kind": "pair", "text": "Which is duller?", "slope": -1.5}],
            "stimulus": [{"id": name, "text": name} for name in ("a", "b", "q")],
            "sentinel": [{"question": "q", "left": "a", "right": "q", "answer": "left"}],
            "languages": {"fr": {"questions": {"q": "Lequel ?"}, "stimuli": {"a": "un", "q": "trois"}}},
            "kiosk": {"lab": {"reference": {"all": "a"}}},
        }
    )
)


def sound(values):
    definition = Definition.model_validate(values)
    assert cross_check(definition) == []
    return definition


def test_no_change_touches_the_values_before_it():
    before = deepcopy(BASE)
    with_value(BASE, ("question", 0, "text"), "Other")
    without(BASE, BASE, "stimulus", ["a"])
    as_new(BASE, BASE, ("question", "q"))
    assert before == BASE


def test_a_new_id_reaches_all_that_names_it_and_nothing_of_the_other_kind():
    changed = sound(renamed(BASE, "stimulus", {"q": "c", "a": "z"}))
    assert (changed.sentinels[0].question, changed.sentinels[0].left, changed.sentinels[0].right) == ("q", "z", "c")
    assert (changed.languages["fr"].stimuli, changed.kiosk.lab.reference) == ({"z": "un", "c": "trois"}, {"all": "z"})
    assert list(changed.languages["fr"].questions) == ["q"]


def test_what_was_stored_retires_and_what_was_not_goes():
    added = with_value(BASE, ("stimulus",), [*BASE["stimulus"], BASE["stimulus"][1] | {"id": "new"}])
    changed = sound(without(added, BASE, "stimulus", ["a", "new"]))
    assert [(s.id, s.retired) for s in changed.stimuli] == [("a", True), ("b", False), ("q", False)]
    assert (changed.sentinels, changed.kiosk.lab.reference) == ((), {})


def test_a_new_question_leaves_the_old_as_it_was_and_keeps_only_its_direction():
    edited = with_value(BASE, ("question", 0, "text"), "Which is drabber?")
    edited = with_value(edited, ("languages", "fr", "questions", "q"), "Plus terne ?")
    changed = sound(as_new(edited, BASE, ("question", "q")))
    assert [(q.id, q.text, q.retired, q.slope, q.sign) for q in changed.questions] == [
        ("q-2", "Which is drabber?", False, None, -1),
        ("q", "Which is duller?", True, -1.5, -1),
    ]
    assert changed.languages["fr"].questions == {"q-2": "Plus terne ?", "q": "Lequel ?"}
    assert changed.sentinels[0].question == "q-2"


def test_my_edits_and_those_that_came_meanwhile_both_stand():
    mine = with_value(with_value(BASE, ("stimulus", 0, "text"), "mine"), ("languages", "fr"), None)
    theirs = with_value(BASE, ("stimulus",), [*BASE["stimulus"], BASE["stimulus"][1] | {"id": "d"}])
    theirs = with_value(with_value(theirs, ("stimulus", 0, "condition"), "theirs"), ("title",), "New")
    both = sound(rebased(BASE, mine, theirs))
    assert (both.title, both.stimuli[0].text, both.stimuli[0].condition) == ("New", "mine", "theirs")
    assert (list(both.stimulus_by_id), both.languages) == (["a", "b", "q", "d"], {})


def test_a_new_question_gets_scores_of_its_own_unless_it_is_one_of_a_scale():
    def dimensions(values, **how):
        return {q.id: q.dimension for q in sound(as_new(values, values, ("question", "q"), **how)).questions}

    scale = BASE | {"question": [*BASE["question"], BASE["question"][0] | {"id": "r"}], "languages": {}}
    assert dimensions(BASE) == {"q": "score", "q-2": "q-2"}
    assert set(dimensions(scale).values()) == set(dimensions(BASE, answered=False).values()) == {"score"}

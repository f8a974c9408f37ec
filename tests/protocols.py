"""A clinic's protocol, as the plain values of its `study.toml`, and people who go through it."""

from engine.study.definition import Definition
from storage.definitions import Source
from ui.operations.making import new_study

AGES = ["under 18", "18 to 39", "40 or more"]
AGE = {"id": "age", "text": "How old are you?", "options": AGES, "ineligible": AGES[:1]}
TIRED = [{"id": f"t{n}", "kind": "yesno", "dimension": "tired", "text": "Did you nap?"} for n in range(4)]
RATING = {
    "id": "rate",
    "kind": "rating",
    "dimension": "clarity",
    "text": "How clear?",
    "steps": 5,
    "ends": ["No", "Very"],
}
NEVER = {"precision": 0.001}


def wording(name):
    return {"id": name, "kind": "pair", "dimension": "clarity", "text": f"Which is clearer ({name})?"}


def clinic(**keys):
    """Screened by age; posters under one of two wordings; then questions about oneself."""
    worded = [
        {"id": arm, "arms": [arm], "questions": [arm], "sitting": {"max_questions": 3}} for arm in ("gain", "loss")
    ]
    own = {"id": "self", "measures": "respondents", "questions": [q["id"] for q in TIRED], "intro": "About you."}
    return {
        "title": "Clinic",
        "goal": NEVER,
        "background": [AGE],
        "arm": [{"id": "gain"}, {"id": "loss"}],
        "part": [*worded, own],
        "question": [wording("gain"), wording("loss"), *TIRED],
        "stimulus": [{"id": f"s{n}", "text": f"Poster {n}"} for n in range(4)],
    } | keys


def with_control(**keys):
    raw = clinic()
    raw["arm"].append({"id": "control", "control": True})
    raw["part"].insert(2, {"id": "rated", "arms": ["control"], "questions": ["rate"]})
    raw["question"].append(RATING)
    return raw | keys


def defined(raw):
    return Definition.model_validate(raw)


def make(folder, raw, name="clinic"):
    new_study(path := folder / f"{name}.binquire", Source(defined(raw), {}))
    return path


def sit(asking, code, age=AGES[1], *, stop_after=None, groups=None, **said):
    """One sitting, resumed if it was left open. Returns it, with the questions that it asked."""
    sitting = asking.resume(code) if asking.finder.unfinished(code) else asking.start(code, groups)
    asked = []
    while sitting.pending and len(asked) != stop_after:
        asked.append(question := sitting.pending.question)
        sitting.answer(({"age": age} | said).get(question) or sitting.state.choices[len(asked) % 2], 3.0)
    asking.dismiss()
    return sitting, asked

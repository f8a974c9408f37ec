"""Seeded studies of every kind in awkward words, and random lines for `drive`."""

import json

from tests.stress import generated

TEXTS = [
    "<b>x</b> & <img src=x>", "=1+1", "{0} {name} %s", "清楚嗎", "نعم أم لا", "🙂", "a\nb", "007", "W" * 200,
    "long words " * 40, "a · b", "“x”", "(x[", "overall", "visit", "score", "None of these", "1",
]  # fmt: skip
SECRET = "Zq"  # in every code, and in all that is typed about a person


def _texts(random, count):
    return random.sample(TEXTS, count)


def _questions(random, kind, count, stem="q", **keys):
    return [{"id": f"{stem}{n}", "kind": kind, "text": text, **keys} for n, text in enumerate(_texts(random, count))]


def _stimuli(random, asked="pair", **goal):
    count, made = random.choice([2, 4, 6]), _texts(random, 2)
    stimuli = [{"id": f"s{n}", "text": text} for n, text in enumerate(_texts(random, count))]
    if count > 2 and random.random() < 0.4:
        stimuli = [each | {"set": f"{made[0]}{n // 2}", "condition": made[n % 2]} for n, each in enumerate(stimuli)]
    questions = _questions(random, asked, random.choice([1, 1, 2]))
    if random.random() < 0.5:
        questions = [q | {"dimension": text} for q, text in zip(questions, _texts(random, 2), strict=False)]
    return {"question": questions, "stimulus": stimuli, "goal": goal}


def _oneself(random, asked="yesno", **goal):
    fixed = {"slope": 1.5, "threshold": 0.2} if asked == "yesno" and random.random() < 0.5 else {}
    questions = _questions(random, asked, random.choice([2, 5]), "t", dimension=random.choice(TEXTS), **fixed)
    return {"measures": "respondents", "question": questions, "goal": goal}


def _options(random, **goal):
    def attribute(n, text):
        if random.random() < 0.4:
            levels = random.choice([[0, 1], [-5, 0.001, 1e6], [5, 10, 20]])
            return {"id": f"a{n}", "text": text, "levels": levels, "unit": random.choice(["£", "", "{n} {x}", "%"])}
        levels = ["x", "y", "z"][: random.choice([2, 3])]
        return {
            "id": f"a{n}",
            "text": text,
            "levels": levels,
            "texts": dict(zip(levels, _texts(random, 3), strict=False)),
        }

    attributes = [attribute(n, text) for n, text in enumerate(_texts(random, random.choice([1, 2, 4])))]
    return {"question": _questions(random, "pair", 1), "attribute": attributes, "goal": goal}


def _in_parts(random):
    arms, ages = _texts(random, 3), _texts(random, 3)
    shown, own = _stimuli(random), _oneself(random, **random.choice([{}, {"kind": "cutoff", "cutoff": 0}]))
    worded = _questions(random, "pair", 2, dimension="d")
    rated = _questions(random, "rating", 1, "r", dimension="d", steps=5, ends=_texts(random, 2))
    chosen = random.random() < 0.5
    parts = [
        *({"id": arm, "arms": [arm], "questions": [q["id"]]} for arm, q in zip(arms, worded + rated, strict=True)),
        {"id": "own", "measures": "respondents", "questions": [q["id"] for q in own["question"]], "goal": own["goal"]},
    ]
    parts[2] |= {"sets": sorted({each.get("set", "all") for each in shown["stimulus"]})} if chosen else {}
    background = {"id": "age", "text": random.choice(TEXTS), "options": ages, "ineligible": ages[: random.randrange(2)]}
    return {
        "question": worded + rated + own["question"],
        "stimulus": shown["stimulus"],
        "attribute": _options(random)["attribute"] * chosen,
        "background": [background | generated.sometimes(random, 0.3, answered_by=["staff"], lasting=[False])],
        "arm": [{"id": arm, "control": arm == arms[2]} for arm in arms],
        "allocation": generated.sometimes(random, 0.3, within=[["age"]], show_staff=[True]),
        "part": [part | generated.sometimes(random, 0.2, counterbalance=[True]) for part in parts],
    }


KINDS = {
    "parts": _in_parts,
    "options": _options,
    "pairs": _stimuli,
    "oneself": _oneself,
    "labels": lambda random: _stimuli(random, "yesno", kind="labels"),
    "personal": lambda random: _stimuli(random, kind="personal"),
    "cutoff": lambda random: _oneself(random, kind="cutoff", cutoff=0),
    "best": lambda random: _stimuli(random, kind="best"),
    "statements": lambda random: _oneself(random, "statement"),
    "yesno": lambda random: _stimuli(random, "yesno"),
    "best options": lambda random: _options(random, kind="best"),
    "personal options": lambda random: _options(random, kind="personal"),
}


def definition(random, kind):
    return {"title": random.choice(TEXTS), "sitting": {"max_questions": random.choice([4, 6])}} | KINDS[kind](random)


def message(random, sitting):
    """One that fits where the sitting stands."""
    if sitting is None:
        return {"start": {"respondent": f"{SECRET}{random.randrange(7)}"} | generated.sometimes(
            random, 0.12, group=[*TEXTS[:4], {"site": "x"}, {"age": TEXTS[0]}, {"arm": TEXTS[1]}], context=TEXTS[:3],
            machine=[True, "v2"], language=["fr", "en"], returning=[True],
        )}  # fmt: skip
    if random.random() < 0.06:
        return {"leave": True}
    *answers, last = sitting.state.choices
    return {"answer": random.choice([*answers * 4, last]), "seconds": random.choice([0, *[2, 3.5] * 20, 1e9])}


def line(random, sitting):
    """Fitting, out of order, spoilt in one value, or spoilt in its bytes."""
    said, how = message(random, sitting), random.random()
    if how < 0.15:
        said = random.choice([message(random, None), {"leave": True}, {"answer": random.choice(["left", "yes", 3])}])
    elif how < 0.4:
        generated.spoil_values(random, said)
    content = json.dumps(said).encode()
    return generated.spoil_bytes(random, content) if random.random() < 0.08 else content

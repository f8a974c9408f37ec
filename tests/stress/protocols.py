"""Seeded definitions with options, screening, arms and parts, and the slips that their authors make."""

import json
from copy import deepcopy

from tests.stress import generated
from tests.stress.generated import names, sometimes

NUMBERS = [[5, 10, 20], [20, 10], [0, 1], [-1, 0, 1], [0.001, 0.002], [1, 1e12]]


def definition(random):
    """The plain values of a `study.toml`, often valid."""
    raw = _plain(random)
    if random.random() < 0.45:
        raw |= _options(random)
    if random.random() < 0.7:
        _add_protocol(random, raw)
    return json.loads(json.dumps(raw))  # so that no two places share a list


def _plain(random):
    raw = generated.definition(random)
    if random.random() < 0.3:
        raw["goal"] |= {"kind": random.choice(["personal", "cutoff"]), "cutoff": random.choice([0, 1, -1000])}
    return raw


def _options(random):
    attributes = [
        {"id": name, "levels": deepcopy(random.choice([*NUMBERS, *(names(random, n, "v") for n in (2, 3, 4) * 3)]))}
        | sometimes(random, 0.25, better=["first", "last"], unit=["%", "$", "{n} min"], text=["Price"])
        for name in names(random, random.choice([1, 2, 3, 3, 5]), "a")
    ]
    forbid = [
        {a["id"]: random.choice(a["levels"]) for a in random.sample(attributes, min(len(attributes), size))}
        for size in random.choice([[], [], [2], [2, 2, 3], [1]])
    ]
    questions = [
        {"id": f"pick{n}", "kind": "pair", "text": "Which?", "dimension": random.choice(["value", "d0"])}
        | sometimes(random, 0.15, reverse=[True])
        for n in range(random.choice([1, 1, 2]))
    ]
    left, right = (";".join(f"{a['id']}={a['levels'][end]}" for a in attributes) for end in (0, -1))
    shown = {"question": "pick0", "left": left, "right": right}
    return {
        "measures": "stimuli", "question": questions, "stimulus": [], "attribute": attributes,
        "sentinel": [], "anchor": [], "gold": [], "policy": {"order": [questions[0]["dimension"]]},
        "options": {"forbid": forbid} | sometimes(random, 0.4, max_differences=[1, 2, 99]),
    } | sometimes(random, 0.15, sentinel=[[shown | {"answer": "left"}]], practice=[[shown]])  # fmt: skip


def _add_protocol(random, raw):
    raw["background"] = [_background(random, name) for name in names(random, random.choice([0, 1, 2]), "b")]
    raw["arm"] = [
        {"id": name} | sometimes(random, 0.15, ratio=[2, 10], retired=[True])
        for name in names(random, random.choice([0, 1, 2, 3]), "arm")
    ]
    raw["allocation"] = sometimes(random, 0.3, within=[[q["id"] for q in raw["background"]]], show_staff=[True])
    raw["group"] = [
        {"kind": q["id"], "label": q["options"][-1], "target": 3} for q in raw["background"] if random.random() < 0.3
    ]
    if random.random() < 0.2:
        return
    raw["part"] = [_part(random, raw, "main", raw["question"])]
    if random.random() < 0.5:
        again = [q | {"id": f"{q['id']} again"} for q in deepcopy(raw["question"])]
        raw["part"].append(_part(random, raw, "again", again))
        raw["question"] = raw["question"] + again
    if random.random() < 0.5:
        other = _plain(random)
        own = [q | {"id": f"other {q['id']}"} for q in other["question"]]
        stimuli = [{"id": f"o{n}", "text": "Other", "set": "other"} for n in range(3)]
        keys = {"measures": other["measures"], "goal": other["goal"], "sets": ["other"]}
        raw["part"].append(_part(random, raw, random.choice(["other", "arm"]), own) | keys)
        raw["question"], raw["stimulus"] = raw["question"] + own, raw["stimulus"] + stimuli
    if random.random() < 0.4 and "attribute" not in raw:
        scale = {"kind": "rating", "text": "How?", "steps": random.choice([3, 5, 11]), "ends": ["No", "Very"]}
        ratings = [scale | {"id": f"rate{n}", "dimension": raw["question"][0]["dimension"]} for n in range(2)]
        raw["arm"].append({"id": "control", "control": True})
        raw["part"].append(_part(random, raw, "rated", ratings) | {"arms": ["control"]})
        raw["question"] = raw["question"] + ratings


def _background(random, name):
    options = names(random, random.choice([2, 3, 12]), "o")
    return {"id": name, "text": "Which?", "options": options} | sometimes(
        random, 0.2, ineligible=[options[:1]], answered_by=["staff"], may_decline=[False], lasting=[False],
        retired=[True],
    )  # fmt: skip


def _part(random, raw, name, questions):
    arms = [arm["id"] for arm in raw["arm"]]
    return (
        {"id": name, "questions": [question["id"] for question in questions]}
        | sometimes(random, 0.5, arms=[arms[:1], arms[1:]])
        | sometimes(
            random, 0.12, intro=["Now this."], counterbalance=[True], until_goal=[True], retired=[True],
            sitting=[{"max_questions": 2}], goal=[{"kind": "best"}, {"kind": "labels"}, {"respondents": 2}],
        )
    )  # fmt: skip


def confuse(random, raw):
    """Put one of its own values in the place of another, as copying and pasting does."""
    places = list(_places(raw))
    (table, key), (other, theirs) = random.choice(places), random.choice(places)
    alike = [(t, k) for t, k in places if type(t[k]) is type(table[key])]
    other, theirs = random.choice(alike) if random.random() < 0.8 else (other, theirs)
    if isinstance(table, dict) and isinstance(theirs, str) and random.random() < 0.3:
        key = theirs
    table[key] = deepcopy(other[theirs])


def _places(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])

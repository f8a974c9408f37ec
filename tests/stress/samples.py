"""Seeded tables in each layout, with what they truly say."""

from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, product

from storage.tables.mapping import TableMapping
from tests.protocols import AGES, TIRED, with_control

_CODES = [
    ["ann", "bo", "cy", "di"],
    ["101", "102", "103", "104"],
    ["007", "008", "009", "010"],
    ["王", "Zoë", "P 3", "a,b"],
]
_THINGS = [["tea", "rum", "gin", "ale"], ["11", "12", "13", "14"], ["a.png", "b.png", "c d.png", "é.png"]]
POSTERS = [f"s{n}" for n in range(4)]
OPTIONS = list(product(["5", "12.5", "40"], ["nurse", "doctor"]))
CLINICS = {
    "title": "Clinics",
    "question": [{"id": "q", "kind": "pair", "text": "Which?"}],
    "attribute": [{"id": "price", "levels": [5, 12.5, 40]}, {"id": "provider", "levels": ["nurse", "doctor"]}],
}
RATED = {
    "title": "Posters",
    "question": [{"id": "clearer", "kind": "pair", "text": "Which?"}, {"id": "read", "kind": "yesno", "text": "Read?"}],
    "stimulus": [{"id": name, "text": name} for name in POSTERS],
}


@dataclass
class Sample:
    rows: list
    truth: list = field(
        default_factory=list
    )  # code, question, and the chosen and the other, or the stimulus and answer
    definition: dict | None = None
    mapping: TableMapping | None = None

    def add(self, row, *truths):
        self.rows.append(row)
        self.truth += truths


def _choices(random, people, things):
    for code, pair in product(people, combinations(things, 2)):
        shown, side = random.sample(pair, 2), random.randrange(2)
        yield code, shown, side, (shown[side], shown[1 - side])


def pairs(random):
    sample = Sample([["respondent", "question", "left", "right", "answer", "seconds"]])
    for code, shown, side, won in _choices(random, random.choice(_CODES), random.choice(_THINGS)):
        sample.add([code, "nice", *shown, ("left", "right")[side], random.choice(["2", "1.25"])], (code, "nice", *won))
    return sample


def winners(random):
    sample = Sample([random.choice([["judge", "chosen", "not_chosen"], ["Participant", "Winner", "Loser"]])])
    for code, _, _, won in _choices(random, random.choice(_CODES), random.choice(_THINGS)):
        sample.add([code, *won], (code, "q", *won))
    return sample


def counts(random):
    sample = Sample([["item1", "item2", "win1", "win2"]])
    for a, b in combinations(random.choice(_THINGS), 2):
        m, n = random.randrange(4), random.randrange(1, 4)
        sample.add([a, b, str(m), str(n)], *[("", "q", a, b)] * m, *[("", "q", b, a)] * n)
    return sample


def matrix(random):
    things = random.choice(_THINGS)
    sample = Sample([["", *things]], mapping=TableMapping(winners="rows"))
    for a in things:
        wins = {b: random.randrange(1, 4) * (a != b) for b in things}
        sample.add([a, *map(str, wins.values())], *(("", "q", a, b) for b, n in wins.items() for _ in range(n)))
    return sample


def singles(random):
    sample = Sample([["respondent", "question", "stimulus", "answer"]])
    levels = random.choice([["yes", "no"], ["2", "3", "4.5"], ["cat", "dog", "owl"]])
    for code, thing in product(random.choice(_CODES), random.choice(_THINGS)):
        sample.add(row := [code, "what", thing, random.choice(levels)], tuple(row))
    return sample


def wide(random):
    questions = ["rested", "sleepy", "calm"]
    sample = Sample([["respondent", *questions]])
    for code in random.choice(_CODES):
        said = [random.choice(["yes", "no"]) for _ in questions]
        sample.add([code, *said], *((code, q, "", answer) for q, answer in zip(questions, said, strict=True)))
    return sample


def raters(random):
    people = ["Rater1", "Rater2", "Rater3"]
    sample = Sample([["Essay", *people]])
    for thing in random.choice(_THINGS):
        said = [random.choice("345") for _ in people]
        sample.add([thing, *said], *((code, "rating", thing, n) for code, n in zip(people, said, strict=True)))
    return sample


def _tasks(random, layout, header):
    sample = Sample([header], definition=random.choice([CLINICS, None]) if header[1] != "left" else CLINICS)
    for task, (code, shown, side, won) in enumerate(_choices(random, random.choice(_CODES)[:2], OPTIONS), 1):
        sample.rows += layout(code, str(task), shown, side)
        sample.truth.append((code, "q", *map(_option_id, won)))
    return sample


def _option_id(option):
    return "price={};provider={}".format(*option)


option_ids = partial(
    _tasks,
    layout=lambda code, _, shown, side: [[code, *map(_option_id, shown), ("left", "right")[side]]],
    header=["respondent", "left", "right", "answer"],
)
option_columns = partial(
    _tasks,
    layout=lambda code, _, shown, side: [[code, "AB"[side], *shown[0], *shown[1]]],
    header=["id", "choice", "price_A", "provider_A", "price_B", "provider_B"],
)
option_rows = partial(
    _tasks,
    layout=lambda code, task, shown, side: [[code, task, str(n + 1), str(int(n == side)), *shown[n]] for n in (0, 1)],
    header=["id", "task", "alt", "chosen", "price", "provider"],
)


def parts(random):
    header = ["respondent", "question", "stimulus", "left", "right", "answer", "group:arm", "group:age"]
    sample = Sample([header], definition=with_control())
    for code in random.choice(_CODES):
        groups = (arm := random.choice(["gain", "loss", "control"])), random.choice(AGES[1:])
        for thing in POSTERS if arm == "control" else ():
            sample.add(
                [code, "rate", thing, "", "", step := random.choice("12345"), *groups], (code, "rate", thing, step)
            )
        for _, shown, side, won in _choices(random, [code], POSTERS) if arm != "control" else ():
            sample.add([code, arm, "", *shown, ("left", "right")[side], *groups], (code, arm, *won))
        for name in (question["id"] for question in TIRED):
            sample.add([code, name, "", "", "", said := random.choice(["yes", "no"]), *groups], (code, name, "", said))
    return sample


LAYOUTS = {
    "pairs": pairs, "winners": winners, "counts": counts, "matrix": matrix, "singles": singles, "wide": wide,
    "raters": raters, "option ids": option_ids, "option columns": option_columns, "option rows": option_rows,
    "parts": parts,
}  # fmt: skip


def known(random):
    """Gold answers or anchors."""
    sample = Sample([["question", "stimulus", "left", "right", "answer"]], definition=RATED)
    for _, shown, side, won in _choices(random, [""], POSTERS):
        sample.add(["clearer", "", *shown, ("left", "right")[side]], ("", "clearer", *won))
    for thing in POSTERS:
        sample.add(["read", thing, "", "", said := random.choice(["yes", "no"])], ("", "read", thing, said))
    return sample


def roster(random):
    """Its truth is each code, age and number of visits."""
    sample, width = Sample([], definition=with_control()), random.choice([1, 2, 4, 4])
    sample.rows.append(["code", "age", "visits", "name"][:width])
    for code in random.choice(_CODES):
        age, visits = random.choice(AGES[1:]), random.randint(1, 3)
        sample.add([code, age, str(visits), "Zebedee"][:width], (code, age * (width > 1), visits if width > 2 else 1))
    return sample

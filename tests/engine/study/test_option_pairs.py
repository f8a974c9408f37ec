from itertools import combinations, product

import numpy as np
import pytest

from engine.study.definition import Definition
from engine.study.option_pairs import OptionSpace
from engine.study.validation.cross_check import cross_check
from ui.i18n.wording import english


def defined(attributes, **options):
    question = [{"id": "q", "kind": "pair", "text": "Which would you choose?"}]
    return Definition(title="Clinics", question=question, attribute=attributes, options=options)


def lettered(count, levels, **keys):
    return [{"id": f"a{i}", "levels": list("uvwxyz"[:levels]), **keys} for i in range(count)]


def said(definition):
    return " ".join(english(problem) for problem in cross_check(definition))


def test_a_pair_needs_allowed_options_few_differences_and_a_trade():
    price = {"id": "price", "levels": [5, 10, 20], "better": "first"}
    hours = {"id": "hours", "levels": ["short", "long"], "better": "last"}
    who = {"id": "who", "levels": ["nurse", "doctor"]}
    space = OptionSpace(defined([price, hours, who], max_differences=2, forbid=[{"price": 5, "who": "doctor"}]))

    def judged(*options):
        pair = space.places(*("price={};hours={};who={}".format(*option.split()) for option in options))
        return bool(space.askable(pair)), int(space.dominance(pair))

    assert judged("5 short nurse", "10 long nurse") == (True, 0)
    assert judged("10 long nurse", "20 long doctor") == (True, 0)
    assert judged("5 long nurse", "10 short nurse") == (False, 1)
    assert judged("20 long nurse", "10 long nurse") == (False, -1)
    assert judged("5 long nurse", "5 long nurse") == (False, 0)
    assert judged("5 long nurse", "5 long doctor") == (False, 0)
    assert judged("5 short nurse", "10 long doctor") == (False, 0)
    assert space.places("price=7;hours=long;who=nurse") is None


def test_a_level_that_no_option_may_have_is_named():
    forbid = [{"a0": "u", "a1": level} for level in "uvw"]
    assert 'worth of "a0=u". To mend that, forbid fewer combinations.' in said(defined(lettered(3, 3), forbid=forbid))


def test_levels_that_only_come_together_are_named_among_millions_of_options():
    forbid = [{"a0": a, "a9": b} for a, b in product("uvwxyz", repeat=2) if (a == "z") != (b == "z")]
    assert 'worth of "a0=z", "a9=z".' in said(defined(lettered(10, 6), forbid=forbid))


def test_a_level_that_needs_two_others_to_change_with_it_is_knowable_only_if_three_may_differ():
    forbid = [{"a0": a, other: b} for other in ("a4", "a9") for a, b in product("uvwxyz", repeat=2) if a == "z" != b]
    assert said(defined(lettered(10, 6), forbid=forbid, max_differences=1)) == ""
    forbid += [{"a0": a, "a4": "z", "a9": "z"} for a in "uvwxy"]
    assert '"a0=z"' in said(defined(lettered(10, 6), forbid=forbid, max_differences=1))
    assert said(defined(lettered(10, 6), forbid=forbid, max_differences=3)) == ""


def test_trades_alone_may_leave_the_worths_open():
    assert "no two options" in said(defined(lettered(3, 2, better="last"), max_differences=1))
    assert "let more attributes differ at once, or" in said(defined(lettered(3, 2, better="last"), max_differences=2))
    assert said(defined(lettered(3, 2, better="last"), max_differences=3)) == ""


def dense(rng, count, levels, share):
    cells = product(combinations(range(count), 2), product("uvwxyz"[:levels], repeat=2))
    return [{f"a{i}": a, f"a{j}": b} for (i, j), (a, b) in cells if rng.random() < share]


@pytest.mark.parametrize("seed", range(12))
def test_the_search_refuses_just_what_a_full_list_would(seed):
    rng = np.random.default_rng(seed)
    forbid, most = dense(rng, 5, 4, rng.uniform(0.15, 0.4)), int(rng.integers(1, 4))
    options = [dict(zip([f"a{i}" for i in range(5)], each, strict=True)) for each in product("uvwx", repeat=5)]
    options = [option for option in options if not any(rule.items() <= option.items() for rule in forbid)]
    coded = np.array([[level == each for level in o.values() for each in "uvwx"] for o in options], float)
    gaps = (coded[:, None] - coded).reshape(-1, 20)
    knowable = np.linalg.matrix_rank(gaps[np.abs(gaps).sum(1) <= 2 * most]) == 15
    assert (not cross_check(defined(lettered(5, 4), forbid=forbid, max_differences=most))) == knowable


def test_random_pairs_keep_dense_rules_and_vary_every_level():
    rng = np.random.default_rng(0)
    forbid = dense(rng, 10, 6, 0.15)
    space = OptionSpace(defined(lettered(10, 6), forbid=forbid))
    pairs = space.draw(rng, 1500)
    for name in map(space.name, pairs.reshape(-1, 10)):
        levels = dict(piece.split("=") for piece in name.split(";"))
        assert not any(rule.items() <= levels.items() for rule in forbid)
    assert set((pairs[:, 0] != pairs[:, 1]).sum(1)) == {1, 2, 3}
    assert (space.coded(pairs[:, 0]) != space.coded(pairs[:, 1])).any(0).all()

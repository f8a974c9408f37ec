"""Two laptops and a roster, put through seeded sequences of answers, undos, restarts, corrections and merges.

`BINQUIRE_STORIES=200 pytest` on this file runs more sequences.
"""

import os
import random
from collections import Counter, defaultdict
from itertools import groupby

import pytest

from storage.file.ledger import Ledger
from storage.opening import open_study
from tests.fieldwork import copy_of, read_study, write
from tests.protocols import AGE, AGES, clinic, make
from tests.short_fits import short_fits  # noqa: F401
from ui.operations.asking import Asking
from ui.operations.correcting import correct_group
from ui.operations.merging import merge_studies
from ui.operations.respondents import list_respondents, withdraw
from ui.operations.roster import import_roster, list_roster

FEVER = {"id": "fever", "text": "Fever?", "options": ["yes", "no"], "ineligible": ["yes"], "lasting": False}
STEPS, LIMITS = 24, {"gain": 3, "loss": 3, "self": 4}


class Clinic:
    def __init__(self, folder, move_to, seed):
        raw = clinic(background=[AGE, FEVER], sitting={"choice": "random"}, allocation={"within": ["age"]})
        roster = "code,group:site\n" + "".join(f"P{n},North\n" for n in range(5))
        import_roster(study := make(folder, raw), write(folder / "roster.csv", roster), visits=2)
        self.files, self.move_to, self.random = {"first": study, "b": copy_of(study, "b")}, move_to, random.Random(seed)
        self.confirmed = defaultdict(list)  # by code and sitting, the answers that stand
        self.arms, self.withdrawn, self.sites = {}, set(), {}

    def step(self):
        self.move_to(name := self.random.choice(list(self.files)))
        if codes := [person.code for person in list_roster(self.files[name])]:
            (act,) = self.random.choices([self.sit, self.merge, self.correct, self.withdraw], [14, 3, 2, 1])
            act(self.files[name], self.random.choice(codes))

    def sit(self, study, code):
        """It may be cut off at any question, and is then resumed by another run of the program."""
        own = (s.respondent.groups.get("arm") for s in read_study(study).sittings if s.respondent.code == code)
        known = next(own, None)
        with Asking(study, seed=self.random.randrange(99)) as asking:
            sitting = asking.resume(code) if asking.finder.unfinished(code) else asking.start(code)
            said = self.confirmed[code, sitting.id]
            assert [answer.value for answer in sitting.answers] == said
            while (chance := self.random.random()) > 0.07 and (sitting.pending or (said and chance < 0.25)):
                if chance < 0.25 and said:
                    sitting.undo()
                    said.pop()
                elif chance > 0.97:
                    sitting.end("left")
                else:
                    eligible = {"age": AGES[1:] * 4, "fever": ["no"] * 8}.get(sitting.pending.question, [])
                    said.append(self.random.choice([*sitting.state.choices, *eligible]))
                    sitting.answer(said[-1], 2.0)
                if arm := sitting.state.course.arm:
                    assert self.arms.setdefault(sitting.id, known or arm) == arm

    def merge(self, study, _):
        merge_studies(study, [other for other in self.files.values() if other != study])

    def correct(self, study, code):
        if study == self.files["first"]:
            self.sites[code] = f"site {self.random.random()}"
            correct_group(study, code, "site", self.sites[code], "moved")

    def withdraw(self, study, code):
        withdraw(study, code)
        self.withdrawn.add(code)


SEEDS = range(int(os.environ.get("BINQUIRE_STORIES", "3")))


@pytest.mark.parametrize("seed", [pytest.param(seed, marks=[pytest.mark.slow] * bool(seed)) for seed in SEEDS])
def test_no_answer_is_lost_and_everyone_keeps_to_one_arms_parts(tmp_path, laptop, seed):
    work = Clinic(tmp_path, laptop, seed)
    for _ in range(STEPS):
        work.step()
    for name, path in work.files.items():
        laptop(name)
        work.merge(path, "")
    study, other = map(read_study, work.files.values())
    assert (study, list_roster(path)) == (other, list_roster(work.files["first"]))
    with open_study(path) as file:
        stored = Ledger(file).sittings.values()
    held = {(s.code, s.id): [each.answer.value for each in (*s.declared, *s.standing)] for s in stored}
    assert held == {key: said for key, said in work.confirmed.items() if key[0] not in work.withdrawn}
    for person in list_roster(path):
        assert (person.code in work.withdrawn, person.groups["site"]) == (False, work.sites.get(person.code, "North"))
    for sitting in study.sittings:
        parts = [study.definition.part_of[answer.presentation.question].id for answer in sitting.answers]
        course = [part for part in (sitting.respondent.groups.get("arm"), "self") if part in parts]
        assert [part for part, _ in groupby(parts)] == course
        assert Counter(parts) <= Counter(LIMITS)
        assert not {AGES[0], "yes", "skip"} & {answer.value for answer in sitting.background}
    assert {person.code for person in list_respondents(path)} == {s.respondent.code for s in study.sittings}

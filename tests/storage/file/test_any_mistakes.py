"""Three laptops and a stick, put through seeded sequences of everything that staff do to files.

`BINQUIRE_STORIES=200 pytest` on this file runs more sequences.
"""

import os
import random
import shutil
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

import pytest

from storage.file.connection import StudyFile
from tests.fieldwork import answers_by_code, die, files_holding, in_child, make_study, needs_fork, seat, write
from ui.operations.asking import Asking
from ui.operations.importing import import_table
from ui.operations.locking import set_passphrase
from ui.operations.merging import merge_studies, sync
from ui.operations.respondents import withdraw
from ui.operations.restoring import NoBackupHere, restore

STEPS = 40


def person(code):
    """A spreadsheet may have dropped the code's zeros."""
    return code.lstrip("0")


@dataclass
class Laptop:
    name: str
    home: Path
    study: Path
    copies: list[Path] = field(default_factory=list)
    holds: set[str] = field(default_factory=set)  # people whom its study has ever held
    erased: set[str] = field(default_factory=set)  # people whose withdrawal it has seen


class Fieldwork:
    def __init__(self, folder, move_to, passphrase, seed):
        self.folder, self.move_to, self.random, self.numbers = folder, move_to, random.Random(seed), count()
        study = make_study(folder, passphrase=passphrase)
        (stick := folder / "stick").mkdir()
        self.stick, self.on_stick, self.locked = stick, set(), bool(passphrase)
        self.laptops, self.answers = [], {}
        for name in "abc":
            (folder / name).mkdir()
            self.laptops.append(Laptop(name, move_to(name), shutil.copy(study, folder / name / study.name)))
            self.sit(self.laptops[-1])

    def fresh(self, laptop):
        return laptop.study.with_name(f"file {next(self.numbers)}.binquire")

    def sit(self, laptop):
        code, answers = f"person-{next(self.numbers)}-", self.random.randint(1, 4)
        seat(laptop.study, code, answers)
        self.answers[code] = answers
        laptop.holds.add(code)

    def copy(self, laptop):
        laptop.copies.append(shutil.copy(laptop.study, self.fresh(laptop)))

    def look_at_a_copy(self, laptop):
        if laptop.copies:
            self.believable(laptop, answers_by_code(self.random.choice(laptop.copies)))

    def rename(self, laptop):
        laptop.study = laptop.study.rename(self.fresh(laptop))

    def put_back(self, laptop):
        if older := [*laptop.copies, *self.stick.glob("*.binquire")]:
            shutil.copyfile(self.random.choice(older), laptop.study)

    def sync(self, laptop):
        sync(laptop.study, self.stick)
        laptop.erased |= self.on_stick
        self.on_stick |= laptop.erased

    def merge(self, laptop):
        merge_studies(laptop.study, [self.random.choice([*laptop.copies, *(each.study for each in self.laptops)])])

    def import_again(self, laptop):
        saved_again, people = self.random.random() < 0.5, self.random.randint(1, 4)
        rows = [(f"00{90 + n}", pair, 1 + (n + k) / 7) for n in range(people) for k, pair in enumerate(("p,q", "r,s"))]
        lines = [f"{person(c)},{pair},{s:.4f}" if saved_again else f"{c},{pair},{s}" for c, pair, s in rows]
        table = write(self.folder / "table.csv", "\n".join(["respondent,winner,loser,seconds", *lines]))
        import_table(laptop.study, table)
        table.unlink()
        self.answers |= {person(code): 2 for code, _, _ in rows}
        laptop.holds |= {person(code) for code, _, _ in rows}

    def withdraw(self, laptop, killed=False):
        if codes := sorted(answers_by_code(laptop.study)):
            code = self.random.choice(codes)
            if killed:
                self.killed(lambda _, arm: (arm(), withdraw(laptop.study, code)))
            if code in answers_by_code(laptop.study):
                withdraw(laptop.study, code)
            laptop.erased.add(person(code))

    def restore(self, laptop):
        laptop.study.unlink()
        try:
            restore(laptop.study)
        except NoBackupHere as offer:
            restore(laptop.study, offer.lost[0].backup)

    def change_passphrase(self, laptop):
        if self.locked:
            set_passphrase(laptop.study, f"passphrase {next(self.numbers)}")

    def killed(self, work):
        """At a random statement, counted from when the work arms the fault."""
        number, calls, real = self.random.randint(1, 90), count(1), StudyFile.run

        def arm():
            StudyFile.run = lambda *arguments: die() if next(calls) == number else real(*arguments)

        told = in_child(lambda tell: work(tell, arm))[1]
        assert not [line for line in told if isinstance(line, str)], told
        return told

    def kill_a_sitting(self, laptop):
        code = f"person-{next(self.numbers)}-"

        def work(tell, arm):
            with Asking(laptop.study) as asking:
                arm()
                asking.start(code)
                while asking.sitting.pending:
                    asking.sitting.answer("left", 2)
                    tell(1)

        if confirmed := len(self.killed(work)):
            self.answers[code] = range(confirmed, confirmed + 2)  # one may be stored and not yet confirmed
            laptop.holds.add(code)
        else:
            self.answers[code] = range(2)

    def kill_a_withdrawal(self, laptop):
        self.withdraw(laptop, killed=True)

    def kill_a_sync(self, laptop):
        self.killed(lambda _, arm: (arm(), sync(laptop.study, self.stick)))

    def believable(self, laptop, counts):
        """Nobody is there twice, with other answers than they gave, or after the laptop saw them withdraw."""
        counts = [(person(code), answers) for code, answers in counts.items() if answers]
        assert len(dict(counts)) == len(counts)
        for code, answers in counts:
            given = self.answers[code]
            assert answers == given or (isinstance(given, range) and answers in given), code
        assert not laptop.erased & dict(counts).keys()
        return set(dict(counts))

    def check(self, laptop):
        people = self.believable(laptop, answers_by_code(laptop.study))
        withdrawn = set().union(*(each.erased for each in self.laptops))
        assert laptop.holds - withdrawn <= people
        laptop.erased |= (laptop.holds & withdrawn) - people
        laptop.holds |= people
        for path in (laptop.home / "backups").rglob("*.binquire"):
            with StudyFile.open(path) as backup:
                assert not laptop.erased & {person(code) for (code,) in backup.rows("SELECT code FROM sitting")}
        for code in laptop.erased:
            assert code.isdigit() or files_holding(code, laptop.home) == []


ACTS = (
    *["sit", "copy", "put_back", "sync", "withdraw"] * 3, "kill_a_sitting", "look_at_a_copy",
    *["rename", "merge", "import_again", "restore"] * 2, "kill_a_withdrawal", "kill_a_sync", "change_passphrase",
)  # fmt: skip


@pytest.mark.slow
@needs_fork
@pytest.mark.parametrize("passphrase", [None, "four calm green geese"], ids=["plain", "locked"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("BINQUIRE_STORIES", 2))))
def test_no_answer_is_lost_or_doubled_and_nobody_is_revived(tmp_path, laptop, passphrase, seed):
    work = Fieldwork(tmp_path, laptop, passphrase, seed + 1000 * bool(passphrase))
    for _ in range(STEPS):
        laptop((here := work.random.choice(work.laptops)).name)
        for act in work.random.choices(ACTS, k=work.random.randint(1, 3)):  # with no look in between
            print(here.name, act, here.study.name)  # for when it fails
            getattr(work, act)(here)
        if work.random.random() < 0.7:
            work.check(here)
    for here in work.laptops * 2:
        laptop(here.name)
        work.sync(here)
    everyone, withdrawn = set().union(*(each.holds for each in work.laptops)), work.on_stick
    for here in work.laptops:
        laptop(here.name)
        here.holds = everyone
        work.check(here)
        assert here.erased == withdrawn

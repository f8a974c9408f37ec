"""How long each command and each action of the window keeps a researcher waiting, on studies of each kind and size.

    python -m tests.benchmarks.waits [--kind KIND ...] [--size small|large|huge ...] [--only WORD] [--all] [--cpu]

Seconds by the clock, or with --cpu of the processor, which suits a busy machine. A command runs in a process of its
own, start-up included. The window is one process, which has loaded its libraries after the first study, and its
dialogs are answered at once. What does not depend on the kind, or would only time the fit again, is timed for the kind
`scores` alone unless --all is given. Linux and macOS.
"""

import argparse
import atexit
import csv
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from itertools import islice, product
from pathlib import Path

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import numpy as np
import tomlkit

from engine.adaptive.pool import Pool
from engine.simulation.population import Assumptions, assumed_population
from engine.study.parts import part_definitions
from tests.benchmarks.limits.capped import COMMAND
from tests.benchmarks.limits.steps import one_sitting
from tests.benchmarks.window_waits import window
from tests.protocols import clinic, defined
from tests.rated import graded

SIZES = {"small": 300, "large": 7000, "huge": 100_000}  # answers
SITTING = 25  # answers


def asking(kind, count=1):
    return [{"id": f"q{n}", "kind": kind, "dimension": "d", "text": f"Is number {n} good?"} for n in range(count)]


def showing(count):
    return [{"id": f"s{n}", "text": f"Poster {n}"} for n in range(count)]


FEATURES = [{"id": "price", "levels": [5, 10, 20]}, *({"id": name, "levels": list("xyz")} for name in "abc")]
KINDS = {  # the definition, by the number of answers
    "scores": lambda n: {"question": asking("pair"), "stimulus": showing(6 + n // 100)},
    "personal": lambda n: {"question": asking("pair"), "stimulus": showing(8 + n // 500), "goal": {"kind": "personal"}},
    "options": lambda _: {"question": asking("pair"), "attribute": FEATURES},
    "self-report": lambda _: {"question": asking("yesno", 30), "measures": "respondents"},
    "labels": lambda n: {"question": asking("yesno"), "stimulus": showing(n // 5), "goal": {"kind": "labels"}},
    "grades": lambda n: {"question": asking("grade"), "stimulus": showing(n // 5)},
    "parts": lambda n: clinic(stimulus=showing(4 + n // 500), background=[]),
}


def simulated(definition, answers, rng):
    """Rows of respondent, question, stimulus, left, right, answer, seconds and arm."""
    if definition.questions[0].kind == "grade":
        grades = graded(rng, rng.normal(0, 1.3, (answers // 5, 1)) + np.linspace(-0.6, 0.6, 5))
        yield from ([f"r{r}", "q0", f"s{s}", "", "", grade, "", ""] for (s, r), grade in np.ndenumerate(grades))
        return
    parts = part_definitions(definition)
    worlds = {name: (Pool(own), assumed_population(own, Assumptions(), rng)) for name, own in parts.items()}
    for number in range(answers // SITTING):
        arm = definition.arms[number % 2].id if definition.arms else ""
        theirs = [part.id for part in definition.parts if part.is_for(arm)] or list(parts)
        for pool, population in map(worlds.get, theirs):
            reply = population.draw(rng)
            for shown in islice(pool.draws(rng), SITTING // len(theirs)):
                said = reply(shown)
                yield (
                    f"r{number}",
                    shown.question,
                    shown.stimulus,
                    shown.left,
                    shown.right,
                    said.value,
                    said.seconds,
                    arm,
                )


def write_study(kind, answers):
    raw = {"title": "Waits"} | KINDS[kind](answers)
    Path("study.toml").write_text(tomlkit.dumps(raw), encoding="utf-8")
    header = ["respondent", "question", "stimulus", "left", "right", "answer", "seconds", "group:arm"]
    rows = [header, *simulated(defined(raw), answers, np.random.default_rng(7))]
    more = [header, *(["late", *row[1:]] for row in rows[1:] if row[0] == "r0")]
    for name, table in {"answers": rows, "more": more, "asked": [row[:5] for row in rows[:200]]}.items():
        with Path(f"{name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows(table)
    Path("roster.csv").write_text("code\n" + "".join(f"r{n}\n" for n in range(answers // SITTING + 5)))
    Path("stick").mkdir()


class Stopwatch:
    def __init__(self, options):
        self.options, self.column, self.table = options, None, defaultdict(dict)

    def now(self):
        return sum(os.times()[:4]) if self.options.cpu else time.perf_counter()

    def wants(self, name, kinds=KINDS):
        return (self.options.only or "") in name and self.column[0] in (KINDS if self.options.all else kinds)

    @contextmanager
    def timing(self, name):
        """A name that is timed several times keeps its longest."""
        start = self.now()
        yield
        row = self.table[name]
        row[self.column] = max(row.get(self.column, 0), self.now() - start)

    def show(self):
        columns = list(dict.fromkeys(column for row in self.table.values() for column in row))
        print("| seconds |", " | ".join(map(", ".join, columns)), "|\n|" + " --- |" * (len(columns) + 1))
        for name, row in self.table.items():
            print(f"| {name} |", " | ".join(f"{row[c]:.1f}" if c in row else "" for c in columns), "|")


def command(watch, name, line, kinds=KINDS, needed=False):
    """In `line`, S stands for the study. One that fails shows as nan."""
    if not (needed or watch.wants(name, kinds)):
        return
    arguments = [{"S": "study.binquire"}.get(word, word) for word in line.split()]
    with watch.timing(name), tempfile.TemporaryFile("w+") as said:
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE if arguments[0] == "drive" else said}
        with subprocess.Popen([*COMMAND, *arguments], stderr=said, **pipes) as child:
            if arguments[0] == "drive":
                one_sitting(child)
        said.seek(0)
        if child.returncode:
            print(f"{watch.column}: `{line}` failed: {said.read().strip()[-300:]}", file=sys.stderr)
    if child.returncode:
        watch.table[name][watch.column] = math.nan


ONCE = ["scores"]


def commands(watch):
    run = partial(command, watch)
    run("new", "new S --from study.toml", needed=True)
    run("import", "import S answers.csv", needed=True)
    run("export, with the fit", "export S out", needed=True)
    run("export again", "export S out")
    run("status", "status S")
    run("report", "report S report")
    run("raters", "raters S", ["labels", "grades"])
    run("audit", "audit S audit.csv", ["labels"])
    run("predict", "predict S asked.csv chances.csv", ONCE)
    run("plan", "plan study.toml", ONCE if watch.column[1] == "small" else [])
    run("calibrate", "calibrate S next.binquire --no-passphrase", ONCE)
    for line in ("template t.xlsx", "wording S", "check S", "respondents S"):
        run(line.split()[0], line, ONCE)
    shutil.copy("study.binquire", "copy.binquire")  # so that the window finds the fit that is kept
    run("drive, one sitting", "drive copy.binquire --seed 0", set(KINDS) - {"grades"})
    run("edit --to", "edit S --to now.toml", ONCE)


def changing_commands(watch):
    """Last, as they reach every copy."""
    for line in (
        "edit S --from study.toml", "merge S copy.binquire", "sync S stick", "restore S", "roster S roster.csv",
        "withdraw S r3 --yes",
    ):  # fmt: skip
        command(watch, line.split()[0], line, ONCE)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--kind", nargs="+", choices=KINDS, default=KINDS)
    parser.add_argument("--size", nargs="+", choices=SIZES, default=["small", "large"])
    parser.add_argument("--only", help="Only what has this in its name, such as `window`.")
    parser.add_argument("--all", action="store_true")
    parser.add_argument("--cpu", action="store_true")
    watch = Stopwatch(parser.parse_args())
    atexit.register(watch.show)  # what was timed is worth having after a fault too
    for kind, size in product(watch.options.kind, watch.options.size):
        watch.column = kind, size
        print(f"{kind}, {size}", file=sys.stderr)
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            os.environ |= {"BINQUIRE_HOME": str(Path(folder, "home")), "HOME": folder}
            write_study(kind, SIZES[size])
            commands(watch)
            window(watch, ONCE)
            changing_commands(watch)
            os.chdir(Path(folder).parent)


if __name__ == "__main__":
    main()

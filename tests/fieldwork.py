"""Real study files for tests, and ways to make things go wrong with them."""

import csv
import json
import os
import shutil
import signal
from contextlib import closing

import pytest
import sqlcipher3

from engine.study.records import Answer, Presentation
from storage.file import codes, schema, sittings
from storage.file.connection import WAIT_SECONDS
from storage.file.ledger import Ledger
from storage.opening import open_study
from tests.worded import told
from ui.operations.making import new_study
from ui.operations.snapshot import Snapshot

DEFINITION = """
title = "Posters"

[sitting]
max_questions = 5

[[question]]
id = "clearer"
kind = "pair"
text = "Which one is cleerer?"
""" + "".join(f'\n[[stimulus]]\nid = "{name}"\ntext = "Poster {name}"\n' for name in "pqrs")
PAIRS = [("p", "q"), ("r", "p"), ("q", "s"), ("s", "r"), ("q", "p")]
needs_fork = pytest.mark.skipif(not hasattr(os, "fork"), reason="faults are injected in a forked process")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def make_study(folder, text=DEFINITION, name="study", **options):
    path = folder / f"{name}.binquire"
    new_study(path, write(folder / "study.toml", text), **options)
    return path


def copy_of(path, name):
    return shutil.copy(path, path.with_name(f"{name}.binquire"))


def add_sitting(file, code, answers=3, *, context="", test=False, groups=None, version=""):
    """A finished sitting, written as the kiosk writes one but with no model behind it. Returns its withdrawal code."""
    slip = codes.withdrawal_code()
    with file.writing():
        step = 1 + file.value("SELECT coalesce(max(step), 0) FROM sitting")
        sitting = sittings.add_sitting(
            file, respondent=schema.new_id(), code=code, withdrawal_code=slip, groups=groups or {}, context=context,
            language="en", step=step, test=test,
        )  # fmt: skip
        for place in range(answers):
            left, right = PAIRS[place % len(PAIRS)]
            shown = Presentation("pair", "clearer", left=left, right=right, purpose="random")
            answer = Answer(shown, "left" if left < right else "right", 2.5, context)
            sittings.add_answer(file, sitting, sittings.add_presentation(file, sitting, version, shown), answer)
        sittings.add_event(file, sitting, "reason", {"text": f"because of {context}"})
        sittings.add_ending(file, sitting, "left")
    return slip


def seat(path, code, answers=3, **options):
    with open_study(path, to_write=True) as file:
        return add_sitting(file, code, answers, **options)


def read_study(path):
    with open_study(path) as file:
        return Ledger(file).study()


def posterior_of(path):
    return Snapshot.at(path).fitted()[1]


def answers_by_code(path):
    counts = {}
    for sitting in read_study(path).sittings:
        counts[sitting.respondent.code] = counts.get(sitting.respondent.code, 0) + len(sitting.answers)
    return counts


def sql(path, statement, *values):
    """As another program would. Python's own SQLite would not see this process's locks, and undo a write under way."""
    with closing(sqlcipher3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def records(path):
    """Everything that a file holds, wherever in it that lies."""
    with open_study(path) as file:
        tables = ("media", *schema.LOG)
        return {table: set(file.rows(f"SELECT {', '.join(file.columns(table))} FROM {table}")) for table in tables}


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def files_holding(text, *folders):
    return [p for folder in folders for p in folder.rglob("*") if p.is_file() and text.encode() in p.read_bytes()]


def die(*_, **__):
    os.kill(os.getpid(), signal.SIGKILL)


def in_child(work):
    """Run `work(tell)` in a process of its own. Returns whether a signal killed it, and all that it told."""
    reading, writing = os.pipe()
    if (child := os.fork()) == 0:
        try:
            work(lambda value: os.write(writing, json.dumps(value).encode() + b"\n"))
        except BaseException as error:
            why = told(error) if hasattr(error, "problems") else error
            os.write(writing, json.dumps(f"{type(error).__name__}: {why}").encode() + b"\n")
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        lines = [json.loads(line) for line in pipe]
    return os.WIFSIGNALED(os.waitpid(child, 0)[1]), lines


def limit_files(size, *, fatal):
    """No file of this process grows past `size`. The write that tries fails, or kills it between two pages."""
    import resource

    signal.signal(signal.SIGXFSZ, signal.SIG_DFL if fatal else signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))

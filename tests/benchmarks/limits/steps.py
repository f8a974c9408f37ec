"""What the cases have a study do."""

import json
import tempfile
from pathlib import Path
from random import Random

from tests.benchmarks.limits.capped import run


def one_sitting(child):
    message = {"start": {"respondent": "new"}}
    while message:
        child.stdin.write(json.dumps(message).encode() + b"\n")
        child.stdin.flush()
        ask = json.loads(child.stdout.readline() or "{}").get("ask")
        message = ask and {"answer": "yes" if ask["kind"] == "yesno" else "left", "seconds": 3}


def define(stimuli, questions=1, dimensions=1, *, kind="pair", top="", sets=1, expect=0):
    asked = "".join(
        f'[[question]]\nid = "q{n}"\nkind = "{kind}"\ntext = "Q{n}?"\ndimension = "d{n % dimensions}"\n'
        for n in range(questions)
    )
    shown = "".join(f'[[stimulus]]\nid = "s{n}"\ntext = "S{n}"\nset = "{n % sets}"\n' for n in range(stimuli))
    Path("study.toml").write_text(f'title = "Limits"\n{top}\n{asked}{shown}')
    Path("study.binquire").unlink(missing_ok=True)
    run("new", "past.binquire" if expect else "study.binquire", "--from", "study.toml", expect=expect)


def import_answers(rows, expect=0):
    Path("table.csv").write_text("\n".join(["respondent,question,stimulus,left,right,answer", *rows]))
    run("import", "study.binquire", "table.csv", expect=expect)


def answer(count, stimuli, questions=1, *, kind="pair", people=20, classes=0, expect=0):
    random = Random(1)
    truth = [random.gauss(0, 1) for _ in range(stimuli)]

    def row(number):
        who, (a, b) = number % people, random.sample(range(stimuli), 2)
        if kind == "pair":
            cells = f",s{a},s{b},{'left' if truth[a] - truth[b] > random.gauss(0, 1.7) else 'right'}"
        elif kind == "category":
            a = number % stimuli
            cells = f"s{a},,,c{(a if random.random() < 0.7 else b) % classes}"
            who = (a + number // stimuli) % people
        else:
            cells = f"s{a},,,{'yes' if truth[a] > random.gauss(0, 1) else 'no'}"
        return f"r{who},q{random.randrange(questions)},{cells}"

    import_answers(map(row, range(count)), expect)


def export(command="export"):
    run(command, "study.binquire", tempfile.mkdtemp(dir="."))


def ask(expect=0):
    run("drive", "study.binquire", expect=expect, talk=None if expect else one_sitting)

"""The one-person page under the goal `personal`: against the truth and the later full fit, and how soon it appears.

python -m tests.benchmarks.one_person [agreement | change | speed]
"""

import csv
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path

import numpy as np

from engine.adaptive.person.order import own_orders
from engine.adaptive.person.scores import population_for, visits_of
from engine.adaptive.posteriors.refresh import RefitSchedule
from engine.adaptive.sitting import OpenSitting
from engine.analysis.scores.personal import fit_with_personal
from engine.simulation.respondents import SimulatedRespondent, Tastes
from engine.simulation.studies import FEW_REFITS, finish, simulate
from engine.study.definition import Definition
from engine.study.records import Respondent, Sitting

STIMULI, PEOPLE = 12, 60


def defined(stimuli):
    return {
        "title": "Priorities",
        "goal": {"kind": "personal"},
        "sitting": {"max_questions": 20},
        "question": [{"id": "q", "kind": "pair", "text": "Which matters more?"}],
        "stimulus": [{"id": str(n), "text": f"Wish {n}"} for n in range(stimuli)],
    }


def answering(rng, own):
    return SimulatedRespondent(rng, lambda _, stimulus: own[int(stimulus)])


def held(seed, people=PEOPLE, schedule=FEW_REFITS):
    """The study and its live posterior after each person, and everyone's true (person, stimulus) scores."""
    rng = np.random.default_rng(seed)
    scores, tastes = rng.normal(0, 1, STIMULI), Tastes.assumed(rng, STIMULI)
    truth = np.array([scores + tastes.draw(rng) for _ in range(people)])
    coming = iter(truth - truth.mean(1, keepdims=True))
    steps = simulate(
        Definition.model_validate(defined(STIMULI)), lambda rng: answering(rng, next(coming)), rng, schedule
    )
    return list(islice(steps, people)), truth - truth.mean(1, keepdims=True)


def page(study, live):
    """Of the last person, with its rows in the order of the stimuli."""
    last = study.sittings[-1]
    (order,) = own_orders(population_for(last.respondent.id, study, live), visits_of([last]))
    return order, sorted(order.rows, key=lambda row: int(row.name))


def agreement(seed):
    steps, truth = held(seed, schedule=RefitSchedule(confirms=False))  # as often as the kiosk
    full, figures = fit_with_personal(steps[-1][0]).personal, []
    for person, (step, own) in enumerate(zip(steps, truth, strict=True)):
        (order, rows), places = page(*step), (-own).argsort().argsort() + 1
        figures.append({
            "covers": np.mean([row.lower < x < row.upper for row, x in zip(rows, own, strict=True)]),
            "places cover": np.mean([r.best_place <= p <= r.worst_place for r, p in zip(rows, places, strict=True)]),
            "first is among the leaders": str(own.argmax()) in order.leaders,
            "from the fit, in SDs": np.mean(abs([r.mean for r in rows] - full.mean[person, 0]) / full.sd[person, 0]),
            "SD over the fit's": np.mean([r.sd for r in rows] / full.sd[person, 0]),
        })  # fmt: skip
    return {
        f"{who} {name}": np.mean([each[name] for each in figures[span]]) for who, span in SPANS for name in figures[0]
    }


SPANS = (("1-10", slice(10)), ("11-24", slice(10, 24)), ("25-60", slice(24, None)))


def changed(live, rng, before, now):
    """The page after two visits."""
    who, visits = Respondent("new", "new"), []
    for number, own in enumerate((before, now), 1):
        answers = finish(OpenSitting(live, rng, earlier=visits), answering(rng, own)).answers
        visits = [*visits, Sitting(str(number), who, answers, str(number))]
    return own_orders(live, visits_of(visits))[0]


def change(seed):
    (steps, truth), rng = held(seed), np.random.default_rng(seed)
    live, swapped = steps[-1][1], truth.copy()
    for own in swapped:
        own[[own.argmax(), own.argmin()]] = own.min(), own.max()
    cases = {"unchanged": truth, "first and last swapped": swapped, "reversed": -truth}
    found = {name: [changed(live, rng, *both) for both in zip(truth, now, strict=True)] for name, now in cases.items()}
    return {f"{name}: a change told": np.mean([bool(o.rose or o.fell) for o in each]) for name, each in found.items()}


def speed():
    """CPU seconds from the press to the painted page, the first time in a kiosk that was just opened."""
    from engine.study.pin import hash_pin
    from storage.definitions import write_definition_file
    from tests.ui.kiosk.harness import Key, Kiosk
    from tests.ui.kiosk.test_last_result import as_staff, offers, sit
    from ui.application import application
    from ui.operations.importing import import_table
    from ui.operations.making import new_study
    from ui.operations.one_person import read_people

    application()
    for people in (0, 23, 1000):
        folder, rng = Path(tempfile.mkdtemp()), np.random.default_rng(0)
        write_definition_file(Definition.model_validate(defined(100)), folder / "study.toml")
        new_study(path := folder / "study.binquire", folder / "study.toml")
        if people:
            with (folder / "given.csv").open("w", newline="") as table:
                pairs = (
                    np.argsort(rng.normal(size=2) + (two := rng.choice(100, 2, False)) / 30, 0).choose(two)
                    for _ in range(20 * people)
                )
                csv.writer(table).writerows(
                    [("respondent", "loser", "winner"), *((n // 20, *p) for n, p in enumerate(pairs))]
                )
            import_table(path, folder / "given.csv")
        kiosk = Kiosk(path)
        kiosk.asking.file.set_pin(hash_pin("258036", "Priorities"))
        sit(kiosk, lambda shown: Key.Key_Left if shown.left < shown.right else Key.Key_Right)
        as_staff(kiosk)
        start = time.process_time()
        kiosk.tap(*offers(kiosk))
        shown = time.process_time()
        kiosk.close()
        ready = time.process_time()
        read_people(path)
        print(
            f"{20 * people} answers: page {shown - start:.2f} s, window's short fit {time.process_time() - ready:.2f} s"
        )


if __name__ == "__main__":
    for name in sys.argv[1:] or ("agreement", "change", "speed"):
        if name == "speed":
            speed()
            continue
        runs = [{"agreement": agreement, "change": change}[name](seed) for seed in range(3)]
        print(name, *(f"{key} {np.mean([run[key] for run in runs]):.2f}" for key in runs[0]), sep="; ", flush=True)

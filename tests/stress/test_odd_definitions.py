"""Corners that generated input seldom reaches."""

import numpy as np

from engine.adaptive.live import refresh
from engine.adaptive.sitting import OpenSitting
from engine.models.binary.layout.targets import lay_out
from engine.study.definition import Definition
from engine.study.records import Answer, Presentation, Study
from engine.study.validation.cross_check import cross_check
from tests.engine.analysis.simulate import sitting


def with_sentinel(stimuli, **more):
    sentinel = {"question": "q", "left": "no", "right": "yes", "answer": "right"}
    checks = [{"id": name, "text": name, "scored": False} for name in ("no", "yes")]
    question = {"id": "q", "kind": "pair", "text": "Which?"}
    raw = {"title": "T", "question": [question], "stimulus": [*stimuli, *checks], "sentinel": [sentinel], **more}
    definition = Definition.model_validate(raw)
    assert cross_check(definition) == []
    return definition


def test_a_stimulus_called_yes_is_wanted_on_the_side_where_it_stands():
    shown = [Presentation("pair", "q", left=a, right=b, purpose="sentinel") for a, b in (("no", "yes"), ("yes", "no"))]
    definition = with_sentinel([{"id": name, "text": name} for name in "ab"])
    study = Study(definition, (sitting(0, [Answer(each, "left") for each in shown]),))
    assert lay_out(study).keyed.tolist() == [-1, 1]


def test_a_sitting_ends_at_once_when_every_stimulus_has_lost_its_rivals():
    stimuli = [{"id": f"s{n}", "text": "S", "set": str(n // 2), "retired": n % 2 == 1} for n in range(20)]
    rng = np.random.default_rng(0)
    live = refresh(Study(with_sentinel(stimuli, sitting={"max_questions": 4})), None, rng)
    assert OpenSitting(live, rng).ending == "nothing_left"

"""Two arms that judge the same things, one in binary and one by ratings, through the real sittings."""

from dataclasses import dataclass
from itertools import islice

import numpy as np

from engine.adaptive.rating_sitting import LiveRatings, RatingSitting
from engine.analysis.arms.asked import Asked
from engine.analysis.columns import fitted_columns
from engine.analysis.scores.theta import theta
from engine.models.binary.fit import fit
from engine.models.binary.quick import nothing_to_score
from engine.simulation.respondents import SimulatedRespondent, Tastes
from engine.simulation.studies import finish, simulate
from engine.study.parts import part_definitions
from engine.study.projection import within_part
from engine.study.records import Presentation, Respondent, Sitting, Study
from tests.protocols import NEVER, RATING, defined

STYLES = {"plain": [1], "extreme": [1, 6], "midpoint": [1, 0.25], "mixed": [0.25, 1, 6]}


@dataclass(frozen=True)
class Arms:
    about: str = "stimuli"
    spread: float = 1.2
    style: str = "plain"
    careless: float = 0.1
    rating_seconds: float = 4.0
    binary_seconds: float = 3.0
    stimuli: int = 12
    length: int = 16
    ratings_of_oneself: int = 4

    @property
    def raw(self):
        if self.about == "stimuli":
            binary, rated = [{"id": "b0", "kind": "pair"}], [RATING | {"steps": 7}]
        else:
            binary = [{"id": f"b{n}", "kind": "yesno"} for n in range(self.length)]
            rated = [RATING | {"id": f"r{n}", "steps": 7, "reverse": n == 1} for n in range(self.ratings_of_oneself)]
        return {
            "title": "Arms",
            "measures": self.about,
            "goal": NEVER,
            "sitting": {"max_questions": self.length if self.about == "stimuli" else self.length // 2},
            "arm": [{"id": "binary"}, {"id": "control", "control": True}],
            "part": [
                {"id": "binary", "arms": ["binary"], "questions": [q["id"] for q in binary]},
                {"id": "rated", "arms": ["control"], "questions": [q["id"] for q in rated]},
            ],
            "question": [{"dimension": "clarity", "text": "Clear?"} | q for q in binary] + rated,
            "stimulus": [{"id": f"s{n}", "text": f"{n}"} for n in range(self.stimuli * (self.about == "stimuli"))],
        }

    def recruiter(self):
        """The truth is the same for every seed."""
        definition, tastes = defined(self.raw), Tastes.assumed(np.random.default_rng(0), self.stimuli)
        scores = np.linspace(-1.7, 1.7, self.stimuli) * self.spread
        scales = {question.id: question.scale for question in definition.questions}

        def recruit(rng):
            own, state, pace = scores + tastes.draw(rng), self.spread * rng.normal(), rng.lognormal(0, 0.3)

            def perceive(question, stimulus):
                threshold = (question[0] == "b") * (int(question[1:]) % 5 - 2) / 2 if not stimulus else 0
                return (
                    own[int(stimulus[1:])] if stimulus else definition.question_by_id[question].sign * state - threshold
                )

            return SimulatedRespondent(
                rng,
                perceive,
                seconds=lambda shown: (
                    (self.rating_seconds if shown.kind == "rating" else self.binary_seconds)
                    * pace
                    * rng.lognormal(0, 0.4)
                ),
                skips=lambda _: rng.random() < 0.04,
                leniency=rng.normal(0, 1) * (self.about == "stimuli"),
                lapse=float(rng.random() < self.careless),
                scales=scales,
                extremity=rng.choice(STYLES[self.style]),
            )

        return recruit

    def rated(self, people, rng):
        definition, recruit = part_definitions(defined(self.raw))["rated"], self.recruiter()
        live = LiveRatings.of(Study(definition))
        sittings = [_sitting(f"r{n}", finish(RatingSitting(live, rng), recruit(rng)).answers) for n in range(people)]
        study = Study(definition, tuple(within_part(sittings, "rated", set(definition.question_by_id))))
        return Asked("rated", study, nothing_to_score(study), "clarity", [])

    def binary(self, people, rng, adaptive=False, recruit=None):
        definition, recruit = part_definitions(defined(self.raw))["binary"], recruit or self.recruiter()
        if adaptive:
            study, _ = next(islice(simulate(definition, recruit, rng), people - 1, None))
        else:
            sittings = (_sitting(f"b{n}", map(recruit(rng), self._at_random(rng))) for n in range(people))
            study = Study(definition, tuple(sittings))
        if self.about == "stimuli":  # their comparison takes nothing from the fit
            return Asked("binary", study, nothing_to_score(Study(definition)), "clarity", [])
        found = fit(study, effort=0.3, checked=False)
        return Asked(
            "binary", study, found, "clarity", theta(definition, found, fitted_columns(definition, found), {}, {})
        )

    def _at_random(self, rng):
        if self.about != "stimuli":
            return [Presentation("yesno", f"b{n}", purpose="random") for n in rng.permutation(self.length)[::2]]
        pairs = [(a, b) for a in range(self.stimuli) for b in range(a)]
        chosen = (rng.permutation(pairs[n]) for n in rng.permutation(len(pairs))[: self.length])
        return [Presentation("pair", "b0", left=f"s{a}", right=f"s{b}", purpose="random") for a, b in chosen]


def _sitting(code, answers):
    return Sitting(code, Respondent(code, code), tuple(answers), ending="max_questions")

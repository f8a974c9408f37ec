"""The fit of options beside xlogit's mixed logit: time and held-out loss on real choices, coverage on their design.

    pip install --group benchmark && python -m tests.benchmarks.choice_peers TABLE [STUDIES]

TABLE has `respondent`, `answer` (left or right), `held_out` (0 or 1), and NAME_A and NAME_B for each numeric attribute.
"""

import csv
import sys
import time
from pathlib import Path

import numpy as np
from scipy.special import expit, log_expit, softmax
from xlogit import MixedLogit

from engine.analysis.columns import fitted_columns
from engine.analysis.links import links_by_answers
from engine.analysis.prediction import predict
from engine.analysis.scores.worths import worths
from engine.models.binary.fit import fit
from engine.models.binary.people import Person
from engine.study.records import Answer, Presentation, Study
from tests.engine.analysis.simulate import define, sitting

TASTE_DRAWS = 20_000


class Choices:
    def __init__(self, path):
        rows = list(csv.DictReader(Path(path).read_text("utf-8").splitlines()))
        self.names = [name.removesuffix("_A") for name in rows[0] if name.endswith("_A")]
        self.options = np.array([[[float(r[f"{n}_{side}"]) for n in self.names] for side in "AB"] for r in rows])
        self.gaps = self.options[:, 0] - self.options[:, 1]
        self.person = np.unique([row["respondent"] for row in rows], return_inverse=True)[1]
        self.left, self.kept = (np.array([r[k] == v for r in rows]) for k, v in (("answer", "left"), ("held_out", "0")))
        ends = zip(self.names, self.options.min((0, 1)).tolist(), self.options.max((0, 1)).tolist(), strict=True)
        self.definition = define(attribute=[{"id": name, "levels": levels} for name, *levels in ends])
        ids = [[self.definition.option_ids.of(tuple(option)) for option in pair] for pair in self.options.tolist()]
        self.shown = [Presentation("pair", "q", left=left, right=right) for left, right in ids]

    def study(self, left):
        rows = [np.flatnonzero(self.kept & (self.person == person)) for person in np.unique(self.person)]
        answers = [[Answer(self.shown[i], "left" if left[i] else "right") for i in own] for own in rows]
        return Study(
            self.definition, tuple(sitting(p, a, imported=True, order_real=False) for p, a in enumerate(answers))
        )

    def mixed_logit(self, left):
        """Independent normal tastes, which is all that xlogit offers, with its default 1,000 Halton draws."""
        rows, model = np.flatnonzero(self.kept)[np.argsort(self.person[self.kept], kind="stable")], MixedLogit()
        model.fit(
            self.options[rows].reshape(-1, len(self.names)),
            np.column_stack([left[rows], ~left[rows]]).ravel().astype(int),
            self.names,
            alts=np.tile([0, 1], len(rows)),
            ids=np.arange(len(rows)).repeat(2),
            panels=self.person[rows].repeat(2),
            randvars=dict.fromkeys(self.names, "n"),
            verbose=0,
        )
        return model

    def own_chances(self, model):
        """Given each person's other choices (Revelt and Train, 2000). xlogit itself predicts only for a stranger."""
        mean, sd = model.coeff_.reshape(2, -1)
        tastes, chances = (
            mean + sd * np.random.default_rng(0).standard_normal((TASTE_DRAWS, len(mean))),
            0.0 * self.left,
        )
        for person in np.unique(self.person):
            own = self.person == person
            log_odds, signs = self.gaps[own] @ tastes.T, np.where(self.left[own], 1, -1)[:, None]
            chances[own] = expit(log_odds) @ softmax(log_expit(signs * log_odds)[self.kept[own]].sum(0))
        return chances[~self.kept]

    def loss(self, chances):
        return -np.log(np.where(self.left[~self.kept], chances, 1 - chances)).mean()


def timed(work, *arguments):
    began = time.process_time()
    return work(*arguments), time.process_time() - began


def coverage(choices, mean, sd, correlation, seed):
    """Of the mean worths, by each fitter. Tastes correlate so that those who care about one thing care about all."""
    normals = np.random.default_rng(seed).standard_normal((choices.person.max() + 1, len(mean) + 1))
    own = mean + sd * (correlation**0.5 * normals[:, :1] + (1 - correlation) ** 0.5 * normals[:, 1:])
    noise = np.random.default_rng([seed, 1]).logistic(size=len(choices.left))
    left = noise < np.sum(choices.gaps * own[choices.person], axis=1)
    definition, fitted = choices.definition, fit(choices.study(left))
    links = {d: links_by_answers(definition, fitted, fitted_columns(definition, fitted), d) for d in fitted.dimensions}
    ours, theirs = worths(definition, fitted, links), choices.mixed_logit(left)
    return [
        np.mean([row.lower <= truth <= row.upper for row, truth in zip(ours, mean, strict=True)]),
        np.mean(np.abs(theirs.coeff_[: len(mean)] - mean) <= 1.96 * theirs.stderr[: len(mean)]),
    ]


if __name__ == "__main__":
    choices = Choices(sys.argv[1])
    study, later = choices.study(choices.left), np.flatnonzero(~choices.kept)
    (fitted, ours), (model, theirs) = timed(fit, study), timed(choices.mixed_logit, choices.left)
    chances = predict(study, [(Person(f"r{choices.person[i]}", ()), choices.shown[i]) for i in later]).chances
    draws, losses = fitted.diagnostics.low_effective_draws, map(choices.loss, (chances, choices.own_chances(model)))
    print(f"seconds: Binquire {ours:.1f}, for {draws:.0f} effective draws; xlogit {theirs:.1f}")
    print("held-out log loss: Binquire {:.3f}, xlogit {:.3f}".format(*losses))
    for correlation in 0.0, 0.6:
        seeds = range(int(sys.argv[2]) if sys.argv[2:] else 10)
        found = np.mean(
            [coverage(choices, *np.abs(model.coeff_.reshape(2, -1)), correlation, s) for s in seeds], axis=0
        )
        print(f"coverage at a correlation of {correlation}: Binquire {found[0]:.0%}, xlogit {found[1]:.0%}", flush=True)

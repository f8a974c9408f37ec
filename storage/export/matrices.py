"""The fit as matrices for other tools: every draw, the full covariance, and who beat whom."""

from collections import Counter
from pathlib import Path

import numpy as np

from engine.messages import Message
from engine.models.binary.result import Fit
from storage.export.sheet import write_csv

WIDEST_SQUARE = 3000  # scores or stimuli; past this a square table would run to hundreds of megabytes


def score_names(fit: Fit) -> list[str]:
    """In the order of `scores.csv`. A name holds the dimension and the visit only where the study has several."""
    visits = len({target.visit for target in fit.targets}) > 1
    return [
        "|".join([target.name, *[dimension] * (len(fit.dimensions) > 1), *[target.visit or ""] * visits])
        for dimension in fit.dimensions
        for target in fit.targets
    ]


def write_matrices(folder: Path, fit: Fit, *, graded: bool = False) -> list[Message]:
    """Returns what had to be left out. Without a fitted answer or a grade there are only headers."""
    names, left_out = score_names(fit) if fit.answers.answers or graded else [], []
    draws = fit.scores.reshape(len(fit.scores), -1) if names else np.zeros((0, 0))
    each = max(len(draws) // max(fit.diagnostics.chains, 1), 1)
    rows = ([n // each + 1, n % each + 1, n + 1, *row.round(6).tolist()] for n, row in enumerate(draws))
    write_csv(folder / "draws.csv", [".chain", ".iteration", ".draw", *names], rows)
    if len(names) > WIDEST_SQUARE:
        left_out.append(Message("export.no_covariance", n=WIDEST_SQUARE))
        names = []
    square = np.atleast_2d(np.cov(draws.T)).round(9) if names else np.zeros((0, 0))
    rows = ([name, *row.tolist()] for name, row in zip(names, square, strict=True))
    write_csv(folder / "covariance.csv", [".score", *names], rows)
    return left_out + _write_wins(folder / "wins.csv", fit)


def _write_wins(path: Path, fit: Fit) -> list[Message]:
    wins: Counter[tuple[str, str, str]] = Counter()
    for answer in fit.answers.answers:
        if (shown := answer.presentation).kind == "pair":
            wins[shown.question, answer.choice, shown.right if answer.value == "left" else shown.left] += 1
    names = [target.name for target in fit.targets]
    names = [] if {chosen for _, chosen, _ in wins}.isdisjoint(names) else names  # options are no targets
    too_many = len(names) > WIDEST_SQUARE
    names = [] if too_many else names
    questions = sorted({question for question, _, _ in wins})
    rows = ([question, a, *(wins[question, a, b] for b in names)] for question in questions for a in names)
    write_csv(path, [".question", ".chosen", *names], rows)
    return [Message("export.no_wins", n=WIDEST_SQUARE)] * too_many

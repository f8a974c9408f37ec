"""The fit as matrices for other tools: every draw, the full covariance, and who beat whom."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

import numpy as np
from scipy.linalg import block_diag

from engine.messages import Message
from engine.models.binary.result import Fit
from storage.export.sheet import write_csv

WIDEST_SQUARE = 3000  # scores or stimuli; past this a square table would run to hundreds of megabytes


def score_names(*fits: Fit) -> list[str]:
    """In the order of `scores.csv`. A name holds the dimension and the visit only where the study has several."""
    several = sum(len(fit.dimensions) for fit in fits) > 1
    return [
        "|".join([target.name, *[dimension] * several, *[target.visit or ""] * visits])
        for fit in fits
        for visits in [len({target.visit for target in fit.targets}) > 1]
        for dimension in fit.dimensions
        for target in fit.targets
    ]


def write_matrices(folder: Path, *fits: Fit, graded: bool = False) -> list[Message]:
    """One fit for each part. Returns what had to be left out. Without a fitted answer or a grade, only headers."""
    names, left_out = score_names(*fits) if graded or any(fit.answers.answers for fit in fits) else [], []
    scored = [fit for fit in fits if names and fit.scores.size]
    write_csv(folder / "draws.csv", [".chain", ".iteration", ".draw", *names], _draws(scored))
    if len(names) > WIDEST_SQUARE:
        left_out.append(Message("export.no_covariance", n=WIDEST_SQUARE))
        names, scored = [], []
    squares = (np.cov(fit.scores.reshape(len(fit.scores), -1).T).round(9) for fit in scored)
    rows = ([name, *row.tolist()] for name, row in zip(names, block_diag(np.zeros((0, 0)), *squares), strict=True))
    write_csv(folder / "covariance.csv", [".score", *names], rows)
    return left_out + _write_wins(folder / "wins.csv", fits)


def _draws(fits: Sequence[Fit]) -> Iterator[list[object]]:
    """Parts are fitted apart, so any draws of theirs go together. The shortest fit sets the length."""
    by_chain = [np.array_split(fit.scores.reshape(len(fit.scores), -1), max(fit.diagnostics.chains, 1)) for fit in fits]
    numbers = count(1)
    for chain, parts in enumerate(zip(*by_chain, strict=False), 1):
        for iteration, draws in enumerate(zip(*parts, strict=False), 1):
            yield [chain, iteration, next(numbers), *np.concatenate(draws).round(6).tolist()]


def _write_wins(path: Path, fits: Sequence[Fit]) -> list[Message]:
    wins: Counter[tuple[str, str, str]] = Counter()
    for answer in (answer for fit in fits for answer in fit.answers.answers):
        if (shown := answer.presentation).kind == "pair":
            wins[shown.question, answer.choice, shown.right if answer.value == "left" else shown.left] += 1
    winners, targets = {chosen for _, chosen, _ in wins}, ([target.name for target in fit.targets] for fit in fits)
    names = list(dict.fromkeys(n for own in targets if winners.intersection(own) for n in own))  # options are none
    too_many = len(names) > WIDEST_SQUARE
    names = [] if too_many else names
    questions = sorted({question for question, chosen, _ in wins if chosen in names})
    rows = ([question, a, *(wins[question, a, b] for b in names)] for question in questions for a in names)
    write_csv(path, [".question", ".chosen", *names], rows)
    return [Message("export.no_wins", n=WIDEST_SQUARE)] * too_many

"""`personal-scores.csv`, which can be too long for the posterior and the workbook."""

from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

from engine.models.binary.result import Fit, PersonalScores
from storage.export.sheet import write_csv

HEADER = ("respondent", "target", "dimension", "mean", "sd", "lower", "upper")


def write_personal_scores(folder: Path, *fits: Fit) -> None:
    write_csv(
        folder / "personal-scores.csv",
        HEADER,
        (row for fit in fits if fit.personal for row in _rows(fit, fit.personal)),
    )


def _rows(fit: Fit, own: PersonalScores) -> Iterator[tuple[object, ...]]:
    figures = np.stack([own.mean, own.sd, *own.interval()], axis=-1).round(4) + 0.0
    names = list(product(fit.dimensions[: figures.shape[1]], fit.targets))  # those that only grades measure come last
    for respondent, theirs in zip(fit.respondents, figures, strict=True):
        for (dimension, target), cells in zip(names, theirs.reshape(-1, 4).tolist(), strict=True):
            yield respondent.code, target.name, dimension, *cells

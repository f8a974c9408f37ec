"""Writes a posterior as `posterior.json` and as tables."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from storage.export.sheet import replacing, write_csv
from storage.export.tables import tables

if TYPE_CHECKING:  # they load the models, which the rest of this package does without
    from engine.analysis.estimates import Wording
    from engine.analysis.posterior import Posterior


def write_export(folder: Path, posterior: Posterior, word: Wording) -> None:
    """Every table is written, even with no rows, so that none is left over from an earlier export."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, (header, rows) in tables(posterior, word).items():
        write_csv(folder / f"{name}.csv", header, rows)
    with replacing(folder / "posterior.json", "utf-8") as file:
        file.write(posterior.model_dump_json(indent=1, context=word) + "\n")

"""The report's folder of tables, and its workbook."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import chain, islice
from pathlib import Path

from engine.analysis.estimates import Wording
from engine.analysis.posterior import Posterior
from engine.messages import Message
from engine.study.definition import Definition
from storage.export.codebook import write_codebook
from storage.export.folder import UNUSED
from storage.export.labelled import write_dta, write_sav
from storage.export.ownership import TABLES
from storage.export.sharing import write_answers_to_share
from storage.export.sheet import read_csv, write_csv
from storage.export.tables import tables
from storage.export.tidy import tidy_tables
from storage.export.workbook import Rows, write_workbook

_TIDIED = ("answers", "respondents")
# Further sheets, with their columns of numbers.
_SHEETS = {
    "participant-flow": {"people"},
    "person-visits": {"place", "answered", "skipped", "seconds", "score", "sd", "rating"},
    "codebook": set(),
}


def write_tables(draft: Path, definition: Definition, posterior: Posterior, word: Wording) -> list[Message]:
    """From a whole export in the draft's `UNUSED`. Returns what had to be left out."""
    export, folder = draft / UNUSED, draft / TABLES
    folder.mkdir(mode=0o700)
    sheets: dict[str, Rows] = {
        name: [header, *rows]
        for name, (header, rows) in tables(posterior, word).items()
        if rows and name not in _TIDIED
    }
    for name, columns in tidy_tables(export, definition, posterior).items():
        write_csv(folder / f"{name}.csv", [c.name for c in columns], zip(*(c.cells for c in columns), strict=True))
        write_dta(folder / f"{name}.dta", columns)
        write_sav(folder / f"{name}.sav", columns)
        sheets[name] = _with_numbers(folder / f"{name}.csv", {c.name.partition(":")[0] for c in columns if c.numeric})
    write_answers_to_share(export / "answers.csv", folder)
    for path in list(export.iterdir()):
        if path.stem not in _TIDIED and (path.suffix != ".csv" or _has_rows(path)):
            path.rename(folder / path.name)
    write_codebook(folder)
    further = {name: folder / f"{name}.csv" for name in _SHEETS}
    sheets |= {name: _with_numbers(path, _SHEETS[name]) for name, path in further.items() if path.exists()}
    return write_workbook(draft / "results.xlsx", sheets)


def _has_rows(path: Path) -> bool:
    with closing(read_csv(path)) as rows:
        return any(islice(rows, 1, 2))


def _with_numbers(path: Path, numbers: set[str]) -> Iterator[Sequence[object]]:
    header = next(rows := read_csv(path))
    numeric = [name.partition(":")[0] in numbers for name in header]
    typed = (
        [float(cell) if cell and number else cell for number, cell in zip(numeric, row, strict=True)] for row in rows
    )
    return chain([header], typed)

"""The answers as they may be passed on: without what tells who gave them, when or where, and without typed reasons."""

from collections import defaultdict
from pathlib import Path

from storage.export.sheet import read_csv, write_csv

TO_SHARE = "answers-to-share.csv"
_KEPT = {
    "visit", "part", "order", "question", "stimulus", "left", "right", "answer", "seconds", "kind", "purpose",
    "sides_real", "group", "context", "machine", "confidence",
}  # fmt: skip


def write_answers_to_share(answers: Path, folder: Path) -> None:
    """People are numbered in the order of their own rows, so a number tells neither their code nor when they came."""
    header, *rows = read_csv(answers)
    kept = [n for n, name in enumerate(header) if name.partition(":")[0] in _KEPT and any(row[n] for row in rows)]
    who, by_person = header.index("respondent_id"), defaultdict(list)
    for row in rows:
        by_person[row[who]].append([row[n] for n in kept])
    # No column is called "answer", or importing this table by mistake would count everyone twice.
    names = ["given" if header[n] == "answer" else header[n] for n in kept]
    numbered = ([number, *row] for number, own in enumerate(sorted(by_person.values()), 1) for row in own)
    if rows:
        write_csv(folder / TO_SHARE, ["person", *names], numbered)

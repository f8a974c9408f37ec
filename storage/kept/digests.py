"""Digests of all that a result depends on: the study's log and the program."""

import hashlib
import sys
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from storage.file import schema
from storage.file.connection import StudyFile
from storage.file.erasure import CORRECTION, ROSTER

ROOT = Path(__file__).parents[2]
SOURCES = ("engine", "storage", "ui/operations", "ui/i18n")
LIBRARIES = ("numpy", "scipy", "pydantic", "arviz_stats")
# Other events of no sitting, such as a refusal, are in no fit.
_FITTED = {"event": f"sitting IS NOT NULL OR kind IN ('{ROSTER}', '{CORRECTION}')"}


def of_log(file: StudyFile) -> bytes:
    """Of a checked file, where each record's content matches its `crc`."""
    digest = hashlib.sha256()
    for table in schema.LOG:
        query = f"SELECT group_concat(id || crc || '/' || batch) FROM {table} WHERE {_FITTED.get(table, 'TRUE')}"
        digest.update(f"{table} {file.value(query)} ".encode())
    return digest.digest()


def of_removals(file: StudyFile) -> bytes:
    """Differs after any withdrawal, undone import or decision on an exclusion."""
    names = file.rows("SELECT id FROM withdrawal UNION SELECT id FROM exclusion UNION SELECT id FROM link ORDER BY id")
    return hashlib.sha256(repr(names).encode()).digest()


@cache
def of_program() -> bytes:
    """A package has no sources, and is known by its executable, as each library is by its first file."""
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() if (ROOT / "pyproject.toml").exists() else b"")
    for source in sorted(path for folder in SOURCES for path in (ROOT / folder).rglob("*.py")):
        digest.update(source.read_bytes())
    specs = map(find_spec, LIBRARIES)
    for path in map(Path, (sys.executable, *(spec.origin for spec in specs if spec and spec.origin))):
        if path.exists():
            digest.update(f"{path.stat().st_size} {path.stat().st_mtime_ns} ".encode())
    return digest.digest()

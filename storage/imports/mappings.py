"""The mappings that a study remembers: events without a sitting, of which the last for each header holds."""

import json
from collections.abc import Iterator
from contextlib import suppress

from storage.file.connection import StudyFile
from storage.file.sittings import add_event
from storage.tables.concealing import concealed
from storage.tables.mapping import TableMapping

MAPPING = "mapping"
_EVENTS = f"FROM event WHERE sitting IS NULL AND kind = '{MAPPING}' AND json_valid(detail)"


def remembered_mappings(file: StudyFile) -> dict[str, TableMapping]:
    """By the header's key."""
    return dict(_mappings(file))


def earlier_mappings(file: StudyFile, header: str) -> list[TableMapping]:
    """Each that a table with this header may have been read with, the latest first."""
    found = [TableMapping(), *(mapping for key, mapping in _mappings(file) if key == header)]
    return list({mapping.options(): mapping for mapping in reversed(found)}.values())


def _mappings(file: StudyFile) -> Iterator[tuple[str, TableMapping]]:
    for (text,) in file.rows(f"SELECT detail {_EVENTS} ORDER BY detail ->> 'step', id"):
        with suppress(KeyError, ValueError):  # one that a later release wrote is asked for again
            detail = json.loads(text)
            yield str(detail["header"]), TableMapping.model_validate(detail["mapping"])


def remember_mapping(file: StudyFile, header: str, mapping: TableMapping) -> None:
    kept = concealed(mapping.reusable())
    if kept.options() != remembered_mappings(file).get(header, TableMapping()).options():
        step = 1 + (file.value(f"SELECT max(CAST(detail ->> 'step' AS INTEGER)) {_EVENTS}") or 0)
        add_event(
            file, None, MAPPING, {"step": step, "header": header, "mapping": kept.model_dump(exclude_defaults=True)}
        )

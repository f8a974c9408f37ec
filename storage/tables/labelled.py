"""SPSS and Stata files, with their value labels and missing codes."""

import io
import re
import struct
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from engine.messages import Message
from engine.study.places import refusal

# Stata before release 13 starts with its format's number, its byte order and a 1.
_START = re.compile(rb"\$FL[23]|<stata_dta>|[\x68-\x73][\x01\x02]\x01")
_ON_DAMAGE = (ValueError, OverflowError, TypeError, LookupError, struct.error)
_NO_ANSWER = re.compile(r".*(don.?t know|do not know|refuse|no answer|not applicable|missing|prefer not).*", re.I)


@dataclass(frozen=True)
class Labels:
    """Of one column."""

    codes: Mapping[str, object] = field(default_factory=dict)  # by label
    ordered: bool = False


def is_labelled(content: bytes) -> bool:
    return bool(_START.match(content))


def read_labelled(
    path: Path, content: bytes, encoding: str | None, most_rows: int, most_cells: int
) -> tuple[Iterator[list[object]], dict[int, Labels]]:
    """The rows under their header, with labels for codes and nothing for a missing code; and what the labels hid."""
    import pyreadstat

    read = pyreadstat.read_sav if content.startswith(b"$") else pyreadstat.read_dta
    try:
        if read is pyreadstat.read_sav:
            _check_widths(content)
        _, about = read(io.BytesIO(content), metadataonly=True, encoding=encoding, output_format="dict")
        if (about.number_rows or 0) > most_rows:
            raise refusal(path, Message("table.too_many_rows", most=most_rows))
        if (about.number_rows or 0) * len(about.column_names) > most_cells:
            raise refusal(path, Message("table.too_many_cells", most=most_cells))
        columns, about = read(io.BytesIO(content), encoding=encoding, output_format="dict")
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, *_ON_DAMAGE) as error:
        raise refusal(path, Message("table.damaged_labelled", cause=str(error))) from error
    cells, hidden = [], {}
    for place, (name, values) in enumerate(columns.items()):
        values = ["" if value is None or value != value else value for value in values]
        labels: dict[object, str] = dict(about.variable_value_labels.get(name, {}).items())
        if labels and labels.keys() >= set(values) - {""}:
            codes = {label: code for code, label in labels.items() if not _NO_ANSWER.fullmatch(label)}
            hidden[place] = Labels(codes, about.variable_measure.get(name) in ("ordinal", "scale"))
        else:  # a scale with words at its ends only
            labels = {code: label for code, label in labels.items() if _NO_ANSWER.fullmatch(label)}
        cells.append([name, *(labels.get(value, value) for value in values)])
    return map(list, zip(*cells, strict=True)), hidden


def _check_widths(content: bytes) -> None:
    """A text variable of SPSS has a record for each 8 bytes. The library crashes the process where some are lacking."""
    order, place, owed = "<" if content[64:65] != b"\0" else ">", 176, 0
    while True:
        kind, width, labelled, missing = struct.unpack_from(f"{order}4i", content, place)
        if owed and (kind, width) != (2, -1):
            raise ValueError("Invalid variable record")
        if kind != 2:
            return
        place, owed = place + 32, owed - 1 if owed else max(width - 1, 0) // 8
        if labelled:
            place += 4 + (struct.unpack_from(f"{order}I", content, place)[0] + 3) // 4 * 4
        place += 8 * abs(missing)

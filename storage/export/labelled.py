"""A table as Stata's .dta (format 118) and SPSS's .sav, with variable and value labels.

pyreadstat writes only from pandas or polars. The layouts are those of Stata's `help dta` and of the System File Format
in the PSPP developers' guide.
"""

import re
import struct
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, count
from pathlib import Path

import numpy as np

MAKER = b"Binquire"  # in each file's header, by which a later report knows it
MOST_CODES = 65_536  # in one of Stata's value labels


@dataclass(frozen=True)
class Column:
    name: str
    label: str
    cells: Sequence[str]  # an empty one is missing
    numeric: bool = False
    codes: Mapping[str, int] = field(default_factory=dict)  # the number that stands for each text

    @property
    def is_text(self) -> bool:
        return not (self.numeric or self.codes)


def _cut(text: str, most: int) -> bytes:
    """At most so many bytes, ending on a whole character."""
    return text.replace("\0", "").encode()[:most].decode(errors="ignore").encode()


def _names(columns: Sequence[Column]) -> list[bytes]:
    """Valid in both programs, and distinct even where case is ignored."""
    names: dict[str, bytes] = {}
    for column in columns:
        letters = "".join(c if c.isalpha() or c in "0123456789" else "_" for c in column.name)
        stem = _cut(re.sub("_+", "_", letters)[:28], 60).decode().rstrip("_")
        name = next(name for n in count(1) if (name := f"{stem}_{n}" if n > 1 else stem).casefold() not in names)
        names[name.casefold()] = name.encode()
    return list(names.values())


def _array(column: Column, missing: float, widest: int) -> np.ndarray:
    if column.is_text:
        return np.array(list(map(cache(lambda cell: _cut(cell, widest)), column.cells)), dtype="S")
    number = column.codes.__getitem__ if column.codes else float
    return np.array([number(cell) if cell else missing for cell in column.cells], dtype="<f8")


def _tagged(tag: str, *content: bytes) -> bytes:
    return b"".join([f"<{tag}>".encode(), *content, f"</{tag}>".encode()])


def write_dta(path: Path, columns: Sequence[Column]) -> None:
    names, arrays = _names(columns), [_array(column, 2.0**1023, 2045) for column in columns]
    widths = [array.itemsize * column.is_text for column, array in zip(columns, arrays, strict=True)]
    labelled = {name: column.codes for name, column in zip(names, columns, strict=True) if column.codes}
    header = b"<stata_dta>" + _tagged(
        "header",
        _tagged("release", b"118"),
        _tagged("byteorder", b"LSF"),
        _tagged("K", struct.pack("<H", len(columns))),
        _tagged("N", struct.pack("<Q", len(arrays[0]))),
        _tagged("label", struct.pack("<H", len(MAKER)), MAKER),
        _tagged("timestamp", b"\0"),
    )
    sections = [
        _tagged("variable_types", *(struct.pack("<H", width or 65526) for width in widths)),
        _tagged("varnames", *(name.ljust(129, b"\0") for name in names)),
        _tagged("sortlist", bytes(2 * len(columns) + 2)),
        _tagged("formats", *((b"%%%ds" % width if width else b"%10.0g").ljust(57, b"\0") for width in widths)),
        _tagged("value_label_names", *((name * (name in labelled)).ljust(129, b"\0") for name in names)),
        _tagged("variable_labels", *(_cut(column.label[:80], 320).ljust(321, b"\0") for column in columns)),
        _tagged("characteristics"),
        _tagged("data", np.rec.fromarrays(arrays).tobytes()),
        _tagged("strls"),
        _tagged("value_labels", *(_dta_labels(name, codes) for name, codes in labelled.items())),
        b"</stata_dta>",
    ]
    starts = accumulate([0, len(header), len(_tagged("map", bytes(8 * 14))), *map(len, sections)])
    with path.open("wb") as file:
        file.writelines([header, _tagged("map", struct.pack("<14Q", *starts)), *sections])


def _dta_labels(name: bytes, codes: Mapping[str, int]) -> bytes:
    texts = [_cut(text, 32_000) + b"\0" for text in codes]
    *starts, length = accumulate(map(len, texts), initial=0)
    table = _integers(len(codes), length, *starts, *codes.values()) + b"".join(texts)
    return _tagged("lbl", _integers(len(table)), name.ljust(132, b"\0"), table)


def _integers(*values: int) -> bytes:
    return struct.pack(f"<{len(values)}i", *values)


def _padded(content: bytes, unit: int) -> bytes:
    return content + b" " * (-len(content) % unit)


def write_sav(path: Path, columns: Sequence[Column]) -> None:
    """A row is made of slots of 8 bytes: one for a number, and as many as a text needs."""
    largest = sys.float_info.max
    arrays = [_array(column, -largest, 255) for column in columns]
    *places, slots = accumulate((-(-array.itemsize // 8) for array in arrays), initial=0)
    long_names = b"\t".join(b"V%d=%s" % pair for pair in enumerate(_names(columns)))
    displays = [n for column in columns for n in (3 if column.numeric else 1, 14, int(not column.is_text))]
    records = [
        b"$FL2" + (b"@(#) SPSS DATA FILE " + MAKER).ljust(60) + _integers(2, slots, 0, 0, len(arrays[0])),
        struct.pack("<d", 100) + b"01 Jan 7000:00:00".ljust(84),
        *(record for n, column in enumerate(columns) for record in _sav_variable(n, column, arrays[n])),
        *(_sav_labels(place, column.codes) for place, column in zip(places, columns, strict=True) if column.codes),
        _integers(7, 3, 4, 8, 1, 0, 0, -1, 1, 1, 2, 65001),  # IEEE numbers, little-endian, UTF-8
        _integers(7, 4, 8, 3) + struct.pack("<3d", -largest, largest, np.nextafter(-largest, 0)),
        _integers(7, 11, 4, len(displays), *displays),  # each one's measure, width and alignment
        _integers(7, 13, 1, len(long_names)) + long_names,
        _integers(7, 20, 1, 5) + b"UTF-8",
        _integers(999, 0),
    ]
    filled = [np.char.ljust(a, a.itemsize + -a.itemsize % 8) if a.dtype.kind == "S" else a for a in arrays]
    with path.open("wb") as file:
        file.writelines([*records, np.rec.fromarrays(filled).tobytes()])


def _sav_variable(number: int, column: Column, array: np.ndarray) -> Iterator[bytes]:
    width, label = array.itemsize * column.is_text, _cut(column.label, 255)
    form = 1 << 16 | width << 8 if width else 5 << 16 | 10 << 8 | 3 * bool((array % 1).any())  # A or F, width, decimals
    yield _integers(2, width, 1, 0, form, form) + (b"V%d" % number).ljust(8) + _integers(len(label)) + _padded(label, 4)
    yield (_integers(2, -1, 0, 0, 0, 0) + b" " * 8) * ((array.itemsize - 1) // 8)


def _sav_labels(place: int, codes: Mapping[str, int]) -> bytes:
    texts = {code: _cut(text, 120) for text, code in codes.items()}
    entries = (_padded(struct.pack("<dB", code, len(text)) + text, 8) for code, text in texts.items())
    return b"".join([_integers(3, len(texts)), *entries, _integers(4, 1, place + 1)])

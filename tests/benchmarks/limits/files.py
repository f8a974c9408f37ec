"""The limits on the files that a study is made of, and on tables."""

import os
import struct
import zipfile
from itertools import product
from pathlib import Path

from PIL import Image

from engine.study.validation import cross_check as validation
from storage import definitions, media
from storage.pictures import MOST_PIXELS
from storage.tables import sheets
from tests.benchmarks.limits.capped import case, run, scaled
from tests.benchmarks.limits.steps import ask, define, export
from tests.benchmarks.limits.writers import write_ods, write_xls, write_xlsx
from ui.operations.results import MOST_THUMBNAILS


@case
def files():
    define(2, top="#" * definitions.MOST_MEGABYTES * 10**6, expect=2)
    side = int(MOST_PIXELS**0.5)
    for past in (1, 0):
        Image.new("RGB", (side, side + past)).save("large.png")
        with Path("long.wav").open("wb") as sound:
            form = struct.pack("<IHHIIHH", 16, 1, 2, 48_000, 192_000, 4, 16)
            sound.write(b"RIFF\xff\xff\xff\xffWAVEfmt " + form + b"data\xff\xff\xff\xff")
            sound.truncate(media.MOST_MEGABYTES * 10**6 + past)
        for name in ("large.png", "long.wav"):
            shown = f'[[stimulus]]\nid = "a"\nfile = "{name}"\n[[question]]\nid = "q"\nkind = "yesno"\ntext = "Good?"'
            Path("study.toml").write_text(f'title = "Limits"\n{shown}')
            run("new", f"{name}.binquire", "--from", "study.toml", expect=2 * past)


@case
def definition():
    """The longest file, and the dearest to parse: nothing but short lines."""
    known = product(range(6), range(validation.MOST_STIMULI))
    gold = "".join(f'[[gold]]\nquestion = "q{q}"\nstimulus = "s{s}"\nanswer="no"\n' for q, s in known)
    define(validation.MOST_STIMULI, 6, kind="yesno", top=gold)
    assert Path("study.toml").stat().st_size > 0.95 * definitions.MOST_MEGABYTES * 10**6


@case
def pictures():
    Path("pictures").mkdir()
    for n in range(MOST_THUMBNAILS + 1):
        side = 64 if n else int(MOST_PIXELS**0.5)
        Image.new("RGB", (side, side), (n % 256, n // 256, 0)).save(f"pictures/s{n}.png")
    run("new", "study.binquire", "--from", "pictures", "--question", "Which?")
    ask()
    export("report")


@case
def table_bytes():
    """Short cells, and one character that makes Python hold the whole text in four bytes each."""
    define(2, kind="yesno")
    most, spare = sheets.MOST_MEGABYTES * 10**6, 1000
    with Path("table.csv").open("wb") as table:
        table.write(f"respondent,question,stimulus,answer{''.join(f',x{n}' for n in range(spare))}\n".encode())
        while most - table.tell() > 4 * spare:
            table.write(f"\N{BIRD}{table.tell() % 97},q0,s0,yes{',12' * spare}\n".encode())
        table.write(b" " * (most - table.tell()))
    run("import", "study.binquire", "table.csv")
    os.truncate("table.csv", most + 1)
    run("import", "study.binquire", "table.csv", expect=2)


@case
def workbook_cells():
    define(2, kind="yesno")
    for past in (1, 0):
        write_xlsx(sheets.MOST_CELLS // 1000 + past, 1000, full=False)
        run("import", "study.binquire", "table.xlsx", expect=2 * past)


@case
def workbook_bytes():
    define(2, kind="yesno")
    write_xlsx(2, 4, full=False, padding=sheets.MOST_UNPACKED_MEGABYTES)
    run("import", "study.binquire", "table.xlsx", expect=2)
    write_xlsx(sheets.MOST_UNPACKED_MEGABYTES * 36, 1000, full=True)
    with zipfile.ZipFile("table.xlsx") as book:
        assert sum(member.file_size for member in book.infolist()) > 0.95 * sheets.MOST_UNPACKED_MEGABYTES * 10**6
    run("import", "study.binquire", "table.xlsx")


@case
def xls():
    """All the cells that the format allows a sheet."""
    define(2, kind="yesno")
    write_xls(scaled(2**16))
    run("import", "study.binquire", "table.xls")


@case
def ods():
    """The most answers and the most cells at once."""
    define(2, kind="yesno")
    write_ods(scaled(sheets.MOST_ROWS), sheets.MOST_ODS_CELLS // sheets.MOST_ROWS)
    run("import", "study.binquire", "table.ods")


@case
def ods_cells():
    define(2, kind="yesno")
    write_ods(sheets.MOST_ODS_CELLS // 1000 + 1, 1000)
    run("import", "study.binquire", "table.ods", expect=2)
    write_ods(scaled(sheets.MOST_ODS_CELLS // 1000), 1000)
    run("import", "study.binquire", "table.ods")

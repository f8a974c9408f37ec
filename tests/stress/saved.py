"""One table in the formats and with the untidiness in which people save it, and damage to the file."""

import csv
import io
import re
import zipfile
from xml.sax.saxutils import escape

import xlsxwriter
import xlwt

from storage.export.labelled import Column, write_dta, write_sav


def is_number(cell):
    return bool(re.fullmatch(r"-?(0|[1-9]\d{0,8})(\.\d*[1-9])?", cell))


def untidy(random, rows):
    """Nothing here changes what the table says."""
    header, *rows = rows
    if random.random() < 0.3:
        rows = [[f" {cell} " if cell and random.random() < 0.1 else cell for cell in row] for row in rows]
    for extra in ([""] * len(header), header):
        if random.random() < 0.15:
            rows.insert(random.randint(0, len(rows)), extra)
    above = random.choice([[], [], [], [["Week 3"]], [["Exported on", "2024-05-01"], []]])
    before, after = [""] * (random.random() < 0.1), [""] * random.choice([0, 0, 0, 2])
    return [[*before, *row, *after] for row in (*above, header, *rows)]


def write_text(random, path, sheets):
    (rows,), text, separator = sheets.values(), io.StringIO(), random.choice(",,;\t")
    if separator == ";":
        rows = [[cell.replace(".", ",") if is_number(cell) else cell for cell in row] for row in rows]
    quoting, ending = random.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]), random.choice(["\n", "\r\n", "\r"])
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator=ending).writerows(rows)
    path.write_bytes(text.getvalue().encode(random.choice(["utf-8", "utf-8-sig", "utf-16"])))


def write_xlsx(random, path, sheets):
    typed = random.random() < 0.7
    with xlsxwriter.Workbook(path, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    if typed and is_number(cell):
                        sheet.write_number(row, column, float(cell))
                    elif cell:
                        sheet.write_string(row, column, cell)


def write_xls(_, path, sheets):
    book = xlwt.Workbook()
    for name, rows in sheets.items():
        sheet = book.add_sheet(name)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                sheet.write(row, column, float(cell) if is_number(cell) else cell)
    book.save(path)


def write_ods(_, path, sheets):
    def cell(text):
        kind = f'"float" office:value="{text}"' if is_number(text) else '"string"'
        inside = f" office:value-type={kind}><text:p>{escape(text)}</text:p></table:table-cell>"
        return "<table:table-cell" + (inside if text else "/>")

    tables = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row or ['']))}</table:table-row>" for row in rows)
        + "</table:table>"
        for name, rows in sheets.items()
    )
    spaces = (f'xmlns:{n}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"' for n in ("office", "table", "text"))
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet", zipfile.ZIP_STORED)
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr("content.xml", f"<office:document-content {' '.join(spaces)}>{body}</office:document-content>")


def _columns(rows):
    return [
        Column(name, "", cells, numeric=all(map(is_number, filter(None, cells))))
        for name, *cells in zip(*rows, strict=True)
    ]


def save(random, folder, rows):
    """Tidy only in SPSS and Stata, whose names of variables must be plain."""
    plain = all(re.fullmatch("[A-Za-z][A-Za-z0-9]*(_[A-Za-z0-9]+)*", name) for name in rows[0])
    ending = random.choice(["csv", "csv", "xlsx", "xls", "ods", *["sav", "dta"] * plain])
    path = folder / f"table.{ending}"
    if ending in ("sav", "dta"):
        (write_sav if ending == "sav" else write_dta)(path, _columns(rows))
    else:
        write = {"csv": write_text, "xlsx": write_xlsx, "xls": write_xls, "ods": write_ods}[ending]
        write(random, path, {"Data": untidy(random, rows)})
    return path


def damage(random, path):
    """As a broken download, a failing stick, or a transfer as text does."""
    content = path.read_bytes()
    place, size = random.randrange(len(content)), random.choice([1, 1, 4, 512])
    path.write_bytes(
        random.choice([
            content[:place],
            content[:place] + random.randbytes(size) + content[place + size :],
            content[:place] + random.randbytes(size) + content[place + size :],
            content[:place] + bytes(size) + content[place + size :],
            content[:place] + content[place + size :],
            content.replace(b"\n", b"\r\n"),
        ])
    )  # fmt: skip

"""Spreadsheets far larger than any library would write in time."""

import struct
import zipfile
from itertools import product
from string import ascii_uppercase
from types import SimpleNamespace

import xlwt


def sheet_rows(count, columns):
    yield ["respondent", "question", "stimulus", "answer", *(f"x{n}" for n in range(4, columns))]
    yield from ([f"r{row // 40}", "q0", f"s{row % 2}", "yes", *[1] * (columns - 4)] for row in range(count - 1))


def write_xlsx(rows, columns, *, full, padding=0):
    """Answers in four columns. The rest hold a number in every row if `full`, or else only in the last."""
    letters = ["".join(name) for size in (1, 2, 3) for name in product(ascii_uppercase, repeat=size)][:columns]
    numbers = "".join(f'<c r="{letter}#"><v>1</v></c>' for letter in letters[4:])
    office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"

    def words(*cells):
        pairs = zip(letters, cells, strict=False)
        return "".join(f'<c r="{letter}#" t="inlineStr"><is><t>{cell}</t></is></c>' for letter, cell in pairs)

    def related(kind, target):
        return f'<Relationships><Relationship Id="a" Type="{office}/{kind}" Target="{target}"/></Relationships>'

    with zipfile.ZipFile("table.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("_rels/.rels", related("officeDocument", "xl/workbook.xml"))
        book.writestr("xl/_rels/workbook.xml.rels", related("worksheet", "worksheets/sheet1.xml"))
        listed = '<sheets><sheet name="Answers" sheetId="1" r:id="a"/></sheets>'
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{office}">{listed}</workbook>')
        with book.open("xl/worksheets/sheet1.xml", "w") as sheet:
            sheet.write(b"<worksheet><sheetData>")
            for row in range(1, rows + 1):
                cells = words(f"r{row % 97}", "q0", "s0", "yes") + numbers * (full or row == rows)
                if row == 1:
                    cells = words("respondent", "question", "stimulus", "answer", *(f"x{x}" for x in letters[4:]))
                sheet.write(f'<row r="#">{cells}</row>'.replace("#", str(row)).encode())
            for _ in range(padding):
                sheet.write(b" " * 10**6)
            sheet.write(b"</sheetData></worksheet>")


def write_xls(rows):
    sheet = (book := xlwt.Workbook()).add_sheet("Answers")
    ones = struct.pack("<HI", 15, 1 << 2 | 2) * 251
    for number, cells in enumerate(sheet_rows(rows, 256)):
        row = sheet.row(number)
        for column in (0, 1, 2, 3, 255) if number else range(256):
            row.write(column, cells[column])
        if number:  # one MULRK record for the columns between, which xlwt would take minutes over
            record = struct.pack("<4H", 0xBD, len(ones) + 6, number, 4) + ones + struct.pack("<H", 254)
            row.insert_cell(4, SimpleNamespace(get_biff_data=lambda record=record: record))
        sheet.flush_row_data()
    book.save("table.xls")


def write_ods(rows, columns):
    """Equal cells in a row are written once with their number, as LibreOffice does."""
    kind, names = "application/vnd.oasis.opendocument.spreadsheet", "urn:oasis:names:tc:opendocument:xmlns"
    spaces = " ".join(f'xmlns:{name}="{names}:{name}:1.0"' for name in ("office", "table", "text"))
    text = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    ones = '<table:table-cell table:number-columns-repeated="{}" office:value-type="float" office:value="1"/>'
    with zipfile.ZipFile("table.ods", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("mimetype", kind, zipfile.ZIP_STORED)
        book.writestr("META-INF/manifest.xml", f'<manifest:manifest xmlns:manifest="{names}:manifest:1.0"/>')
        with book.open("content.xml", "w") as content:
            content.write(f"<office:document-content {spaces}><office:body><office:spreadsheet>".encode())
            content.write(b'<table:table table:name="Answers">')
            for cells in sheet_rows(rows, columns):
                words = [text.format(cell) for cell in cells if cell != 1]
                rest = ones.format(columns - len(words)) * (len(words) < columns)
                content.write(f"<table:table-row>{''.join(words)}{rest}</table:table-row>".encode())
            content.write(b"</table:table></office:spreadsheet></office:body></office:document-content>")

import xlsxwriter
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow

from storage.tables.sheets import read_sheets
from tests.worded import refused


def test_a_table_away_from_the_corner_keeps_its_places_and_its_merged_cells(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "table.xlsx") as book:
        book.add_worksheet("Empty")
        page = book.add_worksheet()
        page.write_row(3, 1, ["respondent", "answer"])
        page.merge_range(4, 1, 5, 1, "Ann")
        page.write_column(4, 2, ["yes", "no", "skip"])
    (sheet,) = read_sheets(tmp_path / "table.xlsx", lambda _: 0)
    assert sheet.header == ["", "respondent", "answer"]
    assert list(sheet.lines) == [(5, ["", "Ann", "yes"]), (6, ["", "Ann", "no"]), (7, ["", "", "skip"])]


def test_an_ods_sheet_is_refused_for_a_far_stray_cell_but_not_for_far_empty_ones(tmp_path):
    def read(**last):
        book, page = OpenDocumentSpreadsheet(), Table(name="Answers")
        one, gap = {"valuetype": "float", "value": 1}, {"numbercolumnsrepeated": 999}
        for times, cells in ((1, [one, one]), (1_000_000, [gap]), (1, [gap, last])):
            page.addElement(row := TableRow(numberrowsrepeated=times))
            for cell in cells:
                row.addElement(TableCell(**cell))
        book.spreadsheet.addElement(page)
        book.save(tmp_path / "table.ods")
        return read_sheets(tmp_path / "table.ods", lambda _: 0)

    assert read()[0].header == ["1", "1"]
    with refused("limit of 30,000,000 cells. Delete stray cells"):
        read(valuetype="float", value=1)

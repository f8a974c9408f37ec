import xlsxwriter

from storage.tables.sheets import read_sheets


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

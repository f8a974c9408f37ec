"""The note in a report's folder on what each file is, and which may be passed on."""

from storage.export.ownership import TABLES
from storage.export.sharing import TO_SHARE
from ui.i18n.text import tr


def about_the_files() -> list[str]:
    forward = [
        tr("To pass on. These show the pictures and the groups, but name no respondent:"),
        "report.pdf, report.html\n    " + tr("The findings. The first page can be sent alone."),
        "methods.txt\n    " + tr("The method, to paste into a paper."),
        "ethics.pdf, ethics.html\n    " + tr("For an ethics board: all that respondents see, and what is stored."),
        f"{TABLES}/{TO_SHARE}\n    " + tr("The answers, with no codes, dates, laptops or typed reasons."),
    ]
    keep = [
        tr("To keep private. These hold each person's code and answers, and are not encrypted:"),
        "results.xlsx\n    " + tr("The findings, the answers and the people, as one workbook."),
        f"{TABLES}\n    " + tr("The other tables, for statistics programs. codebook.csv explains every column."),
    ]
    return [*forward, *keep]

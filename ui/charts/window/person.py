"""One person's page on the screen, with the ways to print and to save it."""

import re
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QVBoxLayout, QWidget

from engine.messages import together
from storage.errors import unwritable
from ui.charts.drawing.colours import LIGHT
from ui.charts.person.sheet import paint_sheet, sheet, sheet_pdf
from ui.charts.saving import WIDTH
from ui.charts.window.figure_card import FigureView
from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.operations.one_person import OnePerson
from ui.theme import staff_style
from ui.widgets import button, card, label, page, scrolling


class PersonView(QWidget):
    """Light in either theme, as the paper will be."""

    closed = Signal()

    def __init__(self, person: OnePerson) -> None:
        super().__init__()
        self.figure, self.status, drawn = sheet(person), label("", "muted"), FigureView(LIGHT)
        self._date = max((part.visits[-1].date for part in person.parts), default="")
        drawn.setFixedWidth(WIDTH)
        drawn.put(self.figure)
        paper = QVBoxLayout()
        paper.addWidget(card(drawn), alignment=Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.back = button(tr("Close"), self.closed.emit, "primary")
        actions = QHBoxLayout()
        actions.setContentsMargins(28, 8, 28, 16)
        actions.addWidget(button(tr("Print…"), self._print))
        actions.addWidget(button(tr("Save as PDF…"), self._save))
        actions.addWidget(self.status, 1)
        actions.addWidget(self.back)
        whole = QVBoxLayout(self)
        whole.setContentsMargins(0, 0, 0, 0)
        whole.setSpacing(0)
        whole.addWidget(scrolling(page(paper)), 1)
        whole.addWidget(page(actions))
        self.setStyleSheet(staff_style())

    def _print(self) -> None:
        printer = QPrinter()
        printer.setDocName(self.figure.title)
        if QPrintDialog(printer, self).exec():
            sent = paint_sheet(self.figure, printer)
            self.status.setText(tr("Sent to the printer.") if sent else tr("It did not print. Save it as a PDF."))

    def _save(self) -> None:
        suggested = Path.home() / (re.sub(r"[^\w -]", "-", f"{self.figure.title} {self._date}".strip()) + ".pdf")
        dialog = QFileDialog(self, tr("Save as PDF…"), str(suggested), "PDF (*.pdf)")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix("pdf")
        if dialog.exec():
            path = Path(dialog.selectedFiles()[0])
            try:
                path.write_bytes(sheet_pdf(self.figure))
            except OSError as error:
                self.status.setText(word(together(unwritable(path, error).problems)))
            else:
                self.status.setText(tr("Wrote {path}.", path=path))

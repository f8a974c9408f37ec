"""Drawing and writing the documents. Needs Qt's main thread, but no display."""

from pathlib import Path

from PySide6.QtCore import QLoggingCategory

from storage.export.ownership import ABOUT
from ui.application import application
from ui.charts.blocks import Figure
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.colours import LIGHT
from ui.charts.saving import WIDTH
from ui.i18n.language import set_language
from ui.operations.progress import OnProgress
from ui.operations.results import Results
from ui.report.about import about_the_files
from ui.report.chapters import report
from ui.report.ethics import ethics
from ui.report.markup import web_page
from ui.report.methods import methods
from ui.report.pdf import pdf


def start_drawing(language: str) -> None:
    """In a process of its own."""
    QLoggingCategory.setFilterRules("qt.text.font.db=false")  # it reports each font that it passes over
    application("unused")
    set_language(language)


def write_documents(results: Results, folder: Path, on_progress: OnProgress) -> None:
    application()
    definition = results.whole_definition
    documents = {
        "report": report(results),
        "ethics": ethics(definition, results.posterior.provenance.product_version, results.on_roster),
    }
    figures, canvases = documents["report"].figures, dict[Figure, Canvas]()

    def canvas_of(figure: Figure) -> Canvas:
        if figure not in canvases:
            on_progress(len(canvases) / (len(figures) + 2))
            canvases[figure] = Canvas(figure.draw, LIGHT, WIDTH)
        return canvases[figure]

    try:
        for name, document in documents.items():
            (folder / f"{name}.html").write_text(web_page(document, canvas_of), encoding="utf-8")
            (folder / f"{name}.pdf").write_bytes(pdf(document, canvas_of))
    finally:
        for canvas in canvases.values():
            canvas.discard()
    for name, paragraphs in (("methods.txt", methods(results)), (ABOUT, about_the_files())):
        signed = [*paragraphs, documents["report"].footer]  # by that line a later report knows the file
        (folder / name).write_text("\n\n".join(signed) + "\n", encoding="utf-8")

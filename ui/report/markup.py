"""A document as HTML, from the templates in resources/report. Every value is escaped."""

from base64 import b64encode
from collections.abc import Callable

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from resources import RESOURCES
from ui.charts.blocks import Figure, Note, Table
from ui.charts.drawing.canvas import Canvas
from ui.charts.drawing.colours import LIGHT
from ui.charts.saving import WIDTH, png
from ui.i18n.language import current_language
from ui.report.document import Document

_TEMPLATES = Environment(
    loader=FileSystemLoader(RESOURCES / "report"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.tests.update(
    figure=lambda block: isinstance(block, Figure),
    table=lambda block: isinstance(block, Table),
    note=lambda block: isinstance(block, Note),
)


def render(template: str, document: Document, **values: object) -> str:
    common = {
        "document": document,
        "palette": LIGHT.palette,
        "band": LIGHT.band,
        "width": WIDTH,
        "language": current_language(),
    }
    return _TEMPLATES.get_template(template).render(**common, **values)


def web_page(document: Document, canvas_of: Callable[[Figure], Canvas]) -> str:
    """One file that loads nothing and runs nothing."""
    return render("web.html", document, canvas_of=canvas_of, png=lambda canvas: b64encode(png(canvas, 2)).decode())

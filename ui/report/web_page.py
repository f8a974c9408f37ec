"""A document as one HTML file that loads nothing and runs nothing."""

from base64 import b64encode
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import count

from ui.charts.blocks import Block, Figure, Table, Text
from ui.charts.look import LIGHT
from ui.charts.saving import WIDTH, png
from ui.charts.sheet import Sheet
from ui.report.document import Document

POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_COLOURS = LIGHT.palette
STYLE = f"""
body {{ max-width: {WIDTH}px; margin: 3rem auto; padding: 0 1rem; color: {_COLOURS.ink}; background: #fff;
  font: 16px/1.55 "Noto Sans", system-ui, sans-serif; overflow-wrap: break-word; }}
h1 {{ font-size: 2rem; line-height: 1.2; margin: .2rem 0 1rem; }}
h2 {{ font-size: 1.35rem; margin: 2.6rem 0 .8rem; padding-bottom: .25rem; color: {_COLOURS.accent.strong};
  border-bottom: 1px solid {_COLOURS.line}; break-after: avoid; }}
nav {{ display: flex; flex-wrap: wrap; gap: .1rem 1rem; font-size: .875rem; }}
a {{ color: {_COLOURS.accent.strong}; }}
figure {{ margin: 1.6rem 0; break-inside: avoid; }}
img {{ display: block; max-width: 100%; height: auto; }}
figcaption, caption {{ font-weight: 600; text-align: left; margin-bottom: .5rem; }}
.table {{ overflow-x: auto; margin: 1.6rem 0 .5rem; }}
table {{ width: 100%; border-collapse: collapse; font-size: .875rem; font-variant-numeric: tabular-nums; }}
caption {{ font-size: 1rem; }}
th, td {{ text-align: left; vertical-align: top; padding: .35rem .5rem; white-space: pre-line; }}
th {{ color: {_COLOURS.muted}; border-bottom: 1px solid {_COLOURS.muted}; }}
tbody tr:nth-child(odd) {{ background: {LIGHT.band}; }}
.number {{ text-align: right; }}
td.number {{ white-space: nowrap; }}
.number + :not(.number) {{ padding-left: 1.5rem; }}
.lead {{ font-size: 1.15rem; }}
.muted, footer {{ color: {_COLOURS.muted}; font-size: .875rem; margin: .4rem 0; }}
.notice {{ color: {_COLOURS.notice.strong}; background: {_COLOURS.notice.tint};
  padding: .6rem .9rem; border-radius: 6px; }}
footer {{ margin-top: 3rem; }}
@media print {{ nav {{ display: none; }} body {{ margin: 0 auto; }} tr {{ break-inside: avoid; }} }}
"""


def _tag(name: str, text: str, kind: str = "") -> str:
    return f'<{name} class="{kind}">{escape(text)}</{name}>' if kind else f"<{name}>{escape(text)}</{name}>"


def web_page(document: Document, sheet_of: Callable[[Figure], Sheet]) -> str:
    numbers, chapters = count(1), list(enumerate(document.chapters, 1))
    lines = [
        '<!DOCTYPE html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
        f'<meta http-equiv="Content-Security-Policy" content="{POLICY}">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        _tag("title", document.title),
        f"<style>{STYLE}</style>\n</head>\n<body>",
        _tag("p", document.subtitle, "muted"),
        _tag("h1", document.title),
        "<nav>" + "".join(f'<a href="#part-{n}">{escape(chapter.title)}</a>' for n, chapter in chapters) + "</nav>",
    ]
    for n, chapter in chapters:
        lines += [f'<section id="part-{n}">', _tag("h2", chapter.title)]
        lines += [line for block in chapter.blocks for line in _block(block, numbers, sheet_of)]
        lines.append("</section>")
    return "\n".join([*lines, _tag("footer", document.footer), "</body>\n</html>\n"])


def _block(block: Block, numbers: Iterator[int], sheet_of: Callable[[Figure], Sheet]) -> Iterator[str]:
    if isinstance(block, Text):
        yield _tag("p", block.text, block.role)
    elif isinstance(block, Table):
        yield from _table(block)
    else:
        sheet = sheet_of(block)
        yield "<figure>" + _tag("figcaption", f"Figure {next(numbers)}. {block.title}")
        yield f'<img width="{sheet.width()}" height="{sheet.height()}" alt="{escape(block.title)}"'
        yield f' src="data:image/png;base64,{b64encode(png(sheet, 2)).decode()}">'
        yield _tag("p", block.caption, "muted") + "</figure>"


def _table(table: Table) -> Iterator[str]:
    def row(name: str, cells: Sequence[str]) -> str:
        return (
            "<tr>"
            + "".join(_tag(name, cell, "number" * (c in table.numeric)) for c, cell in enumerate(cells))
            + "</tr>"
        )

    yield '<div class="table"><table>' + (_tag("caption", table.title) if table.title else "")
    yield f"<thead>{row('th', table.header)}</thead><tbody>"
    yield from (row("td", cells) for cells in table.rows)
    yield "</tbody></table></div>"
    if table.caption:
        yield _tag("p", table.caption, "muted")

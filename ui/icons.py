"""Line pictures on a 24 by 24 grid, drawn in any colour and size."""

from functools import cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

_RING = "M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0"
_SPEAKER = "M3.5 9.5h3.5l5-4.2v13.4l-5-4.2h-3.5z"
_PATHS = {
    "yes": "M4 13l5.5 5.5L20 6.5",
    "no": "M5.5 5.5l13 13M18.5 5.5l-13 13",
    "skip": _RING + "M9.2 9.4a2.9 2.9 0 1 1 4.3 2.5c-1 .6-1.5 1.1-1.5 2M12 17v.1",
    "hand": "M9 14.5V4a1.7 1.7 0 0 1 3.4 0v6l5.2 1a2.3 2.3 0 0 1 1.9 2.6l-.7 4.6a4 4 0 0 1-4 3.3h-2.9a4 4 0 0 1-3.2-1.6"
    "l-4.2-5.4a1.6 1.6 0 0 1 2.4-2.1z",
    "forward": "M4 12h15.5M13 5.5l6.5 6.5-6.5 6.5",
    "undo": "M8.5 4L4 8.5 8.5 13M4 8.5h10a5.75 5.75 0 0 1 0 11.5H9",
    "stop": "M8.2 2.8h7.6l5.4 5.4v7.6l-5.4 5.4H8.2l-5.4-5.4V8.2zM8 12h8",
    "listen": _SPEAKER + "M15.5 9a4.2 4.2 0 0 1 0 6M18.2 6a8.4 8.4 0 0 1 0 12",
    "silent": _SPEAKER + "M16 9.5l5 5M21 9.5l-5 5",
    "play": "M8 5v14l11.5-7z",
    "look": "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M9.2 12a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0",
    "text_size": "M2 19l3.5-9L9 19M3.2 16.5h4.6M11.5 19l5.25-14L22 19M13.3 14.5h6.9",
    "theme": "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
    "lock": "M5.5 10.5h13v10h-13zM8.2 10.5V7.3a3.8 3.8 0 0 1 7.6 0v3.2M12 14.5v2",
    "more": "M5 9l7 7 7-7",
    "back": "M5 15l7-7 7 7",
    "talk": "M6 4.5h12a3 3 0 0 1 3 3v6.5a3 3 0 0 1-3 3h-6l-4.5 4v-4H6a3 3 0 0 1-3-3V7.5a3 3 0 0 1 3-3"
    "M8 10.8v.1M12 10.8v.1M16 10.8v.1",
    "form": "M5.5 3h9l4 4v14h-13zM9 13.5l2.2 2.2 4-4.7",
    "smile": _RING + "M8 14.3c1.9 2.7 6.1 2.7 8 0M9 9v1M15 9v1",
    "clock": _RING + "M12 6.8V12l3.4 2.2",
    "cup": "M4 10h13v5a5 5 0 0 1-5 5H9a5 5 0 0 1-5-5zM17 11.5h1.5a2.5 2.5 0 0 1 0 5h-1.8M8.5 4v3M12.5 4v3",
    "person": "M8 7.5a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4.5 20.5c0-8 15-8 15 0",
    "people": "M9.2 8.5a2.8 2.8 0 1 0 5.6 0a2.8 2.8 0 1 0-5.6 0M7 19.5c0-7 10-7 10 0"
    "M2.8 10a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0-3.8 0M1.2 18c0-2.6 1.8-3.6 4-3.4"
    "M17.4 10a1.9 1.9 0 1 0 3.8 0a1.9 1.9 0 1 0-3.8 0M22.8 18c0-2.6-1.8-3.6-4-3.4",
    "flag": "M5.5 21V3.5M5.5 4.5h13l-3 4.25 3 4.25h-13",
    "bin": "M4 6.5h16M9.5 6.5v-3h5v3M6 6.5l1 14h10l1-14M10.2 10.5v6M13.8 10.5v6",
    "pen": "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
    "warning": "M12 3.5L22 20H2zM12 10v4M12 17v.1",
    "chart": "M4 6h9M8.5 4.5v3M8 12h10M13 10.5v3M13 18h8M17 16.5v3",
    "folder": "M3 5.5h6.5l2 2.5H21v11H3z",
    "plus": "M12 5v14M5 12h14",
    "home": "M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10",
    "sync": "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
    "in": "M12 3.5v11M7.5 10l4.5 4.5 4.5-4.5M4 16v4h16v-4",
    "out": "M12 14.5v-11M7.5 8L12 3.5 16.5 8M4 16v4h16v-4",
    "table": "M3.5 5h17v14h-17zM3.5 10h17M3.5 14.5h17M10 5v14",
    "pair": "M3 6h7.5v12H3zM13.5 6H21v12h-7.5z",
    "rows": "M3 4.5h7.5v15H3zM13.5 4.5H21v15h-7.5zM3 9.5h7.5M3 14.5h7.5M13.5 9.5H21M13.5 14.5H21",
    "picture": "M3 4.5h18v15H3zM3 17l5.5-6 5 5 2.5-2.5 5 4.5M16 9v.1",
}
MIRRORED = ("forward", "undo")  # these point along the reading direction


@cache
def _renderer(name: str, colour: str, weight: float) -> QSvgRenderer:
    fill = colour if name == "play" else "none"
    return QSvgRenderer(
        f'<svg viewBox="0 0 24 24"><path d="{_PATHS[name]}" fill="{fill}" stroke="{colour}" stroke-width="{weight}" '
        'stroke-linecap="round" stroke-linejoin="round"/></svg>'.encode()
    )


def draw_icon(painter: QPainter, name: str, box: QRectF, colour: str, weight: float = 2, rtl: bool = False) -> None:
    painter.save()
    if rtl and name in MIRRORED:
        painter.translate(2 * box.center().x(), 0)
        painter.scale(-1, 1)
    _renderer(name, colour, weight).render(painter, box)
    painter.restore()


def icon_pixmap(name: str, colour: str, side: int) -> QPixmap:
    pixmap = QPixmap(3 * side, 3 * side)
    pixmap.setDevicePixelRatio(3)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        draw_icon(painter, name, QRectF(0, 0, side, side), colour, 1.7)
    return pixmap

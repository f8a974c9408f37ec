"""Draw the posters of the demo of a whole visit: QT_QPA_PLATFORM=offscreen python resources/makers/make_posters.py"""

from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QImage, QPainter, QPainterPath

RESOURCES = Path(__file__).parents[1]
WIDTH, HEIGHT = 720, 900
# The paper, the ink, the number of drops, the size of the letters, and the words.
POSTERS = {
    "plain": ("#0f5c8c", "#ffffff", 1, 96, "Wash your hands"),
    "steps": ("#e6f4f1", "#0f6a6e", 3, 72, "Wet.\nSoap.\nRinse."),
    "family": ("#fde9c9", "#9a3d12", 4, 66, "Clean hands keep your family well"),
    "warning": ("#b3261e", "#ffffff", 0, 104, "Dirty hands spread germs"),
    "time": ("#ffd84d", "#22252b", 2, 72, "20 seconds with soap is all it takes"),
    "notice": ("#f1f1ee", "#6b7075", 0, 40, "Visitors are kindly reminded to observe hand hygiene on these premises."),
}


def drop(centre: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath(centre + QPointF(0, -2 * radius))
    path.arcTo(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius), 150, 240)
    path.closeSubpath()
    return path


def poster(name: str) -> QImage:
    paper, ink, drops, size, words = POSTERS[name]
    image, font = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32), QFont("Noto Sans")
    image.fill(QColor(paper))
    font.setPixelSize(size)
    font.setBold(size > 50)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for place in range(drops):
            centre = QPointF(WIDTH * (place + 1) / (drops + 1), 290)
            painter.fillPath(drop(centre, 100 / drops**0.5), QColor(ink))
        painter.setFont(font)
        painter.setPen(QColor(ink))
        top = 420 if drops else 60
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(QRectF(60, top, WIDTH - 120, HEIGHT - top - 60), flags, words)
    return image


if __name__ == "__main__":
    application = QGuiApplication([])
    for weight in ("Regular", "Bold"):
        QFontDatabase.addApplicationFont(str(RESOURCES / "fonts" / f"NotoSans-{weight}.ttf"))
    for name in POSTERS:
        poster(name).save(str(RESOURCES / "demos" / "visit" / f"{name}.png"))

"""The fonts that ship with the product, and the check that a text can be drawn."""

import unicodedata
from collections.abc import Iterable
from functools import cache

from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont, QFontDatabase, QTextLayout

from resources import RESOURCES


@cache
def load_fonts() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.[ot]tf")):
        QFontDatabase.addApplicationFont(str(path))


@cache
def _families(language: str) -> list[str]:
    # A Han character takes the form of the first font that has it, and Japanese and Korean have forms of their own.
    han = {
        QLocale.Script.TraditionalHanScript: ["Binquire Sans TC", "Binquire Sans SC"],
        QLocale.Script.JapaneseScript: ["Noto Sans CJK JP", "Yu Gothic UI", "Hiragino Sans", "Binquire Sans TC"],
        QLocale.Script.KoreanScript: ["Noto Sans CJK KR", "Malgun Gothic", "Apple SD Gothic Neo"],
    }.get(QLocale(language).script(), ["Binquire Sans SC", "Binquire Sans TC"])
    return ["Noto Sans", "Noto Sans Arabic", "Noto Sans Devanagari", *han]


def font(pixels: float, *, bold: bool = False, language: str = "en") -> QFont:
    result = QFont(_families(language))
    result.setPixelSize(max(1, round(pixels)))
    # Demibold takes a bold face where there is one. Bold also thickens Chinese, which has none: that smears small text.
    result.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return result


def missing_glyphs(texts: Iterable[str], language: str) -> str:
    """The characters that would be drawn as boxes, with the system's fonts as well as ours."""
    face = font(20, language=language)
    visible = {c for text in texts for c in text if unicodedata.category(c) not in ("Cc", "Cf", "Zs", "Zl", "Zp")}
    return "".join(character for character in sorted(visible) if not _drawn(character, face))


def _drawn(character: str, face: QFont) -> bool:
    layout = QTextLayout(character, face)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return all(0 not in run.glyphIndexes() for run in layout.glyphRuns())

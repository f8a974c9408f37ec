"""Marking and translating the window's texts. It needs no Qt, so that the commands load none."""

from collections.abc import Callable

LANGUAGES = {"en": "English", "zh-Hant": "繁體中文"}
Translate = Callable[[str, str], str | None]
_translate: Translate | None = None


def translate_with(translate: Translate | None) -> None:
    global _translate
    _translate = translate


def tr(text: str, sense: str = "", /, **values: object) -> str:
    """`sense` tells two meanings of one text apart. Qt's lupdate finds only literals, and none inside an f-string."""
    translated = (_translate and _translate(text, sense)) or text
    return translated.format(**values) if values else translated


def mark(text: str) -> str:
    """Have a text listed for translation here, and pass it to `tr` where it is shown."""
    return text

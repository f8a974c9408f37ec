"""The languages that an author chooses among."""

from PySide6.QtCore import QLocale

from ui.kiosk.words import SHIPPED, shipped_languages


def language_name(tag: str) -> str:
    return SHIPPED.get(tag) or QLocale(tag).nativeLanguageName() or tag


def every_language(*first: str) -> dict[str, str]:
    """By tag, with those that the kiosk has words for at the top."""
    known = {QLocale.languageToCode(it): QLocale.languageToString(it) for it in QLocale.Language if it.value > 1}
    rest = {tag: name for tag, name in sorted(known.items(), key=lambda pair: pair[1]) if tag not in (*SHIPPED, "zh")}
    return {tag: language_name(tag) for tag in first} | shipped_languages() | rest

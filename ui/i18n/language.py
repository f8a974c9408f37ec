"""The language of the staff's window."""

import re
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from resources import RESOURCES
from ui.i18n.editor_names import name_languages_with
from ui.i18n.text import translate_with

_current = "en"


def system_language() -> str:
    return "zh-Hant" if QLocale.system().script() == QLocale.Script.TraditionalHanScript else "en"


def name_of_language(tag: str) -> str:
    language = QLocale.codeToLanguage(re.split("[-_]", tag)[0])
    return tag if language == QLocale.Language.AnyLanguage else QLocale.languageToString(language)


name_languages_with(name_of_language)


@cache
def _translators() -> tuple[QTranslator, QTranslator]:
    ours, qts = QTranslator(), QTranslator()
    ours.load(str(RESOURCES / "translations" / "staff" / "zh-Hant.qm"))
    qts.load("qtbase_zh_TW", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return ours, qts


def set_language(language: str) -> None:
    """Widgets made from now on are in this language."""
    global _current
    ours, qts = _translators()
    _current = "zh-Hant" if language == "zh-Hant" and not ours.isEmpty() else "en"
    QCoreApplication.removeTranslator(qts)
    translate_with(None)
    if _current == "zh-Hant":
        QCoreApplication.installTranslator(qts)
        translate_with(lambda text, sense: ours.translate("", text, sense))


def current_language() -> str:
    """The language that the window is in. It stays English if the translations are missing."""
    return _current

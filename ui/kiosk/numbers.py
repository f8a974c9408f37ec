"""A number with its unit, as a language writes it."""

from collections.abc import Iterable

from PySide6.QtCore import QLocale

from engine.study.attributes import currency_in, decimals, money_places, with_unit


def amount(number: float, among: Iterable[float], unit: str, language: str) -> str:
    locale = QLocale(language)
    if locale.language() == QLocale.Language.C:
        locale = QLocale("en")
    symbol, rest = currency_in(unit)
    if symbol:
        sign = locale.negativeSign() if number < 0 else ""  # Qt would use an accountant's brackets
        return sign + locale.toCurrencyString(abs(number), symbol, money_places((number, *among))) + rest
    if not unit and abs(number) < 10_000:  # it may be a year
        locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return with_unit(locale.toString(number, "f", decimals(number)), unit)

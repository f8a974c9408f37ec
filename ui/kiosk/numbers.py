"""A number with its unit, as a language writes it."""

from collections.abc import Iterable
from decimal import Decimal

from PySide6.QtCore import QLocale

from engine.study.attributes import currency_in, with_unit, written


def amount(number: float, among: Iterable[float], unit: str, language: str) -> str:
    """Sums of money are all written with cents if any of them has some."""
    locale = QLocale(language)
    if locale.language() == QLocale.Language.C:
        locale = QLocale("en")
    symbol, rest = currency_in(unit)
    if symbol:
        places = max(map(_decimals, (number, *among)))
        sign = locale.negativeSign() if number < 0 else ""  # Qt would use an accountant's brackets
        return sign + locale.toCurrencyString(abs(number), symbol, places and max(places, 2)) + rest
    if not unit and abs(number) < 10_000:  # it may be a year
        locale.setNumberOptions(QLocale.NumberOption.OmitGroupSeparator)
    return with_unit(locale.toString(number, "f", _decimals(number)), unit)


def _decimals(number: float) -> int:
    return max(0, -int(Decimal(written(number)).as_tuple().exponent))

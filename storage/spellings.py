"""What a spreadsheet, R or pandas makes of a cell when it saves a table again."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from engine.messages import Message

_NUMBER = re.compile(r"[+-]?(\d{1,40}([.,]\d{0,40})?|[.,]\d{1,40})(e[+-]?\d{1,3})?", re.IGNORECASE)
_SHORTENED = re.compile(r"\d(?:[.,](\d+))?e\+(\d{2,3})", re.IGNORECASE)
_GAPS = re.compile(r"[\s\-\u2010-\u2015]+")
_SUFFIX = re.compile(r"(?<=.)#[0-9a-f]{6}$")  # an export's, on a code that two people share
_YEAR = "january february march april may june july august september october november december"
_MONTHS = _YEAR.split()
_MONTH = {name[:length]: place for place, name in enumerate(_MONTHS, 1) for length in (3, 4, 9)}
_CLOCK = re.compile(r"(?:^|[ t])(\d\d?):(\d\d)(?::\d\d(?:\.\d+)?)? ?([ap]m)?(?:z| utc)?$")
_DATE = re.compile(r"(\d{1,4}|[a-z]{3,9})[-/. 年月]*(?<!\d(?=\d))(\d{1,4}|[a-z]{3,9})(?:[-/., 月]+(\d{1,4}))?[日月]?")
_MADE_DATE = re.compile(
    r"\d\d?-{0}(-\d\d(\d\d)?)?|{0}-\d\d|\d\d?/\d\d?/\d\d|\d\d?[-/.]\d\d?[-/.](19|20)\d\d|\d\d?月\d\d?日|"
    r"(19|20)\d\d[-/]\d\d[-/]\d\d( 00:00:00)?|(19|20)\d\d/\d\d?/\d\d?".format(
        f"({'|'.join(name[:3].title() for name in _MONTHS)})"
    )
)
_WIDEST = 20  # digits of a code with zeros in front
_SHOWN_WHOLE, _KEPT = 11, 15  # digits that a spreadsheet writes out, and that it keeps
_FINEST = 9  # decimals of a time that every program keeps


@lru_cache(1 << 16)
def bare(cell: str) -> str:
    """Equal for 007, 7 and 7.0, and for TRUE and true."""
    if _NUMBER.fullmatch(cell):
        whole, _, fraction = f"{Decimal(cell.replace(',', '.')):f}".partition(".")
        return f"{whole}.{fraction}".rstrip("0").removesuffix(".")
    return cell.lower() if cell.lower() in ("true", "false") else cell


def bare_code(code: str) -> str:
    """A respondent's code as `bare` gives it, without an export's suffix."""
    return bare(_SUFFIX.sub("", code))


def without_gaps(code: str) -> str:
    """In lower case, and with spaces and dashes only where they part digits: 1-12 and 11-2 are two people."""
    return re.sub(r"(?<!\d) | (?!\d)", "", _GAPS.sub(" ", code.casefold()))


def roster_form(code: str) -> str:
    """Equal for codes that staff or a spreadsheet could confuse."""
    return bare(without_gaps(unicodedata.normalize("NFKC", code)))


def spellings(code: str) -> set[str]:
    """The usual ways to write a code, to try against a hash."""
    plain = bare_code(code)
    if plain in ("true", "false"):
        return {code, plain, plain.upper(), plain.title()}
    if not _NUMBER.fullmatch(plain):
        return {code, plain}
    tails = ("0", "00") if "." in plain else (".0", ",0", ".00")
    return {code, f"+{plain}", *(plain.zfill(width) for width in range(_WIDEST + 1)), *(plain + t for t in tails)}


def damage(name: str) -> Message | None:
    """What a spreadsheet seems to have done to a name, if that cannot be undone."""
    if (found := _SHORTENED.fullmatch(name)) and int(found[2]) >= max(
        _SHOWN_WHOLE, min(len(found[1] or "") + 1, _KEPT)
    ):
        return Message("damage.shortened")
    if name.startswith("?") or "\ufffd" in name:
        return Message("damage.letters_lost")
    return Message("damage.date") if _MADE_DATE.fullmatch(name) and _date_time(name) else None


class _DateTime(NamedTuple):
    days: tuple[int, ...]  # day and month, as written
    year: int | None
    minute: int
    style: str


@lru_cache(1 << 16)
def _date_time(cell: str) -> _DateTime | None:
    text, minute = cell.lower(), 0
    if clock := _CLOCK.search(text):
        hour = int(clock[1]) % 12 + 12 * (clock[3] == "pm") if clock[3] else int(clock[1])
        text, minute = text[: clock.start()], 60 * hour + int(clock[2])
        if not text:
            return _DateTime((), None, minute, "")
    if _NUMBER.fullmatch(text) or not (date := _DATE.fullmatch(text)):
        return None
    parts = [int(part) if part.isdigit() else _MONTH.get(part, -1) for part in date.groups() if part]
    year_first = parts[0] > 31
    year = parts.pop(0 if year_first else 2) % 100 if len(parts) == 3 else None
    if not 1 <= min(parts) <= 12:
        return None
    style = re.sub(r"\d+", "0", re.sub("[a-z]+", "a", text)) + "y" * year_first
    return _DateTime(tuple(part % 100 if part > 1900 else part for part in parts), year, minute, style)


@lru_cache(1 << 16)
def label_key(label: str) -> object:
    """Equal for visits or contexts that may be `alike`."""
    return (*sorted(moment.days), moment.minute) if (moment := _date_time(label)) else bare(label)


def alike(one: str, other: str) -> bool:
    """Whether a visit or context may be the other saved again. Day and month change places only with the style."""
    if one == other or label_key(one) != label_key(other):
        return one == other
    a, b = _date_time(one), _date_time(other)
    if a is None or b is None:
        return True
    if one.count(":") == other.count(":") == 2 and one.split(":")[2][:2] != other.split(":")[2][:2]:
        return False
    return (a.year == b.year or None in (a.year, b.year)) and (a.style != b.style or a.days == b.days)


def decimals(seconds: float | None) -> int:
    return -1 if seconds is None else len(f"{seconds:.{_FINEST}f}".rstrip("0").partition(".")[2])


def same_time(one: float | None, other: float | None) -> bool:
    """Whether one may be the other rounded, cut short or dropped."""
    if one is None or other is None or abs(one - other) < 2 * 10**-_FINEST:
        return True
    (places, coarse), (more, fine) = sorted((decimals(time), time) for time in (one, other))
    return more > places and -0.500001 <= (fine - coarse) * 10**places < 1

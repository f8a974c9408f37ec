"""Codes that people read aloud and copy by hand, so no two characters look alike."""

import re
import secrets

from storage.spellings import without_gaps

ALPHABET = "34679ACDEFHJKMNPRTWXY"


def _random(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(length))


def respondent_code(device: str) -> str:
    """Laptops differ in the first part. The second is random, for those that still share an id."""
    number = int.from_bytes(device.encode())
    tag = "".join(ALPHABET[number // len(ALPHABET) ** place % len(ALPHABET)] for place in range(5))
    return f"{tag}-{_random(6)}"


def withdrawal_code() -> str:
    return f"{_random(4)}-{_random(4)}"


def as_typed(code: str) -> str:
    """Equal for codes that differ only in case, spaces and dashes."""
    return "".join(filter(str.isalnum, code)).upper()


def same_code(typed: str, code: str) -> bool:
    """Whether they differ only in case, spaces and dashes. 1-12 and 11-2 are two people."""
    one, other = without_gaps(typed), without_gaps(code)
    return bool(one) and (one == other or (one.replace(" ", "") == other.replace(" ", "") and _is_made(code)))


def _is_made(code: str) -> bool:
    return bool(re.fullmatch(f"[{ALPHABET}]{{5}}-[{ALPHABET}]{{6}}", code))

"""An attribute's levels as people type them, in a cell or in the window."""

import re
from collections.abc import Sequence
from typing import Any

from engine.study.attributes import MAYBE_THOUSANDS, Level, currency_in
from storage.tables.words import number

_AMOUNT = re.compile(r"(\D*?)\s*([-+]?\d(?:[\d.,]*\d)?)\s*(\D*)")


def levels_of(texts: Sequence[str]) -> list[Level]:
    """Numbers if all are. One such as 1,000 keeps them texts, and the definition's check asks what it means."""
    numbers = [value for text in texts if (value := number(text)) is not None and not MAYBE_THOUSANDS.fullmatch(text)]
    return [*(numbers if len(numbers) == len(texts) else texts)]


def parted(cell: str) -> list[str]:
    """By semicolons or lines; where there are neither, by commas that stand in no number."""
    separator = r"[;\uff1b\n]" if re.search(r"[;\uff1b\n]", cell) else r"[\uff0c\u3001]|(?<!\d),|,(?!\d)"
    return [part.strip() for part in re.split(separator, cell) if part.strip()]


def attribute_of(line: str) -> dict[str, Any]:
    """From "Price: $5, $10" or "Wait: 15 minutes, 30 minutes". A unit must be the same for all."""
    name, cell, *_ = *re.split("[:\uff1a]", line, maxsplit=1), ""
    texts, unit = parted(cell), ""
    amounts = [match for text in texts if (match := _AMOUNT.fullmatch(text))]
    if len(amounts) == len(texts) and len({(match[1], match[3]) for match in amounts}) == 1:
        sign, after = amounts[0][1], amounts[0][3]
        if currency_in(sign)[0] == sign:
            texts, unit = [match[2] for match in amounts], f"{sign} {after}".strip()
    return new_attribute(name) | {"levels": levels_of(texts), "unit": unit}


def holds_a_heading(line: str) -> bool:
    """Whether a second attribute seems to begin among the levels. The colon of 9:30 begins none."""
    return len(re.findall("[:\uff1a]", re.sub(r"(?<=\d)[:\uff1a](?=\d)", "", line))) > 1


def new_attribute(heading: str) -> dict[str, Any]:
    name = " ".join(re.sub("[=;]", " ", heading).split())
    text = "" if name == heading.strip() else heading.strip()
    return {"id": name, "levels": [], "text": text, "unit": "", "files": {}, "texts": {}, "retired": []}

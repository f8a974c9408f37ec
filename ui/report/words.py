"""Counts and paragraphs, in the report's language."""

from collections.abc import Iterable

from ui.charts import words
from ui.i18n.text import mark, tr

_COUNTS = {
    "anchor": (mark("{n} anchor"), mark("{n} anchors")),
    "attribute": (mark("{n} attribute"), mark("{n} attributes")),
    "laptop": (mark("{n} laptop"), mark("{n} laptops")),
    "gold answer": (mark("{n} gold answer"), mark("{n} gold answers")),
    "label": (mark("{n} label"), mark("{n} labels")),
    "machine judge": (mark("{n} machine judge"), mark("{n} machine judges")),
    "question": (mark("{n} question"), mark("{n} questions")),
    "rater": (mark("{n} rater"), mark("{n} raters")),
    "sitting": (mark("{n} sitting"), mark("{n} sittings")),
    "skip": (mark("{n} skip"), mark("{n} skips")),
    "tie": (mark("{n} tie"), mark("{n} ties")),
    "withdrawal": (mark("{n} withdrawal"), mark("{n} withdrawals")),
}
MOST_NAMED = 40


def count(n: int, noun: str) -> str:
    return tr(_COUNTS[noun][bool(n != 1)], n=f"{n:,}") if noun in _COUNTS else words.count(n, noun)


def named(names: Iterable[str]) -> str:
    return words.series([words.quoted(name) for name in names], MOST_NAMED)


def paragraph(sentences: Iterable[str]) -> str:
    """A Chinese full stop brings its own space."""
    return "".join(said + " " * (not said.endswith("\u3002")) for said in sentences if said).rstrip()

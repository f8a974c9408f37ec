"""From a coded message to its sentence.

To add one, put its code and template in a module of `ui/i18n/messages/`, inside `mark` if the window shows it.

Beside Python's own format specifications, a template may use these:

    {names:list}              "a", "b", "c", and how many more past eight
    {names:list12}            the same, past twelve
    {n:#answer}               1 answer, or 1,200 answers
    {n:#stimulus|stimuli}     the same, where the plural is irregular
    {parts:join, }            a sequence, with whatever follows "join" between its items
    {key:tab}                 for the window: a definition's key as the editor shows it
    {key:noun}                for the window: a list of a definition, or a key of its entries, in the window's language

The "#" forms are English, so a translation has {n:,} and its own noun.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from string import Formatter
from typing import Any

from engine.messages import Message, Text
from ui.i18n.editor_names import key_name, tab_and_field
from ui.i18n.text import mark, tr

MOST_LISTED = 8
Entry = str | tuple[str, str]  # two where the remedy differs: for a terminal, and for the window


@cache
def catalogue() -> Mapping[str, Entry]:
    from ui.i18n.messages import (
        adaptive,
        analysis,
        attributes,
        common,
        definitions,
        files,
        kiosk,
        operations,
        protocol,
        roster,
        tables,
    )

    parts = (adaptive, analysis, attributes, common, definitions, files, kiosk, operations, protocol, roster, tables)
    return {code: entry for part in parts for code, entry in part.MESSAGES.items()}


def counted(number: int, noun: str, plural: str = "") -> str:
    """In English."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


class _Wording(Formatter):
    def __init__(self, variant: int, translate: Callable[[str], str]) -> None:
        self._variant, self._translate = variant, translate

    def sentence(self, code: str, values: Mapping[str, Any]) -> str:
        entry = catalogue()[code]
        return self.vformat(self._translate(entry if isinstance(entry, str) else entry[self._variant]), (), values)

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "noun":
            return key_name(self.format_field(value, "join." if isinstance(value, tuple) else ""))
        if isinstance(value, Message):
            return self.sentence(value.code, value.values)
        if format_spec == "tab":
            return tab_and_field(value)
        if format_spec.startswith("list"):
            return self._listed(value, int(format_spec.removeprefix("list") or MOST_LISTED))
        if format_spec.startswith("#"):
            return counted(value, *format_spec[1:].split("|"))
        if format_spec.startswith("join"):
            return format_spec.removeprefix("join").join(self.format_field(item, "") for item in value)
        return format(value, format_spec)

    def _listed(self, names: Iterable[object], most: int) -> str:
        quoted = [f'"{self.format_field(name, "")}"' for name in names]
        first, more = ", ".join(quoted[:most]), len(quoted) - most
        return self._translate(mark("{names} and {n:,} more")).format(names=first, n=more) if more > 0 else first


_ENGLISH, _WINDOW = _Wording(0, str), _Wording(1, tr)


def english(message: Text) -> str:
    """For the commands, and for what is stored or exported."""
    return _ENGLISH.format_field(message, "")


def word(message: Text) -> str:
    """In the window's language, and with the window's remedies."""
    return _WINDOW.format_field(message, "")

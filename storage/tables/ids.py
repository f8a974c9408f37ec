"""Matching a table's ids to a study's."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cache

from engine.messages import Message
from engine.study.problems import did_you_mean
from storage.spellings import bare, damage
from storage.tables.cell_values import Unreadable

_SCIENTIFIC = re.compile(r"\d([.,]\d+)?E\+\d\d")  # as a spreadsheet writes it; 3E5 may be a code
_FULL_WIDTH = re.compile("[\uff01-\uff5e]")


def _narrow(name: str) -> str:
    return _FULL_WIDTH.sub(lambda found: unicodedata.normalize("NFKC", found[0]), name)


def loose(name: str) -> str:
    return bare(_narrow(name)).casefold()


def without_slips(name: str) -> str:
    """In the usual width, with plain spaces, and without a stop at its end."""
    return unicodedata.normalize("NFKC", name).rstrip(" .,;:。、")


def respellings(names: Collection[str], known: Collection[str]) -> dict[str, str]:
    """Those of one table's ids that are another of them, in scientific notation or in full-width characters."""
    plain = {name: bare(name) if _SCIENTIFIC.fullmatch(name) and not damage(name) else _narrow(name) for name in names}
    return {name: form for name, form in plain.items() if form != name and form in names and name not in known}


class IdMatcher:
    """The ids of one kind, found again though a spreadsheet changed their case or dropped their zeros."""

    def __init__(self, what: str, known: Collection[str], may_add: bool) -> None:
        self.what, self.known, self.may_add = what, dict.fromkeys(known), may_add
        self._by_loose_form: dict[str, list[str]] = defaultdict(list)
        for name in known:
            self._by_loose_form[loose(name)].append(name)
        self._undamaged = bool(known) and not any(map(damage, known))
        self._remedy = cache(lambda name: did_you_mean(name, known, Message("remedy.add_by_edit")))

    def alike(self, names: Counter[str]) -> dict[str, str]:
        """Each new id that may be a slip for another, with that one: the study's, or else the commonest."""
        new = [name for name in names if name not in self.known and loose(name) not in self._by_loose_form]
        first: dict[str, str] = {}
        for name in (*self.known, *sorted(new, key=lambda name: (-names[name], len(name), name))) if new else ():
            first.setdefault(without_slips(name).casefold(), name)
        forms = {name: without_slips(name).casefold() for name in new}
        return {name: first[form] for name, form in forms.items() if form and first[form] != name}

    def find(self, name: str) -> str:
        if name in self.known:
            return name
        if len(alike := self._by_loose_form.get(loose(name), [])) == 1:
            return alike[0]
        if self._undamaged and (what := damage(name)):
            raise Unreadable(Message(f"damaged_id.{self.what}", name=name, damage=what))
        if self.may_add:
            return name
        raise Unreadable(Message(f"not_in_study.{self.what}", name=name, remedy=self._remedy(name)))

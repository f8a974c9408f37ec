"""Codes that differ only in case, width or a stop at the end. Only the user knows whether they are one person's."""

from collections import defaultdict

from engine.messages import Message
from storage.tables.doubts import Choice, Doubt
from storage.tables.ids import without_slips
from storage.tables.layout import Layout
from storage.tables.mapping import TableMapping


def settle_codes_alike(layout: Layout) -> None:
    """One person's spellings become the one that the study has met, or else the plainest."""
    if "respondent" not in layout.columns or layout.nameless or layout.exported or layout.mapping.alike == "different":
        return
    codes, met = layout.grid.filled(layout.columns["respondent"]), layout.earlier_codes
    spellings: dict[str, set[str]] = defaultdict(set)
    forms = set(map(without_slips, codes))
    earlier = [code for code in met if without_slips(code) in forms]  # so another table's A is not this one's a
    for code in (*codes, *earlier):
        spellings[without_slips(code).casefold()].add(code)
    for form, own in spellings.items():
        if form and len(own) > 1:
            kept = min(own, key=lambda c: (not layout.withdrew(c), c not in met, not c.isascii(), len(c), -codes[c], c))
            layout.respelt |= dict.fromkeys(own - met - {kept}, kept)
    if not layout.respelt:
        return
    first, n = min(layout.respelt), len(layout.respelt)
    if layout.mapping.alike == "same":
        layout.notes.append(Message("table.codes_joined", code=first, other=layout.respelt[first], n=n))
        return
    choices = [Choice(Message(f"choice.codes_{said}"), TableMapping(alike=said)) for said in ("same", "different")]
    raise Doubt(Message("doubt.codes_alike", code=first, other=layout.respelt[first], n=n), choices)

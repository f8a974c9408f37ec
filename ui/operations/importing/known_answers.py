"""Putting a table of gold answers, or of anchors, into a study as a new version."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from engine.messages import Message
from engine.study.definition import revised
from engine.study.examples import Known
from engine.study.places import refusal
from engine.study.problems import refuse
from engine.study.validation.raters import rater_problems
from storage.tables.mapping import TableMapping
from storage.tables.reading import Reading
from ui.i18n.wording import english
from ui.operations.making import current_definition, edit_study


@dataclass(frozen=True)
class KnownImported:
    key: Literal["gold", "anchor"]
    added: int
    replaced: int
    empty: int
    notes: list[Message]

    def sentences(self) -> list[Message]:
        counts = {"import.replaced": self.replaced, "import.unanswered": self.empty}
        rest = [Message(code, n=n) for code, n in counts.items() if n]
        return [Message(f"import.known_added.{self.key}", n=self.added), *rest, *self.notes]


def import_known(
    path: Path,
    table: Path,
    key: Literal["gold", "anchor"],
    *,
    sheet: str | None = None,
    mapping: TableMapping | None = None,
) -> KnownImported:
    """What the table does not mention stays as it is."""
    old = current_definition(path)
    read = Reading(table, old, mapping, sheet=sheet, nameless=True).answers()
    rows = [
        Known(question=p.question, answer=a.value, stimulus=p.stimulus, left=p.left, right=p.right, context=a.context)
        for a in (row.answer for row in read.answers)
        if not a.missing and (p := a.presentation).question
    ]
    if not rows:
        raise refusal(table, Message("import.no_known_answers"))
    refuse(table, rater_problems(revised(old, **{key: tuple(rows)})))
    before = {(known.content, known.context): known for known in (old.gold if key == "gold" else old.anchors)}
    after = before | {(known.content, known.context): known for known in rows}
    edit_study(path, revised(old, **{key: tuple(after.values())}), note=english(Message("import.known_note")))
    replaced = sum(known.choice != after[place].choice for place, known in before.items())
    return KnownImported(key, len(after) - len(before), replaced, len(read.answers) - len(rows), read.notes)

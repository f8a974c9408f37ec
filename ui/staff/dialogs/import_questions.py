"""What staff have said about a table, and the questions that it raised, each with its choice of answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial, reduce
from operator import or_

from PySide6.QtWidgets import QFrame

from engine.messages import Message
from storage.tables.doubts import Choice
from storage.tables.mapping import TableMapping
from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.operations.importing.previewing import Preview
from ui.staff.widgets.controls import ComboBox
from ui.staff.widgets.layouts import clear_layout, row, set_layout
from ui.widgets import column, label

_LEAST_WIDTH, _MOST_WIDTH, _MOST_OFFERS = 260, 620, 2


@dataclass(frozen=True)
class _Step:
    said: TableMapping | None  # none while its question is open
    question: Message | None = None  # none for what was set above a column, or loaded
    choices: Sequence[Choice] = ()


class Questions:
    def __init__(self, changed: Callable[[], object]) -> None:
        self.layout, self._changed = column(spacing=6), changed
        self._steps: list[_Step] = []
        self._answered: _Step | None = None  # the last, which keeps the focus
        self.offered: list[Message] = []  # the marked rows that have a line here

    @property
    def mapping(self) -> TableMapping:
        return reduce(or_, (step.said for step in self._steps if step.said), TableMapping())

    def start_again(self, mapping: TableMapping | None = None) -> None:
        self._steps = [_Step(mapping)] if mapping else []
        self._changed()

    def say(self, mapping: TableMapping) -> None:
        self._steps.append(_Step(mapping))
        self._answered = None
        self._changed()

    def set_role(self, heading: str, role: str) -> None:
        """It replaces what was said of that column, or of that role. With no role, the column's is worked out."""
        said = TableMapping(columns={role: (heading,)}) if role else TableMapping()

        def stands(step: _Step) -> bool:
            columns = step.said.columns if step.said else {}
            alone = step.question is not None or sum(map(len, columns.values())) == 1
            return not (alone and any(heading in names for names in columns.values()))

        self._steps = list(filter(stands, self._steps))
        self.say(said)

    def show(self, preview: Preview) -> None:
        asked = [step for step in self._steps if step.question]
        offers = [offer for offer in preview.offers if offer.marked not in (step.question for step in asked)]
        self.offered = [offer.marked for offer in offers[:_MOST_OFFERS]]
        asked += [
            _Step(offer.taken.mapping, offer.marked, (offer.taken, offer.other)) for offer in offers[:_MOST_OFFERS]
        ]
        if doubt := preview.doubt:
            asked.append(_Step(None, doubt.question, doubt.choices))
        clear_layout(self.layout)
        for step in asked:
            self._add_line(step)

    def _add_line(self, step: _Step) -> None:
        assert step.question
        text, line = word(step.question)[:400], QFrame()
        line.setProperty("role", "question")
        line.setProperty("open", step.said is None)
        options = {str(place): word(choice.label)[:120] for place, choice in enumerate(step.choices)}
        picker = ComboBox(options, text)
        picker.setPlaceholderText(tr("Choose…"))
        picker.ensurePolished()
        widest = max(map(picker.fontMetrics().horizontalAdvance, options.values()))
        picker.setFixedWidth(min(max(widest + 64, _LEAST_WIDTH), _MOST_WIDTH))
        picker.setCurrentIndex(next((p for p, choice in enumerate(step.choices) if choice.mapping == step.said), -1))
        picker.activated.connect(partial(self._answer, step))
        words = label(text, "strong" if step.said is None else "")
        set_layout(line, row(words, picker, spacing=14, wide=words), (12, 6, 8, 6))
        self.layout.addWidget(line)
        line.show()
        if step.said is None or step is self._answered:
            picker.setFocus()

    def _answer(self, step: _Step, place: int) -> None:
        """Later questions followed from the earlier answer, so they are asked again."""
        at = self._steps.index(step) if step in self._steps else len(self._steps)
        later = [other for other in self._steps[at + 1 :] if other.question is None]
        self._answered = replace(step, said=step.choices[place].mapping)
        self._steps[at:] = [self._answered, *later]
        self._changed()

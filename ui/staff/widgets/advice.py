"""Advice on wording, as it is typed: the words at fault are underlined, and each gets its reason and a suggestion."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QColor, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QTextEdit, QWidget

from engine.study.wording.advice import RULES, Advice, advise
from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.staff.kinds import KindOptions
from ui.staff.widgets.controls import Icon
from ui.staff.widgets.layouts import clear_layout, row, set_layout, top_aligned
from ui.widgets import button, column, current_palette, label


def underline(field: QPlainTextEdit, found: Sequence[Advice]) -> None:
    marks, tone = [], current_palette().notice
    for advice in found:
        start, end = (len(advice.text[:place].encode("utf-16-le")) // 2 for place in (advice.start, advice.end))
        cursor, marking = QTextCursor(field.document()), QTextCharFormat()
        cursor.setPosition(start)
        cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
        marking.setBackground(QColor(tone.tint))
        marking.setUnderlineColor(QColor(tone.strong))
        marking.setUnderlineStyle(QTextCharFormat.UnderlineStyle.SingleUnderline)
        marks.append(mark := QTextEdit.ExtraSelection())
        mark.cursor, mark.format = cursor, marking
    field.setExtraSelections(marks)


class AdviceList(QWidget):
    def __init__(self, replace: Callable[[str, str], object], most: int = 6) -> None:
        """`replace` gets a text and what should replace it."""
        super().__init__()
        self._replace, self._most, self._list = replace, most, column(spacing=10)
        self.found: list[Advice] = []
        set_layout(self, self._list)
        self.hide()

    def advise(self, texts: Sequence[str], kind: str, language: str, options: KindOptions) -> None:
        found = [a for text in texts for a in advise(text, kind, language, about_oneself=options.about_oneself) or ()]
        if found == self.found:
            return
        self.found = found
        clear_layout(self._list)
        for advice in found[: self._most]:
            words = column(label(f"“{advice.words[:60]}”", "strong"), label(word(RULES[advice.rule])), spacing=1)
            if advice.mended:
                words.addWidget(label(tr("Try: {text}", text=advice.mended), "small"))
                use = button(tr("Use this wording"), partial(self._replace, advice.text, advice.mended), "small")
                words.addSpacing(4)
                words.addLayout(row(use, None))
            else:
                words.addWidget(label(tr("For example: {text}", text=advice.example), "small"))
            self._list.addLayout(row(top_aligned(Icon("pen", 18, "notice")), words, wide=words))
        self.setVisible(bool(found))

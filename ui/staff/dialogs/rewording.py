"""Asking the author, of each change that respondents would notice, whether it is a correction or something new."""

from collections.abc import Collection

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from engine.study.drafting import attributes as attribute_drafting
from engine.study.drafting import values as drafting
from engine.study.drafting.values import KINDS, Item, Values, ids_of
from ui.i18n.text import tr
from ui.staff.language_names import language_name
from ui.staff.widgets.controls import line_edit
from ui.staff.widgets.dialog import Dialog
from ui.staff.widgets.layouts import FormLayout, container, row, top_aligned
from ui.widgets import button, card, column, label, scrolling

_RIGHT_ANSWERS = ("sentinel", "anchor", "gold")


def as_shown(values: Values, item: Item) -> dict[str, object]:
    return (drafting.as_shown if item[0] in KINDS else attribute_drafting.as_shown)(values, item)


def _items(base: Values) -> list[Item]:
    rows = base.get("attribute", ())
    levels = [("level", f"{row['id']}={level}") for row in rows for level in attribute_drafting.labels(row)]
    return [*((kind, name) for kind in (*KINDS, "attribute") if kind in base for name in ids_of(base, kind)), *levels]


def _can_be_new(values: Values, item: Item) -> bool:
    """An attribute cannot, nor can a number."""
    owner, _, level = item[1].partition("=")
    return item[0] in KINDS or level in attribute_drafting.attribute_in(values, owner)["levels"]


def _is_attention_check(values: Values, item: Item) -> bool:
    """A question that is one by itself, with nothing to show."""
    return any(("question", row["question"]) == item and not _shows(row) for row in values["sentinel"])


def _has_right_answers(values: Values, item: Item) -> bool:
    keys = ("question",) if item[0] == "question" else ("stimulus", "left", "right")
    rows = (row for examples in _RIGHT_ANSWERS for row in values[examples])
    return any(row.get(key) == item[1] for row in rows for key in keys)


def _shows(example: Values) -> bool:
    return bool(example.get("stimulus") or example.get("left"))


def replaced(values: Values, base: Values, item: Item, *, answered: bool = True) -> Values:
    """The changed item goes on as a new one. Right answers about stimuli held for the old meaning, and stay with it."""
    if item[0] == "level":
        return attribute_drafting.as_new_level(values, item[1])
    new = drafting.as_new(values, base, item, answered=answered)
    for key in _RIGHT_ANSWERS:
        new[key] = [old if _shows(old) else moved for old, moved in zip(values[key], new[key], strict=True)]
    return new


class RewordingDialog(Dialog):
    """Nothing is chosen beforehand, since either choice made wrongly spoils the scores."""

    def __init__(self, parent: QWidget, base: Values, values: Values, names: Collection[str]) -> None:
        self._choices: dict[Item, QButtonGroup] = {}
        self._untranslated: dict[Item, list[str]] = {}
        items = [item for item in _items(base) if item[1] in names]
        cards = [self._card(item, base, values) for item in items if as_shown(base, item) != as_shown(values, item)]
        self.note = line_edit(tr("Note"), tr("Why the study changed (optional)"))
        area = scrolling(listed := container(top_aligned(*cards)))
        every = row(button(tr("All are corrections"), self._correct_all, "link"), None) if len(cards) > 2 else row()
        title, text = tr("Does it still mean the same?"), tr("People have already answered the earlier form.")
        super().__init__(parent, title, text, tr("Save"), area, every, self.note)
        self.setMinimumWidth(720)
        self.ensurePolished()
        area.setFixedHeight(min(380, listed.heightForWidth(660) + 2))
        self.validate = self._refusal

    def _refusal(self) -> str:
        if any(group.checkedId() < 0 for group in self._choices.values()):
            return tr("Choose one for each change.")
        stale = ", ".join(dict.fromkeys(language_name(tag) for item in self.new for tag in self._untranslated[item]))
        why = tr("In {languages}, people would still see the old one. Cancel, and translate it under Languages.")
        return why.format(languages=stale) if stale else ""

    def _card(self, item: Item, base: Values, values: Values) -> QWidget:
        before, after, fields = as_shown(base, item), as_shown(values, item), FormLayout()
        fields.setVerticalSpacing(0)
        languages = [tag for tag in values["languages"] if tag != values["language"]]
        changed = [key for key in before | after if before.get(key) != after.get(key)]
        for name, form in ((tr("Was"), before), (tr("Now"), after)):
            lines = (f"{'' if key in ('text', 'file') else f'{key}: '}{form.get(key, '')}"[:300] for key in changed)
            text = label("\n".join(lines), "strong" if form is after else "")
            text.setContentsMargins(0, 7, 0, 0)
            fields.add(name, text)
        new = {"stimulus": tr("A new stimulus"), "level": tr("A new level")}.get(item[0], tr("A new question"))
        same = QRadioButton(tr("A correction: old and new answers are pooled"))
        other = QRadioButton(tr("{new}: the old one retires and keeps its answers", new=new))
        parts = column(fields, same, other, spacing=8)
        if not _can_be_new(values, item):
            other.hide()
            parts.addWidget(label(tr("If it means something else, cancel, undo it and make a new study."), "small"))
        self._untranslated[item] = [tag for tag in languages if "text" in changed and tag in after.keys() - changed]
        if _is_attention_check(values, item):
            parts.addWidget(label(tr("Either way it stays an attention check, with the same right answer."), "notice"))
        elif _has_right_answers(values, item):
            parts.addWidget(label(tr("A new one starts without sentinels, anchors or gold answers."), "small"))
        frame = card(parts)
        group = self._choices[item] = QButtonGroup(frame)
        group.addButton(same, 0)
        group.addButton(other, 1)
        return frame

    def _correct_all(self) -> None:
        for group in self._choices.values():
            group.button(0).setChecked(True)

    @property
    def new(self) -> list[Item]:
        return [item for item, group in self._choices.items() if group.checkedId() == 1]

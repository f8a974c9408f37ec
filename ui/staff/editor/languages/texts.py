"""What translations and recordings share: a list of all that respondents read, in a chosen language."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QCheckBox, QVBoxLayout, QWidget

from engine.study.definition import BINARY_KINDS
from engine.study.drafting.attributes import labels
from engine.study.drafting.protocol import labelled, uses_protocol, visit_texts
from engine.study.drafting.values import Values, with_value
from engine.study.kiosk import Language
from engine.study.kiosk_words import PROTOCOL_WORDS, WORDS
from engine.study.places import Location
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding, bind_to
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.section import Section
from ui.staff.language_names import language_name
from ui.staff.widgets.controls import ComboBox
from ui.staff.widgets.layouts import row, set_layout
from ui.staff.widgets.table import Table
from ui.widgets import column


@dataclass(frozen=True)
class StudyText:
    table: str  # of a language: "questions", "stimuli", "words" and so on; empty for the study's own texts
    name: str
    original: str
    needed: bool = False


def _of_attribute(attribute: Values) -> list[StudyText]:
    name = attribute["id"]
    unit = [StudyText("units", name, attribute["unit"])] if attribute["unit"] else []
    levels = [StudyText("levels", f"{name}={level}", label) for level, label in labels(attribute).items()]
    return [StudyText("attributes", name, attribute["text"] or name), *unit, *levels]


class TextsSection(Section):
    def __init__(self, controller: Controller, source: str, name: str) -> None:
        super().__init__(controller)
        self.language, self._own_words = ComboBox({}, tr("Language")), QCheckBox(tr("The kiosk's own words too"))
        self.language.setMaximumWidth(170)
        self.table = Table[StudyText](name, {tr("What"): 150, source: 0, name: 0}, self._cells)
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)

    def lay_out(self, *tools: QWidget) -> QVBoxLayout:
        whole = column(row(self.language, *tools, None, self._own_words), self.table, self.form)
        set_layout(self, whole, (0, 0, 10, 0))
        for signal in (self.draft.changed, self.language.activated, self._own_words.toggled):
            signal.connect(self.refresh)
        self.table.selection_changed.connect(self._on_selection)
        self.refresh()
        return whole

    def place(self, text: StudyText) -> Location:
        """Within a language."""
        raise NotImplementedError

    def texts(self, own_words: bool) -> list[StudyText]:
        values, kiosk = self.draft.values, self.draft.values["kiosk"]
        asked = [q for q in values["question"] if q["kind"] in (*BINARY_KINDS, "rating") and not q["retired"]]
        own = {"title": values["title"]} | {key: kiosk[key] for key in ("welcome", "consent", "thanks") if kiosk[key]}
        absent = (*own, *(() if uses_protocol(values) else PROTOCOL_WORDS))
        words = {key: text for key, text in WORDS.items() if key not in absent} if own_words else {}
        return [
            *(StudyText("questions", q["id"], q["text"], True) for q in asked),
            *(StudyText(*text) for text in visit_texts(values)),
            *(StudyText("", key, text, key == "consent") for key, text in own.items()),
            *(StudyText("stimuli", s["id"], s["text"] or s["file"]) for s in values["stimulus"] if not s["retired"]),
            *(text for attribute in values.get("attribute", ()) for text in _of_attribute(attribute)),
            *(StudyText("words", key, text) for key, text in words.items()),
        ]

    @property
    def current(self) -> StudyText:
        return next(iter(self.table.selected), StudyText("", "", ""))

    def _cells(self, text: StudyText) -> list[object]:
        what = {
            "": {"title": tr("Title"), "welcome": tr("Welcome"), "consent": tr("Consent")}.get(text.name, tr("Thanks")),
            "questions": tr("Question"),
            "stimuli": text.name,
            "attributes": tr("Heading"),
            "units": tr("Unit"),
            "levels": tr("Level", "of an attribute"),
            "background": tr("Question"),
            "labels": tr("Answer"),
            "intros": tr("Introduction"),
            "words": tr("Kiosk word"),
            "characters": tr("Code character"),
        }[text.table]
        return [what, text.original, self.draft.at(self._in_language(self.place(text))) or self.placeholder(text)]

    def _in_language(self, place: Location) -> Location:
        return "languages", self.language.value, *place

    def placeholder(self, text: StudyText) -> str:
        return ""

    def bind(self, place: Callable[[StudyText], Location]) -> Binding:
        inner = bind_to(self.draft, lambda: [self._in_language(place(text)) for text in self.table.selected])
        return Binding(inner.get, lambda value: self.completed(inner.put(value)))

    def completed(self, values: Values) -> Values:
        """A language that the draft lacks appears with its first text or recording."""
        tag, whole = self.language.value, Language().model_dump(mode="json", exclude_none=True)
        language = whole | values["languages"].get(tag, {})
        language["recordings"] = whole["recordings"] | language["recordings"]
        needless = tag == values["language"] and language == whole and tag not in self.draft.base["languages"]
        changed: Values = with_value(values, ("languages", tag), None if needless else language)
        return changed

    def refresh(self) -> None:
        values, place = self.draft.values, self.table.currentIndex().row()
        names = {tag: self.draft.at(("languages", tag, "name")) for tag in (values["language"], *values["languages"])}
        self.language.set_options({tag: name or language_name(tag) for tag, name in names.items()})
        self.table.set_rows(self.texts(self._own_words.isChecked()))
        if not self.table.selected:
            self.table.selectRow(min(max(place, 0), len(self.table.rows) - 1))
        self._on_selection()

    def _on_selection(self) -> None:
        self.form.setEnabled(bool(self.table.selected))
        self.form.refresh()
        self.current_changed.emit()

    def preview_item(self) -> PreviewItem:
        text, tag = self.current, self.language.value
        if text.table == "":
            return PreviewItem("consent" if text.name == "consent" else "welcome", language=tag)
        if text.table == "labels":
            return PreviewItem(*labelled(self.draft.values, text.name), language=tag)
        if page := {"background": "background", "intros": "intro"}.get(text.table):
            return PreviewItem(page, text.name, language=tag)
        question, stimulus = (text.name if text.table == table else "" for table in ("questions", "stimuli"))
        return PreviewItem("question", question, text.name if text.table == "levels" else stimulus, tag)

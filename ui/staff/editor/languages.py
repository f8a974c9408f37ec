"""Each text in the study's other languages, and the recordings that say them."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QVBoxLayout, QWidget

from engine.study.definition import BINARY_KINDS
from engine.study.drafting.attributes import labels
from engine.study.drafting.protocol import labelled, uses_protocol, visit_texts
from engine.study.drafting.values import Values, unused, with_value
from engine.study.kiosk import Language
from engine.study.kiosk_words import PROTOCOL_WORDS, WORDS
from engine.study.places import Location
from storage.errors import StorageError
from storage.media import SOUNDS
from storage.tables.words import number
from ui.i18n.text import tr
from ui.kiosk.flows.duration import minutes
from ui.kiosk.media.speech import code_characters, spoken_words
from ui.kiosk.words import SHIPPED, Words, shipped_languages
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding, bind_to
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.recorder import Recorder
from ui.staff.editor.section import Section
from ui.staff.widgets.controls import ComboBox
from ui.staff.widgets.dialog import Dialog
from ui.staff.widgets.file_dialogs import get_files, media_filter
from ui.staff.widgets.layouts import row, set_layout
from ui.staff.widgets.table import Table
from ui.widgets import button, column

_FITS_ITS_CELL = 32  # characters
_MOST_NAMED = 8
_REWORDABLE = ("words", "labels")


@dataclass(frozen=True)
class _Text:
    table: str  # of a language: "questions", "stimuli", "words" and so on; empty for the study's own texts
    name: str
    original: str
    needed: bool = False


def _of_attribute(attribute: Values) -> list[_Text]:
    name = attribute["id"]
    unit = [_Text("units", name, attribute["unit"])] if attribute["unit"] else []
    levels = [_Text("levels", f"{name}={level}", label) for level, label in labels(attribute).items()]
    return [_Text("attributes", name, attribute["text"] or name), *unit, *levels]


def language_name(tag: str) -> str:
    return SHIPPED.get(tag) or QLocale(tag).nativeLanguageName() or tag


def every_language(*first: str) -> dict[str, str]:
    """By tag, with those that the kiosk has words for at the top."""
    known = {QLocale.languageToCode(it): QLocale.languageToString(it) for it in QLocale.Language if it.value > 1}
    rest = {tag: name for tag, name in sorted(known.items(), key=lambda pair: pair[1]) if tag not in (*SHIPPED, "zh")}
    return {tag: language_name(tag) for tag in first} | shipped_languages() | rest


class _Texts(Section):
    def __init__(self, controller: Controller, source: str, name: str) -> None:
        super().__init__(controller)
        self.language, self._own_words = ComboBox({}, tr("Language")), QCheckBox(tr("The kiosk's own words too"))
        self.language.setMaximumWidth(170)
        self.table = Table[_Text](name, {tr("What"): 150, source: 0, name: 0}, self._cells)
        self.table.setSelectionMode(Table.SelectionMode.SingleSelection)

    def lay_out(self, *tools: QWidget) -> QVBoxLayout:
        whole = column(row(self.language, *tools, None, self._own_words), self.table, self.form)
        set_layout(self, whole, (0, 0, 10, 0))
        for signal in (self.draft.changed, self.language.activated, self._own_words.toggled):
            signal.connect(self.refresh)
        self.table.selection_changed.connect(self._on_selection)
        self.refresh()
        return whole

    def place(self, text: _Text) -> Location:
        """Within a language."""
        raise NotImplementedError

    def texts(self, own_words: bool) -> list[_Text]:
        values, kiosk = self.draft.values, self.draft.values["kiosk"]
        asked = [q for q in values["question"] if q["kind"] in (*BINARY_KINDS, "rating") and not q["retired"]]
        own = {"title": values["title"]} | {key: kiosk[key] for key in ("welcome", "consent", "thanks") if kiosk[key]}
        absent = (*own, *(() if uses_protocol(values) else PROTOCOL_WORDS))
        words = {key: text for key, text in WORDS.items() if key not in absent} if own_words else {}
        return [
            *(_Text("questions", q["id"], q["text"], True) for q in asked),
            *(_Text(*text) for text in visit_texts(values)),
            *(_Text("", key, text, key == "consent") for key, text in own.items()),
            *(_Text("stimuli", s["id"], s["text"] or s["file"]) for s in values["stimulus"] if not s["retired"]),
            *(text for attribute in values.get("attribute", ()) for text in _of_attribute(attribute)),
            *(_Text("words", key, text) for key, text in words.items()),
        ]

    @property
    def current(self) -> _Text:
        return next(iter(self.table.selected), _Text("", "", ""))

    def _cells(self, text: _Text) -> list[object]:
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

    def placeholder(self, text: _Text) -> str:
        return ""

    def bind(self, place: Callable[[_Text], Location]) -> Binding:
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


class Translations(_Texts):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Original"), tr("Translation"))
        form, binding = self.form, self.bind(self.place)
        self.text = form.text_edit(Binding(binding.get, lambda text: binding.put(self._stored(text))), 76)
        original = form.read_only_text(tr("Original"), lambda: self.current.original)
        form.show_if(original.parentWidget() or original, lambda: len(self.current.original) > _FITS_ITS_CELL)
        form.add(tr("Translation"), self.text)
        file = form.add_file_row(tr("File"), self.bind(lambda text: ("files", text.name)), media_filter(), None)
        form.show_if(file, lambda: self.current.table in ("stimuli", "levels"))
        self._remove = button(tr("Remove"), lambda: self.draft.put(("languages", self.language.value), None))
        form.on_refresh(lambda: self._remove.setEnabled(not self._is_original))
        form.on_refresh(lambda: self.text.setPlaceholderText(self._empty_text()))
        self.lay_out(button(tr("Add a language…"), self._add), self._remove)
        self.language.setCurrentIndex(min(1, self.language.count() - 1))
        self.refresh()

    @property
    def _is_original(self) -> bool:
        return bool(self.language.value == self.draft.values["language"])

    def _empty_text(self) -> str:
        if self.table.selected:
            return self.current.original
        return tr("This is the study's own language. Add another, and respondents choose on the welcome page.")

    def _stored(self, text: str) -> str | None:
        return text if text.strip() else None if self.current.table else ""

    def place(self, text: _Text) -> Location:
        return (text.table, text.name) if text.table else (text.name,)

    def texts(self, own_words: bool) -> list[_Text]:
        """In the study's own language only the kiosk's words and the options can be put otherwise."""
        texts = (text for text in super().texts(own_words) if text.table in _REWORDABLE or not self._is_original)
        return [text for text in texts if not self._needs_none(text)]

    def _needs_none(self, text: _Text) -> bool:
        """The kiosk writes a number in each language itself."""
        bare = text.table == "levels" and number(text.original) is not None
        return bare and not any(self.draft.at(self._in_language((table, text.name))) for table in ("levels", "files"))

    def placeholder(self, text: _Text) -> str:
        return tr("(needed)") if text.needed else ""

    def _add(self) -> None:
        have = (self.draft.values["language"], *self.draft.values["languages"])
        choice = ComboBox({tag: name for tag, name in every_language().items() if tag not in have}, tr("New language"))
        text = tr("The kiosk has its own words in the languages at the top of the list. For others, you add them.")
        if Dialog(self, tr("Add a language"), text, tr("Add"), choice).confirmed():
            self.draft.put(("languages", choice.value), Language().model_dump(mode="json", exclude_none=True))
            self.language.set_value(choice.value)
            self.refresh()
            self.table.selectRow(0)
            self.text.setFocus()

    def wording(self) -> tuple[QPlainTextEdit, str, str] | None:
        kinds = {question["id"]: question["kind"] for question in self.draft.values["question"]}
        asked = self.current.table == "questions" and self.current.name in kinds
        return (self.text, kinds[self.current.name], self.language.value) if asked else None


class Recordings(_Texts):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("To say"), tr("Recording"))
        self.form.read_only_text(tr("To say"), lambda: self.current.original)
        self.form.add_file_row(tr("Recording"), self.bind(self.place), media_filter(*SOUNDS), None)
        self.recorder = Recorder(self._keep)
        self.form.add("", self.recorder)
        self._offered: object = None
        self.current_changed.connect(self._offer_recording)
        speak = self.form.check_box(
            "kiosk.speak", tr("Read every screen aloud, by recordings or else the system's voice")
        )
        self.draft.checked.connect(self.refresh)
        self.lay_out(button(tr("Add files…"), self._add_files)).insertWidget(0, speak)

    def place(self, text: _Text) -> Location:
        return "recordings", text.table or "words", text.name

    def _offer_recording(self) -> None:
        place = self._in_language(self.place(self.current))
        if (place, file := self.draft.at(place)) != self._offered:
            self._offered = place, file
            self.recorder.offer(again=bool(file))

    def _keep(self, sound: bytes) -> None:
        name = f"{self.language.value}-{self._file_names[self.place(self.current)]}.wav"
        try:
            file = self.draft.add_recording(name, sound)
        except StorageError as error:
            self.controller.show_error(error)
        else:
            self.draft.apply(self.bind(self.place).put(file))

    def refresh(self) -> None:
        self._file_names: dict[Location, str] = {}
        taken = set[str]()
        for text in self.texts(own_words=True):
            name = f"character-{text.name}" if text.table == "characters" else text.name
            self._file_names[self.place(text)] = name = unused(re.sub(r"[^\w .-]", "-", name).casefold(), taken)
            taken.add(name)
        super().refresh()

    def placeholder(self, text: _Text) -> str:
        return tr("(name its file “{name}”)", name=self._file_names.get(self.place(text), ""))

    def _add_files(self) -> None:
        if paths := get_files(self, tr("Add files…"), media_filter(*SOUNDS)):
            self.add_media(paths)

    def add_media(self, paths: list[Path]) -> None:
        """Each sound goes to the text that it is named after."""
        inside = (sorted(path.glob("[!.]*")) if path.is_dir() else [path] for path in paths)
        places = {name: place for place, name in self._file_names.items()}
        values, added, unmatched = self.draft.values, 0, list[str]()
        for file in chain.from_iterable(inside):
            if file.suffix.lower() in SOUNDS and (place := places.pop(file.stem.casefold(), None)):
                values = with_value(values, self._in_language(place), self.draft.add_file(file))
                added += 1
            else:
                unmatched.append(file.name)
        self.draft.apply(self.completed(values))
        said = [tr("Recordings added: {n:,}.", n=added)]
        if unmatched:
            files = ", ".join(unmatched[:_MOST_NAMED]) + ", …" * (len(unmatched) > _MOST_NAMED)
            said.append(
                tr("Left out, since only sounds named after this study's texts are taken: {files}", files=files)
            )
        self.controller.notify(*said, tone="notice" if unmatched else "good")

    def texts(self, own_words: bool) -> list[_Text]:
        sayable = [text for text in super().texts(own_words) if text.table != "units"]  # a level's recording says it
        characters = code_characters(person.code for person in self.controller.study.roster) if own_words else ""
        spelling = [_Text("characters", character, character) for character in characters]
        if (definition := self.draft.definition) is None:
            return [*sayable, *spelling]
        words, spoken, length = Words(definition, self.language.value), spoken_words(definition), minutes(definition)

        def said(text: _Text) -> str:
            """In the language that is being recorded."""
            if text.table == "words":
                return words(text.name, length).text
            if not text.table:
                return words.written(text.name).text
            if text.table == "levels" and text.name in definition.level_by_id:
                return words.level(*definition.level_by_id[text.name]).text
            own = self.draft.at(("languages", words.tag, text.table, text.name))
            stimulus = definition.stimulus_by_id.get(text.name) if text.table == "stimuli" else None
            return str(own or (tr("(a description, if you wish)") if stimulus and not stimulus.text else text.original))

        texts = (text for text in sayable if text.table != "words" or text.name in spoken)
        return [*(replace(text, original=said(text)) for text in texts), *spelling]

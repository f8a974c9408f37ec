"""Translating a study, and putting the kiosk's own words otherwise."""

from PySide6.QtWidgets import QPlainTextEdit

from engine.study.kiosk import Language
from engine.study.places import Location
from storage.tables.words import number
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding
from ui.staff.editor.languages.texts import StudyText, TextsSection
from ui.staff.language_names import every_language
from ui.staff.widgets.controls import ComboBox
from ui.staff.widgets.dialog import Dialog
from ui.staff.widgets.file_dialogs import media_filter
from ui.widgets import button

_FITS_ITS_CELL = 32  # characters
_REWORDABLE = ("words", "labels")


class Translations(TextsSection):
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

    def place(self, text: StudyText) -> Location:
        return (text.table, text.name) if text.table else (text.name,)

    def texts(self, own_words: bool) -> list[StudyText]:
        """In the study's own language only the kiosk's words and the options can be put otherwise."""
        texts = (text for text in super().texts(own_words) if text.table in _REWORDABLE or not self._is_original)
        return [text for text in texts if not self._needs_none(text)]

    def _needs_none(self, text: StudyText) -> bool:
        """The kiosk writes a number in each language itself."""
        bare = text.table == "levels" and number(text.original) is not None
        return bare and not any(self.draft.at(self._in_language((table, text.name))) for table in ("levels", "files"))

    def placeholder(self, text: StudyText) -> str:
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

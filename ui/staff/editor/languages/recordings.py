"""A recording for each text, from the microphone or from files named after the texts."""

import re
from dataclasses import replace
from itertools import chain
from pathlib import Path

from engine.study.drafting.values import unused, with_value
from engine.study.places import Location
from storage.errors import StorageError
from storage.media import SOUNDS
from ui.i18n.text import tr
from ui.kiosk.flows.duration import minutes
from ui.kiosk.media.speech import code_characters, spoken_words
from ui.kiosk.words import Words
from ui.staff.controller import Controller
from ui.staff.editor.languages.recorder import Recorder
from ui.staff.editor.languages.texts import StudyText, TextsSection
from ui.staff.widgets.file_dialogs import get_files, media_filter
from ui.widgets import button

_MOST_NAMED = 8


class Recordings(TextsSection):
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

    def place(self, text: StudyText) -> Location:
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

    def placeholder(self, text: StudyText) -> str:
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

    def texts(self, own_words: bool) -> list[StudyText]:
        sayable = [text for text in super().texts(own_words) if text.table != "units"]  # a level's recording says it
        characters = code_characters(person.code for person in self.controller.study.roster) if own_words else ""
        spelling = [StudyText("characters", character, character) for character in characters]
        if (definition := self.draft.definition) is None:
            return [*sayable, *spelling]
        words, spoken, length = Words(definition, self.language.value), spoken_words(definition), minutes(definition)

        def said(text: StudyText) -> str:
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

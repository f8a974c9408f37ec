"""A table of answers as it will be read, under its questions and a choice of what each column holds."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox

from engine.messages import Text
from storage.tables.mapping import TableMapping, load_mapping, save_mapping
from ui.i18n.text import tr
from ui.operations.importing.previewing import Preview, preview_table
from ui.staff.controller import Controller
from ui.staff.dialogs.import_grid import ImportGrid
from ui.staff.dialogs.import_questions import Questions
from ui.staff.dialogs.import_words import encodings, roles
from ui.staff.formatting import answers, answers_from, error_texts, worded
from ui.staff.widgets.controls import ComboBox, caption, line_edit, set_status
from ui.staff.widgets.dialog import Dialog
from ui.staff.widgets.file_dialogs import get_file, get_save_file
from ui.staff.widgets.layouts import container, row
from ui.widgets import button, label


class ImportPreview(Dialog):
    def __init__(
        self, controller: Controller, study: Path | None, table: Path, *, machine: bool = False, known: str = ""
    ) -> None:
        """`known` says what the answers are, where they are gold answers or anchors and nobody's own."""
        self._machine = QCheckBox(tr("These are a machine's answers"))
        self._version = line_edit(tr("The machine's version"), tr("Its version (optional)"), width=240)
        self._machine.setChecked(machine)
        whose = container(row(self._machine, self._version, None, spacing=14))
        self._version.setHidden(not machine)
        self._sheets = ComboBox({}, tr("Sheet"))
        self._sheet_row = container(row(caption(tr("Sheet"), "muted"), self._sheets, None))
        self._encodings = ComboBox({}, tr("Encoding"))
        self._encodings.setFixedWidth(260)
        self._encoding_row = container(row(caption(tr("Encoding"), "muted"), self._encodings, None))
        self._questions = Questions(self._read)
        self._grid = ImportGrid(self._questions.set_role)
        self.verdict = label("", "notice")
        title = tr("Import {name}", name=table.name)
        text = tr("The box above each column says what it holds; change any that is wrong. Nothing is added yet.")
        parts = (self._sheet_row, self._encoding_row, self._questions.layout, self._grid.layout, whose, self.verdict)
        super().__init__(controller.window, title, f"{known} {text}".strip(), tr("Import"), *parts)
        self._save = button(tr("Save these choices…"), self._save_choices, "link")
        self._again = button(tr("Start again"), self._start_again, "link")
        for place, link in enumerate(
            (button(tr("Use saved choices…"), self._load_choices, "link"), self._save, self._again)
        ):
            self.buttons.insertWidget(place, link)
        self._controller, self._study, self._table, self._known = controller, study, table, bool(known)
        whose.setVisible(not known)
        self._machine.toggled.connect(self._version.setVisible)
        self._machine.toggled.connect(lambda _: self._read())
        self._preview: Preview | None = None
        self.recall = True  # what the study remembers for such a table
        self._request = 0
        self.sheet: str | None = None
        for widget in (self._sheet_row, self._encoding_row, self._save, self._again):
            widget.hide()
        self._encodings.activated.connect(lambda _: self._questions.say(TableMapping(encoding=self._encodings.value)))
        self._sheets.activated.connect(self._choose_sheet)
        self.setMinimumSize(min(1320, controller.window.width() - 40), min(620, controller.window.height() - 20))
        self._read()

    @property
    def mapping(self) -> TableMapping:
        return self._questions.mapping

    @property
    def machine(self) -> str | None:
        """Its version, which may be empty. None for people."""
        return self._version.text().strip() if self._machine.isChecked() else None

    def _choose_sheet(self) -> None:
        self.sheet = self._sheets.value
        self._questions.start_again()

    def _start_again(self) -> None:
        self.recall = False
        self._questions.start_again()

    def _load_choices(self) -> None:
        def loaded(mapping: TableMapping) -> None:
            self.recall = False
            self._questions.start_again(mapping)

        if path := get_file(self, tr("Choose saved choices"), tr("Saved choices") + " (*.toml)"):
            self._controller.run("", lambda _: load_mapping(path), loaded, owner=self, failed=self._failed)

    def _save_choices(self) -> None:
        assert self._preview
        mapping, suggested = self._preview.mapping, self._table.with_name(f"{self._table.stem}-choices.toml")
        if path := get_save_file(
            self, tr("Save these choices"), suggested, tr("Saved choices") + " (*.toml)", replacing=True
        ):

            def done(_: None) -> None:
                self._set_status([tr("Saved as {name}.", name=path.name)], "good")

            self._controller.run("", lambda _: save_mapping(path, mapping), done, owner=self, failed=self._failed)

    def _read(self) -> None:
        self._request += 1
        self.ok_button.setEnabled(False)
        self._set_status([tr("Reading the table…")], "notice")
        source, machine, recall = (self._study, self._table, self.sheet, self.mapping), self.machine, self.recall
        self._again.setVisible(bool(self.mapping))
        self._controller.run(
            "",
            lambda _: preview_table(*source, recall=recall, machine=machine, known=self._known),
            partial(self._show, self._request),
            owner=self,
            failed=self._failed,
        )

    def _failed(self, error: BaseException) -> None:
        self._set_status(error_texts(error), "bad")

    def _show(self, request: int, preview: Preview) -> None:
        if request != self._request:
            return
        self.sheet, self._preview = preview.sheet, preview
        self._sheets.set_options({name: name for name in preview.sheets})
        self._sheets.set_value(preview.sheet or "")
        self._sheet_row.setVisible(len(preview.sheets) > 1)
        if preview.encoding:
            self._encodings.set_options(
                {preview.encoding: tr("As guessed: {name}", name=preview.encoding)} | encodings()
            )
            self._encodings.set_value(preview.encoding)
            self._encoding_row.show()
        self._questions.show(preview)
        self._save.setVisible(bool(preview.mapping.reusable()) and not preview.problems)
        self._again.setVisible(bool(preview.mapping))
        self._grid.show(preview, roles(preview.attributes if self._study else None))
        self.ok_button.setEnabled(not preview.problems)
        self._set_verdict(preview)
        if preview.doubt:
            self._grid.bring_into_view(preview.doubt.question)

    def _set_verdict(self, preview: Preview) -> None:
        if preview.doubt and not preview.doubt.faults:
            self._set_status([tr("Answer the question above to see how the rows will be read.")], "muted")
        elif preview.problems:
            self._set_status(preview.doubt.faults if preview.doubt else preview.problems, "bad")
        else:
            named = preview.respondents and not self._known
            counted = answers_from(preview.answers, preview.respondents) if named else answers(preview.answers)
            notes = [note for note in preview.notes if note.values.get("marked") not in self._questions.offered]
            self._set_status([tr("Ready: {tally}.", tally=counted), *notes], "good")

    def _set_status(self, messages: Sequence[Text], role: str) -> None:
        set_status(self.verdict, role, (sentence[:400] for sentence in worded(messages, 6)))

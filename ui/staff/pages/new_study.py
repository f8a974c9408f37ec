"""Making a study from a template: one page, of which only the folder must be filled in."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLabel, QPlainTextEdit, QWidget

from engine.adaptive.grid_posterior import PEOPLE_FOR_A_UNIT
from engine.study.kinds import Targets
from storage.media import MOST_MEGABYTES, SOUNDS, suffix
from storage.tables.words import number
from storage.text import read_bytes
from ui.i18n.language import current_language
from ui.i18n.text import tr
from ui.kiosk.words import shipped_languages
from ui.operations.templates import Outline, folder_stimuli, outlined
from ui.staff.actions.opening import make_study
from ui.staff.controller import Controller
from ui.staff.dialogs.destination import Destination
from ui.staff.kinds import OPTIONS, KindOptions
from ui.staff.widgets.advice import AdviceList
from ui.staff.widgets.controls import ComboBox, Tile, caption, line_edit, make_exclusive, set_optional_text, text_edit
from ui.staff.widgets.file_dialogs import get_folder
from ui.staff.widgets.layouts import FormLayout, centred, container, equal_row, row, set_layout, top_aligned
from ui.staff.widgets.thumbnails import Thumbnails
from ui.widgets import button, column, label

_THUMBNAIL, _SHOWN = QSize(48, 34), 7


@dataclass(frozen=True)
class _Template:
    icon: str
    name: str
    summary: str
    question: str
    hint: str = ""  # on what its folder should hold
    takes_texts: bool = False  # typed, in place of a folder
    targets: Targets = "stimuli"


def _templates() -> dict[str, _Template]:
    files = tr("Pictures, sounds, videos or .txt files. Things are compared within each subfolder.")
    prefer = tr("Which one do you prefer?")
    systems = tr("A subfolder for each system. Files of the same name are compared.")
    sounds = tr("WAV, MP3, M4A, OGG or FLAC files. Sounds are compared within each subfolder.")
    clearer, sleepy = tr("Which one sounds clearer?"), tr("Could you fall asleep right now?")
    matters = tr("Which one matters more to you?")
    return {
        "compare": _Template(
            "pair", tr("Compare things"), tr("Scores with error bars."), prefer, files, takes_texts=True
        ),
        "best": _Template(
            "flag", tr("Find the best"), tr("Stops once the winner is sure."), prefer, files, takes_texts=True
        ),
        "systems": _Template("table", tr("Compare systems"), tr("Outputs for the same inputs."), prefer, systems),
        "listening": _Template("listen", tr("Listening test"), tr("Both are heard before a vote."), clearer, sounds),
        "options": _Template(
            "rows",
            tr("Choice experiment"),
            tr("What each feature is worth."),
            tr("Which one would you choose?"),
            targets="levels",
        ),
        "personal": _Template(
            "person", tr("Personal priorities"), tr("Each person's own order."), matters, files, takes_texts=True
        ),
        "self_report": _Template(
            "cup", tr("Self-report"), tr("Yes or no, about oneself."), sleepy, targets="respondents"
        ),
        "cutoff": _Template("yes", tr("Screening"), tr("Above or below a line?"), sleepy, targets="respondents"),
    }


def _lines(field: QPlainTextEdit) -> list[str]:
    return [line.strip() for line in field.toPlainText().splitlines() if line.strip()]


class NewStudy(QWidget):
    def __init__(self, controller: Controller, cancel: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._template = controller, "compare"
        self._folder: Path | None = None
        self._files: list[str] = []
        self._thumbnails = Thumbnails(self, self._read, _THUMBNAIL)
        self._thumbnails.ready.connect(self._show_files)
        self._tiles = {
            key: Tile(template.icon, template.name, template.summary, partial(self._use, key))
            for key, template in _templates().items()
        }
        make_exclusive(self, self._tiles.values())
        self._title, self._language = line_edit(tr("Title")), ComboBox(shipped_languages(), tr("Language"))
        self._language.set_value(current_language())
        self._questions, self._texts = text_edit(56), text_edit(56, tr("Or type texts to compare, one a line"))
        self._questions.setAccessibleName(tr("Questions"))
        self._texts.setAccessibleName(tr("Stimuli"))
        self._advice, self._destination = AdviceList(self._apply_suggestion, most=1), Destination()
        self._error_label, self._hint, self._count = label("", "bad"), label("", "small"), caption("", "muted")
        self._pictures = [QLabel() for _ in range(_SHOWN)]
        choose = row(button(tr("Choose a folder…"), self._choose), *self._pictures, self._count, None)
        self._stimuli = container(column(choose, self._hint, self._texts, spacing=4))
        self._fields = FormLayout()
        self._fields.add(tr("Stimuli"), self._stimuli)
        self._attributes = text_edit(120)
        self._attributes.setAccessibleName(tr("Attributes"))
        example = tr("One a line, with its levels, such as “Price: $5, $10, $20” or “Who sees you: a nurse, a doctor”.")
        self._rows = container(column(self._attributes, label(example, "small"), spacing=4))
        self._fields.add(tr("Attributes"), self._rows)
        self._fields.add(tr("Questions, one a line"), column(self._questions, self._advice, spacing=4))
        self._line = line_edit(tr("The line"))
        self._line.setFixedWidth(96)
        unit = tr(
            "In SDs from the average; 1 marks about the highest sixth. Results begin with the {n}th person.",
            n=PEOPLE_FOR_A_UNIT,
        )
        hint = label(unit, "small")
        self._cutoff = container(row(self._line, hint, wide=hint))
        self._fields.add(tr("The line"), self._cutoff)
        self._kind = ComboBox({"pair": tr("Which of two"), "yesno": tr("Yes or no")}, tr("Kind"))
        self._kinds = container(row(self._kind, caption(tr("The Editor can mix the kinds."), "small"), None))
        self._fields.add(tr("Kind"), self._kinds)
        self._fields.add(tr("Title"), row(self._title, self._language, wide=self._title))
        make = row(None, button(tr("Cancel"), cancel), button(tr("Make the study"), self._make, "primary"))
        form = column(self._fields, self._destination, spacing=8)
        heading = label(tr("New study"), "title")
        tiles = list(self._tiles.values())
        kinds = column(equal_row(*tiles[:4]), equal_row(*tiles[4:]))
        set_layout(self, centred(top_aligned(heading, kinds, form, self._error_label, make, spacing=14), 1080))
        self._error_label.hide()
        self._title.textChanged.connect(self._destination.name_after)
        self._questions.textChanged.connect(self._advise)
        self._language.activated.connect(self._advise)
        self._kind.activated.connect(self._advise)
        self._use("compare")

    @property
    def _options(self) -> KindOptions:
        return OPTIONS[_templates()[self._template].targets]

    @property
    def _question_kind(self) -> str:
        return self._kind.value if self._options.offers("stimulus") else self._options.question_kinds[0]

    def _use(self, key: str) -> None:
        before, template = _templates()[self._template], _templates()[key]
        if _lines(self._questions) in ([], [before.question]):
            self._questions.setPlainText(template.question)
        self._template = key
        self._tiles[key].setChecked(True)
        self._hint.setText(template.hint)
        for part in (self._stimuli, self._kinds):
            self._fields.setRowVisible(part, self._options.offers("stimulus"))
        self._fields.setRowVisible(self._rows, self._options.offers("attribute"))
        self._fields.setRowVisible(self._cutoff, key == "cutoff")
        self._texts.setVisible(self._folder is None and template.takes_texts)
        self._questions.setFixedHeight(170 if self._options.one_scale else 56)
        self._advise()

    def _advise(self) -> None:
        self._advice.advise(_lines(self._questions), self._question_kind, self._language.value, self._options)

    def _apply_suggestion(self, text: str, suggestion: str) -> None:
        self._questions.setPlainText(self._questions.toPlainText().replace(text, suggestion))

    def _choose(self) -> None:
        if folder := get_folder(self, tr("Choose a folder…")):
            self.set_folder(folder)

    def set_folder(self, folder: Path) -> None:
        def found(rows: list[dict[str, str]]) -> None:
            if self._title.text() in ("", self._folder and self._folder.name):
                self._title.setText(folder.name)
            self._folder, self._files = folder, [row["file"] for row in rows]
            self._thumbnails.clear()
            self._count.setText(tr("Files: {n:,}", n=len(rows)))
            self._error_label.hide()
            unfit = not self._options.offers("stimulus")
            sounds = self._template == "compare" and all(suffix(file) in SOUNDS for file in self._files)
            self._use("listening" if sounds else "compare" if unfit else self._template)
            self._show_files()

        self._controller.run(
            tr("Reading the folder…"), lambda _: folder_stimuli(folder), found, owner=self, cancellable=False
        )

    def _read(self, file: str) -> bytes:
        return read_bytes((self._folder or Path()) / file, MOST_MEGABYTES)

    def _show_files(self) -> None:
        for place, picture in enumerate(self._pictures):
            picture.setVisible(place < len(self._files))
            if place < len(self._files):
                picture.setPixmap(self._thumbnails.icon(self._files[place]).pixmap(_THUMBNAIL))

    def _validate(self) -> str:
        if self._options.offers("stimulus") and not self._folder and len(_lines(self._texts)) < 2:
            return tr("Choose a folder of things to compare, or drop one on this window.")
        if self._options.offers("attribute") and not _lines(self._attributes):
            return tr("Write the attributes, each with a colon and its levels.")
        if not _lines(self._questions):
            return tr("Write a question.")
        if self._template == "cutoff" and number(self._line.text()) is None:
            return tr("Give the line as a number, such as 1.")
        return self._destination.validate() if self._title.text().strip() else tr("Give the study a title.")

    def _make(self) -> None:
        set_optional_text(self._error_label, error := self._validate())
        if not error:
            questions, texts = _lines(self._questions), _lines(self._texts)
            language, kind = self._language.value, self._question_kind
            rows = _lines(self._attributes) if self._options.offers("attribute") else []
            goal = {"cutoff": number(self._line.text())} if self._template == "cutoff" else {}
            outline = Outline(
                self._template, self._title.text(), questions, self._folder, texts, language, kind, rows, goal
            )
            make_study(
                self._controller, lambda: outlined(outline), self._destination.path, self._destination.passphrase
            )

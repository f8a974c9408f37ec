"""Making a study: what to learn, what to show and what to ask, beside the screen that respondents will see."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit, QWidget

from engine.adaptive.posteriors.grid import PEOPLE_FOR_A_UNIT
from engine.study.goal import Goal
from engine.study.pin import is_pin
from storage.media import MOST_MEGABYTES
from storage.tables.words import number
from storage.text import read_bytes
from storage.workbook.typed_levels import attribute_of, holds_a_heading
from ui.disclosure import Disclosure
from ui.i18n.goals import goal_text
from ui.i18n.language import current_language
from ui.i18n.text import tr
from ui.kiosk.staff.pin_page import pin_field
from ui.kiosk.words import shipped_languages
from ui.operations.templates import Outline, folder_stimuli, goal_of, outlined, sketched, with_texts
from ui.staff.actions import asking, importing, opening
from ui.staff.controller import Controller
from ui.staff.dialogs.destination import Destination
from ui.staff.editor.preview import Preview, PreviewItem
from ui.staff.formatting import lines_of
from ui.staff.kinds import OPTIONS, question_kinds
from ui.staff.purposes import IMPORT, example_questions, purposes
from ui.staff.widgets.advice import AdviceList
from ui.staff.widgets.controls import ComboBox, line_edit, set_optional_text, text_edit, timer
from ui.staff.widgets.file_dialogs import get_folder
from ui.staff.widgets.layouts import FormLayout, centred, container, row, set_layout, top_aligned
from ui.widgets import button, column, label

_PREVIEW = 400
_LARGEST = 1000  # of a number typed here


def _lines(field: QPlainTextEdit) -> list[str]:
    return lines_of(field.toPlainText())


def _feature_problem(lines: list[str]) -> str:
    for line in lines:
        if holds_a_heading(line):
            return tr("“{line}” has a second colon. Give each feature a line of its own.", line=line[:60])
        if len(attribute_of(line)["levels"]) < 2:
            return tr("“{line}” needs a colon, and then two or more things that it can be.", line=line[:60])
    return "" if lines else tr("Write the features, each with a colon and what it can be.")


class NewStudy(QWidget):
    def __init__(self, controller: Controller, cancel: Callable[[], object]) -> None:
        super().__init__()
        self._controller, self._template = controller, "compare"
        self._folder: Path | None = None
        self._found: list[dict[str, str]] = []
        self._fields, self._error = FormLayout(), label("", "bad")
        self._add_fields()
        more = self._more_settings()
        self.preview, self._advice = Preview(self._read), AdviceList(self._apply_suggestion, most=1)
        self.preview.fit(_PREVIEW)
        test = partial(self._make, then=lambda: asking.start(controller, test=True, new=True))
        start = partial(self._make, then=lambda: asking.start(controller, new=True))
        make = button(tr("Make the study"), self._make), button(tr("Make it and test it"), test)
        buttons = row(
            button(tr("Cancel"), cancel, "link"), None, *make, button(tr("Make it and start"), start, "primary")
        )
        later = label(tr("A test stays out of the results. The Editor can change the study later."), "small")
        notes = column(later, label(asking.way_back(), "small"), spacing=2)
        form = top_aligned(self._fields, Disclosure(tr("More settings"), lambda: more), self._error, buttons, notes)
        seen = label(tr("What respondents, the people who answer, will see"), "small")
        beside = container(top_aligned(column(self.preview, seen, spacing=4), self._advice))
        beside.setFixedWidth(_PREVIEW)
        body = row(form, beside, spacing=32, wide=form)
        set_layout(self, centred(top_aligned(label(tr("New study"), "title"), body, spacing=16), 1120))
        self._redraw = timer(self, 120, self._draw, single_shot=True)
        self._purpose.activated.connect(lambda: self.use(self._purpose.value))
        for field in (self._questions, self._texts, self._attributes, self._title, self._keep, self._line, self._pin):
            field.textChanged.connect(self._refresh)
        for changed in (self._language.activated, self._kind.activated, self._sets.activated, self._screens.toggled):
            changed.connect(self._refresh)
        self.setFocusProxy(self._purpose)
        self.use(self._template)

    def _add_fields(self) -> None:
        self._purpose = ComboBox({key: purpose.name for key, purpose in purposes().items()}, tr("What to learn"))
        self._goal, self._hint, self._count = label("", "small"), label("", "small"), label("", "muted")
        self._fields.add(tr("What to learn"), column(self._purpose, self._goal, spacing=4))
        self._keep = line_edit(tr("How many to keep"), text="1", width=72)
        few = label(tr("1 for a winner, 3 for the top three."), "small")
        self._best = container(row(self._keep, few, wide=few))
        self._fields.add(tr("How many to keep"), self._best)
        self._texts = text_edit(170, tr("Or type texts, one a line"))
        self._texts.setAccessibleName(tr("Texts to show"))
        ways = {"": tr("Compare within each subfolder"), "systems": tr("Compare files of one name across subfolders")}
        self._sets = ComboBox(ways, tr("Subfolders"))
        self._pair = label("", "small")
        choose = row(button(tr("Choose a folder…"), self._choose), self._count, spacing=12, wide=self._count)
        self._stimuli = container(column(choose, self._texts, self._sets, self._pair, spacing=8))
        self._fields.add(tr("What to show"), self._stimuli)
        example = tr("One a line, such as “Price: $5, $10, $20” and “Who sees you: a nurse, a doctor”")
        self._attributes, self._questions = text_edit(120), text_edit(56)
        self._attributes.setAccessibleName(tr("Features"))
        self._features = container(column(self._attributes, label(example, "small"), spacing=4))
        self._fields.add(tr("Features"), self._features)
        self._questions.setAccessibleName(tr("What to ask"))
        self._example = button(tr("Use an example"), lambda: self._questions.setPlainText(example_questions()), "link")
        hints = row(self._hint, self._example, wide=self._hint)
        self._fields.add(tr("What to ask"), column(self._questions, hints, spacing=4))
        self._screens = QCheckBox(tr("Find the people who score high, such as the very tired"))
        self._fields.add("", self._screens)
        self._line = line_edit(tr("The line"), text="1", width=72)
        unit = tr(
            "Above it is high: 1 marks about the highest sixth, and 0 is average. Results begin with the {n}th person."
        )
        hint = label(unit.format(n=PEOPLE_FOR_A_UNIT), "small")
        self._cutoff = container(row(self._line, hint, wide=hint))
        self._fields.add(tr("The line"), self._cutoff)
        self._title = line_edit(tr("Title"))
        self._fields.add(tr("Title"), self._title)
        self._pin = pin_field(tr("Staff PIN"))
        self._pin.setEchoMode(QLineEdit.EchoMode.Normal)  # so that once is enough
        self._pin.setPlaceholderText(tr("Optional"))
        self._pin.setFixedWidth(130)
        why = label(tr("4 to 12 digits, to keep those who answer away from the results."), "small")
        self._fields.add(tr("Staff PIN"), row(self._pin, why, wide=why))

    def _more_settings(self) -> QWidget:
        self._kind, self._language = ComboBox({}), ComboBox(shipped_languages())
        self._language.set_value(current_language())
        self._more, self._destination = FormLayout(), Destination()
        self._more.add(tr("Kind"), self._kind)
        self._more.add(tr("Language"), self._language)
        return container(column(self._more, self._destination, spacing=8))

    def use(self, template: str) -> None:
        if template == IMPORT:
            self._purpose.set_value(self._template)
            importing.import_answers(self._controller, new=True)
            return
        self._template = template
        self._chosen = purpose = purposes()[template]
        self._purpose.set_value(template)
        set_optional_text(self._hint, purpose.hint)
        self._questions.setFixedHeight(170 if OPTIONS[purpose.targets].one_scale else 56)
        self._kind.set_options({kind: question_kinds()[kind] for kind in purpose.question_kinds})
        self._kind.setCurrentIndex(0)
        self._more.setRowVisible(self._kind, self._kind.count() > 1)
        self._refresh()

    @property
    def _usual_question(self) -> str:
        return self._chosen.question if self._kind.value == "pair" else ""

    def _offers(self, key: str) -> bool:
        return OPTIONS[self._chosen.targets].offers(key)

    def _refresh(self) -> None:
        self._error.hide()
        self._fields.setRowVisible(self._best, self._template == "best")
        self._fields.setRowVisible(self._stimuli, self._offers("stimulus"))
        self._fields.setRowVisible(self._features, self._offers("attribute"))
        self._fields.setRowVisible(self._screens, self._offers("goal.cutoff"))
        self._fields.setRowVisible(self._cutoff, self._offers("goal.cutoff") and self._screens.isChecked())
        self._texts.setHidden(bool(self._folder))
        self._sets.setVisible(len({each["set"] for each in self._found}) > 1)
        count = self._folder and tr("{n:,} files from “{name}”", n=len(self._found), name=self._folder.name[:40])
        typed = (texts := set(_lines(self._texts))) and tr("Texts typed: {n:,}", n=len(texts))
        self._count.setText(count or typed or tr("Pictures, sounds, videos or .txt files"))
        example = tr("A yes or no question, such as “Is there a bird in it?”")
        if self._chosen.hint:
            example = tr("Such as:\nDid you yawn in the last hour?\nCould you fall asleep right now?")
        self._questions.setPlaceholderText(self._usual_question or example)
        self._example.setVisible(bool(self._chosen.hint) and not _lines(self._questions))
        outline = self._outline()
        self._title.setPlaceholderText(outline.title)
        self._destination.name_after(self._file_name(outline))
        goal = {key: value for key, value in goal_of(outline).items() if value is not None}
        self._goal.setText(goal_text(Goal.model_validate(goal), self._chosen.targets))
        options = OPTIONS[self._chosen.targets]
        self._advice.advise(_lines(self._questions), self._kind.value, self._language.value, options)
        self._redraw.start()

    def _outline(self) -> Outline:
        usual, shows = self._usual_question, self._offers("stimulus")
        questions = _lines(self._questions) or [usual] * bool(usual)
        one = len(questions) == 1 and not OPTIONS[self._chosen.targets].one_scale
        return Outline(
            self._template,
            self._title.text().strip() or (questions[0] if one else self._chosen.name),
            questions,
            self._folder if shows else None,
            _lines(self._texts) * shows,
            self._language.value,
            self._kind.value,
            _lines(self._attributes) * self._offers("attribute"),
            self._own_goal(),
            by_system=self._sets.isVisible() and bool(self._sets.value),
        )

    def _file_name(self, outline: Outline) -> str:
        """The title, and where none was typed what is shown, since many studies ask the same question."""
        shown = [*outline.texts, *(attribute_of(line)["id"] for line in outline.attributes)]
        own = outline.folder.name if outline.folder else ", ".join(shown[:3])
        return f"{outline.title.rstrip('?')} - {own}" if own and not self._title.text().strip() else outline.title

    def _own_goal(self) -> dict[str, Any]:
        """A number that is none, or out of bounds, is None."""
        if self._template == "best":
            keep = number(self._keep.text()) or 0
            return {"keep": int(keep) if 1 <= keep <= _LARGEST and keep % 1 == 0 else None}
        if not self._cutoff.isHidden():
            line = number(self._line.text())
            return {"kind": "cutoff", "cutoff": line if line is not None and abs(line) <= _LARGEST else None}
        return {}

    def _draw(self) -> None:
        self.preview.lacking = self._lacking(self._outline())
        self.preview.draw(sketch := sketched(self._outline(), self._found), PreviewItem())
        pair = [each.id for each in sketch.stimuli] if sketch and not self._sets.isHidden() else []
        paired = len(pair) == 2 and self._kind.value == "pair"
        set_optional_text(self._pair, tr("Such as “{a}” against “{b}”.", a=pair[0], b=pair[1]) if paired else "")

    def _apply_suggestion(self, text: str, suggestion: str) -> None:
        self._questions.setPlainText(self._questions.toPlainText().replace(text, suggestion))

    def _choose(self) -> None:
        if folder := get_folder(self, tr("Choose a folder…")):
            self.set_folder(folder)

    def set_folder(self, folder: Path) -> None:
        def found(rows: list[dict[str, str]]) -> None:
            self._folder, self._found = folder, rows
            self.preview.forget_pictures()
            if not self._offers("stimulus"):
                self.use("compare")
            self._refresh()
            self._questions.setFocus()

        self._controller.read(
            tr("Reading the folder…"), lambda: with_texts(folder, folder_stimuli(folder)), found, owner=self
        )

    def _read(self, file: str) -> bytes:
        return read_bytes((self._folder or Path()) / file, MOST_MEGABYTES)

    def _lacking(self, outline: Outline) -> str:
        if self._offers("stimulus") and not outline.folder and len(outline.texts) < 2:
            return tr("Choose a folder, or type at least two texts.")
        if self._offers("attribute") and (problem := _feature_problem(_lines(self._attributes))):
            return problem
        if not outline.questions:
            return tr("Write a question.")
        if outline.goal.get("cutoff", 0) is None:
            return tr("Give the line as a number, such as 1.")
        shown = len(self._found or set(outline.texts))
        if "keep" in outline.goal and not 0 < (outline.goal["keep"] or 0) < shown:
            return tr("Keep at least 1, and fewer than the {n:,} that are shown.", n=shown)
        return tr("A PIN has 4 to 12 digits.") if self._pin.text() and not is_pin(self._pin.text()) else ""

    def _make(self, then: Callable[[], object] | None = None) -> None:
        outline, place = replace(self._outline(), pin=self._pin.text()), self._destination
        set_optional_text(self._error, error := self._lacking(outline) or place.validate())
        if not error:
            opening.make_study(self._controller, lambda: outlined(outline), place.path, place.passphrase, then)

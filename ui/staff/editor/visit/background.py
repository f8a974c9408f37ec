"""The background questions with their options, and the groups that staff must enter."""

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from engine.study.drafting.protocol import with_label
from engine.study.drafting.values import Values
from engine.study.protocol import ARM, Background
from engine.study.validation.protocol import MOST_OPTIONS
from storage.media import PICTURES
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding, bind_key
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.visit.stage import Stage
from ui.staff.widgets.file_dialogs import get_file, media_filter
from ui.widgets import button, label


def _go_on_to(field: QLineEdit) -> None:
    if field.isVisible():
        field.setFocus()


class BackgroundQuestions(Stage):
    def __init__(self, controller: Controller) -> None:
        widths = {tr("Id"): 130, tr("Wording"): 0, tr("Status"): 110}
        super().__init__(controller, "background", tr("Background questions"), widths)
        form = self.form
        self.text = form.text_edit(self.bind("text"), 52, empty=tr("Such as “How old are you?”"))
        form.add(tr("Wording"), self.text)
        for field, following in pairwise([self._option_row(number) for number in range(MOST_OPTIONS)]):
            field.returnPressed.connect(partial(_go_on_to, following))
        kept = tr(
            "Saved options name people's groups, so they stay. To show other words, use Languages under What to ask."
        )
        form.show_if(form.add("", label(kept, "small")), lambda: self._is_fixed(0))
        who = {"respondent": tr("The respondent"), "staff": tr("Staff, before they hand over")}
        form.add(tr("Who answers"), form.combo_box(self.bind("answered_by"), who))
        form.add("", form.check_box(self.bind("may_decline"), tr("They may decline to answer")))
        barred = form.add("", label(tr("Whoever declines this question is ineligible too."), "small"))
        form.show_if(barred, lambda: self.current.get("ineligible") and self.current["may_decline"])
        form.add("", form.check_box(self.bind("lasting"), tr("Ask only at a person's first visit")))
        self._required_groups()
        purpose = tr("Optional. Asked first, to screen people or to sort them into groups, such as by age.")
        self.purpose.setText(purpose)
        self.lay_out(button(tr("Add a background question…"), self._add), *self.order_buttons())

    @property
    def _options(self) -> list[str]:
        return list(self.current.get("options", ()))

    def _option(self, number: int) -> str:
        return "".join(self._options[number : number + 1])

    def _is_fixed(self, number: int) -> bool:
        return self._option(number) in self.stored.get("options", ()) and bool(self.controller.study.total.respondents)

    def _option_row(self, number: int) -> QLineEdit:
        """The row after the last option is blank, and typing there adds one."""
        form, option, name = self.form, partial(self._option, number), tr("Option {n}", n=number + 1)
        wording = Binding(option, partial(self._reworded, number))
        text = form.line_edit(wording, str.strip, empty=tr("Type to add an option"), name=name)
        text.editingFinished.connect(form.refresh)
        barring = Binding(lambda: option() in self.current.get("ineligible", ()), partial(self._barring, number))
        bars = form.check_box(barring, tr("Ineligible"))
        picture = button(tr("Picture…"), partial(self._toggle_picture, number), "link")
        drop = button("\u00d7", lambda: self.draft.apply(self._with_option(number, "")), "link")
        for part, what in ((bars, tr("Ineligible")), (picture, tr("Picture…")), (drop, tr("Remove"))):
            part.setAccessibleName(f"{name}: {what}")
        picture.setFixedWidth(110)

        def refresh() -> None:
            text.setReadOnly(self._is_fixed(number))
            picture.setText(tr("No picture") if option() in self.current.get("files", ()) else tr("Picture…"))
            for part in (bars, picture, drop):
                part.setEnabled(bool(option()) and not (part is drop and text.isReadOnly()))

        form.on_refresh(refresh)
        line = form.add("" if number else tr("Options"), text, bars, picture, drop)
        form.show_if(line, lambda: number <= len(self._options))
        return text

    def _with_option(self, number: int, text: str) -> Values:
        return with_label(self.draft.values, self.key, self.table.selected[0], number, text)

    def _reworded(self, number: int, text: str) -> Values:
        """While the field is empty, or the same as another, the option stays, so that it keeps all that it has."""
        return self.draft.values if text in ("", *self._options) else self._with_option(number, text)

    def _barring(self, number: int, bars: bool) -> Values:
        barred, own = self.current["ineligible"], self._option(number)
        return self.bind("ineligible").put(
            [each for each in self._options if (bars if each == own else each in barred)]
        )

    def _toggle_picture(self, number: int) -> None:
        place = (self.key, self.table.selected[0], "files", self._option(number))
        if self.draft.at(place):
            self.draft.put(place, None)
        elif path := get_file(self, tr("Picture…"), media_filter(*PICTURES)):
            self.draft.put(place, self.draft.add_file(path))

    def _required_groups(self) -> None:
        form, draft = self.overall, self.draft
        required = bind_key(draft, "required_groups").optional()

        def kinds() -> dict[str, str]:
            asked = {"", ARM, *(question["id"] for question in draft.at(("background",), []))}
            listed = [group["kind"] for group in draft.values["group"] if group["kind"] not in asked]
            return {kind: kind for kind in (*listed, *(required.get() or ()))}

        form.heading(tr("Groups from staff or the roster"))
        form.add(tr("No sitting without"), form.check_list(required, kinds))
        form.on_refresh(lambda: form.setHidden(not kinds()))

    def cells(self, entry: Mapping[str, Any]) -> Sequence[object]:
        status = tr("Retired") if entry["retired"] else tr("Screens") if entry["ineligible"] else ""
        return entry["id"], entry["text"], status

    def _add(self) -> None:
        text = tr("Such as “age”. The answers become groups of this name in the results.")
        if name := self.ask_name(tr("Name the background question"), text):
            self.append(Background(id=name, text="?", options=()).model_dump(mode="json") | {"text": ""}, self.text)

    def preview_item(self) -> PreviewItem:
        return PreviewItem("background", self.current["id"]) if self.current else PreviewItem("welcome")

    def wording(self) -> tuple[QPlainTextEdit, str, str] | None:
        return (self.text, "background", self.draft.values["language"]) if self.current else None

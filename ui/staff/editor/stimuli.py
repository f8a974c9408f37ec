"""The stimuli."""

from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QSize

from engine.study.definition import Stimulus
from engine.study.drafting.values import Values, ids_of
from storage.media import PICTURES, SOUNDS, VIDEOS
from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.editor.form import Binding
from ui.staff.editor.preview import PreviewItem
from ui.staff.editor.section import ListSection
from ui.staff.widgets.file_dialogs import get_files, media_filter
from ui.staff.widgets.thumbnails import Thumbnails
from ui.widgets import button, label

_THUMBNAIL = QSize(48, 32)
_REFERENCES = ("kiosk", "lab", "reference")


class Stimuli(ListSection):
    def __init__(self, controller: Controller) -> None:
        widths = {tr("Shows"): 0, tr("Set"): 100, tr("Condition"): 100, "": 110}
        super().__init__(controller, "stimulus", tr("Stimuli"), widths)
        form, thumbnails = self.form, Thumbnails(self, self.draft.media, _THUMBNAIL)
        thumbnails.ready.connect(self.table.viewport().update)
        self.table.set_icons(lambda place: thumbnails.icon(self.draft.at(("stimulus", place, "file"), "")), _THUMBNAIL)
        self._text = form.text_edit(self.bind("text"), 52, empty=tr("The stimulus itself, or a caption for its file"))
        form.add(tr("Text"), self._text)
        form.fold(tr("More about this stimulus"), self._more)
        self.show_column_if(1, lambda rows: len({stimulus["set"] for stimulus in rows}) > 1)
        self.show_column_if(2, lambda rows: any(stimulus["condition"] for stimulus in rows))
        self.lay_out(button(tr("Add files…"), self._add_files), button(tr("Add a text"), self._add_text))

    def _more(self) -> None:
        form, name = self.form, label("", "muted")
        form.add_file_row(tr("File"), self.bind("file"), media_filter())
        for key, (title, hint) in {
            "set": (tr("Set"), tr("Only stimuli of one set are compared.")),
            "condition": (tr("Condition"), tr("What made it, such as a system or a design.")),
        }.items():
            form.add(title, form.line_edit(self.bind(key, to_all=True)), hint=hint)
        reference = form.check_box(Binding(self._is_reference, self._as_reference), tr("Shown above its set's pairs"))
        form.add("", form.check_box(self.bind("scored", to_all=True), tr("Gets a score")), reference)
        form.add(tr("Id"), name)
        form.on_refresh(lambda: name.setText(self.current.get("id", "")))

    def cells(self, entry: Mapping[str, Any]) -> Sequence[object]:
        statuses = {
            tr("Retired"): entry["retired"],
            tr("Fails a check"): not all(entry["formal"].values()),
            tr("Not scored"): not entry["scored"],
        }
        status = next((name for name, holds in statuses.items() if holds), "")
        return entry["file"] or entry["text"], entry["set"], entry["condition"], status

    def _is_reference(self) -> bool:
        return bool(self.current) and self.draft.at((*_REFERENCES, self.current["set"])) == self.current["id"]

    def _as_reference(self, wanted: bool) -> Values:
        return self.draft.having((*_REFERENCES, self.current["set"]), self.current["id"] if wanted else None)

    def _add_files(self) -> None:
        if paths := get_files(self, tr("Add files…"), media_filter(*PICTURES, *SOUNDS, *VIDEOS, ".txt")):
            self.add_media(paths)

    def _add_text(self) -> None:
        taken = set(ids_of(self.draft.values, "stimulus"))
        name = next(f"s{n}" for n in range(len(taken) + 1, 10**6) if f"s{n}" not in taken)
        self.append(Stimulus(id=name).model_dump(mode="json") | {"set": self.current.get("set", "all")}, self._text)

    def preview_item(self) -> PreviewItem:
        return PreviewItem(stimulus=self.current.get("id", ""))

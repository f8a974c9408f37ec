"""The readiness check, topic by topic."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QLabel

from ui.i18n.text import tr
from ui.kiosk.readiness import laptop_findings, stored_findings
from ui.operations.checking import Finding, Topic
from ui.staff.controller import Controller
from ui.staff.editor.section import Section
from ui.staff.formatting import worded
from ui.staff.widgets.controls import Icon, set_status
from ui.staff.widgets.layouts import clear_layout, row, top_aligned
from ui.widgets import button, column, label

_MOST = 8  # of one topic


def _topics() -> dict[Topic, tuple[str, str]]:
    """Each one's name, and what it means to pass."""
    return {
        "media": (tr("Media"), tr("Every picture, sound and video opens on this laptop.")),
        "questions": (tr("Questions"), tr("Every question can be asked.")),
        "glyphs": (tr("Fonts"), tr("Every character can be drawn.")),
        "translations": (tr("Translations"), tr("No text is missing in any language.")),
        "sound": (tr("Sound"), tr("This laptop can make all the sound that the study needs.")),
        "disk": (tr("Disk"), tr("There is room for answers and backups, in a safe folder.")),
        "safeguards": (tr("Safeguards"), tr("There is a staff PIN and a consent page.")),
    }


class Readiness(Section):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.verdict = label("", "muted")
        self._list = column(spacing=12)
        top = row(button(tr("Check this laptop"), self._check), self.verdict, spacing=14, wide=self.verdict)
        self.stack(top, self._list)
        for name, _ in _topics().values():
            self._add_row(Icon("skip", 22), name, label(tr("Not checked yet."), "muted"))

    def _add_row(self, icon: Icon, name: str, text: QLabel) -> None:
        words = column(label(name, "strong"), text, spacing=0)
        self._list.addLayout(row(top_aligned(icon), words, spacing=12, wide=words))

    def _check(self) -> None:
        study = self.controller.study

        def on_this_laptop(found: list[Finding]) -> None:
            self._show([*found, *laptop_findings(study)])

        self.controller.run(tr("Checking the study…"), partial(stored_findings, study), on_this_laptop, owner=self)

    def _show(self, found: list[Finding]) -> None:
        spoilt = any(finding.spoils for finding in found)
        said = tr("Not ready. Mend the faults first.") if spoilt else tr("Ready for fieldwork on this laptop.")
        unsaved = tr("Unsaved edits were not checked.") if self.draft.unsaved else ""
        set_status(self.verdict, "bad" if spoilt else "good", [f"{said} {unsaved}".strip()])
        clear_layout(self._list)
        for topic in get_args(Topic):
            name, passed = _topics()[topic]
            own = [finding for finding in found if finding.topic == topic]
            if not own:
                self._add_row(Icon("yes", 22, "yes"), name, label(passed, "muted"))
                continue
            icon = Icon("no", 22, "no") if any(finding.spoils for finding in own) else Icon("warning", 22, "notice")
            self._add_row(icon, name, label("\n".join(worded([finding.message for finding in own], _MOST))))

"""Every way in and out of a study, each with a line on what it is for. The Data page and the Data menu list these."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from storage.laptop import home
from ui.i18n.text import tr
from ui.staff.actions import editing, exporting, importing, raters, restoring, roster, sharing
from ui.staff.controller import Controller

if TYPE_CHECKING:
    from ui.operations.overview import Overview


class Command(NamedTuple):
    icon: str
    name: str
    about: str
    act: Callable[[Controller], object]
    keys: str = ""
    applies: Callable[[Overview], object] = lambda _: True


def _shows_things(study: Overview) -> bool:
    return bool(study.definition.stimuli or study.definition.attributes)


_judged = partial(Command, applies=_shows_things)


def daily() -> tuple[Command, ...]:
    sync = tr("Back up to a USB stick, and take in its answers. This laptop is “{name}”.", name=home.device()[:6])
    return (
        Command("sync", tr("Sync"), sync, sharing.sync, "F9"),
        Command("form", tr("Write the report"), tr("A PDF to hand on, and the answers and results for a spreadsheet."),
                exporting.report, "Ctrl+R"),
        Command("in", tr("Import answers…"), tr("From a spreadsheet or a CSV file. You check it before it is added."),
                importing.import_answers, "Ctrl+I"),
        Command("out", tr("Export…"), tr("For programs: dozens of files, always under the same names."),
                exporting.export, "Ctrl+E"),
    )  # fmt: skip


def occasional() -> dict[str, tuple[Command, ...]]:
    return {
        tr("Sticks, backups and the passphrase"): (
            Command("sync", tr("Back up to…"), tr("Sync with a stick or a folder that you choose."),
                    partial(sharing.sync, choose=True)),
            Command("plus", tr("Merge copies…"), tr("Add what other copies or a backup hold. They stay unchanged."),
                    sharing.merge),
            Command("undo", tr("Restore from backups"), tr("Bring back whatever is missing. Nothing newer is lost."),
                    restoring.restore_open_study),
            Command("lock", tr("Set the passphrase…"), tr("Lock the study file, in case a laptop is lost."),
                    sharing.set_passphrase),
        ),
        tr("The roster and other tables"): (
            Command("people", tr("Import a roster…"), tr("The codes of those who are to take part."),
                    roster.import_roster),
            Command("bin", tr("Remove the roster…"), tr("Any code can then start a sitting. Answers and groups stay."),
                    roster.remove_roster, applies=lambda study: study.roster),
            _judged("table", tr("Import stimuli's results…"), tr("What you measured of each, such as its cost."),
                    importing.import_results),
            Command("chart", tr("Predict answers…"), tr("The chance of each answer, for a table of questions."),
                    exporting.predict),
        ),
        tr("Checking raters and machines"): (
            _judged("yes", tr("Import gold answers…"), tr("The true answers, to measure accuracy against."),
                    importing.import_gold),
            _judged("people", tr("Import anchors…"), tr("Agreed answers, which train and monitor raters."),
                    importing.import_anchors),
            Command("look", tr("Draw an audit sample…"), tr("Labels picked at random, for an expert to check."),
                    raters.audit, applies=lambda study: study.definition.label_questions),
            _judged("in", tr("Import a machine's answers…"), tr("They stay out of people's results."),
                    importing.import_machine),
            _judged("person", tr("Defer to people…"), tr("A new study of what a machine was not sure of."),
                    raters.defer),
        ),
        tr("Using this study again"): (
            Command("flag", tr("Calibrate the next study…"), tr("A new study that scores on this one's scale."),
                    exporting.calibrate),
            Command("out", tr("Write the definition to a file…"), tr("Its questions and settings, to edit elsewhere."),
                    editing.write_definition),
            Command("in", tr("Load the definition from a file…"), tr("It comes in as an edit, for you to look over."),
                    editing.load_definition),
        ),
    }  # fmt: skip

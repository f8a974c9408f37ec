"""Planning for raters, auditing their labels, and asking people what a machine was not sure of."""

from engine.models.labels import USUAL_AUDIT
from ui.i18n.text import tr
from ui.staff.actions.files import open_button
from ui.staff.actions.importing import import_machine
from ui.staff.controller import Controller
from ui.staff.dialogs.destination import Destination, free_path
from ui.staff.widgets.controls import ComboBox, line_edit
from ui.staff.widgets.dialog import Dialog
from ui.staff.widgets.file_dialogs import get_save_file
from ui.staff.widgets.layouts import FormLayout, row
from ui.widgets import label

AUDIT_SIZES = (50, USUAL_AUDIT, 200, 400, 1000)


def plan(controller: Controller) -> None:
    from ui.staff.dialogs.rater_planner import RaterPlanner

    planner = RaterPlanner(controller)
    planner.exec()
    planner.deleteLater()


def audit(controller: Controller) -> None:
    from ui.operations.auditing import write_audit

    path, fields, title = controller.study.path, FormLayout(), tr("Draw an audit sample")
    sizes = {str(n): tr("{n} labels: within {points} points", n=n, points=round(60 / n**0.5)) for n in AUDIT_SIZES}
    size = ComboBox(sizes)
    size.set_value(str(USUAL_AUDIT))
    fields.add(tr("For each question"), size)
    text = tr(
        "Have someone who knows the true answers fill in a random sample, and import it as gold answers. That measures "
        "the labels' accuracy. The margins are for an accuracy of about 90%."
    )
    if not controller.confirm(title, text, tr("Save the sample…"), fields):
        return
    count = int(size.value)
    if table := get_save_file(
        controller.window, title, free_path(path.parent, f"{path.stem} audit", ".csv"), "CSV (*.csv)"
    ):
        controller.run(
            tr("Writing…"),
            lambda _: write_audit(path, table, count),
            lambda said: controller.notify(*said, actions=open_button(table)),
            cancellable=False,
        )


def defer(controller: Controller) -> None:
    from engine.models.ratings import judge_name
    from ui.operations.reading import stored_study

    path = controller.study.path

    def found(judges: list[str]) -> None:
        if judges:
            _defer(controller, judges)
        else:
            way = {tr("Import a machine's answers…"): lambda: import_machine(controller)}
            controller.notify(tr("No machine has judged this study's stimuli."), tone="notice", actions=way)

    def machines() -> list[str]:
        return sorted(set(map(judge_name, stored_study(path).machines)))

    controller.read(tr("Reading the study…"), machines, found, controller.draft)


def _defer(controller: Controller, judges: list[str]) -> None:
    from storage.tables.words import number
    from ui.operations.raters import defer_study, deferral_sentences

    study, fields = controller.study, FormLayout()
    judge, below = ComboBox({name: name for name in judges}), line_edit(tr("Confidence under"), width=96)
    gold = bool(study.definition.gold)
    hint = label(tr("From 0 to 1. Empty: learnt from the gold answers.") if gold else tr("From 0 to 1."), "small")
    fields.add(tr("Machine"), judge)
    fields.add(tr("Confidence under"), row(below, hint, spacing=10, wide=hint))
    destination = Destination(f"{study.path.stem} deferred", locked=study.key is not None)
    text = tr("A new study asks people only what the machine was not sure of. This one stays as it is.")
    dialog = Dialog(controller.window, tr("Defer to people"), text, tr("Make the study"), fields, destination)
    dialog.setMinimumWidth(700)

    def validate() -> str:
        typed = below.text().strip()
        if (typed or not gold) and ((value := number(typed)) is None or not 0 <= value <= 1):
            return tr("Type a confidence from 0 to 1, such as 0.8.")
        return destination.validate()

    dialog.validate = validate
    if dialog.confirmed():
        path, secret, name, limit = destination.path, destination.passphrase, judge.value, number(below.text().strip())
        controller.run(
            tr("Making the study…"),
            lambda _: defer_study(study.path, path, machine=name, below=limit, passphrase=secret or False),
            lambda made: controller.open(path, *deferral_sentences(made)),
            cancellable=False,
        )

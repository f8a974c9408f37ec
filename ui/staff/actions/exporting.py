"""What is made from the results: the report, the export, predictions and the next study."""

from datetime import date
from functools import partial

from ui.i18n.language import current_language
from ui.i18n.text import tr
from ui.staff.actions.files import open_button, open_externally
from ui.staff.controller import Controller
from ui.staff.dialogs.destination import ask_destination, free_path
from ui.staff.widgets.file_dialogs import get_file, get_folder, table_filter


def report(controller: Controller) -> None:
    """Asks nothing: the report goes into a new folder beside the study, in the window's language."""
    from ui.report.pack import Report, write_report

    path = controller.study.path
    folder = free_path(path.parent, f"{path.stem[:40]} report {date.today()}")

    def written(pack: Report) -> None:
        ways = {
            tr("Open the PDF"): lambda: open_externally(pack.pdf),
            tr("Show the folder"): lambda: open_externally(folder),
        }
        said = tr("Wrote {folder}. The files under “tables” open in a spreadsheet.", folder=folder)
        controller.notify(said, actions=ways)

    controller.run(tr("Writing the report…"), partial(write_report, path, folder, language=current_language()), written)


def export(controller: Controller) -> None:
    from ui.operations.exporting import Exported, export_study

    path = controller.study.path
    if not (inside := get_folder(controller.window, tr("Choose where the export's folder goes"))):
        return
    folder = free_path(inside, f"{path.stem[:40]} export {date.today()}")

    def written(exported: Exported) -> None:
        warnings, show = exported.caveats, {tr("Show the folder"): lambda: open_externally(folder)}
        said = tr("Wrote {folder}, for programs. For a spreadsheet, with a guide to its columns, write the report.")
        ways = show | ({tr("Write the report"): partial(report, controller)} if controller.shows(path) else {})
        controller.notify(said.format(folder=folder), *warnings, tone="notice" if warnings else "good", actions=ways)

    controller.run(tr("Exporting…"), partial(export_study, path, folder), written)


def predict(controller: Controller) -> None:
    """The copy goes beside the table."""
    from ui.operations.predicting import predict_table

    if not (table := get_file(controller.window, tr("Choose a table of presentations to predict"), table_filter())):
        return
    out = free_path(table.parent, f"{table.stem[:40]} chances", ".csv")
    controller.run(
        tr("Predicting…"),
        partial(predict_table, controller.study.path, table, out),
        lambda said: controller.notify(*said, actions=open_button(out)),
    )


def calibrate(controller: Controller) -> None:
    from ui.operations.planning import calibrate_study, calibration_sentences

    pilot, heading = controller.study, tr("Calibrate the next study")
    text = tr("It asks this pilot's questions, frozen where they are well known, and starts with no answers.")
    name = f"{pilot.path.stem[:40]} calibrated"
    if chosen := ask_destination(controller.window, heading, text, name, locked=pilot.key is not None):
        path, secret = chosen
        made = tr("This is the new study, {name}. The pilot's answers are still in {pilot}.")
        made = made.format(name=path.name, pilot=pilot.path.name)
        controller.run(
            tr("Calibrating…"),
            lambda on_progress: calibrate_study(pilot.path, path, on_progress, passphrase=secret or False),
            lambda found: controller.open(path, made, *calibration_sentences(found)),
        )

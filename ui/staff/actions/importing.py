"""Taking tables in."""

from pathlib import Path
from typing import Literal

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.dialogs.destination import ask_destination
from ui.staff.widgets.controls import ComboBox
from ui.staff.widgets.file_dialogs import get_file, table_filter


def import_answers(
    controller: Controller, table: Path | None = None, *, new: bool = False, machine: bool = False
) -> None:
    from ui.operations.importing import Imported, import_table
    from ui.staff.dialogs.import_preview import ImportPreview

    if not (source := table or get_file(controller.window, tr("Choose a table of answers"), table_filter())):
        return
    preview = ImportPreview(controller, None if new else controller.study.path, source, machine=machine)
    if not preview.confirmed():
        return
    sheet, mapping, recall, version = preview.sheet, preview.mapping, preview.recall, preview.machine
    text = tr("From the answers in {name}.", name=source.name)
    chosen = ask_destination(controller.window, tr("New study"), text, source.stem) if new else None
    if new and not chosen:
        return
    path, secret = chosen or (controller.study.path, None)

    def imported(outcome: Imported) -> None:
        if new:
            controller.open(path, *outcome.sentences(), page="results")
        else:
            controller.notify(*outcome.sentences())

    controller.modify(
        tr("Importing…"),
        lambda on: import_table(
            path,
            source,
            sheet=sheet,
            mapping=mapping,
            recall=recall,
            passphrase=secret,
            machine=version,
            on_progress=on,
        ),
        imported,
        cancellable=True,
    )


def import_machine(controller: Controller) -> None:
    import_answers(controller, machine=True)


def import_gold(controller: Controller) -> None:
    _import_known(controller, "gold", tr("These are the true answers."), tr("Gold answers added: {n:,}."))


def import_anchors(controller: Controller) -> None:
    _import_known(controller, "anchor", tr("These are the agreed answers."), tr("Anchors added: {n:,}."))


def _import_known(controller: Controller, key: Literal["gold", "anchor"], what: str, added: str) -> None:
    from ui.operations.importing.known_answers import import_known
    from ui.staff.dialogs.import_preview import ImportPreview

    path = controller.study.path
    if not (table := get_file(controller.window, tr("Choose a table of answers"), table_filter())):
        return
    preview = ImportPreview(controller, path, table, known=what)
    if preview.confirmed():
        sheet, mapping = preview.sheet, preview.mapping
        controller.modify(
            tr("Importing…"),
            lambda _: import_known(path, table, key, sheet=sheet, mapping=mapping),
            lambda outcome: controller.notify(added.format(n=outcome.added), *outcome.sentences()[1:]),
        )


def import_results(controller: Controller) -> None:
    from ui.operations.importing.previewing import sheet_names
    from ui.operations.importing.stimulus_results import import_stimulus_results

    path = controller.study.path
    if not (table := get_file(controller.window, tr("Choose a table with a row for each stimulus"), table_filter())):
        return

    def choose_sheet(names: list[str]) -> None:
        sheet = None
        if len(names) > 1:
            sheets = ComboBox({name: name for name in names}, tr("Sheet"))
            if not controller.confirm(tr("Which sheet holds the results?"), "", tr("Import"), sheets):
                return
            sheet = sheets.value
        controller.modify(
            tr("Importing…"),
            lambda _: import_stimulus_results(path, table, sheet=sheet),
            lambda outcome: controller.notify(*outcome.sentences()),
        )

    controller.read(tr("Reading the file…"), lambda: sheet_names(table), choose_sheet, controller.draft)

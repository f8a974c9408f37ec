"""Importing and removing the roster, and correcting a group."""

from collections.abc import Mapping

from PySide6.QtWidgets import QCheckBox, QFormLayout

from ui.i18n.text import tr
from ui.staff.controller import Controller
from ui.staff.widgets.controls import ComboBox, line_edit
from ui.staff.widgets.dialog import Dialog
from ui.staff.widgets.file_dialogs import get_file, table_filter
from ui.widgets import DropDown

_MOST_OFFERED = 12  # visits; the table may give more


def import_roster(controller: Controller) -> None:
    from ui.operations import roster
    from ui.operations.importing.previewing import sheet_names

    path, listed = controller.study.path, controller.study.roster
    if not (table := get_file(controller.window, tr("Choose a table with a row for each person"), table_filter())):
        return

    def ask(names: list[str]) -> None:
        sheets, form = ComboBox({name: name for name in names}, tr("Sheet")), QFormLayout()
        planned = {person.planned for person in listed} or {1}
        counts = map(str, sorted({*range(1, _MOST_OFFERED + 1), *planned}))
        visits = ComboBox({count: count for count in counts}, tr("Visits for each person"))
        visits.set_value(usual := str(min(planned)))
        only = QCheckBox(tr("Take off everyone who is not in it"))
        if len(names) > 1:
            form.addRow(tr("Sheet"), sheets)
        form.addRow(tr("Visits for each person"), visits)
        if listed:
            form.addRow(only)
        text = tr(
            "It needs a column “code”, and may have one for each kind of group. Other columns, such as names, are "
            "left out. From then on only these codes can start a sitting."
        )
        if controller.confirm(tr("Import {name} as the roster?", name=table.name), text, tr("Import"), form):
            sheet, alone = sheets.value if len(names) > 1 else None, only.isChecked()
            count = None if len(planned) > 1 and visits.value == usual else int(visits.value)
            controller.modify(
                tr("Importing…"),
                lambda _: roster.import_roster(path, table, visits=count, only=alone, sheet=sheet),
                lambda said: controller.notify(*said),
            )

    controller.read(tr("Reading the file…"), lambda: sheet_names(table), ask, controller.draft)


def remove_roster(controller: Controller) -> None:
    from ui.operations import roster

    path, text = controller.study.path, tr("Any code can then start a sitting. Answers and groups stay.")
    if controller.confirm(tr("Remove the roster?"), text, tr("Remove"), danger=True):
        controller.modify(tr("Saving…"), lambda _: roster.remove_roster(path), controller.notify)


def correctable(controller: Controller) -> dict[str, list[str]]:
    """The labels of each kind of group that the study lists, or that anyone has."""
    from engine.study.groups import group_labels, is_drawn

    study = controller.study
    used: dict[str, set[str]] = {}
    for groups in (*(person.groups for person in study.people), *(person.groups for person in study.roster)):
        for kind, label in groups.items():
            used.setdefault(kind, set()).add(label)
    labels = {kind: sorted(own) for kind, own in used.items() if not is_drawn(study.definition, kind)}
    return labels | {kind: own or labels.get(kind, []) for kind, own in group_labels(study.definition).items()}


def correct_group(controller: Controller, code: str, groups: Mapping[str, str]) -> None:
    from engine.study.groups import group_labels
    from ui.operations import correcting

    path, labels, listed = controller.study.path, correctable(controller), group_labels(controller.study.definition)
    kinds, label = ComboBox({kind: kind for kind in labels}, tr("Kind of group")), DropDown()
    reason, form = line_edit(tr("Reason")), QFormLayout()
    label.setAccessibleName(tr("Group"))

    def offer() -> None:
        label.clear()
        label.setEditable(not listed.get(kinds.value))
        label.addItems(["", *labels[kinds.value]])
        label.setCurrentText(groups.get(kinds.value, ""))

    offer()
    kinds.currentIndexChanged.connect(offer)
    for field in (kinds, label, reason):
        form.addRow(field.accessibleName(), field)
    text = tr("The export records the old group, the new one and the reason.")
    dialog = Dialog(controller.window, tr("Correct a group of {code}", code=code), text, tr("Correct"), form)
    dialog.validate = lambda: "" if reason.text().strip() else tr("Give a reason.")
    if dialog.confirmed():
        chosen = kinds.value, label.currentText(), reason.text()
        controller.modify(tr("Saving…"), lambda _: correcting.correct_group(path, code, *chosen), controller.notify)

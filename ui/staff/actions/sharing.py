"""Passing answers between laptops, and the passphrase that guards them on the way."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.messages import Text
from ui import sticks
from ui.i18n.text import tr
from ui.operations.progress import OnProgress
from ui.staff import preferences
from ui.staff.controller import Controller
from ui.staff.dialogs.destination import NewPassphrase
from ui.staff.formatting import answers, answers_from
from ui.staff.widgets.dialog import Dialog
from ui.staff.widgets.file_dialogs import get_files, get_folder, study_filter

if TYPE_CHECKING:
    from ui.operations.merging import Merged


def merged_sentences(merged: Merged) -> list[Text]:
    nothing = [] if merged.added["answer"] else [tr("There were no new answers for this laptop.")]
    return [*nothing, *_news(merged)]


def _news(merged: Merged) -> list[Text]:
    from storage.file.merge import ERASED

    added = merged.added
    said: list[Text] = [tr("Added {answers}.", answers=answers(added["answer"]))] if added["answer"] else []
    if added["version"]:
        said.append(tr("The study has taken in edits from elsewhere."))
    if added["exclusion"] or added["link"]:
        said.append(tr("The study has taken in decisions about respondents."))
    if added[ERASED]:
        said.append(tr("Erased {answers} of people who withdrew.", answers=answers(added[ERASED])))
    return [*said, *merged.conflicts]


def _notify_merged(controller: Controller, merged: Merged, said: list[Text]) -> None:
    actions = {tr("See each laptop"): lambda: controller.page_requested.emit("results/laptops")}
    controller.notify(*said, tone="notice" if merged.conflicts else "good", actions=actions)


def offer_a_copy(controller: Controller, title: str, why: str, *, on_stick: bool = False) -> None:
    """For a study that lies where nobody may be asked."""
    from ui.operations.merging import own_copy

    study, folder = controller.study, Path.home() / "Binquire"

    def copied(copy: Path) -> None:
        if on_stick:
            preferences.set_value(f"sticks/{study.id}", study.path)
        preferences.update_recent(study.path, keep=False)
        controller.open(copy, tr("This is the laptop's own copy, {path}. Use it from now on.", path=copy))

    if controller.confirm(title, why.format(folder=folder), tr("Use a copy")):
        controller.run(tr("Opening the study…"), lambda _: own_copy(study.path, folder), copied, cancellable=False)


def offer_copy_if_on_stick(controller: Controller) -> bool:
    """Whether the open study is on a stick. If so, staff have been offered a copy."""
    if on_stick := sticks.on_a_stick(controller.study.path):
        why = tr("A stick can be pulled out or lost. Use a copy in {folder}, and Sync to put its answers on the stick.")
        offer_a_copy(controller, tr("This study is on a stick"), why, on_stick=True)
    return on_stick


def sync(controller: Controller, *, choose: bool = False) -> None:
    """Only a stick that already holds this study is used unasked: another may have the same drive letter."""
    from storage.file.merge import ERASED
    from ui.operations import merging
    from ui.operations.overview import Count, overview

    if offer_copy_if_on_stick(controller):
        return
    path, key = controller.study.path, f"sticks/{controller.study.id}"
    last, before = Path(preferences.value(key)), controller.study.total
    folder: Path | None = last.parent
    if choose or not last.is_file():
        folder = get_folder(controller.window, tr("Choose the stick"), next(iter(sticks.sticks()), None))

    def work(stick: Path, on_progress: OnProgress) -> tuple[Merged, Count]:
        return merging.sync(path, stick, on_progress), overview(path).total

    def synced(outcome: tuple[Merged, Count]) -> None:
        merged, total = outcome
        preferences.set_value(key, merged.written[0])
        if total.answers > before.answers and not any(merged.added[table] for table in (ERASED, "exclusion", "link")):
            merged.added["answer"] = total.answers - before.answers  # as the total counts: no background or practice
        tally, places = answers_from(total.answers, total.respondents), ", ".join(map(str, merged.written))
        said = [tr("Backed up {tally} to {path}.", tally=tally, path=places), *_news(merged)]
        if sticks.on_one_disk(path, merged.written[0]):
            here = tr("That is on this laptop's own disk, not on a stick.")
            again = {tr("Choose the stick"): lambda: sync(controller, choose=True)} if controller.shows(path) else {}
            controller.notify(said[0], here, *said[1:], tone="notice", actions=again)
        else:
            _notify_merged(controller, merged, [*said, tr("The copy was read back. The stick can be ejected.")])

    if folder:
        controller.modify(tr("Syncing…"), partial(work, folder), synced, cancellable=True)


def merge(controller: Controller) -> None:
    from ui.operations import merging

    path = controller.study.path
    if copies := get_files(controller.window, tr("Choose copies of this study"), study_filter()):
        work = partial(merging.merge_studies, path, copies)
        controller.modify(
            tr("Merging…"),
            work,
            lambda merged: _notify_merged(controller, merged, merged_sentences(merged)),
            cancellable=True,
        )


def set_passphrase(controller: Controller) -> None:
    from ui.operations import locking

    path, typing = controller.study.path, NewPassphrase()
    title, verb = tr("Lock the study with a passphrase"), tr("Lock it")
    if controller.study.key:
        title, verb = tr("Change the passphrase"), tr("Change", "a button")
    text = tr("It applies to this laptop's backups at once, and to sticks and other laptops when they next sync.")
    dialog = Dialog(controller.window, title, text, verb, typing)
    dialog.validate = typing.validate
    if dialog.confirmed() and controller.autosave_draft():
        passphrase, onward = typing.text, tr("Sync every stick and laptop. Each laptop asks for the new passphrase.")
        controller.run(
            tr("Locking…"),
            lambda _: locking.set_passphrase(path, passphrase),
            lambda _: controller.open(path, onward),
            cancellable=False,
        )

"""What can be done to the draft as a whole."""

from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path

from engine.messages import Message
from engine.study.problems import InputError
from ui.i18n.text import tr
from ui.staff.actions import asking
from ui.staff.actions.files import save_definition
from ui.staff.controller import Controller
from ui.staff.dialogs.destination import free_path
from ui.staff.widgets.dialog import Dialog, get_text
from ui.staff.widgets.file_dialogs import definition_filter, get_file
from ui.widgets import button


def undo(controller: Controller) -> None:
    if controller.draft.can_undo:
        controller.draft.undo()
        controller.page_requested.emit(f"editor/{controller.draft.section}")


def redo(controller: Controller) -> None:
    if controller.draft.can_redo:
        controller.draft.redo()
        controller.page_requested.emit(f"editor/{controller.draft.section}")


def discard(controller: Controller) -> None:
    if controller.draft.unsaved:
        controller.draft.apply(controller.draft.base)
        actions = {tr("Undo"): lambda: undo(controller)}
        controller.notify(tr("The edits are discarded."), actions=actions, until_edit=True)


def save(
    controller: Controller, then: Callable[[], object] = lambda: None, corrections: Collection[str] = (), note: str = ""
) -> None:
    from ui.operations.drafts import save_draft
    from ui.operations.making import Edited, Reworded
    from ui.operations.overview import Overview
    from ui.staff.dialogs.rewording import RewordingDialog, replaced

    draft, path, answered = controller.draft, controller.study.path, bool(controller.study.total.answers)
    kinds = {question["id"]: (question["kind"], question.get("steps")) for question in draft.base["question"]}
    for question in draft.values["question"]:
        kind = (question["kind"], question.get("steps"))
        if kinds.get(question["id"], kind) != kind:  # another kind is always another question
            draft.apply(replaced(draft.values, draft.base, ("question", question["id"]), answered=answered))
    sent = draft.values
    work = partial(save_draft, path, draft.base, sent, dict(draft.files), corrections, note)

    def saved(outcome: tuple[Edited, Overview]) -> None:
        edited, study = outcome
        draft.saved(sent, study)
        controller.refresh()
        said = [tr("Saved. Sync to pass it on to other laptops.")]
        if {*corrections} & {*edited.corrected}:
            said.append(tr("Answers from before and after the correction are pooled."))
        controller.notify(*said if edited.changes or edited.settled else (), until_edit=True)
        then()

    def refused(error: Exception) -> None:
        if isinstance(error, Reworded):
            decide(error.ids)
        elif isinstance(error, InputError) and draft.problems:
            controller.notify(tr("Not saved. Mend this first:"), *error.problems, tone="bad", until_edit=True)
        else:
            controller.show_error(error)

    def decide(reworded: Collection[str]) -> None:
        if (dialog := RewordingDialog(controller.window, draft.base, draft.values, reworded)).confirmed():
            values = draft.values
            for item in dialog.new:
                values = replaced(values, draft.base, item)
            draft.apply(values)
            save(controller, then, [*corrections, *reworded], dialog.note.text() or note)

    controller.run(tr("Saving…"), work, saved, owner=draft, failed=refused)


def save_with_note(controller: Controller) -> None:
    if not controller.draft.unsaved:
        controller.notify(tr("There are no edits to save."), tone="notice", until_edit=True)
    elif note := get_text(controller.window, tr("Why was it changed?"), tr("It is kept with the version."), tr("Save")):
        save(controller, note=note)


def start(controller: Controller) -> None:
    """Offers to save first, or people could be asked an old wording, or without the consent page."""
    if not controller.draft.unsaved:
        asking.start(controller)
        return

    def without() -> None:
        dialog.reject()
        asking.start(controller)

    text = tr("The Editor has unsaved edits. Respondents will not see them until they are saved.")
    dialog = Dialog(controller.window, tr("Save the edits first?"), text, tr("Save and start"))
    dialog.buttons.insertWidget(0, button(tr("Start without them"), without, "link"))
    if dialog.confirmed():
        save(controller, lambda: asking.start(controller))


def test_sitting(controller: Controller) -> None:
    if controller.draft.unsaved:
        save(controller, lambda: asking.start(controller, test=True))
    else:
        asking.start(controller, test=True)


def add_stimuli(controller: Controller, paths: list[Path]) -> None:
    from ui.operations.drafts import found_stimuli, with_stimuli

    draft = controller.draft

    def add(found: list[tuple[dict[str, str], Path]]) -> None:
        controller.page_requested.emit("editor/stimuli")
        draft.apply(*with_stimuli(draft.values, found, draft.file_names))
        controller.notify(tr("Stimuli added: {n:,}.", n=len(found)))

    if not draft.takes_stimuli:
        controller.notify(tr("People answer about themselves in this study, so it takes no stimuli."), tone="notice")
    elif not draft.options.offers("stimulus"):
        controller.notify(Message("attribute.takes_no_stimuli"), tone="notice")
    else:
        controller.read(tr("Reading the folder…"), lambda: found_stimuli(paths), add, draft)


def load_definition(controller: Controller) -> None:
    from engine.study.drafting.values import Values
    from ui.operations.drafts import Files, read_draft

    draft, study, taken = controller.draft, controller.study, controller.draft.file_names

    def loaded(read: tuple[Values, Files]) -> None:
        if read[0] == draft.values:
            controller.notify(tr("That file changes nothing. If you have edited it, save it first."), tone="notice")
            return
        controller.page_requested.emit("editor")
        draft.apply(*read)
        controller.notify(tr("Loaded as an edit. Look it over, then save or undo it."), until_edit=True)

    if source := get_file(controller.window, tr("Load the definition from a file…"), definition_filter()):
        controller.read(tr("Reading the file…"), lambda: read_draft(study, source, taken), loaded, draft)


def write_definition(controller: Controller) -> None:
    from storage.definitions import write_definition_file
    from ui.operations.drafts import valid

    values, study = controller.draft.values, controller.study.path
    save_definition(
        controller,
        tr("Write the definition to a file…"),
        free_path(study.parent, study.stem, ".xlsx"),
        lambda path: write_definition_file(valid(values), path),
        tr("Wrote {path}. Change it, then load it from the Edit menu."),
    )

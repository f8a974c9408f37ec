"""Opening whatever the user chose or dropped, and making studies from files."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from storage import notices
from ui.i18n.text import tr
from ui.i18n.wording import word
from ui.staff import preferences
from ui.staff.actions import asking
from ui.staff.actions.files import save_definition
from ui.staff.actions.importing import import_answers
from ui.staff.actions.restoring import offer_restore
from ui.staff.controller import Controller
from ui.staff.demos import Demo
from ui.staff.dialogs.destination import ask_destination, free_path
from ui.staff.widgets.file_dialogs import TABLES, file_filter, get_file

if TYPE_CHECKING:
    from storage.definitions import Source


def choose_and_open(controller: Controller) -> None:
    everything = file_filter(tr("Studies, definitions and tables"), ".binquire", ".toml", *TABLES)
    if path := get_file(controller.window, tr("Open"), everything):
        open_file(controller, path)


def open_file(controller: Controller, path: Path, *, into_open_study: bool = False) -> None:
    """A study opens. A definition makes a new one, and so does a table of answers unless it is for the open study."""
    from storage.definitions import needs_question
    from ui.operations.importing.previewing import holds_definition

    def classified(definition: bool) -> None:
        if definition:
            from_definition(controller, path)
        else:
            import_answers(controller, path, new=not (into_open_study and controller.is_open))

    if path.is_dir() and not needs_question(path):
        from_definition(controller, path / "study.toml")
    elif path.suffix.lower() in (".toml", *TABLES):
        controller.read(tr("Reading the file…"), lambda: holds_definition(path), classified)
    else:
        controller.open(path)


def from_definition(controller: Controller, source: Path) -> None:
    text = tr("From the definition in {name}.", name=source.name)
    title = source.parent.name if source.stem == "study" else source.stem
    if chosen := ask_destination(controller.window, tr("New study"), text, title):
        make_study(controller, lambda: source, *chosen)


def make_study(
    controller: Controller,
    source: Callable[[], "Path | Source"],
    path: Path,
    passphrase: str | None,
    start: Callable[[], object] | None = None,
) -> None:
    """`source` is called in the background. The kiosk would hide advice on the media, so that comes before `start`."""
    from ui.operations.making import new_study

    def made(_: object) -> None:
        advice = notices.take()

        def opened() -> None:
            controller.notify(*advice, tone="notice")
            title, text = tr("Before anyone answers"), "\n".join(map(word, advice))
            if start and (not advice or controller.confirm(title, text, tr("Start anyway"))):
                start()

        controller.open(path, then=opened)

    controller.run(
        tr("Making the study…"),
        lambda on_progress: new_study(path, source(), passphrase=passphrase, on_progress=on_progress),
        made,
    )


def try_demo(controller: Controller, demo: Demo) -> None:
    controller.run(
        tr("Making the study…"),
        lambda _: demo.study(),
        lambda path: controller.open(path, then=lambda: asking.start(controller)),
        cancellable=False,
    )


def open_recent(controller: Controller, path: Path, forgotten: Callable[[], object] = lambda: None) -> None:
    def forget() -> None:
        preferences.update_recent(path, keep=False)
        controller.notify(tr("{name} is off the list.", name=path.name))
        forgotten()

    if path.exists():
        controller.open(path)
    else:
        offer_restore(controller, path, {tr("Take it off the list"): forget})


def save_template(controller: Controller) -> None:
    from ui.operations.templates import write_template

    written = tr("Wrote {path}. Fill it in, then drop it on this window.")
    suggested = free_path(Path.home(), "study", ".xlsx")
    save_definition(controller, tr("Save a template workbook"), suggested, write_template, written)

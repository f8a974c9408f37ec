"""Commands for a study's copies: on other laptops, on sticks and in the backups."""

import os
from pathlib import Path

import click

from ui.cli import options
from ui.cli.console import NEW_PASSPHRASE, ask_passphrase, attended, progress, say


@click.command()
@click.argument("into", type=options.PATH)
@click.argument("sources", metavar="FROM...", type=options.PATH, nargs=-1, required=True)
def merge(into: Path, sources: tuple[Path, ...]) -> None:
    """Add to INTO what other copies of the study hold. They are left unchanged."""
    from ui.operations.merging import merge_studies

    with progress("Merging") as on_progress:
        merged = merge_studies(into, sources, on_progress)
    say(*merged.sentences())


@click.command()
@options.study
@click.argument("folder", type=options.PATH)
def sync(study: Path, folder: Path) -> None:
    """Merge both ways with a stick's folder. What is written is verified."""
    from ui.operations import merging

    with progress("Syncing") as on_progress:
        merged = merging.sync(study, folder, on_progress)
    say(*merged.sentences())


@click.command()
@options.study
@click.argument("backup", type=options.PATH, required=False)
def restore(study: Path, backup: Path | None) -> None:
    """Bring back what this laptop's backups hold. Loses nothing newer, and remakes a deleted study."""
    from ui.operations import restoring

    merged = restoring.restore(study, backup)
    whole = f"The study holds everything that is in {backup or 'the backups on this laptop'}."
    say(*merged.sentences() if merged.added else [whole, *merged.conflicts])


@click.command()
@options.study
def passphrase(study: Path) -> None:
    """Lock a study with a passphrase, or change it. The backups follow at once, and other copies as they sync."""
    from ui.operations.locking import is_locked, set_passphrase

    is_locked(study)  # so that the present one is asked for first
    if not (new := os.environ.get(NEW_PASSPHRASE)) and not attended():
        raise click.UsageError(f"Nobody is here to type a passphrase. Put the new one in {NEW_PASSPHRASE}.")
    set_passphrase(study, new or ask_passphrase("New passphrase", twice=True))
    say("Sync every stick and laptop to lock their copies. Each laptop asks for the new passphrase.")

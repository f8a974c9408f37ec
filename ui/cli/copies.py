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
    """Add to a study what other copies of it hold.

    The copies FROM are left unchanged. Order and repetition make no difference. If one is damaged or is another
    study, nothing is added.

    \b
    binquire merge office.binquire a.binquire b.binquire
    """
    from ui.operations.merging import merge_studies

    with progress("Merging") as on_progress:
        merged = merge_studies(into, sources, on_progress)
    say(*merged.sentences())


@click.command()
@options.study
@click.argument("folder", type=options.PATH)
def sync(study: Path, folder: Path) -> None:
    """Exchange answers with the copies on a USB stick.

    STUDY takes in every copy of itself in FOLDER, and each of those is then replaced by the result. If there is
    none, one is written. A new copy is verified before it takes an old one's place.

    \b
    binquire sync posters.binquire /media/stick
    """
    from ui.operations import merging

    with progress("Syncing") as on_progress:
        merged = merging.sync(study, folder, on_progress)
    say(*merged.sentences())


@click.command()
@options.study
@click.argument("backup", type=options.PATH, required=False)
def restore(study: Path, backup: Path | None) -> None:
    """Bring back what this laptop's backups hold.

    It merges all the backups into STUDY, or only the file BACKUP. Nothing newer is lost, and no withdrawal is
    undone. A study that was deleted is made again.

    \b
    binquire restore posters.binquire
    """
    from ui.operations import restoring

    merged = restoring.restore(study, backup)
    whole = f"The study holds everything that is in {backup or 'the backups on this laptop'}."
    say(*merged.sentences() if merged.added else [whole, *merged.conflicts])


@click.command()
@options.study
def passphrase(study: Path) -> None:
    """Lock a study with a passphrase, or change it.

    The new one is asked for, or comes from BINQUIRE_NEW_PASSPHRASE. It has at least 8 characters, and cannot be
    recovered. This laptop's backups are locked at once, and other copies as they sync.

    \b
    binquire passphrase posters.binquire
    """
    from ui.operations.locking import is_locked, set_passphrase

    is_locked(study)  # so that the present one is asked for first
    if not (new := os.environ.get(NEW_PASSPHRASE)) and not attended():
        raise click.UsageError(f"Nobody is here to type a passphrase. Put the new one in {NEW_PASSPHRASE}.")
    set_passphrase(study, new or ask_passphrase("New passphrase", twice=True))
    say("Sync every stick and laptop to lock their copies. Each laptop asks for the new passphrase.")

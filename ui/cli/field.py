"""Commands for fieldwork on several laptops."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ui.cli import options
from ui.cli.console import NEW_PASSPHRASE, ask_passphrase, attended, printable, progress, say, write_table
from ui.i18n.wording import counted

if TYPE_CHECKING:
    from ui.operations.respondents import Listed

_yes = click.option("--yes", is_flag=True, help="Do not ask for confirmation.")


def _confirm(question: str, yes: bool) -> None:
    if not yes and not attended():
        raise click.UsageError(f"{printable(question)} Add --yes to confirm.")
    if not yes:
        click.confirm(printable(question), abort=True, err=True)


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


def _answers(person: "Listed") -> str:
    return "answers" if person.concealed else counted(person.answers, "answer")


def _row(p: "Listed") -> tuple[str, ...]:
    status = "test" if p.test else "machine" * p.machine if p.exclusion is None else f"excluded: {p.exclusion}"
    laptops = sorted(device or "imported" for device in p.devices)
    amount = "{} of {}".format(*p.parts) * bool(p.parts[1]) if p.concealed else str(p.answers)
    return p.code, str(p.sittings), amount, *map(" ".join, (p.groups.values(), laptops, p.dates)), status


@click.command()
@options.study
@click.option("--exclude", metavar="CODE", help="Keep this respondent out of the scores.")
@click.option("--reason", default="", help="Why they are excluded.")
@click.option("--include", metavar="CODE", help="Take an exclusion back.")
@click.option("--same", multiple=True, metavar="CODE", help="Everyone with these codes is one person.")
@_yes
def respondents(
    study: Path, exclude: str | None, reason: str, include: str | None, same: tuple[str, ...], yes: bool
) -> None:
    """List the respondents, or exclude, include or join some."""
    from ui.operations import respondents as people

    if sum(map(bool, (exclude, include, same))) > 1 or (reason and not exclude):
        raise click.UsageError("Give one of --exclude with its --reason, --include and --same.")
    if exclude:
        person = people.set_excluded(study, exclude, reason)
        say(f"{person.code} is excluded, with their {_answers(person)}. Take that back with --include.")
    elif include:
        say(f"{people.set_excluded(study, include, None).code} counts in the scores.")
    elif same:
        _confirm("Joining respondents cannot be undone. Are they one person?", yes)
        say(f"{people.link_respondents(study, same)} respondents now count as one.")
    else:
        listed = people.list_respondents(study)
        amount = "parts" if any(person.concealed for person in listed) else "answers"
        write_table([("code", "sittings", amount, "groups", "laptops", "dates", "status"), *map(_row, listed)])


@click.command()
@options.study
@click.argument("code")
@_yes
def withdraw(study: Path, code: str, yes: bool) -> None:
    """Erase a respondent for good. CODE is their code or their withdrawal code."""
    from ui.operations import respondents as people

    person = people.find_respondent(study, code)
    _confirm(f"Erase {person.code} and their {_answers(person)} for good?", yes)
    say(
        f"Erased {counted(people.withdraw(study, code), 'answer')} from the study and this laptop's backups.",
        "Sync every stick and laptop to erase them there. Delete earlier exports, or export again over them.",
    )

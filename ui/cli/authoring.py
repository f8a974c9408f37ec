"""Commands that make and change a study's definition."""

from pathlib import Path

import click

from ui.cli import options
from ui.cli.console import attended, new_passphrase, printable, say
from ui.i18n.wording import counted


@click.command()
@click.argument("target", metavar="FILE", type=options.PATH)
@click.option("--visit", "kind", flag_value="visit", help="With background questions, arms and parts.")
@click.option("--attributes", "kind", flag_value="attributes", help="A choice experiment.")
def template(target: Path, kind: str | None) -> None:
    """Write a small definition to start from, as a workbook (.xlsx) or as TOML."""
    from ui.operations.templates import CHOICES, VISIT, write_template

    write_template(target, {"visit": VISIT, "attributes": CHOICES}.get(kind or ""))
    say(f"Wrote {target}. Fill it in, then make a study of it with `binquire new`.")


@click.command()
@options.study
@click.option("--from", "source", type=options.PATH, required=True, help="study.toml, a workbook or a folder of media.")
@click.option("--question", help="The one question, for a folder of media.")
@click.option("--kind", type=click.Choice(["pair", "yesno"]), default="pair", help="That question's kind.")
@options.passphrase
def new(study: Path, source: Path, question: str | None, kind: str, passphrase: bool | None) -> None:
    """Make a study. Never overwrites."""
    from storage.definitions import needs_question
    from ui.operations.making import new_study

    if question is None and needs_question(source) and attended():
        question = click.prompt(f"What should people be asked of each {'pair' if kind == 'pair' else 'one'}?", err=True)
    secret = None if study.exists() else new_passphrase(passphrase)
    made = new_study(study, source, question=question, kind=kind, passphrase=secret)
    about = counted(len(made.stimuli), "stimulus", "stimuli") if made.kind.shows_stimuli else "respondents themselves"
    if made.kind.composes_options:
        about = f"options of {counted(len(made.attributes), 'attribute')}"
    about = f"in {counted(len(made.parts), 'part')}" if made.parts else f"about {about}"
    say(f"Made {study}: {counted(len(made.questions), 'question')} {about}.")


@click.command()
@options.study
@click.option("--to", "target", type=options.PATH, help="Write the definition in use to this new .toml or .xlsx file.")
@click.option("--from", "source", type=options.PATH, help="Make this study.toml or workbook the next version.")
@click.option("--correction", "corrections", multiple=True, metavar="ID", help="Pool this one's answers, old and new.")
@click.option("--note", default="", help="Why the study was changed.")
def edit(study: Path, target: Path | None, source: Path | None, corrections: tuple[str, ...], note: str) -> None:
    """Get the definition out, or put a changed one in. That makes a new version."""
    from ui.operations.making import Reworded, edit_study, write_definition

    if target and not source:
        write_definition(study, target)
        say(f"Wrote {target}. Change it, then put it back with --from.")
    elif source and not target:
        try:
            edited = edit_study(study, source, corrections=corrections, note=note)
        except Reworded as error:
            ask = '"{}" has changed. Does it mean what it did, so that old and new answers are pooled?'
            if not (attended() and all(click.confirm(printable(ask.format(name)), err=True) for name in error.ids)):
                raise
            edited = edit_study(study, source, corrections=[*corrections, *error.ids], note=note)
        say(*edited.sentences())
    else:
        raise click.UsageError("Give either --to or --from.")

"""Commands that make and change a study's definition."""

from pathlib import Path

import click

from ui.cli import options
from ui.cli.console import attended, new_passphrase, printable, say
from ui.i18n.wording import counted


@click.command()
@click.argument("target", metavar="FILE", type=options.PATH)
@click.option("--visit", is_flag=True, help="A visit in parts, with background questions and randomly assigned arms.")
@click.option(
    "--attributes", is_flag=True, help="A choice experiment, whose options are made of attributes such as a price."
)
def template(target: Path, visit: bool, attributes: bool) -> None:
    """Write a small definition to start from.

    A definition says what a study asks and shows. FILE is a workbook if it ends in .xlsx, and otherwise TOML. Fill
    it in, and make the study with `new`. Never overwrites.

    \b
    binquire template study.toml
    """
    from ui.operations.templates import CHOICES, VISIT, write_template

    if visit and attributes:
        raise click.UsageError("Give either --visit or --attributes.")
    write_template(target, VISIT if visit else CHOICES if attributes else None)
    say(f"Wrote {target}. Fill it in, then make a study of it with `binquire new`.")


@click.command()
@options.study
@click.option(
    "--from",
    "source",
    metavar="SOURCE",
    type=options.PATH,
    required=True,
    help="A TOML file, a folder that holds study.toml, a workbook, or a folder of pictures, sounds or videos.",
)
@click.option("--question", help="What people are asked about a folder of media. A terminal asks for it.")
@click.option(
    "--kind",
    type=click.Choice(["pair", "yesno"]),
    help="Whether that question compares two, or is a yes or no about one.  [default: pair]",
)
@options.passphrase
def new(study: Path, source: Path, question: str | None, kind: str | None, passphrase: bool | None) -> None:
    """Make a study from a definition or a folder of media.

    The media are copied into the file STUDY. Every fault of the definition is listed at once. Never overwrites.

    \b
    binquire new posters.binquire --from study.toml
    binquire new posters.binquire --from pictures --question "Which one is easier to read?"
    """
    from storage.definitions import needs_question
    from ui.operations.making import new_study

    if kind and not needs_question(source):
        raise click.UsageError("--kind is for a folder of media. A definition gives each question's kind itself.")
    kind = kind or "pair"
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
@click.option(
    "--to",
    "target",
    metavar="FILE",
    type=options.PATH,
    help="Write the definition in use to this .toml or .xlsx file. Never overwrites.",
)
@click.option(
    "--from",
    "source",
    metavar="SOURCE",
    type=options.PATH,
    help="Make this TOML file or workbook the next version. Media that are not on disk stay as stored.",
)
@click.option(
    "--correction",
    "corrections",
    multiple=True,
    metavar="ID",
    help="This question or stimulus has changed but means what it did, so old and new answers are pooled. Repeat it "
    "for several.",
)
@click.option("--note", default="", help="Why the study was changed. It goes into versions.csv.")
def edit(study: Path, target: Path | None, source: Path | None, corrections: tuple[str, ...], note: str) -> None:
    """Get a study's definition out, or put a changed one in.

    A change makes a new version, and loses no answer. A question or stimulus that the new version leaves out is
    retired: it is no longer asked, and its answers still count.

    \b
    binquire edit posters.binquire --to study.toml
    binquire edit posters.binquire --from study.toml --correction clearer --note Spelling
    """
    from ui.operations.making import Reworded, edit_study, write_definition

    if target and not (source or corrections or note):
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
        raise click.UsageError("Give either --to alone, or --from with any --correction and --note.")

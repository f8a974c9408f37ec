"""Commands about raters and machine judges."""

from pathlib import Path

import click

from engine.models.labels import SMALLEST_AUDIT, USUAL_AUDIT
from ui.cli import options
from ui.cli.console import derived_passphrase, printable, progress, say, show_table
from ui.i18n.wording import english

MOST_ROWS = 25


@click.command()
@options.study
@click.option("--labels", is_flag=True, help="Infer each stimulus's likeliest label, whatever the study's goal.")
@click.option(
    "--compare",
    nargs=2,
    metavar="OLD NEW",
    help="Compare the agreement on two wordings of a question, given by their ids.",
)
@click.option(
    "--all", "whole", is_flag=True, help=f"Print all rows and questions, not only {MOST_ROWS} rows and 3 questions."
)
def raters(study: Path, labels: bool, compare: tuple[str, str] | None, whole: bool) -> None:
    """Print how far raters agree, and how each differs.

    It covers the likeliest labels, agreement, how many raters are enough, harsh and lenient raters, and machine
    judges.

    \b
    binquire raters essays.binquire
    """
    from textwrap import fill

    from ui.charts.blocks import Figure, Table, Text
    from ui.charts.raters.findings import RaterView
    from ui.charts.raters.sections import BY_KEY
    from ui.operations.raters import rater_results

    def paragraph(text: str) -> None:
        click.echo(printable(fill(text, 110, break_on_hyphens=False)) + "\n")

    with progress("Fitting") as on_progress:
        definition, found = rater_results(study, on_progress, compare=compare, labels=labels)
    detailed = len(found.agreement) if whole else 3
    view = RaterView(definition, found.raters, found.agreement, found.labels or [], detailed=detailed)
    sections = {title: blocks for title, make in BY_KEY.values() if (blocks := make(view))}
    say(*(f"Warning: {english(warning)}" for warning in found.warnings))
    if not sections:
        say("Nobody has judged a stimulus yet, so there is nothing to say about raters.")
    for title, blocks in sections.items():
        click.secho(f"{title}\n{'=' * len(title)}\n", bold=True)
        for block in (block.table if isinstance(block, Figure) else block for block in blocks):
            if isinstance(block, Text):
                paragraph(block.text)
            elif isinstance(block, Table):
                click.secho(printable(block.title), bold=True)
                rows = block.rows if whole else block.rows[:MOST_ROWS]
                show_table(block.header, rows, block.numeric)
                cut = f"The first {len(rows)} of {len(block.rows):,} rows; --all prints all. " * (rows != block.rows)
                paragraph(cut + block.caption)


@click.command()
@options.study
@click.argument("table", type=options.PATH)
@click.option(
    "--size",
    metavar="N",
    type=click.IntRange(SMALLEST_AUDIT),
    default=USUAL_AUDIT,
    show_default=True,
    help="How many labels to check for each question.",
)
def audit(study: Path, table: Path, size: int) -> None:
    """Write a random sample of labels for an expert to check.

    The expert fills in the column "answer" of the CSV file TABLE. Imported with --gold, it measures how accurate
    the labels are. Never overwrites.

    \b
    binquire audit birds.binquire sample.csv
    """
    from ui.operations.auditing import write_audit

    say(*write_audit(study, table, size))


@click.command()
@options.study
@click.argument("new", type=options.PATH)
@click.option(
    "--machine", metavar="JUDGE", help='Which machine, where there are several: its code, or "code (version)".'
)
@click.option(
    "--below",
    type=options.Number(0, 1),
    help="Ask people wherever the machine had less than this confidence.  [default: learnt from the gold answers]",
)
@options.passphrase
def defer(study: Path, new: Path, machine: str | None, below: float | None, passphrase: bool | None) -> None:
    """Make a study of what a machine judge was not sure of.

    NEW has no answers, and asks people about those cases only. It takes a locked study's passphrase, unless an
    option says otherwise. Never overwrites.

    \b
    binquire defer judged.binquire for-people.binquire
    """
    from ui.operations.raters import defer_study, deferral_sentences

    found = defer_study(study, new, machine=machine, below=below, passphrase=derived_passphrase(passphrase, study))
    say(f"Made {new}.", *deferral_sentences(found))

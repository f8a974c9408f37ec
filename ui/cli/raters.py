"""Commands about raters and machine judges."""

import math
from pathlib import Path

import click

from engine.models.labels import SMALLEST_AUDIT, USUAL_AUDIT
from ui.cli import options
from ui.cli.console import derived_passphrase, printable, progress, say, show_table
from ui.i18n.wording import english

MOST_ROWS = 25


@click.command()
@options.study
@click.option("--labels", is_flag=True, help="Infer true labels, whatever the study's goal.")
@click.option("--compare", nargs=2, metavar="OLD NEW", help="Compare the agreement on two versions of a question.")
@click.option("--all", "whole", is_flag=True, help=f"Print tables whole, not only their first {MOST_ROWS} rows.")
def raters(study: Path, labels: bool, compare: tuple[str, str] | None, whole: bool) -> None:
    """Summarise labels, agreement, generalizability, rater effects and machine judges."""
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
    type=click.IntRange(SMALLEST_AUDIT),
    default=USUAL_AUDIT,
    show_default=True,
    help="Labels to check for each question.",
)
def audit(study: Path, table: Path, size: int) -> None:
    """Write a random sample of labels to check. Imported with --gold, it measures their accuracy."""
    from ui.operations.auditing import write_audit

    say(*write_audit(study, table, size))


@click.command()
@options.study
@click.argument("new", type=options.PATH)
@click.option("--machine", metavar="JUDGE", help="Which machine, where there are several.")
@click.option("--below", type=click.FloatRange(0, 1), help="Defer answers under this confidence.  [learnt from gold]")
@options.passphrase
def defer(study: Path, new: Path, machine: str | None, below: float | None, passphrase: bool | None) -> None:
    """Make the kiosk study NEW, which asks people what a machine was not sure of."""
    from ui.operations.raters import defer_study, deferral_sentences

    if below is not None and math.isnan(below):
        raise click.UsageError("--below must be a number.")
    found = defer_study(study, new, machine=machine, below=below, passphrase=derived_passphrase(passphrase, study))
    say(f"Made {new}.", *deferral_sentences(found))

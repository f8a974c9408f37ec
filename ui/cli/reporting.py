"""The command that writes the report."""

from pathlib import Path

import click

from ui.cli import options
from ui.cli.console import progress, say
from ui.i18n.text import LANGUAGES
from ui.i18n.wording import english


@click.command()
@options.study
@click.argument("folder", type=options.PATH)
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default="en",
    help="Of the documents. The Chinese is model-translated.",
)
def report(study: Path, folder: Path, language: str) -> None:
    """Fit the answers and write the report (HTML, PDF), a workbook and tables."""
    from ui.operations.exporting import caveats, contents
    from ui.report.pack import write_report

    with progress("Writing the report") as on_progress:
        written = write_report(study, folder, on_progress, language)
    say(
        f"Wrote {written.pdf} and {written.html.name}: {english(contents(written.posterior))}. "
        "The answers, the people and the findings are in tables/, with a codebook.",
        *caveats(written.posterior),
    )

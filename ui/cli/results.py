"""The commands that take results out."""

from pathlib import Path
from typing import Any

import click

from ui.cli import options
from ui.cli.console import progress, say
from ui.cli.importing import table_mapping
from ui.i18n.text import LANGUAGES
from ui.i18n.wording import english


@click.command()
@options.study
@click.argument("folder", type=options.PATH)
def export(study: Path, folder: Path) -> None:
    """Write the results as JSON and CSV files, for programs.

    FOLDER gets posterior.json, scores.csv, answers.csv and other tables, whose columns are always the same. They
    hold every code and answer, unencrypted. An earlier export or report there is replaced; a file that you wrote or
    changed never is.

    \b
    binquire export posters.binquire out
    """
    from ui.operations.exporting import export_study

    with progress("Fitting") as on_progress:
        contents, caveats, about_raters = export_study(study, folder, on_progress)
    say(f"Wrote {folder}: {english(contents)}.", *caveats)
    if about_raters:
        say("`binquire raters` summarises what it says about the raters.")


@click.command()
@options.study
@click.argument("folder", type=options.PATH)
@click.option(
    "--language",
    type=click.Choice(list(LANGUAGES), case_sensitive=False),
    default="en",
    show_default=True,
    help="Of the documents; the tables stay in English. The Chinese is model-translated.",
)
def report(study: Path, folder: Path, language: str) -> None:
    """Write the report, with a workbook and tables, for people.

    FOLDER gets the report and a sheet for an ethics board as PDF and HTML, methods.txt and
    tables/answers-to-share.csv; these name no respondent. It also gets results.xlsx and the rest of tables/, which
    hold every code and answer, unencrypted. An earlier export or report there is replaced; a file that you wrote or
    changed never is.

    \b
    binquire report posters.binquire out
    """
    from ui.operations.exporting import caveats, contents
    from ui.report.pack import write_report

    with progress("Writing the report") as on_progress:
        written = write_report(study, folder, on_progress, language)
    say(
        f"Wrote {written.pdf} and {written.html.name}: {english(contents(written.posterior))}. "
        "The answers, the people and the findings are in tables/, with a codebook.",
        *caveats(written.posterior),
    )


@click.command()
@options.study
@click.argument("table", type=options.PATH)
@click.argument("out", type=options.PATH)
@options.reading
def predict(study: Path, table: Path, out: Path, sheet: str | None, **said: Any) -> None:
    """Predict the answers to a table of questions.

    TABLE is read as by `import`, but needs no answers. The CSV file OUT is a copy of it with the column "chance":
    that of left, or of yes. It is for the row's respondent, or for someone new where the code is empty or unknown.
    Only an earlier prediction is overwritten.

    \b
    binquire predict posters.binquire pairs.csv chances.csv
    """
    from ui.operations.predicting import predict_table

    with progress("Fitting") as on_progress:
        notes = predict_table(study, table, out, on_progress, sheet=sheet, mapping=table_mapping(**said))
    say(*notes)

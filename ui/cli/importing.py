"""The command that takes tables in."""

from collections import defaultdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ui.cli import options
from ui.cli.console import new_passphrase, say

if TYPE_CHECKING:
    from storage.tables.mapping import TableMapping


@click.command("import")
@options.study
@click.argument("table", type=options.PATH)
@options.reading
@click.option(
    "--drop-faulty", is_flag=True, help="Leave out, and list, the rows that lack a cell or pair a stimulus with itself."
)
@click.option(
    "--batch",
    metavar="NAME",
    help="For tables without respondents: equal rows under different batch names are different answers.",
)
@click.option(
    "--winners",
    type=click.Choice(["rows", "columns"]),
    help="For a matrix of wins: whether the rows or the columns are the winners.",
)
@click.option(
    "--labels",
    type=click.Choice(["grades", "categories"]),
    help="Whether the labelled answers of an SPSS or Stata file have an order (grades) or none.",
)
@click.option(
    "--alike",
    type=click.Choice(["same", "different"]),
    help="Whether codes spelt almost alike, such as ann and Ann., are the same person.",
)
@click.option(
    "--alike-ids",
    type=click.Choice(["same", "different"]),
    help="Whether new stimuli or questions that are spelt almost alike are the same.",
)
@click.option(
    "--changed",
    type=click.Choice(["skip", "add"]),
    help="Whether rows that changed since an earlier import are left out, or count beside the old ones.",
)
@click.option(
    "--mapping",
    metavar="FILE",
    type=options.PATH,
    help="Read the table by the options in a file that --save-mapping wrote.",
)
@click.option(
    "--save-mapping",
    metavar="FILE",
    type=options.PATH,
    help="Write the options that read this table to a file, for another study.",
)
@click.option(
    "--forget-mapping",
    is_flag=True,
    help="Read the table without the options that the study remembers for its headings.",
)
@click.option(
    "--results",
    is_flag=True,
    help="The table holds no answers but a row for each stimulus, with checks that it passed or failed and results "
    "that you measured.",
)
@click.option(
    "--machine", is_flag=True, help="The table's respondents are programs, whose answers stay out of people's results."
)
@click.option("--machine-version", metavar="TEXT", help="As --machine, and says which version of them answered.")
@click.option(
    "--gold",
    is_flag=True,
    help="The table holds the true answers, which measure the labels' accuracy and calibrate their probabilities.",
)
@click.option(
    "--anchors", is_flag=True, help="The table holds agreed answers, with which raters are trained and checked."
)
@options.passphrase
def import_(
    study: Path,
    table: Path,
    sheet: str | None,
    mapping: Path | None,
    save_mapping: Path | None,
    forget_mapping: bool,
    results: bool,
    machine: bool,
    machine_version: str | None,
    gold: bool,
    anchors: bool,
    passphrase: bool | None,
    **said: Any,
) -> None:
    """Add a table's answers, or make a study from them.

    TABLE is a CSV, spreadsheet, SPSS or Stata file. Plainest is one answer a row, under the headings respondent,
    question, left, right, answer; or with stimulus in place of left and right. If STUDY does not exist, it is made
    from the table. Importing a table again adds nothing.

    Most tables need no option. One that can be read in several ways is refused, with the options that settle it.
    The study remembers them for the next table with the same headings.

    \b
    binquire import posters.binquire answers.csv
    binquire import posters.binquire old.xlsx --column respondent=Initials --value 9=missing
    """
    from storage.tables import mapping as mappings
    from ui.operations.importing import import_table
    from ui.operations.importing.known_answers import import_known
    from ui.operations.importing.stimulus_results import import_stimulus_results

    version = machine_version.strip() if machine_version is not None else "" if machine else None
    if results + gold + anchors + (version is not None) > 1:
        raise click.UsageError("Choose one of --results, --gold, --anchors and --machine.")
    given = mappings.load_mapping(mapping) | table_mapping(**said) if mapping else table_mapping(**said)
    if results:
        if given.model_copy(update={"encoding": None}) or passphrase or save_mapping:
            raise click.UsageError("--results takes no other option but --sheet and --encoding.")
        say(*import_stimulus_results(study, table, sheet=sheet, encoding=given.encoding).sentences())
        return
    if passphrase and study.exists():
        raise click.UsageError("--passphrase is for a study that the import makes, and this one exists.")
    if save_mapping:
        mappings.check_room(save_mapping)
    if gold or anchors:
        say(*import_known(study, table, "gold" if gold else "anchor", sheet=sheet, mapping=given).sentences())
    else:
        secret, recall = None if study.exists() else new_passphrase(passphrase), not (forget_mapping or mapping)
        done = import_table(study, table, sheet=sheet, mapping=given, recall=recall, passphrase=secret, machine=version)
        say(*done.sentences())
        given = done.mapping
    if save_mapping:
        mappings.save_mapping(save_mapping, given)


def table_mapping(
    column: tuple[str, ...],
    value: tuple[str, ...],
    keep: tuple[str, ...],
    drop: tuple[str, ...],
    respondent: str | None,
    no_respondents: bool,
    **rest: Any,
) -> "TableMapping":
    from storage.tables.mapping import TableMapping

    if respondent is not None and (no_respondents or not respondent.strip()):
        raise click.UsageError("Give either a code with --respondent, or --no-respondents.")
    if not all(text.rpartition("=")[1] and text.rpartition("=")[2].strip() for text in value):
        raise click.UsageError("Write --value as CELL=MEANING, such as 9=missing.")
    return TableMapping(
        columns=_by_key(column, "--column as ROLE=NAME, such as respondent=Initials"),
        values={cell.strip(): meaning.strip() for cell, _, meaning in (text.rpartition("=") for text in value)},
        keep=_by_key(keep, "--keep as NAME=CELL, such as Finished=True"),
        drop=_by_key(drop, "--drop as NAME=CELL, such as Status=Rejected"),
        respondent="" if no_respondents else respondent and respondent.strip(),
        **rest,
    )


def _by_key(texts: tuple[str, ...], form: str) -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for key, sign, text in (text.partition("=") for text in texts):
        if not sign:
            raise click.UsageError(f"Write {form}.")
        found[key.strip()] += (text.strip(),)
    return dict(found)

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
@click.option("--drop-faulty", is_flag=True, help="Leave out the rows that are incomplete, and list them.")
@click.option("--batch", metavar="NAME", help="Of a table without respondents, whose answers are not an earlier one's.")
@click.option("--winners", type=click.Choice(["rows", "columns"]), help="Whose wins a matrix counts.")
@click.option("--labels", type=click.Choice(["grades", "categories"]), help="What SPSS or Stata's labels stand for.")
@click.option("--alike", type=click.Choice(["same", "different"]), help="The people whose codes are spelt alike.")
@click.option("--alike-ids", type=click.Choice(["same", "different"]), help="New stimuli or questions spelt alike.")
@click.option("--changed", type=click.Choice(["skip", "add"]), help="Rows that differ from an earlier import's.")
@click.option("--mapping", type=options.PATH, help="Take these options from a file that --save-mapping wrote.")
@click.option("--save-mapping", type=options.PATH, help="Write them to a file.")
@click.option("--forget-mapping", is_flag=True, help="Do not use what the study remembers for such a table.")
@click.option("--results", is_flag=True, help="The table has a row a stimulus, with hard checks and measured results.")
@click.option("--machine", is_flag=True, help="The table's respondents are machines, and stay out of people's results.")
@click.option("--machine-version", metavar="TEXT", help="The same, and they are of this version.")
@click.option(
    "--gold", is_flag=True, help="The table has the true answers, which measure accuracy and calibrate labels."
)
@click.option("--anchors", is_flag=True, help="The table has the agreed answers that train and monitor raters.")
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
    """Add a table's answers. With no such study, make one from the table.

    A table that can be read in several ways is refused, with the options that settle it.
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

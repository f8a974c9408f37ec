"""The commands for the roster, and for correcting a group."""

from pathlib import Path

import click

from ui.cli import options
from ui.cli.console import say, write_table
from ui.i18n.wording import english


@click.command()
@options.study
@click.argument("table", type=options.PATH, required=False)
@click.option("--visits", type=click.IntRange(1, 999), help="Planned for each person, where the table does not say.")
@click.option("--replace", is_flag=True, help="Take everyone who is not in TABLE off the roster.")
@click.option("--remove", is_flag=True, help="Take everyone off, so that any code can start a sitting.")
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook.")
@click.option("--encoding", metavar="NAME", help="Of a text file, such as cp1252.")
def roster(
    study: Path,
    table: Path | None,
    visits: int | None,
    replace: bool,
    remove: bool,
    sheet: str | None,
    encoding: str | None,
) -> None:
    """Import codes and their groups from TABLE, or list who is due."""
    from ui.operations.roster import import_roster, list_roster, remove_roster

    if (remove and table) or (not table and (visits or replace or sheet or encoding)):
        raise click.UsageError("Give a TABLE with its options, or --remove, or neither.")
    if table:
        say(*import_roster(study, table, visits=visits, only=replace, sheet=sheet, encoding=encoding))
    elif remove:
        say(remove_roster(study))
    elif people := list_roster(study):
        rows = [
            (p.code, " ".join(p.groups.values()), f"{p.had} of {p.planned}", p.last, english(p.status)) for p in people
        ]
        write_table([("code", "groups", "visits", "last", "status"), *rows])
    else:
        say("The study has no roster. Give a table of codes to import one.")


@click.command()
@options.study
@click.argument("code")
@click.argument("group", metavar="KIND=LABEL")
@click.option("--reason", default="", help="Why, for the record.")
def correct(study: Path, code: str, group: str, reason: str) -> None:
    """Correct a respondent's group, as in site=North. The export records it."""
    from ui.operations.correcting import correct_group

    kind, label = group.split("=", 1) if "=" in group else ("group", group)
    say(correct_group(study, code, kind, label, reason))

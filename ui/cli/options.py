"""Arguments that several commands share."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path

import click

PATH = click.Path(path_type=Path, readable=False)
study = click.argument("study", type=PATH)
seed = click.option("--seed", type=click.IntRange(min=0), help="The same input then gets the same questions.")
test = click.option("--test", is_flag=True, help="Store the sittings as tests, which stay out of the scores.")
passphrase = click.option(
    "--passphrase/--no-passphrase",
    default=None,
    help="Lock the new study with a passphrase, typed when asked or taken from BINQUIRE_PASSPHRASE.",
)
_READING = (
    click.option("--sheet", help="The workbook's sheet, where several hold answers."),
    click.option("--encoding", metavar="NAME", help="Of a text file, such as cp1252, where it was guessed wrongly."),
    click.option("--column", multiple=True, metavar="ROLE=NAME", help="Such as respondent=Initials."),
    click.option("--value", multiple=True, metavar="CELL=MEANING", help="Such as 0=left, 2=no or -99=missing."),
    click.option("--keep", multiple=True, metavar="NAME=CELL", help="Count only these rows. * keeps all."),
    click.option("--drop", multiple=True, metavar="NAME=CELL", help="Leave these rows out."),
    click.option("--respondent", metavar="CODE", help="One person gave every answer."),
    click.option("--no-respondents", is_flag=True, help="The table does not say who answered."),
)


def reading(command: Callable[..., None]) -> Callable[..., None]:
    """How a table is to be read."""
    return reduce(lambda decorated, option: option(decorated), reversed(_READING), command)

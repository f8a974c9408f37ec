"""Arguments that several commands share."""

import math
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import click


class Number(click.FloatRange):
    """click lets "nan" through any range."""

    name = "number"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> float:
        if math.isnan(number := super().convert(value, param, ctx)):
            self.fail("it must be a number.", param, ctx)
        return float(number)


PATH = click.Path(path_type=Path, readable=False)
study = click.argument("study", type=PATH)
seed = click.option(
    "--seed",
    metavar="N",
    type=click.IntRange(min=0),
    help="Make the same answers get the same questions and arms. For tests: in the field, laptops should differ.",
)
test = click.option("--test", is_flag=True, help="Store the answers as tests, which stay out of the results.")
passphrase = click.option(
    "--passphrase/--no-passphrase",
    default=None,
    help="Encrypt the new study, or not. The passphrase comes from BINQUIRE_PASSPHRASE or is asked for, and cannot "
    "be recovered. With neither option, a terminal asks.",
)
_READING = (
    sheet := click.option("--sheet", metavar="NAME", help="Which sheet of a workbook to read."),
    encoding := click.option(
        "--encoding", metavar="NAME", help="A text file's encoding, such as cp1252, where it was guessed wrongly."
    ),
    click.option(
        "--column",
        multiple=True,
        metavar="ROLE=NAME",
        help="What a column holds, such as respondent=Initials. The roles are respondent, question, stimulus, left, "
        "right, answer, winner, loser, seconds, group, group:KIND, context, visit, order, machine, confidence and "
        "reason; count, left-wins, right-wins and ties for tallies; answers-to and answers-by for the column of one"
        " question or one rater; task, option, number, levels and attribute:ID for a choice experiment; and ignore."
        " Repeatable.",
    ),
    click.option(
        "--value",
        multiple=True,
        metavar="CELL=MEANING",
        help="What an answer means: yes, no, left, right, tie, missing, a grade or a category. Such as 2=no, or "
        "q3:9=missing for one column. Repeatable.",
    ),
    click.option(
        "--keep",
        multiple=True,
        metavar="NAME=CELL",
        help="Count only the rows that have CELL in the column NAME. NAME=* counts all. Repeatable.",
    ),
    click.option(
        "--drop",
        multiple=True,
        metavar="NAME=CELL",
        help="Leave out the rows that have CELL in the column NAME. Repeatable.",
    ),
    click.option("--respondent", metavar="CODE", help="One person, with this code, gave every answer."),
    click.option(
        "--no-respondents",
        is_flag=True,
        help="The table does not say who answered, so each answer counts as another person's.",
    ),
)


def reading(command: Callable[..., None]) -> Callable[..., None]:
    """How a table is to be read."""
    return reduce(lambda decorated, option: option(decorated), reversed(_READING), command)

"""Commands about the respondents: the roster, corrections, exclusions and withdrawal."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ui.cli import options
from ui.cli.console import attended, printable, say, write_table
from ui.i18n.wording import counted, english

if TYPE_CHECKING:
    from ui.operations.respondents import Listed

_yes = click.option("--yes", is_flag=True, help="Do not ask for confirmation.")


def _confirm(question: str, yes: bool) -> None:
    if not yes and not attended():
        raise click.UsageError(f"{printable(question)} Add --yes to confirm.")
    if not yes:
        click.confirm(printable(question), abort=True, err=True)


@click.command()
@options.study
@click.argument("table", type=options.PATH, required=False)
@click.option(
    "--visits",
    metavar="N",
    type=click.IntRange(1, 999),
    help="How many visits each person is to make, where the table does not say.",
)
@click.option("--replace", is_flag=True, help="Take everyone who is not in TABLE off the roster.")
@click.option(
    "--remove",
    is_flag=True,
    help="Take everyone off the roster, so that any code can start a sitting. Their answers stay.",
)
@options.sheet
@options.encoding
def roster(
    study: Path,
    table: Path | None,
    visits: int | None,
    replace: bool,
    remove: bool,
    sheet: str | None,
    encoding: str | None,
) -> None:
    """Import the list of who may take part, or see who is due.

    TABLE has a column of codes, and may have one for each kind of group and one of planned visits. Importing again
    updates the roster. While there is one, only its codes can start a sitting. With no TABLE, it lists everyone on
    it.

    \b
    binquire roster posters.binquire people.xlsx
    """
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
@click.option("--reason", default="", help="Why it is corrected. Required.")
def correct(study: Path, code: str, group: str, reason: str) -> None:
    """Correct a respondent's group.

    KIND= with no label leaves them with no group of that kind. The export records the old label and the reason.

    \b
    binquire correct posters.binquire P07 site=North --reason "Typed wrongly"
    """
    from ui.operations.correcting import correct_group

    kind, label = group.split("=", 1) if "=" in group else ("group", group)
    say(correct_group(study, code, kind, label, reason))


def _answers(person: "Listed") -> str:
    return "answers" if person.concealed else counted(person.answers, "answer")


def _row(p: "Listed") -> tuple[str, ...]:
    status = "test" if p.test else "machine" * p.machine if p.exclusion is None else f"excluded: {p.exclusion}"
    laptops = sorted(device or "imported" for device in p.devices)
    amount = "{} of {}".format(*p.parts) * bool(p.parts[1]) if p.concealed else str(p.answers)
    return p.code, str(p.sittings), amount, *map(" ".join, (p.groups.values(), laptops, p.dates)), status


@click.command()
@options.study
@click.option("--exclude", metavar="CODE", help="Keep this respondent's answers out of the results. They stay stored.")
@click.option("--reason", default="", help="Why they are excluded. Required with --exclude.")
@click.option("--include", metavar="CODE", help="Count an excluded respondent again.")
@click.option(
    "--same",
    multiple=True,
    metavar="CODE",
    help="Everyone with this code is one person. Repeat it to join different codes. It cannot be undone.",
)
@_yes
def respondents(
    study: Path, exclude: str | None, reason: str, include: str | None, same: tuple[str, ...], yes: bool
) -> None:
    """List the respondents, or exclude, include or join some.

    With no option it lists everyone, with their sittings, answers, groups, laptops and dates.

    \b
    binquire respondents posters.binquire
    binquire respondents posters.binquire --exclude P07 --reason "Member of staff"
    """
    from ui.operations import respondents as people

    if (exclude is not None) + (include is not None) + bool(same) > 1 or (reason and not exclude):
        raise click.UsageError("Give one of --exclude with its --reason, --include and --same.")
    if exclude is not None:
        person = people.set_excluded(study, exclude, reason)
        say(f"{person.code} is excluded, with their {_answers(person)}. Take that back with --include.")
    elif include is not None:
        say(f"{people.set_excluded(study, include, None).code} counts in the scores.")
    elif same:
        _confirm("Joining respondents cannot be undone. Are they one person?", yes)
        say(f"{people.link_respondents(study, same)} respondents now count as one.")
    else:
        listed = people.list_respondents(study)
        amount = "parts" if any(person.concealed for person in listed) else "answers"
        write_table([("code", "sittings", amount, "groups", "laptops", "dates", "status"), *map(_row, listed)])


@click.command()
@options.study
@click.argument("code")
@_yes
def withdraw(study: Path, code: str, yes: bool) -> None:
    """Erase a respondent and their answers for good.

    CODE is their code, or the one on the kiosk's last page. They are erased from the study and this laptop's
    backups at once, and from other copies as those sync. Exports and reports that were already written keep them.

    \b
    binquire withdraw posters.binquire K7MH-3F9X
    """
    from ui.operations import respondents as people

    person = people.find_respondent(study, code)
    _confirm(f"Erase {person.code} and their {_answers(person)} for good?", yes)
    say(
        f"Erased {counted(people.withdraw(study, code), 'answer')} from the study and this laptop's backups.",
        "Sync every stick and laptop to erase them there. Delete earlier exports, or export again over them.",
    )

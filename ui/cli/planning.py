"""Commands that look ahead."""

import json
import math
from dataclasses import asdict
from pathlib import Path

import click

from ui.cli import options
from ui.cli.console import derived_passphrase, progress, say, show_table
from ui.i18n.wording import english

SHARE = click.FloatRange(0, 0.9)


@click.command()
@click.argument("source", type=options.PATH, required=False)
@click.option(
    "--pilot",
    is_flag=False,
    flag_value="",
    metavar="[STUDY]",
    help="Take the assumptions from the answers in this study file.  [SOURCE]",
)
@click.option("--spread", type=click.FloatRange(0.01, 20), help="SD of the true scores, in log-odds.  [1.5]")
@click.option("--taste", type=click.FloatRange(0, 20), help="SD of one person's own liking for a stimulus.  [1.5]")
@click.option("--careless", type=SHARE, help="Share of respondents who rush or guess.  [0.1]")
@click.option("--skips", type=SHARE, help="Share of presentations that are skipped.  [0.05]")
@click.option("--seconds", type=click.FloatRange(0.1, 3600), help="For an answer.  [guessed from the wording]")
@click.option("--available", type=click.IntRange(min=1), help="The most respondents that could be found.  [2000]")
@click.option("--eligible", type=click.FloatRange(0.001, 1), help="Share who pass the screening.  [0.8]")
@click.option("--accuracy", type=click.FloatRange(0.01, 1), help="The chance that a rater's label is right.  [0.8]")
@click.option("--raters", is_flag=True, help="Plan the raters a stimulus for a precise alpha. The next four imply it.")
@click.option("--width", type=click.FloatRange(0.001, 2), help="The widest 95% interval of alpha.  [0.1]")
@click.option("--stimuli", type=click.IntRange(2, 50_000), help="How many are to be judged.  [those of SOURCE]")
@click.option("--classes", type=click.IntRange(2, 50), help="How many labels a rater chooses among.  [2]")
@click.option("--cost", type=click.FloatRange(0, 1e9), help="Of one answer.  [by the study's price]")
@click.option("--seed", type=click.IntRange(min=0), default=0, help="For other simulated studies.")
@click.option("--json", "as_json", is_flag=True, help="Print the plan as JSON.")
def plan(
    source: Path | None, pilot: str | None, raters: bool, seed: int, as_json: bool, **assumed: float | None
) -> None:
    """Simulate a study or definition: the respondents, minutes and cost that its goal will take."""
    from pydantic import ValidationError

    from engine.simulation.plan import Assumptions
    from ui.operations.planning import plan_sentences, plan_study

    given = {name: value for name, value in assumed.items() if value is not None}
    if any(math.isnan(value) for value in given.values()):
        raise click.UsageError(f"--{next(name for name in given if math.isnan(given[name]))} must be a number.")
    source = source or (Path(pilot) if pilot else None)
    answered = None if pilot is None else Path(pilot) if pilot else source
    if raters or given.keys() & {"width", "stimuli", "classes", "cost"}:
        if answered not in (None, source):
            raise click.UsageError("Raters are planned from one study. Name the pilot as SOURCE, with --stimuli.")
        _plan_raters(source, given, pilot is not None, seed, as_json)
        return
    if source is None:
        raise click.UsageError("Name a study or its definition as SOURCE.")
    if answered and (overruled := sorted(given.keys() - {"available", "eligible"})):
        raise click.UsageError(f"--pilot takes that from the answers. Leave out --{overruled[0]}.")
    try:
        assumptions = Assumptions.model_validate(given)
    except ValidationError as error:
        raise click.UsageError(f"--{error.errors()[0]['loc'][0]}: {error.errors()[0]['msg']}.") from error
    with progress("Simulating") as on_progress:
        found = plan_study(source, assumptions, on_progress, pilot=answered, seed=seed)
    if as_json:
        click.echo(json.dumps(asdict(found) | {"out_of_reach": found.out_of_reach or ""}, indent=1, default=english))
        return
    say(*plan_sentences(found))
    if curve := found.curve:
        click.echo(f"{curve.along:>12}  {english(curve.measure)} (goal {curve.goal:g})")
        for place, figure in curve.points[::-1][:: max(len(curve.points) // 8, 1)][::-1]:
            click.echo(f"{place:12,.0f}  {figure.likely:.2f}  ({figure.low:.2f} to {figure.high:.2f})")


def _plan_raters(source: Path | None, given: dict[str, float], pilot: bool, seed: int, as_json: bool) -> None:
    from ui.operations.raters import rater_plan_sentences, raters_needed

    if other := sorted(given.keys() - {"stimuli", "classes", "accuracy", "width", "cost"}):
        raise click.UsageError(f"--{other[0]} has no bearing on the number of raters. Leave it out.")
    if pilot and source is None:
        raise click.UsageError("--pilot needs a study file as SOURCE.")
    with progress("Simulating") as on_progress:
        found = raters_needed(source, given, on_progress, from_pilot=pilot, seed=seed)
    if as_json:
        click.echo(json.dumps(asdict(found) | {"assumed": found.assumed.model_dump()}, indent=1))
        return
    say(*rater_plan_sentences(found))
    header = ["raters", "alpha", "95% interval", "width", "majority accuracy", "answers", "cost", ""]
    rows = [
        [
            str(design.raters),
            f"{design.alpha:.3f}",
            f"{design.lower:.3f} to {design.upper:.3f}",
            f"{design.width:.3f}",
            f"{design.majority_accuracy:.3f}",
            f"{design.answers:,}",
            "" if design.cost is None else f"{design.cost:,.2f}",
            "recommended" * (design.raters == found.recommended),
        ]
        for design in found.designs
    ]
    show_table(header, rows, range(7))


@click.command()
@options.study
def status(study: Path) -> None:
    """Say how far a study is from its goal, and about how many more respondents it needs."""
    from ui.operations.status import study_status

    with progress("Fitting") as on_progress:
        found = study_status(study, on_progress)
    say(found)


@click.command()
@click.argument("pilot", type=options.PATH)
@click.argument("next_study", metavar="NEXT", type=options.PATH)
@options.passphrase
def calibrate(pilot: Path, next_study: Path, passphrase: bool | None) -> None:
    """Make the study NEXT from a pilot, with the slopes and thresholds frozen where they are well known."""
    from ui.operations.planning import calibrate_study, calibration_sentences

    secret = derived_passphrase(passphrase, pilot)
    with progress("Fitting") as on_progress:
        calibration = calibrate_study(pilot, next_study, on_progress, passphrase=secret)
    say(f"Made {next_study}.", *calibration_sentences(calibration))

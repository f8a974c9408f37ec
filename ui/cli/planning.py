"""Commands that look ahead."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from ui.cli import options
from ui.cli.console import derived_passphrase, progress, say, show_table
from ui.i18n.wording import english

SHARE = options.Number(0, 0.9)


@click.command()
@click.argument("source", type=options.PATH, required=False)
@click.option(
    "--pilot",
    is_flag=False,
    flag_value="",
    metavar="[STUDY]",
    help="Take the assumptions, but for --available and --eligible, from this study's answers.  [default: SOURCE]",
)
@click.option(
    "--spread",
    type=options.Number(0.01, 20),
    help="How much the things scored differ: the SD of their true scores, in log-odds.  [default: 1.5]",
)
@click.option(
    "--taste",
    type=options.Number(0, 20),
    help="How much people disagree: the SD of one person's own liking for a stimulus.  [default: 1.5]",
)
@click.option("--careless", type=SHARE, help="The share of respondents who rush or guess.  [default: 0.1]")
@click.option("--skips", type=SHARE, help="The share of questions that are skipped.  [default: 0.05]")
@click.option(
    "--seconds",
    type=options.Number(0.1, 3600),
    help="Seconds that an answer takes.  [default: guessed from the wording]",
)
@click.option(
    "--available",
    metavar="N",
    type=click.IntRange(min=1),
    help="The most respondents that could be found.  [default: 2000]",
)
@click.option(
    "--eligible",
    type=options.Number(0.001, 1),
    help="The share of people who pass the screening questions.  [default: the pilot's, or 0.8]",
)
@click.option(
    "--accuracy", type=options.Number(0.01, 1), help="For labels: the chance that a rater is right.  [default: 0.8]"
)
@click.option("--raters", is_flag=True, help="Plan how many raters each stimulus needs.")
@click.option(
    "--width",
    type=options.Number(0.001, 2),
    help="For raters: the widest 95% interval of alpha that will do.  [default: 0.1]",
)
@click.option(
    "--stimuli",
    metavar="N",
    type=click.IntRange(2, 50_000),
    help="For raters: how many things are to be judged.  [default: those of SOURCE]",
)
@click.option(
    "--classes",
    metavar="N",
    type=click.IntRange(2, 50),
    help="For raters: how many labels they choose among.  [default: 2]",
)
@click.option(
    "--cost", type=options.Number(0, 1e9), help="For raters: what one answer costs.  [default: by the study's price]"
)
@click.option(
    "--seed",
    metavar="N",
    type=click.IntRange(min=0),
    default=0,
    help="Another seed simulates other studies.  [default: 0]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the whole plan as JSON.")
def plan(
    source: Path | None, pilot: str | None, raters: bool, seed: int, as_json: bool, **assumed: float | None
) -> None:
    """Estimate the respondents, time and cost that a goal takes.

    It simulates SOURCE, a study or a definition, and says what it assumed. A table of how precision grows goes to
    standard output.

    With --raters it says instead how many raters each stimulus needs, for their agreement (Krippendorff's alpha) to
    be known precisely. --width, --stimuli, --classes and --cost imply that, and need no SOURCE.

    \b
    binquire plan study.toml --available 150
    binquire plan study.toml --pilot pilot.binquire
    binquire plan --stimuli 500 --classes 3 --accuracy 0.75
    """
    from pydantic import ValidationError

    from engine.simulation.plan import Assumptions
    from ui.operations.planning import plan_sentences, plan_study

    given = {name: value for name, value in assumed.items() if value is not None}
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
    """Say how far a study is from its goal.

    It also estimates how many more respondents that takes.

    \b
    binquire status posters.binquire
    """
    from ui.operations.status import study_status

    with progress("Fitting") as on_progress:
        found = study_status(study, on_progress)
    say(found)


@click.command()
@click.argument("pilot", type=options.PATH)
@click.argument("next_study", metavar="NEXT", type=options.PATH)
@options.passphrase
def calibrate(pilot: Path, next_study: Path, passphrase: bool | None) -> None:
    """Make the next study from a pilot, on the pilot's scale.

    NEXT has PILOT's questions and media, and no answers. Each question's slope and threshold are fixed where the
    pilot has measured them well. NEXT takes a locked pilot's passphrase, unless an option says otherwise. Never
    overwrites.

    \b
    binquire calibrate pilot.binquire main.binquire
    """
    from ui.operations.planning import calibrate_study, calibration_sentences

    secret = derived_passphrase(passphrase, pilot)
    with progress("Fitting") as on_progress:
        calibration = calibrate_study(pilot, next_study, on_progress, passphrase=secret)
    say(f"Made {next_study}.", *calibration_sentences(calibration))

"""Commands that ask people questions."""

import sys
from pathlib import Path

import click

from ui.cli import options
from ui.faults import crashes_logged


@click.command()
@click.argument("study", type=options.PATH, required=False)
@click.pass_context
def window(ctx: click.Context, study: Path | None) -> None:
    """Open the staff window."""
    with crashes_logged():
        from ui.self_test.runner import check_installation
        from ui.staff.app import run_window

        ctx.exit(run_window(study, check_installation))


@click.command()
@options.study
@options.seed
@options.test
@click.pass_context
def run(ctx: click.Context, study: Path, seed: int | None, test: bool) -> None:
    """Open the kiosk."""
    with crashes_logged():
        from ui.kiosk.app import run_kiosk
        from ui.staff import preferences

        ctx.exit(run_kiosk(study, seed=seed, test=test, language=preferences.language()))


@click.command()
@options.study
@options.seed
@options.test
def drive(study: Path, seed: int | None, test: bool) -> None:
    """Run sittings over standard input and output. One JSON object a line."""
    from ui.cli.drive import drive as converse
    from ui.operations.asking import Asking

    with Asking(study, seed=seed, test=test) as asking:
        converse(asking, sys.stdin.buffer, click.echo)

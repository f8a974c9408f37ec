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
    """Open the kiosk, where people answer.

    One program at a time may ask from a study. Merging, syncing and exporting work meanwhile.

    \b
    binquire run posters.binquire
    """
    with crashes_logged():
        from ui.kiosk.app import run_kiosk
        from ui.staff import preferences

        ctx.exit(run_kiosk(study, seed=seed, test=test, language=preferences.language()))


@click.command()
@options.study
@options.seed
@options.test
def drive(study: Path, seed: int | None, test: bool) -> None:
    """Ask questions over standard input and output.

    It is the kiosk without a window, for button boxes and other programs. Each line in is one JSON object, and gets
    one line out. Consent and practice are up to the caller.

    \b
    binquire drive posters.binquire
      in   {"start": {"respondent": "r1"}}
      out  {"ask": {"kind": "pair", "question": "clearer", "left": "a", "right": "b"}}
      in   {"answer": "left", "seconds": 2.1}
      out  {"ask": {"kind": "yesno", "question": "read", "stimulus": "a"}}
      in   {"leave": true}
      out  {"end": {"reason": "left", "study_done": false}}

    "start" also takes "group" (a label, or labels by kind), "context", "language", "machine" (its version, or true) and
    "returning" (true: they have come before, so a laptop that lacks their arm refuses). An answer is left, right, yes,
    no or skip, a background question's option, or a rating's step; a machine may add "confidence", from 0 to 1.

    Any line may get "end". A bad one gets "error", and changes nothing. A reply to an answer means that it is on disk.
    A sitting left open resumes at that respondent's next "start".
    """
    from ui.cli.drive import drive as converse
    from ui.operations.asking import Asking

    with Asking(study, seed=seed, test=test) as asking:
        converse(asking, sys.stdin.buffer, click.echo)

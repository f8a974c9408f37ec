"""Talking to whoever runs a command. Messages and progress go to standard error."""

import os
import re
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import click

from engine.messages import Text
from ui.i18n.wording import english
from ui.operations.progress import OnProgress

PASSPHRASE, NEW_PASSPHRASE = "BINQUIRE_PASSPHRASE", "BINQUIRE_NEW_PASSPHRASE"


def printable(text: str) -> str:
    """Text from a study file must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def say(*sentences: Text) -> None:
    for sentence in sentences:
        click.echo(printable(english(sentence)), err=True)


def attended() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stderr))


def ask_passphrase(prompt: str, *, twice: bool = False) -> str:
    return str(click.prompt(prompt, hide_input=True, confirmation_prompt=twice, err=True))


def new_passphrase(wanted: bool | None) -> str | None:
    """The passphrase for a study about to be made. With no choice stated, a person at the keyboard is offered one."""
    if wanted is None:
        offer = "Lock the study with a passphrase? If it is forgotten, the answers cannot be recovered."
        wanted = attended() and click.confirm(offer, default=False, err=True)
    if not wanted:
        return None
    if given := os.environ.get(PASSPHRASE):
        return given
    if not attended():
        raise click.UsageError(f"Nobody is here to type a passphrase. Put it in {PASSPHRASE}.")
    return ask_passphrase("Passphrase", twice=True)


def derived_passphrase(wanted: bool | None, origin: Path) -> str | Literal[False] | None:
    """For a study made from another. None keeps the origin's, which is the default where it has one."""
    from ui.operations.locking import is_locked

    return None if wanted is None and is_locked(origin) else new_passphrase(wanted) or False


@contextmanager
def progress(label: str) -> Iterator[OnProgress]:
    """A bar on a terminal; elsewhere a line at most every ten seconds."""
    if sys.stderr is not None and sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(f"{label} (Ctrl-C cancels)", total=1)
            yield lambda share: bar.update(task, completed=share)
        return
    last = time.monotonic()

    def report(share: float) -> None:
        nonlocal last
        if time.monotonic() - last >= 10:
            last = time.monotonic()
            say(f"{label}: {share:.0%}")

    yield report


def write_table(rows: Sequence[Sequence[str]]) -> None:
    """To standard output, in aligned columns."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        click.echo(printable("  ".join(map(str.ljust, row, widths)).rstrip()).encode(errors="replace"))


def show_table(header: Sequence[str], rows: Sequence[Sequence[str]], numeric: Sequence[int]) -> None:
    """For reading rather than piping: long cells are folded."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, safe_box=True)
    for place, name in enumerate(header):
        table.add_column(Text(printable(name)), justify="right" if place in numeric else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    console = Console()
    (console if console.is_terminal else Console(width=140)).print(table)

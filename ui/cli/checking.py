"""Commands that check a study, and this installation."""

from pathlib import Path

import click

from engine.messages import Message
from ui.cli import options
from ui.cli.console import progress, say
from ui.i18n.wording import counted, english


@click.command()
@click.argument("source", type=options.PATH)
def wording(source: Path) -> None:
    """Advise on how the questions are worded.

    SOURCE is a study or a definition. It checks English and Chinese, and puts the words at fault in brackets. Poor
    wording never makes it fail.

    \b
    binquire wording study.toml
    """
    from engine.study.wording.advice import RULES
    from ui.operations.checking import wordings_of

    wordings = wordings_of(source)
    for each in wordings:
        for advice in each.advice or ():
            marked = f"{advice.text[: advice.start]}[{advice.words}]{advice.text[advice.end :]}"
            say(f'question "{each.question}" ({each.language}): {marked}', f"  {english(RULES[advice.rule])}")
            say(f"  Try: {advice.mended}" if advice.mended else f"  For example: {advice.example}")
    checked = [each for each in wordings if each.advice is not None]
    advised, total = sum(bool(each.advice) for each in checked), counted(len(checked), "wording")
    say(f"Advice on {advised:,} of {total}." if advised else f"No advice on {total}.")
    if others := list(dict.fromkeys(each.language for each in wordings if each.advice is None)):
        say(Message("readiness.wording_unchecked", tags=others))


@click.command()
@options.study
@click.pass_context
def check(ctx: click.Context, study: Path) -> None:
    """Say whether a study is ready for this laptop's fieldwork.

    It tries the media, questions, letters, translations, sound and disk. It exits 2 on a fault that would lose or
    spoil answers, and 0 where there is only advice.

    \b
    binquire check posters.binquire
    """
    from ui.kiosk.readiness import check_readiness

    with progress("Checking") as on_progress:
        found = check_readiness(study, on_progress)
    for finding in found:
        say(f"{'Fault' if finding.spoils else 'Advice'} ({finding.topic}): {english(finding.message)}")
    spoilt = any(finding.spoils for finding in found)
    say("Not ready. Mend the faults first." if spoilt else "Ready for fieldwork on this laptop.")
    ctx.exit(2 if spoilt else 0)


@click.command("self-test")
def self_test() -> None:
    """Check that this installation works.

    It takes a scratch study through the window, the kiosk, sound, video, the fit and the report, and exits 1 at the
    first step that fails. With no display it draws in memory.

    \b
    binquire self-test
    """
    from ui.self_test.runner import check_installation

    for sentence in check_installation():
        say(sentence)

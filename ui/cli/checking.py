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
    """Advise on the questions of a study or definition, in English and Chinese. Never fails for poor wording."""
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
    """Say whether a study is ready for fieldwork on this laptop: media, glyphs, translations, sound and disk."""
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
    """Check this installation on a scratch study."""
    from ui.self_test.runner import check_installation

    for sentence in check_installation():
        say(sentence)

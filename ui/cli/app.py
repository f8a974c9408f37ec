"""The `binquire` command and its verbs."""

import atexit
import gc
from functools import partial
from pathlib import Path

import click

from ui.cli import asking, authoring, checking, copies, importing, planning, raters, respondents, results


class _Verbs(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)  # in the order of a study's life

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in self.commands and (args[0].lower().endswith(".binquire") or Path(args[0]).is_file()):
            return asking.window.name, asking.window, args
        return super().resolve_command(ctx, args)


def _show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        from ui.operations.about import product_version

        click.echo(f"Binquire {product_version()}")
        ctx.exit()


@click.group(
    "binquire",
    cls=_Verbs,
    invoke_without_command=True,
    subcommand_metavar="[STUDY | COMMAND ...]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Name the release and exit.",
)
@click.pass_context
def binquire(ctx: click.Context) -> None:
    """Ask people yes/no and A-or-B questions, and get scores with true error bars.

    With no command, or with only a study file, it opens the window. A study is one .binquire file, which holds its
    questions, its media and all its answers. `binquire COMMAND --help` explains a command.

    The exit status is 0 when done, 2 for input that you can mend, and 1 otherwise. Messages go to standard error.
    Scripts give a locked study's passphrase in BINQUIRE_PASSPHRASE. BINQUIRE_HOME moves the folder of this laptop's
    id, backups and log.
    """
    if ctx.invoked_subcommand is None:
        ctx.invoke(asking.window, study=None)
    elif ctx.invoked_subcommand in ("import", "export", "report", "predict", "status", "raters"):
        # These load many objects, keep them to the end and exit, so frequent searches for cycles only cost time.
        ctx.call_on_close(partial(gc.set_threshold, *gc.get_threshold()))
        gc.set_threshold(50_000)
        atexit.register(gc.freeze)


for _command in (
    authoring.template, authoring.new, authoring.edit, checking.wording, checking.check,
    planning.plan, planning.status, planning.calibrate,
    asking.run, asking.drive, importing.import_, results.export, results.report, results.predict,
    raters.raters, raters.audit, raters.defer, copies.merge, copies.sync,
    copies.restore, copies.passphrase, respondents.roster, respondents.respondents, respondents.correct,
    respondents.withdraw, checking.self_test,
):  # fmt: skip
    binquire.add_command(_command)

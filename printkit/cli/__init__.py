"""The command line: parse, call a job, report. Everything heavy is imported when it is used."""

import sys
from importlib import import_module
from typing import Any

import click

from printkit import __version__

# In the order that --help lists them, each with its module in this package.
_COMMANDS = {
    "app": "app",
    "games": "games",
    "build": "games",
    "roll": "roll",
    "party": "party",
    "sheet": "characters",
    "check": "characters",
    "read": "characters",
    "table": "table",
    "deck": "deck",
    "preview": "preview",
    "new": "new",
    "upload": "upload",
    "simulate": "games",
    "calibrate": "calibrate",
    "config": "config",
}
STOPPED = "Stopped. This run wrote either all of its files or none."


class _Printkit(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(
            import_module(f"printkit.cli.{_COMMANDS[cmd_name]}"), cmd_name
        )
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from printkit.problems import PrintkitError

        for stream in (sys.stdout, sys.stderr):
            if hasattr(stream, "reconfigure"):
                # A console that lacks a character must not stop a run that has finished.
                stream.reconfigure(errors="backslashreplace")
        try:
            return super().invoke(ctx)
        except PrintkitError as error:
            from printkit.cli.reporting import show_refusal

            show_refusal(error.problems)
            ctx.exit(1)
        except (KeyboardInterrupt, click.Abort):
            click.echo(STOPPED, err=True)
            ctx.exit(130)


@click.group(cls=_Printkit, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="printkit")
def main() -> None:
    """Turn tabletop game rules and card spreadsheets into things to print.

    \b
    Examples:
      printkit app
      printkit roll otome-row --players Ann,Bo,Cy --kit --open
      printkit build bakarina --for gamecrafter
      printkit deck cards.xlsx
    """

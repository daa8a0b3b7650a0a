"""`upload`."""

import sys
from typing import Any

import click

import printkit
from printkit.cli.reporting import is_terminal, progress, show_problems

_PROMPTS = {"TGC_API_KEY_ID": "API key id", "TGC_USERNAME": "Username", "TGC_PASSWORD": "Password"}


def _ask(variable: str) -> str:
    from printkit.export.vendors.upload.site import KEY_STEPS

    if variable == "TGC_API_KEY_ID":
        click.echo(click.wrap_text(f"The Game Crafter needs an API key; {KEY_STEPS}."), err=True)
    prompt = f"{_PROMPTS[variable]} (or set {variable})"
    return str(click.prompt(prompt, hide_input=variable == "TGC_PASSWORD", err=True))


def _confirm() -> bool:
    return click.confirm("Remove those from the site?", err=True)


@click.command()
@click.argument("folder", type=click.Path())
@click.option("--name", metavar="TITLE", help="The game's name on the site.  [default: its title]")
@click.option("--dry-run", is_flag=True, help="Show the plan, and change nothing.")
@click.option("--yes", is_flag=True, help="Remove what the folder no longer has, without asking.")
@click.option("--api-url", metavar="URL", help="Another API address: https, or on 127.0.0.1.")
def upload(folder: str, **how: Any) -> None:
    """Send a built folder to The Game Crafter.

    It has not been run against the live service: check the game on the site before you order.

    It signs in with TGC_API_KEY_ID, TGC_USERNAME and TGC_PASSWORD, and asks for any that is not
    set. A second run sends only what changed. It never proofs, publishes or orders.

    \b
    Examples:
      printkit build bakarina --for gamecrafter
      printkit upload output/bakarina/gamecrafter --dry-run
      printkit upload output/bakarina/gamecrafter
    """
    if is_terminal(sys.stdin):
        how |= {"ask": _ask, "confirm": _confirm}
    try:
        settings = printkit.Settings(progress=progress)
        result = printkit.upload(folder, tell=click.echo, settings=settings, **how)
    except (KeyboardInterrupt, click.Abort):
        click.echo("\nStopped. Run this again to carry on; what was sent is kept.", err=True)
        click.get_current_context().exit(130)
    show_problems(result.problems)
    click.echo(f"\n{result.text}")

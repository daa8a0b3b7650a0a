"""`config`."""

from typing import Any

import click

from printkit.cli import options
from printkit.cli.reporting import show_problems


@click.command()
@options.shared_options(*options.PRINTER)
@click.option("--reset", is_flag=True, help="Forget what was saved.")
def config(reset: bool, **arguments: Any) -> None:
    """Show your printer settings, or save them for every command.

    \b
    Examples:
      printkit config
      printkit config --paper letter --low-ink --backs manual
    """
    from printkit.jobs import config as stored
    from printkit.jobs.settings import Settings

    chosen = options.given(arguments)
    saved = {**({} if reset else stored.read_config()), **chosen}
    if chosen or reset:
        stored.save_config(saved)
        show_problems(stored.doubts_about(chosen))
    values: dict[str, Any] = {"paper": stored.local_paper(), **saved}
    settings = Settings(**values)
    shown = {
        "low_ink": "yes" if settings.low_ink else "no",
        "back_offset": "{:g},{:g} mm".format(*settings.back_offset),
        "margin": f"{6.35 if settings.margin is None else settings.margin:g} mm",
        "bleed": f"{settings.bleed:g} mm",
    }
    for key in stored.KEYS:
        value = shown.get(key) or getattr(settings, key)
        click.echo(f"{key.replace('_', '-'):13}{value:12}{'saved' if key in saved else 'default'}")
    click.echo(f"{'Saved in' if saved else 'Settings are saved in'} {stored.config_path()}")

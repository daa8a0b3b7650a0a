"""`preview`."""

from threading import Event
from typing import Any

import click

import printkit
from printkit.cli import options
from printkit.cli.deck import deck_options
from printkit.cli.values import complete_subject


@click.command()
@click.argument("subject", metavar="GAME-or-TABLE", shell_complete=complete_subject)
@deck_options
@options.with_settings("data", "paper", "low_ink", *options.READING)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8642, or a free one."
)
@options.open_option
def preview(
    subject: str, port: int | None, settings: "printkit.Settings", open_result: bool, **deck: Any
) -> None:
    """See your cards in a browser, updated each time you save.

    \b
    Examples:
      printkit preview cards.xlsx --open
      printkit preview cards.csv --template template.yaml
      printkit preview bakarina --data my-data
    """
    from printkit.app.gallery import Gallery
    from printkit.app.session import follow, serving
    from printkit.app.subjects import find_subject
    from printkit.decks.deck import DeckOptions

    chosen = DeckOptions(**deck)
    gallery = Gallery(find_subject(subject, chosen, settings))
    try:
        with serving(gallery, port) as address:
            click.echo(address)
            click.echo("Open that in a browser. It updates as you save; Ctrl-C stops.", err=True)
            if open_result and click.launch(address) != 0:
                click.echo("note: no browser could be opened; open it yourself.", err=True)
            follow(gallery, Event())
    except KeyboardInterrupt:
        click.echo("Stopped.", err=True)

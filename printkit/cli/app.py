"""`app`."""

import time
from contextlib import AbstractContextManager

import click

import printkit

port_option = click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8642, or the next free."
)


@click.command()
@click.argument("folder", type=click.Path(), default=".")
@port_option
@click.option("--no-open", is_flag=True, help="Only print the address.")
def app(folder: str, port: int | None, no_open: bool) -> None:
    """Do it all in a browser, with the files in this folder.

    \b
    Examples:
      printkit app
      printkit app my-games --port 9000 --no-open
    """
    advice = "printkit is at that address. Keep this window open; Ctrl-C stops."
    serve_until_stopped(printkit.serve_app(folder, port=port), advice, not no_open)


def serve_until_stopped(serving: AbstractContextManager[str], advice: str, opens: bool) -> None:
    try:
        with serving as address:
            click.echo(address)
            click.echo(advice, err=True)
            if opens and click.launch(address) != 0:
                click.echo("note: no browser could be opened; open it yourself.", err=True)
            while True:
                time.sleep(60)
    except KeyboardInterrupt:
        click.echo("Stopped.", err=True)

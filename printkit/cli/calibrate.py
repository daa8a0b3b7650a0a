"""`calibrate`."""

from typing import Any

import click

import printkit
from printkit.cli import options
from printkit.cli.reporting import show_problems, show_result
from printkit.cli.values import OFFSET


@click.command()
@click.option("--save", type=OFFSET, help="Keep the offset that you read, in mm; print nothing.")
@options.shared_options("out", "paper", "backs", "flip")
@options.open_option
def calibrate(save: tuple[float, float] | None, open_result: bool, **arguments: Any) -> None:
    """Print a test page to line backs up with their fronts.

    \b
    Examples:
      printkit calibrate --open
      printkit calibrate --save -1.5,2 --flip long
    """
    from printkit.jobs.config import doubts_about, local_paper, read_config, save_config

    values = {**read_config(), **options.given(arguments)}
    if save is None:
        values.setdefault("paper", local_paper())
        show_result(printkit.calibrate(settings=printkit.Settings(**values)), open_result)
        return
    path, (right, down) = save_config({**values, "back_offset": save}), save
    show_problems(doubts_about({"back_offset": save}))
    across = f"{abs(right):g} mm {'left' if right < 0 else 'right'}"
    click.echo(f"Backs now move {across} and {abs(down):g} mm {'up' if down < 0 else 'down'}.")
    click.echo(f"Saved in {path}")

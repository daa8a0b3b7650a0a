"""Sending a built folder to The Game Crafter."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from pathlib import Path
from urllib.parse import urljoin

from filelock import FileLock, Timeout

from printkit.export.vendors.upload import journal
from printkit.export.vendors.upload.account import Account
from printkit.export.vendors.upload.game import SiteGame, find_game, make_game, send_image
from printkit.export.vendors.upload.order import LONGEST_NAME, Order, read_order
from printkit.export.vendors.upload.plan import Plan, plan_for, take_step
from printkit.export.vendors.upload.site import KEY_STEPS, Site
from printkit.export.vendors.upload.summary import describe
from printkit.inputs.web import check_address
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.problems import NOWHERE, Place, PrintkitError, Report, count, listed, quote, refusal

API_URL = "https://www.thegamecrafter.com/api"
_VARIABLES = ("TGC_API_KEY_ID", "TGC_USERNAME", "TGC_PASSWORD")


def upload(
    folder: str | Path,
    *,
    name: str | None = None,
    dry_run: bool = False,
    yes: bool = False,
    api_url: str | None = None,
    ask: Callable[[str], str] | None = None,
    tell: Callable[[str], object] = lambda plan: None,
    confirm: Callable[[], bool] = lambda: False,
    settings: Settings = DEFAULTS,
) -> Result:
    """Make a game at The Game Crafter match a folder that was built for it.

    It has not been run against the live service.

    `ask` is given the name of each `TGC_` variable that is not set, and gives its value. `tell` is
    given the plan before any change. If that removes anything, `confirm` or `yes` must agree.
    """
    path, report, address = Path(folder), Report(), API_URL if api_url is None else api_url
    check_address(address)
    with _with_all_problems(report), ExitStack() as stack:
        order = _named(read_order(path, report), name, path)
        if dry_run and not (path / journal.FILE).exists() and not all(map(os.getenv, _VARIABLES)):
            report.note(Place(str(path)), "not signed in, so this is the plan of a first upload.")
            account, game = None, SiteGame(order.title)
        else:
            credentials, site = _credentials(ask), Site(address, report)
            stack.enter_context(nullcontext() if dry_run else _alone_in(path))
            stack.enter_context(site.signed_in(*credentials))
            account = Account(site, journal.Journal(path, site.account))
            game = find_game(account, order)
        plan = plan_for(order, game, account)
        plan.new_name = order.title if name and game.name != order.title else ""
        tell(described := describe(plan, order, game))
        if account and not dry_run:
            if plan.removals and not (yes or confirm()):
                message = "what is listed to remove is still in the game, and would be printed."
                report.warn(Place(game.name), message, "run this again with --yes to remove it")
                plan.removals = []
            _carry_out(plan, game, account, settings)
    url = game.id and urljoin(address, f"/make/games/{game.id}")
    data = {"plan": described, "url": url, "images": len(plan.images)}
    text = "Nothing was changed." if dry_run else _left_to_do(order, url, len(plan.images))
    return Result(problems=report.problems, data=data, text=text)


@contextmanager
def _with_all_problems(report: Report) -> Iterator[None]:
    try:
        yield
    except PrintkitError as error:
        raise PrintkitError([*report.problems, *error.problems]) from None


def _named(order: Order, name: str | None, folder: Path) -> Order:
    if name is not None and not 0 < len(name.strip()) <= LONGEST_NAME:
        hint = f"give 1 to {LONGEST_NAME} characters"
        raise refusal(Place("--name"), f"{quote(name)} cannot name a game.", hint)
    # A reprint is an order of its own, and must not be taken for the whole game.
    suffix = " (some cards)" if folder.resolve().name.endswith("-partial") else ""
    return order._replace(
        title=(name or order.title[: LONGEST_NAME - len(suffix)] + suffix).strip()
    )


def _credentials(ask: Callable[[str], str] | None) -> Sequence[str]:
    values = [os.environ.get(name) or (ask(name) if ask else "") for name in _VARIABLES]
    if missing := [name for name, value in zip(_VARIABLES, values, strict=True) if not value]:
        hint = f"set {'them' if missing[1:] else 'it'}, or run this on a terminal to be asked"
        hint += f"; {KEY_STEPS}" if _VARIABLES[0] in missing else ""
        raise refusal(NOWHERE, f"signing in needs {' and '.join(missing)}.", hint)
    return values[0].strip(), values[1].strip(), values[2]


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    """Two uploads at once would each make what the other is making."""
    try:
        held = FileLock(folder / ".printkit-upload-lock").acquire(timeout=0)
    except Timeout:
        message = "another run of printkit is uploading this folder."
        raise refusal(Place(str(folder)), message, "wait for it to finish") from None
    except OSError as error:
        message = f"cannot be written: {error.strerror}."
        raise refusal(Place(str(folder)), message, "copy it to a folder of your own") from None
    with held:
        yield


def _carry_out(plan: Plan, game: SiteGame, account: Account, settings: Settings) -> None:
    account.journal.save()
    make_game(account, game)
    if plan.new_name:
        account.site.update("game", game.id, {"name": plan.new_name}, Place("--name"))
    # Images go first, so that the game is half changed for as short a time as can be.
    for image in settings.progress(plan.images, "Sending images"):
        send_image(account, game, image)
    for removal in settings.progress(plan.removals, "Removing"):
        account.site.delete(removal.kind, removal.id, Place(removal.label))
    for step in settings.progress(plan.steps, "Filling components"):
        take_step(step, game, account)


def _left_to_do(order: Order, url: str, images: int) -> str:
    steps = ["Proof every new image, and look at any box in the 3D view. printkit proofs nothing."]
    if order.to_buy:
        steps.append(f"Add from the stock parts, or buy elsewhere: {'; '.join(order.to_buy)}.")
    if order.left_out:
        steps.append(f"Print at home what the build passed over: {listed(order.left_out, 8)}.")
    steps.append("Order one copy before you order many. Nothing was ordered or published.")
    numbered = (f"  {number}. {step}" for number, step in enumerate(steps, 1))
    sent = f"Sent {count(images, 'image')}. Your game is at {url}"
    return "\n".join([sent, "Left to do there:", *numbered])

"""The steps that make the game on the site match the folder."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.export.vendors.upload.account import Account, Shelf
from printkit.export.vendors.upload.game import SiteGame
from printkit.export.vendors.upload.order import BACK_FROM, Image, Order, Wanted
from printkit.export.vendors.upload.site import Item, is_set
from printkit.press.vendors import GAMECRAFTER
from printkit.problems import Place, count, quote

_SHARED_BACKS = [shared for shared, _ in BACK_FROM.values()]
# The kind and the link of each component's pieces, known even if the folder no longer has it.
_ROUTES = [product.range.route for product in GAMECRAFTER]
_PIECES = {r.endpoint: (r.item_endpoint, r.item_link) for r in _ROUTES if r.item_endpoint}


class Step(NamedTuple):
    """Makes `wanted` in its `component`, or changes the `item` that stands for it on the site."""

    wanted: Wanted
    component: Wanted
    item: Item | None = None


class Removal(NamedTuple):
    kind: str
    id: str
    label: str


@dataclass
class Plan:
    images: list[Image]
    new_name: str = ""
    steps: list[Step] = field(default_factory=list)
    removals: list[Removal] = field(default_factory=list)


def plan_for(order: Order, game: SiteGame, account: Account | None) -> Plan:
    """It changes nothing on the site. With no `account`, it is the plan of a first upload."""
    components = order.components
    plan = Plan([image for image in order.images if image.digest not in game.files])
    found = _compare(components, game, account, plan) if account and game.id else {}
    for component in components:
        for wanted in (component, *component.pieces):
            if wanted not in found or changes(wanted, found[wanted], game):
                plan.steps.append(Step(wanted, component, found.get(wanted)))
    return plan


def changes(wanted: Wanted, item: Item | None, game: SiteGame) -> dict[str, str]:
    """The fields to send. An image that is not on the site yet has no id."""
    sides = {side: game.files.get(image.digest, "?") for side, image in wanted.images.items()}
    fields = {"name": wanted.name, **wanted.fields, **sides}
    now = dict(item or {})
    if fields.get("back_from") in _SHARED_BACKS:
        now.setdefault("back_from", fields["back_from"])  # It is the site's default.
    changed = {key: value for key, value in fields.items() if str(now.get(key)) != value}
    if item:
        changed.pop("identity", None)
    # Nobody has proofed a new image, whatever they said of the old one.
    flags = (f"has_proofed_{side.removesuffix('_id')}" for side in sides if side in changed)
    return changed | {flag: "0" for flag in flags if is_set(now.get(flag))}


def take_step(step: Step, game: SiteGame, account: Account) -> None:
    wanted, component, item = step
    is_piece = wanted is not component
    parent = (component.kind, component.id) if is_piece else ("game", game.id)
    shelf, fields = Shelf(wanted.kind, wanted.link, *parent), changes(wanted, item, game)
    if item is None:
        wanted.id = account.make(shelf, fields, wanted.place)
    else:
        account.site.update(wanted.kind, wanted.id, fields, wanted.place)


def _compare(
    components: Sequence[Wanted], game: SiteGame, account: Account, plan: Plan
) -> dict[Wanted, Item]:
    """What stands for each wanted thing on the site. Adds the removals to `plan`."""
    journal, found = account.journal, dict[Wanted, Item]()
    entries = (*journal.made.values(), *journal.unsettled.values())
    kinds = [each.kind for each in components] + [e.kind for e in entries if e.parent == game.id]
    for kind in dict.fromkeys(kinds):
        own = [component for component in components if component.kind == kind]
        spare = _pair(own, Shelf(kind, "game_id", "game", game.id), game, account, found)
        for component in own:
            if component.id and component.pieces:
                shelf = Shelf(*_PIECES[kind], kind, component.id)
                extra = _pair(component.pieces, shelf, game, account, found)
                _remove_pieces(extra, shelf, component.name, account, plan)
        for item in filter(account.is_ours, spare):
            _remove_component(item, kind, account, plan)
    return found


def _remove_component(item: Item, kind: str, account: Account, plan: Plan) -> None:
    """If she has added pieces of her own to it, it stays for their sake."""
    name = str(item.get("name"))
    shelf = Shelf(*_PIECES[kind], kind, item["id"]) if kind in _PIECES else None
    pieces = account.look(shelf) if shelf else []
    if shelf and not all(map(account.is_ours, pieces)):
        _remove_pieces(pieces, shelf, name, account, plan)
    else:
        inside = f", with its {count(len(pieces), 'design')}" if pieces else ""
        label = f"{quote(name, 70)} ({quote(item.get('identity', kind))[1:-1]}){inside}"
        plan.removals.append(Removal(kind, item["id"], label))


def _remove_pieces(
    items: list[Item], shelf: Shelf, component: str, account: Account, plan: Plan
) -> None:
    for item in filter(account.is_ours, items):
        label = f"{quote(item.get('name'), 70)} from {quote(component, 70)}"
        plan.removals.append(Removal(shelf.kind, item["id"], label))
    if hers := [quote(item.get("name")) for item in items if not account.is_ours(item)]:
        names = ", ".join(hers[:5]) + (f" and {len(hers) - 5:,} more" if len(hers) > 5 else "")
        message = f"the site also has {names}, which printkit has no record of making."
        account.site.report.note(Place(component), message, "only you can delete those")


def _pair(
    wanted: Sequence[Wanted],
    shelf: Shelf,
    game: SiteGame,
    account: Account,
    found: dict[Wanted, Item],
) -> list[Item]:
    """Adds each wanted thing's item to `found`, and gives the items that are left."""
    left = {item["id"]: item for item in account.look(shelf)}
    for key_of_wanted, key_of_item in _likenesses(shelf, game, account):
        waiting: dict[object, list[Item]] = {}
        for item in left.values():
            if account.is_ours(item) or game.is_recovered:
                waiting.setdefault(key_of_item(item), []).append(item)
        for each in wanted:
            if each not in found and (alike := waiting.get(key_of_wanted(each))):
                item = left.pop(alike.pop(0)["id"])
                each.id, found[each] = item["id"], item
                if not account.is_ours(item):
                    account.claim(shelf, each.id, each.name)
                # A component may be renamed on the site.
                if shelf.parent_kind == "game":
                    item["name"] = each.name
    return list(left.values())


def _likenesses(
    shelf: Shelf, game: SiteGame, account: Account
) -> Iterator[tuple[Callable[[Wanted], object], Callable[[Item], object]]]:
    """The ways in which an item may be the same thing as a wanted one, the surest first."""

    def first_name(item: Item) -> str:
        entry = account.journal.made.get(item["id"])
        return entry.name if entry else str(item.get("name"))

    def face(each: Wanted) -> str:
        return game.files.get(each.images["face_id"].digest, "?")

    if shelf.parent_kind == "game":
        yield (
            lambda w: (w.name, w.fields["identity"]),
            lambda i: (first_name(i), i.get("identity")),
        )
        # A part that gains a second size has its product added to its name, after a comma.
        yield (
            lambda w: (w.name.partition(",")[0], w.fields["identity"]),
            lambda i: (first_name(i).partition(",")[0], i.get("identity")),
        )
    elif shelf.kind == "bookletpage":
        yield lambda w: w.fields["sequence_number"], lambda i: str(i.get("sequence_number"))
    else:
        yield (
            lambda w: (w.name, face(w), w.fields["quantity"]),
            lambda i: (i.get("name"), i.get("face_id"), str(i.get("quantity"))),
        )
        yield face, lambda i: i.get("face_id")
        yield lambda w: w.name, lambda i: i.get("name")

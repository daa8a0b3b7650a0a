"""A plan in words."""

from printkit.export.vendors.upload.game import SiteGame
from printkit.export.vendors.upload.order import LONGEST_NAME, Order, Wanted
from printkit.export.vendors.upload.plan import Plan, Step
from printkit.press.vendors import GAMECRAFTER
from printkit.problems import count, quote

_PRODUCTS = {product.identity: product for product in GAMECRAFTER}
_MOST_NAMED = 3


def describe(plan: Plan, order: Order, game: SiteGame) -> str:
    aim = f"Update {_named(game.name)}" if game.id else f"Make a new game, {_named(game.name)}"
    aim += f", and rename it {_named(plan.new_name)}" if plan.new_name else ""
    lines = [f"{aim}: {count(len(plan.images), 'image')} to send."]
    for component in order.components:
        identity = component.fields["identity"]
        product = _PRODUCTS.get(identity)
        if component.id:
            work = _changes(component, [s for s in plan.steps if s.component is component])
        else:
            copies = (each.fields.get("quantity", 1) for each in component.pieces or [component])
            work = (
                f"new, {count(sum(map(int, copies)), product.range.noun if product else 'piece')}"
            )
        lines.append(f"  {_named(component.name)}: {product.name if product else identity}, {work}")
    return "\n".join([*lines, *(f"  Remove {removal.label}" for removal in plan.removals)])


def _changes(component: Wanted, steps: list[Step]) -> str:
    own = "change its back" if component.pieces else "change"
    said = [own for step in steps if step.wanted is component]
    for verb, is_new in (("add", True), ("change", False)):
        chosen = (s for s in steps if s.wanted is not component and (s.item is None) == is_new)
        if names := [_named(step.wanted.name) for step in chosen]:
            few = len(names) <= _MOST_NAMED
            said.append(f"{verb} {', '.join(names) if few else count(len(names), 'design')}")
    return "; ".join(said) or "nothing to add or change"


def _named(name: str) -> str:
    return quote(name, LONGEST_NAME)

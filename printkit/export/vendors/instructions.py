"""The short steps that go in each vendor's folder."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from printkit.export.vendors.card_images import MANIFEST, components
from printkit.export.vendors.folder import Entry
from printkit.press.vendors import GAMECRAFTER, MPC, MPC_MOST_CARDS, Product
from printkit.problems import count, listed

Steps = Iterator[str]


def as_text(heading: str, steps: Sequence[str]) -> str:
    """The steps, numbered and wrapped. A step's later lines are indented as a list."""
    lines = [heading, "=" * len(heading)]
    for number, step in enumerate(steps, 1):
        first, *items = step.split("\n")
        lines += ["", _wrapped(f"{number}. ", first), *(_wrapped("   - ", i) for i in items)]
    return "\n".join(lines) + "\n"


def _wrapped(marker: str, text: str) -> str:
    return textwrap.fill(
        text,
        88,
        initial_indent=marker,
        subsequent_indent=" " * len(marker),
        break_long_words=False,
        break_on_hyphens=False,
    )


def gamecrafter(entries: Sequence[Entry], to_buy: Sequence[str]) -> Steps:
    kinds = {entry["kind"] for entry in entries}
    yield (
        "At thegamecrafter.com, start a new game. Or run `printkit upload` on this folder, which "
        "makes the game and its components for you; it has not been run against the live service."
    )
    yield "\n".join(
        [
            "Add a component for each line, and upload its images:",
            *_components(entries, GAMECRAFTER),
        ]
    )
    if kinds & {"card", "token"}:
        yield (
            f"Check each quantity and back against {MANIFEST}. A name that ends [face,3] asks for "
            "three copies; if the site does not read it, type the quantity in."
        )
    if to_buy:
        yield f"Add from the site's stock parts, or buy elsewhere: {'; '.join(to_buy)}."
    if "box" in kinds:
        yield what_the_box_holds(entries, to_buy)
    yield (
        "Proof every image on the site. Look at any landscape backs, and at any box in the 3D "
        "view. Order one copy before you order many."
    )


def what_the_box_holds(entries: Sequence[Entry], to_buy: Sequence[str]) -> str:
    holds = {name for entry in entries for name in entry["holds"]}
    loose = (entry for entry in entries if entry["kind"] != "box" and entry["part"] not in holds)
    outside = [*sorted(set(map(_called, loose))), *to_buy]
    boxes = dict.fromkeys(", ".join(entry["holds"]) for entry in entries if entry["holds"])
    inside = ". Another is sized for: ".join(boxes)
    them = "it" if len(boxes) == 1 else "them"
    rest = f" These do not go in {them}: {'; '.join(outside)}." if outside else ""
    return f"The box is sized for these parts only: {inside}.{rest}"


def mpc(entries: Sequence[Entry], to_buy: Sequence[str]) -> Steps:
    yield "At makeplayingcards.com, start a custom deck of blank cards in poker size."
    yield "\n".join(["Choose a deck size that holds these cards:", *_components(entries, MPC)])
    if sum(entry["quantity"] for entry in entries) > MPC_MOST_CARDS:
        yield f"A project takes {MPC_MOST_CARDS} cards at most, so split them between several."
    yield (
        "Upload the faces, and drag each into as many slots as its name says: [face,3] is three. "
        "The site does not read quantities."
    )
    yield f"Upload the backs. {MANIFEST} says which goes behind each face."
    yield "The images include their bleed: do not scale them. Check the preview, then order."
    yield from _to_buy(to_buy)


def shop(entries: Sequence[Entry], to_buy: Sequence[str]) -> Steps:
    lines = (entry["line"] for entry in entries)
    yield "\n".join(["Send these files. Each has every copy, so ask for one of each:", *lines])
    yield "Ask for actual size, cut to the TrimBox. Every page has 1/8 in (3.2 mm) of bleed."
    yield "Backs are upright: a piece turns over from left to right, like a book's page."
    yield (
        "The files are RGB, with their fonts embedded, and are not PDF/X. Ask the shop to convert "
        "the colours and to show you a proof. Cards want stock of about 300 gsm."
    )
    yield from _to_buy(to_buy)


def tts(name: str, base_url: str | None, to_buy: Sequence[str]) -> Steps:
    if base_url:
        yield f"Upload the images and any PDFs, under the same names, to {base_url}"
    else:
        yield (
            "Leave the files where they are. Only this computer can see them: to play "
            "online, build again with --base-url and host them there."
        )
    yield f"Copy {name}.json into Saves/Saved Objects, in Tabletop Simulator's data folder."
    yield f"In a game, choose Objects, Saved Objects, {name}."
    if to_buy:
        yield f"Add from Objects, Components: {'; '.join(to_buy)}."


def png(entries: Sequence[Entry], dpi: int) -> Steps:
    yield (
        f"Each part's folder has its faces, backs and pages, at their trim size and {dpi} dpi. "
        "They have no bleed, so they are for screens and documents, not for a printer to cut."
    )
    if entries:
        start = "For a virtual table, upload a grid, and type in its columns and rows:"
        yield "\n".join([start, *(entry["line"] for entry in entries)])


def left_out(parts: Mapping[str, Sequence[str]]) -> Steps:
    """`parts` has the names of each part's pieces that the vendor cannot make."""
    if lines := [f"{part}: {listed(names)}" for part, names in parts.items() if names]:
        yield "\n".join(["These are not in this order. Print them at home or at a shop:", *lines])


def _called(entry: Entry) -> str:
    """A part called jumbo is "jumbo cards"."""
    name: str = entry["part"].replace("-", " ")
    is_card = entry.get("noun", entry["kind"]) == "card"
    return f"{name} cards" if is_card and "card" not in name else name


def _to_buy(things: Sequence[str]) -> list[str]:
    return [f"The game also needs: {'; '.join(things)}."] if things else []


def _components(entries: Sequence[Entry], products: Sequence[Product]) -> Iterator[str]:
    for product, rows in components(entries, products):
        start, first = f"{product.name}, for the {_called(rows[0])}", rows[0]
        total = count(sum(row["quantity"] for row in rows), product.range.noun)
        if first["kind"] == "box":
            yield f"{product.name}: {first['face']} is its outside."
        elif not product.range.route.item_endpoint:
            yield f"{start}: {total}, whose face is {first['face']}."
        else:
            backs = list(dict.fromkeys(row["back"] for row in rows))
            rest = f"the back is {backs[0]}" if len(backs) == 1 else "the backs differ"
            rest = rest if backs[0] else "in reading order, cover first"
            yield f"{start}: {total} from {product.folder}/, numbered {_ranges(rows)}; {rest}."


def _ranges(rows: Sequence[Entry]) -> str:
    runs = groupby(enumerate(row["number"] for row in rows), lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{s[0]} to {s[-1]}" if len(s) > 1 else str(s[0]) for s in spans)

"""Small reference pictures of everything that printkit prints.

`python tests/references.py [NAME...]` redraws those that no longer match; see docs/testing.md.
"""

import sys
from collections.abc import Callable
from functools import cache, partial
from importlib.resources import files
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader
from role_playing import GAMES, LOOKS, game_folder

import printkit
from printkit import Settings

TESTS = Path(__file__).parent
EXAMPLES = TESTS.parent / "docs" / "examples"
REFERENCES = TESTS / "pictures" / "references"
DIFFERENCES = TESTS.parent / "build" / "differences"
DPI, OVERSAMPLING, COLUMNS = 36, 4, 5
# A channel may be off by FLAT levels of 255, and at an edge by up to EDGE more. pdfium snaps text
# and boxes to its pixels, so a rounded coordinate can move an edge by one of them (0.18 mm).
FLAT, EDGE = 14, 70
STEP = 12  # References keep every twelfth level, which halves their size.
PIECES = """Name,Qty,Icon,Cost,Colour
Forest,4,leaf,,#35803f
Lake,4,water,2,#2a7fbd
Old Keep,4,tower,10,#a8542a
"""


class Subject(NamedTuple):
    """`make` writes files under a folder. The picture is of the PDF whose name has `ending`."""

    make: Callable[[Path], printkit.Result]
    ending: str
    pages: int | None = None


def part(game, name, out, **settings):
    return printkit.build(game, [name], settings=Settings(out=out, **settings))


@cache
def party(game, size, out):
    players = [f"Player {number + 1}" for number in range(size)]
    return printkit.roll(game, players=players, seed=1, kit=True, settings=Settings(out=out))


def starter_deck(look, out, **settings):
    out = Path(mkdtemp(dir=out))
    printkit.new_deck(out)
    template = out / "template.yaml" if look == "starter" else look
    settings = Settings(out=out, **settings)
    return printkit.deck(out / "cards.csv", template=template, box=True, settings=settings)


def showcase(out, **settings):
    printkit.new_deck(out := Path(mkdtemp(dir=out)), "showcase")
    settings = Settings(out=out, **settings)
    return printkit.deck(out / "cards.csv", template=out / "template.yaml", settings=settings)


def pieces(shape, size, look, out, **settings):
    out = Path(mkdtemp(dir=out))
    (out / "pieces.csv").write_text(PIECES, encoding="utf-8")
    options = {"shape": shape, "size": size, "template": look}
    return printkit.deck(out / "pieces.csv", **options, settings=Settings(out=out, **settings))


def finished_pictures(out):
    """Without bleed, with it, on its side, and a back."""
    folder = Path(mkdtemp(dir=out)) / "pictures"
    folder.mkdir()
    sizes = {"plain": (500, 700), "bled": (550, 750), "wide": (700, 500), "back": (500, 700)}
    for (name, size), colour in zip(sizes.items(), ("navy", "green", "red", "teal"), strict=True):
        picture = Image.new("RGB", size, colour)
        picture.paste("gold", (50, 50, size[0] - 50, 200))
        picture.save(folder / f"{name}.png")
    return printkit.deck(folder, settings=Settings(out=folder.parent))


def starter_game(out, look="playful", **settings):
    """Its kit. In the other looks, its rules are whole pages."""
    out = Path(mkdtemp(dir=out))
    printkit.new_game(out)
    text = (out / "game.yaml").read_text(encoding="utf-8")
    if look != "playful":
        text = text.replace("template: playful", f"template: {look}")
        text = text.replace("rules.md, size: poker, booklet: true", "rules.md")
    (out / "game.yaml").write_text(text.replace(", rules]", "]", look != "playful"), "utf-8")
    parts = [] if look == "playful" else ["rules", "box"]
    return printkit.build(out, parts, kit=True, settings=Settings(out=out, **settings))


def automatic_sheet(name, look, is_rolled, out, **settings):
    folder = game_folder(name, look, out := Path(mkdtemp(dir=out)))
    if is_rolled:
        return printkit.roll(
            folder, players=["Ann"], seed=1, settings=Settings(out=out, **settings)
        )
    return part(folder, "sheet", out, **settings)


def automatic_kit(out):
    return party(game_folder("sixty", "modern", Path(mkdtemp(dir=out))), 3, out)


def handout(game, name, out, **settings):
    settings = Settings(out=Path(mkdtemp(dir=out)), **settings)
    return printkit.table(EXAMPLES / game, name, settings=settings)


def role_playing(thrifty):
    """Pages that lay themselves out. A blank sheet is in low ink, and a rolled one in colour."""
    for name, look in product(GAMES, LOOKS):
        make = partial(automatic_sheet, name, look)
        yield f"sheets/{name}-{look}", Subject(partial(make, True), "rolled-1.pdf")
        yield f"sheets/{name}-{look}-low-ink", Subject(partial(make, False, **thrifty), "sheet.pdf")
    yield "sheets/kit", Subject(automatic_kit, "-kit.pdf")
    for game, name in (("hollow-hill", "rooms"), ("tea-and-thunder", "bother")):
        make = partial(handout, game, name)
        yield f"handouts/{name}", Subject(make, ".pdf")
        yield f"handouts/{name}-low-ink", Subject(partial(make, **thrifty), ".pdf")


def subjects():
    found = {}
    thrifty = {"low_ink": True, "paper": "letter"}
    for game in printkit.games():
        if not (files("printkit.layouts") / game.id.replace("-", "_")).is_dir():
            continue  # Someone else's plug-in.
        for name in (each.name for each in game.parts):
            found[f"{game.id}/{name}"] = Subject(partial(part, game.id, name), f"{name}.pdf")
            if name in (game.parts[0].name, "reference-cards"):
                make = partial(part, game.id, name, **thrifty)
                found[f"{game.id}/{name}-low-ink"] = Subject(make, f"{name}.pdf", 2)
        if game.characters:
            pages = game.characters.party_parts
            make = partial(party, game.id, max([3, *(page.fewest for page in pages)]))
            found[f"{game.id}/rolled"] = Subject(make, "rolled-1.pdf", 2)
            found[f"{game.id}/kit-cover"] = Subject(make, "-kit.pdf", 1)
            for page in pages:
                found[f"{game.id}/party-{page.name}"] = Subject(make, f"-{page.name}.pdf")
    looks = files("printkit.layouts").joinpath("templates").iterdir()
    for look in [*sorted(each.stem for each in looks if each.suffix == ".yaml"), "starter"]:
        make = cache(partial(starter_deck, look))
        found[f"decks/{look}"] = Subject(make, "cards.pdf", 3)
        found[f"decks/{look}-box"] = Subject(make, "box.pdf")
        found[f"decks/{look}-low-ink"] = Subject(partial(make, **thrifty), "cards.pdf", 2)
    found["decks/showcase"] = Subject(showcase, "cards.pdf")
    found["decks/showcase-low-ink"] = Subject(partial(showcase, **thrifty), "cards.pdf")
    for name, make in {
        "circles": partial(pieces, "circle", "25mm", "playful"),
        "circles-folded": partial(pieces, "circle", "38mm", "modern", backs="fold", paper="a5"),
        "squares": partial(pieces, "rect", "20mm", "modern", marks="lines", paper="4x6in"),
        "hexes": partial(pieces, "hex", "2in", "classic"),
        "hexes-low-ink": partial(pieces, "hex", "44x50.8mm", "classic", **thrifty),
        "standees": partial(pieces, "standee", "28x42mm", "classic"),
        "finished": finished_pictures,
    }.items():
        found[f"pieces/{name}"] = Subject(make, "cards.pdf", 2)
    found["folder/kit"] = Subject(starter_game, "kit.pdf")
    found["folder/kit-low-ink"] = Subject(partial(starter_game, **thrifty), "kit.pdf", 1)
    for look in ("classic", "modern"):
        found[f"folder/{look}"] = Subject(partial(starter_game, look=look), "kit.pdf")
    return found | dict(role_playing(thrifty))


def picture_of(pdf, pages=None):
    """The first pages of a PDF, side by side in rows."""
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    drawn = [
        document[number].render(DPI * OVERSAMPLING / 72).to_pil().reduce(OVERSAMPLING)
        for number in range(len(document))[:pages]
    ]
    width, height = (max(page.size[axis] for page in drawn) + 2 for axis in (0, 1))
    size = width * min(len(drawn), COLUMNS), height * -(-len(drawn) // COLUMNS)
    picture = Image.new("RGB", size, "grey")
    for number, page in enumerate(drawn):
        picture.paste(page, (number % COLUMNS * width, number // COLUMNS * height))
    return picture


def cards_in(pdf):
    """Each poker card's side by itself, wherever it lies on its sheet, less its outer 4 points."""
    document, sides = pypdfium2.PdfDocument(Path(pdf).read_bytes()), []
    for number, page in enumerate(PdfReader(pdf).pages):
        depth, last = 0, b""
        for operands, operator in page.get_contents().operations:
            depth += (operator == b"q") - (operator == b"Q")
            if (depth, last, operator) == (1, b"n", b"cm"):
                left, top = float(operands[4]), float(page.mediabox.height - operands[5])
                document[number].set_cropbox(left + 4, top - 248, left + 176, top - 4)
                side = document[number].render(2 * DPI * OVERSAMPLING / 72).to_pil()
                sides.append(side.crop((0, 0, 688, 976)).reduce(OVERSAMPLING))
            last = operator
    picture = Image.new("RGB", (sum(side.width for side in sides), sides[0].height))
    for number, side in enumerate(sides):
        picture.paste(side, (number * side.width, 0))
    return picture


def draw(subject, out):
    paths = [written.path for written in subject.make(out).files]
    return picture_of(next(p for p in paths if p.name.endswith(subject.ending)), subject.pages)


def changed_pixels(reference, picture):
    """A mask of where two pictures of one size differ by more than the tolerance."""
    difference = ImageChops.difference(reference, picture)
    mask = Image.new("L", picture.size)
    if box := difference.point(lambda level: 255 * (level > FLAT)).getbbox():
        box = (max(box[0] - 1, 0), max(box[1] - 1, 0), box[2] + 1, box[3] + 1)
        near = reference.crop(box)
        contrast = ImageChops.difference(
            extreme(near, ImageChops.lighter), extreme(near, ImageChops.darker)
        )
        allowed = contrast.point(lambda level: FLAT + min(level, EDGE))
        excess = ImageChops.subtract(difference.crop(box), allowed)
        mask.paste(excess.point(lambda level: 255 * (level > 0)).convert("L"), box)
    return mask.point(lambda level: 255 * (level > 0))


def extreme(picture, pick):
    """The lightest or darkest of each pixel and its neighbours, quicker than by MaxFilter."""
    for x, y in ((1, 0), (0, 1)):
        picture = pick(picture, pick(*(ImageChops.offset(picture, x * n, y * n) for n in (1, -1))))
    return picture


def mismatch(name, picture):
    path = REFERENCES / f"{name}.webp"
    if not path.exists():
        return f"{name} has no reference picture."
    return compare(name, Image.open(path).convert("RGB"), picture)


def compare(name, reference, picture, differences=DIFFERENCES):
    """What is wrong, if anything. Writes the reference, the picture and their difference."""
    width, height = map(max, reference.size, picture.size)
    old, new = (each.crop((0, 0, width, height)) for each in (reference, picture))
    mask = changed_pixels(old, new)
    if not (box := mask.getbbox()):
        return None
    marked = Image.blend(new, Image.new("RGB", new.size, "white"), 0.7)
    marked.paste("red", mask=mask.filter(ImageFilter.MaxFilter(3)))
    sheet = Image.new("RGB", (width, height * 3))
    for row, each in enumerate((old, new, marked)):
        sheet.paste(each, (0, row * height))
    target = differences / f"{name}.png"
    target.parent.mkdir(parents=True, exist_ok=True)
    sheet.save(target)
    return f"{name} differs in {mask.histogram()[255]} pixels, within {box}: see {target}"


def redraw(words):
    chosen = {n: s for n, s in subjects().items() if not words or any(w in n for w in words)}
    if not chosen:
        sys.exit(f"No picture's name has {' or '.join(words)} in it.")
    with TemporaryDirectory() as out:
        for name, subject in chosen.items():
            picture = draw(subject, Path(out))
            if reason := mismatch(name, picture):
                path = REFERENCES / f"{name}.webp"
                path.parent.mkdir(parents=True, exist_ok=True)
                coarse = picture.point(lambda level: 255 - round((255 - level) / STEP) * STEP)
                coarse.save(path, lossless=True, method=1, quality=40)
                print("Redrawn:", reason)
    for name in orphans():
        (REFERENCES / f"{name}.webp").unlink()
        print("Removed:", name)


def orphans():
    stored = {p.relative_to(REFERENCES).with_suffix("") for p in REFERENCES.rglob("*.webp")}
    return sorted({path.as_posix() for path in stored} - set(subjects()))


if __name__ == "__main__":
    redraw(sys.argv[1:])

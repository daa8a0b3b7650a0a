"""A tuck box for anyone's deck: its name, and some of its own cards fanned out."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from printkit.decks.assets.stand_ins.styles import PATTERNS, Motif
from printkit.decks.template.shapes import outline
from printkit.page import (
    BLEED,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Layers,
    Matrix,
    Panel,
    Pen,
    Piece,
    Shape,
    Style,
    Text,
    group,
    mm,
    rect,
    shift,
    turn,
)
from printkit.page.frames.frame import Flaw, Group
from printkit.page.frames.paths import Path
from printkit.page.text.outlines import as_picture
from printkit.press.tuckbox import TuckBox
from printkit.problems import Place, count, refusal

_CLEAR_OF_FOLDS = 4 * mm
_CARD_CORNER = 3 * mm
# For a fan of one, two and three cards, from the rearmost.
_LEANS = ([0.0], [-0.7, 0.7], [-1.0, 1.0, 0.0])
_WHITE, _SHADOW = "#ffffff", "#000000"


def deck_box(
    name: str, cards: Sequence[Piece], lettering: Style, stack: float | None, pattern: str = ""
) -> TuckBox:
    """In the deck's own colours and title type, and the `pattern` of its backs if they have one.

    With no `name`, its count is the title. `stack` is its thickness in mm, if known.
    """
    total, stock = sum(card.copies for card in cards), cards[0].stock
    if any(card.stock != stock for card in cards):
        message = "a tuck box holds cards of one size, and these have several."
        raise refusal(Place("--box"), message, "leave it out, or give each size its own table")
    scale = min(stock.width, stock.height) / (63.5 * mm)
    style = lettering.but(colour=_WHITE, align="centre", leading=1.05, floor=10, size=28 * scale)
    tally = Text(count(total, "card"), style.but(size=10, colour="soft", tracking=0.1, upper=True))
    is_named, name = bool(name), name or count(total, "card")
    title = partial(Text, name, valign="middle", place=Place("--box-title"))
    fan, margin = Draw(partial(_fan, _samples(cards, 3))), (10 * mm, 5.5 * mm, 5.5 * mm, 5.5 * mm)
    spread = Column(Draw(partial(_spread, _samples(cards, 4))).grow(), tally, gap=3 * mm)
    words = Column(
        Draw(title(style).place).grow(3), fan.grow(7), tally if is_named else None, gap=2 * mm
    )
    front: Block
    back: Block
    spine = Draw(partial(_spine, name, style))
    side: Block = spine
    if pattern == "mosaic":
        tile = stock.width / 5
        band = Draw(lambda box: PATTERNS[pattern](box, Motif())).tall(tile)
        front = Column(words.pad(6 * mm, 4 * mm, (3 if is_named else 6) * mm).grow(), band)
        back = Column(spread.pad(5.5 * mm, 5.5 * mm, 3 * mm).grow(), band)
        side = Layers(Draw(partial(_band_round_the_side, tile)), spine.pad(0, tile))
    elif pattern:
        small = Text(count(total, "card"), tally.style.but(size=9, colour="strong"))
        lettered = Draw(title(style.but(colour="deep", size=24 * scale)).place).grow()
        label = Column(lettered, small if is_named else None)
        plate = Panel(label, padding=(2 * mm, 3 * mm), behind=partial(_plate, pattern, "paper"))
        ground = Draw(partial(_patterned, pattern))
        share = 2.6 + is_named * 0.8 + min(1.6, len(name) / 30)
        front = Layers(ground, Column(plate.grow(share), fan.grow(8), gap=3 * mm).pad(*margin))
        inside = Panel(spread, padding=3 * mm, behind=partial(_plate, pattern, "deep"))
        back = Layers(ground, inside.pad(6 * mm))
    else:
        front = Layers(Draw(_rays), Panel(words, padding=margin))
        back = Layers(Draw(_border), spread.pad(7 * mm))
    box = TuckBox(
        stock=stock,
        cards=total,
        holds=("cards",),
        theme=cards[0].theme,
        ground="deep",
        front=front,
        back=back,
        side=side,
        top=spine,
        bottom=spine,
    )
    return replace(box, card_thickness=stack * mm / total) if stack else box


def _samples(cards: Sequence[Piece], most: int) -> list[Piece]:
    """Cards spread evenly through the deck, so that different kinds are likely to show."""
    number = min(most, len(cards))
    return [cards[(2 * n + 1) * len(cards) // (2 * number)] for n in range(number)]


def _patterned(pattern: str, box: Box) -> list[Item]:
    """It runs into the bleed above and below, where the front is cut."""
    items = PATTERNS[pattern](box.inset(-BLEED, 0), Motif())
    # The cards would half hide the damask's compass rose, and be lost on a bright pattern.
    veil = rect(box.inset(-BLEED), "deep")._replace(fill_opacity=0.8)
    return [group(items[:1] if pattern == "damask" else [*items, veil], low_ink="omit")]


def _plate(pattern: str, fill: str, box: Box) -> list[Item]:
    """Shaped like the name plate on the backs that have this pattern."""
    if pattern == "damask":
        fill = "parchment|#fbf5e4" if fill == "paper" else fill
        return [Shape(outline("plaque", box, 2 * mm), fill, "brass|#d6b25e", 1.6)]
    return [rect(box, fill, "ink", 1.8, radius=4 * mm)]


def _band_round_the_side(height: float, box: Box) -> list[Item]:
    """A side is laid out lying down, with the foot of the box at its right end."""
    return [rect(box.within(height, box.height + 2 * BLEED, 1), "strong")]


def _rays(box: Box) -> list[Item]:
    sun = box.within(3 * box.height, 3 * box.height).moved(0, box.height * 0.14)
    rays = Shape(outline("rays", sun), "strong", fill_opacity=0.45)
    return [group([rays], low_ink="omit")]


def _border(box: Box) -> list[Item]:
    return [rect(box.inset(_CLEAR_OF_FOLDS), None, "mid", 0.8, radius=2 * mm)]


def _miniature(card: Piece, scale: float, placement: Matrix) -> Item:
    """`placement` moves the card's centre from the origin."""
    trim = card.stock.box

    def outline_at(x: float, y: float) -> Path:
        if card.stock.shape in ("circle", "hex"):
            return card.stock.outline(0, x, y)
        return Pen().rect(trim.moved(x, y), _CARD_CORNER).path()

    edge, shadow = outline_at(0, 0), Shape(outline_at(3, 5), _SHADOW, fill_opacity=0.3)
    items: list[Item] = [
        group([shadow], low_ink="omit"),
        Shape(edge, _WHITE),
        Group(as_picture(card.face), clip=edge, shared=True),
        Shape(edge, None, _WHITE, 2),
    ]
    centred = shift(-trim.width / 2, -trim.height / 2).then(Matrix(scale, 0, 0, scale))
    return group(items, centred.then(placement))


def _fan(cards: Sequence[Piece], box: Box) -> list[Item]:
    stock, (x, y) = cards[0].stock, box.centre
    scale = min(box.height * 0.87 / stock.height, box.width * 0.56 / stock.width)
    reach = (box.width - stock.width * scale) / 2 - stock.height * scale * 0.09
    leans = _LEANS[len(cards) - 1]
    return [
        _miniature(card, scale, turn(11 * lean).then(shift(x + reach * lean, y + 9 * abs(lean))))
        for card, lean in zip(cards, leans, strict=True)
    ]


def _spread(cards: Sequence[Piece], box: Box) -> list[Item]:
    stock, (x, y), gap = cards[0].stock, box.centre, 2 * mm
    columns = 2 if len(cards) > 2 and stock.width <= stock.height else 1
    rows = [cards[start : start + columns] for start in range(0, len(cards), columns)][:2]
    across, down = (box.width + gap) / columns - gap, (box.height + gap) / len(rows) - gap
    scale = min(across / stock.width, down / stock.height)
    dx, dy = stock.width * scale + gap, stock.height * scale + gap
    return [
        _miniature(
            card,
            scale,
            shift(x + (i - (len(row) - 1) / 2) * dx, y + (j - (len(rows) - 1) / 2) * dy),
        )
        for j, row in enumerate(rows)
        for i, card in enumerate(row)
    ]


def _spine(name: str, style: Style, box: Box) -> list[Item]:
    """The deck's name. It is left off a panel too thin for it, since the front has it too."""
    roomy = box.height > 22 * mm
    inner = box.inset(6.5 * mm if roomy else min(3.5 * mm, box.height / 4), 7 * mm)
    size = max(10, min(22, inner.height / 1.3))
    words = Text(name, style.but(size=size), valign="middle").place(inner)
    fits = not any(isinstance(item, Flaw) for item in words)
    return [*(_border(box) if roomy else ()), *(words if fits else ())]

"""The rules in brief, as four two-sided cards and as one page."""

from printkit.page import Block, Box, Column, Draw, Frame, Item, Piece, Row, Stock, Style, Text
from printkit.rules.pure_shoujo.files import House

from .cast import couple
from .manga import GUTTER, Slant, drift, framed, panel, screentone, spot
from .style import CREDIT, HEADING, LABEL, PROMPT, SMALL, THEME, THEMES
from .widgets import banner, heading, leader, page, prose, shimmer
from .wording import Section, chances, sections

_EMBLEMS = ("school", "dice", "letter", "heart", "bolt", "book", "wand", "mecha")
_MOODS = (
    ("gaze", "joy"), ("oops", "gaze"), ("shy", "wink"), ("love", "love"),
    ("cross", "oops"), ("joy", "calm"), ("wink", "love"), ("fury", "oops"),
)  # fmt: skip
_LEAST_PICTURE = 44


def reference_cards(house: House, stock: Stock) -> list[Piece]:
    parts = sections(house)
    sides = [_side(section, number, stock) for number, section in enumerate(parts)]
    return [
        Piece(
            f"{parts[n].title}; {parts[n + 1].title}", stock, sides[n], sides[n + 1], THEMES[n // 2]
        )
        for n in range(0, len(sides), 2)
    ]


def reference_page(house: House, stock: Stock) -> Piece:
    style = PROMPT.but(size=10, leading=1.2)
    start, rolling, cards, goals, modifiers, scenes, maho, mecha = (
        Column(
            heading(section.title),
            _body(section, style, 3),
            _chances(house, style) if emblem == "dice" else None,
            _vignette(emblem).grow(),
            gap=2,
        )
        for section, emblem in zip(sections(house), _EMBLEMS, strict=True)
    )
    tiers = [
        banner("How to play", "Fall in love, fall out, and do it all again by Friday.").tall(76),
        _tier(start, rolling, modifiers, lean=8),
        _tier(cards, goals, scenes, lean=-8),
        _tier(maho, mecha, lean=8),
    ]
    return Piece("Rules reference", stock, page(stock, tiers, house=True), theme=THEME)


def _vignette(emblem: str) -> Block:
    """An ornament for the foot of a panel, if its words leave room."""

    def paint(box: Box) -> list[Item]:
        size = min(box.height - 4, 54)
        if size < 22:
            return []
        strip = box.within(box.width, size, 0, 0.7).inset(5, 8)
        sides = (strip.within(strip.width / 2 - size * 0.7, strip.height, x) for x in (0, 1))
        petals = [p for n, side in enumerate(sides) for p in drift("petal", side, 4, 11, 5 * n)]
        return [*petals, spot(emblem, strip, 0.5, 0.5, size)]

    return Draw(paint)


def _chances(house: House, style: Style) -> Block:
    centred = style.but(align="centre")
    columns = (
        Column(
            Text(str(virtue), centred.but(bold=True, colour="accent")),
            Text(f"{chance:.0%}", centred),
        )
        for virtue, chance in chances(house).items()
    )
    return Column(Text("Your chance, by modified virtue", LABEL), Row(*columns))


def _tier(*blocks: Block, lean: float) -> Block:
    last = len(blocks) - 1
    panels = (
        panel(block, Slant(left=lean * (n > 0), right=lean * (n < last)), padding=(5, 7))
        for n, block in enumerate(blocks)
    )
    return Row(*panels, gap=GUTTER).grow()


def _body(section: Section, style: Style, gap: float) -> Block:
    first, *rest = (prose(paragraph, style) for paragraph in section.paragraphs)
    rank = style.but(bold=True, colour="accent", align="centre")
    rows = (
        Row(Text(name, rank).wide(12), Text(value, style), gap=3)
        if len(name) <= 2
        else leader(name, value, style)
        for name, value in section.table
    )
    return Column(first, Column(*rows) if section.table else None, *rest, gap=gap)


def _side(section: Section, number: int, stock: Stock) -> Frame:
    def backdrop(box: Box) -> list[Item]:
        return [screentone(box.inset(-6), -3, 2.2), spot(_EMBLEMS[number], box, 0.9, 0.45, 22)]

    def picture(box: Box) -> list[Item]:
        width = min(box.height * 1.05, 100)
        stage = box._replace(height=max(box.height, width * 0.98))
        scene = [
            *shimmer(box),
            *drift("petal", box, 6, 11),
            *couple(stage, number // 2, _MOODS[number], width),
        ]
        return framed(Slant(top=-8).corners(box), scene)

    area = stock.safe_box.inset(1.5)
    title = panel(Text(section.title, HEADING.but(size=16)), Slant(bottom=6), backdrop, (4, 8))
    body = _body(section, PROMPT.but(size=9.5, leading=1.19), 3.5)
    words = panel(body, Slant(top=6, bottom=-8), padding=(5, 8))
    marked = "†" in "".join((*section.paragraphs, *(name for name, _ in section.table)))
    foot = prose(f"{CREDIT} † House value." if marked else CREDIT, SMALL)
    card = Column(title, words, Draw(picture).grow(), foot, gap=4)
    if area.height - card.height(area.width) < _LEAST_PICTURE:
        card = Column(title, panel(body, Slant(top=6), padding=(5, 8)).grow(), foot, gap=4)
    return Frame(stock.width, stock.height, tuple(card.place(area)))

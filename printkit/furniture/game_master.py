"""The game master's pages, in any game's look: NPC cards and a digest of the party."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from printkit.furniture.prose import bullets
from printkit.game import Context
from printkit.page import (
    LEAST_PITCH,
    Block,
    Box,
    Column,
    Draw,
    Fitted,
    Frame,
    Grid,
    Item,
    Panel,
    Piece,
    Row,
    Span,
    Stock,
    Style,
    Text,
    Theme,
    clipped,
    line,
    markup,
    rect,
)
from printkit.page.frames.frame import Flaw
from printkit.rules import Character, Npc, in_sixes

C = TypeVar("C", bound=Character)

NPCS_TO_A_PAGE = 6
_GAP, _TICK, _TICKS_ACROSS = 12.0, 10.5, 15
# A portrait this tall has room for the numbers beside it, and so is made to if they are few.
_TALL_PORTRAIT, _FEW_NUMBERS = 8.6, 2
_LARGEST, _SMALLEST = 12.0, 8.0
# About the width of a card's text, and the most boxes that share it.
_CARD_TEXT, _NUMBERS_ACROSS = 238.0, 7
# The digest repeats what the sheets say in full, so it cuts a long answer short.
_LONGEST_ANSWERS = (400, 200, 120, 70, 40)


def _plain_panel(child: Block) -> Block:
    return Panel(child, padding=(8, 9), stroke="rule", radius=4)


class Look(NamedTuple):
    """A game's design, for pages whose layout is shared. The theme's styles set the type.

    `page` puts a title and a body on a whole page. `heading` is a section's title, and `panel`
    a box round a card. `portrait` frames a picture, and `number` a value that is read in play.
    `portrait_size` is a picture's width and height, as multiples of the text's size.
    `stand_in` gives a picture for a name that has no portrait.
    """

    theme: Theme
    page: Callable[[Stock, str, Block], Frame]
    heading: Callable[[str], Block]
    panel: Callable[[Block], Block] = _plain_panel
    portrait: Callable[[Block], Block] = lambda picture: picture
    number: Callable[[Block], Block] = lambda value: Panel(value, fill="tint", radius=3)
    portrait_size: tuple[float, float] = (6.2, 6.9)
    stand_in: Callable[[str], Block | None] = lambda name: None


def house_rules(rules: Sequence[str], title: Block, style: Style, columns: int = 1) -> Block:
    """The rules that are ours and not the game's, in markup. Put it in the game's own box."""
    each = -(-len(rules) // columns)
    runs = (rules[start : start + each] for start in range(0, len(rules), each))
    lists = (bullets([markup(rule) for rule in run], style) for run in runs)
    return Column(title, Row(*lists, gap=style.size * 1.3, valign="top"), gap=style.size * 0.4)


def npc_card(npc: Npc, picture: Block | None, look: Look, size: float) -> Block:
    """One person, with text of that size. Given more height, it rules lines for notes."""
    label = _label(look, size)
    tracks = (
        Row(Text(name, label, valign="middle").hug(), _boxes(boxes), gap=5)
        for name, boxes in npc.track.items()
    )
    picture = picture or look.stand_in(npc.name)
    strip = _numbers(npc.numbers, look, size)
    is_tall = look.portrait_size[1] >= _TALL_PORTRAIT
    beside = strip if picture and (is_tall or len(npc.numbers) <= _FEW_NUMBERS) else None
    return look.panel(
        Column(
            _header(npc.kind, npc.name, npc.concept, picture, look, size, beside),
            strip.pad(0, 0, 2) if strip and not beside else None,
            *_entries(npc.details, look, size),
            note_lines(),
            *tracks,
            gap=size * 0.42,
        )
    )


def npc_pages(
    context: Context[Any], npcs: Sequence[Npc], look: Look, title: str = "People of the story"
) -> list[Piece]:
    """Six cards to a page, or four or two where their text needs the room."""
    stock, pieces, left = context.paper.page, [], list(npcs)
    while left:
        for many in (NPCS_TO_A_PAGE, 4, 2):
            some = [(npc, context.portrait(npc)) for npc in left[:many]]

            def at(size: float, some: Any = some, many: int = many) -> Block:
                return _grid([npc_card(npc, face, look, size) for npc, face in some], many)

            face = look.page(stock, title, Fitted(at, _LARGEST, _SMALLEST).grow())
            if _fits(face):
                break
        pieces.append(Piece(title, stock, face, theme=look.theme))
        del left[:many]
    return pieces


def digest(
    context: Context[Any],
    party: Sequence[C],
    facts: Callable[[C], Mapping[str, str]],
    look: Look,
    opening: Mapping[str, str] | None = None,
    title: str = "The game master’s digest",
    numbers: Callable[[C], Mapping[str, str]] = lambda who: {},
) -> list[Piece]:
    """A page for every six characters, with the `facts` of each under their labels.

    `opening` is the first evening's situation, as a paragraph under each of its labels.
    `numbers` are the values that are read in play, which get a row of boxes.
    """
    stock = context.paper.page
    pieces: list[Piece] = []
    for six in in_sixes(list(zip(party, context.portraits(party), strict=True))):
        situation = None if pieces else opening
        for longest in _LONGEST_ANSWERS:

            def at(size: float, six: Any = six, most: int = longest, top: Any = situation) -> Block:
                cards = [
                    _member(who, face, facts(who), numbers(who), most, look, size)
                    for who, face in six
                ]
                heading = look.heading("The party") if top else None
                people = Column(heading, _grid(cards, 4), gap=size * 0.7)
                return Column(_opening(top, look, size) if top else None, people.grow(), gap=_GAP)

            face = look.page(stock, title, Fitted(at, _LARGEST, _SMALLEST).grow())
            if _fits(face):
                break
        pieces.append(Piece(title, stock, face, theme=look.theme))
    return pieces


def _fits(face: Frame) -> bool:
    return Flaw not in face.kinds


def _grid(cards: Sequence[Block], places: int) -> Block:
    """Two across. Empty places are kept, so that a few cards are not stretched over the page."""
    cells = [*cards, *[Block()] * (max(places, len(cards) + len(cards) % 2) - len(cards))]
    rows = (Row(*cells[n : n + 2], gap=_GAP).grow() for n in range(0, len(cells), 2))
    return Column(*rows, gap=_GAP).grow()


def _header(
    kicker: str,
    name: str,
    concept: str,
    picture: Block | None,
    look: Look,
    size: float,
    numbers: Block | None = None,
) -> Block:
    theme = look.theme
    words = Column(
        Text(kicker, _label(look, size).but(colour="accent")) if kicker else None,
        Text(name, theme.heading.but(size=size * 1.4, align="left")) if name else None,
        Text(concept, _body(look, size).but(italic=True)) if concept else None,
        numbers and numbers.pad(2, 0, 0),
        gap=2,
        valign="middle",
    )
    width, height = look.portrait_size
    scale = size * (max(1, _TALL_PORTRAIT / height) if numbers else 1)
    framed = picture and look.portrait(picture).sized(width * scale, height * scale)
    return Row(framed, words, gap=size * 0.8).pad(0, 0, size * 0.15)


def _label(look: Look, size: float) -> Style:
    label = look.theme.label
    return label.but(
        size=max(8, label.size * min(1, size / 10.5), size * 0.78), floor=7, align="left"
    )


def _body(look: Look, size: float) -> Style:
    return look.theme.body.but(size=size, avoid_runts=True)


def _numbers(numbers: Mapping[str, str], look: Look, size: float) -> Block | None:
    """Even rows of boxes. A few boxes keep their shape, and are not stretched across a card."""
    if not numbers:
        return None
    label = _label(look, size).but(align="centre", colour="ink", tracking=0)
    figure = look.theme.heading.but(size=size * 1.45, align="centre", floor=7)
    cells = [
        Column(
            look.number(Text(value, figure, valign="middle", max_lines=1)).tall(size * 2.2),
            Text(name, label),
            gap=2,
        )
        for name, value in numbers.items()
    ]
    words = (word for name in numbers for word in name.split())
    longest = max((Text(word, label.but(size=7.5)).width() for word in words), default=0)
    most = max(1, min(_NUMBERS_ACROSS, int(_CARD_TEXT / (longest + 4))))
    across = -(-len(cells) // -(-len(cells) // most))
    return Grid(cells, max(across, min(most, 2)), 4)


def _entries(entries: Mapping[str, str], look: Look, size: float) -> list[Block]:
    """A paragraph for each, led by its label. A blank one is left to fill in by hand."""
    return [
        Text([Span(f"{label}: ", bold=True, colour="accent"), text], _body(look, size))
        for label, text in entries.items()
    ]


def _member(
    who: Character,
    picture: Block | None,
    facts: Mapping[str, str],
    numbers: Mapping[str, str],
    longest: int,
    look: Look,
    size: float,
) -> Block:
    def brief(text: str, most: int) -> str:
        return clipped(" ".join(clipped(word, 22) for word in text.split()), most)

    concept = brief(getattr(who, "concept", ""), min(longest, 90))
    picture = picture or look.stand_in(who.name or who.player)
    player = who.player and f"Played by {brief(who.player, 24)}"
    header = _header(player, brief(who.name, 50), concept, picture, look, size)
    shown = {label: brief(text, longest) for label, text in facts.items()}
    entries, strip = _entries(shown, look, size), _numbers(numbers, look, size)
    return look.panel(Column(header, strip, *entries, note_lines(), gap=size * 0.42))


def _opening(opening: Mapping[str, str], look: Look, size: float) -> Block:
    entries = _entries(opening, look, size)
    text = look.panel(Column(*entries, gap=size * 0.35))
    return Column(look.heading("The opening"), text, gap=size * 0.7)


def note_lines() -> Block:
    """Takes the spare height, and rules as many writing lines as fit in it."""

    def paint(box: Box) -> list[Item]:
        lines = int(box.height / LEAST_PITCH)
        levels = (box.y + box.height * number / lines - 2 for number in range(1, lines + 1))
        return [line([(box.x, y), (box.right, y)], "rule", 0.4) for y in levels]

    return Draw(paint).grow()


def _boxes(boxes: int) -> Block:
    box = Draw(lambda at: [rect(at, "paper", "ink", 0.7, radius=1)]).sized(_TICK)
    rows = (min(_TICKS_ACROSS, boxes - done) for done in range(0, boxes, _TICKS_ACROSS))
    return Column(*(Row(*[box] * many, gap=2) for many in rows), gap=2)

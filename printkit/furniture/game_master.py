"""The game master's pages, in any game's look: NPC cards and a digest of the party."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from printkit.furniture.look import Look, note_lines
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
    Icon,
    Item,
    Layers,
    Panel,
    Piece,
    Row,
    Rule,
    Space,
    Span,
    Style,
    Text,
    art,
    clipped,
    markup,
    rect,
    tint,
)
from printkit.page.frames.frame import Flaw
from printkit.rules import Character, Npc, in_sixes

C = TypeVar("C", bound=Character)

NPCS_TO_A_PAGE = 6
_GAP, _TICK, _TICKS_ACROSS = 12.0, 10.5, 15
# A portrait is made this tall to have a few numbers beside it.
_TALL_PORTRAIT, _FEW_NUMBERS = 8.6, 2
_LARGEST, _SMALLEST = 13.0, 8.0
# About how much of a card's width its frame takes, and the most boxes that share the rest.
_RIM, _NUMBERS_ACROSS = 22.0, 7
# The digest repeats what the sheets say in full, so it cuts a long answer short.
_LONGEST_ANSWERS = (400, 200, 120, 70, 40)


class _Card(NamedTuple):
    who: Npc
    picture: Block | None


class _IfRoom(Block):
    """Asks for the height of `plain`, but draws `ample` where that fits."""

    def __init__(self, plain: Block, ample: Block) -> None:
        self.plain, self.ample = plain, ample

    def measure(self, width: float) -> float:
        return self.plain.height(width)

    def draw(self, box: Box) -> list[Item]:
        return (self.ample if self.ample.height(box.width) <= box.height else self.plain).place(box)


def house_rules(rules: Sequence[str], title: Block, style: Style, columns: int = 1) -> Block:
    """The rules that are ours and not the game's, in markup. Put it in the game's own box."""
    each = -(-len(rules) // columns)
    runs = (rules[start : start + each] for start in range(0, len(rules), each))
    lists = (bullets([markup(rule) for rule in run], style) for run in runs)
    return Column(title, Row(*lists, gap=style.size * 1.3, valign="top"), gap=style.size * 0.4)


def npc_pages(
    context: Context[Any], npcs: Sequence[Npc], look: Look, title: str = "People of the story"
) -> list[Piece]:
    """Six cards to a page, or four or two where their text needs the room."""
    stock, pieces, left = context.paper.page, [], list(npcs)
    width = look.room(stock, title).width
    while left:
        for many in (NPCS_TO_A_PAGE, 4, 2):
            cards = [_Card(npc, context.portrait(npc)) for npc in left[:many]]
            grid = Fitted(partial(_grid, cards, many, width, look), _LARGEST, _SMALLEST)
            if _fits(face := look.page(stock, title, grid.grow())):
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
    """Up to six characters to a page, with the `facts` of each under their labels.

    `opening` is the first evening's situation, as a paragraph under each of its labels.
    `numbers` are the values that are read in play, which get a row of boxes.
    """
    stock = context.paper.page
    width = look.room(stock, title).width

    def faces(some: Sequence[tuple[C, Block | None]], top: Mapping[str, str] | None) -> list[Frame]:
        for longest in _LONGEST_ANSWERS:
            cards = [_member(who, face, facts(who), numbers(who), longest) for who, face in some]

            def at(size: float, cards: Sequence[_Card] = cards) -> Block:
                heading = look.heading("The party") if top else None
                people = Column(heading, _grid(cards, 4, width, look, size), gap=size * 0.7)
                above = _opening(top, width, look, size) if top else None
                return Column(above, people.grow(), gap=_GAP)

            if _fits(face := look.page(stock, title, Fitted(at, _LARGEST, _SMALLEST).grow())):
                return [face]
        # The last row of cards moves to another page.
        kept = (len(some) - 1) // 2 * 2
        return faces(some[:kept], top) + faces(some[kept:], None) if kept else [face]

    sixes = in_sixes(list(zip(party, context.portraits(party), strict=True)))
    pages = (face for n, six in enumerate(sixes) for face in faces(six, None if n else opening))
    return [Piece(title, stock, face, theme=look.theme) for face in pages]


def _fits(face: Frame) -> bool:
    return Flaw not in face.kinds


def _grid(cards: Sequence[_Card], places: int, width: float, look: Look, size: float) -> Block:
    """Two across, with their facts level. The places that no card takes are ruled for notes.

    Either every card has lines to write on, or none has and the facts spread out.
    """
    half = (width - _GAP) / 2
    rim = look.panel(Block()).height(half)
    label = _label(look, size)
    title = Text("Notes", label.but(colour="accent"))
    lines = Layers(Column(Space(2 * LEAST_PITCH)), title, note_lines()).grow()
    pairs = [cards[start : start + 2] for start in range(0, len(cards), 2)]

    def tops(pair: Sequence[_Card]) -> list[Block]:
        heads = [_header(card, half, look, size) for card in pair]
        tall = max(look.panel(head).height(half) for head in heads) - rim
        return [head.tall(tall) for head in heads]

    def whole(card: _Card, head: Block, is_ruled: bool) -> Block:
        tracks = (
            Row(Text(name, label, valign="middle").hug(), _boxes(boxes, half), gap=5)
            for name, boxes in card.who.track.items()
        )
        facts = _entries(card.who.details, half, look, size, is_topped=not look.card)
        parts = (facts, *tracks, lines) if is_ruled else (facts.grow(), *tracks)
        body = Column(*parts, gap=size * 0.5)
        if look.card:
            return look.card(*card, body, size)
        return look.panel(Column(head, body.grow(), gap=size * 0.42))

    heads, notes = [tops(pair) for pair in pairs], look.panel(lines)

    def rows(is_ruled: bool) -> list[Block]:
        cells = (
            [whole(card, head, is_ruled) for card, head in zip(*each, strict=True)]
            for each in zip(pairs, heads, strict=True)
        )
        return [Row(*[*pair, notes][:2], gap=_GAP).grow() for pair in cells]

    plain = Column(*rows(False), gap=_GAP)
    if (empty := places // 2 - len(pairs)) > 0:
        return _IfRoom(plain, Column(plain.grow(), notes.grow(empty * 8), gap=_GAP)).grow()
    return _IfRoom(plain, Column(*rows(True), gap=_GAP)).grow()


def _header(card: _Card, width: float, look: Look, size: float) -> Block:
    """A few numbers stand beside the portrait, and more go under it."""
    who = card.who
    picture = card.picture or look.stand_in(who.name)
    is_beside = picture and 0 < len(who.numbers) <= _FEW_NUMBERS
    is_lone = is_beside and len(who.numbers) == 1
    strip = (_lone_number if is_lone else _numbers)(who.numbers, width, look, size)
    name = look.theme.heading.but(size=size * 1.45, floor=7, align="left")
    words = Column(
        Text(who.kind, _label(look, size).but(colour="accent")) if who.kind else None,
        Text(who.name, name) if who.name else None,
        Text(who.concept, _body(look, size).but(italic=True)) if who.concept else None,
        gap=2,
        valign="middle",
    )
    across, down = look.portrait_size
    scale = size * (max(1, _TALL_PORTRAIT / down) if is_beside else 1)
    framed = picture and look.portrait(picture).sized(across * scale, down * scale)
    top = Row(framed, Column(words.grow(), strip if is_beside else None, gap=4), gap=size * 0.8)
    return Column(top.grow(), None if is_beside else strip, gap=size * 0.6)


def _label(look: Look, size: float) -> Style:
    label = look.theme.label
    return label.but(
        size=max(8, label.size * min(1, size / 10.5), size * 0.78), floor=7, align="left"
    )


def _body(look: Look, size: float) -> Style:
    return look.theme.body.but(size=size, floor=7, avoid_runts=True)


def _figure(value: str, look: Look, size: float) -> Text:
    style = look.theme.heading.but(size=size * 1.45, align="centre", floor=7)
    return Text(re.sub(r"^-(?=\d)", "−", value), style, valign="middle", max_lines=1)


def _lone_number(numbers: Mapping[str, str], width: float, look: Look, size: float) -> Block:
    """A larger box, with its label beside it."""
    ((name, value),) = numbers.items()
    figure = _figure(value, look, size * 1.15)
    box = look.number(figure).sized(
        min(width / 4, max(size * 3.4, figure.width() + 12)), size * 2.7
    )
    label = Text(name, _label(look, size).but(colour="ink"), valign="middle")
    return Row(box, label, gap=size * 0.5).pad(2, 0, 0)


def _numbers(numbers: Mapping[str, str], width: float, look: Look, size: float) -> Block | None:
    """Even rows of boxes. A box with a long label may be wider, if that saves a row."""
    if not numbers:
        return None
    label = _label(look, size).but(align="centre", colour="ink", tracking=0)
    label = label.but(size=8) if len(numbers) > 5 else label
    cells = [
        Column(
            look.number(_figure(value, look, size)).tall(size * 2.2),
            Text(name, label),
            gap=2,
        )
        for name, value in numbers.items()
    ]
    needs = [max(26, Text(name, label.but(size=7.5)).least_width() + 1) for name in numbers]
    if any("(" in value for value in numbers.values()):
        # Two figures share a box, and two names its label.
        return Grid(cells, 3, 5, 4)
    most = max(1, min(_NUMBERS_ACROSS, int((width - _RIM) / (max(needs) + 3))))
    if most < len(cells) <= _NUMBERS_ACROSS and sum(needs) + 3 * len(needs) <= width - _RIM:
        return Row(*(cell.grow(need) for cell, need in zip(cells, needs, strict=True)), gap=3)
    across = -(-len(cells) // -(-len(cells) // most))
    return Grid(cells, max(across, min(most, 2)), 3, 4)


def _entries(
    entries: Mapping[str, str], width: float, look: Look, size: float, is_topped: bool = False
) -> Block:
    """A ruled table of labels and answers. A secret is shaded, and comes last.

    With `is_topped`, there is a rule above the first too.
    """
    body, label = (
        _body(look, size),
        _label(look, size).but(colour="accent", tracking=0.02, leading=1.05),
    )
    secrets = [name for name in entries if "secret" in name.casefold()]
    icons: dict[str, list[Icon | str]] = {
        name: [Icon(icon, scale=1.25), "\u00a0"] for name, icon in look.icons.items()
    }
    labels = {n: Text([*icons.get(n, ()), n], label) for n in entries if n not in secrets}
    most = max(size * 7.4, width / 5)
    indent = min(most, max((each.width() for each in labels.values()), default=0))
    drop = max(0, _baseline(body) - _baseline(label))

    def run_in(name: str, *lead: Icon | str) -> Block:
        return Text([*lead, Span(f"{name}: ", bold=True, colour="accent"), entries[name]], body)

    def row(name: str) -> Block:
        if labels[name].least_width() > indent or len(labels[name].lines(indent, label.size)) > 2:
            return run_in(name)
        beside = labels[name].pad(drop, 0, 0).wide(indent)
        return Row(beside, Text(entries[name], body), gap=size * 0.7)

    hairline = Rule(tint("accent", 0.25), 0.4)
    rows = [
        part for name in labels for part in (hairline, Column(row(name), valign="middle").grow())
    ]
    lock, shade = Icon(art("icons/lock"), "accent", 0.85), tint("accent", 0.08)
    shaded = (
        Panel(run_in(name, lock, " "), padding=(size * 0.35, size * 0.5), fill=shade, radius=3)
        for name in secrets
    )
    table = Column(*rows[0 if is_topped else 1 :], gap=size * 0.24)
    return Column(table.grow(), *shaded, gap=size * 0.42)


def _baseline(style: Style) -> float:
    return style.size * (style.leading + style.family.regular.cap_height) / 2


def _member(
    who: Character,
    picture: Block | None,
    facts: Mapping[str, str],
    numbers: Mapping[str, str],
    longest: int,
) -> _Card:
    def brief(text: str, most: int) -> str:
        return clipped(re.sub(r"[^\s-]+", lambda word: clipped(word[0], 16), text), most)

    concept = brief(getattr(who, "concept", ""), min(longest, 90))
    player = who.player and f"Played by {brief(who.player, 24)}"
    shown = {label: brief(text, longest) for label, text in facts.items()}
    return _Card(
        Npc(
            kind=player,
            name=brief(who.name, 50),
            concept=concept,
            numbers=dict(numbers),
            details=shown,
        ),
        picture,
    )


def _opening(opening: Mapping[str, str], width: float, look: Look, size: float) -> Block:
    text = look.panel(_entries(opening, width, look, size))
    return Column(look.heading("The opening"), text, gap=size * 0.7)


def _boxes(boxes: int, width: float) -> Block:
    across = max(1, min(_TICKS_ACROSS, int((width - _RIM - 40) / (_TICK + 2))))
    box = Draw(lambda at: [rect(at, "paper", "ink", 0.7, radius=1)]).sized(_TICK)
    rows = (min(across, boxes - done) for done in range(0, boxes, across))
    return Column(*(Row(*[box] * many, gap=2) for many in rows), gap=2)

"""The GM's page, as a police line-up: each girl stands over her numbers and her links."""

from collections.abc import Iterable, Sequence

from printkit import Context
from printkit.furniture import copied, filled_in
from printkit.page import (
    HANDWRITING,
    LEAST_PITCH,
    NUMERALS,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Layers,
    Panel,
    Piece,
    Row,
    Rule,
    Stock,
    Text,
    ellipse,
    line,
)
from printkit.rules import PARTY_SIZE, flat_values, in_sixes
from printkit.rules.otome_row import CHARACTERS, Data, Otome
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.model import call_names, link_to

from . import wording
from .ornaments import cut_out, heading, tape_strip
from .pages import masthead, page
from .portraits import FOES, face, gang_faces, height_chart, posed
from .theme import BODY, CENTRED, DISPLAY, LABEL, SMALL, THEME, picture, prose

_FEWEST_PLACES, _MOST_WITH_FOES = 3, 4
_ROUNDS = 6
_RANKS = f"Rank in the ring: all start at {n.GANG_RANK}."
_BLANK_FOES, _TAGS_WIDTH, _ABOVE_HEADING = 8, 178, 7
_MARGIN_WIDTH, _GAP = 58, 6
_NUMBERS_HEIGHT = 27
_NAME = HANDWRITING.but(size=12, align="centre")
_CAPTION = LABEL.but(size=7.5, align="centre", tracking=0.02)
# Her own number, then what is pencilled beside it in a fight.
_NUMBERS = (
    ("initiative", "+", f"+ 1d{n.DIE}"),
    ("health", "−", "− damage"),
)
_SOAK_HEIGHT = 22
_TAG = BODY.but(leading=1.08, floor=7, avoid_runts=False)
_TAG_SIZES = (9, 8.5, 8, 7.5, 7)
_MOST_TAGS = n.TAGS + 1
_HANG, _TAG_GAP = 6.0, 1.5


def blank_gang_sheet(context: Context[Data]) -> list[Piece]:
    """Handwriting needs more than a column, so tags and links have the whole back."""
    stock, seats = context.paper.page, range(1, PARTY_SIZE + 1)
    rules, tally = _pressure()
    front = Column(
        masthead(
            "The gang", "Who hits first, who is still standing,\nand how hot it’s getting.", 180
        ),
        _line_up(seats, ()).grow(0.35),
        _across(Text("Fate held", DISPLAY.but(size=10), valign="middle"), [_fate()] * len(seats)),
        _foes(_BLANK_FOES).grow(2).pad(_ABOVE_HEADING + 4, 0),
        Row(rules, tally.wide(272), gap=20),
        gap=7,
    )
    titles = Row(heading("Fate Tags").wide(_TAGS_WIDTH + 74), heading("Social Links", aside=_RANKS))
    back = Column(titles, *(_record().grow() for _ in seats), gap=7)
    face, reverse = (page(stock, side.pad(0, 2, 3, 0)) for side in (front, back))
    return [Piece("Gang sheet", stock, face, reverse, THEME)]


def _record() -> Block:
    """One girl's name, with a line for each of her tags and for her link to each other girl."""

    def ruled(mark: Block) -> Block:
        return Row(mark.align("left").hug(), Rule("rule", 0.4).align(down="bottom"), gap=3).grow()

    dot = Draw(lambda box: [ellipse(box, "spray")]).sized(3.2)
    ring = Draw(lambda box: [ellipse(box, None, "ink", 0.6)]).sized(14)
    link = Row(ruled(Text("To", LABEL)).wide(80), ruled(ring), gap=5).grow()
    who = Column(posed(None).grow(), _pencil_box().tall(22), Text("Name", _CAPTION), gap=2)
    tags, links = Column(*[ruled(dot)] * n.TAGS), Column(*[link] * (PARTY_SIZE - 1))
    row = Row(who.wide(66).pad(4, 0, 0), tags.wide(_TAGS_WIDTH - 16), links, gap=10)
    return Panel(row, padding=(2, 8, 6, 6), behind=cut_out)


def gang_sheets(context: Context[Data], party: Sequence[Otome]) -> list[Piece]:
    """A page for every six girls."""
    pieces = []
    sixes = in_sixes(party), in_sixes(call_names(party)), in_sixes(gang_faces(context, party))
    for gang, names, faces in zip(*sixes, strict=True):
        named = zip(gang, names, strict=True)
        values = flat_values([_entry(girl, name, gang, context.data) for girl, name in named])
        pieces.append(filled_in(_blank(context.paper.page, faces, gang), values))
    return pieces


def _entry(girl: Otome, name: str, gang: Sequence[Otome], data: Data) -> object:
    links: list[object] = []
    for other in gang:
        index = None if other is girl else link_to(girl, other)
        link = None if index is None else girl.links[index]
        links.append({"rank": link.rank, "nature": link.nature} if link else None)
    who = {"name": name, "player": girl.player, "tags": tags_of(girl)}
    return {**who, "links": links, **CHARACTERS.derived(girl, data)}


def tags_of(girl: Otome) -> list[str]:
    """Any beyond her sheet's strips share the last place."""
    tags = [tag for tag in girl.tags if tag]
    first, rest = tags[: _MOST_TAGS - 1], tags[_MOST_TAGS - 1 :]
    return [*first, "; ".join(rest)] if rest else first


def _blank(stock: Stock, faces: Sequence[Block | None], gang: Sequence[Otome]) -> Piece:
    seats = range(1, max(len(faces), _FEWEST_PLACES) + 1)
    rules, tally = _pressure()
    # A large gang's tags and links need the room of the foes, who have cards of their own.
    foot = (
        Row(rules, tally.wide(272), gap=20)
        if len(faces) > _MOST_WITH_FOES
        else Row(_foes(len(FOES)), Column(rules, tally, gap=6).wide(272), gap=20)
    )
    above = _ABOVE_HEADING if len(faces) <= _MOST_WITH_FOES else 3
    body = Column(
        masthead("The gang", "Who hits first, who has whose back,\nand how hot it’s getting.", 180),
        _line_up(seats, faces).grow(),
        _tags(seats, gang).grow(1.5 if len(gang) > _MOST_WITH_FOES else 0.35),
        _link_grid(seats).grow().pad(above, 0),
        foot,
        gap=7,
    )
    return Piece("Gang sheet", stock, page(stock, body.pad(0, 2, 3, 0)), theme=THEME)


def _across(margin: Block, cells: Sequence[Block]) -> Block:
    return Row(margin.wide(_MARGIN_WIDTH), *cells, gap=_GAP)


def _pencil_box() -> Block:
    return Panel(Block(), stroke="ink", stroke_width=0.7, radius=3)


def _line_up(seats: range, faces: Sequence[Block | None]) -> Block:
    busts = [posed(faces[seat - 1] if seat <= len(faces) else None) for seat in seats]
    wall = Layers(Block().tall(44), height_chart(), _across(Block(), busts))
    titles = (
        Column(Text(key, DISPLAY.but(size=10)), Text(pencilled, SMALL), valign="middle").tall(
            _NUMBERS_HEIGHT
        )
        for key, _, pencilled in _NUMBERS
    )
    names = [Text(title, LABEL, valign="middle").tall(18) for title in ("Name", "Player")]
    soak = Text("Soak", DISPLAY.but(size=10), valign="middle").tall(_SOAK_HEIGHT)
    return Column(
        wall.grow(), _across(Column(*names, *titles, soak), [*map(_file_card, seats)]), gap=-2
    )


def _file_card(seat: int) -> Block:
    def number(key: str, sign: str) -> Block:
        between = Text(sign, NUMERALS.but(size=11, colour="ink"), valign="middle")
        row = Row(
            Column(copied(f"{seat}.{key}", NUMERALS.but(size=15)).grow(), Rule("rule", 0.4)).sized(
                22, 22
            ),
            between.wide(10),
            _pencil_box().sized(32, _NUMBERS_HEIGHT - 4),
            gap=1.5,
            align="centre",
        )
        return row.tall(_NUMBERS_HEIGHT)

    card = Column(
        copied(f"{seat}.name", _NAME).tall(18),
        Rule("rule", 0.4),
        copied(f"{seat}.player", _NAME.but(size=10)).tall(15),
        Rule("spray", 1.4).pad(0, 0, 1, 0),
        *(number(key, sign) for key, sign, _ in _NUMBERS),
        Layers(_pencil_box(), copied(f"{seat}.soak", NUMERALS.but(size=13)))
        .sized(67, _SOAK_HEIGHT - 4)
        .align()
        .tall(_SOAK_HEIGHT),
    )
    return Panel(card, padding=(0, 2, 3), behind=cut_out)


def _tag_list(seat: int, tags: Sequence[str]) -> Block:
    """Each tag hangs from a dot. A girl with none has lines to write them on."""

    def ruled(box: Box) -> list[Item]:
        lines = int(box.height / LEAST_PITCH)
        ys = (box.y + (box.height - 2) * (number + 1) / lines for number in range(lines))
        return [line([(box.x, y), (box.right, y)], "rule", 0.4) for y in ys]

    def listed(box: Box) -> list[Item]:
        width, y = box.width - _HANG, box.y
        for size in _TAG_SIZES:
            style = _TAG.but(size=size)
            heights = [Text(tag, style).height(width) + _TAG_GAP for tag in tags]
            if sum(heights) <= box.height:
                break
        else:
            heights = [box.height / len(tags)] * len(tags)
        items: list[Item] = []
        for number, height in enumerate(heights, 1):
            items.append(ellipse(Box(box.x, y + size * 0.62 - 1.6, 3.2, 3.2), "spray"))
            place = Box(box.x + _HANG, y, width, height)
            items += copied(f"{seat}.tags.{number}", style).place(place)
            y += height
        return items

    return Draw(listed if tags else ruled)


def _fate() -> Block:
    heart = picture("heart", "spray").sized(11)
    return Row(heart, _pencil_box().sized(32, 19), gap=3, align="centre")


def _tags(seats: range, gang: Sequence[Otome]) -> Block:
    """What the GM may turn against each girl, and the Fate that she holds."""

    def cell(seat: int) -> Block:
        hers = tags_of(gang[seat - 1]) if seat <= len(gang) else []
        tags = Layers(Block().tall(74), _tag_list(seat, hers)).grow()
        return Panel(Column(tags, _fate(), gap=2), padding=(4, 4, 4, 5), behind=cut_out)

    title = DISPLAY.but(size=10)
    margin = Column(
        Text("Fate Tags", title),
        Text("to compel", SMALL).grow(),
        Text("Fate held", title).pad(0, 0, 8),
    )
    return _across(margin.pad(4, 0, 0), [*map(cell, seats)])


def _link_grid(seats: range) -> Block:
    few = len(seats) <= _MOST_WITH_FOES
    writing = HANDWRITING.but(size=10.5 if few else 9, leading=1.05)

    def link(mine: int, hers: int) -> Block:
        if mine == hers:
            return Layers(picture("emblem").sized(44, 24))
        key = f"{mine}.links.{hers}"
        number = copied(f"{key}.rank", NUMERALS.but(size=10))
        rank = Panel(number, fill="paper", stroke="ink", radius=7).sized(14)
        words = Panel(
            copied(f"{key}.nature", writing),
            padding=(1, 5, 1, 22) if few else (1, 3.5, 1, 11),
            behind=tape_strip,
        )
        if few:
            return Layers(words, Row(rank).pad(0, 0, 0, 5.5))
        # In a narrow column the ring hangs off the tape, which leaves the tape for words.
        return Layers(words.pad(0, 0, 0, 2), Row(rank).pad(0, 0, 0, -2.5))

    def row(hers: int) -> Block:
        name = copied(f"{hers}.name", _NAME.but(size=10.5, align="left")).tall(14)
        whom = Column(Text("To", LABEL.but(size=7)), name, Rule("rule", 0.4), valign="middle")
        return Layers(
            Block().tall(25), _across(whom.pad(0, 4, 0, 0), [link(mine, hers) for mine in seats])
        ).grow()

    advice = f"Each girl’s links hang below her. {_RANKS}"
    return Column(heading("Social Links", aside=advice).pad(0, 0, 2, 0), *map(row, seats), gap=3)


def _foes(many: int) -> Block:
    def row(portrait: Block, name: Block, numbers: Iterable[Block]) -> Block:
        return Row(portrait.wide(32), name, *(number.wide(42) for number in numbers), gap=4)

    keys = ("initiative", "health", "soak")
    titles = row(Block(), Text("Foe, and tags", _CAPTION), (Text(key, _CAPTION) for key in keys))
    busts = [*(face(who) for who, _ in FOES), *[posed(None)] * (many - len(FOES))]
    foes = (row(bust, _pencil_box(), (_pencil_box() for _ in keys)).grow() for bust in busts)
    title = heading("Foes", aside="The highest Initiative roll acts first.")
    return Column(title.pad(0, 0, 2), titles, *foes, gap=4)


def _pressure() -> tuple[Block, Block]:
    """The rule, and the boxes in which it is counted."""

    def term(title: str) -> Block:
        return Column(_pencil_box().tall(28), Text(title, _CAPTION), gap=2)

    def sign(text: str) -> Block:
        return Text(text, CENTRED.but(size=16)).pad(5, 0, 0, 0).wide(16)

    needed = Row(term("Their Pressure"), sign("−"), term("Our backup"), sign("="), term("Needed"))
    rounds = (
        Column(picture("spray-ring").tall(33), Text(f"Round {number}", _CAPTION))
        for number in range(1, _ROUNDS + 1)
    )
    made = Row(Text("Successes made", LABEL, valign="middle").wide(46), *rounds)
    rules = prose(f"{wording.PRESSURE} {wording.BACKUP}")
    return Column(heading("Pressure"), rules, gap=6), Column(needed, made, gap=6)

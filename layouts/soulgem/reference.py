"""Every rule, as one page that also holds both pools of tokens, and as four tarot cards."""

from printkit import CARD_STOCKS
from printkit.page import (
    BLEED,
    Art,
    Block,
    Box,
    Column,
    Fitted,
    Frame,
    Grid,
    Item,
    Panel,
    Piece,
    Row,
    Rule,
    Stock,
    Style,
    Text,
    group,
    markup,
    mm,
    rect,
)
from printkit.rules.soulgem.house import House

from . import wording as rules
from .dice import diagram, verdicts, worked
from .ornaments import cog, heading, house_box, lace, listed, pictured, plate, summary
from .pages import masthead, page
from .terms import gem_stages, spending, token_art
from .theme import (
    BANNER,
    BODY,
    FOOTNOTE,
    LABEL,
    LICENCE,
    SUBHEADING,
    TITLE,
    picture,
    prose,
    theme,
)

_CREDIT = f"{TITLE} · unofficial · {LICENCE}"
_STEPS = 3
_LARGE = BODY.but(size=11, leading=1.1)
_TAROT = CARD_STOCKS["tarot"]


def reference_page(stock: Stock, house: House) -> Piece:
    body = Fitted(lambda size: _rules(house, BODY.but(size=size)), 11, BODY.size - 0.5)
    return Piece("The Rules", stock, page(stock, body), theme=theme())


def _rules(house: House, style: Style) -> Block:
    responses = Column(
        heading(rules.RESPONSE.title),
        prose(rules.RESPONSE.text, style),
        *(pictured(topic, style, "accent").grow() for topic in (rules.HATE, rules.HORROR)),
        gap=4,
    )
    advice = (summary(topic, style) for topic in (rules.GRIEF_SEEDS, rules.KINDNESS))
    darkening = prose(rules.SOUL_GEM.text, style)
    gem = Column(heading(rules.SOUL_GEM.title), gem_stages().grow(), darkening, gap=2)
    pools = (_pool(topic, style) for topic in (rules.hope(house), rules.horrible_truth(house)))
    return Column(
        masthead("The Rules", rules.OFFER, 64),
        Column(heading("When you roll"), diagram(house, style), gap=4),
        Row(responses, gem.grow(1.2), gap=14).grow(),
        Row(*pools, gap=8).grow(0.5),
        Row(plate(Column(*advice, gap=4, spread=True)), house_box(house, style), gap=8),
        gap=9,
    )


def _pool(topic: rules.Topic, style: Style) -> Block:
    """A rule beside a dish for its tokens."""

    def paint(box: Box) -> list[Item]:
        return [rect(box, "tint", "accent", 0.8, radius=14, dash=(1, 3))]

    label = Text("Tokens here", LABEL.but(align="centre"))
    mat = Column(token_art(topic).sized(50), label, gap=4, align="centre", valign="middle")
    return plate(Row(spending(topic, style).grow(2), Panel(mat, behind=paint), gap=6))


def reference_cards(house: House) -> list[Piece]:
    count = rules.counting(house)
    first, second = (
        _token_rule(topic) for topic in (rules.hope(house), rules.horrible_truth(house))
    )
    responses = (pictured(topic, BODY, "accent") for topic in (rules.HATE, rules.HORROR))
    sides = {
        rules.GATHER.title: [prose(rules.GATHER.text, _LARGE), _table(rules.POOLS, _LARGE)],
        count.title: [prose(count.text, _LARGE), worked(house, BODY), *verdicts(house, BODY)],
        rules.DOMINATE.title: [
            prose(rules.DOMINATE.text, _LARGE),
            _table(rules.dominance(house), _LARGE.but(size=10.5)),
            prose(rules.tied_pools(house).run_in),
        ],
        "Hope & Truth": [first, second],
        "The Price": [
            Column(summary(rules.RESPONSE, BODY), *responses, gap=3).pad(7, 0, 2),
            Column(summary(rules.SOUL_GEM, BODY), gem_stages().tall(62), gap=7),
        ],
        "House Rules": [
            listed([*map(markup, rules.house_rules(house))], BODY.but(size=10.5)).pad(0, 2, 4),
            plate(_grief_seeds().grow(), "tint", (8, 9, 12)).grow(),
        ],
        "Entropy": [_threats(house).grow()],
        "Play Kindly": [
            Art(picture("creature")).tall(62),
            prose(f"{rules.KINDNESS.text} **Just touch this card.**"),
            plate(_left_out().grow(), "tint", (8, 9, 12)).grow(),
        ],
    }
    faces = [_side(number, *side) for number, side in enumerate(sides.items(), 1)]
    cards = zip(list(sides)[::2], faces[::2], faces[1::2], strict=True)
    return [Piece(title, _TAROT, face, back, theme()) for title, face, back in cards]


def _table(topics: tuple[rules.Topic, ...], style: Style) -> Block:
    return Grid([pictured(topic, style, topic.icon) for topic in topics], 1, 3).grow()


def _token_rule(topic: rules.Topic) -> Block:
    rule = spending(topic, BODY, token_art(topic).sized(31))
    return plate(rule.align("left"), "tint", (6, 9)).grow()


def _threats(house: House) -> Block:
    """The guide to Entropy dice, with a girl's chances at each step."""
    numeral = BANNER.but(size=21, colour="entropy", align="centre")
    label = LABEL.but(size=8, align="centre", tracking=0.02)
    odds = LABEL.but(size=12, colour="accent", align="centre", tracking=0, leading=1.1)

    def row(entropy: Block, *lines: Block) -> Block:
        return Row(entropy.wide(36), Column(*lines, valign="middle"), gap=2)

    def step(name: str, entropy: int) -> Block:
        chances = (rules.chance(dice, entropy, house) for dice in rules.POOL_SIZES)
        threat = Text(name, BODY.but(align="centre", leading=1.1, floor=8), max_lines=1)
        cells = Row(*(Text(chance, odds) for chance in chances))
        line = row(Text(str(entropy), numeral, valign="middle"), cells, threat)
        return Panel(line, padding=(1, 2), fill="tint", radius=4)

    header = row(
        Text("Entropy\ndice", label),
        Text("She wins, unforced, with", label),
        Row(*(Text(f"{dice} dice", label) for dice in rules.POOL_SIZES)),
    ).pad(4, 2, 1)
    steps = Grid([step(threat.name, threat.dice) for threat in house.threats], 1, 3)
    return Column(header, steps.grow(), gap=2)


def _left_out() -> Block:
    return Column(Text("We leave out", SUBHEADING), *_ruled(4))


def _ruled(lines: int) -> list[Block]:
    return [Rule("rule", 0.5).align(down="bottom").grow() for _ in range(lines)]


def _grief_seeds() -> Block:
    """With lines for the table's own rule."""
    top = Row(
        summary(rules.GRIEF_SEEDS, BODY), Art(picture("seed"), low_ink="keep").sized(30), gap=2
    )
    return Column(top, *_ruled(3))


def _side(number: int, title: str, blocks: list[Block]) -> Frame:
    """The first three sides are the steps of a roll, and carry their numbers."""
    name = Text(title, BANNER.but(size=20), valign="middle").hug()
    top = Row(cog(number, 22) if number <= _STEPS else None, name, gap=5, align="centre")
    credit = Text(_CREDIT, FOOTNOTE.but(size=7, align="centre"))
    body = Column(*blocks, gap=5, spread=True).grow().pad(0, 0, 2 * mm)
    inside = Column(lace(11), top, body, credit, gap=4)

    def border(box: Box) -> list[Item]:
        return [group([rect(box.inset(-BLEED), "lilac")], low_ink="omit")]

    card = Panel(plate(inside, "paper", (7, 9, 10)), padding=8, behind=border)
    return card.frame(_TAROT.width, _TAROT.height)

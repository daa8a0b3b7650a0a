"""The front of a girl's sheet: her picture and the nine questions, open or with suggestions."""

from collections.abc import Mapping, Sequence

from printkit.page import (
    Art,
    Block,
    Column,
    Frame,
    Grid,
    Lines,
    Row,
    Rule,
    Stock,
    Text,
    Tick,
    inch,
    mm,
)
from printkit.rules import PARTY_SIZE
from printkit.rules.soulgem.numbers import RESPONSES
from printkit.rules.soulgem.words import Playbook

from .ornaments import cog, labelled, number_box, plate
from .pages import page
from .portraits import figure, framed_portrait
from .suggestions import Suggestion, suggestions
from .theme import ANSWER, ASIDE, BANNER, BODY, LABEL, QUESTION, TITLE, picture, prose
from .wording import OFFER, share_label

# Each question, with a nudge towards an answer.
_QUESTIONS = {
    "name": ("My name is…", ""),
    "concept": ("And I am…", ""),
    "life": ("My life is like…", "Home, school and their troubles."),
    "wish": ("I wished for…", "It comes true to the letter."),
    "surface": ("On the surface…", ""),
    "beneath": ("What lies beneath…", "What the wish really cost."),
    "hopes": ("My hopes…", ""),
    "response": ("When truth comes…", f"Share {RESPONSES} boxes."),
    "power": ("Now I can…", "One impossible thing that only you can do."),
    "ties": ("My ties…", "Name each other girl. What is between you?"),
}
_TICK = 3.5 * mm
# Suggestions take so much of the page that the lines among them are ruled closer.
_CLOSE_LINE = 6.4 * mm
_PICTURE_WIDTH, _LEFT_WIDTH = 186.0, 218.0
_LETTER_HEIGHT = 11 * inch

Offers = Mapping[str, Sequence[Suggestion]]


def open_contract(
    stock: Stock, emblem: str, book: Playbook | None, portrait: Block | None
) -> Frame:
    """Ruled lines for every answer. A girl made from a playbook keeps its emblem and title."""
    title, motto = (book.title, book.motto) if book else ("The Contract", OFFER)
    girl = figure(emblem, portrait) if book else framed_portrait(portrait, emblem)
    return _contract(stock, _plaque(girl, motto), title, {})


def playbook_contract(
    stock: Stock, archetype: str, book: Playbook, portrait: Block | None
) -> Frame:
    girl = figure(archetype, portrait)
    return _contract(stock, _plaque(girl, book.motto), book.title, suggestions(book))


def _plaque(girl: Block, motto: str) -> Block:
    """Her picture, over her motto."""
    style = BODY.but(italic=True, colour="accent", size=11.5, leading=1.1, align="centre")
    return Column(girl.grow(), prose(motto, style).pad(0, 14), gap=4)


def _contract(stock: Stock, girl: Block, title: str, offers: Offers) -> Frame:
    roomy = stock.height > _LETTER_HEIGHT
    name, concept, life, wish, surface, beneath, hopes, response, power, ties = (
        _clause(
            number,
            key,
            offers,
            _ties(bool(offers), roomy) if key == "ties" else _answer(key, offers),
        )
        for number, key in enumerate(_QUESTIONS, 1)
    )
    top = Column(
        Text(TITLE, LABEL.but(tracking=0.22)),
        Text(title, BANNER.but(size=36, leading=1.05), max_lines=1).tall(38),
    )
    opening = Column(top, name, concept, life, plate(wish, "tint", (5, 8, 7)), gap=4, spread=True)
    body = Column(
        Row(girl.wide(_PICTURE_WIDTH), opening, gap=10).grow(),
        _columns(surface, beneath),
        _columns(hopes, response),
        power,
        ties,
        _signatures(),
        gap=(11 if roomy else 9) if offers else 8 if roomy else 7,
    )
    return page(stock, body)


def _columns(left: Block, right: Block) -> Block:
    return Row(left.wide(_LEFT_WIDTH), right, gap=12)


def _clause(number: int, key: str, offers: Offers, answer: Block) -> Block:
    question, nudge = _QUESTIONS[key]
    if offers and key == "concept":
        nudge = "Tick one each time, or write your own."
    elif offers and key == "wish":
        nudge = "Keep the same letter in 6 and 9."
    aside = Text(nudge, ASIDE.but(align="right"), valign="middle")
    title = Text(question, QUESTION, valign="middle").hug()
    beside = {"name": _across(_ticks(key, offers)), "response": _shares()}.get(key) or aside
    top = Row(cog(number, 18), title, beside, gap=6)
    return Column(top, answer.grow(), gap=1.5)


def _signatures() -> Block:
    """The signature lines. Hers is signed by hand, so it is not a form field."""

    def place(label: str, mark: Block) -> Block:
        return Column(mark.grow(), Rule("ink", 0.6), Text(label, LABEL), gap=1.5)

    oath = Text("I will fight Witches as a magical girl, on the terms overleaf.", ASIDE)
    cross = Text("×", BODY.but(size=14, colour="accent", leading=1), valign="bottom")
    paw = Art(picture("paw"), "accent", low_ink="keep").sized(18).align()
    return Row(
        Art(picture("seal")).sized(32),
        oath.align("left").wide(134),
        place("Signed, the magical girl", cross),
        place("The Wishgranter", paw).wide(104),
        gap=8,
    ).tall(32)


def _shares() -> Block:
    """The number of her boxes for each response."""
    boxes = (
        block
        for key in ("hate", "horror")
        for block in (
            prose(f":{key}: {key}", LABEL.but(tracking=0.02)).align().hug(),
            number_box(key, share_label(key), 21, 19),
        )
    )
    total = Text(f"= {RESPONSES}", BODY.but(bold=True), valign="middle").hug()
    return Row(*boxes, total, gap=3, align="right")


def _answer(key: str, offers: Offers) -> Block:
    label, ticks = _QUESTIONS[key][0], _ticks(key, offers)
    if key == "name":
        name = Lines(key, label, style=ANSWER.but(size=17))
        player = labelled("Player", "player").wide(125)
        return Row(_or(ticks), name, player, gap=4).tall(_CLOSE_LINE if ticks else 25)
    if key == "concept":
        return Column(_across(ticks), _own(key, 1, ticks))
    if key == "power":
        return _power(ticks, offers)
    lines = 3 if key in ("surface", "beneath") else 2
    return Column(Column(*ticks).grow() if ticks else None, _own(key, lines, ticks))


def _own(key: str, lines: int, ticks: Sequence[Block]) -> Block:
    """Where she writes her own answer: one line is all that suggestions leave room for."""
    label = _QUESTIONS[key][0]
    if not ticks:
        return Lines(key, label, lines, style=ANSWER)
    return Row(_or(ticks), Lines(key, label, style=ANSWER), gap=4).tall(_CLOSE_LINE)


def _or(ticks: Sequence[Block]) -> Block | None:
    return Text("or", ASIDE, valign="bottom").wide(_TICK) if ticks else None


def _power(ticks: Sequence[Block], offers: Offers) -> Block:
    tooltip = "The name of my magic"
    called = labelled("Called", "magic_name", tooltip)
    if not ticks:
        return Row(_own("power", 2, ticks), called.tall(24).wide(160), gap=14, valign="bottom")
    names = Column(*_ticks("magic_name", offers, tooltip), called.tall(_CLOSE_LINE))
    return _columns(Column(*ticks, _own("power", 1, ticks)), names)


def _ties(crowded: bool, roomy: bool) -> Block:
    """A playbook on short paper has room for them only in two columns."""
    if crowded and not roomy:
        return Grid([_tie(n, 92).tall(_CLOSE_LINE) for n in range(1, PARTY_SIZE + 1)], 2, 12, 0)
    ties = (_tie(number, 128) for number in range(1, PARTY_SIZE))
    return Column(*(tie.tall(_CLOSE_LINE) if crowded else tie for tie in ties))


def _tie(number: int, name_width: float) -> Block:
    name = Lines(f"ties.{number}.name", f"Tie {number}: her name", style=ANSWER)
    bond = Lines(f"ties.{number}.bond", f"Tie {number}: what is between us", style=ANSWER)
    return Row(name.wide(name_width), bond, gap=8)


def _ticks(key: str, offers: Offers, label: str = "") -> list[Block]:
    label = label or _QUESTIONS[key][0]
    return [
        Row(
            Tick(key, f"{label} {text}", text, size=_TICK, outline="accent", radius=_TICK / 2),
            prose(mark, LABEL.but(size=9, leading=1.35, tracking=0)).wide(9) if mark else None,
            Text(text, BODY.but(leading=1.3), valign="middle").hug(),
            gap=3.5,
        )
        for text, mark in offers.get(key, ())
    ]


def _across(ticks: Sequence[Block]) -> Block | None:
    return Row(*(tick.hug() for tick in ticks), gap=6) if ticks else None

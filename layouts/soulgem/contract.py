"""The front of a girl's sheet: the nine questions, open or with a playbook's suggestions."""

from collections.abc import Mapping, Sequence

from printkit.page import Art, Block, Column, Frame, Lines, Row, Rule, Stock, Text, Tick, mm
from printkit.rules import PARTY_SIZE
from printkit.rules.soulgem.numbers import RESPONSES
from printkit.rules.soulgem.words import Playbook

from .ornaments import cog, labelled, number_box, plate
from .pages import masthead, page
from .suggestions import Suggestion, suggestions
from .theme import ANSWER, ASIDE, BODY, LABEL, QUESTION, picture, prose
from .wording import OFFER, share_label

# Each question, with a nudge towards an answer.
_QUESTIONS = {
    "name": ("My name is…", ""),
    "concept": ("And I am…", ""),
    "life": ("My life is like…", "Home, school and the trouble with them."),
    "wish": ("I wished for…", "Word it with care: it comes true to the letter."),
    "surface": ("On the surface…", "What anyone would see."),
    "beneath": ("What lies beneath…", "What you hide, and what the wish really cost."),
    "hopes": ("My hopes…", "The future you fight for."),
    "response": (
        "When truth comes…",
        f"How do you break? Share {RESPONSES} boxes between the two.",
    ),
    "power": ("Now I can…", "One impossible thing that only you can do."),
    "ties": ("My ties…", "Name each other girl. What is between you?"),
}
_MARGIN_WIDTH = 148.0
_TICK = 3.55 * mm
# Suggestions take so much of the page that the lines among them are ruled closer.
_CLOSE_LINE = 6.4 * mm
_CENTRED = BODY.but(italic=True, align="centre", size=10.5)

Offers = Mapping[str, Sequence[Suggestion]]


def open_contract(stock: Stock, emblem: str, book: Playbook | None) -> Frame:
    """Ruled lines for every answer. A girl made from a playbook keeps its emblem and title."""
    words = prose(OFFER, _CENTRED)
    title = f"{book.title}’s Contract" if book else "The Contract"
    return _contract(stock, masthead(title, words, emblem, "creature", 98), {})


def playbook_contract(stock: Stock, emblem: str, book: Playbook) -> Frame:
    words = Column(
        Text(book.motto, _CENTRED, max_lines=1),
        prose(
            "Tick an answer to each question, or write your own. A goes with A, and so on.",
            BODY.but(align="centre"),
        ),
    )
    return _contract(stock, masthead(book.title, words, emblem, "creature", 72), suggestions(book))


def _contract(stock: Stock, top: Block, offers: Offers) -> Frame:
    clauses = []
    for number, key in enumerate(_QUESTIONS, 1):
        clause = Row(_margin(number, key), _answer(key, offers), gap=4, valign="top")
        clauses.append(plate(clause, "tint", (4, 6, 6)) if key == "wish" else clause.pad(0, 6))
    return page(stock, Column(top, *clauses, _signatures(), gap=3, spread=True), remark="")


def _margin(number: int, key: str) -> Block:
    question, nudge = _QUESTIONS[key]
    title = Text(question, QUESTION, valign="middle").tall(21)
    words = Column(title, Text(nudge, ASIDE).pad(0, 6, 0, 0) if nudge else None)
    return Row(cog(number), words, gap=5, valign="top").wide(_MARGIN_WIDTH)


def _signatures() -> Block:
    """The signature lines. Hers is signed by hand, so it is not a form field."""

    def place(label: str, mark: Block) -> Block:
        return Column(mark.grow(), Rule("ink", 0.6), Text(label, LABEL), gap=1.5)

    oath = Text(
        "I will fight Witches as a magical girl, on the terms overleaf.", ASIDE.but(colour="ink")
    )
    sealed = Row(Art(picture("seal")).sized(34), oath.align("left").pad(0, 14, 0, 0), gap=1)
    cross = Text("×", BODY.but(size=14, colour="accent", leading=1), valign="bottom")
    paw = Art(picture("paw"), "accent", low_ink="keep").sized(19).align()
    lines = Row(
        place("Signed, the magical girl", cross), place("The Wishgranter", paw).wide(104), gap=12
    )
    return Row(sealed.wide(_MARGIN_WIDTH + 6), lines, gap=4).tall(35).pad(0, 6, 0, 0)


def _share(key: str, act: str) -> Block:
    """The number of her boxes for one response, with a word on what it means."""
    words = Column(prose(f":{key}: {key}", LABEL.but(size=8)), Text(act, ASIDE), valign="middle")
    return Row(words, number_box(key, share_label(key), 30, 23), gap=2)


def _answer(key: str, offers: Offers) -> Block:
    label = _QUESTIONS[key][0]
    if key == "ties":
        ties = (_tie(number) for number in range(1, PARTY_SIZE))
        return Column(*(tie.tall(_CLOSE_LINE) if offers else tie for tie in ties))
    ticks = _ticks(key, label, offers.get(key, ()))
    if key == "name":
        name = Lines(key, label, style=ANSWER.but(size=16))
        player = labelled("Player", "player").wide(135)
        return Column(
            _across(ticks), Row(_or(ticks), name, player, gap=4).tall(_CLOSE_LINE if ticks else 24)
        )
    if key == "concept":
        return Column(_across(ticks), _own(key, label, 1, ticks))
    if key == "power":
        return _power(label, ticks, offers)
    answer = Column(*ticks, _own(key, label, 2, ticks))
    if key == "response":
        shares = Column(_share("hate", "I lash out"), _share("horror", "I flee or lie"), gap=4)
        return Row(answer, shares.align().wide(84), gap=10)
    return answer


def _own(key: str, label: str, lines: int, ticks: Sequence[Block]) -> Block:
    """Where she writes her own answer: one line is all that suggestions leave room for."""
    if not ticks:
        return Lines(key, label, lines, style=ANSWER)
    return Row(_or(ticks), Lines(key, label, style=ANSWER), gap=4).tall(_CLOSE_LINE)


def _or(ticks: Sequence[Block]) -> Block | None:
    return Text("or", ASIDE, valign="bottom").wide(_TICK) if ticks else None


def _power(label: str, ticks: Sequence[Block], offers: Offers) -> Block:
    tooltip = "The name of my magic"
    if not ticks:
        return Column(
            _own("power", label, 2, ticks), labelled("My magic is called", "magic_name", tooltip)
        )
    names = _ticks("magic_name", tooltip, offers["magic_name"])
    called = Column(*names, labelled("Called", "magic_name", tooltip).tall(_CLOSE_LINE)).wide(104)
    return Row(Column(*ticks, _own("power", label, 2, ticks)), called, gap=6)


def _tie(number: int) -> Block:
    style = ANSWER.but(size=11)
    name = Lines(f"ties.{number}.name", f"Tie {number}: her name", style=style)
    bond = Lines(f"ties.{number}.bond", f"Tie {number}: what is between us", style=style)
    return Row(name.wide(92), bond, gap=8)


def _ticks(key: str, label: str, offers: Sequence[Suggestion]) -> list[Block]:
    return [
        Row(
            Tick(key, f"{label} {text}", text, size=_TICK, outline="accent", radius=_TICK / 2),
            prose(mark, LABEL.but(size=9, leading=1.35, tracking=0)).wide(9) if mark else None,
            Text(text, BODY.but(leading=1.24)).hug(),
            gap=3.5,
        )
        for text, mark in offers
    ]


def _across(ticks: Sequence[Block]) -> Block | None:
    return Row(*(tick.hug() for tick in ticks), gap=9) if ticks else None

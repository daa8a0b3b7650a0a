"""The parts `cards`, `blank-cards`, `jumbo` and `tokens`: faces paired with their backs."""

from collections import Counter
from collections.abc import Iterator

from printkit import CARD_STOCKS, CHIT, Context
from printkit.page import Frame, Piece
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import DEATH, SUITS, TOKEN_NAMES
from printkit.rules.bakarina.numbers import FLAGS_TO_LOSE

from .blank_face import blank_face
from .card_face import card_face
from .covers import cover
from .hot_boys import TITLE, hot_boys_back, hot_boys_face
from .mood_faces import mood_back, mood_face
from .theme import THEME
from .tokens import corner_radius, flag_face, value_back, value_face

POKER, JUMBO = CARD_STOCKS["poker"], CARD_STOCKS["jumbo"]

# Three of each of the six kinds fill two sheets.
_BLANKS_OF_EACH = 3


def _card_back() -> Frame:
    return cover(POKER.width, POKER.height)


def cards(context: Context[Bakarina]) -> Iterator[Piece]:
    for card in context.data.cards:
        face = card_face(card, context.data.house)
        yield Piece(card.title, POKER, face, _card_back(), THEME, card.quantity, card.place())


def blank_cards(context: Context[Bakarina]) -> Iterator[Piece]:
    for suit in (*SUITS, DEATH):
        name = f"Blank {'Death Flag' if suit == DEATH else suit.title()}"
        yield Piece(name, POKER, blank_face(suit), _card_back(), THEME, _BLANKS_OF_EACH)


def jumbo(context: Context[Bakarina]) -> Iterator[Piece]:
    game = context.data
    yield Piece(TITLE, JUMBO, hot_boys_face(game), hot_boys_back(game), THEME)
    for mood in game.moods:
        yield Piece(mood.name, JUMBO, mood_face(mood, game.house), mood_back(mood), THEME)


def tokens(context: Context[Bakarina]) -> Iterator[Piece]:
    radius = corner_radius(context.target)
    for token, copies in Counter(context.data.house.tokens).items():
        name = f"Value: {TOKEN_NAMES[token]}"
        yield Piece(name, CHIT, value_face(token, radius), value_back(radius), THEME, copies)
    yield Piece("Death Flag", CHIT, flag_face(radius), flag_face(radius), THEME, FLAGS_TO_LOSE)

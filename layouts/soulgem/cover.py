"""The kit's cover: a storybook's title page, over the list of sheets."""

from printkit.game import Contents
from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Item,
    Piece,
    Row,
    Rule,
    Stock,
    Style,
    Text,
    line,
    place_art,
)
from printkit.rules.soulgem.model import EMOTION_DICE

from ..shared.cover import cover_text
from .ornaments import heading, page
from .theme import BANNER, BODY, LABEL, TITLE, picture, prose, theme
from .wording import OFFER

_SHORT_LIST = 10
# In shares of the picture's height.
_GEM, _DIAL, _CREATURE = 0.335, 0.91, 0.56
# In shares of the picture: where each gem hangs, from the brightest, and each star with its size.
_GEMS = ((0.075, 0.3), (0.215, 0.14), (0.785, 0.14), (0.925, 0.3))
_STARS = ((0.02, 0.1, 9), (0.135, 0.07, 13), (0.31, 0.06, 10), (0.245, 0.6, 12))


def cover(contents: Contents, stock: Stock) -> Piece:
    def title(words: str, style: Style) -> Block:
        return heading(words)

    kicker = Text("Tonight’s contracts", LABEL.but(size=10, tracking=0.26)).hug()
    words = Column(
        Text(TITLE, BANNER.but(size=46, align="centre"), max_lines=1),
        Row(Rule("second", 0.6), kicker, Rule("second", 0.6), gap=10).pad(0, 110),
        prose(OFFER, BODY.but(size=12, italic=True, align="centre")).pad(2, 70, 4),
        gap=4,
    )
    # The picture gives way to a long list.
    height = stock.height * (0.33 if len(contents.sections) <= _SHORT_LIST else 0.22)
    body = Column(
        Draw(_night).tall(height),
        words,
        cover_text(contents, title, BODY.but(size=13.5), "tint").pad(0, 0, 5),
        gap=8,
    )
    return Piece("Cover", stock, page(stock, body, contents.note), theme=theme())


def _night(box: Box) -> list[Item]:
    """The Wishgranter waits before a clock, while the gems that hang over the town go dark."""
    town = box.within(box.width, box.width * picture("town").height / picture("town").width, 0, 1)
    size, dial, creature = (box.height * share for share in (_GEM, _DIAL, _CREATURE))
    items: list[Item] = [
        place_art(picture("dial"), box.inset(0, 0, 14).within(dial, dial, down=1)),
        place_art(picture("town"), town),
        place_art(
            picture("creature"),
            box.inset(0, 0, town.height * 0.26).within(creature, creature, down=1),
        ),
    ]
    for lost, (across, down) in zip(range(EMOTION_DICE + 1), _GEMS, strict=True):
        x, y = box.x + box.width * across, box.y + box.height * down
        gem = Box(x - size / 2, y, size, size)
        items.append(line([(x, box.y - 6), (x, y + 2)], "second", 1.3, dash=(3.5, 1.5)))
        items.append(place_art(picture(f"gem-{lost}"), gem, low_ink="keep"))
    for across, down, size in _STARS:
        stars = (box.within(size, size, side, down) for side in (across, 1 - across))
        items += (place_art(picture("magic"), star, "second") for star in stars)
    return items

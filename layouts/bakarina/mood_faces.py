"""A player's card: their mood, the round in brief and the icon key."""

from printkit.page import SERIF, Art, Block, Column, Frame, Item, Row, Span, Style, Text, group
from printkit.rules.bakarina.model import House, Mood

from .covers import ON_DAMASK, on_lace, wallpaper
from .hot_boys import JUMBO, jumbo_card
from .ornaments import Banner, bled, cartouche, damask, mood_cameo, ornament
from .symbols import symbol
from .theme import DISPLAY, FIGURES, MOOD_SUITS, suit_colours
from .wording import ICON_KEY, round_in_brief

_HEADING = Style(DISPLAY, 13, "suit-dark", leading=1.1)
_RULES = Style(SERIF, 9.5, leading=1.08, floor=8)
_STEP = Style(FIGURES, 12, "suit-dark", align="centre", leading=1)


def mood_face(mood: Mood, house: House) -> Frame:
    head, panel = JUMBO.inset(11, 14)._replace(height=112), JUMBO.inset(126, 14, 14)
    words = Column(
        Art(ornament("crest")).wide(84),
        Text(
            mood.name,
            Style(DISPLAY, 25, "paper", align="centre", leading=1.3, floor=14),
            max_lines=1,
            place=mood.places["name"],
        ),
        Text(f"“{mood.motto}”", ON_DAMASK.but(size=12), place=mood.places["motto"]),
        gap=2,
        align="centre",
        valign="middle",
    )
    portrait = Art(mood_cameo(mood)).sized(96, head.height)
    items = [
        damask(bled(JUMBO)),
        *cartouche(panel),
        *Row(portrait, words.pad(0, 4, 0, 0), gap=2).place(head),
        *_reminders(house).place(panel.inset(8, 8, 11, 10)),
    ]
    return _in_mood(mood, items)


def mood_back(mood: Mood) -> Frame:
    column = Column(
        on_lace(mood_cameo(mood)),
        Banner(mood.name, 24, mood.places["name"]).pad(0, 12),
        Text(mood.blurb, ON_DAMASK.but(size=12), place=mood.places["blurb"]).pad(0, 36).tall(44),
        gap=4,
    )
    return _in_mood(mood, [*wallpaper(JUMBO), *column.place(JUMBO.inset(32, 9, 36))])


def _in_mood(mood: Mood, items: list[Item]) -> Frame:
    return jumbo_card([group(items, colours=suit_colours(MOOD_SUITS[mood.id]))])


def _reminders(house: House) -> Block:
    steps = [
        _entry(Text(str(number), _STEP, valign="middle").wide(13.5), *step).pad(1, 0)
        for number, step in enumerate(round_in_brief(house), 1)
    ]
    key = [_entry(Art(symbol(icon)).sized(13.5, 13), *words) for icon, *words in ICON_KEY]
    return Column(
        _heading("Each round"),
        *steps,
        _heading("Symbols").pad(2, 0, 0),
        *key,
        spread=True,
    )


def _heading(words: str) -> Block:
    flourish = [Art(ornament("rose")).sized(18, 12)]
    return Row(*flourish, Text(words, _HEADING).hug(), *flourish, gap=4, align="centre")


def _entry(mark: Block, name: str, words: str) -> Block:
    text = Text([Span(f"{name}. ", bold=True, colour="suit-dark"), words], _RULES, valign="middle")
    return Row(mark, text, gap=5)

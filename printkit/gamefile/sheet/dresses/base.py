"""What every look must be able to draw. The layout decides what goes where."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from zlib import crc32

from printkit import furniture
from printkit.decks.assets.icons import icon_for
from printkit.decks.template.colours import shades
from printkit.furniture.look import note_lines
from printkit.gamefile.look import Look
from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Panel,
    Pen,
    Row,
    Stock,
    Style,
    Text,
    art,
    clipped,
    group,
    mm,
    place_art,
    rect,
    tint,
)
from printkit.page.frames.paths import Path

MASTHEAD = 66.0
_LONGEST_TITLE = 90
_NAMED_EMBLEM = 150.0
# Icons that would be at home in any story.
_CHARGES = (
    *("star", "moon", "sun", "key", "crown", "leaf", "fire", "water", "eye", "heart", "bolt"),
    *("paw", "gem", "hourglass", "wind", "snow", "anvil", "book", "music", "potion", "tower"),
    *("wheat", "target", "globe"),
)
_LIVERIES = ("blue", "red", "green", "purple", "orange", "pink")
# A folder's game has these in place of drawn faces.
EMBLEMS = tuple(f"{colour}-{charge}" for charge in _CHARGES for colour in _LIVERIES)


def wash(items: Iterable[Item], within: Path | None = None) -> Item:
    """Colour that is only there to please, and so is left out in low ink."""
    return group(items, clip=within, low_ink="omit")


class Dress(ABC):
    """`label` names a blank, `hint` is its small print, and `body` is for sentences."""

    margin: tuple[float, float, float] = (11 * mm, 11 * mm, 9 * mm)
    # Between sections: across, then down.
    gaps = (12.0, 10.0)
    # How much narrower than its section a section's body is.
    padding = 20.0
    tick_radius = 1.2
    foot_indent = 0.0
    # This look's shade of each of _LIVERIES.
    liveries = ("#1565c0", "#d6402b", "#12805c", "#6a3fc1", "#d98a0d", "#c2258e")
    label: Style
    hint: Style
    body: Style

    def __init__(self, look: Look) -> None:
        self.look, self.heading = look, look.heading
        theme = look.theme
        # Shared pages set text in the accent, so it is the shade that can be read on white.
        roles = dict(theme.roles)
        colours = {**roles, "accent": roles["strong"], "bright": roles["accent"]}
        colours["ground"] = tint(roles["accent"], 0.07)
        self.theme = replace(
            theme, colours=colours | self.colours(roles), body=self.body, label=self.label
        )

    def colours(self, shades: dict[str, str]) -> dict[str, str]:
        """Roles of this look's own."""
        return {}

    def edging(self, page: Box) -> list[Item]:
        """Ornament in the page's margins."""
        return []

    @abstractmethod
    def banner(self, title: str, kicker: str) -> Block:
        """A page's title over a few smaller words. It fills its box."""

    @abstractmethod
    def section(self, mark: str | Frame, title: str, body: Block, is_shaded: bool) -> Block:
        """`body` under its title, which is led by a step's number or an icon."""

    @abstractmethod
    def headline(self, title: str) -> Block:
        """A heading with no box under it."""

    @abstractmethod
    def card(self, body: Block) -> Block:
        """A box round one person or one table."""

    @abstractmethod
    def badge(self, box: Box, derived: bool, number: int) -> list[Item]:
        """The square ornament round a number. `number` counts along its row."""

    @abstractmethod
    def tag(self, words: str, scale: float) -> Block:
        """A small plate, which sits on the foot of a badge."""

    @abstractmethod
    def plate(self, value: Block) -> Block:
        """A low box for a number that is only read."""

    @abstractmethod
    def mount(self, picture: Block) -> Block:
        """A frame round a picture."""

    @abstractmethod
    def backdrop(self, box: Box) -> list[Item]:
        """The pale pattern behind a portrait that is still to be drawn."""

    @abstractmethod
    def device(self, box: Box, charge: Block, variant: int) -> list[Item]:
        """A personal badge round `charge`, in a square. Each `variant` has its own pattern."""

    @abstractmethod
    def supporter(self, box: Box, is_right: bool) -> list[Item]:
        """The ornament on one side of a cover's device."""

    @staticmethod
    def brief(text: str, most: int = 32) -> str:
        """Short enough for a caption, with no word that is too wide for one."""
        return clipped(" ".join(clipped(word, 16) for word in text.split()), most)

    def masthead(self, title: str, kicker: str, height: float = MASTHEAD) -> Block:
        # A logo is drawn for white paper, so it stands beside the banner.
        logo = self.look.logo_block()
        banner = self.banner(clipped(title, _LONGEST_TITLE), clipped(kicker, _LONGEST_TITLE))
        return Row(logo and logo.wide(min(height, 110)), banner, gap=10).tall(height)

    def lettering(self, title: str, style: Style, under: Block | None = None) -> Block:
        """As large as fits, close over the words `under` it. Only a long title wraps."""

        def paint(box: Box) -> list[Item]:
            room = box.height - (under.height(box.width) + 2 if under else 0)
            largest = style.but(size=max(8, round(min(room * 0.98, box.width / 5))), floor=8)
            one_line = Text(title, largest, max_lines=1).fitting_size(box.width, room) or 0
            name = Text(
                title, largest, valign="middle", max_lines=1 if one_line > room * 0.4 else None
            )
            tall = min(room, name.height(box.width))
            return Column(name.tall(tall), under, gap=2, valign="middle").place(box)

        return Draw(paint).grow()

    def sitter(self) -> Block:
        """A pale head and shoulders to draw over."""

        def paint(box: Box) -> list[Item]:
            side = min(box.width * 1.2, box.height * 0.86)
            figure = place_art(art("sheets/sitter"), box.within(side, side, 0.5, 1))
            if box.width < _NAMED_EMBLEM or box.height < side * 1.25:
                return [wash(self.backdrop(box)), figure]
            # A tall frame has room to say what it is for.
            style = self.heading.but(size=box.width / 17, floor=7, align="centre", leading=1)
            plate = self.plate(Text("Draw your character", style, valign="middle").pad(2, 6))
            # It stays narrow and low, since the frame may be an arch.
            room = box.inset(box.width * 0.16, 0, side * 0.92)
            above = room.within(box.width * 0.68, box.width * 0.13, 0.5, 0.6)
            return [wash(self.backdrop(box)), figure, *plate.place(above)]

        return Draw(paint)

    def charge(self, name: str) -> Block:
        """An icon of what a name speaks of, or else its last two initials."""
        if icon := icon_for(name):
            return Art(art(f"icons/{icon}"), "deep")

        words = re.findall(r"\w[\w'’-]*", re.sub(r"(?i)^(the|an?) ", "", name))
        initials = "".join(word[0] for word in words[-2:]).upper()

        def paint(box: Box) -> list[Item]:
            style = self.heading.but(size=box.height, colour="deep", align="centre", leading=1)
            share = min(1, box.width * 1.08 / max(1, Text(initials, style).width()))
            letters = Text(initials, style.but(size=box.height * share), valign="middle")
            return letters.place(box.inset(-box.height * 0.2))

        return Draw(paint)

    def emblem(self, emblem: str, name: str = "") -> Block:
        """One of EMBLEMS. A tall frame shows the `name` of its bearer too."""
        colour, charge = emblem.split("-")
        icon = Art(art(f"icons/{charge}"), "deep")
        return self._arms(icon, _LIVERIES.index(colour), crc32(emblem.encode()), name)

    def emblem_for(self, name: str) -> Block:
        """An emblem that suits a name."""
        lot, variant = divmod(crc32(name.encode()), 1000)
        return self._arms(self.charge(name), lot % len(_LIVERIES), variant, name)

    def _arms(self, icon: Block, livery: int, variant: int, name: str) -> Block:
        own = dict(shades(self.liveries[livery]))

        def device(at: Box) -> Item:
            return group(self.device(at, icon, variant), colours=own | {"bright": own["accent"]})

        def paint(box: Box) -> list[Item]:
            side = min(box.width * 0.8, box.height * 0.72)
            at = box.within(side, side, 0.5, 0.56)
            if not name or box.width < _NAMED_EMBLEM or box.height < side * 1.6:
                return [wash(self.backdrop(box)), device(at)]
            style = self.heading.but(size=box.width / 11, floor=7, align="centre", leading=1)
            plate = self.plate(Text(self.brief(name), style, valign="middle").pad(2, 6))
            foot = box.inset(box.width * 0.08).within(box.width * 0.84, box.width * 0.2, 0.5, 1)
            at = box.inset(0, 0, box.bottom - foot.y).within(side, side)
            return [wash(self.backdrop(box)), device(at), *plate.place(foot)]

        return Draw(paint)

    def crest(self, title: str) -> Block:
        """The game's logo, or else a device that suits its title."""
        if logo := self.look.logo_block():
            # A logo is drawn for white paper, and may be of any shape.
            return logo.pad(10, 40)

        def paint(box: Box) -> list[Item]:
            side = min(box.height * 0.84, box.width / 2)
            window = Pen().rect(box, self.tick_radius * 2).path()
            at = box.within(side, side, 0.5, 0.4)
            flanks = [box.within((box.width - side) / 2, box.height, n) for n in (0, 1)]
            return [
                wash(self.backdrop(box), window),
                *(
                    item
                    for n, flank in enumerate(flanks)
                    for item in self.supporter(flank, bool(n))
                ),
                *self.device(at, self.charge(title), len(title)),
            ]

        return self.card(Draw(paint).grow())

    def notes(self) -> Block:
        """A box of ruled lines, for the room that a page has left."""
        return self.section(art("icons/book"), "Notes", note_lines(), False)

    def cell(self, box: Box, derived: bool) -> list[Item]:
        """A plain box for one number among many."""
        radius = box.height / 2 if derived else self.tick_radius * 1.8
        return [rect(box, "paper", "accent" if derived else "ink", 1, radius=radius)]

    def _foot(self, credit: str) -> Block:
        style = self.hint.but(size=8, italic=False)
        return furniture.footer(clipped(credit, 240), style=style).pad(0, self.foot_indent)

    def room(self, stock: Stock, credit: str) -> Box:
        """What a page leaves for its body."""
        box = stock.box.inset(*self._margin(stock))
        return box.inset(0, 0, self._foot(credit).height(box.width) + 5)

    def _margin(self, stock: Stock) -> tuple[float, ...]:
        return tuple(side + stock.safe - 6.35 * mm for side in self.margin)

    def page(self, stock: Stock, body: Block, credit: str) -> Frame:
        def edging(box: Box) -> list[Item]:
            return self.edging(box.inset(stock.safe))

        foot, margin = self._foot(credit), self._margin(stock)
        return furniture.page(stock, body, foot, margin=margin, behind=edging)

    def shared(self, kicker: str, credit: str) -> furniture.Look:
        """This dress, for the pages that all games share."""

        def page(stock: Stock, title: str, body: Block) -> Frame:
            top = self.masthead(title, kicker, MASTHEAD - 6)
            return self.page(stock, Column(top, Panel(body).grow(), gap=12), credit)

        def backdrop(box: Box) -> list[Item]:
            return [wash(self.backdrop(box), Pen().rect(box, self.tick_radius * 2).path())]

        parts = self.headline, self.card, self.mount, self.plate
        return furniture.Look(self.theme, page, *parts, (5.4, 6.2), self.emblem_for, backdrop)

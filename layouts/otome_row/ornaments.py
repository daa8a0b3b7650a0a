"""The zine's ornaments: stencil, tape, spray and cut paper."""

from printkit.page import (
    Art,
    Block,
    Box,
    Item,
    Layers,
    Panel,
    Row,
    Text,
    Turned,
    group,
    markup,
    place_art,
    polygon,
)

from .theme import BODY, CENTRED, DISPLAY, drawing, picture


def sprayed(title: str, width: float) -> Block:
    """Stencil letters on a band of spray paint, whose drips hang below them."""
    style = CENTRED.but(size=width * 0.145, floor=10)
    words = Text(title, style, valign="middle", max_lines=1)
    band = Layers(picture("spray-band"), words.pad(0, width * 0.085, width * 0.066))
    return Turned(band, -2.5).sized(width, width * 0.3)


def label_strip(title: str, size: float = 13) -> Block:
    """White letters on a strip of black, cut by hand."""

    def strip(box: Box) -> list[Item]:
        corners = [(box.x + 2, box.y + 1), (box.right, box.y - 0.5)]
        return [polygon([*corners, (box.right - 3, box.bottom - 1), (box.x, box.bottom)], "ink")]

    words = Text(title, DISPLAY.but(size=size, colour="paper"), max_lines=1, valign="middle")
    return Panel(words.hug(), padding=(3, 9, 3, 8), behind=strip).tall(size + 6)


def blob(text: str, size: float = 27) -> Block:
    """A number on a blast of spray."""

    def spray(box: Box) -> list[Item]:
        return [place_art(drawing("spray-dot"), box.inset(-size * 0.12))]

    number = Text(text, CENTRED.but(size=size * 0.58), valign="middle")
    return Panel(number, behind=spray).sized(size)


def fate_cost(cost: int) -> Block:
    """A price, beside the heart that is on every Fate token."""
    number = Text(str(cost), CENTRED.but(size=14, colour="accent"), valign="middle")
    return Row(number.wide(10), picture("heart", "spray").sized(12, 13)).sized(22, 14)


def heading(title: str, step: int | None = None, aside: str = "") -> Block:
    """A section's title, with its step in making a character and a line of advice."""
    return Row(
        blob(str(step), 24) if step else None,
        label_strip(title),
        Text(markup(aside), BODY, valign="middle").pad(0, 0, 0, 3) if aside else None,
        gap=4,
    ).keep_with_next()


def cut_out(box: Box) -> list[Item]:
    """A scrap of paper cut not quite square, with the shadow that a photocopier gives it."""
    corners = [
        (box.x, box.y + 1.2),
        (box.right - 0.8, box.y),
        (box.right, box.bottom - 1.4),
        (box.x + 1, box.bottom),
    ]
    shadow = [(x + 1.8, y + 1.8) for x, y in corners]
    return [group([polygon(shadow, "ink")], low_ink="omit"), polygon(corners, "paper", "ink", 0.8)]


def tape(x: float, y: float, angle: float, length: float = 44) -> Item:
    box = Box(x - length / 2, y - length * 0.15, length, length * 0.3)
    return place_art(drawing("tape"), box, rotate=angle)


def tape_strip(box: Box) -> list[Item]:
    """A length of masking tape to write on, torn at both ends."""
    teeth = [(3.0 * (step % 2), box.y + box.height * step / 6) for step in range(7)]
    left = [(box.x + depth, y) for depth, y in teeth]
    right = [(box.right - 3 + depth, y) for depth, y in reversed(teeth)]
    return [polygon(left + right, None, "spray", 0.7)]


def taped(child: Block, padding: float = 8) -> Block:
    """A note stuck to the page by its top corners."""

    def tapes(box: Box) -> list[Item]:
        return [tape(box.x + 3, box.y + 2, -40, 30), tape(box.right - 2, box.y + 2, 42, 30)]

    sides = (padding, padding + 5)
    return Panel(child, padding=sides, behind=cut_out, in_front=tapes)


def banner(title: str, size: float = 13) -> Block:
    """A title with a dash of spray after it."""
    dash = Art(drawing("spray-line"), low_ink="omit").sized(size * 7, size * 0.7)
    return Row(label_strip(title, size), dash, gap=5)


def halftone(box: Box, colour: str = "spray") -> Item:
    """Dots that fade away from the top right corner."""
    return place_art(drawing("halftone"), box, colour, low_ink="omit")

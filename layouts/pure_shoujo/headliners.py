"""The pictures that stand for the two variants: a magical girl, and a pilot with her Mecha."""

from printkit.page import Box, Item, place_art
from printkit.rules.pure_shoujo.model import Variant

from .ornaments import drift, screentone
from .theme import drawing


def headliner(variant: Variant, box: Box, across: float = 0.5) -> list[Item]:
    """The picture and its ground, centred `across` the box and cropped by its foot."""
    x, tall = box.x + box.width * across, box.height

    def standing(name: str, shift: float, top: float, height: float, hair: str = "tone") -> Item:
        art = drawing(name)
        width = height * art.width / art.height
        at = Box(x + shift * tall - width / 2, box.y + top * tall, width, height)
        return place_art(art, at, colours={"hair": hair, "cuff": "accent"})

    around = Box(x - tall * 0.55, box.y, tall * 1.2, tall)
    if variant == "maho":
        return [
            screentone(box.inset(-10), -1.8, 2.8),
            *drift("sparkle", around, 10, tall / 5),
            standing("magical-girl", 0, 0.02, tall * 1.14, "#f9bfd2"),
        ]
    return [
        screentone(box.inset(-10), -1.8, 2.8),
        standing("mecha-bust", 0.24, 0.03, tall * 1.06),
        standing("pilot", -0.34, 0.22, tall * 0.94, "#f0946c"),
    ]

"""Pages for a saddle-stitched booklet."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.page import Box, Frame, Pen, Piece
from printkit.press.sheets import placed


def padded(pages: Sequence[Piece]) -> list[Piece]:
    """A multiple of four, with any blank pages inside the back cover."""
    stock = pages[0].stock
    blanks = [Piece("Blank page", stock, Frame(stock.width, stock.height))] * (-len(pages) % 4)
    cover = max(1, len(pages) - 1)
    return [*pages[:cover], *blanks, *pages[cover:]]


def leaves(pages: Sequence[Piece], bleed: float) -> list[Piece]:
    """Two pages on each side of a leaf, outermost first. A leaf's face is its outside."""
    pages = padded(pages)
    width, height = pages[0].stock.width, pages[0].stock.height
    stock = pages[0].stock._replace(width=2 * width)

    def spread(left: Piece, right: Piece) -> Frame:
        items = []
        for page, x, reach in ((left, 0.0, (0, -bleed)), (right, width, (-bleed, 0))):
            box = Box(x, 0, width, height)
            # No page bleeds over the spine.
            clip = Pen().rect(box.inset(-bleed, reach[0], -bleed, reach[1])).path()
            items.append(placed(page, page.face, box)._replace(clip=clip))
        return Frame(stock.width, height, tuple(items))

    leaf = Piece("", stock, Frame(0, 0))
    return [
        replace(
            leaf,
            name=f"Leaf {n // 2 + 1}",
            face=spread(pages[-1 - n], pages[n]),
            back=spread(pages[n + 1], pages[-2 - n]),
        )
        for n in range(0, len(pages) // 2, 2)
    ]

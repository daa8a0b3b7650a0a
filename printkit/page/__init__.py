"""What layouts build with. docs/architecture.md is the guide."""

from printkit.page.blocks import Art, Block, Draw, Layers, Painter, Panel, Rule, Space, Turned
from printkit.page.colours import mix, tint
from printkit.page.drawings import art, place_art
from printkit.page.fields import LINE_PITCH, NUMERALS, Blank, Caption, Lines, Tick, Track
from printkit.page.filling import fill
from printkit.page.flow import Fitted, Newspaper, paginate
from printkit.page.fonts import CONDENSED, HAND, SANS, SERIF, Family, Font, family
from printkit.page.frames import Frame, Item, Shape, group
from printkit.page.geometry import BLEED, Box, Matrix, inch, mm, shift, turn
from printkit.page.outlines import as_picture
from printkit.page.paths import Pen, svg_path
from printkit.page.pictures import Photo
from printkit.page.pieces import Answers, Guide, Piece, Stock
from printkit.page.shapes import ellipse, line, polygon, rect
from printkit.page.spans import Content, Icon, Span, markup
from printkit.page.stacks import Column, Grid, Row
from printkit.page.text import Text
from printkit.page.theme import HANDWRITING, Style, Theme

__all__ = [
    "BLEED",
    "CONDENSED",
    "HAND",
    "HANDWRITING",
    "LINE_PITCH",
    "NUMERALS",
    "SANS",
    "SERIF",
    "Answers",
    "Art",
    "Blank",
    "Block",
    "Box",
    "Caption",
    "Column",
    "Content",
    "Draw",
    "Family",
    "Fitted",
    "Font",
    "Frame",
    "Grid",
    "Guide",
    "Icon",
    "Item",
    "Layers",
    "Lines",
    "Matrix",
    "Newspaper",
    "Painter",
    "Panel",
    "Pen",
    "Photo",
    "Piece",
    "Row",
    "Rule",
    "Shape",
    "Space",
    "Span",
    "Stock",
    "Style",
    "Text",
    "Theme",
    "Tick",
    "Track",
    "Turned",
    "art",
    "as_picture",
    "ellipse",
    "family",
    "fill",
    "group",
    "inch",
    "line",
    "markup",
    "mix",
    "mm",
    "paginate",
    "place_art",
    "polygon",
    "rect",
    "shift",
    "svg_path",
    "tint",
    "turn",
]

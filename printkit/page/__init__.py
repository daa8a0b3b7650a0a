"""What layouts build with. docs/pages.md is the reference."""

from printkit.page.blocks.base import Art, Block, Draw, Layers, Painter, Panel, Rule, Space, Turned
from printkit.page.blocks.flow import Fitted, Newspaper, paginate
from printkit.page.blocks.stacks import Column, Grid, Row
from printkit.page.colours import mix, tint
from printkit.page.fields.blanks import (
    LEAST_PITCH,
    LINE_PITCH,
    NUMERALS,
    Blank,
    Caption,
    Lines,
    Tick,
    Track,
)
from printkit.page.fields.filling import fill
from printkit.page.fonts import CONDENSED, HAND, SANS, SERIF, Family, Font, family
from printkit.page.frames.frame import Frame, Item, Shape, group
from printkit.page.frames.paths import Pen, svg_path
from printkit.page.frames.pieces import Answers, Guide, Piece, Stock
from printkit.page.frames.shapes import ellipse, line, polygon, rect
from printkit.page.geometry import BLEED, Box, Matrix, inch, mm, shift, turn
from printkit.page.pictures.drawings import art, art_sheet, line_drawing, place_art
from printkit.page.pictures.photo import Photo
from printkit.page.text.block import Text, clipped
from printkit.page.text.outlines import as_picture
from printkit.page.text.spans import Content, Icon, Span, markup
from printkit.page.theme import HANDWRITING, Style, Theme

__all__ = [
    "BLEED",
    "CONDENSED",
    "HAND",
    "HANDWRITING",
    "LEAST_PITCH",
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
    "art_sheet",
    "as_picture",
    "clipped",
    "ellipse",
    "family",
    "fill",
    "group",
    "inch",
    "line",
    "line_drawing",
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

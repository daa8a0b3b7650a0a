"""Whole pages on larger paper, or inside a wider margin, than they were laid out for."""

from dataclasses import replace

from printkit.page import Frame, Matrix, Pen, Piece, group
from printkit.press.marks import guide_lines
from printkit.press.stock import Paper


def page_scale(paper: Paper) -> float:
    """The most that keeps a page on the sheet, and its text out of the margin."""
    page, sheet = paper.page, paper.sheet
    outer = zip(sheet.box[2:], page.box[2:], strict=True)
    inner = zip(sheet.safe_box[2:], page.safe_box[2:], strict=True)
    return min(room / side for room, side in (*outer, *inner))


def on_the_sheet(piece: Piece, paper: Paper) -> Piece:
    """A whole page, scaled and centred. Anything else has a true size, and is left alone."""
    if paper.page == paper.sheet or piece.stock not in (paper.page, paper.landscape):
        return piece
    sheet = paper.sheet if piece.stock == paper.page else paper.sheet.turned()
    scale = page_scale(paper)
    at = sheet.box.within(piece.stock.width * scale, piece.stock.height * scale)
    matrix, clip = Matrix(scale, 0, 0, scale, at.x, at.y), Pen().rect(at).path()

    def scaled(side: Frame) -> Frame:
        return Frame(sheet.width, sheet.height, (group(side.items, matrix, clip=clip),))

    face = scaled(piece.face.adding(guide_lines(piece.guides, piece.stock.box)))
    return replace(piece, stock=sheet, face=face, back=piece.back and scaled(piece.back), guides=())

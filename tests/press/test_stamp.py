from printkit.page.fonts import SANS
from printkit.page.frames.frame import Frame, TextRun
from printkit.page.frames.pieces import Piece
from printkit.page.frames.shapes import rect
from printkit.page.geometry import Box
from printkit.page.text.block import Text
from printkit.page.theme import Style
from printkit.press.preflight import marked_as_draft
from printkit.press.stamp import stamped
from printkit.press.stock import POKER

BADGE = Box(110, 220, 60, 20)


def card(*items):
    return Piece("A", POKER, Frame(POKER.width, POKER.height, items))


def box_of(word, piece):
    runs = piece.face.walk(TextRun)
    return next(matrix.box(run.box) for run, matrix in runs if run.text == word)


def test_the_stamp_keeps_off_a_badge_and_takes_one_place_on_every_card():
    badged = card(rect(BADGE, "#eeeeee"), *Text("3", Style(SANS, 9)).place(BADGE.inset(3)))
    one, other = (box_of("v1", piece) for piece in stamped([card(), badged], "v1"))
    assert one == other
    assert not one.overlaps(BADGE)


def test_the_draft_mark_leaves_the_title_readable():
    titled = card(*Text("Title", Style(SANS, 14, align="centre")).place(POKER.safe_box.inset(2)))
    marked = marked_as_draft(titled)
    assert not box_of("DRAFT", marked).overlaps(box_of("Title", marked))

"""Pieces that can be told apart, and told which way up they are, from pixels alone."""

import pypdfium2
from PIL import Image, ImageChops

from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import Settings
from printkit.page import BLEED, Box, Frame, Piece, rect
from printkit.press.stock import POKER

FACE, BACK, FACE_CORNER, BACK_CORNER = 40, 90, 140, 190


def colour(number, role):
    return 20 + 30 * (number % 8), 20 + 12 * (number // 8), role


def _side(stock, number, ground, corner):
    ground, corner = ("#{:02x}{:02x}{:02x}".format(*colour(number, r)) for r in (ground, corner))
    items = rect(stock.box.inset(-BLEED), ground), rect(Box(8, 8, 12, 12), corner)
    return Frame(stock.width, stock.height, items)


def swatch(number, stock=POKER, *, back=True, name=None, **more):
    """Each side has a colour of its own, and a square of another near its top left corner."""
    face = _side(stock, number, FACE, FACE_CORNER)
    reverse = _side(stock, number, BACK, BACK_CORNER) if back else None
    return Piece(name or f"Card {number}", stock, face, reverse, **more)


def write(out, parts, *, keeps_others=False, to_buy=(), **settings):
    """Runs parts, given by name, as the game `game`."""
    run = Run(Settings(out=out, **settings))
    for target in run.settings.targets:
        for name, pieces in parts.items():
            more = {"to_buy": to_buy, "keeps_others": keeps_others}
            run.add(PrintJob("game", name, name, [pieces], target, **more))
    return write_run(run)


def render(path, scale=1):
    with pypdfium2.PdfDocument(path) as document:
        return [page.render(scale=scale).to_pil().convert("RGB") for page in document]


def find(image, number, role):
    """The left, top, right and bottom of that colour, or None."""
    difference = ImageChops.difference(image, Image.new("RGB", image.size, colour(number, role)))
    red, green, blue = difference.split()
    largest = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    return largest.point([255] + [0] * 255).getbbox()


def corner_of(image, number, ground, corner):
    """Where the square is on its side, such as "top left"."""
    whole, square = find(image, number, ground), find(image, number, corner)
    top, left = (square[i] + square[i + 2] < whole[i] + whole[i + 2] for i in (1, 0))
    return f"{'top' if top else 'bottom'} {'left' if left else 'right'}"

"""Redraw the manual's pictures from real output: python docs/draw_pictures.py [NAME...]

The name `kits` stands for the ready-made PDFs in docs/kits/.
"""

import math
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import pypdfium2
import yaml
from openpyxl import Workbook
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

import printkit

DOCS = Path(__file__).parent
WIDTH, GAP, TABLE = 1500, 24, "#e9e5df"
# A vendor's PNG has an eighth of an inch of bleed, and corners of the same radius.
BLEED_PIXELS = 38


def photograph(folder: Path, screen: str) -> Image.Image:
    """A screen of the app, once Chromium has every picture that is in view."""
    is_drawn = """() => document.querySelector("main img[data-shown]") && ![
        ...document.querySelectorAll("main img:not([data-shown]), .cover:empty")
    ].some((each) => each.checkVisibility() && each.getBoundingClientRect().top < innerHeight)"""
    plain = patch.dict(os.environ, PRINTKIT_CONFIG=str(folder / "none.toml"), LC_ALL="C.UTF-8")
    with plain, printkit.serve_app(folder, port=0) as address, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 800}, device_scale_factor=1.5)
        page.goto(address + screen)
        page.wait_for_function(is_drawn, timeout=120_000)
        page.screenshot(path=folder / "screen.png")
    return Image.open(folder / "screen.png").convert("RGBA")


def load(folder: Path, shown: str) -> Image.Image:
    if shown.startswith("#/"):
        return photograph(folder, shown)
    pattern, _, page = shown.partition("#")
    path = min(folder.glob(pattern))
    if path.suffix == ".pdf":
        return pypdfium2.PdfDocument(path)[int(page or 1) - 1].render(2.5).to_pil().convert("RGBA")
    image = Image.open(path).convert("RGBA")
    if "/png/" in pattern:
        return image
    card = image.crop((BLEED_PIXELS,) * 2 + tuple(side - BLEED_PIXELS for side in image.size))
    corners = Image.new("L", card.size)
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *card.size), BLEED_PIXELS, fill=255)
    card.putalpha(corners)
    return card


def on_the_table(images: list[Image.Image], columns: int) -> Image.Image:
    """Rows that each fill the width, with a soft shadow under every page."""
    placed, y = [], GAP
    for start in range(0, len(images), columns):
        row, x = images[start : start + columns], GAP
        height = (WIDTH - GAP * (len(row) + 1)) / sum(image.width / image.height for image in row)
        for image in row:
            size = round(image.width * height / image.height), round(height)
            placed.append((image.resize(size, Image.Resampling.LANCZOS), x, y))
            x += size[0] + GAP
        y += math.ceil(height) + GAP
    table = Image.new("RGB", (WIDTH, y), TABLE)
    for image, x, y in placed:
        table.paste("#b3ada4", (x + 1, y + 3), image)
    table = table.filter(ImageFilter.GaussianBlur(4))
    for image, x, y in placed:
        table.paste(image, (x, y), image)
    return table


def write_workbook(path: Path, sheets: dict[str, list[list]]) -> None:
    book = Workbook(write_only=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)


def draw(name: str, recipe: dict) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        page = (DOCS / recipe["page"]).read_text(encoding="utf-8") if "page" in recipe else ""
        listed = dict(re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', page, re.M | re.S))
        for file, text in (listed | recipe.get("files", {})).items():
            (folder / file).parent.mkdir(exist_ok=True)
            if file.endswith(".xlsx"):
                write_workbook(folder / file, text)
            else:
                (folder / file).write_text(text, encoding="utf-8")
        plain = {**os.environ, "PRINTKIT_CONFIG": str(folder / "none.toml"), "LC_ALL": "C.UTF-8"}
        for command in recipe["run"]:
            arguments = [sys.executable, "-m", *shlex.split(command)]
            subprocess.run(arguments, cwd=folder, env=plain, check=True, stdout=subprocess.DEVNULL)
        images = [load(folder, shown) for shown in recipe["show"]]
        picture = on_the_table(images, recipe.get("columns", len(images)))
    (DOCS / "pictures").mkdir(exist_ok=True)
    if not recipe.get("gradients"):
        picture = picture.quantize(256, Image.Quantize.FASTOCTREE)
    picture.save(DOCS / f"pictures/{name}.png", optimize=True)


def print_kits() -> None:
    (DOCS / "kits").mkdir(exist_ok=True)
    for game in printkit.games():
        for paper in ("letter", "a4"):
            with tempfile.TemporaryDirectory() as scratch:
                settings = printkit.Settings(out=Path(scratch), paper=paper)
                kit = printkit.build(game.id, kit=True, settings=settings).files[-1]
                shutil.copy(kit.path, DOCS / f"kits/{game.id}-{paper}.pdf")


if __name__ == "__main__":
    recipes = yaml.safe_load((DOCS / "pictures.yaml").read_text(encoding="utf-8"))
    for chosen in sys.argv[1:] or [*recipes, "kits"]:
        if chosen == "kits":
            print_kits()
        else:
            draw(chosen, recipes[chosen])

"""Write the benchmark deck: python make_deck.py FOLDER CARDS [--photos]

Each card has its own 25-word text, one of 12 SVG pictures and three of 6 SVG icons.
With --photos, each has a 3000 x 2000 JPEG of its own as its picture.
deck.typ, copied beside the table, draws it in Typst; from FOLDER:

    typst.compile("deck.typ", output="deck.pdf", sys_inputs={"mode": "pdf"})
    typst.compile("deck.typ", output="{0p}.png", format="png", ppi=300, sys_inputs={"mode": "png"})
"""

import csv
import math
import random
import shutil
import sys
from pathlib import Path

from PIL import Image

COLOURS = ["#b03030", "#2060a8", "#2e8040", "#8040a0", "#c07010", "#207880"]
ADJECTIVES = ["Iron", "Silent", "Ember", "Frost", "Wild", "Grim", "Golden", "Hollow"]
NOUNS = ["Knight", "Oracle", "Wolf", "Tower", "Blade", "Witch", "Golem", "Crown"]
WORDS = [
    "draw",
    "two",
    "cards",
    "then",
    "discard",
    "one",
    "gain",
    "gold",
    "when",
    "an",
    "ally",
    "attacks",
    "each",
    "turn",
    "you",
    "may",
    "move",
    "target",
    "enemy",
    "loses",
    "life",
    "until",
    "end",
    "of",
    "round",
    "reveal",
    "the",
    "top",
    "token",
]


def svg(width, height, body):
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>'


def star(points, colour):
    corners = [((48, 22)[k % 2], k * math.pi / points) for k in range(2 * points)]
    outline = " ".join(f"{50 + r * math.sin(a):.1f},{50 - r * math.cos(a):.1f}" for r, a in corners)
    return svg(100, 100, f'<polygon points="{outline}" fill="{colour}"/>')


def picture(rng):
    body = '<rect width="600" height="400" fill="#eee8d8"/>'
    for _ in range(40):
        x, y = rng.randint(70, 530), rng.randint(70, 330)
        p = [f"{x + rng.randint(-70, 70)} {y + rng.randint(-70, 70)}" for _ in range(7)]
        path = f"M{p[0]} C{' '.join(p[1:4])} C{' '.join(p[4:])}Z"
        body += f'<path d="{path}" fill="{rng.choice(COLOURS)}" stroke="#222" stroke-width="2"/>'
    return svg(600, 400, body)


def photos(rng):
    """Soft colours under a fine grain, which weigh and decode like a camera's files."""

    def noise(width, height):
        small = Image.frombytes("RGB", (width, height), rng.randbytes(3 * width * height))
        return small.resize((3000, 2000), Image.Resampling.BILINEAR)

    grain = noise(1000, 667)
    while True:
        yield Image.blend(noise(12, 8), grain, 0.1)


def main(folder, cards, with_photos=False):
    rng, folder, camera = random.Random(1), Path(folder), photos(random.Random(2))
    (folder / "art").mkdir(parents=True, exist_ok=True)
    for i, colour in enumerate(COLOURS):
        (folder / f"art/i{i}.svg").write_text(star(i + 3, colour))
    for i in range(12):
        (folder / f"art/p{i}.svg").write_text(picture(rng))
    with (folder / "deck.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["num", "title", "color", "art", "i1", "i2", "i3", "text"])
        for number in range(1, int(cards) + 1):
            title = f"{rng.choice(ADJECTIVES)} {rng.choice(NOUNS)}"
            art = f"art/p{rng.randrange(12)}.svg"
            if with_photos:
                art = f"art/photo{number}.jpg"
                next(camera).save(folder / art, quality=90)
            icons = [f"art/i{rng.randrange(6)}.svg" for _ in range(3)]
            text = " ".join(rng.choices(WORDS, k=25)).capitalize() + "."
            table.writerow([number, title, rng.choice(COLOURS), art, *icons, text])
    shutil.copyfile(Path(__file__).with_name("deck.typ"), folder / "deck.typ")


if __name__ == "__main__":
    main(*sys.argv[1:])

"""Pictures, icons and template keys, judged on the rendered card."""

import re
from pathlib import Path

import pytest
from paper import render, text_of
from PIL import Image, ImageDraw

RED, NAVY = (255, 0, 0), (10, 10, 60)
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{}</svg>'


@pytest.fixture
def card(cli):
    """Gives the first face's picture, and the warnings."""

    def make(front, *options, table="Name\nOrc\n"):
        Path("a.csv").write_text(table)
        if front:
            Path("t.yaml").write_text("front:\n" + "".join(f"  - {e}\n" for e in front))
        said = cli("deck", "a.csv", *(("--template", "t.yaml") if front else ()), *options).stderr
        warnings = "".join(re.findall(r"warning:.*\n(?:  .*\n)*", said))
        return render("output/decks/a/cards.pdf", scale=2), warnings

    return make


def pixels(image, colour, within=12):
    counts = image.getcolors(2**24)
    return sum(
        n
        for n, own in counts
        if all(abs(a - b) <= within for a, b in zip(own, colour, strict=True))
    )


def icon(name, colour, kind):
    Path("icons").mkdir(exist_ok=True)
    if kind == "png":
        image = Image.new("RGBA", (200, 200))
        ImageDraw.Draw(image).ellipse((10, 10, 190, 190), colour)
        image.save(f"icons/{name}.png")
    else:
        # Opacity on a group takes it past the plain reader.
        group = '<g opacity="0.99">' if kind == "artwork" else "<g>"
        disc = f'{group}<circle cx="50" cy="50" r="45" fill="{colour}"/></g>'
        Path(f"icons/{name}.svg").write_text(SQUARE.format(disc))


NAME = '{text: "{Name}", size: 20, height: 10, top: 0}'
WHITE_NAME = '{text: "{Name}", size: 20, colour: white, height: 10, top: 0}'
PALE_NAVY = (145, 145, 167)


@pytest.mark.parametrize(
    ("front", "dark", "pale"),
    [
        (["{picture: a.png, in: bleed}", WHITE_NAME], False, False),
        (["{picture: a.png, top: 20}", NAME], False, True),
        (
            [
                "{picture: a.png, in: bleed}",
                NAME[:-1] + ", fill: white}",
            ],
            False,
            True,
        ),
        (["{picture: a.png, in: bleed, low_ink: keep}", WHITE_NAME], True, False),
    ],
    ids=["behind text", "beside text", "behind a panel", "kept"],
)
def test_low_ink_leaves_out_a_picture_behind_text_and_lightens_others(card, front, dark, pale):
    Image.new("RGB", (900, 1200), NAVY).save("a.png")
    image, _ = card(front, "--low-ink")
    assert (pixels(image, NAVY) > 9000, pixels(image, PALE_NAVY, 4) > 9000) == (dark, pale)
    name = image.crop((65, 95, 200, 160))
    assert 200 < pixels(name, (255, 255, 255) if dark else (34, 34, 34), 20) < 2000


@pytest.mark.parametrize("kind", ["svg", "artwork", "png"])
@pytest.mark.parametrize("own", ["#ffffff", "#000000", "#2040c0"])
def test_a_one_colour_icon_takes_the_colour_given(card, kind, own):
    icon("orb", own, kind)
    image, warnings = card([NAME, '{icons: orb, size: 20, colour: "#ff0000"}'])
    assert (pixels(image, RED) > 6000, warnings) == (True, "")


def test_an_icon_of_two_colours_keeps_them(card):
    Path("icons").mkdir()
    halves = '<rect width="50" height="99" fill="#f00"/><rect x="50" width="50" height="99"/>'
    Path("icons/flag.svg").write_text(SQUARE.format(halves))
    assert pixels(card([NAME, "{icons: flag, size: 20, colour: blue}"])[0], RED) > 4000


@pytest.mark.parametrize("kind", ["svg", "artwork", "png"])
def test_an_icon_that_cannot_be_seen_is_a_warning(card, kind):
    icon("orb", "#ffffff", kind)
    assert '"orb" can hardly be seen' in card([], table="Name,Text\nOrc,Gain :orb:.\n")[1]
    assert '"orb" can hardly be seen' in card([NAME, "{icons: orb}"])[1]
    assert not card([NAME, "{icons: orb, fill: navy, height: 9}"])[1]


def test_a_built_in_icon_in_the_colour_of_its_ground_is_a_warning(card):
    assert '"sword" can hardly' in card([NAME, "{icons: sword, colour: white}"])[1]


@pytest.mark.parametrize("look", ["classic", "modern", "playful"])
@pytest.mark.parametrize("file", ["ox.png", "ox.svg"])
def test_a_drawing_on_a_clear_ground_is_shown_whole(card, look, file):
    """Its four corners have a colour each, and all show alike."""
    corners = {(0, 0): "#ff0000", (80, 0): "#00ff00", (0, 180): "#0000ff", (80, 180): "#ff00ff"}
    image = Image.new("RGBA", (1000, 2000))
    for (x, y), colour in corners.items():
        image.paste(colour, (x * 10, y * 10, x * 10 + 200, y * 10 + 200))
    image.save("ox.png")
    rects = (
        f'<rect x="{x}" y="{y}" width="20" height="20" fill="{c}"/>'
        for (x, y), c in corners.items()
    )
    Path("ox.svg").write_text(SQUARE.replace("100 100", "100 200").format("".join(rects)))
    face, _ = card([], "--template", look, table=f"Name,Text,Art\nOx,Go.,{file}\n")
    areas = [pixels(face, bytes.fromhex(colour[1:]), 40) for colour in corners.values()]
    assert min(areas) > max(100, 0.75 * max(areas))


@pytest.mark.parametrize(
    "element",
    [
        '{text: "{Name}", size: 30',
        "{icons: sword, size: 20",
        "{picture: a.png, height: 30, width: 30",
        "{shape: line, height: 5",
        '{column: [{text: "{Name}"}]',
    ],
)
def test_a_shadow_shows_on_any_element(card, element):
    Image.new("RGB", (400, 400), RED).save("a.png")
    plain, _ = card([NAME, element + ", top: 20}"])
    words = text_of("output/decks/a/cards.pdf")
    shadowed, warnings = card([NAME, element + ", top: 20, shadow: 1}"])
    assert (shadowed != plain, warnings, text_of("output/decks/a/cards.pdf")) == (True, "", words)


def test_a_fill_colours_a_line(card):
    assert pixels(card([NAME, '{shape: line, height: 5, fill: "#f00", stroke_width: 3}'])[0], RED)


@pytest.mark.parametrize(
    ("key", "element"),
    [
        ("radius", "{text: a, radius: 2}"),
        ("shape", "{text: a, shape: banner}"),
        ("reach", "{icons: sword, reach: all}"),
        ("radius", "{shape: ellipse, radius: 2}"),
        ("stroke_width", "{text: a, fill: cream, stroke_width: 2}"),
        ("grow", "{text: a, grow: 2}"),
        ("min_width", "{text: a, width: 9, min_width: 20}"),
        ("ideal_height", "{text: a, ideal_height: 20}"),
        ("badge", "{values: words, badge: {fill: red}}"),
        ("colour", '{values: all, colour: "{Name}"}'),
    ],
)
def test_a_key_that_can_do_nothing_is_named(card, key, element):
    assert re.search(f"line 2, {key}: .*does nothing", card([element])[1])


@pytest.mark.parametrize("name", ["../private/a.png", "link.png"])
def test_each_file_outside_the_folder_works_and_is_named(cli, name):
    for folder in ("deck", "private"):
        Path(folder).mkdir()
    for file in ("private/a.png", "private/b.png", "deck/own.png"):
        Image.new("RGB", (900, 1200), RED).save(file)
    Path("deck/link.png").symlink_to("../private/a.png")
    Path("deck/a.csv").write_text(f"Art\n{name}\nown.png\n")
    front = '[{picture: ../private/b.png}, {shape: rect, fill: white}, {picture: "{Art}"}]'
    Path("deck/t.yaml").write_text(f"front: {front}")
    said = cli("deck", "deck/a.csv", "--template", "deck/t.yaml").stderr
    assert "outside" in said
    assert [file in said for file in (Path(name).name, "b.png", "own.png")] == [True, True, False]
    assert pixels(render("output/decks/a/cards.pdf"), RED) > 60_000


@pytest.mark.parametrize("paper", ["a4", "letter", "legal"])
def test_every_size_that_a_hint_offers_works(cli, paper):
    Path("a.csv").write_text("Name,Text\nOrc,Go.\n")
    deck = ("deck", "a.csv", "--paper", paper, "--size")
    hints = "".join(cli(*deck, size, code=1).stderr.split("hint")[1] for size in ("9x9", "260x260"))
    sizes = re.findall(r"[\d.]+ ?x ?[\d.]+ ?(?:mm|in)", hints)
    assert len(sizes) == 3
    for size in sizes:
        cli(*deck, size)

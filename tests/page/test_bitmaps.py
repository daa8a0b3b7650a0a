"""Bitmaps, through finished PDFs."""

import struct
import zlib

import pytest
from drawings import (
    BLUE,
    RED,
    WHITE,
    halves,
    near,
    objects_in,
    pdf_in,
    print_pictures,
    printed,
    turned_exif,
)
from PIL import Image, ImageCms, ImageOps

from printkit import PrintkitError

TOP, BOTTOM = (200, 50), (200, 350)


def half_clear():
    image = halves().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 400, 200))
    return image


def grey16():
    image = Image.new("I;16", (400, 400), 0x4040)
    image.paste(Image.new("I;16", (400, 200), 0xC0C0))
    return image


def swapped_profile():
    """sRGB with its red and blue primaries exchanged."""
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    return srgb.replace(b"rXYZ", b"----").replace(b"bXYZ", b"rXYZ").replace(b"----", b"bXYZ")


KINDS = {
    "clear.png": (half_clear(), {}, WHITE, BLUE),
    "clear.webp": (half_clear(), {"lossless": True}, WHITE, BLUE),
    "lossy.webp": (halves(), {}, RED, BLUE),
    "palette.png": (half_clear().quantize(), {}, WHITE, BLUE),
    "keyed.png": (halves(), {"transparency": RED}, WHITE, BLUE),
    "grey-clear.png": (half_clear().convert("LA"), {}, WHITE, (29,) * 3),
    "one-bit.png": (Image.new("1", (400, 400)), {}, (0,) * 3, (0,) * 3),
    "sixteen.png": (grey16(), {}, (192,) * 3, (64,) * 3),
    "sixteen-keyed.png": (grey16(), {"transparency": 0xC0C0}, WHITE, (64,) * 3),
    "cmyk.jpg": (halves().convert("CMYK"), {}, RED, BLUE),
    "grey.jpg": (halves().convert("L"), {}, (76,) * 3, (29,) * 3),
    "profile.jpg": (halves(), {"icc_profile": swapped_profile()}, BLUE, RED),
    "bad-profile.png": (halves(), {"icc_profile": b"nonsense"}, RED, BLUE),
    "misnamed.svg": (halves(), {"format": "PNG"}, RED, BLUE),
    "phone.jpg": (
        halves(),
        {"format": "MPO", "save_all": True, "append_images": [halves((8, 8))]},
        RED,
        BLUE,
    ),
}


@pytest.mark.parametrize("name", KINDS)
@pytest.mark.parametrize("grown", [1, 3])
def test_a_picture_prints_as_a_viewer_shows_it(name, grown, tmp_path):
    image, options, top, bottom = KINDS[name]
    image.resize((400 * grown,) * 2, Image.Resampling.NEAREST).save(tmp_path / name, **options)
    print_pictures(tmp_path, name)
    page = printed(tmp_path)
    assert (page.getpixel(TOP), page.getpixel(BOTTOM)) == (near(top), near(bottom))
    assert objects_in(pdf_in(tmp_path), "/Image")[0]["/Width"] == min(400 * grown, 600)


@pytest.mark.parametrize(
    ("orientation", "name"), [*((n, "a.jpg") for n in range(1, 9)), (6, "a.png"), (8, "a.webp")]
)
def test_exif_turns_a_picture(orientation, name, tmp_path):
    image = halves((1600, 800))
    image.paste("lime", (0, 0, 800, 400))
    image.save(tmp_path / name, exif=turned_exif(orientation))
    print_pictures(tmp_path, name)
    expected = ImageOps.pad(
        ImageOps.exif_transpose(Image.open(tmp_path / name)), (400, 400), color=WHITE
    )
    page = printed(tmp_path)
    for point in [(150, 150), (250, 150), (150, 250), (250, 250), (150, 50), (50, 150)]:
        assert page.getpixel(point) == near(expected.getpixel(point), 12)


@pytest.mark.parametrize(("fit", "edge"), [("contain", WHITE), ("cover", RED)])
def test_a_picture_is_never_stretched(fit, edge, tmp_path):
    image = Image.new("RGB", (1600, 800), RED)
    image.paste(BLUE, (600, 200, 1000, 600))
    image.save(tmp_path / "a.png")
    print_pictures(tmp_path, "a.png", fit=fit)
    page = printed(tmp_path)
    left, top, right, bottom = page.getchannel("R").point(lambda red: red < 128).getbbox()
    assert right - left == near(bottom - top, 1)
    assert page.getpixel(TOP) == near(edge)


def test_names_are_found_as_typed_on_any_system(tmp_path):
    (tmp_path / "art").mkdir()
    halves().save(tmp_path / "art" / "goblin.png")
    print_pictures(tmp_path, "art/Goblin.PNG", "art\\goblin.png", "art/goblin.png")
    assert len(objects_in(pdf_in(tmp_path), "/Image")) == 1


def test_coarse_art_is_a_warning_with_its_dpi(tmp_path):
    halves((144, 144)).save(tmp_path / "a.png")
    said = "\n".join(map(str, print_pictures(tmp_path, "a.png").problems))
    assert 'row 2, art: "a.png" prints at 72 dpi' in said


def test_big_photos_are_embedded_once_and_scaled_down(tmp_path):
    halves((9000, 6750)).save(tmp_path / "a.jpg")
    print_pictures(tmp_path, *["a.jpg"] * 9, fit="cover")
    (image,) = objects_in(pdf_in(tmp_path), "/Image")
    assert (image["/Width"], image["/Height"], image["/Filter"]) == (800, 600, ["/DCTDecode"])


def test_every_bad_picture_is_named_in_one_run(tmp_path):
    noise = Image.effect_noise((300, 300), 60)
    cut = ["cut.png", "cut.jpg", "cut.webp"]
    for name in cut:
        noise.save(path := tmp_path / name)
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    (tmp_path / "empty.png").touch()
    with (tmp_path / "film.png").open("wb") as file:
        file.truncate(600_000_000)
    # Only a header: the pixels are not looked at.
    header = b"IHDR" + struct.pack(">IIBBBBB", 20_000, 10_000, 8, 2, 0, 0, 0)
    start = b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + struct.pack(">I", zlib.crc32(header))
    (tmp_path / "vast.png").write_bytes(start + b"\0\0\0\0IDAT")
    with pytest.raises(PrintkitError) as refused:
        print_pictures(tmp_path, *cut, "empty.png", "film.png", "vast.png", "gone.png")
    errors = [(p.place.row, p.message) for p in refused.value.problems if p.severity == "error"]
    assert errors == [
        *(
            (row, f'"{name}" is damaged, or is not a picture.')
            for row, name in enumerate([*cut, "empty.png"], 2)
        ),
        (6, '"film.png" is 600.0 MB; the limit is 500 MB.'),
        (7, '"vast.png" has 200 megapixels; the limit is 150 megapixels.'),
        (8, 'the picture "gone.png" is missing.'),
    ]
    assert not (tmp_path / "out").exists()


def test_a_png_that_lacks_only_its_end_mark_prints(tmp_path):
    halves().save(path := tmp_path / "a.png")
    path.write_bytes(path.read_bytes()[:-12])
    print_pictures(tmp_path, "a.png")
    assert printed(tmp_path).getpixel(BOTTOM) == BLUE

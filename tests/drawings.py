"""SVG files as people have them, and a deck whose cards show nothing but a picture."""

import io
from base64 import b64encode

import pypdfium2
import pytest
from PIL import Image
from pypdf import PdfReader

import printkit

NAMES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
TEMPLATE = """size: 2x2in
front:
  - {picture: "{art}", fit: %s, in: trim}
"""
RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 128, 0), (0, 0, 255), (255, 255, 255)


def svg(body, root='viewBox="0 0 100 100"'):
    return f"<svg {NAMES} {root}>{body}</svg>"


def halves(size=(400, 400)):
    """Red above blue."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def turned_exif(orientation=6):
    exif = Image.Exif()
    exif[0x0112] = orientation
    return exif


def data_address(image, kind, **options):
    image.save(saved := io.BytesIO(), kind, **options)
    return f"data:image/{kind};base64,{b64encode(saved.getvalue()).decode()}"


def print_pictures(folder, *names, fit="contain", **settings):
    rows = "".join(f"{name},1\n" for name in names)
    (folder / "cards.csv").write_text(f"art,quantity\n{rows}")
    (folder / "template.yaml").write_text(TEMPLATE % fit)
    settings = printkit.Settings(out=folder / "out", **{"targets": ["shop"], **settings})
    return printkit.deck(folder / "cards.csv", template=folder / "template.yaml", settings=settings)


def pdf_in(folder):
    return next((folder / "out").rglob("*.pdf"))


def printed(folder, pixels=400):
    """The first card of a print shop's PDF, trimmed."""
    page = pypdfium2.PdfDocument(pdf_in(folder).read_bytes())[0]
    bleed = pixels // 16
    whole = page.render(pixels / 144 - 1e-6).to_pil().convert("RGB")
    return whole.crop((bleed, bleed, bleed + pixels, bleed + pixels))


def objects_in(pdf, subtype):
    reader = PdfReader(pdf)
    found = (reader.get_object(number) for number in sorted(reader.xref[0]) if number)
    return [each for each in found if isinstance(each, dict) and each.get("/Subtype") == subtype]


def near(colour, slack=6):
    return pytest.approx(colour, abs=slack)


FULL = 'width="100" height="100"'
FADE = (
    '<linearGradient id="g"><stop stop-color="crimson"/>'
    '<stop offset="1" stop-color="navy" stop-opacity=".2"/></linearGradient>'
)
DISCS = '<circle cx="35" cy="50" r="30" fill="red"/><circle cx="65" cy="50" r="30" fill="teal"/>'
PLAIN = '<path d="M10 10h50a20 30 0 01-5 70z" fill="#c21" stroke="#123" stroke-width="4"/>'
PHOTO = f'<image {FULL} xlink:href="{data_address(halves(), "png")}"/>'


def holding(body):
    inner = b64encode(svg(body).encode()).decode()
    return svg(f'<image {FULL} href="data:image/svg+xml;base64,{inner}"/>')


FEATURES = {
    "plain": svg(PLAIN),
    "stop opacity": svg(f'{FADE}<rect {FULL} fill="url(#g)"/>'),
    "gradient stroke": svg(
        f'{FADE}<circle cx="50" cy="50" r="35" fill="none" stroke="url(#g)" stroke-width="20"/>'
    ),
    "radial": svg(
        '<radialGradient id="g" fx=".3" fy=".3"><stop stop-color="gold"/><stop offset="1" '
        f'stop-color="indigo"/></radialGradient><rect {FULL} fill="url(\'#g\')"/>'
    ),
    "reflected gradient": svg(
        FADE.replace('id="g"', 'id="g" x2=".3" spreadMethod="reflect"')
        + f'<rect {FULL} fill="url(#g)"/>'
    ),
    "group opacity": svg(f'<g opacity=".5">{DISCS}</g>'),
    "ground": svg(DISCS, 'viewBox="0 0 100 100" style="background:gold"'),
    "root opacity": svg(DISCS, 'viewBox="0 0 100 100" opacity=".5"'),
    "root transform": svg(PLAIN, 'viewBox="0 0 100 100" transform="rotate(90)"'),
    "inner svg": svg(f'<svg x="20" width="60" opacity=".5" viewBox="0 0 90 90">{DISCS}</svg>'),
    "own colour": svg(
        '<g style="color:teal"><circle cx="50" cy="50" r="40" fill="currentcolor" stroke="#f008" '
        'stroke-width="10%" paint-order="stroke"/></g><rect width="30" height="30" display="none"/>'
    ),
    "even-odd clip": svg(
        '<clipPath id="c"><path clip-rule="evenodd" d="M0 0H99V99H0zM30 30H70V70H30z"/></clipPath>'
        f'{FADE}<rect {FULL} fill="url(#g)" clip-path="url(#c)"/>'
    ),
    "mask": svg(
        f'<mask id="m"><rect {FULL} fill="#888"/><circle cx="50" cy="50" r="20" fill="#fff"/>'
        f'</mask><g mask="url(#m)">{DISCS}</g>'
    ),
    "alpha mask": svg(
        '<mask id="m" style="mask-type:alpha"><rect width="100" height="50" fill="#222"/></mask>'
        f'<g mask="url(#m)">{DISCS}</g>'
    ),
    "pattern": svg(
        '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse">'
        f'<circle cx="10" cy="10" r="8" fill="purple"/></pattern><rect {FULL} fill="url(#p)"/>'
    ),
    "blur": svg(
        f'<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><g filter="url(#f)">{DISCS}</g>'
    ),
    "blend": svg(DISCS.replace('fill="teal"', 'fill="gold" style="mix-blend-mode:multiply"')),
    "css": svg(
        "<style>:root{--main:rgb(10 90 200 / 50%)} circle{fill:var(--main)!important} "
        "@media screen{circle:nth-of-type(2){stroke:hsl(120deg 80% 30%);stroke-width:6px;"
        "transform:translateY(10px) rotate(5deg)}} #no:hover{fill:red}</style>" + DISCS
    ),
    "markers and symbols": svg(
        '<marker id="m" viewBox="0 0 2 2" refX="1" refY="1"><circle cx="1" cy="1" r="1"/></marker>'
        f'<symbol id="s" viewBox="0 0 100 100">{DISCS}</symbol><use href="#s" width="50" '
        'height="50"/><path d="M20 70H80" stroke="red" stroke-width="5" style="marker:url(#m)"/>'
    ),
    "embedded png": svg(PHOTO),
    "embedded turned jpeg": svg(
        f'<image {FULL} href="{data_address(halves(), "jpeg", exif=turned_exif())}"/>'
    ),
    "embedded svg": holding(DISCS),
    "png in an embedded svg": holding(PHOTO),
    "letterboxed": svg(PLAIN, 'viewBox="0 0 100 100" width="40mm" height="20mm"'),
    "sliced": svg(
        PLAIN, 'viewBox="0 0 100 100" width="80" height="40" preserveAspectRatio="xMinYMax slice"'
    ),
    "stretched": svg(
        PLAIN, 'viewBox="0 0 100 100" width="8" height="4" preserveAspectRatio="none"'
    ),
    "overflowing": svg('<circle cx="50" cy="25" r="45" fill="#080"/>', 'viewBox="0 0 100 50"'),
    "see-through stroke": svg(PLAIN.replace('width="4"', 'width="16" stroke-opacity=".5"')),
    "dashed circle": svg(
        '<circle cx="50" cy="50" r="35" fill="none" stroke="#000" stroke-width="14" '
        'stroke-dasharray="70 300"/>'
    ),
    "opposite clips": svg(
        '<clipPath id="c"><path d="M0 0H70V70H0z"/><path d="M30 30V99H99V30z"/></clipPath>'
        f'<rect {FULL} clip-path="url(#c)"/>'
    ),
    "broken path": svg('<path d="M10 10H90V50 L5 L10 90z"/><rect x="90" width="-50" height="90"/>'),
    "tiny units": svg('<circle cx=".005" cy=".005" r=".0034"/>', 'viewBox="0 0 .01 .01"'),
    "doubled id": svg(
        '<defs><rect id="a" width="50" height="50"/><circle id="a" r="90"/></defs><use href="#a"/>'
    ),
    "inkscape": svg(
        '<i:namedview pagecolor="#fff"/><g i:label="Layer 1" transform="translate(-5,-5)"><path '
        'i:x="40" style="fill:#ff6600;fill-opacity:1;stroke:#000;stroke-width:3;'
        'stroke-miterlimit:4;stroke-dasharray:none" d="m 20,20 60,10 -20,60 z"/></g>',
        'xmlns:i="http://www.inkscape.org/namespaces/inkscape" width="100mm" height="100mm" '
        'viewBox="0 0 100 100"',
    ),
    "illustrator": '<?xml version="1.0" encoding="iso-8859-1"?><!-- Illustrator -->'
    '<!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>'
    + svg(
        '<style type="text/css"><![CDATA[.st0{fill:#E6007E;}]]></style><switch><foreignObject '
        'requiredExtensions="&ns_ai;" width="1" height="1"/><g i:extraneous="self">'
        '<polygon class="st0" points="10,10 90,30 40,90 "/></g></switch>',
        'xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 100 100" xml:space="preserve" '
        'style="enable-background:new 0 0 100 100;"',
    ),
    "figma": svg(
        '<g clip-path="url(#c)"><g filter="url(#f)"><rect x="20" y="20" width="50" height="50" '
        'rx="8" fill="#0D99FF"/></g></g><defs><filter id="f" x="0" y="0" width="100" height="100" '
        'filterUnits="userSpaceOnUse" color-interpolation-filters="sRGB"><feOffset '
        'in="SourceAlpha" dx="6" dy="8"/><feGaussianBlur stdDeviation="2" result="s"/><feBlend '
        f'in="SourceGraphic" in2="s"/></filter><clipPath id="c"><rect {FULL}/></clipPath></defs>',
        f'{FULL} viewBox="0 0 100 100" fill="none"',
    ),
}

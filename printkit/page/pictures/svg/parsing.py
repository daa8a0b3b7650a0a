"""An SVG file's bytes to an XML tree, with a warning for each file that it links to."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element, ParseError, fromstring

from printkit.inputs.decoding import decode
from printkit.page.pictures.bitmaps import SAVE_AGAIN
from printkit.page.pictures.svg.artwork import SVG
from printkit.page.pictures.svg.cost import refuse_crowded
from printkit.problems import NOWHERE, PrintkitError, Report, quote, refusal

Warn = Callable[[str, str], None]

_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_OUTSIDE_ENTITY = r"""<!ENTITY\s[^>]*?(?:SYSTEM|PUBLIC\s+\S[^"']*\S)\s+["']([^"']*)"""
_STYLE_SHEET = r"""<\?xml-stylesheet[^>]*?href\s*=\s*["']([^"']*)"""


def parse(data: bytes, warn: Warn) -> Element:
    """The tree, with the namespace taken off SVG's own names and left on all others."""
    refuse_crowded(data)
    declared = re.match(rb"""\s*<\?xml[^>]*?encoding\s*=\s*["'](?!utf)([\w-]+)""", data, re.I)
    try:
        text = decode(data, "", Report(), declared[1].decode() if declared else None).lstrip()
    except PrintkitError:
        raise refusal(NOWHERE, "is damaged, or is not an SVG.", SAVE_AGAIN) from None
    try:
        if entity := re.search(_OUTSIDE_ENTITY, text):
            message = f"takes part of itself from {quote(entity[1], 100)}, which is never read."
            raise refusal(NOWHERE, message, "save it again as a plain SVG")
        root = fromstring(text)
    except (ParseError, ValueError, LookupError) as error:
        raise refusal(NOWHERE, f"is damaged, or is not an SVG: {error}.", SAVE_AGAIN) from error
    for reference in re.findall(_STYLE_SHEET, text):
        left_out(reference, warn)
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{SVG}}}")
        if (link := element.attrib.pop(_XLINK_HREF, None)) is not None:
            element.attrib.setdefault("href", link)
    if root.tag != "svg":
        raise refusal(NOWHERE, "is not a picture: it does not start with <svg>.", SAVE_AGAIN)
    return root


def left_out(reference: str, warn: Warn) -> None:
    message = f"left out {quote(reference, 100)}: an SVG is not given other files or web addresses."
    warn(message, "embed it in the SVG; most editors offer that on import or export")

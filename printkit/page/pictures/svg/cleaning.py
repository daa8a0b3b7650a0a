"""An SVG made self-contained: nothing that is left in it names a file or an address."""

import math
import re
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote_to_bytes
from xml.etree.ElementTree import Element, tostring

from printkit.page.colours import CURRENT
from printkit.page.frames.paths import NUMBER
from printkit.page.pictures.bitmaps import as_shown, is_photo, opened, upright_size
from printkit.page.pictures.svg.artwork import SVG, Artwork, blank_for
from printkit.page.pictures.svg.cost import checked_cost
from printkit.page.pictures.svg.lettering import set_lettering
from printkit.page.pictures.svg.parsing import Warn, left_out, parse
from printkit.page.pictures.svg.plain import pixels
from printkit.page.pictures.svg.styles import ROLE, outside_references, resolve_styles
from printkit.problems import NOWHERE, PrintkitError, refusal

_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_NOT_DRAWN = {"style", "script", "metadata", "title", "desc", "color-profile"}
_UNDRAWABLE = {"foreignObject": "HTML (foreignObject)", "flowRoot": "flowed text (flowRoot)"}
# resvg reads these only from a style attribute.
_STYLE_ONLY = ("mix-blend-mode", "isolation", "font-kerning", "image-rendering", "mask-type")
_EFFECTS = ("opacity", "filter", "mask", "clip-path")
# Attributes that editors write but that do not affect the drawing.
_NO_EFFECT = re.compile(r"data-.*|enable-background|baseProfile|focusable|aria-.*")
_DEFAULTS = {"stroke-miterlimit": "4", "stroke-dashoffset": "0", "paint-order": "normal"}
_NOT_FOLLOWED = {
    "vector-effect": "non-scaling-stroke",
    "transform-box": "(fill|stroke|content|border)-box",
    "transform": r".*(%|3d|perspective).*",
    "clip-path": r"(circle|ellipse|inset|polygon|path|rect|xywh)\(.*",
    "text-transform": "uppercase|lowercase|capitalize",
    "text-shadow": "(?!none).+",
}
_AS_PNG = "to keep it exactly, export the picture as a PNG"
# What a browser gives a drawing that states no size, and the most pixels that are worth keeping.
_USUAL_SIZE, _LONGEST_SIDE, _UNITS = (300.0, 150.0), 4096, 1000


class Cleaner:
    def __init__(self, warn: Warn) -> None:
        self.warn = warn
        self.fonts: tuple[Path, ...] = ()

    def clean(self, root: Element) -> None:
        resolve_styles(root, self.warn)
        self._element(root)
        for name, default in _DEFAULTS.items():
            if all(element.get(name, default) == default for element in root.iter()):
                for element in root.iter():
                    element.attrib.pop(name, None)
        for name in ("x", "y"):
            root.attrib.pop(name, None)
        if root.find(".//text") is None:
            root.attrib.pop(_XML_SPACE, None)
        self.fonts = set_lettering(root, self.warn) or self.fonts

    def artwork(self, root: Element, path: Path) -> Artwork:
        width, height = self._size(root)
        root.attrib.setdefault("viewBox", f"0 0 {width} {height}")
        scale = _UNITS / max(width, height)
        size = {"width": str(width * scale), "height": str(height * scale)}
        root.attrib.update(size)
        values = [value for element in root.iter() for value in element.attrib.values()]
        colours = [f"{role[1]}|{role[2]}" for role in map(ROLE.fullmatch, values) if role]
        whole = Element("g")
        if turn := root.attrib.pop("transform", None):
            # In the drawing's own pixels, about its centre.
            x, y = width / 2, height / 2
            there, back = f"scale({scale}) translate({x} {y})", f"translate({-x} {-y})"
            whole.set("transform", f"{there} {turn} {back} scale({1 / scale})")
        if "currentColor" in values:
            whole.set("color", blank_for(CURRENT))
            colours.append(CURRENT)
        if ground := root.get("background-color") or root.get("background"):
            if ground.startswith("#"):
                whole.append(Element("rect", size, fill=ground))
            root.attrib.pop("background-color", None)
        whole.append(root)
        markup, roles = tostring(whole, "unicode"), tuple(dict.fromkeys(colours))
        width, height = width * scale, height * scale
        return Artwork(path, width, height, markup, roles, self.fonts)

    def _size(self, root: Element) -> tuple[float, float]:
        width, height = (_length(root.get(side, "")) for side in ("width", "height"))
        view = [float(number) for number in NUMBER.findall(root.get("viewBox", ""))]
        if len(view) != 4 or not all(1e-9 < side < 1e12 for side in view[2:]):
            root.attrib.pop("viewBox", None)
        elif not (width and height):
            return view[2], view[3]
        if not (width and height):
            message = "this SVG states no size, so only its first 300 × 150 pixels are shown."
            self.warn(message, 'give its svg element a viewBox, such as viewBox="0 0 100 100"')
        return width or _USUAL_SIZE[0], height or _USUAL_SIZE[1]

    def _element(self, element: Element) -> None:
        own = element.attrib
        for name, value in list(own.items()):
            if (name.startswith("{") and name != _XML_SPACE) or _NO_EFFECT.fullmatch(name):
                del own[name]
            elif name == "href":
                self._link(element, value.strip())
            elif "url(" in value.lower():
                self._references(element, name, value)
            elif name in _NOT_FOLLOWED and re.fullmatch(_NOT_FOLLOWED[name], value):
                self.warn(f"its {name} is not followed, so part may look different.", _AS_PNG)
        if own.get("white-space", "").startswith("pre"):
            own[_XML_SPACE] = "preserve"
        if style := ";".join(f"{name}:{own[name]}" for name in _STYLE_ONLY if name in own):
            own["style"] = style
        for child in list(element):
            if self._is_drawn(child, element):
                self._element(child)
            else:
                _empty(child)
        if element.tag == "svg" and (effects := {k: own.pop(k) for k in _EFFECTS if k in own}):
            # resvg applies these twice on a nested svg element, and the root will be nested.
            (inner := Element("g", effects)).extend(element)
            element[:] = [inner]

    def _is_drawn(self, element: Element, parent: Element) -> bool:
        has_words = element.tag in _UNDRAWABLE and "".join(element.itertext()).strip()
        if parent.tag != "switch" and (has_words or element.tag == "foreignObject"):
            self.warn(f"left out its {_UNDRAWABLE[element.tag]}, which cannot be drawn.", _AS_PNG)
        if element.tag == "script" and "href" in element.attrib:
            left_out(element.attrib["href"], self.warn)
        return not (element.tag in (*_NOT_DRAWN, *_UNDRAWABLE) or element.tag.startswith("{"))

    def _references(self, element: Element, name: str, value: str) -> None:
        if outside := outside_references(value):
            for reference in outside:
                left_out(reference, self.warn)
            fallback = value.rpartition(")")[2].strip()
            element.set(name, fallback if fallback and "(" not in fallback else "none")
        else:
            element.set(name, re.sub(r"""url\(\s*["']?(#[^"')]*?)["']?\s*\)""", r"url(\1)", value))

    def _link(self, element: Element, link: str) -> None:
        del element.attrib["href"]
        is_picture = element.tag in ("image", "feImage")
        if is_picture and link[:5].lower() == "data:":
            element.set("href", self._embedded(link))
        # On an image, resvg would take even `#a` for a file's name.
        elif link.startswith("#") and element.tag != "image":
            element.set("href", link)
        elif link and element.tag != "a":
            left_out(link, self.warn)

    def _embedded(self, address: str) -> str:
        header, _, body = address.partition(",")
        try:
            data = unquote_to_bytes(body)
            data = b64decode(data + b"==") if header.lower().endswith("base64") else data
            kind, data = self._inner_svg(data) if "svg" in header else _inner_bitmap(data)
        except ValueError as error:
            raise refusal(NOWHERE, "holds a picture that is damaged.", "embed it again") from error
        except PrintkitError as error:
            problem = error.problems[0]
            message = f"holds a picture that {problem.message}"
            raise refusal(NOWHERE, message, problem.hint) from error
        return f"data:image/{kind};base64,{b64encode(data).decode()}"

    def _inner_svg(self, data: bytes) -> tuple[str, bytes]:
        self.clean(root := parse(data, self.warn))
        checked_cost(root)
        root.attrib = {"font-size": "16", **root.attrib, "xmlns": SVG}
        return "svg+xml", ROLE.sub(r"\2", tostring(root, "unicode")).encode()


def _inner_bitmap(data: bytes) -> tuple[str, bytes]:
    """Re-encoded, since resvg ignores EXIF and colour profiles, and skips a damaged picture."""
    with opened(BytesIO(data)) as image:
        width, height = upright_size(image)
        scale = min(1, _LONGEST_SIDE / max(width, height))
        kind, saved = "jpeg" if is_photo(image) else "png", BytesIO()
        shown = as_shown(image, (math.ceil(width * scale), math.ceil(height * scale)))
        shown.save(saved, kind, quality=93, subsampling=0, compress_level=1, icc_profile=None)
    return kind, saved.getvalue()


def _empty(element: Element) -> None:
    """Empties the element instead of removing it, which would lose the text after it."""
    tail = element.tail
    element.clear()
    element.tag, element.tail = "desc", tail


def _length(text: str) -> float:
    """In pixels; 0 for a share of something else, such as `100%`."""
    text = text.strip()
    try:
        length = float(text[:-2]) * 16 if text.endswith(("em", "pc")) else pixels(text)
    except ValueError:
        return 0
    return length if 1e-9 < length < 1e12 else 0

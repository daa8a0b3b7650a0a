"""The few HTML tags that card tools and flash-card exports put in cells."""

import re
from collections import Counter
from html import unescape
from html.entities import html5

from printkit.inputs.cells import Mark, Stretch, cell_of, stretches_of

MARKS: dict[str, Mark] = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("s", "strike", "del"), "strike"),
    "sup": "superscript",
    "sub": "subscript",
}
_BLOCKS = ("p", "div", "li", "ul", "ol")
# These give only a colour, a size, an underline or a link, none of which prints.
_IGNORED = ("span", "font", "u", "a")
_MEANINGFUL_STYLE = re.compile(r"line-through|font-weight|font-style|vertical-align|display *:")
_TOKEN = re.compile(r"<(/?)([a-z]+)(\s[^<>]*|/)?>|&(#\d{1,7}|#x[\da-f]{1,6}|\w{2,30});", re.I)
_SOURCE = re.compile(r"""\bsrc\s*=\s*(?:"([^"]+)"|'([^']+)'|([^\s"'>]+))""", re.I)


def read_html(cell: str) -> str:
    """A tag with no closing tag, such as `<X>` or `<B>`, stays as typed.

    A cell that is only an `<img>` becomes its file name; among words it becomes `[a.png]`.
    """
    if "<" not in cell and "&" not in cell:
        return cell
    closed = set(re.findall(r"</([a-z]+)\s*>", cell.lower()))
    is_only_decorated = not _MEANINGFUL_STYLE.search(cell)
    depths: Counter[Mark] = Counter()
    stretches: list[Stretch] = []
    for text, own in stretches_of(cell):
        start = 0
        for token in _TOKEN.finditer(text):
            stretches.append(Stretch(text[start : token.start()], own.union(+depths)))
            start, tag = token.end(), (token[2] or "").lower()
            if tag in MARKS and tag in closed:
                depths[MARKS[tag]] = max(0, depths[MARKS[tag]] + (-1 if token[1] else 1))
            elif tag in _BLOCKS and tag in closed:
                last = next((each.text for each in reversed(stretches) if each.text), "\n")
                bullet = "• " if tag == "li" and not token[1] else ""
                stretches.append(Stretch("\n" * (last[-1] != "\n") + bullet))
            elif tag in _IGNORED and tag in closed and is_only_decorated:
                continue
            elif tag == "br":
                stretches.append(Stretch("\n"))
                start += text.startswith("\n", start)
            elif tag == "img" and (source := _SOURCE.search(token[0])):
                name = unescape("".join(filter(None, source.groups())))
                stretches.append(Stretch(name if token[0] == cell else f"[{name}]"))
            else:
                is_entity = token[4] and (token[4][0] == "#" or f"{token[4]};" in html5)
                typed = unescape(token[0]) if is_entity else token[0]
                stretches.append(Stretch(typed, own.union(+depths)))
        stretches.append(Stretch(text[start:], own.union(+depths)))
    return cell_of(stretches)

"""CSS resolved into attributes, since resvg knows only its simplest selectors."""

import math
import re
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from tinycss2.color4 import parse_color

from printkit.page.pictures.svg.parsing import Warn, left_out
from printkit.problems import quote

_COLOURS = {"fill", "stroke", "color", "stop-color", "flood-color", "lighting-color"}
_COLOURS |= {"background", "background-color"}
_SIZES = {"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry"}
_PROPERTY = re.compile(
    r"(fill|stroke|font|text|marker|stop|flood|clip|mask|color|transform)(-[a-z-]+)?"
    r"|[a-z]+-(rendering|baseline|spacing|color)|background|opacity|display|visibility|overflow"
    r"|filter|paint-order|vector-effect|baseline-shift|writing-mode|direction|white-space"
    r"|mix-blend-mode|isolation|d"
)
_FONT = re.compile(r"(.*?)([\d.]+(?:[a-z]+|%)|(?:x+-)?(?:small|large)|medium)\s*(?:/\s*\S+)?\s(.+)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,\s*((?:[^()]|\([^()]*\))*))?\)")
ROLE = re.compile(r"var\(--([\w-]+), (#(?:[0-9a-fA-F]{3}){1,2})\)")
_ON_SCREEN = re.compile(r"((only )?(all|screen))?( and )?(\(prefers-color-scheme: ?light\))?")
_DEGREES = {"deg": 1, "turn": 360, "rad": 180 / math.pi, "px": 1}
_LONGEST_VALUE = 100_000

Declared = list[tuple[str, str, bool]]


def resolve_styles(root: Element, warn: Warn) -> None:
    matcher = cssselect2.Matcher()
    for sheet in root.iter("style"):
        for rule in _rules(tinycss2.parse_stylesheet("".join(sheet.itertext()), True, True), warn):
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except cssselect2.SelectorError:
                continue  # As a browser does.
            declared = _declarations(rule.content)
            for selector in selectors:
                matcher.add_selector(selector, declared)
    _cascade(cssselect2.ElementWrapper.from_xml_root(root), matcher, {}, warn)


def _rules(rules: list[Any], warn: Warn) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type == "at-rule":
            kind, prelude = rule.lower_at_keyword, tinycss2.serialize(rule.prelude).strip()
            if kind == "import":
                left_out(re.sub(r"""^url\(|["')]""", "", prelude), warn)
            elif kind == "font-face":
                for reference in outside_references(tinycss2.serialize(rule.content or [])):
                    if not reference.startswith("data:"):
                        left_out(reference, warn)
            elif kind in ("layer", "supports") or (kind == "media" and _on_screen(prelude)):
                yield from _rules(tinycss2.parse_rule_list(rule.content or [], True, True), warn)


def _on_screen(queries: str) -> bool:
    return any(_ON_SCREEN.fullmatch(query.strip()) for query in queries.lower().split(","))


def outside_references(value: str) -> list[str]:
    return re.findall(r"""(?i)url\(\s*+["']?+(?!#)([^"')]*)""", value)


def _declarations(source: Any) -> Declared:
    found: Declared = []
    for each in tinycss2.parse_blocks_contents(source, True, True):
        if each.type == "declaration":
            name = each.name if each.name.startswith("--") else each.lower_name
            value = tinycss2.serialize(each.value).strip()
            found += ((*pair, each.important) for pair in _longhands(name, value))
    return found


def _longhands(name: str, value: str) -> list[tuple[str, str]]:
    if name == "marker":
        return [(f"marker-{end}", value) for end in ("start", "mid", "end")]
    if name == "font" and (font := _FONT.fullmatch(" ".join(value.split()))):
        weight = re.search(r"bold(er)?|lighter|\d00", font[1])
        return [
            ("font-style", "italic" if re.search("italic|oblique", font[1]) else "normal"),
            ("font-weight", weight[0] if weight else "normal"),
            ("font-size", font[2]),
            ("font-family", font[3]),
        ]
    if name == "transform":
        return [(name, _as_svg_transform(value))]
    return [(name, value.removeprefix("path(").strip("\"')") if name == "d" else value)]


def _as_svg_transform(value: str) -> str:
    value = re.sub(r"([\d.]+)(deg|turn|rad|px)", lambda m: _plain_number(m[1], m[2]), value)
    for css, svg in (
        (r"translateX\((.*?)\)", r"translate(\1 0)"),
        (r"translateY\((.*?)\)", r"translate(0 \1)"),
        (r"scaleX\((.*?)\)", r"scale(\1 1)"),
        (r"scaleY\((.*?)\)", r"scale(1 \1)"),
        ("none", ""),
    ):
        value = re.sub(css, svg, value)
    return value


def _plain_number(number: str, unit: str) -> str:
    return f"{float(number) * _DEGREES[unit]:f}" if re.fullmatch(r"\d*\.?\d+", number) else number


def _cascade(node: Any, matcher: Any, variables: dict[str, str], warn: Warn) -> None:
    own = node.etree_element.attrib
    declared = [each for *_, pseudo, rule in matcher.match(node) if not pseudo for each in rule]
    declared += _declarations(own.pop("style")) if "style" in own else []
    won = {name: value for name, value, _ in sorted(declared, key=lambda each: each[2])}
    variables = variables | {name: value for name, value in won.items() if name.startswith("--")}
    for name, value in won.items():
        if _PROPERTY.fullmatch(name) or (name in _SIZES and node.local_name != "svg"):
            own[name] = value
    for name, value in own.items():
        if "var(" in value and name != "href":
            own[name] = value = _substituted(value, variables, name in _COLOURS)
        if name in _COLOURS:
            own[name] = _colour(value.strip(), warn)
    for child in node.iter_children():
        _cascade(child, matcher, variables, warn)


def _substituted(value: str, variables: dict[str, str], may_be_role: bool) -> str:
    """Substitutes CSS variables. An undefined colour variable is kept as a theme role."""

    def meaning(use: re.Match[str]) -> str:
        role = f"var({use[1]}, {(use[2] or '').strip()})"
        is_role = may_be_role and use[0] == value and ROLE.fullmatch(role)
        return variables.get(use[1], role if is_role else use[2] or "inherit")[:_LONGEST_VALUE]

    for _ in range(8):
        if len(value) < _LONGEST_VALUE and value.count("var(") < 100:
            value = _VARIABLE.sub(meaning, value)
    return value


def _colour(value: str, warn: Warn) -> str:
    """The colour in a notation that both resvg and the plain reader know."""
    if value == "none" or value.startswith(("url(", "var(")) or not (colour := parse_color(value)):
        return value
    if isinstance(colour, str):
        return "currentColor"
    if colour.space not in ("srgb", "hsl", "hwb"):
        warn(
            f"the colour {quote(value)} is not sRGB, and may print wrongly.", "write it as #rrggbb"
        )
        if colour.space != "display-p3":
            return value
    channels = colour.to("srgb").coordinates if colour.space[0] == "h" else colour.coordinates
    levels = [*(c or 0 for c in channels), *([colour.alpha] if colour.alpha < 1 else [])]
    return "#" + "".join(f"{round(max(0, min(1, level)) * 255):02x}" for level in levels)

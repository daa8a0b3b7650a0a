"""A Markdown file, parsed, and the pictures and icons that it names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode as Node
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from printkit.decks.assets.icons import Icons
from printkit.furniture.miniatures import fan, miniature
from printkit.gamefile.folder import Folder
from printkit.gamefile.showcase import Showcase
from printkit.inputs.decoding import decode
from printkit.inputs.files import find_file, read_bytes
from printkit.inputs.records import Reading, plain_key
from printkit.limits import MARKDOWN_BYTES
from printkit.page import Art, Block, Frame, Photo, inch
from printkit.page.pictures.photo import LOWEST_DPI, load_picture
from printkit.problems import Place, PrintkitError, Report, listed, nearest, quote, refusal

# Keys between two rules at the top of a file, which many editors write.
_FRONT_MATTER = re.compile(r"\A---[ \t]*\n(?:\w[\w -]*:.*\n(?:[ \t-].*\n)*?)+?---[ \t]*\n")
# Markdown wants <> round an address with spaces, which nobody expects of `card:Red Crab`.
_SPACED_ADDRESS = re.compile(r'(!\[[^\[\]\n]*\]\()((?:[^()<>"\n]|\([^()\n]*\)){1,300})\)')
# What editors write and people type, and the Markdown that is meant.
_DIALECTS = (
    (r"(?m)^(#{1,6})(?=[A-Z][a-z ])", r"\1 "),
    (r"(?m)^(#.*) \{#[^{}\n]*\}[ \t]*$", r"\1"),
    (r"(?m)^([ \t]*)•[ \t\xa0]", r"\1- "),
    (r"!\[\[([^\[\]|\n]+)(\|[^\[\]\n]*)?\]\]", r"![](\1)"),
)
_PIECE = re.compile(r"(card|part)s?:\s*(.*)", re.IGNORECASE)


class Figure(NamedTuple):
    """`width` and `height` are its size in life, or the largest at which it prints well."""

    block: Block
    width: float
    height: float
    caption: str = ""
    is_piece: bool = False


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """No address is ever followed, and one that names no picture should get its error."""
        return True


@cache
def _parser() -> MarkdownIt:
    parser = _Parser(options_update={"typographer": True})
    parser.use(footnote_plugin).use(tasklists_plugin)
    return parser.enable(["table", "strikethrough", "smartquotes"])


def read_markdown(path: Path, report: Report, reading: Reading) -> list[Node]:
    """The file's blocks, without its comments."""
    data = read_bytes(path, MARKDOWN_BYTES, "a Markdown file")
    text = re.sub(r"\r\n?", "\n", decode(data, str(path), report, reading.encoding))
    text = _FRONT_MATTER.sub(lambda match: "\n" * match[0].count("\n"), text)
    # Text from a web page can have a no-break space for every space, and then no line could end.
    text = re.sub(r"(?m)^(?:[^\xa0\n]*\xa0){3}.*", _with_spaces, text)
    for typed, meant in _DIALECTS:
        text = re.sub(typed, meant, text)
    text = _SPACED_ADDRESS.sub(lambda match: f"{match[1]}<{match[2].strip()}>)", text)
    blocks = [node for node in Node(_parser().parse(text)).children if not is_comment(node)]
    if not blocks:
        hint = "write the text in it, starting with a line such as # My Game"
        raise refusal(Place(str(path)), "this file has nothing in it.", hint)
    return blocks


def _with_spaces(line: re.Match[str]) -> str:
    return line[0].replace("\xa0", " ") if line[0].count("\xa0") > line[0].count(" ") else line[0]


def is_comment(node: Node) -> bool:
    return node.type.startswith("html") and not without_comments(node.content)


def is_all_parts(node: Node) -> bool:
    """`![](parts)`."""
    return node.type == "image" and str(node.attrs["src"]).lower() == "parts"


def without_comments(html: str) -> str:
    return re.sub(r"<!--.*?-->", "", html, flags=re.DOTALL).strip()


def plain_text(node: Node) -> str:
    def words(inner: Node) -> Iterator[str]:
        for child in inner.children:
            if child.type in ("text", "code_inline"):
                yield child.content
            elif child.type != "image":
                yield from words(child) if child.children else " "

    return " ".join("".join(words(node)).split())


@dataclass(frozen=True)
class Manuscript:
    """The files that it names are added to `inputs`."""

    path: Path
    folder: Folder
    icons: Icons
    showcase: Showcase
    report: Report
    inputs: list[Path]

    def place(self, node: Node, lines_down: int = 0) -> Place:
        # A footnote has no line of its own, but its paragraphs do.
        node = next((inner for inner in node.walk() if inner.map), node)
        while not node.map and node.parent and not node.parent.is_root:
            node = node.parent
        return Place(str(self.path), line=(node.map or [0])[0] + 1 + lines_down)

    def figure(self, image: Node, place: Place) -> Figure | None:
        """None if its fault has been reported."""
        address, caption = unquote(str(image.attrs["src"])), plain_text(image)
        try:
            if match := _PIECE.fullmatch(address):
                shown = self._piece(match[1].lower(), match[2] or caption, place)
                return Figure(Art(shown), shown.width, shown.height, caption, True)
            return self._picture(address, place)._replace(caption=caption)
        except PrintkitError as error:
            self.report.add(*error.problems)
            return None

    def _picture(self, name: str, place: Place) -> Figure:
        if name.startswith("data:"):
            hint = "save it as a file in the game's folder, and name it here, as in ![](map.png)"
            raise refusal(place, "this picture is stored inside the text.", hint)
        beside = self.path.parent if find_file(self.path.parent, name) else None
        path = self.folder.find(name, place, beside)
        self.inputs.append(path)
        picture = load_picture(path, place)
        scale = 1e4 / picture.width if isinstance(picture, Frame) else inch / (LOWEST_DPI + 1)
        photo = Photo(path.parent, path.name, place, "contain")
        return Figure(photo, picture.width * scale, picture.height * scale)

    def _piece(self, kind: str, name: str, place: Place) -> Frame:
        """A card's name may start with its part's, as in `creatures/Limpet`."""
        parts = self.showcase.parts
        named = [(part, piece) for part, pieces in parts.items() for piece in pieces]
        wanted = _folded(name)
        if kind == "part":
            for part, pieces in parts.items():
                if _folded(part) == wanted:
                    return fan(pieces)
        else:
            for part, piece in named:
                if wanted in (_folded(piece.name), _folded(f"{part}/{piece.name}")):
                    return miniature(piece)
        near = nearest(name, parts if kind == "part" else (p.name for _, p in named))
        hint = f"did you mean {quote(near)}?" if near else f"name a {kind} that the game has"
        if not near and self.showcase.unmade:
            hint += f"; if it is in {listed(self.showcase.unmade)}, mend that part first"
        where = "no deck has a card" if kind == "card" else "the game has no part"
        raise refusal(place, f"{where} called {quote(name)}.", hint)


def _folded(name: str) -> str:
    return plain_key(name).replace("’", "'")

"""Frames as PDF content streams."""

from printkit.export.pdf.fonts import Typeface
from printkit.export.pdf.objects import PdfFile, dictionary, numbers
from printkit.page.colours import Palette, Rgb, to_hex
from printkit.page.fonts import Font
from printkit.page.frames.frame import Field, Frame, Group, Picture, Shape, TextRun
from printkit.page.geometry import shift
from printkit.page.pictures.bitmaps import Bitmap
from printkit.page.pictures.svg.artwork import Artwork

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
# Art may reach well past its frame, and a form is clipped to its box.
_OVERHANG = 1000


class _Colours(dict[Rgb, str]):
    def __missing__(self, rgb: Rgb) -> str:
        self[rgb] = " ".join(f"{channel:.4g}" for channel in (round(c, 4) for c in rgb))
        return self[rgb]


class Content:
    """One stream's operators, and the resources that they name."""

    def __init__(self, *operators: str) -> None:
        self.operators = list(operators)
        self.objects: dict[str, str] = {}
        self.states: dict[str, str] = {}

    def show(self, reference: str) -> str:
        name = "X" + reference.partition(" ")[0]
        self.objects[name] = reference
        return f"/{name} Do"

    def data(self) -> bytes:
        return "\n".join(self.operators).encode("latin-1")


class Painter:
    """Paints the frames of one file, embedding each shared frame, font and picture once.

    In a `fillable` file it leaves the answers out, for the form's own fields to show.
    """

    def __init__(self, file: PdfFile, fillable: bool = False) -> None:
        self.file, self.fillable, self.palette = file, fillable, Palette()
        self._colours, self._fonts = _Colours(), file.reserve()
        self._typefaces: dict[Font, Typeface] = {}
        self._forms: dict[tuple[Frame, int], str] = {}
        self._forms_by_content: dict[bytes, str] = {}
        self._paints: dict[tuple[object, ...], tuple[str, str]] = {}
        self._widest: dict[Bitmap | Artwork, float] = {}
        self._images: dict[tuple[Bitmap | Artwork, tuple[str, ...]], str] = {}

    def measure_pictures(self, frames: list[Frame]) -> None:
        """Call first: a picture is scaled for the largest place that it has in the file."""
        for frame in frames:
            for item, matrix in frame.walk(Picture) if Picture in frame.kinds else ():
                if isinstance(item, Picture):
                    width = item.box.width * matrix.scale
                    self._widest[item.source] = max(width, self._widest.get(item.source, 0))

    def embed_fonts(self) -> None:
        """Call last: a font is cut down to the characters that the file shows."""
        fonts = {typeface.name: typeface.embed(self.file) for typeface in self._typefaces.values()}
        self.file.put(self._fonts, dictionary(fonts))

    def resources(self, content: Content) -> str:
        objects, states = (dictionary(d) if d else None for d in (content.objects, content.states))
        return dictionary({"Font": self._fonts, "XObject": objects, "ExtGState": states})

    def form(self, content: Content, *corners: float, matrix: str | None = None) -> str:
        box = f"[{numbers(*corners)}]"
        entries = {"Type": "/XObject", "Subtype": "/Form", "BBox": box, "Matrix": matrix}
        return self.file.stream({**entries, "Resources": self.resources(content)}, content.data())

    def paint(self, frame: Frame, palette: Palette, content: Content) -> None:
        add = content.operators.append
        for item in frame.items:
            if type(item) is TextRun:
                add(self._typeface(item.font).show(item, self._colours[palette[item.colour]]))
            elif type(item) is Shape:
                self._shape(item, palette, content)
            elif type(item) is Group:
                self._group(item, palette, content)
            elif type(item) is Picture:
                x, y, width, height = item.box
                place = numbers(width, 0, 0, -height, x, y + height)
                add(f"q {place} cm {content.show(self._picture(item.source, palette))} Q")
            elif (
                type(item) is Field
                and item.shown
                and not item.provisional
                and (item.kind == "caption" or not self.fillable)
            ):
                self._group(Group(item.shown, shift(item.box.x, item.box.y)), palette, content)

    def _picture(self, source: Bitmap | Artwork, palette: Palette) -> str:
        colours = tuple(to_hex(palette[colour]) for colour in source.colours)
        if (source, colours) not in self._images:
            from printkit.export.pdf.pictures import embed

            self._images[source, colours] = embed(self.file, source, self._widest[source], colours)
        return self._images[source, colours]

    def _typeface(self, font: Font) -> Typeface:
        if font not in self._typefaces:
            self._typefaces[font] = Typeface(font, f"F{len(self._typefaces) + 1}")
        return self._typefaces[font]

    def _group(self, group: Group, palette: Palette, content: Content) -> None:
        clip = f"{group.clip.operators} W n " if group.clip else ""
        if group.matrix[:4] == (1, 0, 0, 1):
            start = f"q {clip}1 0 0 1 {group.matrix.e:.3f} {group.matrix.f:.3f} cm"
        else:
            start = "q {}{:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm".format(clip, *group.matrix)
        palette = palette.within(group.colours)
        if group.shared:
            content.operators.append(
                f"{start} {content.show(self._shared(group.frame, palette))} Q"
            )
        else:
            content.operators.append(start)
            self.paint(group.frame, palette, content)
            content.operators.append("Q")

    def _shared(self, frame: Frame, palette: Palette) -> str:
        key = frame, id(palette)
        if key not in self._forms:
            self.paint(frame, palette, content := Content())
            if (data := content.data()) not in self._forms_by_content:
                reach = frame.box.inset(-max(_OVERHANG, frame.width, frame.height))
                corners = reach.x, reach.y, reach.right, reach.bottom
                self._forms_by_content[data] = self.form(content, *corners)
            self._forms[key] = self._forms_by_content[data]
        return self._forms[key]

    def _shape(self, shape: Shape, palette: Palette, content: Content) -> None:
        if not shape.path.operators or not (shape.fill or shape.stroke):
            return
        key = id(palette), *shape[1:]
        if key not in self._paints:
            self._paints[key] = self._paint(shape, palette)
        before, after = self._paints[key]
        drawn = f"{before} {shape.path.operators} {after}"
        if shape.fill_opacity < 1 or shape.stroke_opacity < 1:
            fill, stroke = (max(0, min(1, a)) for a in (shape.fill_opacity, shape.stroke_opacity))
            name = f"A{fill * 1000:.0f}-{stroke * 1000:.0f}"
            content.states[name] = f"<</ca {fill:.3f} /CA {stroke:.3f}>>"
            drawn = f"q /{name} gs {drawn} Q"
        content.operators.append(drawn)

    def _paint(self, shape: Shape, palette: Palette) -> tuple[str, str]:
        """The operators before and after a path."""
        fill = f"{self._colours[palette[shape.fill]]} rg " if shape.fill else ""
        rule = "*" if shape.even_odd else ""
        if not shape.stroke:
            return fill, f"f{rule}"
        dash = numbers(*shape.dash) if any(shape.dash) else ""
        line = f"{shape.width:.3f} w {_CAPS[shape.cap]} J {_JOINS[shape.join]} j 4 M [{dash}] 0 d"
        stroke = f"{self._colours[palette[shape.stroke]]} RG {line}"
        return fill + stroke, f"B{rule}" if shape.fill else "S"

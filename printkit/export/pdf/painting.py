"""Frames on a reportlab canvas.

Paths and words reach the canvas as ready-made operators, since a deck repeats them on every card.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from printkit.export.pdf.blending import as_one_layer, form_named, resources, shading
from printkit.export.pdf.fonts import Subset, new_subset
from printkit.export.pdf.pictures import Variant, variant_of
from printkit.page.colours import Palette, Rgb
from printkit.page.fonts import Font
from printkit.page.frames.frame import Field, Frame, Gradient, Group, Picture, Shape, TextRun
from printkit.page.geometry import Box, Matrix, around, shift, turn

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
# Art may reach well past its frame, and a form is clipped to its box.
_OVERHANG = 1000
# A gradient is drawn once in this box, and then stretched over each shape that has it.
_RAMP = Box(-1.1, -1.1, 2.2, 2.2)


class XObject(NamedTuple):
    """A drawing that the file has once, and shows wherever it is named."""

    name: str


Step = str | XObject


class _Colours(dict[Rgb, str]):
    def __missing__(self, rgb: Rgb) -> str:
        self[rgb] = numbers(*(round(channel, 4) for channel in rgb))
        return self[rgb]


def numbers(*values: float) -> str:
    return " ".join(f"{value:.5f}".rstrip("0").rstrip(".") for value in values)


class Painter:
    """Paints the frames of one file, embedding each shared frame, font and picture once.

    In a `fillable` file it leaves the answers out, for the form's own fields to show.
    """

    def __init__(self, canvas: Canvas, fillable: bool = False) -> None:
        self.canvas, self.fillable, self.palette = canvas, fillable, Palette()
        self._colours = _Colours()
        self._subsets: dict[Font, Subset] = {}
        self._shared: dict[tuple[Frame, int], XObject] = {}
        self._xobjects: dict[object, XObject] = {}
        self._paints: dict[tuple[object, ...], tuple[str, str]] = {}
        self._ramps: dict[object, XObject] = {}
        self._pictures: dict[Variant, XObject] = {}

    def draw(self, steps: Iterable[Step]) -> None:
        for step in steps:
            if isinstance(step, str):
                self.canvas.addLiteral(step)
            else:
                self.canvas.doForm(step.name)

    def xobject(self, steps: Sequence[Step], box: Box, **entries: object) -> XObject:
        """The same steps in the same box are embedded once."""
        key = box, *steps
        if key not in self._xobjects:
            self._xobjects[key] = XObject(f"X{len(self._xobjects)}")
            self.canvas.beginForm(self._xobjects[key].name, box.x, box.y, box.right, box.bottom)
            self.draw(steps)
            self.canvas.endForm(**entries)
        return self._xobjects[key]

    def make_room_for_pictures(self) -> list[Variant]:
        """Call last. An extra page lists a form for each picture, for amending.py to fill.

        reportlab would hold every picture in memory three times over.
        """
        for form in self._pictures.values():
            self.canvas.beginForm(form.name, -1, -1, 2, 2)
            self.canvas.addLiteral("/Image Do")
            self.canvas.endForm()
        if self._pictures:
            self.draw(self._pictures.values())
            self.canvas.showPage()
        return list(self._pictures)

    def paint(self, frame: Frame, palette: Palette) -> list[Step]:
        steps: list[Step] = []
        for opacity, items in groupby(frame.items, _opacity):
            if opacity:
                shapes = [item for item in items if type(item) is Shape]
                steps.append(self._translucent(shapes, palette, *opacity))
                continue
            for item in items:
                if type(item) is TextRun:
                    steps.append(
                        self._subset(item.font).show(item, self._rgb(item.colour, palette))
                    )
                elif type(item) is Shape:
                    if item.gradient:
                        steps += self._graded(item, item.gradient, palette)
                    else:
                        steps.append(self._shape(item, palette))
                elif type(item) is Group:
                    steps += self._group(item, palette)
                elif type(item) is Picture:
                    steps += self._picture(item, palette)
                elif type(item) is Field and item.shown and self._prints(item):
                    steps += self._group(Group(item.shown, shift(*item.box[:2])), palette)
        return steps

    def _prints(self, field: Field) -> bool:
        return not field.provisional and (field.kind == "caption" or not self.fillable)

    def _rgb(self, colour: str, palette: Palette) -> str:
        return self._colours[palette[colour]]

    def _subset(self, font: Font) -> Subset:
        if font not in self._subsets:
            self._subsets[font] = new_subset(self.canvas, font, f"F{len(self._subsets) + 1}")
        return self._subsets[font]

    def _picture(self, picture: Picture, palette: Palette) -> list[Step]:
        name = XObject(f"P{len(self._pictures)}")
        image = self._pictures.setdefault(variant_of(picture, palette), name)
        x, y, width, height = picture.box
        return [f"q {numbers(width, 0, 0, -height, x, y + height)} cm", image, "Q"]

    def _group(self, group: Group, palette: Palette) -> list[Step]:
        clip = f"{group.clip.operators} W n " if group.clip else ""
        if group.matrix[:4] == (1, 0, 0, 1):
            start = f"q {clip}1 0 0 1 {group.matrix.e:.3f} {group.matrix.f:.3f} cm"
        else:
            start = "q {}{:.5f} {:.5f} {:.5f} {:.5f} {:.3f} {:.3f} cm".format(clip, *group.matrix)
        frame, palette = group.frame, palette.within(group.colours)
        if group.opacity < 1:
            return [start, self._faded(frame, palette, round(group.opacity, 3)), "Q"]
        if not group.shared:
            return [start, *self.paint(frame, palette), "Q"]
        if (key := (frame, id(palette))) not in self._shared:
            reach = frame.box.inset(-max(_OVERHANG, frame.width, frame.height))
            self._shared[key] = self.xobject(self.paint(frame, palette), reach)
        return [start, self._shared[key], "Q"]

    def _faded(self, frame: Frame, palette: Palette, opacity: float) -> XObject:
        """The frame is drawn first and faded as a whole, so its parts do not show through."""
        steps, reach = self.paint(frame, palette), _bounds(frame)
        drawn = self.xobject(steps, reach).name
        own = resources(XObject={drawn: form_named(drawn)})
        layer = self.xobject([f"/{drawn} Do"], reach, **own, **as_one_layer(f"/{drawn} Do")).name
        state = f"A{opacity * 1000:.0f}"
        states = {state: {"ca": opacity, "CA": opacity}}
        own = resources(ExtGState=states, XObject={layer: form_named(layer)})
        return self.xobject([f"/{state} gs /{layer} Do"], reach, **own)

    def _graded(self, shape: Shape, gradient: Gradient, palette: Palette) -> list[Step]:
        colours = tuple(palette[colour] for colour in gradient.colours)
        if (key := (colours, gradient.opacities, gradient.angle is None)) not in self._ramps:
            self._ramps[key] = self._ramp(*key)
        clip = f"{shape.path.operators} W{'*' * shape.even_odd} n"
        start = f"q {clip} {numbers(*_ramp_matrix(shape.path.bounds, gradient.angle))} cm"
        return [start, self._ramps[key], "Q", self._shape(shape._replace(fill=None), palette)]

    def _ramp(self, colours: Sequence[Rgb], opacities: Sequence[float], radial: bool) -> XObject:
        name = f"S{len(self._ramps)}"
        shadings = {name: shading(colours, radial)}
        if min(opacities) == 1:
            return self.xobject([f"/{name} sh"], _RAMP, **resources(Shading=shadings))
        greys = {f"M{name}": shading([(level,) * 3 for level in opacities], radial)}
        drawn = f"/M{name} sh"
        mask = self.xobject([drawn], _RAMP, **resources(Shading=greys), **as_one_layer(drawn))
        states = {name: {"SMask": {"S": "/Luminosity", "G": form_named(mask.name)}}}
        # The mask and the shading share a form, since pdfium would mask an inner form twice.
        own = resources(ExtGState=states, Shading=shadings)
        return self.xobject([f"/{name} gs /{name} sh"], _RAMP, **own)

    def _translucent(
        self, shapes: Sequence[Shape], palette: Palette, fill: float, stroke: float
    ) -> XObject:
        name = f"A{fill * 1000:.0f}-{stroke * 1000:.0f}"
        corners = (abs(at) + 4 * shape.width for shape in shapes for at in shape.path.bounds)
        drawn = [f"/{name} gs", *(self._shape(s, palette) for s in shapes)]
        reach = Box(0, 0, 0, 0).inset(-2 * max(corners))
        return self.xobject(drawn, reach, **resources(ExtGState={name: {"ca": fill, "CA": stroke}}))

    def _shape(self, shape: Shape, palette: Palette) -> str:
        if not shape.path.operators or not (shape.fill or shape.stroke):
            return ""
        key = id(palette), *shape[1:]
        if key not in self._paints:
            self._paints[key] = self._paint(shape, palette)
        before, after = self._paints[key]
        return f"{before} {shape.path.operators} {after}"

    def _paint(self, shape: Shape, palette: Palette) -> tuple[str, str]:
        """The operators before and after a path."""
        fill = f"{self._rgb(shape.fill, palette)} rg " if shape.fill else ""
        rule = "*" if shape.even_odd else ""
        if not shape.stroke:
            return fill, f"f{rule}"
        dash = numbers(*shape.dash) if any(shape.dash) else ""
        line = f"{shape.width:.3f} w {_CAPS[shape.cap]} J {_JOINS[shape.join]} j 4 M [{dash}] 0 d"
        stroke = f"{self._rgb(shape.stroke, palette)} RG {line}"
        return fill + stroke, f"B{rule}" if shape.fill else "S"


def _bounds(frame: Frame) -> Box:
    """A little more than all that it paints. Viewers take a buffer this large to fade it."""
    boxes = []
    for item in frame.items:
        if type(item) is Group:
            boxes.append(item.clip.bounds if item.clip else item.matrix.box(_bounds(item.frame)))
        elif type(item) is Shape:
            boxes.append(item.path.bounds.inset(-2 * item.width))
        elif type(item) is TextRun:
            boxes.append(item.box.inset(-item.size))
        elif isinstance(item, Picture | Field):
            boxes.append(item.box)
    xs, ys = [x for b in boxes for x in (b.x, b.right)], [y for b in boxes for y in (b.y, b.bottom)]
    return around(xs or [0], ys or [0]).inset(-1)


def _ramp_matrix(box: Box, angle: float | None) -> Matrix:
    """As in CSS, a gradient at an angle reaches its first and last colours at the corners."""
    width, height = max(box.width, 0.01), max(box.height, 0.01)
    if angle is None:
        return Matrix(width / 2, 0, 0, height / 2, *box.centre)
    length = abs(width * math.sin(math.radians(angle))) + abs(
        height * math.cos(math.radians(angle))
    )
    along = Matrix(length, 0, 0, width + height, -length / 2, 0)
    return along.then(turn(angle - 90)).then(shift(*box.centre))


def _opacity(item: object) -> tuple[float, float] | None:
    """Of a translucent shape's fill and stroke."""
    if (
        type(item) is Shape
        and (item.fill_opacity < 1 or item.stroke_opacity < 1)
        and not item.gradient
    ):
        return max(0, min(1, item.fill_opacity)), max(0, min(1, item.stroke_opacity))
    return None

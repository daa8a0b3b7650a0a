"""The forms that opacity and gradients need.

reportlab leaves graphics states and shadings out of a form's resources, so these bring their own.
"""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFObjectReference,
    PDFStream,
    xObjectName,
)


def as_one_layer(operators: str) -> dict[str, object]:
    """The entries for a form whose parts are merged before any opacity or mask applies."""
    layer = _pdf({"Group": {"S": "/Transparency", "CS": "/DeviceRGB", "I": "true"}})
    return {"Contents": PDFStream(layer, operators)}


def resources(**kinds: Mapping[str, object]) -> dict[str, object]:
    return {"Resources": _pdf(kinds)}


def form_named(name: str) -> object:
    return PDFObjectReference(xObjectName(name))


def shading(colours: Sequence[Sequence[float]], radial: bool) -> dict[str, object]:
    """Evenly spaced colours, from x = 0 to x = 1, or from the origin out to a radius of 1."""
    steps = [
        {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": list(start), "C1": list(end)}
        for start, end in pairwise(colours)
    ]
    bounds = [number / len(steps) for number in range(1, len(steps))]
    joined = {"Functions": steps, "Bounds": bounds, "Encode": [0, 1] * len(steps)}
    return {
        "ShadingType": 3 if radial else 2,
        "ColorSpace": "/DeviceRGB",
        "Coords": [0, 0, 0, 0, 0, 1] if radial else [0, 0, 1, 0],
        "Extend": ["true", "true"],
        "Function": {"FunctionType": 3, "Domain": [0, 1], **joined} if bounds else steps[0],
    }


def _pdf(value: object) -> object:
    if isinstance(value, dict):
        return PDFDictionary({key: _pdf(inner) for key, inner in value.items()})
    return PDFArray(list(map(_pdf, value))) if isinstance(value, list) else value

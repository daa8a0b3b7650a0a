"""What pypdf adds to reportlab's file: pictures, a form, and records for a later run to read."""

import io
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, BinaryIO

from pypdf import PdfWriter
from pypdf.generic import NameObject, NullObject, StreamObject

from printkit.export.pdf.appearances import Widget
from printkit.export.pdf.objects import as_pdf, indirect, take_extra_page
from printkit.export.pdf.pictures import Encoded


def write_amended(
    file: BinaryIO,
    pdf: bytes,
    widgets: Sequence[Widget],
    records: Mapping[str, bytes],
    images: Iterator[Encoded] | None,
) -> None:
    writer = PdfWriter(clone_from=io.BytesIO(pdf), keep_initial_header=True)
    if images:
        _add_pictures(writer, images)
    if widgets:
        from printkit.export.pdf.forms import add_form

        add_form(writer, widgets)
    for key, record in records.items():
        stream = StreamObject()
        stream.set_data(record)
        writer.root_object[NameObject(f"/{key}")] = indirect(writer, stream.flate_encode())
    writer.write(file)


class _Late(StreamObject):
    """A stream that is made when its turn comes to be written, and then forgotten."""

    source: Iterator[StreamObject | NullObject]

    def write_to_stream(self, stream: Any, *_: Any, **__: Any) -> None:
        next(self.source).write_to_stream(stream)


def _add_pictures(writer: PdfWriter, images: Iterator[Encoded]) -> None:
    """Objects are written in the order in which they are added: each picture, then its mask."""
    masks: list[Any] = []
    streams = _streams(images, masks)
    for form in take_extra_page(writer):
        image, mask = indirect(writer, _Late()), indirect(writer, _Late())
        image.get_object().source = mask.get_object().source = streams
        masks.append(mask)
        form.get_object().update(as_pdf({"Resources": {"XObject": {"Image": image}}}))


def _streams(images: Iterator[Encoded], masks: list[Any]) -> Iterator[StreamObject | NullObject]:
    for image, mask in zip(images, masks, strict=True):
        packing = "/DCTDecode" if image.is_jpeg else "/FlateDecode"
        masked = {"SMask": mask} if image.alpha else {}
        yield _image(image.size, image.colours, "/DeviceRGB", Filter=[packing], **masked)
        if image.alpha:
            yield _image(image.size, image.alpha, "/DeviceGray", Filter="/FlateDecode")
        else:
            yield NullObject()


def _image(size: tuple[int, int], data: bytes, space: str, **entries: object) -> StreamObject:
    stream = StreamObject()
    stream.set_data(data)
    shape = {"Width": size[0], "Height": size[1], "BitsPerComponent": 8, "ColorSpace": space}
    stream.update(as_pdf({"Type": "/XObject", "Subtype": "/Image", **shape, **entries}))
    return stream

"""Users' bitmaps as PDF images: upright, in sRGB, and no finer than the paper can show."""

import io
import math
from typing import TYPE_CHECKING

from printkit.export.objects import PdfFile
from printkit.page.geometry import inch
from printkit.page.pictures import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image

_DPI = 300
# A picture only this much finer than needed is not worth resampling.
_TOLERANCE = 1.25


def embed(file: PdfFile, bitmap: Bitmap, widest: float) -> str:
    """`widest` is the largest width, in points, at which the file shows it."""
    from PIL import Image, ImageOps

    image = bitmap.open()
    is_photo, scale = image.format == "JPEG", widest / inch * _DPI / bitmap.width
    size = bitmap.width, bitmap.height
    if scale * _TOLERANCE < 1:
        size = math.ceil(bitmap.width * scale), math.ceil(bitmap.height * scale)
        image.draft(None, (math.ceil(image.width * scale), math.ceil(image.height * scale)))
    image = _as_srgb(ImageOps.exif_transpose(image))
    if image.size != size:
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
    entries = {"Subtype": "/Image", "Width": size[0], "Height": size[1], "BitsPerComponent": 8}
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        alpha = image.getchannel("A").tobytes()
        entries["SMask"] = file.stream({**entries, "ColorSpace": "/DeviceGray"}, alpha)
    entries["ColorSpace"] = "/DeviceRGB"
    if not is_photo:
        return file.stream(entries, image.convert("RGB").tobytes())
    packed = io.BytesIO()
    image.save(packed, "JPEG", quality=93, subsampling=0)
    return file.stream({**entries, "Filter": "/DCTDecode"}, packed.getvalue())


def _as_srgb(image: "Image") -> "Image":
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = image.point(lambda level: level * (1 / 257)).convert("L")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        from PIL import ImageCms

        try:
            own, srgb = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            image = ImageCms.profileToProfile(image, own, srgb, outputMode=mode) or image
        except ImageCms.PyCMSError:
            pass  # Viewers pass over a broken profile too.
    return image.convert(mode)

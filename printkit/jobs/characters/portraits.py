"""Characters' own pictures: finding them, and carrying a copy through a form."""

import os
from base64 import b64decode, b64encode
from functools import partial
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import Any

from printkit.game import Context, Picture, copy_key
from printkit.inputs.confinement import is_scratch, scratch_folder
from printkit.inputs.files import find_file, names_in
from printkit.inputs.records import Record
from printkit.page.pictures.bitmaps import as_shown, opened, upright_size
from printkit.page.pictures.photo import Photo, load_picture
from printkit.problems import Place, nearest, quote, refusal
from printkit.rules.characters import Character, Npc

# 300 dpi for a portrait of 50 mm.
_COPY_PIXELS = 600


def picture_keys(context: Context[Any], who: Character | Npc) -> tuple[str, ...]:
    characters = context.game.characters
    return characters.rules.pictures if characters and isinstance(who, Character) else ("portrait",)


def find_portrait(
    context: Context[Any], who: Character | Npc, source: Record, key: str = "portrait"
) -> Path | None:
    """The picture file that her `key` names. None if it is blank or a built-in face."""
    faces, name = context.game.characters and context.game.characters.faces, getattr(who, key)
    if not faces or not name or name in faces.known:
        return None
    place, folder = source.place_of(key), Path(source.place.file).parent
    if copy := source.data.get(copy_key(key)):
        return _unpacked(str(copy), place)
    if found := find_file(folder, name):
        return found
    typed = Path(name.replace("\\", "/"))
    beside = (str(typed.parent / each) for each in names_in(folder / typed.parent))
    near = nearest(name, [*faces.known, *beside])
    hint = "name a picture file, starting from this file's folder"
    hint += f", or a built-in face such as {faces.known[0]}" if faces.known else ""
    message = f"the portrait {quote(name, 80)} is missing."
    raise refusal(place, message, f"did you mean {quote(near, 80)}?" if near else hint)


def load_portrait(context: Context[Any], who: Character | Npc, source: Record) -> None:
    """Makes her picture files, if she has any, available to `context.portrait`."""
    for key in picture_keys(context, who):
        if path := find_portrait(context, who, source, key):
            place = source.place_of(key)
            load_picture(path, place)
            photo = Photo(path.parent, path.name, place)
            photo.fit = "contain" if photo.is_cut_out else "cover"
            context.pictures[who.name, getattr(who, key)] = Picture(photo, partial(_packed, path))


def portrait_for_file(picture: Path, file: Path) -> tuple[str, dict[Path, bytes]]:
    """What a new character file should call the picture, and any copy to write beside it."""
    if is_scratch(picture):
        name = f"portrait-{picture.name}"
        return name, {file.with_name(name): picture.read_bytes()}
    try:
        return Path(
            os.path.relpath(os.path.realpath(picture), os.path.realpath(file.parent))
        ).as_posix(), {}
    except ValueError:  # Windows has no relative path to another drive.
        return picture.resolve().as_posix(), {}


def _packed(path: Path) -> str:
    """A bitmap is scaled down and loses its metadata, such as where a photo was taken."""
    if _is_svg(data := path.read_bytes()):
        return b64encode(data).decode()
    with opened(BytesIO(data)) as image:
        width, height = upright_size(image)
        scale = min(1, _COPY_PIXELS / min(width, height), 3 * _COPY_PIXELS / max(width, height))
        small = as_shown(image, (max(1, round(width * scale)), max(1, round(height * scale))))
    small.info.clear()
    small.save(out := BytesIO(), "WEBP", quality=88)
    return b64encode(out.getvalue()).decode()


def _unpacked(copy: str, place: Place) -> Path:
    try:
        data = b64decode(copy, validate=True)
    except ValueError as error:
        message = "the form's copy of the portrait is damaged."
        raise refusal(place, message, "make the form again from the character's file") from error
    name = blake2b(data, digest_size=5).hexdigest() + (".svg" if _is_svg(data) else ".webp")
    path = scratch_folder() / name
    if not path.exists():
        path.write_bytes(data)
    return path


def _is_svg(data: bytes) -> bool:
    return data[:200].lstrip(b"\xef\xbb\xbf\xff\xfe\0 \t\r\n").startswith(b"<")

"""What a built folder asks the site to have: components, their pieces and their images."""

import csv
import io
import re
from collections import Counter
from dataclasses import dataclass, field
from hashlib import sha1
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zlib import crc32

from printkit.export.vendors.card_images import MANIFEST
from printkit.export.vendors.folder import read_record
from printkit.inputs.files import read_bytes
from printkit.limits import PICTURE_BYTES, TABLE_BYTES
from printkit.problems import Place, PrintkitError, Report, count, refusal

# What `back_from` is for a piece that has its component's back, and for one that has its own.
BACK_FROM = {"card": ("Deck", "Card"), "": ("Set", "Component")}
LONGEST_NAME = 60
_BUILD_AGAIN = "build it again with --for gamecrafter"


class Image(NamedTuple):
    path: Path
    digest: str

    @property
    def name(self) -> str:
        """On the site. The digest tells a card's versions apart, and finds one that was sent."""
        stem = re.sub(r"\[.*", "", self.path.stem)
        return f"{stem[:40]}-{self.digest[:12]}.png"

    def read(self) -> bytes:
        png = read_bytes(self.path, PICTURE_BYTES, "an image")
        if sha1(png).hexdigest() != self.digest:
            raise refusal(Place(str(self.path)), "this changed during the upload.", "run it again")
        return png


@dataclass(eq=False)
class Wanted:
    """A component, or a piece of one. `link` is the field that names its parent on the site."""

    kind: str
    link: str
    name: str
    fields: dict[str, str]
    images: dict[str, Image]
    pieces: list["Wanted"] = field(default_factory=list)
    id: str = ""

    @property
    def place(self) -> Place:
        """Its first image, which is what a refusal is most likely about."""
        return Place(str(next((image.path for image in self.images.values()), self.name)))


class Order(NamedTuple):
    title: str
    components: list[Wanted]
    to_buy: list[str]
    left_out: list[str]

    @property
    def everything(self) -> list[Wanted]:
        return [each for whole in self.components for each in (whole, *whole.pieces)]

    @property
    def images(self) -> list[Image]:
        """Each once, even if two files have it."""
        used = (image for each in self.everything for image in each.images.values())
        return list({image.digest: image for image in used}.values())


def read_order(folder: Path, report: Report) -> Order:
    """Refuses a folder that is not as it was built."""
    place = Place(str(folder))
    if not (folder / MANIFEST).is_file():
        inner = folder / "gamecrafter"
        hint = f"name {inner}" if inner.is_dir() else "make one with --for gamecrafter, and name it"
        raise refusal(place, f"this is not a folder with a {MANIFEST}.", hint)
    if (record := read_record(folder)) is None:
        message = "printkit's hidden record of this folder is missing or damaged."
        raise refusal(place, message, f"empty the folder, and {_BUILD_AGAIN}")
    manifest = read_bytes(folder / MANIFEST, TABLE_BYTES, "a manifest")
    if b",identity," not in manifest.partition(b"\n")[0]:
        message = "this folder was made for another vendor, or by an older printkit."
        raise refusal(place, message, _BUILD_AGAIN)
    if crc32(manifest) != record.indexes.get(MANIFEST):
        raise _mismatch(folder, [f"{MANIFEST} was changed"])
    rows = list(csv.DictReader(io.StringIO(manifest.decode(), newline="")))
    if not rows:
        raise refusal(place, "there is nothing in this folder to upload.", _BUILD_AGAIN)
    names = dict.fromkeys(name for row in rows for name in (row["face"], row["back"]) if name)
    checksums = {name: crc for part in record.parts.values() for name, crc in part.files.items()}
    images = _checked_images(folder, list(names), checksums)
    if extra := [
        p for p in folder.glob("*/*.png") if p.relative_to(folder).as_posix() not in names
    ]:
        message = f"left out {count(len(extra), 'image')} that {MANIFEST} lacks, starting here."
        report.warn(Place(str(min(extra))), message, "add cards to your table, and build again")
    components: dict[str, list[dict[str, str]]] = {}
    for row in rows:
        components.setdefault(row["component"], []).append(row)
    wanted = [_component(own, images) for own in components.values()]
    left_out = list(dict.fromkeys(name for part in record.left_out.values() for name in part))
    return Order(record.title or folder.resolve().parent.name, wanted, record.to_buy, left_out)


def _checked_images(folder: Path, names: list[str], checksums: dict[str, int]) -> dict[str, Image]:
    images, faults = {}, []
    for name in names:
        path = folder.joinpath(*PurePosixPath(name).parts)
        if not (path.is_file() and path.resolve().is_relative_to(folder.resolve())):
            faults.append(f"{name} is missing")
        elif crc32(png := read_bytes(path, PICTURE_BYTES, "an image")) != checksums.get(name):
            faults.append(f"{name} was changed")
        else:
            images[name] = Image(path, sha1(png).hexdigest())
    if faults:
        raise _mismatch(folder, faults)
    return images


def _mismatch(folder: Path, faults: list[str]) -> PrintkitError:
    more = f"; and {len(faults) - 3:,} more" if len(faults) > 3 else ""
    message = f"this folder no longer matches its manifest: {'; '.join(faults[:3])}{more}."
    return refusal(Place(str(folder)), message, f"delete any changed file, and {_BUILD_AGAIN}")


def _component(rows: list[dict[str, str]], images: dict[str, Image]) -> Wanted:
    first = rows[0]
    fields = {"identity": first["identity"]}
    whole = Wanted(first["endpoint"], "game_id", _name(first["component"]), fields, {})
    if not first["item_endpoint"]:
        whole.fields["quantity"] = first["quantity"]
        whole.images[f"{first['side']}_id"] = images[first["face"]]
        return whole
    if first["back"]:
        ((usual, _),) = Counter(row["back"] for row in rows).most_common(1)
        whole.images["back_id"] = images[usual]
    for row in rows:
        fields = {"sequence_number": row["page"]} if row["page"] else {"quantity": row["quantity"]}
        sides = {f"{row['side']}_id": images[row["face"]]}
        piece = Wanted(row["item_endpoint"], row["item_link"], _name(row["name"]), fields, sides)
        if row["back"]:
            is_own = images[row["back"]].digest != whole.images["back_id"].digest
            fields["back_from"] = BACK_FROM.get(piece.kind, BACK_FROM[""])[is_own]
            # Only a card is documented to take its component's back.
            if is_own or piece.kind != "card":
                sides["back_id"] = images[row["back"]]
        whole.pieces.append(piece)
    return whole


def _name(cell: str) -> str:
    """Without the apostrophe that guards a formula."""
    return re.sub(r"^'(?=[=+@-])", "", cell)[:LONGEST_NAME].strip() or "Untitled"

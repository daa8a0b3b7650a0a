"""What is in the user's account, which of it printkit made, and making things exactly once."""

from typing import NamedTuple

from printkit.export.vendors.upload.journal import Entry, Journal
from printkit.export.vendors.upload.site import (
    NO_PATH,
    RETRY_WAITS,
    Fields,
    Item,
    Refused,
    Site,
    Unanswered,
)
from printkit.problems import Place

# The names of the site's lists, where they are not plain plurals.
_LISTS = {"bookletpage": "pages", "twosided": "members", "twosidedslugged": "members"}


class Shelf(NamedTuple):
    """All that one parent has of one `kind`. `link` is the field that names the parent."""

    kind: str
    link: str
    parent_kind: str
    parent: str

    @property
    def path(self) -> str:
        plural = self.kind + ("es" if self.kind.endswith(("s", "x")) else "s")
        return f"{self.parent_kind}/{self.parent}/{_LISTS.get(self.kind, plural)}"


class Account:
    def __init__(self, site: Site, journal: Journal) -> None:
        self.site, self.journal = site, journal
        self._seen: dict[Shelf, list[Item]] = {}

    def is_ours(self, item: Item) -> bool:
        return item["id"] in self.journal.made

    def claim(self, shelf: Shelf, id: str, name: str) -> None:
        self.journal.add(Entry(shelf.kind, shelf.parent, name, id))

    def look(self, shelf: Shelf) -> list[Item]:
        """Everything on a shelf. This also finds what was made there with no word of it."""
        asked = self.journal.unsettled.get((shelf.kind, shelf.parent))
        try:
            items = self.site.items(shelf.path)
        except Refused as error:
            if error.code != NO_PATH:
                raise
            items = self._one_by_one(shelf, asked)
        if asked:
            named = [item for item in items if item.get("name") == asked.name]
            new = [item for item in named if not (self.is_ours(item) or item["id"] in asked.others)]
            self.claim(shelf, *((new[0]["id"], asked.name) if new else ("", "")))
        self._seen[shelf] = items
        return items

    def _one_by_one(self, shelf: Shelf, asked: Entry | None) -> list[Item]:
        """The vendor documents fetching each thing by its id, but no list of a game's sets."""
        if asked:
            message = "the site cannot say whether it made this before the connection broke."
            self.site.report.warn(Place(asked.name), message, "if the game has two, delete one")
        ids = [e.id for e in self.journal.made.values() if e[:2] == (shelf.kind, shelf.parent)]
        return [item for id in ids if (item := self.site.get(shelf.kind, id))]

    def make(self, shelf: Shelf, fields: Fields, place: Place, png: bytes | None = None) -> str:
        """Gives the new thing's id. After a lost reply, it looks before it asks again."""
        name, waits = fields["name"], list(RETRY_WAITS)
        while True:
            seen = self._seen.get(shelf, [])
            others = tuple(item["id"] for item in seen if item.get("name") == name)
            self.journal.add(Entry(shelf.kind, shelf.parent, name, others=others))
            self.journal.save()
            try:
                item = self.site.create(
                    shelf.kind, {**fields, shelf.link: shelf.parent}, place, png
                )
                self.claim(shelf, id := self.site.id_in(item), name)
                return id
            except Refused:
                self.claim(shelf, "", "")
                raise
            except Unanswered:
                if not waits:
                    raise
                self.site.wait(waits.pop(0))
                known = set(self.journal.made)
                self.look(shelf)
                if found := self.journal.made.keys() - known:
                    return found.pop()
            finally:
                self.journal.save()

"""Finding or making the game on the site, and the folder there that holds its images."""

from dataclasses import dataclass, field

from printkit.export.vendors.upload.account import Account, Shelf
from printkit.export.vendors.upload.order import Image, Order
from printkit.export.vendors.upload.site import Item
from printkit.problems import Place, quote


@dataclass
class SiteGame:
    """An id is empty until the thing is made. `files` has the ids of images, by their digests.

    A game `is_recovered` if printkit made it, but from a folder whose journal is gone.
    """

    name: str
    id: str = ""
    designer: str = ""
    root: str = ""
    folder: str = ""
    files: dict[str, str] = field(default_factory=dict)
    is_recovered: bool = False

    @property
    def folders(self) -> Shelf:
        return Shelf("folder", "parent_id", "folder", self.root)

    @property
    def images(self) -> Shelf:
        return Shelf("file", "folder_id", "folder", self.folder)

    @property
    def mark(self) -> str:
        """The name of its folder, which shows that printkit made the game."""
        return f"printkit {self.id}"


def _games(designer: str) -> Shelf:
    return Shelf("game", "designer_id", "designer", designer)


def _designers(account: Account) -> Shelf:
    return Shelf("designer", "user_id", "user", account.site.user_id)


def find_game(account: Account, order: Order) -> SiteGame:
    """The game that this folder was last sent to, or else one that is still to be made."""
    site, place = account.site, Place(order.title)
    root = site.id_in(site.get("user", site.user_id) or {}, "root_folder_id")
    earlier = [entry.id for entry in account.journal.made.values() if entry.kind == "game"]
    if earlier and (item := site.get("game", earlier[-1])):
        return _opened(account, item, root, order)
    designers = account.look(_designers(account))
    games = [(each["id"], item) for each in designers for item in account.look(_games(each["id"]))]
    for _, item in games:
        if account.is_ours(item):
            return _opened(account, item, root, order)
    namesakes = [(designer, item) for designer, item in games if item.get("name") == order.title]
    # Two games may share a name and a back, but hardly a face.
    faces = {
        image.digest
        for each in order.everything
        for side, image in each.images.items()
        if side != "back_id"
    }
    for designer, item in namesakes:
        game = _opened(account, item, root, order)
        if game.folder and not faces.isdisjoint(game.files):
            account.claim(_games(designer), game.id, game.name)
            game.is_recovered = True
            return game
    if earlier:
        site.report.note(place, "the game that this was sent to is gone, so this is a new one.")
    if namesakes:
        message = "you have another game of this name. It stays as it is, and this is a new one."
        site.report.warn(place, message, "tell them apart with --name")
    if len(designers) > 1:
        message = f"a new game goes to your first designer, {quote(designers[0].get('name'))}."
        site.report.note(place, message)
    return SiteGame(order.title, designer=designers[0]["id"] if designers else "", root=root)


def _opened(account: Account, item: Item, root: str, order: Order) -> SiteGame:
    game = SiteGame(str(item.get("name")), account.site.id_in(item), root=root)
    marked = (each for each in account.look(game.folders) if each.get("name") == game.mark)
    known = (e.id for e in reversed(account.journal.made.values()) if e.name == game.mark)
    # She may have moved or renamed the folder.
    moved = (found for id in known if (found := account.site.get("folder", id)))
    if folder := next(marked, None) or next(moved, None):
        game.folder = account.site.id_in(folder)
        files, made = account.look(game.images), account.journal.made
        names = [(made[f["id"]].name if account.is_ours(f) else f.get("name"), f) for f in files]
        # A name ends with the start of its image's digest.
        ids = {str(name)[-16:]: file["id"] for name, file in names}
        game.files = {i.digest: ids[i.name[-16:]] for i in order.images if i.name[-16:] in ids}
    return game


def make_game(account: Account, game: SiteGame) -> None:
    """Makes whatever it lacks of a designer, itself and its folder."""
    place, username = Place(game.name), account.site.username
    if not game.id:
        if not game.designer:
            game.designer = account.make(_designers(account), {"name": username}, place)
            message = f"a game needs a designer, so one called {quote(username)} was made."
            account.site.report.note(place, message)
        game.id = account.make(_games(game.designer), {"name": game.name}, place)
    if not game.folder:
        fields = {"name": game.mark, "user_id": account.site.user_id}
        game.folder = account.make(game.folders, fields, place)


def send_image(account: Account, game: SiteGame, image: Image) -> None:
    place = Place(str(image.path))
    game.files[image.digest] = account.make(game.images, {"name": image.name}, place, image.read())

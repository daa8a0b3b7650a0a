"""A stand-in for The Game Crafter's API, written from its documentation.

It knows the products by itself, so that it can disagree with printkit.
"""

import io
import json
from collections import Counter
from hashlib import sha1
from itertools import count
from math import ceil
from urllib.parse import parse_qsl, urlsplit

from PIL import Image
from werkzeug.formparser import FormDataParser
from werkzeug.http import parse_options_header

ACCOUNT = {"api_key_id": "KEY-1", "username": "mia", "password": "p&ss wörd=1"}
# Each kind's parent, the field that names it, the parent's list of them, and its printed sides.
KINDS = {
    "designer": ("user", "user_id", "designers", ""),
    "game": ("designer", "designer_id", "games", ""),
    "folder": ("folder", "parent_id", "folders", ""),
    "file": ("folder", "folder_id", "files", ""),
    "deck": ("game", "game_id", "decks", "back"),
    "card": ("deck", "deck_id", "cards", "face back"),
    "booklet": ("game", "game_id", "booklets", ""),
    "bookletpage": ("booklet", "booklet_id", "pages", "image"),
    "twosidedset": ("game", "game_id", "twosidedsets", "back"),
    "twosided": ("twosidedset", "set_id", "members", "face back"),
    "twosidedsluggedset": ("game", "game_id", "twosidedsluggedsets", "back"),
    "twosidedslugged": ("twosidedsluggedset", "set_id", "members", "face back"),
    "onesidedgloss": ("game", "game_id", "onesidedglosses", "face"),
    "onesided": ("game", "game_id", "onesideds", "face"),
    "tuckbox": ("game", "game_id", "tuckboxes", "outside"),
}
PRODUCTS = {
    "PokerDeck": ("deck", 825, 1125),
    "MicroDeck": ("deck", 450, 600),
    "MiniDeck": ("deck", 600, 825),
    "TarotDeck": ("deck", 900, 1500),
    "JumboDeck": ("deck", 1125, 1725),
    "SmallBooklet": ("booklet", 825, 1125),
    "MediumBooklet": ("booklet", 1125, 1575),
    "MediumCircleChit": ("twosidedsluggedset", 300, 300),
    "LargeCircleChit": ("twosidedsluggedset", 375, 375),
    "MiniSquareTile": ("twosidedsluggedset", 450, 450),
    "SmallHexTile": ("twosidedsluggedset", 675, 600),
    "SmallSquareMat": ("twosidedset", 1275, 1275),
    "LargeSquareBoard": ("twosidedset", 3075, 3075),
    "SquareBoard": ("twosidedset", 2475, 2475),
    "AccordionBoard": ("twosidedset", 2475, 4875),
    "BiFoldBoard": ("onesided", 2775, 5475),
    "QuadFoldBoard": ("onesidedgloss", 5475, 5475),
    "PokerTuckBox36": ("tuckbox", 2100, 1800),
    "PokerTuckBox54": ("tuckbox", 2325, 1950),
    "PokerTuckBox108": ("tuckbox", 3075, 2250),
}
BACK_FROM = {"card": ("Deck", "Card"), "twosided": ("Set", "Component")}
BACK_FROM["twosidedslugged"] = BACK_FROM["twosided"]
FAULTS = ("busy", "error before", "error after", "hang up before", "hang up after", "page after")


class Error(Exception):
    pass


class Clock:
    """Time that passes only when somebody sleeps."""

    now = 0.0

    def sleep(self, seconds):
        self.now += seconds


class GameCrafter:
    """`fault` is given each request's verb and kind, and may give one of `FAULTS` or an error."""

    def __init__(self, clock):
        self.clock, self.fault = clock, lambda verb, kind: None
        self.per_minute, self.per_page, self.unlisted = 240, 100, ()
        # The introduction says that the limit gives 500, and the list of errors says 452.
        self.limit_code = 500
        self.things, self.sessions, self.ids = {}, set(), count(1)
        self.requests, self.times, self.done, self.refused = [], [], Counter(), Counter()
        self.root = self.add("folder", name="root")["id"]
        self.user = self.add("user", root_folder_id=self.root)["id"]
        self.designer = self.add("designer", name="Mia Games", user_id=self.user)["id"]

    def add(self, kind, **fields):
        thing = {"id": f"Id-{next(self.ids)}", "object_type": kind, **fields}
        self.things[thing["id"]] = thing
        return thing

    def all(self, kind, **fields):
        wanted = {"object_type": kind, **fields}.items()
        return [thing for thing in self.things.values() if wanted <= thing.items()]

    def children(self, parent):
        links = [link for kind, link, *_ in KINDS.values() if kind == parent["object_type"]]
        return [t for t in self.things.values() if any(t.get(k) == parent["id"] for k in links)]

    def remove(self, thing):
        for child in self.children(thing):
            self.remove(child)
        del self.things[thing["id"]]

    def __call__(self, request):
        url, verb = urlsplit(request.path), request.command
        body = request.rfile.read(int(request.headers.get("Content-Length", 0)))
        kind, options = parse_options_header(request.headers.get("Content-Type"))
        _, form, files = FormDataParser().parse(io.BytesIO(body), kind, len(body), options)
        fields = {**dict(parse_qsl(url.query)), **form.to_dict()}
        for file in files.values():
            fields["file"] = file.read()
            file.close()
        path = url.path.removeprefix("/api/").split("/")
        self.requests.append((verb, request.path, form.to_dict()))
        self.times = [time for time in self.times if time > self.clock.now - 60] + [self.clock.now]
        fault = self.fault(verb, path[0])
        try:
            if fault == "busy" or len(self.times) > self.per_minute:
                raise Error(452 if fault == "busy" else self.limit_code, "Slow down.")
            if isinstance(fault, Error):
                raise fault
            if not (fault or "").endswith("before"):
                status, reply = 200, {"result": self.carry_out(verb, path, fields)}
                self.done[verb, path[0]] += 1
            if (fault or "").startswith("error"):
                raise Error(500, "Something broke.")
            if fault == "background":
                raise Error(499, "Handed off.")
        except Error as error:
            status, message = error.args
            self.refused[status] += 1
            reply = {"error": {"code": status, "message": message, "data": None}}
        if fault in ("hang up before", "hang up after"):
            request.hang_up()
        elif fault in ("page after", "welcome after"):
            request.reply(502 if fault == "page after" else 200, b"<html>Hello</html>")
        else:
            request.reply(status, json.dumps(reply).encode(), Content_Type="application/json")

    def carry_out(self, verb, path, fields):
        if path[0] == "session":
            return self.sign_in(fields) if verb == "POST" else self.sign_out(path[1])
        if fields.pop("session_id", None) not in self.sessions:
            raise Error(451, "Your session has expired.")
        if verb == "POST" and len(path) == 1 and path[0] in KINDS:
            return self.create(path[0], fields)
        thing = self.find(*path[:2])
        match verb, path[2:]:
            case "GET", []:
                return thing
            case "GET", [name] if name not in self.unlisted:
                return self.page(thing, name, fields)
            case "PUT", []:
                self.check(path[0], thing | fields)
                thing.update(fields)
                return thing
            case "DELETE", []:
                self.remove(thing)
                return {"success": 1}
        raise Error(404, "No such path.")

    def sign_in(self, fields):
        if fields.get("api_key_id") != ACCOUNT["api_key_id"]:
            raise Error(440, "API key not found.")
        if fields != ACCOUNT:
            raise Error(454, f"The password {fields.get('password')} is incorrect.")
        self.sessions.add(session := f"Session-{next(self.ids)}")
        return {"id": session, "user_id": self.user}

    def sign_out(self, session):
        if session not in self.sessions:
            raise Error(440, "Session not found.")
        self.sessions.remove(session)
        return {"success": 1}

    def find(self, kind, id=None):
        if self.things.get(id, {}).get("object_type") != kind:
            raise Error(440, f"{kind} not found.")
        return self.things[id]

    def page(self, parent, name, fields):
        kinds = [kind for kind, (of, _, listed, _) in KINDS.items() if listed == name]
        if not any(KINDS[kind][0] == parent["object_type"] for kind in kinds):
            raise Error(404, "No such path.")
        items = [thing for thing in self.children(parent) if thing["object_type"] in kinds]
        size, number = int(fields.get("_items_per_page", 25)), int(fields.get("_page_number", 1))
        size = min(size if size <= 100 else 25, self.per_page)
        paging = {"total_pages": ceil(len(items) / size), "page_number": number}
        return {"items": items[(number - 1) * size : number * size], "paging": paging}

    def create(self, kind, fields):
        parent, link, *_ = KINDS[kind]
        needed = {"file": ["file"], "folder": ["user_id"]}.get(kind, [])
        for field in ["name", link, *needed, *["identity"] * (parent == "game")]:
            if not fields.get(field):
                raise Error(441, f"{field} is required.")
        self.find(parent, fields[link])
        if kind == "file":
            png = fields.pop("file")
            fields |= {"sha1_digest": sha1(png).hexdigest(), "status": "Processing"}
            fields["pixels"] = list(Image.open(io.BytesIO(png)).size)
        if kind in BACK_FROM:
            fields.setdefault("back_from", BACK_FROM[kind][0])
        self.check(kind, fields)
        for number in fields.keys() & {"quantity", "sequence_number"}:
            fields[number] = int(fields[number])
        thing = self.add(kind, **fields)
        warnings = [{"code": 442, "message": "Ink is heavy.", "data": None}]
        return thing | ({"_warnings": warnings} if kind == "tuckbox" else {})

    def check(self, kind, fields):
        parent, link, _, sides = KINDS[kind]
        if not 1 <= int(fields.get("quantity", 1)) <= 99 or len(fields["name"]) > 60:
            raise Error(442, "Out of range.")
        if "back_from" in fields and fields["back_from"] not in BACK_FROM.get(kind, ()):
            raise Error(442, "back_from is not an option.")
        if parent == "game" and PRODUCTS.get(fields["identity"], [None])[0] != kind:
            raise Error(442, f"{fields['identity']} is not a {kind}.")
        for side in sides.split():
            if file := fields.get(f"{side}_id"):
                _, *pixels = PRODUCTS[
                    fields.get("identity") or self.things[fields[link]]["identity"]
                ]
                if self.find("file", file)["pixels"] != pixels:
                    raise Error(445, "Image must be {}x{}.".format(*pixels))

    def printed(self, game):
        """What an order would bring: each face's product, name, images, copies and page."""

        def digest(file):
            return self.things[file]["sha1_digest"] if file else ""

        rows = []
        for component in self.children(game):
            for piece in self.children(component) or [component]:
                face = piece.get("face_id") or piece.get("image_id") or piece.get("outside_id")
                has_own = piece.get("back_from") in ("Card", "Component")
                back = (piece if has_own else component).get("back_id")
                name = "" if piece is component else piece["name"]
                copies, page = int(piece.get("quantity", 1)), int(piece.get("sequence_number", 0))
                rows.append((component["identity"], name, digest(face), digest(back), copies, page))
        return sorted(rows)

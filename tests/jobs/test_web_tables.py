"""Decks from an address, and from several sheets of a workbook."""

import gzip
import io
import re
import shlex
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pytest
from openpyxl import Workbook
from paper import text_of
from PIL import Image
from serving import certified, serving, watch_connections

import printkit
from printkit.app.gallery.subjects import find_subject
from printkit.decks.deck import NO_SET_UP
from printkit.inputs import web

SHEETS = "https://docs.google.com/spreadsheets"
CARDS = b"Name,Text\nGoblin,Steal a coin.\n"
SIGN_IN = b"<!doctype html><html><title>Sign in</title>Name,Text\nEmail,Password\n"
BOOK = {
    "Notes": [["Ideas for later"], ["More goblins"]],
    "Spells": [["Name", "Text"], ["Spark", "Deal 1."]],
    "Items v1.2": [["Name", "Text", "Qty"], ["Rope", "Climb.", 2]],
    "Empty": [["Name", "Text"]],
    "Log": [["Date", "Description"], ["May", "Nerfed Spark"]],
    "Old": [["Name", "Text"], ["Dud", "Nothing."]],
}


def workbook(sheets):
    book, file = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "Old" else "visible"
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def written():
    return sorted(path.as_posix() for path in Path("output/decks").rglob("*.pdf"))


@pytest.fixture(autouse=True)
def connections(monkeypatch):
    return watch_connections(monkeypatch)


@pytest.fixture
def site():
    """Set its `answer`, or `gives(body, status, **headers)`."""
    site = SimpleNamespace(asked=[])

    def answer(request):
        site.asked.append(request.path)
        site.answer(request)

    def gives(body, status=200, **headers):
        site.answer = lambda request: request.reply(status, body, **headers)

    site.gives = gives
    gives(CARDS)
    with serving(answer) as site.address:
        site.url = f"{site.address}/goblins.csv"
        yield site


@pytest.fixture
def google(site, monkeypatch):
    """Puts `site` in Google's place, and gives the start of a sheet's link there."""
    monkeypatch.setattr(web, "_GOOGLE", site.address)
    return f"{site.address}/spreadsheets"


@pytest.mark.parametrize(
    ("link", "fetched"),
    [
        ("d/K-1_a/edit?gid=7#gid=7", "d/K-1_a/export?format=csv&gid=7"),
        ("d/K/edit?gid=7#gid=9&range=A1", "d/K/export?format=csv&gid=9"),
        ("d/K/edit?pli=1&gid=0", "d/K/export?format=csv&gid=0"),
        ("u/1/d/K/htmlview#gid=3", "d/K/export?format=csv&gid=3"),
        ("d/K/edit?usp=sharing", "d/K/export?format=xlsx"),
        ("d/K", "d/K/export?format=xlsx"),
        ("d/K/export?format=tsv&gid=5", "d/K/export?format=csv&gid=5"),
        ("d/K/gviz/tq?tqx=out:csv&sheet=B", "d/K/gviz/tq?tqx=out:csv&sheet=B"),
        ("d/e/2PACX-a/pubhtml", "d/e/2PACX-a/pub?output=xlsx"),
        ("d/e/2PACX-a/pubhtml?gid=4&single=true", "d/e/2PACX-a/pub?gid=4&single=true&output=csv"),
    ],
)
def test_a_google_link_becomes_the_address_of_its_table(link, fetched):
    assert web.download_address(f"{SHEETS}/{link}") == f"{SHEETS}/{fetched}"
    assert web.download_address(f" docs.google.com/spreadsheets/{link}\n") == f"{SHEETS}/{fetched}"
    assert web.download_address(f"{SHEETS}/{link}", every_tab=True).endswith("=xlsx")


def test_another_site_with_googles_paths_is_left_as_it_is():
    address = "https://docs.google.com.example/spreadsheets/d/K/edit"
    assert web.download_address(address) == address


@pytest.mark.parametrize(
    "address",
    [
        "http://cards.example/a.csv",
        "http://127.0.0.1.example/a.csv",
        "http://127.0.0.1:hunter2@cards.example/a.csv",
        "ftp://127.0.0.1/a.csv",
        "file:///a.csv",
        "https://",
        "https://[a/b.csv",
        "https://a..example/b.csv",
        "http://127.0.0.1:99999/a.csv",
    ],
)
def test_the_rule_for_addresses_is_not_misled_by_their_text(address):
    with pytest.raises(printkit.PrintkitError, match=r"is not https|is not a web address") as said:
        web.check_address(address)
    assert "hunter2" not in str(said.value)


def test_plain_http_to_another_host_is_refused_first(cli, site, connections, monkeypatch):
    monkeypatch.setattr(web, "_LOOPBACK", "not this server")
    assert "is not https" in cli("deck", site.url, code=1).stderr
    assert connections == []


def test_a_published_sheet_prints_and_a_private_one_is_called_so(cli, site, google):
    cli("deck", f"{google}/d/e/2PACX-a/pubhtml?gid=4")
    assert site.asked == ["/spreadsheets/d/e/2PACX-a/pub?gid=4&single=true&output=csv"]
    assert "Goblin" in text_of(*written())
    site.answer = lambda request: (
        request.reply(200, SIGN_IN, Content_Type="text/html")
        if request.path == "/signin"
        else request.reply(302, Location="/signin")
    )
    said = cli("deck", f"{google}/d/K/edit#gid=0", code=1).stderr
    assert re.search(r"(?s)Google Sheet is private.*Anyone with the link", said)
    assert len(written()) == 1


def test_a_table_prints_as_its_file_does_with_pictures_from_here(cli, site):
    table = b"Name,Text,Art\nGoblin,Steal a coin.,goblin.png\n"
    Image.new("RGB", (900, 900), "green").save("goblin.png")
    site.gives(gzip.compress(table), Content_Encoding="gzip")
    said = cli("deck", f"{site.url}?key=hunter2").stderr
    assert "warning" not in said
    assert "hunter2" not in said
    Path("goblins.csv").write_bytes(table)
    cli("deck", "goblins.csv", "-o", "local")
    pdfs = [Path(out, "decks/goblins/cards.pdf").read_bytes() for out in ("output", "local")]
    assert pdfs[0] == pdfs[1]
    assert "a deck of 1 card" in cli("check", site.url).stdout


@pytest.mark.parametrize(
    ("path", "disposition", "folder"),
    [
        ("/export", "filename=Bos.csv; filename*=UTF-8''Bo%27s%20-%20Sheet1.csv", "Bo's"),
        ("/export", 'filename="../../up: here?.csv"', "up here"),
        ("/export", 'filename="con.csv"', "con-file"),
        ("/My%20Cards.csv?v=2", "", "My Cards"),
        ("/", "", "table"),
    ],
)
def test_the_deck_is_named_by_the_site_or_the_address(cli, site, path, disposition, folder):
    site.gives(CARDS, Content_Disposition=f"attachment; {disposition}")
    cli("deck", site.address + path)
    assert written() == [f"output/decks/{folder}/cards.pdf"]


def test_json_is_known_by_its_type(cli, site):
    site.gives(b'[{"name": "Goblin"}]', Content_Type="application/json; charset=utf-8")
    cli("deck", f"{site.address}/cards")
    assert "Goblin" in text_of("output/decks/cards/cards.pdf")


@pytest.mark.parametrize(("body", "status"), [(SIGN_IN, 200), (SIGN_IN, 401), (b"No", 403)])
def test_a_private_sheet_gets_the_steps_even_if_there_is_a_copy(cli, site, body, status):
    cli("check", site.url)
    site.gives(body, status, Content_Type="text/html")
    assert "Anyone with the link" in cli("deck", site.url, "--draft", code=1).stderr
    assert written() == []


@pytest.mark.parametrize(
    "failure",
    [
        lambda request: request.hang_up(),
        lambda request: request.reply(503, b"Busy"),
        lambda request: (request.reply(200, b"Name\nHalf", Content_Length=99), request.hang_up()),
    ],
)
def test_the_last_good_copy_prints_offline_and_says_so(cli, site, failure):
    site.answer = failure
    assert "could not be fetched" in cli("deck", site.url, code=1).stderr
    site.gives(CARDS.replace(b"Goblin", b"Troll"))
    cli("check", site.url)
    site.gives(CARDS)
    cli("check", site.url)
    for spoilt in (b"", SIGN_IN, b"Name,Qty\nOgre,many\n"):
        site.gives(spoilt)
        cli("check", site.url, code=1)
    site.answer = failure
    assert re.search(r"warning: .* copy saved on \d{4}-", cli("deck", site.url).stderr)
    assert "Goblin" in text_of("output/decks/goblins/cards.pdf")


def test_a_cache_that_cannot_be_written_does_not_stop_the_run(cli, site, monkeypatch):
    Path("file").touch()
    monkeypatch.setenv("PRINTKIT_CACHE", "file")
    assert "no copy could be kept" in cli("deck", site.url).stderr


def test_redirects_are_followed_and_held_to_the_same_rule(cli, site, connections):
    leads = {"/a.csv": "/b", "/out": site.url.replace("http", "ftp"), "/loop": "/loop"}
    site.answer = lambda request: (
        request.reply(307, Location=leads[request.path])
        if request.path in leads
        else request.reply(200, CARDS)
    )
    cli("deck", f"{site.address}/a.csv")
    assert written() == ["output/decks/a/cards.pdf"]
    assert "not an https address" in cli("deck", f"{site.address}/out", code=1).stderr
    assert "never reached a table" in cli("deck", f"{site.address}/loop", code=1).stderr
    assert set(connections) == {"127.0.0.1"}


def test_unusable_certificates_are_named_and_plain_http_uses_no_proxy(cli, site, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", "missing.pem")
    assert "SSL_CERT_FILE" in cli("check", site.url.replace("http", "https"), code=1).stderr
    monkeypatch.delenv("no_proxy")
    monkeypatch.delenv("NO_PROXY", raising=False)
    monkeypatch.setenv("http_proxy", site.address)
    cli("check", site.url)
    assert site.asked == ["/goblins.csv"]


def test_https_needs_a_trusted_certificate_and_cannot_lead_to_plain_http(cli, site, monkeypatch):
    def answer(request):
        request.reply(302 if request.path == "/out" else 200, CARDS, Location=site.url)

    with serving(answer, certified()) as address:
        assert "certificate" in cli("deck", f"{address}/a.csv", code=1).stderr
        monkeypatch.setenv("SSL_CERT_FILE", "site.pem")
        cli("deck", f"{address}/a.csv")
        assert "not an https address" in cli("deck", f"{address}/out", code=1).stderr
    assert "Goblin" in text_of(*written())
    assert site.asked == []


@pytest.mark.parametrize("how", [{}, {"Content_Length": None}, {"Content_Encoding": "gzip"}])
def test_a_table_over_the_limit_is_refused(cli, site, monkeypatch, how):
    monkeypatch.setattr(web, "TABLE_BYTES", 1_000_000)
    body = CARDS * 40_000
    site.gives(gzip.compress(body) if "Content_Encoding" in how else body, **how)
    site.answer = lambda request, give=site.answer: (give(request), request.hang_up())
    assert "over the limit of 1 MB" in cli("deck", site.url, code=1).stderr


def test_a_site_that_trickles_for_ever_is_timed_out(cli, site, monkeypatch):
    monkeypatch.setattr(web, "DOWNLOAD_SECONDS", 0.2)
    over = Event()

    def trickle(request):
        request.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
        while not over.wait(0.01):
            request.wfile.write(b"z")
        request.hang_up()

    site.answer = trickle
    try:
        assert "could not be fetched" in cli("deck", site.url, code=1).stderr
    finally:
        over.set()


def test_a_preview_fetches_again_only_on_request(cli, site):
    subject = find_subject(site.url, NO_SET_UP, printkit.Settings())

    def names():
        return [piece.name for piece in subject.lay_out().parts["cards"]]

    site.gives(CARDS.replace(b"Goblin", b"Troll"))
    assert (names(), names(), len(site.asked)) == (["Goblin"], ["Goblin"], 1)
    subject.fetch()
    assert (names(), names(), len(site.asked)) == (["Troll"], ["Troll"], 2)


def test_all_takes_each_visible_sheet_of_cards(cli):
    Path("game.xlsx").write_bytes(workbook(BOOK))
    said = cli("deck", "game.xlsx", "--worksheet", "all").stderr
    assert '"Notes", "Empty", "Log", "Old"' in said
    assert written() == [f"output/decks/game/{s}/cards.pdf" for s in ("Items v1.2", "Spells")]
    assert text_of(written()[0]).count("Climb.") == 2
    assert "Spark" not in text_of(written()[0])
    checked = cli("check", "game.xlsx", "--worksheet", "all", "--worksheet", "old").stdout
    assert re.findall(r"(\d) cards? \((.+?)\)", checked) == [
        ("1", "Old"),
        ("1", "Spells"),
        ("2", "Items v1.2"),
    ]


@pytest.mark.parametrize("name", ["Spells", "All"])
def test_one_sheet_prints_where_it_always_did_even_if_it_is_called_all(cli, name):
    Path("game.xlsx").write_bytes(workbook({"Items": BOOK["Old"], name: BOOK["Spells"]}))
    cli("deck", "game.xlsx", "--worksheet", name.lower())
    assert written() == ["output/decks/game/cards.pdf"]
    assert "Spark" in text_of(written()[0])


def test_faults_name_their_sheets_and_stop_every_deck(cli):
    bad = [["Name", "Qty"], ["Ogre", "many"]]
    Path("game.xlsx").write_bytes(workbook({**BOOK, "A": bad, "B": bad}))
    said = cli("deck", "game.xlsx", "--worksheet", "all", code=1).stderr
    assert "game.xlsx [A], row 2, Qty; game.xlsx [B], row 2, Qty" in said
    assert written() == []
    both = ["--worksheet", "A", "--worksheet", "Spels"]
    assert 'did you mean "Spells"' in cli("deck", "game.xlsx", *both, code=1).stderr
    Path("game.csv").write_bytes(CARDS)
    assert "not a workbook" in cli("deck", "game.csv", *both, code=1).stderr


def test_only_and_since_find_their_sheet(cli):
    Path("game.xlsx").write_bytes(workbook(BOOK))
    cli("deck", "game.xlsx", "--worksheet", "all")
    Path("game.xlsx").write_bytes(workbook({**BOOK, "Spells": [*BOOK["Spells"], ["Gust", "Go."]]}))
    cli("deck", "game.xlsx", "--worksheet", "all", "--since", "output/decks/game/Spells/cards.pdf")
    cli("deck", "game.xlsx", "--worksheet", "all", "--only", "Rope")
    items, spells = (text_of(path) for path in written() if "partial" in path)
    assert ("Rope" in items, "Gust" in spells, "Spark" in spells) == (True, True, False)


def test_the_manuals_commands_run_with_a_local_server_for_google(cli, site, google):
    book = workbook({"Spells": BOOK["Spells"], "Items": BOOK["Items v1.2"]})
    Path("game.xlsx").write_bytes(book)
    files = {"csv": (CARDS, "Goblin Market - Sheet1.csv"), "xlsx": (book, "Goblin Market.xlsx")}

    def export(request):
        body, name = files[re.search(r"/export\?format=(\w+)", request.path)[1]]
        request.reply(200, body, Content_Disposition=f'attachment; filename="{name}"')

    site.answer = export
    page = (Path(__file__).parents[2] / "docs/spreadsheets.md").read_text(encoding="utf-8")
    for line in re.findall(r"(?m)^printkit ((?:deck|check) .*)", page):
        cli(*shlex.split(line.replace(SHEETS, google)))
    folders = ["Goblin Market/Items", "Goblin Market/Spells", "Goblin Market", "game/Items"]
    assert written() == [f"output/decks/{name}/cards.pdf" for name in [*folders, "game/Spells"]]

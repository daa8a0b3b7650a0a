"""`upload`, against the stand-in on 127.0.0.1. No test sleeps, and none can reach the real site."""

import csv
import random
import re
import shlex
import shutil
from hashlib import sha1
from pathlib import Path

import pytest
from filelock import FileLock
from game_crafter import ACCOUNT, FAULTS, KINDS, PRODUCTS, Clock, Error, GameCrafter
from serving import certified, refusing, serving, watch_connections

import printkit
from printkit.export.vendors.upload import site as client
from printkit.press.vendors import GAMECRAFTER

ROOT = Path(__file__).parents[2]
FOLDER = Path("output/decks/market/gamecrafter")
JOURNAL = FOLDER / ".printkit-upload.jsonl"
TABLE = """Name,Text,Qty,Back,Size,Shape
Goblin,Steal a coin.,120,,mini,
=Troll,Block.,1,,mini,
Imp,Run.,2,Secret,mini,
Imp,Hide.,1,,mini,
Coin,,5,,19mm,circle
Gem,,3,Rare,19mm,circle
Field,,4,,1.25in,
"""


@pytest.fixture(autouse=True)
def connections(monkeypatch):
    monkeypatch.setattr("printkit.jobs.upload.API_URL", "no default in a test")
    for name, value in ACCOUNT.items():
        monkeypatch.setenv(f"TGC_{name.upper()}", value)
    return watch_connections(monkeypatch)


@pytest.fixture
def site(monkeypatch):
    clock = Clock()
    monkeypatch.setattr(client, "sleep", clock.sleep)
    monkeypatch.setattr(client, "monotonic", lambda: clock.now)
    site = GameCrafter(clock)
    with serving(site) as address:
        site.address, site.api = address, f"{address}/api"
        yield site


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    home = tmp_path_factory.mktemp("built")
    (home / "market.csv").write_text(TABLE, encoding="utf-8")
    settings = printkit.Settings(out=home / "output", targets=["gamecrafter"])
    printkit.deck(home / "market.csv", settings=settings)
    return home


@pytest.fixture
def upload(cli, site, built):
    """Uploads a folder, by default the small one. `site.done` then counts that run alone."""
    shutil.copytree(built, ".", dirs_exist_ok=True)

    def run(*arguments, folder=FOLDER, **how):
        site.done.clear()
        return cli("upload", folder, "--api-url", site.api, *arguments, **how)

    return run


@pytest.fixture
def edit(cli):
    def edit(old, new):
        text = Path("market.csv").read_text(encoding="utf-8")
        Path("market.csv").write_text(re.sub(old, new, text), encoding="utf-8")
        cli("deck", "market.csv", "--for", "gamecrafter")

    return edit


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr("printkit.cli.upload.is_terminal", lambda stream: True)


def ordered(folder=FOLDER):
    def digest(name):
        return sha1((folder / name).read_bytes()).hexdigest() if name else ""

    with (folder / "manifest.csv").open(encoding="utf-8", newline="") as file:
        return sorted(
            (
                row["identity"],
                row["name"].removeprefix("'") if row["item_endpoint"] else "",
                *map(digest, (row["face"], row["back"])),
                int(row["quantity"]),
                int(row["page"] or 0),
            )
            for row in csv.DictReader(file)
        )


def assert_whole(site, folder=FOLDER):
    (game,) = site.all("game")
    assert site.printed(game) == ordered(folder)
    digests = [file["sha1_digest"] for file in site.all("file")]
    assert len(digests) == len(set(digests))
    assert len(site.all("folder")) == 2


def writes(site):
    return {key: n for key, n in site.done.items() if key[0] != "GET" and key[1] != "session"}


def one_error(result):
    (error,) = re.findall(r"(?m)^(?!note: |warning: | )(.+)", result.stderr)
    assert "hint: " in result.stderr
    return error


def test_bakarina_arrives_whole_by_the_manuals_commands_and_is_not_sent_twice(cli, site):
    page = (ROOT / "docs/upload.md").read_text(encoding="utf-8")
    for command, rest in re.findall(r"(?m)^printkit (build|upload) (.*)", page):
        result = cli(command, *shlex.split(rest), *["--api-url", site.api] * (command == "upload"))
    assert re.search(r"(?s)```text\n(.*?)  \.\.\.", page)[1] in result.stdout
    folder = Path("output/bakarina/gamecrafter")
    assert_whole(site, folder)
    (game,) = site.all("game", name="Bakarina")
    assert len(site.children(game)) == 7
    assert site.done["POST", "file"] == len({png.read_bytes() for png in folder.rglob("*.png")})
    pages = [(page["name"], page["sequence_number"]) for page in site.all("bookletpage")]
    assert pages == [(f"Page {number}", number) for number in range(1, 21)]
    assert f"{site.address}/make/games/{game['id']}" in result.stdout
    assert "5 six-sided dice" in result.stdout
    assert "passed over" not in result.stdout
    assert re.search(r"warning: .*Tuck-box.*Ink is heavy", result.stderr)
    assert len(site.requests) > site.per_minute
    assert not site.refused
    assert not site.sessions
    assert not re.search("proofed|public|cart", str(site.requests))
    site.done.clear()
    cli("upload", folder, "--api-url", site.api)
    assert writes(site) == {}


def test_the_starter_game_arrives_whole_and_an_edit_sends_one_image(cli, upload, site):
    folder, table = Path("output/hop/gamecrafter"), Path("hop/winds.csv")
    cli("new", "game", "-o", "hop")
    cli("build", "./hop", "--for", "gamecrafter")
    assert "A bowl for the stars" in upload(folder=folder).stdout
    assert_whole(site, folder)
    (game,) = site.all("game", name="Cloud Hop")
    kinds = {part["name"]: part["object_type"] for part in site.children(game)}
    assert kinds == {
        "winds": "deck",
        "balloons": "deck",
        "stars": "twosidedsluggedset",
        "sky": "twosidedset",
        "rules": "booklet",
        "box": "tuckbox",
    }
    upload(folder=folder)
    assert writes(site) == {}
    table.write_text(table.read_text(encoding="utf-8").replace("Gale", "Gust"), encoding="utf-8")
    file = Path("hop/game.yaml")
    file.write_text(file.read_text("utf-8").replace("25x40mm", "20x25mm"), encoding="utf-8")
    cli("build", "./hop", "winds", "balloons", "--for", "gamecrafter")
    assert 'passed over: "Poppy", "Bluebell"' in upload("--yes", folder=folder).stdout
    assert site.done["POST", "file"] == 1
    assert_whole(site, folder)


def test_it_shows_progress_on_a_terminal(upload, monkeypatch):
    monkeypatch.setattr("printkit.cli.reporting.is_terminal", lambda stream: True)
    monkeypatch.setattr("printkit.cli.reporting._PATIENCE_SECONDS", -1)
    assert re.search(r"(?s)Sending images.*Filling components", upload().stderr)


def test_printkit_and_the_stand_in_agree_on_how_each_product_is_made():
    ours = {product.identity: product for product in GAMECRAFTER}
    for identity, (kind, *pixels) in PRODUCTS.items():
        route = ours[identity].range.route
        assert (identity, route.endpoint, *ours[identity].pixels) == (identity, kind, *pixels)
        assert route.side in KINDS[route.item_endpoint or kind][3].split()


def test_a_large_count_is_split_and_names_stay_as_typed(upload, site):
    upload()
    assert_whole(site)
    cards = [(card["name"], card["quantity"]) for card in site.all("card")]
    assert cards == [("Goblin", 99), ("Goblin", 21), ("=Troll", 1), ("Imp", 2), ("Imp", 1)]
    assert site.all("game")[0]["name"] == "Market"


def test_editing_one_card_sends_one_image_and_takes_back_its_proof(upload, site, edit):
    site.per_page = 2
    upload()
    for card in site.all("card"):
        card["has_proofed_face"] = 1
    edit("Hide", "Sneak")
    assert 'change "Imp"' in upload().stdout
    assert writes(site) == {("POST", "file"): 1, ("PUT", "card"): 1}
    assert [str(card["has_proofed_face"]) for card in site.all("card")] == list("11110")
    assert_whole(site)


def test_new_quantities_and_backs_and_a_new_first_row_send_only_what_is_new(upload, site, edit):
    upload()
    edit("Shape\n", "Shape\nOgre,Roar.,1,,mini,\n")
    upload()
    assert writes(site) == {("POST", "file"): 1, ("POST", "card"): 1}
    edit("2,Secret", "7,")
    upload()
    assert (site.done["POST", "card"], site.done["PUT", "card"]) == (0, 1)
    assert_whole(site)


def test_it_removes_only_its_own_and_only_after_a_yes(upload, site, edit, request):
    upload()
    (game,), (deck,) = site.all("game"), site.all("deck")
    (chits,) = site.all("twosidedsluggedset", identity="MediumCircleChit")
    hers = [
        site.add("card", name="=Troll", deck_id=deck["id"]),
        site.add("twosidedslugged", name="Medal", set_id=chits["id"]),
        site.add("deck", name="Promos", identity="MiniDeck", game_id=game["id"]),
    ]
    edit(r"(=Troll|Coin|Gem|Field).*\n", "")
    result = upload()
    assert re.findall(r'Remove "([^",]+)', result.stdout) == ["=Troll", "Coin", "Gem", "cards"]
    assert "--yes" in result.stderr
    assert writes(site) == {}
    request.getfixturevalue("terminal")
    upload(input="n\n")
    assert writes(site) == {}
    upload(input="y\n")
    assert sum(writes(site).values()) == 4
    assert [site.things[thing["id"]] for thing in hers] == hers
    for thing in (hers[0], chits, hers[2]):
        site.remove(thing)
    assert_whole(site)


def test_a_dry_run_shows_the_plan_and_changes_nothing(upload, site, edit, monkeypatch, connections):
    def files():
        return {path: path.read_bytes() for path in FOLDER.rglob("*") if path.is_file()}

    with monkeypatch.context() as signed_out:
        signed_out.delenv("TGC_PASSWORD")
        assert "new, 124 cards" in upload("--dry-run").stdout
    assert connections == []
    upload()
    edit("=Troll", "Giant")
    before = files()
    plan = upload("--dry-run", "--yes").stdout
    assert ('add "Giant"' in plan, 'Remove "=Troll"' in plan, "1 image" in plan) == (True,) * 3
    assert (writes(site), files(), site.sessions) == ({}, before, set())
    upload("--yes")
    assert_whole(site)


def test_what_was_deleted_or_changed_on_the_site_is_put_back(upload, site):
    upload()
    site.remove(site.all("twosidedsluggedset")[0])
    site.remove(site.all("card")[0])
    site.all("card")[1]["quantity"] = 50
    site.all("deck")[0]["name"] = site.all("folder")[1]["name"] = "Renamed"
    upload()
    assert site.done["POST", "file"] == 0
    assert site.all("deck")[0]["name"] == "Renamed"
    assert_whole(site)
    site.remove(site.all("game")[0])
    assert "is gone" in upload().stderr
    assert site.printed(site.all("game")[0]) == ordered()


def test_a_game_is_found_again_without_its_journal_and_nothing_is_removed(upload, site, edit):
    upload()
    JOURNAL.unlink()
    edit("=Troll", "Giant")
    assert '"=Troll", which printkit has no record' in upload("--yes").stderr
    assert writes(site) == {("POST", "file"): 1, ("POST", "card"): 1}
    site.remove(site.all("card", name="=Troll")[0])
    upload()
    assert writes(site) == {}
    assert_whole(site)


def test_her_own_game_of_that_name_is_left_alone_even_after_a_lost_reply(upload, site):
    hers = site.add("game", name="Market", designer_id=site.designer)
    faults = ["hang up before"]
    site.fault = lambda *asked: faults.pop() if faults and asked == ("POST", "game") else None
    assert "another game of this name" in upload().stderr
    assert site.children(hers) == []
    upload("--name", "Goblin Market")
    assert [game["name"] for game in site.all("game")] == ["Market", "Goblin Market"]
    upload()
    assert writes(site) == {}


def test_a_partial_folder_is_a_game_of_its_own(cli, upload, site):
    upload()
    cli("deck", "market.csv", "--for", "gamecrafter", "--only", "Coin")
    upload("--yes", folder=f"{FOLDER}-partial")
    assert [game["name"] for game in site.all("game")] == ["Market", "Market (some cards)"]
    assert site.printed(site.all("game")[0]) == ordered()


def test_a_new_account_gets_a_designer(upload, site):
    site.remove(site.things[site.designer])
    assert 'called "mia"' in upload().stderr
    assert_whole(site)


def test_lists_that_the_site_lacks_are_fetched_one_by_one(upload, site):
    site.unlisted = ("twosidedsluggedsets", "members", "files", "folders")
    upload()
    upload()
    assert writes(site) == {}
    assert_whole(site)


@pytest.mark.parametrize("code", [452, 500])
def test_a_lower_limit_is_waited_out_and_an_expired_session_renewed(upload, site, code):
    site.per_minute, site.limit_code = 20, code
    site.fault = lambda verb, kind: site.sessions.clear() if len(site.requests) == 12 else None
    upload()
    assert site.refused[code] > 0
    assert site.refused[451] == 1
    assert_whole(site)


@pytest.mark.parametrize("seed", range(8))
def test_random_failures_and_cuts_leave_no_duplicates(upload, site, seed):
    chance, cuts = random.Random(seed), 0
    faults = [*FAULTS, "welcome after", "background"]
    site.fault = lambda verb, kind: chance.choice(faults) if chance.random() < 0.3 else None

    def cut_off(items, label):
        for item in items:
            if chance.random() < 0.05:
                raise KeyboardInterrupt
            yield item

    while True:
        try:
            settings = printkit.Settings(progress=cut_off)
            printkit.upload(FOLDER, api_url=site.api, settings=settings)
            break
        except (printkit.PrintkitError, KeyboardInterrupt):
            cuts += 1
            assert cuts < 50
            with JOURNAL.open("a", encoding="utf-8") as journal:
                journal.write('\n{"format": 1, "acc')
    assert_whole(site)
    assert len(site.all("twosidedsluggedset")) == 2


@pytest.mark.parametrize("kind", ["game", "folder", "file", "deck", "card", "twosidedslugged"])
def test_a_reply_that_is_not_json_stops_the_run_and_the_next_goes_on(upload, site, kind):
    site.fault = lambda *asked: "welcome after" if asked == ("POST", kind) else None
    assert "not the API's JSON" in one_error(upload(code=1))
    assert not site.sessions
    site.fault = lambda *asked: None
    upload()
    assert_whole(site)


@pytest.mark.parametrize(("kind", "code"), [("file", 444), ("card", 445)])
def test_a_refused_image_is_named(upload, site, kind, code):
    site.fault = lambda *asked: Error(code, "Bad\x1b image.") if asked == ("POST", kind) else None
    assert re.search(
        rf"\.png: the site refused this: Bad\? image \(error {code}", one_error(upload(code=1))
    )
    assert site.refused[code] == 1
    site.fault = lambda *asked: None
    upload()
    assert_whole(site)


def test_the_password_is_never_shown_stored_or_put_in_an_address(upload, site, monkeypatch):
    with monkeypatch.context() as wrong:
        wrong.setenv("TGC_PASSWORD", "hunter2")
        result = upload(code=1)
    assert "could not sign in" in one_error(result)
    assert "hunter2" not in result.output
    assert len(site.requests) == 1
    shown = upload().output + JOURNAL.read_text(encoding="utf-8")
    assert not re.search("p&ss|p%26ss|password", shown + str([r[1] for r in site.requests]))
    assert "Session-" not in shown


def test_what_is_missing_is_asked_for_only_on_a_terminal(upload, site, monkeypatch, request):
    monkeypatch.delenv("TGC_API_KEY_ID")
    monkeypatch.delenv("TGC_PASSWORD")
    result = upload(code=1)
    assert "TGC_API_KEY_ID and TGC_PASSWORD" in one_error(result)
    assert "API Keys tab" in result.stderr
    request.getfixturevalue("terminal")
    said = upload(input=f"KEY-1\n{ACCOUNT['password']}\n").output
    assert ("developer" in said, "Username" in said, "p&ss" in said) == (True, False, False)
    assert_whole(site)


def test_no_network_is_told_at_once(cli, upload, site):
    with refusing() as closed:
        result = cli("upload", FOLDER, "--api-url", closed, code=1)
    assert "could not be reached" in one_error(result)
    assert site.clock.now == 0


def test_a_network_that_is_lost_midway_is_one_error_and_the_next_run_goes_on(upload, site):
    site.fault = lambda *asked: "hang up before" if site.done["POST", "file"] == 3 else None
    assert "could not be reached" in one_error(upload(code=1))
    site.fault = lambda *asked: None
    upload()
    assert_whole(site)


def test_what_the_site_makes_in_the_background_is_not_asked_for_twice(upload, site):
    site.fault = lambda *asked: "background" if asked == ("POST", "card") else None
    assert "still working" in one_error(upload(code=1))
    site.fault = lambda *asked: None
    upload()
    assert_whole(site)


def test_a_redirect_does_not_take_the_password_with_it(cli, upload, site):
    with serving(lambda request: request.reply(307, Location=f"{site.api}/session")) as address:
        assert "HTTP 307" in one_error(cli("upload", FOLDER, "--api-url", address, code=1))
    assert site.requests == []


def test_the_address_must_be_https_or_on_this_computer(cli, upload, site, connections, monkeypatch):
    monkeypatch.setattr("printkit.inputs.web._LOOPBACK", "not this server")
    assert "is not https" in one_error(upload(code=1))
    assert connections == []
    with serving(site, certified()) as address:
        command = ("upload", FOLDER, "--api-url", f"{address}/api")
        assert "certificate" in one_error(cli(*command, code=1))
        assert site.requests == []
        monkeypatch.setenv("SSL_CERT_FILE", "site.pem")
        cli(*command)
    assert_whole(site)


@pytest.mark.parametrize(
    ("pattern", "spoil", "said"),
    [
        ("*/*Troll*", Path.unlink, "Troll[face,1].png is missing"),
        ("*/*Troll*", lambda path: path.write_bytes(b"PNG"), "Troll[face,1].png was changed"),
        ("*.csv", lambda p: p.write_bytes(p.read_bytes()[:-9]), "manifest.csv was changed"),
        ("*.csv", lambda p: p.write_text("product,name,face,back,quantity"), "older printkit"),
        ("*.csv", Path.unlink, "not a folder with a manifest.csv"),
        (".printkit.json", lambda path: path.write_text("[]"), "missing or damaged"),
    ],
)
def test_a_folder_that_is_not_as_built_is_refused_first(upload, connections, pattern, spoil, said):
    spoil(next(FOLDER.glob(pattern)))
    assert said in one_error(upload(code=1))
    assert connections == []


def test_two_uploads_cannot_share_a_folder(upload, connections):
    with FileLock(FOLDER / ".printkit-upload-lock"):
        assert "another run" in one_error(upload(code=1))
    assert connections == []


def test_it_says_that_it_has_not_met_the_live_service(cli):
    pages = [
        (ROOT / page).read_text(encoding="utf-8") for page in ("docs/commands.md", "docs/upload.md")
    ]
    for text in (*pages, cli("upload", "--help").stdout):
        assert "has not been run against the live service" in " ".join(text.split())

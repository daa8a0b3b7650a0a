"""What the app refuses. `secret` is beside its folder, and no answer may ever show it."""

import shutil
import time
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import pytest
from PIL import Image

from printkit.app import uploads
from printkit.page.fonts import SANS

EXAMPLE = Path(__file__).parents[2] / "docs" / "examples" / "tea-and-thunder"
CARDS = b"Name\nGoblin\n"


@pytest.fixture
def client(app):
    """It asks as the app's own page does."""
    with httpx.Client(base_url=app, trust_env=False, timeout=60) as client:
        client.headers["X-Printkit-Token"] = client.get("/session").json()["token"]
        yield client


@pytest.fixture
def secret(tmp_path):
    shutil.copytree(EXAMPLE, path := tmp_path / "secret")
    (path / "cards.csv").write_text("Name\nClassified\n")
    (path / "party.yaml").write_text("game: soulgem\nname: Classified\n")
    (path / "look.yaml").write_text("front:\n  - {text: Classified, in: safe}\n")
    Image.new("RGB", (900, 900), "red").save(path / "red.png")
    shutil.copy(SANS.regular.path, path / "own.ttf")
    return path


def upload(client, name, content, **more):
    return client.put("/api/upload", params={"name": name, **more}, content=content)


def errors(answer):
    state = answer.json()
    pieces = [piece for part in state.get("parts", ()) for piece in part["pieces"]]
    holders = [state, *pieces, *state.get("members", ())]
    return [p["message"] for h in holders for p in h["problems"] if p["severity"] == "error"]


def finished(client, path, **order):
    task = client.post(path, json=order).json()
    while task.get("state") == "working":
        time.sleep(0.02)
        task = client.get(f"/api/task/{task['id']}").json()
    return task


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "cards.example"},
        {"Origin": "https://cards.example"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_another_site_can_neither_read_nor_act(headers, client, folder):
    for path in ("/session", "/api/parties", "/main.js"):
        assert client.get(path, headers=headers).status_code == 403
    assert client.post("/api/deck/sample", json={}, headers=headers).status_code == 403
    assert list(folder.iterdir()) == []


def test_it_is_for_this_computer_and_its_own_page(client, app, folder):
    assert urlsplit(app).hostname == "127.0.0.1"
    policy = client.get("/").headers["Content-Security-Policy"]
    assert "default-src 'self'" in policy and "frame-ancestors 'none'" in policy
    del client.headers["X-Printkit-Token"]
    assert client.post("/api/deck/sample", json={}).status_code == 403
    assert upload(client, "cards.csv", CARDS).status_code == 403
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize("start", ["../secret", "..\\secret", "{secret}", "link", "a/../../secret"])
def test_no_request_names_a_file_outside_the_folder(start, client, folder, secret):
    (folder / "link").symlink_to(secret)
    (folder / "cards.csv").write_bytes(CARDS)
    start, before = start.format(secret=secret), sorted(secret.iterdir())
    template = {"table": "cards.csv", "key": "template", "value": f"{start}/look.yaml"}
    for answer in (
        client.get("/api/deck", params={"table": f"{start}/cards.csv"}),
        client.get("/api/party", params={"file": f"{start}/party.yaml"}),
        client.get("/api/game", params={"game": start}),
        client.post("/api/deck/choose", json=template),
        client.post("/api/deck/print", json={"table": f"{start}/cards.csv"}),
        client.post("/api/game/print", json={"game": start}),
        client.post("/api/party/roll", json={"game": start}),
        client.post("/api/party/open", json={"file": f"{start}/party.yaml"}),
        client.post("/api/party/change", json={"file": f"{start}/party.yaml"}),
        client.post("/api/party/print", json={"file": f"{start}/party.yaml"}),
        upload(client, f"{start}/new.csv", CARDS),
    ):
        assert "is not a file in printkit's folder" in errors(answer)[0], answer.url
    assert sorted(secret.iterdir()) == before
    assert client.get("/api/decks").json()["tables"] == ["cards.csv"]


@pytest.mark.parametrize(
    "template",
    [
        "front: [{picture: PATH/red.png, in: safe}]",
        "fonts: {own: PATH/own.ttf}\nfront: [{text: A, font: own, in: safe}]",
        "icons: PATH\nfront: [{text: ':red:', in: safe}]",
    ],
)
def test_no_uploaded_template_reaches_outside(template, client, folder, secret):
    shutil.copytree(secret, folder / "own")
    upload(client, "cards.csv", CARDS)
    for number, path in enumerate(("own", "../secret", secret.as_posix())):
        upload(client, name := f"{number}.yaml", template.replace("PATH", path))
        client.post("/api/deck/choose", json={"table": "cards.csv", "value": name})
        assert bool(errors(client.get("/api/deck?table=cards.csv"))) == (path != "own")
    assert finished(client, "/api/deck/print", table="cards.csv")["state"] == "failed"


def test_no_table_party_or_link_reaches_outside(client, folder, secret):
    upload(client, "cards.csv", "Name,Art\nA,../secret/red.png\n")
    assert "outside the folder" in errors(client.get("/api/deck?table=cards.csv"))[0]
    for number, text in enumerate(
        ["game: soulgem\nportrait: ../secret/red.png", f"game: {secret}", "game: secret"]
    ):
        upload(client, name := f"{number}.yaml", f"name: Ann\n{text}\n")
        assert errors(client.get("/api/party", params={"file": name}))
        assert finished(client, "/api/party/print", file=name, what="sheets")["state"] == "failed"
    (folder / "faces").mkdir()
    (folder / "faces" / "a.png").symlink_to(secret / "red.png")
    assert errors(client.get("/api/deck?table=faces"))


def test_an_upload_replaces_only_the_version_that_the_user_was_asked_about(client, folder):
    (path := folder / "cards.csv").write_bytes(CARDS)
    asked = upload(client, "cards.csv", b"Name\nOgre\n").json()["exists"]
    path.write_bytes(newer := b"Name\nTroll\n")
    refused = upload(client, "cards.csv", b"Name\nOgre\n", replace=asked)
    assert (refused.status_code, path.read_bytes()) == (409, newer)
    both = upload(client, "cards.csv", b"Name\nOgre\n", keep_both=True).json()["name"]
    assert ((folder / both).read_bytes(), path.read_bytes()) == (b"Name\nOgre\n", newer)
    upload(client, "cards.csv", b"Name\nOgre\n", replace=refused.json()["exists"])
    assert path.read_bytes() == b"Name\nOgre\n"


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("big.csv", b"a" * 1_100_000, "over the limit of 1 MB"),
        ("tool.exe", b"MZ", "cannot use this kind of file"),
        ("photo.png", b"Name\nGoblin\n", "picture"),
        ("party.yaml", b"name: [", "YAML"),
        ("sheet.pdf", b"%PDF-1.4 and no more", "PDF"),
        (".printkit-decks.json", b"[]", "not a file in printkit's folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_wrong_file_is_named_and_not_kept(name, content, words, client, folder, monkeypatch):
    monkeypatch.setitem(uploads.LIMITS, ".csv", 1_000_000)
    assert words in errors(upload(client, name, content))[0]
    assert list(folder.iterdir()) == []
    assert upload(client, "cards.csv", CARDS).json() == {"name": "cards.csv", "kind": "table"}


def test_a_change_from_a_stale_tab_is_refused(client, folder):
    (path := folder / "party.yaml").write_text("# Ours\ngame: soulgem\nname: Ann\n")
    version = client.get("/api/party?file=party.yaml").json()["file_version"]
    change = {"file": "party.yaml", "version": version, "key": "name"}
    assert client.post("/api/party/change", json={**change, "value": "Bo"}).status_code == 200
    assert client.post("/api/party/change", json={**change, "value": "Cy"}).status_code == 409
    assert path.read_text() == "# Ours\ngame: soulgem\nname: Bo\n"

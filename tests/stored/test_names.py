"""A program or script written against a release keeps working."""

import json
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest
from previewing import previewing
from released import commands, python_names, still_callable

HERE = Path(__file__).parent
each_release = pytest.mark.parametrize(
    "path", sorted(HERE.glob("*/names.json")), ids=lambda path: path.parent.name
)


def listed(path, prefix):
    names = json.loads(path.read_text(encoding="utf-8"))
    return {name: value for name, value in names.items() if name.startswith(prefix)}


@each_release
def test_every_python_name_is_kept_and_takes_the_same_arguments(path):
    old, new = listed(path, "printkit."), python_names()
    assert [name for name in old if name not in new] == []
    assert {n: (old[n], new[n]) for n in old if not still_callable(old[n], new[n])} == {}


@each_release
def test_every_command_and_flag_is_kept(path):
    old, new = listed(path, "printkit "), commands()
    assert [name for name in old if name not in new] == []
    for name, traits in old.items():
        # An option that no longer lists its choices takes any text.
        is_free = not any(trait.startswith("choice") for trait in new[name])
        kept = {trait for trait in traits if not (is_free and trait.startswith("choice"))}
        assert kept <= set(new[name]), name
    added = [name for name in new if " argument " in name and name not in old]
    required = [name for name in added if "optional" not in new[name]]
    assert [name for name in required if f"{name.split(' argument')[0]} --help" in old] == []


@pytest.mark.parametrize(
    ("function", "compatible"),
    [
        ([("a", "required"), ("b", "1"), ("c", "2")], True),
        ([("a", "None"), ("b", "1")], True),
        ([("b", "1"), ("a", "required")], False),
        ([("a", "required"), ("b", "2")], False),
        ([("a", "required"), ("renamed", "1")], False),
        ([("a", "required"), ("b", "1"), ("c", "required")], False),
    ],
)
def test_what_counts_as_the_same_arguments(function, compatible):
    old, new = (
        [[name, "POSITIONAL_OR_KEYWORD", default] for name, default in each]
        for each in ([("a", "required"), ("b", "1")], function)
    )
    assert still_callable(old, new) == compatible


def test_the_previews_routes_are_kept():
    with previewing(HERE / "0.1.0" / "deck" / "cards.csv") as address:

        def get(route):
            return build_opener(ProxyHandler({})).open(address.rstrip("/") + route, timeout=60)

        kinds = {"/": "text/html", "/gallery.css": "text/css", "/gallery.js": "text/javascript"}
        assert {route: get(route).headers.get_content_type() for route in kinds} == kinds
        piece = json.load(get("/state?"))["parts"][0]["pieces"][0]
        for size in ("small", "large"):
            assert get(f"/{size}/{piece['sides'][0]}.png").read(4) == b"\x89PNG"

"""The manual's commands run, its links lead somewhere, and its references are whole."""

import re
import shlex
from importlib import import_module
from pathlib import Path

import click
import pytest

import printkit
import printkit.page
from printkit.cli import main

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def read(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page):
    """Each fenced block's language, the file that it is (`title="NAME"`), and its text."""
    return re.findall(r'^```(\w+)(?: title="([^"]+)")?\n(.*?)^```', read(page), re.M | re.S)


@every_page
def test_the_commands_on_a_page_run_in_order_from_an_empty_folder(page, cli, monkeypatch):
    monkeypatch.setattr(click, "launch", lambda path: 0)
    for language, file, text in blocks(page):
        if file:
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(text, encoding="utf-8")
        elif language == "python" and text.startswith("import printkit"):
            exec(text, {})
        for line in text.splitlines() if language == "sh" else ():
            words = shlex.split(line, comments=True)
            if words[:1] == ["cd"]:
                monkeypatch.chdir(words[1])
            elif words:
                assert words[0] == "printkit", line
                redirected = words[-2:-1] == [">"]
                result = cli(*words[1 : -2 if redirected else None])
                if redirected:
                    Path(words[-1]).write_bytes(result.stdout_bytes)


@every_page
def test_links_and_pictures_exist(page):
    prose = re.sub(r"(?ms)^```.*?^```|`[^`\n]+`", "", read(page))
    targets = re.findall(r"\]\(([^)#:]+)(?:#[^)]*)?\)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_command_reference_has_every_command_and_option():
    reference, context = read("docs/commands.md"), click.Context(main)
    for name in main.list_commands(context):
        assert f"`{name}" in reference
        options = [p for p in main.get_command(context, name).params if isinstance(p, click.Option)]
        assert [o.opts[-1] for o in options if o.opts[-1] not in reference] == []


@pytest.mark.parametrize("module", ["printkit", "printkit.rules", "printkit.furniture"])
def test_the_python_reference_has_every_public_name(module):
    named = re.findall(r"`(\w+)[`(]", read("docs/python.md"))
    assert set(import_module(module).__all__) - set(named) == set()


def test_the_page_reference_has_every_public_name():
    named = re.findall(r"`(\w+)[`(]", read("docs/pages.md"))
    assert set(printkit.page.__all__) - set(named) == set()


def test_every_font_has_its_licence_its_source_and_a_credit():
    for folder in {font.parent for font in (ROOT / "fonts").glob("*/*.ttf")}:
        assert (folder / "LICENSE").stat().st_size > 1000
        assert (folder / "SOURCE").exists()
        assert folder.name.replace("-", " ") in read("docs/credits.md").lower()

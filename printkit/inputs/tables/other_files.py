"""Files that are given as a table but are something else."""

import re
from collections.abc import Collection
from pathlib import Path

from printkit.inputs.records import plain_key
from printkit.problems import Place, PrintkitError, refusal

SAVE_AS = "save it as .xlsx, .ods or .csv"

_SUFFIXES = {
    "a text document": "doc docx odt pages rtf rst adoc tex epub",
    "a presentation": "ppt pptx odp key",
    "a picture": "png jpg jpeg gif webp svg bmp tif tiff psd",
    "a program": "py js ts rb lua sh bat ps1 css",
    "a settings file": "ini toml cfg",
    "a Numbers workbook": "numbers",
    "an Anki package": "apkg colpkg",
    "a shortcut to a Google Sheet": "gsheet",
}
_STARTS = {
    "a PDF": (b"%pdf-",),
    "a web page or an XML file": (b"<?xml", b"<!doctype", b"<html", b"<table", b"<svg"),
    "a text document": (b"{\\rtf", b"\\documentclass"),
    "a program": (b"#!/",),
}
_MARKDOWN = re.compile(r"(?m)^(?:#{1,6} \w|[-*] \S|```|={3,}$)")
_CELL_BREAK = re.compile(r"\t|\||[,;][^ ]")
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:')
_YAML = re.compile(r"(?:(?:#.*|---|\w+:)\n)* *- \w+: .*\n +\w+:")


def not_a_table(path: Path, kind: str) -> PrintkitError:
    hint = f"put the entries in a spreadsheet, a row for each under a row of headers, and {SAVE_AS}"
    return refusal(Place(str(path)), f"this is {kind}, not a table.", hint)


def refuse_by_type(path: Path, data: bytes) -> None:
    suffix, start = path.suffix.lower()[1:], data[:200].lstrip(b"\xef\xbb\xbf \t\r\n").lower()
    kinds = [kind for kind, starts in _STARTS.items() if start.startswith(starts)]
    kinds += [kind for kind, suffixes in _SUFFIXES.items() if suffix in suffixes.split()]
    if kinds:
        raise not_a_table(path, kinds[0])
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = "this is an old .xls workbook, or one locked with a password."
        raise refusal(Place(str(path)), message, f"{SAVE_AS}, with no password")
    if suffix in ("xlsx", "xlsm", "ods") and b"\0" in start and not start.startswith(b"pk\3\4"):
        raise refusal(Place(str(path)), "this workbook is damaged.", f"open it and {SAVE_AS} again")


def refuse_prose(path: Path, sample: str, expect: Collection[str]) -> None:
    """`expect` has the usual headers, which mark even a list of long sentences as a table."""
    suffix, lines = path.suffix.lower(), sample.strip().split("\n")
    if _JSON.match(sample) or _YAML.match(sample):
        kind = "JSON" if _JSON.match(sample) else "YAML"
        hint = f"rename it to {path.stem}.{kind.lower()}"
        raise refusal(Place(str(path)), f"this is {kind}, not a table.", hint)
    filled = [line for line in lines if line.strip()]
    if sum(bool(_CELL_BREAK.search(line)) for line in filled) * 2 >= len(filled):
        return
    marks = {mark[0] for mark in _MARKDOWN.findall(sample)}
    has_headers = any(
        sum(plain_key(cell.strip('" ')) in expect for cell in re.split("[,;\t]", line)) > 1
        or bool(re.search(r"\S[,;\t]\S+[,;\t]\S", line))
        for line in filled[:5]
    )
    if suffix in (".md", ".markdown") or ("#" in marks and len(marks) > 1 and not has_headers):
        raise not_a_table(path, "a Markdown document")
    if has_headers or (plain_key(lines[0]) in expect and all(lines[:2])):
        return
    wrapped = len(re.findall(r"(?m)^[^\t\n]{45,}[a-z,]\n[a-z]+ ", sample))
    is_spaced = "" in lines and any(len(re.findall(r"\w\. [A-Z]", line)) > 1 for line in lines)
    if suffix not in (".csv", ".tsv") and (wrapped * 5 > len(lines) or is_spaced or "#" in marks):
        raise not_a_table(path, "a text document")

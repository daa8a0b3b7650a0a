"""JSON text to a tree. The standard parser judges the syntax; it keeps no lines, so we walk it."""

import json
import re

from printkit.inputs.tree import TreeBuilder, too_deep
from printkit.problems import Place, refusal

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')


def parse_json(text: str, file: str, tree: TreeBuilder) -> None:
    _check_syntax(text, file)
    line = 1
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n":
            line += 1
        elif token in ("[", "{"):
            tree.start([] if token == "[" else {}, line, None)
        elif token in ("]", "}"):
            tree.end()
        elif token[0] == '"':
            tree.scalar(_string(token, Place(file, line=line)), line, bare=False)
        else:
            tree.scalar(token, line, bare=True)


def _check_syntax(text: str, file: str) -> None:
    try:
        json.loads(text, parse_int=len, parse_float=len, object_pairs_hook=len)
    except RecursionError:
        raise too_deep(Place(file)) from None
    except json.JSONDecodeError as error:
        message = (
            f"this is not valid JSON at column {error.colno}: {error.msg.removesuffix(' at')}."
        )
        hint = "put keys and text in double quotes, with commas between items and none at the end"
        raise refusal(Place(file, line=error.lineno), message, hint) from None


def _string(token: str, place: Place) -> str:
    if "\\" not in token:
        return token[1:-1]
    text: str = json.loads(token)
    if re.search("[\ud800-\udfff]", text):
        raise refusal(place, "a \\u escape here is half of a character.", "type the character")
    return text

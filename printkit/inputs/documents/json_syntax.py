"""JSON text to a tree. The standard parser checks the syntax, but gives no line numbers."""

import json
import re

from printkit.inputs.documents.tree import TreeBuilder, too_deep, too_many_values
from printkit.limits import DOCUMENT_VALUES
from printkit.problems import Place, refusal

_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}\n]|[^\s,:\[\]{}"]+')
# A key, a value, or the bracket that opens a list or a mapping, with whatever leads up to it.
_VALUE = r'[\s,:\]}]*+(?:"(?:[^"\\]++|\\.)*+"|[\[{]|[^\s,:\[\]{}"]++)'


def parse_json(text: str, file: str, tree: TreeBuilder) -> None:
    # Building a tree is slow, so a file that is too large is found out first.
    if len(text) > DOCUMENT_VALUES and re.match(f"(?:{_VALUE}){{{DOCUMENT_VALUES + 1}}}+", text):
        raise too_many_values(Place(file))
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
        json.loads(text, parse_int=len, parse_float=len)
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

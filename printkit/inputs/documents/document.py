"""YAML and JSON files as records whose scalars are the text that was typed."""

from collections.abc import Iterator
from pathlib import Path

from printkit.inputs.decoding import decode, unfenced
from printkit.inputs.documents.json_syntax import parse_json
from printkit.inputs.documents.tree import SPLIT_IT, Document, Places, TreeBuilder
from printkit.inputs.documents.yaml_syntax import dump_yaml, parse_yaml
from printkit.inputs.files import read_bytes
from printkit.inputs.records import AS_FOUND, Plain, Reading, Record
from printkit.limits import DOCUMENT_BYTES, DOCUMENT_LINES
from printkit.problems import Place, Report, quote, refusal

DOCUMENT_SUFFIXES = frozenset({".yaml", ".yml", ".json"})

_KEYS_HINT = "write key: value lines, with a space after each colon"


def read_records(path: Path, report: Report, reading: Reading = AS_FOUND) -> list[Record]:
    """The one or more mappings in a file: alone, in a list, or as documents between `---`."""
    file, documents = str(path), _documents(path, report, reading)
    records = [record for document in documents for record in _records(document, file)]
    if not records:
        raise refusal(Place(file), "this file has nothing in it.", _KEYS_HINT)
    return records


def read_values(path: Path, report: Report, reading: Reading) -> list[tuple[Plain, Places]]:
    """Each document in a file, whatever its shape, with the places of its keys."""
    documents = _documents(path, report, reading)
    return [(each.value, Places(str(path), each.lines, "")) for each in documents if each.value]


def _documents(path: Path, report: Report, reading: Reading) -> list[Document]:
    file = str(path)
    data = read_bytes(path, DOCUMENT_BYTES, "a YAML or JSON file", reading.content)
    text = unfenced(decode(data, file, report, reading.encoding))
    if text.count("\n") > DOCUMENT_LINES:
        message = f"this file is over the limit of {DOCUMENT_LINES:,} lines."
        raise refusal(Place(file), message, SPLIT_IT)
    tree = TreeBuilder(file, report)
    parse = parse_json if path.suffix.lower() == ".json" and text.strip() else parse_yaml
    parse(text, file, tree)
    return tree.documents


def to_yaml(data: Plain) -> str:
    """Readable YAML, keys in order, that reads back as the same text."""
    return dump_yaml(data)


def _records(document: Document, file: str) -> Iterator[Record]:
    items = {"": document.value}
    if isinstance(document.value, list):
        items = {str(number): item for number, item in enumerate(document.value, 1)}
    for key, item in items.items():
        place = Place(file, line=document.lines[key])
        if isinstance(item, dict):
            yield Record(item, place, Places(file, document.lines, key), in_list=bool(key))
        elif item is not None:
            found = "a list" if isinstance(item, list) else quote(item)
            raise refusal(place, f"there is {found} where keys with values belong.", _KEYS_HINT)

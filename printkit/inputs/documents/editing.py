"""Changing the records of a YAML or JSON file, and keeping its comments and order.

ruamel.yaml rewrites only the keys that change. Given a whole file it would also refold every
other line, and move or drop the comment that follows an added or removed item.
"""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from io import StringIO
from textwrap import indent
from typing import Any, NamedTuple

import yaml
from ruamel.yaml import YAML

from printkit.inputs.documents.yaml_syntax import dump_yaml
from printkit.inputs.records import Plain, plain_key

Values = dict[str, Plain]


class Edit(NamedTuple):
    """One record's values before and after, with blank ones included. None removes it."""

    old: Values
    new: Values | None


class _Lines(NamedTuple):
    start: int
    end: int
    text: str


def edited_json(text: str, edits: Sequence[Edit], added: Sequence[Values]) -> str:
    return json.dumps(_whole(json.loads(text), edits, added), indent=2, ensure_ascii=False) + "\n"


def edited_yaml(text: str, edits: Sequence[Edit], added: Sequence[Values]) -> str:
    """`edits` has an entry for each record of the file, in order."""
    text = text if text.endswith("\n") else text + "\n"
    lines = re.findall(r".*\n", text)
    roots = [node for node in yaml.compose_all(text, yaml.SafeLoader) if _is_collection(node)]
    if any(isinstance(root, yaml.SequenceNode) and root.flow_style for root in roots):
        return _rewritten(text, lambda loaded: _whole(loaded, edits, added))
    items = (root.value if isinstance(root, yaml.SequenceNode) else [root] for root in roots)
    nodes = [node for own in items for node in own if isinstance(node, yaml.MappingNode)]
    changes: list[_Lines] = []
    for node, (old, new) in zip(nodes, edits, strict=True):
        if new is None:
            changes.append(_removal(node, lines, is_document=node in roots))
        else:
            changes += _changes(node, old, new, lines)
    for start, end, replacement in sorted(changes, reverse=True):
        lines[start:end] = [replacement]
    if added and isinstance(roots[-1], yaml.SequenceNode):
        lines.append(indent(dump_yaml(list(added)), " " * roots[-1].start_mark.column))
    else:
        lines += [f"---\n{dump_yaml(record)}" for record in added]
    return "".join(lines)


def _is_collection(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode)


def _whole(loaded: Any, edits: Sequence[Edit], added: Sequence[Values]) -> Any:
    if isinstance(loaded, dict):
        loaded = _patched(loaded, *edits[0])
        return [loaded, *added] if added else loaded
    for index, (old, new) in reversed(list(enumerate(edits))):
        if new is None:
            del loaded[index]
        else:
            _patched(loaded[index], old, new)
    loaded.extend(added)
    return loaded


def _end(node: yaml.Node) -> int:
    """The line after a node's last value, which is before any comment that follows it."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return int(node.end_mark.line + bool(node.end_mark.column))


def _removal(node: yaml.Node, lines: Sequence[str], is_document: bool) -> _Lines:
    start, end = node.start_mark.line, _end(node)
    if not is_document:
        while not lines[start].lstrip().startswith("-"):
            start -= 1
    elif start and lines[start - 1].strip() == "---":
        start -= 1
    return _Lines(start, end, "")


def _changes(
    node: yaml.MappingNode, old: Values, new: Values, lines: Sequence[str]
) -> Iterator[_Lines]:
    changed = [key for key in new if new[key] != old[key]]
    column = node.start_mark.column

    def rewrite(start: int, end: int, keys: Sequence[str]) -> _Lines:
        before, after = ({key: values[key] for key in keys} for values in (old, new))
        first, *rest = lines[start:end]
        own = first[column:] + "".join(re.sub(f"^ {{0,{column}}}", "", line) for line in rest)
        text = _rewritten(own, lambda loaded: _patched(loaded, before, after))
        return _Lines(start, end, first[:column] + indent(text, " " * column)[column:])

    if node.flow_style:
        yield from [rewrite(node.start_mark.line, _end(node), changed)] if changed else ()
        return
    typed = {plain_key(key.value): (key.start_mark.line, _end(value)) for key, value in node.value}
    yield from (rewrite(*typed[key], [key]) for key in changed if key in typed)
    if missing := {key: _without_blanks(new[key]) for key in changed if key not in typed}:
        yield _Lines(_end(node), _end(node), indent(dump_yaml(missing), " " * column))


def _rewritten(text: str, change: Callable[[Any], Any]) -> str:
    editor, out = YAML(), StringIO()
    editor.preserve_quotes, editor.width = True, 4096
    dash = re.search(r"^( *)- ", text, re.MULTILINE)
    offset = len(dash[1]) if dash else 2
    editor.indent(mapping=2, sequence=offset + 2, offset=offset)
    editor.dump(change(editor.load(text)), out)
    return out.getvalue()


def _patched(loaded: Any, old: Any, new: Any) -> Any:
    """`loaded` with the difference between `old` and `new` applied, in place where it can be."""
    if isinstance(loaded, dict) and isinstance(old, dict) and isinstance(new, dict):
        typed = {plain_key(str(key)): key for key in loaded}
        for key in {**old, **new}:
            own = typed.get(plain_key(key), key)
            if new.get(key) != old.get(key):
                loaded[own] = _patched(loaded.get(own), old.get(key), new.get(key))
        return loaded
    if isinstance(loaded, list) and isinstance(old, list) and len(loaded) == len(old) and new:
        steps = SequenceMatcher(None, [*map(repr, old)], [*map(repr, new)], autojunk=False)
        for step, start, end, first, last in reversed(steps.get_opcodes()):
            both = 0 if step == "equal" else min(end - start, last - first)
            for n in range(both):
                loaded[start + n] = _patched(loaded[start + n], old[start + n], new[first + n])
            if step != "equal":
                del loaded[start + both : end]
                for item in reversed(new[first + both : last]):
                    loaded.insert(start + both, _without_blanks(item))
        return loaded
    return _without_blanks(new)


def _without_blanks(value: Plain) -> Plain:
    if isinstance(value, dict):
        kept = ((key, _without_blanks(item)) for key, item in value.items())
        return {key: item for key, item in kept if item not in (None, "", [], {})}
    return [*map(_without_blanks, value)] if isinstance(value, list) else value

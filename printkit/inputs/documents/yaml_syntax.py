"""YAML text to a tree, and back. Only PyYAML's parser is used, so no tag ever builds an object."""

import re

import yaml

from printkit.inputs.documents.tree import TreeBuilder, too_deep, too_many_entries, too_many_values
from printkit.inputs.records import Plain
from printkit.limits import DOCUMENT_ENTRIES, DOCUMENT_VALUES, NESTING_LEVELS
from printkit.problems import Place, PrintkitError, quote, refusal

_Parser = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE_IT = "put text that has a colon in it, or starts with a symbol, inside quotes"
_REMEDIES = (
    ("quoted scalar", 'close the quote; inside "double quotes", write \\\\ for a backslash'),
    ("flow", f"close the bracket and put commas between items, or {_QUOTE_IT}"),
    ("simple key", "write key: value, with a space after the colon"),
    ("block", f"line this up with the keys or dashes above it, or {_QUOTE_IT}"),
)
_BARE_COLOUR = re.compile(r": ++#[0-9a-fA-F]{3,6} *+[,}]")
# Pasted YAML has no-break spaces where the syntax needs plain ones: all through a line that has no
# plain space, in a line's indent, dashes and key, and around a key in braces.
_SYNTAX_SPACES = re.compile(
    r"(?m)^(?=\xa0|\S*[-:]\xa0)[^ \n]++$|^[ \xa0-]*+(?:\w[\w .-]*+:[ \xa0]++)?"
    r"|[{,][ \xa0]*+\w++:[ \xa0]"
)


def parse_yaml(text: str, file: str, tree: TreeBuilder) -> None:
    if "\xa0" in text:
        text = _SYNTAX_SPACES.sub(lambda found: found[0].replace("\xa0", " "), text)
    text = _without_tab_indents(text)
    try:
        if len(text) > DOCUMENT_VALUES:
            _check_size(text, Place(file))
        _walk(text, file, tree)
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, file) from None
    except yaml.reader.ReaderError as error:
        code = error.character if isinstance(error.character, int) else ord(error.character)
        place = Place(file, line=text.count("\n", 0, max(0, text.find(chr(code)))) + 1)
        message = f"there is an invisible control character here (U+{code:04X})."
        raise refusal(place, message, "type the line again") from None


def _check_size(text: str, place: Place) -> None:
    """Counting is several times quicker than building a tree, so a vast file is refused at once."""
    starts = {yaml.SequenceStartEvent: 1, yaml.MappingStartEvent: 2}  # A key counts as a value.
    rooms, left = [DOCUMENT_ENTRIES], DOCUMENT_VALUES
    for kind in map(type, iter(_Parser(text).get_event, None)):
        if kind is yaml.ScalarEvent or kind is yaml.AliasEvent or kind in starts:
            rooms[-1] -= 1
            left -= 1
            if rooms[-1] < 0 or left < 0:
                raise too_many_values(place) if left < 0 else too_many_entries(place)
            if kind in starts:
                rooms.append(starts[kind] * DOCUMENT_ENTRIES)
                if len(rooms) > NESTING_LEVELS + 1:
                    raise too_deep(place)
        elif kind is yaml.SequenceEndEvent or kind is yaml.MappingEndEvent:
            rooms.pop()


def _walk(text: str, file: str, tree: TreeBuilder) -> None:
    for event in iter(_Parser(text).get_event, None):
        kind, line = type(event), event.start_mark.line + 1
        tag = getattr(event, "tag", None)
        if tag and not re.fullmatch(r"tag:yaml.org,2002:(str|int|float|bool|null|seq|map)", tag):
            message = f"YAML takes {quote(tag)} for a tag, and tags are not read."
            raise refusal(Place(file, line=line), message, "put text that starts with ! in quotes")
        if kind is yaml.ScalarEvent:
            tree.scalar(event.value, line, event.implicit[0], event.anchor)
        elif kind is yaml.MappingStartEvent:
            tree.start({}, line, event.anchor)
        elif kind is yaml.SequenceStartEvent:
            tree.start([], line, event.anchor)
        elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
            tree.end()
        elif kind is yaml.AliasEvent:
            tree.alias(event.anchor, line)


def _without_tab_indents(text: str) -> str:
    """YAML forbids indenting with tabs, but a file that uses nothing else has one meaning."""
    if "\n\t" not in text or re.search(r"\n\t* +[^\s#]", text):
        return text
    return re.sub(r"(?m)^\t+", lambda tabs: "  " * len(tabs[0]), text)


def _syntax_error(error: yaml.MarkedYAMLError, text: str, file: str) -> PrintkitError:
    context = error.context or ""
    # A quote, bracket or key that never ends is noticed far below the line that is at fault.
    unended = any(word in context for word in ("quoted", "flow", "simple key"))
    mark = error.context_mark if unended else error.problem_mark
    number = mark.line + 1 if mark else 1
    if "nesting" in (error.problem or ""):
        return too_deep(Place(file, line=number))
    if bare_colour := "flow" in context and _BARE_COLOUR.search(text):
        number = text.count("\n", 0, bare_colour.start()) + 1
    typed = "".join(text.split("\n", number)[number - 1 : number])
    hint = next((remedy for word, remedy in _REMEDIES if word in context), None)
    if re.match(r" *\t", typed):
        hint = "indent with spaces, not tabs"
    elif bare_colour:
        hint = 'a # starts a comment, so put a colour in quotes: "#cc3333"'
    elif "\xa0" in typed:
        hint = "this line has a no-break space, as pasted text often does; type its spaces again"
    message = f"{quote(typed)} is not valid YAML: {error.problem}."
    return refusal(Place(file, line=number), message, hint or f"{_QUOTE_IT}; check the indent too")


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


def _represent_text(dumper: yaml.SafeDumper, text: str) -> yaml.ScalarNode:
    # Only double quotes keep the line separators that YAML would otherwise fold into \n.
    style = '"' if re.search("[\x85\xa0\u2028\u2029]", text) else "|" if "\n" in text else None
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _represent_text)


def dump_yaml(data: Plain) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)

"""What a release promises to keep, as plain data that can be stored and compared.

`python tests/released.py > tests/stored/VERSION/names.json` lists the installed version's names.
"""

import dataclasses
import inspect
import json
from collections.abc import Mapping
from importlib import import_module

import click

from printkit.cli import main

PACKAGES = ["printkit", "printkit.page"]
# The manual names these by their modules.
PATHS = ["printkit.rules.data.GameData", "printkit.rules.characters.CharacterRules"]
LITERALS = (bool, int, float, str, type(None))


def parameters(function):
    """Each parameter's name, kind and default. A default that is not a literal is `...`."""
    try:
        found = inspect.signature(function).parameters.values()
    except (TypeError, ValueError):
        return None
    return [[each.name, each.kind.name, default(each.default)] for each in found]


def default(value):
    if value is inspect.Parameter.empty:
        return "required"
    return repr(value) if isinstance(value, LITERALS) or value == () else "..."


def members(kind):
    """A class's public fields and methods, without those that it has from Python's own types."""
    ours = [base for base in kind.__mro__ if base.__module__.startswith("printkit")]
    names = {name for base in ours for name in [*vars(base), *inspect.get_annotations(base)]}
    return sorted(name for name in names if not name.startswith("_"))


def python_names():
    paths = [f"{name}.{each}" for name in PACKAGES for each in import_module(name).__all__]
    found = {}
    for path in [*paths, *PATHS]:
        module, _, name = path.rpartition(".")
        value = getattr(import_module(module), name)
        is_ours = getattr(value, "__module__", "").startswith("printkit")
        found[path] = parameters(value) if is_ours and callable(value) else None
        for member in members(value) if is_ours and inspect.isclass(value) else ():
            method = getattr(value, member, None)
            found[f"{path}.{member}"] = parameters(method) if inspect.isroutine(method) else None
    return found


def commands(command=main, name="printkit"):
    """Each command's flags, with their choices, and its arguments by position."""
    context, accepted = click.Context(command), {}
    given = command.get_params(context)
    for option in (each for each in given if isinstance(each, click.Option)):
        traits = ["flag" if option.is_flag else "value", *["repeatable"] * option.multiple]
        traits += [f"choice {choice}" for choice in getattr(option.type, "choices", ())]
        accepted |= dict.fromkeys([*option.opts, *option.secondary_opts], traits)
    for number, each in enumerate(each for each in given if isinstance(each, click.Argument)):
        traits = ["optional"] * (not each.required) + ["repeatable"] * (each.nargs == -1)
        accepted[f"argument {number + 1}"] = traits
    found = {f"{name} {key}": traits for key, traits in accepted.items()}
    for inner in command.list_commands(context) if isinstance(command, click.Group) else ():
        found |= commands(command.get_command(context, inner), f"{name} {inner}")
    return found


def still_callable(old, new):
    """Whether every call that fits the `old` parameters means the same with the `new`."""
    if old is None:
        return True
    if new is None:
        return False
    known = {name: (place, kind, value) for place, (name, kind, value) in enumerate(new)}
    for place, (name, kind, value) in enumerate(old):
        if kind.startswith("VAR_"):
            if kind not in [each[1] for each in new]:
                return False
        elif name not in known:
            return False
        else:
            new_place, new_kind, new_value = known[name]
            if new_kind not in (kind, "POSITIONAL_OR_KEYWORD"):
                return False
            if kind != "KEYWORD_ONLY" and new_place != place:
                return False
            if value not in ("required", new_value):
                return False
    added = [each for each in new if each[0] not in [name for name, *_ in old]]
    return all(value != "required" or kind.startswith("VAR_") for _, kind, value in added)


def leaves(value):
    """Every text and number in a game's loaded data, whatever its fields are called."""
    if dataclasses.is_dataclass(value):
        value = [getattr(value, field.name) for field in dataclasses.fields(value)]
    if isinstance(value, Mapping):
        value = list(value.values())
    if isinstance(value, list | tuple | set | frozenset | range):
        return [leaf for each in value for leaf in leaves(each)]
    return [str(value)] if isinstance(value, str | int | float) and value != "" else []


if __name__ == "__main__":
    listing = python_names() | commands()
    lines = (f"{json.dumps(name)}: {json.dumps(value)}" for name, value in listing.items())
    print("{\n" + ",\n".join(lines) + "\n}")

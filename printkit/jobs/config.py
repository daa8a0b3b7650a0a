"""The user's saved printer settings."""

import json
import locale
import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from printkit.export.writing import Batch
from printkit.inputs.decoding import decode
from printkit.inputs.files import read_bytes
from printkit.jobs.settings import Settings
from printkit.limits import MEASURED_BACK_OFFSET
from printkit.problems import (
    NOWHERE,
    Place,
    PrintkitError,
    Problem,
    Report,
    quote,
    refusal,
    suggest,
)

KEYS = ("paper", "low_ink", "backs", "flip", "back_offset", "bleed", "margin", "marks")

_LETTER_LANDS = r"[_-](US|CA|MX|PH|PR|CL|CO|VE|CR|GT|PA|SV|NI|DO|BZ|United States|Canada|Mexico)\b"
_MEND = "mend the file, or run `printkit config --reset`"


def config_path() -> Path:
    if chosen := os.environ.get("PRINTKIT_CONFIG"):
        return Path(chosen)
    # This variable counts on every system, though platformdirs ignores it on Windows.
    if folder := os.environ.get("XDG_CONFIG_HOME"):
        return Path(folder, "printkit", "config.toml")
    return user_config_path("printkit", appauthor=False, roaming=True) / "config.toml"


def local_paper() -> str:
    names = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "letter" if re.search(_LETTER_LANDS, name) else "a4"


def read_config() -> dict[str, Any]:
    """What was saved, as arguments for `Settings`."""
    path = config_path()
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises if a parent is unreadable)
        return {}
    try:
        data = read_bytes(path, 1_000_000, "a config file")
        saved = tomllib.loads(decode(data, str(path), Report()))
    except RecursionError:
        raise refusal(Place(str(path)), "is nested too deeply to read.", _MEND) from None
    except ValueError as error:
        raise refusal(Place(str(path)), f"cannot be read: {error}.", _MEND) from error
    return {key: checked(key, value, Place(str(path), key=key)) for key, value in saved.items()}


def checked(key: str, value: Any, place: Place) -> Any:
    if key not in KEYS:
        raise refusal(place, f"{quote(key)} is not a setting.", suggest(key, KEYS))
    if isinstance(value, dict):
        raise refusal(place, "this is a table, where one value belongs.", _MEND)
    try:
        if key == "back_offset":
            right, down = map(_finite, value)
            value = right, down
        elif key in ("bleed", "margin"):
            value = _finite(value)
        elif key == "low_ink":
            value = {True: True, False: False}[value]
        else:
            value = str(value).lower()
        Settings(**{key: value})
    except (PrintkitError, TypeError, ValueError, KeyError, OverflowError) as error:
        raise refusal(place, f"{quote(value)} is not a value for this setting.", _MEND) from error
    return value


def _finite(value: Any) -> float:
    if not abs(float(value)) < 1000:
        raise ValueError(value)
    return float(value)


def doubts_about(values: Mapping[str, Any]) -> list[Problem]:
    """Warnings about settings that are allowed, but are likely to be a slip."""
    if max(map(abs, values.get("back_offset", (0, 0)))) <= MEASURED_BACK_OFFSET:
        return []
    message = (
        f"this offset is more than the {MEASURED_BACK_OFFSET} mm that the test page measures, "
        "and may push a full sheet's backs off the paper."
    )
    return [Problem("warning", NOWHERE, message, "check the paper size and the tray's guides")]


def save_config(values: Mapping[str, Any]) -> Path:
    """Refuses what a later run would refuse."""
    Settings(**values)
    lines = [f"{key} = {json.dumps(values[key])}\n" for key in KEYS if key in values]
    header = "# printkit's printer settings. Lengths are in millimetres.\n"
    try:
        with Batch() as batch:
            batch.write(config_path(), "".join([header, *lines]).encode())
    except PrintkitError as error:
        hint = "set PRINTKIT_CONFIG to a file that you may write"
        raise PrintkitError(replace(problem, hint=hint) for problem in error.problems) from error
    return config_path()

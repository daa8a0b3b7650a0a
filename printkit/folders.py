"""Where a user's settings and cache belong. (platformdirs costs a twentieth of a short run.)"""

import os
import sys
from pathlib import Path


def config_folder() -> Path:
    return _folder("XDG_CONFIG_HOME", "APPDATA", "Library/Application Support", ".config")


def cache_folder() -> Path:
    return _folder("XDG_CACHE_HOME", "LOCALAPPDATA", "Library/Caches", ".cache")


def _folder(xdg: str, windows: str, mac: str, linux: str) -> Path:
    named = os.environ.get(xdg) or (os.environ.get(windows) if sys.platform == "win32" else None)
    home = Path(os.path.expanduser("~"))  # noqa: PTH111 (Path.home raises where there is none)
    return Path(named or home / (mac if sys.platform == "darwin" else linux), "printkit")

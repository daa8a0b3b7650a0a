"""Saved settings stay where the first release put them."""

from pathlib import Path

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from printkit.jobs.config import config_path


@pytest.mark.parametrize(
    ("system", "folder"),
    [
        (unix.Unix, ".config"),
        (macos.MacOS, "Library/Application Support"),
        (windows.Windows, "AppData/Roaming"),
    ],
)
def test_the_path_of_saved_settings(system, folder, monkeypatch, tmp_path):
    monkeypatch.setattr(platformdirs, "PlatformDirs", system)
    monkeypatch.setattr(windows, "get_win_folder", windows.get_win_folder_from_env_vars)
    monkeypatch.delenv("PRINTKIT_CONFIG")
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("APPDATA", str(tmp_path / "AppData/Roaming"))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path / "AppData/Local"))
    assert config_path() == tmp_path / folder / "printkit/config.toml"
    monkeypatch.setenv("XDG_CONFIG_HOME", "own")
    assert config_path() == Path("own/printkit/config.toml")

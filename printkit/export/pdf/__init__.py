"""Pages to a PDF: reportlab draws them, and pypdf adds forms and records."""

import os
from importlib import import_module

# On import, reportlab looks for settings in the home folder, and fails if that is not a folder.
if (_home := os.environ.get("HOME")) and not os.path.isdir(_home):  # noqa: PTH112
    os.environ["HOME"] = os.path.dirname(__file__)  # noqa: PTH120
    try:
        import_module("reportlab.rl_config")
    finally:
        os.environ["HOME"] = _home

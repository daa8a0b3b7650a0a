import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

from paper import text_of

HERE = Path(__file__).parent


def test_an_outside_package_adds_a_game_that_every_command_serves(tmp_path):
    # What pip would write for the package, without a build or a network.
    project = tomllib.loads((HERE / "pyproject.toml").read_text())["project"]
    [(name, target)] = project["entry-points"]["printkit.games"].items()
    (info := tmp_path / "site/lantern-1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: lantern\nVersion: 1.0\n")
    (info / "entry_points.txt").write_text(f"[printkit.games]\n{name} = {target}\n")
    environment = os.environ | {"PYTHONPATH": os.pathsep.join([str(info.parent), str(HERE)])}

    def printkit(line, code=0):
        command = [sys.executable, "-m", "printkit", *line.split()]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == code, done.stderr
        return done.stdout + done.stderr

    assert "Keep the light burning" in printkit("games")
    printkit("build lantern --for home --for gamecrafter")
    assert text_of(tmp_path / "output/lantern/cards.pdf").count("Midnight") == 2
    assert len(list(tmp_path.glob("output/lantern/gamecrafter/poker/*face,2*"))) == 3
    printkit("roll lantern --full --seed 1 --fillable")
    [keeper] = json.loads(printkit("read output/lantern/rolled-1.pdf --json"))
    assert (keeper["oil"], keeper["derived"]) == (6, {"hours": 12})
    (tmp_path / "keepers.csv").write_text("Name,Oil\nWick,9\n")
    assert "row 2, Oil: 9 is more" in printkit("sheet keepers.csv --game lantern", code=1)

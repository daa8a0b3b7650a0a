"""Time whole processes against Typst, in alternation: python tests/benchmarks/run.py [JOB...]

Needs the `bench` extra, and Linux or macOS. Prints a Markdown table of medians.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

TEMPLATE = Path(__file__).with_name("card.yaml").resolve()
PRINTKIT = str(Path(sys.executable).with_name("printkit"))
DECK = [PRINTKIT, "deck", "deck.csv", "--template", str(TEMPLATE), "--paper", "letter"]
TYPST = {
    "pdf": 'output="typst/deck.pdf", sys_inputs={"mode": "pdf"}',
    "png": 'output="typst/{0p}.png", format="png", ppi=300, sys_inputs={"mode": "png"}',
}


class Job(NamedTuple):
    cards: int
    command: list[str]
    typst: str = ""
    photos: bool = False


JOBS = {
    "90-pdf": Job(90, DECK, "pdf"),
    "900-pdf": Job(900, DECK, "pdf"),
    "9000-pdf": Job(9000, DECK),
    "90-png": Job(90, [*DECK, "--for", "gamecrafter"], "png"),
    "900-png": Job(900, [*DECK, "--for", "gamecrafter"], "png"),
    "90-photos-pdf": Job(90, DECK, "pdf", photos=True),
    "90-photos-png": Job(90, [*DECK, "--for", "gamecrafter"], "png", photos=True),
    "help": Job(0, [PRINTKIT, "--help"]),
    "roll": Job(0, [PRINTKIT, "roll", "otome-row", "--seed", "1"]),
    "bakarina": Job(0, [PRINTKIT, "build", "bakarina"]),
    "all-kits": Job(0, [PRINTKIT, "build"]),
}


def measure(command, folder):
    """Wall seconds and peak MiB of one process."""
    own = {"PRINTKIT_CONFIG": str(folder / "none.toml")}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    # An installed package has its bytecode compiled.
    own["PYTHONDONTWRITEBYTECODE"] = ""
    start = time.perf_counter()
    child = subprocess.Popen(command, cwd=folder, env=os.environ | own, **quiet)
    _, status, usage = os.wait4(child.pid, 0)
    seconds, child.returncode = time.perf_counter() - start, status
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    return seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def summary(samples, folder):
    seconds, memory = (statistics.median(column) for column in zip(*samples, strict=True))
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6
    return seconds, f"{seconds:.2f} s, {memory:.0f} MiB" + (f", {size:.2f} MB" if size else "")


def row(name, job, runs):
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # In a process of its own, since a child's peak memory starts from its parent's.
        maker = [sys.executable, TEMPLATE.with_name("make_deck.py"), folder, str(job.cards)]
        subprocess.run(maker + ["--photos"] * job.photos, check=True)
        (folder / "typst").mkdir()
        script = f'import typst; typst.compile("deck.typ", {TYPST.get(job.typst)})'
        ours, theirs = [], []
        for _ in range(runs + 1):
            ours.append(measure(job.command, folder))
            if job.typst:
                theirs.append(measure([sys.executable, "-c", script], folder))
        # The first pair only fills the system's caches.
        seconds, own = summary(ours[1:], folder / "output")
        if not job.typst:
            return f"| {name} | {own} | | |"
        their_seconds, their = summary(theirs[1:], folder / "typst")
        return f"| {name} | {own} | {their} | {seconds / their_seconds:.2f} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(JOBS))
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    print("| Job | printkit | Typst | Ratio |\n|---|---|---|---|")
    for chosen in arguments.jobs or JOBS:
        print(row(chosen, JOBS[chosen], arguments.runs), flush=True)

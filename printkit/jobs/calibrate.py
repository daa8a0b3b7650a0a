"""The test page for duplex alignment and scale."""

from dataclasses import replace

from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.press.calibration import calibration_leaf
from printkit.press.sheets import for_the_flip


def calibrate(*, settings: Settings = DEFAULTS) -> Result:
    """Write a two-sided page from which to read a printer's `back_offset`."""
    manual = settings.backs == "manual"
    plain = replace(settings, back_offset=(0, 0), low_ink=False, targets=("home",))
    run = Run(replace(plain, backs="manual" if manual else "duplex"))
    leaf = calibration_leaf(run.paper)
    # The user reads the offset off the back page, so that page must not be turned for the flip.
    upright = leaf.back and for_the_flip(leaf.back, run.printer)
    run.add(PrintJob("", "calibration", "Calibration", [[replace(leaf, back=upright)]]))
    return write_run(run)

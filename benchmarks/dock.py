"""How the dock feels: stalls of the window, the preview's delay, and the cost to QGIS's start.

python dock.py [stalls] [preview] [start]     needs Xvfb and 5 GB of temporary disk
"""

import statistics
import sys
import tempfile
from pathlib import Path

from harness import in_desktop, print_header, print_row
from input_kinds import TILE
from simulated import write_imagery, write_labels

STEPS, STARTS = "dock_steps.py", 9


def main(folder: Path, parts: list[str]) -> None:
    print_header("What", "Measured")
    if {"stalls", "preview"} & set(parts):
        given = [str(write_imagery(folder / "tile.tif", TILE))]
        given += [str(write_labels(folder / "labels.gpkg", TILE, 125))]
    for part in "stalls", "preview":
        for row in (
            in_desktop(STEPS, part, given, is_cold=part == "stalls") if part in parts else ()
        ):
            print_row(*row)
    if "start" in parts:
        total, own = map(
            statistics.median,
            zip(*(in_desktop(STEPS, "start", None) for _ in range(STARTS)), strict=True),
        )
        print_row(
            "Loading the plugin",
            f"{1000 * own:.0f} ms of QGIS's {total:.1f} s: {own / (total - own):.1%}",
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1:] or ["stalls", "preview", "start"])

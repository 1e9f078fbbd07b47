"""Texture against Orfeo Toolbox's HaralickTextureExtraction, as whole runs on all cores.

python texture_speed.py [SIDE [WINDOW...]]     needs Debian's otb-bin

Both get the same band, window, grey levels and range. Orfeo Toolbox writes its eight simple
measures for one direction, uncompressed. We write all our six, compressed.
"""

import statistics
import sys
import tempfile
from pathlib import Path

from harness import algorithm, orfeo, print_header, print_row, timed
from simulated import TILED, write_imagery

from bayescover.engine.features.texture_settings import MEASURES

NEAR_INFRARED, LEVELS, LOW, HIGH = 6, 32, 0, 5000
RUNS = 3


def ours(imagery: Path, window: int, direction: str) -> list[object]:
    settings = {"WINDOW": window, "LEVELS": LEVELS, "RANGE": f"{LOW},{HIGH}"}
    output = imagery.with_name("ours.tif")
    measures = ",".join(MEASURES)
    return algorithm(
        "features", [imagery], TEXTURE=measures, DIRECTION=direction, OUTPUT=output, **settings
    )


def haralick(imagery: Path, window: int) -> list[object]:
    command = orfeo("HaralickTextureExtraction", "-in", imagery, "-texture", "simple")
    command += ["-out", imagery.with_name("orfeo.tif")]
    reach = {"xrad": window // 2, "yrad": window // 2, "xoff": 1, "yoff": 0}
    for name, value in (reach | {"nbbin": LEVELS, "min": LOW, "max": HIGH}).items():
        command += [f"-parameters.{name}", value]
    return command


def compare(imagery: Path, window: int) -> None:
    """Medians of interleaved runs."""
    commands = {
        "Orfeo Toolbox, one direction": haralick(imagery, window),
        "BayesCover, one direction": ours(imagery, window, "horizontal"),
        "BayesCover, four directions": ours(imagery, window, "all"),
    }
    rounds = [[timed(command) for command in commands.values()] for _ in range(RUNS)]
    times = [statistics.median(s for s, _ in runs) for runs in zip(*rounds, strict=True)]
    peaks = [max(megabytes for _, megabytes in runs) for runs in zip(*rounds, strict=True)]
    for title, seconds, peak in zip(commands, times, peaks, strict=True):
        print_row(window, title, f"{seconds:.1f} s", f"{times[0] / seconds:.1f}", f"{peak:.0f} MB")


if __name__ == "__main__":
    side, *windows = [int(word) for word in sys.argv[1:]] or [4096]
    with tempfile.TemporaryDirectory() as scratch:
        options = (*TILED, "COMPRESS=DEFLATE")
        small = write_imagery(Path(scratch) / "small.tif", 64, [NEAR_INFRARED], options)
        timed(ours(small, 3, "all"))  # fills numba's cache
        band = write_imagery(Path(scratch) / "band.tif", side, [NEAR_INFRARED], options)
        print_header("Window", "Run", "Time", "Times as fast", "Peak memory")
        for size in windows or [3, 7]:
            compare(band, size)

"""What the benchmarks share. Run them through `tools/dev run`, on a quiet machine."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path

from osgeo import gdal

gdal.UseExceptions()
sys.path.insert(0, os.environ["QGIS_PLUGINPATH"])  # where the checkout is `bayescover`

from bayescover.tools.desktop import launch, new_profile  # noqa: E402

MAPS = "CLASSES", "PROBABILITIES", "VACUITY", "DISSONANCE", "PRIORITY"


def timed(command: list[object]) -> tuple[float, float]:
    """Seconds and peak megabytes of a command that must succeed. Needs GNU time."""
    start = time.perf_counter()
    words = ["/usr/bin/time", "-f", "%M", *map(str, command)]
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024


def algorithm(name: str, inputs: Iterable[Path | str], **parameters: object) -> list[object]:
    """A list repeats its parameter."""
    arguments = [
        f"{key}={item}"
        for key, value in ({"INPUT": list(inputs)} | parameters).items()
        for item in (value if isinstance(value, list) else [value])
    ]
    return ["qgis_process", "run", f"bayescover:{name}", "--", *arguments]


def in_desktop(steps: str, function: str, given: object, *, is_cold: bool = False) -> object:
    """What a function of the file `steps` returns in a new QGIS. A cold one must compile."""
    with tempfile.TemporaryDirectory() as scratch:
        new_profile(Path(scratch))
        variables = {"QGIS_CUSTOM_CONFIG_PATH": scratch}
        variables |= {"NUMBA_CACHE_DIR": scratch} if is_cold else {}
        return launch(Path(__file__).parent / steps, function, given, os.environ | variables)


def orfeo(application: str, *arguments: object) -> list[object]:
    """In a bare environment, because QGIS's would hand it another GDAL's plugins."""
    return ["env", "-i", "PATH=/usr/bin:/bin", f"otbcli_{application}", *arguments]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))

"""What the benchmarks share. Run them through `tools/dev run`, on a quiet machine."""

import os
import subprocess
import sys
import time
from collections.abc import Iterable
from pathlib import Path

from osgeo import gdal

gdal.UseExceptions()
sys.path.insert(0, os.environ["QGIS_PLUGINPATH"])  # where the checkout is `bayescover`


def timed(command: list[object]) -> tuple[float, float]:
    """Seconds and peak megabytes of a command that must succeed. Needs GNU time."""
    start = time.perf_counter()
    words = ["/usr/bin/time", "-f", "%M", *map(str, command)]
    done = subprocess.run(words, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)
    return time.perf_counter() - start, int(done.stderr.split()[-1]) / 1024


def algorithm(name: str, inputs: Iterable[Path | str], **parameters: object) -> list[object]:
    arguments = [f"INPUT={path}" for path in inputs]
    arguments += [f"{key}={value}" for key, value in parameters.items()]
    return ["qgis_process", "run", f"bayescover:{name}", "--", *arguments]


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(*titles: str) -> None:
    print_row(*titles)
    print_row(*["---"] * len(titles))

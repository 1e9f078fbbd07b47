"""What every_algorithm.py sets our times beside."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from harness import timed
from osgeo import gdal
from peers import THREADS, sweep

_AS_OURS = "TILED=YES", "BLOCKXSIZE=512", "BLOCKYSIZE=512", "INTERLEAVE=BAND"
_AS_OURS += "COMPRESS=ZSTD", "ZSTD_LEVEL=1", f"NUM_THREADS={THREADS}"


@dataclass(frozen=True)
class Peer:
    """Another program's commands for the same job, with their start-up."""

    title: str
    commands: Sequence[list[object]]

    def seconds(self) -> float:
        return sum(timed(command)[0] for command in self.commands)


@dataclass(frozen=True)
class Files:
    """Only reading rasters, and writing from memory those that we wrote into a folder."""

    read: Sequence[Path | str]
    written: Path | None = None

    @property
    def title(self) -> str:
        parts = ["reading"] * bool(self.read) + ["writing"] * bool(self.written)
        return ", ".join(parts).capitalize()

    def seconds(self) -> float:
        paths = list(self.written.rglob("*.tif")) if self.written else []
        with ThreadPoolExecutor(THREADS) as pool:
            outputs = list(pool.map(_in_memory, paths))
        start = time.perf_counter()
        for path in self.read:
            sweep(str(path))
        for path, output in zip(paths, outputs, strict=True):
            copy = str(path.with_suffix(".copy"))
            gdal.GetDriverByName("GTiff").CreateCopy(copy, output, options=list(_AS_OURS)).Close()
        return time.perf_counter() - start


def _in_memory(path: Path) -> gdal.Dataset:
    return gdal.GetDriverByName("MEM").CreateCopy("", gdal.Open(str(path)))

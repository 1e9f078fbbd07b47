"""Tiled, compressed GeoTIFFs that many threads write at once."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array

from ..arrays import Array
from ..errors import OutputError
from .gdal_calls import gdal_writing
from .grid import Grid, Window

_TILE = 512
_UNFINISHED_BYTES = 48 * 2**20  # for a row of tiles that wait for their other windows


@dataclass(frozen=True)
class OutputBand:
    description: str
    metadata: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class RasterFormat:
    dtype: type[np.generic]
    nodata: int
    bands: Sequence[OutputBand]
    scale: float = 1.0
    colours: Mapping[int, str] = field(default_factory=dict)  # "#rrggbb" by value

    @property
    def pixel_bytes(self) -> int:
        return len(self.bands) * np.dtype(self.dtype).itemsize


class RasterWriter:
    """Takes windows of any shape in any order, and compresses each tile once, when it is whole.

    Compressing happens in the thread that calls `write`, or in `helpers` of GDAL's if above 1.
    """

    def __init__(
        self,
        path: Path,
        grid: Grid,
        form: RasterFormat,
        metadata: Mapping[str, str],
        helpers: int = 1,
    ) -> None:
        self._path, self._area, self._lock = path, grid.window, threading.Lock()
        self._unfinished: dict[Window, tuple[Array, int]] = {}
        height = _TILE
        while height > 16 and height * grid.width * form.pixel_bytes > _UNFINISHED_BYTES:
            height //= 2
        self._tile = Window(0, 0, _TILE, height)
        options = {
            "TILED": "YES",
            "BLOCKXSIZE": self._tile.width,
            "BLOCKYSIZE": self._tile.height,
            "INTERLEAVE": "BAND",
            "COMPRESS": "ZSTD",
            "ZSTD_LEVEL": 1,
            "BIGTIFF": "IF_SAFER",
            "NUM_THREADS": max(1, helpers),
        }
        with gdal_writing(path):
            self._dataset = gdal.GetDriverByName("GTiff").Create(
                str(path),
                grid.width,
                grid.height,
                len(form.bands),
                gdal_array.flip_code(form.dtype),
                [f"{key}={value}" for key, value in options.items()],
            )
            self._dataset.SetGeoTransform(grid.transform)
            self._dataset.SetProjection(grid.crs)
            self._dataset.SetMetadata(dict(metadata))
            for number, band in enumerate(form.bands, 1):
                _describe(self._dataset.GetRasterBand(number), band, form)

    def write(self, window: Window, values: Array) -> None:
        """Write (band, pixel) values. Each pixel must be written once."""
        cube = values.reshape(len(values), window.height, window.width)
        with self._lock, gdal_writing(self._path):
            for part in self._tile.tiling(window):
                tile = self._tile_holding(part)
                whole = self._assemble(tile, part, part.within(window).cut(cube))
                if whole is not None:
                    self._dataset.WriteArray(whole, tile.column, tile.row)
            for number in range(1, len(values) + 1):
                self._dataset.GetRasterBand(number).FlushCache()

    def _tile_holding(self, part: Window) -> Window:
        _, _, width, height = self._tile
        corner = part.column // width * width, part.row // height * height
        return Window(*corner, width, height).overlap(self._area)

    def _assemble(self, tile: Window, part: Window, values: Array) -> Array | None:
        """The tile's values, once this part makes them whole."""
        if part == tile:
            return values
        empty = np.empty((len(values), tile.height, tile.width), values.dtype)
        whole, missing = self._unfinished.pop(tile, (empty, tile.size))
        part.within(tile).cut(whole)[:] = values
        if missing == part.size:
            return whole
        self._unfinished[tile] = whole, missing - part.size
        return None

    def __enter__(self) -> RasterWriter:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        # A failure to close must not hide the error that made us close early.
        ignored = [OutputError] if error_type else []
        with suppress(*ignored), gdal_writing(self._path):
            self._dataset.Close()


def _describe(band: gdal.Band, output: OutputBand, form: RasterFormat) -> None:
    band.SetDescription(output.description)
    band.SetMetadata(dict(output.metadata))
    band.SetNoDataValue(form.nodata)
    if form.scale != 1:
        band.SetScale(form.scale)
        band.SetOffset(0)
    if form.colours and form.dtype in (np.uint8, np.uint16):
        table = gdal.ColorTable()
        for value, colour in form.colours.items():
            table.SetColorEntry(value, (*bytes.fromhex(colour[1:]), 255))
        band.SetColorTable(table)

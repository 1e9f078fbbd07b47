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
    scaling: tuple[float, float] | None = None  # scale and offset, if not the format's scale


@dataclass(frozen=True)
class RasterFormat:
    dtype: type[np.generic]
    nodata: float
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
        self._path, self._area = path, grid.window
        # Two locks, so that a thread with only part of a tile never waits for compression.
        self._assembling, self._writing = threading.Lock(), threading.Lock()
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
            describe_output(self._dataset, grid, form, metadata)

    def write(self, window: Window, values: Array) -> None:
        """Write (band, pixel) values. Each pixel must be written once."""
        cube = values.reshape(len(values), window.height, window.width)
        with self._assembling:
            parts = self._tile.tiling(window)
            tiles = [self._assemble(part, part.within(window).cut(cube)) for part in parts]
        for tile, whole in filter(None, tiles):
            with self._writing, gdal_writing(self._path):
                self._dataset.WriteArray(whole, tile.column, tile.row)
                for number in range(1, len(values) + 1):
                    self._dataset.GetRasterBand(number).FlushCache()

    def _assemble(self, part: Window, values: Array) -> tuple[Window, Array] | None:
        """The tile that holds this part and its values, once the part makes them whole."""
        tile = self._tile.tile_at(part.column, part.row).overlap(self._area)
        if part == tile:
            return tile, values
        if tile not in self._unfinished:
            shape = len(values), tile.height, tile.width
            self._unfinished[tile] = np.empty(shape, values.dtype), tile.size
        whole, missing = self._unfinished.pop(tile)
        part.within(tile).cut(whole)[:] = values
        if missing == part.size:
            return tile, whole
        self._unfinished[tile] = whole, missing - part.size
        return None

    def __enter__(self) -> RasterWriter:
        return self

    def __exit__(self, error_type: type[BaseException] | None, *_: object) -> None:
        # A failure to close must not hide the error that made us close early.
        ignored = [OutputError] if error_type else []
        with suppress(*ignored), gdal_writing(self._path):
            self._dataset.Close()


def describe_output(
    dataset: gdal.Dataset, grid: Grid, form: RasterFormat, metadata: Mapping[str, str]
) -> None:
    dataset.SetGeoTransform(grid.transform)
    dataset.SetProjection(grid.crs)
    dataset.SetMetadata(dict(metadata))
    for number, band in enumerate(form.bands, 1):
        _describe(dataset.GetRasterBand(number), band, form)


def _describe(band: gdal.Band, output: OutputBand, form: RasterFormat) -> None:
    band.SetDescription(output.description)
    band.SetMetadata(dict(output.metadata))
    band.SetNoDataValue(form.nodata)
    if (scaling := output.scaling or (form.scale, 0)) != (1, 0):
        band.SetScale(scaling[0])
        band.SetOffset(scaling[1])
    if form.colours and form.dtype in (np.uint8, np.uint16):
        table = gdal.ColorTable()
        for value, colour in form.colours.items():
            table.SetColorEntry(value, (*bytes.fromhex(colour[1:]), 255))
        band.SetColorTable(table)

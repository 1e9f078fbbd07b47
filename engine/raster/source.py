"""One raster file: its grid, its bands, and where it has no data."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePath
from typing import TypeAlias

import numpy as np
from osgeo import gdal, gdal_array

from ..atmosphere.acquisition import Acquisition
from ..errors import InputError
from ..models.bands import (
    GREY_RANGE,
    MADE_FROM,
    Band,
    band_code,
    in_micrometres,
    known_wavelength,
    sensor_named,
)
from ..text import listing, tr
from .gdal_calls import file_name, gdal_reading
from .grid import Grid, GridMapping, Window

Ranges: TypeAlias = tuple[tuple[float, float], ...]

# Where QGIS draws a raster that has no georeference, and so where its labels are.
_UNREFERENCED = (0.0, 1.0, 0.0, 0.0, 0.0, -1.0)
_WAVELENGTH_IN_NAME = re.compile(r"(\d+\.?\d*) ?(?:nm|[µu]m|nanomet|micromet)", re.IGNORECASE)
_SENSOR_KEYS = ("SENSOR", "SPACECRAFT_ID", "SPACECRAFT_NAME", "DATATAKE_1_SPACECRAFT_NAME")


@dataclass(frozen=True)
class Raster:
    """A file as the user gave it, with what its layer's properties say instead of the file."""

    path: str
    crs: str = ""
    extra_nodata: Mapping[int, Ranges] = field(default_factory=dict)  # by band number
    ignored_nodata: frozenset[int] = frozenset()  # bands whose nodata tag is switched off
    layer_name: str = ""

    @property
    def title(self) -> str:
        return self.layer_name or PurePath(file_name(self.path)).stem

    def anchored(self) -> Raster:
        """With a path that does not depend on the working folder."""
        return (
            replace(self, path=str(Path(self.path).absolute()))
            if os.path.isfile(self.path)
            else self
        )


@dataclass(frozen=True)
class StoredBand:
    band: Band
    number: int
    nodata: Ranges
    has_own_nodata: bool  # the file's tag is among those ranges
    tagged_scaling: tuple[float, float]  # the file's scale and offset, whatever the user states
    colour: str  # GDAL's name for its colour interpretation, such as "Red" or "Undefined"

    def scaled(self, scale: float, offset: float) -> StoredBand:
        return replace(self, band=replace(self.band, scale=scale, offset=offset))

    def as_tagged(self) -> StoredBand:
        return self.scaled(*self.tagged_scaling)


@dataclass(frozen=True, eq=False)
class Source:
    path: str
    files: tuple[str, ...]
    grid: Grid
    bands: tuple[StoredBand, ...]
    dtype: np.dtype[np.generic]
    alpha_bands: tuple[int, ...]
    masked_bands: tuple[int, ...]  # whose GDAL masks say something that nodata and alpha do not
    block: Window  # one of the blocks that the file decodes as a whole
    acquisition: Acquisition
    gate: Source | None = None  # hides this source's pixels where it is 0
    shown_as: str = ""  # the VRT through which the user gave this file

    @property
    def name(self) -> str:
        return self.shown_as or file_name(self.path)

    @property
    def type_name(self) -> str:
        return gdal.GetDataTypeName(gdal_array.flip_code(self.dtype))

    @property
    def block_bytes(self) -> int:
        return self.block.size * len(self.bands) * self.dtype.itemsize


def open_dataset(path: str) -> gdal.Dataset:
    return gdal.OpenEx(path, gdal.OF_RASTER | gdal.OF_VERBOSE_ERROR)


def is_raster_file(path: str) -> bool:
    return os.path.isfile(path) and bool(gdal.IdentifyDriverEx(path, gdal.OF_RASTER))


def describe(raster: Raster) -> Source:
    with gdal_reading(raster.path):
        dataset = open_dataset(raster.path)
        bands = [dataset.GetRasterBand(n + 1) for n in range(dataset.RasterCount)]
        data = [band for band in bands if not _is_alpha(band)]
        _require_usable(dataset, data)
        sensor, file = _sensor(dataset), PurePath(file_name(raster.path))
        flags = {band.GetBand(): band.GetMaskFlags() for band in data}
        shared_mask = [n for n in flags if flags[n] & ~gdal.GMF_NODATA == gdal.GMF_PER_DATASET]
        dtype = np.result_type(*(gdal_array.flip_code(band.DataType) for band in data))
        return Source(
            path=raster.path,
            files=tuple(_files(dataset, set())),
            grid=_grid(dataset, raster.crs),
            bands=tuple(
                _stored(band, _identify(band, file.stem, sensor, alone=len(data) == 1), raster)
                for band in data
            ),
            dtype=np.dtype(np.float32) if dtype == np.float16 else dtype,
            alpha_bands=tuple(band.GetBand() for band in bands if _is_alpha(band)),
            masked_bands=(*shared_mask[:1], *(n for n in flags if flags[n] == 0)),
            block=_natural_block(dataset),
            acquisition=Acquisition.from_metadata(dataset.GetMetadata()),
        )


def _files(dataset: gdal.Dataset, found: set[str]) -> set[str]:
    """Every file that the dataset reads, also through VRTs within VRTs."""
    for path in set(dataset.GetFileList() or ()) - found:
        found.add(path)
        if path.lower().endswith(".vrt") and path != dataset.GetDescription():
            _files(open_dataset(path), found)
    return found


def _grid(dataset: gdal.Dataset, crs: str = "") -> Grid:
    transform = dataset.GetGeoTransform(can_return_null=True) or _UNREFERENCED
    return Grid(dataset.RasterXSize, dataset.RasterYSize, transform, crs or dataset.GetProjection())


def _require_usable(dataset: gdal.Dataset, bands: list[gdal.Band]) -> None:
    if not bands:
        problem = tr("'{name}' has no bands of its own. Use its sublayers instead: {parts}.")
    elif any(gdal.DataTypeIsComplex(band.DataType) for band in bands):
        problem = tr("'{name}' holds complex numbers. Convert it to amplitude or decibels first.")
    elif dataset.GetGCPCount() and not dataset.GetGeoTransform(can_return_null=True):
        problem = tr("'{name}' is placed by control points only. Warp it onto a grid first.")
    else:
        return
    parts = listing(name for name, _ in dataset.GetSubDatasets())
    raise InputError(problem.format(name=file_name(dataset.GetDescription()), parts=parts))


def _is_alpha(band: gdal.Band) -> bool:
    """GDAL marks any fourth byte band as alpha by default, so believe a name that differs."""
    name = band.GetDescription().lower()
    return band.GetColorInterpretation() == gdal.GCI_AlphaBand and (not name or "alpha" in name)


def _stored(band: gdal.Band, known: Band, raster: Raster) -> StoredBand:
    tag = None if band.GetBand() in raster.ignored_nodata else band.GetNoDataValue()
    extra = raster.extra_nodata.get(band.GetBand(), ())
    nodata = extra if tag is None else ((tag, tag), *extra)
    scaling = known.scale, known.offset
    colour = gdal.GetColorInterpretationName(band.GetColorInterpretation())
    return StoredBand(known, band.GetBand(), nodata, tag is not None, scaling, colour)


def _identify(band: gdal.Band, stem: str, sensor: str, *, alone: bool) -> Band:
    name = band.GetMetadataItem("BANDNAME") or band.GetDescription().strip()
    named = not re.fullmatch(rf"((band|layer)[ _.]?0*{band.GetBand()})?", name, re.IGNORECASE)
    if not named:
        name = stem if alone else f"{stem} {band.GetBand()}"
        named = alone and bool(band_code(stem))
    wavelength = _tagged_wavelength(band) or (known_wavelength(sensor, name) if named else None)
    scaling = band.GetScale() or 1.0, band.GetOffset() or 0.0
    feature = bool(band.GetMetadataItem(MADE_FROM)), band.GetMetadataItem(GREY_RANGE) or ""
    return Band(name, named, sensor, wavelength, *scaling, *feature)


def _sensor(dataset: gdal.Dataset) -> str:
    stated = [dataset.GetMetadataItem(key) for key in _SENSOR_KEYS]
    stated.append(dataset.GetMetadataItem("SATELLITEID", "IMAGERY"))
    if name := next(filter(None, stated), ""):
        return sensor_named(name) or name.lower()
    return sensor_named(file_name(dataset.GetDescription()))


def _tagged_wavelength(band: gdal.Band) -> float | None:
    # The plain item first: GDAL rounds the other to whole nanometres.
    text = band.GetMetadataItem("WAVELENGTH")
    text = text or band.GetMetadataItem("CENTRAL_WAVELENGTH_UM", "IMAGERY")
    text = text or next(iter(_WAVELENGTH_IN_NAME.findall(band.GetDescription())), "")
    with suppress(ValueError):
        if 0 < (value := float(text)) < math.inf:
            return in_micrometres(value)
    return None


def _natural_block(dataset: gdal.Dataset) -> Window:
    """A VRT's own blocks mean nothing: look through it for the largest block of its first files."""
    blocks = [Window(0, 0, *dataset.GetRasterBand(1).GetBlockSize())]
    if dataset.GetDriver().ShortName == "VRT":
        blocks = [Window(0, 0, 1, 1)]
        for path in (dataset.GetFileList() or [])[1:13]:
            with suppress(RuntimeError):  # a sidecar, not a raster
                inner = open_dataset(path)
                mapping = GridMapping(_grid(inner), _grid(dataset))
                if inner.RasterCount and mapping.magnification() < 16:
                    blocks.append(mapping.block(_natural_block(inner)))
    return max(blocks, key=lambda block: block.size)

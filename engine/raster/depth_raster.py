"""The mean aerosol optical depth over a scene, from Sentinel-2's AOT band or a CAMS grid."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

import numpy as np
from osgeo import osr

from ..errors import InputError
from ..text import tr
from .gdal_calls import gdal_reading
from .grid import Grid, GridMapping, Window, spatial_reference
from .source import Raster, Source, describe, open_dataset

_AOT_STEPS = 1000  # of Sentinel-2's band, which carries no tag
_CAMS_VARIABLE = "aod550"
_MOST_SIDE = 256  # of the reduced copy that is averaged


@dataclass(frozen=True)
class MeanDepth:
    value: float | None  # None if the raster has no value over the scene
    is_from_cams: bool
    is_from_product: bool


def mean_depth(raster: Raster, band_number: int | None, scene: Grid) -> MeanDepth:
    with gdal_reading(raster.path):
        variables = [name for name, _ in open_dataset(raster.path).GetSubDatasets()]
    total = (Raster(name) for name in variables if name.lower().endswith(f":{_CAMS_VARIABLE}"))
    source = describe(next(total, raster))
    if (band_number is None and len(source.bands) > 1) or (band_number or 1) > len(source.bands):
        message = tr(
            "The aerosol raster '{name}' has {count} bands. Set AOD_BAND to the one nearest in "
            "time to the imagery."
        )
        raise InputError(message.format(name=source.name, count=len(source.bands)))
    stored = source.bands[(band_number or 1) - 1]
    window = _under(scene, source)
    with gdal_reading(source.path):
        dataset = open_dataset(source.path)
        band = dataset.GetRasterBand(stored.number)
        is_cams = (band.GetMetadataItem("NETCDF_VARNAME") or "").lower() == _CAMS_VARIABLE
        size = min(window.width, _MOST_SIDE), min(window.height, _MOST_SIDE)
        values = band.ReadAsArray(*window, *size).ravel()
    for low, high in stored.nodata:
        values = values[(values < low) | (values > high)]
    is_aot = bool(re.search(r"(^|[_.-])AOT([_.-]|$)", source.name, re.IGNORECASE))
    is_raw_aot = is_aot and stored.band.scale == 1 and source.dtype.kind in "ui"
    depths = values * (1 / _AOT_STEPS if is_raw_aot else stored.band.scale) + stored.band.offset
    depths = depths[np.isfinite(depths) & (depths > 0)]  # 0 is the AOT band's untagged nodata
    return MeanDepth(round(float(depths.mean()), 4) if len(depths) else None, is_cams, is_aot)


def _under(scene: Grid, source: Source) -> Window:
    """The source's pixels under the scene. CAMS grids state no CRS, and may run from 0° to 360°."""
    grid = source.grid
    if min(grid.width, grid.height) == 1 and grid.window.size <= 4:
        return grid.window  # cut out for the scene, and too small for GDAL to place
    corners = grid.to_world(np.array([0, grid.width]), np.array([0, grid.height]))
    if not grid.crs and (np.abs(corners).max(axis=1) < (362, 92)).all():
        grid = replace(grid, crs=osr.SRS_WKT_WGS84_LAT_LONG)
    is_geographic = bool(grid.crs) and spatial_reference(grid.crs).IsGeographic()
    x, y = grid.to_world(*GridMapping(scene, grid)(*scene.lattice()))
    if is_geographic:
        x = (x - corners[0].min()) % 360 + corners[0].min()
    columns, rows = grid.to_pixels(x, y)
    inside = grid.holds(columns, rows)
    if not inside.any():
        message = tr("The aerosol raster '{name}' does not cover the imagery. Check its CRS.")
        raise InputError(message.format(name=source.name))
    columns, rows = columns[inside].astype(int), rows[inside].astype(int)
    if is_geographic and np.ptp(x[inside]) > 180:  # the scene straddles the grid's seam
        columns = columns[(columns > grid.width / 2) == (np.median(columns) > grid.width / 2)]
    sides = columns.min(), rows.min(), np.ptp(columns) + 1, np.ptp(rows) + 1
    return Window(*map(int, sides))

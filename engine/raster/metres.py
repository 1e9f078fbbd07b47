"""Distances in metres on any grid."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from osgeo import ogr, osr

from ..arrays import Floats
from ..errors import InputError
from ..text import tr
from .gdal_calls import gdal_exceptions
from .grid import Grid, GridMapping, spatial_reference, world_grid

GLOBE = world_grid(osr.SRS_WKT_WGS84_LAT_LONG)  # its "pixels" are degrees
_ARC_SEGMENTS = 16  # to a quarter circle


def require_place(grid: Grid, name: str) -> None:
    reference = spatial_reference(grid.crs)
    if not (reference.IsGeographic() or reference.IsProjected()):
        message = tr("'{name}' has no CRS, so its places and areas are unknown. Assign one.")
        raise InputError(message.format(name=name))


class Metres:
    """An azimuthal equidistant projection around a grid's centre. For one thread only."""

    def __init__(self, grid: Grid) -> None:
        centre = np.array(grid.width / 2), np.array(grid.height / 2)
        longitude, latitude = GridMapping(grid, GLOBE)(*centre)
        with gdal_exceptions():
            local = spatial_reference("")
            local.ImportFromProj4(f"+proj=aeqd +lon_0={longitude} +lat_0={latitude} +datum=WGS84")
            own = spatial_reference(grid.crs)
            self._there = osr.CoordinateTransformation(own, local)
            self._back = osr.CoordinateTransformation(local, own)
        self._grid = grid
        self._mapping = GridMapping(grid, world_grid(local.ExportToWkt()))

    def __call__(self, columns: Floats, rows: Floats) -> Floats:
        """(2, point) metres east and north."""
        return np.array(self._mapping(columns, rows))

    def around(self, geometries: Sequence[bytes], distance: float) -> list[bytes]:
        """What lies within a distance of those shapes that come near the grid. WKB in its CRS."""
        x, y = self(*self._grid.lattice())
        zones = []
        for wkb in filter(None, geometries):
            with ogr.ExceptionMgr(useExceptions=False):
                shape = ogr.CreateGeometryFromWkb(wkb)
                if shape.Transform(self._there):
                    continue
                west, east, south, north = shape.GetEnvelope()
                gaps = west - x.max(), x.min() - east, south - y.max(), y.min() - north
                if max(gaps) > distance:
                    continue
                zone = shape.Buffer(distance, _ARC_SEGMENTS)
                if zone and not zone.IsEmpty() and not zone.Transform(self._back):
                    zones.append(bytes(zone.ExportToWkb()))
        return zones

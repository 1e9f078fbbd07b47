"""Vector shapes on a pixel grid."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np
from osgeo import gdal, ogr

from ..arrays import Floats, Ints
from .gdal_calls import gdal_exceptions
from .grid import Grid, Window, outline_in


class Shapes:
    """Straight-edged WKB geometries in a grid's CRS. Safe to share between threads."""

    def __init__(self, geometries: Sequence[bytes], grid: Grid) -> None:
        self._geometries, self._grid = geometries, grid
        with gdal_exceptions():
            envelopes = [ogr.CreateGeometryFromWkb(wkb).GetEnvelope() for wkb in geometries]
        bounds = np.reshape(envelopes, (-1, 4))[:, [0, 2, 1, 3]]
        boxes = np.floor(grid.pixel_bounds(bounds)).clip(-2, [grid.width, grid.height] * 2)
        self._boxes = boxes.astype(int) + np.array([0, 0, 1, 1])

    def near(self, window: Window) -> Ints:
        """The shapes whose bounding boxes touch the window."""
        left, top, right, bottom = self._boxes.T
        across = (left < window.column + window.width) & (right > window.column)
        return np.flatnonzero(across & (top < window.row + window.height) & (bottom > window.row))

    def around(self, indices: Ints) -> Window:
        """The least window that holds these shapes."""
        boxes = self._boxes[indices]
        (left, top), (right, bottom) = boxes[:, :2].min(axis=0), boxes[:, 2:].max(axis=0)
        return Window(*map(int, (left, top, right - left, bottom - top)))

    def burn(self, indices: Iterable[int], window: Window) -> Ints:
        """For each pixel, the last of these shapes that covers its centre, or -1."""
        with gdal_exceptions():
            canvas = gdal.GetDriverByName("MEM").Create(
                "", window.width, window.height, 1, gdal.GDT_Int32
            )
            canvas.SetGeoTransform(self._grid.crop(window).transform)
            # GDAL 3.11 merged the vector driver into the raster one.
            merged = int(gdal.VersionInfo()) >= 3_11_00_00
            store = ogr.GetDriverByName("MEM" if merged else "Memory").CreateDataSource("")
            layer = store.CreateLayer("shapes")
            layer.CreateField(ogr.FieldDefn("number", ogr.OFTInteger))
            feature = ogr.Feature(layer.GetLayerDefn())
            for index in indices:
                feature.SetFID(ogr.NullFID)
                feature.SetFieldInteger64(0, int(index) + 1)
                feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(self._geometries[index]))
                layer.CreateFeature(feature)
            with gdal.quiet_errors():  # it warns that neither side states a CRS
                gdal.RasterizeLayer(canvas, [1], layer, options=["ATTRIBUTE=number"])
            return canvas.ReadAsArray().ravel() - 1


def around_the_globe(geometries: Sequence[bytes], grid: Grid) -> list[bytes]:
    """With copies a turn to the east or west, where a grid in degrees counts longitudes so."""
    if not (turn := grid.turn):
        return list(geometries)
    (left, _, right, _), copies = outline_in(grid.crs, grid), []
    with gdal_exceptions():
        for wkb, shift in product(geometries, (-turn, turn)):
            shape = ogr.CreateGeometryFromWkb(wkb)
            west, east, _, _ = shape.GetEnvelope()
            if west + shift < right and east + shift > left:
                _move_east(shape, shift)
                copies.append(bytes(shape.ExportToIsoWkb()))
    return [*geometries, *copies]


def _move_east(shape: ogr.Geometry, distance: float) -> None:
    for index in range(shape.GetGeometryCount()):
        _move_east(shape.GetGeometryRef(index), distance)
    for index, (x, y, *_) in enumerate(() if shape.GetGeometryCount() else shape.GetPoints() or ()):
        shape.SetPoint_2D(index, x + distance, y)


def inner_point(wkb: bytes) -> bytes:
    """A point on the shape, also where the shape is invalid."""
    with ogr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
        geometry = ogr.CreateGeometryFromWkb(wkb)
        point = geometry.PointOnSurface()
        if point is None or point.IsEmpty():
            west, east, south, north = geometry.GetEnvelope()
            point = ogr.Geometry(ogr.wkbPoint)
            point.AddPoint_2D((west + east) / 2, (south + north) / 2)
        return bytes(point.ExportToWkb())


def pixel_positions(geometries: Sequence[bytes], grid: Grid) -> Floats:
    """(2, shape) the column and row of a point on each shape. NaN for an empty one."""
    points = [
        ogr.CreateGeometryFromWkb(inner_point(wkb)).GetPoint_2D() if wkb else (np.nan, np.nan)
        for wkb in geometries
    ]
    return np.array(grid.to_pixels(*np.reshape(points, (-1, 2)).T))

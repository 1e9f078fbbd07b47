"""Reading features through OGR, where there is no QGIS to do it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from osgeo import gdal, ogr, osr

from ..errors import InputError
from ..job import Job
from ..text import listing, tr
from .gdal_calls import file_name, gdal_exceptions, gdal_reading
from .grid import Grid, GridMapping, spatial_reference, world_grid

_LAYER = "|layername="  # as QGIS writes it
_POSITIONS = "X_POSSIBLE_NAMES=x,lon*,east*", "Y_POSSIBLE_NAMES=y,lat*,north*"


@dataclass(frozen=True)
class Feature:
    id: int
    values: tuple[object, ...]
    shape: bytes  # straight-edged WKB; empty if there is none, or it cannot be placed


class VectorLayer:
    """A file's only layer, or `path|layername=NAME`. For one thread only."""

    def __init__(self, source: str) -> None:
        self.path, _, wanted = source.partition(_LAYER)
        self.name = file_name(self.path)
        with gdal_reading(self.path):
            options = _POSITIONS if self.path.lower().endswith(".csv") else ()
            flags = gdal.OF_VECTOR | gdal.OF_VERBOSE_ERROR
            self._store = gdal.OpenEx(self.path, flags, open_options=list(options))
            layers = map(self._store.GetLayer, range(self._store.GetLayerCount()))
            spatial = {own.GetName(): own for own in layers if own.GetGeomType() != ogr.wkbNone}
        if not spatial:
            raise InputError(tr("'{name}' holds no geometry.").format(name=self.name))
        if (wanted or len(spatial) > 1) and wanted not in spatial:
            message = tr("Choose one layer of '{name}' ({layers}), as in '{name}|layername=NAME'.")
            raise InputError(message.format(name=self.name, layers=listing(spatial)))
        self._layer = spatial[wanted or next(iter(spatial))]
        reference = self._layer.GetSpatialRef()
        self.crs: str = reference.ExportToWkt() if reference else ""
        self.crs_name: str = reference.GetName() if reference else ""

    def features(self, fields: Sequence[str], crs: str, job: Job) -> Iterator[Feature]:
        columns = [self._column(field) for field in fields]
        if not self.crs:
            message = tr(
                "'{name}' has no CRS. Its coordinates are taken to match the other layers'."
            )
            job.warn(message.format(name=self.name))
        transformation = self._transformation(crs)
        with gdal_reading(self.path):
            features = list(self._layer)
        for feature in features:
            job.check()
            values = tuple(feature.GetField(column) for column in columns)
            shape = _placed(feature.GetGeometryRef(), transformation)
            yield Feature(feature.GetFID(), tuple(v if v == v else None for v in values), shape)

    def polygons(self, job: Job) -> list[bytes]:
        """In the layer's own CRS."""
        self._require_polygons()
        return [feature.shape for feature in self.features((), "", job) if feature.shape]

    def polygons_on(self, grid: Grid) -> list[bytes]:
        """Cut to the grid's surroundings first, since its CRS may not hold a whole country."""
        near = grid.crop(grid.window.grown(2 + max(grid.width, grid.height) // 8))
        x, y = GridMapping(near, world_grid(self.crs))(*near.lattice())
        if np.isnan(x).all():
            return []
        left, right, bottom, top = np.nanmin(x), np.nanmax(x), np.nanmin(y), np.nanmax(y)
        ring = f"{left} {top}, {right} {top}, {right} {bottom}, {left} {bottom}, {left} {top}"
        self._require_polygons()
        transformation, shapes = self._transformation(grid.crs), []
        with gdal_reading(self.path):
            box = ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))")
            self._layer.SetSpatialFilterRect(left, bottom, right, top)
            for feature in self._layer:
                part = feature.GetGeometryRef().GetLinearGeometry().MakeValid().Intersection(box)
                part.Segmentize((top - bottom) / 200)  # so that straight edges stay in place
                shapes.append(_placed(ogr.ForceToMultiPolygon(part), transformation))
        return [shape for shape in shapes if shape]

    def _require_polygons(self) -> None:
        kind = ogr.GT_Flatten(
            ogr.GT_GetCollection(self._layer.GetGeomType()) or self._layer.GetGeomType()
        )
        if kind in (ogr.wkbMultiPoint, ogr.wkbMultiLineString, ogr.wkbMultiCurve):
            message = tr("The mask '{name}' must hold polygons, or be a raster.")
            raise InputError(message.format(name=self.name))

    def _column(self, field: str) -> int:
        if (index := self._layer.GetLayerDefn().GetFieldIndex(field)) < 0:
            message = tr("'{name}' has no field '{field}'. Choose one of: {fields}.")
            names = listing(definition.GetName() for definition in self._layer.schema)
            raise InputError(message.format(name=self.name, field=field, fields=names))
        return index

    def _transformation(self, crs: str) -> osr.CoordinateTransformation | None:
        if not (crs and self.crs):
            return None
        with gdal_reading(self.path):
            return osr.CoordinateTransformation(spatial_reference(self.crs), spatial_reference(crs))


def _placed(
    geometry: ogr.Geometry | None, transformation: osr.CoordinateTransformation | None
) -> bytes:
    with suppress(RuntimeError), gdal_exceptions():
        if geometry is not None and not geometry.IsEmpty():
            straight = geometry.GetLinearGeometry()
            if transformation is not None:
                straight.Transform(transformation)
            return bytes(straight.ExportToIsoWkb())
    return b""

"""Point layers that people fill in: field sites, and samples for accuracy."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import ogr

from ..arrays import Floats, Ints
from ..raster.grid import Grid, GridMapping
from ..raster.metres import GLOBE
from ..raster.shapes import pixel_positions
from ..raster.vectors import write_features, write_waypoints
from ..survey.fields import NOTES, OBSERVED


@dataclass(frozen=True)
class PointFiles:
    layer: Path  # a GeoPackage
    waypoints: Path | None = None  # GPX


def centres(grid: Grid, places: Ints) -> tuple[Floats, Floats]:
    """The columns and rows of pixels' centres."""
    rows, columns = np.divmod(places, grid.width)
    return columns + 0.5, rows + 0.5


def places_at(grid: Grid, columns: Floats, rows: Floats) -> Ints:
    """The places of the pixels under some positions. -1 off the grid."""
    places = np.floor(rows) * grid.width + np.floor(columns)
    return np.where(grid.holds(columns, rows), places, -1).astype(int)


def point_shapes(grid: Grid, columns: Floats, rows: Floats) -> list[bytes]:
    shapes = []
    for x, y in zip(*grid.to_world(columns, rows), strict=True):
        point = ogr.Geometry(ogr.wkbPoint)
        point.AddPoint_2D(x, y)
        shapes.append(bytes(point.ExportToWkb()))
    return shapes


def pixel_outline(grid: Grid, point: bytes) -> bytes:
    corners = np.floor(pixel_positions([point], grid)) + np.array(
        [[0, 1, 1, 0, 0], [0, 0, 1, 1, 0]]
    )
    ring = ", ".join(f"{x} {y}" for x, y in zip(*grid.to_world(*corners), strict=True))
    return bytes(ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))").ExportToWkb())


def write_points(
    files: PointFiles,
    grid: Grid,
    at: tuple[Floats, Floats],
    fields: Mapping[str, type],
    rows: Sequence[Mapping[str, object]],
    class_names: Sequence[str],
) -> None:
    """With latitude, longitude and a drop-down list for the observed class."""
    degrees = np.round(GridMapping(grid, GLOBE)(*at), 6).T.tolist() if len(rows) else []
    rows = [
        {**row, "longitude": x, "latitude": y} for row, (x, y) in zip(rows, degrees, strict=True)
    ]
    if files.waypoints:
        marks = [(r["longitude"], r["latitude"], r["name"], r.get("reason")) for r in rows]
        write_waypoints(files.waypoints, marks)
    first = next(iter(fields))
    kinds = {first: fields[first], OBSERVED: str, NOTES: str, **fields}
    kinds |= {"latitude": float, "longitude": float}
    values = ([row.get(name) for name in kinds] for row in rows)
    features = list(zip(point_shapes(grid, *at), values, strict=True))
    write_features(files.layer, grid.crs, kinds, features, choices={OBSERVED: class_names})

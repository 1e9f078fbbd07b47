"""Pixel grids and rectangles on them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeAlias

import numpy as np
from osgeo import gdal, osr

from ..arrays import Array, Bools, Floats, Ints
from .gdal_calls import gdal_exceptions

Bounds: TypeAlias = tuple[float, float, float, float]  # least x, least y, most x, most y
_SLACK = 1e-6  # pixels; bounds that were meant to lie on an edge must not take in a neighbour
_LATTICE = 33


class Window(NamedTuple):
    """A rectangle of pixels, in the order of GDAL's arguments."""

    column: int
    row: int
    width: int
    height: int

    @property
    def size(self) -> int:
        return self.width * self.height

    def overlap(self, other: Window) -> Window:
        """The part in both, whose size may be 0."""
        column, row = max(self.column, other.column), max(self.row, other.row)
        right = min(self.column + self.width, other.column + other.width)
        bottom = min(self.row + self.height, other.row + other.height)
        return Window(column, row, max(right - column, 0), max(bottom - row, 0))

    def grown(self, margin: int) -> Window:
        """With that many more pixels on every side."""
        column, row, width, height = self
        return Window(column - margin, row - margin, width + 2 * margin, height + 2 * margin)

    def within(self, other: Window) -> Window:
        """The same pixels, counted from the other's corner."""
        return self._replace(column=self.column - other.column, row=self.row - other.row)

    def tile_at(self, column: int, row: int) -> Window:
        """Of this window repeated in every direction, the copy that holds a pixel."""
        return self._replace(
            column=column - (column - self.column) % self.width,
            row=row - (row - self.row) % self.height,
        )

    def tiling(self, area: Window) -> Iterator[Window]:
        """The area, cut along the edges of this window repeated in every direction."""
        left, top, _, _ = self.tile_at(area.column, area.row)
        for row in range(top, area.row + area.height, self.height):
            for column in range(left, area.column + area.width, self.width):
                yield Window(column, row, self.width, self.height).overlap(area)

    def cut(self, cube: Array) -> Array:
        """These pixels of a (band, row, column) array, as a view."""
        return cube[:, self.row : self.row + self.height, self.column : self.column + self.width]


@dataclass(frozen=True)
class Grid:
    width: int
    height: int
    transform: tuple[float, ...]  # GDAL's six numbers, from (column, row) to (x, y)
    crs: str  # WKT, or empty

    @property
    def window(self) -> Window:
        return Window(0, 0, self.width, self.height)

    def crop(self, window: Window) -> Grid:
        x, y = gdal.ApplyGeoTransform(self.transform, window.column, window.row)
        transform = (x, *self.transform[1:3], y, *self.transform[4:])
        return replace(self, width=window.width, height=window.height, transform=transform)

    def places(self, window: Window) -> Ints:
        """(pixel,) row × width + column of a window's pixels."""
        rows, columns = (
            window.row + np.arange(window.height),
            window.column + np.arange(window.width),
        )
        return (rows[:, None] * self.width + columns).ravel()

    def lattice(self) -> Sequence[Floats]:
        """The columns and rows of points spread evenly from corner to corner."""
        return np.meshgrid(
            *(np.linspace(0.5, n - 0.5, _LATTICE) for n in (self.width, self.height))
        )

    def holds(self, columns: Floats, rows: Floats) -> Bools:
        return (columns >= 0) & (columns < self.width) & (rows >= 0) & (rows < self.height)

    def resized(self, width: int, height: int) -> Grid:
        """The same ground in another number of pixels."""
        factors = (1, self.width / width, self.height / height) * 2
        transform = tuple(
            term * factor for term, factor in zip(self.transform, factors, strict=True)
        )
        return replace(self, width=width, height=height, transform=transform)

    def to_world(self, columns: Floats, rows: Floats) -> tuple[Floats, Floats]:
        return _apply(self.transform, columns, rows)

    def to_pixels(self, x: Floats, y: Floats) -> tuple[Floats, Floats]:
        return _apply(gdal.InvGeoTransform(self.transform), x, y)

    def pixel_bounds(self, bounds: Floats) -> Floats:
        """(box, 4) bounds as least column, least row, most column, most row."""
        columns, rows = self.to_pixels(bounds[:, [0, 0, 2, 2]], bounds[:, [1, 3, 1, 3]])
        return np.stack([columns.min(1), rows.min(1), columns.max(1), rows.max(1)], axis=1)

    def covering(self, bounds: Bounds) -> Window:
        """The grid's pixels that the bounds touch."""
        box = self.pixel_bounds(np.array([bounds]))[0].clip(0, [self.width, self.height] * 2)
        (left, top), (right, bottom) = np.floor(box[:2] + _SLACK), np.ceil(box[2:] - _SLACK)
        return self.window.overlap(Window(*map(int, (left, top, right - left, bottom - top))))

    def shares_crs(self, other: Grid) -> bool:
        """Whether coordinates carry over unchanged, as we take them to where a CRS is missing."""
        if not self.crs or not other.crs or self.crs == other.crs:
            return True
        with gdal_exceptions():
            return bool(spatial_reference(self.crs).IsSame(spatial_reference(other.crs)))


class GridMapping:
    """Takes pixel coordinates on one grid to another. For one thread only."""

    def __init__(self, start: Grid, end: Grid) -> None:
        self._start, self._end, self._projection = start, end, None
        if not start.shares_crs(end):
            with gdal_exceptions():
                systems = spatial_reference(start.crs), spatial_reference(end.crs)
                self._projection = osr.CoordinateTransformation(*systems)

    @property
    def keeps_axes(self) -> bool:
        """Whether a column depends on the column alone, and a row on the row."""
        turned = any(grid.transform[i] for grid in (self._start, self._end) for i in (2, 4))
        same_pixels = all(self._start.transform[i] == self._end.transform[i] for i in (1, 2, 4, 5))
        return self._projection is None and (same_pixels or not turned)

    def __call__(self, columns: Floats, rows: Floats) -> tuple[Floats, Floats]:
        """Places that the other CRS cannot hold come back as NaN."""
        x, y = self._start.to_world(columns, rows)
        if self._projection is not None:
            with osr.ExceptionMgr(useExceptions=False), gdal.quiet_errors():
                points = self._projection.TransformPoints(
                    np.column_stack([x.flat, y.flat]).tolist()
                )
            moved = np.array(points)[:, :2]
            x, y = np.where(np.isfinite(moved), moved, np.nan).T.reshape(2, *x.shape)
        return self._end.to_pixels(x, y)

    def magnification(self) -> float:
        """How many of the end grid's pixels cover one of the start grid's, at its centre."""
        centre = self._start.width / 2, self._start.height / 2
        columns, rows = self(centre[0] + np.array([0, 1, 0]), centre[1] + np.array([0, 0, 1]))
        (across, down), (rise, fall) = columns[1:] - columns[0], rows[1:] - rows[0]
        area = float(abs(across * fall - down * rise))
        return area if area > 0 else 1.0  # NaN where the end's CRS cannot hold the centre

    def block(self, block: Window) -> Window:
        """One of the start grid's blocks, as nearly as the end grid's pixels can follow it."""
        width, height = (max(1, round(side * self.magnification() ** 0.5)) for side in block[2:])
        corner = self(np.array(block.column), np.array(block.row)) if self.keeps_axes else (0, 0)
        # A block as wide or as high as the grid has no edge worth following.
        column = round(float(corner[0])) if width < self._end.width else 0
        row = round(float(corner[1])) if height < self._end.height else 0
        return Window(column, row, width, height)


def world_grid(crs: str) -> Grid:
    """A grid whose pixel coordinates are those of the CRS."""
    return Grid(1, 1, (0, 1, 0, 0, 0, 1), crs)


def spatial_reference(wkt: str) -> osr.SpatialReference:
    reference = osr.SpatialReference(wkt)
    reference.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return reference


def _apply(transform: tuple[float, ...], u: Floats, v: Floats) -> tuple[Floats, Floats]:
    x0, xu, xv, y0, yu, yv = transform
    return x0 + xu * u + xv * v, y0 + yu * u + yv * v

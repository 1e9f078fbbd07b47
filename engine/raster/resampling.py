"""Nearest-neighbour resampling of a source onto the stack's grid.

Nearest keeps real spectra and never smears nodata. Unlike GDAL's warper, it reaches rotated grids,
and a pixel's value does not depend on the window that it is read in.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Array, Bools, Floats, Ints
from .grid import Grid, GridMapping, Window

_LATTICE = 32  # pixels between exactly projected points; the rest are interpolated
_NUDGE = 1e-6  # sends a centre that lies on a source pixel's edge to the same side every time


@dataclass(frozen=True)
class Lookup:
    """The source pixel for each pixel of a window. Indices count from `window`'s corner."""

    window: Window  # on the source's grid
    rows: Ints  # (row, column), or (row, 1) where the grids share axes
    columns: Ints  # (row, column), or (1, column)
    outside: Bools | None  # (row, column) where the source does not reach

    def resample(self, values: Array) -> Array:
        """(band, source row, source column) in, (band, pixel) out."""
        if self.rows.shape[1] > 1 or self.columns.shape[0] > 1:
            flat = (self.rows * self.window.width + self.columns).ravel()
            return values.reshape(len(values), -1).take(flat, axis=1, mode="clip")
        for axis, picks in (2, self.columns.ravel()), (1, self.rows.ravel()):
            if not np.array_equal(picks, np.arange(values.shape[axis])):
                values = values.take(picks, axis, mode="clip")
        return values.reshape(len(values), -1)


def look_up(window: Window, mapping: GridMapping, source: Grid) -> Lookup | None:
    """None where the source lies wholly outside the window."""
    across = window.column + 0.5 + np.arange(window.width)
    down = window.row + 0.5 + np.arange(window.height)
    if mapping.keeps_axes:
        columns = mapping(across, np.zeros_like(across))[0][None]
        rows = mapping(np.zeros_like(down), down)[1][:, None]
    else:
        columns, rows = _interpolate(mapping, across, down)
    columns, rows = np.floor(columns + _NUDGE), np.floor(rows + _NUDGE)
    in_width = (columns >= 0) & (columns < source.width)
    in_height = (rows >= 0) & (rows < source.height)
    outside = None if in_width.all() and in_height.all() else ~(in_width & in_height)
    if outside is not None and outside.all():
        return None
    left, width, column_picks = _span(columns, in_width)
    top, height, row_picks = _span(rows, in_height)
    return Lookup(Window(left, top, width, height), row_picks, column_picks, outside)


def _span(indices: Floats, inside: Bools) -> tuple[int, int, Ints]:
    """The first index that is needed, how many are, and the indices counted from the first."""
    first = int(indices.min(where=inside, initial=np.inf))
    last = int(indices.max(where=inside, initial=0))
    return first, last - first + 1, np.where(inside, indices - first, 0).astype(np.intp)


def _interpolate(mapping: GridMapping, across: Floats, down: Floats) -> tuple[Floats, Floats]:
    """Map every (across, down) pair, bilinearly between the nodes of a fixed lattice."""

    def nodes(centres: Floats) -> tuple[Floats, Ints, Floats]:
        cell, fraction = np.divmod(centres / _LATTICE, 1)
        return np.arange(cell[0], cell[-1] + 2) * _LATTICE, (cell - cell[0]).astype(int), fraction

    (x, column, rightward), (y, row, downward) = nodes(across), nodes(down)

    def fill(exact: Floats) -> Floats:
        lines = exact[:, column] + np.diff(exact, axis=1)[:, column] * rightward
        return lines[row] + np.diff(lines, axis=0)[row] * downward[:, None]

    columns, rows = mapping(*np.meshgrid(x, y))
    return fill(columns), fill(rows)

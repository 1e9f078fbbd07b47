"""How much ground a grid's pixels cover."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from .grid import Grid, GridMapping, Window, spatial_reference, world_grid

_TOLERATED_DISTORTION = 0.01  # UTM and national grids stay within this, and are taken at their word
_ROWS = 17  # at which a window's areas are computed; the others are interpolated


class Ground:
    """Pixel areas on a grid that has a CRS, as multiples of `unit` square metres."""

    def __init__(self, grid: Grid) -> None:
        reference = spatial_reference(grid.crs)
        _, across, skew, _, rise, down = grid.transform
        self._grid, self._is_flat = grid, not reference.IsGeographic()
        self.unit: float = abs(across * down - skew * rise) * reference.GetLinearUnits() ** 2
        if not (reference.IsGeographic() or reference.IsProjected()):
            return  # a site's own coordinates, with no place on the globe
        geographic = reference.CloneGeogCS()
        self._radians = geographic.GetAngularUnits()
        self._radius, self._polar_radius = geographic.GetSemiMajor(), geographic.GetSemiMinor()
        self._globe = world_grid(geographic.ExportToWkt())
        lattice = np.meshgrid(np.linspace(0, grid.width - 1, 3), np.linspace(0, grid.height - 1, 3))
        true = self._square_metres(*lattice)
        if not self._is_flat or (np.abs(true / self.unit - 1) > _TOLERATED_DISTORTION).any():
            self._is_flat, self.unit = False, float(np.nanmean(true))

    @property
    def hectares(self) -> float:
        """In a unit."""
        return self.unit / 10_000

    def sizes(self, window: Window) -> Floats:
        """(pixel,) areas in units."""
        if self._is_flat:
            return np.ones(window.size, np.float32)
        rows, columns = (np.linspace(0, side - 1, _ROWS) for side in (window.height, window.width))
        lattice = np.meshgrid(window.column + columns, window.row + rows)
        known = np.nan_to_num(self._square_metres(*lattice) / self.unit)
        lines = np.array([np.interp(np.arange(window.width), columns, line) for line in known])
        upper, share = np.divmod(np.interp(np.arange(window.height), rows, range(_ROWS)), 1)
        lines, above = np.vstack([lines, lines[-1]]).astype(np.float32), upper.astype(int)
        sizes = np.diff(lines, axis=0)[above]
        sizes *= share[:, None].astype(np.float32)
        sizes += lines[above]
        return sizes.ravel()

    def _square_metres(self, columns: Floats, rows: Floats) -> Floats:
        """Of the pixels with these corners, on the ellipsoid. NaN off the globe."""
        mapping = GridMapping(self._grid, self._globe)
        middles = (0, 0.5), (1, 0.5), (0.5, 0), (0.5, 1)  # of the four edges
        angles = np.array([mapping(columns + c, rows + r) for c, r in middles]) * self._radians
        longitudes, latitudes = angles.swapaxes(0, 1)
        squashing = (self._polar_radius / self._radius) ** 2
        normal = self._radius / np.sqrt(1 - (1 - squashing) * np.sin(latitudes) ** 2)
        ring, height = normal * np.cos(latitudes), normal * squashing * np.sin(latitudes)
        left, right, top, bottom = np.stack(
            [ring * np.cos(longitudes), ring * np.sin(longitudes), height], axis=-1
        )
        return np.linalg.norm(np.cross(right - left, bottom - top), axis=-1)

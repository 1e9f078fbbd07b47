"""The coordinates in which classes are modelled."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..kernels.functions import asinh, scratch
from ..kernels.jit import kernel
from ..kernels.lanes import WIDTH, get, load, put, repeat, store
from .training_set import Examples
from .weighting import at_shares

_FITTED_PIXELS = 2000


@dataclass(frozen=True)
class Bend:
    """asinh((value − origin) / unit): linear near a band's darkest values, logarithmic above.

    Bright surfaces vary more than dark ones, and this evens them out. Unlike a logarithm it takes
    negative values, and a band's units and offset make no difference.
    """

    origins: Floats  # (band,)
    units: Floats  # (band,)

    @classmethod
    def fit(cls, examples: Examples) -> Bend:
        even = (np.arange(_FITTED_PIXELS) + 0.5) / _FITTED_PIXELS
        pixels = examples.pixels[:, at_shares(examples.balanced_weights(), even)].astype(float)
        origins = np.quantile(pixels, 0.01, axis=1)
        units = np.abs(pixels - origins[:, None]).mean(axis=1)
        return cls(origins, np.where(units > 0, units, 1))

    def __call__(self, pixels: Floats) -> Floats:
        """(band, pixel) in and out."""
        bent = np.empty(pixels.shape, np.float32)
        _bend(np.ascontiguousarray(pixels, np.float32), self.origins, 1 / self.units, bent)
        return bent

    def undo(self, bent: Floats) -> Floats:
        return np.sinh(bent) * self.units[:, None] + self.origins[:, None]


def project(matrix: Floats, values: Floats) -> Floats:
    """matrix @ values. BLAS would start threads, and round a pixel by its place in the block."""
    projected = np.empty((len(matrix), values.shape[1]), np.float32)
    _project(np.ascontiguousarray(matrix, np.float32), values, projected)
    return projected


@kernel
def _bend(pixels: Floats, origins: Floats, slopes: Floats, bent: Floats) -> None:
    for band in range(len(pixels)):
        origin, slope = repeat(origins[band]), repeat(slopes[band])
        for start in range(0, pixels.shape[1], WIDTH):
            store(bent, band, start, asinh((load(pixels, band, start) - origin) * slope))


@kernel
def _project(matrix: Floats, values: Floats, projected: Floats) -> None:
    near = scratch(len(values))
    for start in range(0, values.shape[1], WIDTH):
        for band in range(len(values)):
            put(near, band, load(values, band, start))
        for row in range(0, len(matrix), 2):
            next_row = min(row + 1, len(matrix) - 1)
            upper, lower = repeat(0), repeat(0)
            for band in range(len(values)):
                upper += get(near, band) * matrix[row, band]
                lower += get(near, band) * matrix[next_row, band]
            store(projected, row, start, upper)
            store(projected, next_row, start, lower)

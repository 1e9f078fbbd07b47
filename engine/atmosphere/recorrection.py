"""Undoing an atmospheric correction, and redoing it at another aerosol depth.

Each step is a fraction (a x + b) / (c x + d), and such fractions compose like 2 × 2 matrices. So
the whole round trip, with the change of units, is one fraction for each band and depth.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from ..kernels.functions import maximum
from ..kernels.jit import kernel
from ..kernels.lanes import WIDTH, load, repeat, store
from .table import Scattering

UNCHANGED = np.eye(2)
_LEAST_DENOMINATOR = 0.1  # it is near 1, until a depth is too great for a pixel to be so dark


def fractions(air: Scattering, scaling: Floats) -> Floats:
    """(depth, band, 2, 2) from the first of `air`'s depths to each of the others.

    They act on values whose reflectance is value × scale + offset, for (band, 2) `scaling`.
    """
    path, clear, albedo = air.path, air.transmittance, air.albedo
    to_top = _matrices(clear - path * albedo, path, -albedo, 1)[0]
    to_ground = _matrices(1, -path, albedo, clear - path * albedo) / clear[..., None, None]
    units = _matrices(scaling[:, 0], scaling[:, 1], 0, 1)
    return (np.linalg.inv(units) @ to_ground @ to_top @ units)[1:]


def recorrect(pixels: Floats, fraction: Floats) -> Floats:
    """(band, pixel) float32 values through a (band, 2, 2) fraction."""
    result = np.empty(pixels.shape, np.float32)
    _recorrect(np.ascontiguousarray(pixels), fraction.astype(np.float32, copy=False), result)
    return result


def _matrices(*entries: Floats | float) -> Floats:
    stacked = np.stack(np.broadcast_arrays(*entries), axis=-1)
    return stacked.reshape(*stacked.shape[:-1], 2, 2)


@kernel
def _recorrect(pixels: Floats, fraction: Floats, result: Floats) -> None:
    for band in range(len(pixels)):
        a, b = repeat(fraction[band, 0, 0]), repeat(fraction[band, 0, 1])
        c, d = repeat(fraction[band, 1, 0]), repeat(fraction[band, 1, 1])
        for start in range(0, pixels.shape[1], WIDTH):
            value = load(pixels, band, start)
            below = maximum(repeat(_LEAST_DENOMINATOR), c * value + d)
            store(result, band, start, (a * value + b) / below)

"""Undoing an atmospheric correction, and redoing it at another aerosol depth.

Each step is a fraction (a x + b) / (c x + d), and such fractions compose like 2 × 2 matrices. So
the whole round trip, with the change of units, is one fraction for each band and depth.
"""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from ..kernels.functions import maximum
from ..kernels.jit import helper, kernel
from ..kernels.lanes import WIDTH, Lanes, load, repeat, sqrt, store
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


def recorrected_spread(pixels: Floats, fractions: Floats) -> Floats:
    """Each value's standard deviation over (draw, band, 2, 2) fractions, without storing a draw."""
    result = np.empty(pixels.shape, np.float32)
    _spread(np.ascontiguousarray(pixels), fractions.astype(np.float32, copy=False), result)
    return result


def _matrices(*entries: Floats | float) -> Floats:
    stacked = np.stack(np.broadcast_arrays(*entries), axis=-1)
    return stacked.reshape(*stacked.shape[:-1], 2, 2)


@helper
def _through(value: Lanes, a: float, b: float, c: float, d: float) -> Lanes:
    return (value * a + b) / maximum(repeat(_LEAST_DENOMINATOR), value * c + d)


@kernel
def _recorrect(pixels: Floats, fraction: Floats, result: Floats) -> None:
    for band in range(len(pixels)):
        a, b = fraction[band, 0, 0], fraction[band, 0, 1]
        c, d = fraction[band, 1, 0], fraction[band, 1, 1]
        for start in range(0, pixels.shape[1], WIDTH):
            store(result, band, start, _through(load(pixels, band, start), a, b, c, d))


@kernel
def _spread(pixels: Floats, fractions: Floats, result: Floats) -> None:
    """Of differences from the first draw, whose squares keep their precision in float32."""
    count = len(fractions)
    for band in range(len(pixels)):
        for start in range(0, pixels.shape[1], WIDTH):
            value, first = load(pixels, band, start), repeat(0)
            total, squares = repeat(0), repeat(0)
            for draw in range(count):
                a, b = fractions[draw, band, 0, 0], fractions[draw, band, 0, 1]
                c, d = fractions[draw, band, 1, 0], fractions[draw, band, 1, 1]
                version = _through(value, a, b, c, d)
                first = first if draw else version
                total += version - first
                squares += (version - first) * (version - first)
            mean = total / count
            store(result, band, start, sqrt(maximum(repeat(0), squares / count - mean * mean)))

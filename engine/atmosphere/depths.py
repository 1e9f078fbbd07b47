"""The distribution of the true aerosol optical depth, and draws from it."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..arrays import Floats
from .table import MOST_DEPTH

_UNKNOWN_SOURCE_UNCERTAINTY = 0.15
_BIASES = {"cams": (0.09, 0.46), "dark-vegetation": (0.07, 0.56)}


def published_uncertainty(depth: float, source: str) -> float:
    """The standard uncertainty in ESA's Level-2A uncertainty tool (Gorroño's L2A-RUT)."""
    if source not in _BIASES:
        return _UNKNOWN_SOURCE_UNCERTAINTY
    constant, slope = _BIASES[source]
    return abs(constant - slope * depth) + 0.1 * depth + 0.03


def depth_quantiles(depth: float, uncertainty: float, shares: Floats) -> Floats:
    """Of the gamma distribution with this mean and standard deviation, up to the table's end.

    A normal distribution would go below zero, and cutting it off there would raise its mean.
    """
    from scipy.special import gammaincinv  # slow to import, and most runs do without it

    if uncertainty == 0:
        return np.full(len(shares), depth)
    shape = (depth / uncertainty) ** 2
    return (gammaincinv(shape, shares) * depth / shape).clip(max=MOST_DEPTH)


def draw_depths(depth: float, uncertainty: float, count: int, rng: np.random.Generator) -> Floats:
    """One draw from each of `count` equally likely strata, in random order.

    The top stratum is wide, and would leave the variance to chance. So the draws are raised to the
    power, and scaled by the factor, that give them the distribution's mean and variance.
    """
    shares = (rng.permutation(count) + rng.random(count)) / count
    draws = depth_quantiles(depth, uncertainty, shares)
    if uncertainty == 0:
        return draws
    low, high = 0.2, 5.0
    for _ in range(50):
        power = (low + high) / 2
        bent = (draws / draws.max()) ** power
        low, high = (
            (power, high) if bent.std() < bent.mean() * uncertainty / depth else (low, power)
        )
    return (bent * depth / bent.mean()).clip(max=MOST_DEPTH)


def gauss_rules(draws: Floats) -> Iterator[tuple[Floats, Floats]]:
    """Ever more depths and weights that stand in for the draws, and at last the draws themselves.

    A rule of n depths averages any polynomial below degree 2n as the draws do (Golub and Welsch).
    """
    basis = np.full((1, len(draws)), len(draws) ** -0.5)
    while len(basis) < len(draws):
        depths, vectors = np.linalg.eigh(basis * draws @ basis.T)
        yield depths.clip(draws.min(), draws.max()), vectors[0] ** 2
        grown, lengths = np.linalg.qr(np.vstack([basis, basis[-1] * draws]).T)
        if abs(lengths[-1, -1]) < 1e-9:  # the other draws repeat these
            break
        basis = grown.T
    yield draws, np.full(len(draws), 1 / len(draws))

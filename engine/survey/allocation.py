"""How many points each stratum gets."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints

Z = 1.96  # for 95 %, as the literature rounds it
_ENOUGH_FOR_A_CLASS = 50  # Olofsson's least for a rare class's own accuracy
_GUARANTEED_SHARE = 0.5  # of the points, at most, go to such minimums


def allocate(count: int, importance: Floats, pixels: Ints, classes: Ints) -> Ints:
    """Points in proportion to importance, but enough for each class and at least 2 a stratum.

    `classes` are the strata's class indices. No stratum gets more points than it has pixels.
    """
    for_a_class = min(_ENOUGH_FOR_A_CLASS, _GUARANTEED_SHARE * count / (classes.max() + 1))
    least = np.maximum(for_a_class * importance / np.bincount(classes, importance)[classes], 2)
    if np.minimum(least, pixels).sum() > count:
        least = np.full(len(pixels), 2.0)
    count, low, high = min(count, int(pixels.sum())), 0.0, float((pixels / importance).max())
    for _ in range(100):
        rate = (low + high) / 2
        shares = np.minimum(np.maximum(rate * importance, least), pixels)
        low, high = (rate, high) if shares.sum() < count else (low, rate)
    whole = np.floor(shares + 1e-6).astype(int)
    whole[np.argsort(whole - shares, kind="stable")[: max(count - whole.sum(), 0)]] += 1
    return whole


def half_width(points: Ints, areas: Floats, pixels: Ints, errors: Floats) -> float:
    """Of overall accuracy's 95 % interval, if strata have these error rates."""
    variances = errors * (1 - errors) / np.maximum(points - 1, 1) * (points < pixels)
    return Z * float(np.sqrt((areas / areas.sum()) ** 2 @ variances))

"""Reading a stored map of probabilities: the step that combining and smoothing share."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from .functions import maximum, minimum
from .jit import helper
from .lanes import Lanes, get, if_greater, load, put, repeat


@helper
def read_opinion(
    values: Floats, first: int, stop: int, vacuity_row: int, start: int, shares: Floats
) -> Lanes:
    """Put those rows into the same slots of `shares`, scaled to sum to one. Returns the vacuity.

    That is 0 if its row is -1. A pixel that lacks any value, or is all 0, is NaN throughout.
    """
    total, vacuity = repeat(0), repeat(0)
    for row in range(first, stop):
        put(shares, row, maximum(repeat(0), load(values, row, start)))
        total += get(shares, row)
    if vacuity_row >= 0:
        vacuity = minimum(repeat(1), maximum(repeat(0), load(values, vacuity_row, start)))
    scale = if_greater(total + vacuity, vacuity, 1 / total, np.nan)
    for row in range(first, stop):
        put(shares, row, get(shares, row) * scale)
    return if_greater(scale, 0, vacuity, np.nan)

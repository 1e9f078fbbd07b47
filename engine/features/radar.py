"""Radar backscatter in decibels."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats

_DECIBELS_A_DECADE = {"power": 10, "amplitude": 20}
RADAR_UNITS = (*_DECIBELS_A_DECADE, "decibels")

# Removing thermal noise leaves zeros on calm water. They get this, far below any radar's noise.
LEAST_DECIBELS = -50


def is_linear(unit: str) -> bool:
    return unit in _DECIBELS_A_DECADE


def in_decibels(values: Floats, unit: str) -> Floats:
    if not is_linear(unit):
        return values
    logarithms = np.log10(np.maximum(values, np.finfo(np.float32).tiny))
    return np.maximum(_DECIBELS_A_DECADE[unit] * logarithms, LEAST_DECIBELS)

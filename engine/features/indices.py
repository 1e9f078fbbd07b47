"""Spectral and radar indices. Each is finite wherever its bands are, and NaN elsewhere."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .roles import POLARISATIONS

_TINY = 1e-30  # in place of a denominator of 0


@dataclass(frozen=True)
class Index:
    roles: tuple[str, ...]
    formula: Callable[..., Floats]  # of those bands in that order, with radar in decibels
    needs_reflectance: bool = False  # it has a constant, so that the bands' scale does not cancel

    @property
    def is_radar(self) -> bool:
        return self.roles[0] in POLARISATIONS

    def __call__(self, bands: Sequence[Floats]) -> Floats:
        if self.is_radar:
            return self.formula(*bands)
        # Corrections leave dark water a little below 0, where a ratio could take any value.
        return self.formula(*(np.maximum(band, 0) for band in bands))


def _normalised_difference(first: Floats, second: Floats) -> Floats:
    return (first - second) / np.maximum(first + second, _TINY)


def _bare_soil(swir1: Floats, red: Floats, nir: Floats, blue: Floats) -> Floats:
    return _normalised_difference(swir1 + red, nir + blue)


def _green_leaf(green: Floats, red: Floats, blue: Floats) -> Floats:
    return _normalised_difference(2 * green, red + blue)


def _enhanced_vegetation(nir: Floats, red: Floats, blue: Floats) -> Floats:
    """Held between −1 and 1, because cloud and snow take the denominator through 0."""
    rise = 2.5 * (nir - red)
    return rise / np.maximum(nir + 6 * red - 7.5 * blue + 1, np.maximum(np.abs(rise), _TINY))


def _soil_adjusted(nir: Floats, red: Floats) -> Floats:
    return 1.5 * (nir - red) / (nir + red + 0.5)


def _radar_vegetation(vv: Floats, vh: Floats) -> Floats:
    """4 VH / (VV + VH) in power, written so that no power can overflow."""
    return 2 - 2 * np.tanh((vv - vh) * np.float32(np.log(10) / 20))


INDICES = {
    "NDVI": Index(("nir", "red"), _normalised_difference),
    "EVI": Index(("nir", "red", "blue"), _enhanced_vegetation, needs_reflectance=True),
    "SAVI": Index(("nir", "red"), _soil_adjusted, needs_reflectance=True),
    "NDRE": Index(("nir", "rededge"), _normalised_difference),
    "NDWI": Index(("green", "nir"), _normalised_difference),
    "MNDWI": Index(("green", "swir1"), _normalised_difference),
    "NDMI": Index(("nir", "swir1"), _normalised_difference),
    "NBR": Index(("nir", "swir2"), _normalised_difference),
    "NDBI": Index(("swir1", "nir"), _normalised_difference),
    "BSI": Index(("swir1", "red", "nir", "blue"), _bare_soil),
    "GLI": Index(("green", "red", "blue"), _green_leaf),
    "NGRDI": Index(("green", "red"), _normalised_difference),
    "VV/VH": Index(("vv", "vh"), np.subtract),
    "HH/HV": Index(("hh", "hv"), np.subtract),
    "RVI": Index(("vv", "vh"), _radar_vegetation),
}
USUAL, DECIBELS = "usual", "decibels"
INDEX_CHOICES = (USUAL, *INDICES, DECIBELS)

# None needs true reflectance, so what `USUAL` gives does not depend on a file's tags.
USUAL_INFRARED = "NDVI", "NDRE", "NDWI", "MNDWI", "NDMI", "NBR"
USUAL_VISIBLE = "GLI", "NGRDI"
USUAL_RADAR = "VV/VH", "HH/HV"

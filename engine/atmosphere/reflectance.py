"""Telling whether values can be surface reflectance."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..text import tr

# Corrections overshoot a little on dark water, and fresh snow on a sunny slope passes 1.
_DARKEST, _BRIGHTEST = -0.045, 2
_LEAST_PEAK = 0.003  # the brightest band of even the darkest lake reaches this
_TOLERATED_SHARE = 0.25
_DARKEST_WITH_OFFSET = 0.09  # Sentinel-2's offset adds 0.1, and Landsat's more


def require_reflectance(values: Floats, names: Sequence[str], imagery: str) -> None:
    """Raise if (band, pixel) values, of which some may be NaN, are plainly scaled wrongly."""
    shares = _TOLERATED_SHARE, 1 - _TOLERATED_SHARE
    quartiles = {
        name: np.quantile(known, shares)
        for name, band in zip(names, values, strict=True)
        if len(known := band[np.isfinite(band)])
    }
    if not quartiles:
        return
    darkest = min(quartiles, key=lambda name: quartiles[name][0])
    brightest = max(quartiles, key=lambda name: quartiles[name][1])
    low, high = quartiles[darkest][0], quartiles[brightest][1]
    if high > _BRIGHTEST or abs(high) < _LEAST_PEAK:
        band, value, hint = brightest, high, tr("Sentinel-2's whole numbers need SCALE=0.0001.")
    elif low < _DARKEST:
        band, value = darkest, low
        hint = tr("If the provider has already removed Sentinel-2's offset, set OFFSET=0.")
    else:
        return
    message = tr(
        "The values of '{name}' cannot be reflectance: much of band {band} comes out near "
        "{value:.3g}. Set SCALE and OFFSET (reflectance = stored number × SCALE + OFFSET). {hint}"
    )
    raise InputError(message.format(name=imagery, band=band, value=value, hint=hint))


def may_hold_offset(values: Floats) -> bool:
    """Whether no band of (band, pixel) reflectance, or of 10,000 times it, has dark pixels."""
    known = [positive for band in values if len(positive := band[band > 0])]  # 0 may be a fill
    if not known:
        return False
    darkest = min(np.quantile(band, 0.01) for band in known)
    is_whole = max(np.quantile(band, 0.99) for band in known) > _BRIGHTEST
    return bool(darkest / (10_000 if is_whole else 1) > _DARKEST_WITH_OFFSET)

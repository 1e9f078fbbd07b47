"""Class signatures, ready to be drawn."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..models.model import Model


@dataclass(frozen=True)
class Signatures:
    """Each class's mean and one standard deviation to either side, as (band, class) values."""

    band_names: list[str]
    low: Floats
    middle: Floats
    high: Floats
    pixel: Floats | None  # (band,) on the same scale
    is_rescaled: bool  # to run from 0 to 1 within each band

    @classmethod
    def of(cls, model: Model, pixel: Floats | None = None) -> Signatures:
        """Bands in other units, such as elevation, would flatten the rest, so all are rescaled."""
        low, middle, high = (model.spectra(deviations) for deviations in (-1, 0, 1))
        sizes = np.maximum(np.abs(low), np.abs(high)).max(axis=1)
        if is_rescaled := bool(sizes.min() < sizes.max() / 20):
            least = low.min(axis=1, keepdims=True)
            span = np.maximum(high.max(axis=1, keepdims=True) - least, 1e-12)
            low, middle, high = ((values - least) / span for values in (low, middle, high))
            pixel = None if pixel is None else (pixel - least[:, 0]) / span[:, 0]
        names = [(band.code or band.name)[-9:] for band in model.used_bands]
        return cls(names, low, middle, high, pixel, is_rescaled)

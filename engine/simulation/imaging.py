"""What comes between the ground and the file: a cloud, the optics and the detectors."""

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ..arrays import Bools, Floats
from .canvas import SHAPE, distance_from, distance_to, texture
from .spectra import BAND_NAMES, WAVELENGTHS

_CLOUD = np.array([68, 67, 66, 68, 69, 70, 70, 70, 55, 42], dtype=np.float32) / 100
_CLOUD_RADIUS = 48
_SHADOW_OFFSET = (-58, -34)  # Rows and columns: away from a sun in the south-east.
_TEN_METRE_BANDS = ("B02", "B03", "B04", "B08")
_QUANTIFICATION = 10_000


def add_cloud(surface: Floats, avoid: Bools, rng: np.random.Generator) -> tuple[Floats, Bools]:
    """Put a cumulus over the ground, clear of `avoid`. Return also the pixels that it alters."""
    room = distance_to(avoid)[130:-70, 110:-80]
    row, column = rng.choice(np.argwhere(room >= min(140, room.max()))) + np.array([130, 110])
    billows = texture(rng, 26, 1.3)
    thickness = 1 - distance_from(column, row) / _CLOUD_RADIUS + 0.2 * billows
    opacity = 1 - np.exp(-3.5 * thickness.clip(0) ** 2)
    shadow = ndimage.gaussian_filter(ndimage.shift(opacity, _SHADOW_OFFSET, order=0), 1.5)
    # Shade is lit by the blue sky, so it is deepest at long wavelengths.
    skylight = 0.2 + 0.25 * (WAVELENGTHS[0] / np.array(WAVELENGTHS, dtype=np.float32)) ** 2
    shaded = surface * (1 - shadow * (1 - skylight[:, None, None]))
    top = _CLOUD[:, None, None] * (0.5 + 0.35 * thickness.clip(0, 1) + 0.05 * billows)
    return shaded + opacity * (top - shaded), (opacity > 0.02) | (shadow > 0.08)


def record(radiant: Floats, rng: np.random.Generator) -> NDArray[np.uint16]:
    """Blur, sample and quantise reflectance as the instrument does: (band, row, column)."""
    bands = np.empty(radiant.shape, dtype=np.uint16)
    for name, band, stored in zip(BAND_NAMES, radiant, bands, strict=True):
        step = 1 if name in _TEN_METRE_BANDS else 2
        blurred = ndimage.gaussian_filter(band, 0.5 if step == 1 else 0.6)
        signal = blurred.reshape(SHAPE[0] // step, step, -1, step).mean(axis=(1, 3))
        noise = (0.0012 + 0.01 * signal) * rng.standard_normal(signal.shape, dtype=np.float32)
        # Zero is kept for nodata, as in a real product.
        numbers = np.rint((signal + noise) * _QUANTIFICATION).clip(1)
        stored[:] = numbers.repeat(step, axis=0).repeat(step, axis=1)
    return bands

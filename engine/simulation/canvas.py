"""The scene's pixel grid, and the few brushes that every layer of it is painted with."""

import numpy as np
from scipy import fft, ndimage

from ..arrays import Bools, Floats

SHAPE = (600, 800)
PIXEL_METRES = 10.0
ROW, COLUMN = np.indices(SHAPE, dtype=np.float32, sparse=True)


def texture(rng: np.random.Generator, size: float, smoothness: float = 1.5) -> Floats:
    """Draw a standardised Matérn-like random field, with features about `size` pixels across.

    Its power-law spectrum holds detail at every finer scale, as terrain and clouds do: the
    lower the `smoothness`, the more of it.
    """
    down = fft.fftfreq(SHAPE[0]).astype(np.float32)[:, None]
    across = fft.rfftfreq(SHAPE[1]).astype(np.float32)
    amplitude = (1 + (2 * size) ** 2 * (down**2 + across**2)) ** (-(smoothness + 1) / 2)
    phase = 2 * np.pi * rng.random(amplitude.shape, dtype=np.float32)
    field = fft.irfft2(amplitude * (np.cos(phase) + 1j * np.sin(phase)), SHAPE)
    return np.asarray((field - field.mean()) / field.std())


def distance_to(mask: Bools) -> Floats:
    """Measure, in pixels, how far each pixel is from the nearest one in `mask`."""
    return np.asarray(ndimage.distance_transform_edt(~mask), dtype=np.float32)


def distance_from(column: float, row: float) -> Floats:
    """Measure, in pixels, how far each pixel is from a point."""
    return np.asarray(np.hypot(COLUMN - float(column), ROW - float(row)))


def stroke(distance: Floats, width: float) -> Floats:
    """Give the share of each pixel under a line, which may be thinner than a pixel."""
    return np.asarray(np.clip(width / 2 + 0.5 - distance, 0, min(width, 1)))

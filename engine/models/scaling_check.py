"""Catching imagery that is scaled otherwise than the model's, without mistaking haze for it."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Floats
from ..errors import InputError
from ..text import tr
from .bands import Band, spectral
from .model import Model
from .vacuity import STRANGE

PROBE_PIXELS = 4000  # enough for these checks
_FACTOR = 20  # no weather changes every band by this much
_VAST_FACTOR = 500  # shrunk this far, any imagery can pass for a dark class
_OFFSET = 1000  # Sentinel-2's, in stored numbers, of which 10,000 are a reflectance of 1
_OFFSET_TOLERANCE = 0.25


def typical_share(model: Model, pixels: Floats) -> float:
    return float((model.classifier.opinion(pixels).vacuity <= STRANGE).mean())


def check_scaling(
    model: Model,
    probe: Floats,
    bands: tuple[Band, ...],
    name: str,
    trust_scale: bool,
    trust_offset: bool,
) -> None:
    """Raise where a (band, pixel) probe leaves no doubt that the scaling differs."""
    is_typical = typical_share(model, probe) >= 0.5
    if not trust_scale:
        _check_scale(model, probe, bands, name, _VAST_FACTOR if is_typical else _FACTOR)
    if not trust_offset and not is_typical:
        _check_offset(model, probe, bands, name)


def _check_scale(
    model: Model, probe: Floats, bands: tuple[Band, ...], name: str, most: float
) -> None:
    """Raise if the probe is orders of magnitude off in every band."""
    chosen = np.array(spectral(bands))
    ratios = (np.quantile(np.abs(probe), 0.9, axis=1) / _levels(model))[chosen]
    if ratios.min() > most or 0 < ratios.max() < 1 / most:
        band = bands[chosen.argmax()]
        factor = 10.0 ** round(np.log10(np.median(ratios[ratios > 0])))
        remedy = f"SCALE={band.scale / factor:g}"
        remedy += f" OFFSET={band.offset / factor:g}" if band.offset else ""
        message = tr(
            "The values in '{name}' are about {factor:g} times those that the model was trained "
            "on. State the scaling (value = stored number × SCALE + OFFSET), probably {remedy}."
        )
        raise InputError(message.format(name=name, factor=factor, remedy=remedy))


def _check_offset(model: Model, probe: Floats, bands: tuple[Band, ...], name: str) -> None:
    """Raise if Sentinel-2's offset, added or removed, is what sets the probe apart."""
    chosen = np.array(spectral(bands))
    step = _OFFSET if np.median(_levels(model)[chosen]) > 100 else _OFFSET / 10_000
    for shift in step, -step:
        if _explains(model, probe, chosen, shift):
            message = tr(
                "Every band of '{name}' differs from the model's by about {shift:+g}, with its "
                "spread unchanged. Sentinel-2 products since 2022 carry this offset. Set "
                "OFFSET={undo:g} to undo it, or OFFSET={keep:g} to map the values as they are."
            )
            keep = bands[chosen.argmax()].offset
            raise InputError(message.format(name=name, shift=shift, undo=keep - shift, keep=keep))


def _levels(model: Model) -> Floats:
    """The size of each band's values in training."""
    return np.maximum(np.abs(model.spectra(-1)), np.abs(model.spectra(1))).mean(axis=1)


def _explains(model: Model, probe: Floats, chosen: Bools, shift: float) -> bool:
    """Whether undoing the shift puts the pixels on their classes in every band.

    Haze also brightens an image, but blue more than infrared, and dark ground more than bright.
    """
    undone = (probe - shift * chosen[:, None]).astype(np.float32)
    if typical_share(model, undone) < 2 * typical_share(model, probe) + 0.1:
        return False
    classes = model.classifier.opinion(undone).probabilities.argmax(axis=0)
    gaps = np.median(undone - model.spectra()[:, classes], axis=1)
    return bool(np.quantile(np.abs(gaps[chosen]), 0.85) < _OFFSET_TOLERANCE * abs(shift))

"""Which bands of a stack are surface reflectance, at what wavelength, and in what units."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from ..atmosphere.acquisition import is_level_one
from ..atmosphere.realisations import Reflectance
from ..atmosphere.table import LONGEST, SHORTEST, band_shape
from ..errors import InputError
from ..models.band_matching import WAVELENGTH_TOLERANCE
from ..models.bands import Band, band_code, in_micrometres, known_wavelength, sensor_named
from ..raster.source import Source, StoredBand
from ..raster.stack import Stack
from ..text import listing, tr

_NOT_REFLECTANCE = "-"
_THERMAL = 3  # micrometres
_COLOUR = re.compile(r"(^|[^a-z])(coastal|blue|green|red|rededge|nir|swir)([^a-z]|$)", re.I)


def reflectance_bands(
    stack: Stack, chosen: Sequence[int], sensor: str, names: Sequence[str]
) -> list[Reflectance]:
    """Among the `chosen` layers. `sensor` and `names` are the user's, and may be empty."""
    require_entry_for_each_band(stack, names)
    found = []
    for index in chosen:
        source, stored = stack.layers[index]
        if names and names[index] == _NOT_REFLECTANCE:
            continue
        band = as_stated(stored.band, sensor, names[index] if names else "")
        _require_surface(source, band)
        if shape := _shape(
            band, source, is_alone=len(source.bands) == 1 and not source.shown_as and not names
        ):
            found.append(Reflectance(index, *shape, *reflectance_scaling(stored, source, stack)))
    if not found:
        raise _unknown(stack.bands[0], stack.name)
    return found


def require_entry_for_each_band(stack: Stack, names: Sequence[str]) -> None:
    if names and len(names) != len(stack.layers):
        message = tr("BANDS has {given} entries, but the imagery has {count} bands: {names}.")
        own = listing(band.name for band in stack.bands)
        raise InputError(message.format(given=len(names), count=len(stack.layers), names=own))


def as_stated(band: Band, sensor: str, name: str) -> Band:
    """With the user's SENSOR and entry in BANDS, either of which may be empty."""
    if sensor and sensor_named(sensor) != band.sensor:
        # A wavelength that came from the other sensor's table no longer holds.
        is_tagged = band.wavelength != known_wavelength(band.sensor, band.name)
        band = replace(band, wavelength=band.wavelength if is_tagged else None)
    band = replace(band, sensor=sensor_named(sensor) if sensor else band.sensor)
    usual = known_wavelength(band.sensor, band.code)
    if band.wavelength and usual and abs(math.log(band.wavelength / usual)) > WAVELENGTH_TOLERANCE:
        band = replace(band, named=False)  # "band 10" is a position here, not the sensor's B10
    if not name:
        return band
    with suppress(ValueError):
        return replace(band, name=name, named=False, wavelength=in_micrometres(float(name)))
    return replace(band, name=name, named=True, wavelength=None) if band_code(name) else Band(name)


def _require_surface(source: Source, band: Band) -> None:
    facts = source.acquisition
    has_cirrus_band = band.sensor == "sentinel-2" and band.code == "B10"  # Level-2A drops it
    if has_cirrus_band or is_level_one(facts.processing_level, facts.product_id, source.name):
        message = tr(
            "'{name}' is top-of-atmosphere (Level-1) imagery, so it has no atmospheric correction "
            "to be uncertain about. Set INPUT to the Level-2 product."
        )
        raise InputError(message.format(name=source.name))


def _shape(band: Band, source: Source, *, is_alone: bool) -> tuple[float, float] | None:
    """The band's wavelength and width, or None if it is not reflectance."""
    if shape := band_shape(band.sensor, band.code):
        return shape
    wavelength = band.wavelength or known_wavelength(band.sensor, band.code)
    if wavelength is None and band.code and not sensor_named(band.sensor):
        message = tr(
            "Nothing says which sensor took band {band} of '{name}'. Set SENSOR, or give each "
            "band's wavelength in BANDS."
        )
        raise InputError(message.format(band=band.name, name=source.name))
    if wavelength is None:
        # A file of one unnamed band is known by its file's name, as elevation usually is.
        if band.code or _COLOUR.search(band.name) or not (band.named or is_alone):
            raise _unknown(band, source.name)
        return None
    if wavelength > _THERMAL:
        return None
    if not SHORTEST <= wavelength <= LONGEST:
        message = tr(
            "Band {band} of '{name}' lies at {length:.0f} nm, and the aerosol table runs from 400 "
            "to 2500 nm. Mark it with - in BANDS to leave it unchanged."
        )
        raise InputError(message.format(band=band.name, name=source.name, length=wavelength * 1000))
    return wavelength, 0


def _unknown(band: Band, imagery: str) -> InputError:
    message = tr(
        "Band '{band}' of '{name}' is unknown. Set BANDS to one entry for each band: its name on "
        "the SENSOR (B04), its wavelength (665), or - if it is not reflectance."
    )
    return InputError(message.format(band=band.name, name=imagery))


def reflectance_scaling(stored: StoredBand, source: Source, stack: Stack) -> tuple[float, float]:
    """A file's tags count only if they include a scale, since no tag reads as 1 and 0."""
    tags = stored.tagged_scaling if stored.tagged_scaling[0] != 1 else (None, None)
    pairs = zip(stack.stated_scaling, tags, strict=True)
    scale, offset = (tagged if stated is None else stated for stated, tagged in pairs)
    if scale is None or offset is None or scale < 0:
        message = tr(
            "Nothing says how the values of '{name}' become reflectance. Set both SCALE and OFFSET "
            "(reflectance = stored number × SCALE + OFFSET). For Sentinel-2, SCALE is 0.0001, and "
            "OFFSET is -0.1 if the offset of 1000 is still in the values, or else 0."
        )
        raise InputError(message.format(name=source.name))
    return scale, offset

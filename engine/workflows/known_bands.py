"""What each band of a stack is, by its file's metadata and the user's word."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ..errors import InputError
from ..features.roles import POLARISATIONS, ROLES, KnownBand, role_called
from ..job import Job
from ..models.bands import known_wavelength
from ..raster.source import Source, StoredBand
from ..raster.stack import Stack
from ..text import listing, tr
from .reflectance_bands import as_stated, require_entry_for_each_band

_NO_ROLE = "-"


def know_bands(stack: Stack, sensor: str, entries: Sequence[str], job: Job) -> list[KnownBand]:
    """`sensor` and `entries` are the user's SENSOR and BANDS, and may be empty."""
    require_entry_for_each_band(stack, entries)
    stated = zip(stack.layers, entries or [""] * len(stack.layers), strict=True)
    bands = [_known(*layer, sensor, entry) for layer, entry in stated]
    for index in _of_sentinel_2(stack, bands, job):
        bands[index] = replace(bands[index], band=replace(bands[index].band, sensor="sentinel-2"))
    return [_with_wavelength(known) for known in bands]


def scaled_as_known(stack: Stack, bands: Sequence[KnownBand]) -> Stack:
    """With the user's scaling on the optical bands alone, now that more of them may be known."""
    if not any(known.is_optical for known in bands):
        return stack

    def restate(stored: StoredBand) -> StoredBand:
        pairs = zip(stack.stated_scaling, stored.tagged_scaling, strict=True)
        return stored.scaled(*(tagged if stated is None else stated for stated, tagged in pairs))

    layers = tuple(
        (source, restate(stored) if known.is_optical else stored.as_tagged())
        for (source, stored), known in zip(stack.layers, bands, strict=True)
    )
    return replace(stack, layers=layers)


def _known(source: Source, stored: StoredBand, sensor: str, entry: str) -> KnownBand:
    band = as_stated(stored.band, sensor, "")
    if not entry:
        return KnownBand(band, source.name, _called(source, stored))
    if (role := role_called(entry)) or entry == _NO_ROLE:
        # Its own name stays, unless that would make it a sensor's band again.
        band = replace(band, named=band.named and not band.code, wavelength=None)
        return KnownBand(band, source.name, role)
    band = as_stated(stored.band, sensor, entry)
    if not (band.code or (band.wavelength or 0) > 0):
        message = tr(
            "BANDS holds '{entry}'. Give each band's role ({roles}), its name on the SENSOR "
            "(B04), its wavelength (665), or - for any other band."
        )
        raise InputError(message.format(entry=entry, roles=listing(ROLES)))
    return KnownBand(band, source.name)


def _called(source: Source, stored: StoredBand) -> str:
    name = stored.band.name
    if stored.band.named:  # GDAL marks any three byte bands as colours, so a name outranks that
        return role_called(name)
    if len(source.bands) == 1 and not source.shown_as:
        # The name is the file's, in which a colour may be a place's: red_river_dem.
        role = role_called(name)
        if role and (role in POLARISATIONS or role_called(re.split(r"[\W_]", name)[-1])):
            return role
    return role_called(stored.colour)


def _of_sentinel_2(stack: Stack, bands: Sequence[KnownBand], job: Job) -> list[int]:
    """No other sensor has a band 8A. It speaks for its file, or for all files of one band."""
    files = [source.name if len(source.bands) > 1 else "" for source, _ in stack.layers]
    unknown = [i for i, known in enumerate(bands) if not known.band.sensor]
    telling = {files[i] for i in unknown if bands[i].band.code == "B8A"}
    if telling:
        job.note(tr("The imagery has a band B8A, so its bands are read as Sentinel-2's."))
    return [i for i in unknown if files[i] in telling]


def _with_wavelength(known: KnownBand) -> KnownBand:
    band = known.band
    wavelength = band.wavelength or known_wavelength(band.sensor, band.code)
    return replace(known, band=replace(band, wavelength=wavelength))

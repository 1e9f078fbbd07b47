"""What a realisations file says: how to make versions of an image, or where they are."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..models.bands import Band
from .recorrection import UNCHANGED, fractions
from .table import Geometry, scattering


@dataclass(frozen=True)
class Reflectance:
    """What makes one of the imagery's bands reflectance: stored number × scale + offset."""

    band: int
    wavelength: float  # micrometres
    width: float  # the standard deviation of the wavelengths that it sees
    scale: float
    offset: float


@dataclass(frozen=True)
class Haze:
    """The aerosol over one acquisition. A stack of dates has several, each with its own draws."""

    members: tuple[int, ...]  # indices into the reflectance bands
    aerosol: str
    geometry: Geometry
    depth: float  # with which the imagery was corrected
    uncertainty: float | None  # of the distribution that was drawn from; None for listed depths
    draws: tuple[float, ...]


@dataclass(frozen=True)
class Drawn:
    """Versions that are computed from the imagery as it is read."""

    count: int
    product_ids: tuple[str, ...]  # each band's, or empty
    bands: tuple[Band, ...]  # all of the imagery's, with their files' own scaling
    reflectances: tuple[Reflectance, ...]
    hazes: tuple[Haze, ...]
    noise: Floats | None  # covariance over the reflectance bands, independent between pixels
    seed: int

    def fractions(self, haze: Haze, depths: Floats, scaling: Floats) -> Floats:
        """(depth, member, 2, 2) for values that (member, 2) `scaling` turns into reflectance."""
        members = (self.reflectances[index] for index in haze.members)
        shapes = [(member.wavelength, member.width) for member in members]
        air = scattering(haze.aerosol, haze.geometry, shapes, np.r_[haze.depth, depths])
        is_same = (depths == haze.depth)[:, None, None, None]
        return np.where(is_same, UNCHANGED, fractions(air, scaling))


@dataclass(frozen=True)
class Collected:
    """Versions that the user made, one raster each."""

    paths: tuple[str, ...]

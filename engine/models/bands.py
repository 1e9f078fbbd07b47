"""What is known about a band, and what sensors' band names mean."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Any

from ..json_files import numbers, positive

MOST_BANDS = 1000
MADE_FROM, GREY_RANGE = "MADE_FROM", "GREY_RANGE"  # in the metadata of a feature's band

# Central wavelengths in micrometres.
_WAVELENGTHS = {
    "sentinel-2": {
        "B1": 0.443, "B2": 0.492, "B3": 0.560, "B4": 0.665, "B5": 0.704, "B6": 0.740, "B7": 0.783,
        "B8": 0.833, "B8A": 0.865, "B9": 0.945, "B10": 1.374, "B11": 1.614, "B12": 2.202,
    },
    "landsat-tm": {
        "B1": 0.485, "B2": 0.560, "B3": 0.660, "B4": 0.835, "B5": 1.650, "B6": 11.45, "B7": 2.220,
    },
    "landsat-oli": {
        "B1": 0.443, "B2": 0.482, "B3": 0.561, "B4": 0.655, "B5": 0.865, "B6": 1.609, "B7": 2.201,
        "B8": 0.590, "B9": 1.373, "B10": 10.90, "B11": 12.01,
    },
}  # fmt: skip

# How metadata spells a satellite, and how its products' file names begin.
_SENSOR_PATTERNS = {
    "sentinel-2": r"sentinel[-_ ]?2|^S2[A-D]_|^T\d\d[A-Z]{3}_\d{8}T",
    "landsat-tm": r"landsat[-_ ]?([457]|tm)\b|^L[TE]0[457]_",
    "landsat-oli": r"landsat[-_ ]?([89]|oli)\b|^L[CO]0[89]_",
}
_BAND_CODE = re.compile(r"(?<![a-z0-9])b(?:and)?[ _]?0*(\d{1,3}a?)(?![a-z0-9])", re.IGNORECASE)


@dataclass(frozen=True)
class Band:
    """A band's value is what is stored × scale + offset."""

    name: str
    named: bool = False  # whether the name says what the band is, and not just where it is
    sensor: str = ""
    wavelength: float | None = None  # micrometres
    scale: float = 1.0
    offset: float = 0.0
    is_feature: bool = False  # made by `features`, so that its name says how
    grey_range: str = ""  # of a feature's grey levels: "low,high"

    @classmethod
    def from_entry(cls, entry: dict[str, Any]) -> Band:
        """From its fields as a JSON file holds them."""
        wavelength = None if entry["wavelength"] is None else positive([entry], "wavelength").item()
        scale, offset = (numbers([entry], key).item() for key in ("scale", "offset"))
        name, sensor = str(entry["name"]), str(entry["sensor"])
        feature = bool(entry.get("is_feature")), str(entry.get("grey_range", ""))
        return cls(name, bool(entry["named"]), sensor, wavelength, scale, offset, *feature)

    @property
    def code(self) -> str:
        return band_code(self.name) if self.named else ""

    @property
    def metadata(self) -> dict[str, str]:
        """What a raster's band records of it, beside its name and scaling."""
        known = {"WAVELENGTH": str(self.wavelength), "WAVELENGTH_UNIT": "um"}
        return known if self.wavelength else {}


def band_code(name: str) -> str:
    """The sensor's band number in a name: 'B2' for B02, SR_B2 or T33NZA_B02_10m. Or empty."""
    codes = _BAND_CODE.findall(name)
    return f"B{codes[0].upper()}" if len(codes) == 1 else ""


def sensor_named(text: str) -> str:
    """The sensor that a metadata value or a product's file name stands for, or empty."""
    found = (s for s, pattern in _SENSOR_PATTERNS.items() if re.search(pattern, text, re.I))
    return next(found, "")


def known_wavelength(sensor: str, name: str) -> float | None:
    return _WAVELENGTHS.get(sensor, {}).get(band_code(name))


def in_micrometres(wavelength: float) -> float:
    """From either those or nanometres: no optical band lies between the two ranges."""
    return wavelength / 1000 if wavelength > 100 else wavelength


def spectral(bands: tuple[Band, ...]) -> list[bool]:
    """Which bands are a sensor's, unlike elevation or an index. All, if nothing tells."""
    known = [bool(band.code or band.wavelength) for band in bands]
    return known if any(known) else [True] * len(bands)

"""What is known of how an image was taken and corrected, and how metadata records it."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

_LEVEL_ONE = re.compile(r"^(Level-1|L1)|MSIL1C|^L[CEOT]0\d_L1(TP|GT|GS)_")
_NUMBERS = "sun_zenith", "view_zenith", "relative_azimuth", "aod"
_TEXTS = "product_id", "processing_level", "aod_source"


@dataclass(frozen=True)
class Acquisition:
    """Empty or None where unknown. Angles are in degrees."""

    product_id: str = ""
    processing_level: str = ""
    sun_zenith: float | None = None
    view_zenith: float | None = None
    relative_azimuth: float | None = None  # the satellite's less the sun's, as seen from the ground
    aod: float | None = None  # the aerosol optical depth at 550 nm that the correction assumed
    aod_source: str = ""  # "cams" or "dark-vegetation"

    @classmethod
    def from_metadata(cls, metadata: Mapping[str, str]) -> Acquisition:
        facts: dict[str, Any] = {name: metadata.get(name.upper(), "") for name in _TEXTS}
        for name in _NUMBERS:
            with suppress(KeyError, ValueError):
                if math.isfinite(value := float(metadata[name.upper()])):
                    facts[name] = value
        return cls(**facts)

    def metadata(self) -> dict[str, str]:
        return {name.upper(): str(value) for name, value in self._known().items()}

    def updated(self, stated: Acquisition) -> Acquisition:
        """With what the user stated. Another depth does not share this one's source."""
        own = self if stated.aod is None else replace(self, aod_source="")
        return replace(own, **stated._known())

    def _known(self) -> dict[str, Any]:
        return {name: value for name, value in asdict(self).items() if value not in (None, "")}


def is_level_one(*names: str) -> bool:
    """Whether a processing level or a product's name says top of atmosphere."""
    return any(_LEVEL_ONE.search(name) for name in names)

"""Names for feature bands, by which a model finds them again.

A band's label is joined to the word before it, as in `meanB8`. Standing alone, `B8` or `nir` would
make the feature pass for the sensor's own band.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import count

from ..models.bands import Band
from .roles import POLARISATIONS
from .texture_settings import CO_OCCURRENCE, Texture


def band_label(band: Band, role: str, number: int) -> str:
    """By role if it has one, as that holds across sensors, and never by its file's name."""
    if role:
        return role.upper() if role in POLARISATIONS else role.capitalize()
    if band.code:
        return band.code
    if band.wavelength:
        return f"At{band.wavelength * 1000:.0f}"
    words = re.findall(r"[^\W_]+", band.name) if band.named else []
    return "".join(word[0].upper() + word[1:] for word in words) or f"Band{number}"


def texture_name(measure: str, label: str, texture: Texture) -> str:
    """With the settings that change the measure, so that a model refuses other ones."""
    parts = [f"{measure}{label}", f"{texture.window}x{texture.window}"]
    if measure in CO_OCCURRENCE:
        parts.append(f"{texture.levels}levels")
        if texture.direction != "all":
            parts.append(texture.direction)
    return "_".join(parts)


def numbered(names: Iterable[str]) -> list[str]:
    """Repeats, as from a stack of dates, get _2, _3 and so on. Letter case makes no difference."""
    distinct: dict[str, str] = {}
    for name in names:
        offers = (f"{name}_{number}" if number > 1 else name for number in count(1))
        free = next(offer for offer in offers if offer.casefold() not in distinct)
        distinct[free.casefold()] = free
    return list(distinct.values())

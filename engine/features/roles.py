"""The part that a band plays in a formula, such as red or near-infrared."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeAlias

from ..models.bands import Band

Scene: TypeAlias = dict[str, int]  # for one date and sensor, each role's place in the stack

# The shortest, the best and the longest central wavelength, in micrometres.
_SPANS = {
    "blue": (0.45, 0.48, 0.515),
    "green": (0.53, 0.56, 0.58),
    "red": (0.62, 0.665, 0.69),
    "rededge": (0.695, 0.705, 0.735),
    "nir": (0.76, 0.84, 0.9),
    "swir1": (1.55, 1.61, 1.75),
    "swir2": (2.08, 2.2, 2.35),
}
POLARISATIONS = "vv", "vh", "hh", "hv"
ROLES = (*_SPANS, *POLARISATIONS)

_SPELLINGS = {
    "blue": r"(?<!coastal )blue|^b$",
    "green": r"green|^g$",
    "red": r"(?<!infra )red(?! edge)|^r$",
    "rededge": r"red ?edge(?: ?1)?(?! \d\b)",
    "nir": r"nir(?:1|08)?(?! 2\b)|near ?infra ?red",
    "swir1": r"swir ?16?",
    "swir2": r"swir ?22?",
} | {name: name for name in POLARISATIONS}


@dataclass(frozen=True)
class KnownBand:
    """A band, with all that its file and the user say of it."""

    band: Band
    file: str
    called: str = ""  # the role that its name or its colour interpretation gives

    @property
    def is_optical(self) -> bool:
        is_of_sensor = bool(self.band.code or self.band.wavelength)
        return self.called in _SPANS or (is_of_sensor and not self.called)


def role_called(name: str) -> str:
    """The one role that a name holds, as 'Sigma0_VV' and 'Near infrared' do. Or empty."""
    text = " ".join(re.findall(r"[^\W_]+", name.lower()))
    found = [role for role, word in _SPELLINGS.items() if re.search(rf"\b(?:{word})\b", text)]
    return found[0] if len(found) == 1 else ""


def find_scenes(bands: Sequence[KnownBand]) -> list[Scene]:
    """A formula must not mix dates or sensors, so each has its own roles."""
    scenes = []
    for members in _dates(bands):
        scene = {}
        for role in ROLES:
            misfits = [(m, i) for i in members if (m := _misfit(bands[i], role)) is not None]
            if misfits:
                scene[role] = min(misfits)[1]
        scenes.append(scene)
    return [scene for scene in scenes if scene]


def _dates(bands: Sequence[KnownBand]) -> list[list[int]]:
    """A band that repeats another belongs to the next date, and so does the rest of its file."""
    kinds = {
        index: (known.band.sensor, kind)
        for index, known in enumerate(bands)
        if (kind := known.band.code or known.called or known.band.wavelength)
    }
    next_date: Counter[object] = Counter()
    dates = defaultdict(list)
    for _, in_file in groupby(kinds, lambda index: bands[index].file):
        indices = list(in_file)
        earliest = max(next_date[kinds[index]] for index in indices)
        for index in indices:
            date = max(earliest, next_date[kinds[index]])
            next_date[kinds[index]] = date + 1
            dates[bands[index].band.sensor, date].append(index)
    return list(dates.values())


def _misfit(known: KnownBand, role: str) -> float | None:
    """How far a band is from a role, or None if it cannot play it. A wavelength outranks a name."""
    if (wavelength := known.band.wavelength) and role in _SPANS:
        shortest, best, longest = _SPANS[role]
        return abs(wavelength - best) if shortest <= wavelength <= longest else None
    return 0 if known.called == role else None

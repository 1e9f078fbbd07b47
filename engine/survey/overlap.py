"""A sample that was drawn on other ground than the map's, and is only partly labelled."""

from __future__ import annotations

import numpy as np

from ..arrays import Bools, Floats, Ints
from .estimates import Survey

_SLACK = 1e-3  # between two measurements of the same ground
_STRETCH = 1.5  # of the 95 % interval, to about three standard errors
_SHARES = np.linspace(0, 1, 201)[:, None]


def off_map_counts(
    areas: Floats, drawn: Floats, strata: Ints, on_map: Bools, used: Bools, map_area: float
) -> Floats:
    """(stratum,) how many points off the map go with the used ones, which are labelled and on it.

    Every point's position tells how much of its stratum the map covers, labelled or not. Points
    that were `drawn` and are gone are missing by chance, as far as the map has room for them.
    """
    placed, on, labelled = (
        np.bincount(own, minlength=len(areas)) for own in (strata, strata[on_map], strata[used])
    )
    off = placed - on + _SHARES * np.maximum(drawn - placed, 0)
    covered = (on / np.maximum(on + off, 1)) @ areas
    fitting = off[min(np.count_nonzero(covered > map_area * (1 + _SLACK)), len(off) - 1)]
    return np.where(on > 0, fitting * labelled / np.maximum(on, 1), fitting)


def shared_ground(survey: Survey, map_area: float) -> float | None:
    """The map's area, unless the sample shows that its strata do not cover the whole map."""
    if map_area > survey.areas.sum() * (1 + _SLACK):
        return None
    found = survey.area(np.ones(len(survey.strata), bool))
    most = np.fmax(found.high, found.value + _STRETCH * (found.high - found.value))
    return map_area if map_area <= most * (1 + _SLACK) else None

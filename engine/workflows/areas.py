"""Each class's mapped area, and how far input error could move it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..arrays import Array, Floats
from ..atmosphere.depths import depth_quantiles
from ..atmosphere.realisations import Haze
from ..kernels.jit import kernel
from ..models.legend import LandClass
from ..raster.vectors import write_table
from ..text import tr

INTERVAL = np.array([0.025, 0.975])
_FIELDS = {
    "class_id": int,
    "class": str,
    "area_ha": float,
    "area_low_ha": float,
    "area_high_ha": float,
    "interval": str,
}
_CURVE_POINTS = 401  # so that the interval's ends are among them


@dataclass(frozen=True)
class Areas:
    hectares: Floats  # (class,)
    intervals: Floats | None  # (2, class)


def interval_note() -> str:
    return tr("The 95 % interval covers input error only, not the map's own mistakes.")


@kernel
def class_areas(classes: Array, sizes: Floats) -> Floats:
    """The total size of the pixels with each byte value."""
    totals = np.zeros((4, 256))  # four sums, so that one need not wait for the last
    for i in range(len(classes)):
        totals[i & 3, classes[i]] += sizes[i]
    return totals[0] + totals[1] + totals[2] + totals[3]


def curve_interval(mapped: Floats, areas: Floats, haze: Haze, depths: Floats) -> Floats:
    """Area is a function of the depth, so take its quantiles under the depth's distribution."""
    likely = depth_quantiles(haze.depth, haze.uncertainty or 0, np.linspace(0, 1, _CURVE_POINTS))
    depths, areas = np.r_[depths, haze.depth], np.vstack([areas, mapped])
    order = np.argsort(depths)
    curves = [np.interp(likely, depths[order], own[order]) for own in areas.T]
    return np.quantile(curves, INTERVAL, axis=1)


def draws_interval(areas: Floats) -> Floats:
    """The range of a few (draw, class) areas is too narrow: widen it to Student's for a new one."""
    from scipy.special import stdtrit  # slow to import, and most runs do without it

    count, mean = len(areas), areas.mean(axis=0)
    freedom = max(count - 1, 1)
    reach = stdtrit(freedom, INTERVAL[1]) * areas.std(axis=0) * np.sqrt((count + 1) / freedom)
    low, high = np.quantile(areas, INTERVAL, axis=0)
    return np.array([np.minimum(low, mean - reach), np.maximum(high, mean + reach)])


def write_areas(path: Path, classes: Sequence[LandClass], areas: Areas, caveat: str = "") -> None:
    intervals = areas.intervals
    ends = [[None] * 2] * len(classes) if intervals is None else intervals.T.round(4).tolist()
    note = tr("None: no input error was carried through.") if intervals is None else interval_note()
    columns = zip(classes, areas.hectares.round(4).tolist(), ends, strict=True)
    rows = [(c.id, c.name, area, *own, f"{note} {caveat}".strip()) for c, area, own in columns]
    write_table(path, _FIELDS, rows)

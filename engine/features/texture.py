"""The texture of one band in a sliding window. NaN marks nodata, which no measure counts."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from .box_sums import box_sums
from .cooccurrence import contrast_and_homogeneity, entropy
from .texture_settings import Span, Texture, grey_levels


def measure_texture(values: Floats, texture: Texture, span: Span | None) -> list[Floats]:
    """A (row, column) table for each measure, from one with `texture.margin` more on every side.

    Only co-occurrence needs the span.
    """
    wanted, side, windowed = set(texture.measures), texture.window, values[1:-1, 1:-1]
    found = {}
    if wanted & {"mean", "variance", "gradient"}:
        known = np.isfinite(windowed)
        counts = np.maximum(box_sums(known.astype(np.float32), side, side), 1)

        def mean_of(table: Floats) -> Floats:
            return box_sums(np.where(known, table, 0), side, side) / counts

        precise = windowed.astype(np.float64)  # a variance is a small difference of large sums
        found["mean"] = mean_of(precise)
        if "variance" in wanted:
            found["variance"] = np.maximum(mean_of(precise**2) - found["mean"] ** 2, 0)
        if "gradient" in wanted:
            found["gradient"] = mean_of(_steepness(values))
    if span:
        grey = grey_levels(windowed, span, texture.levels)
        if wanted & {"contrast", "homogeneity"}:
            found["contrast"], found["homogeneity"] = contrast_and_homogeneity(grey, texture)
        if "entropy" in wanted:
            found["entropy"] = entropy(grey, texture)

    margin = texture.margin
    missing = np.isnan(values[margin:-margin, margin:-margin])
    for table in found.values():
        table[missing] = np.nan
    return [found[measure] for measure in texture.measures]


def _steepness(values: Floats) -> Floats:
    """The gradient's length, for all but the outermost pixels."""
    centre = values[1:-1, 1:-1]
    across = _slope(values[1:-1, :-2], centre, values[1:-1, 2:])
    down = _slope(values[:-2, 1:-1], centre, values[2:, 1:-1])
    return np.sqrt(across**2 + down**2)


def _slope(before: Floats, centre: Floats, after: Floats) -> Floats:
    """A central difference, a one-sided one beside nodata, and 0 with nodata on both sides."""
    has_before, has_after = np.isfinite(before), np.isfinite(after)
    rise = np.where(has_after, after, centre) - np.where(has_before, before, centre)
    return np.where(has_before & has_after, rise / 2, rise)

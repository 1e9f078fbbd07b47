"""Estimates from a stratified random sample (Stehman 2014), of which a simple one is a case.

Every quantity is a ratio of two areas. Where the strata are the map's classes, the formulas are
those of Olofsson et al. (2014).
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from .allocation import Z

_DRAWS, _SEED = 4000, 0
_PSEUDO_COUNT = 0.5  # Jeffreys's


@dataclass(frozen=True)
class Estimate:
    """NaN where a figure is not estimable."""

    value: float = math.nan
    half_width: float = math.nan  # of the standard 95 % interval
    low: float = math.nan  # of the 95 % interval that also holds for sparse counts
    high: float = math.nan

    def times(self, factor: float) -> Estimate:
        return Estimate(*(factor * figure for figure in vars(self).values()))


@dataclass(frozen=True)
class Survey:
    """Labelled points, and the strata that they were drawn from."""

    areas: Floats  # (stratum,)
    pixels: Floats  # (stratum,) infinite if unknown
    strata: Ints  # (point,)
    off_map: Floats | float = 0.0  # (stratum,) further points, which stand for what the map lacks

    @property
    def counts(self) -> Floats:
        return np.bincount(self.strata, minlength=len(self.areas)) + np.asarray(self.off_map)

    @property
    def weights(self) -> Floats:
        """(point,) the area that each stands for."""
        return self.areas[self.strata] / self.counts[self.strata]

    def area(self, marked: Bools) -> Estimate:
        """Of the ground that is like the marked points."""
        hits, everywhere = self._tally(marked), np.ones(len(self.areas), bool)
        cells = np.array([hits, self.counts - hits])
        return self._ratio(cells, everywhere, everywhere).times(self.areas.sum())

    def share(self, hits: Bools, misses: Bools, may_hit: Bools, may_miss: Bools) -> Estimate:
        """The area of hits as a share of that of hits and misses, which are (point,) marks.

        `may_hit` and `may_miss` mark the strata in which such a pixel could lie at all.
        """
        return self._ratio(np.array([self._tally(hits), self._tally(misses)]), may_hit, may_miss)

    def _tally(self, marked: Bools) -> Floats:
        return np.bincount(self.strata[marked], minlength=len(self.areas)).astype(float)

    def _ratio(self, cells: Floats, may_hit: Bools, may_miss: Bools) -> Estimate:
        counts, matters = self.counts, may_hit | may_miss
        rest = np.maximum(counts - cells.sum(axis=0), 0)
        n = np.maximum(counts, 1)
        parts = cells @ (self.areas / n)
        value = parts[0] / parts.sum() if parts.sum() else 0.5
        # Each point's residual is 1 − value for a hit, −value for a miss, and 0 otherwise.
        residuals = np.array([1 - value, -value])
        # How far one more hit or miss in each stratum would move the share.
        leverage = self.areas / n * (np.abs(residuals[:, None] - residuals @ cells / n) + 1e-9)
        low, high = self._interval(cells, rest, leverage * [may_hit, may_miss])
        if (matters & (counts == 0)).any() or not parts.sum():
            return Estimate(low=low, high=high)
        # Summed over pairs of points, so that a stratum whose points are alike gives exactly 0.
        pairs = cells.prod(axis=0) + residuals**2 @ cells * rest
        spreads = pairs / n / np.maximum(n - 1, 1)
        is_sampled = matters & (counts < self.pixels)
        variance = (self.areas**2 * spreads / n)[is_sampled].sum() / parts.sum() ** 2
        half_width = math.nan if (counts[is_sampled] < 2).any() else Z * math.sqrt(variance)
        return Estimate(value, half_width, min(low, value), max(high, value))

    def _interval(self, cells: Floats, rest: Floats, leverage: Floats) -> tuple[float, float]:
        """From Dirichlet posteriors of each stratum's shares of hits, misses and the rest.

        Half a count in every stratum would add up to a bias. So each end gets one half count that
        pulls it outward, where it pulls hardest. An unsampled stratum pulls with all its area.
        """
        rng, counts = np.random.default_rng(_SEED), self.counts
        possible = leverage > 0
        is_open, is_unsampled = (counts > 0) & (counts < self.pixels), counts == 0
        chosen = np.flatnonzero((cells.any(axis=0) | possible.any(axis=0)) & ~is_unsampled)
        shapes = np.vstack([cells, rest])[:, chosen, None]
        draws = np.where(
            is_open[chosen, None], rng.gamma(shapes, size=(3, len(chosen), _DRAWS)), shapes
        )
        ends = []
        for side, level in (1, 0.025), (0, 0.975):
            pulled = draws.copy()
            if (pulls := (leverage[side] * is_open)[chosen]).any():
                pulled[side, pulls.argmax()] += rng.gamma(_PSEUDO_COUNT, size=_DRAWS)
            areas = np.einsum("s,csd->cd", self.areas[chosen], pulled[:2] / pulled.sum(axis=0))
            areas[side] += self.areas[is_unsampled & possible[side]].sum()
            total = areas.sum(axis=0)
            ends.append(float(np.quantile(areas[0] / total, level)) if total.all() else math.nan)
        return ends[0], ends[1]

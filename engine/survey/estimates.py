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

    @property
    def counts(self) -> Ints:
        return np.bincount(self.strata, minlength=len(self.areas))

    @property
    def weights(self) -> Floats:
        """(point,) the area that each stands for."""
        return self.areas[self.strata] / self.counts[self.strata]

    def share(self, hits: Bools, misses: Bools, may_hit: Bools, may_miss: Bools) -> Estimate:
        """The area of hits as a share of that of hits and misses, which are (point,) marks.

        `may_hit` and `may_miss` mark the strata in which such a pixel could lie at all.
        """
        counts, size = self.counts, len(self.areas)
        cells = np.array([np.bincount(self.strata[m], minlength=size) for m in (hits, misses)])
        matters = may_hit | may_miss
        n = np.maximum(counts, 1)
        parts = cells @ (self.areas / n)
        value = parts[0] / parts.sum() if parts.sum() else 0.5
        # Each point's residual is 1 − value for a hit, −value for a miss, and 0 otherwise.
        residuals = np.array([1 - value, -value])
        # How far one more hit or miss in each stratum would move the share.
        leverage = self.areas / n * (np.abs(residuals[:, None] - residuals @ cells / n) + 1e-9)
        low, high = self._interval(cells, leverage * [may_hit, may_miss])
        if (matters & (counts == 0)).any() or not parts.sum():
            return Estimate(low=low, high=high)
        spreads = (residuals**2 @ cells - (residuals @ cells) ** 2 / n) / np.maximum(n - 1, 1)
        is_sampled = matters & (counts < self.pixels)
        variance = (self.areas**2 * spreads / n)[is_sampled].sum() / parts.sum() ** 2
        half_width = math.nan if (counts[is_sampled] < 2).any() else Z * math.sqrt(max(variance, 0))
        return Estimate(value, half_width, min(low, value), max(high, value))

    def _interval(self, cells: Ints, leverage: Floats) -> tuple[float, float]:
        """From Dirichlet posteriors of each stratum's shares of hits, misses and the rest.

        Half a count in every stratum would add up to a bias. So each end gets one half count that
        pulls it outward, where it pulls hardest. An unsampled stratum pulls with all its area.
        """
        rng, counts = np.random.default_rng(_SEED), self.counts
        possible = leverage > 0
        is_open, is_unsampled = (counts > 0) & (counts < self.pixels), counts == 0
        chosen = np.flatnonzero((cells.any(axis=0) | possible.any(axis=0)) & ~is_unsampled)
        shapes = np.vstack([cells, counts - cells.sum(axis=0)])[:, chosen, None]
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

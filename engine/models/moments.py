"""Counts, means and scatter: all that a Gaussian model needs to know of its pixels."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints


@dataclass(frozen=True)
class Moments:
    """Of several sets of pixels. A set may be empty."""

    counts: Floats  # (set,)
    means: Floats  # (set, band)
    scatters: Floats  # (set, band, band) sums of products of deviations from the set's mean

    @classmethod
    def of(cls, pixels: Floats, sets: Ints, set_count: int) -> Moments:
        """From (band, pixel) values and each pixel's set."""
        counts = np.bincount(sets, minlength=set_count)
        means = np.zeros((set_count, len(pixels)))
        scatters = np.zeros((set_count, len(pixels), len(pixels)))
        for index in np.flatnonzero(counts):
            members = pixels[:, sets == index].astype(float)
            means[index] = members.mean(axis=1)
            members -= means[index, :, None]
            scatters[index] = members @ members.T
        return cls(counts.astype(float), means, scatters)

    def total_covariance(self) -> Floats:
        """The covariance of all the sets' pixels together."""
        gaps = self.means - self.counts @ self.means / self.counts.sum()
        between = (gaps.T * self.counts) @ gaps
        return (self.scatters.sum(axis=0) + between) / (self.counts.sum() - 1)

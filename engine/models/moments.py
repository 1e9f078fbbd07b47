"""Counts, means and scatter: all that a Gaussian model needs to know of its pixels."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Floats, Ints
from ..kernels.jit import kernel
from .weighting import members_of, totals


@dataclass(frozen=True)
class Moments:
    """Of several sets of pixels, none of them empty."""

    counts: Floats  # (set,)
    means: Floats  # (set, band)
    scatters: Floats  # (set, band, band) sums of products of deviations from the set's mean

    @classmethod
    def of(cls, values: Floats, sets: Ints, weights: Floats) -> Moments:
        """From (band, pixel) values, and each pixel's set and weight."""
        counts = totals(sets, weights)
        means = np.empty((len(counts), len(values)))
        scatters = np.empty((len(counts), len(values), len(values)))
        values, weights = np.ascontiguousarray(values), weights.astype(float, copy=False)
        for index, members in enumerate(members_of(sets)):
            deviations = _deviations(values, members, weights, means[index])
            scatters[index] = deviations @ deviations.T
        return cls(counts, means, scatters)

    @property
    def covariances(self) -> Floats:
        return self.scatters / self.counts[:, None, None]

    @property
    def variances(self) -> Floats:
        """(set, band)"""
        return np.diagonal(self.scatters, axis1=1, axis2=2) / self.counts[:, None]

    def first(self, count: int) -> Moments:
        return Moments(self.counts[:count], self.means[:count], self.scatters[:count])

    def widened(self, errors: Floats | None) -> Moments:
        """With (set, band, band) covariances of error added to the sets' own."""
        if errors is None:
            return self
        return replace(self, scatters=self.scatters + errors * self.counts[:, None, None])

    def total_scatter(self) -> Floats:
        """Of all the sets' pixels together."""
        gaps = self.means - self.counts @ self.means / self.counts.sum()
        return self.scatters.sum(axis=0) + (gaps.T * self.counts) @ gaps

    def stand_ins(self) -> Floats:
        """(set, band, 2 × band) points that have exactly each set's mean and covariance."""
        spreads, axes = np.linalg.eigh(self.covariances)
        steps = axes * np.sqrt(spreads.clip(0) * self.means.shape[1])[:, None, :]
        return self.means[:, :, None] + np.concatenate([steps, -steps], axis=2)


@kernel
def _deviations(values: Floats, members: Ints, weights: Floats, mean: Floats) -> Floats:
    """Fill `mean`, and return (band, member) deviations from it, times the weights' roots."""
    deviations, roots, count = np.empty((len(values), len(members))), np.empty(len(members)), 0.0
    for i in range(len(members)):
        roots[i] = np.sqrt(weights[members[i]])
        count += weights[members[i]]
    for band in range(len(values)):
        total = 0.0
        for i in range(len(members)):
            deviations[band, i] = values[band, members[i]]
            total += deviations[band, i] * weights[members[i]]
        mean[band] = centre = total / count
        for i in range(len(members)):
            deviations[band, i] = (deviations[band, i] - centre) * roots[i]
    return deviations

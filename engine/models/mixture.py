"""Class densities that are mixtures of multivariate Student-t components."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..kernels.functions import minimum, scratch
from ..kernels.jit import helper, kernel
from ..kernels.lanes import WIDTH, Lanes, get, load, put, repeat, store
from ..kernels.odds import class_odds

_FARTHEST = 1e30  # keeps absurd pixel values finite in float32


@dataclass(frozen=True)
class Mixture:
    """Components, sorted by class. Every class has at least one."""

    owners: Ints  # (component,) the class's index
    weights: Floats  # (component,) summing to 1 within a class
    dofs: Floats  # (component,) degrees of freedom
    means: Floats  # (component, axis)
    scales: Floats  # (component, axis, axis)
    lifts: Floats  # (component,) added to the log density

    def distances(self, points: Floats, into: Floats | None = None) -> Floats:
        """Squared Mahalanobis distances: (axis, pixel) in, (component, pixel) out. NaN stays."""
        shape = len(self.owners), points.shape[1]
        distances = np.empty(shape, np.float32) if into is None else into
        _distances(np.ascontiguousarray(points, np.float32), *self._whitening, distances)
        return distances

    def posterior(self, distances: Floats, priors: Floats, temperature: float) -> Floats:
        """(class, pixel) probabilities, ∝ prior × Σ weight × density^(1 / temperature)."""
        probabilities = np.empty((len(priors), distances.shape[1]), np.float32)
        _posterior(distances, self.owners, self.odds_constants(priors, temperature), probabilities)
        return probabilities

    def odds_constants(self, priors: Floats, temperature: float) -> Floats:
        """(component, 3), for `class_odds`."""
        constants = np.empty((len(self.owners), 3), np.float32)
        peaks = np.log(priors[self.owners] * self.weights) + self._log_peaks / temperature
        constants[:, 0] = peaks - peaks.max()
        constants[:, 1] = (self.dofs + self.means.shape[1]) / (2 * temperature)
        constants[:, 2] = 1 / self.dofs
        return constants

    @cached_property
    def _roots(self) -> Floats:
        return np.linalg.cholesky(self.scales)

    @cached_property
    def _log_peaks(self) -> Floats:
        """Each component's log density at its mean."""
        half = self.means.shape[1] / 2
        gammas = [math.lgamma(dof / 2 + half) - math.lgamma(dof / 2) for dof in self.dofs]
        volumes = np.log(np.diagonal(self._roots, axis1=1, axis2=2)).sum(axis=1)
        return gammas - half * np.log(np.pi * self.dofs) - volumes + self.lifts

    @cached_property
    def _whitening(self) -> tuple[Floats, Floats]:
        """Means and inverse roots, padded and packed for a kernel that takes two axes at a time."""
        count, axes = self.means.shape
        even = axes + axes % 2
        means, inverses = np.zeros((count, even), np.float32), np.zeros((count, even, even))
        means[:, :axes], inverses[:, :axes, :axes] = self.means, np.linalg.inv(self._roots)
        pairs = inverses.reshape(count, even // 2, 2, even).transpose(0, 1, 3, 2)
        packed = pairs[:, np.arange(even) // 2 <= np.arange(even // 2)[:, None]]
        return means, np.ascontiguousarray(packed, np.float32)


@helper
def _distance(values: Floats, centred: Floats, means: Floats, packed: Floats, c: int) -> Lanes:
    """Squared length of (values − mean) under component c's triangular whitening."""
    total, at = repeat(0), np.uint64(0)
    for axis in range(0, means.shape[1], 2):
        first = get(values, axis) - means[c, np.uint64(axis)]
        second = get(values, axis + 1) - means[c, np.uint64(axis + 1)]
        put(centred, axis, first)
        put(centred, axis + 1, second)
        upper, lower = repeat(0), repeat(0)
        for earlier in range(axis):
            value = get(centred, earlier)
            upper += value * packed[c, at, 0]
            lower += value * packed[c, at, 1]
            at += np.uint64(1)
        upper += first * packed[c, at, 0]
        lower += first * packed[c, at, 1]
        lower += second * packed[c, at + np.uint64(1), 1]
        at += np.uint64(2)
        total += upper * upper
        total += lower * lower
    return minimum(repeat(_FARTHEST), total)


@kernel
def _distances(points: Floats, means: Floats, packed: Floats, distances: Floats) -> None:
    values, centred = scratch(means.shape[1]), scratch(means.shape[1])
    for start in range(0, points.shape[1], WIDTH):
        for axis in range(len(points)):
            put(values, axis, load(points, axis, start))
        for c in range(len(means)):
            store(distances, c, start, _distance(values, centred, means, packed, c))


@kernel
def _posterior(distances: Floats, owners: Ints, constants: Floats, probabilities: Floats) -> None:
    terms, odds = scratch(len(owners)), scratch(len(probabilities))
    for start in range(0, distances.shape[1], WIDTH):
        for c in range(len(owners)):
            put(terms, c, load(distances, c, start))
        share = 1 / class_odds(terms, owners, constants, odds)
        for k in range(len(probabilities)):
            store(probabilities, k, start, get(odds, k) * share)

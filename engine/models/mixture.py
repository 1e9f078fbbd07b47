"""Class densities that are mixtures of multivariate Student-t components."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..arrays import Floats, Ints
from ..kernels.functions import log1p, log_sum_exp, minimum, scratch
from ..kernels.jit import helper, kernel
from ..kernels.lanes import WIDTH, Lanes, all_nan, get, load, put, repeat, store

_FARTHEST = 1e30  # keeps absurd pixel values finite in float32


@dataclass(frozen=True)
class Mixture:
    """Components, sorted by class. Every class has at least one."""

    owners: Ints  # (component,) the class's index
    weights: Floats  # (component,) summing to 1 within a class
    dofs: Floats  # (component,) degrees of freedom
    means: Floats  # (component, band)
    scales: Floats  # (component, band, band)

    @property
    def class_count(self) -> int:
        return int(self.owners[-1]) + 1

    def log_densities(self, pixels: Floats) -> Floats:
        """(band, pixel) in, (class, pixel) out. A pixel with NaN in any band gets NaN."""
        densities = np.empty((self.class_count, pixels.shape[1]), np.float32)
        _log_densities(np.ascontiguousarray(pixels, np.float32), *self._tables, densities)
        return densities

    @cached_property
    def _tables(self) -> tuple[Ints, Floats, Floats, Floats, Floats]:
        """The components as the kernel takes them: a class's range, and float32 constants."""
        count, bands = self.means.shape
        roots = np.linalg.cholesky(self.scales * self.dofs[:, None, None])
        powers = (self.dofs + bands) / 2
        gammas = [math.lgamma(power) - math.lgamma(power - bands / 2) for power in powers]
        log_roots = np.log(np.diagonal(roots, axis1=1, axis2=2)).sum(axis=1)
        peaks = np.log(self.weights) + gammas - bands / 2 * math.log(math.pi) - log_roots

        # The kernel whitens two bands at a time, so pad to an even count and pack in its order.
        even = bands + bands % 2
        means, whitening = np.zeros((count, even)), np.zeros((count, even, even))
        means[:, :bands], whitening[:, :bands, :bands] = self.means, np.tril(np.linalg.inv(roots))
        pairs = whitening.reshape(count, even // 2, 2, even).transpose(0, 1, 3, 2)
        packed = pairs[:, np.arange(even) // 2 <= np.arange(even // 2)[:, None]]
        starts = np.searchsorted(self.owners, np.arange(self.class_count + 1))
        tables = [np.ascontiguousarray(t, np.float32) for t in (means, packed, peaks, powers)]
        return starts, tables[0], tables[1], tables[2], tables[3]


@helper
def _distance(values: Floats, centred: Floats, means: Floats, packed: Floats, c: int) -> Lanes:
    """Squared length of (values − mean) under component c's triangular whitening."""
    total, at = repeat(0), np.uint64(0)
    for band in range(0, means.shape[1], 2):
        first = get(values, band) - means[c, np.uint64(band)]
        second = get(values, band + 1) - means[c, np.uint64(band + 1)]
        put(centred, band, first)
        put(centred, band + 1, second)
        upper, lower = repeat(0), repeat(0)
        for earlier in range(band):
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
def _log_densities(
    pixels: Floats,
    starts: Ints,
    means: Floats,
    packed: Floats,
    peaks: Floats,
    powers: Floats,
    densities: Floats,
) -> None:
    values, centred, terms = scratch(means.shape[1]), scratch(means.shape[1]), scratch(len(peaks))
    for start in range(0, pixels.shape[1], WIDTH):
        missing = repeat(0)
        for band in range(len(pixels)):
            value = load(pixels, band, start)
            put(values, band, value)
            missing += value * 0
        if all_nan(missing):
            for k in range(len(densities)):
                store(densities, k, start, missing)
            continue
        for c in range(len(peaks)):
            put(terms, c, _distance(values, centred, means, packed, c))
        for c in range(len(peaks)):
            put(terms, c, peaks[c] - powers[c] * log1p(get(terms, c)))
        for k in range(len(densities)):
            store(densities, k, start, log_sum_exp(terms, starts[k], starts[k + 1]))

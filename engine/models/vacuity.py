"""How unlike the labels a pixel is, and the scale that gives that a meaning."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from statistics import NormalDist

import numpy as np

from ..arrays import Floats, Ints
from ..kernels.functions import log, minimum, scratch
from ..kernels.jit import kernel
from ..kernels.lanes import WIDTH, get, load, put, repeat, sqrt, store
from .moments import Moments
from .weighting import quantiles

STRANGE = 0.5  # the vacuity above which a pixel counts as unlike the labels
_EVEN_SHARE = 0.2  # spread over the classes, so that a small class is not strange for being small
_PLAIN_WEIGHT = 0.5  # of the plain distance, beside 1 for the Mahalanobis distance
_FARTHEST = 1e8  # its fourth power must fit float32
_LEAST_WIDTH = 0.1


@dataclass(frozen=True)
class Familiarity:
    """A heavy-tailed density of all the labelled pixels, whatever their class.

    A component's own metric forgives much along the directions in which its class varies, and is
    blind to bands that a projection drops. So plain distance to its centre counts as well.
    """

    shares: Floats  # (component,)
    centres: Floats  # (component, band)
    band_weights: Floats  # (band,) of squared differences

    @classmethod
    def fit(cls, clusters: Moments, owners: Ints, axes: int) -> Familiarity:
        """From the pixels of each component, for Mahalanobis distances on `axes` axes."""
        class_counts = np.bincount(owners, clusters.counts)
        balanced = clusters.counts / class_counts[owners] / len(class_counts)
        within = balanced @ clusters.variances
        total = within + balanced @ (clusters.means - balanced @ clusters.means) ** 2
        total = np.where(total > 0, total, 1)
        # Scaled so that both kinds of distance are about `axes` for a typical pixel.
        band_weights = axes / total / (within / total + 0.01).sum()
        shares = clusters.counts / clusters.counts.sum() + _EVEN_SHARE * balanced
        return cls(shares / shares.sum(), clusters.means, band_weights)

    def strangeness(self, values: Floats, distances: Floats) -> Floats:
        """−¼ ln Σ share × (1 + D / 4)^−4, for a blend D of the two squared distances."""
        result = np.empty((1, values.shape[1]), np.float32)
        _strangeness(values, distances, *self._tables, result)
        return result[0]

    @cached_property
    def _tables(self) -> tuple[Floats, Floats, Floats]:
        """|x − c|² as |x|² − 2 x·c + |c|², about a middle that keeps the terms small."""
        middle = self.shares @ self.centres
        slopes = np.sqrt(self.band_weights * _PLAIN_WEIGHT)
        centres = (self.centres - middle) * slopes
        return (
            np.column_stack([middle, slopes]).astype(np.float32),
            np.ascontiguousarray(-2 * centres, np.float32),
            np.column_stack([(centres**2).sum(axis=1), self.shares]).astype(np.float32),
        )


@dataclass(frozen=True)
class VacuityScale:
    """From any method's strangeness to vacuity, strictly rising and with slow tails."""

    centre: float  # maps to 0.5
    width: float

    @classmethod
    def fit(cls, held_out: Floats, weights: Floats) -> VacuityScale:
        median, edge = quantiles(held_out, weights, (0.5, 0.95)).tolist()
        return cls(edge, max(edge - median, _LEAST_WIDTH))

    def stand_ins(self) -> Floats:
        """Equally likely values of strangeness that would give this scale."""
        normal = NormalDist(self.centre - self.width, self.width / NormalDist().inv_cdf(0.95))
        return np.array(normal.quantiles(500))

    def __call__(self, strangeness: Floats) -> Floats:
        vacuity = np.empty((1, len(strangeness)), np.float32)
        _rescale(strangeness[None], self.centre, 1 / self.width, vacuity)
        return vacuity[0]


@kernel
def _strangeness(
    values: Floats, distances: Floats, bands: Floats, dots: Floats, parts: Floats, result: Floats
) -> None:
    centred = scratch(len(values))
    for start in range(0, values.shape[1], WIDTH):
        length, density = repeat(0), repeat(0)
        for band in range(len(values)):
            value = (load(values, band, start) - bands[band, 0]) * bands[band, 1]
            put(centred, band, value)
            length += value * value
        length = minimum(repeat(1e30), length)
        for c in range(len(parts)):
            distance = load(distances, c, start) + length + parts[c, 0]
            for band in range(len(values)):
                distance += get(centred, band) * dots[c, band]
            base = 1 + minimum(repeat(_FARTHEST), distance) * (0.25 / (1 + _PLAIN_WEIGHT))
            square = base * base
            density += parts[c, 1] / (square * square)
        store(result, 0, start, log(density + 1e-37) * -0.25)


@kernel
def _rescale(strangeness: Floats, centre: float, slope: float, vacuity: Floats) -> None:
    for start in range(0, strangeness.shape[1], WIDTH):
        excess = (load(strangeness, 0, start) - centre) * slope
        store(vacuity, 0, start, 0.5 + 0.5 * excess / sqrt(1 + excess * excess))

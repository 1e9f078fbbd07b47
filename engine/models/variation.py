"""How labelled pixels vary within and between classes, and the axes that are worth keeping."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from .moments import Moments
from .training_set import Examples

_DIAGONAL_RIDGE, _TOTAL_RIDGE, _LEAST_RIDGE = 0.1, 0.01, 1e-6
_MOST_PLAIN_BANDS, _EXTRA_AXES = 24, 8


@dataclass(frozen=True)
class Variation:
    """Every class counts alike. Matrices are (band, band)."""

    moments: Moments  # of each class
    pooled: Floats
    between: Floats
    variances: Floats  # (band,) in all, and never 0
    ridge: Floats  # to add to a covariance that few labels gave
    projection: Floats | None  # (axis, band), where bands are many

    @classmethod
    def of(cls, values: Floats, examples: Examples) -> Variation:
        """`values` are the examples' pixels after the bend."""
        moments = Moments.of(values, examples.classes, examples.weights)
        pooled = moments.covariances.mean(axis=0)
        between = np.atleast_2d(np.cov(moments.means.T, ddof=0))
        variances = np.diag(pooled + between)
        variances = np.where(variances > 1e-12, variances, 1)
        # The diagonal steadies many bands; the total lets a new polygon lean to other classes.
        steadying = _DIAGONAL_RIDGE * np.sqrt(len(values) / examples.evidence.sum())
        ridge = np.diag(steadying * np.diag(pooled) + _LEAST_RIDGE * variances)
        ridge += _TOTAL_RIDGE * (pooled + between)
        projection = _projection(moments.means, pooled, ridge, variances)
        return cls(moments, pooled, between, variances, ridge, projection)

    @property
    def axes(self) -> Floats:
        return np.eye(len(self.variances)) if self.projection is None else self.projection

    def whitening(self, covariance: Floats) -> Floats:
        """(axis, band) mixtures of the axes, on which that covariance is the identity."""
        axes = self.axes
        return np.linalg.solve(np.linalg.cholesky(axes @ covariance @ axes.T), axes)


def _projection(means: Floats, pooled: Floats, ridge: Floats, variances: Floats) -> Floats | None:
    """For many bands: the axes that part the class means, and those along which classes vary."""
    class_count, bands = means.shape
    if bands <= max(_MOST_PLAIN_BANDS, class_count - 1 + _EXTRA_AXES):
        return None
    units = np.sqrt(variances)
    parting = np.linalg.solve(pooled + ridge, (means[1:] - means[0]).T) * units[:, None]
    varying = np.linalg.eigh(pooled / np.outer(units, units))[1][:, -_EXTRA_AXES:]
    return np.linalg.qr(np.column_stack([parting, varying]))[0].T / units

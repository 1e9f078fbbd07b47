"""The coordinates in which pixels count as near each other."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Ints
from ..band_space import Bend, project
from ..training_set import Examples
from ..weighting import totals

MOST_AXES = 24
_RIDGE = 0.01  # of the variance within classes. Without it, noise would count as much as signal
_LEAST_VARIANCE = 1e-3  # within classes, as a share of all; classes of one pixel have none
_FITTED_PIXELS = 10_000


@dataclass(frozen=True)
class FeatureSpace:
    """Bands are bent, centred and projected. A band's units make no difference."""

    bend: Bend
    centre: Floats  # (band,)
    projection: Floats  # (axis, band)

    @classmethod
    def fit(cls, examples: Examples, unlabelled: Floats, sources: Ints) -> FeatureSpace:
        """`sources` gives each band's raster. Repeating a raster's bands changes no distance."""
        bend, weights = Bend.fit(examples), examples.balanced_weights()
        labelled = bend(examples.pixels).astype(float)
        centre = labelled @ weights
        labelled -= centre[:, None]
        scales = _equal_shares(labelled**2 @ weights, sources)
        projection = _whitening(labelled * scales[:, None], examples.classes, weights) * scales

        # The image has a say in which axes stay: an unseen class may differ along any of them.
        image = bend(unlabelled[:, :: 1 + unlabelled.shape[1] // _FITTED_PIXELS]) - centre[:, None]
        image = image[:, ~np.isnan(image).any(axis=0)]
        scatter = (labelled * weights) @ labelled.T + image @ image.T / max(image.shape[1], 1)
        axes = np.linalg.eigh(projection @ scatter @ projection.T)[1][:, ::-1][:, :MOST_AXES]
        projection = axes.T @ projection
        variance = ((projection @ labelled) ** 2 @ weights).mean()
        return cls(bend, centre, projection / np.sqrt(variance or 1))

    def __call__(self, pixels: Floats) -> Floats:
        """(band, pixel) in, (pixel, axis) out. NaN in any band gives NaN on every axis."""
        values = self.bend(pixels)
        values -= self.centre.astype(np.float32)[:, None]
        return np.ascontiguousarray(project(self.projection, values).T)


def _equal_shares(variances: Floats, sources: Ints) -> Floats:
    """Factors that give each source a variance of 1, shared evenly by its bands that vary."""
    varies = variances > 1e-12
    band_counts = totals(sources, varies.astype(float)).clip(min=1)
    return 1 / np.sqrt(np.where(varies, variances, 1) * band_counts[sources])


def _whitening(values: Floats, classes: Ints, weights: Floats) -> Floats:
    """Shrinks the directions along which classes vary, such as brightness."""
    means = np.array([totals(classes, band * weights) for band in values]) / totals(
        classes, weights
    )
    gaps = values - means[:, classes]
    variances, axes = np.linalg.eigh((gaps * weights) @ gaps.T)
    return (axes / np.sqrt(variances + _RIDGE * max(variances.sum(), _LEAST_VARIANCE))).T

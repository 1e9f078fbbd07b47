"""Getting many draws of aerosol depth for the price of a few.

A pixel's distance to a component changes smoothly with the depth. So its distances under a few
draws, the anchors, give those under all the others, by weights that are the same for every pixel.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from ..arrays import Floats
from .model import Model

_TOLERANCE = 3e-4  # in the spread of any probability of any trial pixel
_TRIAL_PIXELS, _MOST_TRIAL_VALUES = 2000, 2_000_000
_MOST_ANCHORS = 16
_WIDEST_RATIO = 30  # a curve that rises further than this must not outweigh the others


def choose_anchors(
    model: Model, versions: Callable[[Floats], Sequence[Floats]], version_count: int
) -> tuple[list[int], Floats] | None:
    """The fewest anchors that will do, and the (version, anchor) weights. None if no few will.

    `versions` gives every version of some (band, pixel) values.
    """
    classifier, mixture = model.classifier, model.classifier.densities.mixture

    def spread(distances: Floats) -> Floats:
        settings = classifier.priors, classifier.temperature
        return np.std([mixture.posterior(own, *settings) for own in distances], axis=0)

    count = min(_TRIAL_PIXELS, max(200, _MOST_TRIAL_VALUES // version_count // len(mixture.owners)))
    trial = versions(_trial_pixels(model, count))
    distances = np.array([classifier.densities.measure(pixels)[0] for pixels in trial])
    exact = spread(distances)
    # Odds follow a distance's ratio to this sum, so that is the scale on which errors count.
    curves = distances / (distances.min(axis=0) + mixture.dofs[:, None])
    curves = (curves / np.maximum(1, curves.max(axis=0) / _WIDEST_RATIO)).reshape(len(trial), -1)
    products = curves @ curves.T
    axes = np.linalg.eigh(products)[1][:, ::-1]
    for size in range(1, min(_MOST_ANCHORS, version_count) + 1):
        anchors = _most_telling(axes[:, :size])
        fitted = np.linalg.lstsq(products[np.ix_(anchors, anchors)], products[anchors], 1e-15)[0]
        blend = np.ascontiguousarray(fitted.T, np.float32)
        blended = np.tensordot(blend, distances[anchors], 1).clip(0)
        if np.abs(spread(blended) - exact).max() <= _TOLERANCE:
            return anchors, blend
    return None


def _trial_pixels(model: Model, count: int) -> Floats:
    """Typical pixels of each class, far-flung ones and mixed ones, from the model alone."""
    rng, points = np.random.default_rng(0), model.moments.stand_ins()
    classes = np.arange(count) % len(points)
    bands = points.shape[1]
    steps = (points[:, :, :bands] - model.moments.means[:, :, None]) / np.sqrt(bands)
    deviates = rng.standard_normal((count, bands)) * rng.uniform(0.5, 2.5, (count, 1))
    bent = model.moments.means[classes]
    for k, axes in enumerate(steps):
        bent[classes == k] += deviates[classes == k] @ axes.T
    pure, share = model.classifier.densities.unbent(bent.T), rng.random(count) ** 2
    return (pure * (1 - share) + rng.permutation(pure, axis=1) * share).astype(np.float32)


def _most_telling(axes: Floats) -> list[int]:
    """As many rows as there are columns, each the least like those before it."""
    rows = []
    for _ in range(axes.shape[1]):
        rows.append(int(np.linalg.norm(axes, axis=1).argmax()))
        unit = axes[rows[-1]] / np.linalg.norm(axes[rows[-1]])
        axes = axes - np.outer(axes @ unit, unit)
    return rows

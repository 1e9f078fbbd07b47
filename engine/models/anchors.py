"""Getting the spread over many draws for the price of a few.

A pixel's distance to a component changes smoothly with the aerosol depth. So its distances in a few
versions, the anchors, give those in all the others, by weights that are the same for every pixel.
How few will do is found by trial, on pixels made up from the model.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

import numpy as np

from ..arrays import Floats
from .discriminant import Discriminant
from .model import Model

_RULE_TOLERANCE, _TOLERANCE = 3e-4, 5e-4  # in the spread of any probability of any trial pixel
_TRIAL_PIXELS, _LEAST_TRIAL_PIXELS, _MOST_TRIAL_VALUES = 2000, 200, 2_000_000
_MOST_ANCHORS = 16
_WIDEST_RATIO = 30  # a curve that rises further than this must not outweigh the others

Change: TypeAlias = Callable[[Floats], Floats]  # from (band, pixel) values to a version of them


class Trial:
    """Judges shortcuts by the spread that they give, beside that of the draws themselves."""

    def __init__(self, model: Model, draws: Sequence[Change]) -> None:
        self._classifier = model.classifier
        self._mixture = model.classifier.discriminant.densities.mixture
        affordable = _MOST_TRIAL_VALUES // len(draws) // len(self._mixture.owners)
        self._pixels = _trial_pixels(
            model, min(_TRIAL_PIXELS, max(_LEAST_TRIAL_PIXELS, affordable))
        )
        self._exact = _spread(self._probabilities(draws), np.ones(len(draws)))

    def accepts(self, versions: Sequence[Change], weights: Floats) -> bool:
        """Whether these weighted versions can stand in for the draws."""
        return self._error(self._probabilities(versions), weights) <= _RULE_TOLERANCE

    def anchors(
        self, versions: Sequence[Change], weights: Floats
    ) -> tuple[list[int], Floats] | None:
        """The fewest of the versions that will do, and the (version, anchor) blend. Or None."""
        if not isinstance(classifier := self._classifier, Discriminant):
            return None
        measure = classifier.densities.measure
        settings = classifier.priors, classifier.temperature
        distances = np.array([measure(version(self._pixels))[0] for version in versions])
        # Odds follow a distance's ratio to this sum, so that is the scale on which errors count.
        curves = distances / (distances.min(axis=0) + self._mixture.dofs[:, None])
        curves /= np.maximum(1, curves.max(axis=0) / _WIDEST_RATIO)
        curves = curves.reshape(len(versions), -1)
        products = np.einsum("ip,jp->ij", curves, curves)
        axes = np.linalg.eigh(products)[1][:, ::-1]
        for size in range(1, min(_MOST_ANCHORS, len(versions)) + 1):
            anchors = _most_telling(axes[:, :size])
            fitted = np.linalg.lstsq(products[np.ix_(anchors, anchors)], products[anchors], 1e-15)
            blend = np.ascontiguousarray(fitted[0].T, np.float32)
            blended = np.einsum("va,acp->vcp", blend, distances[anchors]).clip(0)
            misses = np.abs(blended - distances) / (distances + self._mixture.dofs[:, None])
            each = np.array([self._mixture.posterior(own, *settings) for own in blended])
            # Versions with no weight serve the areas, and must be right too.
            if self._error(each, weights) <= _TOLERANCE and misses.mean(axis=(1, 2)).max() < 1e-3:
                return anchors, blend
        return None

    def _probabilities(self, versions: Sequence[Change]) -> Floats:
        opinion = self._classifier.opinion
        return np.array([opinion(version(self._pixels)).probabilities for version in versions])

    def _error(self, probabilities: Floats, weights: Floats) -> float:
        return float(np.abs(_spread(probabilities, weights) - self._exact).max())


def _spread(each: Floats, weights: Floats) -> Floats:
    return np.sqrt(np.average((each - np.average(each, 0, weights)) ** 2, 0, weights))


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
    pure, share = model.classifier.discriminant.densities.unbent(bent.T), rng.random(count) ** 2
    return (pure * (1 - share) + rng.permutation(pure, axis=1) * share).astype(np.float32)


def _most_telling(axes: Floats) -> list[int]:
    """As many rows as there are columns, each the least like those before it."""
    rows = []
    for _ in range(axes.shape[1]):
        rows.append(int(np.linalg.norm(axes, axis=1).argmax()))
        unit = axes[rows[-1]] / np.linalg.norm(axes[rows[-1]])
        axes = axes - np.outer(axes @ unit, unit)
    return rows

"""The pixels that a method learns from."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..arrays import Array, Floats, Ints


@dataclass(frozen=True)
class TrainingSet:
    """Labelled pixels, with no value missing."""

    pixels: Floats  # (band, pixel)
    classes: Ints  # (pixel,) index of the class
    labels: Ints  # (pixel,) index of the polygon, line or point
    positions: Floats  # (2, pixel) column and row
    weights: Floats  # (pixel,) how many labelled pixels it stands for; above 1 in a subsample


@dataclass(frozen=True)
class Examples:
    """What one fit sees."""

    pixels: Floats  # (band, example)
    classes: Ints
    weights: Floats  # how many pixels each stands for
    evidence: Floats  # how many independent pixels each is worth

    def take(self, chosen: Array) -> Examples:
        return Examples(
            self.pixels[:, chosen],
            self.classes[chosen],
            self.weights[chosen],
            self.evidence[chosen],
        )

    def merged(self, routes: Ints) -> Examples:
        """With class k counted as `routes[k]`, or left out where that is -1."""
        classes = routes[self.classes]
        return replace(self, classes=classes).take(classes >= 0)

    def join(self, other: Examples | None) -> Examples:
        if other is None:
            return self
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return Examples(*(np.concatenate(pair, axis=-1) for pair in pairs))

    def balanced_weights(self) -> Floats:
        """Weights that sum to 1, and to the same in every class."""
        counts = np.bincount(self.classes, self.weights)
        return self.weights / counts[self.classes] / len(counts)

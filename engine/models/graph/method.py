"""The graph network as a method: beside it, a discriminant describes the classes for reports."""

from __future__ import annotations

from dataclasses import dataclass

from ...arrays import Floats, Ints
from ..discriminant import Discriminant
from ..opinion import Opinion
from .classifier import GraphClassifier

_MEMORY = 5.5e9  # bytes, for training


@dataclass(frozen=True)
class Unlabelled:
    """An even sample of the image."""

    pixels: Floats  # (band, pixel)
    sources: Ints  # (band,) the raster that each comes from


@dataclass(frozen=True)
class Networked:
    discriminant: Discriminant
    network: GraphClassifier

    @property
    def priors(self) -> Floats:
        return self.network.priors

    def opinion(self, pixels: Floats) -> Opinion:
        return self.network.opinion(pixels)


def affordable_nodes(band_count: int, class_count: int) -> int:
    """A node holds its bands, its edges and hidden units, and a dozen numbers for each class."""
    return int(_MEMORY / (8 * band_count + 700 + 50 * class_count))

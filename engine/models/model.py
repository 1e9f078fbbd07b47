"""A trained model: a classifier, and what its bands and classes are."""

from __future__ import annotations

from dataclasses import dataclass

from .bands import Band
from .discriminant import Discriminant
from .legend import LandClass
from .moments import Moments


@dataclass(frozen=True)
class Model:
    method: str
    bands: tuple[Band, ...]  # all of the training imagery's, so that positions keep their meaning
    used: tuple[int, ...]  # the bands that the classifier and the moments see
    classes: tuple[LandClass, ...]
    moments: Moments  # of each class's training pixels
    classifier: Discriminant

    @property
    def used_bands(self) -> tuple[Band, ...]:
        return tuple(self.bands[index] for index in self.used)

"""The pixels that a method learns from."""

from __future__ import annotations

from dataclasses import dataclass

from ..arrays import Floats, Ints


@dataclass(frozen=True)
class TrainingSet:
    """Every class has a pixel, and no value is missing."""

    pixels: Floats  # (band, pixel)
    classes: Ints  # (pixel,) index of the class
    labels: Ints  # (pixel,) index of the polygon, line or point
    positions: Floats  # (2, pixel) column and row
    weights: Floats  # (pixel,) how many labelled pixels it stands for; above 1 in a subsample

    @property
    def class_count(self) -> int:
        return int(self.classes.max()) + 1

"""One set of classes to tell apart, and what a method makes of it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Protocol

import numpy as np

from ..arrays import Floats, Ints
from .band_space import Bend
from .discriminant import Discriminant
from .folds import Folds
from .opinion import Opinion
from .training_set import Examples
from .vacuity import VacuityScale


class Classifier(Protocol):
    """A frozen value, safe to use from many threads."""

    @property
    def priors(self) -> Floats: ...

    @property
    def discriminant(self) -> Discriminant:
        """The densities that describe its classes, for reports and checks."""

    def opinion(self, pixels: Floats) -> Opinion:
        """Judge (band, pixel) values."""


@dataclass(frozen=True)
class Inheritance:
    """What an earlier model hands on: examples that stand in for its pixels, and its scales."""

    examples: Examples | None = None
    bend: Bend | None = None
    vacuity_scale: VacuityScale | None = None


@dataclass(frozen=True)
class Problem:
    folds: Folds
    fitted: Examples  # what the final densities are fitted to, with those inherited
    inheritance: Inheritance
    priors: Floats  # (class,)
    errors: Floats | None = None  # (class, band, band) covariances of input error, after the bend
    shaken: Floats | None = None  # the folds' (band, example) pixels, each under a draw of error

    def merged(self, routes: Ints, priors: Floats) -> Problem:
        """With class k counted as `routes[k]`, or left out where that is -1."""
        is_kept, inherited = routes[self.folds.examples.classes] >= 0, self.inheritance.examples
        errors = None
        if self.errors is not None:
            counts = np.bincount(self.fitted.classes, self.fitted.weights)
            shares = (routes == np.arange(len(priors))[:, None]) * counts
            errors = np.tensordot(shares / shares.sum(axis=1, keepdims=True), self.errors, 1)
        return Problem(
            self.folds.merged(routes),
            self.fitted.merged(routes),
            replace(self.inheritance, examples=inherited and inherited.merged(routes)),
            priors,
            errors,
            None if self.shaken is None else self.shaken[:, is_kept],
        )


@dataclass(frozen=True)
class Solution:
    classifier: Classifier
    held_out: Opinion  # of the folds' examples; NaN for one that was never held out
    vectors: Ints = field(default_factory=lambda: np.empty(0, int))  # pixels of the training set

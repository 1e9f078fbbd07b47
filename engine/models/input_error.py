"""Errors in variables: what the imagery's own error adds to each class's covariance."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

import numpy as np

from ..arrays import Floats
from .moments import Moments
from .problem import Classifier
from .training_set import Examples


def error_scatters(
    examples: Examples, draws: Iterable[Floats], bend: Callable[[Floats], Floats], class_count: int
) -> Floats:
    """(class, band, band) sums over pixels of each pixel's covariance across its draws.

    `draws` are other versions of the examples' pixels. The sums are of bent values.
    """
    known, classes = np.unique(examples.classes, return_inverse=True)

    def products(shifts: Floats) -> Floats:
        moments = Moments.of(shifts, classes, examples.weights)
        return moments.scatters + np.einsum("k,ki,kj->kij", moments.counts, *[moments.means] * 2)

    observed = bend(examples.pixels)
    total, squares, count = np.zeros(observed.shape), np.zeros(1), 0
    for draw in draws:
        shifts = bend(draw) - observed
        total, squares, count = total + shifts, squares + products(shifts), count + 1
    scatters = np.zeros((class_count, len(observed), len(observed)))
    scatters[known] = squares / count - products(total / count)
    return scatters


def flipped_shares(
    classifiers: Sequence[Classifier], pixels: Floats, draws: Iterable[Floats]
) -> list[float]:
    """For each classifier, the share of the pixels whose class a draw changes, on average."""

    def classes(values: Floats) -> Floats:
        return np.array([c.opinion(values).probabilities.argmax(axis=0) for c in classifiers])

    observed = classes(pixels)
    return np.mean([(classes(draw) != observed).mean(axis=1) for draw in draws], axis=0).tolist()

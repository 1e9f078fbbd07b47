"""A map's accuracy and its classes' true areas, from a probability sample."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from .estimates import Estimate, Survey


@dataclass(frozen=True)
class Accuracy:
    shares: Floats  # (mapped class, true class) of the area; NaN if a stratum is unsampled
    overall: Estimate
    areas: list[Estimate]
    users: list[Estimate]
    producers: list[Estimate]


def error_matrix(
    mapped: Ints, true: Ints, class_count: int, weights: Floats | None = None
) -> Floats:
    """(mapped class, true class) totals."""
    totals = np.bincount(mapped * class_count + true, weights, class_count**2)
    return totals.reshape(class_count, class_count).astype(float)


def estimate_accuracy(
    survey: Survey, mapped: Ints, true: Ints, holds: Bools, ground: float | None = None
) -> Accuracy:
    """`holds` is (stratum, class): whether the map may show that class in that stratum.

    `ground` is the area that the map shares with the strata, if it is known. The areas sum to it.
    """
    class_count, everywhere = holds.shape[1], np.ones(len(holds), bool)
    areas, users, producers = [], [], []
    for k in range(class_count):
        is_mapped, is_true = mapped == k, true == k
        here, elsewhere = holds[:, k], holds.sum(axis=1) > holds[:, k]
        if ground is None:
            areas.append(survey.area(is_true))
        else:
            areas.append(survey.share(is_true, ~is_true, everywhere, everywhere).times(ground))
        users.append(survey.share(is_mapped & is_true, is_mapped & ~is_true, here, here))
        producers.append(survey.share(is_mapped & is_true, is_true & ~is_mapped, here, elsewhere))
    weighted = error_matrix(mapped, true, class_count, survey.weights)
    is_whole = survey.counts.all() and weighted.any()
    return Accuracy(
        weighted / (weighted.sum() if is_whole else np.nan),
        survey.share(mapped == true, mapped != true, everywhere, everywhere),
        areas,
        users,
        producers,
    )

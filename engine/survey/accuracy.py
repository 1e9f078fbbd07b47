"""A map's accuracy and its classes' true areas, from a probability sample."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from .estimates import Estimate, Survey

UNMAPPED = -1  # the class of a point at which the map has no data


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
    """(mapped class, true class) totals, without the points that the map does not cover."""
    on_map = mapped != UNMAPPED
    cells = mapped[on_map] * class_count + true[on_map]
    totals = np.bincount(cells, None if weights is None else weights[on_map], class_count**2)
    return totals.reshape(class_count, class_count).astype(float)


def estimate_accuracy(survey: Survey, mapped: Ints, true: Ints, holds: Bools) -> Accuracy:
    """`holds` is (stratum, class): whether the map may show that class in that stratum."""
    on_map, class_count = mapped != UNMAPPED, holds.shape[1]
    everywhere = np.ones(len(holds), bool)
    areas, users, producers = [], [], []
    for k in range(class_count):
        is_mapped, is_true = mapped == k, (true == k) & on_map
        here, elsewhere = holds[:, k], holds.sum(axis=1) > holds[:, k]
        area = survey.share(is_true, ~is_true, everywhere, everywhere)
        areas.append(area.times(survey.areas.sum()))
        users.append(survey.share(is_mapped & is_true, is_mapped & ~is_true, here, here))
        producers.append(survey.share(is_mapped & is_true, is_true & ~is_mapped, here, elsewhere))
    weighted = error_matrix(mapped, true, class_count, survey.weights)
    is_whole = survey.counts.all() and weighted.any()
    return Accuracy(
        weighted / (weighted.sum() if is_whole else np.nan),
        survey.share(mapped == true, on_map & (mapped != true), everywhere, everywhere),
        areas,
        users,
        producers,
    )

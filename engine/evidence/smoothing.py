"""A pixel's probabilities, revised by its neighbours' as far as it is unsure.

    smoothed ∝ p + b · v · m,    b = (2s − 1) · ((1 − max p) / (1 − s))²

The pixel is one observation, and the neighbourhood a Dirichlet prior m that is worth b · v of them.
v ≤ 1 is the neighbours' mean of 1 − vacuity, so a pixel with max p > s cannot change its class.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..kernels.functions import maximum, minimum, scratch
from ..kernels.jit import helper, kernel
from ..kernels.lanes import WIDTH, Lanes, get, if_greater, load, put, repeat, sqrt, store
from ..kernels.opinions import read_opinion
from ..models.opinion import Opinion

# Every neighbour's probabilities hold the class prior again, which would let common classes
# swallow rare ones. This power of it is taken out.
_PRIOR_REPEATS = 0.4


@dataclass(frozen=True)
class Smoother:
    priors: Floats
    radius: int
    sure: float  # s

    def __call__(self, cube: Floats) -> tuple[Floats, Opinion]:
        """The inner pixels' own (class, pixel) probabilities, and the smoothed opinion.

        `cube` is (class, row, column) probabilities with a margin, and then any vacuity.
        """
        count, margins = len(self.priors), 2 * self.radius
        height, width = cube.shape[1] - margins, cube.shape[2] - margins
        values = np.ascontiguousarray(cube).reshape(len(cube), -1)
        votes, across = np.empty((2, count + 1, values.shape[1]), np.float32)
        tent = self.radius + 1 - np.abs(np.arange(-self.radius, self.radius + 1, dtype=np.float32))
        vacuity_row = count if len(cube) > count else -1
        _cast_votes(values, vacuity_row, votes)
        _sum_across(votes, tent, across)

        own, result = np.empty((2, count + 1, height * width), np.float32)
        corrections = (self.priors**-_PRIOR_REPEATS).astype(np.float32)
        settings = tent, corrections, self.sure
        _revise(values, vacuity_row, votes, across, *settings, width, own, result)
        return own[:count], Opinion(result[:count], result[count])


@kernel
def _cast_votes(values: Floats, vacuity_row: int, votes: Floats) -> None:
    """(1 − u) √p for each class, and then 1 − u. A mean of roots favours what all agree on."""
    count = len(votes) - 1
    shares = scratch(count)
    for start in range(0, values.shape[1], WIDTH):
        trust = 1 - read_opinion(values, 0, count, vacuity_row, start, shares)
        for k in range(count):
            store(votes, k, start, if_greater(trust, 0, trust * sqrt(get(shares, k)), 0))
        store(votes, count, start, if_greater(trust, 0, trust, 0))


@helper
def _weighted_sum(values: Floats, row: int, start: int, step: int, weights: Floats) -> Lanes:
    total = repeat(0)
    for tap in range(len(weights)):
        total += load(values, row, min(start + tap * step, values.shape[1])) * weights[tap]
    return total


@kernel
def _sum_across(votes: Floats, tent: Floats, across: Floats) -> None:
    """Each sum is stored at its first pixel. Those that run past a row's end are never used."""
    for row in range(len(votes)):
        for start in range(0, votes.shape[1], WIDTH):
            store(across, row, start, _weighted_sum(votes, row, start, 1, tent))


@kernel
def _revise(
    values: Floats,
    vacuity_row: int,
    votes: Floats,
    across: Floats,
    tent: Floats,
    corrections: Floats,
    sure: float,
    width: int,
    own: Floats,
    result: Floats,
) -> None:
    """Rows are written in order, so each overwrites what the last spilt past its end."""
    count, radius = len(corrections), len(tent) // 2
    stride, middle = width + 2 * radius, tent[radius] ** 2
    reach = (2 * sure - 1) / (1 - sure) ** 2 / (tent.sum() ** 2 - middle)
    shares, around = scratch(count), scratch(count + 1)
    for row in range(result.shape[1] // width):
        for column in range(0, width, WIDTH):
            corner, at = row * stride + column, row * width + column
            centre = corner + radius * stride + radius
            for k in range(count + 1):
                everyone = _weighted_sum(across, k, corner, stride, tent)
                put(around, k, maximum(repeat(0), everyone - load(votes, k, centre) * middle))

            vacuity = read_opinion(values, 0, count, vacuity_row, centre, shares)
            doubt, total = repeat(1), repeat(0)
            for k in range(count):
                put(around, k, get(around, k) * get(around, k) * corrections[k])
                doubt, total = minimum(doubt, 1 - get(shares, k)), total + get(around, k)
            worth = if_greater(total, 1e-9, doubt * doubt * get(around, count) * reach, 0)
            kept = 1 / (1 + worth)
            borrowed = worth * kept / (total + 1e-18)
            for k in range(count):
                store(own, k, at, get(shares, k))
                store(result, k, at, get(shares, k) * kept + get(around, k) * borrowed)
            store(result, count, at, vacuity)

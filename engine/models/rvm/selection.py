"""Tipping and Faul's fast marginal-likelihood steps, for one fixed Laplace approximation.

Each step adds, re-estimates or deletes the one basis function that gains most, and updates the
posterior and every candidate's sparsity S and quality Q by a term of rank one.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Ints
from ...kernels.jit import helper, kernel, summing_kernel
from ...kernels.products import dots

_LEAST_GAIN = 0.01  # in log marginal likelihood
_LEAST_NEW_PART = 1e-7  # of a candidate that the model cannot already express
_SPARSITY, _QUALITY, _LEAST_SPARSITY, _COST, _FLOOR = range(5)  # the rows of `factors`


@dataclass(frozen=True)
class Selection:
    """Arrays are (function,)."""

    used: Ints  # among the candidates
    precisions: Floats
    weights: Floats


def select(
    design: Floats, curvatures: Floats, errors: Floats, start: Selection, terms: Floats, room: int
) -> tuple[Selection, float]:
    """Improve on a selection whose weights are at their mode, and say how much was gained.

    `design` is (candidate, example), `curvatures` are y (1 − y), and `errors` t − y. `terms` are
    (2, candidate): the cost that each must earn in log marginal likelihood, and its least
    precision. At most `room` are added.
    """
    count, size = len(start.used), len(start.used) + room
    products, covariance = np.empty((size, len(design))), np.zeros((size, size))
    sums = dots(np.vstack([design[start.used] * curvatures, errors]), design)
    known = products[:count] = sums[:count]
    inverse = np.linalg.inv(known[:, start.used] + np.diag(start.precisions))
    covariance[:count, :count] = inverse
    lengths = _lengths(design, curvatures)
    sparsities = lengths - np.einsum("uc,uc->c", np.einsum("uv,vc->uc", inverse, known), known)
    factors = np.array([sparsities, sums[count], lengths * _LEAST_NEW_PART, *terms])
    used, precisions, weights = (np.resize(values, size) for values in vars(start).values())
    count, gain = _steps(
        design, curvatures, products, covariance, factors, used, precisions, weights, count
    )
    return Selection(used[:count], precisions[:count], weights[:count]), gain


@summing_kernel
def _lengths(design: Floats, curvatures: Floats) -> Floats:
    """Each candidate's φᵀ B φ."""
    lengths = np.empty(len(design))
    for candidate in range(len(design)):
        total = 0.0
        for example in range(len(curvatures)):
            total += curvatures[example] * design[candidate, example] * design[candidate, example]
        lengths[candidate] = total
    return lengths


@helper
def _likelihood(precision: float, sparsity: float, quality: float) -> float:
    """What one function adds to the log marginal likelihood."""
    return (quality**2 / (precision + sparsity) - math.log1p(sparsity / precision)) / 2


@helper
def _best_precision(
    sparsity: float, quality: float, cost: float, floor: float
) -> tuple[float, float]:
    """A function's best precision, and what it then earns. Infinity leaves it out."""
    excess = quality**2 - sparsity
    if excess > 0 and sparsity > 0:
        precision = max(sparsity**2 / excess, floor)
        worth = _likelihood(precision, sparsity, quality) - cost
        if worth > 0:
            return precision, worth
    return math.inf, 0.0


@helper
def _best_change(
    covariance: Floats, factors: Floats, used: Ints, precisions: Floats, weights: Floats
) -> tuple[float, int, float]:
    """The gain, place and new precision of the best re-estimate or deletion. Or a place of -1."""
    most, chosen, precision = _LEAST_GAIN, -1, 0.0
    for place in range(len(used)):
        variance, cost = covariance[place, place], factors[_COST, used[place]]
        sparsity, quality = 1 / variance - precisions[place], weights[place] / variance
        best, worth = _best_precision(sparsity, quality, cost, factors[_FLOOR, used[place]])
        gain = worth + cost - _likelihood(precisions[place], sparsity, quality)
        if gain > most:
            most, chosen, precision = gain, place, best
    return most, chosen, precision


@helper
def _best_addition(factors: Floats, used: Ints, most: float) -> tuple[float, int, float]:
    """The gain, candidate and precision of an addition that gains more than `most`. Or -1."""
    chosen, precision = -1, 0.0
    for candidate in range(factors.shape[1]):
        sparsity, quality = factors[_SPARSITY, candidate], factors[_QUALITY, candidate]
        # A gain is below (q² / s − 1) / 2, which spares most logarithms.
        if sparsity > factors[_LEAST_SPARSITY, candidate] and quality**2 > sparsity * (
            1 + 2 * most
        ):
            best, gain = _best_precision(
                sparsity, quality, factors[_COST, candidate], factors[_FLOOR, candidate]
            )
            for place in range(len(used) if gain > most else 0):
                gain = 0.0 if used[place] == candidate else gain
            if gain > most:
                most, chosen, precision = gain, candidate, best
    return most, chosen, precision


@helper
def _combine(rows: Floats, amounts: Floats, total: Floats) -> None:
    """total = amounts @ rows"""
    for column in range(len(total)):
        total[column] = 0
    for row in range(len(amounts)):
        amount = amounts[row]
        for column in range(len(total)):
            total[column] += amount * rows[row, column]


@helper
def _shift(
    covariance: Floats,
    weights: Floats,
    factors: Floats,
    along: Floats,
    reach: Floats,
    rate: float,
    step: float,
) -> None:
    """Move the posterior along a line, which has the product `reach` with each candidate."""
    for row in range(len(along)):
        weights[row] += step * along[row]
        for column in range(len(along)):
            covariance[row, column] += rate * along[row] * along[column]
    for candidate in range(len(reach)):
        factors[_SPARSITY, candidate] -= rate * reach[candidate] ** 2
        factors[_QUALITY, candidate] -= step * reach[candidate]


@helper
def _move_last(products: Floats, covariance: Floats, last: int, place: int) -> None:
    for candidate in range(products.shape[1]):
        products[place, candidate] = products[last, candidate]
    for other in range(last + 1):
        covariance[place, other] = covariance[last, other]
    for other in range(last + 1):
        covariance[other, place] = covariance[other, last]


@kernel
def _steps(
    design: Floats,
    curvatures: Floats,
    products: Floats,
    covariance: Floats,
    factors: Floats,
    used: Ints,
    precisions: Floats,
    weights: Floats,
    count: int,
) -> tuple[int, float]:
    """`products` are the used functions' φᵀ B Φ."""
    along, amounts, reach = np.empty(len(used)), np.empty(len(used)), np.empty(len(design))
    weighted = np.empty((1, len(curvatures)))
    total, room = 0.0, len(used) - count
    for _ in range(10 * len(used)):
        gain, place, precision = _best_change(
            covariance, factors, used[:count], precisions, weights
        )
        offer = _best_addition(factors, used[:count], gain if room else math.inf)
        if offer[1] >= 0:
            gain, new, precision = offer
            for example in range(len(curvatures)):
                weighted[0, example] = design[new, example] * curvatures[example]
            _combine(dots(weighted, design), np.ones(1), products[count])
            for other in range(count + 1):
                amounts[other] = -products[other, new]
                covariance[count, other] = covariance[other, count] = 0
            _combine(covariance, amounts[:count], along[:count])
            used[count], precisions[count], weights[count], along[count] = new, precision, 0, 1
            count, room = count + 1, room - 1
            rate = 1 / (precision + factors[_SPARSITY, new])
            step = rate * factors[_QUALITY, new]
        elif place >= 0:
            for other in range(count):
                along[other] = covariance[place, other]
            rate = -1 / (along[place] + 1 / (precision - precisions[place]))
            step, precisions[place] = rate * weights[place], precision
        else:
            break
        total += gain
        _combine(products, along[:count], reach)
        _shift(covariance, weights, factors, along[:count], reach, rate, step)
        if precision == math.inf:
            count -= 1
            used[place], precisions[place] = used[count], precisions[count]
            weights[place] = weights[count]
            _move_last(products, covariance, count, place)
    return count, total

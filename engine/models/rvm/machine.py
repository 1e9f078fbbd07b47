"""A trained machine: basis functions, and for each class a Gaussian posterior of their weights."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...arrays import Floats, Ints
from ...kernels.functions import exp, maximum, minimum, scratch
from ...kernels.jit import helper, kernel
from ...kernels.lanes import WIDTH, Lanes, get, load, put, repeat, sqrt, store
from ..band_space import project

_FARTHEST = 100  # keeps polynomials of absurd pixels finite in float32


@dataclass(frozen=True)
class Basis:
    """Functions of a point x = axes (values − middle), after a constant that is function 0.

    With a `degree` of 0 they are exp(−|x − centre|² / width²), and otherwise
    ((offset + x · centre) / width)^degree.
    """

    middle: Floats  # (band,)
    axes: Floats  # (axis, band)
    degree: int
    offset: float
    centres: Floats  # (function, axis)
    widths: Floats  # (function,)

    def points(self, values: Floats) -> Floats:
        """(band, pixel) in, (axis, pixel) out."""
        points = project(self.axes, values)
        points -= (self.axes @ self.middle).astype(np.float32)[:, None]
        return points

    def design(self, points: Floats) -> Floats:
        """(1 + function, pixel) values."""
        design = np.empty((1 + len(self.widths), points.shape[1]), np.float32)
        _design(points, self.table, self.degree, design)
        return design

    @cached_property
    def table(self) -> Floats:
        """(function, 2 + axis) coefficients of 1, |x|² and x, inside the power or exponential."""
        if self.degree:
            terms = [np.full(len(self.widths), self.offset), 0 * self.widths, self.centres]
            return np.ascontiguousarray(np.column_stack(terms) / self.widths[:, None], np.float32)
        terms = [-(self.centres**2).sum(axis=1), -np.ones(len(self.widths)), 2 * self.centres]
        return np.ascontiguousarray(np.column_stack(terms) / self.widths[:, None] ** 2, np.float32)


@dataclass(frozen=True)
class Score:
    """One class's log odds: a weighted sum of some of the functions."""

    used: Ints  # (term,) 0 is the constant
    weights: Floats  # (term,)
    covariance: Floats  # (term, term)


@dataclass(frozen=True)
class Machine:
    basis: Basis
    scores: tuple[Score, ...]  # one a class

    def log_ratios(self, values: Floats) -> Floats:
        """(class, pixel) log likelihoods, up to a term a pixel, of bent (band, pixel) values.

        They are moderated by the weights' uncertainty, as m / √(1 + π v / 8).
        """
        ratios = np.empty((len(self.scores), values.shape[1]), np.float32)
        basis = self.basis
        _log_ratios(basis.points(values), basis.table, basis.degree, *self._packed, ratios)
        return ratios

    def band_weights(self) -> Floats:
        """For a linear basis: (class, band) weights of the standardised bands."""
        weights = np.zeros((len(self.scores), 1 + len(self.basis.widths)))
        for own, score in zip(weights, self.scores, strict=True):
            own[score.used] = score.weights
        return weights[:, 1:] @ self.basis.centres @ (self.basis.axes != 0)

    @cached_property
    def _packed(self) -> tuple[Ints, Ints, Floats, Floats]:
        """Where each class's terms start; their functions and weights; the covariances' roots."""
        roots = [np.linalg.cholesky(score.covariance).T for score in self.scores]
        return (
            np.cumsum([0, *(len(score.used) for score in self.scores)]),
            np.concatenate([score.used for score in self.scores]).astype(np.int64),
            np.concatenate([score.weights for score in self.scores]).astype(np.float32),
            np.concatenate(list(map(_in_pairs, roots))).astype(np.float32),
        )


def _in_pairs(root: Floats) -> Floats:
    """(entry, 2) an upper triangle, two rows at a time, each pair from its first diagonal on."""
    even = np.pad(root, [(0, len(root) % 2), (0, 0)])
    return np.vstack([np.empty((0, 2)), *(even[r : r + 2, r:].T for r in range(0, len(root), 2))])


@helper
def _evaluate(
    points: Floats, start: int, table: Floats, degree: int, near: Floats, functions: Floats
) -> Lanes:
    """Fill `functions` for the pixels from `start` on. Returns 0, or NaN for a missing pixel."""
    length = repeat(0)
    for axis in range(len(points)):
        value = load(points, axis, start)
        put(near, axis, value)
        length += value * value
    put(functions, 0, repeat(1))
    for function in range(len(table)):
        inner = length * table[function, 1] + table[function, 0]
        for axis in range(len(points)):
            inner += get(near, axis) * table[function, np.uint64(2 + axis)]
        if degree:
            value = inner = minimum(repeat(_FARTHEST), maximum(repeat(-_FARTHEST), inner))
            for _ in range(1, degree):
                value *= inner
        else:
            value = exp(minimum(repeat(0), inner))
        put(functions, 1 + function, value)
    return length * 0


@kernel
def _design(points: Floats, table: Floats, degree: int, design: Floats) -> None:
    near, functions = scratch(len(points)), scratch(len(design))
    for start in range(0, points.shape[1], WIDTH):
        _evaluate(points, start, table, degree, near, functions)
        for function in range(len(design)):
            store(design, function, start, get(functions, function))


@helper
def _contested_variance(means: Floats, variances: Floats, count: int) -> Lanes:
    """The variance of the gap between two scores, averaged over pairs as they are likely."""
    greatest = get(means, 0)
    for k in range(count):
        greatest = maximum(greatest, get(means, k))
    odds_before = spread_before = pairs = spread = repeat(0)
    for k in range(count):
        odds = exp(get(means, k) - greatest) + 1e-9
        pairs += odds * odds_before
        spread += odds * (get(variances, k) * odds_before + spread_before)
        odds_before += odds
        spread_before += odds * get(variances, k)
    return spread / pairs


@kernel
def _log_ratios(
    points: Floats,
    table: Floats,
    degree: int,
    starts: Ints,
    used: Ints,
    weights: Floats,
    roots: Floats,
    ratios: Floats,
) -> None:
    count = len(ratios)
    near, functions, terms = scratch(len(points)), scratch(1 + len(table)), scratch(1 + len(table))
    means, variances = scratch(count), scratch(count)
    for start in range(0, points.shape[1], WIDTH):
        zero, at = _evaluate(points, start, table, degree, near, functions), np.uint64(0)
        for k in range(count):
            first, size = starts[k], starts[k + 1] - starts[k]
            mean = variance = zero
            for term in range(size):
                put(terms, term, get(functions, used[first + term]))
                mean += get(terms, term) * weights[first + term]
            for row in range(0, size, 2):
                upper = lower = repeat(0)
                for term in range(row, size):
                    upper += get(terms, term) * roots[at, 0]
                    lower += get(terms, term) * roots[at, 1]
                    at += np.uint64(1)
                variance += upper * upper + lower * lower
            put(means, k, mean)
            put(variances, k, variance)
        trust = 1 / sqrt(1 + _contested_variance(means, variances, count) * (np.pi / 8))
        for k in range(count):
            store(ratios, k, start, get(means, k) * trust)

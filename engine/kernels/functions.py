"""Elementary functions on lanes. The system's `exp` and `log` take one number at a time."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial

from ..arrays import Floats
from .jit import helper
from .lanes import WIDTH, Lanes, exponent, if_greater, power_of_two, repeat, sqrt

_ROOT_TWO = math.sqrt(2)
_LOG2_E = math.log2(math.e)
_LN_2 = math.log(2)
_ROUNDER = 1.5 * 2**23  # float32 has no fractions at this size, so adding it rounds
_LEAST_POWER = -60  # products of two results stay clear of denormal numbers, which are slow


def _fit(function: Callable[[Floats], Floats], degree: int, low: float, high: float) -> Floats:
    """Coefficients of a near-best polynomial, highest power first."""
    series = Chebyshev.interpolate(function, degree, domain=[low, high])
    return np.array(series.convert(kind=Polynomial).coef[::-1], np.float32)


_EXP2 = tuple(_fit(lambda x: np.expm1(x * _LN_2) / x, 5, -0.5, 0.501))
_LOG1P = tuple(_fit(lambda x: np.log1p(x) / x, 8, 1 / _ROOT_TWO - 1, _ROOT_TWO - 1))


@helper
def scratch(slots: int) -> Floats:
    """Memory for `get` and `put`, aligned so that no register straddles two cache lines."""
    memory = np.zeros(slots * WIDTH + 16, np.float32)
    return memory[-np.int64(memory.ctypes.data) % 64 // 4 :]


@helper
def maximum(bound: Lanes, values: Lanes) -> Lanes:
    """The greater of the two. NaN in `values` stays NaN."""
    return if_greater(bound, values, bound, values)


@helper
def minimum(bound: Lanes, values: Lanes) -> Lanes:
    """The lesser of the two. NaN in `values` stays NaN."""
    return if_greater(values, bound, bound, values)


@helper
def _polynomial(coefficients: tuple[float, ...], x: Lanes) -> Lanes:
    total = repeat(coefficients[0])
    for power in range(1, len(coefficients)):
        total = total * x + coefficients[power]
    return total


@helper
def exp(x: Lanes) -> Lanes:
    """e^x for x up to 88. Results stop falling at 1e-18."""
    power = maximum(repeat(_LEAST_POWER), x * _LOG2_E)
    whole = (power + _ROUNDER) - _ROUNDER
    rest = power - whole
    return (_polynomial(_EXP2, rest) * rest + 1) * power_of_two(whole)


@helper
def log1p(x: Lanes) -> Lanes:
    """ln(1 + x) for x from 0 to 1e37, with full relative precision near 0."""
    halvings = exponent((x + 1) * _ROOT_TWO)
    shrink = power_of_two(0 - halvings)
    rest = x * shrink + (shrink - 1)
    return _polynomial(_LOG1P, rest) * rest + halvings * _LN_2


@helper
def log(x: Lanes) -> Lanes:
    """ln(x) for x from 1e-37 to 1e37."""
    halvings = exponent(x * _ROOT_TWO)
    rest = x * power_of_two(0 - halvings) - 1
    return _polynomial(_LOG1P, rest) * rest + halvings * _LN_2


@helper
def asinh(x: Lanes) -> Lanes:
    """The inverse hyperbolic sine. Results stop growing at ±42."""
    size = minimum(repeat(1e18), maximum(0 - x, x))
    result = log(size + sqrt(size * size + 1))
    return if_greater(x, 0, result, 0 - result)

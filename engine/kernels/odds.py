"""From distances or logarithms to class odds: steps that several kernels share."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints
from .functions import exp, log, log1p, maximum
from .jit import helper
from .lanes import Lanes, get, put, repeat


@helper
def class_odds(terms: Floats, owners: Ints, constants: Floats, odds: Floats) -> Lanes:
    """Fill `odds` with each class's, and return their sum. `terms` hold distances, and are spoilt.

    A component's log odds are a − b ln(1 + c × distance), for its row (a, b, c) of `constants`.
    """
    greatest, total = repeat(-np.inf), repeat(0)
    for c in range(len(owners)):
        term = constants[c, 0] - constants[c, 1] * log1p(get(terms, c) * constants[c, 2])
        put(terms, c, term)
        greatest = maximum(greatest, term)
    for k in range(owners[-1] + 1):
        put(odds, k, repeat(0))
    for c in range(len(owners)):
        term = exp(get(terms, c) - greatest)
        put(odds, owners[c], get(odds, owners[c]) + term)
        total += term
    return total


@helper
def normalise(terms: Floats, count: int) -> Lanes:
    """Turn logarithms into shares of their total, and return the total's logarithm."""
    greatest, total = repeat(-np.inf), repeat(0)
    for k in range(count):
        greatest = maximum(greatest, get(terms, k))
    for k in range(count):
        put(terms, k, exp(get(terms, k) - greatest))
        total += get(terms, k)
    inverse = 1 / total
    for k in range(count):
        put(terms, k, get(terms, k) * inverse)
    return greatest + log(total)

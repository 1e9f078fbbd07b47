"""Band noise that depends on a pixel's place alone, whatever window it is read in."""

from __future__ import annotations

from functools import cache
from statistics import NormalDist

import numpy as np

from ..arrays import Array, Floats, Ints
from ..kernels.hashing import scramble
from ..kernels.jit import kernel

_BITS = 12  # of a hash, for each deviate; a table of that size stays in the fastest cache
_PER_HASH = 64 // _BITS


def standard_normals(places: Ints, count: int, seed: int, draw: int) -> Floats:
    """(count, pixel) independent deviates with a mean of 0 and a variance of 1."""
    keys = np.random.SeedSequence([seed, draw]).generate_state(-(-count // _PER_HASH), np.uint64)
    deviates = np.empty((count, len(places)), np.float32)
    _look_up(places.astype(np.uint64), keys, _levels(), deviates)
    return deviates


@cache
def _levels() -> Floats:
    levels = np.array(NormalDist().quantiles(2**_BITS + 1))
    return (levels / levels.std()).astype(np.float32)


@kernel
def _look_up(places: Array, keys: Array, levels: Floats, deviates: Floats) -> None:
    for row in range(len(deviates)):
        key, shift = keys[row // _PER_HASH], np.uint64(row % _PER_HASH * _BITS)
        for i in range(len(places)):
            deviates[row, i] = levels[scramble(places[i] + key) >> shift & np.uint64(2**_BITS - 1)]

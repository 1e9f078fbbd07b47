"""Matrix products on the calling thread.

BLAS starts threads of its own, which spin while they wait. Beside any other work, thousands of
middling products then take ten times as long.
"""

from __future__ import annotations

from typing import TypeAlias

import numpy as np

from ..arrays import Floats
from .jit import summing_kernel

_RUN = 1024  # so that the rows being multiplied stay in the processor's cache
_Four: TypeAlias = tuple[float, float, float, float]


@summing_kernel
def dots(left: Floats, right: Floats) -> Floats:
    """left @ right.T, summed in float64. Four rows of each at a time keep the sums in registers."""
    products = np.zeros((len(left) + 3, len(right) + 3))
    last, end = len(left) - 1, len(right) - 1
    for start in range(0, left.shape[1], _RUN):
        run = slice(start, start + _RUN)
        for j in range(0, len(right), 4):
            w, x = right[j, run], right[min(j + 1, end), run]
            y, z = right[min(j + 2, end), run], right[min(j + 3, end), run]
            for i in range(0, len(left), 4):
                a, b = left[i, run], left[min(i + 1, last), run]
                c, d = left[min(i + 2, last), run], left[min(i + 3, last), run]
                first = second = third = fourth = (0.0, 0.0, 0.0, 0.0)
                for n in range(len(a)):
                    others = np.float64(w[n]), np.float64(x[n]), np.float64(y[n]), np.float64(z[n])
                    first, second = _added(first, a[n], others), _added(second, b[n], others)
                    third, fourth = _added(third, c[n], others), _added(fourth, d[n], others)
                for row, sums in enumerate((first, second, third, fourth)):
                    for column in range(4):
                        products[i + row, j + column] += sums[column]
    return products[: len(left), : len(right)]


@summing_kernel
def _added(sums: _Four, factor: float, x: _Four) -> _Four:
    return (
        sums[0] + factor * x[0],
        sums[1] + factor * x[1],
        sums[2] + factor * x[2],
        sums[3] + factor * x[3],
    )

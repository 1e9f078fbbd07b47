"""Sums over a sliding rectangle."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from ..kernels.jit import kernel


@kernel
def box_sums(table: Floats, height: int, width: int) -> Floats:
    """The sum of each rectangle that fits in a (row, column) table, by its upper left corner.

    Each is added up afresh, because a running sum would round by where the table begins.
    """
    sums = np.zeros((table.shape[0] - height + 1, table.shape[1] - width + 1), table.dtype)
    columns = np.empty(table.shape[1], table.dtype)
    for row in range(len(sums)):
        columns[:] = 0
        for down in range(height):
            line = table[row + down]
            for i in range(len(columns)):
                columns[i] += line[i]
        target = sums[row]
        for across in range(width):
            line = columns[across:]
            for i in range(len(target)):
                target[i] += line[i]
    return sums

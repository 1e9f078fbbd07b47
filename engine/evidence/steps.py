"""How each source moved the probability of the class that won."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..arrays import Array, Floats
from ..kernels.jit import kernel
from ..kernels.lanes import WIDTH, if_greater, load, store
from ..models.opinion import MEASURE_NODATA, MEASURE_STEPS


def stored_steps(steps: Sequence[Floats]) -> Array:
    """From (class, pixel) probabilities after each step: those of the class that wins at last."""
    last = np.ascontiguousarray(steps[-1])
    levels = np.empty((len(steps), last.shape[1]), np.float32)
    for row, probabilities in enumerate(steps):
        _of_winners(np.ascontiguousarray(probabilities), last, levels, row)
    return np.fmin(levels * MEASURE_STEPS + 0.5, MEASURE_NODATA).astype(np.uint8)


@kernel
def _of_winners(probabilities: Floats, last: Floats, levels: Floats, row: int) -> None:
    for start in range(0, last.shape[1], WIDTH):
        best, own = load(last, 0, start), load(probabilities, 0, start)
        for k in range(1, len(last)):
            rival = load(last, k, start)
            own = if_greater(rival, best, load(probabilities, k, start), own)
            best = if_greater(rival, best, rival, best)
        store(levels, row, start, own)

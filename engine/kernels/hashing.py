"""Random bits as a function of a number, so that the order of the work does not matter."""

from __future__ import annotations

from typing import Any

import numpy as np
from numba.extending import register_jitable


@register_jitable
def scramble(state: Any) -> Any:
    """SplitMix64's hash of a uint64 in a kernel, or of an array of them in plain Python."""
    state = state * np.uint64(0x9E3779B97F4A7C15)
    state = (state ^ state >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    return (state ^ state >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)

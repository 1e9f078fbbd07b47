"""Where a chart's grid lines go."""

from __future__ import annotations

import math


def round_levels(low: float, high: float, steps: int = 5) -> list[float]:
    """Round numbers that enclose a range, in about so many steps."""
    rough = (high - low) / steps or 1.0
    unit = 10.0 ** math.floor(math.log10(rough))
    step = unit * next(factor for factor in (1, 2, 5, 10) if factor * unit >= rough)
    return [step * i for i in range(math.floor(low / step), math.floor(high / step) + 2)]

"""What can be asked of texture, and the grey levels that co-occurrence counts."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..text import tr

Span: TypeAlias = tuple[float, float]  # the values that the grey levels divide evenly
Step: TypeAlias = tuple[int, int]  # rows down and columns right, from a pixel to its neighbour

CO_OCCURRENCE = "contrast", "homogeneity", "entropy"
MEASURES = ("mean", "variance", "gradient", *CO_OCCURRENCE)
USUAL_WINDOW, MOST_WINDOW = 7, 51
USUAL_LEVELS, MOST_LEVELS = 32, 256

_STEPS = {"horizontal": (0, 1), "vertical": (1, 0), "falling": (1, 1), "rising": (1, -1)}
DIRECTIONS = ("all", *_STEPS)
_TAIL = 0.01


@dataclass(frozen=True)
class Texture:
    measures: tuple[str, ...] = MEASURES
    window: int = USUAL_WINDOW
    levels: int = USUAL_LEVELS
    direction: str = "all"

    def __post_init__(self) -> None:
        if self.window not in range(3, MOST_WINDOW + 1, 2):
            message = tr("WINDOW is {window}. Give an odd number from 3 to {most}.")
            raise InputError(message.format(window=self.window, most=MOST_WINDOW))
        if not 2 <= self.levels <= MOST_LEVELS:
            message = tr("LEVELS is {levels}. Give a number from 2 to {most}.")
            raise InputError(message.format(levels=self.levels, most=MOST_LEVELS))

    @property
    def margin(self) -> int:
        """The window's reach, and one pixel more for the gradient at its rim."""
        return self.window // 2 + 1

    @property
    def steps(self) -> list[Step]:
        return [step for name, step in _STEPS.items() if self.direction in ("all", name)]

    @property
    def has_grey_levels(self) -> bool:
        return any(measure in CO_OCCURRENCE for measure in self.measures)


def robust_span(values: Floats) -> Span:
    """From the 1st to the 99th percentile of finite values, in numbers short enough to retype."""
    for tail in _TAIL, 0:
        low, high = np.quantile(values.astype(np.float64), [tail, 1 - tail]).tolist()
        if high > low:
            digits = 2 - math.floor(math.log10(high - low))
            return round(low, digits), round(high, digits)
    return low, low + max(abs(low), 1)  # a constant has one grey level in any span


def grey_levels(values: Floats, span: Span, levels: int) -> Floats:
    """Whole numbers from 0, or NaN. Values beyond the span get the first or the last level."""
    low, high = span
    steps = (values.astype(np.float64) - low) * levels / (high - low)
    return np.floor(steps.clip(0, levels - 1)).astype(np.float32)

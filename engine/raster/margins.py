"""Reading a window with the pixels around it, for results that depend on neighbours."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats
from .grid import Window
from .pipeline import Worker
from .plan import Plan


def read_with_margin(worker: Worker, plan: Plan, window: Window) -> Floats:
    """Scaled (band, row, column) values of the window grown by the plan's margin.

    Beyond the grid they are NaN, so that the image's edge is one more case of nodata.
    """
    wanted = window.grown(plan.margin)
    present = wanted.overlap(plan.stack.grid.window)
    values = worker.read(present).pixels(slice(0, present.size))
    values = values.reshape(-1, present.height, present.width)
    if present == wanted:
        return values
    padded = np.full((len(values), wanted.height, wanted.width), np.nan, np.float32)
    present.within(wanted).cut(padded)[:] = values
    return padded

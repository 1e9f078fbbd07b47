"""How much of each class in a scene lies under the scenes before it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ...arrays import Floats
from ...job import Job
from ...raster.grid import Window
from ...raster.ground import Ground
from ...raster.mosaic import footprint
from ...raster.pipeline import Worker, for_each_window
from ...raster.plan import plan_windows
from ...raster.source import Raster
from ...raster.stack import open_stack


def hidden_hectares(classes: Path, above: Sequence[Path], ids: Sequence[int], job: Job) -> Floats:
    """(class,) of the pixels whose centres lie on mapped pixels of any of the other class maps."""
    own, *others = (open_stack([Raster(str(path))], job) for path in (classes, *above))
    covers = [(replace(other, grid=own.grid), footprint(other.grid, own.grid)) for other in others]
    ground, order = Ground(own.grid), np.argsort(ids)

    def count(worker: Worker, window: Window) -> Floats:
        block, everything = worker.read(window), slice(0, window.size)
        mapped = np.isfinite(block.pixels(everything)[0])
        shown = mapped.copy()
        for other, reach in covers:
            if reach.overlap(window).size and shown.any():
                shown &= np.isnan(worker.read_other(other, window).pixels(everything)[0])
        hidden = mapped & ~shown
        indices = order[np.searchsorted(ids, block.parts[0][0][0][hidden], sorter=order)]
        return np.bincount(indices, ground.sizes(window)[hidden], len(ids)).astype(float)

    plan = plan_windows(own, extra_bytes=48)
    windows = [
        window
        for window in plan.windows(own.grid.window)
        if any(reach.overlap(window).size for _, reach in covers)
    ]
    return sum(for_each_window(plan, windows, count, job), np.zeros(len(ids))) * ground.hectares

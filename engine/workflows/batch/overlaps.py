"""How much of each class in a scene lies under the scenes before it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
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
from ...raster.stack import Stack, open_stack


def hidden_hectares(classes: Path, above: Sequence[Path], ids: Sequence[int], job: Job) -> Floats:
    """(class,) of the pixels whose centres lie on mapped pixels of any of the other class maps."""
    own, *others = (open_stack([Raster(str(path))], job) for path in (classes, *above))
    reaches = [footprint(other.grid, own.grid) for other in others]
    covers = [
        (twin, reach)
        for other, reach in zip(others, reaches, strict=True)
        for twin in _twins(other, own)
    ]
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
        if any(reach.overlap(window).size for reach in reaches)
    ]
    return sum(for_each_window(plan, windows, count, job), np.zeros(len(ids))) * ground.hectares


def _twins(other: Stack, own: Stack) -> Iterator[Stack]:
    """Read on the own grid. One in degrees may count its longitudes a turn apart from that."""
    ((source, band),), turn = other.layers, other.grid.turn
    for shift in {-turn, 0, turn}:
        moved = replace(source, grid=source.grid.moved_east(shift))
        yield Stack(own.grid, (moved,), ((moved, band),))

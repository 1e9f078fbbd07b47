"""Where a new class map differs from the one before it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ..job import Job
from ..models.legend import LandClass
from ..raster.class_map import NO_CLASS, open_class_map
from ..raster.grid import Window
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.source import Raster
from ..raster.writer import RasterWriter
from .map_formats import class_format


def write_changes(
    old: Path, new: Path, classes: Sequence[LandClass], path: Path, job: Job
) -> float:
    """The new class where it differs by name, and nodata elsewhere. Returns that share."""
    before, after = (open_class_map(Raster(str(own))) for own in (old, new))
    form = class_format(classes)

    def compare(worker: Worker, window: Window) -> tuple[int, int]:
        block = worker.read(window)
        changed, counts = np.full((1, window.size), form.nodata, form.dtype), (0, 0)
        if block.parts:
            (now, _), (then, _) = block.parts
            codes, ids = after.coded(now[0])
            earlier = before.recoded(
                then[0], {after.key(v, by_name=True): c for c, v in ids.items()}, by_name=True
            )
            in_both = (now[0] != form.nodata) & (earlier != NO_CLASS)
            in_both &= True if block.hidden is None else ~block.hidden
            np.copyto(changed, now, where=in_both & (earlier != codes))
            counts = int((changed != form.nodata).sum()), int(in_both.sum())
        writer.write(window, changed)
        return counts

    plan = plan_windows(after.stack.joined(before.stack), extra_bytes=12)
    with RasterWriter(path, after.stack.grid, form, {}) as writer:
        counts = for_each_window(plan, plan.windows(after.stack.grid.window), compare, job)
    changed, compared = np.sum(counts, axis=0)
    return float(changed / max(compared, 1))

"""Several years' maps in, labels where they all agree with confidence out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

import numpy as np

from ..errors import InputError
from ..job import Job
from ..raster.class_map import ClassMap
from ..raster.grid import Window
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.stack import Stack
from ..raster.vectors import write_features
from ..survey.designs import plain_strata
from ..survey.lottery import Lottery, Pool
from ..text import listing, tr
from .points import centres, point_shapes


@dataclass(frozen=True)
class StableRequest:
    threshold: float
    count: int
    seed: int


def stable_labels(
    years: Sequence[ClassMap],
    confidences: Sequence[Stack],
    request: StableRequest,
    path: Path,
    job: Job,
) -> int:
    """Returns the number of labels. A confidence with several bands is their greatest."""
    if not 2 <= len(years) == len(confidences):
        message = tr(
            "Give two or more class maps, and a confidence map for each, in the same order."
        )
        raise InputError(message)
    grid, first, pools = years[0].stack.grid, years[0], _pools(years, confidences, request, job)
    if not (ids := sorted(pools)):
        raise InputError(tr("No pixel keeps its class with such confidence. Lower THRESHOLD."))
    if lost := [name for value, name in first.names.items() if name and value not in ids]:
        job.warn(tr("These classes have no stable pixel: {names}.").format(names=listing(lost)))

    strata = plain_strata([pools[value] for value in ids], 0.5)
    counts, rows = strata.points(max(request.count, 2 * len(ids))), []
    for land_class, pool, count in zip(first.legend(ids), strata.pools, counts, strict=True):
        shapes = point_shapes(grid, *centres(grid, pool.places[:count]))
        rows += [(shape, (land_class.name, land_class.id)) for shape in shapes]
    write_features(path, grid.crs, {"class": str, "class_id": int}, rows)
    message = tr("{count:,} labels were drawn from {pixels:,} stable pixels.")
    job.note(message.format(count=len(rows), pixels=strata.pixels.sum()))
    return len(rows)


def _pools(
    years: Sequence[ClassMap], confidences: Sequence[Stack], request: StableRequest, job: Job
) -> dict[int, Pool]:
    """The stable pixels, by their class's id in the first map."""
    grid, first = years[0].stack.grid, years[0]
    by_name = all(year.names for year in years)
    lottery = Lottery[int](request.count, request.seed, grid.width)
    names = [stack.name for stack in confidences]
    ends = np.cumsum([len(years), *(len(stack.layers) for stack in confidences)])

    def enter(worker: Worker, window: Window) -> None:
        block = worker.read(window)
        if not block.parts:
            return
        codes, ids = first.coded(block.parts[0][0][0])
        wanted = {first.key(value, by_name=by_name): code for code, value in ids.items()}
        stable = np.ones(window.size, bool)
        for year, (stored, _) in zip(years[1:], block.parts[1:], strict=False):
            stable &= year.recoded(stored[0], wanted, by_name=by_name) == codes
        for run in block.runs():
            pixels = block.pixels(run)
            for name, start, stop in zip(names, ends, ends[1:], strict=False):
                confidence = pixels[start:stop].max(axis=0)
                _require_units(np.fmax.reduce(confidence), request.threshold, name)
                stable[run] &= confidence > np.float32(request.threshold * (1 + 1e-6))
        shape = window.height, window.width
        lottery.enter(window[:2], codes.reshape(shape), stable.reshape(shape).astype("f4"), ids)

    stack = reduce(Stack.joined, [*(year.stack for year in years), *confidences])
    plan = plan_windows(stack, extra_bytes=32)
    for_each_window(plan, plan.windows(grid.window), enter, job)
    return lottery.pools


def _require_units(greatest: float, threshold: float, name: str) -> None:
    if greatest > 1.001 and threshold <= 1:
        message = tr("'{name}' reaches {greatest:g}. Give THRESHOLD in its units, such as 95.")
        raise InputError(message.format(name=name, greatest=greatest))

"""A class map in, a probability sample of its pixels out."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..errors import InputError
from ..job import Job
from ..raster.class_map import ClassMap, visible_sizes
from ..raster.grid import Window
from ..raster.ground import Ground
from ..raster.measures import require_measure
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.provenance import model_mismatch
from ..raster.stack import Stack
from ..survey.allocation import Z
from ..survey.designs import PRIORITY_CUTS, Strata, strata_of
from ..survey.fields import (
    DESIGN,
    DRAWN,
    LEGEND,
    MOST_POINTS,
    RECORD,
    STRATUM,
    STRATUM_AREA,
    STRATUM_DRAWN,
    STRATUM_PIXELS,
    TOTAL_AREA,
    Design,
)
from ..survey.lottery import Lottery, Pool
from ..text import tr
from .points import PointFiles, centres, write_points

_GRADES = len(PRIORITY_CUTS) + 1


@dataclass(frozen=True)
class SampleRequest:
    design: Design
    count: int
    precision: float | None  # the half-width wanted for overall accuracy; it replaces the count
    expected_accuracy: float
    seed: int


def draw_sample(
    classes: ClassMap, priority: Stack | None, request: SampleRequest, files: PointFiles, job: Job
) -> int:
    """Returns the number of points."""
    if mismatch := model_mismatch([classes.stack, priority]):
        effect = tr("The sample is valid, but this map's own priority would narrow the intervals.")
        job.warn(f"{mismatch} {effect}")
    ground, kept = Ground(classes.stack.grid), request.count
    if request.precision:  # twice what a simple sample needs at worst
        kept = min(MOST_POINTS, 1000 + round(0.5 * (Z / request.precision) ** 2))
    pools = _pools(
        classes, priority, ground, Lottery(kept, request.seed, classes.stack.grid.width), job
    )
    ids = sorted({value for value, _ in pools})
    classes.require_few(len(ids))

    def strata_for(count: int) -> Strata:
        return strata_of(request.design, pools, count, kept, 1 - request.expected_accuracy)

    least = 2 if request.design is Design.SIMPLE else 2 * len(ids)
    count = (
        _count_for(request.precision, strata_for, range(least, kept + 1))
        if request.precision
        else kept
    )
    if count < least:
        message = tr(
            "Each of the map's {classes} classes needs two points. Set COUNT to {least} or more."
        )
        raise InputError(message.format(classes=len(ids), least=least))
    strata = strata_for(count)
    (owners, places), hectares = strata.drawn(count), strata.areas * ground.hectares
    # In random order, so that the order hides the mapped class, and any first part is a sample too.
    order = np.random.default_rng(request.seed).permutation(len(places))
    whole = {
        DESIGN: request.design.value,
        TOTAL_AREA: hectares.sum(),
        DRAWN: len(places),
        LEGEND: classes.checksum,
    }
    records = [
        whole
        | {STRATUM: h + 1, STRATUM_AREA: hectares[h], STRATUM_PIXELS: pool.pixels}
        | {STRATUM_DRAWN: np.count_nonzero(owners == h)}
        for h, pool in enumerate(strata.pools)
    ]
    rows = [records[h] | {"name": number} for number, h in enumerate(owners[order], 1)]
    names = [land_class.name for land_class in classes.legend(ids)]
    write_points(
        files,
        classes.stack.grid,
        centres(classes.stack.grid, places[order]),
        {"name": str} | RECORD,
        rows,
        names,
    )
    message = tr(
        "{count} points in {strata} strata. Expect overall accuracy to about ± {width:.1f} "
        "percentage points."
    )
    job.note(
        message.format(
            count=len(places), strata=len(hectares), width=100 * strata.half_width(count)
        )
    )
    return len(places)


def _count_for(precision: float, strata_for: Callable[[int], Strata], counts: range) -> int:
    index = bisect_left(counts, True, key=lambda n: strata_for(n).half_width(n) <= precision)
    if index == len(counts):
        message = tr("That precision needs more than {most:,} points. Set a larger PRECISION.")
        raise InputError(message.format(most=counts[-1]))
    return counts[index]


def _pools(
    classes: ClassMap,
    priority: Stack | None,
    ground: Ground,
    lottery: Lottery[tuple[int, int]],
    job: Job,
) -> dict[tuple[int, int], Pool]:
    """By class id and grade of priority. A pixel with no priority has the middle grade."""

    def enter(worker: Worker, window: Window) -> None:
        block = worker.read(window)
        if not block.parts:
            return
        codes, ids = classes.coded(block.parts[0][0][0])
        strata = {code: (value, 0) for code, value in ids.items()}
        if priority:
            scores = block.pixels(slice(0, window.size))[1]
            require_measure(scores, priority.name)
            grades = (~(scores <= PRIORITY_CUTS[0])).view(np.uint8) + (scores > PRIORITY_CUTS[1])
            codes = codes.astype(np.uint16) * _GRADES + grades
            strata = {
                code * _GRADES + g: (value, g)
                for code, value in ids.items()
                for g in range(_GRADES)
            }
        shape, sizes = (window.height, window.width), visible_sizes(block, ground.sizes(window))
        lottery.enter(window[:2], codes.reshape(shape), sizes.reshape(shape), strata)

    stack = classes.stack.joined(priority.onto(classes.stack)) if priority else classes.stack
    plan = plan_windows(stack, extra_bytes=32)
    for_each_window(plan, plan.windows(stack.grid.window), enter, job)
    return lottery.pools

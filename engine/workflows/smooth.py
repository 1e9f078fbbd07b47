"""Probabilities in, maps that have borrowed from their neighbours out."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..arrays import Array, Floats
from ..evidence.smoothing import Smoother
from ..evidence.steps import stored_steps
from ..job import Job
from ..models.opinion import Opinion
from ..raster.grid import Window
from ..raster.margins import read_with_margin
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.probability_map import ProbabilityMap
from ..raster.sampling import read_places, spread_places
from ..text import tr
from .map_files import MapFiles, MapRequest

_STRIP_VALUES = 2**18  # what is smoothed at once, so that its tables fit the CPU's cache


def smooth(given: ProbabilityMap, radius: int, sure: float, request: MapRequest, job: Job) -> None:
    stack, smoother = given.stack, Smoother(given.scheme.priors, radius, sure)
    given.check(read_places(stack, spread_places(stack.grid), job.part(0, 0.03)))
    files = MapFiles(stack.grid, given.scheme, request, [given.title, tr("Neighbours")])
    plan = plan_windows(stack, files.pixel_bytes + 8 * len(stack.layers), radius)

    def map_window(worker: Worker, window: Window) -> Floats:
        cube, steps = read_with_margin(worker, plan, window), list[Array]()
        height = max(_STRIP_VALUES // cube[:, 0].size, 4 * radius)

        def opinions() -> Iterator[Opinion]:
            for top in range(0, window.height, height):
                before, after = smoother(cube[:, top : top + height + 2 * radius])
                if "steps" in request.paths:
                    steps.append(stored_steps([before, after.probabilities]))
                yield after

        areas = files.write(worker, window, opinions())
        if steps:
            files.write_one("steps", window, np.concatenate(steps, axis=1))
        return areas

    with files.open(given.origin, job):
        areas = for_each_window(plan, plan.windows(request.area), map_window, job.part(0.03, 1))
    files.write_areas(np.sum(areas, axis=0))

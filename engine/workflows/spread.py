"""Carrying draws of input error through a model, a window at a time."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ..arrays import Array, Floats
from ..models.anchors import choose_anchors
from ..models.model import Model
from ..models.opinion import PROBABILITY_NODATA
from ..models.spread import Tally
from ..raster.block import Block
from ..raster.pipeline import Worker
from ..raster.plan import Plan, plan_windows
from ..raster.stack import Stack
from .draws import Computed, Draws, Stored

_RUN_DEPTH = 54


class SpreadMapper:
    """Safe to call from many threads."""

    def __init__(self, stack: Stack, model: Model, draws: Draws) -> None:
        self._stack, self._model, self._draws = stack, model, draws
        self._version_count = len(draws.fractions) if isinstance(draws, Computed) else draws.count
        self._anchors = None
        if isinstance(draws, Computed) and draws.noise_root is None:
            indices = range(self._version_count)
            self._anchors = choose_anchors(
                model, lambda pixels: [draws.version(i, pixels) for i in indices], len(indices)
            )

    def plan(self, extra_bytes: int) -> Plan:
        """Windows for the imagery that also suit the draws' files, if there are any."""
        class_count, stack = len(self._model.classes), self._stack
        if isinstance(self._draws, Computed):
            return plan_windows(stack, extra_bytes + 2 * class_count + 12)
        both = replace(stack, layers=stack.layers + self._draws.files[0][0].layers)
        return replace(plan_windows(both, extra_bytes + 10 * class_count + 4), stack=stack)

    def __call__(self, worker: Worker, block: Block, sizes: Floats) -> tuple[Array, Floats]:
        """The (class, pixel) spread as a file stores it, and the (version, class) areas."""
        class_count = len(self._model.classes)
        spread = np.full((class_count, block.window.size), PROBABILITY_NODATA, np.uint16)
        areas = np.zeros((self._version_count, class_count))
        if block.parts:
            for run, tally in self._tallies(worker, block, sizes):
                spread[:, run] = tally.spread()
                areas += tally.areas
        return spread, areas

    def _tallies(
        self, worker: Worker, block: Block, sizes: Floats
    ) -> Iterator[tuple[slice, Tally]]:
        draws, classifier = self._draws, self._model.classifier
        tallies = (
            (run, Tally(classifier, sizes[run], draws.count)) for run in block.runs(_RUN_DEPTH)
        )
        if isinstance(draws, Stored):
            return iter(_from_files(worker, block, draws, list(tallies)))
        return self._computed(worker, block, draws, tallies)

    def _computed(
        self, worker: Worker, block: Block, draws: Computed, tallies: Iterator[tuple[slice, Tally]]
    ) -> Iterator[tuple[slice, Tally]]:
        places = np.empty(0, int) if self._anchors else self._stack.grid.places(block.window)
        for run, tally in tallies:
            worker.check()
            pixels = block.pixels(run)
            if np.isnan(pixels[0]).all():
                continue
            if self._anchors:
                anchors, blend = self._anchors
                tally.add([draws.version(index, pixels) for index in anchors], blend)
            else:
                for index in range(self._version_count):
                    tally.add([draws.version(index, pixels, places[run])])
            yield run, tally


def _from_files(
    worker: Worker, block: Block, draws: Stored, tallies: list[tuple[slice, Tally]]
) -> list[tuple[slice, Tally]]:
    """One file at a time, so that memory does not grow with their number."""
    for index, (stack, _) in enumerate(draws.files):
        stored = worker.read_other(stack, block.window)
        for run, tally in tallies:
            worker.check()
            tally.add([draws.version(index, block.pixels(run), stored.pixels(run))])
    return tallies

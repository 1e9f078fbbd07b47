"""Carrying draws of input error through a model, a window at a time."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TypeAlias

import numpy as np

from ..arrays import Array, Bools, Floats
from ..atmosphere.depths import depth_quantiles, gauss_rules
from ..atmosphere.realisations import Haze
from ..atmosphere.recorrection import recorrect
from ..models.anchors import Change, Trial
from ..models.model import Model
from ..models.opinion import PROBABILITY_NODATA
from ..models.spread import ALONE, Tally
from ..raster.block import Block
from ..raster.pipeline import Worker
from ..raster.plan import Plan, plan_windows
from ..raster.stack import Stack
from .areas import INTERVAL, curve_interval, draws_interval
from .draws import Computed, Draws, Stored

_RUN_DEPTH = 54  # so that a run's versions and distances stay in the processor's cache
_LEAST_DEPTHS, _MOST_DEPTHS = 6, 24  # the least trace the areas between the interval's ends

_Tallies: TypeAlias = Iterable[tuple[slice, Tally]]  # each with its run of the block


class SpreadMapper:
    """Safe to call from many threads."""

    def __init__(self, stack: Stack, model: Model, draws: Draws) -> None:
        self._stack, self._model, self._draws = stack, model, draws
        self._weights: Floats = np.full(draws.count, 1 / draws.count)
        self._curve: tuple[Haze, Floats] | None = None  # the depth of each version
        self._steps: list[tuple[list[Change], Floats]] = []  # anchors, and how to blend them
        if isinstance(draws, Computed) and draws.origin.noise is None:
            self._find_shortcuts(draws)

    def _find_shortcuts(self, draws: Computed) -> None:
        def changes(fractions: Floats) -> list[Change]:
            return [partial(recorrect, fraction=fraction) for fraction in fractions]

        def at(depths: Floats) -> list[Change]:
            return changes(draws.fractions_at([depths], len(depths)))

        versions, hazes = changes(draws.fractions), draws.origin.hazes
        trial = Trial(self._model, versions)
        if len(hazes) == 1 and hazes[0].uncertainty:
            # One depth decides all. So fewer, weighted depths can stand in for the draws.
            every = np.array(hazes[0].draws), self._weights
            rules = islice(gauss_rules(every[0]), _LEAST_DEPTHS - 1, _MOST_DEPTHS)
            depths, weights = next((r for r in rules if trial.accepts(at(r[0]), r[1])), every)
            depths = np.r_[depths, depth_quantiles(hazes[0].depth, hazes[0].uncertainty, INTERVAL)]
            versions, self._weights, self._curve = (
                at(depths),
                np.r_[weights, 0, 0],
                (hazes[0], depths),
            )
        if found := trial.anchors(versions, self._weights):
            self._steps = [([versions[index] for index in found[0]], found[1])]
        else:
            self._steps = [([version], ALONE) for version in versions]

    def intervals(self, mapped: Floats, areas: Floats) -> Floats:
        """(2, class) ends around the (class,) mapped areas, from the versions' summed areas."""
        ends = curve_interval(mapped, areas, *self._curve) if self._curve else draws_interval(areas)
        return np.array([np.minimum(ends[0], mapped), np.maximum(ends[1], mapped)]).clip(
            0, mapped.sum()
        )

    def plan(self, extra_bytes: int) -> Plan:
        """Windows for the imagery that also suit the draws' files, if there are any."""
        class_count, stack = len(self._model.classes), self._stack
        if isinstance(self._draws, Computed):
            return plan_windows(stack, extra_bytes + 2 * class_count + 12)
        both = stack.joined(self._draws.files[0][0])
        return replace(plan_windows(both, extra_bytes + 10 * class_count + 4), stack=stack)

    def __call__(self, worker: Worker, block: Block, sizes: Floats) -> tuple[Array, Floats]:
        """The (class, pixel) spread as a file stores it, and the (version, class) areas."""
        class_count = len(self._model.classes)
        spread = np.full((class_count, block.window.size), PROBABILITY_NODATA, np.uint16)
        areas = np.zeros((len(self._weights), class_count))
        if block.parts:
            runs, classifier = block.runs(_RUN_DEPTH), self._model.classifier
            tallies: _Tallies = (
                (run, Tally(classifier, sizes[run], self._weights)) for run in runs
            )
            unknown = np.zeros(block.window.size, bool)
            if isinstance(self._draws, Stored):
                tallies = _from_files(worker, block, self._draws, list(tallies), unknown)
            else:
                tallies = self._computed(worker, block, self._draws, tallies)
            for run, tally in tallies:
                spread[:, run] = tally.spread()
                areas += tally.areas
            spread[:, unknown] = PROBABILITY_NODATA
        return spread, areas

    def _computed(
        self, worker: Worker, block: Block, draws: Computed, tallies: _Tallies
    ) -> _Tallies:
        places = np.empty(0, int) if self._steps else self._stack.grid.places(block.window)
        for run, tally in tallies:
            worker.check()
            pixels = block.pixels(run)
            if np.isnan(pixels[0]).all():
                continue
            for anchors, blend in self._steps:
                tally.add([anchor(pixels) for anchor in anchors], blend)
            for index in range(0 if self._steps else draws.count):  # with noise, no two are alike
                tally.add([draws.version(index, pixels, places[run])], ALONE)
            yield run, tally


def _from_files(
    worker: Worker, block: Block, draws: Stored, tallies: _Tallies, unknown: Bools
) -> _Tallies:
    """One file at a time, so that memory does not grow with their number. Marks their gaps."""
    for index, (stack, _) in enumerate(draws.files):
        stored = worker.read_other(stack, block.window)
        for run, tally in tallies:
            worker.check()
            values = stored.pixels(run)
            unknown[run] |= np.isnan(values).any(axis=0)
            tally.add([draws.version(index, block.pixels(run), values)], ALONE)
    return tallies

"""Points packed in leaves of near neighbours, so that a search measures a whole leaf at once."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np
from numba.cpython.unsafe.numbers import trailing_zeros

from ...arrays import Floats, Ints
from ...job import Job
from ...kernels.functions import scratch
from ...kernels.jit import helper, kernel
from ...kernels.lanes import WIDTH, get, put, repeat

LEAF = 64  # a multiple of every processor's WIDTH, so that leaves are the same on all of them
_SPLITTING_POINTS, _POWER_STEPS = 256, 4
_PROBES = 8
_Index: TypeAlias = np.uint64  # unsigned, so that numba adds no code for counting from the end


def leaf_order(points: Floats, job: Job) -> Ints:
    """An order of (point, axis) values in which each run of `LEAF` is compact."""
    order, pending = np.arange(len(points)), [(0, len(points))]
    while pending:
        start, stop = pending.pop()
        if stop - start <= LEAF:
            job.advance(stop / len(points))
            continue
        members, half = order[start:stop], -((start - stop) // LEAF) // 2 * LEAF
        axis = _main_axis(points[members[:: 1 + len(members) // _SPLITTING_POINTS]])
        order[start:stop] = members[np.argpartition(points[members] @ axis, half)]
        pending += [(start + half, stop), (start, start + half)]
    return order


def _main_axis(points: Floats) -> Floats:
    gaps = points - points.mean(axis=0)
    axis = gaps[np.einsum("ij,ij->i", gaps, gaps).argmax()]
    for _ in range(_POWER_STEPS):
        axis = gaps @ axis @ gaps
        axis /= np.abs(axis).max() or 1
    return axis


@dataclass(frozen=True)
class Leaves:
    """Searches give (query, count) indices and squared distances, nearest first.

    A query with NaN finds nothing: its distances are infinite.
    """

    points: Floats  # (point, axis) float32, best in `leaf_order`

    def __len__(self) -> int:
        return -(-len(self.points) // LEAF)

    @cached_property
    def centres(self) -> Leaves:
        starts = np.arange(0, len(self.points), LEAF)
        sizes = np.diff(starts, append=len(self.points))[:, None]
        return Leaves((np.add.reduceat(self.points, starts) / sizes).astype(np.float32))

    def nearest(self, queries: Floats, count: int) -> tuple[Ints, Floats]:
        """Exactly, among all points."""
        return self.nearest_in(np.arange(len(self), dtype=np.int32)[None], queries, count, LEAF)

    def near(self, queries: Floats, count: int) -> tuple[Ints, Floats]:
        """Among the leaves whose centres are nearest to each query, whatever the other queries."""
        return self.nearest_in(self.centres.nearest(queries, _PROBES)[0], queries, count, 1)

    def nearest_in(
        self, probes: Ints, queries: Floats, count: int, run: int
    ) -> tuple[Ints, Floats]:
        """Each `run` of queries searches the leaves in its row of `probes`, or in the only row."""
        shape = len(queries), min(count, len(self.points))
        found, distances = np.zeros(shape, np.int32), np.full(shape, np.inf, np.float32)
        _search(self._packed, probes, np.ascontiguousarray(queries), run, found, distances)
        return found, distances

    @cached_property
    def _packed(self) -> Floats:
        """Flat (leaf, axis, point), on whole cache lines. Points at infinity fill the last leaf."""
        size, axes = self.points.shape
        memory = np.full(len(self) * axes * LEAF + 16, np.inf, np.float32)
        packed = memory[-memory.ctypes.data % 64 // 4 :][: len(self) * axes * LEAF]
        leaves, places = np.divmod(np.arange(size), LEAF)
        packed.reshape(-1, axes, LEAF)[leaves, :, places] = self.points
        return packed


@helper
def _measure(packed: Floats, leaf: int, queries: Floats, query: _Index, measured: Floats) -> None:
    axes, parts = queries.shape[1], LEAF // WIDTH
    for part in range(parts):
        total = repeat(0)
        for axis in range(axes):
            gap = get(packed, (leaf * axes + axis) * parts + part) - queries[query, np.uint64(axis)]
            total += gap * gap
        put(measured, part, total)


@helper
def _keep_nearest(
    measured: Floats, leaf: int, query: _Index, found: Ints, distances: Floats
) -> None:
    last, one = np.uint64(found.shape[1] - 1), np.uint64(1)
    # Most leaves offer nothing, and this loop finds that out without a branch.
    worst, nearer = distances[query, last], np.uint64(0)
    for point in range(LEAF):
        nearer |= np.uint64(measured[point] < worst) << np.uint64(point)
    while nearer:
        point = trailing_zeros(nearer)
        nearer &= nearer - one
        distance, place = measured[point], last
        if distance < distances[query, last]:
            while place and distances[query, place - one] > distance:
                distances[query, place] = distances[query, place - one]
                found[query, place] = found[query, place - one]
                place -= one
            distances[query, place], found[query, place] = distance, leaf * LEAF + np.int64(point)


@kernel
def _search(
    packed: Floats, probes: Ints, queries: Floats, run: int, found: Ints, distances: Floats
) -> None:
    measured = scratch(LEAF // WIDTH)
    for start in range(0, len(queries), run):
        row = min(start // run, len(probes) - 1)
        for probe in range(probes.shape[1]):
            leaf = probes[row, probe]
            for query in range(start, min(start + run, len(queries))):
                _measure(packed, leaf, queries, np.uint64(query), measured)
                _keep_nearest(measured, leaf, np.uint64(query), found, distances)

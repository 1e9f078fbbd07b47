"""Each node's nearest others: exact where a tree is fast, and nearly so elsewhere."""

from __future__ import annotations

import numpy as np
from scipy.spatial import KDTree

from ...arrays import Floats, Ints
from ...job import Job
from ...threads import runs, share_out
from .leaves import LEAF, Leaves

NEIGHBOURS = 15
_MOST_TREE_AXES = 4
_RECALL, _TRIAL_POINTS, _LEAST_PROBES = 0.96, 512, 16
_RUN = 16 * LEAF


def nearest_others(points: Floats, count: int, job: Job) -> Ints:
    """(point, neighbour) indices, for (point, axis) float32 values. Fast if in `leaf_order`."""
    search = _search_tree if points.shape[1] <= _MOST_TREE_AXES else _search_leaves
    found = np.concatenate(search(points, count + 1, job))
    # Among identical points, a point may come anywhere in its own list, or be left off.
    is_own = found == np.arange(len(points))[:, None]
    is_own[:, -1] |= ~is_own.any(axis=1)
    return found[~is_own].reshape(len(points), count)


def _search_tree(points: Floats, count: int, job: Job) -> list[Ints]:
    tree, ranks = KDTree(points), range(1, count + 1)

    def search(run: slice) -> Ints:
        return tree.query(points[run], ranks)[1].astype(np.int32)

    return share_out(search, runs(len(points), _RUN), job)


def _search_leaves(points: Floats, count: int, job: Job) -> list[Ints]:
    """The points of a leaf search the leaves whose centres are nearest to its own."""
    leaves = Leaves(points)
    probe_count = _probes_needed(leaves, count, job.part(0, 0.05))

    def search(run: slice) -> Ints:
        own = leaves.centres.points[run.start // LEAF :][: _RUN // LEAF]
        probes = leaves.centres.nearest(own, probe_count)[0]
        return leaves.nearest_in(probes, points[run], count, LEAF)[0]

    return share_out(search, runs(len(points), _RUN), job.part(0.05, 1))


def _probes_needed(leaves: Leaves, count: int, job: Job) -> int:
    """How many leaves hold `_RECALL` of the true neighbours, by an exact search for a few."""
    size, centres = len(leaves.points), leaves.centres.points
    tried = np.random.default_rng(0).choice(size, min(size, _TRIAL_POINTS), replace=False)

    def ranks(run: slice) -> list[Ints]:
        homes = leaves.nearest(leaves.points[tried[run]], count)[0] // LEAF
        gaps = (((centres - centres[own]) ** 2).sum(axis=1) for own in tried[run] // LEAF)
        return [(gap <= gap[home, None]).sum(axis=1) for gap, home in zip(gaps, homes, strict=True)]

    found = np.concatenate(share_out(ranks, runs(len(tried), LEAF), job))
    return max(int(np.quantile(found, _RECALL)), _LEAST_PROBES)

"""From pixels to a graph: which of them become nodes, in what order, and with which edges."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...arrays import Floats, Ints
from ...job import Job
from ...kernels.hashing import scramble
from ...threads import runs, share_out
from ..training_set import Examples
from .adjacency import Adjacency
from .features import FeatureSpace
from .leaves import leaf_order
from .losses import Labels
from .neighbours import NEIGHBOURS, nearest_others

_RUN = 2**14


@dataclass(frozen=True)
class PixelGraph:
    space: FeatureSpace
    points: Floats  # (node, axis) in `leaf_order`, which also keeps neighbours close in memory
    adjacency: Adjacency
    labels: Labels

    @classmethod
    def build(cls, examples: Examples, unlabelled: Floats, sources: Ints, job: Job) -> PixelGraph:
        """`unlabelled` (band, pixel) values may include the examples, and NaN."""
        space = FeatureSpace.fit(examples, unlabelled, sources)
        class_count = int(examples.classes.max()) + 1
        blocks = [examples.pixels, *(unlabelled[:, run] for run in runs(unlabelled.shape[1], _RUN))]
        points = np.concatenate(share_out(space, blocks, job.part(0, 0.03)))
        pixels = _worth_a_node(points, examples.classes)
        pixels = pixels[leaf_order(points[pixels], job.part(0.03, 0.1))]
        points = points[pixels]

        # In a tiny image, 15 neighbours would join every class to every other.
        count = min(NEIGHBOURS, len(points) // (2 * class_count))
        adjacency = Adjacency.of_neighbours(nearest_others(points, count, job.part(0.1, 1)))
        nodes = np.flatnonzero(pixels < len(examples.classes))
        labels = Labels.of(nodes, examples.take(pixels[nodes]), class_count)
        return cls(space, points, adjacency, labels)


def _worth_a_node(points: Floats, classes: Ints) -> Ints:
    """Of points whose first few have `classes`: those with data, less needless copies.

    Identical points fill each other's lists of neighbours. More would make hubs of the first.
    """
    keys, labelled = np.zeros(len(points), np.uint64), len(classes)
    for axis in points.T:
        keys = scramble(keys + axis.view(np.uint32))
    is_wanted = ~np.isnan(points[:, 0])
    is_wanted[labelled:] &= ~np.isin(keys[labelled:], keys[:labelled])
    keys[:labelled] += classes.astype(np.uint64)
    order, most = np.argsort(keys, kind="stable"), NEIGHBOURS + 1
    is_wanted[order[most:]] &= keys[order[most:]] != keys[order[:-most]]
    return np.flatnonzero(is_wanted)

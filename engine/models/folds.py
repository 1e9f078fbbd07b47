"""Which pixels belong together, so that cross-validation never parts near-copies."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from .training_set import Examples, TrainingSet
from .weighting import fair_cap

FOLDS = 5
_CORRELATION = 0.1  # between two pixels of one group; a large polygon is worth 10 pixels
_BUDGET, _LEAST_PER_LABEL = 8000, 10
_CELL_PIXELS, _CELL_SPACINGS = 3, 0.35


@dataclass(frozen=True)
class Folds:
    """A subsample of the training set. Arrays are (example,)."""

    examples: Examples
    drawn: Ints  # its pixel in the training set
    labels: Ints
    groups: Ints  # a polygon, or a cluster of points
    folds: Ints  # -1 for a class's only pixel, which is never held out
    is_fair: Bools  # held out with its whole group; false where a class has just one group

    @property
    def numbers(self) -> list[int]:
        return np.unique(self.folds[self.folds >= 0]).tolist()

    def votes(self, units: Ints) -> Floats:
        """The examples' weights, scaled to total one for each of their labels or groups."""
        weights = self.examples.weights
        return weights * np.count_nonzero(np.bincount(units)) / (weights.sum() or 1)

    def merged(self, routes: Ints) -> Folds:
        """As `Examples.merged`."""
        is_kept = routes[self.examples.classes] >= 0
        _, *arrays = vars(self).values()
        return Folds(self.examples.merged(routes), *(values[is_kept] for values in arrays))


def make_folds(data: TrainingSet, seed: int) -> Folds:
    rng, groups = np.random.default_rng(seed), _groups(data)

    # More pixels of one polygon add little. Each one drawn stands for those that are not.
    sizes = np.bincount(data.labels)
    cap = max(int(fair_cap(sizes, _BUDGET)), _LEAST_PER_LABEL)
    drawn = np.flatnonzero(_ranks(data.labels, rng.random(len(groups))) < cap)
    labels, groups, classes = data.labels[drawn], groups[drawn], data.classes[drawn]
    weights = data.weights[drawn] * np.maximum(sizes[labels] / cap, 1)
    evidence = evidence_of(weights, groups)

    # Numbered as met on the grid, so that renaming a class or reordering features changes nothing.
    groups, kinds = _as_met(groups), _as_met(classes)
    group_kinds = kinds[np.unique(groups, return_index=True)[1]]
    dealt = np.empty(len(group_kinds), int)
    dealt[np.lexsort((rng.random(len(dealt)), group_kinds))] = np.arange(len(dealt)) % FOLDS

    # A class's only group is cut into strips. That serves calibration, but proves nothing.
    is_fair, class_sizes = np.bincount(group_kinds)[kinds] > 1, np.bincount(kinds)[kinds]
    strips = (_ranks(kinds, data.positions[1, drawn]) * FOLDS // class_sizes + kinds) % FOLDS
    folds = np.where(is_fair, dealt[groups], np.where(class_sizes > 1, strips, -1))
    examples = Examples(data.pixels[:, drawn], classes, weights, evidence)
    return Folds(examples, drawn, labels, groups, folds, is_fair)


def evidence_of(weights: Floats, groups: Ints) -> Floats:
    """How many independent pixels each example is worth, if a group's pixels are alike."""
    return weights / (1 + _CORRELATION * (np.bincount(groups, weights)[groups] - 1))


def _as_met(values: Ints) -> Ints:
    """The values renumbered from 0, in the order in which they first occur."""
    _, first, inverse = np.unique(values, return_index=True, return_inverse=True)
    return first.argsort().argsort()[inverse]


def _ranks(sets: Ints, keys: Floats) -> Ints:
    """Each item's place within its set, by rising key."""
    order, sizes = np.lexsort((keys, sets)), np.bincount(sets)
    ranks = np.empty(len(sets), int)
    ranks[order] = np.arange(len(sets)) - (np.cumsum(sizes) - sizes)[sets[order]]
    return ranks


def _groups(data: TrainingSet) -> Ints:
    """A label is a group, but points are grouped by place, as is a class that has one label."""
    groups, sizes = data.labels.copy(), np.bincount(data.labels)[data.labels]
    is_point = sizes == 1
    is_dissolved = ~is_point & (sizes == np.bincount(data.classes)[data.classes])
    for chosen in is_point, is_dissolved:
        if chosen.any():
            least = _CELL_PIXELS * np.sqrt(data.weights[chosen].max())  # wider gaps in a subsample
            clusters = _clusters(data.positions[:, chosen], data.classes[chosen], least)
            groups[chosen] = groups.max() + 1 + clusters
    return np.unique(groups, return_inverse=True)[1]


def _clusters(positions: Floats, classes: Ints, least_cell: float) -> Ints:
    """Join a class's pixels in touching cells, which evenly spread points would seldom share."""
    from scipy import ndimage  # slow to import, and polygons do without it

    positions = positions - positions.min(axis=1, keepdims=True)
    spacing = np.sqrt((positions.max(axis=1) + 1).prod() / len(classes))
    cells = (positions // max(least_cell, _CELL_SPACINGS * spacing)).astype(int)
    clusters = np.empty(len(classes), int)
    for k in np.unique(classes):
        own = tuple(cells[:, classes == k])
        occupied = np.zeros(cells.max(axis=1) + 1, bool)
        occupied[own] = True
        clusters[classes == k] = (
            ndimage.label(occupied, np.ones((3, 3)))[0][own] + k * occupied.size
        )
    return clusters

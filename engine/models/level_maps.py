"""The maps of a hierarchy: each level's classes, the parents' probabilities, and the fallback."""

from __future__ import annotations

from dataclasses import replace
from itertools import count

import numpy as np

from ..arrays import Array, Floats, Ints
from ..kernels.functions import maximum, minimum, scratch
from ..kernels.jit import kernel
from ..kernels.lanes import WIDTH, get, if_greater, load, put, repeat, store
from .legend import LandClass
from .opinion import PROBABILITY_NODATA, PROBABILITY_STEPS, Opinion
from .scheme import Scheme


class Nodes:
    """Every level's classes in one list, coarsest first."""

    def __init__(self, scheme: Scheme) -> None:
        lineages, self.levels = scheme.lineages, scheme.levels
        self.classes = [land_class for level in self.levels for land_class in level]
        self.starts = np.cumsum([0, *map(len, self.levels)])
        self.parents = np.full(len(self.classes), -1)
        ancestors = lineages.indices[: len(scheme.classes)] + self.starts[:-1]
        self.parents[ancestors[:, 1:]] = ancestors[:, :-1]

    @property
    def parent_count(self) -> int:
        return int(self.starts[-2])

    def fallback_classes(self) -> dict[int, LandClass]:
        """By node, those at which the fallback can stop. A parent keeps its id if that is free."""
        stops = dict(enumerate(self.levels[-1], self.parent_count))
        for node in np.flatnonzero(np.bincount(self.parents + 1)[1:] > 1).tolist():
            parent, taken = self.classes[node], {stop.id for stop in stops.values()}
            spare = (number for number in count(max(*taken, 0) + 1) if number not in taken)
            stops[node] = replace(parent, id=next(spare)) if parent.id in taken else parent
        return stops


class LevelMaps:
    """Those maps for a block of pixels. A class is its node, and no data the last + 1."""

    def __init__(self, nodes: Nodes, size: int, threshold: float) -> None:
        self._nodes, self._threshold = nodes, threshold
        self._probabilities = np.empty((nodes.parent_count, size), np.uint16)
        self.classes = np.empty((len(nodes.levels), size), np.uint16)  # the fallback is the last

    def probabilities_at(self, level: int) -> Array:
        return self._probabilities[self._nodes.starts[level] : self._nodes.starts[level + 1]]

    def fill(self, start: int, opinion: Opinion) -> None:
        """As `Maps.fill`."""
        tree = self._nodes.parents, self._nodes.starts, self._threshold
        _fill(opinion.probabilities, *tree, start, self._probabilities, self.classes)


@kernel
def _fill(
    probabilities: Floats,
    parents: Ints,
    starts: Ints,
    threshold: float,
    offset: int,
    steps: Array,
    classes: Array,
) -> None:
    shares, nothing, last = scratch(len(parents)), len(parents), len(classes) - 1
    for start in range(0, probabilities.shape[1], WIDTH):
        at = offset + start
        for node in range(len(parents)):
            is_class = node >= len(steps)
            put(
                shares,
                node,
                load(probabilities, node - len(steps), start) if is_class else repeat(0),
            )
        for node in range(len(parents) - 1, starts[1] - 1, -1):
            put(shares, parents[node], get(shares, parents[node]) + get(shares, node))
        for node in range(len(steps)):
            rounded = minimum(repeat(1), get(shares, node)) * PROBABILITY_STEPS + 0.5
            store(steps, node, at, if_greater(rounded, -1, rounded, PROBABILITY_NODATA))
        reached, needed = repeat(-1), repeat(0)
        for level in range(len(classes)):
            best, most, child, most_of_child = repeat(nothing), repeat(0), repeat(0), repeat(0)
            for node in range(starts[level], starts[level + 1]):
                share, gap = get(shares, node), reached - parents[node]
                best, most = if_greater(share, most, node, best), maximum(most, share)
                share = if_greater(gap * gap, 0.5, 0, share)
                child = if_greater(share, most_of_child, node, child)
                most_of_child = maximum(most_of_child, share)
            store(classes, level, at, best)
            reached = if_greater(most_of_child, needed, child, reached)
            needed = most_of_child * (threshold - 1e-6)  # an only child always passes
        store(classes, last, at, if_greater(reached, -1, reached, nothing))

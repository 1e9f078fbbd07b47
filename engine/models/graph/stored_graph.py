"""What is kept of a trained graph, and how any other pixel is attached to it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ...arrays import Floats, Ints
from ...job import Job
from ...kernels.jit import kernel
from .features import FeatureSpace
from .leaves import Leaves, leaf_order

if TYPE_CHECKING:  # building a graph needs scipy, which mapping need not wait for
    from .nodes import PixelGraph

DECIMALS = 3
MOST_NODES, _MOST_NUMBERS = 40_000, 3_000_000  # they keep a model file near 20 MB at most
_LINKS = 8
_WITHIN_REACH, _LEAST_REACH = 0.95, 0.01
_FADING = 8  # beyond the reach, evidence falls with this power of the distance


@dataclass(frozen=True)
class StoredGraph:
    """Nodes with the evidence that the network found for them. The edges have done their work."""

    space: FeatureSpace
    points: Floats  # (node, axis) float32, in `leaf_order`
    log_evidence: Floats  # (node, class) float32
    reach: float  # beyond this distance from the nearest node, evidence fades

    @classmethod
    def of(cls, graph: PixelGraph, log_evidence: Floats, seed: int, job: Job) -> StoredGraph:
        """From (class, node) values. Rounded here, so that a model file loses nothing."""
        most = min(MOST_NODES, _MOST_NUMBERS // (graph.points.shape[1] + len(log_evidence)))
        kept = _thinned(graph, most, np.random.default_rng(seed))
        kept = kept[leaf_order(graph.points[kept], job)]
        points, logs = (
            np.ascontiguousarray(values.astype(float).round(DECIMALS), np.float32)
            for values in (graph.points[kept], log_evidence[:, kept].T)
        )
        return cls(graph.space, points, logs, _reach(points))

    def attach(self, pixels: Floats) -> Floats:
        """(class, pixel) log evidence for (band, pixel) values, each from its nearest nodes."""
        logs = np.empty((self.log_evidence.shape[1], pixels.shape[1]), np.float32)
        links = self._leaves.near(self.space(pixels), _LINKS)
        _blend(*links, self.log_evidence, self.reach**2, logs)
        return logs

    @cached_property
    def _leaves(self) -> Leaves:
        return Leaves(self.points)


def _thinned(graph: PixelGraph, most: int, rng: np.random.Generator) -> Ints:
    """At most so many nodes. Labelled ones get up to half the places, so that rare classes stay."""
    labels, draws = graph.labels, rng.random(len(graph.points))
    count = min(most // 2, len(labels.nodes))
    draws[rng.choice(labels.nodes, count, replace=False, p=labels.weights)] = -1
    return np.sort(np.argsort(draws)[:most])


def _reach(points: Floats) -> float:
    """The distance within which most nodes have another that differs from them."""
    distinct = points[np.sort(np.unique(points, axis=0, return_index=True)[1])]
    squares = Leaves(distinct).near(distinct, 2)[1][:, -1]
    return max(float(np.quantile(squares, _WITHIN_REACH)) ** 0.5, _LEAST_REACH)


@kernel
def _blend(links: Ints, squares: Floats, stored: Floats, reach_square: float, logs: Floats) -> None:
    """Inverse-square weights. Having no link, a missing pixel gets 0 / 0."""
    sums = np.empty(len(logs), np.float32)
    for pixel in range(len(links)):
        sums[:], total = 0, np.float32(0)
        for link in range(links.shape[1]):
            weight = np.float32(1 / (squares[pixel, link] + 1e-4 * reach_square))
            total += weight
            for k in range(len(sums)):
                sums[k] += weight * stored[links[pixel, link], k]
        excess = squares[pixel, 0] / reach_square
        fading = _FADING / 2 * np.log(excess) if excess > 1 else 0.0
        for k in range(len(sums)):
            logs[k, pixel] = sums[k] / total - fading

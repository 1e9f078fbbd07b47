"""Parting a class's pixels into a few clusters."""

from __future__ import annotations

import numpy as np

from ..arrays import Floats, Ints
from ..kernels.jit import kernel
from .moments import Moments

_ROUNDS = 3


def split(points: Floats, weights: Floats, count: int) -> Ints:
    """Up to `count` clusters: halve the widest along its main axis, and settle by k-means."""
    clusters, weights = np.zeros(len(weights), int), weights.astype(float, copy=False)
    for _ in range(count - 1):
        moments = Moments.of(points, clusters, weights)
        widest = np.trace(moments.scatters, axis1=1, axis2=2).argmax()
        axis = np.linalg.eigh(moments.scatters[widest])[1][:, -1]
        clusters[(clusters == widest) & (axis @ points > axis @ moments.means[widest])] = count
        for _ in range(_ROUNDS):
            _move_to_nearest(points, weights, clusters, count + 1)
        clusters = (np.cumsum(np.bincount(clusters) > 0) - 1)[clusters]
    return clusters


@kernel
def _move_to_nearest(points: Floats, weights: Floats, clusters: Ints, count: int) -> None:
    """One round of k-means on (axis, pixel) points, among those of `count` clusters with any."""
    axes, size = points.shape
    sums, sizes = np.zeros((count, axes)), np.zeros(count)
    for i in range(size):
        cluster, weight = clusters[i], weights[i]
        sizes[cluster] += weight
        for axis in range(axes):
            sums[cluster, axis] += weight * points[axis, i]
    least = np.zeros(size)
    is_first = True
    for cluster in range(count):
        if sizes[cluster] == 0:
            continue
        distances = np.zeros(size)
        for axis in range(axes):
            centre = sums[cluster, axis] / sizes[cluster]
            for i in range(size):
                distances[i] += (points[axis, i] - centre) ** 2
        for i in range(size):
            is_nearer = is_first | (distances[i] < least[i])
            least[i] = distances[i] if is_nearer else least[i]
            clusters[i] = cluster if is_nearer else clusters[i]
        is_first = False

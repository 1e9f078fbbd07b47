"""Land divided the way that history divides it: one cut after another."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Floats, Ints
from .canvas import COLUMN, ROW, SHAPE, texture

_ROAD_AREA = 45_000  # A cut through more pixels than this becomes a road.
_HEDGED_SHARE = 0.2


@dataclass(frozen=True)
class Parcels:
    """A cadastre. Arrays are (row, column), and lengths are in pixels."""

    count: int
    index: Ints
    along: Floats  # Each parcel has axes of its own, which furrows and streets follow.
    across: Floats
    to_boundary: Floats
    to_hedge: Floats
    to_road: Floats

    def mean(self, values: Floats) -> Floats:
        """Give every pixel the mean of `values` over its parcel."""
        index = self.index.ravel()
        return (np.bincount(index, values.ravel()) / np.bincount(index))[self.index]

    def uniform(self, rng: np.random.Generator, low: float = 0, high: float = 1) -> Floats:
        """Draw one number a parcel, and give it to all the parcel's pixels."""
        return rng.uniform(low, high, self.count).astype(np.float32)[self.index]


def divide(rng: np.random.Generator) -> Parcels:
    """Cut the scene across its longer side, and each part likewise, down to single fields."""
    # Straight cuts through a gently warped plane make roads that bend.
    x, y = ((axis + 7 * texture(rng, 220, 3)).ravel() for axis in (COLUMN, ROW))
    index = np.empty(x.size, dtype=np.intp)
    axes = np.empty((2, x.size), dtype=np.float32)
    to_boundary, to_hedge, to_road = np.full((3, x.size), np.inf, dtype=np.float32)
    count = 0
    pending = [(np.arange(x.size), rng.uniform(0, np.pi))]
    while pending:
        pixels, bearing = pending.pop()
        bearing += rng.normal(0, 0.3 if pixels.size > 10_000 else 0.03)
        cos, sin = np.cos(bearing), np.sin(bearing)
        local = np.array([[cos, sin], [-sin, cos]], dtype=np.float32) @ [x[pixels], y[pixels]]
        if pixels.size < rng.uniform(400, 2000):
            index[pixels], axes[:, pixels] = count, local
            count += 1
            continue
        # Now and then the shorter side is cut instead, which leaves strips.
        side = local[np.argmax(np.ptp(local, axis=1) * rng.uniform(0.4, 1, 2))]
        offset = side - (side.mean() + rng.uniform(-0.6, 0.6) * side.std())
        lines = [to_boundary]
        if pixels.size > _ROAD_AREA:
            lines.append(to_road)
        elif rng.random() < _HEDGED_SHARE:
            lines.append(to_hedge)
        for distance in lines:
            distance[pixels] = np.minimum(distance[pixels], np.abs(offset))
        pending += [(pixels[offset < 0], bearing), (pixels[offset >= 0], bearing)]
    layers = (*axes, to_boundary, to_hedge, to_road)
    return Parcels(count, index.reshape(SHAPE), *(layer.reshape(SHAPE) for layer in layers))

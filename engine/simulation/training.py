"""Training polygons as an analyst draws them: a few clicks, well inside a clear patch."""

from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats
from .canvas import distance_to
from .covers import CROPLAND, FOREST, GRASSLAND, QUARRY, TOWN, WATER, Cover
from .landscape import CROPS, Landscape

_LEAST_ROOM = 3.0  # Pixels from a polygon's middle to the edge of its patch.
_LONGEST_REACH = 12  # Pixels from a polygon's middle to either end of its spine.
_WIDEST_RADIUS = 8.0


@dataclass(frozen=True, eq=False)
class TrainingPolygon:
    """A closed ring, (vertex, 2), of columns and rows from the scene's top left corner."""

    cover: Cover
    ring: Floats


def digitise(
    land: Landscape, cloud: Bools, rng: np.random.Generator
) -> tuple[TrainingPolygon, ...]:
    """Outline samples of every crop, and of every other cover but the quarry."""
    parcels = land.parcels
    usable = (distance_to(cloud | (land.cover == QUARRY.id)) > 8) & (parcels.to_road > 1)
    usable[[0, -1]] = usable[:, [0, -1]] = False
    in_field = usable & (parcels.to_boundary > 1)
    crops = [land.crop == crop for crop in range(len(CROPS))]
    polygons = []
    for cover, allowed, strata in (
        (CROPLAND, in_field, crops * 2),
        (FOREST, usable, [usable] * 11),
        (GRASSLAND, in_field, [usable] * 12),
        (TOWN, usable, [usable] * 8),
        (WATER, usable, [usable] * 9),
    ):
        room = distance_to(~allowed | (land.cover != cover.id))
        centres: list[Floats] = []
        for stratum in strata:
            centres.append(_choose_centre(room * stratum, centres, rng))
            ring = _outline(room, centres[-1], rng)
            polygons.append(TrainingPolygon(cover, ring))
            _reserve(room, ring)
    return tuple(polygons)


def _choose_centre(room: Floats, taken: list[Floats], rng: np.random.Generator) -> Floats:
    """Pick, of a few roomy spots, the farthest from those taken: spread out, yet irregular."""
    roomy = np.flatnonzero(room >= np.clip(0.7 * room.max(), _LEAST_ROOM, 7))
    rows, columns = np.unravel_index(rng.choice(roomy, 12), room.shape)
    spots = np.column_stack([columns, rows]) + 0.5
    gaps = np.linalg.norm(spots[:, None] - np.reshape(taken, (-1, 2)), axis=2)
    return np.asarray(spots[gaps.min(axis=1, initial=np.inf).argmax()])


def _outline(room: Floats, centre: Floats, rng: np.random.Generator) -> Floats:
    """Draw a ring along the patch's longest direction.

    The vertices lie on a capsule that fits in the patch. A capsule is convex, so the ring fits.
    """

    def room_at(points: Floats) -> Floats:
        column, row = np.moveaxis(points.astype(np.intp), -1, 0)
        return np.asarray(room[row.clip(0, room.shape[0] - 1), column.clip(0, room.shape[1] - 1)])

    radius = min(0.8 * float(room_at(centre)), _WIDEST_RADIUS)
    bearings = rng.permutation(np.linspace(0, np.pi, 24, endpoint=False))
    spines = np.arange(1, _LONGEST_REACH + 1)[:, None, None] * _unit(bearings)
    fits = np.minimum(room_at(centre + spines), room_at(centre - spines)) >= radius
    reaches = fits.cumprod(axis=0).sum(axis=0)
    bearing, reach = bearings[reaches.argmax()], reaches.max()
    ends = []
    for heading in (bearing, bearing + np.pi):
        corners = np.linspace(-1.2, 1.2, rng.integers(2, 4))
        clicks = _unit(heading + corners + rng.uniform(-0.35, 0.35, corners.size))
        # Room is measured between pixel centres, so it overstates by up to a pixel.
        ends.append(centre + reach * _unit(heading) + (radius - 1) * clicks)
    return np.vstack([*ends, ends[0][:1]])


def _reserve(room: Floats, ring: Floats) -> None:
    """Take a ring's surroundings out of `room`, so that later polygons keep clear of it."""
    (left, top), (right, bottom) = ring.min(axis=0) - 1, ring.max(axis=0) + 1
    rows, columns = (np.arange(size, dtype=np.float32) + 0.5 for size in room.shape)
    beside = np.abs(columns - columns.clip(float(left), float(right)))
    beyond = np.abs(rows - rows.clip(float(top), float(bottom)))
    np.minimum(room, np.maximum(beside, beyond[:, None]), out=room)


def _unit(angle: Floats) -> Floats:
    return np.stack([np.cos(angle), np.sin(angle)], axis=-1)

"""What lies where: a river valley with meadows, farms, a town and wooded hills."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..arrays import Bools, Floats, Ints
from .canvas import SHAPE, distance_from, distance_to, texture
from .covers import CROPLAND, FOREST, GRASSLAND, QUARRY, TOWN, WATER
from .parcels import Parcels, divide

CROPS = ("wheat", "maize", "beet", "ripe barley", "bare soil", "fodder")


@dataclass(frozen=True)
class Landscape:
    """The ground, before any light falls on it. Arrays are (row, column)."""

    cover: NDArray[np.uint8]
    crop: Ints  # An index into CROPS, which means something on cropland only.
    parcels: Parcels
    height: Floats  # Of the hills, in standard deviations.
    to_water: Floats  # In pixels.
    urbanity: Floats  # 1 in the town's centre, 0 at its edge.
    quarry_depth: Floats  # 1 at the pit's bottom, 0 at its rim.


def lay_out(rng: np.random.Generator) -> Landscape:
    """Draw a landscape in which every cover has room, whatever the seed."""
    parcels = divide(rng)
    ragged = texture(rng, 30, 1.2)
    course = _river_course(rng)
    channel = np.zeros(SHAPE, dtype=bool)
    channel[course[:, 1], course[:, 0]] = True
    to_water = distance_to(channel) - 5 - 0.6 * texture(rng, 60)
    height = 0.8 * texture(rng, 130, 1.8) + 2 * np.tanh(to_water / 130)

    # The town stands on the river, at one end; a village and the quarry lie out at the other.
    town_column, far_column = rng.permutation([rng.uniform(170, 280), rng.uniform(560, 680)])
    town_row = course[np.argmin(np.abs(course[:, 0] - town_column)), 1] + rng.choice([-40, 40])
    village_row, quarry_row = rng.permutation([rng.uniform(70, 120), rng.uniform(480, 530)])
    urbanity = np.maximum(
        1 - distance_from(town_column, town_row) / 88,
        0.4 - distance_from(far_column, village_row) / 75,
    )
    quarry_depth = 1 - distance_from(far_column, quarry_row) / 28 + 0.2 * texture(rng, 30, 2)

    # Woods follow the hills, and in part the boundaries up to which farmers have cleared them.
    wooded = 0.5 * (height + parcels.mean(height)) + 0.1 * ragged + 0.08 * texture(rng, 14)
    damp = parcels.mean(np.exp(-to_water / 45)) + parcels.uniform(rng, 0, 0.6)
    layers: list[tuple[int, Bools]] = [
        (GRASSLAND.id, (damp > 0.56) | (to_water < 9 + 2 * ragged)),
        (FOREST.id, wooded > np.quantile(wooded, 0.73)),
        (TOWN.id, (urbanity + parcels.mean(urbanity) + 0.12 * ragged > 0) & (to_water > 3)),
        (FOREST.id, to_water < 2.5 * ragged),
        (QUARRY.id, quarry_depth > 0),
        (WATER.id, to_water < 0),
    ]
    cover = np.full(SHAPE, CROPLAND.id, dtype=np.uint8)
    for cover_id, where in layers:
        cover[where] = cover_id
    crop = rng.integers(len(CROPS), size=parcels.count)[parcels.index]
    return Landscape(cover, crop, parcels, height, to_water, urbanity, quarry_depth)


def _river_course(rng: np.random.Generator) -> Ints:
    """Trace a river from west to east, as (point, 2) columns and rows.

    Its heading swings as a sine of the distance travelled, which gives a meander's loops.
    """
    rows, columns = SHAPE
    travelled = np.arange(4 * columns)

    def wander(low: float, high: float) -> Floats:
        knots = travelled[::100]
        return np.asarray(np.interp(travelled, knots, rng.uniform(low, high, knots.size)))

    phase = rng.uniform(0, 2 * np.pi) + np.cumsum(2 * np.pi / wander(130, 380))
    heading = wander(0.5, 1.7) * np.sin(phase)
    column, row = np.cumsum(np.cos(heading)), np.cumsum(np.sin(heading))
    inside = (column >= 0) & (column < columns)
    column, row = column[inside], row[inside]
    # Replace the walk's drift by the valley's, so that the river keeps to the middle.
    row -= np.polyval(np.polyfit(column, row, 2), column)
    row += rows / 2 + rng.uniform(-0.3, 0.3) * (column - columns / 2)
    return np.column_stack([column, row.clip(0, rows - 1)]).astype(np.intp)

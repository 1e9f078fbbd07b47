"""A simulated Sentinel-2 Level-2A scene, with its ground truth and training polygons.

It holds the troubles of a real one: a class of many crops, fodder that looks like grass, mixed
pixels, and two things that no polygon describes, a cloud and a quarry.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..arrays import Bools
from .canvas import PIXEL_METRES
from .covers import COVERS, QUARRY, TOWN, Cover
from .imaging import add_cloud, record
from .landscape import lay_out
from .spectra import BAND_NAMES, WAVELENGTHS, reflectance
from .training import TrainingPolygon, digitise

__all__ = [
    "BAND_NAMES",
    "COVERS",
    "PIXEL_METRES",
    "WAVELENGTHS",
    "Cover",
    "Scene",
    "TrainingPolygon",
    "simulate",
]


@dataclass(frozen=True, eq=False)
class Scene:
    """An image, and what is known about it."""

    bands: NDArray[np.uint16]  # (band, row, column): reflectance x 10,000, never 0.
    truth: NDArray[np.uint8]  # (row, column): ids of COVERS, also under the cloud.
    cloud: Bools  # (row, column): where the cloud or its shadow visibly alters the pixel.
    polygons: tuple[TrainingPolygon, ...]


def simulate(seed: int) -> Scene:
    """Simulate 8 km by 6 km of a river valley. The same seed gives the same scene."""
    rng = np.random.default_rng(seed)
    land = lay_out(rng)
    landmarks = np.isin(land.cover, (TOWN.id, QUARRY.id))
    radiant, cloud = add_cloud(reflectance(land, rng), landmarks, rng)
    return Scene(record(radiant, rng), land.cover, cloud, digitise(land, cloud, rng))

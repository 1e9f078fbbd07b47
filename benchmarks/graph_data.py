"""The real data of the graph network's benchmarks, and a large scene simulated from them."""

import argparse
from dataclasses import dataclass
from pathlib import Path

import harness  # noqa: F401  puts the checkout on the path
import numpy as np
from osgeo import gdal
from scipy import ndimage

from bayescover.engine.models.training_set import TrainingSet

PAPER_PIXELS, PAPER_CLASSES = 2_160_000, 20
_RUNS_A_CLASS, _FIELD_PIXELS = 8, 400


@dataclass(frozen=True)
class Scene:
    pixels: np.ndarray  # (band, pixel)
    classes: np.ndarray  # -1 where unlabelled
    polygons: np.ndarray
    sources: np.ndarray  # (band,)
    width: int

    def halves(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        """The pixels of half of each class's polygons, rounded up, and of the others."""
        owned = [np.unique(self.polygons[self.classes == k]) for k in range(self.classes.max() + 1)]
        chosen = np.concatenate([rng.permutation(own)[: (len(own) + 1) // 2] for own in owned])
        is_chosen, is_labelled = np.isin(self.polygons, chosen), self.classes >= 0
        return np.flatnonzero(is_labelled & is_chosen), np.flatnonzero(is_labelled & ~is_chosen)

    def random_halves(self, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
        shuffled = rng.permutation(np.flatnonzero(self.classes >= 0))
        return np.sort(shuffled[::2]), np.sort(shuffled[1::2])

    def training_set(self, chosen: np.ndarray) -> TrainingSet:
        classes, polygons = (
            np.unique(values[chosen], return_inverse=True)[1]
            for values in (self.classes, self.polygons)
        )
        positions = np.array(np.divmod(chosen, self.width)[::-1], float)
        return TrainingSet(
            self.pixels[:, chosen], classes, polygons, positions, np.ones(len(chosen))
        )

    def sample(self, size: int, rng: np.random.Generator) -> np.ndarray:
        if size >= len(self.classes):
            return self.pixels
        return self.pixels[:, rng.choice(len(self.classes), size, replace=False)]


def arguments(description: str, parts: dict) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("part", choices=parts)
    parser.add_argument("--data", type=Path, default=Path("../shared/data"))
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--pixels", type=int, default=PAPER_PIXELS, help="of the simulated scene")
    return parser.parse_args()


def indian_pines(data: Path) -> Scene:
    """A connected field is a polygon. Classes of one field cannot be split, and go."""
    cube = gdal.Open(str(data / "indian_pines/aviris_200band.tif")).ReadAsArray()
    labels = gdal.Open(str(data / "indian_pines/labels.tif")).ReadAsArray()
    classes, polygons = np.full(labels.shape, -1), np.zeros(labels.shape, int)
    for label in range(1, labels.max() + 1):
        fields, count = ndimage.label(labels == label, np.ones((3, 3)))
        if count > 1:
            classes[fields > 0] = classes.max() + 1
            polygons[fields > 0] = polygons.max() + fields[fields > 0]
    pixels = cube.reshape(len(cube), -1).astype(np.float32)
    return Scene(pixels, classes.ravel(), polygons.ravel(), np.zeros(len(cube), int), cube.shape[2])


def houston(data: Path) -> Scene:
    """The table has no positions. Runs of a class's rows stand for its polygons."""
    table = np.loadtxt(data / "houston2013_table/train_pixels.csv", "f4", delimiter=",", skiprows=1)
    classes, polygons = table[:, 0].astype(int) - 1, np.empty(len(table), int)
    for k, size in enumerate(np.bincount(classes)):
        polygons[classes == k] = k * _RUNS_A_CLASS + np.arange(size) * _RUNS_A_CLASS // size
    return Scene(table[:, 1:].T.copy(), classes, polygons, np.repeat([0, 1], [144, 21]), 1)


def simulated(data: Path, size: int) -> Scene:
    """The paper's 3 optical, 48 hyperspectral and 1 LiDAR bands, from Houston's spectra.

    Five classes are even mixtures of two of the 15 real ones. A field varies about one real
    spectrum, by up to 60 % of another of its class, by brightness, by 20 % of any other spectrum,
    and by noise of 2 % of each band's spread. 400 fields are labelled.
    """
    real, rng = houston(data), np.random.default_rng(0)
    narrow = real.pixels[:144].reshape(48, 3, -1).mean(axis=1)
    spectra = np.vstack([narrow[3:24].reshape(3, 7, -1).mean(axis=1), narrow, real.pixels[144]]).T
    pools = [spectra[real.classes == k][:180] for k in range(15)]
    pools = np.array(pools + [(pools[k] + pools[k + 7]) / 2 for k in range(PAPER_CLASSES - 15)])
    fields = np.arange(size) // _FIELD_PIXELS
    classes, pixels = fields % PAPER_CLASSES, np.empty((52, size), np.float32)
    for start in range(0, size, _FIELD_PIXELS):
        pool, count = pools[classes[start]], min(_FIELD_PIXELS, size - start)
        values = rng.choice(pool)
        for others, most in (pool, 0.6), (spectra, 0.2):
            values = values + rng.uniform(0, most, (count, 1)) * (
                rng.choice(others, count) - values
            )
        values[:, :51] *= rng.lognormal(0, 0.05, (count, 1))
        values += 0.02 * spectra.std(axis=0) * rng.standard_normal(values.shape)
        pixels[:, start : start + count] = values.T
    sources = np.repeat([0, 1, 2], [3, 48, 1])
    return Scene(pixels, np.where(fields < 400, classes, -1), fields, sources, _FIELD_PIXELS)

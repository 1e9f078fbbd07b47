"""Simulated field campaigns on real labelled scenes: our sites, random ones, and least confidence.

python field_campaign.py DATA_FOLDER

A campaign starts from 3 points a class and makes 8 rounds of 10 visits, retraining after each. Only
pixels whose class is known can be visited. Log-loss is over all of those.
"""

import sys
import tempfile
from dataclasses import dataclass
from multiprocessing import Pool
from pathlib import Path

import numpy as np
from harness import print_header, print_row
from osgeo import gdal
from simulated import CRS
from wrong_aerosol import from_vectors, germany

from bayescover.engine.job import Job
from bayescover.engine.models.learning import learn
from bayescover.engine.models.methods import Recipe
from bayescover.engine.models.opinion import MEASURE_STEPS, Maps
from bayescover.engine.models.training_set import TrainingSet
from bayescover.engine.raster.grid import Grid
from bayescover.engine.raster.source import Raster
from bayescover.engine.raster.stack import open_stack
from bayescover.engine.workflows.field_sites import SiteMaps, SiteRequest, choose_sites
from bayescover.engine.workflows.points import centres, point_shapes

ROUNDS, VISITS, FIRST_POINTS = 8, 10, 3
SEEDS, WITHHOLDING_SEEDS, WITHHOLDING_ROUNDS = range(12), range(20), 4
WAYS = "ours", "random", "least confidence"
TEN_BANDS = [*range(2, 10), 11, 12]


@dataclass(frozen=True)
class Scene:
    """The pixels whose class is known, at their places on a grid."""

    pixels: np.ndarray  # (band, pixel)
    classes: np.ndarray
    places: np.ndarray
    grid: Grid

    @classmethod
    def of(
        cls, pixels: np.ndarray, classes: list, rows: np.ndarray, columns: np.ndarray
    ) -> "Scene":
        """Long stretches with no known pixel are cut out, which keeps the rasters small."""

        def squeezed(indices: np.ndarray) -> np.ndarray:
            used, inverse = np.unique(indices, return_inverse=True)
            return np.r_[0, np.cumsum(np.minimum(np.diff(used), 10))][inverse]

        rows, columns = squeezed(rows), squeezed(columns)
        grid = Grid(int(columns.max()) + 1, int(rows.max()) + 1, (5e5, 10, 0, 55e5, 0, -10), CRS)
        numbers = np.unique(classes, return_inverse=True)[1]
        return cls(pixels.astype("float32"), numbers, rows * grid.width + columns, grid)


def scenes(folder: Path) -> dict[str, Scene]:
    def drawn(raster: str, bands: list[int]) -> Scene:
        labels = (folder / raster).with_name("training.gpkg")
        pixels, classes, _, at = from_vectors(folder / raster, bands, labels, "class")
        known = (pixels > -9999).all(axis=0)
        return Scene.of(pixels[:, known], np.array(classes)[known], at[0][known], at[1][known])

    def covered(raster: str, bands: list[int] | None, labels: str) -> Scene:
        cover = gdal.Open(str(folder / labels)).ReadAsArray()
        known = (cover > 0) & (np.bincount(cover.ravel())[cover] >= 100)
        pixels = gdal.Open(str(folder / raster)).ReadAsArray(band_list=bands)[:, known]
        return Scene.of(pixels, cover[known], *known.nonzero())

    table = germany(folder)  # laid out with one polygon to a row
    rows = np.unique(table.groups, return_inverse=True)[1]
    columns = np.argsort(np.argsort(rows, kind="stable")) - np.searchsorted(np.sort(rows), rows)
    return {
        "Amazon": drawn("s2_amazon/sen2_l2a_12band.tif", TEN_BANDS),
        "Slovenia": covered(
            "s2_slovenia/s2_l1c_2015-08-30.tif", [*range(2, 10), 12, 13], "s2_slovenia/lulc.tif"
        ),
        "Gewata": drawn("landsat_gewata/etm_2001.tif", [*range(1, 7)]),
        "Germany": Scene.of(table.reflectance, table.classes, 5 * rows, columns),
        "Indian Pines": covered("indian_pines/aviris_200band.tif", None, "indian_pines/labels.tif"),
    }


def stack(scene: Scene, values: np.ndarray, path: Path):
    grid = scene.grid
    if not path.exists() or path.stem != "imagery":
        cube = np.full((len(values), grid.window.size), np.nan, "float32")
        cube[:, scene.places] = values
        driver, size = gdal.GetDriverByName("GTiff"), (grid.width, grid.height, len(values))
        with driver.Create(str(path), *size, gdal.GDT_Float32, ["INTERLEAVE=BAND"]) as dataset:
            dataset.SetGeoTransform(grid.transform)
            dataset.SetProjection(grid.crs)
            dataset.WriteArray(cube.reshape(-1, grid.height, grid.width))
    return open_stack([Raster(str(path))], Job())


def our_sites(scene: Scene, opinion, labelled: np.ndarray, seed: int, folder: Path) -> np.ndarray:
    maps = Maps(len(opinion.probabilities), len(scene.places), dissonance=False, entropy=False)
    maps.fill(0, opinion)
    layers = {
        "priority": maps.measure("priority") / MEASURE_STEPS,
        "probabilities": opinion.probabilities,
        "vacuity": opinion.vacuity[None],
        "imagery": scene.pixels,
    }
    given = SiteMaps(
        *(stack(scene, values, folder / f"{name}.tif") for name, values in layers.items())
    )
    labels = point_shapes(scene.grid, *centres(scene.grid, scene.places[labelled]))
    places = choose_sites(given, SiteRequest(VISITS, seed, labels=labels), Job(1)).places
    order = np.argsort(scene.places)
    return order[np.searchsorted(scene.places, places, sorter=order)]


def _withheld(scene: Scene, seed):
    return seed % (scene.classes.max() + 1)


def campaign(scene: Scene, way: str, seed: int, *, withhold: bool = False) -> list[float] | int:
    """Log-loss after each round. Or with one class withheld, the visits until it is found."""
    rng, count = np.random.default_rng(seed), scene.classes.max() + 1
    withheld, losses = _withheld(scene, seed) if withhold else -1, []
    members = (np.flatnonzero(scene.classes == k) for k in range(count) if k != withheld)
    labelled = np.concatenate([rng.permutation(own)[:FIRST_POINTS] for own in members])
    with tempfile.TemporaryDirectory() as folder:
        for number in range(WITHHOLDING_ROUNDS if withhold else ROUNDS + 1):
            classes = np.unique(scene.classes[labelled], return_inverse=True)[1]
            at, size = np.array(centres(scene.grid, scene.places[labelled])), len(labelled)
            data = TrainingSet(
                scene.pixels[:, labelled], classes, np.arange(size), at, np.ones(size)
            )
            opinion = learn(data, Recipe(), Job()).classifier.opinion(scene.pixels)
            if not withhold:
                own = np.take_along_axis(opinion.probabilities, scene.classes[None], 0)
                losses.append(float(-np.log(own.clip(1e-4)).mean()))
            if way == "ours":
                visited = our_sites(scene, opinion, labelled, seed, Path(folder))
            else:
                keys = (
                    rng.random(len(scene.classes))
                    if way == "random"
                    else opinion.probabilities.max(axis=0)
                )
                keys[labelled] = np.inf
                visited = np.argsort(keys)[:VISITS]
            if (is_found := scene.classes[visited] == withheld).any():
                return number * VISITS + int(is_found.argmax()) + 1
            labelled = np.r_[labelled, visited]
    return WITHHOLDING_ROUNDS * VISITS + 1 if withhold else losses


def measure(scene: Scene, way: str) -> tuple[np.ndarray, float]:
    curve = np.mean([campaign(scene, way, seed) for seed in SEEDS], axis=0)
    if way == "random":  # its expected wait is known exactly
        shares = (np.bincount(scene.classes) / len(scene.classes))[
            _withheld(scene, np.array(WITHHOLDING_SEEDS))
        ]
        return curve, np.mean((1 - (1 - shares) ** (WITHHOLDING_ROUNDS * VISITS + 1)) / shares)
    return curve, np.mean([campaign(scene, way, seed, withhold=True) for seed in WITHHOLDING_SEEDS])


def share_of_visits(curve: np.ndarray, target: float) -> float:
    """Until the curve first reaches the target. NaN if it never does."""
    if not len(reached := np.flatnonzero(curve <= target)):
        return np.nan
    step = reached[0]
    return (step - (target - curve[step]) / (curve[step - 1] - curve[step])) / ROUNDS


def main(folder: Path) -> None:
    shown = range(0, ROUNDS + 1, 2)
    losses = [f"{step * VISITS}" for step in shown]
    print_header("Scene", "Sites", *losses, "Visits to match random", "Visits to a withheld class")
    with Pool() as pool:
        for name, scene in scenes(folder).items():
            found = dict(
                zip(WAYS, pool.starmap(measure, [(scene, way) for way in WAYS], 1), strict=True)
            )
            for way, (curve, visits) in found.items():
                share = share_of_visits(curve, found["random"][0][-1])
                matched = "" if way == "random" else "never" if np.isnan(share) else f"{share:.0%}"
                print_row(
                    name, way, *(f"{curve[step]:.3f}" for step in shown), matched, f"{visits:.1f}"
                )


if __name__ == "__main__":
    main(Path(sys.argv[1]))

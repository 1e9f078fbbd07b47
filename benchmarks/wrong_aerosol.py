"""Train on a scene as it is, and test on the same scene corrected with a wrong aerosol depth.

python wrong_aerosol.py DATA_FOLDER [UNCERTAINTY]

Cells are accuracy / log-loss on held-out polygons, the mean of three splits. The paper's baselines
are each the average of 25 models, one for each realisation of the training pixels.
"""

import sys
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from harness import print_header, print_row
from label_shares import BANDS, PEERS, numbers, table
from osgeo import gdal, ogr
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from bayescover.engine.atmosphere.depths import draw_depths, published_uncertainty
from bayescover.engine.atmosphere.recorrection import fractions, recorrect
from bayescover.engine.atmosphere.table import Geometry, band_shape, scattering
from bayescover.engine.job import Job
from bayescover.engine.models.bands import band_code
from bayescover.engine.models.learning import learn
from bayescover.engine.models.methods import Recipe
from bayescover.engine.models.training_set import TrainingSet

DEPTH, TESTED_DEPTHS, GEOMETRY = 0.1, (0.1, 0.02, 0.18, 0.26), Geometry(35, 0, 0)
SPLITS, DRAWS, MOST_PEER_PIXELS = 3, 25, 1500


@dataclass(frozen=True)
class Scene:
    reflectance: np.ndarray  # (band, pixel)
    classes: np.ndarray
    groups: np.ndarray  # a polygon, a block or a point
    positions: np.ndarray  # (2, pixel)
    bands: tuple = tuple(BANDS)


def from_vectors(raster: Path, numbers: list[int], labels: Path, field: str) -> tuple:
    image, store = gdal.Open(str(raster)), ogr.Open(str(labels))
    grid = gdal.Translate("", image, format="MEM", bandList=[1], outputType=gdal.GDT_Int32)
    grid.GetRasterBand(1).Fill(0)
    layer = store.ExecuteSQL(f"SELECT *, fid + 0 AS n FROM {store.GetLayer().GetName()}")
    gdal.RasterizeLayer(grid, [1], layer, options=["ATTRIBUTE=n"])
    names, groups = {f["n"]: f[field] for f in layer}, grid.ReadAsArray()
    known = groups > 0
    classes = [names[group] for group in groups[known]]
    return image.ReadAsArray(band_list=numbers)[:, known], classes, groups[known], known.nonzero()


def amazon(folder: Path) -> Scene:
    files = folder / "s2_amazon"
    values, *rest = from_vectors(
        files / "sen2_l2a_12band.tif", [*range(2, 10), 11, 12], files / "training.gpkg", "class"
    )
    return Scene(values / 1e4 - 0.1, *map(np.array, rest))


def leipzig(folder: Path) -> Scene:
    files = folder / "s2_leipzig"
    values, *rest = from_vectors(
        files / "leipzig_raster.tif", [*range(1, 8)], files / "leipzig_points.gpkg", "land_cover"
    )
    bands = "B02", "B03", "B04", "B06", "B07", "B08", "B11"
    return Scene(values / 1e4, *map(np.array, rest), bands)


def slovenia(folder: Path) -> Scene:
    """A class's pixels in a block of 16 × 16 stand for a polygon, and 4 pixels part the blocks."""
    cover = gdal.Open(str(folder / "s2_slovenia/lulc.tif")).ReadAsArray()
    image = gdal.Open(str(folder / "s2_slovenia/s2_l1c_2015-08-30.tif"))
    (row, column), within = np.divmod(np.indices(cover.shape), 20)
    known = (cover > 1) & (within >= 4).all(axis=0)
    values = image.ReadAsArray(band_list=[*range(2, 10), 12, 13])[:, known]
    groups = ((row * 10 + column) * 10 + cover)[known]
    return Scene(values / 1e4, cover[known], groups, np.array(known.nonzero()))


def germany(folder: Path) -> Scene:
    rows = table(folder / "s2_germany_table/pixels.csv")
    rows = [rows[i] for i in np.unique(numbers(rows), axis=0, return_index=True)[1]]
    classes, groups = np.array([(r["Label"], r["Region"] + r["ID"] + r["Label"]) for r in rows]).T
    return Scene(numbers(rows).T / 1e4, classes, groups, np.zeros((2, len(rows))))


def rondonia(folder: Path) -> Scene:
    rows = table(folder / "s2_rondonia_series/samples_long.csv")
    rows = [row for row in rows if row["date"] == "2019-06-26"]
    positions = numbers(rows, ["longitude", "latitude"]).T * 11_000
    classes = np.array([row["label"] for row in rows])
    return Scene(numbers(rows).T, classes, np.arange(len(rows)), positions)


SCENES = amazon, slovenia, leipzig, germany, rondonia


def corrected(scene: Scene, depths: np.ndarray) -> list[np.ndarray]:
    shapes = [band_shape("sentinel-2", band_code(band)) for band in scene.bands]
    air = scattering("continental", GEOMETRY, shapes, np.r_[DEPTH, depths])
    pixels = scene.reflectance.astype("float32")
    return [recorrect(pixels, f) for f in fractions(air, np.tile([1, 0], (len(shapes), 1)))]


def scores(probabilities: np.ndarray, truth: np.ndarray) -> tuple[float, float]:
    own = probabilities[truth, np.arange(len(truth))]
    return np.mean(probabilities.argmax(axis=0) == truth), -np.log(own.clip(1e-4)).mean()


def one_split(scene: Scene, uncertainty: float, seed: int, peers: dict) -> dict[str, list]:
    """Each method's scores at each tested depth, trained on half of each class's groups."""
    rng = np.random.default_rng(seed)
    classes, groups = (np.unique(v, return_inverse=True)[1] for v in (scene.classes, scene.groups))
    halves = [rng.permutation(np.unique(groups[classes == k]))[::2] for k in np.unique(classes)]
    train = np.isin(groups, np.concatenate(halves))
    draws = [d[:, train] for d in corrected(scene, draw_depths(DEPTH, uncertainty, DRAWS, rng))]
    tests = [pixels[:, ~train] for pixels in corrected(scene, np.array(TESTED_DEPTHS))]
    data = TrainingSet(
        scene.reflectance[:, train].astype("float32"),
        classes[train],
        np.unique(groups[train], return_inverse=True)[1],
        scene.positions[:, train].astype(float),
        np.ones(train.sum()),
    )

    answers = {}
    for method in "bqda", "bqda-classic":
        for title, given in ("", None), (", draws", lambda chosen: (d[:, chosen] for d in draws)):
            classifier = learn(data, Recipe(method, seed), Job(), draws=given).classifier
            answers[method + title] = [classifier.opinion(t).probabilities for t in tests]
    few = rng.permutation(train.sum())[:MOST_PEER_PIXELS]
    for name, make in peers.items():
        fits = [
            make_pipeline(StandardScaler(), make()).fit(draw.T[few], data.classes[few])
            for draw in draws
        ]
        answers[name] = [np.mean([f.predict_proba(t.T).T for f in fits], axis=0) for t in tests]
    return {name: [scores(p, classes[~train]) for p in found] for name, found in answers.items()}


def main(folder: Path, uncertainty: float, peers: dict, seeds: range = range(SPLITS)) -> None:
    titles = ["bqda", "bqda, draws", "bqda-classic", "bqda-classic, draws", *peers]
    print_header("Scene", "Depth wrong by", *titles)
    for load in SCENES:
        scene = load(folder)
        splits = [one_split(scene, uncertainty, seed, peers) for seed in seeds]
        for index, depth in enumerate(TESTED_DEPTHS):
            means = (np.mean([split[title][index] for split in splits], axis=0) for title in titles)
            cells = (f"{accuracy:.3f} / {loss:.4f}" for accuracy, loss in means)
            print_row(load.__name__.title(), f"{depth - DEPTH:+.2f}", *cells)


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # the network seldom converges
    given = float(sys.argv[2]) if sys.argv[2:] else published_uncertainty(DEPTH, "cams")
    main(Path(sys.argv[1]), given, PEERS)

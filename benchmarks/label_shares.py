"""The experiment of Bilson, McCrory and Pustogvar: train on a small random share of the pixels.

python label_shares.py DATA_FOLDER

Each cell is macro F1 / macro F2 / cross-entropy / Brier, the mean of five draws. As in the paper,
the last two are divided by what the test set's class shares alone would score.
"""

import csv
import sys
import warnings
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from harness import print_header, print_row
from osgeo import gdal
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis, QuadraticDiscriminantAnalysis
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import brier_score_loss, fbeta_score
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from bayescover.engine.job import Job
from bayescover.engine.models.learning import learn
from bayescover.engine.models.methods import Recipe
from bayescover.engine.models.training_set import TrainingSet

SHARES, DRAWS, LEAST_PER_CLASS = (0.001, 0.005, 0.01, 0.05, 0.1), 5, 3
BANDS = ["B02", "B03", "B04", "B05", "B06", "B07", "B08", "B8A", "B11", "B12"]
PEERS = {
    "LDA": LinearDiscriminantAnalysis,
    # Plain QDA cannot be fitted to fewer pixels than bands.
    "QDA": lambda: QuadraticDiscriminantAnalysis(solver="eigen", shrinkage=0.01, tol=0),
    "Forest": lambda: RandomForestClassifier(100, random_state=0),
    "Network": lambda: MLPClassifier(max_iter=500, random_state=0),
}


@dataclass(frozen=True)
class Data:
    pixels: np.ndarray  # (pixel, band)
    classes: np.ndarray
    positions: np.ndarray  # (pixel, 2)
    transfer: str
    other_pixels: np.ndarray
    other_classes: np.ndarray


def slovenia(folder: Path) -> Data:
    cover = gdal.Open(str(folder / "s2_slovenia/lulc.tif")).ReadAsArray()
    known = cover > 1  # class 1 has 11 pixels
    first, second = (
        gdal.Open(str(folder / f"s2_slovenia/s2_l1c_2015-{day}.tif"))
        .ReadAsArray(band_list=[*range(2, 10), 12, 13])[:, known]
        .T
        for day in ("08-30", "09-09")
    )
    classes = np.unique(cover[known], return_inverse=True)[1]
    return Data(first, classes, np.argwhere(known), "ten days later", second, classes)


def table(path: Path) -> list[dict[str, str]]:
    with path.open() as file:
        return list(csv.DictReader(file))


def numbers(rows: list[dict[str, str]], columns: list[str] = BANDS) -> np.ndarray:
    return np.array([[row[column] for column in columns] for row in rows], float)


def rondonia(folder: Path) -> Data:
    rows = sorted(
        table(folder / "s2_rondonia_series/samples_long.csv"), key=lambda row: row["sample_id"]
    )
    stable = [row for row in rows if row["label"] != "Deforestation"]
    first, second = (
        [row for row in stable if row["date"] == day] for day in ("2018-07-28", "2019-07-12")
    )
    classes = np.unique([row["label"] for row in first], return_inverse=True)[1]
    positions = numbers(first, ["longitude", "latitude"]) * 11_100
    return Data(numbers(first), classes, positions, "a year later", numbers(second), classes)


def germany(folder: Path) -> Data:
    """The table has one date and no coordinates: a polygon's pixels are put on one spot."""
    repeated = table(folder / "s2_germany_table/pixels.csv")
    rows = list({tuple(row[band] for band in BANDS): row for row in repeated}.values())
    classes = np.unique([row["Label"] for row in rows], return_inverse=True)[1]
    polygons = np.unique([row["Region"] + row["ID"] for row in rows], return_inverse=True)[1]
    positions, pixels = np.column_stack(np.divmod(polygons, 14)) * 1000, numbers(rows)
    home = np.array([row["Region"] != "Muenster" for row in rows])
    return Data(
        pixels[home],
        classes[home],
        positions[home],
        "another region",
        pixels[~home],
        classes[~home],
    )


def fitted(name: str, data: Data, train: np.ndarray):
    """A function from (pixel, band) values to (pixel, class) probabilities."""
    pixels, classes = data.pixels[train].astype("float32"), data.classes[train]
    if name in PEERS:
        return make_pipeline(StandardScaler(), PEERS[name]()).fit(pixels, classes).predict_proba
    points = TrainingSet(
        pixels.T, classes, np.arange(len(train)), data.positions[train].T * 1.0, np.ones(len(train))
    )
    classifier = learn(points, Recipe(name), Job()).classifier
    return lambda values: classifier.opinion(values.T).probabilities.T


def scores(probabilities: np.ndarray, truth: np.ndarray) -> list[float]:
    shares, mapped = np.unique(truth, return_counts=True)[1] / len(truth), probabilities.argmax(1)
    loss = -np.log(probabilities[np.arange(len(truth)), truth].clip(1e-4)).mean()
    brier = brier_score_loss(truth, probabilities, labels=range(probabilities.shape[1]))
    return [
        *(
            fbeta_score(truth, mapped, beta=b, labels=np.unique(truth), average="macro")
            for b in (1, 2)
        ),
        loss / -(shares @ np.log(shares)),
        brier / (shares @ (1 - shares)),
    ]


def trial(name: str, data: Data, share: float, seed: int) -> list[list[float]]:
    rng = np.random.default_rng(seed)
    members = [np.flatnonzero(data.classes == k) for k in np.unique(data.classes)]
    train = np.concatenate(
        [rng.permutation(m)[: max(LEAST_PER_CLASS, round(share * len(m)))] for m in members]
    )
    predict, rest = fitted(name, data, train), np.setdiff1d(range(len(data.classes)), train)
    other = rest if data.other_classes is data.classes else slice(None)
    return [
        scores(predict(data.pixels[rest]), data.classes[rest]),
        scores(predict(data.other_pixels[other]), data.other_classes[other]),
    ]


if __name__ == "__main__":
    warnings.simplefilter("ignore")  # the peers complain of tiny classes
    names = ["bqda", "bqda-classic", *PEERS]
    print_header("Data", "Tested on", "Share", *names)
    for load in slovenia, rondonia, germany:
        data = load(Path(sys.argv[1]))
        results = np.mean(
            [[[trial(n, data, s, seed) for n in names] for s in SHARES] for seed in range(DRAWS)],
            axis=0,
        )
        for index, test in enumerate(("the same image", data.transfer)):
            for share, row in zip(SHARES, results[:, :, index], strict=True):
                cells = (" / ".join(f"{value:.2f}" for value in cell) for cell in row)
                print_row(load.__name__.title(), test, f"{100 * share:g} %", *cells)

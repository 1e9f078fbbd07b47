"""What smoothing and combining do to maps of real scenes, judged on polygons that were not used.

python combining.py DATA_FOLDER [FIRST_SEED [SPLITS]]

Each split trains on half of every class's polygons. Figures are means over the splits.
"""

import os
import shutil
import sys
import tempfile
from dataclasses import dataclass
from functools import cache
from itertools import count
from pathlib import Path

import numpy as np
from harness import print_header, print_row
from osgeo import gdal, ogr
from qgis.core import QgsApplication
from scipy import ndimage

import bayescover

TEN_BANDS = [*range(2, 10), 12, 13]
CLEAR, CLOUDY = ("08-30", "07-11", "09-09"), ("07-31_cloudy", "08-20_cloudy")
NUMBERS = count()


@dataclass(frozen=True)
class Split:
    labels: str
    truth: np.ndarray  # (row, column) class ids; 0 except in the polygons held out


@cache
def started() -> tuple[object, ...]:
    """QGIS and the plugin, which must stay alive. Hundreds of runs share one start."""
    application = QgsApplication([], False)
    application.initQgis()
    sys.path.append(str(Path(application.pkgDataPath()) / "python" / "plugins"))
    plugin = bayescover.classFactory(None)
    plugin.initProcessing()
    return application, plugin


def scratch(name: str) -> str:
    return f"{next(NUMBERS)}-{name}"


def read(path: str) -> np.ndarray:
    with gdal.Open(str(path)) as dataset:
        return dataset.ReadAsArray() * (dataset.GetRasterBand(1).GetScale() or 1)


def run(name: str, **parameters: object) -> tuple[str, str]:
    maps = {key: str(Path(scratch(f"{key}.tif")).resolve()) for key in ("PROBABILITIES", "VACUITY")}
    started()
    import processing

    processing.run(f"bayescover:{name}", parameters | maps)
    return maps["PROBABILITIES"], maps["VACUITY"]


def classify(imagery: str, split: Split, **more: object) -> tuple[str, str]:
    return run("classify", INPUT=[imagery], LABELS=split.labels, FIELD="class", **more)


def revise(name: str, first: tuple[str, str], *others: tuple[str, str], **more) -> tuple[str, str]:
    more["EVIDENCE_PROBABILITIES"] = [own[0] for own in others]
    more["EVIDENCE_VACUITY"] = [own[1] for own in others]
    return run(name, INPUT_PROBABILITIES=first[0], INPUT_VACUITY=first[1], **more)


def with_bands(path: Path, bands: list[int]) -> str:
    gdal.Translate(target := scratch(path.name), str(path), bandList=bands)
    return target


def polygons(imagery: str, labels: Path) -> tuple[np.ndarray, np.ndarray]:
    """Each pixel's class and polygon, or 0."""
    canvas = gdal.Translate("", imagery, format="MEM", bandList=[1], outputType=gdal.GDT_Int32)
    canvas.GetRasterBand(1).Fill(0)
    with ogr.Open(str(labels)) as store:
        layer = store.GetLayer()
        names = ["", *(feature["class"] for feature in layer)]
        query = f"SELECT fid + 0 AS number, {layer.GetGeometryColumn()} FROM {layer.GetName()}"
    gdal.Rasterize(canvas, str(labels), SQLStatement=query, attribute="number")
    groups = canvas.ReadAsArray()
    return np.unique(names, return_inverse=True)[1][groups], groups


def fields(labels: Path) -> tuple[np.ndarray, np.ndarray]:
    """Each connected field is a polygon. Classes that have only one are left out."""
    classes, groups = read(labels).astype(int), 0
    for k in range(1, classes.max() + 1):
        own, found = ndimage.label(classes == k, np.ones((3, 3)))
        groups += (own * 100 + k) * (own > 0) * (found > 1)
    return classes * (groups > 0), groups


def blocks(labels: Path) -> tuple[np.ndarray, np.ndarray]:
    """A class's pixels in a square of 16 are a polygon, with 4 between squares."""
    classes = read(labels).astype(int)
    (rows, columns), within = np.divmod(np.indices(classes.shape), 20)
    classes[(within < 4).any(axis=0) | (classes == 1)] = 0  # class 1 has 11 pixels
    return classes, ((rows * 1000 + columns) * 100 + classes) * (classes > 0)


def split(imagery: str, classes: np.ndarray, groups: np.ndarray, seed: int) -> Split:
    rng, chosen = np.random.default_rng(seed), []
    for k in np.unique(classes[classes > 0]):
        own = rng.permutation(np.unique(groups[classes == k]))
        chosen += own[: (len(own) + 1) // 2].tolist()
    is_taught = np.isin(groups, chosen)
    canvas = gdal.Translate("", imagery, format="MEM", bandList=[1], outputType=gdal.GDT_Int32)
    canvas.WriteArray(classes * is_taught)
    with ogr.GetDriverByName("GPKG").CreateDataSource(path := scratch("labels.gpkg")) as store:
        layer, band = store.CreateLayer("labels", canvas.GetSpatialRef()), canvas.GetRasterBand(1)
        layer.CreateField(ogr.FieldDefn("class", ogr.OFTInteger))
        gdal.Polygonize(band, band, layer, 0, ["8CONNECTED=8"])
    return Split(path, classes * ~is_taught)


def scores(probabilities: np.ndarray, own: Split) -> tuple[float, float]:
    """The share of errors, and the log-loss."""
    truth = np.unique(own.truth[own.truth > 0], return_inverse=True)[1]
    held = probabilities[:, own.truth > 0]
    loss = -np.log(held[truth, np.arange(len(truth))].clip(1e-4)).mean()
    return (held.argmax(axis=0) != truth).mean(), loss


def majority(probabilities: np.ndarray) -> np.ndarray:
    """Votes in 3 x 3 pixels. A tie goes to the class that the pixel itself finds likelier."""
    winners = probabilities.argmax(axis=0) == np.arange(len(probabilities))[:, None, None]
    return ndimage.uniform_filter(winners * 1.0, (1, 3, 3)) + probabilities / 100


def smoothing(scenes: dict[str, tuple], seeds: range) -> None:
    print_header("Scene", "Errors", "Removed", "By a majority", "Log-loss", "Smoothed", "Worse in")
    for name, (imagery, *labels) in scenes.items():
        found = []
        for own in (split(imagery, *labels, seed) for seed in seeds):
            maps = classify(imagery, own)
            before, after = read(maps[0]), read(revise("smooth", maps)[0])
            found.append([scores(p, own) for p in (before, after, majority(before))])
        errors, losses = np.array(found).T
        removed = (f"{100 * (1 - own.sum() / errors[0].sum()):.1f} %" for own in errors[1:])
        worse = f"{(losses[1] > losses[0]).sum()} of {len(seeds)}"
        means = (f"{own.mean():.3f}" for own in losses[:2])
        print_row(name, f"{100 * errors[0].mean():.1f} %", *removed, *means, worse)


def combining(data: Path, dates: dict[str, str], labels: tuple, seeds: range) -> None:
    found: dict[str, list] = {}
    for own in (split(dates[CLEAR[0]], *labels, seed) for seed in seeds):
        model = str(Path(scratch("model.json")).resolve())
        clear = [classify(dates[day], own, MODEL=model) for day in CLEAR]
        maps = dict(zip(CLEAR, clear, strict=True))
        maps["Three clear dates"] = revise("combine", *clear)
        maps["Three, untempered"] = revise("combine", *clear, TEMPERING=False)
        for day in CLOUDY:
            for how, cloudy in (
                ("a clear date's model", run("predict", INPUT=[dates[day]], MODEL=model)),
                ("its own model", classify(dates[day], own)),
            ):
                maps[f"Three and {day} by {how}"] = revise("combine", *clear, cloudy)
        height = {"EVIDENCE_RASTERS": [str(data / "s2_slovenia/dem.tif")], "FIELD": "class"}
        maps[f"{CLEAR[0]} and elevation"] = revise("combine", clear[0], LABELS=own.labels, **height)
        for title, (probabilities, _) in maps.items():
            found.setdefault(title, []).append(scores(read(probabilities), own))
    best = np.min([found[day] for day in CLEAR], axis=0)[:, 1]
    print_header("Slovenia", "Errors", "Log-loss", "Beats the best date in")
    for title, own in found.items():
        errors, losses = np.array(own).T
        wins = f"{(losses < best).sum()} of {len(seeds)}"
        print_row(title, f"{100 * errors.mean():.1f} %", f"{losses.mean():.4f}", wins)


def ancillary(data: Path, scenes: dict[str, tuple], seeds: range) -> None:
    print_header("Scene and layer", "Errors", "Combined", "Log-loss", "Combined")
    for name, layer in (
        ("Gewata", "landsat_gewata/vcf_2000.tif"),
        ("Gewata", "landsat_gewata/lulc_2011.tif"),
        ("Amazon", "s2_amazon/srtm.tif"),
    ):
        (imagery, *labels), found = scenes[name], []
        for own in (split(imagery, *labels, seed) for seed in seeds):
            maps, given = classify(imagery, own), {"LABELS": own.labels, "FIELD": "class"}
            combined = revise("combine", maps, EVIDENCE_RASTERS=[str(data / layer)], **given)
            found.append([scores(read(p), own) for p, _ in (maps, combined)])
        errors, losses = np.mean(found, axis=0).T
        cells = *(f"{100 * share:.1f} %" for share in errors), *(f"{loss:.3f}" for loss in losses)
        print_row(f"{name}, {Path(layer).stem}", *cells)


def main(data: Path, seeds: range) -> None:
    slovenia = data / "s2_slovenia"
    dates = {
        day: with_bands(slovenia / f"s2_l1c_2015-{day}.tif", TEN_BANDS) for day in CLEAR + CLOUDY
    }
    gewata = str(data / "landsat_gewata/etm_2001.tif")
    amazon = with_bands(data / "s2_amazon/sen2_l2a_12band.tif", [*range(2, 10), 11, 12])
    pines = data / "indian_pines"
    scenes = {
        "Gewata": (gewata, *polygons(gewata, data / "landsat_gewata/training.gpkg")),
        "Indian Pines": (str(pines / "aviris_200band.tif"), *fields(pines / "labels.tif")),
        "Amazon": (amazon, *polygons(amazon, data / "s2_amazon/training.gpkg")),
        "Slovenia": (dates[CLEAR[0]], *blocks(slovenia / "lulc.tif")),
    }
    smoothing(scenes, seeds)
    combining(data, dates, scenes["Slovenia"][1:], seeds)
    ancillary(data, scenes, seeds)


if __name__ == "__main__":
    first, splits = [*map(int, sys.argv[2:]), *(0, 10)[len(sys.argv) - 2 :]]
    with tempfile.TemporaryDirectory() as folder:
        copy = shutil.copytree(sys.argv[1], Path(folder) / "data")  # QGIS writes beside its inputs
        os.chdir(folder)
        main(copy, range(first, first + splits))
    os._exit(0)  # QGIS can crash in the interpreter's shutdown

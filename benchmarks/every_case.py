"""The rows of every_algorithm.py. To add one, write a function that is named as its algorithm."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from every_input import PRODUCT, QUALITY_BANDS, YEARS, Inputs
from every_reference import Files, Peer
from harness import MAPS, orfeo


@dataclass(frozen=True)
class Case:
    parameters: dict[str, object]
    reference: Peer | Files


CASES: dict[str, Callable[[Inputs, Path], Case]] = {}


def row(make: Callable[[Inputs, Path], Case]) -> Callable[[Inputs, Path], Case]:
    """`make` takes the inputs, and an empty folder for the outputs."""
    CASES[make.__name__] = make
    return make


def _maps(out: Path) -> dict[str, Path]:
    return {name: out / f"{name}.tif" for name in MAPS}


def _revised(inputs: Inputs) -> dict[str, Path]:
    return {f"INPUT_{name}": inputs.map(name) for name in ("PROBABILITIES", "VACUITY")}


def _forest_training(inputs: Inputs, forest: Path) -> list[object]:
    given = "-io.il", inputs.imagery, "-io.vd", inputs.labels, "-sample.vfn", "class"
    return orfeo("TrainImagesClassifier", *given, "-classifier", "rf", "-io.out", forest)


def _forest_mapping(inputs: Inputs, forest: Path, out: Path) -> list[object]:
    maps = "-out", out / "forest.tif", "uint8", "-confmap", out / "votes.tif"
    return orfeo("ImageClassifier", "-in", inputs.imagery, "-model", forest, *maps)


@row
def classify(inputs: Inputs, out: Path) -> Case:
    given = {"INPUT": [inputs.imagery], "REPORT": out / "report.html"} | inputs.training
    forest = out / "forest.txt"
    commands = _forest_training(inputs, forest), _forest_mapping(inputs, forest, out)
    return Case(given | _maps(out), Peer("Orfeo", commands))


@row
def train(inputs: Inputs, out: Path) -> Case:
    files = {"MODEL": out / "model.json", "REPORT": out / "report.html"}
    peer = Peer("Orfeo", [_forest_training(inputs, out / "forest.txt")])
    return Case({"INPUT": [inputs.imagery]} | inputs.training | files, peer)


@row
def predict(inputs: Inputs, out: Path) -> Case:
    given = {"INPUT": [inputs.imagery], "MODEL": inputs.file("model.json")}
    return Case(given | _maps(out), Files([inputs.imagery], out))


@row
def batch(inputs: Inputs, out: Path) -> Case:
    given = {"SCENES": inputs.scenes, "MODEL": inputs.file("model.json"), "FOLDER": out}
    return Case(given, Files([inputs.date(year) for year in YEARS], out))


@row
def importproduct(inputs: Inputs, out: Path) -> Case:
    product = inputs.file(f"{PRODUCT}.tar")
    flags = [f"/vsitar/{product}/{PRODUCT}_{name}.TIF" for name in QUALITY_BANDS]
    return Case({"PRODUCT": product, "OUTPUT": out / "scene.vrt"}, Files(flags, out))


@row
def perturb(inputs: Inputs, out: Path) -> Case:
    facts = {"SCALE": 1e-4, "OFFSET": 0, "AOD": 0.23, "SUN_ZENITH": 41}
    files = {"REALISATIONS": out / "draws.json", "SPREAD": out / "spread.tif"}
    return Case({"INPUT": [inputs.imagery]} | facts | files, Files([inputs.imagery], out))


@row
def collectrealisations(inputs: Inputs, out: Path) -> Case:
    dates = [inputs.date(year) for year in YEARS]
    listing = Peer("GDAL", [["gdalbuildvrt", "-separate", out / "dates.vrt", *dates]])
    return Case({"INPUT": dates, "REALISATIONS": out / "draws.json"}, listing)


@row
def features(inputs: Inputs, out: Path) -> Case:
    given = {"INPUT": [inputs.imagery], "INDICES": ["usual"], "OUTPUT": out / "features.tif"}
    bands = {"green": 3, "red": 4, "nir": 5, "mir": 6}
    command = orfeo("RadiometricIndices", "-in", inputs.imagery, "-out", out / "indices.tif")
    command += [word for name, band in bands.items() for word in (f"-channels.{name}", band)]
    command += ["-list", "Vegetation:NDVI", "Vegetation:RVI"]
    command += ["Water:NDWI", "Water:NDWI2", "Water:MNDWI"]
    return Case(given, Peer("Orfeo", [command]))


@row
def comparesources(inputs: Inputs, out: Path) -> Case:
    sources = [inputs.imagery, inputs.date(1), inputs.file("height.tif")]
    given = {"INPUT": sources, "REPORT": out / "report.html"} | inputs.training
    return Case(given, Files(sources))


@row
def combine(inputs: Inputs, out: Path) -> Case:
    rasters = {f"EVIDENCE_{name}": [inputs.map(name, 1)] for name in ("PROBABILITIES", "VACUITY")}
    rasters["EVIDENCE_RASTERS"] = [inputs.file("height.tif")]
    parcels = {"EVIDENCE_VECTORS": [inputs.file("parcels.gpkg")], "EVIDENCE_FIELDS": "class"}
    read = [*_revised(inputs).values(), *(path for (path,) in rasters.values())]
    given = _revised(inputs) | rasters | parcels | inputs.training
    return Case(given | _maps(out), Files(read, out))


@row
def smooth(inputs: Inputs, out: Path) -> Case:
    return Case(_revised(inputs) | _maps(out), Files(list(_revised(inputs).values()), out))


@row
def fieldsites(inputs: Inputs, out: Path) -> Case:
    maps = {name: inputs.map(name) for name in ("PRIORITY", "PROBABILITIES", "VACUITY")}
    given = maps | {"INPUT": [inputs.imagery], "LABELS": inputs.labels}
    return Case(given | {"SITES": out / "sites.gpkg"}, Files([*maps.values(), inputs.imagery]))


@row
def sample(inputs: Inputs, out: Path) -> Case:
    maps = {name: inputs.map(name) for name in ("CLASSES", "PRIORITY")}
    return Case(maps | {"SAMPLE": out / "sample.gpkg"}, Files(list(maps.values())))


@row
def assess(inputs: Inputs, out: Path) -> Case:
    maps = {name: inputs.map(name) for name in ("CLASSES", "PROBABILITIES")}
    files = {"TABLE": out / "areas.gpkg", "REPORT": out / "report.html"}
    return Case(maps | {"SAMPLE": inputs.file("observed.gpkg")} | files, Files(list(maps.values())))


@row
def stablelabels(inputs: Inputs, out: Path) -> Case:
    classes, confidences = (
        [inputs.map(name, year) for year in YEARS] for name in ("CLASSES", "PROBABILITIES")
    )
    given = {"CLASSES": classes, "CONFIDENCE": confidences, "THRESHOLD": 0.7}
    return Case(given | {"LABELS": out / "stable.gpkg"}, Files(classes + confidences))


@row
def exampledata(_: Inputs, out: Path) -> Case:
    return Case({"FOLDER": out, "LOAD": False}, Files([], out))

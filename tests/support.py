"""Small scenes with known answers, and running algorithms on them as a user's script does."""

import json
import os
import subprocess
from itertools import count
from pathlib import Path

import numpy as np
import processing
import pytest
from desktop import launch, new_profile
from osgeo import gdal, gdal_array, ogr, osr
from qgis.core import QgsProcessingException, QgsProcessingFeedback

ROOT = Path(__file__).resolve().parent.parent
TRANSFORM = (500_000, 10, 0, 5_500_000, 0, -10)
CRS = "EPSG:32632"
NAMES = ("B02", "B03", "B04", "B08")
SPECTRA = {
    "crop": (900, 1200, 1300, 2600),
    "forest": (300, 550, 350, 3300),
    "water": (600, 500, 300, 200),
}
USUAL_MAPS = ("CLASSES", "PROBABILITIES", "VACUITY", "DISSONANCE", "PRIORITY")
ALL_MAPS = (*USUAL_MAPS, "CONFIDENCE", "ENTROPY")


def refusal(pattern):
    return pytest.raises(QgsProcessingException, match=pattern)


def reference(crs):
    system = osr.SpatialReference()
    system.SetFromUserInput(crs)
    system.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return system


def write_raster(
    path,
    cube,
    names=(),
    *,
    transform=TRANSFORM,
    crs=CRS,
    nodata=None,
    options=(),
    scaling=None,
    metadata=None,
):
    kind = gdal_array.flip_code(cube.dtype)
    with gdal.GetDriverByName("GTiff").Create(
        str(path), cube.shape[2], cube.shape[1], len(cube), kind, list(options)
    ) as dataset:
        if transform:
            dataset.SetGeoTransform(transform)
        if crs:
            dataset.SetSpatialRef(reference(crs))
        dataset.SetMetadata(metadata or {})
        for index in range(len(cube)):
            band = dataset.GetRasterBand(index + 1)
            if names:
                band.SetDescription(names[index])
            if nodata is not None:
                band.SetNoDataValue(nodata)
            if scaling:
                band.SetScale(scaling[0])
                band.SetOffset(scaling[1])
        dataset.WriteArray(cube)
    return str(path)


def write_labels(path, labels, *, crs=CRS, kind=ogr.OFTString, layer="labels"):
    """`labels` are (class, WKT) pairs. An existing GeoPackage gains a layer."""
    driver = ogr.GetDriverByName("GPKG")
    with (
        driver.Open(str(path), 1)
        if Path(path).exists()
        else driver.CreateDataSource(str(path)) as store
    ):
        table = store.CreateLayer(layer, reference(crs) if crs else None)
        table.CreateField(ogr.FieldDefn("class", kind))
        table.StartTransaction()
        for value, wkt in labels:
            feature = ogr.Feature(table.GetLayerDefn())
            feature["class"] = value
            if wkt:
                feature.SetGeometry(ogr.CreateGeometryFromWkt(wkt))
            with gdal.quiet_errors():
                table.CreateFeature(feature)
        table.CommitTransaction()
    return str(path)


def place(column, row, transform=TRANSFORM):
    return "{} {}".format(*gdal.ApplyGeoTransform(transform, column, row))


def box(column, row, width, height, transform=TRANSFORM):
    corners = [(0, 0), (width, 0), (width, height), (0, height), (0, 0)]
    ring = ", ".join(place(column + x, row + y, transform) for x, y in corners)
    return f"POLYGON (({ring}))"


def read(path):
    """Scaled (band, row, column) values with NaN for nodata."""
    with gdal.Open(str(path)) as dataset:
        bands = [dataset.GetRasterBand(index + 1) for index in range(dataset.RasterCount)]
        known = [band.GetMaskBand().ReadAsArray() for band in bands]
        return np.where(known, [b.ReadAsArray() * (b.GetScale() or 1.0) for b in bands], np.nan)


class Log(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.lines, self.warnings = [], []

    def pushInfo(self, text):
        self.lines.append(text)

    def pushWarning(self, text):
        self.lines.append(text)
        self.warnings.append(text)


class Run:
    def __init__(self, algorithm, parameters, feedback=None, context=None):
        feedback = feedback or Log()
        plain = {k: str(v) if isinstance(v, Path) else v for k, v in parameters.items()}
        self.results = processing.run(f"bayescover:{algorithm}", plain, None, feedback, context)
        self.log, self.warnings = "\n".join(feedback.lines), feedback.warnings

    def __getitem__(self, name):
        return read(self.results[name])

    @property
    def classes(self):
        return self["CLASSES"][0]

    @property
    def model(self):
        return json.loads(Path(self.results["MODEL"]).read_text(encoding="utf-8"))

    def each_class(self, key):
        return [entry[key] for entry in self.model["classes"]]

    @property
    def counts(self):
        return pytest.approx(self.each_class("count"))

    def assert_same_maps(self, other, tolerance=0):
        for name in USUAL_MAPS:
            allowed = (
                tolerance if name == "PROBABILITIES" or not tolerance else max(tolerance, 0.0041)
            )
            np.testing.assert_allclose(self[name], other[name], rtol=0, atol=allowed, err_msg=name)


class Site:
    """48 x 60 pixels in upright stripes of crop, forest and water, with four 5 x 5 boxes each."""

    def __init__(self, folder):
        self.folder, self._numbers = folder, count()
        self.truth = np.repeat([1, 2, 3], 20)[None].repeat(48, axis=0)
        noise = np.random.default_rng(0).normal(0, 40, (4, 48, 60))
        self.cube = (np.array(list(SPECTRA.values())).T[:, self.truth - 1] + noise).astype("uint16")

    def path(self, name):
        return self.folder / f"{next(self._numbers)}-{name}"

    def boxes(self, classes=tuple(SPECTRA), transform=TRANSFORM):
        return [
            (value, box(20 * k + 4, row, 5, 5, transform))
            for k, value in enumerate(classes)
            for row in (2, 14, 26, 38)
        ]

    def raster(self, cube=None, names=NAMES, **options):
        return write_raster(
            self.path("scene.tif"), self.cube if cube is None else cube, names, **options
        )

    def labels(self, labels=None, **options):
        return write_labels(
            self.path("labels.gpkg"), self.boxes() if labels is None else labels, **options
        )

    def outputs(self, names=ALL_MAPS):
        return {name: self.path(f"{name}.tif") for name in names}

    def training(self, imagery=None, labels=None):
        return {
            "INPUT": imagery or self.raster(),
            "LABELS": self.labels() if labels is None else labels,
            "FIELD": "class",
            "MODEL": self.path("model.json"),
        }

    def train(self, imagery=None, labels=None, **more):
        return Run("train", self.training(imagery, labels) | more)

    def classify(self, imagery=None, labels=None, **more):
        return Run("classify", self.training(imagery, labels) | self.outputs() | more)

    def predict(self, trained, imagery=None, **more):
        given = {"INPUT": imagery or self.raster(), "MODEL": trained.results["MODEL"]}
        return Run("predict", given | self.outputs() | more)


class Headless:
    """`qgis_process` in an empty profile."""

    def __init__(self, folder, plugins):
        new_profile(folder)
        self.environment = os.environ | {
            "QGIS_CUSTOM_CONFIG_PATH": str(folder),
            "QGIS_PLUGINPATH": str(plugins),
        }

    def start(self, *words, **options):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        command = ["qgis_process", *map(str, words)]
        return subprocess.Popen(command, text=True, env=self.environment, **pipes, **options)

    def start_algorithm(self, name, parameters, **options):
        arguments = [f"{key}={value}" for key, value in parameters.items()]
        return self.start("run", f"bayescover:{name}", "--", *arguments, **options)

    def desktop(self, script, function, given=None, **options):
        """What a script's function returns when it is run in the real desktop."""
        return launch(script, function, given, self.environment, **options)

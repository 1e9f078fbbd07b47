"""The inputs of every_algorithm.py, which are unlike those of the other benchmarks.

Seven Landsat bands in LZW strips, on a grid in degrees, with 15 classes.
"""

import shutil
import tarfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from harness import MAPS, algorithm, timed
from osgeo import gdal, osr
from simulated import Setting, write_imagery, write_labels

from bayescover.engine.simulation.scene import simulate

CACHE = Path(__file__).resolve().parent.parent / "dist" / "benchmarks"
SIZES = {"small": (370, 150), "large": (4_700, 3_000)}  # pixels a side, and labelled polygons
CLASSES, YEARS = 15, range(3)
PRODUCT = "LC08_L2SP_168060_20210712_20210720_02_T1"
QUALITY_BANDS = "QA_PIXEL", "QA_RADSAT"

_BANDS = 0, 0.4, 1, 2, 7, 8, 9  # among Sentinel-2's
_STRIPS = "COMPRESS=LZW", "PREDICTOR=2", "NUM_THREADS=ALL_CPUS"
_CLEAR, _CLOUD = 21_824, 22_280  # in QA_PIXEL


@dataclass(frozen=True)
class Inputs:
    size: str

    def file(self, name: str) -> Path:
        return CACHE / self.size / name

    def date(self, year: int) -> Path:
        return self.scenes / f"date{year}.tif"

    def map(self, name: str, year: int = 0) -> Path:
        return self.file(f"{name.lower()}{year}.tif")

    @property
    def scenes(self) -> Path:
        return self.file("scenes")

    @property
    def imagery(self) -> Path:
        return self.date(0)

    @property
    def labels(self) -> Path:
        return self.file("labels.gpkg")

    @property
    def training(self) -> dict[str, object]:
        return {"LABELS": self.labels, "FIELD": "class"}


def inputs_of(size: str) -> Inputs:
    inputs = Inputs(size)
    if not (mark := inputs.file("complete")).exists():
        shutil.rmtree(mark.parent, ignore_errors=True)
        inputs.scenes.mkdir(parents=True)
        _write_sources(inputs, *SIZES[size])
        _write_product(inputs)
        _write_maps(inputs)
        mark.touch()
    return inputs


def _write_sources(inputs: Inputs, side: int, polygons: int) -> None:
    degrees = osr.GetUserInputAsWKT("EPSG:4326")
    setting = Setting(simulate(41), degrees, left=36.2, top=-0.4, pixel=0.00027, seed=41)
    for year in YEARS:
        own = replace(setting, seed=setting.seed + year)
        path = write_imagery(inputs.date(year), side, _BANDS, _STRIPS, setting=own)
        with gdal.Open(str(path), gdal.GA_Update) as dataset:
            dataset.SetMetadataItem("SENSOR", "landsat-8")
            for number in range(1, len(_BANDS) + 1):
                dataset.GetRasterBand(number).SetDescription(f"SR_B{number}")
    write_labels(inputs.labels, side, polygons, CLASSES, side=6, setting=setting)
    write_labels(inputs.file("parcels.gpkg"), side, polygons, side=25, setting=setting)
    path = write_imagery(inputs.file("height.tif"), side, [4], _STRIPS, step=3, setting=setting)
    with gdal.Open(str(path), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetDescription("height")


def _write_product(inputs: Inputs) -> None:
    """As the USGS packs it: a tar of tiled DEFLATE files, one for each band."""
    tiled = "-co TILED=YES -co COMPRESS=DEFLATE -co ZLEVEL=1 -co PREDICTOR=2"
    with gdal.Open(str(inputs.imagery)) as source:
        imagery = gdal.Translate("", source, format="MEM")
    blue = imagery.GetRasterBand(2).ReadAsArray()
    flags = np.where(blue > 2_000, _CLOUD, _CLEAR), blue > 6_000
    with tarfile.open(inputs.file(f"{PRODUCT}.tar"), "w") as archive:

        def pack(name: str, options: str) -> None:
            path = inputs.file(f"{PRODUCT}_{name}.TIF")
            gdal.Translate(str(path), imagery, options=f"{tiled} {options}").Close()
            archive.add(path, path.name)
            path.unlink()

        for number in range(1, len(_BANDS) + 1):
            pack(f"SR_B{number}", f"-b {number} -scale 0 10000 7273 43636")
        for name, values in zip(QUALITY_BANDS, flags, strict=True):
            imagery.GetRasterBand(1).WriteArray(values.astype("uint16"))
            pack(name, "-b 1 -a_nodata none")


def _write_maps(inputs: Inputs) -> None:
    model, sample = inputs.file("model.json"), inputs.file("observed.gpkg")
    timed(algorithm("train", [inputs.imagery], MODEL=model, **inputs.training))
    for year in YEARS:
        maps = {name: inputs.map(name, year) for name in MAPS}
        timed(algorithm("predict", [inputs.date(year)], MODEL=model, **maps))
    strata = {name: inputs.map(name) for name in ("CLASSES", "PRIORITY")}
    timed(algorithm("sample", [], SAMPLE=sample, COUNT=600, **strata))
    with gdal.OpenEx(str(sample), gdal.OF_UPDATE) as store:
        store.ExecuteSQL(f"UPDATE {sample.stem} SET observed = 1 + fid % {CLASSES}")

"""Large inputs from the simulated example: mirrored, with noise so that no block repeats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import harness  # noqa: F401
import numpy as np
from osgeo import gdal, ogr, osr

from bayescover.engine.raster.vectors import write_features
from bayescover.engine.simulation.scene import BAND_NAMES, Scene, simulate

SCENE = simulate(0)
CRS = osr.GetUserInputAsWKT("EPSG:32632")
TILED = ("TILED=YES", "BLOCKXSIZE=512", "BLOCKYSIZE=512")


@dataclass(frozen=True)
class Setting:
    """What is imaged, and on which grid."""

    scene: Scene = SCENE
    crs: str = CRS
    left: float = 500_000
    top: float = 5_500_000
    pixel: float = 10
    seed: int = 0  # of the noise, and of the labels' places


USUAL = Setting()


def mirrored(size: int) -> list[np.ndarray]:
    """The scene's row for each row, and its column for each column."""
    return [np.pad(np.arange(n), (0, size), "symmetric")[:size] for n in SCENE.truth.shape]


def strips(
    size: int, bands: Sequence[float], step: int, setting: Setting
) -> Iterator[tuple[int, np.ndarray]]:
    """A fractional band is a blend of its neighbours, which gives hyperspectral imagery."""
    blend = np.array([np.interp(bands, range(10), unit) for unit in np.eye(10)], "float32")
    cube = np.tensordot(blend, setting.scene.bands, (0, 0)).astype("uint16")
    rows, columns = (indices[::step] for indices in mirrored(size))
    rng = np.random.default_rng(int(bands[0]) + setting.seed)
    for top in range(0, len(rows), 512):
        strip = cube[:, rows[top : top + 512]].take(columns, axis=2)
        yield top, strip + rng.integers(1, 16, strip.shape, "uint16")


def write_imagery(
    path: Path,
    size: int,
    bands: Sequence[float] = range(10),
    options: Sequence[str] = TILED,
    step: int = 1,
    half_empty: bool = False,
    setting: Setting = USUAL,
) -> Path:
    side, driver = -(-size // step), gdal.GetDriverByName("GTiff")
    with driver.Create(
        str(path), side, side, len(bands), gdal.GDT_UInt16, list(options)
    ) as dataset:
        pixel = setting.pixel * step
        dataset.SetGeoTransform((setting.left, pixel, 0, setting.top, 0, -pixel))
        dataset.SetProjection(setting.crs)
        for number, band in enumerate(bands, 1):
            dataset.GetRasterBand(number).SetNoDataValue(0)
            if len(bands) <= 10:
                dataset.GetRasterBand(number).SetDescription(BAND_NAMES[int(band)])
        for top, strip in strips(size, bands, step, setting):
            if half_empty:  # a swath's edge
                strip[:, np.add.outer(top + np.arange(strip.shape[1]), np.arange(side)) > side] = 0
            dataset.WriteArray(strip, 0, top)
            dataset.FlushCache()
    return path


def write_labels(
    path: Path, size: int, count: int, classes: int = 5, side: int = 10, setting: Setting = USUAL
) -> Path:
    """Squares that do not overlap. Beyond five classes, covers are parted by near-infrared."""
    rng, (rows, columns) = np.random.default_rng(setting.seed), mirrored(size)
    scene, pixel = setting.scene, setting.pixel
    tops, lefts = (
        np.array(np.divmod(rng.choice((size // side) ** 2, count, replace=False), size // side))
        * side
    )
    centres = rows[tops + side // 2], columns[lefts + side // 2]
    covers, brightness = np.minimum(scene.truth[centres], 5).astype(int), scene.bands[6][centres]
    kinds, features = classes // 5, []
    for top, left, cover, bright in zip(tops, lefts, covers, brightness, strict=True):
        kind = int((brightness[covers == cover] < bright).mean() * kinds)
        x, y, edge = setting.left + pixel * left, setting.top - pixel * top, pixel * side
        ring = f"{x} {y}, {x + edge} {y}, {x + edge} {y - edge}, {x} {y - edge}, {x} {y}"
        square = ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))")
        features.append((square.ExportToWkb(), [int(cover - 1) * kinds + kind + 1]))
    write_features(path, setting.crs, {"class": int}, features)
    return path


def labelled_pixels(imagery: Path, labels: Path) -> tuple[np.ndarray, np.ndarray]:
    """(pixel, band) values and their classes, for the peers."""
    with gdal.Open(str(imagery)) as source:
        canvas = gdal.Translate("", source, format="MEM", bandList=[1])
        canvas.GetRasterBand(1).Fill(0)
        gdal.Rasterize(canvas, str(labels), attribute="class")
        classes = canvas.ReadAsArray()
        return source.ReadAsArray()[:, classes > 0].T.astype("float32"), classes[classes > 0]

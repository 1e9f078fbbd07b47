"""Large inputs from the simulated example: mirrored, with noise so that no block repeats."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import harness  # noqa: F401
import numpy as np
from osgeo import gdal, ogr, osr

from bayescover.engine.raster.vectors import write_features
from bayescover.engine.simulation.scene import BAND_NAMES, simulate

SCENE = simulate(0)
CRS = osr.GetUserInputAsWKT("EPSG:32632")
TILED = ("TILED=YES", "BLOCKXSIZE=512", "BLOCKYSIZE=512")


def mirrored(size: int) -> list[np.ndarray]:
    """The scene's row for each row, and its column for each column."""
    return [np.pad(np.arange(n), (0, size), "symmetric")[:size] for n in SCENE.truth.shape]


def strips(size: int, bands: Sequence[float], step: int) -> Iterator[tuple[int, np.ndarray]]:
    """A fractional band is a blend of its neighbours, which gives hyperspectral imagery."""
    blend = np.array([np.interp(bands, range(10), unit) for unit in np.eye(10)], "float32")
    cube = np.tensordot(blend, SCENE.bands, (0, 0)).astype("uint16")
    rows, columns = (indices[::step] for indices in mirrored(size))
    rng = np.random.default_rng(int(bands[0]))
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
) -> Path:
    side, driver = -(-size // step), gdal.GetDriverByName("GTiff")
    with driver.Create(
        str(path), side, side, len(bands), gdal.GDT_UInt16, list(options)
    ) as dataset:
        dataset.SetGeoTransform((500_000, 10 * step, 0, 5_500_000, 0, -10 * step))
        dataset.SetProjection(CRS)
        for number, band in enumerate(bands, 1):
            dataset.GetRasterBand(number).SetNoDataValue(0)
            if len(bands) <= 10:
                dataset.GetRasterBand(number).SetDescription(BAND_NAMES[band])
        for top, strip in strips(size, bands, step):
            if half_empty:  # a swath's edge
                strip[:, np.add.outer(top + np.arange(strip.shape[1]), np.arange(side)) > side] = 0
            dataset.WriteArray(strip, 0, top)
            dataset.FlushCache()
    return path


def write_labels(path: Path, size: int, count: int, classes: int = 5, side: int = 10) -> Path:
    """Squares that do not overlap. Beyond five classes, covers are parted by near-infrared."""
    rng, (rows, columns) = np.random.default_rng(0), mirrored(size)
    tops, lefts = (
        np.array(np.divmod(rng.choice((size // side) ** 2, count, replace=False), size // side))
        * side
    )
    centres = rows[tops + side // 2], columns[lefts + side // 2]
    covers, brightness = np.minimum(SCENE.truth[centres], 5).astype(int), SCENE.bands[6][centres]
    kinds, features = classes // 5, []
    for top, left, cover, bright in zip(tops, lefts, covers, brightness, strict=True):
        kind = int((brightness[covers == cover] < bright).mean() * kinds)
        x, y, edge = 500_000 + 10 * left, 5_500_000 - 10 * top, 10 * side
        ring = f"{x} {y}, {x + edge} {y}, {x + edge} {y - edge}, {x} {y - edge}, {x} {y}"
        square = ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))")
        features.append((square.ExportToWkb(), [int(cover - 1) * kinds + kind + 1]))
    write_features(path, CRS, {"class": int}, features)
    return path


def labelled_pixels(imagery: Path, labels: Path) -> tuple[np.ndarray, np.ndarray]:
    """(pixel, band) values and their classes, for the peers."""
    with gdal.Open(str(imagery)) as source:
        canvas = gdal.Translate("", source, format="MEM", bandList=[1])
        canvas.GetRasterBand(1).Fill(0)
        gdal.Rasterize(canvas, str(labels), attribute="class")
        classes = canvas.ReadAsArray()
        return source.ReadAsArray()[:, classes > 0].T.astype("float32"), classes[classes > 0]

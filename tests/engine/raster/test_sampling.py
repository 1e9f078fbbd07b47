import itertools

import numpy as np
import pytest
from osgeo import ogr
from support import box, place, write_raster

from bayescover.engine.job import Job
from bayescover.engine.models.lineage import Lineages
from bayescover.engine.raster import sampling
from bayescover.engine.raster.source import Raster
from bayescover.engine.raster.stack import open_stack

TILED = ["TILED=YES", "COMPRESS=DEFLATE"]


def sample(path, wkts, seed=0):
    shapes = [bytes(ogr.CreateGeometryFromWkt(wkt).ExportToWkb()) for wkt in wkts]
    stack = open_stack([Raster(path)], Job())
    return sampling.sample_labels(stack, shapes, Lineages.flat(len(shapes)).precedence, seed, Job())


@pytest.fixture
def numbered():
    return np.arange(1500 * 1500, dtype="float32").reshape(1, 1500, 1500)


def test_a_polygon_gives_the_pixels_whose_centres_it_holds(tmp_path, numbered):
    corners = [(400.2, 300.1), (1100.7, 480.3), (620.4, 700.9), (400.2, 300.1)]
    wkt = "POLYGON ((" + ", ".join(place(*corner) for corner in corners) + "))"
    rows, columns = np.indices((1500, 1500)) + 0.5
    inside = np.all(
        [
            (x1 - x0) * (rows - y0) - (y1 - y0) * (columns - x0) > 0
            for (x0, y0), (x1, y1) in itertools.pairwise(corners)
        ],
        axis=0,
    )
    drawn = sample(write_raster(tmp_path / "a.tif", numbered, options=TILED), [wkt])
    np.testing.assert_array_equal(drawn.values[0], np.flatnonzero(inside))


def test_millions_of_pixels_give_a_seeded_subsample_spread_over_the_labels(tmp_path, numbered):
    wkts = [box(0, 0, 1500, 1000), box(0, 1000, 1500, 490), box(5, 1495, 3, 3)]
    tiled = sample(write_raster(tmp_path / "a.tif", numbered, options=TILED), wkts)
    striped = write_raster(tmp_path / "b.tif", numbered)
    assert tiled.covered.tolist() == [1_500_000, 735_000, 9]
    np.testing.assert_allclose(np.bincount(tiled.owners), [250_000, 250_000, 9], rtol=0.01)
    assert tiled.values[0, tiled.owners == 0].mean() == pytest.approx(750_000, rel=0.01)
    np.testing.assert_array_equal(sample(striped, wkts).values, tiled.values)
    assert not np.array_equal(sample(striped, wkts, seed=1).places[:99], tiled.places[:99])


def test_only_the_windows_under_the_labels_are_read(tmp_path, numbered):
    path = tmp_path / "a.tif"
    write_raster(path, numbered, options=TILED)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert sample(str(path), [box(10, 10, 2, 1)]).values.tolist() == [[15_010, 15_011]]

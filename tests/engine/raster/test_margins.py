import numpy as np
import pytest
from support import write_raster

from bayescover.engine.job import Job
from bayescover.engine.raster import reader
from bayescover.engine.raster.grid import Window
from bayescover.engine.raster.margins import read_with_margin
from bayescover.engine.raster.pipeline import for_each_window
from bayescover.engine.raster.plan import Plan, plan_windows
from bayescover.engine.raster.source import Raster
from bayescover.engine.raster.stack import open_stack


def assert_reads(plan, cube, threads):
    margin = plan.margin
    padded = np.pad(cube, [(0, 0), (margin, margin), (margin, margin)], constant_values=np.nan)

    def compare(worker, window):
        column, row, width, height = window
        expected = padded[:, row : row + height + 2 * margin, column : column + width + 2 * margin]
        np.testing.assert_array_equal(read_with_margin(worker, plan, window), expected)

    assert for_each_window(plan, plan.windows(plan.stack.grid.window), compare, Job(threads))


@pytest.mark.parametrize("margin", [0, 2, 70])
def test_a_margin_holds_the_neighbours_and_nan_beyond_the_grid(site, margin):
    stack = open_stack([Raster(site.raster())], Job())
    assert_reads(Plan(stack, Window(3, 5, 17, 19), 2, {}, margin), site.cube.astype("f4"), 2)


def test_margins_do_not_make_a_block_be_decoded_again(tmp_path, monkeypatch):
    cube = np.random.default_rng(0).random((1, 1600, 1100), "float32")
    stack = open_stack(
        [Raster(write_raster(tmp_path / "a.tif", cube, options=["TILED=YES"]))], Job()
    )
    decoded, decode = [], reader._SourceReader._values
    monkeypatch.setattr(
        reader._SourceReader, "_values", lambda *call: decoded.append(call[1]) or decode(*call)
    )
    assert_reads(plan_windows(stack, 0, margin=3), cube, threads=1)
    assert sum(window.size for window in decoded) == cube.size

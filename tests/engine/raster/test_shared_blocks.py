import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from osgeo import gdal
from support import write_raster

from bayescover.engine.job import Job
from bayescover.engine.raster.grid import Window
from bayescover.engine.raster.pipeline import for_each_window
from bayescover.engine.raster.plan import plan_windows
from bayescover.engine.raster.shared_blocks import SharedBlocks
from bayescover.engine.raster.source import Raster
from bayescover.engine.raster.stack import open_stack

WHOLE = Window(0, 0, 53, 47)


@pytest.mark.parametrize("seed", range(6))
def test_any_windows_get_their_pixels_and_each_block_is_decoded_once(seed):
    rng, decoded = np.random.default_rng(seed), []
    cube = rng.random((2, WHOLE.height, WHOLE.width))
    block, pattern = (Window(*rng.integers(1, 20, 4).tolist()) for _ in range(2))
    shared = SharedBlocks(block, WHOLE, most_blocks=10_000)

    def decode(window):
        decoded.append(window)
        return window.cut(cube)

    with ThreadPoolExecutor(4) as pool:
        windows = list(pattern.tiling(WHOLE))
        for window, values in zip(
            windows, pool.map(lambda w: shared.order(w, decode)(), windows), strict=True
        ):
            np.testing.assert_array_equal(values, window.cut(cube))
    assert Counter(decoded) == Counter(block.tiling(WHOLE))


def test_a_block_that_fails_also_fails_the_thread_that_waits_for_it():
    shared, begun, ordered = SharedBlocks(WHOLE, WHOLE, 1), threading.Event(), threading.Event()

    def decode(_):
        begun.set()
        ordered.wait(10)
        raise OSError

    with ThreadPoolExecutor(1) as pool:
        pool.submit(shared.order, Window(0, 0, 5, 5), decode)
        begun.wait(10)
        collect = shared.order(Window(5, 0, 5, 5), decode)
        ordered.set()
        with pytest.raises(OSError):  # noqa: PT011
            collect()


@pytest.mark.parametrize("options", ["", "-r bilinear", "-te 500100 5492000 506000 5500000"])
def test_a_vrt_of_unlike_files_reads_as_gdal_reads_it(tmp_path, options):
    rng, paths = np.random.default_rng(0), []
    for metres, block in (10, 256), (20, 208), (60, 64):
        cube = rng.integers(0, 50, (1, 12_000 // metres, 12_000 // metres), "uint16")
        layout = ["TILED=YES", f"BLOCKXSIZE={block}", f"BLOCKYSIZE={block}"]
        place = (500_000, metres, 0, 5_500_000, 0, -metres)
        path = tmp_path / f"{metres}.tif"
        paths.append(write_raster(path, cube, transform=place, options=layout, nodata=7))
    path = str(tmp_path / "stack.vrt")
    with gdal.BuildVRT(path, paths, options=f"-separate -resolution highest {options}") as vrt:
        expected = np.where(vrt.ReadAsArray() == 7, np.nan, vrt.ReadAsArray())

    stack = open_stack([Raster(path)], Job())
    plan, found = plan_windows(stack, 0), np.empty_like(expected)
    assert len(stack.band_files) == (1 if options else 3)

    def read(worker, window):
        part = window.cut(found)
        part[:] = worker.read(window).pixels(slice(0, window.size)).reshape(part.shape)

    for_each_window(plan, plan.windows(stack.grid.window), read, Job())
    if "bilinear" not in options:
        np.testing.assert_array_equal(found, expected)
    np.testing.assert_allclose(np.nanmean(np.abs(found - expected)), 0, atol=0.01)


@pytest.mark.parametrize("metres", [10, 30])
def test_windows_follow_tiles_and_share_a_lesser_files_strips(tmp_path, metres):
    rng, step = np.random.default_rng(0), metres // 10
    cube = rng.integers(1, 50, (4, 1200, 1200), "uint16")
    height = rng.integers(1, 50, (1, 1200 // step, 1200 // step), "uint16")
    place = (500_000, metres, 0, 5_500_000, 0, -metres)
    paths = [
        write_raster(tmp_path / "tiles.tif", cube, options=["TILED=YES"]),
        write_raster(tmp_path / "strips.tif", height, transform=place, options=["BLOCKYSIZE=3"]),
    ]
    stack = open_stack(list(map(Raster, paths)), Job())
    plan, found = plan_windows(stack, 0), np.empty((5, 1200, 1200))
    assert plan.pattern == Window(0, 0, 512, 512)
    assert list(plan.shared) == [stack.sources[1]]

    def read(worker, window):
        part = window.cut(found)
        part[:] = worker.read(window).pixels(slice(0, window.size)).reshape(part.shape)

    for_each_window(plan, plan.windows(stack.grid.window), read, Job(threads=3))
    np.testing.assert_array_equal(found, np.vstack([cube, height.repeat(step, 1).repeat(step, 2)]))

import threading
import tracemalloc

import numpy as np
import pytest
from osgeo import gdal
from support import TRANSFORM, read, write_raster

from bayescover.engine.errors import Cancelled
from bayescover.engine.job import Job
from bayescover.engine.raster.grid import Grid, Window
from bayescover.engine.raster.pipeline import for_each_window
from bayescover.engine.raster.plan import Plan, plan_windows
from bayescover.engine.raster.source import Raster
from bayescover.engine.raster.stack import open_stack
from bayescover.engine.raster.writer import OutputBand, RasterFormat, RasterWriter


@pytest.fixture
def plan(site):
    return Plan(open_stack([Raster(site.raster())], Job()), Window(3, 5, 7, 9), 8, shared={})


def run(plan, task, job):
    return for_each_window(plan, plan.windows(plan.stack.grid.window), task, job)


@pytest.mark.parametrize("threads", [1, 3])
def test_every_window_runs_once_on_as_many_threads_as_asked(plan, threads):
    all_started, seen, progress = threading.Barrier(threads), set(), []

    def task(worker, window):
        if threading.get_ident() not in seen:
            seen.add(threading.get_ident())
            all_started.wait(10)
        return window

    windows = run(plan, task, Job(threads=threads, progress=progress.append))
    assert windows == plan.windows(plan.stack.grid.window)
    assert len(seen) == threads
    assert progress == sorted(progress)
    assert progress[-1] == 1


def wait_until_stopped(worker):
    for _ in range(1000):
        worker.check()
        threading.Event().wait(0.01)
    pytest.fail("the worker was never stopped")


def test_one_workers_error_stops_the_others_and_reaches_the_caller(plan):
    def task(worker, window):
        if window.column:
            raise ZeroDivisionError
        wait_until_stopped(worker)

    with pytest.raises(ZeroDivisionError):
        run(plan, task, Job(threads=2))


def test_cancelling_stops_workers_in_the_middle_of_a_window(plan):
    started = []

    def task(worker, window):
        started.append(window)
        wait_until_stopped(worker)

    with pytest.raises(Cancelled):
        run(plan, task, Job(threads=2, is_cancelled=lambda: bool(started)))
    assert len(started) <= 2


@pytest.mark.parametrize("seed", range(4))
def test_the_writer_takes_any_windows_in_any_order(tmp_path, seed):
    rng = np.random.default_rng(seed)
    grid = Grid(*rng.integers(400, 1200, 2).tolist(), TRANSFORM, "")
    cube = rng.integers(1, 9, (2, grid.height, grid.width), "uint8")
    windows = list(Window(*rng.integers(60, 700, 4).tolist()).tiling(grid.window))
    form = RasterFormat(np.uint8, 0, [OutputBand("a"), OutputBand("b")])
    with RasterWriter(tmp_path / "out.tif", grid, form, {}, helpers=seed) as writer:
        for index in rng.permutation(len(windows)):
            writer.write(windows[index], windows[index].cut(cube).reshape(2, -1))
    np.testing.assert_array_equal(read(tmp_path / "out.tif"), cube)


@pytest.mark.parametrize(
    ("options", "block"),
    [
        (["BLOCKYSIZE=3"], (1500, 3)),
        (["TILED=YES", "BLOCKXSIZE=640", "BLOCKYSIZE=640"], (640, 640)),
    ],
)
def test_windows_follow_a_files_blocks_also_through_a_cropped_vrt(tmp_path, options, block):

    path = write_raster(tmp_path / "a.tif", np.zeros((1, 1500, 1500), "uint8"), options=options)
    gdal.Translate(str(tmp_path / "a.vrt"), path, srcWin=[100, 200, 1400, 1300]).Close()
    for name, (left, top) in (path, (0, 0)), (str(tmp_path / "a.vrt"), (100, 200)):
        stack = open_stack([Raster(name)], Job())
        for window in plan_windows(stack, 10).windows(stack.grid.window):
            assert window.column == 0 or (window.column + left) % block[0] == 0
            assert window.row == 0 or (window.row + top) % block[1] == 0


def test_memory_does_not_grow_with_the_image(site):
    trained = site.train()

    def peak(side):
        cube = np.resize(site.cube, (4, side, side))
        imagery = site.raster(cube, options=["TILED=YES"])
        tracemalloc.start()
        site.predict(trained, imagery)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(64)  # loads the kernels
    assert peak(4096) < 1.5 * peak(2048)

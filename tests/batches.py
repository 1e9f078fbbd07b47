"""Scenes cut from a `Site`, and batches run on them."""

import csv
from pathlib import Path

import numpy as np
from support import NAMES, TRANSFORM, USUAL_MAPS, Run, read, write_raster


def moved(column, row):
    return TRANSFORM[0] + 10 * column, 10, 0, TRANSFORM[3] - 10 * row, 0, -10


def cut(site, path, column, row, width, height, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    part = site.cube[:, row : row + height, column : column + width]
    return write_raster(path, part, NAMES, transform=moved(column, row), **options)


def quarters(site):
    """A folder of four scenes that overlap, and together cover the site."""
    folder = site.path("scenes")
    for name, box in (
        ("a", (0, 0, 35, 30)),
        ("b", (25, 0, 35, 30)),
        ("c", (0, 20, 35, 28)),
        ("d", (25, 20, 35, 28)),
    ):
        cut(site, folder / f"{name}.tif", *box)
    return folder


def large_scenes(site, count, repeats=40):
    """Side by side, and each long enough in the mapping to be caught at it."""
    folder = site.path("large")
    folder.mkdir()
    for number in range(count):
        cube = np.tile(np.roll(site.cube, number, axis=2), (1, repeats, repeats))
        place = moved(number * (cube.shape[2] - 100), 0)
        write_raster(folder / f"s{number}.tif", cube, NAMES, transform=place, options=["TILED=YES"])
    return folder


def rows(path):
    with Path(path).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def areas(folder):
    return {row["class"]: float(row["area_ha"]) for row in rows(folder / "areas.csv")}


def statuses(folder):
    return {row["scene"]: row["status"] for row in rows(folder / "scenes.csv")}


def leftovers(folder):
    return list(folder.rglob("bayescover-*"))


def assert_same_batch(folder, other):
    assert areas(folder) == areas(other)
    assert not leftovers(folder)
    for name in USUAL_MAPS:
        mosaic = f"{name.lower()}.vrt"
        np.testing.assert_array_equal(read(folder / mosaic), read(other / mosaic), name)


class Batcher:
    def __init__(self, site):
        self.site, self.trained, self.folder = site, site.train(), site.path("out")
        self.model = self.trained.results["MODEL"]

    def values(self, scenes, **more):
        return {"SCENES": scenes, "MODEL": self.model, "FOLDER": self.folder} | more

    def __call__(self, scenes, feedback=None, **more):
        return Run("batch", self.values(scenes, **more), feedback)

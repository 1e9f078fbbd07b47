"""A class map whose truth is known, to sample and assess."""

import numpy as np
from point_layers import observe, rows
from support import TRANSFORM, Run, write_raster


class Landscape:
    """Three classes, of which the last is rare, and a map that errs where priority is high."""

    def __init__(self, site, transform=TRANSFORM, crs="EPSG:32632"):
        rng, self.site, self.transform = np.random.default_rng(0), site, transform
        self.truth = np.repeat([1, 2, 3], [130, 60, 10])[:, None].repeat(150, axis=1)
        priority = rng.choice([0.1, 0.35, 0.7], self.truth.shape, p=[0.7, 0.2, 0.1])
        is_wrong = rng.random(priority.shape) < priority**2
        self.mapped = np.where(is_wrong, self.truth % 3 + 1, self.truth).astype("uint8")
        self.classes = self.raster(self.mapped, crs=crs, nodata=0)
        self.priority = self.raster(priority.astype("float32"), crs=crs)

    def raster(self, values, **options):
        return write_raster(
            self.site.path("map.tif"), values[None], transform=self.transform, **options
        )

    def sample(self, **more):
        run = Run(
            "sample", {"CLASSES": self.classes, "SAMPLE": self.site.path("sample.gpkg")} | more
        )
        return observe(run.results["SAMPLE"], self.truth, self.transform)

    def assess(self, sample, **more):
        files = {"TABLE": self.site.path("table.gpkg"), "REPORT": self.site.path("report.html")}
        run = Run("assess", {"CLASSES": self.classes, "SAMPLE": sample} | files | more)
        run.table, run.report = rows(files["TABLE"]), files["REPORT"].read_text(encoding="utf-8")
        return run

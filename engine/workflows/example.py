"""Writing the simulated example scene."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from osgeo import ogr, osr

from ..errors import OutputError
from ..job import Job
from ..models.bands import Band
from ..models.legend import LandClass
from ..raster.gdal_calls import gdal_exceptions
from ..raster.grid import Grid
from ..raster.styles import map_style, natural_style, save_raster_style, style_path
from ..raster.vectors import layer_contents, write_features
from ..raster.writer import OutputBand, RasterFormat, RasterWriter
from ..simulation.scene import BAND_NAMES, COVERS, PIXEL_METRES, WAVELENGTHS, Scene, simulate
from ..staging import Staging
from ..text import tr
from .map_formats import class_format

CLASS_FIELD = "class"
BANDS = tuple(
    Band(name, wavelength=length) for name, length in zip(BAND_NAMES, WAVELENGTHS, strict=True)
)
CLASSES = tuple(LandClass(cover.id, cover.name, cover.colour) for cover in COVERS)
# In the open Atlantic, so that nobody takes the scene for a real place.
_EPSG, _WEST, _NORTH = 32626, 400_000, 4_900_000


def write_example(
    imagery: Path, labels: Path, truth: Path, seed: int, staging: Staging, job: Job
) -> None:
    drafts = {path: staging.draft(path) for path in (imagery, labels, truth)}
    for path, style in (imagery, natural_style(BANDS)), (truth, map_style("classes", CLASSES)):
        save_raster_style(style, staging.draft(style_path(path)))
    scene = simulate(seed)
    job.advance(0.7)
    with gdal_exceptions():
        crs = osr.SpatialReference()
        crs.ImportFromEPSG(_EPSG)
    transform = (_WEST, PIXEL_METRES, 0, _NORTH, 0, -PIXEL_METRES)
    grid = Grid(scene.truth.shape[1], scene.truth.shape[0], transform, crs.ExportToWkt())
    about = {"TIFFTAG_IMAGEDESCRIPTION": f"Simulated by BayesCover (seed {seed}); not a real place"}

    bands = [OutputBand(band.name, band.metadata) for band in BANDS]
    reflectance = RasterFormat(np.uint16, 0, bands, scale=1e-4)
    with RasterWriter(
        drafts[imagery], grid, reflectance, about | {"SENSOR": "sentinel-2a"}
    ) as writer:
        writer.write(grid.window, scene.bands)
    with RasterWriter(drafts[truth], grid, class_format(CLASSES), about) as writer:
        writer.write(grid.window, scene.truth[None])
    _write_polygons(drafts[labels], scene, grid)
    _require_unedited(labels, drafts[labels])
    job.advance(1)


def _require_unedited(existing: Path, fresh: Path) -> None:
    """People add their own labels to the example's, and those must not be lost."""
    if existing.exists() and layer_contents(existing) != layer_contents(fresh):
        message = tr("'{path}' holds other labels than the example's. Choose another folder.")
        raise OutputError(message.format(path=existing))


def _write_polygons(path: Path, scene: Scene, grid: Grid) -> None:
    rows = []
    for polygon in scene.polygons:
        ring = ", ".join(f"{x} {y}" for x, y in zip(*grid.to_world(*polygon.ring.T), strict=True))
        with gdal_exceptions():
            shape = ogr.CreateGeometryFromWkt(f"POLYGON (({ring}))")
        rows.append((bytes(shape.ExportToWkb()), [polygon.cover.name]))
    write_features(path, grid.crs, {CLASS_FIELD: str}, rows)

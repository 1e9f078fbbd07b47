"""Pixel areas against QGIS's measure on the ellipsoid."""

import numpy as np
import pytest
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsGeometry,
)
from support import box, reference

from bayescover.engine.raster.grid import Grid, Window
from bayescover.engine.raster.ground import Ground


def area(crs, transform, window):
    ground = Ground(Grid(600, 500, transform, reference(crs).ExportToWkt()))
    return ground.sizes(window).sum(dtype=float) * ground.unit


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:4326", (10, 0.001, 0, 70, 0, -0.001)),
        ("EPSG:4326", (179.9, 0.001, 0.0002, -40, 0.0002, 0.001)),
        ("EPSG:3857", (1e6, 100, 0, 8e6, 0, -100)),
    ],
)
@pytest.mark.parametrize("window", [Window(0, 0, 600, 500), Window(77, 401, 1, 1)])
def test_distorted_grids_are_measured_on_the_ellipsoid(crs, transform, window):
    measure = QgsDistanceArea()
    measure.setSourceCrs(QgsCoordinateReferenceSystem(crs), QgsCoordinateTransformContext())
    measure.setEllipsoid("WGS84")
    outline = QgsGeometry.fromWkt(box(*window, transform)).densifyByCount(50)
    assert area(crs, transform, window) == pytest.approx(measure.measureArea(outline), rel=1e-5)


def test_survey_grids_are_taken_at_their_word_in_any_unit():
    window = Window(0, 0, 600, 500)
    assert area("EPSG:32632", (3e5, 10, 0, 55e5, 0, -10), window) == window.size * 100
    feet = area("EPSG:2263", (1e6, 10, 0, 2e5, 0, -10), window)
    np.testing.assert_allclose(feet, window.size * (10 * 1200 / 3937) ** 2)

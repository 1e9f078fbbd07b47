"""Where `sample` puts its points, and how many."""

import numpy as np
import pytest
from landscape import Landscape
from point_layers import column, rows
from scipy import stats


def test_the_seed_decides_a_sample_whatever_the_files_layout_and_type(land):
    others = [
        land.raster(land.mapped.astype(kind), options=layout)
        for kind, layout in (
            ("int32", ["TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=16"]),
            ("float32", []),
        )
    ]
    first, *again = (
        column(rows(land.sample(CLASSES=path)), "at") for path in (land.classes, *others)
    )
    assert again == [first, first]
    assert len(first) == 300
    assert len(set(first) & set(column(rows(land.sample(SEED=1)), "at"))) < 30


@pytest.mark.parametrize("priority", [False, True])
def test_a_sample_sized_by_precision_reaches_it(land, priority):
    more = {"PRIORITY": land.priority} if priority else {"EXPECTED_ACCURACY": 0.92}
    found = land.assess(land.sample(PRECISION=0.02, **more))
    assert 0.011 < found.results["OVERALL_CI95"] < 0.023


def test_a_map_in_degrees_is_sampled_and_measured_by_area(site):
    land = Landscape(site, (0, 0.01, 0, 80, 0, -0.4), "EPSG:4326")
    land.classes = land.raster(land.truth.astype("uint8"), crs="EPSG:4326")
    sines = np.sin(np.radians([80, 28, 4, 0]))
    e = 0.0818191908  # the ellipsoid's eccentricity
    zones = sines / (1 - (e * sines) ** 2) + np.arctanh(e * sines) / e
    hectares = -np.diff(zones) * np.radians(1.5) * 6_356_752.314**2 / 2e4
    found = land.assess(land.sample())
    np.testing.assert_allclose(column(found.table, "area_ha"), hectares, rtol=0.003)
    latitudes = column(rows(land.sample(DESIGN="simple", COUNT=2000)), "latitude")
    assert stats.kstest(np.sin(np.radians(latitudes)) / sines[0], "uniform").pvalue > 0.01

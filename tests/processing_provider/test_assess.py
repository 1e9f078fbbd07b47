"""`assess`, on the samples that users bring back."""

import csv
import json
import re

import numpy as np
import pytest
from osgeo import gdal
from point_layers import column, edit, observe, pixels, rows
from scipy import stats
from support import Run, place, refusal, write_labels, write_raster


def test_olofssons_example_to_the_hectare_through_qgis_process(real_data, site, headless):
    def read(name):
        with (real_data / "olofsson2014" / name).open() as file:
            return list(csv.DictReader(file))

    matrix, transform = read("error_matrix.csv"), (400_000, 30, 0, 5_500_000, 0, -30)
    sizes = [int(row["mapped_pixels"]) for row in matrix]
    classes = np.repeat(np.uint8([1, 2, 3, 4]), sizes).reshape(1, 4000, 2500)
    points = []
    for row, start in zip(matrix, np.cumsum([0, *sizes[:-1]]) // 2500, strict=True):
        truths = np.repeat([1, 2, 3, 4], [int(count) for count in list(row.values())[1:5]])
        points += [
            (str(t), f"POINT ({place(i + 0.5, start + 0.5, transform)})")
            for i, t in enumerate(truths)
        ]
    given = {
        "CLASSES": write_raster(site.path("map.tif"), classes, transform=transform),
        "SAMPLE": write_labels(site.path("points.gpkg"), points),
        "FIELD": "class",
        "DESIGN": "stratified",
        "TABLE": site.path("table.csv"),
    }
    process = headless.start(
        "run", "bayescover:assess", "--json", "--", *(f"{k}={v}" for k, v in given.items())
    )
    results = json.loads(process.communicate(timeout=120)[0])["results"]
    assert (results["OVERALL_ACCURACY"], results["OVERALL_CI95"]) == pytest.approx(
        (0.9465, 0.0185), abs=5e-5
    )
    names = {
        "area_ha": "area_ha",
        "area_ci95_ha": "ci95_ha",
        "users": "ua",
        "users_ci95": "ua_ci95",
    }
    names |= {"producers": "pa", "producers_ci95": "pa_ci95"}
    for found, expected in zip(rows(given["TABLE"]), read("expected.csv"), strict=True):
        for ours, theirs in names.items():
            assert float(found[ours]) == pytest.approx(float(expected[theirs]), abs=1e-5)


@pytest.mark.parametrize("design", ["simple", "stratified", "stratified-by-priority"])
def test_a_sample_records_its_design_and_is_assessed_by_stehmans_formulas(land, design):
    sample = land.sample(DESIGN=design, PRIORITY=land.priority, COUNT=400)
    points = rows(sample)
    at, strata = pixels(points), np.array(column(points, "stratum"))
    assert len(set(zip(*at, strict=True))) == 400
    assert set(column(points, "design")) == {design}
    assert "class" not in points[0]
    sizes = {p["stratum"]: p["stratum_px"] for p in points}
    assert sum(sizes.values()) == land.truth.size
    assert {"simple": len(sizes) == 1, "stratified": len(sizes) == 3}.get(design, len(sizes) > 5)

    def ratio(y, x):
        means = [sum(n * v[strata == h].mean() for h, n in sizes.items()) for v in (y, x)]
        residuals = y - means[0] / means[1] * x
        variance = sum(n**2 * stats.sem(residuals[strata == h]) ** 2 for h, n in sizes.items())
        return means[0] / means[1], 1.96 * variance**0.5 / means[1]

    other = np.roll(land.mapped, 7, axis=0)  # whose classes are not the strata
    for mapped, path in (land.mapped, land.classes), (other, land.raster(other)):
        found = land.assess(sample, CLASSES=path)
        said, true, ones = mapped[at], land.truth[at], np.ones(400)
        overall = found.results["OVERALL_ACCURACY"], found.results["OVERALL_CI95"]
        assert overall == pytest.approx(ratio(said == true, ones))
        for k, row in enumerate(found.table, 1):
            both = (said == k) & (true == k)
            assert (row["area_ha"], row["area_ci95_ha"]) == pytest.approx(
                np.multiply(300, ratio(true == k, ones))
            )
            assert (row["users"], row["users_ci95"]) == pytest.approx(ratio(both, said == k))
            assert (row["producers"], row["producers_ci95"]) == pytest.approx(
                ratio(both, true == k)
            )
        assert not found.warnings


@pytest.mark.parametrize("removal", ["DELETE FROM {layer}", "UPDATE {layer} SET observed = ' '"])
def test_an_unsampled_stratum_is_named_and_bounds_what_it_cannot_estimate(land, removal):
    edit(sample := land.sample(), removal + " WHERE stratum = 3")
    found = land.assess(sample)
    assert "have no labelled point" in found.log
    assert found.results["OVERALL_ACCURACY"] is None
    assert column(found.table, "area_ha") == [None] * 3
    assert [value is None for value in column(found.table, "users")] == [False, False, True]
    assert all(
        r["area_low_ha"] <= a <= r["area_high_ha"]
        for r, a in zip(found.table, (195, 90, 15), strict=True)
    )
    assert "not estimable" in found.report


def test_unlabelled_added_and_unmapped_points_and_classes_are_named(land):
    sample = land.sample()
    edit(sample, "UPDATE {layer} SET observed = NULL WHERE fid <= 3")
    edit(sample, "UPDATE {layer} SET observed = '<b>bog' WHERE fid IN (4, 5)")
    edit(sample, "UPDATE {layer} SET design = NULL WHERE fid = 6")
    found = land.assess(sample)
    for words in (
        "no class are left out (3): 1, 2, 3",
        "never mapped: &lt;b&gt;bog",
        "at random are left out (1): 6",
    ):
        assert words in found.report
    bog = found.table[-1]
    assert (bog["users"], bog["producers"], bog["true_points"]) == (None, 0, 2)
    assert sum(column(found.table, "area_ha")) == pytest.approx(300)

    land.mapped[:100] = 0
    half = land.assess(land.sample(COUNT=2000), CLASSES=land.raster(land.mapped, nodata=0))
    assert sum(column(half.table, "area_ha")) == pytest.approx(150, rel=0.06)


@pytest.mark.parametrize("design", ["simple", "stratified", "stratified-by-priority"])
def test_a_masked_maps_areas_sum_to_it_whatever_became_of_the_points_off_it(land, design):
    sample = land.sample(DESIGN=design, PRIORITY=land.priority, COUNT=600)
    edit(sample, "UPDATE {layer} SET observed = NULL WHERE fid % 7 = 0")
    land.mapped[:110] = 0  # most of one class, and none of the others
    masked = land.raster(land.mapped[:, :100], nodata=0)  # 90 ha of the 300
    points = rows(sample)
    at, strata = pixels(points), np.array(column(points, "stratum"))
    on_map = (at[0] >= 110) & (at[1] < 100)
    used = on_map & np.not_equal(column(points, "observed"), None)
    weights = np.zeros(600)
    for h in set(strata[used]):
        own = strata == h
        weights[own & used] = points[own.argmax()]["stratum_ha"] * on_map[own].mean()
        weights[own] /= (own & used).sum()
    expected = np.bincount(land.truth[at], weights)[1:] * 90 / weights.sum()
    right = np.average(land.truth[at] == land.mapped[at], weights=weights)

    off = f" WHERE fid IN {tuple((np.flatnonzero(~on_map) + 1).tolist())}"
    for change, tolerance in (
        ("UPDATE {layer} SET notes = NULL", 1e-9),
        ("UPDATE {layer} SET observed = NULL" + off + " AND fid % 2", 1e-9),
        ("UPDATE {layer} SET observed = NULL" + off, 1e-9),
        ("UPDATE {layer} SET geom = NULL" + off + " AND fid % 3 = 0", 0.1),
        ("DELETE FROM {layer}" + off, 0.1),  # now only their number tells where they lay
    ):
        edit(sample, change)
        found = land.assess(sample, CLASSES=masked)
        assert column(found.table, "area_ha") == pytest.approx(expected, rel=tolerance)
        assert sum(column(found.table, "area_ha")) == pytest.approx(90)
        assert found.results["OVERALL_ACCURACY"] == pytest.approx(right, rel=tolerance / 10)
        assert "speaks for that part" not in found.log


def test_unlabelled_points_off_the_map_do_not_swell_the_shared_ground(land):
    left, right = land.mapped.copy(), land.mapped.copy()
    left[:, 100:] = right[:, :50] = 0
    sample = land.sample(CLASSES=land.raster(left, nodata=0), DESIGN="simple", COUNT=500)
    at = pixels(rows(sample))
    on_map = at[1] >= 50
    off = tuple((np.flatnonzero(~on_map) + 1).tolist())
    edit(sample, f"UPDATE {{layer}} SET observed = NULL WHERE fid IN {off}")
    found = land.assess(sample, CLASSES=land.raster(right, nodata=0))
    for k, row in enumerate(found.table, 1):
        hectares = 200 * (on_map & (land.truth[at] == k))
        assert row["area_ha"] == pytest.approx(hectares.mean())
        assert row["area_ci95_ha"] == pytest.approx(1.96 * stats.sem(hectares))


def test_an_area_that_no_stratum_doubts_has_a_half_width_of_exactly_0(land):
    land.classes = land.raster(land.truth.astype("uint8"))
    assert column(land.assess(land.sample(COUNT=277)).table, "area_ci95_ha") == [0] * 3


def test_points_that_lost_their_position_count_as_deleted(land):
    edit(lost := land.sample(), "UPDATE {layer} SET geom = NULL WHERE fid <= 30")
    found = land.assess(lost)
    assert "no position are left out (30)" in found.log
    assert sum(column(found.table, "area_ha")) == pytest.approx(300)
    edit(lost, "DELETE FROM {layer} WHERE fid <= 30")
    assert land.assess(lost).table == found.table
    edit(lost, "UPDATE {layer} SET geom = NULL")
    with refusal("No point has both"):
        land.assess(lost)


def test_repeats_count_once_and_missing_points_or_ground_qualify_the_verdict(land):
    sample = land.sample(COUNT=100)
    whole = land.assess(sample).results
    fields = "geom, observed, design, stratum, stratum_ha, stratum_px, total_ha, drawn"
    edit(sample, f"INSERT INTO {{layer}} ({fields}) SELECT {fields} FROM {{layer}}")
    assert land.assess(sample).results["VERDICT"] == whole["VERDICT"]
    edit(sample, "UPDATE {layer} SET observed = 'NA' WHERE fid % 100 BETWEEN 1 AND 10")
    edit(sample, "DELETE FROM {layer} WHERE fid % 100 BETWEEN 11 AND 20")
    assert "rests on 80 of the 100 points" in land.assess(sample).results["VERDICT"]
    edit(sample, "UPDATE {layer} SET observed = '9' WHERE fid = 150")
    with refusal("Points 50 and 150"):
        land.assess(sample)

    left, middle = (land.mapped.astype("float32") for _ in range(2))
    left[:, 100:] = middle[:, :50] = -9999
    found = land.assess(
        land.sample(CLASSES=land.raster(left), COUNT=3000), CLASSES=land.raster(middle)
    )
    assert re.search(r"covers about (4[89]|5[0-2])\s% of this map", found.results["VERDICT"])


def test_numbers_from_an_earlier_map_are_not_taken_for_a_renumbered_ones(site, land):
    first = site.classify().results["CLASSES"]
    bog = ("bog", f"POINT ({place(55.5, 44.5)})")
    second = site.classify(labels=site.labels([*site.boxes(), bog])).results["CLASSES"]
    sample = land.sample(CLASSES=first, COUNT=30)
    assert land.assess(observe(sample, site.truth), CLASSES=first).results["OVERALL_ACCURACY"] == 1
    with refusal("by name"):
        land.assess(sample, CLASSES=second)
    with refusal("holds observations"):
        land.assess(land.sample(), TABLE=sample)


def test_points_with_no_design_get_counts_only_and_sites_never_more(land):
    sample = land.sample(COUNT=90)
    edit(sample, "ALTER TABLE {layer} DROP COLUMN design")
    found = land.assess(sample)
    assert found.results["OVERALL_ACCURACY"] is None
    assert (sum(column(found.table, "true_points")), column(found.table, "users")) == (
        90,
        [None] * 3,
    )
    assert "set DESIGN" in found.report
    assert land.assess(sample, DESIGN="stratified").results["OVERALL_ACCURACY"] > 0.8
    edit(sample := land.sample(), "UPDATE {layer} SET design = 'purposive'")
    found = land.assess(sample, DESIGN="simple")
    assert found.results["OVERALL_ACCURACY"] is None
    assert "chosen for being doubtful" in found.report


def test_our_own_maps_are_assessed_by_name_with_their_calibration(site, land):
    maps = site.classify().results
    sample = Run(
        "sample", {"CLASSES": maps["CLASSES"], "COUNT": 60, "SAMPLE": site.path("s.gpkg")}
    ).results["SAMPLE"]
    observe(sample, np.array(["", "Crop", "forest ", "3"])[site.truth])
    found = land.assess(sample, CLASSES=maps["CLASSES"], PROBABILITIES=maps["PROBABILITIES"])
    assert column(found.table, "class") == ["crop", "forest", "water"]
    assert found.results["OVERALL_ACCURACY"] == 1 > found.results["OVERALL_LOW"]
    assert "Log-loss 0.00" in found.report
    with refusal("must not train"):
        site.train(SITES=sample)
    with refusal("holds observations"):
        Run("sample", {"CLASSES": maps["CLASSES"], "SAMPLE": sample})


def test_waypoints_come_with_the_layer_that_is_assessed(site, land):
    given = {"CLASSES": land.classes, "COUNT": 30, "SAMPLE": site.folder / "walk.gpx"}
    waypoints = Run("sample", given).results["SAMPLE"]
    with refusal("Fill in 'observed' in 'walk.gpkg'"):
        land.assess(waypoints)
    layer = observe(site.folder / "walk.gpkg", land.truth)
    assert column(rows(waypoints), "name") == column(rows(layer), "name")
    assert land.assess(layer).table == land.assess(land.sample(COUNT=30)).table
    with refusal("holds observations"):
        Run("sample", given)
    write_labels(site.folder / "roads.gpkg", site.boxes(), layer="roads")
    with refusal("'roads.gpkg', which is taken"):
        Run("sample", given | {"SAMPLE": site.folder / "roads.gpx"})


def test_another_tools_category_names(land):
    with gdal.Open(land.classes, gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).SetCategoryNames(["", "wood", "field", "pond"])
    sample = observe(land.sample(), np.array(["", "wood", "field", "pond"])[land.truth])
    assert column(land.assess(sample).table, "class") == ["wood", "field", "pond"]


def test_what_cannot_be_sampled_or_assessed(land):
    for change, message in (
        ({"CLASSES": land.priority}, "whole numbers"),
        ({"CLASSES": land.raster(np.arange(900, dtype="int16").reshape(30, 30))}, "whole numbers"),
        ({"CLASSES": land.raster(land.mapped, crs=None)}, "no CRS"),
        ({"CLASSES": land.raster(land.mapped * 0, nodata=0)}, "nothing but nodata"),
        ({"PRIORITY": land.classes}, "from 0 to 1"),
        ({"COUNT": 5}, "COUNT to 6"),
        ({"COUNT": 50, "PRECISION": 0.1}, "not both"),
        ({"DESIGN": "stratified-by-priority"}, "needs the PRIORITY"),
    ):
        with refusal(message):
            land.sample(**change)
    for statement, message in (
        ("UPDATE {layer} SET observed = NULL", "Fill in the classes"),
        ("UPDATE {layer} SET observed = 'x' || observed", "are not the map's"),
        ("UPDATE {layer} SET stratum_ha = NULL WHERE fid = 1", "'stratum_ha' is missing"),
        ("UPDATE {layer} SET stratum_ha = 1 WHERE fid = 1", "different strata"),
    ):
        edit(sample := land.sample(), statement)
        with refusal(message):
            land.assess(sample)

"""`fieldsites`, and training with the sites that were visited."""

from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, ogr
from point_layers import column, edit, observe, pixels, rows
from qgis.core import QgsVectorLayer
from scipy import ndimage
from scipy.spatial.distance import pdist
from support import Run, read, refusal, write_labels

MAPS = "PRIORITY", "PROBABILITIES", "VACUITY"


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    folder = tmp_path_factory.mktemp("example")
    files = Run("exampledata", {"FOLDER": folder, "LOAD": False}).results
    given = {"INPUT": files["IMAGERY"], "LABELS": files["LABELS"]}
    outputs = {name: folder / f"{name}.tif" for name in (*MAPS, "CLASSES")}
    maps = Run("classify", given | {"FIELD": "class"} | outputs).results
    return given | {name: maps[name] for name in MAPS}, read(files["TRUTH"])[0], maps["CLASSES"]


def sites(site, given, **more):
    return Run("fieldsites", given | {"SITES": site.path("sites.gpkg")} | more).results["SITES"]


def distances(points, path):
    with ogr.Open(str(path)) as store:
        shapes = [feature.geometry().Clone() for feature in store.GetLayer()]
    made = (ogr.CreateGeometryFromWkt("POINT ({} {})".format(*p["at"])) for p in points)
    return np.array([min(map(point.Distance, shapes)) for point in made])


def test_sites_are_doubtful_varied_apart_and_inside_patches(site, example):
    given, truth, _ = example
    points = rows(sites(site, given, COUNT=30, MIN_DISTANCE=150))
    at = pixels(points, gdal.Open(given["PRIORITY"]).GetGeoTransform())
    assert column(points, "rank") == list(range(1, 31))
    assert min(pdist(column(points, "at")).min(), distances(points, given["LABELS"]).min()) >= 150
    priority, probabilities, vacuity = (read(given[name]) for name in MAPS)
    assert priority[0][at].mean() > 1.5 * priority.mean()
    is_edge = ndimage.maximum_filter(truth, 3) != ndimage.minimum_filter(truth, 3)
    assert is_edge[at].mean() < 0.5 * is_edge[priority[0] > 0.5].mean()
    assert truth.max() in truth[at]  # the quarry
    assert len({frozenset((p["first"], p["second"])) for p in points}) >= 3
    names = np.array(["Cropland", "Forest", "Grassland", "Town", "Water"])
    assert names[probabilities[:, at[0], at[1]].argmax(axis=0)].tolist() == column(points, "first")
    assert [p["reason"] == "unlike any label" for p in points] == (vacuity[0][at] > 0.5).tolist()
    assert any(p["reason"] == f"{p['first']} or {p['second']}" for p in points)
    assert all(-29 < p["longitude"] < -28 and 44 < p["latitude"] < 45 for p in points)


def test_sites_stay_within_reach_of_roads_in_another_crs(site, example):
    given = example[0]
    road = write_labels(
        site.path("road.gpkg"),
        [("", "LINESTRING (400500 4899000, 407000 4895000)")],
        crs="EPSG:32626",
    )
    in_degrees = str(site.path("degrees.gpkg"))
    gdal.VectorTranslate(in_degrees, road, dstSRS="EPSG:4326").Close()
    points = rows(sites(site, given, ACCESS=in_degrees, ACCESS_DISTANCE=80))
    assert len(points) == 20
    assert 40 < distances(points, road).max() <= 80
    with refusal("No shape of ACCESS"):
        sites(site, given, ACCESS=site.labels())


def test_distances_are_metres_on_a_grid_in_degrees(site):
    transform = (10, 0.0002, 0, 60, 0, -0.0001)  # about 11 m both ways
    labels = site.labels(site.boxes(transform=transform), crs="EPSG:4326")
    maps = site.classify(site.raster(transform=transform, crs="EPSG:4326"), labels).results
    given = {name: maps[name] for name in MAPS[:2]} | {"COUNT": 99, "MIN_DISTANCE": 150}
    run = Run("fieldsites", given | {"SITES": site.path("sites.gpkg")})
    gaps = pdist(np.array(column(rows(run.results["SITES"]), "at")) * [55_800, 111_412])
    assert 150 <= gaps.min() < 170
    assert "sites fit 150 m apart" in run.warnings[0]


def test_the_layer_has_a_drop_down_form_by_itself_and_goes_to_gpx(site, example):
    path = Path(sites(site, example[0], COUNT=3))
    path.with_suffix(".qml").unlink()
    layer = QgsVectorLayer(str(path))
    form = layer.editorWidgetSetup(layer.fields().indexOf("observed"))
    assert form.type() == "ValueMap"
    assert "Grassland" in str(form.config())
    waypoints = rows(gpx := sites(site, example[0], COUNT=3, SITES=site.path("sites.gpx")))
    assert rows(Path(gpx).with_suffix(".gpkg")) == rows(path)
    for waypoint, point in zip(waypoints, rows(path), strict=True):
        assert (waypoint["name"], waypoint["desc"], point["observed"]) == (
            point["name"],
            point["reason"],
            None,
        )
        assert waypoint["at"] == pytest.approx((point["longitude"], point["latitude"]))


def test_visited_sites_keep_their_names_and_new_ones_take_none_that_was_used(site, example):
    first = sites(site, example[0], COUNT=8)
    edit(first, "UPDATE {layer} SET observed = 'Forest' WHERE fid IN (2, 4, 6)")
    edit(first, "UPDATE {layer} SET name = 'by the mill' WHERE fid = 4")
    second = rows(sites(site, example[0], VISITED=first, COUNT=2))
    assert column(second, "name") == ["2", "by the mill", "6", "9", "10"]


def test_visited_sites_teach_a_new_class_and_are_carried_into_the_next_round(site, example):
    given, truth, before = example
    transform = gdal.Open(before).GetGeoTransform()
    names = np.array(["", "Cropland", "Forest", "Grassland", "Town", "Water", "Quarry"])
    visited = observe(sites(site, given), names[truth.astype(int)], transform)
    edit(visited, "UPDATE {layer} SET observed = NULL WHERE fid = 20")
    after = site.classify(given["INPUT"], given["LABELS"], SITES=visited)
    quarry = after.each_class("name").index("Quarry") + 1
    assert (after.classes[truth == 6] == quarry).mean() > 0.8
    edit(visited, "ALTER TABLE {layer} ADD COLUMN photo TEXT")
    edit(visited, "UPDATE {layer} SET notes = 'reeds', photo = 'a.jpg' WHERE fid = 20")
    again = rows(sites(site, given, VISITED=visited, COUNT=4))
    assert (again[19]["notes"], again[19]["photo"]) == ("reeds", "a.jpg")
    assert [bool(p["observed"]) for p in again] == [True] * 19 + [False] * 5
    assert column(again, "at")[:19] == column(rows(visited), "at")[:19]
    with refusal("holds observations"):
        sites(site, given, SITES=visited)
    found = Run("assess", {"CLASSES": before, "SAMPLE": visited, "DESIGN": "simple"})
    assert found.results["OVERALL_ACCURACY"] is None
    with refusal("Give its name"):
        site.train(
            given["INPUT"], given["LABELS"], SITES=observe(visited, truth.astype(int), transform)
        )
    edit(visited, "UPDATE {layer} SET geom = NULL")
    log = site.classify(given["INPUT"], given["LABELS"], SITES=visited).log
    assert "no position are left out (20)" in log

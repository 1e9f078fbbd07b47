import os
import shutil
import time

import numpy as np
import pytest
from batches import (
    Batcher,
    areas,
    assert_same_batch,
    cut,
    large_scenes,
    leftovers,
    moved,
    quarters,
    rows,
    statuses,
)
from osgeo import gdal, ogr, osr
from qgis.core import QgsRasterLayer
from support import NAMES, USUAL_MAPS, Log, Run, box, place, read, reference, refusal, write_raster

THIRDS = dict.fromkeys(["crop", "forest", "water"], pytest.approx(48 * 20 * 0.01))


@pytest.fixture
def batch(site):
    return Batcher(site)


def test_overlapping_scenes_give_the_maps_and_areas_of_the_whole(site, batch):
    run, whole = batch(quarters(site)), site.predict(batch.trained)
    for name in USUAL_MAPS:
        np.testing.assert_array_equal(read(batch.folder / f"{name.lower()}.vrt"), whole[name])
    own = read(batch.folder / "maps" / "d" / "probabilities.tif")
    np.testing.assert_array_equal(own, whole["PROBABILITIES"][:, 20:, 25:])
    assert areas(batch.folder) == THIRDS
    counted = [float(row["counted_ha"]) for row in rows(batch.folder / "scenes.csv")]
    assert counted == pytest.approx([10.5, 7.5, 6.3, 4.5])
    assert (run.results["MAPPED"], run.warnings, leftovers(batch.folder)) == (4, [], [])


def test_mosaics_open_styled_serve_other_algorithms_and_can_be_moved(site, batch):
    batch(quarters(site))
    folder = batch.folder.rename(site.path("moved"))
    classes, vacuity = (QgsRasterLayer(str(folder / f"{n}.vrt")) for n in ("classes", "vacuity"))
    assert [entry.label for entry in classes.renderer().classes()] == list(THIRDS)
    assert vacuity.renderer().classificationMax() == 1
    given = {f"INPUT_{n.upper()}": folder / f"{n}.vrt" for n in ("probabilities", "vacuity")}
    smoothed = Run("smooth", given | site.outputs(["CLASSES"]))
    np.testing.assert_array_equal(smoothed.classes, site.truth)
    drawn = Run(
        "sample", {"CLASSES": folder / "classes.vrt", "COUNT": 30, "SAMPLE": site.path("s.gpkg")}
    )
    with ogr.Open(drawn.results["SAMPLE"]) as store:
        assert store.GetLayer().GetFeatureCount() == 30


@pytest.mark.parametrize("seed", range(3))
def test_the_first_scene_with_data_wins_in_mosaic_and_areas_alike(site, batch, seed):
    rng, folder = np.random.default_rng(seed), site.path("scenes")
    folder.mkdir()
    expected = np.full((100, 100), np.nan)
    for number, (column, row) in enumerate([(0, 0), (40, 52), *rng.integers(0, 40, (4, 2))]):
        shift, holes = rng.integers(60), rng.random((48, 60)) < 0.3
        cube = np.roll(site.cube, shift, axis=2) * ~holes
        write_raster(folder / f"{number}.tif", cube, NAMES, transform=moved(column, row), nodata=0)
        part = expected[row : row + 48, column : column + 60]
        np.copyto(part, np.roll(site.truth, shift, axis=1), where=np.isnan(part) & ~holes)
    np.testing.assert_array_equal(batch(folder).classes, expected)
    hectares = [0.01 * (expected == value).sum() for value in (1, 2, 3)]
    assert list(areas(batch.folder).values()) == pytest.approx(hectares)


def test_scenes_in_other_zones_degrees_and_resolutions_count_their_ground_once(site, batch):
    site.cube, folder = site.cube.repeat(5, 1).repeat(5, 2), site.path("scenes")
    cut(site, folder / "a.tif", 0, 0, 120, 240, nodata=0)
    cut(site, folder / "b.tif", 60, 0, 90, 240, nodata=0)
    for name, column, options in (
        ("c", 80, {"dstSRS": "EPSG:32633"}),
        ("d", 130, {"dstSRS": "EPSG:4326"}),
        ("e", 180, {"xRes": 20, "yRes": 20}),
    ):
        plain = cut(site, site.path("plain.tif"), column, 0, 120, 240, nodata=0)
        gdal.Warp(str(folder / f"{name}.tif"), plain, **options).Close()
    run = batch(folder)
    # Half a pixel along one of the seams is 1.2 ha. Counting overlaps twice would add hundreds.
    assert areas(batch.folder) == dict.fromkeys(THIRDS, pytest.approx(240, abs=2.4))
    shown = [0.01 * (run.classes == value).sum() for value in (1, 2, 3)]
    assert shown == pytest.approx([240] * 3, abs=2.4)
    moved_folder = batch.folder.rename(site.path("moved"))
    (classes,), probabilities = (
        read(moved_folder / f"{n}.vrt") for n in ("classes", "probabilities")
    )
    np.testing.assert_array_equal(classes, probabilities.argmax(axis=0) + 1 + 0 * probabilities[0])


def test_scenes_a_continent_apart_are_joined_in_an_equal_area_projection(site, batch):
    folder = site.path("scenes")
    for name, crs in ("europe", "EPSG:32632"), ("america", "EPSG:32611"):
        cut(site, folder / f"{name}.tif", 0, 0, 60, 48, crs=crs)
    batch(folder)
    assert areas(batch.folder) == dict.fromkeys(THIRDS, pytest.approx(19.2))
    with gdal.Open(str(batch.folder / "classes.vrt")) as mosaic:
        assert mosaic.GetSpatialRef().GetAuthorityCode(None) == "6933"
        for crs in "EPSG:32632", "EPSG:32611":
            there = osr.CoordinateTransformation(reference(crs), reference("EPSG:6933"))
            x, y, _ = there.TransformPoint(500_300, 5_499_760)
            pixel = gdal.ApplyGeoTransform(gdal.InvGeoTransform(mosaic.GetGeoTransform()), x, y)
            assert mosaic.ReadAsArray(*map(int, pixel), 1, 1) == 2


def test_only_scenes_whose_inputs_or_maps_changed_are_mapped_again(site, batch):
    folder = quarters(site)
    batch(folder)
    with gdal.Open(str(folder / "a.tif")) as viewed:
        viewed.GetRasterBand(1).ComputeStatistics(False)
    assert (folder / "a.tif.aux.xml").exists()
    assert batch(folder, MAPS=["VACUITY"]).results["SKIPPED"] == 4

    cut(site, folder / "b.tif", 25, 0, 35, 31)
    (batch.folder / "maps" / "c" / "priority.tif").write_bytes(b"II*\0")
    cut(site, folder / "e.tif", 5, 5, 10, 10)
    batch(folder)
    assert [n for n, status in statuses(batch.folder).items() if status == "mapped"] == [*"bce"]
    assert areas(batch.folder) == THIRDS
    assert batch(folder, MAPS=["ENTROPY"]).results["MAPPED"] == 5
    assert batch(folder).results["SKIPPED"] == 5
    for change in {"OFFSET": 1}, {"MASK": site.labels()}, {}:
        assert batch(folder, **change).results["MAPPED"] == 5, change


def test_a_changed_scene_in_gdals_virtual_storage_is_mapped_again(site, batch):
    listed, scene = site.path("list.txt"), f"/vsimem/{site.folder.name}/scene.tif"
    listed.write_text(scene)
    write_raster(scene, site.cube, NAMES, options=["COMPRESS=DEFLATE"])
    assert [batch(listed).results["MAPPED"] for _ in range(2)] == [1, 0]
    write_raster(scene, site.cube[:, :, :1].repeat(60, 2), NAMES, options=["COMPRESS=DEFLATE"])
    assert (batch(listed).classes == 1).all()
    gdal.Unlink(scene)


def test_another_model_leaves_no_map_of_the_earlier_one(site, batch):
    folder = quarters(site)
    batch(folder)
    other = site.train(labels=site.labels(site.boxes(["x", "y", "z"]))).results["MODEL"]
    assert batch(folder, MODEL=other, MAPS=["CLASSES"]).results["MAPPED"] == 4
    assert list(areas(batch.folder)) == ["x", "y", "z"]
    assert {path.stem for path in batch.folder.rglob("*.*")} == {
        "classes",
        "areas",
        "scene",
        "scenes",
    }


def test_bad_scenes_are_named_and_the_others_are_mapped(site, batch, headless):
    folder = quarters(site)
    whole = (folder / "a.tif").read_bytes()
    (folder / "0 cut short.tif").write_bytes(whole[: len(whole) // 2])
    (folder / "1 empty.jp2").touch()
    (folder / "2 broken.zip").write_text("PK")
    write_raster(folder / "3 few bands.tif", site.cube[:2], NAMES[:2])
    write_raster(folder / "4 nowhere.tif", site.cube, NAMES, crs=None)
    write_raster(folder / "5 reflectance.tif", site.cube / 1e4, NAMES)
    process = headless.start_algorithm("batch", batch.values(folder))
    _, complaint = process.communicate()
    assert process.returncode
    assert "6 of 10 scenes failed" in complaint
    causes = "Cannot read", "Cannot read", "archive", "B04", "no CRS", "SCALE="
    for row, cause in zip(rows(batch.folder / "scenes.csv"), causes, strict=False):
        assert row["status"] == "failed"
        assert cause in row["message"]
        assert f"{row['scene']}: {row['message']}" in complaint
    assert areas(batch.folder) == THIRDS
    assert "not counted: 6" in rows(batch.folder / "areas.csv")[0]["interval"]
    assert sorted(path.name for path in (batch.folder / "maps").iterdir()) == [*"abcd"]


def test_a_run_in_which_all_fail_keeps_the_earlier_results(site, batch):
    folder = quarters(site)
    batch(folder)
    other = site.train(site.raster(names=["B05", "B06", "B07", "B11"])).results["MODEL"]
    with refusal("No scene could be mapped"):
        batch(folder, MODEL=other)
    assert areas(batch.folder) == THIRDS
    assert batch(folder).results["SKIPPED"] == 4


def test_a_killed_batch_resumes_and_keeps_nothing_half_written(site, batch, headless):
    folder = large_scenes(site, 5)
    process = headless.start_algorithm("batch", batch.values(folder))
    while not list(batch.folder.glob("maps/s1/bayescover-unfinished-*/priority.tif")):
        assert process.poll() is None
        time.sleep(0.001)
    process.kill()
    process.communicate()
    first = batch.folder / "maps" / "s0" / "classes.tif"
    written = first.stat().st_mtime_ns
    assert leftovers(batch.folder)
    assert not (batch.folder / "maps" / "s4" / "classes.tif").exists()

    batch(folder)
    assert (statuses(batch.folder)["s0"], first.stat().st_mtime_ns) == ("skipped", written)
    batch(folder, FOLDER=site.folder / "fresh")
    assert_same_batch(batch.folder, site.folder / "fresh")


class AfterOneScene(Log):
    def __init__(self, act):
        super().__init__()
        self._act = act

    def pushInfo(self, text):
        if text == "a is mapped.":
            self._act(self)


def test_cancelling_keeps_the_finished_scenes(site, batch):
    folder = quarters(site)
    with refusal("Cancelled"):
        batch(folder, AfterOneScene(Log.cancel))
    assert [path.name for path in batch.folder.iterdir()] == ["maps"]
    assert batch(folder).results["SKIPPED"] == 1


def test_a_second_batch_takes_the_folder_over(site, batch):
    folder = quarters(site)
    with refusal("Another batch has taken over"):
        batch(folder, AfterOneScene(lambda _: batch(folder)))
    assert (areas(batch.folder), leftovers(batch.folder)) == (THIRDS, [])


def test_a_border_in_degrees_with_land_across_the_globe_limits_maps_and_areas(site, batch):
    near = ogr.CreateGeometryFromWkt(box(10, -500, 20, 524))
    near.Segmentize(50)
    near.Transform(osr.CoordinateTransformation(reference("EPSG:32632"), reference("EPSG:4326")))
    far = ogr.CreateGeometryFromWkt("POLYGON ((98 -1, 100 -1, 100 1, 98 -1))")
    border = site.labels([("country", near.Union(far).ExportToWkt())], crs="EPSG:4326")
    folder = quarters(site)
    batch(folder, MASK=border)
    assert list(areas(batch.folder).values()) == pytest.approx([2.4, 2.4, 0])
    batch(folder, MASK=border, INVERT_MASK=True)
    assert list(areas(batch.folder).values()) == pytest.approx([7.2, 7.2, 9.6])


def degrees(west, east):
    return f"POLYGON (({west} -18, {east} -18, {east} -16, {west} -16, {west} -18))"


@pytest.mark.parametrize("border", [[(179, 180), (-180, -179)], [(179, 181)], [(-181, -179)]])
def test_ground_across_the_antimeridian_counts_whole_and_once(site, batch, border):
    mask = site.labels([("land", degrees(*ends)) for ends in border], crs="EPSG:4326")
    there = osr.CoordinateTransformation(reference("EPSG:4326"), reference("EPSG:32701"))
    x, y, _ = there.TransformPoint(180, -17)
    zoned = site.raster(transform=(x - 305, 10, 0, y, 0, -10), crs="EPSG:32701")
    batch(zoned, MASK=mask)
    assert areas(batch.folder) == THIRDS

    def in_degrees(folder, *wests):
        folder.mkdir()
        for name, west in zip("ab", wests, strict=True):
            place = west, 0.001, 0, -17, 0, -0.001
            write_raster(folder / f"{name}.tif", site.cube, NAMES, transform=place, crs="EPSG:4326")
        return folder

    expected = batch(in_degrees(site.path("plain"), 9.97, 10)).classes, areas(batch.folder)
    run = batch(in_degrees(site.path("across"), 179.97, -180), MASK=mask)
    np.testing.assert_array_equal(run.classes, expected[0])
    assert areas(batch.folder) == pytest.approx(expected[1])


def test_a_spike_is_no_ground_and_a_border_elsewhere_is_an_error(site, batch):
    corners = (0, 0), (20, 0), (20, 10), (50, 30), (20, 10), (0, 10), (0, 0)
    spiked = f"POLYGON (({', '.join(place(*corner) for corner in corners)}))"
    batch(site.raster(), MASK=site.labels([("in", spiked)]))
    assert list(areas(batch.folder).values()) == pytest.approx([2, 0, 0])
    with refusal("No pixel of any scene"):
        batch(site.raster(), MASK=site.labels([("out", box(900, 0, 5, 5))]))


def test_untagged_zeros_beyond_a_swath_are_filled_by_the_next_scene(site, batch):
    folder = quarters(site)
    site.cube[:, :20] = 0
    cut(site, folder / "0.tif", 0, 0, 60, 48)
    np.testing.assert_array_equal(batch(folder).classes, site.truth)
    assert areas(batch.folder) == THIRDS
    assert len(np.unique(batch(folder, ZERO_IS_EMPTY=False).classes[:20])) == 1


def test_the_order_of_a_scenes_rasters_counts_as_an_input(site, batch):
    dates = [site.raster(), site.raster(site.cube[:, ::-1].copy())]
    batch.model, listed = site.train(dates).results["MODEL"], site.path("list.csv")
    for order in dates[::-1], dates:
        listed.write_text(",".join(order))
        run = batch(listed)
    for extra in dates[::-1], dates:
        assert batch(dates[0], EXTRA=extra).results["MAPPED"] == 1
    np.testing.assert_array_equal(run.classes, site.truth)


def test_mosaics_last_with_their_pyramids_until_a_scene_changes(site, batch):
    folder, pyramids = quarters(site), batch.folder / "classes.vrt.ovr"
    with gdal.Open(batch(folder).results["CLASSES"]) as mosaic:
        mosaic.BuildOverviews("NEAREST", [2])
    batch(folder)
    assert pyramids.exists()
    other = site.train(labels=site.labels(site.boxes(["x", "y", "z"]))).results["MODEL"]
    with refusal("Cancelled"):
        batch(folder, AfterOneScene(Log.cancel), MODEL=other)
    assert [path.name for path in batch.folder.iterdir()] == ["maps"]


def test_extra_rasters_and_a_mask_among_the_scenes_serve_every_scene(site, batch):
    folder, rng = quarters(site), np.random.default_rng(0)
    heights = write_raster(folder / "dem.tif", rng.normal(500, 9, (1, 48, 60)), ["elevation"])
    mask = write_raster(folder / "land.tif", (site.truth != 3).astype("uint8")[None])
    trained = site.train([site.raster(), heights])
    batch(folder, MODEL=trained.results["MODEL"], EXTRA=[heights], MASK=mask)
    whole = site.predict(trained, [site.raster(), heights], MASK=mask)
    np.testing.assert_array_equal(read(batch.folder / "vacuity.vrt"), whole["VACUITY"])


def test_results_among_the_scenes_are_not_taken_for_scenes(site, batch):
    folder = quarters(site)
    batch(folder, FOLDER=folder)
    assert batch(folder, FOLDER=folder).results["SKIPPED"] == 4
    assert list(statuses(folder)) == [*"abcd"]


def test_another_maps_style_in_the_folder_is_refused_before_any_mapping(site, batch):
    site.predict(batch.trained, CLASSES=batch.folder / "classes.tif")
    with refusal("would replace that of 'classes.tif'"):
        batch(quarters(site))
    assert not (batch.folder / "maps").exists()


def test_a_list_that_an_output_would_replace_is_refused(site, batch):
    batch.folder.mkdir()
    listed = batch.folder / "scenes.csv"
    listed.write_text(site.raster())
    with refusal("would replace an input"):
        batch(listed)
    assert os.listdir(batch.folder) == ["scenes.csv"]  # noqa: PTH208


def test_products_are_imported_and_their_aerosol_error_reaches_the_areas(site, batch, real_data):
    from products import sentinel2

    folder = site.path("downloads")
    old = sentinel2(real_data, "N0509", folder)
    packed = sentinel2(real_data, "N0400", site.path("unpacked"))
    shutil.make_archive(folder / packed.stem, "zip", packed.parent)
    scene = Run("importproduct", {"PRODUCT": old, "OUTPUT": site.path("scene.vrt")})
    batch.model = site.train(scene.results["OUTPUT"]).results["MODEL"]
    run = batch(folder, MAPS=["SPREAD"])
    assert list(statuses(batch.folder)) == sorted([old.stem, packed.stem])
    alone = {"INPUT": scene.results["OUTPUT"], "MODEL": batch.model, "AREAS": site.path("a.csv")}
    single = Run("predict", alone | site.outputs(["CLASSES"]))
    np.testing.assert_array_equal(run.classes, single.classes)
    for total, own in zip(rows(batch.folder / "areas.csv"), rows(alone["AREAS"]), strict=True):
        assert float(total["area_low_ha"]) <= float(own["area_ha"]) <= float(total["area_high_ha"])
    assert batch(folder, MAPS=["SPREAD"]).results["SKIPPED"] == 2
    assert batch(folder, MAPS=["SPREAD"], MASK_CLOUDS=False).results["MAPPED"] == 2


def test_band_files_with_no_metadata_are_stacked_as_they_are(site, batch):
    for side, column in ("west", 0), ("east", 30):
        (folder := site.folder / "bands" / side).mkdir(parents=True)
        for band, name in zip(site.cube, NAMES, strict=True):
            part = band[None, :, column : column + 30]
            write_raster(folder / f"{name}.tif", part, transform=moved(column, 0))
    np.testing.assert_array_equal(batch(site.folder / "bands").classes, site.truth)
    assert list(statuses(batch.folder)) == ["east", "west"]

"""Imagery as users really bring it."""

import zipfile
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsRasterLayer,
    QgsRasterRange,
)
from support import (
    ALL_MAPS,
    CRS,
    NAMES,
    TRANSFORM,
    Run,
    box,
    place,
    read,
    refusal,
    write_labels,
    write_raster,
)


def assert_holes(run, holes):
    for name in ALL_MAPS:
        assert (np.isnan(run[name]) == holes).all(), name


@pytest.fixture
def holes():
    holes = np.zeros((48, 60), bool)
    holes[2:4, 4:9] = holes[40, 50:] = True
    return holes


@pytest.mark.parametrize(
    ("transform", "crs"),
    [
        ((9, 1e-4, 0, 49, 0, -1e-4), "EPSG:4326"),
        ((500_000, 8, 6, 5_500_000, 6, -8), CRS),
        ((500_000, 10, 0, 5_500_000, 0, 10), CRS),
    ],
    ids=["degrees", "rotated", "south-up"],
)
def test_any_grid(site, transform, crs):
    labels = site.labels(site.boxes(transform=transform), crs=crs)
    run = site.classify(site.raster(transform=transform, crs=crs), labels)
    run.assert_same_maps(site.classify())
    assert gdal.Open(run.results["CLASSES"]).GetGeoTransform() == transform


def test_a_picture_with_no_georeference_is_where_qgis_draws_it(site):
    imagery = site.raster(transform=None, crs=None)
    extent = QgsRasterLayer(imagery).extent()
    drawn = (extent.xMinimum(), 1, 0, extent.yMaximum(), 0, -1)
    run = site.classify(imagery, site.labels(site.boxes(transform=drawn), crs=None))
    np.testing.assert_array_equal(run.classes, site.truth)
    assert QgsRasterLayer(run.results["CLASSES"]).extent() == extent


def test_a_crs_set_in_the_layers_properties_wins(site):
    layer = QgsRasterLayer(site.raster(crs="EPSG:32633"))
    layer.setCrs(QgsCoordinateReferenceSystem(CRS))
    run = site.classify(layer)
    assert QgsRasterLayer(run.results["CLASSES"]).crs().authid() == CRS


@pytest.mark.parametrize(
    ("dtype", "fill", "tag"),
    [
        ("uint16", 0, 0),
        ("int16", -9999, -9999),
        ("float32", -9999.9, -9999.9),
        ("float32", np.nan, None),
        ("float32", np.inf, None),
        ("float32", -np.inf, np.nan),
        ("float32", -3.4e38, None),
        ("float64", -1.7e308, -1.7e308),
        ("int64", -9.2e18, None),
    ],
)
def test_nodata_in_one_band_is_out_of_training_and_of_every_map(site, holes, dtype, fill, tag):
    cube = site.cube.astype(dtype)
    cube[2, holes] = fill
    run = site.classify(site.raster(cube, nodata=tag))
    assert run.counts == [90, 100, 100]
    assert_holes(run, holes)


def test_an_alpha_band_is_a_mask(site, holes):
    imagery = site.raster(np.vstack([site.cube, [~holes * 255]]).astype("uint16"), (*NAMES, ""))
    with gdal.Open(imagery, gdal.GA_Update) as dataset:
        dataset.GetRasterBand(5).SetColorInterpretation(gdal.GCI_AlphaBand)
    run = site.classify(imagery)
    assert len(run.model["bands"]) == 4
    assert_holes(run, holes)


def test_near_infrared_that_gdal_marked_as_alpha_stays_a_band(site):
    imagery = site.raster((site.cube // 16).astype("uint8"))
    assert gdal.Info(imagery, format="json")["bands"][3]["colorInterpretation"] == "Alpha"
    assert len(site.train(imagery).model["bands"]) == 4


def test_a_files_own_mask(site, holes):
    imagery = site.raster()
    with gdal.Open(imagery, gdal.GA_Update) as dataset:
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(~holes * 255)
    assert_holes(site.classify(imagery), holes)


def test_nodata_set_in_the_layers_properties(site, holes):
    site.cube[1, 2:4, 4:9], site.cube[1, 40, 50:], site.cube[1, 0, 0] = 9001, 9500, 7
    layer = QgsRasterLayer(site.raster(nodata=7))
    ranges = [QgsRasterRange(9001, 9001), QgsRasterRange(9400, float("nan"))]
    layer.dataProvider().setUserNoDataValue(2, ranges)
    layer.dataProvider().setUseSourceNoDataValue(2, False)
    assert_holes(site.classify(layer), holes)


def test_empty_constant_and_repeated_bands_are_dropped_and_named(site):
    flat = np.ones((1, 48, 60))
    cube = np.vstack([flat * np.nan, site.cube[:2], flat, site.cube[2:], site.cube[:1]])
    imagery = site.raster(cube, ("gap", "B02", "B03", "flat", "B04", "B08", "again"))
    run = site.classify(imagery)
    run.assert_same_maps(site.classify())
    site.predict(run, imagery).assert_same_maps(run)
    assert [line.split(": ")[1] for line in run.warnings] == ["gap.", "flat.", "again."]


@pytest.mark.parametrize("method", ["bqda", "bqda-classic", "rvm"])
def test_a_band_that_is_the_sum_of_others(site, method):
    cube = np.vstack([site.cube, site.cube.sum(axis=0, keepdims=True, dtype="uint16")])
    np.testing.assert_array_equal(
        site.classify(site.raster(cube, ()), METHOD=method).classes, site.truth
    )


@pytest.mark.parametrize("method", ["bqda", "bqda-classic", "rvm"])
@pytest.mark.parametrize("width", [1, 3])
def test_one_tiny_label_a_class_with_more_bands_than_pixels(site, method, width):
    labels = site.labels([(name, box(20 * k + 4, 2, width, 1)) for k, name in enumerate("abc")])
    noise = np.random.default_rng(0).integers(0, 50, (24, 48, 60), "uint16")
    run = site.classify(
        site.raster(np.tile(site.cube, (6, 1, 1)) + noise, ()), labels, METHOD=method
    )
    np.testing.assert_array_equal(run.classes, site.truth)
    np.testing.assert_allclose(run["PROBABILITIES"].sum(axis=0), 1, atol=2e-4)


def warped_like_the_site(path):
    """GDAL's own exact nearest-neighbour resampling."""
    bounds = (500_000, 5_499_520, 500_600, 5_500_000)
    options = {"outputBounds": bounds, "width": 60, "height": 48, "dstNodata": np.nan}
    with gdal.Warp(
        "", path, format="MEM", dstSRS=CRS, errorThreshold=0, outputType=gdal.GDT_Float32, **options
    ) as warped:
        return warped.ReadAsArray()


@pytest.mark.parametrize(
    ("transform", "crs"),
    [
        ((499_980, 20, 0, 5_500_040, 0, -20), CRS),
        ((500_033, 17, 0, 5_499_500, 0, 17), CRS),
        ((499_900, 24, 7, 5_499_951, 7, -24), CRS),
        ((8.9991, 3e-4, 0, 49.653, 0, -2e-4), "EPSG:4326"),
    ],
    ids=["coarser", "shifted-south-up", "rotated", "other-crs"],
)
def test_files_of_any_grid_and_type_stack_on_the_finest(site, transform, crs):
    heights = np.random.default_rng(0).normal(300, 20, (1, 25, 30)).astype("float32")
    coarse = site.raster(heights, ["height"], transform=transform, crs=crs)
    resampled = warped_like_the_site(coarse)
    assert 0 < np.isnan(resampled).mean() < 0.5
    merged = site.raster(np.vstack([[resampled], site.cube]), ("height", *NAMES))
    site.classify([coarse, site.raster()]).assert_same_maps(site.classify(merged))


def test_files_that_do_not_overlap_are_named(site):
    with refusal("does not overlap"):
        site.classify([site.raster(), site.raster(transform=(500_600, *TRANSFORM[1:]))])


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.jp2", "-of JP2OpenJPEG -co REVERSIBLE=YES -co QUALITY=100"),
        ("a.vrt", "-of VRT"),
        ("a.img", "-of ENVI"),
        ("a.tif", "-co COMPRESS=DEFLATE -co INTERLEAVE=BAND -co BLOCKYSIZE=1"),
        ("a.tif", "-of COG"),
    ],
)
def test_other_formats(site, name, options):
    path = str(site.path(name))
    gdal.Translate(path, site.raster(), options=options).Close()
    site.classify(path).assert_same_maps(site.classify())


def test_zipped_and_netcdf_imagery(site):
    archive, netcdf = site.path("a.zip"), str(site.path("a.nc"))
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.write(site.raster(), "scene.tif")
    gdal.Translate(netcdf, site.raster(), creationOptions=["FORMAT=NC4"]).Close()
    for imagery in (
        f"/vsizip/{archive}/scene.tif",
        [f'NETCDF:"{netcdf}":Band{n}' for n in (1, 2, 3, 4)],
    ):
        site.classify(imagery).assert_same_maps(site.classify())


def test_maps_depend_on_neither_blocks_nor_threads(site):
    rng = np.random.default_rng(0)
    cube = np.tile(site.cube, (1, 25, 22)) + rng.integers(0, 900, (4, 1200, 1320), "uint16")
    labels = site.labels([*site.boxes(), ("crop", box(485, 490, 12, 60))])
    runs = []
    for options, threads in ([], 1), (["TILED=YES"], 8), (["TILED=YES", "BLOCKXSIZE=304"], 2):
        context = QgsProcessingContext()
        context.setMaximumThreads(threads)
        given = site.training(site.raster(cube, options=options), labels) | site.outputs()
        runs.append(Run("classify", given, context=context))
    for run in runs[1:]:
        run.assert_same_maps(runs[0])
        assert run.model == runs[0].model


def test_a_missing_file_is_named_and_inputs_gain_no_sidecars(site):
    imagery = site.raster()
    with refusal("'nowhere.tif' does not exist"):
        site.classify([imagery, "nowhere.tif"])
    site.classify(imagery)
    assert gdal.Open(imagery).GetFileList() == [imagery]


def test_a_web_map_is_refused(site):
    tiles = QgsRasterLayer(
        f"type=xyz&url={site.folder.as_uri()}/{{z}}/{{x}}/{{y}}.png", "map", "wms"
    )
    with refusal("'map' is not a raster file"):
        site.classify(tiles)


def test_spaces_and_other_scripts_in_paths(site):
    folder = site.folder / "étude de 森林 (1), 100%"
    folder.mkdir()
    imagery = write_raster(folder / "影像 1.tif", site.cube)
    labels = write_labels(folder / "échantillons.gpkg", site.boxes())
    run = site.classify(
        imagery, labels, CLASSES=folder / "new" / "类别 v1.2.tif", MODEL=folder / "м.json"
    )
    np.testing.assert_array_equal(site.predict(run, imagery).classes, run.classes)
    assert (folder / "new" / "类别 v1.2.qml").exists()


@pytest.mark.parametrize("lost", [3000, 300_000])
@pytest.mark.parametrize(
    "options",
    [
        [],
        ["INTERLEAVE=BAND"],
        ["TILED=YES"],
        ["TILED=YES", "INTERLEAVE=BAND"],
        ["COMPRESS=DEFLATE"],
    ],
)
@pytest.mark.parametrize("direct_from", [0, 2**30])
def test_a_truncated_raster_is_an_error(site, options, lost, direct_from, monkeypatch):
    monkeypatch.setattr("bayescover.engine.raster.reader._LARGE_BLOCK", direct_from)
    whole, cube = str(site.path("cut.tif")), np.tile(site.cube, (1, 16, 13))[:, :, :768]
    gdal.Translate(whole, site.raster(cube), creationOptions=options).Close()
    Path(whole).write_bytes(Path(whole).read_bytes()[:-lost])
    outputs = site.outputs()
    with refusal("Cannot read '.*cut.tif'. It may be damaged"):
        site.predict(site.train(), whole, **outputs)
    assert not any(path.exists() for path in outputs.values())


def test_over_a_thousand_bands_are_refused(site):
    with refusal("1001 bands, and the limit is 1000"):
        site.train(site.raster(np.zeros((1001, 2, 2), "uint8"), ()))


@pytest.mark.parametrize("inverted", [False, True])
def test_a_raster_or_polygon_mask(site, holes, inverted):
    covered = holes if inverted else ~holes
    raster = site.raster(covered[None].astype("uint8") * 7, (), nodata=0)
    gaps = [box(4, 2, 5, 2), box(50, 40, 10, 1)]
    outline = f"POLYGON ({box(-1, -1, 70, 70)[9:-1]}, {gaps[0][9:-1]}, {gaps[1][9:-1]})"
    polygons = str(site.path("mask.gpkg"))
    shapes = site.labels([("", wkt) for wkt in (gaps if inverted else [outline])])
    gdal.VectorTranslate(polygons, shapes, dstSRS="EPSG:4326").Close()
    for mask in raster, polygons:
        run = site.classify(MASK=mask, INVERT_MASK=inverted)
        assert run.counts == [90, 100, 100]
        assert_holes(run, holes)


def test_points_are_no_mask(site):
    with refusal("must hold polygons"):
        site.classify(MASK=site.labels([("", f"POINT ({place(1, 1)})")]))


def test_an_extent_crops_the_maps_on_the_same_grid(site):
    whole = site.classify()
    (west, south), (east, north) = place(10, 30).split(), place(45.5, -9).split()
    part = site.classify(EXTENT=f"{west},{east},{south},{north} [{CRS}]")
    np.testing.assert_array_equal(part["PROBABILITIES"], whole["PROBABILITIES"][:, :30, 10:46])
    assert gdal.Open(part.results["VACUITY"]).GetGeoTransform() == (500_100, *TRANSFORM[1:])
    assert (
        read(site.classify(EXTENT="9.001,9.003,49.65,49.651 [EPSG:4326]").results["CLASSES"]).size
        < 300
    )
    with refusal("The extent lies outside"):
        site.classify(EXTENT=f"0,10,0,10 [{CRS}]")

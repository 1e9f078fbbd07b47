"""`bayescover:features`, as a user's script runs it."""

import json
import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsProcessingContext, QgsRasterLayer
from scipy import ndimage
from support import NAMES, TRANSFORM, Log, Run, box, refusal, write_raster

from bayescover.engine.features.texture_settings import MEASURES
from bayescover.engine.job import Job
from bayescover.engine.raster.source import Raster
from bayescover.engine.raster.stack import open_stack
from bayescover.engine.workflows.reflectance_bands import reflectance_bands

SENTINEL = {"SENSOR": "sentinel-2a"}
COLOURS = "blue", "green", "red", "nir"


def features(site, imagery=None, feedback=None, context=None, **more):
    given = {"INPUT": imagery or site.raster(metadata=SENTINEL), "OUTPUT": site.path("out.tif")}
    return Run("features", given | more, feedback, context)


def names(run):
    return [band.name for band in open_stack([Raster(run.results["OUTPUT"])], Job()).bands]


def recorded(run):
    with gdal.Open(run.results["OUTPUT"]) as dataset:
        return json.loads(dataset.GetMetadataItem("BAYESCOVER_PARAMETERS"))


def difference(first, second):
    return (1.0 * first - second) / (1.0 * first + second)


def test_the_default_is_the_usual_indices_in_a_styled_geotiff(site):
    run = features(site)
    _, green, red, nir = site.cube
    assert (names(run), run.warnings) == (["NDVI", "NDWI"], [])
    np.testing.assert_allclose(run["OUTPUT"], [difference(nir, red), difference(green, nir)], 1e-6)
    with gdal.Open(run.results["OUTPUT"]) as dataset:
        band = dataset.GetRasterBand(1)
        assert dataset.GetGeoTransform() == TRANSFORM
        assert dataset.GetMetadataItem("COMPRESSION", "IMAGE_STRUCTURE")
        assert (band.DataType, band.GetBlockSize()) == (gdal.GDT_Float32, [512, 512])
        assert np.isnan(band.GetNoDataValue())
    layer = QgsRasterLayer(run.results["OUTPUT"])
    stretch = layer.renderer().contrastEnhancement()
    shown = stretch.minimumValue(), stretch.maximumValue()
    assert shown == pytest.approx(np.quantile(run["OUTPUT"][0], [0.01, 0.99]), abs=0.01)


@pytest.mark.parametrize(
    ("bands", "stated"),
    [
        (("Blue", "Green", "Red", "Near infrared"), {}),
        (("480 nm", "560 nm", "660 nm", "830 nm"), {}),
        (("B02", "B03", "B04", "B8A"), {}),
        (("B1", "B2", "B3", "B4"), {"SENSOR": "landsat-7"}),
        (("B2", "B3", "B4", "B5"), {"SENSOR": "landsat-8"}),
        ((), {"BANDS": "-,-,red,nir"}),
        (("nir", "red", "B1", "B2"), {"BANDS": "-,-,665,B08"} | SENTINEL),
    ],
)
def test_an_index_finds_its_bands(site, bands, stated):
    run = features(site, site.raster(names=bands), INDICES="NDVI", **stated)
    np.testing.assert_allclose(run["OUTPUT"][0], difference(site.cube[3], site.cube[2]), 1e-6)


def test_files_of_one_band_go_by_their_names(site):
    stems = "red_river_dem", "flight_green", "flight_red", "flight_nir"
    pairs = zip(stems, site.cube, strict=True)
    files = [write_raster(site.folder / f"{stem}.tif", band[None]) for stem, band in pairs]
    run = features(site, files, INDICES="NDVI")
    np.testing.assert_allclose(run["OUTPUT"], [difference(site.cube[3], site.cube[2])], 1e-6)


def test_a_photo_gets_visible_indices_and_texture(site):
    blue, green, red = (site.cube[:3] // 8).astype("uint8")
    run = features(site, site.raster(np.array([red, green, blue]), names=()))
    assert names(run)[:3] == ["GLI", "NGRDI", "meanGreen_7x7"]
    assert (len(names(run)), run.warnings) == (8, [])
    np.testing.assert_allclose(run["OUTPUT"][1], difference(green, red), 1e-6)


def test_the_sensor_is_never_guessed(site):
    with refusal("NDVI needs nir, red.*B02, B03, B04, B08. Set SENSOR"):
        features(site, site.raster(), INDICES="NDVI")
    run = features(site, site.raster())
    assert names(run)[0] == "meanB2_7x7"
    assert "Set SENSOR" in run.warnings[0]


def test_each_date_gets_its_own_indices(site):
    dates = [site.raster(cube, COLOURS) for cube in (site.cube, site.cube[::-1])]
    run = features(site, dates, INDICES="NDVI")
    assert names(run) == ["NDVI", "NDVI_2"]
    np.testing.assert_allclose(run["OUTPUT"][1], difference(site.cube[0], site.cube[1]), 1e-6)


def test_reflectance_comes_from_tags_or_the_user(site):
    _, _, red, nir = site.cube / 10_000
    expected = [difference(nir, red), 1.5 * (nir - red) / (nir + red + 0.5)]
    plain = site.raster(site.cube + 1000, COLOURS)
    tagged = site.raster(site.cube + 1000, COLOURS, scaling=(1e-4, -0.1))
    for imagery, stated in (tagged, {}), (plain, {"SCALE": 1e-4, "OFFSET": -0.1}):
        run = features(site, imagery, INDICES=["SAVI", "NDVI"], **stated)
        np.testing.assert_allclose(run["OUTPUT"], expected, atol=1e-5)
        assert not run.warnings
    assert "may hold an offset" in features(site, plain).warnings[0]
    assert not features(site, plain, OFFSET=0).warnings


@pytest.mark.parametrize(("unit", "exponent"), [("power", 10), ("amplitude", 20), ("decibels", 0)])
def test_radar_is_in_decibels_before_texture(site, unit, exponent):
    decibels = np.random.default_rng(0).normal(-14, 3, (2, 20, 30))
    stored = 10 ** (decibels / exponent) if exponent else decibels
    imagery = site.raster(stored.astype("float32"), ("Sigma0_VV", "Sigma0_VH"))
    run = features(site, imagery, RADAR=unit, INDICES="VV/VH,decibels", TEXTURE="mean", WINDOW=3)
    assert names(run) == ["VV/VH", "decibelsVV", "decibelsVH", "meanVVdB_3x3", "meanVHdB_3x3"]
    np.testing.assert_allclose(run["OUTPUT"][:3], [decibels[0] - decibels[1], *decibels], atol=1e-4)
    means = ndimage.uniform_filter(decibels, (1, 3, 3))
    np.testing.assert_allclose(run["OUTPUT"][3:, 1:-1, 1:-1], means[:, 1:-1, 1:-1], atol=1e-4)


def test_radar_of_zero_makes_no_holes_and_does_not_set_the_range(site):
    power = np.random.default_rng(0).uniform(0.01, 0.1, (1, 20, 30)).astype("float32")
    power[:, :5] = 0
    run = features(site, site.raster(power, ()), RADAR="power")
    assert np.isfinite(run["OUTPUT"]).all()
    assert run["OUTPUT"][0].min() == -50
    assert json.loads(f"[{recorded(run)['RANGE']}]") == pytest.approx([-20, -10], abs=0.6)


def test_radar_beside_optical_bands_keeps_its_own_scale(site):
    radar = site.raster(np.full((1, 48, 60), 0.01, "float32"), ["VV"])
    run = features(site, [site.raster(names=COLOURS), radar], RADAR="power", SCALE=1e-4, OFFSET=0)
    found = dict(zip(names(run), run["OUTPUT"], strict=True))
    np.testing.assert_allclose(found["decibelsVV"], -20, 1e-6)
    assert found["meanNir_7x7"].max() < 1


def test_the_radars_unit_is_never_guessed(site):
    imagery = site.raster(-site.cube[:2].astype("float32") / 100, ("VV", "VH"))
    assert "Set RADAR" in features(site, imagery).warnings[0]
    with refusal("Set RADAR to power"):
        features(site, imagery, INDICES="RVI")
    with refusal("Set RADAR=decibels"):
        features(site, imagery, RADAR="power")


def test_nodata_stays_where_it_is_and_its_value_counts_for_nothing(site):
    holes = np.random.default_rng(0).random(site.cube.shape) < 0.1
    first, second = (
        features(
            site,
            site.raster(np.where(holes, fill, site.cube), COLOURS, nodata=fill),
            INDICES="NDVI",
            TEXTURE=list(MEASURES),
        )["OUTPUT"]
        for fill in (0, 65535)
    )
    np.testing.assert_array_equal(first, second)
    np.testing.assert_array_equal(~np.isfinite(first), [holes[2] | holes[3], *[holes[3]] * 6])


def test_masked_pixels_are_no_neighbours(site):
    inside = features(site, TEXTURE=list(MEASURES), MASK=site.labels([("", box(0, 0, 25, 48))]))
    clipped = features(site, site.raster(site.cube[:, :, :25], COLOURS), TEXTURE=list(MEASURES))
    np.testing.assert_array_equal(inside["OUTPUT"][:, :, :25], clipped["OUTPUT"])
    assert np.isnan(inside["OUTPUT"][:, :, 25:]).all()


@pytest.mark.parametrize("seed", range(2))
def test_no_block_layout_or_thread_count_leaves_a_seam(site, seed):
    rng = np.random.default_rng(seed)
    cube = rng.gamma(2, 0.05, (1, 560, 700)).astype("float32")
    cube[rng.random(cube.shape) < 0.05] = np.nan
    cube[:, 60:200, :600] = np.nan
    settings = {"RADAR": "power", "WINDOW": 2 * int(rng.integers(1, 8)) + 1}
    runs = []
    for threads, options in enumerate((["BLOCKYSIZE=7"], ["TILED=YES", "BLOCKXSIZE=176"]), 1):
        context = QgsProcessingContext()
        context.setMaximumThreads(threads)
        imagery = site.raster(cube, (), options=options)
        runs.append(features(site, imagery, context=context, **settings))
    np.testing.assert_array_equal(runs[0]["OUTPUT"], runs[1]["OUTPUT"])

    # A crop that is one piece, from where four windows meet, with the settings as recorded.
    crop = features(site, site.raster(cube[:, 490:550, 480:560], ()), **recorded(runs[0]))
    inner = np.s_[:, 8:-8, 8:-8]
    whole = runs[1]["OUTPUT"][:, 490:550, 480:560]
    np.testing.assert_array_equal(crop["OUTPUT"][inner], whole[inner])


@pytest.mark.parametrize("text", ["0,4000", "0 4000", "0,0; 4000,0", [0, 4000]])
def test_the_range_may_be_typed_in_any_usual_way(site, text):
    run = features(site, TEXTURE="entropy", TEXTURE_BANDS="B2,red", RANGE=text)
    assert names(run) == ["entropyBlue_7x7_32levels", "entropyRed_7x7_32levels"]
    assert "RANGE=0,4000,0,4000" in run.log


def test_no_feature_passes_for_a_sensors_band(site):
    imagery = site.raster(names=("B06", "band 9 (950 nm)", "tree height", "B08"), metadata=SENTINEL)
    run = features(site, imagery, TEXTURE="mean", TEXTURE_BANDS="1,2,3,4")
    stack = open_stack(
        [Raster(site.raster(metadata=SENTINEL)), Raster(run.results["OUTPUT"])], Job()
    )
    assert not any(band.code or band.wavelength for band in stack.bands[4:])
    assert len(reflectance_bands(stack.rescaled(1e-4, 0), range(8), "", [])) == len(NAMES)


def test_texture_parts_classes_of_one_colour_and_its_model_maps_other_imagery(site):
    def imagery(seed):
        noise = np.random.default_rng(seed).normal(0, 1, (1, 48, 60))
        return site.raster((2000 + noise * 5.0**site.truth).astype("float32"), ["pan"])

    first, second = imagery(0), imagery(1)
    made = features(site, first, TEXTURE="gradient,entropy", WINDOW=5)
    trained = site.classify([first, made.results["OUTPUT"]])
    again = features(site, second, **recorded(made)).results["OUTPUT"]
    assert (site.predict(trained, [again, second]).classes == site.truth).mean() > 0.85
    other = features(site, second, **recorded(made) | {"WINDOW": 9}).results["OUTPUT"]
    with refusal("lacks bands that the model needs: gradientPan_5x5"):
        site.predict(trained, [second, other])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"WINDOW": 6}, "odd number from 3 to 51"),
        ({"WINDOW": 53}, "WINDOW"),
        ({"LEVELS": 257}, "LEVELS"),
        ({"INDICES": "NDVI,NVDI"}, "INDICES"),
        ({"TEXTURE": ["mean", "energy"]}, "TEXTURE"),
        ({"INDICES": "NBR"}, "NBR needs swir2"),
        ({"INDICES": "EVI"}, "Set both SCALE and OFFSET"),
        ({"INDICES": "EVI", "SCALE": 1, "OFFSET": 0}, "cannot be reflectance"),
        ({"OFFSET": -0.1}, "need SCALE=0.0001"),
        ({"BANDS": "red,nir"}, "BANDS has 2 entries"),
        ({"BANDS": "red,nir,-,purple"}, "BANDS holds 'purple'"),
        ({"TEXTURE_BANDS": "5"}, "number from 1 to 4"),
        ({"TEXTURE": "entropy", "RANGE": "9,1"}, "RANGE needs"),
        ({"TEXTURE": "entropy", "RANGE": "1,2,3,4"}, "RANGE needs"),
        ({"RADAR": "power"}, "all seem optical"),
    ],
)
def test_bad_settings_are_refused_with_the_way_out(site, settings, message):
    with refusal(message):
        features(site, **settings)
    assert not list(site.folder.glob("*out*"))


def test_too_many_features_an_empty_band_and_the_input_as_output_are_refused(site):
    imagery = site.raster(np.zeros((34, 4, 4), "uint16"), (), nodata=0)
    with refusal("204 features, and the limit is 200"):
        features(site, imagery, TEXTURE_BANDS=list(range(1, 35)))
    with refusal("too little data"):
        features(site, imagery)
    with refusal("would replace an input"):
        features(site, imagery, OUTPUT=imagery)


def test_cancelling_leaves_the_older_output(site):
    path = Path(features(site).results["OUTPUT"])
    older, feedback = path.read_bytes(), Log()
    feedback.progressChanged.connect(lambda percent: percent > 10 and feedback.cancel())
    with refusal("Cancelled"):
        features(site, feedback=feedback, TEXTURE="entropy", OUTPUT=path)
    assert path.read_bytes() == older


def test_memory_does_not_grow_with_the_image(site):
    def peak(height):
        imagery = site.raster(np.resize(site.cube, (1, height, 1024)), (), options=["TILED=YES"])
        tracemalloc.start()
        features(site, imagery, context=context, TEXTURE="contrast")
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    context = QgsProcessingContext()
    context.setMaximumThreads(1)
    peak(16)  # loads the kernels
    assert peak(8192) < 1.2 * peak(2048)


def test_a_model_refuses_features_that_were_made_otherwise_and_names_the_range(site):
    texture = {"TEXTURE": "mean,contrast,entropy", "TEXTURE_BANDS": "1,4"}
    first = features(site, RANGE="0,1000,0,4000.5", **texture).results["OUTPUT"]
    trained = site.classify(first)
    with refusal("again with RANGE=0,1000,0,4000.5"):
        site.predict(trained, features(site, **texture).results["OUTPUT"])
    with refusal("lacks bands"):
        site.predict(trained, features(site, WINDOW=5, **texture).results["OUTPUT"])
    again = features(site, RANGE="0,1000,0,4000.5", **texture).results["OUTPUT"]
    site.predict(trained, again).assert_same_maps(trained)

"""What `train` and `predict` make of drawn and collected realisations."""

import csv
from pathlib import Path

import numpy as np
import pytest
from aerosol_runs import document, drawn, files, hazy_site, perturb, written
from osgeo import gdal, ogr
from products import sentinel2
from scipy import stats
from support import NAMES, Run, read, refusal


@pytest.fixture
def site(site):
    return hazy_site(site)


def collect(site, paths):
    given = {"INPUT": paths, "REALISATIONS": site.path("own.json")}
    return Run("collectrealisations", given).results["REALISATIONS"]


def with_spread(site):
    return {"SPREAD": site.path("spread.tif"), "AREAS": site.path("areas.gpkg")}


def areas(run):
    with ogr.Open(run.results["AREAS"]) as store:
        rows = [[f[f"area{end}_ha"] for end in ("", "_low", "_high")] for f in store.GetLayer()]
    return np.array(rows, float).T


def real_scene(data, site, name):
    """Slovenia's is top-of-atmosphere imagery, which stands in for surface reflectance here."""
    file, labels, *rest = {
        "s2_amazon": ("sen2_l2a_12band.tif", "training.gpkg", "class", -0.1),
        "s2_slovenia": ("s2_l1c_2015-08-30.tif", "LULC.gpkg", "LULC_NAME", 0),
    }[name]
    imagery = str(site.path("scene.tif"))
    gdal.Translate(imagery, str(data / name / file), bandList=[*range(2, 10), 12]).Close()
    return imagery, str(data / name / labels), rest


@pytest.mark.parametrize("nothing", [{"AOD_UNCERTAINTY": 0}, {"AOD_VALUES": [0.15, 0.15]}])
@pytest.mark.parametrize("method", ["bqda", "bqda-classic", "ensemble"])
def test_zero_uncertainty_gives_back_the_input_and_the_plain_model(site, nothing, method):
    assert (written(site, DRAWS=2, **nothing) == site.cube).all()
    aware = site.classify(METHOD=method, REALISATIONS=drawn(site, **nothing), **with_spread(site))
    assert aware.model == site.train(METHOD=method).model
    assert not aware["SPREAD"].any()
    np.testing.assert_allclose(areas(aware), areas(aware)[[0, 0, 0]])


def test_the_classic_method_adds_the_mean_covariance_within_pixels(site):
    run = perturb(site, FOLDER=site.path("draws"), BAND_NOISE=0.001)
    draws = np.array([read(path) for path in files(run)])
    labelled = np.ix_(np.arange(48) % 12 - 2 < 5, range(5))[0].ravel()
    labelled = labelled[labelled % 12 >= 2]
    own = [np.s_[..., labelled, 20 * k + 4 : 20 * k + 9] for k in range(3)]
    pixels = [site.cube[box].reshape(4, -1).astype(float) for box in own]
    within = [
        np.mean([np.cov(d, ddof=0) for d in draws[box].reshape(25, 4, -1).T], 0) for box in own
    ]
    prior = np.diag(np.diag(np.cov(np.hstack(pixels)) + np.sum(within, 0) * 100 / 299)) / 3**0.5
    densities = [
        stats.multivariate_t(x.mean(1), 101 / 10_300 * (prior + 99 * np.cov(x) + 100 * w), 103).pdf(
            site.cube.reshape(4, -1).T
        )
        for x, w in zip(pixels, within, strict=True)
    ]
    found = site.classify(METHOD="bqda-classic", REALISATIONS=run.results["REALISATIONS"])
    assert found.counts == [100] * 3
    expected = np.divide(densities, np.sum(densities, axis=0)).reshape(3, 48, 60)
    np.testing.assert_allclose(found["PROBABILITIES"], expected, atol=2e-4)


@pytest.mark.parametrize("method", ["bqda", "bqda-classic", "ensemble"])
@pytest.mark.parametrize("noise", [None, 0.002])
def test_draws_on_the_fly_equal_written_ones(site, method, noise):
    site.cube[1, 40:, 5] = 0
    imagery = [
        site.raster(nodata=0),
        site.raster(site.cube[:1].T[:48, :, 0].repeat(2, 1)[None, :, :60], ("DEM",)),
    ]
    run = perturb(site, imagery, FOLDER=site.path("draws"), BAND_NOISE=noise, DRAWS=12)
    computed, stored = (
        site.classify(imagery, METHOD=method, REALISATIONS=path, **with_spread(site))
        for path in (run.results["REALISATIONS"], collect(site, files(run)))
    )
    computed.assert_same_maps(stored, 2e-4)
    each = [site.predict(computed, path, OFFSET=0)["PROBABILITIES"] for path in files(run)]
    assert np.nanmax(computed["SPREAD"]) > 0.1
    for found in computed, stored:
        np.testing.assert_allclose(found["SPREAD"], np.std(each, axis=0), atol=0.001)
    hectares = (
        np.array([[(p.argmax(0)[~np.isnan(p[0])] == k).sum() for k in range(3)] for p in each])
        / 100
    )
    reach = stats.t.ppf(0.975, 11) * hectares.std(axis=0, ddof=1) * (13 / 12) ** 0.5
    assert (areas(stored)[2] >= np.minimum(hectares.mean(axis=0) + reach, 28.72) - 0.03).all()


@pytest.mark.parametrize("name", ["s2_amazon", "s2_slovenia"])
@pytest.mark.parametrize("uncertainty", [0.08, 0.3])
def test_the_spread_of_real_scenes_equals_that_of_written_draws(real_data, site, name, uncertainty):
    imagery, labels, (field, offset) = real_scene(real_data, site, name)
    run = perturb(
        site, imagery, OFFSET=offset, AOD_UNCERTAINTY=uncertainty, FOLDER=site.path("draws")
    )
    plain = site.train(imagery, labels, FIELD=field)
    computed, stored = (
        site.predict(plain, imagery, REALISATIONS=path, **with_spread(site))["SPREAD"]
        for path in (run.results["REALISATIONS"], collect(site, files(run)))
    )
    assert computed.max() > 0.1
    np.testing.assert_allclose(computed, stored, atol=0.001)


def test_the_area_interval_follows_the_depths_distribution_however_few_the_draws(site):
    trained, gamma = site.train(), stats.gamma((0.15 / 0.05) ** 2, scale=0.05**2 / 0.15)
    run = perturb(site, AOD_VALUES=gamma.ppf([0.025, 0.975]).tolist(), FOLDER=site.path("ends"))
    ends = np.sort([(site.predict(trained, path).classes == 2).sum() / 100 for path in files(run)])
    for count in 3, 25:
        path = drawn(site, AOD_UNCERTAINTY=0.05, DRAWS=count)
        found = site.predict(trained, REALISATIONS=path, **with_spread(site))
        mapped, low, high = areas(found)
        assert mapped.tolist() == [(found.classes == k).sum() / 100 for k in (1, 2, 3)]
        np.testing.assert_allclose([low[1], high[1]], ends, atol=0.02)
    assert high[1] - low[1] > 1
    assert "input error only" in found.log
    found.assert_same_maps(site.predict(trained))


@pytest.mark.parametrize(("method", "gain", "cost"), [("bqda", 0.9, 1.02), ("rvm", 0.95, 1.04)])
def test_draws_help_on_a_wrongly_corrected_scene_and_cost_little_on_a_right_one(
    real_data, site, method, gain, cost
):
    imagery, labels, _ = real_scene(real_data, site, "s2_slovenia")
    cover = read(real_data / "s2_slovenia" / "lulc.tif")[0]
    (wrong,) = files(perturb(site, imagery, AOD_VALUES=0.31, FOLDER=site.path("wrong")))

    def log_loss(trained, scene):
        probabilities = site.predict(trained, scene, OFFSET=0)["PROBABILITIES"]
        ids = np.array(trained.each_class("id"))[:, None, None]
        return -np.log(probabilities[ids == cover] + 1e-4).mean()

    plain, aware = (
        site.train(imagery, labels, FIELD="LULC_ID", METHOD=method, REALISATIONS=path)
        for path in (None, drawn(site, imagery))
    )
    assert log_loss(aware, wrong) < gain * log_loss(plain, wrong)
    assert log_loss(aware, imagery) < cost * log_loss(plain, imagery)


def test_realisations_follow_the_bands_and_units_of_the_run(site):
    path = drawn(site)
    usual = site.classify(REALISATIONS=path, **with_spread(site))
    turned = site.raster(site.cube[::-1], NAMES[::-1])
    for other in (
        site.predict(usual, turned, REALISATIONS=path, **with_spread(site)),
        site.classify(REALISATIONS=path, SCALE=2, OFFSET=-50, **with_spread(site)),
    ):
        np.testing.assert_allclose(other["SPREAD"], usual["SPREAD"], atol=5e-4)
    for imagery, message in (
        (site.raster(scaling=(1e-4, -0.1)), "scaled otherwise"),
        (site.raster(site.cube / 1e4), "cannot be reflectance"),
        (site.raster(names=("B05", "B06", "B07", "B11")), "no band in common"),
    ):
        with refusal(message):
            site.train(imagery, REALISATIONS=path)


def test_areas_without_draws_have_no_interval_and_names_stay_text(site):
    labels = site.labels(site.boxes(("=1+1", "forêt", "water")))
    run = Run("classify", site.training(labels=labels) | {"AREAS": site.path("areas.csv")})
    with Path(run.results["AREAS"]).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [row["class"] for row in rows] == ["'=1+1", "forêt", "water"]
    assert sum(float(row["area_ha"]) for row in rows) == pytest.approx(28.8)
    assert rows[0]["area_low_ha"] == ""
    with refusal("Set REALISATIONS"):
        site.classify(SPREAD=site.path("spread.tif"))


def test_imported_products_bring_their_own_error_each(real_data, site):
    first, second = (
        Run(
            "importproduct",
            {"PRODUCT": sentinel2(real_data, b, site.folder), "OUTPUT": site.path("p.vrt")},
        ).results["OUTPUT"]
        for b in ("N0509", "N0400")
    )
    path, report = drawn(site, first, {}), site.path("report.html")
    by_default = site.classify(first, REPORT=report, **with_spread(site))
    assert by_default.model == site.train(first, REALISATIONS=path).model
    assert by_default.model != site.train(first, PRODUCT_AEROSOL=False).model
    assert "aerosol optical depth 0.083 ± 0.090" in report.read_text(encoding="utf-8")
    assert "Ignoring the error" in report.read_text(encoding="utf-8")
    with refusal("another sun and atmosphere"):
        site.train(second, REALISATIONS=path)

    both = drawn(site, [second, first], {}, AOD_VALUES="0.05,0.3")
    alone = drawn(site, first, {}, AOD_VALUES="0.05,0.3")
    assert site.train(first, REALISATIONS=both).model == site.train(first, REALISATIONS=alone).model
    unscaled = str(site.path("unscaled.tif"))
    gdal.Translate(unscaled, first, unscale=True, outputType=gdal.GDT_Float32).Close()
    assert np.nanmax(site.classify(unscaled, SCALE=1, OFFSET=0, **with_spread(site))["SPREAD"]) > 0

    hazes = document(drawn(site, [first, second], {}))["hazes"]
    assert [haze["depth"] for haze in hazes] == [0.083432, 0.06]
    assert abs(stats.spearmanr(*(haze["draws"] for haze in hazes))[0]) < 0.6
    assert np.nanmax(site.classify([first, second], **with_spread(site))["SPREAD"]) > 0


def test_collected_images_must_be_the_same_scene(site):
    first = site.raster()
    for other, message in (
        (first, "different images"),
        (site.raster(site.cube + 1000), "same scale and offset"),
        (site.raster(site.cube[:3], NAMES[:3]), "does not have the bands"),
        (site.raster(site.cube[:, :40]), "does not cover all"),
    ):
        with refusal(message):
            collect(site, [first, other])
    path = collect(site, [first, second := site.raster(site.cube + 5)])
    assert document(path)["files"] == [Path(first).name, Path(second).name]
    with refusal("same scale and offset"):
        site.train(site.raster(site.cube / 1e4), REALISATIONS=path)
    with refusal("would replace an input"):
        site.classify(REALISATIONS=path, CLASSES=second)
    Path(second).unlink()
    with refusal(Path(second).name):
        site.train(REALISATIONS=path)


def test_the_spread_is_unknown_where_a_collected_image_has_a_gap(site):
    holed = site.cube + 5
    holed[:, :3] = 0
    path = collect(site, [site.raster(), site.raster(holed, nodata=0)])
    found = site.classify(REALISATIONS=path, **with_spread(site))
    assert np.isnan(found["SPREAD"]).all(axis=(0, 2)).tolist() == [True] * 3 + [False] * 45
    assert areas(found)[0].sum() == pytest.approx(28.8)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"format_version": 1', '"format_version": 2', "newer"),
        ("realisations", "model", "not a BayesCover realisations"),
        ('"count": 25', '"count": 24', "damaged"),
        ('"sun_zenith": 35', '"sun_zenith": 95', "damaged"),
        ('"band": 3', '"band": 4', "damaged"),
    ],
)
def test_a_bad_realisations_file(site, old, new, message):
    path = Path(drawn(site))
    path.write_text(path.read_text().replace(old, new))
    with refusal(message):
        site.train(REALISATIONS=path)

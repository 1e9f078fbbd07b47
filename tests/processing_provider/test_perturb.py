"""`perturb`: the draws that it makes, and what it refuses."""

import numpy as np
import pytest
from aerosol_runs import FACTS, document, drawn, files, hazy_site, perturb, written
from osgeo import gdal
from support import read, refusal, write_raster


@pytest.fixture
def site(site):
    return hazy_site(site)


def test_a_listed_depth_shifts_reflectance_as_6s_does_in_any_units(site):
    reflectance = np.array([[[0.02, 0.3]], [[0.02, 0.3]]])
    shifts = [[[-0.0078, 0.0071]], [[-0.0002, 0.0041]]]
    stored = np.rint(reflectance * 10_000 + 1000).astype("uint16")
    tagged = site.raster(stored, ("B02", "B12"), scaling=(1e-4, -0.1))
    facts = FACTS | {"AOD": 0.1, "AOD_VALUES": "0.2"}
    for imagery, scaling in (
        (site.raster(stored, ("B2", "b12")), (1e-4, -0.1)),
        (tagged, (None,) * 2),
    ):
        (found,) = written(site, imagery, facts, SCALE=scaling[0], OFFSET=scaling[1])
        np.testing.assert_allclose((found - stored) / 10_000, shifts, atol=3e-4)
    unnamed = site.raster(reflectance.astype("float32"), ())
    (found,) = written(site, unnamed, facts, SENSOR=None, SCALE=1, BANDS="492, 2.2")
    np.testing.assert_allclose(found - reflectance, shifts, atol=3e-4)


def test_the_seed_decides_the_draws(site):
    first, again, other = (document(drawn(site, SEED=seed))["hazes"][0] for seed in (1, 1, 2))
    assert first == again != other
    assert (len(first["draws"]), first["uncertainty"]) == (25, 0.15)


@pytest.mark.parametrize("noise", [None, "0.004"])
def test_other_bands_pass_through_and_uncertainty_is_the_draws_own(site, noise):
    extra = np.random.default_rng(0).normal(0, 300, (3, 48, 60)).astype("float32")
    imagery = [site.raster(), site.raster(extra[:2], ("NDVI", "VV")), site.raster(extra[2:], ())]
    outputs = {"FOLDER": site.path("draws"), "SPREAD": site.path("u.tif")}
    run = perturb(site, imagery, DRAWS=6, BAND_NOISE=noise, **outputs)
    draws = np.array([read(path) for path in files(run)])
    assert (draws[:, 4:] == extra).all()
    assert draws[:, :4].std(axis=0).mean() > 20
    np.testing.assert_allclose(run["SPREAD"], draws.std(axis=0), atol=0.01)


@pytest.mark.parametrize("form", ["one", "each", "covariance"])
def test_band_noise_has_the_stated_covariance(site, form):
    sizes = np.array([0.004] * 4 if form == "one" else [0.002, 0.004, 0, 0.003])
    covariance = np.outer(sizes, sizes) * (
        np.eye(4) * 0.4 + 0.6 if form == "covariance" else np.eye(4)
    )
    rows = "; ".join(",".join(map(str, row)) for row in covariance)
    given = {"one": "0,004", "each": sizes.tolist(), "covariance": rows}[form]
    facts = FACTS | {"AOD": None, "SUN_ZENITH": None, "AOD_UNCERTAINTY": 0}
    errors = (written(site, None, facts, BAND_NOISE=given, DRAWS=8) - site.cube) / 10_000
    np.testing.assert_allclose(np.cov(np.hstack(errors.reshape(8, 4, -1))), covariance, atol=5e-7)


def test_a_depth_from_an_aot_band_or_a_cams_grid(site):
    aot = np.full((1, 48, 60), 220, "uint16")
    aot[:, :10] = 0
    path = write_raster(site.folder / "T32_AOT_10m.tif", aot)
    assert document(drawn(site, AOD=None, AOD_RASTER=path))["hazes"][0]["depth"] == 0.22

    world = np.full((2, 181, 360), 0.9, "float32")
    world[1, 38:43, 356:359] = 0.3  # around 49.6° N, 3° W
    grid = gdal.Open(
        write_raster(site.path("w.tif"), world, transform=(-0.5, 1, 0, 90.5, 0, -1), crs=None), 1
    )
    grid.GetRasterBand(2).SetMetadataItem("NETCDF_VARNAME", "aod550")
    cams = {"AOD": None, "AOD_RASTER": grid.GetDescription()}
    grid.Close()
    imagery = site.raster(crs="EPSG:32630")
    haze = document(drawn(site, imagery, AOD_BAND=2, **cams))["hazes"][0]
    assert (haze["depth"], haze["uncertainty"]) == pytest.approx((0.3, 0.108))
    with refusal("AOD_BAND"):
        perturb(site, imagery, **cams)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"SENSOR": None}, "Set SENSOR"),
        ({"SCALE": None}, "Set both SCALE and OFFSET"),
        ({"OFFSET": None}, "Set both SCALE and OFFSET"),
        ({"AOD": None}, "Set AOD"),
        ({"AOD": 150}, "stores as 100"),
        ({"AOD": 0}, "above 0"),
        ({"AOD_UNCERTAINTY": 20}, "not a percentage"),
        ({"AOD_VALUES": "0.1, 4"}, "AOD_VALUES"),
        ({"SUN_ZENITH": None}, "Set SUN_ZENITH"),
        ({"SUN_ZENITH": 85}, "off the aerosol table"),
        ({"VIEW_ZENITH": 30}, "off the aerosol table"),
        ({"SCALE": 1}, "cannot be reflectance"),
        ({"SCALE": 1e-8}, "cannot be reflectance"),
        ({"OFFSET": -0.1}, "OFFSET=0"),
        ({"BANDS": "B02,B03"}, "4 bands"),
        ({"BANDS": "B02,B03,B04,B13"}, "'B13' .* is unknown"),
        ({"BANDS": "B02,B03,B04,B10"}, "top-of-atmosphere"),
        ({"BANDS": "B02,B03,B04,2800"}, "400 to 2500"),
        ({"BAND_NOISE": "0.1 0.1"}, "one for each of the 4"),
        ({"BAND_NOISE": "50"}, "in reflectance"),
        ({"BAND_NOISE": "0.001 " * 15 + "0"}, "no covariance"),
    ],
)
def test_no_physical_fact_is_guessed(site, change, message):
    with refusal(message):
        perturb(site, **change)
    assert not list(site.folder.glob("*.json"))


def test_imagery_that_cannot_be_recorrected(site):
    for imagery, message in (
        (site.raster(names=()), "Set BANDS"),
        (site.raster(names=("B02", "B03", "B04", "nir")), "'nir' .* is unknown"),
        (site.raster(metadata={"PROCESSING_LEVEL": "Level-1C"}), "top-of-atmosphere"),
    ):
        with refusal(message):
            perturb(site, imagery)


def test_older_draws_in_the_folder_are_neither_mixed_in_nor_lost(site):
    perturb(site, FOLDER=site.folder, DRAWS=3)
    with refusal("realisation_003.tif"):
        perturb(site, FOLDER=site.folder, DRAWS=2)


def test_wavelengths_in_band_names_need_no_sensor(site):
    names = [f"band {9 + i} ({length} nm)" for i, length in enumerate((490, 560.5, 665, 830))]
    for sensor in None, "sentinel-2a":
        found = document(drawn(site, site.raster(names=names), SENSOR=sensor))["reflectances"]
        assert [band["wavelength"] for band in found] == [0.49, 0.5605, 0.665, 0.83]


def test_a_cams_download_with_several_variables(site):
    path = str(site.path("cams.nc"))
    with gdal.GetDriverByName("netCDF").CreateMultiDimensional(path) as dataset:
        root, real = dataset.GetRootGroup(), gdal.ExtendedDataType.Create(gdal.GDT_Float64)
        axes = [root.CreateDimension(name, None, None, 3) for name in ("latitude", "longitude")]
        for axis, values, unit in zip(
            axes, ([50, 49.6, 49.2], [8.6, 9, 9.4]), ("north", "east"), strict=True
        ):
            array = root.CreateMDArray(axis.GetName(), [axis], real)
            array.Write(np.array(values, float))
            array.SetUnit(f"degrees_{unit}")
        for name, depth in ("duaod550", 0.02), ("aod550", 0.25):
            root.CreateMDArray(name, axes, real).Write(np.full((3, 3), depth))
        del root, axes, axis, array
    haze = document(drawn(site, AOD=None, AOD_RASTER=path))["hazes"][0]
    assert (haze["depth"], haze["uncertainty"]) == pytest.approx((0.25, 0.08))

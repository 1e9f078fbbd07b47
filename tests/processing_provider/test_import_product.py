"""`importproduct`, on real metadata."""

import shutil
import tarfile
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from products import CLOUD_ROW, TEN, at_ten_metres, reflectance, sentinel2, write_band
from qgis.core import QgsPointXY, QgsProcessing, QgsRasterLayer
from support import Run, refusal, write_raster

LANDSAT = "LC08_L2SP_098084_20210503_20210508_02_T1"
FOLDER = "S2B_MSIL2A_20220706T085611_N0400_R007_T33NZA_20220706T153419"


class Imported:
    def __init__(self, site, product, **more):
        given = {"PRODUCT": product, "OUTPUT": site.path("scene.vrt")} | more
        self.run = Run("importproduct", given)
        self.path = self.run.results["OUTPUT"]
        with gdal.Open(self.path) as dataset:
            bands = [dataset.GetRasterBand(n + 1) for n in range(dataset.RasterCount)]
            self.names = [band.GetDescription() for band in bands]
            self.wavelengths = [float(band.GetMetadataItem("WAVELENGTH")) for band in bands]
            self.metadata = dataset.GetMetadata()
            self.values = self.run["OUTPUT"] + [[[band.GetOffset()]] for band in bands]


def expected_sentinel2(masked=(0, 1, 3, 8, 9, 10)):
    values = np.array([at_ten_metres(band) for band in TEN])
    values[2, 0, 0] = values[1, 0, 1] = np.nan
    values[:, CLOUD_ROW:, np.isin(np.arange(60) // 2 % 12, masked)] = np.nan
    return values


@pytest.fixture
def safe(real_data, site):
    return sentinel2(real_data, "N0509", site.folder / "télé & 下载")


@pytest.fixture
def landsat(real_data, site):
    source = real_data / "product_metadata" / "landsat" / LANDSAT
    folder = site.folder / LANDSAT
    folder.mkdir()
    for file in source.iterdir():
        shutil.copyfile(file, folder / file.name)
    return folder


@pytest.mark.parametrize(
    ("baseline", "sensor", "zenith", "depth", "source"),
    [
        ("N0212", "sentinel-2a", 32.707, 0.14, None),
        ("N0214", "sentinel-2b", 32.371, 0.14, None),
        ("N0400", "sentinel-2b", 76.529, 0.06, "cams"),
        ("N0509", "sentinel-2a", 38.417, 0.083432, "cams"),
    ],
)
def test_each_baseline_gives_masked_reflectance_and_its_facts(
    real_data, site, baseline, sensor, zenith, depth, source
):
    found = Imported(site, sentinel2(real_data, baseline, site.folder))
    np.testing.assert_allclose(found.values, expected_sentinel2(), atol=1e-9)
    assert found.names == TEN
    assert found.wavelengths[2] == pytest.approx(0.665)
    facts = found.metadata
    assert (facts["SENSOR"], facts.get("AOD_SOURCE")) == (sensor, source)
    assert (float(facts["SUN_ZENITH"]), float(facts["AOD"])) == pytest.approx((zenith, depth))
    assert "aerosol optical depth" in site.train(found.path).log


def test_view_angles_are_relative_to_the_sun(site, safe):
    facts = Imported(site, safe, BANDS="B02").metadata
    assert float(facts["VIEW_ZENITH"]) == pytest.approx(2.421, abs=1e-3)
    assert float(facts["RELATIVE_AZIMUTH"]) == pytest.approx(180.801 - 43.301, abs=2e-3)


@pytest.mark.parametrize("way", ["zip", "MTD_MSIL2A.xml", "MTD_TL.xml", "*B05_20m.jp2", "parent"])
def test_every_way_to_point_at_a_product(site, safe, way):
    if way == "zip":
        product = shutil.make_archive(site.folder / "a b", "zip", safe.parent)
        shutil.rmtree(safe)
    else:
        product = safe.parent if way == "parent" else next(safe.rglob(way))
    found = Imported(site, product)
    np.testing.assert_allclose(found.values, expected_sentinel2(), atol=1e-9)
    assert "AOD" in found.metadata
    assert np.nanmax(site.classify(found.path).classes) == 3


def test_a_product_classifies_as_a_plain_copy_of_it_does(site, safe):
    through_vrt = site.classify(Imported(site, safe).path, PRODUCT_AEROSOL=False)
    copy = site.raster(expected_sentinel2().astype("float32"), TEN)
    through_vrt.assert_same_maps(site.classify(copy), 2e-4)


def test_qgis_shows_reflectance_also_after_the_folder_has_moved(site, safe):
    Imported(site, safe, OUTPUT=safe.parent / "scene.vrt")
    Imported(site, safe.parent, OUTPUT=safe.parent / "scene.vrt")
    layer = QgsRasterLayer(str(safe.parent.rename(site.folder / "moved") / "scene.vrt"))
    value, _ = layer.dataProvider().sample(QgsPointXY(500_055, 5_499_975), 1)
    assert value == pytest.approx(at_ten_metres("B02")[2, 5], abs=1e-6)
    assert (layer.renderer().redBand(), layer.renderer().blueBand()) == (3, 1)


def test_chosen_bands_kept_clouds_and_a_temporary_output(site, safe):
    found = Imported(site, safe, MASK_CLOUDS=False, OUTPUT=QgsProcessing.TEMPORARY_OUTPUT)
    np.testing.assert_allclose(found.values, expected_sentinel2(masked=(0, 1)), atol=1e-9)
    assert Imported(site, safe, BANDS="b8a; 2, B09").names == ["B8A", "B02", "B09"]


def band_folder(site, name, added):
    for band in TEN:
        values = np.rint(reflectance(band, 10) * 10_000 + added).astype("uint16")
        write_band(site.folder / name / f"{band}.tif", values, 10)
    return site.folder / name


def test_a_folder_of_bands_is_scaled_by_the_baseline_in_its_name(site):
    for name, added in (FOLDER, 1000), (FOLDER.replace("N0400", "N0301"), 0):
        found = Imported(site, band_folder(site, name, added))
        np.testing.assert_allclose(found.values[0], reflectance("B02", 10), atol=1e-9)
        assert "clouds stay in" in found.run.warnings[-1]
        assert ("OFFSET=0" in found.run.warnings[0]) == bool(added)


@pytest.mark.parametrize(("name", "message"), [("bands", "Nothing says"), (FOLDER, "OFFSET=0")])
def test_an_offset_that_is_unknown_or_already_removed_is_never_guessed(site, name, message):
    folder = band_folder(site, name, added=0)
    with refusal(message):
        Imported(site, folder)
    found = Imported(site, folder, OFFSET=0)
    np.testing.assert_allclose(found.values[0], reflectance("B02", 10), atol=1e-9)


def test_a_few_dark_pixels_give_a_removed_offset_away(site):
    folder = band_folder(site, FOLDER, added=1000)
    values = np.full((60, 60), 1500, "uint16")
    values[0] = 300
    write_band(folder / "B12.tif", values, 10)
    with refusal("below zero"):
        Imported(site, folder)


def test_the_innermost_product_name_counts(site):
    found = Imported(site, band_folder(site, f"{FOLDER.replace('N0400', 'N0212')}/{FOLDER}", 1000))
    np.testing.assert_allclose(found.values[0], reflectance("B02", 10), atol=1e-9)


def test_a_chosen_file_decides_among_the_products_in_a_folder(site, safe, landsat):
    folder = site.folder
    for start, names in ("T1_2022_", ["B02", "B03"]), ("T1_2023_", ["B02_(Raw)"]), ("", ["blue"]):
        for name in names:
            write_band(
                folder / f"{start}{name}.tif", np.full((4, 4), len(start + name), "uint16"), 10
            )
    for name in "T1_2022_B02", "T1_2023_B02_(Raw)", "blue":
        found = Imported(site, folder / f"{name}.tif", BANDS="B02", SCALE=0.01, OFFSET=0)
        np.testing.assert_allclose(found.values, len(name) / 100)
        assert "AOD" not in found.metadata
    with refusal("several products"):
        Imported(site, folder)
    with refusal("no product"):
        Imported(site, write_raster(safe.parent / "other.tif", site.cube))


def test_missing_files_are_mentioned(site, safe, landsat):
    next(safe.rglob("*B04_10m.jp2")).unlink()
    next(landsat.glob("*RADSAT*")).unlink()
    assert "B04_20m.jp2' stands in" in Imported(site, safe).run.warnings[0]
    assert "QA_RADSAT" in Imported(site, landsat).run.warnings[0]


def test_a_real_folder_of_bands(real_data, site):
    (folder,) = (real_data / "s2_l2a_unlabelled").glob("S2A*")
    found = Imported(site, folder)
    stored = gdal.Open(str(folder / "B11.tif")).ReadAsArray().repeat(2, 0).repeat(2, 1)
    np.testing.assert_allclose(found.values[8], (stored - 1000.0) / 10_000, atol=1e-9)


@pytest.mark.parametrize("way", ["folder", "tar", "MTL.txt", "MTL.xml"])
def test_a_real_landsat_scene(site, landsat, way):
    def stored(kind):
        return gdal.Open(str(landsat / f"{LANDSAT}_{kind}.TIF")).ReadAsArray()

    product = landsat if way == "folder" else landsat / f"{LANDSAT}_{way}"
    if way == "tar":
        with tarfile.open(product := site.path("scene.tar"), "w") as archive:
            archive.add(landsat, ".")
    found = Imported(site, product, AOD=0.07)
    bands = np.array([stored(f"SR_B{n}") for n in range(2, 8)])
    spoilt = (stored("QA_PIXEL") & 0b11111 > 0) | (stored("QA_RADSAT") & 0b1000_0111_1110 > 0)
    expected = np.where(spoilt | (bands == 0), np.nan, bands * 2.75e-5 - 0.2)
    assert 0.1 < np.isnan(expected).mean() < 0.99
    np.testing.assert_allclose(found.values, expected, atol=1e-9)
    assert (found.metadata["SENSOR"], found.metadata["AOD"]) == ("landsat-8", "0.07")
    assert float(found.metadata["SUN_ZENITH"]) == pytest.approx(58.736, abs=1e-3)


@pytest.mark.parametrize("mtl", ["LC08*008059*.json", "LC08*047027*.txt", "LC09*.xml"])
def test_the_chosen_mtl_picks_its_scene_among_others(real_data, site, landsat, mtl):
    (source,) = (real_data / "product_metadata" / "landsat").glob(mtl)
    name = source.name.partition("_MTL")[0]
    for number in range(1, 8):
        write_raster(landsat / f"{name}_SR_B{number}.TIF", np.full((1, 4, 4), 10_000, "uint16"))
    found = Imported(site, shutil.copyfile(source, landsat / source.name))
    np.testing.assert_allclose(found.values, 0.075)
    assert found.metadata["PRODUCT_ID"] == name
    assert "AOD" not in found.metadata
    with refusal("several products"):
        Imported(site, landsat)


def test_landsat_7_has_its_own_bands_and_saturation_counts_only_in_those_used(site):
    name = site.folder / "LE07_L2SP_170055_20010205_20200917_02_T1"
    for number in 1, 2, 3, 4, 5, 7:
        write_raster(f"{name}_SR_B{number}.TIF", np.full((1, 1, 4), 10_000, "uint16"))
    write_raster(f"{name}_QA_RADSAT.TIF", np.uint16([[[0, 1 << 3, 1 << 5, 1 << 9]]]))
    found = Imported(site, site.folder)
    assert found.wavelengths[3] == pytest.approx(0.835)
    assert np.isnan(found.values[0, 0]).tolist() == [False, True, False, True]


def test_products_that_cannot_be_used_are_named(site, safe):
    def refused(pattern, product, **more):
        with refusal(pattern):
            Imported(site, product, **more)

    refused("does not exist", site.folder / "nowhere")
    (empty := site.path("empty")).mkdir()
    refused("no product", empty)
    refused("End it with .vrt", safe, OUTPUT=site.path("scene.tif"))
    refused("lacks these bands: B10, red", safe, BANDS="B02,B10,red")
    archive = Path(shutil.make_archive(site.folder / "half", "zip", safe))
    archive.write_bytes(archive.read_bytes()[:50_000])
    refused("incomplete", archive)
    for name in "LC08_L1TP_098084_20210503_20210508_02_T1_B4.TIF", "MTD_MSIL1C.xml":
        (folder := site.path("level1")).mkdir()
        (folder / name).touch()
        refused("top-of-atmosphere", folder)
    next(safe.rglob("*B05_20m.jp2")).write_bytes(b"")
    refused("B05_20m.jp2", safe)
    xml = safe / "MTD_MSIL2A.xml"
    xml.write_bytes(xml.read_bytes()[:9000])
    refused("metadata 'MTD_MSIL2A.xml'", safe)
    assert not list(site.folder.glob("*.vrt*"))

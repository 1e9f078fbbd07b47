"""A model meeting other imagery, and model files that are not what they should be."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from support import Run, read, refusal, write_raster


@pytest.fixture
def trained(site):
    return site.classify()


def test_a_saved_model_gives_the_same_maps(site, trained):
    site.predict(trained).assert_same_maps(trained)


def test_bands_in_another_order_with_extra_ones(site, trained):
    imagery = site.raster(site.cube[[3, 0, 1, 0, 2]], ("B8", "B01", "b3", "B2", "B4"))
    site.predict(trained, imagery).assert_same_maps(trained)


def test_one_file_a_band_in_any_order(site, trained):
    names = {2: "B04", 0: "B02", 3: "B08", 1: "B03"}
    files = [write_raster(site.path(f"T32_{n}_10m.tif"), site.cube[[i]]) for i, n in names.items()]
    site.predict(trained, files).assert_same_maps(trained)


def test_a_missing_band_is_named(site, trained):
    with refusal("needs: B04. It has B02, B03, B05, B08"):
        site.predict(trained, site.raster(names=("B02", "B03", "B05", "B08")))


def test_unnamed_bands_go_by_position_unless_that_is_plainly_wrong(site, trained):
    site.predict(trained, site.raster(site.cube[[0, 1, 2, 3, 0]], ())).assert_same_maps(trained)
    with refusal("more bands than the model and no names"):
        site.predict(trained, site.raster(site.cube[[0, 0, 1, 2, 3]], ()))


def test_another_sensor_is_matched_by_wavelength(site):
    seven = site.raster(names=("B1", "B2", "B3", "B4"), metadata={"SPACECRAFT_ID": "LANDSAT_7"})
    eight = {"names": ("B1", "B2", "B3", "B4", "B5"), "metadata": {"SPACECRAFT_ID": "LANDSAT_8"}}
    trained = site.classify(seven)
    assert trained.model["bands"][3]["wavelength"] == 0.835
    site.predict(trained, site.raster(site.cube[[0, 0, 1, 2, 3]], **eight)).assert_same_maps(
        trained
    )
    with refusal(r"needs: B4 \(835 nm\)"):
        site.predict(trained, site.raster(**eight))


def test_scale_and_offset_tags_are_applied(site):
    trained = site.classify(site.raster((site.cube / 10_000).astype("float32")))
    tagged = site.raster(site.cube + 1000, scaling=(1e-4, -0.1))
    site.predict(trained, tagged).assert_same_maps(trained, tolerance=2e-4)


@pytest.mark.parametrize(
    ("scale", "offset", "message", "remedy"),
    [
        (1e-4, 0, "0.0001 times.*SCALE=10000", {"SCALE": 10_000}),
        (1, 1000, r"about \+1000.*OFFSET=-1000", {"OFFSET": -1000}),
        (1, -1000, r"about -1000.*OFFSET=1000", {"OFFSET": 1000}),
    ],
)
def test_untagged_scaling_is_named_and_can_be_stated(site, trained, scale, offset, message, remedy):
    imagery = site.raster((site.cube.astype(float) * scale + offset).astype("float32"))
    with refusal(message):
        site.predict(trained, imagery)
    site.predict(trained, imagery, **remedy).assert_same_maps(trained, tolerance=2e-4)


def test_imagery_shrunk_until_it_passes_for_a_dark_class_is_caught(site):
    cube = site.cube.astype("float32")
    cube[:, :, 40:] -= cube[:, :, 40:].mean(axis=(1, 2), keepdims=True)
    with refusal("SCALE=10000"):
        site.predict(site.train(site.raster(cube)), site.raster(cube / 10_000))


def test_an_offset_is_still_caught_once_the_scale_is_stated(site):
    trained, stored = site.classify(site.raster(scaling=(1e-4, 0))), site.raster(site.cube + 1000)
    with refusal("SCALE=0.0001"):
        site.predict(trained, stored)
    with refusal("OFFSET=-0.1"):
        site.predict(trained, stored, SCALE=1e-4)
    site.predict(trained, stored, SCALE=1e-4, OFFSET=-0.1).assert_same_maps(trained, tolerance=2e-4)


def test_stated_scaling_leaves_other_bands_alone(site):
    heights = site.raster(np.random.default_rng(0).normal(300, 9, (1, 48, 60)), ["height"])
    trained = site.classify([site.raster(), heights])
    shifted = [site.raster(site.cube + 1000), heights]
    with refusal("OFFSET=-1000"):
        site.predict(trained, shifted)
    site.predict(trained, shifted, OFFSET=-1000).assert_same_maps(trained)


@pytest.mark.parametrize(
    ("transmission", "glow"),
    [(0.8, (1500, 1200, 900, 600)), (0.7, (1350,) * 4), (0.1, (6000,) * 4)],
    ids=["haze", "thin-cloud", "cloud"],
)
def test_haze_and_cloud_are_mapped_with_high_vacuity(site, trained, transmission, glow):
    hazy = site.cube * transmission + np.reshape(glow, (4, 1, 1))
    run = site.predict(trained, site.raster(hazy.astype("uint16")))
    assert (run["VACUITY"] > 0.5).mean() > 0.95
    assert "unlike anything labelled" in run.log


def test_real_dates_cloud_and_offsets_are_told_apart(site, real_data):
    folder = real_data / "s2_slovenia"
    clear = str(folder / "s2_l1c_2015-08-30.tif")
    labels = f"{folder / 'LULC.gpkg'}|subset=LULC_ID > 1"
    trained = site.train(clear, labels, FIELD="LULC_NAME")
    for path in sorted(folder.glob("s2_l1c_*.tif")):
        run = site.predict(trained, str(path))
        if "cloudy" in path.name:
            assert (run["VACUITY"] > 0.5).mean() >= 0.95
    for date in "08-30", "09-09":
        shifted = str(site.path("shifted.tif"))
        source = str(folder / f"s2_l1c_2015-{date}.tif")
        gdal.Translate(shifted, source, scaleParams=[[0, 9000, 1000, 10_000]]).Close()
        assert read(shifted).min() > 0.1
        with refusal("OFFSET=-0.1"):
            site.predict(trained, shifted)


def edited(change):
    def edit(text):
        document = json.loads(text)
        change(document)
        return json.dumps(document).encode()

    return edit


def component(document):
    return document["classes"][0]["components"][0]


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:500].encode(), "not a BayesCover model, or is damaged"),
        (lambda _: b"", "not a BayesCover model"),
        (lambda _: b'{"type": "FeatureCollection"}', "not a BayesCover model"),
        (lambda _: b"[" * 100_000, "not a BayesCover model"),
        (lambda _: pickle.dumps(print), "not a BayesCover model"),
        (edited(lambda d: d.update(format_version=99)), "from a newer BayesCover"),
        (edited(lambda d: d.pop("bands")), "damaged.*bands"),
        (edited(lambda d: d["bands"].pop()), "damaged"),
        (edited(lambda d: d["classes"][0].update(colour='"/><a')), "damaged.*colour"),
        (edited(lambda d: d["classes"][0].update(id=2)), "damaged.*classes"),
        (edited(lambda d: component(d).update(dof=float("nan"))), "damaged.*dof"),
        (edited(lambda d: component(d).update(scale=[1] * 10)), "damaged.*definite"),
    ],
)
def test_a_bad_model_file_is_a_clear_error(site, trained, spoil, message):
    path = Path(trained.results["MODEL"])
    path.write_bytes(spoil(path.read_text(encoding="utf-8")))
    with refusal(message):
        site.predict(trained)


def test_a_model_saved_again_by_a_windows_editor(site, trained):
    path = site.path("edited.json")
    path.write_text(json.dumps(trained.model, indent=1), encoding="utf-8-sig", newline="\r\n")
    Run("predict", {"INPUT": site.raster(), "MODEL": path} | site.outputs()).assert_same_maps(
        trained
    )

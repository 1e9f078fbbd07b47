"""What the files hold, and that they appear whole or not at all."""

import hashlib
import json
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from qgis.core import QgsRasterLayer
from support import ALL_MAPS, TRANSFORM, USUAL_MAPS, Log, Run, refusal


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_maps_are_tiled_compressed_and_say_where_they_come_from(site):
    run = site.classify(SEED=7)
    model = hashlib.sha256(Path(run.results["MODEL"]).read_bytes()).hexdigest()
    for name in ALL_MAPS:
        info = gdal.Info(run.results[name], format="json")
        assert (info["size"], tuple(info["geoTransform"])) == ([60, 48], TRANSFORM)
        assert info["metadata"]["IMAGE_STRUCTURE"]["COMPRESSION"] == "ZSTD"
        assert all(band["block"] == [512, 512] and "noDataValue" in band for band in info["bands"])
        metadata = info["metadata"][""]
        assert metadata["BAYESCOVER_MODEL_SHA256"] == model
        assert json.loads(metadata["BAYESCOVER_PARAMETERS"])["SEED"] == "7"
        assert str(site.folder) not in json.dumps(metadata)
        assert name == "CLASSES" or 0 <= run[name].min() <= run[name].max() <= 1
    np.testing.assert_array_equal(run.classes, site.truth)


def test_names_and_colours_travel_with_the_maps_and_stay_text(site):
    names = ['<b>"a" & b</b>', "=1+1", "it's {x} %1 [%y%]"]
    run = site.classify(labels=site.labels(site.boxes(names)))
    colours = run.each_class("colour")
    with gdal.Open(run.results["CLASSES"]) as dataset:
        band = dataset.GetRasterBand(1)
        assert [entry["name"] for entry in json.loads(band.GetMetadataItem("CLASSES"))] == names
        table = [band.GetColorTable().GetColorEntry(value)[:3] for value in (1, 2, 3)]
        assert ["#" + bytes(rgb).hex() for rgb in table] == colours
    bands = gdal.Info(run.results["PROBABILITIES"], format="json")["bands"]
    assert [band["description"] for band in bands] == names
    assert [band["metadata"][""]["CLASS_ID"] for band in bands] == ["1", "2", "3"]
    assert sum(float(band["metadata"][""]["PRIOR"]) for band in bands) == pytest.approx(1)
    layer = QgsRasterLayer(run.results["CLASSES"])
    legend = [(entry.label, entry.color.name()) for entry in layer.renderer().classes()]
    assert legend == list(zip(names, colours, strict=True))


def test_maps_open_styled(site):
    run = site.classify()
    for name in ALL_MAPS[1:]:
        layer = QgsRasterLayer(run.results[name])
        assert layer.renderer().type() == "singlebandpseudocolor"
        assert layer.renderer().classificationMax() == 1


def test_only_the_maps_asked_for_are_written_and_by_default_the_usual_five(site):
    given = {"INPUT": site.raster(), "LABELS": site.labels(), "FIELD": "class"}
    assert set(Run("classify", given).results) & set(ALL_MAPS) == set(USUAL_MAPS)
    Run("classify", given | {"ENTROPY": site.folder / "out" / "e.tif"})
    assert sorted(path.name for path in (site.folder / "out").iterdir()) == ["e.qml", "e.tif"]


def test_no_output_may_replace_an_input_or_another_output(site):
    imagery, labels, trained = site.raster(), site.labels(), site.train()
    link, wrapper = site.path("link.tif"), str(site.path("wrapper.vrt"))
    link.symlink_to(imagery)
    gdal.Translate(wrapper, imagery).Close()
    nested, shapefile = str(site.path("nested.vrt")), str(site.path("labels.shp"))
    gdal.BuildVRT(nested, [wrapper]).Close()
    gdal.VectorTranslate(shapefile, labels).Close()
    Path(labels).with_suffix(".qml").write_text("<qgis/>")
    before = contents(site.folder)
    for given, output in (imagery, imagery), (imagery, link), (wrapper, imagery), (nested, imagery):
        with refusal("would replace an input"):
            site.predict(trained, given, VACUITY=output)
    with refusal("would replace an input"):
        site.classify(imagery, labels, MODEL=labels)
    with refusal("would replace an input"):
        site.classify(imagery, shapefile, MODEL=Path(shapefile).with_suffix(".dbf"))
    with refusal("would replace that of .*labels.gpkg"):
        site.classify(imagery, labels, CLASSES=Path(labels).with_suffix(".tif"))
    with refusal("Two outputs"):
        site.classify(
            imagery, labels, VACUITY=site.folder / "a.tif", PRIORITY=site.folder / "a.tif"
        )
    assert contents(site.folder) == before


def test_unwritable_and_non_geotiff_outputs_are_refused(site):
    with refusal("Cannot write"):
        site.classify(CLASSES=Path(site.raster()) / "inside.tif")
    with refusal(r"\.tif|not supported"):
        site.classify(CLASSES=site.path("map.png"))


def test_cancelling_leaves_older_outputs_as_they_were(site):
    given = site.training() | site.outputs()
    Run("classify", given)
    before, feedback = contents(site.folder), Log()
    feedback.progressChanged.connect(lambda percent: percent > 50 and feedback.cancel())
    with refusal("Cancelled"):
        Run("classify", given | {"METHOD": "bqda-classic"}, feedback)
    assert contents(site.folder) == before


def test_a_rerun_removes_the_old_maps_statistics_and_overviews(site):
    path = site.classify().results["VACUITY"]
    with gdal.Open(path) as dataset:
        dataset.GetRasterBand(1).ComputeStatistics(False)
        dataset.BuildOverviews("NEAREST", [2])
    assert len(gdal.Open(path).GetFileList()) == 3
    site.classify(VACUITY=path)
    assert gdal.Open(path).GetFileList() == [path]

"""The API gives what the algorithms give, and works where it is installed without QGIS."""

import json
import os
import shutil
import subprocess
import sys

import numpy as np
import pytest
from batches import areas, quarters, rows
from osgeo import gdal
from qgis.core import QgsRasterLayer
from support import USUAL_MAPS, box, read

import bayescover

MAIN_JOB = """
import sys
sys.modules["qgis"] = sys.modules["PyQt5"] = None
import bayescover
scene, labels, scenes = sys.argv[1:]
bayescover.train(scene, labels, "class", "model.json", report="report.html")
bayescover.predict(scene, "model.json", classes="classes.tif")
bayescover.batch(scenes, "model.json", "batch")
print(bayescover.__file__, bayescover.__version__)
"""


def test_the_api_gives_the_algorithms_model_and_maps(site, caplog):
    scene, mask = site.raster(), site.labels([("in", box(2, 0, 50, 40))])
    labels = str(site.path("degrees.gpkg"))
    some = [*site.boxes(), (None, box(0, 0, 2, 2)), ("crop", box(90, 0, 2, 2))]
    gdal.VectorTranslate(labels, site.labels(some), dstSRS="EPSG:4326").Close()
    expected = site.classify(scene, labels, MASK=mask, SEED=3, AREAS=site.path("expected.csv"))

    model, outputs = site.path("model.json"), site.outputs(USUAL_MAPS)
    figures = bayescover.train(scene, labels, "Class", model, mask=mask, seed=3, threads=1)
    assert figures["log_loss"] == expected.results["CV_LOG_LOSS"]
    assert json.loads(model.read_text()) == expected.model
    assert [record.message for record in caplog.records] == expected.warnings
    named = {name.lower(): path for name, path in outputs.items()}
    bayescover.predict([scene], model, mask=mask, areas=site.folder / "areas.csv", **named)
    for name, path in outputs.items():
        np.testing.assert_array_equal(read(path), expected[name])
    assert rows(site.folder / "areas.csv") == rows(expected.results["AREAS"])
    layer = QgsRasterLayer(str(outputs["CLASSES"]))
    assert [entry.label for entry in layer.renderer().classes()] == ["crop", "forest", "water"]


def test_a_batch_takes_paths_and_raises_for_failed_scenes_at_the_end(site, monkeypatch):
    model, folder = site.train().results["MODEL"], quarters(site)
    monkeypatch.chdir(folder)
    with pytest.raises(bayescover.ScenesFailed) as raised:
        bayescover.batch(["lost.tif", *folder.glob("*.tif")], model, "out", maps="vacuity")
    assert list(raised.value.causes) == ["lost"]
    assert sum(areas(folder / "out").values()) == pytest.approx(28.8)
    assert bayescover.batch(".", model, "out", maps="vacuity") == dict.fromkeys("abcd", "skipped")
    bayescover.batch(".", model, "out", mask=site.labels())
    assert sum(areas(folder / "out").values()) == pytest.approx(3)


def test_mistakes_get_clear_errors_and_harm_nothing(site):
    scene, labels, model = site.raster(), site.labels(), site.train().results["MODEL"]
    two = site.labels()
    gdal.VectorTranslate(two, labels, layerName="more", accessMode="update").Close()
    points = site.path("points.geojson")
    points.write_text('{"type": "Point", "coordinates": [9, 49]}')
    train, predict, new = bayescover.train, bayescover.predict, site.folder / "new.json"
    for cause, call in (
        ("choices for method", lambda: train(scene, labels, "class", new, method="forest")),
        ("no field 'kind'", lambda: train(scene, labels, "kind", new)),
        ("Cannot read 'lost.gpkg'", lambda: train(scene, "lost.gpkg", "class", new)),
        (r"one layer .*\(labels, more\)", lambda: train(scene, two, "class", new)),
        ("would replace an input", lambda: train(scene, labels, "class", labels)),
        ("must hold polygons", lambda: train(scene, labels, "class", new, mask=points)),
        ("would replace an input", lambda: predict(scene, model, classes=scene)),
        ("choices for outputs", lambda: predict(scene, model, klasses=new)),
        ("Name at least one", lambda: predict(scene, model)),
        ("End it with .tif", lambda: predict(scene, model, classes=new)),
    ):
        with pytest.raises(bayescover.BayesCoverError, match=cause):
            call()
    assert not new.exists()
    assert train(scene, f"{two}|layername=more", "class", new)["accuracy"] == 1


def test_the_main_job_runs_from_a_wheel_and_from_pip_with_git(site, repository):
    def pip(*words):
        offline = "--no-index", "--no-build-isolation", "--no-cache-dir", "--quiet"
        subprocess.run([python, "-m", "pip", *words, *offline], check=True)

    # A virtual environment that sees this one's GDAL and numba, so that pip checks them too.
    home, work = site.folder / "venv", site.folder / "work"
    python = home / "bin" / "python"
    venv = "venv", "--system-site-packages", "--without-pip", home
    subprocess.run([sys.executable, "-m", *venv], check=True)
    pip("wheel", "--no-deps", "--wheel-dir", site.folder, repository)
    (wheel,) = site.folder.glob("bayescover-*-py3-none-any.whl")
    for source in wheel, f"git+{repository.as_uri()}":
        pip("install", source)
        work.mkdir()
        command = [
            python,
            "-W",
            "error::FutureWarning",
            "-c",
            MAIN_JOB,
            site.raster(),
            site.labels(),
            quarters(site),
        ]
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        said = subprocess.check_output(command, cwd=work, env=environment, text=True).split()
        assert said[0].startswith(str(home))
        assert said[1] == bayescover.__version__
        for name in "classes.tif", "batch/classes.vrt":
            np.testing.assert_array_equal(read(work / name)[0], site.truth)
        assert "forest" in (work / "report.html").read_text(encoding="utf-8")
        shutil.rmtree(work)
        subprocess.run([python, "-m", "pip", "uninstall", "--yes", "bayescover"], check=True)

"""The Modeler graphs that come with the plugin, against the same steps run one by one."""

import json
import shutil
from pathlib import Path

import modeler_graphs
import numpy as np
import pytest
from osgeo import ogr
from products import sentinel2
from qgis.core import QgsApplication
from support import USUAL_MAPS, Log, Run, read, refusal

from bayescover.engine.raster.vectors import read_rows
from bayescover.processing_provider.modeler import graph_path, read_graph


def rows(run, name):
    return read_rows(Path(run.results[name]))


def assert_same(first, second, *maps):
    for name in maps:
        np.testing.assert_array_equal(first[name], second[name], err_msg=name)


def outline(graph):
    """What a graph does and says, without what each version of QGIS adds to the file."""
    parameters = {
        p.name(): (p.type(), p.description(), p.help(), p.defaultValue(), int(p.flags()))
        for p in graph.parameterDefinitions()
    }
    steps = {
        (step, name): source.toVariant()
        for step, child in graph.childAlgorithms().items()
        for name, (source,) in child.parameterSources().items()
    }
    return graph.name(), graph.helpContent(), parameters, steps


@pytest.mark.parametrize("name", modeler_graphs.STEPS)
def test_each_file_is_valid_and_matches_its_algorithm(name, tmp_path):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"bayescover:{name}")
    graph, fresh = read_graph(name), read_graph(name)
    assert graph.validate() == (True, [])
    assert {p.name().upper() for p in graph.parameterDefinitions()} == {
        p.name() for p in algorithm.parameterDefinitions()
    }
    modeler_graphs.save(modeler_graphs.Drawing(algorithm).graph, tmp_path / "fresh.model3")
    assert fresh.fromFile(str(tmp_path / "fresh.model3"))
    assert outline(graph) == outline(fresh), "run tools/modeler_graphs.py"


def test_product_to_map(site, real_data):
    product, labels = sentinel2(real_data, "N0509", site.folder), site.labels()
    maps, training = (*USUAL_MAPS, "SPREAD"), {"LABELS": labels, "FIELD": "class", "SEED": 3}

    def outputs():
        return site.outputs(maps) | {"AREAS": site.path("areas.csv")}

    haze = {"AOD": 0.3, "AOD_UNCERTAINTY": 0.25}
    files = {"MODEL": site.path("model.json"), "REPORT": site.path("report.html")}
    graph = Run("producttomap", {"PRODUCT": product} | training | haze | outputs() | files)

    imported = Run("importproduct", {"PRODUCT": product, "OUTPUT": site.path("scene.vrt")})
    scene = {"INPUT": imported.results["OUTPUT"]}
    drawn = Run("perturb", scene | haze | {"SEED": 3, "REALISATIONS": site.path("draws.json")})
    scene |= drawn.results
    trained = Run("train", scene | training | {"MODEL": site.path("model.json")})
    steps = Run("predict", scene | {"MODEL": trained.results["MODEL"]} | outputs())

    assert_same(graph, steps, *maps)
    assert graph.model == trained.model
    assert rows(graph, "AREAS") == rows(steps, "AREAS")
    assert all(row["area_low_ha"] for row in rows(graph, "AREAS"))
    assert "erosol" in files["REPORT"].read_text(encoding="utf-8")


def test_what_qgis_process_wrote_outlives_its_temporary_folder(site, real_data, headless):
    product = sentinel2(real_data, "N0509", site.folder)
    outputs = {"CLASSES": site.path("classes.tif"), "REFLECTANCE": site.path("scene.vrt")}
    given = {"PRODUCT": product, "LABELS": site.labels(), "FIELD": "class"} | outputs
    headless.environment["TMPDIR"] = str(scratch := site.path("scratch"))
    scratch.mkdir()
    process = headless.start("run", "bayescover:producttomap", "-")
    printed, _ = process.communicate(json.dumps({"inputs": given}, default=str))
    shutil.rmtree(scratch)

    assert json.loads(printed)["results"] == {name: str(path) for name, path in outputs.items()}
    assert not [f for f in site.folder.glob("*.*") if f.is_file() and b"scratch" in f.read_bytes()]
    np.testing.assert_array_equal(read(outputs["CLASSES"])[0, 1:48], site.truth[1:])
    assert np.isfinite(read(outputs["REFLECTANCE"])[:, 1:48]).all()


def test_two_rounds_of_field_sites(site):
    known = {"INPUT": site.raster(), "LABELS": site.labels()}
    settings, visited = {"COUNT": 6, "SEED": 2}, None
    for expected in 6, 12:
        given = {"FIELD": "class", "VISITED": visited, "SITES": site.path("sites.gpkg")}
        graph = Run("maptosites", known | settings | given | site.outputs(USUAL_MAPS))

        mapped = site.classify(*known.values(), SITES=visited, SEED=2)
        maps = {name: mapped.results[name] for name in ("PRIORITY", "PROBABILITIES", "VACUITY")}
        given = {"VISITED": visited, "SITES": site.path("sites.gpkg")}
        steps = Run("fieldsites", known | settings | maps | given)

        graph.assert_same_maps(mapped)
        assert rows(graph, "SITES") == rows(steps, "SITES")
        assert len(rows(graph, "SITES")) == expected
        with ogr.Open(visited := graph.results["SITES"], 1) as store:
            store.ExecuteSQL(f'UPDATE "{Path(visited).stem}" SET observed = first')


@pytest.mark.parametrize("size", [{"COUNT": 40}, {"PRECISION": 0.1}, {}])
def test_map_to_sample(site, size):
    mapped, maps = site.classify().results, ("CLASSES", "PROBABILITIES", "PRIORITY")
    given = {"INPUT_PROBABILITIES": mapped["PROBABILITIES"], "INPUT_VACUITY": mapped["VACUITY"]}
    sample = size | {"SAMPLE": site.path("sample.gpkg")}
    graph = Run("maptosample", given | sample | site.outputs(maps))

    smoothed = Run("smooth", given | site.outputs(maps))
    strata = {name: smoothed.results[name] for name in ("CLASSES", "PRIORITY")}
    steps = Run("sample", strata | size | {"SAMPLE": site.path("sample.gpkg")})

    assert_same(graph, smoothed, *maps)
    assert rows(graph, "SAMPLE") == rows(steps, "SAMPLE")
    assert len(rows(graph, "SAMPLE")) == steps.results["POINT_COUNT"]


def test_a_file_runs_by_itself(site, headless):
    probabilities, sample = site.classify().results["PROBABILITIES"], site.path("sample.gpkg")
    given = {"input_probabilities": probabilities, "sample": sample, "count": 30}
    given |= site.outputs(["classes", "priority"])
    words = (f"{name}={value}" for name, value in given.items())
    process = headless.start("run", graph_path("maptosample"), "--", *words)
    _, complaint = process.communicate()
    assert not process.returncode, complaint
    assert len(read_rows(sample)) == 30


def test_a_steps_refusal_reaches_the_caller(site):
    given = {"INPUT": site.raster(), "LABELS": site.labels(site.boxes(["a"])), "FIELD": "class"}
    with refusal("one class only"):
        Run("maptosites", given | {"SITES": site.path("sites.gpkg")})


def test_no_step_replaces_another_steps_input_or_output(site):
    labels = site.labels()
    given = {"PRODUCT": site.raster(), "LABELS": labels, "FIELD": "class"}
    given |= site.outputs(["CLASSES"])
    with refusal("would replace an input"):
        Run("producttomap", given | {"AREAS": labels})
    with refusal("Two outputs would both write"):
        Run("producttomap", given | dict.fromkeys(["MODEL", "REPORT"], site.path("both.json")))
    assert len(read_rows(Path(labels))) == 12


def test_cancelling_is_an_error_and_runs_no_further_step(site):
    given, feedback = site.training() | {"SITES": site.path("sites.gpkg")}, Log()
    feedback.progressChanged.connect(lambda _: given["MODEL"].exists() and feedback.cancel())
    with refusal("Cancelled"):
        Run("maptosites", given, feedback)
    assert not given["SITES"].exists()


def test_the_toolbox_and_the_modeler_load_styled_layers(site, headless):
    given = {"INPUT": [site.raster()], "LABELS": site.labels(), "FIELD": "class"}
    script = Path(__file__).with_name("modeler_in_desktop.py")
    seen = headless.desktop(script, "toolbox_and_modeler", given)
    assert list(seen["copies"].values()) == ["", "", ""]  # no file of ours to save over
    styles = ["categorizedSymbol", "paletted", *["singlebandpseudocolor"] * 4]
    assert list(seen["toolbox"].values()) == list(seen["modeler"].values()) == styles

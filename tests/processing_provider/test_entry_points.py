"""The Toolbox, the Modeler, batch mode and `qgis_process`."""

import json
import resource
import signal
import time
from pathlib import Path

import numpy as np
import processing
import pytest
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsProcessingAlgRunnerTask,
    QgsProcessingContext,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsSettings,
)
from qgis.PyQt.QtCore import QEventLoop
from support import ROOT, USUAL_MAPS, Log, Run, read, refusal, write_labels

from bayescover.processing_provider.algorithm import allowed_threads


def algorithm(name):
    return QgsApplication.processingRegistry().createAlgorithmById(f"bayescover:{name}")


@pytest.mark.parametrize(
    "name",
    [
        path.stem.replace("_", "")
        for path in sorted(ROOT.glob("processing_provider/algorithms/[a-z]*.py"))
    ],
)
def test_everything_has_help_and_an_icon(name):
    made = algorithm(name)
    assert made.shortHelpString()
    assert not made.icon().pixmap(24, 24).isNull()
    assert all(parameter.help() for parameter in made.parameterDefinitions())


@pytest.mark.parametrize("key", ["qgis/max_threads", "Processing/Configuration/MAX_THREADS"])
def test_either_thread_setting_limits_a_run(key):
    context = QgsProcessingContext()
    context.setMaximumThreads(6)
    for setting, expected in ("-1", 6), ("1", 1), (9, 6):
        QgsSettings().setValue(key, setting)
        assert allowed_threads(context) == expected
    QgsSettings().remove(key)


def test_two_background_tasks_at_once(site):
    loop, outcomes, kept = QEventLoop(), [], []
    for _ in range(2):
        given = {key: str(value) for key, value in (site.training() | site.outputs()).items()}
        context, feedback = QgsProcessingContext(), Log()
        task = QgsProcessingAlgRunnerTask(algorithm("classify"), given, context, feedback)
        task.executed.connect(
            lambda *outcome: outcomes.append(outcome) or (outcomes[1:] and loop.quit())
        )
        kept += [context, feedback, task]
        QgsApplication.taskManager().addTask(task)
    loop.exec()
    for succeeded, results in outcomes:
        assert succeeded
        np.testing.assert_array_equal(read(results["CLASSES"])[0], site.truth)


def test_a_saved_modeler_graph(site):
    source = QgsProcessingModelChildParameterSource
    imagery = source.fromChildOutput("exampledata", "IMAGERY")
    steps = {
        "exampledata": {"LOAD": source.fromStaticValue(False)},
        "train": {
            "INPUT": imagery,
            "LABELS": source.fromChildOutput("exampledata", "LABELS"),
            "FIELD": source.fromStaticValue("class"),
        },
        "predict": {"INPUT": imagery, "MODEL": source.fromChildOutput("train", "MODEL")},
    }
    graph, path = QgsProcessingModelAlgorithm("graph", "tests"), str(site.path("graph.model3"))
    for name, inputs in steps.items():
        child = QgsProcessingModelChildAlgorithm(f"bayescover:{name}")
        child.setChildId(name)
        for parameter, value in inputs.items():
            child.addParameterSources(parameter, [value])
        if name == "predict":
            output = QgsProcessingModelOutput("map")
            output.setChildId(name)
            output.setChildOutputName("CLASSES")
            child.setModelOutputs({"map": output})
        graph.addChildAlgorithm(child)
    graph.toFile(path)
    reopened = QgsProcessingModelAlgorithm()
    assert reopened.fromFile(path)
    (destination,) = reopened.destinationParameterDefinitions()
    processing.run(reopened, {destination.name(): str(site.folder / "map.tif")})
    assert np.unique(read(site.folder / "map.tif")).tolist() == [1, 2, 3, 4, 5]


def test_the_desktops_toolbox_and_batch_dialogs(site, headless):
    def row():
        given = site.training() | site.outputs(USUAL_MAPS)
        return {key: str(value) for key, value in given.items()} | {"INPUT": [given["INPUT"]]}

    rows = [row(), row(), row()]
    seen = headless.desktop(Path(__file__).with_name("in_desktop.py"), "toolbox_and_batch", rows)
    assert seen["example"] == {
        "Simulated labels": "categorizedSymbol",
        "Simulated scene": "multibandcolor",
        "Simulated true map": "paletted",
    }
    assert list(seen["maps"].values()) == ["paletted", *["singlebandpseudocolor"] * 4]
    for given in rows:
        np.testing.assert_array_equal(read(given["CLASSES"])[0], site.truth)


def test_the_example_is_seeded_and_its_quarry_is_found(site):
    example, again, other = (
        Run("exampledata", {"FOLDER": site.path("example"), "SEED": seed}) for seed in (0, 0, 1)
    )
    assert np.array_equal(example["IMAGERY"], again["IMAGERY"])
    assert not np.array_equal(example["IMAGERY"], other["IMAGERY"])

    run = site.classify(example.results["IMAGERY"], example.results["LABELS"])
    truth = example["TRUTH"][0]
    assert (run.classes == truth).mean() > 0.8
    assert (run["VACUITY"][0][truth == 6] > 0.5).mean() > 0.8
    true_style = Path(example.results["TRUTH"]).with_suffix(".qml").read_text()
    assert all(colour in true_style for colour in run.each_class("colour"))


def test_the_example_can_be_written_again_unless_its_labels_were_edited(site):
    for _ in range(2):
        labels = Run("exampledata", {"FOLDER": site.folder}).results["LABELS"]
    write_labels(labels, site.boxes(), layer="mine")
    with refusal("holds other labels"):
        Run("exampledata", {"FOLDER": site.folder})


def test_qgis_process_with_json_in_and_out(site, headless):
    given = {key: str(value) for key, value in (site.training() | site.outputs()).items()}
    process = headless.start("run", "bayescover:classify", "-")
    printed, _ = process.communicate(json.dumps({"inputs": given}))
    results = json.loads(printed)["results"]
    assert results["MODEL"] == given["MODEL"]
    np.testing.assert_array_equal(read(results["CLASSES"])[0], site.truth)


def test_qgis_process_fails_with_a_plain_message(site, headless):
    process = headless.start_algorithm(
        "train", site.training(labels=site.labels(site.boxes(["a"])))
    )
    _, complaint = process.communicate()
    assert process.returncode
    assert "one class only" in complaint
    assert "Traceback" not in complaint


@pytest.fixture
def rerun(site):
    """Parameters for a long prediction over older outputs, and those outputs' contents."""
    trained, huge = site.classify(), str(site.path("huge.vrt"))
    gdal.Translate(huge, site.raster(), width=30_000, height=30_000).Close()
    outputs = {name: trained.results[name] for name in USUAL_MAPS}
    older = {Path(path): Path(path).read_bytes() for path in outputs.values()}
    return {"INPUT": huge, "MODEL": trained.results["MODEL"]} | outputs, older


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_run_fails_and_leaves_older_outputs(site, headless, rerun, number):
    given, older = rerun
    process = headless.start_algorithm("predict", given)
    while process.poll() is None and not list(site.folder.glob("bayescover-unfinished-*/*.tif")):
        time.sleep(0.01)
    process.send_signal(number)
    process.communicate()
    assert process.returncode
    assert all(path.read_bytes() == content for path, content in older.items())
    assert number == signal.SIGKILL or not list(site.folder.glob("bayescover-unfinished-*"))


def test_a_full_disk_fails_and_leaves_older_outputs(site, headless, rerun):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (500_000, 500_000))

    given, older = rerun
    process = headless.start_algorithm("predict", given, preexec_fn=limit_file_size)
    _, complaint = process.communicate()
    assert process.returncode
    assert "Check that the disk has room" in complaint
    assert all(path.read_bytes() == content for path, content in older.items())
    assert not list(site.folder.glob("bayescover-unfinished-*"))

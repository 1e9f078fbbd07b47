"""Fieldwork in the dock, inside the real QGIS desktop."""

import csv
import json
import os
import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal
from qgis.core import QgsApplication, QgsVectorLayer
from qgis.gui import QgsProcessingAlgorithmDialogBase
from qgis.PyQt.QtCore import QObject, Qt, QTimer, QUrl, pyqtSlot
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import (
    QApplication,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QMenu,
    QSpinBox,
    QTreeWidget,
)
from scenarios import FIELD, QUALITY, SET_UP, classified, run_folders, unfold, values


class Opened(QObject):
    """Stands where the system's file manager and browser would."""

    def __init__(self):
        super().__init__()
        QDesktopServices.setUrlHandler("file", self, "take")

    @pyqtSlot(QUrl)
    def take(self, url):
        self.path = Path(url.toLocalFile())


@contextmanager
def no_gdal_errors():
    with tempfile.TemporaryFile() as log:
        usual = os.dup(2)
        os.dup2(log.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(usual, 2)
            log.seek(0)
            os.write(2, printed := log.read())
    assert b"ERROR" not in printed


def in_file(layer, field="observed"):
    with gdal.OpenEx(layer.source()) as saved:
        return [feature[field] for feature in saved.GetLayer()]


def is_in_full_view(widget):
    return widget.visibleRegion().boundingRect() == widget.rect()


def algorithm_dialog():
    windows = (window for window in QApplication.topLevelWidgets() if window.isVisible())
    return next((w for w in windows if isinstance(w, QgsProcessingAlgorithmDialogBase)), None)


def label_by_key(desk, names):
    """Each point that comes up, as the scene truly is. The corner is a class of its own."""

    def type_name():
        field = QApplication.activeModalWidget().findChild(QLineEdit)
        QTest.keyClicks(field, "quarry")
        QTest.keyClick(field, Qt.Key.Key_Return)

    while "Point " in desk.text:
        assert not any(desk.tree().values())
        centre, before = desk.canvas.center(), desk.text
        column, row = (centre.x() - 500_000) // 10, (5_500_000 - centre.y()) // 10
        name = (
            "quarry"
            if column >= 52 and row >= 42
            else ["crop", "forest", "water"][int(column // 20)]
        )
        if name not in names:
            QTimer.singleShot(200, type_name)
        desk.key(str(names.index(name) + 1) if name in names else "n")
        names += [name] * (name not in names)
        desk.wait(lambda before=before: desk.text != before)


def a_field_campaign(desk, given):
    _, labels = classified(desk, given)
    unfold(desk)
    desk.press("Smooth")
    desk.press("Apply")
    desk.turn_to(FIELD)
    desk.visible(QSpinBox)[0].setValue(8)
    desk.press("Find sites")
    assert "0 of 8 have a class" in desk.text
    view, before = desk.canvas.extent(), values(desk.layer("Classes (smoothed)"))
    desk.press("Visit")
    assert "unlike any label" in desk.text
    assert labels not in desk.canvas.layers()
    names = ["crop", "forest", "water"]
    label_by_key(desk, names)
    desk.settle()
    assert desk.tree()["Classes (smoothed)"]
    assert labels in desk.canvas.layers()
    assert desk.canvas.extent() == view
    assert all(in_file(desk.layer("Field sites")))
    desk.press("Retrain")
    changed = values(desk.layer("What changed"))
    assert desk.tree()["What changed"]
    assert (changed[43:, 53:] == 3).all()
    assert (
        (changed > 0) == (values(desk.layer("Classes (smoothed)")) != before + (before == 3))
    ).all()
    assert f"changed {100 * (changed > 0).mean():.1f} %" in desk.text
    desk.turn_to(SET_UP)
    assert "include the visited sites in 'Field sites' (8)" in desk.text
    desk.turn_to(QUALITY)
    summary = Path(desk.layer("What changed").source()).with_name("summary.json")
    assert json.loads(summary.read_bytes())["verdict"] in desk.text.split("\n")
    desk.turn_to(FIELD)
    desk.press("Find sites")
    assert "8 of 16 have a class" in desk.text

    desk.visible(QSpinBox)[1].setValue(24)
    desk.press("Draw a sample")
    desk.press("Label")
    assert not any(name in desk.text for name in names)
    assert desk.button("3   water")  # though the map's third class is now the quarry
    label_by_key(desk, names)
    desk.press("Assess")
    assert "The map is right on" in desk.text
    assert desk.rows[2][:2] == ["quarry", "0.5"]
    _an_assessment_is_taken_away(desk, given)
    _an_assessment_outlasts_its_run(desk)
    _saving_brings_all_to_the_project(desk, given)


def _an_assessment_is_taken_away(desk, given):
    desk.window.resize(1280, 700)
    desk.press("Label")
    desk.key(Qt.Key.Key_Delete)
    desk.press("Done")
    assert "Press Assess again" in desk.text
    desk.press("Assess")
    assert "Press Assess again" not in desk.text
    assert desk.text.count("23 of the 24") == 1
    assert is_in_full_view(desk.visible(QTreeWidget)[0].viewport())
    assert is_in_full_view(desk.button("Open the folder"))
    desk.will_choose(table := Path(given["output"]).with_name("estimates"))
    desk.press("Export as CSV…")
    rows = csv.DictReader(table.with_suffix(".csv").read_text().splitlines())
    assert [[r["class"], f"{float(r['area_ha']):.1f}"] for r in rows] == [r[:2] for r in desk.rows]


def _an_assessment_outlasts_its_run(desk):
    opened, assessed = Opened(), values(desk.layer("Classes (smoothed)"))
    desk.press("Open the folder")
    desk.press("Classify")
    assert desk.button("Smooth").isChecked()
    assert desk.tree()["Classes (smoothed)"]
    assert (values(desk.layer("Classes (smoothed)")) == assessed).all()
    assert (values(desk.layer("Assessed map 1 (smoothed)")) == assessed).all()
    desk.project.removeMapLayer(desk.layer("Assessed map 1 (smoothed)"))
    desk.press("Undo")
    assert not desk.button("Smooth").isChecked()
    assert (opened.path / "accuracy.html").exists()
    assert len(list(opened.path.parent.glob("accuracy-*/accuracy.gpkg"))) == 2
    assert (opened.path.parent / "classes.tif").exists()
    desk.turn_to(FIELD)
    desk.press("Assess")
    desk.press("Classify")
    assert "The earlier map stays as 'Assessed map 1'" in desk.text
    desk.turn_to(FIELD)
    desk.press("Assess")


def _saving_brings_all_to_the_project(desk, given):
    def in_profile():
        layers, profile = desk.project.mapLayers().values(), QgsApplication.qgisSettingsDirPath()
        return [layer.name() for layer in layers if profile in layer.source()]

    sample, sites = desk.layer("Accuracy sample"), desk.layer("Field sites 2")
    sites.startEditing()
    sites.changeAttributeValue(1, sites.fields().indexOf("notes"), "unsaved")
    figures = desk.rows
    desk.project.layerTreeRoot().findLayer(desk.layer("Assessed map 1")).setItemVisibilityChecked(
        True
    )
    desk.press("Label")
    assert desk.layer("Assessed map 1") not in desk.canvas.layers()
    desk.press("Next point")
    desk.key("4")
    observed = in_file(sample)
    assert observed[1] == "quarry"
    assert desk.project.write(given["project"])  # in the midst of labelling
    assert "Stop editing 'Field sites 2'" in desk.text
    assert in_profile() == ["Field sites 2"]
    assert sites.commitChanges()
    assert desk.project.write(given["project"])
    assert not in_profile()

    desk.project.clear()
    desk.settle()
    for folder in run_folders():
        shutil.rmtree(folder)
    assert desk.project.read(given["project"])
    desk.settle()
    assert all(layer.isValid() for layer in desk.project.mapLayers().values())
    assert values(desk.layer("Faded by confidence")).shape == (48, 60)
    assert desk.layer("Classes").renderer().type() == "paletted"
    assert in_file(desk.layer("Accuracy sample")) == observed
    assert in_file(desk.layer("Field sites 2"), "notes")[0] == "unsaved"
    desk.turn_to(FIELD)
    assert desk.rows == figures
    opened = Opened()
    desk.press("Open the full report")
    assert opened.path.exists()
    assert len(list(opened.path.parents[2].glob("*/accuracy-*/accuracy.html"))) == 2
    desk.press("Label")
    assert desk.button("4   quarry")


def _labelling_resumes(desk, sites):
    """Of twenty sites, with no class yet."""

    def press(*keys):
        for key in keys:
            desk.key(key)
            desk.pause(0.02)

    sites.dataProvider().changeAttributeValues({5: {sites.fields().indexOf("notes"): "a gate"}})
    desk.press("Visit")
    desk.press("Skip", settle=False)
    desk.press("Skip", settle=False)
    press("3")
    desk.press("Done")
    desk.press("Visit")
    press("2", "2", "2")
    assert in_file(sites)[:5] == ["forest", "forest", "water", "forest", None]
    press("x")
    assert in_file(sites, "notes")[4] == "a gate; could not reach"
    for words in "Recorded: could not reach", "Point 4 of", "Point 2 of":
        desk.press("Back", settle=False)
        assert words in desk.text
    assert "Recorded: forest" in desk.text
    press(Qt.Key.Key_Backspace)
    assert "Nothing is recorded" in desk.text
    assert in_file(sites)[:3] == ["forest", None, "water"]
    log, sizes = Path(f"{sites.source()}-wal"), []
    with no_gdal_errors():
        for _ in range(14):  # each while the last is drawn
            press("1")
            sizes.append(log.stat().st_size)
        desk.press("Done")
    assert sizes == sorted(set(sizes))  # reopening the file, which upsets readers, would empty it
    alone = QgsVectorLayer(shutil.copyfile(sites.source(), f"{log}.gpkg"))
    assert in_file(alone) == in_file(sites)
    assert "17 of 20 have a class. 1 could not be reached." in desk.text


def the_options_reach_the_algorithms(desk, given):
    classified(desk, given)
    desk.turn_to(FIELD)
    unfold(desk)
    access = desk.field("Access")
    access.setCurrentIndex(1)
    labels = [f.geometry() for f in desk.project.mapLayer(access.currentData()).getFeatures()]
    desk.field("Distance from access (m)").setValue(30)
    desk.field("Least distance (m)").setValue(0)
    desk.press("Find sites")
    sites = [feature.geometry() for feature in desk.layer("Field sites").getFeatures()]
    assert len(sites) == 20
    assert max(min(map(site.distance, labels)) for site in sites) <= 30
    _labelling_resumes(desk, desk.layer("Field sites"))

    desk.field("Precision wanted").setCurrentText("± 5 %")
    desk.field("Sampling design").setCurrentText("Simple random")
    desk.press("Draw a sample")
    assert {f["design"] for f in desk.layer("Accuracy sample").getFeatures()} == {"simple"}
    assert desk.layer("Accuracy sample").featureCount() < 300

    titles = []

    def close():
        titles.append(algorithm_dialog().algorithm().name())
        algorithm_dialog().reject()

    for command in "Labels from several years' maps…", "Collect your own corrections…":
        QTimer.singleShot(500, close)
        desk.command(command)
    assert titles == ["stablelabels", "collectrealisations"]


def the_menu(desk, given):
    from processing.modeler.ModelerDialog import ModelerDialog

    def run_batch():
        """Returns what was filled in, and the results."""
        seen = []

        def run():
            if (dialog := algorithm_dialog()) is None:
                QTimer.singleShot(50, run)
                return
            seen.append(dialog.createProcessingParameters())
            dialog.runButton().click()
            desk.wait(dialog.results)
            seen.append(dialog.results())
            dialog.reject()

        desk.will_choose(scenes)
        QTimer.singleShot(50, run)
        desk.command("Map a folder of scenes…")
        return seen

    (scenes := Path(given["output"]).with_name("scenes")).mkdir()
    for name, left in ("west", 0), ("east", 20):
        gdal.Translate(scenes / f"{name}.tif", given["imagery"], srcWin=[left, 0, 40, 48]).Close()
    _, labels = desk.add(given["imagery"], given["labels"])
    desk.open()
    desk.command("Map a folder of scenes…")
    assert "There is no model yet" in desk.text
    desk.dock.findChild(QComboBox, "MASK").setCurrentText(labels.name())
    desk.dock.findChild(QDoubleSpinBox, "SCALE").setValue(0.0001)
    desk.press("Classify")
    filled, results = run_batch()
    assert (filled["SCALE"], results["MAPPED"]) == (0.0001, 2)
    mosaic = desk.layer("Mosaic of classes")
    assert [c.label for c in mosaic.renderer().classes()] == ["crop", "forest", "water"]
    assert (values(mosaic) == values(desk.layer("Classes"))).all()
    assert desk.layer("Mapped areas").featureCount() >= 3

    desk.press("Classify")
    assert desk.project.write(given["project"])
    desk.settle()
    assert Path(filled["MODEL"]).exists()
    assert run_batch()[1]["SKIPPED"] == 2

    opened = Opened()
    desk.command("Open the results folder")
    assert opened.path == Path(desk.layer("Classes").source()).parent
    desk.will_choose(table := scenes.with_name("mapped.csv"))
    desk.command("Export the mapped areas…")
    rows = csv.DictReader(table.read_text().splitlines())
    assert [float(row["area_ha"]) for row in rows] == [float(row[1]) for row in desk.rows]

    desk.turn_to(FIELD)
    desk.press("Draw a sample")
    showing = {layer.id() for layer in desk.canvas.layers()}
    desk.press("Label")
    assert len(desk.canvas.layers()) == 2  # the imagery and the points, and so no mosaic
    assert desk.project.write()
    assert desk.project.read()
    desk.settle()
    assert {layer.id() for layer in desk.canvas.layers()} == showing

    (graphs,) = (m for m in desk.dock.findChildren(QMenu) if m.title() == "Open in the Modeler")
    assert len(graphs.actions()) == 3
    desk.command(title := graphs.actions()[0].text())
    assert ModelerDialog.dlgs[-1].isVisible()
    assert ModelerDialog.dlgs[-1].model().name() in title

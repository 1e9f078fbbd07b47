"""What users do with the dock. Each function runs inside the real QGIS desktop."""

import importlib.util
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsMapRendererSequentialJob,
    QgsRasterLayer,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsFileWidget
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QSlider,
    QTabBar,
)

VIEWS = ["Classes", "Faded by confidence", "Probability: crop", "Why uncertain"]
VIEWS += ["Vacuity", "Dissonance", "Priority"]
SET_UP, MAP, QUALITY, FIELD = range(4)


def place(column, row):
    return 500_000 + 10 * column + 5, 5_500_000 - 10 * row - 5


def values(layer):
    with gdal.Open(layer.source()) as dataset:
        return dataset.ReadAsArray() * (dataset.GetRasterBand(1).GetScale() or 1)


def drawn(desk, layer, x, y):
    """The colour in which a layer draws a place."""
    settings = desk.canvas.mapSettings()
    settings.setLayers([layer])
    settings.setBackgroundColor(Qt.GlobalColor.black)
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    at = settings.mapToPixel().transform(x, y)
    return job.renderedImage().pixelColor(int(at[0]), int(at[1])).name()


def run_folders():
    return sorted(Path(QgsApplication.qgisSettingsDirPath()).glob("bayescover/results/*"))


def add_label(layer, name, column, row):
    feature = QgsFeature(layer.fields())
    feature["class"] = name
    box = QgsRectangle(*place(column, row + 4), *place(column + 4, row))
    feature.setGeometry(QgsGeometry.fromRect(box.buffered(3)))
    assert layer.isEditable() or layer.startEditing()
    assert layer.addFeature(feature)


def unfold(desk):
    for box in desk.visible(QgsCollapsibleGroupBoxBasic):
        box.setCollapsed(False)
    desk.settle()


def classified(desk, given):
    layers = desk.add(given["imagery"], given["labels"])
    desk.open()
    desk.press("Classify")
    return layers


def from_an_empty_project(desk, _):
    assert not {"numba", "scipy", "bayescover.plugin.panel"} & set(sys.modules)
    desk.open(320)
    assert not desk.button("Classify").isEnabled()
    desk.press("Try the example")
    assert desk.lists == ["Simulated scene", "Simulated labels", "class"]
    assert [row[0] for row in desk.rows] == ["Cropland", "Forest", "Grassland", "Town", "Water"]
    desk.press("Classify")
    assert desk.clicks == 3
    assert list(desk.tree().values()) == [True] + [False] * 6
    kinds = [desk.layer(name).renderer().type() for name in desk.tree()]
    assert kinds == ["paletted", "paletted", "singlebandpseudocolor", "paletted", *kinds[2:3] * 3]
    order = [layer.name() for layer in desk.project.layerTreeRoot().layerOrder()]
    assert (order[0], order[-1]) == ("Simulated labels", "Simulated scene")

    desk.press("Inspect a pixel")
    vacuity, extent = values(desk.layer("Vacuity")), desk.layer("Vacuity").extent()
    forest = values(desk.layer("Classes")) == 2
    for score, words in (
        (vacuity, "Unlike anything"),
        (forest - values(desk.layer("Priority")), "Clearly 'Forest'"),
    ):
        patches = score.reshape(150, 4, 200, 4).min(axis=(1, 3))
        row, column = np.array(divmod(patches.argmax(), 200)) * 40 + 20
        desk.click_map(extent.xMinimum() + column, extent.yMaximum() - row)
        desk.settle()
        assert words in desk.text, desk.text
        assert "Dotted: this pixel" in desk.text
    desk.click_map(extent.xMinimum() + 50, extent.yMaximum() + 200)
    desk.settle()
    assert "Nothing is mapped here" in desk.text
    assert desk.dock.width() == 320


def views_and_thresholds(desk, given):
    classified(desk, given)
    assert list(desk.tree()) == VIEWS
    classes = values(desk.layer("Classes"))
    assert [float(row[1]) for row in desk.rows] == [
        round((classes == k).sum() / 100, 1) for k in (1, 2, 3)
    ]
    assert not desk.button("Aerosol spread").isEnabled()
    desk.click_row(2)
    assert [name for name, is_on in desk.tree().items() if is_on] == ["Probability: water"]
    assert desk.layer("Probability: water").renderer().usesBands() == [3]

    strange, usual = place(55, 45), place(30, 8)
    assert drawn(desk, desk.layer("Why uncertain"), *strange) == "#54278f"
    assert drawn(desk, desk.layer("Why uncertain"), *usual) == "#f4f3ef"
    assert drawn(desk, desk.layer("Faded by confidence"), *usual) == "#1b6b3a"
    assert min(bytes.fromhex(drawn(desk, desk.layer("Faded by confidence"), *strange)[1:])) > 200

    desk.press("Vacuity")
    desk.visible(QSlider)[0].setValue(30)
    desk.settle()
    flagged = (values(desk.layer("Vacuity")) >= 0.6 - 1e-9).sum()
    assert f"{flagged / 100:.2f} ha are at 0.60 or above" in desk.text
    assert drawn(desk, desk.layer("Vacuity"), *usual) == "#000000"
    assert drawn(desk, desk.layer("Vacuity"), *strange) != "#000000"
    desk.project.layerTreeRoot().findLayer(desk.layer("Classes")).setItemVisibilityChecked(True)
    desk.settle()
    assert desk.button("Classes").isChecked()

    desk.turn_to(QUALITY)
    assert desk.rows == [["crop: Looks like water"]]
    desk.click_row(0)
    assert desk.canvas.extent().center().distance(*place(52, 10)) < 10


def a_rerun_keeps_what_is_the_users(desk, given):
    classified(desk, given)
    root, (first,) = desk.project.layerTreeRoot(), run_folders()
    desk.press("Classify")
    (second,) = run_folders()
    assert (list(desk.tree()), first != second) == (VIEWS, True)

    group, moved, copy = (
        root.findGroup("BayesCover"),
        desk.layer("Vacuity"),
        desk.layer("Priority").clone(),
    )
    root.insertLayer(0, moved)
    group.removeLayer(moved)
    copy.setName("My copy")
    group.addLayer(desk.project.addMapLayer(copy, False))
    desk.layer("Dissonance").setName("Mine now")
    desk.layer("Classes").setOpacity(0.5)
    before = values(copy)
    desk.press("Classify")
    assert list(desk.tree()) == ["Mine now", "My copy", *VIEWS]
    assert desk.layer("Classes").opacity() == 0.5
    assert root.children()[0].layer() is moved
    assert (values(copy) == before).all()
    group.setName("First try")
    desk.press("Classify")
    assert (list(desk.tree()), len(desk.tree("First try"))) == (VIEWS, 9)
    desk.project.clear()
    desk.settle()
    assert not run_folders()


def inputs_that_change(desk, given):
    imagery, labels = desk.add(given["imagery"], given["labels"])
    mask = desk.project.addMapLayer(QgsVectorLayer("Polygon?crs=EPSG:32632", "mask", "memory"))
    desk.open()
    masks = desk.dock.findChild(QComboBox, "MASK")
    masks.setCurrentText("mask")
    desk.press("Classify")
    assert desk.text.count("has no usable pixel") == 2
    desk.project.removeMapLayer(mask)
    desk.settle()
    assert (masks.currentData(), masks.isVisible()) == (None, True)
    assert "has no usable pixel" not in desk.text

    labels.startEditing()
    for edit, field in (
        (lambda: labels.renameAttribute(1, "kind"), "kind"),
        (labels.undoStack().undo, "class"),
        (lambda: labels.deleteAttribute(1), ""),
        (labels.rollBack, "class"),
    ):
        edit()
        desk.settle()
        assert desk.field("Class field").currentText() == field
        assert desk.button("Classify").isEnabled() == bool(field) == bool(desk.rows)

    for source, words in (given["output"], "is missing"), (given["imagery"], "Class field"):
        imagery.setDataSource(source, "scene", "gdal")
        desk.settle()
        assert words in desk.text
    desk.canvas.setDestinationCrs(QgsCoordinateReferenceSystem("EPSG:3857"))
    desk.canvas.setExtent(QgsRectangle(-4e7, -4e7, 4e7, 4e7))
    desk.press("Preview")
    assert desk.layer("Classes").width() == 60


def imagery_is_given_a_crs(desk, given):
    """The file has none, and the labels are in degrees."""
    with gdal.Open(given["imagery"], gdal.GA_Update) as dataset:
        crs = QgsCoordinateReferenceSystem.fromWkt(dataset.GetProjection())
        dataset.SetProjection("")
    degrees = str(Path(given["labels"]).with_name("degrees.gpkg"))
    gdal.VectorTranslate(degrees, given["labels"], dstSRS="EPSG:4326").Close()
    imagery, _ = desk.add(given["imagery"], degrees)
    desk.open()
    assert "no CRS" in desk.text
    assert not desk.rows
    imagery.setCrs(crs)
    desk.settle()
    desk.press("Classify")
    assert desk.layer("Classes").crs() == crs
    desk.turn_to(FIELD)
    desk.press("Find sites")
    assert "0 of 20 have a class" in desk.text


def a_project_is_saved(desk, given):
    classified(desk, given)
    desk.press("Priority")
    desk.visible(QSlider)[0].setValue(20)
    desk.turn_to(SET_UP)
    desk.dock.findChild(QComboBox, "METHOD").setCurrentText("As published (bqda-classic)")
    desk.will_choose(given["model"].removesuffix(".json"))
    desk.command("Save the model…")
    assert desk.project.write(given["project"])
    desk.press("Classify")  # and is then closed without saving again
    desk.project.clear()
    desk.settle()
    assert not desk.visible(QTabBar)[0].isTabEnabled(MAP)


def a_project_comes_back(desk, given):
    assert desk.project.read(given["project"])
    desk.open()
    assert all(layer.isValid() for layer in desk.project.mapLayers().values())
    assert desk.dock.findChild(QComboBox, "METHOD").currentData() == "bqda-classic"
    desk.turn_to(MAP)
    desk.settle()
    assert desk.button("Priority").isChecked()
    assert "at 0.40 or above" in desk.text
    assert not desk.project.isDirty()
    before = values(desk.layer("Classes"))

    desk.turn_to(SET_UP)
    desk.will_choose(given["model"])
    desk.command("Load a model…")
    desk.press("Classify")
    assert list(desk.tree()) == VIEWS
    assert (values(desk.layer("Classes")) == before).all()
    assert Path(given["project"]).parent in Path(desk.layer("Classes").source()).parents


def the_command_gives_the_same_maps(desk, given):
    _, labels = desk.add(given["imagery"], given["labels"])
    desk.open()
    desk.press("Account for aerosol error")
    assert "Fill in: Aerosol depth, Sun zenith, Sensor, Values are." in desk.text
    desk.field("Sensor").setCurrentText("Sentinel-2A")
    desk.field("Values are").setCurrentText("Sentinel-2, +1000")
    desk.field("Aerosol depth").setValue(0.1)
    desk.field("Sun zenith").setValue(35)
    desk.settle()
    assert "cannot be reflectance" in desk.text
    desk.field("Values are").setCurrentText("Sentinel-2, no offset")
    desk.press("Classify")
    assert "aerosol error only" in desk.text
    desk.command("Copy as qgis_process command")
    folder = Path(given["project"]).parent
    subprocess.run(["sh", "-c", QApplication.clipboard().text()], check=True, cwd=folder)
    for name, file in ("Aerosol spread: crop", "spread"), ("Vacuity", "vacuity"):
        copy = QgsRasterLayer(str(folder / "bayescover" / f"{file}.tif"))
        assert (values(copy) == values(desk.layer(name))).all()
    add_label(labels, "crop", 10, 8)
    desk.settle()
    desk.command("Copy as qgis_process command")
    assert f"Save '{labels.name()}' first" in desk.text


def a_product_fills_in_the_aerosol_switch(desk, given):
    desk.open()
    desk.will_choose(given["product"])
    desk.press("Open product…")
    assert desk.lists[0].startswith("S2A_MSIL2A_20230821")
    assert desk.button("Account for aerosol error").isChecked()
    assert [desk.field(name).text() for name in ("Aerosol depth", "Sun zenith")] == [
        "0.083",
        "38.4",
    ]
    desk.add(given["labels"])
    desk.press("Classify")
    assert desk.button("Aerosol spread").isEnabled()


def labelling_with_a_preview(desk, given):
    desk.add(given["imagery"])
    desk.open()
    desk.will_choose(given["labels"])
    desk.press("New label layer…")
    layer = desk.iface.activeLayer()
    assert desk.iface.actionAddFeature().isChecked()
    assert desk.lists[1:] == [layer.name(), "class"]
    assert "at least two classes" in desk.text

    def type_class():
        windows = QApplication.topLevelWidgets()
        (form,) = (w for w in windows if w.inherits("QgsAttributeDialog") and w.isVisible())
        (field,) = (field for field in form.findChildren(QLineEdit) if field.isVisible())
        field.selectAll()  # as gaining the focus does
        QTest.keyClicks(field, "<b>crop</b>")
        QTest.keyClick(field, Qt.Key.Key_Return)

    for corner in (2, 2), (12, 2), (12, 12):
        desk.click_map(*place(*corner))
    QTimer.singleShot(400, type_class)
    desk.click_map(*place(12, 12), Qt.MouseButton.RightButton)
    desk.pause(0.6)
    desk.settle()
    add_label(layer, "forest", 25, 5)
    desk.canvas.setExtent(QgsRectangle(*place(35, 40), *place(70, 20)))
    desk.settle()
    assert [row[:2] for row in desk.rows] == [["<b>crop</b>", "1"], ["forest", "1"]]
    desk.press("Preview")
    assert desk.tree("BayesCover preview")["Classes"]
    assert desk.layer("Classes").width() < 30
    assert values(desk.layer("Classes")).max() == 2
    add_label(layer, "water", 45, 5)
    desk.settle()
    assert values(desk.layer("Classes")).max() == 3
    assert drawn(desk, desk.layer("Classes"), *place(50, 30)) == "#2f6fb5"
    assert (desk.iface.activeLayer(), desk.iface.actionAddFeature().isChecked()) == (layer, True)
    desk.press("Classify")
    assert (desk.tree("BayesCover preview"), desk.layer("Classes").width()) == ({}, 60)
    assert len(run_folders()) == 1
    assert layer.commitChanges()
    return sorted(each.GetName() for each in gdal.OpenEx(given["labels"]))


def installing(desk, given):
    assert importlib.util.find_spec("numba") is None
    desk.add(given["imagery"], given["labels"])
    desk.open()
    assert not desk.button("Classify").isEnabled()
    desk.press("Install")
    assert f"numba numpy=={np.__version__}" in desk.visible(QPlainTextEdit)[0].toPlainText()
    os.environ["PIP_FIND_LINKS"] = given["wheels"]
    desk.press("Install")
    assert not desk.visible(QPlainTextEdit)
    desk.press("Classify")
    assert np.unique(values(desk.layer("Classes"))).tolist() == [1, 2, 3]
    return sys.modules["numba"].__file__, np.__file__


def every_text(desk, given):
    """All that the dock writes, on every page."""
    from bayescover.engine.text import tr

    desk.add(given["imagery"], given["labels"])
    desk.open(320)
    desk.press(tr("Classify"))
    desk.press(tr("Inspect a pixel"))
    desk.click_map(*place(30, 8))
    desk.settle()
    widgets = desk.dock.findChildren((QLabel, QAbstractButton))
    # Those buttons are QGIS's to translate, and conda's 3.40 comes without Chinese.
    widgets = [widget for widget in widgets if not isinstance(widget.parent(), QgsFileWidget)]
    texts = [widget.text() for widget in widgets] + [widget.toolTip() for widget in widgets]
    name = QgsApplication.processingRegistry().algorithmById("bayescover:classify").displayName()
    return [*texts, *desk.tree(), name], desk.dock.width()

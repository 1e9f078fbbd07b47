"""Fieldwork in the dock, inside the real QGIS desktop."""

from osgeo import gdal
from qgis.gui import QgsProcessingAlgorithmDialogBase
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import (
    QApplication,
    QLineEdit,
    QSpinBox,
)
from scenarios import FIELD, classified, unfold, values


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
    classified(desk, given)
    desk.turn_to(FIELD)
    desk.visible(QSpinBox)[0].setValue(8)
    desk.press("Find sites")
    assert "0 of 8 have a class" in desk.text
    desk.press("Visit")
    assert "unlike any label" in desk.text
    label_by_key(desk, ["crop", "forest", "water"])
    assert desk.tree()["Classes"]
    with gdal.OpenEx(desk.layer("Field sites").source()) as saved:
        assert all(feature["observed"] for feature in saved.GetLayer())
    desk.press("Retrain")
    changed = values(desk.layer("What changed"))
    assert desk.tree()["What changed"]
    assert (changed[42:, 52:] == 3).all()
    assert f"changed {100 * (changed > 0).mean():.1f} %" in desk.text
    desk.press("Find sites")
    assert "8 of 16 have a class" in desk.text

    desk.visible(QSpinBox)[1].setValue(24)
    desk.press("Draw a sample")
    desk.press("Label")
    assert not any(name in desk.text for name in ("crop", "forest", "water", "quarry"))
    label_by_key(desk, ["crop", "forest", "quarry", "water"])
    desk.press("Assess")
    assert "The map is right on" in desk.text
    assert desk.rows[2][:2] == ["quarry", "0.5"]
    before = desk.text
    assert desk.project.write(given["project"])
    assert desk.project.read(given["project"])
    desk.settle()
    desk.turn_to(FIELD)
    assert desk.text == before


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

    desk.field("Precision wanted").setCurrentText("± 5 %")
    desk.field("Sampling design").setCurrentText("Simple random")
    desk.press("Draw a sample")
    assert {f["design"] for f in desk.layer("Accuracy sample").getFeatures()} == {"simple"}
    assert desk.layer("Accuracy sample").featureCount() < 300

    titles = []

    def close():
        for dialog in QApplication.topLevelWidgets():
            if isinstance(dialog, QgsProcessingAlgorithmDialogBase) and dialog.isVisible():
                titles.append(dialog.algorithm().name())
                dialog.reject()

    for command in "Labels from several years' maps…", "Collect your own corrections…":
        QTimer.singleShot(500, close)
        desk.command(command)
    assert titles == ["stablelabels", "collectrealisations"]

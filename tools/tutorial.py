"""Follow the tutorial in the real desktop, and save its pictures: python tutorial.py [FOLDER]."""

import os
import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).resolve().parent.parent / "docs"


def follow(desk, folder: str) -> None:
    from osgeo import gdal
    from qgis.core import QgsFeature, QgsGeometry, QgsRectangle
    from qgis.PyQt.QtCore import Qt
    from qgis.PyQt.QtWidgets import QDockWidget, QSlider
    from scipy import ndimage

    def picture(name: str) -> None:
        desk.settle()
        desk.window.grab().save(f"{folder}/{name}.jpg", quality=88)

    for part in "Browser", "Layers":
        desk.window.findChild(QDockWidget, part).hide()
    desk.open()
    desk.window.resize(1280, 840)
    desk.press("Try the example")
    desk.window.resizeDocks([desk.dock], [340], Qt.Orientation.Horizontal)
    picture("tutorial-set-up")

    scene = desk.layer("Simulated scene")
    with gdal.Open(scene.source().replace("scene", "truth")) as truth:
        classes = truth.ReadAsArray()
        row, column = ndimage.center_of_mass(classes == classes.max())
        quarry = gdal.ApplyGeoTransform(truth.GetGeoTransform(), column, row)
    desk.press("Classify")
    desk.press("Faded by confidence")
    desk.press("Inspect a pixel")
    desk.click_map(*quarry)
    picture("dock")

    desk.press("Preview")
    labels = desk.layer("Simulated labels")
    labels.startEditing()
    for x, y in (-120, 90), (110, 60), (0, -130):
        feature = QgsFeature(labels.fields())
        feature["class"] = "Quarry"
        corner = quarry[0] + x - 50, quarry[1] + y - 50
        feature.setGeometry(QgsGeometry.fromRect(QgsRectangle(*corner, *(c + 100 for c in corner))))
        labels.addFeature(feature)
    desk.settle()
    desk.press("Classify")
    desk.press("Vacuity")
    desk.visible(QSlider)[0].setValue(35)
    picture("tutorial-flagged")


if __name__ == "__main__":
    from desktop import launch, new_profile

    with tempfile.TemporaryDirectory() as profile:
        new_profile(Path(profile))
        target = str(Path(sys.argv[1] if sys.argv[1:] else DOCS).resolve())
        launch(Path(__file__), "follow", target, os.environ | {"QGIS_CUSTOM_CONFIG_PATH": profile})

"""Classify the simulated example through qgis_process: python demo.py FOLDER.

Leaves the maps, a picture of them, and a QGIS project.
"""

import os
import subprocess
import sys
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsMapRendererSequentialJob,
    QgsMapSettings,
    QgsProject,
    QgsRasterLayer,
    QgsReferencedRectangle,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QRect, QSize, Qt
from qgis.PyQt.QtGui import QImage, QPainter

TITLES = {
    "classes": "Classes",
    "probabilities": "Probability of cropland",
    "vacuity": "Vacuity: unlike anything labelled",
    "dissonance": "Dissonance: torn between classes",
    "priority": "Priority: where to check",
}
PANEL, CAPTION, GAP = QSize(480, 360), 30, 10


def run(algorithm: str, **parameters: object) -> None:
    command = ["qgis_process", "run", f"bayescover:{algorithm}", "--"]
    command += [f"{name}={value}" for name, value in parameters.items()]
    print("$", *command, flush=True)
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode:
        sys.exit(done.stderr)


def render(layers: list) -> QImage:
    settings = QgsMapSettings()
    settings.setLayers(layers)
    settings.setDestinationCrs(layers[-1].crs())
    settings.setOutputSize(PANEL)
    settings.setExtent(layers[-1].extent())
    job = QgsMapRendererSequentialJob(settings)
    job.start()
    job.waitForFinished()
    return job.renderedImage()


def save_picture(panels: dict[str, list], path: Path) -> None:
    width, height = PANEL.width() + GAP, PANEL.height() + CAPTION
    picture = QImage(3 * width + GAP, 2 * height + GAP, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.white)
    with QPainter(picture) as painter:
        font = painter.font()
        font.setPixelSize(16)
        painter.setFont(font)
        for index, (title, layers) in enumerate(panels.items()):
            left, top = GAP + index % 3 * width, index // 3 * height
            painter.drawText(QRect(left, top, width, CAPTION), Qt.AlignmentFlag.AlignVCenter, title)
            painter.drawImage(left, top + CAPTION, render(layers))
    picture.save(str(path))


def save_project(layers: list, hidden: list, path: Path) -> None:
    project = QgsProject.instance()
    project.setCrs(layers[-1].crs())
    project.addMapLayers(layers)
    for layer in hidden:
        project.layerTreeRoot().findLayer(layer).setItemVisibilityChecked(False)
    extent = QgsReferencedRectangle(layers[-1].extent(), project.crs())
    project.viewSettings().setDefaultViewExtent(extent)
    project.write(str(path))


def main(folder: Path) -> None:
    scene, labels = folder / "simulated_scene.tif", folder / "simulated_labels.gpkg"
    outputs = {name.upper(): folder / f"{name}.tif" for name in TITLES}
    run("exampledata", FOLDER=folder)
    run(
        "classify",
        INPUT=scene,
        LABELS=labels,
        FIELD="class",
        MODEL=folder / "model.json",
        REPORT=folder / "report.html",
        **outputs,
    )

    imagery = QgsRasterLayer(str(scene), "Simulated scene")
    polygons = QgsVectorLayer(str(labels), "Simulated labels")
    maps = [QgsRasterLayer(str(outputs[name.upper()]), title) for name, title in TITLES.items()]
    panels = {"Simulated scene and labels": [polygons, imagery]}
    save_picture(panels | {layer.name(): [layer] for layer in maps}, folder / "demo.png")
    save_project([polygons, *maps, imagery], maps[1:], folder / "demo.qgz")
    print(f"Look at {folder / 'demo.png'}, or open {folder / 'demo.qgz'} in QGIS.", flush=True)


if __name__ == "__main__":
    application = QgsApplication([], True)
    application.initQgis()
    main(Path(sys.argv[1]).resolve())
    os._exit(0)  # QGIS can crash while the interpreter shuts down

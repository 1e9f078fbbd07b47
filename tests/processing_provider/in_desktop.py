"""Runs inside the QGIS desktop: presses Run in the Toolbox's dialogs and in batch mode."""

import time

import processing
from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog
from qgis.core import QgsApplication, QgsProcessingOutputLayerDefinition, QgsProject
from qgis.utils import iface

DIALOGS = []  # or Python may collect one, and destroy its widgets, in a background thread


def wait_for(dialog):
    DIALOGS.append(dialog)
    while dialog.cancelButton().isEnabled():
        QgsApplication.processEvents()
        time.sleep(0.005)


def loaded_by(name, parameters):
    """The renderers of the layers that a run adds, from the top down."""
    QgsProject.instance().clear()
    dialog = processing.createAlgorithmDialog(f"bayescover:{name}", parameters)
    dialog.runButton().click()
    wait_for(dialog)
    layers = QgsProject.instance().layerTreeRoot().layerOrder()
    return {layer.name(): layer.renderer().type() for layer in layers}


def toolbox_and_batch(_, given):
    single, *rows = given
    for name, value in single.items():
        if str(value).endswith(".tif"):
            single[name] = QgsProcessingOutputLayerDefinition(value, QgsProject.instance())
    seen = {"example": loaded_by("exampledata", {}), "maps": loaded_by("classify", single)}

    algorithm = QgsApplication.processingRegistry().createAlgorithmById("bayescover:classify")
    batch = BatchAlgorithmDialog(algorithm, parent=iface.mainWindow())
    batch.execute(rows)
    wait_for(batch)
    return seen

"""Runs inside the QGIS desktop: the graphs from the Toolbox, and as copies in the Modeler."""

import processing
from in_desktop import wait_for
from processing.modeler.ModelerDialog import ModelerDialog
from qgis.core import QgsProject

from bayescover.plugin.modeler import graph_titles, open_in_modeler


def styles_after(dialog):
    """The renderers of the layers that a run adds, from the top down."""
    QgsProject.instance().clear()
    dialog.runButton().click()
    wait_for(dialog)
    layers = QgsProject.instance().layerTreeRoot().layerOrder()
    return {layer.name(): layer.renderer().type() for layer in layers}


def toolbox_and_modeler(_, given):
    seen = {"copies": {}}
    for name in graph_titles():
        open_in_modeler(name)
        graph = ModelerDialog.dlgs[-1].model()
        seen["copies"][graph.name()] = graph.sourceFilePath()
    seen["toolbox"] = styles_after(processing.createAlgorithmDialog("bayescover:maptosites", given))
    open_in_modeler("maptosites")
    dialog = ModelerDialog.dlgs[-1].createExecutionDialog()
    dialog.setParameters({name.lower(): value for name, value in given.items()})
    seen["modeler"] = styles_after(dialog)
    return seen

"""Adding a layer to the project, where it hides least."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from qgis.core import QgsMapLayer, QgsProject, QgsRasterLayer

from .result_group import above_rasters


def add_once(path: Path, make: Callable[[], QgsMapLayer]) -> QgsMapLayer:
    """Unless the project has it already."""
    layers = QgsProject.instance().mapLayers().values()
    return next((old for old in layers if Path(old.source()) == path), None) or on_top(make())


def on_top(layer: QgsMapLayer) -> QgsMapLayer:
    """Imagery goes beneath the vector layers, so as not to hide them."""
    project = QgsProject.instance()
    if not project.crs().isValid() or not project.count():
        project.setCrs(layer.crs())
    project.addMapLayer(layer, False)
    place = above_rasters() if isinstance(layer, QgsRasterLayer) else 0
    project.layerTreeRoot().insertLayer(place, layer).setExpanded(False)
    return layer

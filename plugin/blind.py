"""Putting what could sway a judgement out of sight, and the view back as it was."""

from __future__ import annotations

from qgis.core import QgsMapLayer, QgsProject, QgsRectangle
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtXml import QDomDocument

from ..processing_provider.features import layer_files
from .result import Result


class Blind:
    def __init__(self, canvas: QgsMapCanvas) -> None:
        self._canvas = canvas
        self._hidden: list[str] = []
        self._extent: QgsRectangle | None = None

    def lower(self, labels: str) -> None:
        """Over the layer with that id, and the maps of every run, kept ones too."""
        self._extent = self._canvas.extent()
        for node in QgsProject.instance().layerTreeRoot().findLayers():
            if node.isVisible() and (node.layerId() == labels or _is_from_a_run(node.layer())):
                node.setItemVisibilityChecked(False)
                self._hidden.append(node.layerId())

    def lift(self) -> None:
        root = QgsProject.instance().layerTreeRoot()
        nodes = [node for node in map(root.findLayer, self._hidden) if node is not None]
        for node in nodes:
            node.setItemVisibilityChecked(True)
        if self._extent is not None:
            self._canvas.setExtent(self._extent)
            self._canvas.refresh()
        self.forget()

    def lift_in(self, project: QDomDocument) -> None:
        """Or a project that is saved meanwhile would open with those layers off."""
        nodes = project.elementsByTagName("layer-tree-layer")
        for element in (nodes.at(index).toElement() for index in range(nodes.count())):
            if element.attribute("id") in self._hidden:
                element.setAttribute("checked", "Qt::Checked")

    def forget(self) -> None:
        """For when another project has come, with a view of its own."""
        self._hidden, self._extent = [], None


def _is_from_a_run(layer: QgsMapLayer | None) -> bool:
    """Of the panel, the Toolbox or a batch."""
    from ..engine.raster.provenance import is_map

    files = [path for path in layer_files(layer)[:1] if path.is_file()]
    return any(Result.load(path.parent) or is_map(str(path)) for path in files)

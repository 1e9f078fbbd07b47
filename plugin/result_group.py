"""A result's layers, in one group that shows one of them at a time."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from qgis.core import (
    QgsApplication,
    QgsLayerTreeGroup,
    QgsLayerTreeLayer,
    QgsLayerTreeNode,
    QgsProject,
    QgsRasterLayer,
)

from ..engine.raster.styles import save_raster_style
from ..engine.text import tr
from .choices import layer_with_id
from .result import Result
from .views import BY_CLASS, set_ramp, set_threshold, threshold_of, view_style, views

_GIVEN_NAME, _ASSESSMENT = "bayescover/given-name", "bayescover/assessment"


def open_layers(result: Result) -> dict[str, QgsRasterLayer]:
    """By view, styled. Safe on any thread; the layers end up belonging to the main one."""
    options, layers = QgsRasterLayer.LayerOptions(True), {}
    options.skipCrsValidation = True
    for name in views():
        if result.file(name).exists():
            # With a style file of its own, QGIS does not first scan the map for a default style.
            save_raster_style(
                view_style(name, result.legend(name)), result.file(name).with_suffix(".qml")
            )
            title = _title(result, name)
            layers[name] = QgsRasterLayer(str(result.file(name)), title, "gdal", options)
            layers[name].moveToThread(QgsApplication.instance().thread())
    return layers


class ResultGroup:
    """A layer that we made is ours until the user renames it or its group, or moves it out."""

    def __init__(self, kind: str) -> None:
        self._kind = kind  # "maps" or "preview"
        self.ids: dict[str, str] = {}  # of the layers, by view
        self.result: Result | None = None

    @property
    def node(self) -> QgsLayerTreeGroup | None:
        groups = QgsProject.instance().layerTreeRoot().findGroups(True)
        ours = [group for group in groups if _has_its_name(group)]
        holding = (group for group in ours if set(group.findLayerIds()) & {*self.ids.values()})
        return next(holding, None)

    @property
    def layers(self) -> dict[str, QgsRasterLayer]:
        node = self.node
        inside = node.findLayerIds() if node is not None else []
        found = {view: layer_with_id(key) for view, key in self.ids.items() if key in inside}
        return {
            view: layer
            for view, layer in found.items()
            if layer is not None and _has_its_name(layer)
        }

    @property
    def shown(self) -> str:
        """The view that is ticked, or empty."""
        root = QgsProject.instance().layerTreeRoot()
        return next(
            (v for v, layer in self.layers.items() if root.findLayer(layer).isVisible()), ""
        )

    def replace(self, result: Result, layers: Mapping[str, QgsRasterLayer]) -> None:
        node, earlier = self.node, self.layers
        if node is None:
            node = self._new_node()
        self.result, self.ids = result, {view: layer.id() for view, layer in layers.items()}
        QgsProject.instance().addMapLayers(list(layers.values()), False)
        for view, layer in layers.items():
            _name(layer, layer.name())
            if view in earlier:
                layer.setOpacity(earlier[view].opacity())
            item = node.addLayer(layer)
            item.setExpanded(False)
            item.setItemVisibilityChecked(False)
        QgsProject.instance().removeMapLayers([layer.id() for layer in earlier.values()])

    def set_assessed_aside(self) -> str:
        """Before a replacement. Returns the name of the layer that keeps the map, or nothing."""
        project, node, layer = QgsProject.instance(), self.node, self.layers.get("classes")
        if not self.result or not (found := self.result.assessment) or node is None or not layer:
            return ""
        kept = [own.customProperty(_ASSESSMENT) for own in project.mapLayers().values()]
        if found.folder in kept:  # Undo brought it back
            return ""
        copy = layer.clone()
        title = tr("Assessed map {number}").format(number=len([*filter(None, kept)]) + 1)
        copy.setName(title + _treatment(self.result))
        copy.setCustomProperty(_ASSESSMENT, found.folder)
        project.addMapLayer(copy, False)
        item = node.parent().insertLayer(node.parent().children().index(node) + 1, copy)
        item.setExpanded(False)
        item.setItemVisibilityChecked(False)
        return str(copy.name())

    def restore(self, ids: Mapping[str, str]) -> None:
        self.ids = dict(ids)
        folders = [Path(layer.source()).parent for layer in self.layers.values()]
        self.result = Result.load(folders[0]) if folders else None

    def remove(self) -> None:
        node, layers = self.node, self.layers
        self.result, self.ids = None, {}
        QgsProject.instance().removeMapLayers([layer.id() for layer in layers.values()])
        if node is not None and not node.children():
            node.parent().removeChildNode(node)

    def show(self, view: str) -> None:
        if (node := self.node) is not None:
            node.setItemVisibilityCheckedParentRecursive(True)
            for name, layer in self.layers.items():
                node.findLayer(layer).setItemVisibilityChecked(name == view)

    def hide(self) -> None:
        if (node := self.node) is not None:
            node.setItemVisibilityChecked(False)

    def restyle(self, view: str, index: int, threshold: float) -> None:
        """Only another class brings another style, so that one which the user chose is kept."""
        layer = self.layers.get(view)
        if not self.result or layer is None or not layer.isValid():
            return
        if view in BY_CLASS:
            if layer.renderer().usesBands() != [index + 1]:
                opacity = layer.opacity()
                set_ramp(layer, view_style(view, self.result.classes, index))
                layer.setOpacity(opacity)
            _name(layer, _title(self.result, view, f": {self.result.classes[index].name}"))
        set_threshold(layer.renderer(), threshold)
        layer.triggerRepaint()

    def settings(self) -> tuple[dict[str, float], int]:
        """Each view's threshold and the chosen class, as the layers' styles now have them."""
        renderers = {
            view: layer.renderer() for view, layer in self.layers.items() if layer.renderer()
        }
        bands = [renderers[view].usesBands()[0] for view in BY_CLASS if view in renderers]
        return {view: threshold_of(own) for view, own in renderers.items()}, [*bands, 1][0] - 1

    def _new_node(self) -> QgsLayerTreeGroup:
        title = tr("BayesCover preview") if self._kind == "preview" else "BayesCover"
        node = QgsProject.instance().layerTreeRoot().insertGroup(above_rasters(), title)
        _name(node, title)
        return node


def _title(result: Result, view: str, detail: str = "") -> str:
    return views()[view].title + detail + ("" if view == "changed" else _treatment(result))


def _treatment(result: Result) -> str:
    if not (done := result.refinement):
        return ""
    if done.layers and done.radius:
        return " " + tr("(combined and smoothed)")
    return " " + (tr("(combined)") if done.layers else tr("(smoothed)"))


def _name(item: QgsRasterLayer | QgsLayerTreeGroup, name: str) -> None:
    item.setCustomProperty(_GIVEN_NAME, name)
    item.setName(name)


def _has_its_name(item: QgsRasterLayer | QgsLayerTreeGroup) -> bool:
    return item.customProperty(_GIVEN_NAME) == item.name()


def above_rasters() -> int:
    """The place in the layer tree above every raster, and so beneath labels that are on top."""
    children = QgsProject.instance().layerTreeRoot().children()
    holds = [any(isinstance(i.layer(), QgsRasterLayer) for i in _items(node)) for node in children]
    return [*holds, True].index(True)


def _items(node: QgsLayerTreeNode) -> list[QgsLayerTreeLayer]:
    return node.findLayers() if isinstance(node, QgsLayerTreeGroup) else [node]

"""Signals of the project and the input layers, thinned out to those that the dock acts on."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from .choices import layer_with_id
from .label_layer import colour_new_classes

_RASTER_SIGNALS = "dataSourceChanged", "crsChanged"
_VECTOR_SIGNALS = (
    *_RASTER_SIGNALS,
    "updatedFields",
    "featureAdded",
    "featureDeleted",
    "geometryChanged",
    "attributeValueChanged",
    "afterRollBack",
    "dataChanged",
    "subsetStringChanged",
    "rendererChanged",
)


def delayed(parent: QObject, milliseconds: int, action: Callable[[], object]) -> QTimer:
    """Acts once, however often it is started in the meantime."""
    timer = QTimer(parent)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(action)
    return timer


class _Watcher(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._connections: list[Any] = []

    def listen(self, signal: Any, action: Callable[[], object]) -> None:
        self._connections.append(signal.connect(lambda *_: action()))

    def stop(self) -> None:
        for timer in self.findChildren(QTimer):
            timer.stop()
        while self._connections:
            QObject.disconnect(self._connections.pop())


class ProjectWatcher(_Watcher):
    layers_changed, visibility_changed = pyqtSignal(), pyqtSignal()
    replaced, saving = pyqtSignal(), pyqtSignal(object)  # with the project's XML so far

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        project = QgsProject.instance()
        root = project.layerTreeRoot()
        # Later, because a layer that is dragged or loaded is briefly in no group, or in two.
        layers = delayed(self, 0, self.layers_changed.emit)
        visibility = delayed(self, 0, self.visibility_changed.emit)
        for signal in (
            project.layersAdded,
            project.layersRemoved,
            root.removedChildren,
            root.nameChanged,
        ):
            self.listen(signal, layers.start)
        self.listen(root.visibilityChanged, visibility.start)
        self.listen(project.cleared, self.replaced.emit)
        self.listen(project.readProject, self.replaced.emit)
        self._connections.append(project.writeProject.connect(self.saving.emit))


class InputWatcher(_Watcher):
    changed = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._keys: list[str] = []
        self._timer = delayed(self, 0, self._announce)

    def watch(self, keys: list[str]) -> None:
        if keys != self._keys:
            self.stop()
            self._keys = keys
            for layer in map(layer_with_id, keys):
                is_raster = not isinstance(layer, QgsVectorLayer)
                for name in _RASTER_SIGNALS if is_raster else _VECTOR_SIGNALS:
                    self.listen(getattr(layer, name), self._timer.start)

    def _announce(self) -> None:
        for layer in map(layer_with_id, self._keys):
            if isinstance(layer, QgsVectorLayer):
                colour_new_classes(layer)
        self.changed.emit()

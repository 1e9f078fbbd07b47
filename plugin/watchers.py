"""Signals of the project and the label layer, thinned out to those that the dock acts on."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.core import QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from .choices import layer_with_id
from .label_layer import colour_new_classes

_LABEL_SIGNALS = (
    "featureAdded",
    "featureDeleted",
    "geometryChanged",
    "attributeValueChanged",
    "afterRollBack",
    "dataChanged",
    "subsetStringChanged",
    "crsChanged",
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
    replaced, saving = pyqtSignal(), pyqtSignal()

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
        self.listen(project.writeProject, self.saving.emit)


class LabelWatcher(_Watcher):
    changed = pyqtSignal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._key, self._timer = "", delayed(self, 0, self._announce)

    def watch(self, layer: QgsVectorLayer | None) -> None:
        if (key := layer.id() if layer is not None else "") != self._key:
            self.stop()
            self._key = key
            for name in _LABEL_SIGNALS if key else ():
                self.listen(getattr(layer, name), self._timer.start)

    def _announce(self) -> None:
        if (layer := layer_with_id(self._key)) is not None:
            colour_new_classes(layer)
        self.changed.emit()

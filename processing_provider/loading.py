"""Adding results to the project, with their styles."""

from __future__ import annotations

from typing import ClassVar

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
)


class LayersToLoad:
    """Kept here during a run, because a background task empties the context's own list."""

    def __init__(self) -> None:
        self._details: dict[str, QgsProcessingContext.LayerDetails] = {}

    def add(self, path: str, details: QgsProcessingContext.LayerDetails) -> None:
        """Layers added first end up on top."""
        self._details[path] = details

    def adopt(self, path: str, context: QgsProcessingContext) -> None:
        """Take over an output if the user asked for it to be opened."""
        if context.willLoadLayerOnCompletion(path):
            self.add(path, context.layersToLoadOnCompletion()[path])

    def hand_to(self, context: QgsProcessingContext) -> None:
        for order, (path, details) in enumerate(reversed(self._details.items())):
            details.layerSortKey = order
            context.addLayerToLoadOnCompletion(path, details)
            context.layerToLoadOnCompletionDetails(path).setPostProcessor(_ApplyStyleFile())


class _ApplyStyleFile(QgsProcessingLayerPostProcessorInterface):
    """Processing opens results without their style files."""

    # QGIS holds no Python reference, and silently skips a post-processor that was collected.
    _alive: ClassVar[list[_ApplyStyleFile]] = []

    def __init__(self) -> None:
        super().__init__()
        self._alive.append(self)

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        layer.loadDefaultStyle()

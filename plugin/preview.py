"""Which part of the imagery a preview maps."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import QgsRasterLayer, QgsRectangle
from qgis.gui import QgsMapCanvas

from ..engine.errors import InputError
from ..engine.text import tr

_MOST_PIXELS = 2_500_000


def preview_extent(canvas: QgsMapCanvas, layers: Sequence[QgsRasterLayer]) -> tuple[str, bool]:
    """The `EXTENT` of what is in view, and whether it had to be cut down to its middle."""
    settings, boxes = canvas.mapSettings(), []
    for layer in layers:
        # In the canvas's CRS first, because a view may reach beyond the globe.
        seen = settings.layerExtentToOutputExtent(layer, layer.extent())
        if not (seen := seen.intersect(settings.visibleExtent())).isEmpty():
            seen = settings.mapToLayerCoordinates(layer, seen).intersect(layer.extent())
        boxes.append(seen)
    counts = [
        box.area() / (layer.rasterUnitsPerPixelX() * layer.rasterUnitsPerPixelY())
        for box, layer in zip(boxes, layers, strict=True)
    ]
    if any(box.isEmpty() for box in boxes):
        raise InputError(tr("The imagery is not in view. Zoom to it, and preview again."))
    box, is_cut = QgsRectangle(boxes[0]), max(counts) > _MOST_PIXELS
    if is_cut:
        box.scale((_MOST_PIXELS / max(counts)) ** 0.5)
    text = f"{box.xMinimum()!r},{box.xMaximum()!r},{box.yMinimum()!r},{box.yMaximum()!r}"
    crs = layers[0].crs()
    return (f"{text} [{crs.authid() or f'WKT:{crs.toWkt()}'}]" if crs.isValid() else text), is_cut

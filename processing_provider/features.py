"""Vector layers as the engine takes them."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsFeature,
    QgsFileUtils,
    QgsMapLayer,
    QgsProviderRegistry,
)
from qgis.PyQt.QtCore import QVariant


def placer(
    source: QgsCoordinateReferenceSystem, target_wkt: str, context: QgsCoordinateTransformContext
) -> Callable[[QgsFeature], bytes]:
    """Gives a feature's straight-edged WKB in the target CRS, or nothing if it cannot be placed.

    Where either CRS is missing, coordinates stay as they are.
    """
    transform = QgsCoordinateTransform(source, QgsCoordinateReferenceSystem(target_wkt), context)

    def place(feature: QgsFeature) -> bytes:
        geometry = feature.geometry()
        if geometry.isEmpty():
            return b""
        geometry.convertToStraightSegment()
        try:
            geometry.transform(transform)
        except QgsCsException:
            return b""
        return bytes(geometry.asWkb()) if geometry.boundingBox().isFinite() else b""

    return place


def plain_value(value: object) -> object:
    """An attribute or a table's cell as a number, text or None."""
    if value is None or (isinstance(value, QVariant) and value.isNull()) or value != value:
        return None
    if isinstance(value, bool):
        return int(value)
    return value if isinstance(value, int | float | str) else str(value)


def layer_files(layer: QgsMapLayer | None) -> list[Path]:
    """The files behind a layer and its style, none of which an output may replace."""
    if layer is None:
        return []
    path = (
        QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
    )
    if not path or not Path(path).name:
        return []
    sidecars = QgsFileUtils.sidecarFilesForPath(path)
    return [Path(path), Path(path).with_suffix(".qml"), *map(Path, sidecars)]

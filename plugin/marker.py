"""A mark on the map."""

from __future__ import annotations

from qgis.core import QgsPointXY
from qgis.gui import QgsMapCanvas, QgsVertexMarker
from qgis.PyQt.QtGui import QColor


class Marker:
    def __init__(self, canvas: QgsMapCanvas, *, is_hollow: bool = False) -> None:
        self._canvas, self._item = canvas, QgsVertexMarker(canvas)
        self._item.setIconType(QgsVertexMarker.IconType.ICON_CIRCLE)
        self._item.setIconSize(26 if is_hollow else 10)
        self._item.setColor(QColor("#ff2fa0" if is_hollow else "black"))
        self._item.setFillColor(QColor("transparent" if is_hollow else "white"))
        self._item.setPenWidth(2)
        self.hide()

    def show_at(self, point: QgsPointXY) -> None:
        self._item.setCenter(point)
        self._item.show()

    def hide(self) -> None:
        self._item.hide()

    def remove(self) -> None:
        self._canvas.scene().removeItem(self._item)

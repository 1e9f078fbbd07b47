"""Vector layers' style files, which QGIS applies whenever it opens the layer beside them."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsReadWriteContext,
    QgsRendererCategory,
    QgsSymbol,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument

from ..engine.staging import write_text
from ..engine.survey.fields import OBSERVED
from ..engine.text import tr


def category(
    geometry: Qgis.GeometryType, value: str, caption: str, colour: str
) -> QgsRendererCategory:
    symbol = QgsSymbol.defaultSymbol(geometry) or QgsFillSymbol()
    symbol.setColor(QColor(colour))
    symbol.symbolLayer(0).setStrokeColor(QColor("white"))
    return QgsRendererCategory(value, symbol, caption)


def save_categories(
    field: str, geometry: Qgis.GeometryType, categories: Sequence[tuple[str, str, str]], path: Path
) -> None:
    """A vector style from (value, caption, colour) categories."""
    renderer = QgsCategorizedSymbolRenderer(field, [category(geometry, *c) for c in categories])
    _save_vector_style(renderer, path)


def save_point_style(path: Path) -> None:
    """Rings, through which the ground shows: yellow until a class is observed, and then white."""

    def ring(is_open: bool, caption: str, colour: str) -> QgsRendererCategory:
        look = {
            "color": "transparent",
            "outline_color": colour,
            "outline_width": "0.6",
            "size": "4",
        }
        symbol = QgsMarkerSymbol.createSimple(look)
        edge = QgsMarkerSymbol.createSimple(look | {"outline_color": "black", "outline_width": "1"})
        symbol.insertSymbolLayer(0, edge.symbolLayer(0).clone())
        return QgsRendererCategory(int(is_open), symbol, caption)

    rings = [ring(True, tr("To do"), "#ffd400"), ring(False, tr("Recorded"), "white")]
    _save_vector_style(
        QgsCategorizedSymbolRenderer(f"coalesce(\"{OBSERVED}\", '') = ''", rings), path
    )


def _save_vector_style(renderer: QgsCategorizedSymbolRenderer, path: Path) -> None:
    document = QDomDocument("qgis")
    root = document.createElement("qgis")
    root.setAttribute("version", Qgis.version())
    root.setAttribute("styleCategories", "Symbology")
    document.appendChild(root)
    root.appendChild(renderer.save(document, QgsReadWriteContext()))
    write_text(path, document.toString(2))

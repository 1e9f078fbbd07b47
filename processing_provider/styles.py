"""Style files, which QGIS applies whenever it opens the layer beside them."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsColorRampLegendNodeSettings,
    QgsColorRampShader,
    QgsContrastEnhancement,
    QgsFillSymbol,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsMultiBandColorRenderer,
    QgsPalettedRasterRenderer,
    QgsRasterRenderer,
    QgsRasterShader,
    QgsReadWriteContext,
    QgsRendererCategory,
    QgsSingleBandPseudoColorRenderer,
    QgsSymbol,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument, QDomElement

from ..engine.errors import OutputError
from ..engine.models.legend import LandClass
from ..engine.staging import write_text
from ..engine.text import tr

_LAYER_SUFFIXES = (".tif", ".tiff", ".vrt", ".jp2", ".img", ".gpkg", ".shp", ".geojson")


def map_style(name: str, classes: Sequence[LandClass]) -> QgsRasterRenderer:
    """The ramps change steadily in lightness, so they read without colour vision too."""
    if name == "classes":
        entries = [QgsPalettedRasterRenderer.Class(c.id, QColor(c.colour), c.name) for c in classes]
        return QgsPalettedRasterRenderer(None, 1, entries)
    first = classes[0]
    colours, low, high = {
        "probabilities": (
            ("#ffffff", QColor(first.colour).darker(130).name()),
            tr("0: not {name}").format(name=first.name),
            tr("1: surely {name}").format(name=first.name),
        ),
        "vacuity": (
            ("#fcfbfd", "#e6e3f2", "#b3aad6", "#6f4fa8", "#2d004b"),
            tr("0: like the labels"),
            tr("1: unlike anything labelled"),
        ),
        "dissonance": (
            ("#fffaf0", "#fdc478", "#e07b14", "#7f3b08"),
            tr("0: one class stands out"),
            tr("1: torn between classes"),
        ),
        "priority": (
            ("#fffdf0", "#fdb57a", "#de4968", "#7b2382", "#140e36"),
            tr("0: probably right"),
            tr("1: check first"),
        ),
        "confidence": (("#f7fbff", "#6baed6", "#08306b"), tr("0: unsure"), tr("1: sure")),
        "entropy": (
            ("#f5fbf9", "#5ab4ac", "#003c30"),
            tr("0: one class"),
            tr("1: all classes alike"),
        ),
    }[name]
    return _ramp(colours, low, high)


def _ramp(colours: Sequence[str], low: str, high: str) -> QgsRasterRenderer:
    stops = [(i / (len(colours) - 1), QColor(colour)) for i, colour in enumerate(colours)]
    middle = [QgsGradientStop(*stop) for stop in stops[1:-1]]
    ramp = QgsColorRampShader(0, 1, QgsGradientColorRamp(stops[0][1], stops[-1][1], False, middle))
    ramp.setColorRampItemList([QgsColorRampShader.ColorRampItem(*s, f"{s[0]:.2f}") for s in stops])
    legend = QgsColorRampLegendNodeSettings()
    legend.setMinimumLabel(low)
    legend.setMaximumLabel(high)
    ramp.setLegendSettings(legend)
    shader = QgsRasterShader(0, 1)
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(None, 1, shader)
    renderer.setClassificationMin(0)
    renderer.setClassificationMax(1)
    return renderer


def true_colour_style(red: int, green: int, blue: int, brightest: float) -> QgsRasterRenderer:
    def stretch() -> QgsContrastEnhancement:
        contrast = QgsContrastEnhancement(Qgis.DataType.Float32)
        contrast.setContrastEnhancementAlgorithm(
            QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum
        )
        contrast.setMinimumValue(0)
        contrast.setMaximumValue(brightest)
        return contrast

    # Through the setters: QGIS 3.40's constructor lets Python free them a second time.
    renderer = QgsMultiBandColorRenderer(None, red, green, blue)
    renderer.setRedContrastEnhancement(stretch())
    renderer.setGreenContrastEnhancement(stretch())
    renderer.setBlueContrastEnhancement(stretch())
    return renderer


def style_path(layer_path: Path) -> Path:
    """QGIS finds a style by the layer's name less its suffix, so namesakes would share one."""
    style = layer_path.with_suffix(".qml")
    for other in (layer_path.with_suffix(suffix) for suffix in _LAYER_SUFFIXES):
        if style.exists() and other.exists() and other.suffix != layer_path.suffix.lower():
            message = tr(
                "The style of '{name}' would replace that of '{other}'. Choose another name."
            )
            raise OutputError(message.format(name=layer_path.name, other=other.name))
    return style


def save_raster_style(renderer: QgsRasterRenderer, path: Path) -> None:
    document, root = _style_document()
    pipe = root.appendChild(document.createElement("pipe")).toElement()
    renderer.writeXml(document, pipe)
    write_text(path, document.toString(2))


def save_categories(
    field: str, geometry: Qgis.GeometryType, categories: Sequence[tuple[str, str, str]], path: Path
) -> None:
    """A vector style from (value, caption, colour) categories."""

    def category(value: str, caption: str, colour: str) -> QgsRendererCategory:
        symbol = QgsSymbol.defaultSymbol(geometry) or QgsFillSymbol()
        symbol.setColor(QColor(colour))
        symbol.symbolLayer(0).setStrokeColor(QColor("white"))
        return QgsRendererCategory(value, symbol, caption)

    renderer = QgsCategorizedSymbolRenderer(field, [category(*entry) for entry in categories])
    document, root = _style_document()
    root.appendChild(renderer.save(document, QgsReadWriteContext()))
    write_text(path, document.toString(2))


def _style_document() -> tuple[QDomDocument, QDomElement]:
    document = QDomDocument("qgis")
    root = document.createElement("qgis")
    root.setAttribute("version", Qgis.version())
    root.setAttribute("styleCategories", "Symbology")
    document.appendChild(root)
    return document, root

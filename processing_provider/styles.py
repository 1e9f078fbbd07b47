"""Style files, which QGIS applies whenever it opens the layer beside them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsColorRampLegendNodeSettings,
    QgsColorRampShader,
    QgsContrastEnhancement,
    QgsFillSymbol,
    QgsGradientColorRamp,
    QgsGradientStop,
    QgsMarkerSymbol,
    QgsMultiBandColorRenderer,
    QgsPalettedRasterRenderer,
    QgsRasterRenderer,
    QgsRasterShader,
    QgsReadWriteContext,
    QgsRendererCategory,
    QgsSingleBandGrayRenderer,
    QgsSingleBandPseudoColorRenderer,
    QgsSymbol,
)
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtXml import QDomDocument, QDomElement

from ..engine.errors import OutputError
from ..engine.models.bands import Band
from ..engine.models.legend import LandClass
from ..engine.staging import write_text
from ..engine.survey.fields import OBSERVED
from ..engine.text import tr

_LAYER_SUFFIXES = (".tif", ".tiff", ".vrt", ".jp2", ".img", ".gpkg", ".shp", ".geojson")
_BRIGHT_GROUND = 0.2  # reflectance that is drawn as white


@dataclass(frozen=True)
class Ramp:
    """Colours that change steadily in lightness, so that they read without colour vision too."""

    colours: Sequence[str]
    low: str
    high: str
    top: float = 1  # the value of the last colour


def map_style(name: str, classes: Sequence[LandClass], index: int = 0) -> QgsRasterRenderer:
    """`index` is the class to show, for maps that have a band for each."""
    if name == "classes":
        entries = [QgsPalettedRasterRenderer.Class(c.id, QColor(c.colour), c.name) for c in classes]
        return QgsPalettedRasterRenderer(None, 1, entries)
    return _ramp_style(map_ramp(name, classes[index]), band=index + 1)


def map_ramp(name: str, shown: LandClass) -> Ramp:
    colours, low, high = {
        "probabilities": (
            ("#ffffff", QColor(shown.colour).darker(130).name()),
            tr("0: not {name}").format(name=shown.name),
            tr("1: surely {name}").format(name=shown.name),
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
        "spread": (
            ("#f7fcfd", "#9ed9d4", "#2a9bb5", "#0b3c66"),
            tr("0: {name} is steady").format(name=shown.name),
            tr("0.2 or more: {name} depends on the haze").format(name=shown.name),
        ),
        "confidence": (("#f7fbff", "#6baed6", "#08306b"), tr("0: unsure"), tr("1: sure")),
        "entropy": (
            ("#f5fbf9", "#5ab4ac", "#003c30"),
            tr("0: one class"),
            tr("1: all classes alike"),
        ),
    }[name]
    return Ramp(colours, low, high, top=0.2 if name == "spread" else 1)


def _ramp_style(look: Ramp, band: int) -> QgsRasterRenderer:
    colours, top = look.colours, look.top
    stops = [(i / (len(colours) - 1), QColor(colour)) for i, colour in enumerate(colours)]
    middle = [QgsGradientStop(*stop) for stop in stops[1:-1]]
    ramp = QgsColorRampShader(
        0, top, QgsGradientColorRamp(stops[0][1], stops[-1][1], False, middle)
    )
    item = QgsColorRampShader.ColorRampItem
    ramp.setColorRampItemList([item(at * top, colour, f"{at * top:.2f}") for at, colour in stops])
    legend = QgsColorRampLegendNodeSettings()
    legend.setMinimumLabel(look.low)
    legend.setMaximumLabel(look.high)
    ramp.setLegendSettings(legend)
    shader = QgsRasterShader(0, top)
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(None, band, shader)
    renderer.setClassificationMin(0)
    renderer.setClassificationMax(top)
    return renderer


def natural_style(bands: Sequence[Band]) -> QgsRasterRenderer:
    """Reflectance in the bands nearest to red, green and blue."""
    wavelengths = np.array([band.wavelength or np.inf for band in bands])
    red, green, blue = (int(np.abs(wavelengths - w).argmin()) + 1 for w in (0.66, 0.56, 0.485))

    # Through the setters: QGIS 3.40's constructor lets Python free them a second time.
    renderer = QgsMultiBandColorRenderer(None, red, green, blue)
    renderer.setRedContrastEnhancement(_stretch(0, _BRIGHT_GROUND))
    renderer.setGreenContrastEnhancement(_stretch(0, _BRIGHT_GROUND))
    renderer.setBlueContrastEnhancement(_stretch(0, _BRIGHT_GROUND))
    return renderer


def grey_style(low: float, high: float) -> QgsRasterRenderer:
    """The first band, from black at `low` to white at `high`."""
    renderer = QgsSingleBandGrayRenderer(None, 1)
    renderer.setContrastEnhancement(_stretch(low, high))
    return renderer


def _stretch(low: float, high: float) -> QgsContrastEnhancement:
    contrast = QgsContrastEnhancement(Qgis.DataType.Float32)
    contrast.setContrastEnhancementAlgorithm(
        QgsContrastEnhancement.ContrastEnhancementAlgorithm.StretchToMinimumMaximum
    )
    contrast.setMinimumValue(low)
    contrast.setMaximumValue(high)
    return contrast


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

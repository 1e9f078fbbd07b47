"""Rasters' style files, which QGIS applies whenever it opens the layer beside them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

import numpy as np

from ..errors import OutputError
from ..models.bands import Band
from ..models.legend import LandClass
from ..staging import write_text
from ..text import tr

_LAYER_SUFFIXES = (".tif", ".tiff", ".vrt", ".jp2", ".img", ".gpkg", ".shp", ".geojson")
_BRIGHT_GROUND = 0.2  # reflectance that is drawn as white
_QGIS_VERSION = "3.40.0"  # whose format these are in


@dataclass(frozen=True)
class Ramp:
    """Colours that change steadily in lightness, so that they read without colour vision too."""

    colours: Sequence[str]
    low: str
    high: str
    top: float = 1  # the value of the last colour


def map_style(name: str, classes: Sequence[LandClass], index: int = 0) -> Element:
    """`index` is the class to show, for maps that have a band for each."""
    if name != "classes":
        return _ramp_style(map_ramp(name, classes[index]), band=index + 1)
    renderer = _renderer("paletted", band=1)
    palette = SubElement(renderer, "colorPalette")
    for own in classes:
        _add(palette, "paletteEntry", value=own.id, color=own.colour, label=own.name, alpha=255)
    return renderer


def map_ramp(name: str, shown: LandClass) -> Ramp:
    colours, low, high = {
        "probabilities": (
            ("#ffffff", _darker(shown.colour)),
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


def natural_style(bands: Sequence[Band]) -> Element:
    """Reflectance in the bands nearest to red, green and blue."""
    wavelengths = np.array([band.wavelength or np.inf for band in bands])
    renderer = _renderer("multibandcolor")
    for colour, wavelength in ("red", 0.66), ("green", 0.56), ("blue", 0.485):
        renderer.set(f"{colour}Band", str(np.abs(wavelengths - wavelength).argmin() + 1))
        _stretch(SubElement(renderer, f"{colour}ContrastEnhancement"), 0, _BRIGHT_GROUND)
    return renderer


def grey_style(low: float, high: float) -> Element:
    """The first band, from black at `low` to white at `high`."""
    renderer = _renderer("singlebandgray", grayBand=1, gradient="BlackToWhite")
    _stretch(SubElement(renderer, "contrastEnhancement"), low, high)
    return renderer


def style_text(renderer: Element) -> str:
    root = Element("qgis", version=_QGIS_VERSION, styleCategories="Symbology")
    SubElement(root, "pipe").append(renderer)
    indent(root)
    return f"<!DOCTYPE qgis>\n{tostring(root, encoding='unicode')}\n"


def save_raster_style(renderer: Element, path: Path) -> None:
    write_text(path, style_text(renderer))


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


def _ramp_style(look: Ramp, band: int) -> Element:
    top, last = look.top, len(look.colours) - 1
    renderer = _renderer(
        "singlebandpseudocolor", band=band, classificationMin=0, classificationMax=top
    )
    shader = _add(
        SubElement(renderer, "rastershader"),
        "colorrampshader",
        colorRampType="INTERPOLATED",
        classificationMode=1,
        minimumValue=0,
        maximumValue=top,
        labelPrecision=2,
    )
    # The gradient serves the layer's properties, and the items are what is drawn.
    gradient = _add(_add(shader, "colorramp", type="gradient"), "Option", type="Map")
    codes = ["{},{},{},255".format(*bytes.fromhex(colour[1:])) for colour in look.colours]
    stops = ":".join(f"{i / last};{codes[i]}" for i in range(1, last))
    for name, value in ("color1", codes[0]), ("color2", codes[-1]), ("stops", stops):
        _add(gradient, "Option", type="QString", name=name, value=value)
    for i, colour in enumerate(look.colours):
        at = top * i / last
        _add(shader, "item", value=at, color=colour, label=f"{at:.2f}", alpha=255)
    ends = {"minimumLabel": look.low, "maximumLabel": look.high}
    _add(shader, "rampLegendSettings", useContinuousLegend=1, orientation=2, direction=0, **ends)
    return renderer


def _stretch(contrast: Element, low: float, high: float) -> None:
    texts = {"minValue": low, "maxValue": high, "algorithm": "StretchToMinimumMaximum"}
    for tag, text in texts.items():
        SubElement(contrast, tag).text = str(text)


def _renderer(kind: str, **attributes: object) -> Element:
    renderer = _add(Element("pipe"), "rasterrenderer", type=kind, alphaBand=-1, **attributes)
    SubElement(SubElement(renderer, "minMaxOrigin"), "limits").text = "None"
    return renderer


def _add(parent: Element, tag: str, **attributes: object) -> Element:
    return SubElement(parent, tag, {key: str(value) for key, value in attributes.items()})


def _darker(colour: str) -> str:
    return "#" + bytes(round(part / 1.3) for part in bytes.fromhex(colour[1:])).hex()

"""The ways to look at a result: their names, their meanings and their styles."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from qgis.core import (
    QgsRasterLayer,
    QgsRasterRenderer,
    QgsRasterTransparency,
    QgsSingleBandPseudoColorRenderer,
)
from qgis.PyQt.QtXml import QDomDocument

from ..engine.models.legend import LandClass
from ..engine.raster.styles import map_style, style_text
from ..engine.text import tr
from ..engine.workflows.output_names import LEVEL_MAPS

BY_CLASS = "probabilities", "spread"  # one band for each class
GRADED = *BY_CLASS, "vacuity", "dissonance", "priority"  # from 0 to 1, so a threshold applies
OCCASIONAL = *LEVEL_MAPS, "fallback", "changed"  # maps of classes that only some results have


@dataclass(frozen=True)
class View:
    title: str
    meaning: str


def views() -> dict[str, View]:
    return {
        "classes": View(
            tr("Classes"), tr("The likeliest class. Click one to see its probability.")
        ),
        "faded": View(
            tr("Faded by confidence"), tr("The classes, paler where they are less sure.")
        ),
        "probabilities": View(tr("Probability"), tr("How likely the chosen class is.")),
        "doubt": View(
            tr("Why uncertain"), tr("Purple needs more labels. Orange needs another band or date.")
        ),
        "vacuity": View(
            tr("Vacuity"), tr("How unlike your labels a pixel is. Label patches above 0.5.")
        ),
        "dissonance": View(tr("Dissonance"), tr("How torn a pixel is between classes.")),
        "priority": View(tr("Priority"), tr("Where the class is most likely wrong: check there.")),
        "spread": View(
            tr("Aerosol spread"), tr("How far the haze could move the chosen class's probability.")
        ),
        **{
            name: View(
                tr("Level {number}").format(number=number),
                tr("The likeliest of the broader classes."),
            )
            for number, name in enumerate(LEVEL_MAPS, 1)
        },
        "fallback": View(
            tr("With fallback"), tr("The class, or its parent where the children are too alike.")
        ),
        "changed": View(
            tr("What changed"), tr("The new class, where field sites or refining changed it.")
        ),
    }


def doubt_legend() -> list[LandClass]:
    """By the codes of `write_doubt`. Purple and orange stay apart for colour-blind readers."""
    return [
        LandClass(1, tr("Sure"), "#f4f3ef"),
        LandClass(2, tr("A little torn between classes"), "#fcc98a"),
        LandClass(3, tr("Torn between classes"), "#e07b14"),
        LandClass(4, tr("A little unlike the labels"), "#b9afdb"),
        LandClass(7, tr("Unlike anything labelled"), "#54278f"),
        LandClass(5, tr("Both torn and unlike the labels"), "#8c5a50"),
    ]


def _faded_legend(classes: Sequence[LandClass]) -> list[LandClass]:
    """By the codes of `write_faded`. Toward white, since imagery showing through would mislead."""
    grades = (tr("{name}: sure"), 1), (tr("{name}: likely"), 0.55), (tr("{name}: unsure"), 0.18)
    entries: list[LandClass] = []
    for land_class in classes:
        for caption, strength in grades:
            parts = (
                round(255 - strength * (255 - p)) for p in bytes.fromhex(land_class.colour[1:])
            )
            name = caption.format(name=land_class.name)
            entries.append(LandClass(len(entries), name, f"#{bytes(parts).hex()}"))
    return entries


def view_style(view: str, classes: Sequence[LandClass], index: int = 0) -> Element:
    if view in ("doubt", "faded"):
        return map_style("classes", doubt_legend() if view == "doubt" else _faded_legend(classes))
    return map_style("classes" if view in OCCASIONAL else view, classes, index)


def set_ramp(layer: QgsRasterLayer, style: Element) -> None:
    document = QDomDocument()
    document.setContent(style_text(style))
    element = document.elementsByTagName(style.tag).at(0).toElement()
    layer.setRenderer(QgsSingleBandPseudoColorRenderer.create(element, layer.dataProvider()))


def set_threshold(renderer: QgsRasterRenderer, threshold: float) -> None:
    """Leave the values below it clear."""
    if threshold != threshold_of(renderer):
        below = QgsRasterTransparency.TransparentSingleValuePixel(-1, threshold - 1e-5, 0)
        transparency = QgsRasterTransparency()
        transparency.setTransparentSingleValuePixelList([below] if threshold else [])
        renderer.setRasterTransparency(transparency)


def threshold_of(renderer: QgsRasterRenderer) -> float:
    transparency = renderer.rasterTransparency()
    ranges = transparency.transparentSingleValuePixelList() if transparency else []
    return min(max(round(ranges[0].max, 2), 0), 1) if ranges and ranges[0].min == -1 else 0

"""Which of a project's layers are probably the imagery and the labels."""

from __future__ import annotations

import re
from collections.abc import Iterable

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsFeatureRequest,
    QgsRasterLayer,
    QgsVectorLayer,
)

from ..engine.models.legend import MOST_CLASSES, class_key
from ..engine.survey.fields import DESIGN, OBSERVED, STRATUM
from ..processing_provider.features import plain_value

_SAMPLED_FEATURES, _MOST_LAYERS = 300, 12
_LOCAL_PROVIDERS = "ogr", "memory", "spatialite", "delimitedtext"  # the others may keep us waiting
_CLASS_WORDS = re.compile(r"class|clase|klass|label|cover|lulc|^lc|land_?use|categ|类", re.I)
_WEAKER_WORDS = re.compile(r"type|tipo|name|code|crop|veg|habitat", re.I)
_LABEL_WORDS = re.compile(r"train|label|sampl|roi|truth|muestra|entrena|样本", re.I)


def likeliest_imagery(layers: Iterable[QgsRasterLayer]) -> QgsRasterLayer | None:
    return max(layers, key=lambda layer: layer.bandCount(), default=None)


def likeliest_labels(layers: Iterable[QgsVectorLayer]) -> QgsVectorLayer | None:
    """None unless a layer's or a field's name, or its style, suggests classes."""

    def promise(layer: QgsVectorLayer) -> float:
        by_field = max(_field_scores(layer).values(), default=0)
        is_area = layer.geometryType() == Qgis.GeometryType.Polygon
        return by_field + 3 * bool(_LABEL_WORDS.search(layer.name())) + 0.5 * is_area

    local = [layer for layer in layers if layer.providerType() in _LOCAL_PROVIDERS]
    scores = {layer: promise(layer) for layer in local[:_MOST_LAYERS]}
    return max(
        (layer for layer in scores if scores[layer] >= 2), key=scores.__getitem__, default=None
    )


def points_kind(layer: QgsVectorLayer) -> str:
    """The output of ours that a layer is, which is "SITES" or "SAMPLE". Or empty."""
    names = {name.casefold() for name in layer.fields().names()}
    if not {OBSERVED, DESIGN} <= names:
        return ""
    return "SAMPLE" if STRATUM in names else "SITES"


def likeliest_field(layer: QgsVectorLayer) -> str:
    scores = _field_scores(layer)
    return max(scores, key=scores.__getitem__, default="")


def _field_scores(layer: QgsVectorLayer) -> dict[str, float]:
    request = QgsFeatureRequest().setLimit(_SAMPLED_FEATURES)
    request.setFlags(Qgis.FeatureRequestFlag.NoGeometry)
    is_local = layer.providerType() in _LOCAL_PROVIDERS
    rows = [feature.attributes() for feature in layer.getFeatures(request)] if is_local else []
    renderer = layer.renderer()
    styled = renderer.classAttribute() if isinstance(renderer, QgsCategorizedSymbolRenderer) else ""
    scores = {}
    for index, field in enumerate(layer.fields()):
        values = {plain_value(row[index]) for row in rows}
        classes = {class_key(value) for value in values} - {None}
        name = field.name()
        score = 3 * (name == styled.strip('"')) + 0.5 * (not field.isNumeric())
        score += 2 if _CLASS_WORDS.search(name) else bool(_WEAKER_WORDS.search(name))
        if 2 <= len(classes) <= MOST_CLASSES and len(classes) < len(rows):
            score += 1 + 1 / len(classes)
        elif len(rows) > 10:  # all alike, or all different
            score -= 4
        if any(isinstance(value, float) and value % 1 for value in values):
            score -= 4
        scores[name] = score
    return scores

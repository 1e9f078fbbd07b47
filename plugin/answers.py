"""What is recorded at field sites and sample points."""

from __future__ import annotations

import hashlib
from dataclasses import dataclass

from qgis.core import QgsFeature, QgsVectorLayer

from ..engine.models.legend import spelling
from ..engine.survey.fields import NOTES, OBSERVED
from ..processing_provider.features import plain_value

_UNREACHED = "could not reach"  # not translated, so that it is known again in any language
_SEPARATOR = "; "


@dataclass(frozen=True)
class Answer:
    name: str = ""  # of the class
    is_unreached: bool = False

    @property
    def is_given(self) -> bool:
        return bool(self.name) or self.is_unreached


def answer_at(point: QgsFeature) -> Answer:
    name = spelling(_text(point, OBSERVED))
    return Answer(name, not name and _UNREACHED in _text(point, NOTES).split(_SEPARATOR))


def answers(layer: QgsVectorLayer) -> dict[int, Answer]:
    """By the points' ids, in order."""
    return dict(sorted((point.id(), answer_at(point)) for point in layer.getFeatures()))


def classes_checksum(layer: QgsVectorLayer) -> str:
    named = [(key, answer.name) for key, answer in answers(layer).items() if answer.name]
    return hashlib.sha256(ascii(named).encode()).hexdigest()


def own_notes(point: QgsFeature) -> str:
    """What the user wrote."""
    parts = _text(point, NOTES).split(_SEPARATOR)
    return _SEPARATOR.join(part for part in parts if part != _UNREACHED)


def record(layer: QgsVectorLayer, key: int, answer: Answer) -> bool:
    """Straight into the file, unless the user is editing it and decides what is saved."""
    point = layer.getFeature(key)
    notes = _SEPARATOR.join(filter(None, [own_notes(point), _UNREACHED * answer.is_unreached]))
    texts = {OBSERVED: answer.name} | ({} if notes == _text(point, NOTES) else {NOTES: notes})
    values = {layer.fields().lookupField(name): text or None for name, text in texts.items()}
    if not point.isValid() or -1 in values:
        return False
    if layer.isEditable():
        return bool(layer.changeAttributeValues(key, values))
    is_saved: bool = layer.dataProvider().changeAttributeValues({key: values})
    layer.dataProvider().dataChanged.emit()  # `reload` would also reopen the file
    return is_saved


def _text(point: QgsFeature, field: str) -> str:
    index = point.fields().lookupField(field)
    value = plain_value(point[index]) if point.isValid() and index >= 0 else None
    return "" if value is None else str(value)

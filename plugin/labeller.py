"""Stepping through points, and recording each one's class with one key."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from qgis.core import QgsFeature, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtGui import QKeySequence
from qgis.PyQt.QtWidgets import QInputDialog, QPushButton, QSizePolicy, QWidget

from ..engine.models.legend import LandClass, class_colours, class_key, spelling
from ..engine.survey.fields import OBSERVED
from ..engine.text import tr
from ..processing_provider.features import plain_value
from .choices import layer_with_id
from .layouts import column, row
from .marker import Marker
from .widgets import Notice, Text, button, link, swatch

_KEYS = "1234567890"


def observations(layer: QgsVectorLayer) -> dict[int, str]:
    """Each point's class by its id, in order. Empty where none is recorded."""
    found = {f.id(): spelling(plain_value(f[OBSERVED])) for f in layer.getFeatures()}
    return dict(sorted(found.items()))


class Labeller(QWidget):
    """It shows no mapped class of its own accord: only the reason, if a point has one."""

    finished = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas, self.marker = canvas, Marker(canvas, is_hollow=True)
        self._key, self._ids, self._at = "", list[int](), 0
        self._names: list[str] = []
        self._colours: list[str] = []
        self._buttons: list[QPushButton] = []
        self._title, self._reason, self._problem = Text(bold=True), Text(), Notice()
        self._choices = column()
        new = button("N   " + tr("New class…"), self._ask_for_class)
        new.setShortcut(QKeySequence("N"))
        back = button(tr("Back"), partial(self._step, -1))
        skip = button(tr("Skip"), partial(self._step, 1))
        top = row(self._title, link(tr("Done"), "/mIconClose.svg", self.finished.emit))
        self.setLayout(
            column(top, self._reason, self._problem, self._choices, new, 6, row(back, skip))
        )

    def begin(self, layer: QgsVectorLayer, classes: Sequence[LandClass], pixel_size: float) -> None:
        """At the first point that has no class. `pixel_size` is in the canvas's units."""
        seen = observations(layer)
        self._key, self._ids = layer.id(), list(seen)
        self._at = next((index for index, value in enumerate(seen.values()) if not value), 0)
        self._names, self._colours = [c.name for c in classes], [c.colour for c in classes]
        self._offer(*filter(None, seen.values()))
        side = 60 * pixel_size
        self._canvas.setExtent(QgsRectangle.fromCenterAndSize(self._canvas.center(), side, side))
        self._step(0)

    def _offer(self, *more: str) -> None:
        for name in more:
            if class_key(name) not in map(class_key, self._names):
                self._names.append(name)
                self._colours = class_colours(self._names, [*self._colours, ""])
        while self._buttons:
            (old := self._buttons.pop()).hide()
            old.deleteLater()
        for index, (name, colour) in enumerate(zip(self._names, self._colours, strict=True)):
            key = _KEYS[index : index + 1]
            made = button(f"{key}   {name}".replace("&", "&&"), partial(self._record, name))
            made.setIcon(swatch(colour))
            made.setCheckable(True)
            made.setShortcut(QKeySequence(key))
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            made.setStyleSheet("text-align: left; padding: 5px")
            self._choices.addWidget(made)
            self._buttons.append(made)
            made.show()  # now, or its key would not work at once

    def _ask_for_class(self) -> None:
        text, is_given = QInputDialog.getText(self, "BayesCover", tr("The new class's name"))
        if is_given and (name := spelling(text)):
            self._offer(name)
            self._record(next(own for own in self._names if class_key(own) == class_key(name)))

    def _record(self, name: str) -> None:
        """Straight into the file, unless the user is editing it and decides what is saved."""
        if (layer := layer_with_id(self._key)) is None:
            self.finished.emit()
            return
        point, field = self._ids[self._at], layer.fields().lookupField(OBSERVED)
        if layer.isEditable():
            is_saved = layer.changeAttributeValue(point, field, name)
        else:
            is_saved = layer.dataProvider().changeAttributeValues({point: {field: name}})
            layer.reload()
        layer.triggerRepaint()
        if is_saved and self._at == len(self._ids) - 1:
            self.finished.emit()
            return
        self._step(int(is_saved))
        self._problem.say(
            ""
            if is_saved
            else tr(
                "The class could not be saved. The point or its field may be gone, or the file "
                "read-only."
            )
        )

    def _step(self, by: int) -> None:
        if (layer := layer_with_id(self._key)) is None or not self._ids:
            self.finished.emit()
            return
        self._at = min(max(self._at + by, 0), len(self._ids) - 1)
        point: QgsFeature = layer.getFeature(self._ids[self._at])
        fields = point.attributeMap() if point.isValid() else {}
        self._title.say(
            tr("Point {number} of {count}").format(number=self._at + 1, count=len(self._ids))
        )
        self._reason.say(
            spelling(plain_value(fields.get("reason")))
            or tr("Judge the pixel in the ring from the imagery or the ground.")
        )
        for made, name in zip(self._buttons, self._names, strict=True):
            made.setChecked(class_key(name) == class_key(plain_value(fields.get(OBSERVED))))
        if point.hasGeometry():
            centre = self._canvas.mapSettings().layerToMapCoordinates(
                layer, point.geometry().centroid().asPoint()
            )
            self.marker.show_at(centre)
            self._canvas.setCenter(centre)
            self._canvas.refresh()

"""Stepping through points, and recording each one's class with one key."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from qgis.core import QgsFeature, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtGui import QKeySequence
from qgis.PyQt.QtWidgets import QInputDialog, QPushButton, QShortcut, QSizePolicy, QWidget

from ..engine.models.legend import LandClass, class_colours, class_key, spelling
from ..engine.text import tr
from ..processing_provider.features import plain_value
from .answers import Answer, answer_at, answers, own_notes, record
from .choices import layer_with_id
from .class_keys import keys_for
from .layouts import column, row
from .marker import Marker
from .widgets import ACCENT, Notice, Text, button, link, swatch


class Labeller(QWidget):
    """It shows no mapped class of its own accord: only the reason, if a point has one."""

    finished = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas, self.marker = canvas, Marker(canvas, is_hollow=True)
        self._key, self._at = "", 0
        self._ids: list[int] = []
        self._trail: list[int] = []  # the places that led here
        self._colours: dict[str, str] = {}
        self._buttons: dict[str, QPushButton] = {}
        self._title, self._reason, self._notes = Text(bold=True), Text(), Text()
        self._recorded, self._problem, self._choices = Notice(), Notice(), column()
        self._lay_out()

    def _lay_out(self) -> None:
        new = button("N   " + tr("New class…"), self._ask_for_class)
        _give_key(new, "N")
        unreached = button("X   " + tr("Could not reach"), partial(self._record, Answer("", True)))
        _give_key(unreached, "X")
        self._clear = button(tr("Clear"), partial(self._record, Answer()))
        self._clear.setToolTip(tr("Delete or Backspace"))
        for key in "Del", "Backspace":
            _give_key(self._clear, key)
        before = link("", "/mActionArrowLeft.svg", lambda: self._go(self._at - 1))
        after = link("", "/mActionArrowRight.svg", lambda: self._go(self._at + 1))
        for arrow, title in (before, tr("Previous point")), (after, tr("Next point")):
            arrow.setToolTip(title)
            arrow.setAccessibleName(title)
        done = link(tr("Done"), "/mIconClose.svg", self.finished.emit)
        top = row(self._title, before, after, done)
        top.setStretch(0, 1)
        moves = row(button(tr("Back"), self._back), self._clear, button(tr("Skip"), self._skip))
        texts = self._reason, self._notes, self._recorded, self._problem
        self.setLayout(column(top, *texts, self._choices, new, unreached, 6, moves))

    def begin(self, layer: QgsVectorLayer, classes: Sequence[LandClass], pixel_size: float) -> None:
        """At the first point that has no answer. `pixel_size` is in the canvas's units."""
        seen = answers(layer)
        self._key, self._ids, self._trail = layer.id(), list(seen), []
        self._colours = {c.name: c.colour for c in classes}
        self._offer(*(answer.name for answer in seen.values() if answer.name))
        # QGIS reads a GeoPackage without locks, and such a read fails if the file is opened for
        # writing meanwhile. So that happens once, while nothing is drawn, and not at each key.
        self._canvas.stopRendering()
        layer.dataProvider().enterUpdateMode()
        layer.reload()
        side = 60 * pixel_size
        self._canvas.setExtent(QgsRectangle.fromCenterAndSize(self._canvas.center(), side, side))
        self._show(next((at for at, own in enumerate(seen.values()) if not own.is_given), 0))

    def end(self) -> None:
        layer, self._key = layer_with_id(self._key), ""
        self.hide()
        self.marker.hide()
        if layer is not None:
            self._canvas.stopRendering()
            layer.dataProvider().leaveUpdateMode()
            layer.reload()  # lets go of its readers, so that the log is merged into the file

    def _offer(self, *more: str) -> None:
        for name in more:
            if class_key(name) not in map(class_key, self._colours):
                styled = [*self._colours.values(), ""]
                self._colours[name] = class_colours([*self._colours, name], styled)[-1]
        while self._buttons:
            (old := self._buttons.popitem()[1]).hide()
            old.deleteLater()
        for name, key in keys_for(list(self._colours)).items():
            made = button(f"{key}   {name}".replace("&", "&&"), partial(self._record, Answer(name)))
            made.setIcon(swatch(self._colours[name]))
            made.setCheckable(True)
            _give_key(made, key)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            made.setStyleSheet("text-align: left; padding: 5px")
            self._choices.addWidget(made)
            self._buttons[name] = made
            made.show()  # now, or its key would not work at once

    def _ask_for_class(self) -> None:
        text, is_given = QInputDialog.getText(self, "BayesCover", tr("The new class's name"))
        if is_given and (name := spelling(text)):
            self._offer(name)
            known = next(own for own in self._colours if class_key(own) == class_key(name))
            self._record(Answer(known))

    def _record(self, answer: Answer) -> None:
        """It never moves on to a point that has an answer, which the next key would replace."""
        if (layer := layer_with_id(self._key)) is None:
            self.finished.emit()
            return
        was_given = answer_at(layer.getFeature(self._ids[self._at])).is_given
        is_saved = record(layer, self._ids[self._at], answer)
        layer.triggerRepaint()
        if not is_saved:
            self._show(self._at)
            text = tr(
                "The class could not be saved. The point or its field may be gone, or the file "
                "read-only."
            )
            self._problem.say(text)
        elif answer.is_given and (following := self._next_open()) is not None:
            self._go(following)
        elif answer.is_given and not was_given:
            self.finished.emit()
        else:
            self._show(self._at)

    def _next_open(self) -> int | None:
        """The next place without an answer, going round to those that were skipped."""
        if (layer := layer_with_id(self._key)) is None:
            return None
        places = *range(self._at + 1, len(self._ids)), *range(self._at)
        points = ((at, layer.getFeature(self._ids[at])) for at in places)
        return next((at for at, p in points if p.isValid() and not answer_at(p).is_given), None)

    def _skip(self) -> None:
        self._go(self._at if (following := self._next_open()) is None else following)

    def _back(self) -> None:
        self._show(self._trail.pop() if self._trail else self._at - 1)

    def _go(self, place: int) -> None:
        if place != self._at and 0 <= place < len(self._ids):
            self._trail.append(self._at)
        self._show(place)

    def _show(self, place: int) -> None:
        if (layer := layer_with_id(self._key)) is None or not self._ids:
            self.finished.emit()
            return
        self._at = min(max(place, 0), len(self._ids) - 1)
        point: QgsFeature = layer.getFeature(self._ids[self._at])
        self._describe(point)
        if point.hasGeometry():
            centre = self._canvas.mapSettings().layerToMapCoordinates(
                layer, point.geometry().centroid().asPoint()
            )
            self.marker.show_at(centre)
            self._canvas.setCenter(centre)
            self._canvas.refresh()

    def _describe(self, point: QgsFeature) -> None:
        fields, answer = point.attributeMap() if point.isValid() else {}, answer_at(point)
        self._title.say(
            tr("Point {number} of {count}").format(number=self._at + 1, count=len(self._ids))
        )
        self._reason.say(
            spelling(plain_value(fields.get("reason")))
            or tr("Judge the pixel in the ring from the imagery or the ground.")
        )
        notes = own_notes(point)
        self._notes.say(notes and tr("Notes: {notes}").format(notes=notes))
        if answer.is_given:
            given = answer.name or tr("could not reach")
            self._recorded.say(tr("Recorded: {answer}").format(answer=given), ACCENT)
        else:  # and not nothing, or the buttons would move under the mouse
            self._recorded.say(tr("Nothing is recorded yet."), "gray")
        self._problem.say("")
        self._clear.setEnabled(answer.is_given)
        for name, made in self._buttons.items():
            made.setChecked(class_key(name) == class_key(answer.name))


def _give_key(target: QPushButton, key: str) -> None:
    """A button's own shortcut acts after a delay, and so drops a key that is pressed twice."""
    shortcut = QShortcut(QKeySequence(key), target)
    shortcut.setAutoRepeat(False)  # or a key held down would answer for points never seen
    shortcut.activated.connect(target.click)

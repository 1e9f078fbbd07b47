"""Click the map to see why a pixel got its class."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from qgis.core import QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapToolEmitPoint
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QWidget

from ..engine.dependencies import require_packages
from ..engine.errors import InputError
from ..engine.reports.page import percent
from ..engine.staging import Staging
from ..engine.text import tr
from ..processing_provider.imagery import Imagery
from .charts import ProbabilityBars, SpectrumChart
from .choices import MODEL_FILE, layer_with_id
from .layouts import column, group, heading
from .marker import Marker
from .result import Result
from .result_group import ResultGroup
from .tasks import Lane, Outcome, Session
from .widgets import Table, Text, link

if TYPE_CHECKING:
    from ..engine.reports.pixel import Step
    from ..engine.workflows.inspection import Pixel

_MOST_BARS = 5


class Inspector(QWidget):
    answered = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas, self._lane = canvas, Lane(self)
        self._group: ResultGroup | None = None
        self._place: QgsPointXY | None = None  # in the canvas's CRS
        self._tool, self._marker = QgsMapToolEmitPoint(canvas), Marker(canvas)
        self._button = link(tr("Inspect a pixel"), "/mActionIdentify.svg", self._toggle)
        self._button.setCheckable(True)
        self._tool.setButton(self._button)
        self._tool.canvasClicked.connect(lambda point, _: self._inspect(point))
        self._sentence, self._bars, self._spectrum = Text(), ProbabilityBars(), SpectrumChart()
        self._key, self._steps = Text(), Table()
        self._charts = group(column(self._bars, self._steps, 4, self._spectrum, self._key))
        canvas.destinationCrsChanged.connect(self._forget)
        self._forget()
        self.setLayout(column(heading(tr("Pixel"), self._button), self._sentence, self._charts))

    def follow(self, shown: ResultGroup | None) -> None:
        """A new result answers for the same place, so that a relabelling's effect shows."""
        self._group = shown
        if shown is None:
            self.put_away()
        elif self._place is not None:
            self._inspect(self._place)

    def put_away(self) -> None:
        self._canvas.unsetMapTool(self._tool)
        self._forget()

    def _forget(self) -> None:
        self._place = None
        self._lane.cancel()
        self._marker.hide()
        self._charts.hide()
        self._sentence.say("")

    def remove(self) -> None:
        self.put_away()
        self._canvas.destinationCrsChanged.disconnect(self._forget)
        self._marker.remove()
        self._tool.deleteLater()

    def _toggle(self) -> None:
        if self._button.isChecked():
            self._canvas.setMapTool(self._tool)
            self._sentence.say(self._sentence.text() or tr("Click the map."))
        else:
            self.put_away()

    def _inspect(self, point: QgsPointXY) -> None:
        layers = list(self._group.layers.values()) if self._group else []
        if not layers or not self._group or not (result := self._group.result):
            return
        self._place, session = QgsPointXY(point), Session()
        self._marker.show_at(point)
        on_map = self._canvas.mapSettings().mapToLayerCoordinates(layers[0], point)
        work = _prepare(result, on_map.x(), on_map.y(), session)
        self._lane.start(session, work, lambda outcome: self._show(result, outcome))

    def _show(self, result: Result, outcome: Outcome) -> None:
        pixel: Pixel | None = outcome.value
        self._charts.setVisible(pixel is not None)
        self._sentence.say(
            pixel.sentence if pixel else outcome.error or tr("Nothing is mapped here.")
        )
        if pixel:
            order = (-pixel.probabilities).argsort(kind="stable")[:_MOST_BARS].tolist()
            self._bars.show_bars([(result.classes[k], pixel.probabilities[k]) for k in order])
            self._steps.fill([tr("After"), tr("Class"), "", ""], list(map(_step_row, pixel.steps)))
            self._spectrum.show_spectrum(pixel.signatures, {k: result.classes[k] for k in order})
            key = [tr("Dotted: this pixel. Lines: the classes' means.")]
            key *= pixel.signatures.pixel is not None
            key += [tr("Each band is scaled to the classes' range.")] * pixel.signatures.is_rescaled
            self._key.say(" ".join(key))
        self.answered.emit()


def _step_row(step: Step) -> list[str]:
    points = 0 if math.isnan(step.change) else round(100 * step.change)
    change = f"{points:+d}".replace("-", "−") if points else ""
    own = step.land_class
    return [own.colour, step.source, own.name, percent(step.probability, 0), change]


def _prepare(result: Result, x: float, y: float, session: Session) -> Callable[[], Pixel | None]:
    """Without the imagery's layers, there is all but the spectrum."""
    values = {name: v for name, v in result.imagery.items() if name in ("INPUT", "SCALE", "OFFSET")}
    imagery = None
    if all(map(layer_with_id, values["INPUT"])):
        with suppress(InputError):
            imagery = Imagery(session.arguments("predict", values))

    def work() -> Pixel | None:
        require_packages()
        from ..engine.models.model_file import load_model
        from ..engine.workflows.inspection import inspect_pixel

        stack = imagery.open(Staging(), session.job) if imagery else None
        model = load_model(result.folder / MODEL_FILE)
        return inspect_pixel(result.maps, result.steps, model, stack, x, y, session.job)

    return work

"""The page on how good the model is, and which labels deserve a second look."""

from __future__ import annotations

from qgis.core import QgsGeometry, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QWidget

from ..engine.text import tr
from .charts import ReliabilityChart
from .choices import REPORT_FILE, VECTORS_FILE
from .layer_tree import add_once
from .layouts import column, group, row
from .result_group import ResultGroup
from .widgets import Table, Text, button, figure, open_file

_SURROUNDINGS, _LEAST_PIXELS = 4, 40  # around a label that is zoomed to


class QualityPage(QWidget):
    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._group: ResultGroup | None = None
        self._verdict, self._chart = Text(), ReliabilityChart()
        self._figures = {name: Text() for name in ("CV_ACCURACY", "CV_MACRO_F1", "CV_LOG_LOSS")}
        titles, cards = (tr("Accuracy"), tr("Macro F1"), tr("Log-loss")), []
        for value, title in zip(self._figures.values(), map(Text, titles), strict=True):
            value.setStyleSheet(
                f"font-size: {1.5 * self.font().pointSizeF():.0f}pt; font-weight: 600"
            )
            for text in value, title:
                text.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            cards.append(column(value, title))
        self._audit, self._suspects = Text(), Table(is_clickable=True)
        self._suspects.itemClicked.connect(lambda: self._zoom(self._suspects.currentIndex().row()))
        self._scores = group(
            column(
                row(*cards),
                Text(tr("These test the model on your labels. They are not the map's accuracy.")),
                10,
                Text(tr("Share that was right"), bold=True),
                self._chart,
                Text(tr("Dots on the line mean that probabilities can be taken at face value.")),
                10,
                Text(tr("Suspect labels"), bold=True),
                self._audit,
                self._suspects,
            )
        )
        self._report = button(tr("Open the full report"), self._open_report)
        self._vectors = button(tr("Show the relevance vectors"), self._show_vectors)
        self.setLayout(
            column(self._verdict, self._report, self._vectors, 6, self._scores, margin=8)
        )

    def follow(self, shown: ResultGroup | None) -> None:
        self._group = shown
        if not shown or not (result := shown.result):
            return
        self._verdict.say(
            result.verdict or tr("A saved model made these maps. See its own report.")
        )
        self._report.setVisible((result.folder / REPORT_FILE).exists())
        self._vectors.setVisible((result.folder / VECTORS_FILE).exists())
        self._scores.setVisible(bool(result.reliability))
        if result.reliability:
            accuracy, f1, loss = (result.scores[name] for name in self._figures)
            texts = f"{figure(100 * accuracy, 1)} %", figure(f1, 2), figure(loss, 3)
            for label, text in zip(self._figures.values(), texts, strict=True):
                label.say(text)
            self._chart.show_bins(result.reliability)
        colours = {
            c.name: c.colour for own in (*result.legends.values(), result.classes) for c in own
        }
        rows = [(colours[s.label], f"{s.label}: {s.finding}") for s in result.suspects]
        self._suspects.fill([], rows)
        self._audit.say(tr("Click one to zoom to it.") if rows else tr("None were found."))

    def _open_report(self) -> None:
        if self._group and self._group.result:
            open_file(self._group.result.folder / REPORT_FILE)

    def _show_vectors(self) -> None:
        if self._group and self._group.result:
            path = self._group.result.folder / VECTORS_FILE
            add_once(path, lambda: QgsVectorLayer(str(path), tr("Relevance vectors")))

    def _zoom(self, index: int) -> None:
        if not self._group or not self._group.result or not (layers := self._group.layers):
            return
        layer = next(iter(layers.values()))
        box = QgsRectangle(*self._group.result.suspects[index].bounds)
        self._canvas.flashGeometries([QgsGeometry.fromRect(box)], layer.crs())
        side = max(
            box.width(), box.height(), _LEAST_PIXELS * layer.rasterUnitsPerPixelX() / _SURROUNDINGS
        )
        box = QgsRectangle.fromCenterAndSize(box.center(), *[side * _SURROUNDINGS] * 2)
        self._canvas.setExtent(self._canvas.mapSettings().layerExtentToOutputExtent(layer, box))
        self._canvas.refresh()

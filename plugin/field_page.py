"""The page that closes the loop: sites that improve the map, and a sample that measures it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from qgis.core import QgsProject, QgsVectorLayer
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsMapCanvas
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtGui import QHideEvent
from qgis.PyQt.QtWidgets import QComboBox, QSpinBox, QWidget

from ..engine.survey.fields import MOST_POINTS, MOST_SITES
from ..engine.text import tr
from .answers import answers
from .assessment_view import AssessmentView
from .blind import Blind
from .choices import layer_with_id
from .fields import (
    narrow,
    number_box,
    offer_optional_layers,
    on_change,
    options,
    value_of,
    values_of,
)
from .labeller import Labeller
from .layouts import column, form, group, row
from .result import Result
from .result_group import ResultGroup
from .setup_page import SetupPage
from .tasks import Values
from .watchers import InputWatcher
from .widgets import Text, button, figure


class _Points(QWidget):
    """A count and a button that makes a layer; then the layer, and what can be done with it."""

    make_wanted, label_wanted, use_wanted = pyqtSignal(), pyqtSignal(), pyqtSignal()

    def __init__(
        self,
        layers: QComboBox,
        count: int,
        most: int,
        titles: Sequence[str],
        rows: Mapping[str, tuple[str, QWidget]],
    ) -> None:
        """`rows` are the options' titles and fields, by parameter."""
        super().__init__()
        self.options = {name: field for name, (_, field) in rows.items()}
        more = QgsCollapsibleGroupBoxBasic(tr("Options"))
        more.setLayout(column(form(dict(rows.values())), margin=6))
        more.setCollapsed(True)
        self._layers, self.count, self._status = layers, QSpinBox(), Text()
        self.count.setRange(2, most)
        self.count.setValue(count)
        self.count.setAccessibleName(tr("Points"))
        signals = self.make_wanted, self.label_wanted, self.use_wanted
        make, label, self._use = (button(t, s.emit) for t, s in zip(titles, signals, strict=True))
        self._work = group(column(self._status, row(label, self._use)))
        self.setLayout(column(row(self.count, make), more, layers, self._work))

    @property
    def layer(self) -> QgsVectorLayer | None:
        return layer_with_id(self._layers.currentData() or "")

    def values(self) -> Values:
        return values_of(self.options | {"COUNT": self.count})

    def refresh(self) -> None:
        layer = self.layer
        self._layers.setVisible(self._layers.count() > 1)
        self._work.setVisible(layer is not None)
        if layer is not None:
            seen = answers(layer).values()
            done = sum(bool(answer.name) for answer in seen)
            texts = [tr("{done} of {count} have a class.").format(done=done, count=len(seen))]
            if unreached := sum(answer.is_unreached for answer in seen):
                texts.append(tr("{count} could not be reached.").format(count=unreached))
            self._status.say(" ".join(texts))
            self._use.setEnabled(done > 0)


def _site_options() -> dict[str, tuple[str, QWidget]]:
    return {
        "ACCESS": (tr("Access"), narrow(QComboBox())),
        "ACCESS_DISTANCE": (tr("Distance from access (m)"), number_box(0, 1e6, 0, 50, "250")),
        "MIN_DISTANCE": (tr("Least distance (m)"), number_box(0, 1e6, 0, 50, tr("Automatic"))),
    }


def _sample_options() -> dict[str, tuple[str, QWidget]]:
    precisions = {f"± {points} %": points / 100 for points in (5, 4, 3, 2, 1)}
    designs = {
        tr("By class and priority"): None,
        tr("By class"): "stratified",
        tr("Simple random"): "simple",
    }
    return {
        "PRECISION": (tr("Precision wanted"), options({"–": None} | precisions)),
        "DESIGN": (tr("Sampling design"), options(designs)),
    }


class FieldPage(QWidget):
    assessed = pyqtSignal()

    def __init__(self, canvas: QgsMapCanvas, maps: ResultGroup, setup: SetupPage) -> None:
        super().__init__()
        self._canvas, self._maps, self._setup = canvas, maps, setup
        titles = tr("Find sites"), tr("Visit"), tr("Retrain")
        self.sites = _Points(setup.points["SITES"], 20, MOST_SITES, titles, _site_options())
        titles = tr("Draw a sample"), tr("Label"), tr("Assess")
        self.sample = _Points(setup.points["SAMPLE"], 300, MOST_POINTS, titles, _sample_options())
        precision = self.sample.options["PRECISION"]
        on_change(precision, lambda: self.sample.count.setEnabled(value_of(precision) is None))
        self.labeller, self.blind = Labeller(canvas), Blind(canvas)
        self._change, self.assessment = Text(), AssessmentView()
        self.sample_watcher = InputWatcher(self)
        self.sample_watcher.changed.connect(self.refresh)
        self._overview = group(
            column(
                Text(tr("Improve the map"), bold=True),
                Text(tr("Find the places whose true class would teach the model most.")),
                self.sites,
                self._change,
                14,
                Text(tr("Measure its accuracy"), bold=True),
                Text(tr("Once the map is final, label a random sample without seeing the map.")),
                self.sample,
                self.assessment,
            )
        )
        self.setLayout(column(self._overview, self.labeller, margin=8))
        self.labeller.hide()
        self.labeller.finished.connect(self.end_labelling)
        self.sites.label_wanted.connect(lambda: self._begin(self.sites.layer))
        self.sample.label_wanted.connect(lambda: self._begin(self.sample.layer))

    def refresh(self) -> None:
        if self._overview.isVisible():
            layers = QgsProject.instance().mapLayers().values()
            shapes = [v for v in layers if isinstance(v, QgsVectorLayer) and v.isSpatial()]
            offer_optional_layers(self.sites.options["ACCESS"], shapes)
            self.sites.refresh()
            self.sample.refresh()
            sample = self.sample.layer
            self.sample_watcher.watch([] if sample is None else [sample.id()])
            self.assessment.follow(self._maps.result, sample)
        if result := self._maps.result:
            self._show_change(result)

    def showEvent(self, _: object) -> None:
        self.refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():  # and so not the whole window's being minimised
            self.end_labelling()

    def end_labelling(self) -> None:
        self.labeller.end()
        self.blind.lift()
        self._overview.show()
        self.refresh()

    def _begin(self, layer: QgsVectorLayer | None) -> None:
        if layer is None or not self._maps.result or not self._maps.layers:
            return
        raster = next(iter(self._maps.layers.values()))
        box = self._canvas.mapSettings().layerExtentToOutputExtent(raster, raster.extent())
        self.blind.lower(self._setup.choices().training.get("LABELS", ""))
        self._overview.hide()
        self.labeller.show()
        self.labeller.begin(layer, self._maps.result.classes, box.width() / raster.width())

    def _show_change(self, result: Result) -> None:
        text = tr("Retraining changed {share} % of the map. The Map page shows where.")
        self._change.say(
            "" if result.changed is None else text.format(share=figure(100 * result.changed, 1))
        )

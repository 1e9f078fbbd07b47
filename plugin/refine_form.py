"""The map page's part for combining the result with other layers, and smoothing it."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from qgis.core import QgsMapLayer, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgsCollapsibleGroupBoxBasic
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from ..engine.text import tr
from ..processing_provider.algorithms.smooth import MOST_RADIUS, USUAL_RADIUS
from ..processing_provider.evidence import own_fields
from .choices import layer_with_id
from .fields import narrow, offer_to_pick, options, set_value
from .layouts import column, group, heading, row
from .result import Refinement, Result
from .table_editor import TableEditor
from .widgets import Text, button, link


class RefineForm(QgsCollapsibleGroupBoxBasic):
    wanted = pyqtSignal(object)  # a `Refinement`, which is empty to undo

    def __init__(self) -> None:
        super().__init__(tr("Combine and smooth"))
        self._result: Result | None = None
        self._wishes = Refinement()
        self._rows, self._adder = column(), narrow(QComboBox())
        self._adder.setAccessibleName(tr("Add a layer"))
        self._adder.activated.connect(lambda: self._choose(self._adder.currentData() or "", ""))
        self._tables = link(tr("Tables…"), "/mActionOpenTable.svg", self._edit_tables)
        self._origin, self._smooth = Text(), QCheckBox(tr("Smooth"))
        self._radius = QSpinBox(minimum=1, maximum=MOST_RADIUS, value=USUAL_RADIUS)
        self._radius.setPrefix(tr("Radius") + " ")
        self._smooth.toggled.connect(self._refresh)
        self._apply = button(tr("Apply"), lambda: self.wanted.emit(self._shown_wishes()))
        self._undo = button(tr("Undo"), lambda: self.wanted.emit(Refinement()))
        tables = row(self._origin, self._tables)
        tables.setStretch(0, 1)
        smoothing, actions = row(self._smooth, self._radius), row(self._undo, self._apply)
        self._table_row = group(tables)
        self.setLayout(
            column(self._rows, self._adder, self._table_row, smoothing, actions, margin=6)
        )
        self.setCollapsed(True)
        self.collapsedStateChanged.connect(self._refresh)  # unfolding shows every part

    def follow(self, result: Result | None, *, is_new: bool) -> None:
        """The layers and tables outlast Undo, so that they can be applied again."""
        self.setVisible(result is not None and not result.is_preview)
        if result and result.is_preview:
            return
        self._result = result
        if (stored := result.refinement if result else None) or not is_new:
            self._wishes = stored or Refinement()
            self._radius.setValue(self._wishes.radius or USUAL_RADIUS)
        self._smooth.setChecked(bool(stored and stored.radius))
        self.follow_layers()

    def standing_wishes(self) -> Refinement:
        """For a new map: what the form shows, unless that was undone or never asked for."""
        is_wanted = self._smooth.isChecked() or (self._result and self._result.refinement)
        return self._shown_wishes() if is_wanted else Refinement()

    def follow_layers(self) -> None:
        chosen = {k: v for k, v in self._wishes.layers.items() if layer_with_id(k) is not None}
        self._wishes = replace(self._wishes, layers=chosen)
        others = [layer for layer in self._others() if layer.id() not in chosen]
        offer_to_pick(self._adder, others, tr("Add soil, slope, another date…"))
        while item := self._rows.takeAt(0):
            item.widget().hide()
            item.widget().deleteLater()
        for key, detail in chosen.items():
            self._rows.addWidget(self._row(layer_with_id(key), detail))
        self._refresh()

    def _refresh(self) -> None:
        wishes = self._wishes
        self._table_row.setVisible(bool(wishes.layers) and not self.isCollapsed())
        self._origin.say(
            tr("Your tables") if wishes.has_own_tables else tr("Learned from the labels")
        )
        self._radius.setEnabled(self._smooth.isChecked())
        self._apply.setEnabled(bool(wishes.layers) or self._smooth.isChecked())
        self._undo.setEnabled(bool(self._result and self._result.refinement))

    def _others(self) -> list[QgsMapLayer]:
        """Layers that could be evidence. The result's own would count twice."""
        nodes = QgsProject.instance().layerTreeRoot().findLayers()
        folder = self._result.folder.name if self._result else ""
        return [
            layer
            for layer in (node.layer() for node in nodes)
            if isinstance(layer, QgsVectorLayer | QgsRasterLayer)
            and layer.isSpatial()
            and (isinstance(layer, QgsVectorLayer) or layer.providerType() == "gdal")
            and folder not in layer.source()
        ]

    def _details(self, layer: QgsMapLayer) -> dict[str, str]:
        """What a layer needs beside itself: a field, or a probability map's vacuity."""
        if isinstance(layer, QgsVectorLayer):
            return {name: name for name in own_fields(layer)}
        if layer.bandCount() == 1:
            return {}
        rasters = (own for own in self._others() if isinstance(own, QgsRasterLayer))
        return {"": tr("No vacuity")} | {r.id(): r.name() for r in rasters if r.bandCount() == 1}

    def _row(self, layer: QgsMapLayer, detail: str) -> QWidget:
        remove = link("", "/mIconClose.svg", partial(self._choose, layer.id(), None))
        remove.setToolTip(tr("Remove"))
        parts = column(heading(layer.name(), remove))
        if details := self._details(layer):
            box, key = options({}), layer.id()
            for value, title in details.items():
                box.addItem(title, value)
            set_value(box, detail)
            self._wishes.layers[key] = box.currentData()
            box.currentIndexChanged.connect(
                lambda: self._wishes.layers.update({key: box.currentData()})
            )
            parts.addWidget(box)
        return group(parts)

    def _choose(self, key: str, detail: str | None) -> None:
        """None removes the layer."""
        layers = {k: v for k, v in (self._wishes.layers | {key: detail}).items() if v is not None}
        self._wishes = replace(self._wishes, layers=layers)
        self.follow_layers()

    def _edit_tables(self) -> None:
        if self._result:
            names = [layer_with_id(key).name() for key in self._wishes.layers]
            editor = TableEditor(self, self._wishes.tables, self._result.classes, names)
            editor.chosen.connect(self._use_tables)
            editor.open()

    def _use_tables(self, cells: list[list[str]]) -> None:
        self._wishes = replace(self._wishes, tables=cells, has_own_tables=bool(cells))
        self._refresh()

    def _shown_wishes(self) -> Refinement:
        radius = self._radius.value() * self._smooth.isChecked()
        return replace(self._wishes, layers=dict(self._wishes.layers), radius=radius)

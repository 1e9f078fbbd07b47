"""The page for looking at a result: its views, their legend, a threshold and the inspector."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QGridLayout, QSizePolicy, QSlider, QWidget

from ..engine.dependencies import require_packages
from ..engine.raster.styles import map_ramp
from ..engine.text import tr
from .charts import RampBar
from .inspector import Inspector
from .layouts import column, group, row
from .refine_form import RefineForm
from .result import Result
from .result_group import ResultGroup
from .tasks import Lane, Outcome, Session
from .views import BY_CLASS, GRADED, OCCASIONAL, doubt_legend, views
from .widgets import ACCENT, Table, Text, button, figure, hectares

if TYPE_CHECKING:
    from ..engine.workflows.inspection import Exceedance

_STEPS = 50  # of the slider, so that each falls on a level that the maps store


class MapPage(QWidget):
    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._group: ResultGroup | None = None
        self._view, self._index = "classes", 0
        self._thresholds: dict[str, float] = {}
        self._exceedances: dict[tuple[str, int], Exceedance] = {}
        self._lane, self.inspector = Lane(self), Inspector(canvas)
        self.refine = RefineForm()
        self._meaning, self._legend, self._footnote = Text(), Table(is_clickable=True), Text()
        self._legend.itemClicked.connect(
            lambda: self._choose_class(self._legend.currentIndex().row())
        )
        self._ramp, self._low, self._high, self._flagged = RampBar(), Text(), Text(), Text()
        self._high.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop)
        self._low.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._slider = QSlider(Qt.Orientation.Horizontal)
        self._slider.setAccessibleName(tr("Threshold"))
        self._slider.valueChanged.connect(self._set_threshold)
        ends = row(self._low, self._high)
        self._scale = group(column(self._ramp, ends, self._slider, self._flagged))
        parts = self._meaning, self._legend, self._footnote, self._scale
        tools = self.inspector, 6, self.refine
        self.setLayout(column(self._switches(), 4, *parts, 10, *tools, margin=8))

    def _switches(self) -> QGridLayout:
        self._grid, self._buttons = QGridLayout(), {}
        self._grid.setSpacing(4)
        for place, (name, view) in enumerate(views().items()):
            made = self._buttons[name] = button(view.title, partial(self.show_view, name))
            made.setCheckable(True)
            made.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            made.setStyleSheet(
                "QPushButton { border: 1px solid rgba(128, 128, 128, 110); border-radius: 3px;"
                " padding: 4px 2px; background: transparent }"
                f" QPushButton:hover, QPushButton:focus {{ border-color: {ACCENT} }}"
                f" QPushButton:checked {{ background: {ACCENT}; color: white }}"
                " QPushButton:disabled { color: gray; border-style: dashed }"
            )
            self._grid.addWidget(made, *divmod(place, 2))
        return self._grid

    def follow(self, shown: ResultGroup | None, *, is_new: bool = False) -> None:
        """A new result opens in the view that the last one was left in."""
        self._group = shown
        self._lane.cancel()
        self._exceedances.clear()
        self.inspector.follow(shown)
        self.refine.follow(shown.result if shown else None, is_new=is_new)
        if shown is None or shown.result is None:
            self._view, self._index, self._thresholds = "classes", 0, {}
            return
        self._index = min(self._index, len(shown.result.classes) - 1)
        if is_new:
            for view in GRADED:
                self._restyle(view)
            self.show_view(self._view if self._view in shown.layers else "classes")
        else:
            self._thresholds, self._index = shown.settings()
            self.follow_layers()

    def follow_layers(self) -> None:
        """Call when the user may have ticked or removed one of our layers."""
        if self._group:
            self._view = self._group.shown or self._view
            self._refresh()

    def show_view(self, view: str) -> None:
        if self._group:
            self._view = view
            self._group.show(view)
            self._refresh()

    def leave_changes(self) -> None:
        """They belong to one step, and would be a puzzling first sight of the next map."""
        if self._view == "changed":
            self.show_view("classes")

    def _choose_class(self, index: int) -> None:
        if self._view == "changed" or self._view not in ("doubt", *OCCASIONAL):
            self._index = index
            for view in BY_CLASS:
                self._restyle(view)
            self.show_view(self._view if self._view in BY_CLASS else "probabilities")

    def _set_threshold(self, steps: int) -> None:
        self._thresholds[self._view] = steps / _STEPS
        self._restyle(self._view)
        self._refresh()

    def _band(self, view: str) -> int:
        return self._index if view in BY_CLASS else 0

    def _restyle(self, view: str) -> None:
        if self._group:
            self._group.restyle(view, self._band(view), self._thresholds.get(view, 0))

    def _refresh(self) -> None:
        if not self._group or not (result := self._group.result):
            return
        layers, shown = self._group.layers, self._group.shown
        for name, switch in self._buttons.items():
            switch.setEnabled(name in layers)
            switch.setChecked(name == shown)
            switch.setVisible(name in layers or name not in OCCASIONAL)
        for place, switch in enumerate(s for s in self._buttons.values() if not s.isHidden()):
            self._grid.addWidget(switch, *divmod(place, 2))
        self._meaning.say(views()[self._view].meaning)
        self._show_legend(result)
        self._scale.setVisible(self._view in GRADED)
        if self._view in GRADED:
            self._show_scale(result)

    def _show_legend(self, result: Result) -> None:
        headings, rows = list[str](), [[c.colour, c.name] for c in result.legend(self._view)]
        has_intervals = False
        if self._view == "doubt":
            rows = [[entry.colour, entry.name] for entry in doubt_legend()]
        elif self._view in GRADED and self._view not in BY_CLASS:
            rows = []
        elif result.areas and self._view in ("classes", "faded"):
            largest = max(a[0] or 0 for a in result.areas)
            has_intervals = None not in result.areas[0]
            headings = [tr("Class"), tr("Hectares"), *[tr("95 % interval")] * has_intervals]
            for cells, areas in zip(rows, result.areas, strict=True):
                area, *ends = (hectares(a, largest) for a in areas if a is not None)
                cells += [area, "–".join(ends)] if ends else [area]
        self._legend.fill(headings, rows)
        if self._view in BY_CLASS:
            self._legend.setCurrentItem(self._legend.topLevelItem(self._index))
        note = tr("The interval covers aerosol error only, not the map's own mistakes.")
        self._footnote.say(note if has_intervals else "")

    def _show_scale(self, result: Result) -> None:
        ramp = map_ramp(self._view, result.classes[self._index])
        threshold, key = self._thresholds.get(self._view, 0), (self._view, self._band(self._view))
        self._ramp.show_ramp(ramp.colours, threshold / ramp.top)
        self._low.say(ramp.low)
        self._high.say(ramp.high)
        self._slider.blockSignals(True)
        self._slider.setMaximum(round(ramp.top * _STEPS))
        self._slider.setValue(round(threshold * _STEPS))
        self._slider.blockSignals(False)
        if not threshold:
            self._flagged.say(tr("Drag to flag what lies above a threshold."))
        elif key in self._exceedances:
            self._flagged.say(_flagged(self._exceedances[key], threshold))
        else:
            self._flagged.say(tr("Measuring…"))
            if not self._lane.is_busy:
                self._measure(result, key)

    def _measure(self, result: Result, key: tuple[str, int]) -> None:
        session = Session()

        def work() -> Exceedance:
            require_packages()
            from ..engine.workflows.inspection import exceedance

            return exceedance(result.file(key[0]), key[1], session.job)

        def done(outcome: Outcome) -> None:
            if outcome.value:
                self._exceedances[key] = outcome.value
                self._refresh()
            else:
                self._flagged.say(outcome.error)

        self._lane.start(session, work, done)


def _flagged(found: Exceedance, threshold: float) -> str:
    amount, share = found.above(threshold)
    if found.is_in_hectares:
        text = tr("{size} ha are at {level} or above: {share} % of the map.")
        size = hectares(amount, amount)
    else:
        text = tr("{size} pixels are at {level} or above: {share} % of the map.")
        size = figure(amount)
    return text.format(size=size, level=figure(threshold, 2), share=figure(100 * share, 1))

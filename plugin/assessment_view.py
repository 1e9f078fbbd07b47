"""The field page's part for an assessment: its verdict, its areas, and ways to take them away."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QWidget

from ..engine.text import tr
from .answers import classes_checksum
from .choices import ACCURACY_REPORT_FILE, ACCURACY_TABLE_FILE
from .layouts import column, row
from .result import Result
from .widgets import CAUTION, Notice, Table, Text, button, hectares, open_file


class AssessmentView(QWidget):
    export_wanted = pyqtSignal(object)  # the table's path

    def __init__(self) -> None:
        super().__init__()
        self._folder = Path()
        self._stale, self._verdict, self._areas = Notice(), Text(), Table(most_rows=16)
        report = button(
            tr("Open the full report"), lambda: open_file(self._folder / ACCURACY_REPORT_FILE)
        )
        export = button(
            tr("Export as CSV…"),
            lambda: self.export_wanted.emit(self._folder / ACCURACY_TABLE_FILE),
        )
        folder = button(tr("Open the folder"), lambda: open_file(self._folder))
        self.setLayout(column(self._stale, self._verdict, self._areas, report, row(export, folder)))
        self.hide()

    def follow(self, result: Result | None, sample: QgsVectorLayer | None) -> None:
        found = result.assessment if result else None
        if not result or not found or sample is None or found.sample != sample.id():
            self.hide()
            return
        self._folder = result.folder / found.folder
        stale = tr("The sample's labels have changed since these figures. Press Assess again.")
        self._stale.say(stale * (found.checksum != classes_checksum(sample)), CAUTION)
        self._verdict.say(found.verdict)
        colours, rows = {c.name: c.colour for c in result.classes}, []
        largest = max((high or 0 for *_, high in found.areas.values()), default=0)
        for name, areas in found.areas.items():
            area, low, high = ("–" if a is None else hectares(a, largest) for a in areas)
            rows.append((colours.get(name, "gray"), name, area, f"{low}–{high}"))
        self._areas.fill([tr("Class"), tr("Hectares"), tr("95 % interval")], rows)
        self.show()

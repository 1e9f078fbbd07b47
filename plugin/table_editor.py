"""Editing the tables by which layers bear on the classes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from qgis.core import QgsProject, QgsVectorLayer
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDialog,
    QFileDialog,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from ..engine.errors import BayesCoverError
from ..engine.evidence.tables import (
    KEY_COLUMNS,
    PARENT,
    STATE,
    Cells,
    read_tables,
    table_cells,
    tidied,
)
from ..engine.file_types import typed_path
from ..engine.models.legend import LandClass
from ..engine.raster.vectors import require_own_file, write_table
from ..engine.staging import Staging
from ..engine.text import tr
from ..processing_provider.destinations import TableDestination
from ..processing_provider.evidence import table_rows
from .choices import layer_with_id
from .fields import narrow, offer_to_pick
from .layouts import column, row
from .widgets import ACCENT, Notice, Text, button


class TableEditor(QDialog):
    chosen = pyqtSignal(list)  # headings and rows; none to learn every table afresh

    def __init__(
        self, parent: QWidget, cells: Cells, classes: Sequence[LandClass], layers: Sequence[str]
    ) -> None:
        super().__init__(parent, windowTitle=tr("Tables"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._classes, self._layers = classes, layers
        self._grid, self._notice, self._source = QTableWidget(), Notice(), narrow(QComboBox())
        tables = [
            layer
            for layer in QgsProject.instance().mapLayers().values()
            if isinstance(layer, QgsVectorLayer) and not layer.isSpatial()
        ]
        offer_to_pick(self._source, tables, tr("Load a table layer…"))
        self._source.activated.connect(lambda: self._attempt(self._load_layer))
        commands = {
            tr("Add a row"): self._add_row,
            tr("Load…"): self._load_file,
            tr("Save…"): self._save,
            tr("Learn again"): partial(self._finish, []),
            tr("Cancel"): self.reject,
            tr("Use these"): lambda: self._finish(self._checked()),
        }
        buttons = [button(title, partial(self._attempt, own)) for title, own in commands.items()]
        for own in buttons:
            own.setAutoDefault(False)  # Enter ends a cell's edit
        explanation = tr(
            "A parent's row gives each class's probability in that state, and sums to 1. A child's "
            "column gives each state's probability in that class, and sums to 1. A state is a "
            "name, a number, or a range such as 10 to 20. Leave a layer's numbers empty to learn "
            "them, and empty a row's state to delete it."
        )
        files, ending = row(*buttons[:3], self._source), row(*buttons[3:])
        ending.insertStretch(1)
        self.setLayout(
            column(Text(explanation), files, self._grid, self._notice, ending, margin=10)
        )
        self.resize(48 * self.fontMetrics().height(), 30 * self.fontMetrics().height())
        headings, *rows = tidied(cells or table_cells([], classes))
        self._fill([headings, *(rows or [[name, PARENT] for name in layers])])

    def _attempt(self, command: Callable[[], object]) -> None:
        self._notice.say("")
        try:
            command()
        except BayesCoverError as error:
            self._notice.say(str(error))

    def _fill(self, cells: Sequence[Sequence[str]]) -> None:
        self._headings, *rows = cells
        self._grid.clear()
        self._grid.setRowCount(len(rows))
        self._grid.setColumnCount(len(self._headings))
        self._grid.setHorizontalHeaderLabels(self._headings)
        for number, texts in enumerate(rows):
            for place, text in enumerate(texts):
                self._grid.setItem(number, place, QTableWidgetItem(text))
        self._grid.resizeColumnsToContents()

    def _checked(self) -> list[list[str]]:
        """Raises the error that a run would."""
        grid, state = self._grid, [text.casefold() for text in self._headings].index(STATE)
        rows = [
            [
                item.text() if (item := grid.item(number, p)) else ""
                for p in range(grid.columnCount())
            ]
            for number in range(grid.rowCount())
        ]
        cells = [list(self._headings), *(texts for texts in rows if texts[state].strip())]
        read_tables(cells, self._classes, self._layers[0] if len(self._layers) == 1 else "")
        return cells

    def _add_row(self) -> None:
        """Beneath the current one. With its layer left empty, it belongs to the one above."""
        number = self._grid.currentRow() + 1 or self._grid.rowCount()
        self._grid.insertRow(number)
        self._grid.setCurrentCell(number, KEY_COLUMNS.index(STATE))

    def _load_layer(self) -> None:
        if key := self._source.currentData():
            self._fill(tidied(table_rows(layer_with_id(key), self._source.currentText())))

    def _load_file(self) -> None:
        kinds = tr("Tables (*.csv *.tsv *.xlsx *.ods *.gpkg)")
        if path := QFileDialog.getOpenFileName(self, tr("Load tables"), _start(), kinds)[0]:
            self._fill(tidied(table_rows(QgsVectorLayer(path), Path(path).name)))

    def _save(self) -> None:
        headings, *rows = self._checked()
        if name := QFileDialog.getSaveFileName(self, tr("Save tables"), _start(), "CSV (*.csv)")[0]:
            path = typed_path(
                name if Path(name).suffix else f"{name}.csv", TableDestination.SUFFIXES
            )
            require_own_file(path)
            with Staging() as staging:
                write_table(staging.draft(path), dict.fromkeys(headings, str), rows)
            self._notice.say(tr("Saved '{name}'.").format(name=path.name), ACCENT)

    def _finish(self, cells: list[list[str]]) -> None:
        self.chosen.emit(cells)
        self.accept()


def _start() -> str:
    return QgsProject.instance().homePath()

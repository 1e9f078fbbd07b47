"""The set-up page's part for more sources: making features, and comparing what is stacked."""

from __future__ import annotations

from pathlib import Path

from qgis.gui import QgsCollapsibleGroupBoxBasic
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QLineEdit, QWidget

from ..engine.errors import InputError
from ..engine.features.texture_settings import MEASURES, USUAL_WINDOW
from ..engine.text import tr
from .fields import options, set_value, values_of
from .forms import sensor_box
from .layouts import column, form
from .tasks import Values
from .widgets import Text, button, open_file

_WINDOWS = 3, 5, USUAL_WINDOW, 11, 15, 25, 51


class SourcesForm(QgsCollapsibleGroupBoxBasic):
    features_wanted, comparison_wanted = pyqtSignal(), pyqtSignal()

    def __init__(self) -> None:
        super().__init__(tr("Features and sources"))
        self._indices, self._texture = QCheckBox(tr("Indices")), QCheckBox(tr("Texture"))
        self._indices.setChecked(True)
        units = {tr("Power"): "power", tr("Amplitude"): "amplitude", tr("Decibels"): "decibels"}
        self._fields: dict[str, QWidget] = {
            "WINDOW": options({f"{side} × {side}": side for side in _WINDOWS}),
            "RANGE": QLineEdit(placeholderText=tr("From the imagery")),
            "SENSOR": sensor_box(),
            "BANDS": QLineEdit(placeholderText="blue,green,red,nir"),
            "RADAR": options({"–": None} | units),
        }
        set_value(self._fields["WINDOW"], USUAL_WINDOW)
        titles = tr("Window"), tr("Grey range"), tr("Sensor"), tr("Bands are"), tr("Radar is in")
        self._report, self._verdict = Path(), Text()
        self._compare = button(tr("Compare the stacked layers"), self.comparison_wanted.emit)
        self._open = button(tr("Open the comparison"), lambda: open_file(self._report))
        self.setLayout(
            column(
                self._indices,
                self._texture,
                form(dict(zip(titles, self._fields.values(), strict=True))),
                button(tr("Make and stack"), self.features_wanted.emit),
                6,
                self._compare,
                self._verdict,
                self._open,
                margin=6,
            )
        )
        self._open.hide()
        self.setCollapsed(True)
        self.collapsedStateChanged.connect(self._follow_folding)

    def _follow_folding(self, is_collapsed: bool) -> None:
        if not is_collapsed:  # unfolding shows every part
            self.show_comparison(self._verdict.text(), self._report)

    def values(self) -> Values:
        """For `features`."""
        if not self._indices.isChecked() and not self._texture.isChecked():
            raise InputError(tr("Tick indices, texture or both."))
        values = values_of(self._fields)
        values |= {"INDICES": ["usual"]} if self._indices.isChecked() else {}
        return values | ({"TEXTURE": list(MEASURES)} if self._texture.isChecked() else {})

    def show_comparison(self, verdict: str, report: Path) -> None:
        """An empty verdict removes it."""
        self._report = report
        self._verdict.say(verdict)
        self._open.setVisible(bool(verdict))

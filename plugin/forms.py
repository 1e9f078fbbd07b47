"""The set-up page's optional parts: aerosol error, and the advanced options."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import QgsMapLayer
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsFileWidget
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QCheckBox, QComboBox, QSpinBox, QWidget

from ..engine.atmosphere.depths import published_uncertainty
from ..engine.atmosphere.table import MOST_ASSUMED_DEPTH, MOST_SUN_ZENITH, MOST_UNCERTAINTY
from ..engine.models.graph.variants import DEFAULT_SAMPLE_SIZE, VARIANTS
from ..engine.models.methods import BASES, Recipe
from ..engine.text import tr
from ..processing_provider.aerosol import SENSORS
from ..processing_provider.parameters import model_filter
from ..processing_provider.realisations import realisations_filter
from .checkup import Checkup
from .choices import Choices
from .fields import (
    file_box,
    narrow,
    number_box,
    offer_optional_layers,
    on_change,
    options,
    set_value,
    value_of,
    values_of,
)
from .layouts import column, form, group, show_row
from .tasks import Values
from .widgets import Notice, figure

_SCALINGS = (1e-4, -0.1), (1e-4, 0), (2.75e-5, -0.2), (1, 0)


def sensor_box() -> QComboBox:
    return options({"–": None} | {name.title(): name for name in SENSORS})


class AerosolForm(QWidget):
    """Asks only for what the imagery does not say. An empty field shows the product's value."""

    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.switch, self.notice = QCheckBox(tr("Account for aerosol error")), Notice()
        self.switch.setToolTip(tr("Shows how far a wrong guess of the haze could move the map."))
        self.switch.setStyleSheet("font-weight: 600")
        self._is_decided = False  # by the user, or else the switch follows the product
        self._fields = {
            "AOD": number_box(0.01, MOST_ASSUMED_DEPTH, 3, 0.01, "–"),
            "AOD_UNCERTAINTY": number_box(0.01, MOST_UNCERTAINTY, 3, 0.01, "–"),
            "SUN_ZENITH": number_box(0, MOST_SUN_ZENITH, 1, 1, "–"),
            "SENSOR": sensor_box(),
        }
        titles = (
            tr("Sentinel-2, +1000"),
            tr("Sentinel-2, no offset"),
            tr("Landsat Collection 2"),
            tr("Reflectance, 0 to 1"),
        )
        self._scaling = options({"–": None} | {title: i for i, title in enumerate(titles)})
        self._scaling.setToolTip(
            tr("ESA has added 1000 since 25 January 2022. Some providers take it off again.")
        )
        names = tr("Aerosol depth"), tr("Uncertainty"), tr("Sun zenith"), tr("Sensor")
        rows = dict(zip(names, self._fields.values(), strict=True))
        self._form = form(rows | {tr("Values are"): self._scaling})
        details = group(column(self._form, self.notice))
        self.setLayout(column(self.switch, details))
        details.hide()
        self.switch.toggled.connect(details.setVisible)
        self.switch.clicked.connect(lambda: setattr(self, "_is_decided", True))
        for field in self.switch, self._scaling, *self._fields.values():
            on_change(field, self.changed.emit)

    def values(self) -> Values:
        scaling = () if value_of(self._scaling) is None else _SCALINGS[value_of(self._scaling)]
        return values_of(self._fields) | dict(zip(("SCALE", "OFFSET"), scaling, strict=False))

    def restore(self, choices: Choices | None) -> None:
        """Without choices, forget what was typed: it described other imagery."""
        values = choices.aerosol if choices else {}
        for name, field in self._fields.items():
            set_value(field, values.get(name))
        scaling = values.get("SCALE"), values.get("OFFSET")
        set_value(self._scaling, _SCALINGS.index(scaling) if scaling in _SCALINGS else None)
        self._is_decided = choices is not None
        self.switch.setChecked(bool(choices and choices.has_aerosol))

    def show_facts(self, found: Checkup) -> list[str]:
        """Returns the titles of the fields that are still needed."""
        facts, typed = found.acquisition, value_of(self._fields["AOD"])
        source = facts.aod_source if typed is None else ""
        known = {
            "AOD": facts.aod,
            "AOD_UNCERTAINTY": published_uncertainty(facts.aod or 0, source),
            "SUN_ZENITH": facts.sun_zenith,
        }
        for name, value in known.items():
            box = self._fields[name]
            box.setSpecialValueText(
                tr("Needed") if value is None else figure(value, box.decimals())
            )
        for field, is_known in (
            (self._fields["SENSOR"], found.knows_sensor),
            (self._scaling, found.knows_scaling),
        ):
            show_row(self._form, field, not is_known)
        needed = [self._fields[name] for name, value in known.items() if value is None]
        needed += [f for f in (self._fields["SENSOR"], self._scaling) if not f.isHidden()]
        if not self._is_decided:
            is_usable = facts.sun_zenith is not None and facts.sun_zenith <= MOST_SUN_ZENITH
            self.switch.setChecked(is_usable and facts.aod is not None and found.knows_scaling)
        return [self._form.labelForField(f).text() for f in needed if value_of(f) is None]


class AdvancedForm(QgsCollapsibleGroupBoxBasic):
    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__(tr("Advanced"))
        mask, seed = narrow(QComboBox()), QSpinBox()
        seed.setMaximum(10**6)
        methods = {
            tr("Fast (bqda)"): "bqda",
            tr("Often best (ensemble)"): "ensemble",
            tr("Sparse (rvm)"): "rvm",
            tr("As published (bqda-classic)"): "bqda-classic",
            tr("Graph network (graph)"): "graph",
        }
        bases = tr("Gaussian"), tr("Polynomial"), tr("Linear: prunes bands")
        self.training = {
            "METHOD": options(methods),
            "BASIS": options(dict(zip(bases, BASES, strict=True))),
            "VARIANT": options({name: name for name in reversed(VARIANTS)}),
            "NODES": options(
                {figure(DEFAULT_SAMPLE_SIZE * n): DEFAULT_SAMPLE_SIZE * n for n in (1, 10, 100)}
            ),
            "PRIORS": options({tr("As in the labels"): "labels", tr("All equal"): "equal"}),
            "SEED": seed,
            "PRIOR_MODEL": file_box(tr("None to build on"), model_filter()),
        }
        self.imagery = {
            "MASK": mask,
            "INVERT_MASK": QCheckBox(tr("Leave out what it marks")),
            "SCALE": number_box(1e-7, 1e6, 7, 1e-7, tr("The file's own")),
            "OFFSET": number_box(-1e6, 1e6, 4, 0.1, tr("The file's own")),
            "REALISATIONS": file_box(tr("Your own input error"), realisations_filter()),
        }
        self.folder = file_box(tr("Beside the project"), "")
        self.folder.setStorageMode(QgsFileWidget.StorageMode.GetDirectory)
        titles = [tr("Method"), tr("Basis"), tr("Variant"), tr("Nodes"), tr("Class priors")]
        titles += [tr("Random seed"), tr("Earlier model")]
        titles += [tr("Mask"), "", tr("Scale"), tr("Offset"), tr("Realisations")]
        fields = [*self.training.values(), *self.imagery.values()]
        layout = form(dict(zip(titles, fields, strict=True)) | {tr("Results in"): self.folder})
        layout.setContentsMargins(6, 6, 6, 6)
        self.setLayout(layout)
        self.setCollapsed(True)
        for name, field in (self.training | self.imagery).items():
            field.setObjectName(name)
            on_change(field, self.changed.emit)
        on_change(self.folder, self.changed.emit)
        on_change(self.training["METHOD"], self._follow_method)
        self.collapsedStateChanged.connect(self._follow_method)  # unfolding shows every part
        self._follow_method()

    def _follow_method(self) -> None:
        recipe = Recipe(value_of(self.training["METHOD"]))
        uses = {"BASIS": recipe.has_machine, "VARIANT": recipe.has_graph, "NODES": recipe.has_graph}
        for name, is_used in uses.items():
            self.training[name].setEnabled(is_used)
            show_row(self.layout(), self.training[name], is_used and not self.isCollapsed())

    def offer_masks(self, layers: Sequence[QgsMapLayer]) -> None:
        box = self.imagery["MASK"]
        chosen = box.currentData()
        offer_optional_layers(box, layers)
        if chosen and not box.currentData():
            self.setCollapsed(False)  # to show that the mask has gone

    def restore(self, choices: Choices) -> None:
        for fields, values in (self.training, choices.training), (self.imagery, choices.imagery):
            for name, field in fields.items():
                set_value(field, values.get(name))
        set_value(self.folder, choices.folder)

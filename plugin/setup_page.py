"""The page on which the imagery and the labels are chosen."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from qgis.core import Qgis, QgsMapLayer, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.gui import QgsCheckableComboBox
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QWidget

from ..engine.text import listing, tr
from .answers import answers
from .checkup import Checkup
from .choices import Choices, layer_with_id
from .fields import narrow, offer_layers, offer_optional_layers, offer_ticks, set_value, values_of
from .forms import AdvancedForm, AerosolForm
from .guessing import likeliest_imagery, likeliest_labels, points_kind
from .label_fields import LabelFields
from .layouts import column, form, group, heading
from .sources_form import SourcesForm
from .widgets import CAUTION, PROBLEM, Notice, Table, Text, button, figure, link


class SetupPage(QWidget):
    changed = pyqtSignal()
    example_wanted, product_wanted, label_layer_wanted = pyqtSignal(), pyqtSignal(), pyqtSignal()

    def __init__(self, is_result: Callable[[QgsMapLayer], bool]) -> None:
        super().__init__()
        self._is_result, self._model, self._is_quiet = is_result, "", False
        self._listed: list[tuple[str, str]] = []
        self._listed_imagery: str | None = None
        self._is_guessing = {"imagery": True, "labels": True}  # until the user chooses
        self._imagery, self._labels = narrow(QComboBox()), narrow(QComboBox())
        self._more = narrow(QgsCheckableComboBox())
        self._more.setDefaultText(tr("No other layers"))
        self._fields, self._classes = LabelFields(), Table(most_rows=16)
        self._aerosol, self.sources, self._advanced = AerosolForm(), SourcesForm(), AdvancedForm()
        self._notices = {"imagery": Notice(), "labels": Notice(), "aerosol": self._aerosol.notice}
        self._model_name, self._sites_note = Text(), Text()
        self.points = {
            kind: narrow(QComboBox()) for kind in ("SITES", "SAMPLE")
        }  # the field page's
        self._lay_out()
        self._imagery.activated.connect(lambda: self.choose_imagery(self._imagery.currentData()))
        self._labels.activated.connect(lambda: self.choose_labels(self._labels.currentData()))
        for signal in (
            self._more.checkedItemsChanged,
            self._fields.changed,
            *(box.activated for box in self.points.values()),
            self._aerosol.changed,
            self._advanced.changed,
        ):
            signal.connect(lambda: self._is_quiet or self.changed.emit())

    def _lay_out(self) -> None:
        welcome = tr(
            "Add imagery and labelled polygons to the project, or start with a simulated scene."
        )
        example = button(tr("Try the example"), self.example_wanted.emit, is_main=True)
        self._welcome = group(column(Text(welcome), example, 10))
        self._more_row = group(form({tr("Stack with"): self._more}))
        product = link(tr("Open product…"), "/mActionFileOpen.svg", self.product_wanted.emit)
        product.setToolTip(tr("A Sentinel-2 or Landsat download"))
        new = link(
            tr("New label layer…"), "/mActionNewGeoPackageLayer.svg", self.label_layer_wanted.emit
        )
        self._label_part = group(column(heading(tr("Labels"), new), self._labels, self._fields))
        unload = link(tr("Use labels"), "/mActionUndo.svg", lambda: self.choose_model(""))
        self._model_part = group(column(heading(tr("Model"), unload), self._model_name))
        self.setLayout(
            column(
                self._welcome,
                heading(tr("Imagery"), product),
                self._imagery,
                self._more_row,
                self._notices["imagery"],
                10,
                self._label_part,
                self._model_part,
                self._notices["labels"],
                self._classes,
                self._sites_note,
                10,
                self._aerosol,
                10,
                self.sources,
                self._advanced,
                margin=8,
            )
        )

    def choices(self) -> Choices:
        first = self._imagery.currentData()
        inputs = {"INPUT": [first, *self._more.checkedItemsData()]} if first else {}
        labels = {"LABELS": self._labels.currentData()} | self._fields.values()
        labels["SITES"] = self.points["SITES"].currentData()
        has_aerosol = self._aerosol.switch.isChecked()
        return Choices(
            inputs | values_of(self._advanced.imagery),
            {name: value for name, value in labels.items() if value}
            | values_of(self._advanced.training),
            self._model,
            has_aerosol,
            self._aerosol.values(),
            self._advanced.folder.filePath(),
            self.points["SAMPLE"].currentData() or "",
        )

    def restore(self, choices: Choices | None) -> None:
        """Without choices, start afresh."""
        given = choices or Choices()
        first, *more = given.imagery.get("INPUT") or [None]
        with self._one_change():
            self._is_guessing = {"imagery": not first, "labels": "LABELS" not in given.training}
            self._list_layers(first, more, given.training.get("LABELS"))
            self._list_fields(given.training.get("FIELD"))
            self._fields.choose_parents(given.training.get("PARENTS", []))
            self.sources.show_comparison("", Path())
            self.choose_model(given.model)
            set_value(self.points["SITES"], given.training.get("SITES"))
            set_value(self.points["SAMPLE"], given.sample)
            self._aerosol.restore(choices if first == self._imagery.currentData() else None)
            self._advanced.restore(given)

    def choose_imagery(self, key: str, *more: str) -> None:
        with self._one_change():
            self._is_guessing["imagery"] = False
            self._list_layers(key, list(more), self._labels.currentData())

    def choose_labels(self, key: str) -> None:
        with self._one_change():
            self._is_guessing["labels"] = False
            self.choose_model("")
            self._list_layers(self._imagery.currentData(), self._more.checkedItemsData(), key)

    def choose_points(self, kind: str, key: str) -> None:
        with self._one_change():
            self.follow_project()
            set_value(self.points[kind], key)

    def choose_model(self, path: str) -> None:
        with self._one_change():
            self._model = path
            self._model_name.say(Path(path).name)
            self._model_part.setVisible(bool(path))
            self._label_part.setVisible(not path)

    def follow_project(self) -> None:
        """Call when layers have come, gone or been renamed."""
        if self._usable_layers() != self._listed:
            with self._one_change():
                chosen = self._imagery.currentData(), self._more.checkedItemsData()
                self._list_layers(*chosen, self._labels.currentData())

    def stop_guessing(self) -> None:
        self._is_guessing = dict.fromkeys(self._is_guessing, False)

    def show_checkup(self, found: Checkup) -> None:
        for part, notice in self._notices.items():
            problem = found.problems.get(part, "")
            if (
                part == "labels"
                and self._labels.currentData()
                and not self._fields.values()["FIELD"]
            ):
                problem = "" if self._model else tr("Choose the field that holds the classes.")
            notice.say(
                problem or "\n".join(found.cautions.get(part, [])), PROBLEM if problem else CAUTION
            )
        rows = [(c.colour, c.name, figure(n) if n else "", figure(p)) for c, n, p in found.classes]
        self._classes.fill([tr("Class"), "" if self._model else tr("Labels"), tr("Pixels")], rows)
        self._sites_note.say(self._counted_sites() if rows and not self._model else "")
        if (needed := self._aerosol.show_facts(found)) and "aerosol" in found.problems:
            text = tr("The imagery does not record all that this needs. Fill in: {fields}.")
            self._aerosol.notice.say(text.format(fields=listing(needed)), CAUTION)

    def _counted_sites(self) -> str:
        if (sites := layer_with_id(self.points["SITES"].currentData() or "")) is None:
            return ""
        count = sum(bool(answer.name) for answer in answers(sites).values())
        text = tr("These counts include the visited sites in '{name}' ({count}).")
        return text.format(name=sites.name(), count=count) if count else ""

    @contextmanager
    def _one_change(self) -> Iterator[None]:
        was_quiet, self._is_quiet, before = self._is_quiet, True, self.choices()
        yield
        self._is_quiet = was_quiet
        if not was_quiet and self.choices() != before:
            self.changed.emit()

    def _usable_layers(self) -> list[tuple[str, str]]:
        """Their names and ids, in order."""
        layers = QgsProject.instance().mapLayers().values()
        usable = (layer for layer in layers if not self._is_result(layer))
        return sorted((layer.name().casefold(), layer.id()) for layer in usable)

    def _list_layers(self, imagery: str | None, more: list[str], labels: str | None) -> None:
        self._listed = self._usable_layers()
        usable = [layer_with_id(key) for _, key in self._listed]
        rasters = [
            r for r in usable if isinstance(r, QgsRasterLayer) and r.providerType() == "gdal"
        ]
        vectors = [v for v in usable if isinstance(v, QgsVectorLayer)]
        vectors = [v for v in vectors if v.isSpatial() or not v.isValid()]  # it may be repaired
        earlier = self._listed_imagery
        # A chosen layer that has gone is not replaced by a guess, which might go unnoticed.
        guess = likeliest_imagery(rasters) if self._is_guessing["imagery"] else None
        offer_layers(self._imagery, rasters, guess.id() if guess else imagery)
        self._listed_imagery = self._imagery.currentData()
        if self._imagery.currentData() != earlier:
            self._aerosol.restore(None)
        others = {r.id(): r.name() for r in rasters if r.id() != self._imagery.currentData()}
        offer_ticks(self._more, others, more)
        self._more_row.setVisible(len(rasters) > 1)
        self._welcome.setVisible(not rasters)

        kinds = {layer: points_kind(layer) for layer in vectors}
        for kind, box in self.points.items():
            offer_optional_layers(box, [layer for layer in vectors if kinds[layer] == kind])
        vectors = [layer for layer in vectors if not kinds[layer]]
        guess = likeliest_labels(vectors) if self._is_guessing["labels"] else None
        offer_layers(self._labels, vectors, guess.id() if guess else labels)
        self._list_fields()
        self._advanced.offer_masks(
            [*rasters, *(v for v in vectors if v.geometryType() == Qgis.GeometryType.Polygon)]
        )

    def _list_fields(self, wanted: str | None = None) -> None:
        self._fields.follow(self._labels.currentData() or "", wanted)

    def follow_fields(self) -> None:
        with self._one_change():
            self._list_fields()

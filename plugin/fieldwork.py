"""Running the field page's algorithms on the dock's result."""

from __future__ import annotations

from dataclasses import replace

from qgis.core import QgsProject, QgsVectorLayer

from ..engine.errors import InputError
from ..engine.text import tr
from ..processing_provider.algorithm import Results
from .answers import classes_checksum
from .choices import ACCURACY_REPORT_FILE, ACCURACY_TABLE_FILE, layer_with_id
from .errands import Errands
from .field_page import FieldPage
from .folders import new_folder
from .held_results import HeldResults
from .layer_tree import on_top
from .result import Assessed, Result
from .setup_page import SetupPage
from .tasks import Values


class Fieldwork:
    """Any of these may raise one of our errors, for the footer to show."""

    def __init__(
        self, page: FieldPage, setup: SetupPage, results: HeldResults, errands: Errands
    ) -> None:
        self._page, self._setup, self._errands = page, setup, errands
        self._maps, self._disposal = results.maps, results.disposal

    def find_sites(self) -> None:
        """The new layer holds the visited sites too, and takes the earlier one's place."""
        result, choices, earlier = self._result(), self._setup.choices(), self._page.sites.layer
        values: Values = {
            name: str(result.file(name.lower()))
            for name in ("PRIORITY", "PROBABILITIES", "VACUITY")
        }
        if all(layer_with_id(key) is not None for key in result.imagery["INPUT"]):
            values["INPUT"] = result.imagery["INPUT"]
        given = {"LABELS": choices.training.get("LABELS"), "VISITED": choices.training.get("SITES")}
        values |= {name: key for name, key in given.items() if key} | self._page.sites.values()
        self._make("fieldsites", values, "SITES", tr("Field sites"), earlier)

    def draw_sample(self) -> None:
        result, earlier = self._result(), self._page.sample.layer
        values = {"CLASSES": str(result.file("classes")), "PRIORITY": str(result.file("priority"))}
        drawn = self._setup.points["SAMPLE"].count() - 1
        settings = self._page.sample.values() | {
            "SEED": self._setup.choices().training["SEED"] + drawn
        }
        self._make("sample", values | settings, "SAMPLE", tr("Accuracy sample"), earlier)

    def assess(self) -> None:
        result, sample = self._result(), self._page.sample.layer
        if sample is None:
            return
        key, checksum = sample.id(), classes_checksum(sample)
        values = {name: str(result.file(name.lower())) for name in ("CLASSES", "PROBABILITIES")}
        self._disposal.keep(result.folder)
        folder = new_folder(str(result.folder), "accuracy")  # so that none replaces another
        files = {"TABLE": folder / ACCURACY_TABLE_FILE, "REPORT": folder / ACCURACY_REPORT_FILE}

        def show(results: Results) -> None:
            from ..engine.raster.vectors import read_rows

            if self._maps.result and self._maps.result.folder == result.folder:
                ends = "area_ha", "area_low_ha", "area_high_ha"
                areas = {
                    row["class"]: [row[end] for end in ends] for row in read_rows(files["TABLE"])
                }
                found = Assessed(key, results["VERDICT"], areas, folder.name, checksum)
                self._maps.result = replace(result, assessment=found)
                self._maps.result.save()
                self._page.refresh()
                self._page.assessed.emit()

        outputs = {name: str(path) for name, path in files.items()}
        self._errands.run("assess", values | {"SAMPLE": key} | outputs, show, folder)

    def _result(self) -> Result:
        if self._maps.result is None:
            raise InputError(tr("There is no map yet. Press Classify first."))
        return self._maps.result

    def _make(
        self, name: str, values: Values, output: str, title: str, earlier: QgsVectorLayer | None
    ) -> None:
        """In a folder of its own that is never deleted, since it will hold observations."""
        folder = new_folder(self._setup.choices().folder, output.lower())
        path = folder / f"{output.lower()}.gpkg"
        earlier_key = "" if earlier is None else earlier.id()

        def show(_: Results) -> None:
            if (node := QgsProject.instance().layerTreeRoot().findLayer(earlier_key)) is not None:
                node.setItemVisibilityChecked(False)
            number = self._setup.points[output].count()
            layer = QgsVectorLayer(str(path), f"{title} {number}" if number > 1 else title)
            self._setup.choose_points(output, on_top(layer).id())
            self._page.refresh()

        self._errands.run(name, values | {output: str(path)}, show, folder)

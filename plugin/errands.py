"""The dock's lesser jobs: getting data into the project, and models and commands out of it."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from qgis.core import QgsProject, QgsRasterLayer, QgsSettings, QgsVectorLayer
from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import QApplication, QFileDialog

from ..engine.errors import InputError
from ..engine.file_types import typed_path
from ..engine.staging import Staging, writing
from ..engine.text import tr
from ..engine.workflows.output_names import EXAMPLE_FILES
from ..processing_provider.algorithm import Results
from ..processing_provider.algorithms.import_product import product_filter
from ..processing_provider.parameters import model_filter
from .batches import batch_values
from .choices import AREAS_FILE, MODEL_FILE, layer_with_id
from .command import command
from .folders import discard, new_folder, profile_folder
from .footer import Footer
from .label_layer import keep_coloured, new_label_layer
from .layer_tree import add_once, on_top
from .result import Result
from .result_group import ResultGroup
from .setup_page import SetupPage
from .tasks import Lane, Outcome, Session, Values
from .widgets import open_file

_LAST_FOLDER = "BayesCover/lastFolder"


class Errands:
    """Any of these may raise one of our errors, for the footer to show."""

    def __init__(self, iface: QgisInterface, setup: SetupPage, footer: Footer, lane: Lane) -> None:
        self._iface, self._setup, self._footer, self._lane = iface, setup, footer, lane

    def try_example(self) -> None:
        """One that is there already is kept, since it may hold labels that the user added."""
        folder = profile_folder() / "example"
        imagery, labels = (folder / EXAMPLE_FILES[name] for name in ("IMAGERY", "LABELS"))

        def load() -> None:
            self._show_imagery(imagery, tr("Simulated scene"))
            layer = add_once(labels, lambda: QgsVectorLayer(str(labels), tr("Simulated labels")))
            keep_coloured(layer)
            self._setup.choose_labels(layer.id())
            self._footer.say(tr("This scene is simulated. Press Classify."))

        if imagery.exists() and labels.exists():
            load()
        else:
            self.run("exampledata", {"FOLDER": str(folder), "LOAD": False}, lambda _: load())

    def open_product(self) -> None:
        if not (
            path := self._ask(QFileDialog.getOpenFileName, tr("Open product"), product_filter())
        ):
            return
        folder = new_folder(self._setup.choices().folder, "product")
        scene = folder / "reflectance.vrt"
        is_archive = path.suffix.lower() in (".zip", ".tar", ".gz")
        name = (path if is_archive else path.parent).name.split(".")[0]
        values = {"PRODUCT": str(path), "OUTPUT": str(scene)}
        self.run("importproduct", values, lambda _: self._show_imagery(scene, name), folder)

    def new_labels(self) -> None:
        unasked = QFileDialog.Option.DontConfirmOverwrite  # an existing file only gains a layer
        title, kinds = tr("New label layer"), "GeoPackage (*.gpkg)"
        ask = partial(QFileDialog.getSaveFileName, options=unasked)
        if not (path := self._ask(ask, title, kinds, "labels.gpkg")):
            return
        imagery = [layer_with_id(key) for key in self._setup.choices().imagery.get("INPUT", [])]
        crs = imagery[0].crs() if imagery else QgsProject.instance().crs()
        layer = new_label_layer(_with_suffix(path, ".gpkg"), crs)
        on_top(layer)
        self._setup.choose_labels(layer.id())
        self._iface.setActiveLayer(layer)
        layer.startEditing()
        self._iface.actionAddFeature().trigger()
        self._footer.say(tr("Draw a polygon, right-click to end it, and type its class."))

    def load_model(self) -> None:
        if path := self._ask(QFileDialog.getOpenFileName, tr("Load a model"), model_filter()):
            self._setup.choose_model(str(path))

    def save_model(self, shown: ResultGroup | None) -> None:
        result = _result(shown)
        if path := self._ask_to_save(tr("Save the model"), model_filter(), MODEL_FILE):
            with Staging() as staging, writing(path):
                shutil.copyfile(result.folder / MODEL_FILE, staging.draft(path))
            self._footer.say(tr("Saved '{name}'.").format(name=path.name))

    def copy_command(self, maps: ResultGroup) -> None:
        if not (choices := self._setup.choices()).is_complete:
            raise InputError(tr("Choose the imagery and the labels first."))
        QApplication.clipboard().setText(command(choices, maps.result))
        self._footer.say(tr("The command is on the clipboard."))

    def map_scenes(self, shown: ResultGroup | None) -> None:
        choices = self._setup.choices()
        model = Path(choices.model) if choices.model else _result(shown).folder / MODEL_FILE
        title = tr("Map a folder of scenes")
        if scenes := QFileDialog.getExistingDirectory(self._setup, title, _start_folder()):
            self.open_dialog("batch", batch_values(Path(scenes), model, choices))

    def export_areas(self, maps: ResultGroup) -> None:
        if not (result := maps.result) or not result.areas:
            raise InputError(tr("There are no areas yet. Classify imagery that has a CRS first."))
        self.export_table(result.folder / AREAS_FILE)

    def export_table(self, table: Path) -> None:
        from ..engine.raster.vectors import read_rows, write_table

        if not (rows := read_rows(table)):
            message = tr("'{path}' is gone. Make it again first.")
            raise InputError(message.format(path=table))
        name = table.with_suffix(".csv").name
        if path := self._ask_to_save(tr("Export as CSV"), "CSV (*.csv)", name):
            fields = dict.fromkeys((field for field in rows[0] if field != "bounds"), str)
            with Staging() as staging:
                write_table(staging.draft(path), fields, [[r[f] for f in fields] for r in rows])
            self._footer.say(tr("Saved '{name}'.").format(name=path.name))

    def open_results(self, shown: ResultGroup | None) -> None:
        open_file(_result(shown).folder)

    def open_dialog(self, name: str, values: Values | None = None) -> None:
        """For an algorithm whose inputs are many files, which Processing's own form suits."""
        import processing  # QGIS's own plugin, which may load after ours

        processing.execAlgorithmDialog(f"bayescover:{name}", values or {})

    def run(
        self, name: str, values: Values, then: Callable[[Results], None], folder: Path | None = None
    ) -> None:
        def done(outcome: Outcome) -> None:
            verdict = (outcome.value or {}).get("VERDICT", "")  # which its page shows
            unsaid = tuple(text for text in outcome.warnings if text not in verdict)
            self._footer.report(replace(outcome, warnings=unsaid))
            if outcome.value is not None:
                then(outcome.value)

        session = Session()
        work = session.prepare(name, values)
        self._lane.start(
            session, work, done, "BayesCover", lambda: discard(folder) if folder else None
        )

    def _show_imagery(self, path: Path, name: str) -> None:
        layer = add_once(path, lambda: QgsRasterLayer(str(path), name))
        canvas = self._iface.mapCanvas()
        self._setup.choose_imagery(layer.id())
        canvas.setExtent(canvas.mapSettings().layerExtentToOutputExtent(layer, layer.extent()))
        canvas.refresh()

    def _ask_to_save(self, title: str, kinds: str, name: str) -> Path | None:
        """A file of the same type as `name`."""
        suffix = Path(name).suffix
        if path := self._ask(QFileDialog.getSaveFileName, title, kinds, name):
            if not path.suffix and not path.with_suffix(suffix).exists():
                path = path.with_suffix(suffix)
            typed_path(str(path), [suffix[1:]])
        return path

    def _ask(
        self, dialog: Callable[..., tuple[str, str]], title: str, kinds: str, name: str = ""
    ) -> Path | None:
        chosen, _ = dialog(self._setup, title, str(Path(_start_folder()) / name), kinds)
        if chosen:
            QgsSettings().setValue(_LAST_FOLDER, str(Path(chosen).parent))
        return Path(chosen) if chosen else None


def _result(shown: ResultGroup | None) -> Result:
    if not shown or not shown.result:
        raise InputError(tr("There is no model yet. Press Classify or Preview first."))
    return shown.result


def _start_folder() -> str:
    home = QgsProject.instance().homePath()
    return str(home or QgsSettings().value(_LAST_FOLDER, str(Path.home())))


def _with_suffix(path: Path, suffix: str) -> Path:
    return path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)

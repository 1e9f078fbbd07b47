"""The dock's lesser jobs: getting data into the project, and models and commands out of it."""

from __future__ import annotations

import shutil
from collections.abc import Callable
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
from .choices import MODEL_FILE, layer_with_id
from .command import command
from .folders import discard, new_folder, profile_folder
from .footer import Footer
from .label_layer import keep_coloured, new_label_layer
from .layer_tree import add_once, on_top
from .result_group import ResultGroup
from .setup_page import SetupPage
from .tasks import Lane, Outcome, Session, Values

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
        if not shown or not (result := shown.result):
            raise InputError(tr("There is no model yet. Press Classify or Preview first."))
        title = tr("Save the model")
        if path := self._ask(QFileDialog.getSaveFileName, title, model_filter(), MODEL_FILE):
            if not path.suffix and not path.with_suffix(".json").exists():
                path = path.with_suffix(".json")
            typed_path(str(path), ["json"])
            with Staging() as staging, writing(path):
                shutil.copyfile(result.folder / MODEL_FILE, staging.draft(path))
            self._footer.say(tr("Saved '{name}'.").format(name=path.name))

    def copy_command(self, maps: ResultGroup) -> None:
        if not (choices := self._setup.choices()).is_complete:
            raise InputError(tr("Choose the imagery and the labels first."))
        QApplication.clipboard().setText(command(choices, maps.result))
        self._footer.say(tr("The command is on the clipboard."))

    def open_dialog(self, name: str) -> None:
        """For an algorithm whose inputs are many files, which Processing's own form suits."""
        import processing  # QGIS's own plugin, which may load after ours

        processing.execAlgorithmDialog(f"bayescover:{name}")

    def run(
        self, name: str, values: Values, then: Callable[[Results], None], folder: Path | None = None
    ) -> None:
        def done(outcome: Outcome) -> None:
            self._footer.report(outcome)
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

    def _ask(
        self, dialog: Callable[..., tuple[str, str]], title: str, kinds: str, name: str = ""
    ) -> Path | None:
        start = QgsProject.instance().homePath() or QgsSettings().value(
            _LAST_FOLDER, str(Path.home())
        )
        chosen, _ = dialog(self._setup, title, str(Path(start) / name), kinds)
        if chosen:
            QgsSettings().setValue(_LAST_FOLDER, str(Path(chosen).parent))
        return Path(chosen) if chosen else None


def _with_suffix(path: Path, suffix: str) -> Path:
    return path if path.suffix.lower() == suffix else path.with_name(path.name + suffix)

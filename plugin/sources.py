"""Adding features to the stack, and comparing its layers."""

from __future__ import annotations

from qgis.core import QgsProject, QgsRasterLayer

from ..engine.errors import InputError
from ..engine.models.methods import PIXEL_METHODS
from ..engine.text import tr
from ..processing_provider.algorithm import Results
from .choices import layer_with_id
from .errands import Errands
from .folders import new_folder
from .layer_tree import on_top
from .setup_page import SetupPage

_IS_FEATURES = "bayescover/is-features"
_COMPARED = "LABELS", "FIELD", "PARENTS", "SITES", "METHOD", "BASIS", "SEED"


def make_features(setup: SetupPage, errands: Errands) -> None:
    """They take the place in the stack of any that were made before."""
    choices = setup.choices()
    chosen = choices.imagery.get("INPUT", [])
    sources = [key for key in chosen if not layer_with_id(key).customProperty(_IS_FEATURES)]
    if not sources:
        raise InputError(tr("Choose the imagery first."))
    scaling = {name: v for name, v in choices.imagery.items() if name in ("SCALE", "OFFSET")}
    values = setup.sources.values() | scaling | {"INPUT": sources}
    folder = new_folder(choices.folder, "features")
    setup.stop_guessing()

    def stack(results: Results) -> None:
        layer = QgsRasterLayer(results["OUTPUT"], tr("Features"))
        layer.setCustomProperty(_IS_FEATURES, True)
        node = QgsProject.instance().layerTreeRoot().findLayer(on_top(layer))
        node.setItemVisibilityChecked(False)
        if setup.choices().imagery.get("INPUT") == chosen:
            setup.choose_imagery(*sources, layer.id())

    errands.run("features", values | {"OUTPUT": str(folder / "features.tif")}, stack, folder)


def compare_sources(setup: SetupPage, errands: Errands) -> None:
    choices = setup.choices()
    if not choices.is_complete or choices.model or len(choices.imagery["INPUT"]) < 2:
        raise InputError(tr("Choose the labels, and stack the imagery with other layers first."))
    values = {name: v for name, v in choices.imagery.items() if name != "REALISATIONS"}
    values |= {name: v for name, v in choices.training.items() if name in _COMPARED}
    if values["METHOD"] not in PIXEL_METHODS:
        del values["METHOD"]
    folder = new_folder(choices.folder, "comparison")
    report = folder / "comparison.html"

    def show(results: Results) -> None:
        setup.sources.show_comparison(results["VERDICT"], report)

    errands.run("comparesources", values | {"REPORT": str(report)}, show, folder)

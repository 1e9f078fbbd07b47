"""Opening our graphs in QGIS's Modeler."""

from __future__ import annotations

from qgis.core import QgsApplication, QgsProcessingAlgorithm

from ..processing_provider.modeler import ModelerGraph, read_graph


def graph_titles() -> dict[str, str]:
    """By the names that `open_in_modeler` takes."""
    provider = QgsApplication.processingRegistry().providerById("bayescover")
    algorithms: list[QgsProcessingAlgorithm] = provider.algorithms()
    return {a.name(): a.displayName() for a in algorithms if isinstance(a, ModelerGraph)}


def open_in_modeler(name: str) -> None:
    """As a copy: saving asks for a file, and offers the user's own folder of models."""
    # QGIS's own plugin, which may load after ours.
    from processing.modeler.ModelerDialog import ModelerDialog  # type: ignore[import-untyped]

    designer = ModelerDialog.create(read_graph(name))
    # Or the saved copy would not reach the Toolbox until QGIS starts again.
    saved = QgsApplication.processingRegistry().providerById("model")
    designer.update_model.connect(saved.refreshAlgorithms)
    designer.show()
    designer.activate()

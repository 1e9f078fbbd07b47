"""The styled layers that training can write: the label audit, and the relevance vectors."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsProcessingAlgorithm, QgsProcessingParameterVectorDestination

from ..engine.file_types import typed_path
from ..engine.raster.styles import style_path
from ..engine.staging import Staging
from ..engine.text import tr
from .parameters import add
from .styles import save_categories

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.raster.grid import Grid
    from ..engine.workflows.train import Trained


def add_training_layers(algorithm: QgsProcessingAlgorithm) -> None:
    kinds = Qgis.ProcessingSourceType
    for name, title, kind, help_text in (
        (
            "AUDIT",
            tr("Label audit"),
            kinds.VectorAnyGeometry,
            tr(
                "The labels, most suspect first: those that look like another class or like no "
                "other."
            ),
        ),
        (
            "VECTORS",
            tr("Relevance vectors"),
            kinds.VectorPoint,
            tr("The few labelled pixels on which a relevance vector machine rests."),
        ),
    ):
        output = QgsProcessingParameterVectorDestination(name, title, kind, None, True, False)
        add(algorithm, output, help_text)


def reserve_audit(
    path: Path, crs: str, geometry: Qgis.GeometryType, staging: Staging
) -> Callable[[Trained], None]:
    from ..engine.models.audit import Verdict
    from ..engine.workflows.audit_layer import VERDICT_FIELD, write_audit

    draft, style = _reserve(path, staging)

    def write(trained: Trained) -> None:
        write_audit(trained, crs, draft)
        categories = [
            (Verdict.OTHER_CLASS.value, tr("Looks like another class"), "#e07b14"),
            (Verdict.UNUSUAL.value, tr("Unlike any other label"), "#6f4fa8"),
            (Verdict.FINE.value, tr("Fine"), "#c9d1d9"),
        ]
        save_categories(VERDICT_FIELD, geometry, categories, style)

    return write


def reserve_vectors(path: Path, grid: Grid, staging: Staging) -> Callable[[Trained], None]:
    from ..engine.workflows.vector_layer import CLASS_FIELD, write_vectors

    draft, style = _reserve(path, staging)

    def write(trained: Trained) -> None:
        write_vectors(trained, grid, draft)
        categories = [(kind.name, kind.name, kind.colour) for kind in trained.harvest.kinds]
        save_categories(CLASS_FIELD, Qgis.GeometryType.Point, categories, style)

    return write


def _reserve(path: Path, staging: Staging) -> tuple[Path, Path]:
    """Drafts of the layer and its style."""
    from ..engine.raster.vectors import require_own_file

    typed_path(str(path), ["gpkg"])
    drafts = staging.draft(path), staging.draft(style_path(path))
    require_own_file(path)
    return drafts

"""The label audit as a styled layer."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from qgis.core import Qgis, QgsProcessingAlgorithm, QgsProcessingParameterVectorDestination

from ..engine.staging import Staging
from ..engine.text import tr
from .destinations import typed_path
from .parameters import add
from .styles import save_categories, style_path

if TYPE_CHECKING:
    from collections.abc import Callable

    from ..engine.workflows.train import Trained


def add_audit(algorithm: QgsProcessingAlgorithm) -> None:
    kind = Qgis.ProcessingSourceType.VectorAnyGeometry
    add(
        algorithm,
        QgsProcessingParameterVectorDestination(
            "AUDIT", tr("Label audit"), kind, optional=True, createByDefault=False
        ),
        tr("The labels, most suspect first: those that look like another class or like no other."),
    )


def reserve_audit(
    path: Path, crs: str, geometry: Qgis.GeometryType, staging: Staging
) -> Callable[[Trained], None]:
    from ..engine.models.audit import Verdict
    from ..engine.raster.vectors import require_own_file
    from ..engine.workflows.audit_layer import VERDICT_FIELD, write_audit

    typed_path(str(path), ["gpkg"])
    draft, style = staging.draft(path), staging.draft(style_path(path))
    require_own_file(path)

    def write(trained: Trained) -> None:
        write_audit(trained, crs, draft)
        categories = [
            (Verdict.OTHER_CLASS.value, tr("Looks like another class"), "#e07b14"),
            (Verdict.UNUSUAL.value, tr("Unlike any other label"), "#6f4fa8"),
            (Verdict.FINE.value, tr("Fine"), "#c9d1d9"),
        ]
        save_categories(VERDICT_FIELD, geometry, categories, style)

    return write

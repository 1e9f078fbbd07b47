"""The label audit as a GeoPackage."""

from __future__ import annotations

from pathlib import Path

from ..raster.grid import Grid
from ..raster.vectors import write_features
from ..reports.labels import explain
from .labels import IDENTITY_FIELDS
from .points import pixel_outline
from .train import Trained

VERDICT_FIELD = "verdict"
_FIELDS = {
    **IDENTITY_FIELDS,
    "class": str,
    VERDICT_FIELD: str,
    "finding": str,
    "suspicion": float,
    "own_probability": float,
    "likeliest": str,
    "vacuity": float,
}


def write_audit(trained: Trained, grid: Grid, path: Path, *, as_polygons: bool) -> None:
    """Among polygons a site is drawn as its pixel, since QGIS shows one kind of shape a layer."""
    crop, classes, rows = trained.harvest, trained.harvest.kinds, []
    for finding in trained.learnt.findings:
        label = crop.labels[finding.label]
        values = (
            *label.identity,
            classes[crop.label_classes[finding.label]].name,
            finding.verdict.value,
            explain(finding, classes),
            finding.suspicion,
            finding.own_probability,
            classes[finding.likeliest].name,
            finding.vacuity,
        )
        is_outlined = label.site and as_polygons
        rows.append(
            (pixel_outline(grid, label.geometry) if is_outlined else label.geometry, values)
        )
    write_features(path, grid.crs, _FIELDS, rows)

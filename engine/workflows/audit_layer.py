"""The label audit as a GeoPackage."""

from __future__ import annotations

from pathlib import Path

from ..raster.vectors import write_features
from ..reports.labels import explain
from .train import Trained

VERDICT_FIELD = "verdict"
_FIELDS = {
    "label_id": int,
    "class": str,
    VERDICT_FIELD: str,
    "finding": str,
    "suspicion": float,
    "own_probability": float,
    "likeliest": str,
    "vacuity": float,
}


def write_audit(trained: Trained, crs: str, path: Path) -> None:
    crop, classes, rows = trained.harvest, trained.harvest.kinds, []
    for finding in trained.learnt.findings:
        label = crop.labels[finding.label]
        values = (
            label.id,
            classes[crop.label_classes[finding.label]].name,
            finding.verdict.value,
            explain(finding, classes),
            finding.suspicion,
            finding.own_probability,
            classes[finding.likeliest].name,
            finding.vacuity,
        )
        rows.append((label.geometry, values))
    write_features(path, crs, _FIELDS, rows)

"""The label audit as a GeoPackage."""

from __future__ import annotations

from pathlib import Path

from ..errors import OutputError
from ..raster.vectors import layer_names, write_features
from ..reports.training import explain
from ..text import listing, tr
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


def require_own_file(path: Path) -> None:
    """The file is replaced whole, so it must hold nothing else."""
    if others := [name for name in layer_names(path) if name != path.stem]:
        message = tr("'{name}' holds other layers ({layers}). Give the audit a file of its own.")
        raise OutputError(message.format(name=path.name, layers=listing(others)))


def write_audit(trained: Trained, crs: str, path: Path) -> None:
    crop, classes, rows = trained.harvest, trained.model.classes, []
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

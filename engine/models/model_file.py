"""The model file: versioned JSON that holds data only. docs/files.md describes it."""

from __future__ import annotations

import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from ..arrays import Floats
from ..json_files import FileKind, json_text, numbers, positive, require
from ..staging import write_text
from ..text import tr
from .band_space import Bend
from .bands import MOST_BANDS, Band
from .discriminant import Densities, Discriminant
from .legend import LARGEST_ID, MOST_CLASSES, LandClass
from .mixture import Mixture
from .model import Model
from .moments import Moments
from .vacuity import Familiarity, VacuityScale


def _kind() -> FileKind:
    return FileKind(
        "bayescover-model",
        1,
        unreadable=tr("Cannot read the model '{name}': {cause}."),
        foreign=tr(
            "'{name}' is not a BayesCover model, or is damaged. Choose the JSON file that "
            "'Train a model' wrote."
        ),
        newer=tr("The model '{name}' comes from a newer BayesCover. Update the plugin."),
        damaged=tr("The model '{name}' is damaged ({cause}). Restore it, or train it again."),
    )


def save_model(model: Model, path: Path) -> None:
    write_text(path, model_text(model))


def model_text(model: Model) -> str:
    classifier, densities = model.classifier, model.classifier.densities
    document = _kind().heading() | {
        "method": model.method,
        "bands": [asdict(band) for band in model.bands],
        "used_bands": model.used,
        "bend": densities.bend and asdict(densities.bend),
        "projection": densities.projection,
        "band_weights": densities.familiarity.band_weights,
        "temperature": classifier.temperature,
        "vacuity": asdict(classifier.vacuity_scale),
        "classes": [_class_entry(model, k) for k in range(len(model.classes))],
    }
    return json_text(document)


def _class_entry(model: Model, k: int) -> dict[str, object]:
    densities = model.classifier.densities
    mixture, familiarity = densities.mixture, densities.familiarity
    return asdict(model.classes[k]) | {
        "prior": model.classifier.priors[k],
        "count": model.moments.counts[k],
        "evidence": model.evidence[k],
        "mean": model.moments.means[k],
        "scatter": _lower_triangle(model.moments.scatters[k]),
        "components": [
            {
                "weight": mixture.weights[c],
                "dof": mixture.dofs[c],
                "mean": mixture.means[c],
                "scale": _lower_triangle(mixture.scales[c]),
                "lift": mixture.lifts[c],
                "share": familiarity.shares[c],
                "centre": familiarity.centres[c],
            }
            for c in np.flatnonzero(mixture.owners == k)
        ],
    }


def load_model(path: Path) -> Model:
    return _kind().load(path, _parse)


def _parse(document: dict[str, Any]) -> Model:
    bands, used, classes = document["bands"], tuple(document["used_bands"]), document["classes"]
    require(len(bands) <= MOST_BANDS, "bands")
    require(used and all(isinstance(i, int) and 0 <= i < len(bands) for i in used), "used_bands")
    ids = {entry["id"] for entry in classes}
    require(2 <= len(ids) == len(classes) <= MOST_CLASSES, "classes")
    return Model(
        method=str(document["method"]),
        bands=tuple(map(Band.from_entry, bands)),
        used=used,
        classes=tuple(map(_land_class, classes)),
        moments=Moments(
            positive(classes, "count"),
            numbers(classes, "mean", len(used)),
            _symmetric(classes, "scatter", len(used)),
        ),
        evidence=positive(classes, "evidence"),
        classifier=Discriminant(
            _densities(document, len(used)),
            positive(classes, "prior"),
            positive([document], "temperature").item(),
            VacuityScale(
                numbers([document["vacuity"]], "centre").item(),
                positive([document["vacuity"]], "width").item(),
            ),
        ),
    )


def _densities(document: dict[str, Any], bands: int) -> Densities:
    bend, projection, axes = None, None, bands
    if entry := document["bend"]:
        bend = Bend(numbers([entry], "origins", bands)[0], positive([entry], "units", bands)[0])
    if document["projection"]:
        axes = len(document["projection"])
        projection = numbers([document], "projection", axes, bands)[0]
    sizes = [len(entry["components"]) for entry in document["classes"]]
    require(all(sizes), "components")
    components = [component for entry in document["classes"] for component in entry["components"]]
    mixture = Mixture(
        owners=np.repeat(np.arange(len(sizes)), sizes),
        weights=positive(components, "weight"),
        dofs=positive(components, "dof"),
        means=numbers(components, "mean", axes),
        scales=_symmetric(components, "scale", axes),
        lifts=numbers([{"lift": 0} | component for component in components], "lift"),
    )
    np.linalg.cholesky(mixture.scales)  # raises unless they are positive definite
    familiarity = Familiarity(
        positive(components, "share"),
        numbers(components, "centre", bands),
        positive([document], "band_weights", bands)[0],
    )
    return Densities(bend, projection, mixture, familiarity)


def _land_class(entry: dict[str, Any]) -> LandClass:
    require(isinstance(entry["id"], int) and abs(entry["id"]) <= LARGEST_ID, "id")
    require(re.fullmatch("#[0-9a-fA-F]{6}", entry["colour"]), "colour")
    return LandClass(entry["id"], str(entry["name"]), entry["colour"])


def _symmetric(entries: list[Any], key: str, size: int) -> Floats:
    rows, columns = np.tril_indices(size)
    triangles = numbers(entries, key, len(rows))
    matrices = np.empty((len(entries), size, size))
    matrices[:, rows, columns] = matrices[:, columns, rows] = triangles
    return matrices


def _lower_triangle(matrix: Floats) -> Floats:
    return matrix[np.tril_indices(len(matrix))]

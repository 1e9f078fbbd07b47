"""The model file: versioned JSON that holds data only. docs/files.md describes it."""

from __future__ import annotations

import json
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..staging import write_text
from ..text import tr
from ..version import VERSION
from .band_space import Bend
from .bands import MOST_BANDS, Band
from .discriminant import Densities, Discriminant
from .legend import LARGEST_ID, MOST_CLASSES, LandClass
from .mixture import Mixture
from .model import Model
from .moments import Moments
from .vacuity import Familiarity, VacuityScale

FORMAT, FORMAT_VERSION = "bayescover-model", 1


def save_model(model: Model, path: Path) -> None:
    write_text(path, model_text(model))


def model_text(model: Model) -> str:
    """One line for each band and class, so that the file can be read and compared."""
    classifier, densities = model.classifier, model.classifier.densities
    document = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "written_by": f"BayesCover {VERSION}",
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
    lines = (f' "{key}": {_lines(value)}' for key, value in document.items())
    return "{\n" + ",\n".join(lines) + "\n}\n"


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
                "share": familiarity.shares[c],
                "centre": familiarity.centres[c],
            }
            for c in np.flatnonzero(mixture.owners == k)
        ],
    }


def load_model(path: Path) -> Model:
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        message = tr("Cannot read the model '{name}': {cause}.")
        raise InputError(message.format(name=path.name, cause=error.strerror)) from error
    except (ValueError, RecursionError):
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        message = tr(
            "'{name}' is not a BayesCover model, or is damaged. Choose the JSON file that "
            "'Train a model' wrote."
        )
        raise InputError(message.format(name=path.name))
    try:
        if document["format_version"] > FORMAT_VERSION:
            message = tr("The model '{name}' comes from a newer BayesCover. Update the plugin.")
            raise InputError(message.format(name=path.name))
        return _parse(document)
    except (KeyError, TypeError, ValueError, OverflowError) as error:
        message = tr("The model '{name}' is damaged ({cause}). Restore it, or train it again.")
        raise InputError(message.format(name=path.name, cause=repr(error))) from error


def _parse(document: dict[str, Any]) -> Model:
    bands, used, classes = document["bands"], tuple(document["used_bands"]), document["classes"]
    _require(len(bands) <= MOST_BANDS, "bands")
    _require(used and all(isinstance(i, int) and 0 <= i < len(bands) for i in used), "used_bands")
    ids = {entry["id"] for entry in classes}
    _require(2 <= len(ids) == len(classes) <= MOST_CLASSES, "classes")
    return Model(
        method=str(document["method"]),
        bands=tuple(map(_band, bands)),
        used=used,
        classes=tuple(map(_land_class, classes)),
        moments=Moments(
            _positive(classes, "count"),
            _numbers(classes, "mean", len(used)),
            _symmetric(classes, "scatter", len(used)),
        ),
        evidence=_positive(classes, "evidence"),
        classifier=Discriminant(
            _densities(document, len(used)),
            _positive(classes, "prior"),
            _positive([document], "temperature").item(),
            VacuityScale(
                _numbers([document["vacuity"]], "centre").item(),
                _positive([document["vacuity"]], "width").item(),
            ),
        ),
    )


def _densities(document: dict[str, Any], bands: int) -> Densities:
    bend, projection, axes = None, None, bands
    if entry := document["bend"]:
        bend = Bend(_numbers([entry], "origins", bands)[0], _positive([entry], "units", bands)[0])
    if document["projection"]:
        axes = len(document["projection"])
        projection = _numbers([document], "projection", axes, bands)[0]
    sizes = [len(entry["components"]) for entry in document["classes"]]
    _require(all(sizes), "components")
    components = [component for entry in document["classes"] for component in entry["components"]]
    mixture = Mixture(
        owners=np.repeat(np.arange(len(sizes)), sizes),
        weights=_positive(components, "weight"),
        dofs=_positive(components, "dof"),
        means=_numbers(components, "mean", axes),
        scales=_symmetric(components, "scale", axes),
    )
    np.linalg.cholesky(mixture.scales)  # raises unless they are positive definite
    familiarity = Familiarity(
        _positive(components, "share"),
        _numbers(components, "centre", bands),
        _positive([document], "band_weights", bands)[0],
    )
    return Densities(bend, projection, mixture, familiarity)


def _band(entry: dict[str, Any]) -> Band:
    wavelength = None if entry["wavelength"] is None else _positive([entry], "wavelength").item()
    scale, offset = (_numbers([entry], key).item() for key in ("scale", "offset"))
    name, sensor = str(entry["name"]), str(entry["sensor"])
    return Band(name, bool(entry["named"]), sensor, wavelength, scale, offset)


def _land_class(entry: dict[str, Any]) -> LandClass:
    _require(isinstance(entry["id"], int) and abs(entry["id"]) <= LARGEST_ID, "id")
    _require(re.fullmatch("#[0-9a-fA-F]{6}", entry["colour"]), "colour")
    return LandClass(entry["id"], str(entry["name"]), entry["colour"])


def _numbers(entries: list[Any], key: str, *shape: int) -> Floats:
    values = np.array([entry[key] for entry in entries], float)
    _require(values.shape == (len(entries), *shape) and np.isfinite(values).all(), key)
    return values


def _positive(entries: list[Any], key: str, *shape: int) -> Floats:
    values = _numbers(entries, key, *shape)
    _require((values > 0).all(), key)
    return values


def _symmetric(entries: list[Any], key: str, size: int) -> Floats:
    rows, columns = np.tril_indices(size)
    triangles = _numbers(entries, key, len(rows))
    matrices = np.empty((len(entries), size, size))
    matrices[:, rows, columns] = matrices[:, columns, rows] = triangles
    return matrices


def _require(condition: object, key: str) -> None:
    if not condition:
        raise ValueError(key)


def _lower_triangle(matrix: Floats) -> Floats:
    return matrix[np.tril_indices(len(matrix))]


def _lines(value: object) -> str:
    if isinstance(value, list):
        return "[\n  " + ",\n  ".join(map(_lines, value)) + "\n ]"
    return json.dumps(value, ensure_ascii=False, allow_nan=False, default=np.ndarray.tolist)

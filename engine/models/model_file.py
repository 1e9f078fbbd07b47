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
from .bands import MOST_BANDS, Band
from .discriminant import Discriminant
from .legend import LARGEST_ID, MOST_CLASSES, LandClass
from .mixture import Mixture
from .model import Model
from .moments import Moments

FORMAT, FORMAT_VERSION = "bayescover-model", 1


def save_model(model: Model, path: Path) -> None:
    write_text(path, model_text(model))


def model_text(model: Model) -> str:
    """One line for each band and class, so that the file can be read and compared."""
    classifier, moments, mixture = model.classifier, model.moments, model.classifier.mixture
    document = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "written_by": f"BayesCover {VERSION}",
        "method": model.method,
        "temperature": classifier.temperature,
        "vacuity": {"centre": classifier.vacuity_centre, "width": classifier.vacuity_width},
        "bands": [asdict(band) | {"used": i in model.used} for i, band in enumerate(model.bands)],
        "classes": [
            asdict(land_class)
            | {
                "prior": classifier.priors[k],
                "count": moments.counts[k],
                "mean": moments.means[k].tolist(),
                "scatter": _lower_triangle(moments.scatters[k]),
                "components": [
                    {
                        "weight": mixture.weights[c],
                        "dof": mixture.dofs[c],
                        "mean": mixture.means[c].tolist(),
                        "scale": _lower_triangle(mixture.scales[c]),
                    }
                    for c in np.flatnonzero(mixture.owners == k)
                ],
            }
            for k, land_class in enumerate(model.classes)
        ],
    }
    return (
        "{\n"
        + ",\n".join(f' "{key}": {_lines(value)}' for key, value in document.items())
        + "\n}\n"
    )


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
    bands, classes = document["bands"], document["classes"]
    used = tuple(index for index, band in enumerate(bands) if band["used"])
    _require(used and len(bands) <= MOST_BANDS, "bands")
    _require(
        2 <= len({entry["id"] for entry in classes}) == len(classes) <= MOST_CLASSES, "classes"
    )
    _require(all(entry["components"] for entry in classes), "components")
    components = [component for entry in classes for component in entry["components"]]
    mixture = Mixture(
        owners=np.repeat(np.arange(len(classes)), [len(entry["components"]) for entry in classes]),
        weights=_positive(components, "weight"),
        dofs=_positive(components, "dof"),
        means=_numbers(components, "mean", len(used)),
        scales=_symmetric(components, "scale", len(used)),
    )
    np.linalg.cholesky(mixture.scales)  # raises unless they are positive definite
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
        classifier=Discriminant(
            mixture,
            _positive(classes, "prior"),
            _positive([document], "temperature").item(),
            _numbers([document["vacuity"]], "centre").item(),
            _positive([document["vacuity"]], "width").item(),
        ),
    )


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


def _positive(entries: list[Any], key: str) -> Floats:
    values = _numbers(entries, key)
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


def _lower_triangle(matrix: Floats) -> list[float]:
    return matrix[np.tril_indices(len(matrix))].tolist()


def _lines(value: object) -> str:
    if isinstance(value, list):
        return "[\n  " + ",\n  ".join(map(_lines, value)) + "\n ]"
    return json.dumps(value, ensure_ascii=False, allow_nan=False)

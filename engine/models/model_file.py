"""The model file: versioned JSON that holds data only. docs/files.md describes it."""

from __future__ import annotations

import hashlib
import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from ..json_files import (
    FileKind,
    indices,
    json_text,
    lower_triangle,
    numbers,
    positive,
    require,
    symmetric,
)
from ..staging import write_text
from ..text import tr
from .bands import MOST_BANDS, Band
from .classifier_file import classifier_entry, parse_classifier
from .legend import LARGEST_ID, MOST_CLASSES, LandClass
from .lineage import MOST_PARENTS, Lineages
from .model import Model
from .moments import Moments


def _kind() -> FileKind:
    return FileKind(
        "bayescover-model",
        2,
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


def model_checksum(model: Model) -> str:
    return hashlib.sha256(model_text(model).encode()).hexdigest()


def model_text(model: Model) -> str:
    entry, lineages = classifier_entry(model.classifier, len(model.classes)), model.lineages
    entry["classes"] = [_class_entry(model, k) | own for k, own in enumerate(entry["classes"])]
    document = _kind().heading() | {
        "method": model.method,
        "bands": [asdict(band) for band in model.bands],
        "used_bands": model.used,
    }
    if lineages.parents:
        document["levels"] = [
            {"classes": [asdict(parent) for parent in parents], "owners": lineages.owners(level)}
            for level, parents in enumerate(lineages.parents)
        ]
    return json_text(document | entry)


def _class_entry(model: Model, k: int) -> dict[str, object]:
    return asdict(model.classes[k]) | {
        "count": model.moments.counts[k],
        "evidence": model.evidence[k],
        "mean": model.moments.means[k],
        "scatter": lower_triangle(model.moments.scatters[k]),
    }


def load_model(path: Path) -> Model:
    return _kind().load(path, _parse)


def _parse(document: dict[str, Any]) -> Model:
    bands, used, classes = document["bands"], tuple(document["used_bands"]), document["classes"]
    require(len(bands) <= MOST_BANDS, "bands")
    require(used and all(isinstance(i, int) and 0 <= i < len(bands) for i in used), "used_bands")
    legend, lineages = _legend(classes), _lineages(document.get("levels", []), len(classes))
    return Model(
        method=str(document["method"]),
        bands=tuple(map(Band.from_entry, bands)),
        used=used,
        classes=legend,
        lineages=lineages,
        moments=Moments(
            positive(classes, "count"),
            numbers(classes, "mean", len(used)),
            symmetric(classes, "scatter", len(used)),
        ),
        evidence=positive(classes, "evidence"),
        classifier=parse_classifier(document, len(used), lineages),
    )


def _lineages(levels: list[Any], class_count: int) -> Lineages:
    require(len(levels) <= MOST_PARENTS, "levels")
    parents = tuple(_legend(level["classes"]) for level in levels)
    columns = [np.arange(class_count)]
    for level, own in zip(levels[::-1], parents[::-1], strict=True):
        owners = indices([level], "owners", len(own), class_count)[0]
        pairs = set(zip(owners, columns[0], strict=True))
        require(len(set(owners)) == len(own) and len(pairs) == len(set(columns[0])), "owners")
        columns.insert(0, owners)
    return Lineages(np.column_stack(columns), parents)


def _legend(entries: list[Any]) -> tuple[LandClass, ...]:
    require(2 <= len({entry["id"] for entry in entries}) == len(entries) <= MOST_CLASSES, "classes")
    for entry in entries:
        require(isinstance(entry["id"], int) and abs(entry["id"]) <= LARGEST_ID, "id")
        require(re.fullmatch("#[0-9a-fA-F]{6}", entry["colour"]), "colour")
    return tuple(LandClass(entry["id"], str(entry["name"]), entry["colour"]) for entry in entries)

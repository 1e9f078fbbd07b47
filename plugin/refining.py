"""Combining and smoothing the dock's result.

It always starts from the model's own maps, so that trying again never counts a layer twice.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from qgis.core import QgsVectorLayer

from ..engine.errors import InputError
from ..engine.raster.source import Raster
from ..engine.staging import writing
from ..engine.text import tr
from ..processing_provider.maps import USUAL_MAPS
from .choices import AREAS_FILE, MODEL_FILE, REPORT_FILE, VECTORS_FILE, layer_with_id
from .result import ORIGINAL_FOLDER, Refinement, Result, read_areas, write_blends
from .table_editor import as_layer
from .tasks import Session, Values

_TABLES_FILE = "tables.csv"
_HANDED_ON = "CLASSES", "PROBABILITIES", "VACUITY"  # to the next run, and to the inspector


def prepare_refinement(
    result: Result, wishes: Refinement, training: Values, folder: Path, session: Session
) -> Callable[[], Result]:
    """Reads the layers now, and returns the work. With no wishes, that undoes them all."""
    if (original := result.original) is None:
        raise InputError(tr("The model's own maps are gone. Press Classify first."))
    runs: dict[str, Values] = {}
    if wishes.layers:
        runs["combine"] = _evidence(wishes, training) | {
            "OUTPUT_TABLES": str(folder / _TABLES_FILE)
        }
    if wishes.radius:
        runs["smooth"] = {"RADIUS": wishes.radius}
    steps, source = [], original.folder
    for name, values in runs.items():
        is_last = name == list(runs)[-1]
        target = folder if is_last else folder / name
        files = {"INPUT_PROBABILITIES": "probabilities.tif", "INPUT_VACUITY": "vacuity.tif"}
        values |= {key: Raster(str(source / file)) for key, file in files.items()}
        maps = *(USUAL_MAPS if is_last else _HANDED_ON), "STEPS"
        values |= {key: str(target / f"{key.lower()}.tif") for key in maps}
        values |= {"AREAS": str(folder / AREAS_FILE)} if is_last and original.areas else {}
        steps.append(session.prepare(name, values))
        source = target

    def work() -> Result:
        with writing(folder):
            copy = folder / ORIGINAL_FOLDER if steps else folder
            shutil.copytree(original.folder, copy, copy_function=_copy, dirs_exist_ok=True)
        if not steps:
            return replace(original, folder=folder)
        for step in steps:
            step()
        return _summarise(original, wishes, folder, session)

    return work


def _evidence(wishes: Refinement, training: Values) -> Values:
    """`combine` takes the maps that have no vacuity last."""
    values = {name: training[name] for name in ("LABELS", "FIELD") if training.get("FIELD")}
    for key, detail in sorted(wishes.layers.items(), key=lambda entry: not entry[1]):
        if isinstance(layer := layer_with_id(key), QgsVectorLayer):
            given = {"EVIDENCE_VECTORS": [key], "EVIDENCE_FIELDS": [detail]}
        elif layer.bandCount() > 1:
            given = {"EVIDENCE_PROBABILITIES": [key], "EVIDENCE_VACUITY": [detail] * bool(detail)}
        else:
            given = {"EVIDENCE_RASTERS": [key]}
        values |= {name: values.get(name, []) + items for name, items in given.items()}
    return values | ({"TABLES": as_layer(wishes.tables)} if wishes.has_own_tables else {})


def _summarise(original: Result, wishes: Refinement, folder: Path, session: Session) -> Result:
    from ..engine.raster.vectors import read_cells
    from ..engine.workflows.changes import write_changes

    with writing(folder):
        for name in MODEL_FILE, REPORT_FILE, VECTORS_FILE:
            if (original.folder / name).exists():
                shutil.copyfile(original.folder / name, folder / name)
    used = replace(wishes, tables=read_cells(folder / _TABLES_FILE)) if wishes.layers else wishes
    result = replace(
        original,
        folder=folder,
        areas=read_areas(folder),
        changed=None,
        assessment=None,
        refinement=used,
    )
    write_blends(result)
    maps = original.file("classes"), result.file("classes")
    write_changes(*maps, result.classes, result.file("changed"), session.job)
    result.save()
    return result


def _copy(source: str, target: str) -> None:
    """Maps are large and never change, so a link will do where the disk allows one."""
    try:
        (os.link if source.endswith(".tif") else shutil.copyfile)(source, target)
    except OSError:
        shutil.copyfile(source, target)

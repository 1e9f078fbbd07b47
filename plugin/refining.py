"""Combining and smoothing the dock's result.

It always starts from the model's own maps, so that trying again never counts a layer twice.
"""

from __future__ import annotations

import shutil
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from qgis.core import QgsFeature, QgsProcessingException, QgsVectorLayer

from ..engine.errors import InputError
from ..engine.raster.source import Raster
from ..engine.staging import writing
from ..engine.text import tr
from ..processing_provider.algorithm import Results
from ..processing_provider.maps import USUAL_MAPS
from .choices import AREAS_FILE, MODEL_FILE, REPORT_FILE, VECTORS_FILE, Choices, layer_with_id
from .folders import copy_folder
from .result import (
    ORIGINAL_FOLDER,
    Refinement,
    Result,
    prepare_run,
    read_areas,
    with_changes,
    write_blends,
)
from .tasks import Session, Values

TABLES_FILE = "tables.csv"
_HANDED_ON = "CLASSES", "PROBABILITIES", "VACUITY"  # to the next run, and to the inspector


def prepare_refinement(
    result: Result, wishes: Refinement, training: Values, folder: Path, session: Session
) -> Callable[[], Result]:
    """Reads the layers now, and returns the work. With no wishes, that undoes them all."""
    if (original := result.original) is None:
        raise InputError(tr("The model's own maps are gone. Press Classify first."))
    steps = _prepare_steps(wishes, training, original.folder, folder, bool(original.areas), session)

    def work() -> Result:
        if not steps:
            return _copied(original, folder)
        _copied(original, folder / ORIGINAL_FOLDER)
        for step in steps:
            step()
        return _summarise(original, wishes, folder, None, session)

    return work


def prepare_refined_run(
    choices: Choices, wishes: Refinement, earlier: Result | None, folder: Path, session: Session
) -> Callable[[], Result]:
    """A whole run, and then the wishes. If those fail, the run's own maps are the result."""
    if wishes.is_empty:
        return prepare_run(choices, folder, "", earlier, session)
    inner = folder / ORIGINAL_FOLDER
    run = prepare_run(choices, inner, "", earlier and earlier.original, session)
    steps = _prepare_steps(wishes, choices.training, inner, folder, choices.has_areas, session)

    def work() -> Result:
        original = run()
        try:
            for step in steps:
                step()
        except QgsProcessingException as error:
            session.job.check()
            text = tr("The new map is neither combined nor smoothed. {cause}")
            session.job.warn(text.format(cause=error))
            return _copied(original, folder)
        return _summarise(original, wishes, folder, earlier, session)

    return work


def _prepare_steps(
    wishes: Refinement,
    training: Values,
    source: Path,
    folder: Path,
    has_areas: bool,
    session: Session,
) -> list[Callable[[], Results]]:
    runs = refinement_steps(wishes, training, source, folder, has_areas)
    if wishes.layers and wishes.has_own_tables:
        runs["combine"]["TABLES"] = _as_layer(wishes.tables)
    return [session.prepare(name, values) for name, values in runs.items()]


def _copied(result: Result, folder: Path) -> Result:
    with writing(folder):
        copy_folder(result.folder, folder)
    return replace(result, folder=folder)


def refinement_steps(
    wishes: Refinement, training: Values, source: Path, folder: Path, has_areas: bool
) -> dict[str, Values]:
    """The algorithms that lead from the maps in `source` to those in `folder`, but for TABLES."""
    runs: dict[str, Values] = {}
    if wishes.layers:
        runs["combine"] = _evidence(wishes, training) | {"OUTPUT_TABLES": str(folder / TABLES_FILE)}
    if wishes.radius:
        runs["smooth"] = {"RADIUS": wishes.radius}
    for name, values in runs.items():
        is_last = name == list(runs)[-1]
        target = folder if is_last else folder / name
        files = {"INPUT_PROBABILITIES": "probabilities.tif", "INPUT_VACUITY": "vacuity.tif"}
        values |= {key: Raster(str(source / file)) for key, file in files.items()}
        maps = *(USUAL_MAPS if is_last else _HANDED_ON), "STEPS"
        values |= {key: str(target / f"{key.lower()}.tif") for key in maps}
        values |= {"AREAS": str(folder / AREAS_FILE)} if is_last and has_areas else {}
        source = target
    return runs


def _evidence(wishes: Refinement, training: Values) -> Values:
    values = {name: training[name] for name in ("LABELS", "FIELD") if training.get("FIELD")}
    for key, detail in wishes.layers.items():
        if (layer := layer_with_id(key)) is None:
            raise _gone()
        if isinstance(layer, QgsVectorLayer):
            given = {"EVIDENCE_VECTORS": [key], "EVIDENCE_FIELDS": [detail]}
        elif layer.bandCount() > 1:
            if detail and layer_with_id(detail) is None:
                raise _gone()
            given = {"EVIDENCE_PROBABILITIES": [key], "EVIDENCE_VACUITY": [detail] * bool(detail)}
        else:
            given = {"EVIDENCE_RASTERS": [key]}
        values |= {name: values.get(name, []) + items for name, items in given.items()}
    return values


def _gone() -> InputError:
    return InputError(tr("A layer that was combined has gone. Press Apply or Undo first."))


def _as_layer(cells: Sequence[Sequence[str]]) -> QgsVectorLayer:
    """The headings are its first row, as any text may be one."""
    fields = "&".join(f"field=field_{number}:string" for number in range(len(cells[0])))
    layer = QgsVectorLayer(f"None?{fields}", tr("Tables"), "memory")
    features = [QgsFeature(layer.fields()) for _ in cells]
    for feature, texts in zip(features, cells, strict=True):
        feature.setAttributes(list(texts))
    layer.dataProvider().addFeatures(features)
    return layer


def _summarise(
    original: Result, wishes: Refinement, folder: Path, earlier: Result | None, session: Session
) -> Result:
    """Its changes are those from `earlier`, or else from the model's own map."""
    from ..engine.raster.vectors import read_cells

    with writing(folder):
        for name in MODEL_FILE, REPORT_FILE, VECTORS_FILE:
            if (original.folder / name).exists():
                shutil.copyfile(original.folder / name, folder / name)
    used = replace(wishes, tables=read_cells(folder / TABLES_FILE)) if wishes.layers else wishes
    result = replace(
        original,
        folder=folder,
        areas=read_areas(folder),
        changed=None,
        assessment=None,
        refinement=used,
    )
    write_blends(result)
    if earlier:
        result = with_changes(result, earlier, session)
    else:  # `changed` is for retraining alone
        with_changes(result, original, session)
    result.save()
    return result

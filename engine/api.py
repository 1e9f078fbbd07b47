"""BayesCover for scripts and notebooks, with no QGIS. docs/python.md describes it.

Files go in and files come out, as with the Processing algorithms of the same names.
"""

from __future__ import annotations

import logging
import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeAlias

from .errors import InputError
from .file_types import GEOTIFF, TABLE_SUFFIXES, typed_path
from .job import Job
from .models.methods import METHODS, Recipe
from .models.model_file import load_model, save_model
from .raster.source import Raster, describe
from .raster.stack import Mask, Stack, open_stack
from .raster.vector_reader import VectorLayer
from .reports.training import training_report
from .staging import Staging, write_text
from .text import listing, tr
from .workflows import example
from .workflows import import_product as importing
from .workflows import predict as predicting
from .workflows import train as training
from .workflows.batch.orders import Polygons, Settings
from .workflows.batch.run import BatchRequest, run_batch
from .workflows.draws import product_draws
from .workflows.labels import Label, LabelLayer
from .workflows.map_files import reserve_maps
from .workflows.output_names import EXAMPLE_FILES, MODEL_MAPS, USUAL_MAPS

File: TypeAlias = str | os.PathLike[str]
_LOG = logging.getLogger("bayescover")


def example_data(folder: File, *, seed: int = 0) -> tuple[Path, Path, Path]:
    """Write a simulated scene, its labels (field `class`) and its true map. Returns those paths."""
    imagery, labels, truth = (
        Path(folder, EXAMPLE_FILES[n]) for n in ("IMAGERY", "LABELS", "TRUTH")
    )
    with Staging() as staging:
        example.write_example(imagery, labels, truth, seed, staging, _job(None))
    return imagery, labels, truth


def import_product(
    product: File, output: File, *, bands: Sequence[str] = (), mask_clouds: bool = True
) -> Path:
    """Open a Sentinel-2 or Landsat download as a VRT of masked reflectance. Returns `output`."""
    target = typed_path(os.fspath(output), ["vrt"])
    request = importing.ImportRequest(Path(product), target, _several(bands), mask_clouds)
    with Staging() as staging:
        importing.import_product(request, staging, _job(None))
    return target


def train(
    imagery: File | Sequence[File],
    labels: File,
    field: str,
    model: File,
    *,
    report: File | None = None,
    method: str = METHODS[0],
    parents: Sequence[str] = (),
    mask: File | None = None,
    invert_mask: bool = False,
    scale: float | None = None,
    offset: float | None = None,
    seed: int = 0,
    threads: int | None = None,
) -> dict[str, float]:
    """Learn the classes under the labels, and save the model.

    Returns the cross-validated figures, or none if nothing could be validated.
    """
    _require_among([method], METHODS, "method")
    job, layer, fields = _job(threads), VectorLayer(os.fspath(labels)), [*_several(parents), field]
    with Staging() as staging:
        stack = _open(imagery, mask, invert_mask, staging, job).rescaled(scale, offset)
        staging.protect([layer.path])
        drafts = staging.draft(Path(model)), staging.draft(Path(report)) if report else None
        found = [
            Label(f.id, f.values, f.shape) for f in layer.features(fields, stack.grid.crs, job)
        ]
        request = training.TrainingRequest(
            Recipe(method, seed),
            draws=product_draws(stack, seed, job),
            compare_without_draws=bool(report),
        )
        trained = training.train(stack, LabelLayer(found, fields, layer.crs_name), request, job)
        save_model(trained.model, drafts[0])
        if drafts[1]:
            write_text(drafts[1], training_report(trained.summary))
    scores = trained.summary.scores
    names = "accuracy", "log_loss", "brier", "calibration_error"
    return {name: float(getattr(scores, name)) for name in names} if scores else {}


def predict(
    imagery: File | Sequence[File],
    model: File,
    *,
    mask: File | None = None,
    invert_mask: bool = False,
    scale: float | None = None,
    offset: float | None = None,
    threads: int | None = None,
    **outputs: File,
) -> None:
    """Write the maps that are named, as in `classes="classes.tif"`, and `areas` (.csv or .gpkg)."""
    if not outputs:
        raise InputError(tr('Name at least one output, as in classes="classes.tif".'))
    _require_among(outputs, (*MODEL_MAPS, "areas"), "outputs")
    targets = {
        name: typed_path(os.fspath(path), TABLE_SUFFIXES if name == "areas" else GEOTIFF)
        for name, path in outputs.items()
    }
    job, loaded = _job(threads), load_model(Path(model))
    stated = {k: value for k, value in (("SCALE", scale), ("OFFSET", offset)) if value is not None}
    record = {"MODEL": Path(model).name, **stated}
    record |= {"MASK": Path(mask).name, "INVERT_MASK": invert_mask} if mask else {}
    with Staging() as staging:
        stack = _open(imagery, mask, invert_mask, staging, job).rescaled(scale, offset)
        staging.protect([Path(model)])
        maps = reserve_maps(stack, targets, staging, record)
        draws = product_draws(stack, 0, job) if {"spread", "areas"} & set(targets) else None
        request = predicting.PredictRequest(maps, "SCALE" in stated, "OFFSET" in stated, draws)
        predicting.predict(stack, loaded, request, job)


def batch(
    scenes: File | Iterable[File],
    model: File,
    folder: File,
    *,
    scheduler: str = "",
    maps: Sequence[str] = USUAL_MAPS,
    extra: File | Sequence[File] = (),
    mask: File | None = None,
    invert_mask: bool = False,
    mask_clouds: bool = True,
    scale: float | None = None,
    offset: float | None = None,
    threads: int | None = None,
) -> dict[str, str]:
    """Map a folder of scenes, those that a file lists, or those given, with mosaics and areas.

    Returns "mapped" or "skipped" by scene. If any failed, `ScenesFailed` is raised at the end.
    """
    _require_among(_several(maps), MODEL_MAPS, "maps")
    job, cover, polygons = _job(threads), _mask(mask), None
    rasters = [Raster(path) for path in _several(extra)]
    settings = Settings(_several(maps), rasters, None, invert_mask, mask_clouds, scale, offset)
    if isinstance(cover, VectorLayer):
        polygons = Polygons(cover.polygons(job), cover.crs)
    else:
        settings = replace(settings, mask=cover)
    given = Path(scenes) if isinstance(scenes, str | os.PathLike) else _several(scenes)
    request = BatchRequest(given, Path(model), Path(folder), settings, polygons, scheduler or "")
    return {outcome.scene.name: outcome.status for outcome in run_batch(request, job)}


def _job(threads: int | None) -> Job:
    job = Job(note=_LOG.info, warn=_LOG.warning)
    return replace(job, threads=max(1, threads)) if threads else job


def _several(given: File | Iterable[File]) -> list[str]:
    return [os.fspath(one) for one in ([given] if isinstance(given, str | os.PathLike) else given)]


def _require_among(values: Iterable[str], options: Sequence[str], name: str) -> None:
    for value in values:
        if value not in options:
            message = tr("'{value}' is not among the choices for {name}: {options}.")
            choices = listing(options, most=len(options))
            raise InputError(message.format(value=value, name=name, options=choices))


def _mask(mask: File | None) -> Raster | VectorLayer | None:
    if mask is None:
        return None
    raster = Raster(os.fspath(mask))
    try:
        describe(raster)  # a GeoPackage's name does not tell which it holds
    except InputError:
        return VectorLayer(raster.path)
    return raster


def _open(
    imagery: File | Sequence[File], mask: File | None, inverted: bool, staging: Staging, job: Job
) -> Stack:
    stack, cover = open_stack([Raster(path) for path in _several(imagery)], job), _mask(mask)
    if isinstance(cover, VectorLayer):
        staging.protect([cover.path])
        stack = stack.masked(Mask(cover.polygons_on(stack.grid), inverted))
    elif cover:
        stack = stack.masked(Mask(cover, inverted))
    staging.protect(stack.input_files)
    return stack

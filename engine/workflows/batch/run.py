"""Scenes and a model in; each scene's maps, their mosaics and one table of areas out."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ...errors import BayesCoverError, Cancelled, InputError, ScenesFailed
from ...job import Job
from ...models.model_file import load_model
from ...raster.mosaic import Layout
from ...raster.scenes.finding import find_scenes
from ...raster.source import Raster, describe
from ...raster.styles import style_path
from ...staging import Staging
from ...text import listing, tr
from ...version import VERSION
from ..map_formats import map_format, require_levels, save_map_style
from ..predict import model_metadata
from .orders import DRAFTS, MAPS, Orders, Polygons, Settings, posted
from .receipts import RECEIPT, Receipt
from .runners import Runner, open_runner
from .scene import REFLECTANCE, map_path
from .summaries import AREAS, SCENES, mosaic_path, remove_mosaics
from .tables import Outcome, write_scenes, write_total_areas
from .tasks import Message, mapping_task, overlap_task

_NAMED_FAILURES = 10


@dataclass(frozen=True)
class BatchRequest:
    scenes: Path | Sequence[str]  # a folder, a list file, or paths
    model: Path
    folder: Path
    settings: Settings
    polygons: Polygons | None = None  # the mask, unless the settings have a raster
    scheduler: str = ""


def run_batch(request: BatchRequest, job: Job) -> list[Outcome]:
    """Raises `ScenesFailed` if any did, once the results of the others are in place."""
    model, folder = load_model(request.model), request.folder.resolve()
    settings = _checked(request)
    require_levels(settings.maps, model.lineages.depth)
    for name in settings.maps:  # refuse now what would be refused after hours
        style_path(mosaic_path(folder, name))
    inputs = [Path(file) for raster in settings.rasters for file in describe(raster).files]
    own = folder.glob(f"{MAPS}/*/{REFLECTANCE}")
    outcomes = [Outcome(scene) for scene in find_scenes(request.scenes, [*own, *inputs], job)]
    inputs += [request.model, *([request.scenes] if isinstance(request.scenes, Path) else [])]
    inputs += [Path(path) for outcome in outcomes for path in outcome.scene.paths]
    job.note(tr("Scenes: {count}.").format(count=len(outcomes)))
    try:
        with (
            open_runner(request.scheduler.strip(), job) as runner,
            posted(folder, model, settings, request.polygons) as orders,
            Staging(DRAFTS) as staging,
        ):
            staging.protect(inputs)
            table, areas = (staging.draft(folder / name) for name in (SCENES, AREAS))
            _map_scenes(outcomes, orders, runner, job.part(0, 0.95))
            if done := [outcome for outcome in outcomes if outcome.receipt]:
                _join(done, orders, runner, staging, job.part(0.95, 1))
                write_total_areas(areas, model.classes, outcomes)
            else:
                staging.drop(folder / AREAS)
            write_scenes(table, outcomes)
            if not done and (folder / AREAS).exists():
                staging.drop(folder / SCENES)  # an earlier run's results stay whole
    except Cancelled:
        raise Cancelled(tr("Cancelled. Run it again to go on from the finished scenes.")) from None
    if done:
        remove_mosaics(folder, kept=settings.maps)  # nothing keeps the others up to date
        _name_leftovers(folder, outcomes, job)
    _raise_failures(outcomes)
    if not any(outcome.counted.any() for outcome in outcomes):
        raise InputError(tr("No pixel of any scene was mapped. Check the mask, and its CRS."))
    return outcomes


def _checked(request: BatchRequest) -> Settings:
    """With the classes, which areas are counted on, and with paths that hold on any worker."""
    settings = request.settings
    mask = settings.mask.anchored() if isinstance(settings.mask, Raster) else settings.mask
    if polygons := request.polygons:
        mask = hashlib.sha256(b"".join([polygons.crs.encode(), *polygons.shapes])).hexdigest()
    maps = list(dict.fromkeys(["classes", *settings.maps]))
    return replace(settings, maps=maps, mask=mask, extra=[r.anchored() for r in settings.extra])


def _map_scenes(outcomes: Sequence[Outcome], orders: Orders, runner: Runner, job: Job) -> None:
    tasks = [mapping_task(orders, outcome.scene) for outcome in outcomes]
    for index, answer in _answers(tasks, orders, runner, job):
        outcome, name = outcomes[index], outcomes[index].scene.name
        if "failure" in answer:
            outcome.failure = answer["failure"]
            job.warn(tr("{scene} failed. {cause}").format(scene=name, cause=outcome.failure))
            continue
        outcome.receipt = Receipt(**answer["receipt"])
        outcome.status = "skipped" if answer["is_old"] else "mapped"
        message = (
            tr("{scene} was finished already.") if answer["is_old"] else tr("{scene} is mapped.")
        )
        job.note(message.format(scene=name))
        for warning in outcome.receipt.warnings:
            job.warn(f"{name}: {warning}")


def _join(
    done: Sequence[Outcome], orders: Orders, runner: Runner, staging: Staging, job: Job
) -> None:
    """Find what each scene has under earlier ones, and draft the mosaics."""
    names, model = [outcome.scene.name for outcome in done], orders.model
    folders = [orders.scene_folder(name) for name in names]
    layout = Layout.of([describe(Raster(str(map_path(own, "classes")))).grid for own in folders])
    covered = [(index, above) for index in range(len(done)) if (above := layout.before(index))]
    tasks = [overlap_task(orders, names[i], [names[j] for j in above]) for i, above in covered]
    for index, answer in _answers(tasks, orders, runner, job):
        if "failure" in answer:
            raise BayesCoverError(answer["failure"])
        done[covered[index][0]].hidden = np.array(answer["hidden"])

    metadata = model_metadata(model) | {"BAYESCOVER_VERSION": VERSION}
    for name in orders.settings.maps:
        job.check()
        target, maps = mosaic_path(orders.output, name), [map_path(f, name) for f in folders]
        layout.write(target, maps, map_format(name, model.scheme), metadata, staging)
        save_map_style(name, model.scheme, staging.draft(style_path(target)))
        if all(outcome.status == "skipped" for outcome in done) and staging.is_unchanged(target):
            staging.drop(target)  # and so keep its pyramids


def _answers(
    tasks: Sequence[Message], orders: Orders, runner: Runner, job: Job
) -> Iterator[tuple[int, Message]]:
    for index, answer in runner(tasks, job):
        job.check()
        if orders.are_withdrawn():
            message = tr("Another batch has taken over '{folder}'.")
            raise BayesCoverError(message.format(folder=orders.output))
        if "halt" in answer:
            message = tr("{cause} Then run it again to go on from the finished scenes.")
            raise BayesCoverError(message.format(cause=answer["halt"]))
        yield index, answer


def _name_leftovers(folder: Path, outcomes: Sequence[Outcome], job: Job) -> None:
    mapped = {path.parent.name for path in folder.glob(f"{MAPS}/*/{RECEIPT}")}
    if names := sorted(mapped - {outcome.scene.name for outcome in outcomes}):
        message = tr(
            "These folders in '{folder}' are from other scenes, and are not used: {names}."
        )
        job.note(message.format(folder=folder / MAPS, names=listing(names)))


def _raise_failures(outcomes: Sequence[Outcome]) -> None:
    if failures := {own.scene.name: own.failure for own in outcomes if not own.receipt}:
        message = tr(
            "{failed} of {count} scenes failed, and scenes.csv says why. The mosaics and the areas "
            "hold the others. Mend those below and run it again: finished scenes are skipped."
        )
        if len(failures) == len(outcomes):
            message = tr("No scene could be mapped.")
        lines = [f"{name}: {cause}" for name, cause in failures.items()][:_NAMED_FAILURES]
        heading = message.format(failed=len(failures), count=len(outcomes))
        raise ScenesFailed("\n".join([heading, *lines]), failures)

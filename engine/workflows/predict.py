"""Imagery and a model in, maps out."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..arrays import Floats
from ..errors import InputError
from ..job import Job
from ..models.band_matching import match_bands
from ..models.model import Model
from ..models.model_file import model_checksum
from ..models.opinion import Opinion
from ..models.scaling_check import PROBE_PIXELS, check_scaling, typical_share
from ..raster.block import Block
from ..raster.grid import Window
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.provenance import BANDS_KEY, METHOD_KEY, MODEL_KEY
from ..raster.stack import Stack
from ..text import listing, tr
from .areas import Areas, interval_note
from .draws import Draws
from .map_files import MapFiles, MapRequest
from .map_formats import require_levels
from .spread import SpreadMapper


@dataclass(frozen=True)
class PredictRequest:
    maps: MapRequest
    trust_scale: bool = False  # the user stated it, or the model comes from this imagery
    trust_offset: bool = False
    draws: Draws | None = None  # for the spread, and for the areas' intervals

    def __post_init__(self) -> None:
        if "spread" in self.maps.paths and self.draws is None:
            message = tr(
                "The spread needs the imagery's input error. Set REALISATIONS to the file from "
                "'Draw aerosol error', or use a Sentinel-2 product from 'Import a satellite "
                "product'."
            )
            raise InputError(message)


@dataclass(frozen=True)
class _Findings:
    """What mapping learns, of one window or of all. Areas are in the ground's units."""

    probe: Floats  # (band, pixel) values spread evenly over the mapped pixels
    mapped_areas: Floats  # (class,)
    drawn_areas: Floats  # (version, class)


def predict(stack: Stack, model: Model, request: PredictRequest, job: Job) -> Areas:
    require_levels(request.maps.paths, model.lineages.depth)
    match = match_bands(model.bands, model.used, stack.bands)
    spare = [layer for i, layer in enumerate(stack.layers) if i not in match.indices]
    if spare:
        names = listing(f"{stored.band.name} ({source.name})" for source, stored in spare)
        job.note(tr("Bands that the model does not use: {names}.").format(names=names))
    stack = stack.select(match.indices)
    pairs = zip(model.used_bands, stack.bands, strict=True)
    if renamed := [
        f"{ours.name} = {theirs.name}" for ours, theirs in pairs if ours.name != theirs.name
    ]:
        job.note(tr("The model's bands in this imagery: {pairs}.").format(pairs=listing(renamed)))

    draws = request.draws
    mapper = SpreadMapper(stack, model, draws.select(match.indices)) if draws else None
    files = MapFiles(stack.grid, model.scheme, request.maps)
    found, intervals = _write_maps(stack, model, files, request.maps.area, mapper, job), None
    if mapper and request.maps.areas_path:
        intervals = mapper.intervals(found.mapped_areas, found.drawn_areas)
        job.note(interval_note())
    _check_fit(found.probe, stack, model, request, match.is_a_guess, job)
    return files.write_areas(found.mapped_areas, intervals)


def _check_fit(
    probe: Floats, stack: Stack, model: Model, request: PredictRequest, is_a_guess: bool, job: Job
) -> None:
    """Whether the imagery is what the model was trained for."""
    probe = probe[:, np.isfinite(probe).all(axis=0)]
    if not probe.size:
        job.warn(tr("The maps are all or nearly all nodata. Check the imagery and the mask."))
        return
    check_scaling(model, probe, stack.bands, stack.name, request.trust_scale, request.trust_offset)
    if (typical := typical_share(model, probe)) < 0.5:
        if is_a_guess:
            message = tr(
                "'{name}' has more bands than the model and no names to choose them by, and its "
                "first bands are unlike the model's. Name the bands, or give just the model's."
            )
            raise InputError(message.format(name=stack.name))
        message = tr(
            "About {share:.0%} of the imagery is unlike anything labelled. Look at the vacuity "
            "map before you use the classes."
        )
        job.warn(message.format(share=1 - typical))


def _write_maps(
    stack: Stack, model: Model, files: MapFiles, area: Window, mapper: SpreadMapper | None, job: Job
) -> _Findings:
    plan = mapper.plan(files.pixel_bytes) if mapper else plan_windows(stack, files.pixel_bytes)
    stride = area.size // PROBE_PIXELS | 1

    def map_window(worker: Worker, window: Window) -> _Findings:
        block, probe = worker.read(window), list[Floats]()
        mapped = files.write(worker, window, _opinions(block, model, stride, probe))
        drawn: Floats = np.zeros((0, 0))
        if mapper:
            spread, drawn = mapper(worker, block, files.sizes(window))
            files.write_one("spread", window, spread)
        return _Findings(np.concatenate(probe, axis=1), mapped, drawn)

    with files.open(model_metadata(model), job):
        parts = for_each_window(plan, plan.windows(area), map_window, job)
    return _Findings(
        np.concatenate([part.probe for part in parts], axis=1),
        np.sum([part.mapped_areas for part in parts], axis=0),
        np.sum([part.drawn_areas for part in parts], axis=0),
    )


def _opinions(block: Block, model: Model, stride: int, probe: list[Floats]) -> Iterator[Opinion]:
    """A run at a time. About every `stride`-th pixel is added to `probe`."""
    first = hash(block.window) % stride
    for run in block.runs(depth=len(model.classes)):
        pixels = block.pixels(run)
        if np.isnan(pixels[0]).all():
            yield Opinion.missing(len(model.classes), pixels.shape[1])
        else:
            yield model.classifier.opinion(pixels)
        probe.append(pixels[:, (first - run.start) % stride :: stride].copy())


def model_metadata(model: Model) -> dict[str, str]:
    names = [band.name for band in model.used_bands]
    return {
        METHOD_KEY: model.method,
        MODEL_KEY: model_checksum(model),
        BANDS_KEY: json.dumps(names, ensure_ascii=False),
    }

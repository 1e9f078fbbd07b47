"""Imagery and a model in, maps out."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ..arrays import Array, Floats
from ..errors import InputError
from ..job import Job
from ..models.band_matching import match_bands
from ..models.level_maps import LevelMaps, Nodes
from ..models.lineage import FALLBACK_THRESHOLD
from ..models.model import Model
from ..models.model_file import model_text
from ..models.opinion import MEASURES, Maps, Opinion
from ..models.scaling_check import PROBE_PIXELS, check_scaling, typical_share
from ..raster.block import Block
from ..raster.grid import Bounds, Window
from ..raster.ground import Ground
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.stack import Stack
from ..raster.writer import RasterWriter
from ..text import listing, tr
from ..version import VERSION
from .areas import class_areas, interval_note, write_areas
from .draws import Draws
from .map_formats import (
    CLASS_MAPS,
    HIERARCHY_MAPS,
    LEVEL_PROBABILITIES,
    class_ids,
    level_of,
    map_format,
    require_levels,
)
from .spread import SpreadMapper


@dataclass(frozen=True)
class MapRequest:
    paths: Mapping[str, Path]  # by "probabilities", "spread", or `MEASURES` or `HIERARCHY_MAPS`
    area: Window
    trust_scale: bool = False  # the user stated it, or the model comes from this imagery
    trust_offset: bool = False
    parameters: Mapping[str, object] = field(default_factory=dict)  # to record in the maps
    areas_path: Path | None = None
    draws: Draws | None = None  # for the spread, and for the areas' intervals
    fallback_threshold: float = FALLBACK_THRESHOLD


@dataclass(frozen=True)
class _Findings:
    """What mapping learns, of one window or of all. Areas are in the ground's units."""

    probe: Floats  # (band, pixel) values spread evenly over the mapped pixels
    mapped_areas: Floats  # (class,)
    drawn_areas: Floats  # (version, class)


def predict(stack: Stack, model: Model, request: MapRequest, job: Job) -> None:
    require_levels(request.paths, model.lineages.depth)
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
    ground = Ground(stack.grid) if request.areas_path else None
    found = _write_maps(stack, model, request, ground, mapper, job)
    if request.areas_path and ground:
        hectares, intervals = ground.hectares, None
        if mapper:
            intervals = mapper.intervals(found.mapped_areas, found.drawn_areas) * hectares
            job.note(interval_note())
        write_areas(request.areas_path, model.classes, found.mapped_areas * hectares, intervals)

    probe = found.probe[:, np.isfinite(found.probe).all(axis=0)]
    if not probe.size:
        job.warn(tr("The maps are all or nearly all nodata. Check the imagery and the mask."))
        return
    check_scaling(model, probe, stack.bands, stack.name, request.trust_scale, request.trust_offset)
    if (typical := typical_share(model, probe)) < 0.5:
        if match.is_a_guess:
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


def area_to_map(stack: Stack, bounds: Bounds | None) -> Window:
    area = stack.grid.window if bounds is None else stack.grid.covering(bounds)
    if not area.size:
        message = tr("The extent lies outside '{name}'. Check the extent and its CRS.")
        raise InputError(message.format(name=stack.name))
    return area


def _write_maps(
    stack: Stack,
    model: Model,
    request: MapRequest,
    ground: Ground | None,
    mapper: SpreadMapper | None,
    job: Job,
) -> _Findings:
    area, class_count = request.area, len(model.classes)
    extra_bytes = 2 * class_count + len(MEASURES) + 4 * bool(ground)
    nodes = Nodes(model) if set(request.paths) & set(HIERARCHY_MAPS) else None
    extra_bytes += 2 * (nodes.parent_count + len(nodes.levels)) if nodes else 0
    plan = mapper.plan(extra_bytes) if mapper else plan_windows(stack, extra_bytes)
    formats = {name: map_format(name, model) for name in request.paths}
    ids = {name: class_ids(name, model) for name in CLASS_MAPS if name in formats}
    stride = area.size // PROBE_PIXELS | 1

    def values(name: str, maps: Maps, levels: LevelMaps | None) -> Array:
        if levels and name in LEVEL_PROBABILITIES:
            return levels.probabilities_at(level_of(name))
        if levels and name in HIERARCHY_MAPS:
            return ids[name].take(levels.classes[[level_of(name)]])
        if name == "probabilities":
            return maps.probabilities
        return ids[name].take(maps.measure(name)) if name in ids else maps.measure(name)

    def map_window(worker: Worker, window: Window) -> _Findings:
        maps = Maps(
            class_count,
            window.size,
            dissonance="dissonance" in formats,
            entropy="entropy" in formats,
        )
        block = worker.read(window)
        levels = LevelMaps(nodes, window.size, request.fallback_threshold) if nodes else None
        probe = _judge_block(worker, block, model, [maps, levels] if levels else [maps], stride)
        sizes = ground.sizes(window) if ground else np.ones(window.size if mapper else 0, "f4")
        mapped = class_areas(maps.measure("classes")[0, : len(sizes)], sizes)[:class_count]
        spread, drawn = mapper(worker, block, sizes) if mapper else (sizes, np.zeros((0, 0)))
        for name, writer in writers.items():
            worker.check()
            writer.write(
                window.within(area), spread if name == "spread" else values(name, maps, levels)
            )
        return _Findings(probe, mapped, drawn)

    with ExitStack() as files:
        grid, metadata = stack.grid.crop(area), _metadata(model, request)
        writers = {
            name: files.enter_context(
                RasterWriter(path, grid, formats[name], metadata, job.threads // 2)
            )
            for name, path in request.paths.items()
        }
        parts = for_each_window(plan, plan.windows(area), map_window, job)
    return _Findings(
        np.concatenate([part.probe for part in parts], axis=1),
        np.sum([part.mapped_areas for part in parts], axis=0),
        np.sum([part.drawn_areas for part in parts], axis=0),
    )


def _judge_block(
    worker: Worker, block: Block, model: Model, maps: Sequence[Maps | LevelMaps], stride: int
) -> Floats:
    """Fill `maps`, and return about every `stride`-th pixel."""
    probe, first = [], hash(block.window) % stride
    for run in block.runs(depth=len(model.classes)):
        worker.check()
        pixels = block.pixels(run)
        if np.isnan(pixels[0]).all():
            opinion = Opinion.missing(len(model.classes), pixels.shape[1])
        else:
            opinion = model.classifier.opinion(pixels)
        for own in maps:
            own.fill(run.start, opinion)
        probe.append(pixels[:, (first - run.start) % stride :: stride].copy())
    return np.concatenate(probe, axis=1)


def _metadata(model: Model, request: MapRequest) -> dict[str, str]:
    return {
        "BAYESCOVER_VERSION": VERSION,
        "BAYESCOVER_METHOD": model.method,
        "BAYESCOVER_MODEL_SHA256": hashlib.sha256(model_text(model).encode()).hexdigest(),
        "BAYESCOVER_BANDS": json.dumps(
            [band.name for band in model.used_bands], ensure_ascii=False
        ),
        "BAYESCOVER_PARAMETERS": json.dumps(request.parameters, ensure_ascii=False),
    }

"""Imagery in, a raster of indices and texture out."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..arrays import Floats
from ..features.choosing import Wishes, choose_features
from ..features.indices import DECIBELS
from ..features.names import band_label, numbered, texture_name
from ..features.recipe import Recipe
from ..features.roles import KnownBand, Scene, find_scenes
from ..features.texture_settings import CO_OCCURRENCE, Span, robust_span
from ..job import Job
from ..models.bands import GREY_RANGE, MADE_FROM
from ..raster.grid import Window
from ..raster.margins import read_with_margin
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.provenance import PARAMETERS_KEY
from ..raster.stack import Stack
from ..raster.writer import OutputBand, RasterFormat, RasterWriter
from ..text import listing, tr
from ..version import VERSION
from .feature_values import check_optical_units, check_radar_units, measured_spans, stated_spans
from .known_bands import know_bands, scaled_as_known

_PIECE = Window(0, 0, 512, 64)  # what is computed at once: its tables fit the CPU's cache
_SHOWN_PIXELS = 20_000  # enough to choose a stretch by


@dataclass(frozen=True)
class FeatureRequest:
    """All but the wishes may be empty."""

    wishes: Wishes
    sensor: str
    band_entries: Sequence[str]
    range: Sequence[float]


def make_features(stack: Stack, request: FeatureRequest, path: Path, job: Job) -> Span:
    """Returns the span of most of the first feature's values, to draw it by."""
    bands = know_bands(stack, request.sensor, request.band_entries, job)
    stack, scenes = scaled_as_known(stack, bands), find_scenes(bands)
    recipe = choose_features(bands, scenes, request.wishes, job)
    _note_roles(stack, scenes, recipe, job)
    check_optical_units(stack, recipe, scenes, job.part(0, 0.01))
    check_radar_units(stack, recipe, job.part(0.01, 0.02))
    if recipe.texture.has_grey_levels:
        recipe = _with_spans(stack, recipe, request.range, job.part(0.02, 0.1))

    outputs = _output_bands(stack, bands, scenes, recipe)
    names = listing((band.description for band in outputs), most=len(outputs))
    job.note(tr("Features: {names}.").format(names=names))
    metadata = {
        "BAYESCOVER_VERSION": VERSION,
        PARAMETERS_KEY: json.dumps(_parameters(stack, request, recipe)),
    }
    shown = _write(stack, recipe, path, outputs, metadata, job.part(0.1, 1))
    if not len(shown):
        job.warn(tr("The features are all or nearly all nodata. Check the imagery and the mask."))
    return robust_span(shown) if len(shown) else (0, 1)


def _with_spans(stack: Stack, recipe: Recipe, stated: Sequence[float], job: Job) -> Recipe:
    spans = stated_spans(stack, recipe, stated) if stated else measured_spans(stack, recipe, job)
    message = tr(
        "The grey levels span RANGE={range}. Give the same RANGE for any other imagery that the "
        "same model is to map."
    )
    job.note(message.format(range=_range_text(spans)))
    return replace(recipe, spans=dict(zip(recipe.textured, spans, strict=True)))


def _write(
    stack: Stack,
    recipe: Recipe,
    path: Path,
    outputs: Sequence[OutputBand],
    metadata: Mapping[str, str],
    job: Job,
) -> Floats:
    """Returns finite values from all over the first feature."""
    stack, form = stack.select(recipe.bands), RasterFormat(np.float32, np.nan, outputs)
    plan = plan_windows(stack, 8 * len(stack.layers) + 2 * form.pixel_bytes, recipe.margin)
    stride = stack.grid.window.size // _SHOWN_PIXELS | 1

    def write_window(worker: Worker, window: Window) -> Floats:
        cube = read_with_margin(worker, plan, window)
        features = np.empty((len(outputs), window.height, window.width), np.float32)
        for piece in _PIECE.tiling(window):
            around = piece.grown(plan.margin).within(window.grown(plan.margin)).cut(cube)
            targets = piece.within(window).cut(features)
            if np.isnan(around).all():
                targets[:] = np.nan
                continue
            for target, values in zip(targets, recipe.features(around), strict=True):
                worker.check()
                target[:] = values
        writer.write(window, features.reshape(len(outputs), -1))
        return features[0].ravel()[::stride].copy()

    with RasterWriter(path, stack.grid, form, metadata, job.threads) as writer:
        parts = for_each_window(plan, plan.windows(stack.grid.window), write_window, job)
    shown = np.concatenate(parts)
    return shown[np.isfinite(shown)]


def _note_roles(stack: Stack, scenes: Sequence[Scene], recipe: Recipe, job: Job) -> None:
    for scene in scenes:
        used = [f"{role} = {stack.bands[i].name}" for role, i in scene.items() if i in recipe.bands]
        if used:
            job.note(tr("The bands' roles: {pairs}.").format(pairs=listing(used)))


def _output_bands(
    stack: Stack, bands: Sequence[KnownBand], scenes: Sequence[Scene], recipe: Recipe
) -> list[OutputBand]:
    roles = {band: role for scene in scenes for role, band in scene.items()}

    def label(band: int) -> str:
        return band_label(bands[band].band, roles.get(band, ""), band + 1)

    def origin(*sources: int) -> dict[str, str]:
        return {MADE_FROM: ", ".join(stack.bands[band].name for band in sources)}

    described = [(name, origin(*sources)) for name, sources in recipe.indices]
    described += [(f"decibels{label(band)}", origin(band)) for band in recipe.in_decibels]
    for band in recipe.textured:
        unit = "dB" if recipe.radar_units.get(band) else ""
        for measure in recipe.texture.measures:
            facts = origin(band)
            if measure in CO_OCCURRENCE:
                facts[GREY_RANGE] = _range_text([recipe.spans[band]])
            described.append((texture_name(measure, label(band) + unit, recipe.texture), facts))
    names = numbered(name for name, _ in described)
    return [OutputBand(name, facts) for name, (_, facts) in zip(names, described, strict=True)]


def _parameters(stack: Stack, request: FeatureRequest, recipe: Recipe) -> dict[str, object]:
    """With every default filled in, so that they give the same features for other imagery."""
    indices = [*dict.fromkeys(name for name, _ in recipe.indices)]
    parameters = {
        "INDICES": indices + [DECIBELS] * bool(recipe.in_decibels),
        "TEXTURE": list(recipe.texture.measures),
        "TEXTURE_BANDS": ",".join(str(band + 1) for band in recipe.textured),
        "WINDOW": recipe.texture.window,
        "LEVELS": recipe.texture.levels,
        "DIRECTION": recipe.texture.direction,
        "RANGE": _range_text(recipe.spans.values()),
        "RADAR": request.wishes.radar_unit,
        "SENSOR": request.sensor,
        "BANDS": ",".join(request.band_entries),
        "SCALE": stack.stated_scaling[0],
        "OFFSET": stack.stated_scaling[1],
    }
    return {name: value for name, value in parameters.items() if value not in (None, "", [])}


def _range_text(spans: Iterable[Span]) -> str:
    return ",".join(repr(float(end)).removesuffix(".0") for span in spans for end in span)

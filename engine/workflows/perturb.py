"""Writing realisations out, and gathering those that the user made."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from ..arrays import Floats, Ints
from ..atmosphere.realisations import Collected, Drawn
from ..atmosphere.recorrection import recorrected_spread
from ..atmosphere.table import MOST_DRAWS
from ..errors import InputError, OutputError
from ..job import Job
from ..raster.grid import Window
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.source import Raster
from ..raster.stack import Stack, open_stack
from ..raster.writer import OutputBand, RasterFormat, RasterWriter
from ..staging import Staging
from ..text import listing, tr
from ..version import VERSION
from .draws import compute_draws, open_files, require_alike

_FILE_NAME, _FILE_PATTERN = "realisation_{:03}.tif", "realisation_*.tif"


def draw_paths(folder: Path, count: int) -> list[Path]:
    paths = [folder / _FILE_NAME.format(number) for number in range(1, count + 1)]
    if stale := sorted(path.name for path in set(folder.glob(_FILE_PATTERN)) - set(paths)):
        message = tr(
            "'{folder}' holds other realisations ({names}), which would get mixed with these. "
            "Choose another folder."
        )
        raise OutputError(message.format(folder=folder, names=listing(stale, most=3)))
    return paths


def write_draws(drawn: Drawn, stack: Stack, paths: Sequence[Path], job: Job) -> None:
    """Each file can stand in for the imagery: it has the same bands, units and tags."""
    draws = compute_draws(drawn, stack.unscaled())
    bands = [
        OutputBand(band.name if band.named else "", band.metadata, (band.scale, band.offset))
        for band in drawn.bands
    ]
    for index, path in enumerate(paths):
        depths = listing((haze.draws[index] for haze in drawn.hazes), most=len(drawn.hazes))
        _write(
            stack,
            path,
            bands,
            {"BAYESCOVER_DRAWN_AOD": depths},
            partial(draws.version, index),
            job.part(index / len(paths), (index + 1) / len(paths)),
        )


def write_uncertainty(drawn: Drawn, stack: Stack, path: Path, job: Job) -> None:
    """Each band's standard deviation over the draws, in the units that the imagery reads in."""
    draws = compute_draws(drawn, stack.unscaled())
    scales = np.abs([[band.scale] for band in drawn.bands], dtype=np.float32)

    def deviation(pixels: Floats, places: Ints) -> Floats:
        if drawn.noise is None:
            return recorrected_spread(pixels, draws.fractions) * scales
        first = draws.version(0, pixels, places)
        total, squares = first * 0, first * 0
        for index in range(1, draws.count):
            shift = draws.version(index, pixels, places)
            shift -= first
            total += shift
            shift *= shift
            squares += shift
        return np.sqrt((squares / draws.count - (total / draws.count) ** 2).clip(0)) * scales

    _write(stack, path, [OutputBand(b.name) for b in drawn.bands], {}, deviation, job)


def _write(
    stack: Stack,
    path: Path,
    bands: Sequence[OutputBand],
    metadata: dict[str, str],
    change: Callable[[Floats, Ints], Floats],
    job: Job,
) -> None:
    stack = stack.unscaled()

    def write_window(worker: Worker, window: Window) -> None:
        block, places = worker.read(window), stack.grid.places(window)
        values = np.empty((len(bands), window.size), np.float32)
        for run in block.runs(depth=4 * len(bands)):
            worker.check()
            values[:, run] = change(block.pixels(run), places[run])
        writer.write(window, values)

    if len(sensors := {band.sensor for band in stack.bands} - {""}) == 1:
        metadata = metadata | {"SENSOR": sensors.pop()}
    metadata = metadata | {"BAYESCOVER_VERSION": VERSION}
    plan = plan_windows(stack, extra_bytes=8 * len(bands) + 8)
    form = RasterFormat(np.float32, np.nan, bands)
    with RasterWriter(path, stack.grid, form, metadata, job.threads) as writer:
        for_each_window(plan, plan.windows(stack.grid.window), write_window, job)


def collect(rasters: Sequence[Raster], staging: Staging, job: Job) -> Collected:
    paths = [r.path if r.path.startswith("/vsi") else str(Path(r.path).resolve()) for r in rasters]
    if not 2 <= len(set(paths)) == len(paths) <= MOST_DRAWS:
        message = tr("Give from 2 to {most} different images, each a correction of the same scene.")
        raise InputError(message.format(most=MOST_DRAWS))
    first = open_stack([Raster(paths[0])], job)
    stored = open_files(paths, first, Job(is_cancelled=job.is_cancelled))
    for stack, rows in stored.files:
        staging.protect(stack.files)
        if not len(rows) == len(stack.sources[0].bands) == len(first.bands):
            message = tr(
                "'{name}' does not have the bands of '{other}'. Each realisation is one raster "
                "with all the bands: import each product first."
            )
            raise InputError(message.format(name=stack.name, other=first.name))
    require_alike(first, stored, job)
    return Collected(tuple(paths))

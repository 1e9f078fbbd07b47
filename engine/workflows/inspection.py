"""Reading finished maps: one pixel with its reasons, and the area above any threshold."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..arrays import Floats
from ..job import Job
from ..models.band_matching import match_bands
from ..models.legend import LandClass
from ..models.model import Model
from ..models.opinion import MEASURE_NODATA, MEASURE_STEPS
from ..models.vacuity import STRANGE
from ..raster.grid import Window
from ..raster.ground import Ground
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.sampling import read_places
from ..raster.source import Raster
from ..raster.stack import Stack, open_stack
from ..reports.pixel import Step, explain_pixel, explain_steps
from ..reports.signatures import Signatures
from ..text import tr
from .areas import class_areas
from .points import places_at


@dataclass(frozen=True)
class Pixel:
    probabilities: Floats  # (class,)
    signatures: Signatures  # with the pixel's spectrum, if the imagery is at hand
    sentence: str
    steps: list[Step]  # none, unless the map was combined or smoothed


def inspect_pixel(
    maps: Mapping[str, Path],
    step_maps: Sequence[tuple[Path, Path]],
    model: Model,
    imagery: Stack | None,
    x: float,
    y: float,
    job: Job,
) -> Pixel | None:
    """At a point in the maps' CRS. None where they have no data."""
    names = ["probabilities", "vacuity", *["spread"] * maps["spread"].exists()]
    found = {n: _at(open_stack([Raster(str(maps[n]))], Job()), x, y, job) for n in names}
    probabilities, vacuity = found["probabilities"], found["vacuity"][0]
    if np.isnan(vacuity):
        return None
    spectrum = None
    if imagery:
        used = match_bands(model.bands, model.used, imagery.bands).indices
        spectrum = _at(imagery.select(used), x, y, job)
        spectrum = spectrum if np.isfinite(spectrum).all() else None
    spread = float(found["spread"].max()) if "spread" in found else 0
    sentence = explain_pixel(model, probabilities, vacuity, spread, spectrum)
    steps = _steps(step_maps, model.classes, x, y, job)
    if steps and vacuity <= STRANGE:
        sentence = explain_steps(steps)
    return Pixel(probabilities, Signatures.of(model, spectrum), sentence, steps)


def _steps(
    maps: Sequence[tuple[Path, Path]], classes: Sequence[LandClass], x: float, y: float, job: Job
) -> list[Step]:
    """From runs that followed each other. Each tells of the class that it mapped."""
    steps: list[Step] = []
    for paths in maps:
        stack = open_stack([Raster(str(path)) for path in paths], Job())
        *values, mapped = _at(stack, x, y, job).tolist()
        own = next(c for c in classes if np.float32(c.id) == mapped)
        if not steps or steps[-1].land_class != own:
            title = tr("All layers") if steps else tr("Imagery")
            steps.append(Step(title, own, values[0], np.nan))
        for band, before, after in zip(stack.bands[1:], values, values[1:], strict=False):
            steps.append(Step(band.name, own, after, after - before))
    return steps


def _at(stack: Stack, x: float, y: float, job: Job) -> Floats:
    place = places_at(stack.grid, *stack.grid.to_pixels(np.array([x]), np.array([y])))
    return read_places(stack, place, job)[:, 0]


@dataclass(frozen=True)
class Exceedance:
    """How much of a map lies at or above each level from 0 to 1."""

    amounts: Floats  # (level,) in hectares, or in pixels if the map has no CRS
    is_in_hectares: bool

    def above(self, threshold: float) -> tuple[float, float]:
        """The amount, and its share of the whole."""
        amount = self.amounts[int(np.ceil(threshold * MEASURE_STEPS - 1e-6))]
        return amount, amount / (self.amounts[0] or 1)


def exceedance(path: Path, band: int, job: Job) -> Exceedance:
    stack = open_stack([Raster(str(path))], Job()).select([band])
    ground = Ground(stack.grid) if stack.grid.crs else None

    def count(worker: Worker, window: Window) -> Floats:
        values = worker.read(window).pixels(slice(0, window.size))[0]
        levels = np.fmin(values * MEASURE_STEPS + 0.01, MEASURE_NODATA).astype(np.uint8)
        return class_areas(levels, ground.sizes(window) if ground else np.ones(window.size, "f4"))

    plan = plan_windows(stack, extra_bytes=16)
    areas = np.sum(for_each_window(plan, plan.windows(stack.grid.window), count, job), axis=0)
    amounts = np.cumsum(areas[MEASURE_STEPS::-1])[::-1]
    return Exceedance(amounts * (ground.hectares if ground else 1), ground is not None)

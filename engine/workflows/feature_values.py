"""What features need to know of the imagery's values: that their units fit, and their range."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..atmosphere.reflectance import may_hold_offset, require_reflectance
from ..errors import InputError
from ..features.indices import INDICES
from ..features.radar import LEAST_DECIBELS, in_decibels, is_linear
from ..features.recipe import Recipe
from ..features.roles import Scene
from ..features.texture_settings import Span, robust_span
from ..job import Job
from ..raster.sampling import probe_stack, read_places
from ..raster.stack import Stack
from ..text import listing, tr
from .reflectance_bands import reflectance_scaling

_LATTICE = 256  # pixels along each side that are looked at for a range


def check_optical_units(stack: Stack, recipe: Recipe, scenes: Sequence[Scene], job: Job) -> None:
    indices = [(INDICES[name], bands) for name, bands in recipe.indices]
    optical = sorted({band for index, bands in indices if not index.is_radar for band in bands})
    if not optical:
        return
    strict = {band for index, bands in indices if index.needs_reflectance for band in bands}
    for source, stored in stack.select(sorted(strict)).layers:
        reflectance_scaling(stored, source, stack)  # raises if nothing says what it is

    own, offset = stack.select(optical), stack.stated_scaling[1]
    values, _ = probe_stack(own, job)
    if strict or 0 < abs(offset or 0) < 1:  # such an offset is in reflectance
        require_reflectance(values, [band.name for band in own.bands], stack.name)
    for scene in scenes if offset is None else ():  # dates may differ in this
        rows = [row for row, band in enumerate(optical) if band in scene.values()]
        if not any(own.bands[row].offset for row in rows) and may_hold_offset(values[rows]):
            message = tr(
                "Nothing in '{name}' is dark, so its values may hold an offset, which spoils "
                "indices. For Sentinel-2's offset of 1000, set SCALE=0.0001 and OFFSET=-0.1. If "
                "there is none, set OFFSET=0."
            )
            job.warn(message.format(name=own.layers[rows[0]][0].name))
            return


def check_radar_units(stack: Stack, recipe: Recipe, job: Job) -> None:
    linear = [band for band in recipe.bands if is_linear(recipe.radar_units.get(band, ""))]
    if not linear:
        return
    own = stack.select(linear)
    for band, values in zip(own.bands, probe_stack(own, job)[0], strict=True):
        if (values < 0).sum() > (values >= 0).sum():
            message = tr(
                "Most of band '{band}' is negative, so it is neither power nor amplitude. Set "
                "RADAR=decibels if it is in decibels already, or mark its nodata value."
            )
            raise InputError(message.format(band=band.name))


def stated_spans(stack: Stack, recipe: Recipe, numbers: Sequence[float]) -> list[Span]:
    """For each textured band, from one pair of numbers for all or one for each."""
    spans, count = list(zip(numbers[::2], numbers[1::2], strict=False)), len(recipe.textured)
    if len(numbers) not in (2, 2 * count) or any(low >= high for low, high in spans):
        message = tr(
            "RANGE needs a low and then a higher value, such as 0,255: one pair, or one for each "
            "of these bands: {names}."
        )
        names = listing(band.name for band in stack.select(recipe.textured).bands)
        raise InputError(message.format(names=names))
    return spans * (count // len(spans))


def measured_spans(stack: Stack, recipe: Recipe, job: Job) -> list[Span]:
    """From a lattice of pixels, which is the same however the files are cut into blocks."""
    own, grid = stack.select(recipe.textured), stack.grid
    rows, columns = (
        np.linspace(0, side - 1, min(side, _LATTICE)).round().astype(np.int64)
        for side in (grid.height, grid.width)
    )
    lattice = read_places(own, (rows[:, None] * grid.width + columns).ravel(), job)
    spans = []
    for band, values in zip(recipe.textured, lattice, strict=True):
        if np.isnan(values).all():
            message = tr(
                "Band '{band}' has too little data to find its range. Check its nodata value and "
                "the mask, or set RANGE."
            )
            raise InputError(message.format(band=stack.bands[band].name))
        if unit := recipe.radar_units.get(band, ""):
            values = in_decibels(values, unit)
            # The zeros around a swath are often untagged, and would take up most of the levels.
            values = values[above] if (above := values > LEAST_DECIBELS).any() else values
        spans.append(robust_span(values[np.isfinite(values)]))
    return spans

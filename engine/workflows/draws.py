"""Realisations, fitted to the bands and units of the imagery at hand."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeAlias

import numpy as np

from ..arrays import Floats, Ints
from ..atmosphere.noise import standard_normals
from ..atmosphere.realisations import Collected, Drawn
from ..atmosphere.recorrection import UNCHANGED, recorrect
from ..atmosphere.reflectance import require_reflectance
from ..errors import InputError
from ..job import Job
from ..models.band_matching import common_bands
from ..models.band_space import project
from ..models.bands import Band, spectral
from ..raster.sampling import probe_stack, read_places
from ..raster.source import Raster
from ..raster.stack import Stack, open_stack
from ..text import listing, tr
from .aerosol import AerosolRequest, describe_haze, draw_realisations, product_ids

_COMPARED_PIXELS = 500
_MOST_CHANGE = 0.15  # of the level of the band that changes least; aerosol moves it far less


@dataclass(frozen=True)
class Computed:
    """Draws that are made from the imagery's own pixels."""

    origin: Drawn
    band_count: int
    rows: Ints  # (reflectance band,) its row in the imagery, or -1
    scaling: Floats  # (reflectance band, 2) the scale and offset that make that row reflectance

    @property
    def count(self) -> int:
        return self.origin.count

    def select(self, rows: Sequence[int]) -> Computed:
        moved = [rows.index(row) if row in rows else -1 for row in self.rows]
        return replace(self, band_count=len(rows), rows=np.array(moved))

    def fractions_at(self, depths: Sequence[Floats], count: int) -> Floats:
        """(version, band, 2, 2), from each haze's `count` depths."""
        fractions = np.tile(UNCHANGED, (count, self.band_count, 1, 1))
        for haze, own in zip(self.origin.hazes, depths, strict=True):
            rows, scaling = self.rows[list(haze.members)], self.scaling[list(haze.members)]
            fractions[:, rows[rows >= 0]] = self.origin.fractions(haze, own, scaling)[:, rows >= 0]
        return fractions.astype(np.float32)

    @cached_property
    def fractions(self) -> Floats:
        return self.fractions_at([np.array(haze.draws) for haze in self.origin.hazes], self.count)

    @cached_property
    def _noise_root(self) -> Floats:
        """(band, axis). The symmetric root, unlike the axes, is the same on every machine."""
        assert self.origin.noise is not None
        spreads, axes = np.linalg.eigh(self.origin.noise)
        whole = axes * spreads.clip(0) ** 0.5 @ axes.T / self.scaling[:, :1]
        root = np.zeros((self.band_count, len(whole)), np.float32)
        root[self.rows[self.rows >= 0]] = whole[self.rows >= 0]
        return root

    def version(self, index: int, pixels: Floats, places: Ints) -> Floats:
        """Of (band, pixel) values. Noise depends on their places: row × width + column."""
        version = recorrect(pixels, self.fractions[index])
        if self.origin.noise is not None:
            deviates = standard_normals(places, len(self.rows), self.origin.seed, index)
            version += project(self._noise_root, deviates)
        return version

    def at_places(self, pixels: Floats, places: Ints, job: Job) -> Iterator[Floats]:
        for index in range(self.count):
            job.advance(index / self.count)
            yield self.version(index, pixels, places)


@dataclass(frozen=True)
class Stored:
    """Draws in files: for each, a stack of the bands that it has, and their rows in the imagery."""

    files: tuple[tuple[Stack, list[int]], ...]

    @property
    def count(self) -> int:
        return len(self.files)

    def select(self, rows: Sequence[int]) -> Stored:
        def narrowed(stack: Stack, own: list[int]) -> tuple[Stack, list[int]]:
            kept = [index for index, row in enumerate(own) if row in rows]
            if not kept:
                raise _shares_no_band(stack.name)
            return stack.select(kept), [rows.index(own[index]) for index in kept]

        return Stored(tuple(narrowed(*file) for file in self.files))

    def version(self, index: int, pixels: Floats, stored: Floats) -> Floats:
        """The pixels with a file's values. Where it has none, or they have none, they stay."""
        version, rows = pixels.copy(), self.files[index][1]
        version[rows] = np.where(np.isnan(stored + pixels[rows]), pixels[rows], stored)
        return version

    def at_places(self, pixels: Floats, places: Ints, job: Job) -> Iterator[Floats]:
        for index, (stack, _) in enumerate(self.files):
            part = job.part(index / self.count, (index + 1) / self.count)
            yield self.version(index, pixels, read_places(stack, places, part))


Draws: TypeAlias = Computed | Stored


def describe_draws(draws: Draws) -> list[str]:
    if isinstance(draws, Stored):
        return [tr("{count} corrections of the imagery that you made").format(count=draws.count)]
    noise = [] if draws.origin.noise is None else [tr("noise in each band and pixel")]
    return [*map(describe_haze, draws.origin.hazes), *noise]


def fit_draws(realisations: Drawn | Collected, stack: Stack, job: Job) -> Draws:
    """Raise unless the realisations belong to this imagery."""
    if isinstance(realisations, Collected):
        stored = open_files(realisations.paths, stack, job)
        require_alike(stack, Stored(stored.files[:1]), job)
        return stored
    ours, theirs = product_ids(stack), realisations.product_ids
    if any(ours) and any(theirs) and not set(ours) & set(theirs) - {""}:
        message = tr(
            "The realisations were drawn for {products}, and '{name}' has another sun and "
            "atmosphere. Draw them for this imagery, or leave REALISATIONS unset."
        )
        raise InputError(
            message.format(products=listing(sorted({*theirs} - {""})), name=stack.name)
        )

    def may_pair(i: int, j: int) -> bool:
        return theirs[i] == ours[j] or not (theirs[i] and ours[j])

    draws = compute_draws(realisations, stack, _pairs(realisations.bands, stack, job, may_pair))
    ids = [
        (theirs[r.band], ours[row])
        for r, row in zip(realisations.reflectances, draws.rows, strict=True)
        if row >= 0
    ]
    if not all(then and then == now for then, now in ids):
        if len(realisations.hazes) > 1 and len(ids) < len(draws.rows):
            message = tr(
                "The realisations are of several dates, and nothing says which of them '{name}' "
                "holds. Draw them for this imagery."
            )
            raise InputError(message.format(name=stack.name))
        require_plausible(draws, stack, job)
    return draws


def product_draws(stack: Stack, seed: int, job: Job) -> Computed | None:
    """For the bands whose metadata says all that is needed, as an imported product's does."""
    chosen = [
        index
        for index, (source, _) in enumerate(stack.layers)
        if source.acquisition.aod is not None and source.acquisition.sun_zenith is not None
    ]
    if not chosen:
        return None
    # A scaling that is stated beside a product's own serves to match a model, not to correct it.
    is_tagged = all(stack.layers[index][1].tagged_scaling[0] != 1 for index in chosen)
    own = replace(stack, stated_scaling=(None, None)) if is_tagged else stack
    try:
        draws = compute_draws(draw_realisations(own, AerosolRequest(seed=seed), job, chosen), stack)
        if not is_tagged:
            require_plausible(draws, stack, job)
    except InputError as error:
        job.warn(tr("Aerosol error is not accounted for. {cause}").format(cause=error))
        return None
    return draws


def compute_draws(drawn: Drawn, stack: Stack, pairs: dict[int, int] | None = None) -> Computed:
    """`pairs` lead from the realisations' bands to the stack's, if those are not the same."""
    rows = np.array(
        [r.band if pairs is None else pairs.get(r.band, -1) for r in drawn.reflectances]
    )
    if not (rows >= 0).any():
        raise _shares_no_band(stack.name)
    scaling = np.tile([1.0, 0.0], (len(rows), 1))
    for index in np.flatnonzero(rows >= 0):
        reflectance, stored = drawn.reflectances[index], stack.layers[rows[index]][1]
        then, now = drawn.bands[reflectance.band], stored.band
        if not np.allclose((then.scale, then.offset), stored.tagged_scaling, atol=0):
            message = tr(
                "The realisations were drawn for imagery that is scaled otherwise than '{name}'. "
                "Draw them for this imagery."
            )
            raise InputError(message.format(name=stack.name))
        scale = reflectance.scale / now.scale
        scaling[index] = scale, reflectance.offset - now.offset * scale
    return Computed(drawn, len(stack.layers), rows, scaling)


def require_plausible(draws: Computed, stack: Stack, job: Job) -> None:
    present = draws.rows >= 0
    own = stack.select(draws.rows[present].tolist())
    scale, offset = draws.scaling[present].T[:, :, None]
    values = probe_stack(own, job)[0] * scale + offset
    require_reflectance(values, [band.name for band in own.bands], stack.name)


def open_files(paths: Sequence[str], stack: Stack, job: Job) -> Stored:
    files = []
    for index, path in enumerate(paths):
        job.check()
        own = open_stack([Raster(path)], Job()).rescaled(*stack.stated_scaling)
        pairs = _pairs(own.bands, stack, Job() if index else job)
        if not pairs:
            raise _shares_no_band(own.name)
        files.append((own.select(list(pairs)).onto(stack), list(pairs.values())))
    return Stored(tuple(files))


def require_alike(stack: Stack, stored: Stored, job: Job) -> None:
    """Raise if a file is no correction of the same image: if it is scaled otherwise, say."""
    values, places = probe_stack(stack, job)
    values, places = values[:, :_COMPARED_PIXELS], places[:_COMPARED_PIXELS]
    for index, (own, rows) in enumerate(stored.files):
        job.advance(index / stored.count)
        gaps = np.abs(read_places(own, places, Job(job.threads)) - values[rows])
        changes = [
            np.median(gap[known]) > _MOST_CHANGE * np.abs(band[known]).mean()
            for gap, band, is_spectral in zip(gaps, values[rows], spectral(own.bands), strict=True)
            if is_spectral and (known := np.isfinite(gap)).any()
        ]
        if len(changes) > 1 and all(changes):
            message = tr(
                "'{name}' differs from '{other}' in every band, by more than aerosol could cause. "
                "Realisations must be the same image, with the same scale and offset."
            )
            raise InputError(message.format(name=own.name, other=stack.name))


def _pairs(
    bands: Sequence[Band],
    stack: Stack,
    job: Job,
    may_pair: Callable[[int, int], bool] = lambda i, j: True,
) -> dict[int, int]:
    pairs = common_bands(bands, stack.bands, may_pair)
    marked = enumerate(zip(stack.bands, spectral(stack.bands), strict=True))
    if left := [band.name for i, (band, chosen) in marked if chosen and i not in pairs.values()]:
        message = tr("The realisations lack these bands, so they get no error: {names}.")
        job.warn(message.format(names=listing(left)))
    return pairs


def _shares_no_band(name: str) -> InputError:
    message = tr("The realisations and the imagery have no band in common ('{name}').")
    return InputError(message.format(name=name))

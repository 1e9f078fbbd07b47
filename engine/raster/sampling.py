"""The pixels under the labels. Only the windows that hold labels are read."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..job import Job
from ..kernels.hashing import scramble
from ..models.weighting import fair_cap
from .grid import Grid, Window
from .pipeline import Worker, for_each_window
from .plan import Plan, plan_windows
from .shapes import Shapes, inner_point
from .stack import Stack

_MOST_PIXELS = 500_000
_MOST_VALUES = 30_000_000  # pixels × bands
_BURN_BYTES = 40
_PROBE_WINDOWS, _PROBE_PIXELS = 4, 2000  # pixels of each window
_PATCHES, _PATCH_SIDE = 5, 24  # along each side of the grid


@dataclass(frozen=True)
class Sample:
    """Labelled pixels in the grid's order, nodata included, and what became of each label."""

    values: Floats  # (band, pixel)
    owners: Ints  # (pixel,) the label
    places: Ints  # (pixel,) row × width + column
    covered: Ints  # (label,) its pixels on the grid, of which `values` may hold a subsample
    disputed: Ints  # (label,) its pixels that are left out because another class claims them
    on_grid: Bools  # (label,) also true of a label that lies wholly under others


@dataclass(frozen=True)
class _Claims:
    """The labelled pixels of one window."""

    window: Window
    pixels: Ints
    owners: Ints
    disputants: Ints  # two labels for each pixel that classes dispute


def sample_labels(
    stack: Stack,
    geometries: Sequence[bytes],
    ranks: Ints,
    seed: int,
    job: Job,
    most_pixels: int = _MOST_PIXELS,
) -> Sample:
    """Read under WKB geometries in the stack's CRS, with (2, label) ranks as `Lineages.precedence`.

    A pixel goes to the class that comes last in both orders, and is disputed if none does.
    """
    plan = plan_windows(stack, _BURN_BYTES)
    shapes = Shapes(geometries, stack.grid)
    covered, disputed = _count(plan, shapes, ranks, job.part(0, 0.2))

    # A label that covers no pixel's centre stands for the pixel under it.
    unseen = np.intersect1d(np.flatnonzero(covered + disputed == 0), shapes.near(stack.grid.window))
    on_grid = covered + disputed > 0
    if len(unseen):
        geometries = list(geometries)
        for index in unseen:
            geometries[index] = inner_point(geometries[index])
        shapes = Shapes(geometries, stack.grid)
        on_grid[np.intersect1d(unseen, shapes.near(stack.grid.window))] = True
        covered, disputed = _count(plan, shapes, ranks, job.part(0.2, 0.4))

    budget = min(most_pixels, _MOST_VALUES // len(stack.layers))
    shares = fair_cap(covered, budget) / np.maximum(covered, 1)

    def read(worker: Worker, window: Window) -> tuple[Floats, Ints, Ints]:
        claims = _claims(shapes, ranks, window)
        rows, columns = np.divmod(claims.pixels, claims.window.width)
        places = (claims.window.row + rows) * stack.grid.width + claims.window.column + columns
        kept = _lottery(places, seed) < shares[claims.owners]
        values = _read_pixels(worker, claims.window, claims.pixels[kept], len(stack.layers))
        return values, claims.owners[kept], places[kept]

    nothing = np.empty((len(stack.layers), 0), np.float32), np.empty(0, int), np.empty(0, int)
    parts = for_each_window(plan, _labelled_windows(plan, shapes), read, job.part(0.4, 1))
    values, owners, places = (np.concatenate(p, axis=-1) for p in zip(nothing, *parts, strict=True))
    order = np.argsort(places)
    return Sample(values[:, order], owners[order], places[order], covered, disputed, on_grid)


class Places:
    """Places that are row × width + column, sorted for finding those in a window. -1 is in none."""

    def __init__(self, places: Ints, grid: Grid) -> None:
        self._order = np.argsort(places)
        self._rows, self._columns = np.divmod(places[self._order], grid.width)

    def within(self, window: Window) -> tuple[Ints, Ints]:
        """Their indices among the places, and among the window's pixels."""
        first, last = np.searchsorted(self._rows, [window.row, window.row + window.height])
        across = self._columns[first:last] - window.column
        inside = np.flatnonzero((across >= 0) & (across < window.width))
        pixels = (self._rows[first + inside] - window.row) * window.width + across[inside]
        return self._order[first + inside], pixels


def read_places(stack: Stack, places: Ints, job: Job) -> Floats:
    """(band, pixel) values at `Places`. NaN at -1."""
    plan, wanted = plan_windows(stack, extra_bytes=0), Places(places, stack.grid)
    values = np.full((len(stack.layers), len(places)), np.nan, np.float32)

    def read(worker: Worker, window: Window) -> None:
        indices, pixels = wanted.within(window)
        values[:, indices] = worker.read(window).take(pixels)

    windows = [w for w in plan.windows(stack.grid.window) if len(wanted.within(w)[0])]
    for_each_window(plan, windows, read, job)
    return values


def sample_stack(stack: Stack, count: int, seed: int, job: Job) -> Floats:
    """(band, pixel) values of about `count` random pixels that have data, or all if fewer do."""
    plan = plan_windows(stack, extra_bytes=32)

    def draw(share: float, job: Job) -> Floats:
        def read(worker: Worker, window: Window) -> tuple[Floats, Ints]:
            places = stack.grid.places(window)
            pixels = np.flatnonzero(_lottery(places, seed) < share)
            values = _read_pixels(worker, window, pixels, len(stack.layers))
            has_data = np.isfinite(values).all(axis=0)
            return values.compress(has_data, axis=1), places[pixels[has_data]]

        parts = for_each_window(plan, plan.windows(stack.grid.window), read, job)
        values, places = (np.concatenate(part, axis=-1) for part in zip(*parts, strict=True))
        del parts
        return values.take(np.argsort(places), axis=1)

    share = count / stack.grid.window.size
    values = draw(share, job.part(0, 0.5))
    while share < 1 and values.shape[1] < count / 2:  # much of the image is nodata or masked
        share *= count / (values.shape[1] + 10)
        values = draw(share, job.part(0.5, 1))
    return values


def probe_stack(stack: Stack, job: Job) -> tuple[Floats, Ints]:
    """(band, pixel) values, some NaN, from a few windows that have data; and their places."""
    plan = plan_windows(stack, extra_bytes=8)
    windows = plan.windows(stack.grid.window)
    shuffled = [windows[i] for i in np.argsort(_lottery(np.arange(len(windows)), 0))]

    def read(worker: Worker, window: Window) -> tuple[Floats, Ints]:
        pixels = np.arange(0, window.size, window.size // _PROBE_PIXELS | 1)
        values = _read_pixels(worker, window, pixels, len(stack.layers))
        has_data = np.isfinite(values).any(axis=0)
        return values[:, has_data], stack.grid.places(window)[pixels[has_data]]

    for start in range(0, len(windows), _PROBE_WINDOWS):
        parts = for_each_window(plan, shuffled[start : start + _PROBE_WINDOWS], read, job)
        values, places = (np.concatenate(part, axis=-1) for part in zip(*parts, strict=True))
        if len(places):
            break
    return values, places


def spread_places(grid: Grid) -> Ints:
    """Patches all over the grid, for `read_places`. They lie in few blocks, whatever the file's."""

    def along(side: int) -> Ints:
        starts = ((np.arange(_PATCHES) + 0.5) * side / _PATCHES).astype(int) - _PATCH_SIDE // 2
        return np.unique((starts[:, None] + np.arange(_PATCH_SIDE)).clip(0, side - 1))

    return (along(grid.height)[:, None] * grid.width + along(grid.width)).ravel()


def _labelled_windows(plan: Plan, shapes: Shapes) -> list[Window]:
    return [window for window in plan.windows(plan.stack.grid.window) if len(shapes.near(window))]


def _claims(shapes: Shapes, ranks: Ints, window: Window) -> _Claims:
    """Burn the labels in each order: where the two differ, classes dispute."""
    near, classes = shapes.near(window), ranks[0]
    window = window.overlap(shapes.around(near))
    order, other_order = near[np.argsort(ranks[:, near], kind="stable")]
    highest = shapes.burn(order, window)
    pixels = np.flatnonzero(highest >= 0)
    highest = highest[pixels]
    one_class = classes[order[0]] == classes[order[-1]]
    lowest = highest if one_class else shapes.burn(other_order, window)[pixels]
    agreed = classes[lowest] == classes[highest]
    disputants = np.concatenate([lowest[~agreed], highest[~agreed]])
    return _Claims(window, pixels[agreed], highest[agreed], disputants)


def _count(plan: Plan, shapes: Shapes, ranks: Ints, job: Job) -> tuple[Ints, Ints]:
    """Each label's own pixels and its disputed ones. Reads no imagery."""

    def count(_: Worker, window: Window) -> list[tuple[Ints, Ints]]:
        claims = _claims(shapes, ranks, window)
        return [
            np.unique(labels, return_counts=True) for labels in (claims.owners, claims.disputants)
        ]

    totals = np.zeros(ranks.shape, int)
    for tallies in for_each_window(plan, _labelled_windows(plan, shapes), count, job):
        for total, (labels, counts) in zip(totals, tallies, strict=True):
            total[labels] += counts
    return totals[0], totals[1]


def _read_pixels(worker: Worker, window: Window, pixels: Ints, band_count: int) -> Floats:
    return (
        worker.read(window).take(pixels) if len(pixels) else np.empty((band_count, 0), np.float32)
    )


def _lottery(places: Ints, seed: int) -> Floats:
    """A number from 0 to 1 for each place, whatever window it is drawn in."""
    state = places.astype(np.uint64) + np.random.SeedSequence(seed).generate_state(1, np.uint64)
    return (scramble(state) >> np.uint64(11)) / 2.0**53

"""Maps in, a ranked layer of places to visit out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import count
from typing import Any

import numpy as np

from ..arrays import Floats, Ints
from ..errors import InputError
from ..job import Job
from ..models.legend import spelling
from ..models.vacuity import STRANGE
from ..raster.grid import Grid, Window
from ..raster.measures import require_measure
from ..raster.metres import Metres, require_place
from ..raster.pipeline import Worker, for_each_window
from ..raster.plan import plan_windows
from ..raster.provenance import require_one_model
from ..raster.sampling import read_places
from ..raster.shapes import Shapes, pixel_positions
from ..raster.stack import Mask, Stack
from ..survey.fields import DESIGN, SITE_FIELDS, Design
from ..survey.lottery import EMPTY, Lottery, Pool
from ..survey.sites import PATCH, Pixels, rank_sites
from ..text import tr
from .points import PointFiles, centres, places_at, write_points

_LEAST_CANDIDATES, _CANDIDATES_PER_SITE, _MOST_LABELS = 1500, 3, 500
_LEAST_CHANCE = 0.01  # added to priority, so that a map with no doubt still has candidates
_SPACING_SHARE, _LEAST_PIXELS = 0.15, 3  # of an even spread's spacing; and beside a label
_MARGIN = 1.005  # for other ways to measure a distance, and for a buffer's straight edges
_CONTENDER = 0.15


@dataclass(frozen=True)
class SiteMaps:
    priority: Stack
    probabilities: Stack
    vacuity: Stack | None
    imagery: Stack | None

    def at(self, columns: Floats, rows: Floats, job: Job) -> Pixels:
        """At pixels of the priority map, in an array of any shape."""
        parts = [self.priority, self.vacuity, self.probabilities, self.imagery]
        places = places_at(self.priority.grid, columns, rows)
        values = read_places(reduce(Stack.joined, filter(None, parts)), places.ravel(), job)
        ends = np.cumsum([len(part.layers) if part else 0 for part in parts])
        priority, vacuity, probabilities, spectra, _ = np.split(
            values.reshape(len(values), *places.shape), ends
        )
        spectra = spectra[np.isfinite(spectra).reshape(len(spectra), places.size).any(axis=1)]
        return Pixels(priority[0], vacuity.sum(axis=0), probabilities, spectra)


@dataclass(frozen=True)
class SiteRequest:
    """Shapes are WKB in the maps' CRS, and distances are in metres."""

    count: int
    seed: int = 0
    spacing: float | None = None
    labels: Sequence[bytes] = ()
    access: Sequence[bytes] | None = None
    access_distance: float = 0
    visited: Sequence[tuple[bytes, Mapping[str, object]]] = ()  # with their fields
    last_number: int = 0  # that an earlier site has for its name, visited or not


@dataclass(frozen=True)
class Sites:
    places: Ints
    pixels: Pixels


def choose_sites(maps: SiteMaps, request: SiteRequest, job: Job) -> Sites:
    grid = maps.priority.grid
    require_place(grid, maps.priority.name)
    require_one_model(maps.priority, maps.probabilities, maps.vacuity)
    if len(maps.probabilities.layers) < 2:
        message = tr("'{name}' must have a band of probabilities for each class.")
        raise InputError(message.format(name=maps.probabilities.name))
    metres, labels = Metres(grid), [*request.labels, *(shape for shape, _ in request.visited)]
    spacing, clearance = _distances(grid, metres, request)
    reach = (
        None
        if request.access is None
        else metres.around(request.access, max(request.access_distance / _MARGIN, 0.01))
    )
    if reach is not None and not reach:
        raise InputError(tr("No shape of ACCESS comes near the maps. Check the layer and its CRS."))
    pool = _candidates(
        maps.priority, reach, metres.around(labels, clearance), request, job.part(0, 0.3)
    )

    # One read for the candidates' patches and the labels, which mostly share their windows.
    few = np.random.default_rng(request.seed).permutation(len(labels))[:_MOST_LABELS]
    middles = np.hstack(
        [centres(grid, pool.places), pixel_positions([labels[i] for i in few], grid)]
    )
    columns, rows = middles[:, None] + np.transpose(PATCH)[:, :, None]
    found = maps.at(columns, rows, job.part(0.3, 0.95))
    is_whole = np.isfinite(
        np.vstack(
            [found.priority[0], found.vacuity[0], *found.probabilities[:, 0], *found.spectra[:, 0]]
        )
    ).all(axis=0)
    usable = np.flatnonzero(is_whole[: len(pool.places)])
    if not len(usable):
        raise InputError(
            tr(
                "No mapped pixel is within reach and away from the labels. Lower MIN_DISTANCE, "
                "or raise ACCESS_DISTANCE."
            )
        )
    patches = _take(found, np.s_[..., usable])
    chances = (patches.priority[0] + _LEAST_CHANCE) * len(pool.places) / pool.weight
    areas = np.ones(len(usable)) if len(pool.places) == pool.pixels else 1 / np.minimum(chances, 1)
    known = _take(found, np.s_[..., 0, len(pool.places) :])
    best = rank_sites(patches, areas, known, metres(*middles[:, usable]), request.count, spacing)
    if len(best) < request.count:
        message = tr("Only {count} sites fit {distance:.0f} m apart. Lower MIN_DISTANCE for more.")
        job.warn(message.format(count=len(best), distance=spacing / _MARGIN))
    return Sites(pool.places[usable[best]], _take(patches, np.s_[..., 0, best]))


def write_sites(maps: SiteMaps, request: SiteRequest, sites: Sites, files: PointFiles) -> None:
    """After the visited ones, so that one layer holds a whole campaign."""
    grid, names = maps.priority.grid, [band.name for band in maps.probabilities.bands]
    rows, found = [dict(row) for _, row in request.visited], sites.pixels
    for probabilities, vacuity, priority in zip(
        found.probabilities.T, found.vacuity, found.priority, strict=True
    ):
        first, second = np.argsort(-probabilities, kind="stable")[:2]
        if vacuity > STRANGE:
            reason = tr("unlike any label")
        elif probabilities[second] >= _CONTENDER * probabilities.sum():
            reason = tr("{first} or {second}")
        else:
            reason = tr("probably {first}, but few labels are like it")
        pair = {"first": names[first], "second": names[second]}
        figures = {
            "first_p": probabilities[first],
            "second_p": probabilities[second],
            "priority": priority,
        }
        rows.append(
            {"reason": reason.format(**pair), **pair}
            | {k: round(float(v), 3) for k, v in figures.items()}
        )
    numbers = count(request.last_number + 1)  # notebooks and GPS receivers hold the earlier names
    for rank, row in enumerate(rows, 1):
        name = spelling(row.get("name")) or str(next(numbers))
        row |= {"name": name, "rank": rank, DESIGN: Design.PURPOSIVE.value}
    earlier = pixel_positions([shape for shape, _ in request.visited], grid)
    columns, lines = np.hstack([earlier, centres(grid, sites.places)])
    fields = dict(SITE_FIELDS)
    for _, kept in request.visited:  # with any that the user added
        fields |= {k: str for k, v in kept.items() if v is not None and k not in (*fields, "fid")}
    write_points(files, grid, (columns, lines), fields, rows, names)


def _take(pixels: Pixels, where: Any) -> Pixels:
    return Pixels(*(values[where] for values in vars(pixels).values()))


def _distances(grid: Grid, metres: Metres, request: SiteRequest) -> tuple[float, float]:
    """Between sites, and between a site and a label."""
    if request.spacing is not None:
        return request.spacing * _MARGIN, max(request.spacing * _MARGIN, 0.01)
    corner, *ends = metres(
        grid.width / 2 + np.array([0, 1, 0]), grid.height / 2 + np.array([0, 0, 1])
    ).T
    pixel = abs(np.linalg.det(np.subtract(ends, corner))) ** 0.5
    even = (grid.window.size / request.count) ** 0.5
    is_confined = request.access is not None  # to a part of the map that may be small
    apart = max(_LEAST_PIXELS, 0 if is_confined else _SPACING_SHARE * even)
    return pixel * apart, pixel * _LEAST_PIXELS


def _candidates(
    priority: Stack,
    reach: Sequence[bytes] | None,
    avoided: Sequence[bytes],
    request: SiteRequest,
    job: Job,
) -> Pool:
    """Pixels drawn with chances in proportion to their priority."""
    grid, kept = priority.grid, max(_LEAST_CANDIDATES, _CANDIDATES_PER_SITE * request.count)
    lottery, zones = Lottery[int](kept, request.seed, grid.width), Shapes(avoided, grid)

    def enter(worker: Worker, window: Window) -> None:
        block, shape = worker.read(window), (window.height, window.width)
        if block.parts:
            scores = block.pixels(slice(0, window.size))[0]
            require_measure(scores, priority.name)
            weights = np.fmax(scores + np.float32(_LEAST_CHANCE), 0)
            if len(near := zones.near(window)):
                weights *= zones.burn(near, window) < 0
            lottery.enter(window[:2], np.zeros(shape, np.uint8), weights.reshape(shape), {0: 0})

    stack = priority if reach is None else priority.masked(Mask(reach))
    plan = plan_windows(stack, extra_bytes=40)
    for_each_window(plan, plan.windows(grid.window), enter, job)
    return lottery.pools.get(0, EMPTY)

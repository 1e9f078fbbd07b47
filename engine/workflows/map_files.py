"""Opinions in, map files out: the last step of every job that makes maps."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ..arrays import Array, Floats
from ..errors import InputError
from ..job import Job
from ..kernels.jit import kernel
from ..models.level_maps import LevelMaps, Nodes
from ..models.lineage import FALLBACK_THRESHOLD
from ..models.opinion import MEASURES, Maps, Opinion
from ..models.scheme import Scheme
from ..raster.grid import Bounds, Grid, Window
from ..raster.ground import Ground
from ..raster.pipeline import Worker
from ..raster.provenance import PARAMETERS_KEY
from ..raster.stack import Stack
from ..raster.styles import style_path
from ..raster.vectors import require_own_file
from ..raster.writer import RasterWriter
from ..staging import Staging
from ..text import tr
from ..version import VERSION
from .areas import Areas, class_areas, write_areas
from .map_formats import class_ids, level_of, map_format, save_map_style
from .output_names import CLASS_MAPS, HIERARCHY_MAPS, LEVEL_PROBABILITIES


@dataclass(frozen=True)
class MapRequest:
    paths: Mapping[str, Path]  # by the names that `map_format` knows
    styles: Mapping[str, Path]
    area: Window
    parameters: Mapping[str, object] = field(default_factory=dict)  # to record in the maps
    areas_path: Path | None = None
    fallback_threshold: float = FALLBACK_THRESHOLD


def reserve_maps(
    stack: Stack,
    targets: Mapping[str, Path],
    staging: Staging,
    parameters: Mapping[str, object],
    bounds: Bounds | None = None,
) -> MapRequest:
    """Drafts for maps on the stack's grid, and for a table of "areas". Bad targets fail here."""
    maps, areas_draft = dict(targets), None
    if areas := maps.pop("areas", None):
        if not stack.grid.crs:
            message = tr(
                "'{name}' has no CRS, so its areas are unknown. Assign one, or unset AREAS."
            )
            raise InputError(message.format(name=stack.name))
        areas_draft = staging.draft(areas)
        require_own_file(areas)
    drafts = {name: staging.draft(path) for name, path in maps.items()}
    styles = {name: staging.draft(style_path(path)) for name, path in maps.items()}
    area = stack.grid.window if bounds is None else stack.grid.covering(bounds)
    if not area.size:
        message = tr("The extent lies outside '{name}'. Check the extent and its CRS.")
        raise InputError(message.format(name=stack.name))
    record = {"INPUT": [source.name for source in stack.sources], **parameters}
    return MapRequest(drafts, styles, area, record, areas_draft)


class MapFiles:
    """The maps that a request asks for. While they are open, any thread may write a window."""

    def __init__(
        self, grid: Grid, scheme: Scheme, request: MapRequest, steps: Sequence[str] = ()
    ) -> None:
        """`steps` name the bands of the map of steps."""
        self._grid, self._classes, self._request = grid, scheme.classes, request
        self._formats = {name: map_format(name, scheme, steps) for name in request.paths}
        self._ids = {name: class_ids(name, scheme) for name in CLASS_MAPS if name in request.paths}
        self._nodes = Nodes(scheme) if set(request.paths) & set(HIERARCHY_MAPS) else None
        self._ground = Ground(grid) if request.areas_path else None
        self._writers: dict[str, RasterWriter] = {}
        for name, path in request.styles.items():
            save_map_style(name, scheme, path)

    @property
    def pixel_bytes(self) -> int:
        """What writing holds for each pixel of a window."""
        nodes = self._nodes.parent_count + len(self._nodes.levels) if self._nodes else 0
        return 2 * (len(self._classes) + nodes) + len(MEASURES) + 4 * bool(self._ground)

    @contextmanager
    def open(self, origin: Mapping[str, str], job: Job) -> Iterator[None]:
        """`origin` is metadata on what the maps were made from."""
        parameters = json.dumps(self._request.parameters, ensure_ascii=False)
        metadata = {**origin, "BAYESCOVER_VERSION": VERSION, PARAMETERS_KEY: parameters}
        grid = self._grid.crop(self._request.area)
        with ExitStack() as files:
            for name, path in self._request.paths.items():
                writer = RasterWriter(path, grid, self._formats[name], metadata, job.threads // 2)
                self._writers[name] = files.enter_context(writer)
            yield

    def sizes(self, window: Window) -> Floats:
        """(pixel,) in the units of the areas that `write` returns."""
        return self._ground.sizes(window) if self._ground else np.ones(window.size, np.float32)

    def write(self, worker: Worker, window: Window, opinions: Iterable[Opinion]) -> Floats:
        """From opinions on the window's pixels, in order. Returns (class,) areas, if wanted."""
        count, nodes, wanted = len(self._classes), self._nodes, self._formats
        maps = Maps(
            count, window.size, dissonance="dissonance" in wanted, entropy="entropy" in wanted
        )
        levels = LevelMaps(nodes, window.size, self._request.fallback_threshold) if nodes else None
        start = 0
        for opinion in opinions:
            worker.check()
            for own in (maps, levels) if levels else (maps,):
                own.fill(start, opinion)
            start += len(opinion.vacuity)
        for name in wanted.keys() - {"spread", "steps"}:
            worker.check()
            self.write_one(name, window, self._values(name, maps, levels))
        if not self._ground:
            return np.zeros(count)
        return class_areas(maps.measure("classes")[0], self.sizes(window))[:count]

    def write_one(self, name: str, window: Window, values: Array) -> None:
        """Stored (band, pixel) values. It does nothing if that map is not wanted."""
        if name in self._writers:
            self._writers[name].write(window.within(self._request.area), values)

    def write_areas(self, sizes: Floats, intervals: Floats | None = None) -> Areas:
        """From sums of what `write` returns. All are 0 unless the request asks for areas."""
        unit = self._ground.hectares if self._ground else 0
        areas = Areas(sizes * unit, None if intervals is None else intervals * unit)
        if self._request.areas_path:
            write_areas(self._request.areas_path, self._classes, areas)
        return areas

    def _values(self, name: str, maps: Maps, levels: LevelMaps | None) -> Array:
        if levels and name in LEVEL_PROBABILITIES:
            return levels.probabilities_at(level_of(name))
        if levels and name in HIERARCHY_MAPS:
            return _looked_up(self._ids[name], levels.classes[level_of(name)])[None]
        if name == "probabilities":
            return maps.probabilities
        values = maps.measure(name)
        return _looked_up(self._ids[name], values[0])[None] if name in self._ids else values


@kernel
def _looked_up(table: Array, codes: Array) -> Array:
    """numpy's `take` first widens every code to eight bytes."""
    values = np.empty(len(codes), table.dtype)
    for i in range(len(codes)):
        values[i] = table[codes[i]]
    return values

"""Probability maps, rasters and vector layers, read as rows of values on the first map's grid."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from ..arrays import Floats, Ints
from ..errors import InputError
from ..evidence.states import EXACT_CODES, Layer
from ..features.names import numbered
from ..job import Job
from ..models.legend import class_key, spelling
from ..raster.block import Block
from ..raster.class_map import value_names
from ..raster.grid import Grid, Window
from ..raster.pipeline import Worker
from ..raster.probability_map import ProbabilityMap
from ..raster.sampling import Places, read_places
from ..raster.shapes import Shapes
from ..raster.source import Raster
from ..raster.stack import Stack, open_stack
from ..text import tr
from ..typed_lists import decimal, may_be_thousands

MOST_SOURCES = 32
_BURN_TILE = Window(0, 0, 512, 512)


@dataclass(frozen=True)
class VectorEvidence:
    title: str
    features: Sequence[tuple[bytes, object]]  # WKB in the first map's CRS, and a field's value


class Sources:
    """The rows are the maps' bands, then one for each raster, then one for each vector layer."""

    def __init__(
        self,
        maps: Sequence[ProbabilityMap],
        rasters: Sequence[Raster],
        vectors: Sequence[VectorEvidence],
    ) -> None:
        given: list[ProbabilityMap | Raster | VectorEvidence] = [*maps, *rasters, *vectors]
        if len(given) > MOST_SOURCES:
            message = tr(
                "{count} layers were given, and the limit is {most}. Combine them in turns."
            )
            raise InputError(message.format(count=len(given), most=MOST_SOURCES))
        self.titles = numbered(spelling(own.title) for own in given)
        self.maps = [replace(own, title=t) for own, t in zip(maps, self.titles, strict=False)]
        stacks = [*(own.stack for own in maps), *map(_open_layer, rasters)]
        _require_distinct(
            [*(own.sources[0].path for own in stacks), *(v.features for v in vectors)], self.titles
        )
        self.stack = replace(reduce(Stack.joined, stacks), is_patchy=True)
        self.starts = np.cumsum([0, *(len(own.stack.layers) for own in maps)]).tolist()

        self.layers: list[Layer] = []
        for stack in stacks[len(maps) :]:
            self._add_layer(value_names(stack), is_numeric=True)
        self._vectors: list[tuple[Shapes, Floats]] = []
        for vector in vectors:
            shapes, values, names = _coded(vector, self.stack.grid)
            self._vectors.append((shapes, values))
            self._add_layer(names, is_numeric=not names)

    def read(self, worker: Worker, window: Window) -> Block:
        block = worker.read(window)
        burnt = [_burn(*vector, window) for vector in self._vectors]
        return block.with_rows(np.array(burnt)) if burnt else block

    def at(self, places: Ints, job: Job) -> Floats:
        """(row, pixel) values at a few `Places`."""
        brief = job.part(0, 0)
        maps = [self.map_at(index, places, brief) for index in range(len(self.maps))]
        return np.vstack([*maps, *(self.layer_at(own, places, brief) for own in self.layers)])

    def map_at(self, index: int, places: Ints, job: Job) -> Floats:
        """Each source is read by its own blocks, and only where it is wanted."""
        rows = range(self.starts[index], self.starts[index + 1])
        return read_places(self.stack.select(rows), places, job)

    def layer_at(self, layer: Layer, places: Ints, job: Job) -> Floats:
        if layer.row < len(self.stack.layers):
            return read_places(self.stack.select([layer.row]), places, job)[0]
        vector = self._vectors[layer.row - len(self.stack.layers)]
        wanted, burnt = Places(places, self.stack.grid), np.full(len(places), np.nan, np.float32)
        for window in _BURN_TILE.tiling(self.stack.grid.window):
            indices, pixels = wanted.within(window)
            if len(indices):
                job.check()
                burnt[indices] = _burn(*vector, window)[pixels]
        return burnt

    def _add_layer(self, names: Mapping[int, str], *, is_numeric: bool) -> None:
        title = self.titles[len(self.maps) + len(self.layers)]
        row = self.starts[-1] + len(self.layers)
        spelt = {value: spelling(name) for value, name in names.items() if spelling(name)}
        self.layers.append(Layer(title, row, spelt, is_numeric))


def _burn(shapes: Shapes, values: Floats, window: Window) -> Floats:
    return values.take(shapes.burn(shapes.near(window), window))


def _require_distinct(contents: Sequence[object], titles: Sequence[str]) -> None:
    for index, own in enumerate(contents):
        if own in contents[:index]:
            message = tr("'{name}' is given twice, and would count twice. Give it once.")
            raise InputError(message.format(name=titles[contents.index(own)]))


def _open_layer(raster: Raster) -> Stack:
    stack = open_stack([raster], Job())
    if len(stack.layers) > 1:
        message = tr(
            "'{name}' has {count} bands. Give one band of it, or give it as a probability map."
        )
        raise InputError(message.format(name=raster.title, count=len(stack.layers)))
    return stack


def _coded(vector: VectorEvidence, grid: Grid) -> tuple[Shapes, Floats, dict[int, str]]:
    """The shapes, a number for each and then NaN for none, and the names behind those numbers."""
    features = [(shape, spelling(v)) for shape, v in vector.features if shape and spelling(v)]
    shapes, texts = Shapes([shape for shape, _ in features], grid), [text for _, text in features]
    if not len(shapes.near(grid.window)):
        message = tr("No feature of '{name}' has a value and lies on the map. Check its CRS.")
        raise InputError(message.format(name=vector.title))
    values, names = list(map(decimal, texts)), {}
    is_measured = any(value % 1 for value in values)  # so that rounding does no harm
    is_numeric = all(abs(value) < (math.inf if is_measured else EXACT_CODES) for value in values)
    if not is_numeric or any("%" in text or may_be_thousands(text) for text in texts):
        names = dict(enumerate(sorted({class_key(text): text for text in texts}.values())))
        codes = {class_key(name): code for code, name in names.items()}
        values = [codes[class_key(text)] for text in texts]
    return shapes, np.array([*values, np.nan], np.float32), names

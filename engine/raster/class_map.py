"""A map of classes, ours or another tool's."""

from __future__ import annotations

import json
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from osgeo import gdal

from ..arrays import Array, Floats
from ..errors import InputError
from ..job import Job
from ..kernels.jit import kernel
from ..models.family import Family
from ..models.legend import MOST_CLASSES, ClassKey, LandClass, class_colours, class_key
from ..text import tr
from .block import Block
from .gdal_calls import gdal_reading
from .metres import require_place
from .source import Raster, open_dataset
from .stack import Stack, open_stack

NO_CLASS, _BYTE_VALUES = -1, 256
_USUAL_FILLS = -32_768, -9999, 32_767, 65_535  # which files often leave untagged


@dataclass(frozen=True)
class ClassMap:
    stack: Stack
    names: Mapping[int, str]  # of the ids that the file names
    colours: Mapping[int, str]
    family: Family | None = None

    @property
    def checksum(self) -> str:
        """Of the names and their numbers. Empty unless those are numbers that we gave to names."""
        return ["", *self.checksums][-1]

    @property
    def checksums(self) -> list[str]:
        """Of its first class, its first two and so on: each legend that it only adds to."""
        keys = [str(class_key(name)) for _, name in sorted(self.names.items())]
        is_ours = sorted(self.names) == list(range(1, len(keys) + 1)) and keys == sorted(keys)
        if not (is_ours and self.is_named):
            return []
        legends = (keys[:count] for count in range(1, len(keys) + 1))
        return [f"L{zlib.crc32(json.dumps(own).encode()):08x}" for own in legends]

    @property
    def is_named(self) -> bool:
        return any(isinstance(class_key(name), str) for name in self.names.values())

    @property
    def every_name(self) -> list[str]:
        """With those of the other levels of its hierarchy."""
        lineages = self.family.lineages if self.family else []
        return [*self.names.values(), *(name for names in lineages for name in names)]

    def legend(self, ids: list[int]) -> list[LandClass]:
        names = [self.names.get(value) or str(value) for value in ids]
        colours = class_colours(names, [self.colours.get(value, "") for value in ids])
        return list(map(LandClass, ids, names, colours))

    def coded(self, stored: Array) -> tuple[Array, dict[int, int]]:
        """A byte for each stored value, and the class id for each byte that is not nodata."""
        codes, values = (stored, _bytes_in(stored)) if stored.dtype == np.uint8 else _code(stored)
        if len(values) > _BYTE_VALUES:
            raise _no_class_map(self.stack.name)
        is_class = np.abs(values) < 1e15  # as for imagery, a larger value is an untagged fill
        is_class &= ~np.isin(values, [fill for fill in _USUAL_FILLS if fill not in self.names])
        for low, high in self.stack.layers[0][1].nodata:
            is_class &= ~((values >= low) & (values <= high))
        if (values[is_class] % 1).any():
            raise _no_class_map(self.stack.name)
        return codes, {code: int(values[code]) for code in np.flatnonzero(is_class).tolist()}

    def key(self, value: int, *, by_name: bool) -> ClassKey | None:
        """Named classes are numbered afresh in each map, so two such maps must meet by name."""
        return class_key(self.names.get(value) or value) if by_name else value

    def recoded(
        self, stored: Array, codes: Mapping[ClassKey | None, int], *, by_name: bool
    ) -> Array:
        """In another map's codes, which are given by key. A class that it lacks gets none."""
        own, ids = self.coded(stored)
        table = np.full(_BYTE_VALUES, NO_CLASS, np.int16)
        table[list(ids)] = [
            codes.get(self.key(v, by_name=by_name), _BYTE_VALUES) for v in ids.values()
        ]
        return table.take(own)

    def require_few(self, count: int) -> None:
        if count > MOST_CLASSES:
            raise _no_class_map(self.stack.name)
        if not count:
            raise InputError(tr("'{name}' holds nothing but nodata.").format(name=self.stack.name))


def open_class_map(raster: Raster) -> ClassMap:
    stack = open_stack([raster], Job())
    if len(stack.layers) > 1 or stack.bands[0].scale != 1:
        raise _no_class_map(stack.name)
    require_place(stack.grid, stack.name)
    with gdal_reading(raster.path):
        dataset = open_dataset(raster.path)
        band = dataset.GetRasterBand(stack.sources[0].bands[0].number)
        return ClassMap(stack, *_legend(band), _family(band))


def value_names(stack: Stack) -> dict[int, str]:
    """Of any raster with one band. Most have none."""
    source = stack.sources[0]
    with gdal_reading(source.path):
        dataset = open_dataset(source.path)
        return _legend(dataset.GetRasterBand(source.bands[0].number))[0]


def visible_sizes(block: Block, sizes: Floats) -> Floats:
    return sizes if block.hidden is None else sizes * ~block.hidden


def _legend(band: gdal.Band) -> tuple[dict[int, str], dict[int, str]]:
    """From our own metadata, or else from GDAL's categories, attribute table and colour table."""
    with suppress(ValueError, KeyError, TypeError):
        own = json.loads(band.GetMetadataItem("CLASSES"))
        return {int(c["id"]): str(c["name"]) for c in own}, {c["id"]: str(c["colour"]) for c in own}
    names = dict(enumerate(band.GetCategoryNames() or ()))
    if (table := band.GetDefaultRAT()) and (column := table.GetColOfUsage(gdal.GFU_Name)) >= 0:
        values = table.GetColOfUsage(gdal.GFU_MinMax)
        for row in range(min(table.GetRowCount(), 2**16)):
            names[table.GetValueAsInt(row, values) if values >= 0 else row] = (
                table.GetValueAsString(row, column)
            )
    palette = band.GetColorTable()
    entries = map(palette.GetColorEntry, range(palette.GetCount())) if palette else ()
    return names, {value: f"#{bytes(entry[:3]).hex()}" for value, entry in enumerate(entries)}


def _family(band: gdal.Band) -> Family | None:
    with suppress(ValueError, TypeError):
        return Family(**json.loads(band.GetMetadataItem("FAMILY")))
    return None


def _no_class_map(name: str) -> InputError:
    message = tr("'{name}' must have one band of whole numbers, with at most {most} classes.")
    return InputError(message.format(name=name, most=MOST_CLASSES))


@kernel
def _bytes_in(stored: Array) -> Floats:
    """Every byte's value if it occurs, and infinity if not."""
    occurs = np.zeros(_BYTE_VALUES, np.bool_)
    for i in range(len(stored)):
        occurs[stored[i]] = True
    return np.where(occurs, np.arange(_BYTE_VALUES), np.inf)


@kernel
def _code(stored: Array) -> tuple[Array, Floats]:
    """Each value's index among the distinct ones, and those. It stops at one too many."""
    codes, values, count, code = np.zeros(len(stored), np.uint8), np.empty(_BYTE_VALUES + 1), 0, 0
    for i in range(len(stored)):
        value = np.float64(stored[i]) if stored[i] == stored[i] else np.inf
        if not count or value != values[code]:
            values[count], code = value, 0
            while values[code] != value:
                code += 1
            count = max(count, code + 1)
            if count > _BYTE_VALUES:
                break
        codes[i] = code
    return codes, values[:count]

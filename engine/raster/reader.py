"""Reading windows of a stack."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np
from osgeo import gdal

from ..arrays import Array, Bools
from .block import Block, Decoding
from .gdal_calls import gdal_reading
from .grid import Grid, GridMapping, Window
from .resampling import look_up
from .shapes import Shapes
from .source import Source, StoredBand, open_dataset
from .stack import Stack

_LARGE_BLOCK = 16 * 2**20  # bytes


class StackReader:
    """For one thread only: a GDAL dataset that threads share gives corrupt reads."""

    def __init__(self, stack: Stack, check: Callable[[], None], *, keep_cache: bool) -> None:
        self._stack, self._check = stack, check
        self._readers = []
        for source in stack.sources:
            rows = [row for row, layer in enumerate(stack.layers) if layer[0] is source]
            if rows:
                bands = [stack.layers[row][1] for row in rows]
                self._readers.append(_SourceReader(source, bands, rows, stack.grid, keep_cache))
        self._mask: _SourceReader | Shapes | None
        if isinstance(stack.mask, Source):
            self._mask = _SourceReader(
                stack.mask, stack.mask.bands[:1], [0], stack.grid, keep_cache
            )
        else:
            self._mask = stack.mask

    def read(self, window: Window) -> Block:
        hidden = self._masked_out(window)
        parts: list[tuple[Array, Decoding]] = []
        for reader in self._readers:
            if hidden is not None and hidden.all():
                break
            self._check()
            block = reader.read(window)
            parts += block.parts
            hidden = _either(hidden, block.hidden)
        if hidden is not None and hidden.all():
            parts = []
        return Block(window, len(self._stack.layers), parts, hidden)

    def _masked_out(self, window: Window) -> Bools | None:
        if self._mask is None:
            return None
        if isinstance(self._mask, Shapes):
            covered = self._mask.burn(self._mask.near(window), window) >= 0
        else:
            covered = np.abs(self._mask.read(window).pixels(slice(0, window.size))[0]) > 0
        return covered if self._stack.mask_inverted else ~covered


class _SourceReader:
    def __init__(
        self,
        source: Source,
        bands: Sequence[StoredBand],
        rows: Sequence[int],
        grid: Grid,
        keep_cache: bool,
    ) -> None:
        self._source, self._keep_cache = source, keep_cache
        self._numbers = [band.number for band in bands]
        self._decoding = Decoding.of(bands, rows)
        self._mapping = GridMapping(grid, source.grid)
        # Direct reading spares uncompressed TIFFs a copy in GDAL's cache, but slows small blocks.
        block_bytes = source.block.size * len(source.bands) * source.dtype.itemsize
        direct = gdal.config_option(
            "GTIFF_DIRECT_IO", "YES" if block_bytes > _LARGE_BLOCK else "NO"
        )
        with gdal_reading(source.path), direct:
            self._dataset = open_dataset(source.path)

    def read(self, window: Window) -> Block:
        lookup = look_up(window, self._mapping, self._source.grid)
        if lookup is None:
            return Block(window, len(self._numbers), [], np.ones(window.size, bool))
        with gdal_reading(self._source.path):
            stored, transparent = self._values(lookup.window), self._transparent(lookup.window)
            if not self._keep_cache:
                self._dataset.FlushCache()  # or GDAL fills 5 % of memory with blocks read once
        hidden = _either(
            None if lookup.outside is None else lookup.outside.ravel(),
            None if transparent is None else lookup.resample(transparent[None])[0],
        )
        parts = [(lookup.resample(stored), self._decoding)]
        return Block(window, len(self._numbers), parts, hidden)

    def _values(self, window: Window) -> Array:
        values = np.empty((len(self._numbers), window.height, window.width), self._source.dtype)
        buffer = values if len(values) > 1 else values[0]
        self._dataset.ReadAsArray(*window, buf_obj=buffer, band_list=self._numbers)
        return values

    def _transparent(self, window: Window) -> Bools | None:
        band = self._dataset.GetRasterBand
        gates = [band(number) for number in self._source.alpha_bands]
        gates += [band(number).GetMaskBand() for number in self._source.masked_bands]
        transparent = None
        for gate in gates:
            transparent = _either(transparent, gate.ReadAsArray(*window) == 0)
            gate.FlushCache()
        return transparent


def _either(first: Bools | None, second: Bools | None) -> Bools | None:
    return second if first is None else first if second is None else first | second
